section: Amulet of Darkness
kind: artifact
filed_under: [amulet-of-darkness]

rulings:
- id: amulet-of-darkness-s1
  title: Black and gold mana
  question: Does Amulet of Darkness let me take and use black mana from the Source by day?
  verdict: yes
  summary: >-
    With Amulet of Darkness you can spend black mana by day as well as by night, and take it from
    the Source if you are otherwise entitled to a die. Gold mana remains unusable at night.
  points:
    - The mana tokens that Amulet of Darkness gives can be black.
    - With Amulet of Darkness, black mana of any origin can power a strong Spell by day.
    - Gold mana is still usable by day under Amulet of Darkness.
    - >-
      Amulet of Darkness does not turn day into night: only the changes that it lists apply, not
      night rules as a whole.
  standing: consensus
  asks:
    - >-
      Can I use black mana by day with Amulet of Darkness? | Does Amulet of Darkness let me take
      and use black mana from the Source by day? | amulet of darkness black die | It is day and
      I played Amulet of Darkness, can I grab the black die for a strong Spell? | Does Amulet
      of Darkness unlock the black dice in the pool? | Yes. Amulet of Darkness lets you spend
      black mana by day, even from the Source if you are otherwise entitled to a die.
    - >-
      Can I use gold at night with Amulet of Darkness? | Does Amulet of Darkness make gold mana
      usable at night? | No. Gold mana remains unusable at night with Amulet of Darkness.
    - >-
      Can Amulet of Darkness give a black token? | Can I choose a black mana token with Amulet
      of Darkness? | Yes. The mana tokens that Amulet of Darkness gives can be black.
    - >-
      Can I cast strong Spells by day with Amulet of Darkness? | does amulet of darkness allow
      powered spells in daytime | Yes. With Amulet of Darkness, black mana of any origin can power
      a strong Spell by day.
    - >-
      Can I still use gold by day with Amulet of Darkness? | Yes. Gold mana is still usable by
      day under Amulet of Darkness.
    - >-
      Does Amulet of Darkness make it night? | do night rules apply with amulet of darkness |
      No. Amulet of Darkness brings only the changes that it lists, not night rules as a whole.
  subjects: [black-mana, gold-mana, source]
  references: [miscellaneous-s10, amulet-of-the-sun-s1]
  threads: [article 25194973, thread 3314248]

- id: amulet-of-darkness-s2
  title: How long the Amulets last
  question: How long do Amulet of Darkness and Amulet of the Sun last?
  summary: >-
    Amulet of Darkness and Amulet of the Sun each stop working when the turn you played them ends,
    like any other card.
  standing: consensus
  asks:
    - >-
      How long does an Amulet last? | How long do Amulet of Darkness and Amulet of the Sun last?
      | amulet duration | When does Amulet of Darkness wear off? | Amulet of Darkness and Amulet
      of the Sun stop working at the end of the turn in which you play them.
    - >-
      Does an Amulet last the whole Round? | Does Amulet of Darkness stay in effect for the whole
      Round? | I played Amulet of the Sun last turn, is it still working? | No. Amulet of Darkness
      and Amulet of the Sun stop working at the end of the turn in which you play them.
  subjects: [amulet-of-the-sun]
  alike: [amulet-of-the-sun]
  threads: [article 14157552]
