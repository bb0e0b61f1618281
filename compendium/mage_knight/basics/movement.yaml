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
    - >-
      How does movement work? | How do I move my hero? | Add up Move points and spend them one
      neighboring space at a time, paying the full cost of the terrain you enter.
    - >-
      What does Move 2 mean? | what are move points | what does Move 2 mean | Move 2 gives 2 Move
      points, which you spend on the terrain costs of the spaces you enter.
    - >-
      Does Move 2 mean two spaces? | is one move point one hex | does each move point move me
      one space | No. Move gives points, and each space costs as many points as its terrain demands.
    - >-
      Can I combine cards to pay for one space? | can i add up move from several cards | Can I
      combine several cards to pay for one hex? | can i combine move cards | can i add move cards
      together | Yes. Move points from cards, Skills and Units add up, with any non-Wound card
      worth 1 sideways.
    - >-
      Do I pay for the space I leave or enter? | which terrain do i pay for | Do I pay for the
      hex I leave or the hex I enter? | You pay the full cost of the terrain you enter.
    - >-
      Is there a movement limit? | Is there a limit to how far I can move? | Is there a limit
      to how far I can walk in a turn? | No. You may go as far as your Move points can pay for.
    - >-
      Can I move several spaces in one turn? | can i move more than one hex | can i move multiple
      spaces | can i move twice before my action | Yes. You may move as many spaces as you can
      afford.
    - >-
      Can I play more Move cards after moving a space? | can i add move as i go | Yes. You may
      play more Move as you go.
    - >-
      Can I enter a space without enough Move? | can i pay part of a terrain cost now and the
      rest later | can i move partway into a space | No. You must pay a space's full terrain cost
      to enter it.
    - >-
      Do I get any Move points for free? | does my hero have a base movement | do i get to move one
      space each turn for free | No. A Hero has no Move of their own; it comes from effects such as
      cards, Skills and Units.
    - >-
      Do I need cards to move? | can i move with no cards played | Depends. Move usually comes from
      cards, but Skills and Units can give it too.
    - >-
      Which directions can I move in? | can i move in any direction or diagonally | which spaces can
      i step to | Each step takes you to any accessible space adjacent to your own, if you pay for
      its terrain.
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
    - >-
      What are the terrain Move costs? | how much does it cost to move | What decides the Move
      cost of a space? | Where do I find terrain move costs? | Where is the movement cost chart?
      | Plains cost 2, Hills 3, Wasteland 4, Swamp 5; Forest 3 by Day and 5 at Night; Desert 5
      by Day and 3 at Night.
    - >-
      Which terrain costs change at night? | how does night affect movement | which terrain costs
      change at night | At Night, Forest rises from 3 to 5 and Desert falls from 5 to 3; other
      terrains do not change.
    - >-
      How much does a Forest cost? | forest move cost at night | A Forest costs 3 Move by Day
      and 5 at Night.
    - >-
      How much does a Desert cost? | desert move cost at night | A Desert costs 5 Move by Day
      and 3 at Night.
    - >-
      Does a Forest cost the same by day and night? | Does a forest cost the same by day and by
      night? | No. A Forest costs 3 Move by Day and 5 at Night.
    - >-
      Does a Forest cost more at night? | is forest harder at night | Yes. A Forest costs 5 Move
      at Night and 3 by Day.
    - >-
      How much does it cost to enter a City? | city move cost | A City costs 2 Move, whatever
      terrain is drawn beneath it.
    - >-
      How much does crossing a wall cost? | wall move cost | Crossing a wall adds 1 to the Move
      cost.
    - >-
      What do Plains, Hills, Wasteland and Swamp cost? | hills move cost | swamp move cost | Plains
      cost 2 Move, Hills 3, Wasteland 4 and Swamp 5, by Day or Night.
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
    - >-
      Can a terrain's Move cost be reduced to 0? | can movement be free | Can effects reduce a
      terrain's Move cost to zero? | terrain cost 0 free move | Yes. A terrain's cost can fall
      to 0, which makes those spaces free to enter.
    - >-
      What is the minimum Move cost? | What is the minimum move cost of a hex? | A terrain's Move
      cost can fall to 0, but never below.
    - >-
      Can a Move cost go negative? | do i gain move if the cost drops below zero | No. A terrain's
      Move cost never goes below 0.
    - >-
      Do terrain cost reductions stack? | can i combine two move discounts | Do two terrain discounts
      stack? | Yes. Several terrain cost reductions can apply together, in the order you choose.
    - >-
      How long does a terrain cost reduction last? | How long does a reduced move cost last? |
      A terrain cost reduction covers all your movement for the rest of the turn.
    - >-
      Does a terrain reduction apply to every space I enter? | Yes. A terrain cost reduction covers
      all your movement into that terrain for the rest of the turn.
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
    - >-
      Which spaces can't I enter? | Which terrain is impassable? | What does the X on the terrain
      chart mean? | Lakes, mountains and spaces holding a rampaging enemy are closed to ordinary
      movement.
    - >-
      Can I cross a lake? | can i move onto water | Can a Hero enter lakes or mountains with ordinary
      movement? | can I cross water | can i walk on water | can i enter a lake | No. Lakes and
      mountains are closed to ordinary movement; only an effect that says so lets you into or
      over them.
    - >-
      Can I cross a mountain? | can i move into mountains | Can I climb a mountain if I have enough
      move? | can i walk over mountains | can i enter a mountain | No. Mountains are closed to
      ordinary movement; only an effect that says so lets you into or over them.
    - >-
      Are lakes and mountains impassable? | Yes. Lakes and mountains are impassable, unless an
      effect lets you into or over them.
    - >-
      Can I move onto a rampaging enemy's space? | can i walk through an orc | can i move through
      a rampaging enemy | can i move onto an orc | No. A space holding a rampaging enemy is closed
      to ordinary movement until that enemy is beaten.
    - >-
      Can I enter an orc's space after defeating it? | Yes. A rampaging enemy's space opens to
      movement once that enemy is beaten.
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
    - >-
      What is a safe space? | Where am I allowed to end my turn? | safe space definition | A safe
      space is normally enterable, is no unconquered fortified site or opponent's Keep, and holds
      no other Hero, Portal and conquered Cities excepted.
    - >-
      Which spaces are unsafe? | Which hexes count as unsafe? | Spaces you cannot normally enter,
      unconquered fortified sites, opponents' Keeps and spaces with another Hero are unsafe; the
      Portal and conquered Cities can be shared.
    - >-
      Do I have to end my turn on a safe space? | must i end on a safe space | Yes. Your turn
      has to finish on a safe space.
    - >-
      Is an unconquered adventure site a safe space? | can i end my turn on a monster den without
      fighting | Is a hex with an unexplored dungeon safe? | Yes. An adventure site's space is
      safe, as long as no other Hero is on it.
    - >-
      Is an unconquered Keep a safe space? | is an opponent's keep safe | No. Unconquered fortified
      sites and opponents' Keeps are not safe spaces.
    - >-
      Is a space with another Hero safe? | Depends. A space with another Hero is unsafe, except
      for the Portal and conquered Cities.
    - >-
      Is a lake or mountain a safe space? | can i end my turn on a lake | can i stop on a mountain
      | No. A space that takes a special effect to enter is not safe, and your turn has to finish
      on a safe space.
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
    - >-
      What is Forced Withdrawal? | what if i end my turn on a mountain | What happens to a Hero
      who ends the turn on an unsafe space? | I am stuck on a lake at the end of my turn, what
      happens? | What is the penalty for stopping somewhere unsafe? | A Hero ending the turn on
      an unsafe space retraces the route to a safe one, taking one Wound per space.
    - >-
      How many Wounds does Forced Withdrawal give? | wounds for forced withdrawal | Forced Withdrawal
      puts one Wound into your hand for each space retraced.
    - >-
      Do I take Wounds for Forced Withdrawal? | do i get a wound for ending on an unsafe space
      | Yes. Forced Withdrawal puts one Wound into your hand for each space retraced.
    - Does Forced Withdrawal cost Move? | No. Forced Withdrawal costs no Move.
    - >-
      Does Forced Withdrawal provoke rampaging enemies? | do orcs attack when i am forced back
      | No. Forced Withdrawal provokes no rampaging enemies.
    - >-
      Can I choose where to go in a Forced Withdrawal? | can i withdraw in any direction | No.
      In a Forced Withdrawal you retrace your route until you stand somewhere safe.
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
      An enemy with Ambush is the exception: a step that starts and ends within 2 spaces of it
      can provoke it.
  standing: official
  asks:
    - >-
      When do I provoke a rampaging enemy? | how does provoking work | When does moving provoke
      a rampaging enemy? | When do orcs attack me? | walk past orc | What does provoke mean? |
      You provoke a rampaging enemy by stepping straight from one space beside it to another space
      beside it.
    - >-
      Does moving next to a rampaging enemy provoke it? | do i have to fight an orc when i arrive
      next to it | I moved next to a dragon, do I have to fight it? | do orcs attack when i move
      next to them | No. Merely arriving next to a rampaging enemy does not provoke it, unless
      it has Ambush; stepping between two spaces beside it does.
    - >-
      Can I move past a rampaging enemy without fighting? | Can I sneak around a rampaging enemy?
      | Depends. Passing a rampaging enemy is safe unless you step from one space beside it to
      another; Ambush reaches 2 spaces.
    - >-
      Does moving between two spaces beside an orc provoke it? | Yes. Stepping from one space
      beside a rampaging enemy to another provokes it, unless a wall separates it from where the
      step ends.
    - >-
      Does moving away from a rampaging enemy provoke it? | does an orc attack when i leave |
      does walking away provoke an orc | No. Stepping away from a rampaging enemy does not provoke
      it, unless it has Ambush.
    - >-
      Can I end my turn next to a rampaging enemy? | is it safe to stand beside an orc | can i
      stop next to an orc | Yes. Staying next to a rampaging enemy does not provoke it.
    - >-
      Can I keep moving after provoking an enemy? | can i move after provoking an orc | No. Provoking
      a rampaging enemy stops your movement, and the fight is your action.
    - >-
      Does provoking an enemy end my movement? | is a provoked fight my action | Yes. Provoking
      a rampaging enemy stops your movement, and the fight is your action.
    - >-
      Do walls stop me from provoking an enemy? | Depends. A wall prevents provoking only if it
      separates the rampaging enemy from the space where your step ends.
    - >-
      How does Ambush change provoking? | An enemy with Ambush can be provoked by a step that
      starts and ends within 2 spaces of it.
  subjects: [rampaging-enemy, movement]
  references: [movement-q5, easily-forgotten-rules-n25, forced-withdrawal-s3]
  cites: ['Rulebook, Movement', 'Rulebook, Combat with Enemies', Lost Legion p. 5, Shades of Tezla
      p. 2]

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
    - >-
      Can I move through another player's space? | can i walk through another hero | Can a Hero
      move through a space occupied by another Hero? | pass through another hero | can i pass
      through other players | can i move through another hero | Yes. You may pass through another
      Hero's space, unless it is that player's Keep.
    - >-
      Do other players block my movement? | do other heroes block my way | No. You may pass through
      another Hero's space, unless it is that player's Keep.
    - >-
      Can two Heroes share a space? | can i end my turn on the same hex as another player | Can
      two heroes stand on the same space? | Depends. Heroes can share only the Portal and conquered
      Cities peacefully; elsewhere, stopping on another Hero's space is an attack.
    - >-
      What happens if I stop on another player's space? | What happens if I stop on my friend's
      hex? | Stopping on another Hero's space is an attack; where PvP is not allowed, you lose
      your action and make a Forced Withdrawal.
    - >-
      Can several Heroes stand in a conquered City? | can two players be on the portal | Yes.
      The Portal and conquered Cities can be shared peacefully.
    - >-
      Can I explore from another Hero's space? | Yes. You may explore from another Hero's space
      while passing through, unless it is that player's Keep.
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
    - >-
      Which sites stop my movement? | Which sites make me stop moving? | An unconquered Keep,
      Mage Tower or City, or an opponent's Keep, stops you at once and starts an assault.
    - >-
      Does entering a site end my movement? | Does entering a space with a site end a Hero's movement?
      | Depends. An unconquered Keep, Mage Tower or City, or an opponent's Keep, stops you; other
      sites do not.
    - >-
      Can I move through an adventure site without fighting? | can i walk through a dungeon space
      | can i pass through ruins | walk through monster den | can i move through a dungeon | can
      i walk past a monster den | Yes. You can cross or stand on a Dungeon, Tomb, Ruins, Monster
      Den or Spawning Grounds without fighting.
    - >-
      Do I have to fight when I step on an adventure site? | must i enter a monster den i land
      on | Do I have to fight when I step on a dungeon? | do i have to enter a dungeon | do i
      have to fight at ruins | No. You can cross or stand on an adventure site without fighting,
      even with enemy tokens on it.
    - >-
      Can I move through an unconquered Keep? | can i walk through an unconquered mage tower |
      can i pass through an unconquered city | Can I pass through an unconquered keep? | can i
      walk through an unconquered keep | No. An unconquered Keep, Mage Tower or City stops you
      at once and starts an assault.
    - >-
      Do I have to fight when entering an unconquered Keep? | does stepping on an unconquered
      mage tower start combat | Yes. Entering an unconquered Keep, Mage Tower or City starts an
      assault at once.
    - >-
      Can I move through a Village without stopping? | can i pass through a monastery | can i
      walk through a village | Yes. A Village or Monastery does not stop your movement.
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
    - >-
      How do I explore a new tile? | how does exploring work | How does a Hero reveal a new map
      tile? | Pay 2 Move while beside an empty slot where a tile may legally go, and lay the top
      tile of the stack there.
    - >-
      How much does exploring cost? | how much move to reveal a tile | reveal tile move points
      | Exploring a new tile costs 2 Move points.
    - >-
      Can I keep moving after exploring? | can i move onto a new tile the same turn | Can I keep
      moving after I flip a new tile? | can i move after exploring | can i explore and then move
      | Yes. Exploring is part of movement, so you can keep moving as long as you can pay.
    - >-
      Does exploring end my movement? | do i have to stop after revealing a tile | does exploring
      end my turn | No. You can keep moving after exploring, as long as you can pay.
    - >-
      Can I explore twice in one turn? | can i reveal more than one tile a turn | can i explore
      multiple tiles | can i reveal two tiles in one turn | Yes. You can explore again in the
      same turn, for 2 Move each time.
    - >-
      Is exploring an action? | does revealing a tile use my action | does exploring count as
      an action | does exploring use my action | No. Exploring is part of movement and not your
      action.
    - >-
      Can I explore and then fight in the same turn? | can i take an action after exploring |
      can i fight after exploring | can i explore and attack | Yes. Exploring is part of movement,
      so you still have your action.
    - >-
      Can I look at a tile before choosing where it goes? | can i see the tile first and then
      pick the slot | No. If you border two empty slots, you name one before looking at the tile.
    - >-
      Do I have to be at the map's edge to explore? | must i be adjacent to the empty slot to
      explore | Yes. You explore while standing beside an empty slot where a tile may legally
      go.
    - >-
      Do I move onto a tile by exploring it? | does exploring put my hero on the new tile | is
      stepping onto the tile included in the explore cost | do i automatically enter a tile i reveal
      | No. Exploring only places the tile; entering one of its spaces costs that terrain's Move as
      usual.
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
    - >-
      Can I rotate a new map tile? | can i choose a tile's orientation | Can a player choose how
      to rotate a new map tile? | rotate map tile | Can I turn the tile so the lake is out of
      my way? | can i rotate tiles | can i turn a tile any way | No. Every tile faces the same
      way as the starting tile; only the Random Tiles Orientation variant turns tiles, by chance.
    - >-
      Which way does a new tile face? | how do i orient map tiles | Which way up does a new tile
      go? | How do the symbols on tile corners line up? | Every tile faces the same way as the
      starting tile, judged by its corner number, and sits where the corner symbols match.
    - >-
      Do all tiles face the same way? | is tile orientation fixed | Yes. Every tile faces the
      same way as the starting tile, except in the Random Tiles Orientation variant.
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
    - >-
      Where can a new tile be placed? | Where may a new map tile be placed? | What are the tile
      placement rules? | legal spots to explore | Why can't I put a tile here? | A new tile must
      lie within the coastline and touch two tiles; a countryside tile may instead touch one that
      has two neighbors.
    - >-
      Can I explore in any direction? | can i place a tile anywhere | Can I explore in any direction
      I like? | can i explore anywhere | No. A new tile cannot go beyond the coastline and must
      touch enough other tiles.
    - >-
      Can a core tile touch only one tile? | No. A core tile has to touch two or more tiles.
    - >-
      Can a countryside tile touch only one tile? | Depends. A countryside tile may touch just
      one tile only if that tile has two or more neighbors.
    - >-
      Can I explore beyond the coastline? | can i place a tile in the sea | No. No tile goes beyond
      the coastline.
    - >-
      Can a core tile go on a wedge map's coast? | No. A wedge map keeps core tiles off its coasts.
    - >-
      Where can spare tiles go once the stack is empty? | Spare tiles used after the stack runs
      out have to touch three tiles.
  subjects: [map-revealing]
  references: [easily-forgotten-rules-n27, easily-forgotten-rules-n28, easily-forgotten-rules-n29,
    easily-forgotten-rules-n30, map-revealing-s3, map-revealing-s4]
  cites: ['Rulebook, Movement', 'Rulebook, Wedge Map']

- id: basics-enemies-stay-put
  title: Whether enemies move
  question: Do enemies move around the map?
  summary: >-
    In the base game enemies stay on their spaces and take no turns. A rampaging enemy attacks when
    you provoke it, by stepping from one space beside it straight to another. The expansions add
    enemies that do move: Volkare, and those with Pursuit in some Shades of Tezla scenarios.
  standing: official
  asks:
    - >-
      Do enemies move around the map? | do monsters move | do orcs chase me | Depends. Enemies stay
      on their spaces in the base game; in the expansions, Volkare and enemies with Pursuit move.
    - >-
      Do enemy tokens take a turn of their own? | is there an enemy phase after my turn | do the
      monsters get a turn | No. Ordinary enemies have no turn of their own, and attack only within a
      Hero's combat.
  subjects: [rampaging-enemy, movement]
  references: [basics-provoking, basics-pursuit]
  cites:
    - Rulebook, One Round of the Game (Day or Night)
    - Rulebook, Combat with Enemies
    - Rulebook, Combat Outcomes
    - Lost Legion p. 12
    - Shades of Tezla p. 2
