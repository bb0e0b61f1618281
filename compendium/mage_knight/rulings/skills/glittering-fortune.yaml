section: Glittering Fortune
kind: skill
hero: Goldyx
filed_under: [glittering-fortune]

rulings:
- id: glittering-fortune-s1
  title: Spending the Counted Crystals
  question: Can I spend crystals after counting them for Glittering Fortune?
  verdict: yes
  summary: >-
    Glittering Fortune looks at the crystals in your Inventory at the moment you use it. You may
    then spend those crystals, for example to power other effects, and still use the Influence
    gained.
  standing: consensus
  asks:
    - >-
      Can I spend the crystals counted for Glittering Fortune? | Can I spend crystals after counting
      them for Glittering Fortune? | glittering fortune spend crystals | Yes. You may spend the
      crystals counted for Glittering Fortune and still use the Influence gained.
    - >-
      When are crystals counted for Glittering Fortune? | Glittering Fortune counts the crystals
      in your Inventory at the moment you use the Skill.
    - >-
      Do I lose Glittering Fortune's Influence by spending crystals? | Do I lose Glittering Fortune
      Influence if I power a card with one of the crystals? | No. You may spend the crystals counted
      for Glittering Fortune and still use the Influence gained.
  subjects: [crystals, influence]
  threads: [thread 943129, thread 3534115]
  added: true
