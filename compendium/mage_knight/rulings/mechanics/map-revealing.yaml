section: Map Revealing
kind: mechanic
filed_under: [map-revealing]

rulings:
- id: map-revealing-s1
  title: Monastery on a starting tile
  question: >-
    Does a Monastery on an initially revealed tile add an Advanced Action to the Unit offer?
  verdict: yes
  summary: >-
    Each Monastery on a tile revealed at setup adds one Advanced Action to the Unit offer at once,
    before the first round.
  standing: consensus
  asks:
    - >-
      Does a starting Monastery add an Advanced Action? | Does a Monastery on an initially revealed
      tile add an Advanced Action to the Unit offer? | Is a Monastery's Advanced Action dealt
      during setup? | starting monastery advanced action | We just set up and a monastery is showing,
      do we deal its card now? | Does a Monastery on a starting tile have something to teach in
      round one? | Yes. Each Monastery on a tile revealed at setup adds one Advanced Action to
      the Unit offer before the first Round.
  subjects: [monastery, unit-offer, setup]
  threads: [article 9256176]

- id: map-revealing-s2
  title: New Monastery after a burning
  question: >-
    Does a newly revealed Monastery add a card if a burned one's Advanced Action is still on offer?
  verdict: yes
  summary: >-
    A newly revealed Monastery always adds an Advanced Action, even if a burned Monastery's card
    is still in the Unit offer. Both can then be bought at the one standing Monastery. The next
    round deals just one card per unburned Monastery.
  standing: consensus
  asks:
    - >-
      Does a new Monastery always add an Advanced Action? | Does a newly revealed Monastery add
      a card if a burned one's Advanced Action is still on offer? | Yes. A newly revealed Monastery
      always adds an Advanced Action, even if a burned Monastery's card is still on offer.
    - >-
      Can I buy a burned Monastery's Advanced Action elsewhere? | Does a burned Monastery's Advanced
      Action stay in the Unit offer? | two advanced actions one monastery | We burned one monastery
      and found another, can I buy either card there? | Yes. A burned Monastery's Advanced Action
      stays in the Unit offer that Round, and can be bought at a standing Monastery.
    - >-
      Is an Advanced Action tied to one Monastery? | Is each card on offer tied to a particular
      monastery? | No. Any Advanced Action in the Unit offer can be bought at a standing Monastery,
      whichever one added it.
  subjects: [monastery, unit-offer]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 15968232, thread 3403221]

- id: map-revealing-s3
  title: Core tiles on wedge coasts
  question: Can exploring put a core tile on the coastline of a wedge map?
  verdict: no
  summary: >-
    With the wedge map shape, you cannot explore a core tile into a position on either coastline.
  standing: official
  asks:
    - >-
      Can a core tile go on the wedge's coast? | Can exploring put a core tile on the coastline
      of a wedge map? | Can I explore along the coastline when the top tile is a core tile? |
      core tile on wedge edge | Only brown tiles remain and I am on the wedge's side, can I reveal
      one here? | No. On a wedge map, you cannot explore a core tile into a position on either
      coastline.
    - >-
      Must core tiles stay off the wedge's coast? | Must brown tiles go in the middle of the triangle
      map? | Yes. On a wedge map, you cannot explore a core tile into a position on either coastline.
  same_rule: [basic-rule-misunderstandings-n22, easily-forgotten-rules-n30]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [thread 2011672]

