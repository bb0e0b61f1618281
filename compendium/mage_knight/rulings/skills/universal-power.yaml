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
    - >-
      Can Universal Power give an elemental Attack or Block? | Can Universal Power make a sideways
      card give elemental, Ranged or Siege points? | I added red mana with Universal Power, is
      that a fire attack? | Does the mana color give my Universal Power block an element? | No.
      A sideways card with Universal Power still gives Move, Influence, plain Block or plain Attack,
      with no element and never Ranged or Siege.
    - >-
      Can Universal Power give Ranged Attack? | can universal power give siege | universal power
      ranged attack | No. A sideways card with Universal Power never gives Ranged or Siege Attack.
    - >-
      What can Universal Power give? | What can a sideways card provide with Universal Power?
      | Universal Power changes only the amount, so the sideways card still gives Move, Influence,
      plain Block or plain Attack.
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
    - >-
      Does Universal Power stack with other sideways Skills? | Can Universal Power share a sideways
      card with another Skill that boosts sideways cards? | Does Universal Power stack with I
      Don't Give a Damn? | universal power who needs magic | I used Universal Power on this card,
      can I add Wolf's Howl too? | No. A sideways card can benefit from only one of Universal
      Power, Wolf's Howl, Who Needs Magic and I Don't Give a Damn.
    - >-
      Which Skills don't stack with Universal Power? | Can I pile a second skill on top of Universal
      Power? | Wolf's Howl, Who Needs Magic and I Don't Give a Damn cannot share a sideways card
      with Universal Power.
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
    - >-
      Does Universal Power stack with Power of Pain? | Can Universal Power boost a Wound played
      with Power of Pain? | I played a wound sideways, can I add mana with Universal Power for
      +3? | Does Universal Power make injury cards worth more? | No. Universal Power adds nothing
      to a Wound played sideways with Power of Pain, which still gives +2.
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
    - >-
      Can Universal Power use a depleted die? | Can a depleted Source die pay for Universal Power?
      | universal power depleted die | It's night, can I put the gold die on my sideways card
      with Universal Power? | Can a dead die from the pool fuel Universal Power? | No. Universal
      Power cannot use a depleted Source die, such as black by day or gold by night.
    - >-
      Can Universal Power use a black die by day? | Can Universal Power use black mana during
      the Day? | No. Universal Power cannot use a depleted Source die, such as black by day.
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
    - >-
      What does black mana give with Universal Power? | universal power black mana spell | It's
      night and I put black on a sideways spell with Universal Power, is it 3 or 4? | What do
      I get from Universal Power with the black die? | Black mana added at night with Universal
      Power makes a sideways card worth just +3, even a Spell.
    - >-
      Does black mana match a Spell for Universal Power? | Does black mana on a sideways Spell
      give more than +3 with Universal Power? | Does black mana match a Spell's color for Universal
      Power? | No. Black mana added at night with Universal Power makes a sideways card worth
      just +3, even a Spell.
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
    - >-
      Can an Artifact give +4 with Universal Power? | Can a sideways Artifact give +4 with Universal
      Power? | Does gold mana match an Artifact for Universal Power? | No. An Artifact has no
      color, so played sideways with Universal Power it gives +3, whatever mana you add.
    - >-
      What is an Artifact worth with Universal Power? | universal power artifact | How much is
      a sideways Artifact worth with Universal Power? | An Artifact has no color, so played sideways
      with Universal Power it gives +3, whatever mana you add.
  subjects: [artifact-cards]
  threads: [thread 2927641]
  added: true
