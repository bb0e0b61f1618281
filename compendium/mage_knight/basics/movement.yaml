section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-move-points
  title: Moving with Move points
  question: How does movement work?
  summary: >-
    Add up Move points from cards, Skills and Units, with any non-Wound card worth 1 sideways.
    Spend them one neighboring space at a time, paying the full cost of the terrain you enter.
    You may go as far as you can afford, and play more Move as you go.
  standing: official
  asks:
    - How do I move my hero?
    - what does Move 2 mean
    - Can I combine several cards to pay for one hex?
    - Do I pay for the hex I leave or the hex I enter?
    - Is there a limit to how far I can walk in a turn?
  subjects: [movement]
  references: [movement-s1, easily-forgotten-rules-n12, easily-forgotten-rules-n18]
  cites: ['Rulebook, Movement']

- id: basics-terrain-costs
  title: Where terrain costs come from
  question: What decides the Move cost of a space?
  summary: >-
    A space costs what its terrain costs at that time of day: Plains 2, Hills 3, Wasteland 4 and
    Swamp 5. Only two terrains change: Forest is 3 by Day and 5 at Night, and Desert is 5 by Day
    and 3 at Night. A City costs 2 whatever is drawn beneath it, and crossing a wall adds 1.
  standing: official
  asks:
    - Where do I find terrain move costs?
    - which terrain costs change at night
    - Does a forest cost the same by day and by night?
    - Where is the movement cost chart?
  subjects: [movement, day-and-night, forest, desert]
  references: [movement-s4, miscellaneous-s10, secret-ways-s2, facts-terrain-costs]
  cites: ['Rulebook, Movement', Day/Night board, Lost Legion p. 5]

- id: basics-terrain-cost-reduction
  title: Lowering terrain costs
  question: Can effects reduce a terrain's Move cost to zero?
  verdict: yes
  summary: >-
    A terrain's cost can fall to 0, which makes those spaces free to enter, but it never goes
    negative. A reduction covers all your movement for the rest of the turn, and you choose the
    order in which several reductions apply.
  standing: official
  asks:
    - What is the minimum move cost of a hex?
    - terrain cost 0 free move
    - Do two terrain discounts stack?
    - How long does a reduced move cost last?
  subjects: [movement]
  references: [movement-s10]
  cites: ['Rulebook, Movement']

- id: basics-impassable-spaces
  title: Spaces you cannot enter
  question: Can a Hero enter lakes or mountains with ordinary movement?
  verdict: no
  summary: >-
    Lakes and mountains are closed to ordinary movement; only an effect that says so lets you
    into or over them. A space holding a rampaging enemy is closed too, until that enemy is beaten.
  standing: official
  asks:
    - Which terrain is impassable?
    - can I cross water
    - Can I climb a mountain if I have enough move?
    - What does the X on the terrain chart mean?
  subjects: [movement, lake, mountain]
  references: [movement-s6, movement-s7]
  cites: ['Rulebook, Movement']

- id: basics-safe-space
  title: Safe spaces
  question: What is a safe space?
  summary: >-
    A space is safe if you could enter it without any special effect, it is neither an unconquered
    fortified site nor an opponent's Keep, and no other Hero is on it. The Portal and conquered
    Cities stay safe with other Heroes present. Your turn has to finish on a safe space.
  standing: official
  asks:
    - Where am I allowed to end my turn?
    - safe space definition
    - Is a hex with an unexplored dungeon safe?
    - Which hexes count as unsafe?
  subjects: [safe-space, movement]
  same_rule: [easily-forgotten-rules-n26]
  references: [easily-forgotten-rules-n26, forced-withdrawal-s1]
  cites: ['Rulebook, Movement']

- id: basics-forced-withdrawal
  title: Forced Withdrawal
  question: What happens to a Hero who ends the turn on an unsafe space?
  summary: >-
    The Hero makes a Forced Withdrawal: retrace your route until you stand somewhere safe, taking
    one Wound into your hand per space retraced. It costs no Move and provokes no rampaging enemies.
  standing: official
  asks:
    - What is Forced Withdrawal?
    - wounds for forced withdrawal
    - I am stuck on a lake at the end of my turn, what happens?
    - What is the penalty for stopping somewhere unsafe?
  subjects: [forced-withdrawal, safe-space]
  references: [forced-withdrawal-s1, forced-withdrawal-s2, forced-withdrawal-s3]
  cites: ['Rulebook, End of the Turn']

