section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-wound-cards
  title: What Wound cards do
  question: Can you play or discard a Wound card?
  verdict: no
  summary: >-
    A Wound only clogs your hand. It cannot be played, even sideways, discarded at the end of
    your turn or used to pay a card's cost, unless an effect expressly allows Wounds. Resting
    lets you discard Wounds, and Healing removes them.
  standing: official
  asks:
    - What do Wounds do?
    - wound sideways
    - My turn is over, can I discard the Wounds in my hand?
    - Does 'any card' include injuries?
  subjects: [wounds]
  references: [basic-rule-misunderstandings-n31, silver-units-s5]
  cites: ['Rulebook, Wounds and Healing', 'Rulebook, Deed Cards', 'Rulebook, Discarding and Throwing
      Away']

- id: basics-wounds-between-rounds
  title: Wounds stay in your deck
  question: Do your Wounds go away at the end of a round?
  verdict: no
  summary: >-
    Wounds in your hand and discard pile are shuffled into your deck with everything else, and
    you will draw them again. Resting only discards a Wound; to be rid of it you must heal it
    or otherwise throw it away.
  standing: official
  asks:
    - Are Wounds shuffled into my Deed deck?
    - wounds next round
    - I discarded a Wound by resting, is it gone for good?
    - Do injuries clear up overnight?
  subjects: [wounds, end-of-round]
  references: [healing-s2]
  cites: ['Rulebook, Wounds and Healing']

- id: basics-healing-hero
  title: Healing your Hero
  question: How do you heal your Hero's Wounds?
  summary: >-
    Each Healing point returns one Wound from your hand to the Wound pile; Wounds in your deck
    or discard pile are out of its reach. The points come from Heal effects, or are bought at
    a Village or Monastery.
  standing: official
  asks:
    - What does Heal 1 do?
    - how to get rid of wounds
    - I have Heal 2, how many Wounds can I remove?
    - How do I cure my injuries?
  subjects: [healing, wounds]
  references: [healing-s2, healing-s3]
  cites: ['Rulebook, Wounds and Healing']

- id: basics-healing-units
  title: Healing a Unit
  question: How much Healing does a wounded Unit need?
  summary: >-
    Removing one Wound from a Unit costs as many Healing points as its level, and you may pool
    points from several sources. Healing does not ready the Unit: a spent one stays spent.
  standing: official
  asks:
    - How do I heal a Unit?
    - heal unit cost
    - My level 3 Unit is wounded, is Heal 1 enough?
    - Does patching up my troops also ready them?
  subjects: [healing, units]
  same_rule: [easily-forgotten-rules-n36]
  references: [easily-forgotten-rules-n36, healing-q1, silver-units-s9]
  cites: ['Rulebook, Wounds and Healing']

- id: basics-healing-timing
  title: When you can heal
  question: Can you heal during combat?
  verdict: no
  summary: >-
    Healing is allowed at any point in your turn outside combat, even on a resting turn. You may
    heal a fight's Wounds as soon as it is over, but Healing points left unspent are lost when
    a combat begins.
  standing: official
  asks:
    - When can Healing effects be played?
    - heal mid fight
    - I just took Wounds in the Assign Damage phase, can I heal before attacking?
    - Must I wait until the battle is over to cure myself?
  subjects: [healing, combat]
  references: [combat-s3, easily-forgotten-rules-n16, end-of-turn-s1]
  cites: ['Rulebook, Wounds and Healing', 'Rulebook, Combat with Enemies']
