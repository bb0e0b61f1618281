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
    - >-
      What do Wounds do? | how do wound cards work | A Wound only clogs your hand: it normally
      cannot be played or discarded, except by resting, and Healing removes it.
    - >-
      Can I play a Wound sideways? | can wounds be used for plus one | can i play wound cards
      | wound sideways | can wounds be played sideways | can i use a wound as a card | No. A Wound
      cannot be played, even sideways, unless an effect expressly allows it.
    - >-
      Can I discard Wounds at the end of my turn? | can i dump wounds before drawing | My turn
      is over, can I discard the Wounds in my hand? | can i discard wounds when my turn ends |
      No. Wounds cannot be discarded at the end of your turn.
    - >-
      Can I discard Wounds? | Can you play or discard a Wound card? | Depends. A Wound cannot
      normally be played or discarded; only resting or an effect that expressly allows Wounds
      lets you.
    - >-
      Do Wounds stay in my hand between turns? | do i have to keep wounds in my hand | do wounds
      stay in my hand | Yes. Wounds stay in your hand at the end of your turn; resting discards
      them and Healing removes them.
    - >-
      Does "any card" include Wounds? | can i use a wound when an effect says discard a card |
      Does 'any card' include injuries? | No. A Wound cannot pay a card's cost unless the effect
      expressly allows Wounds.
    - >-
      How do I get Wounds out of my hand? | how do i discard wounds | Resting lets you discard
      Wounds from your hand, and Healing removes them.
    - >-
      Can I discard Wounds by resting? | can i rest to discard wounds | does resting discard wounds
      | Yes. Resting lets you discard Wounds from your hand.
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
    - >-
      Do Wounds go away at the end of a Round? | do wounds heal between rounds | Do your Wounds
      go away at the end of a round? | Do injuries clear up overnight? | do wounds disappear after
      the round | do i lose my wounds between rounds | No. Wounds in your hand and discard pile
      are shuffled into your deck for the next Round.
    - >-
      Are Wounds shuffled into my deck? | do i keep wounds next round | do wounds carry over between
      rounds | Are Wounds shuffled into my Deed deck? | do wounds go back in my deck | do wounds
      stay in my deck | Yes. Wounds in your hand and discard pile are shuffled into your deck
      with everything else.
    - >-
      What happens to Wounds at the end of a Round? | wounds next round | Wounds in your hand
      and discard pile are shuffled into your deck, and you will draw them again.
    - >-
      Does resting remove Wounds for good? | does resting heal wounds | I discarded a Wound by
      resting, is it gone for good? | does resting heal me | is resting the same as healing |
      No. Resting only discards a Wound; to be rid of it you must heal it or otherwise throw it
      away.
    - >-
      Do discarded Wounds come back? | will i draw my wounds again | do wounds come back after
      resting | Yes. Discarded Wounds are shuffled into your deck for the next Round, and you
      will draw them again.
    - >-
      How do I remove Wounds permanently? | how do i get wounds out of my deck | To be rid of
      a Wound you must heal it or otherwise throw it away; resting only discards it.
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
  points:
    - >-
      Ending your turn on a Magical Glade can remove one Wound from your discard pile, but that
      is not Healing.
  standing: official
  asks:
    - >-
      How do I heal Wounds? | how does healing work | How do you heal your Hero's Wounds? | how
      to get rid of wounds | How do I cure my injuries? | Each Healing point, from a Heal effect
      or bought at a Village or Monastery, removes one Wound from your hand.
    - >-
      What does Heal 1 do? | how many wounds does a heal point remove | I have Heal 2, how many
      Wounds can I remove? | Each Healing point returns one Wound from your hand to the Wound
      pile.
    - >-
      Can I heal Wounds in my discard pile? | does healing work on discarded wounds | can heal
      cards remove discarded wounds | No. Healing points remove Wounds from your hand, not your
      discard pile; a Magical Glade can remove one from there, but is not Healing.
    - >-
      Can I heal Wounds in my deck? | can i search my deck for a wound to heal | can i heal wounds
      from my deck | No. Wounds in your deck or discard pile are out of reach of Healing points.
    - >-
      Must a Wound be in my hand to heal it? | can my hero only heal wounds in hand | Yes. Healing
      points remove your Hero's Wounds only from your hand.
    - >-
      Where do healed Wounds go? | do healed wounds go to discard or the pile | A healed Wound
      goes back to the Wound pile.
    - >-
      Do healed Wounds go to my discard pile? | do i just discard a healed wound | No. A healed
      Wound goes back to the Wound pile.
    - >-
      Does Healing remove a Wound for good? | is healing permanent | are healed wounds gone for
      good | Yes. A healed Wound leaves your hand for the Wound pile.
  subjects: [healing, wounds]
  references: [healing-s2, healing-s3]
  cites: ['Rulebook, Wounds and Healing', 'Rulebook, End of the Turn']

