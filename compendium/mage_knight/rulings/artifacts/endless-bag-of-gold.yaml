section: Endless Bag of Gold
kind: artifact
filed_under: [endless-bag-of-gold]

rulings:
- id: endless-bag-of-gold-q1
  title: Leveling up before recruiting
  question: >-
    Can the Fame from Endless Bag of Gold give me a Command token in time to recruit with its
    Influence?
  verdict: no
  summary: >-
    The Fame from Endless Bag of Gold levels you up only at the end of the turn, so the new Command
    token comes too late for a Unit bought with its Influence. The one small exception to that
    order is a Unit won as a Ruins combat reward.
  standing: official
  asks:
    - >-
      Does Endless Bag of Gold level me up before I recruit? | Can the Fame from Endless Bag of
      Gold give me a Command token in time to recruit with its Influence? | Do I level up immediately
      from the Fame on Endless Bag of Gold? | endless bag of gold level up recruit | Endless Bag
      of Gold takes me to level 3, can I hire a Unit into the new slot now? | Does the xp from
      the Bag of Gold open a troop slot this turn? | No. Fame from Endless Bag of Gold levels
      you up only at the end of the turn, too late for a Unit bought with its Influence.
  subjects: [level-up, recruiting]
  cites: [Rulebook p. 9]

- id: endless-bag-of-gold-q2
  title: Playing it just for Fame
  question: Can I play Endless Bag of Gold only for its Fame?
  verdict: yes
  summary: >-
    Endless Bag of Gold can be played for the Fame alone, with no interaction. Influence you have
    no use for is lost.
  standing: consensus
  asks:
    - >-
      Can I play Endless Bag of Gold just for Fame? | Can I play Endless Bag of Gold only for
      its Fame? | endless bag of gold just for fame | I am in the wilderness with nothing to buy,
      can I still play Endless Bag of Gold? | Can I take the xp from the Bag of Gold and waste
      the influence? | Yes. Endless Bag of Gold can be played for the Fame alone, and unused Influence
      is lost.
    - >-
      Must I interact to play Endless Bag of Gold? | Does Endless Bag of Gold require an interaction
      with locals? | No. Endless Bag of Gold can be played for the Fame alone, with no interaction.
  subjects: [fame, influence]
  references: [influence-s1]
  threads: [article 15316749]

- id: endless-bag-of-gold-s3
  title: Mana in Dungeons and Tombs
  question: Which mana token does strong Endless Gem Pouch give in a Dungeon or Tomb?
  summary: >-
    Played inside a Dungeon or Tomb, strong Endless Gem Pouch gives the black mana token rather
    than the gold one.
  standing: consensus
  note: >-
    The 2020 edition files this under Endless Bag of Gold, but the effect described is that of
    Endless Gem Pouch.
  asks:
    - >-
      Which mana does Endless Gem Pouch give in a Dungeon? | Which mana token does strong Endless
      Gem Pouch give in a Dungeon or Tomb? | Does Endless Gem Pouch give gold or black mana in
      a Tomb? | endless gem pouch dungeon | Inside a Dungeon or Tomb, strong Endless Gem Pouch
      gives the black mana token rather than the gold one.
    - >-
      Does Endless Gem Pouch give black mana in a Dungeon? | It is day and I throw away Endless
      Gem Pouch in a Dungeon, do I get black mana? | Does the Gem Pouch count as night underground?
      | Yes. Inside a Dungeon or Tomb, strong Endless Gem Pouch gives the black mana token rather
      than the gold one.
  filed_under: [endless-gem-pouch]
  subjects: [endless-gem-pouch, dungeon-and-tomb, black-mana]
  references: [miscellaneous-s10]
  printed_as: Endless Gem Pouch S1
