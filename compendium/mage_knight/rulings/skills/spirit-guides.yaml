section: Spirit Guides
kind: skill
hero: Krang
filed_under: [spirit-guides]

rulings:
- id: spirit-guides-s1
  title: What the +1 Block Joins
  question: Can the +1 Block from Spirit Guides be added to a Unit's Block?
  verdict: yes
  summary: The +1 from Spirit Guides can join the Block of a card, of a Skill or of a Unit.
  standing: official
  asks:
    - Which Blocks can Spirit Guides add to?
    - spirit guides unit block
    - I'm blocking with a skill, can Spirit Guides add 1?
    - Does Spirit Guides help my troops defend or only my cards?
  subjects: [blocking, units]
  references: [combat-s5]
  cites: [Krang p. 2]
  threads: [thread 1402704]

- id: spirit-guides-s2
  title: With Diplomacy
  question: Can Spirit Guides add to Block made from Influence with Diplomacy?
  verdict: yes
  summary: >-
    Spirit Guides can add to Influence spent as Block through Diplomacy, including the Ice or
    Fire Block of strong Diplomacy.
  standing: consensus
  asks:
    - Does Spirit Guides boost the Ice or Fire Block of strong Diplomacy?
    - spirit guides diplomacy
    - I'm blocking with influence, do I get the Spirit Guides +1?
    - Does Spirit Guides work when my block doesn't come straight from a card?
  subjects: [diplomacy]
  threads: [thread 1402704]

- id: spirit-guides-s3
  title: Move Now, Block Later
  question: Can you use Spirit Guides for Move and keep its +1 Block for later in the turn?
  verdict: yes
  summary: >-
    Spirit Guides gives its Move point at once, for use in the phase where you generated it, whether
    movement or action. Its +1 Block stays available for any moment of your Block phase, as the
    Skill's text overrides the rule that Block is generated when used.
  standing: consensus
  asks:
    - When must the Move and Block of Spirit Guides be used?
    - spirit guides move and block same turn
    - I used Spirit Guides to walk here, do I still have +1 block in the fight?
    - Can I get the Spirit Guides movement point in the middle of a battle?
  subjects: [movement, blocking]
  threads: [thread 1360817]
