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
    - >-
      Does Crystal Mastery return crystals spent before I played it? | Does strong Crystal Mastery
      return crystals spent before it was played? | crystal mastery earlier crystals | Yes. Strong
      Crystal Mastery returns every crystal that you used that turn, before or after the card.
    - >-
      Which crystals does Crystal Mastery return? | Which crystals does the stronger effect of
      Crystal Mastery return? | Strong Crystal Mastery returns every crystal that you used that
      turn, including a blue crystal that powered it.
    - >-
      Do I get back the crystal that powered Crystal Mastery? | I powered Crystal Mastery with
      a blue crystal, does that one come back? | Yes. Strong Crystal Mastery returns the blue
      crystal that powered it.
    - >-
      Does powering Crystal Mastery with a die give a crystal? | Do I get a blue gem if I pay
      for Crystal Mastery from the pool? | No. Powering Crystal Mastery with a die or mana token
      earns no blue crystal.
    - >-
      Does Crystal Mastery return crystals paid at Ruins? | Does Crystal Mastery refund crystals
      paid at an altar? | Yes. Strong Crystal Mastery returns crystals that you paid at Ancient
      Ruins that turn.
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
    - >-
      Does Crystal Mastery return crystals converted by Sacrifice? | Does Crystal Mastery return
      crystals converted to mana tokens, as by Sacrifice? | Are crystals converted by Sacrifice
      spent for Crystal Mastery? | crystal mastery sacrifice | I turned my crystals into tokens
      and left them unused, does Crystal Mastery refund them? | Can I get back the gems from my
      Sacrifice spell with Crystal Mastery? | No. Crystal Mastery does not return crystals turned
      into mana tokens without being used at once, as with Sacrifice.
  subjects: [sacrifice, crystals]
  threads: [article 23442407, article 43846696]
