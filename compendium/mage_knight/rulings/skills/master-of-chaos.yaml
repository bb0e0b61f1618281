section: Master of Chaos
kind: skill
hero: Krang
filed_under: [master-of-chaos]

rulings:
- id: master-of-chaos-s1
  title: At the Start of a Round
  question: Can you see your new hand and Tactic before deciding to advance Master of Chaos?
  verdict: yes
  summary: >-
    If you go first in a round and left Master of Chaos unused on your final turn of the round
    before, you may draw your hand and take your Tactic, and only then choose whether to advance
    the shield token.
  standing: official
  asks:
    - >-
      Can I see my new hand before advancing Master of Chaos? | Can you see your new hand and
      Tactic before deciding to advance Master of Chaos? | I go first and skipped Master of Chaos
      last turn, can I look at my cards before moving the marker? | Can I pick my tactic before
      turning Krang's Master of Chaos wheel? | Yes. Going first, with Master of Chaos unused on
      your last turn, you may draw your hand and take your Tactic before choosing to advance it.
    - >-
      When does Master of Chaos advance in a new Round? | When may the Master of Chaos shield
      token be moved at the start of a round? | master of chaos new round | Going first, with
      Master of Chaos unused on your last turn, you may draw your hand and take your Tactic before
      choosing to advance it.
  subjects: [tactic-cards]
  references: [motivation-s6]
  cites: [Krang p. 2]

- id: master-of-chaos-s2
  title: No Mana Cost
  question: Does Master of Chaos cost mana of the color shown?
  verdict: no
  summary: >-
    Master of Chaos costs no mana. Its colors serve only to let a die roll pick the starting ability.
  standing: consensus
  asks:
    - >-
      Does Master of Chaos cost mana? | Does Master of Chaos cost mana of the color shown? | Must
      I pay the marked mana to use Master of Chaos? | master of chaos cost | My Master of Chaos
      marker is on red, do I need red mana? | No. Master of Chaos costs no mana.
    - >-
      What are the colors on Master of Chaos for? | The colors on Master of Chaos serve only to
      let a die roll pick the starting ability.
  subjects: [mana]
  threads: [thread 1094245, thread 2260458]
