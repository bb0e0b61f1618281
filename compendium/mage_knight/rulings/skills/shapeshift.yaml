section: Shapeshift
kind: skill
hero: Braevalar
filed_under: [shapeshift]

rulings:
- id: shapeshift-s1
  title: With Cold Toughness
  question: Does Shapeshift convert the bonus Block of strong Cold Toughness?
  verdict: no
  summary: >-
    Shapeshift turns strong Cold Toughness into Move 5 or Ice Attack 5 and no more, since it converts
    only fixed amounts.
  standing: official
  asks:
    - >-
      Does Shapeshift convert Cold Toughness's bonus Block? | Does Shapeshift convert the bonus
      Block of strong Cold Toughness? | Tovak has Shapeshift, do the enemy's abilities add to
      my converted Cold Toughness? | Can Shapeshift get more than 5 movement out of Cold Toughness?
      | No. Shapeshift turns strong Cold Toughness into Move 5 or Ice Attack 5 and no more, since
      it converts only fixed amounts.
    - >-
      What does Shapeshift make of Cold Toughness? | How much Attack does Shapeshift make from
      strong Cold Toughness? | shapeshift cold toughness | Shapeshift turns strong Cold Toughness
      into Move 5 or Ice Attack 5 and no more.
  subjects: [cold-toughness]
  cites: [Shades of Tezla p. 15]

- id: shapeshift-s2
  title: With Concentration
  question: Does Shapeshift work with Concentration?
  verdict: no
  summary: >-
    Shapeshift does not work with Concentration, because strong Concentration's bonus does not
    count as a fixed amount.
  standing: consensus
  asks:
    - >-
      Does Shapeshift work with Concentration? | Is Concentration's bonus a fixed amount for Shapeshift?
      | shapeshift concentration | I played March through Concentration, can Shapeshift make it
      all attack? | Can Shapeshift swap Concentration's +2 into something else? | No. Shapeshift
      does not work with Concentration, because strong Concentration's bonus does not count as
      a fixed amount.
  subjects: [concentration]
  threads: [thread 1717282]

- id: shapeshift-s3
  title: With One with the Land
  question: Can Shapeshift convert the Block from strong One with the Land?
  verdict: yes
  summary: >-
    Shapeshift can turn the Block of strong One with the Land into Move or Attack. Its limit to
    fixed amounts is meant to exclude Concentration, and Block that varies with the target, as
    Cold Toughness does.
  standing: consensus
  asks:
    - >-
      Does Shapeshift work with One with the Land? | Can Shapeshift convert the Block from strong
      One with the Land? | Is the Block of One with the Land a fixed amount for Shapeshift? |
      shapeshift one with the land | I powered One with the Land in a swamp, can Shapeshift make
      the block an attack? | Yes. Shapeshift can turn the Block of strong One with the Land into
      Move or Attack.
    - >-
      What does 'fixed' mean on Shapeshift? | what is a fixed amount for shapeshift | Shapeshift's
      limit to fixed amounts is meant to exclude Concentration, and Block that varies with the
      target, as Cold Toughness does.
  subjects: [one-with-the-land]
  threads: [article 24941193]

- id: shapeshift-s4
  title: Basic Actions Only
  question: Can Shapeshift be used on a card other than a Basic Action?
  verdict: no
  summary: >-
    Shapeshift works only on Basic Actions: the Action cards that a Mage Knight starts the game
    with, including any such card taken with Mind Steal.
  standing: consensus
  asks:
    - >-
      Does Shapeshift work on Advanced Actions? | Can Shapeshift be used on a card other than
      a Basic Action? | shapeshift advanced action | Can Braevalar Shapeshift a Spell? | No. Shapeshift
      works only on Basic Actions, the Action cards that a Mage Knight starts the game with.
    - >-
      Which cards can Shapeshift change? | Shapeshift works only on Basic Actions: the Action
      cards that a Mage Knight starts with, including any taken with Mind Steal.
  subjects: [basic-action-cards, advanced-action-cards, mind-steal]
  threads: [article 39801518]
  added: true