- id: map-revealing-s4
  title: When the tiles run out
  question: Can tiles set aside at setup be explored once the tile deck is empty?
  verdict: yes
  summary: >-
    When the tile deck is empty you may explore a random unused countryside tile, or an unused
    non-City core tile once no countryside ones remain. Either kind may go only where it borders
    three or more tiles.
  standing: official
  asks:
    - >-
      Can I explore when the tile deck is empty? | Can tiles set aside at setup be explored once
      the tile deck is empty? | Can we keep growing the map with spares from the box? | Yes. With
      the tile deck empty, you may explore a random unused tile into a position that borders three
      or more tiles.
    - >-
      What happens when the map tiles run out? | How many tiles must a leftover tile be adjacent
      to? | unused tiles placement three adjacent | Explore a random unused countryside tile,
      or a non-City core tile once those are gone, only where it borders three or more tiles.
    - >-
      Can a spare tile border only two tiles? | The deck is empty and the gap touches only two
      tiles, can I explore it? | No. A spare tile explored after the tile deck is empty must border
      three or more tiles.
  same_rule: [basic-rule-misunderstandings-n16, easily-forgotten-rules-n29]
  cites: [Rulebook p. 6, 'Official FAQ, Commonly Missed Rules']

- id: map-revealing-q5
  title: Spare tiles for the coast
  question: >-
    Can you use a spare countryside tile on a wedge coastline while only core tiles remain in
    the stack?
  verdict: no
  summary: >-
    Spare countryside tiles cannot be used while core tiles remain in the stack, even when you
    are on a wedge coastline where a core tile may not go.
  standing: consensus
  asks:
    - >-
      Can I use a spare tile while core tiles remain? | Can you use a spare countryside tile on
      a wedge coastline while only core tiles remain in the stack? | Does the no-tiles-left rule
      apply when only core tiles remain? | coast explore only core tiles left | The brown tile
      cannot go on the coast, can I grab a green one from the box instead? | Can I swap in a leftover
      map piece when the next one does not fit the shore? | No. Spare countryside tiles cannot
      be used while core tiles remain in the stack, even on a wedge coastline.
  references: [map-revealing-s4]
  threads: [thread 1353539]
  printed_as: Map Revealing S5

- id: map-revealing-s6
  title: How far the map can grow
  question: Is there a limit to how far the map can extend?
  verdict: no
  summary: >-
    The map can grow outward to any length, provided that it keeps its shape and each tile is
    placed legally, unless the scenario sets a limit.
  standing: consensus
  asks:
    - >-
      How big can the map get? | How long can the map get? | maximum map length | The map can
      grow to any length if it keeps its shape and tiles are placed legally, unless the scenario
      sets a limit.
    - >-
      Is there a limit to the map's length? | Is there a limit to how far the map can extend?
      | No. The map can grow to any length if it keeps its shape, unless the scenario sets a limit.
    - >-
      Can the map grow beyond the rulebook's picture? | Our wedge is longer than the rulebook's
      picture, can we keep exploring? | Yes. The map can grow to any length if it keeps its shape,
      unless the scenario sets a limit.
  threads: [thread 2885969]
  added: true

- id: map-revealing-q7
  title: A City cut off by terrain
  question: What happens if mountains and lakes cut a City off?
  summary: >-
    Mountains and lakes can wall a City off, and that is a legal part of the game. You have to
    get past the barrier with a movement effect, or open a way around it with other tiles.
  points:
    - >-
      Collect Spells, Action cards or Skills that fly, tunnel, travel or teleport past mountains
      and lakes.
    - Explore so that there is still room for another route when the core tiles come out.
    - >-
      Once the tile deck is empty, the tiles left out at setup can be explored to go around a
      barrier.
  standing: consensus
  asks:
    - >-
      What if lakes and mountains block the City? | What happens if mountains and lakes cut a
      City off? | How do I reach a City that is blocked by lakes and mountains? | unreachable
      city | The core tile left no path to the last city, did we place it wrong? | A City walled
      off by mountains and lakes is legal: get past with a movement effect, or open a way around
      with other tiles.
    - >-
      Can terrain cut a City off? | Can the map become impassable? | Yes. Mountains and lakes
      can wall a City off, and that is a legal part of the game.
  subjects: [cities, lake, mountain]
  references: [map-revealing-s4]
  threads: [thread 2770378, thread 1622812]
  added: true
