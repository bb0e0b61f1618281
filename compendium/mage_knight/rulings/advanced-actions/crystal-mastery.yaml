section: Crystal Mastery
kind: advanced-action
filed_under: [crystal-mastery]

rulings:
- id: crystal-mastery-q1
  title: Which crystals return
  question: Does strong Crystal Mastery return crystals spent before it was played?
  verdict: yes
  summary: >-
    Strong Crystal Mastery gives back every crystal you used that turn, before or after the card,
    including a blue crystal that powered it. Powering it with a die or mana token earns no blue
    crystal.
  points:
    - >-
      Strong Crystal Mastery also returns crystals that you paid at Ancient Ruins that turn.
  standing: official
  asks:
    - Which crystals does the stronger effect of Crystal Mastery return?
    - crystal mastery earlier crystals
    - I powered Crystal Mastery with a blue crystal, does that one come back?
    - Do I get a blue gem if I pay for Crystal Mastery from the pool?
    - Does Crystal Mastery refund crystals paid at an altar?
  subjects: [crystals, ancient-ruins]
  cites: [Official FAQ p. 2]
  threads: [article 11258571, thread 2225226]

- id: crystal-mastery-s2
  title: Converted crystals stay gone
  question: Does Crystal Mastery return crystals converted to mana tokens, as by Sacrifice?
  verdict: no
  summary: >-
    Crystal Mastery does not give back crystals that were turned into mana tokens without being
    used at once, as happens with Sacrifice.
  standing: consensus
  asks:
    - Are crystals converted by Sacrifice spent for Crystal Mastery?
    - crystal mastery sacrifice
    - >-
      I turned my crystals into tokens and left them unused, does Crystal Mastery refund them?
    - Can I get back the gems from my Sacrifice spell with Crystal Mastery?
  subjects: [sacrifice, crystals]
  threads: [article 23442407, article 43846696]
