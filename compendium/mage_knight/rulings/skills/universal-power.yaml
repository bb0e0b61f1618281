section: Universal Power
kind: skill
hero: Goldyx
filed_under: [universal-power]

rulings:
- id: universal-power-s1
  title: Still a Sideways Card
  question: Can Universal Power make a sideways card give elemental, Ranged or Siege points?
  verdict: no
  summary: >-
    Universal Power changes only the amount. The sideways card still gives Move, Influence, plain
    Block or plain Attack, with no element and never Ranged or Siege.
  standing: consensus
  asks:
    - What can a sideways card provide with Universal Power?
    - universal power ranged attack
    - I added red mana with Universal Power, is that a fire attack?
    - Does the mana color give my Universal Power block an element?
  subjects: [sideways-card, elements, ranged-attack, siege-attack]
  threads: [thread 1368883]

- id: universal-power-s2
  title: No Stacking with Sideways Skills
  question: >-
    Can Universal Power share a sideways card with another Skill that boosts sideways cards?
  verdict: no
  summary: >-
    A sideways card can benefit from only one of Universal Power, Wolf's Howl, Who Needs Magic
    and I Don't Give a Damn.
  standing: consensus
  asks:
    - Does Universal Power stack with I Don't Give a Damn?
    - universal power who needs magic
    - I used Universal Power on this card, can I add Wolf's Howl too?
    - Can I pile a second skill on top of Universal Power?
  subjects: [i-dont-give-a-damn, who-needs-magic, wolfs-howl, sideways-card]
  same_rule: [who-needs-magic-s2, i-dont-give-a-damn-s1, wolfs-howl-s1]
  references: [who-needs-magic-s2]
  threads: [article 29255851]

- id: universal-power-s3
  title: With Power of Pain
  question: Does Universal Power stack with Power of Pain?
  verdict: no
  summary: >-
    Universal Power adds nothing to a Wound played sideways with Power of Pain; the Wound still
    gives +2.
  standing: consensus
  asks:
    - Can Universal Power boost a Wound played with Power of Pain?
    - I played a wound sideways, can I add mana with Universal Power for +3?
    - Does Universal Power make injury cards worth more?
  subjects: [power-of-pain, wounds]
  references: [power-of-pain-s2]
  threads: [article 29255851]

- id: universal-power-s4
  title: Depleted Dice
  question: Can a depleted Source die pay for Universal Power?
  verdict: no
  summary: >-
    Universal Power cannot use a depleted Source die, such as black by day or gold by night.
  standing: official
  asks:
    - Can Universal Power use black mana during the Day?
    - universal power depleted die
    - It's night, can I put the gold die on my sideways card with Universal Power?
    - Can a dead die from the pool fuel Universal Power?
  subjects: [source, black-mana, gold-mana]
  cites: [Rulebook p. 5]
  threads: [article 15841377]

- id: universal-power-s5
  title: Black Mana Gives +3
  question: Does black mana on a sideways Spell give more than +3 with Universal Power?
  verdict: no
  summary: >-
    Black mana added at night with Universal Power makes a sideways card worth just +3, even a
    Spell.
  standing: consensus
  asks:
    - Does black mana match a Spell's color for Universal Power?
    - universal power black mana spell
    - It's night and I put black on a sideways spell with Universal Power, is it 3 or 4?
    - What do I get from Universal Power with the black die?
  subjects: [black-mana, spell-cards]
  threads: [thread 1804757]

- id: universal-power-s6
  title: Artifacts
  question: Can a sideways Artifact give +4 with Universal Power?
  verdict: no
  summary: >-
    An Artifact has no color, so played sideways with Universal Power it gives +3, whatever mana
    you add.
  standing: consensus
  asks:
    - universal power artifact
    - How much is a sideways Artifact worth with Universal Power?
    - Does gold mana match an Artifact for Universal Power?
  subjects: [artifact-cards]
  threads: [thread 2927641]
  added: true
