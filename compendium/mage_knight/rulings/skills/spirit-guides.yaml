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
    - >-
      Can Spirit Guides add to a Unit's Block? | Can the +1 Block from Spirit Guides be added
      to a Unit's Block? | spirit guides unit block | Yes. The +1 from Spirit Guides can join
      the Block of a Unit.
    - >-
      Can Spirit Guides add to a Skill's Block? | I'm blocking with a skill, can Spirit Guides
      add 1? | Yes. The +1 from Spirit Guides can join the Block of a Skill.
    - >-
      Which Blocks can Spirit Guides add to? | Does Spirit Guides help my troops defend or only
      my cards? | The +1 from Spirit Guides can join the Block of a card, of a Skill or of a Unit.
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
    - >-
      Does Spirit Guides work with Diplomacy? | Can Spirit Guides add to Block made from Influence
      with Diplomacy? | Does Spirit Guides boost the Ice or Fire Block of strong Diplomacy? |
      spirit guides diplomacy | I'm blocking with influence, do I get the Spirit Guides +1? |
      Does Spirit Guides work when my block doesn't come straight from a card? | Yes. Spirit Guides
      can add to Influence spent as Block through Diplomacy, including the Ice or Fire Block of
      strong Diplomacy.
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
    - >-
      Can Spirit Guides give Move now and Block later? | Can you use Spirit Guides for Move and
      keep its +1 Block for later in the turn? | spirit guides move and block same turn | I used
      Spirit Guides to walk here, do I still have +1 block in the fight? | Yes. Spirit Guides
      gives its Move point at once, and its +1 Block stays available for any moment of your Block
      phase.
    - >-
      When do I use Spirit Guides' Move and Block? | When must the Move and Block of Spirit Guides
      be used? | Spirit Guides' Move point is for the phase where you generated it, and its +1
      Block is for any moment of your Block phase.
    - >-
      Can Spirit Guides give its Move in combat? | Can I get the Spirit Guides movement point
      in the middle of a battle? | Yes. Spirit Guides gives its Move point for use in the phase
      where you generated it, whether movement or action.
  subjects: [movement, blocking]
  threads: [thread 1360817]
