section: Mana Suppression
kind: skill
hero: Krang
filed_under: [mana-suppression]

rulings:
- id: mana-suppression-s1
  title: Paying the Extra Mana
  question: Does Mana Suppression apply to dice, tokens and crystals alike?
  verdict: yes
  summary: >-
    Mana Suppression covers dice, tokens and crystals: on first using a basic color, a player
    owes one extra mana, in any form. Gold counts as the basic color it stands in for. The extra
    mana is due at once, so it cannot come from the effect being powered.
  standing: consensus
  asks:
    - >-
      Does Mana Suppression apply to crystals and tokens? | Does Mana Suppression apply to dice,
      tokens and crystals alike? | mana suppression crystals | Yes. Mana Suppression covers dice,
      tokens and crystals: on first using a basic color, a player owes one extra mana.
    - >-
      How does Mana Suppression treat gold mana? | For Mana Suppression, gold mana counts as the
      basic color that it stands in for.
    - >-
      Can the powered card's own mana pay Mana Suppression? | Can I power Mana Draw and pay Mana
      Suppression with the mana it makes? | No. The extra mana for Mana Suppression is due at
      once, so it cannot come from the effect being powered.
    - >-
      How do I pay for Mana Suppression? | What can I use to pay Krang's Mana Suppression tax?
      | When is the extra mana for Mana Suppression due? | Under Mana Suppression, on first using
      a basic color you owe one extra mana at once, in any form.
  subjects: [gold-mana, crystals]
  threads: [article 24631820, thread 2242596]

- id: mana-suppression-s2
  title: Two Turns in a Row
  question: Does Mana Suppression hit both turns of a player who takes two in a row?
  verdict: yes
  summary: >-
    Another player who takes two consecutive turns between Krang's playing Mana Suppression and
    Krang's next turn, as with The Right Moment or Time Bending, suffers it in both.
  standing: consensus
  asks:
    - >-
      Does Mana Suppression apply to an extra turn? | Does Mana Suppression hit both turns of
      a player who takes two in a row? | Does Mana Suppression apply again on a Time Bending turn?
      | mana suppression right moment | I'm taking an extra turn, do I pay for Mana Suppression
      again? | Does Krang's Mana Suppression tax me twice on a double turn? | Yes. Another player
      who takes two turns in a row before Krang's next turn suffers Mana Suppression in both.
  subjects: [the-right-moment, time-bending]
  threads: [article 19628267]
