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
    - Is a Monastery's Advanced Action dealt during setup?
    - starting monastery advanced action
    - We just set up and a monastery is showing, do we deal its card now?
    - Do the monks have something to teach in round one?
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
    - Does a burned Monastery's Advanced Action stay in the Unit offer?
    - two advanced actions one monastery
    - We burned one monastery and found another, can I buy either card there?
    - Is each card on offer tied to a particular monastery?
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
    - Can I explore along the coastline when the top tile is a core tile?
    - core tile on wedge edge
    - Only brown tiles remain and I am on the wedge's side, can I reveal one here?
    - Must brown tiles go in the middle of the triangle map?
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
    - How many tiles must a leftover tile be adjacent to?
    - unused tiles placement three adjacent
    - The deck is empty and the gap touches only two tiles, can I explore it?
    - Can we keep growing the map with spares from the box?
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
    - Does the no-tiles-left rule apply when only core tiles remain?
    - coast explore only core tiles left
    - The brown tile cannot go on the coast, can I grab a green one from the box instead?
    - Can I swap in a leftover map piece when the next one does not fit the shore?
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
    - How long can the map get?
    - maximum map length
    - Our wedge is longer than the rulebook's picture, can we keep exploring?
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
    - How do I reach a City that is blocked by lakes and mountains?
    - unreachable city
    - The core tile left no path to the last city, did we place it wrong?
    - Can the map become impassable?
  subjects: [cities, lake, mountain]
  references: [map-revealing-s4]
  threads: [thread 2770378, thread 1622812]
  added: true
