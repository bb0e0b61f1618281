section: Rejuvenate
kind: basic-action
hero: Norowas
filed_under: [rejuvenate]

rulings:
- id: rejuvenate-q1
  title: Every option is Healing
  question: Can any effect of Rejuvenate be played during combat?
  verdict: no
  summary: >-
    No part of Rejuvenate is playable in combat. It bears only the Healing icon, with no Special
    Effects icon, so all its options are Healing effects, including readying a Unit and gaining
    a crystal.
  standing: consensus
  asks:
    - >-
      Can I play Rejuvenate's effects in combat? | Can any effect of Rejuvenate be played during
      combat? | rejuvenate in combat | I am mid-fight, can I play Rejuvenate for the green mana?
      | Can Rejuvenate untap a unit during a battle? | No. All of Rejuvenate's options are Healing
      effects, so none is playable in combat.
    - >-
      Are all of Rejuvenate's effects Healing effects? | is rejuvenate's mana option a healing
      effect | Yes. All of Rejuvenate's options are Healing effects, including readying a Unit
      and gaining a crystal.
  subjects: [healing, combat]
  threads: [article 21961444]

- id: rejuvenate-s2
  title: One option per play
  question: Can you take several of Rejuvenate's options with one play?
  verdict: no
  summary: Playing Rejuvenate gives you a single one of its listed options.
  standing: consensus
  asks:
    - >-
      Does Rejuvenate give several of its options? | Can you take several of Rejuvenate's options
      with one play? | Can Rejuvenate heal and ready a Unit at the same time? | No. Playing Rejuvenate
      gives a single one of its listed options.
    - >-
      How many of Rejuvenate's effects do I get? | rejuvenate one or all | Playing Rejuvenate
      gives a single one of its listed options.
  threads: [thread 2503899]
  added: true
