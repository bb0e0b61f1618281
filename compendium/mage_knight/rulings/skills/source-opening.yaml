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
    - >-
      How does Source Opening work in solo? | How does Source Opening work in a solo game? | source
      opening solo | Playing solo, Source Opening rerolls a die when played, and next turn lets
      you use a second die and gain a crystal of its color.
    - >-
      Do I get Source Opening's die and crystal in solo? | Does Source Opening give me a crystal
      in solo play? | I'm playing alone and used Source Opening last turn, can I take two dice
      now? | Is Goldyx's Source Opening any use with no teammates? | Yes. Playing solo, on the
      turn after Source Opening you may use a second Source die, which earns you a crystal of
      its color.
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
    - >-
      Does the other player pay the Source Opening crystal? | Does the player using Source Opening's
      extra die pay the crystal? | I used the extra die from Source Opening, do I owe Goldyx one
      of my crystals? | No. The Source Opening crystal is taken from the bank, and the player
      using the extra die gives up none.
    - >-
      Does the Source Opening crystal come from the bank? | Is the Source Opening gem taken from
      the general supply? | Yes. The Source Opening crystal is taken from the bank.
    - >-
      Where does the Source Opening crystal come from? | source opening who pays crystal | The
      Source Opening crystal is taken from the bank, and the player using the extra die gives
      up none.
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
    - >-
      When do I decide on rerolling the Source Opening die? | When is the reroll of the Source
      Opening die decided? | source opening reroll order | Decide about the Source Opening die
      before any other Source die is rerolled.
    - >-
      Can I see other rerolls before deciding on Source Opening's? | Can you see the other rerolls
      before deciding to reroll the Source Opening die? | Can I roll the normal die first and
      then choose about the Source Opening one? | No. Decide about the Source Opening die before
      any other Source die is rerolled.
    - >-
      Is Source Opening's die rerolled together with the others? | Does the Source Opening die
      get thrown with the rest? | Yes. If the Source Opening die is to be rerolled, it is rolled
      together with the other used dice.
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
    - >-
      Can I use the Source Opening die first? | Can the extra die from Source Opening be used
      before your standard Source die? | source opening only extra die | I only need one die this
      turn, can it be the Source Opening one so Goldyx gets a crystal? | Yes. The extra die from
      Source Opening may be used before your standard Source die, or without using the standard
      die at all.
    - >-
      Must I use my normal die before Source Opening's? | Must I use my normal die to take the
      Source Opening die? | Does the bonus die from Source Opening have to be my second? | No.
      The extra die from Source Opening may be used before your standard Source die, or without
      using the standard die at all.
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
    - >-
      Can the Source Opening die be gold? | Can the extra die from Source Opening be gold? | Is
      gold a basic color for Source Opening? | source opening gold die | It's day and only gold
      is left, can I take it with Source Opening? | Can the wild die be my Source Opening bonus
      die? | No. Source Opening's extra die must show a basic color, so a gold die does not qualify.
  subjects: [gold-mana]
  threads: [article 32949675]