- id: basics-healing-units
  title: Healing a Unit
  question: How much Healing does a wounded Unit need?
  summary: >-
    Removing one Wound from a Unit costs as many Healing points as its level, and you may pool
    points from several sources. Healing does not ready the Unit: a spent one stays spent.
  standing: official
  asks:
    - >-
      How do I heal a Unit? | how much does it cost to heal a unit | How much Healing does a wounded
      Unit need? | heal unit cost | Removing one Wound from a Unit costs as many Healing points
      as the Unit's level.
    - >-
      Can I heal Units? | can heal cards be used on units | can units be healed | can i heal a
      wounded unit | Yes. Healing points equal to a Unit's level remove one Wound from it.
    - >-
      Is Heal 1 enough for a higher-level Unit? | can 1 healing fix a level 2 unit | My level
      3 Unit is wounded, is Heal 1 enough? | No. Removing a Unit's Wound takes as many Healing
      points as its level.
    - >-
      Can I combine Healing from several sources for a Unit? | can i add two heal cards to heal
      one unit | can i combine heal cards on a unit | Yes. You may pool Healing points from several
      sources to heal a Unit.
    - >-
      Does healing a Unit ready it? | does a healed unit untap | Does patching up my troops also
      ready them? | does healing ready a unit | is a spent unit ready after healing | No. Healing
      does not ready a Unit: a spent one stays spent.
    - >-
      Does a spent Unit stay spent after healing? | Yes. A spent Unit stays spent when it is healed.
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
    - >-
      When can I heal? | when can i play healing cards | When can Healing effects be played? |
      You may heal at any point in your turn outside combat, even on a resting turn.
    - >-
      Can I heal during combat? | can i play heal cards in a fight | can i heal a unit during
      combat | Can you heal during combat? | heal mid fight | I just took Wounds in the Assign
      Damage phase, can I heal before attacking? | can i heal in combat | can i heal in a fight
      | can i heal in battle | No. Healing is not allowed during combat, but you may heal as soon
      as the fight is over.
    - >-
      Can I heal after combat? | can i heal wounds the same turn i got them | can i heal after
      a fight | can i heal after a battle | Yes. You may heal a fight's Wounds as soon as the
      combat is over.
    - >-
      Must I wait until combat ends to heal? | Must I wait until the battle is over to cure myself?
      | Yes. Once a combat has begun, Healing has to wait until it is over.
    - >-
      Can I heal before combat? | can i heal and then fight | can i heal before a fight | Yes.
      You may heal before a combat, but Healing points left unspent are lost when it begins.
    - >-
      Can I heal while resting? | can i play healing cards on a rest turn | can i rest and heal
      | can i heal when i rest | Yes. Healing effects are allowed on a resting turn.
    - >-
      Can I heal while moving? | can i heal and move in the same turn | can i move and heal |
      can i heal after moving | Yes. Healing effects are allowed at any point in your turn outside
      combat.
    - >-
      Can I save Healing points until after combat? | do unused heal points last through a fight
      | No. Healing points left unspent are lost when a combat begins.
  subjects: [healing, combat]
  references: [combat-s3, easily-forgotten-rules-n16, end-of-turn-s1]
  cites: ['Rulebook, Wounds and Healing', 'Rulebook, Combat with Enemies']