- id: basics-provoking
  title: Provoking rampaging enemies
  question: When does moving provoke a rampaging enemy?
  summary: >-
    You provoke a rampaging enemy by stepping straight from one space beside it to another space
    beside it, unless a wall separates it from the space where the step ends. Your movement stops
    there and the fight is your action; if the step provokes two, you face both. Merely arriving
    next to one, staying there or stepping away is safe.
  points:
    - >-
      A step that starts behind a wall and ends beside the rampaging enemy with no wall between
      provokes it as usual.
    - >-
      An enemy with Ambush is the exception: a step that starts and ends within 2 spaces of it can
      provoke it.
  standing: official
  asks:
    - When do orcs attack me?
    - walk past orc
    - I moved next to a dragon, do I have to fight it?
    - What does provoke mean?
    - Can I sneak around a rampaging enemy?
  subjects: [rampaging-enemy, movement]
  references: [movement-q5, easily-forgotten-rules-n25, forced-withdrawal-s3]
  cites: ['Rulebook, Movement', 'Rulebook, Combat with Enemies', Lost Legion p. 5,
    Shades of Tezla p. 2]

- id: basics-other-heroes
  title: Spaces with other Heroes
  question: Can a Hero move through a space occupied by another Hero?
  verdict: yes
  summary: >-
    You may pass through another Hero's space, and even explore from it, unless it is that player's
    Keep. Stopping there is an attack on that Hero; where such combat is not allowed, you lose
    your action and make a Forced Withdrawal. The Portal and conquered Cities can be shared peacefully.
  standing: official
  asks:
    - Do other players block my movement?
    - pass through another hero
    - What happens if I stop on my friend's hex?
    - Can two heroes stand on the same space?
  subjects: [movement, player-versus-player-combat]
  references: [easily-forgotten-rules-n24, forced-withdrawal-s1]
  cites: ['Rulebook, Movement']

- id: basics-passing-sites
  title: Walking through sites
  question: Does entering a space with a site end a Hero's movement?
  verdict: depends
  summary: >-
    An unconquered Keep, Mage Tower or City, or an opponent's Keep, stops you at once and starts
    an assault. Other sites do not: you can cross or stand on a Dungeon, Tomb, Ruins, Monster
    Den or Spawning Grounds without fighting, even with enemy tokens on it.
  standing: official
  asks:
    - Do I have to fight when I step on a dungeon?
    - walk through monster den
    - Can I pass through an unconquered keep?
    - Which sites make me stop moving?
  subjects: [movement, adventure-site]
  references: [movement-s4, combat-s18]
  cites: ['Rulebook, Movement']

- id: basics-exploring
  title: Exploring a new tile
  question: How does a Hero reveal a new map tile?
  summary: >-
    Pay 2 Move points while standing beside an empty slot where a tile may legally go, and lay
    the top tile of the stack there. If you border two slots, name one before looking. Exploring
    is part of movement and not your action, so you can keep moving and explore again as long
    as you can pay.
  standing: official
  asks:
    - How much does exploring cost?
    - reveal tile move points
    - Can I keep moving after I flip a new tile?
    - Can I explore twice in one turn?
    - Is exploring an action?
  subjects: [map-revealing, movement]
  references: [movement-q5]
  cites: ['Rulebook, Movement']

- id: basics-tile-orientation
  title: Tile orientation
  question: Can a player choose how to rotate a new map tile?
  verdict: no
  summary: >-
    Every tile faces the same way as the starting tile, judged by the number in its corner, and
    sits where the corner symbols match up. Only the Random Tiles Orientation variant turns tiles,
    and it does so by chance.
  standing: official
  asks:
    - Which way up does a new tile go?
    - rotate map tile
    - Can I turn the tile so the lake is out of my way?
    - How do the symbols on tile corners line up?
  subjects: [map-revealing]
  cites: ['Rulebook, Movement', 'Rulebook, Random Tiles Orientation']

- id: basics-tile-placement
  title: Where tiles may go
  question: Where may a new map tile be placed?
  summary: >-
    A core (brown) tile has to touch two or more tiles. A countryside (green) tile may instead
    touch just one, provided that one has two or more neighbors. Nothing goes beyond the coastline,
    a wedge map keeps core tiles off its coasts, and spare tiles used after the stack runs out
    have to touch three.
  standing: official
  asks:
    - What are the tile placement rules?
    - legal spots to explore
    - Can I explore in any direction I like?
    - Why can't I put a tile here?
  subjects: [map-revealing]
  references: [easily-forgotten-rules-n27, easily-forgotten-rules-n28, easily-forgotten-rules-n29,
    easily-forgotten-rules-n30, map-revealing-s3, map-revealing-s4]
  cites: ['Rulebook, Movement', 'Rulebook, Wedge Map']
