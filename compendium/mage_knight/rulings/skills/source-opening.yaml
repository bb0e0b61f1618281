section: Source Opening
kind: skill
hero: Goldyx
filed_under: [source-opening]

rulings:
- id: source-opening-s1
  title: Solo Games
  question: How does Source Opening work in a solo game?
  summary: >-
    Playing solo, you reroll a die on the turn you put Source Opening into play. On the turn after,
    you may use a second Source die, which also earns you a crystal of its color. You then choose
    whether that die is rerolled or left alone.
  standing: consensus
  asks:
    - Does Source Opening give me a crystal in solo play?
    - source opening solo
    - I'm playing alone and used Source Opening last turn, can I take two dice now?
    - Is Goldyx's Source Opening any use with no teammates?
  subjects: [solo-play]
  cites: [Lost Legion p. 6]
  threads: [thread 1061530, thread 977064]

- id: source-opening-s2
  title: Where the Crystal Comes From
  question: Does the player using Source Opening's extra die pay the crystal?
  verdict: no
  summary: >-
    In cooperative play the Source Opening crystal is taken from the bank. The player using the
    extra die gives up none of their own.
  standing: consensus
  asks:
    - Does the Source Opening crystal come from the bank?
    - source opening who pays crystal
    - I used the extra die from Source Opening, do I owe Goldyx one of my crystals?
    - Is the Source Opening gem taken from the general supply?
  subjects: [crystals]
  threads: [thread 977064]

- id: source-opening-s3
  title: Deciding on the Reroll
  question: Can you see the other rerolls before deciding to reroll the Source Opening die?
  verdict: no
  summary: >-
    Decide about the Source Opening die before any other Source die is rerolled; all the dice
    are then rolled together.
  standing: consensus
  asks:
    - When is the reroll of the Source Opening die decided?
    - source opening reroll order
    - Can I roll the normal die first and then choose about the Source Opening one?
    - Does the Source Opening die get thrown with the rest?
  subjects: [source]
  threads: [article 32458423]

- id: source-opening-s4
  title: Using the Extra Die First
  question: Can the extra die from Source Opening be used before your standard Source die?
  verdict: yes
  summary: >-
    The extra basic-color die from Source Opening may be used before your standard Source die,
    or without using the standard die at all, just like the additional die of Mana Draw.
  standing: consensus
  asks:
    - Must I use my normal die to take the Source Opening die?
    - source opening only extra die
    - >-
      I only need one die this turn, can it be the Source Opening one so Goldyx gets a crystal?
    - Does the bonus die from Source Opening have to be my second?
  subjects: [source]
  references: [mana-draw-s1]
  threads: [article 32949675]

- id: source-opening-s5
  title: No Gold Die
  question: Can the extra die from Source Opening be gold?
  verdict: no
  summary: Source Opening's extra die must show a basic color, so a gold die does not qualify.
  standing: consensus
  asks:
    - Is gold a basic color for Source Opening?
    - source opening gold die
    - It's day and only gold is left, can I take it with Source Opening?
    - Can the wild die be my Source Opening bonus die?
  subjects: [gold-mana]
  threads: [article 32949675]
