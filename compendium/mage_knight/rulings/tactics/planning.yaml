section: Planning
kind: tactic
filed_under: [planning]

rulings:
- id: planning-q1
  title: Wounds Count
  question: Do Wounds count toward the two cards in hand that Planning requires?
  verdict: yes
  summary: >-
    Wounds count toward the two cards you must hold for Planning to raise your draw by 1.
  standing: consensus
  asks:
    - >-
      Do Wounds count for Planning? | Do Wounds count toward the two cards in hand that Planning
      requires? | Do Wound cards satisfy the Planning Tactic? | planning wounds count | I'm left
      holding two wounds, do I get the Planning card? | Do injuries count as kept cards for Planning?
      | Yes. Wounds count toward the two cards you must hold for Planning to raise your draw by
      1.
    - >-
      Does Planning need two non-Wound cards? | are wounds ignored for planning | No. Wounds count
      toward the two cards you must hold for Planning to raise your draw by 1.
  subjects: [wounds]
  threads: [thread 1889013]

- id: planning-s2
  title: Raises the Hand Limit
  question: Does Planning work as an increase to your Hand limit?
  verdict: yes
  summary: When Planning applies, it amounts to a Hand limit 1 higher for your draw.
  standing: consensus
  asks:
    - >-
      Does Planning raise my Hand limit? | Does Planning work as an increase to your Hand limit?
      | planning hand limit | My limit is 5 and I kept two cards with Planning, do I draw up to
      6? | Yes. When Planning applies, your Hand limit is 1 higher for that draw.
    - >-
      How does Planning change my draw? | Is the Planning bonus a Hand limit increase or an extra
      draw? | What does the Planning tactic do to my hand size? | When Planning applies, your
      Hand limit is 1 higher for that draw.
  subjects: [hand-limit]
  threads: [article 23408650, article 20661727]

- id: planning-s3
  title: Not in the Next Round
  question: Does Planning increase your opening draw in the next round?
  verdict: no
  summary: Planning adds nothing to the hand you draw for the next round's first turn.
  standing: consensus
  asks:
    - >-
      Does Planning apply to the next round's hand? | Does Planning increase your opening draw
      in the next round? | Does the Planning Tactic carry into the following round? | planning
      next round | I ended the day with two cards and Planning, do I start the night with one
      more? | Does Planning make my fresh hand bigger after the reshuffle? | No. Planning adds
      nothing to the hand you draw for the next round's first turn.
  subjects: [end-of-round]
  threads: [article 23408603]

- id: planning-s4
  title: Stacks with Other Bonuses
  question: Does Planning stack with Keep and City draw bonuses?
  verdict: yes
  summary: Planning's extra card is added to draw bonuses from Keeps, Cities and anything else.
  standing: official
  asks:
    - >-
      Does Planning stack with Keep and City bonuses? | Does Planning stack with Keep and City
      draw bonuses? | Is Planning cumulative with other Hand limit bonuses? | planning keep bonus
      stack | I'm next to my city and have Planning, do I get both? | Does Planning add to the
      extra cards from my castle? | Yes. Planning's extra card is added to draw bonuses from Keeps,
      Cities and anything else.
  subjects: [hand-limit, keep, cities]
  cites: [Rulebook p. 9]
