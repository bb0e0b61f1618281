section: Movement
kind: mechanic
filed_under: [movement]

rulings:
- id: movement-s1
  title: Unspent Move points
  question: Do Move points left from your Movement phase carry into your Action?
  verdict: no
  summary: >-
    Move points left over from the Movement phase are lost as your Action begins. Move points
    played after that last through the Action phase, but are of use only where something spends
    them, such as a Cumbersome enemy, a Maze or Labyrinth, or Agility.
  points:
    - >-
      Once your Action has begun you cannot move to another space or explore. Temporal Portal
      is the exception.
    - >-
      Entering a Maze loses your leftover Move, but Move played inside it carries into the combat,
      where Agility can turn 2 points into Attack 2 or Ranged Attack 1.
    - >-
      A Unit you took into a Maze and spent on the way in can be readied before the combat starts.
    - >-
      Move can be played at any point in combat, even the Block phase. Facing a knockout, you
      can play your hand sideways as Move and later turn it into Attack through an Agility played
      earlier.
  standing: consensus
  asks:
    - >-
      Does leftover Move carry into combat? | can i use leftover move for agility | Do Move points
      left from your Movement phase carry into your Action? | leftover move into combat | No.
      Move points left from the Movement phase are lost as your Action begins.
    - >-
      Can I play Move during combat? | Can Move points be played during the Action phase? | Yes.
      Move can be played in the Action phase, but helps only where something spends it, such as
      a Cumbersome enemy, a Maze or Agility.
    - >-
      Can leftover Move pay for a Maze? | I have 1 Move left after reaching the maze, can I use
      it inside? | No. Entering a Maze loses your leftover Move, though Move played inside carries
      into the combat.
    - >-
      Can I move after combat? | Can I keep walking after a fight? | No. Once your Action has
      begun, you cannot move to another space or explore.
    - >-
      Can I play Move for Agility before a knockout? | Can I dump my hand as Move for Agility
      before being knocked out? | Yes. Facing a knockout, you can play your hand sideways as Move
      and later turn it into Attack through an Agility played earlier.
  subjects: [agility, maze-and-labyrinth, cumbersome, knockout]
  references: [miscellaneous-s9, movement-s11]
  threads: [article 24738406]

- id: movement-s2
  title: Moving during the Action phase
  question: Can a movement effect take you to a new space during combat or another Action?
  verdict: no
  summary: >-
    Wings of Wind, Underground Travel and the Druidic Staff move effect relocate you only in the
    Movement phase. In the Action phase, combat included, Scouts can supply Move points but cannot
    move you or use their revealing effect. Withdrawals aside, only Temporal Portal moves you
    outside the Movement phase, because that move is your Action.
  standing: consensus
  asks:
    - >-
      Can I fly away during combat? | Can Wings of Wind or Underground Travel be used outside
      the Movement phase? | I am losing this fight, can I fly away with a spell? | No. Wings of
      Wind, Underground Travel and Druidic Staff relocate you only in the Movement phase.
    - >-
      Can an effect move me during my Action? | Can a movement effect take you to a new space
      during combat or another Action? | Can a card move me to another hex once my action has
      started? | No. Movement effects relocate you only in the Movement phase, apart from withdrawals
      and Temporal Portal, whose move is itself your Action.
    - >-
      Can Scouts give Move points in combat? | scouts move points in combat | Yes. Scouts can
      supply Move points in combat, but cannot move you or use their revealing effect then.
  subjects: [combat, wings-of-wind, underground-travel, druidic-staff, scouts, temporal-portal]
  references: [miscellaneous-s9]
  threads: [article 24738406]

- id: movement-s3
  title: Turns taken out of order
  question: Can you move or explore on a turn taken out of order?
  verdict: no
  summary: >-
    On a turn taken out of order, as when a player or Volkare attacks you or you join a cooperative
    assault or defense, you cannot move, explore or take an Action beyond what that situation
    itself requires.
  standing: official
  asks:
    - >-
      Can I move on a turn taken out of order? | Can you move or explore on a turn taken out of
      order? | Is Movement allowed when fully attending a combat out of turn? | move on out of
      order turn | Volkare attacked me and I took my turn early, can I walk afterwards? | I was
      pulled into a joint attack, can I move on or take another Action that turn? | No. On a turn
      taken out of order, you cannot move, explore or take an Action beyond what that situation
      requires.
  subjects: [player-versus-player-combat, cooperative-assault, volkare]
  cites: [Lost Legion p. 10]

- id: movement-s4
  title: Move cost of a City
  question: What does it cost to move into a City?
  summary: >-
    Entering a City always costs 2 Move, whatever terrain its space shows. Entering an unconquered
    one is an assault: your movement ends, you lose 1 Reputation and you must fight. Unless every
    defender falls, you go back to the space you came from, which is not a Forced Withdrawal.
  points:
    - >-
      Entering an unconquered Keep or Mage Tower costs the Move of its terrain, and is otherwise
      an assault just like one on a City: movement ends, you lose 1 Reputation, and you go back
      if you fail.
  standing: consensus
  asks:
    - >-
      How much Move to enter a City? | What does it cost to move into a City? | city move cost
      | Entering a City always costs 2 Move, whatever terrain its space shows.
    - >-
      Does terrain change a City's Move cost? | Does the terrain under a City affect its Move
      cost? | The city is drawn on a swamp, do I pay 5 to go in? | No. Entering a City always
      costs 2 Move, whatever terrain its space shows.
    - >-
      What happens when I enter an unconquered City? | What happens when I walk into a city nobody
      has taken? | Entering an unconquered City is an assault: your movement ends, you lose 1
      Reputation and must fight, going back unless every defender falls.
    - >-
      How much Move to enter a Keep? | how much move to attack a mage tower | What does it cost
      to move into a Keep or Mage Tower? | Entering an unconquered Keep or Mage Tower costs the
      Move of its terrain.
    - >-
      Do I pay Move to assault a Keep? | Yes. Assaulting a Keep or Mage Tower costs the Move of
      its terrain.
  subjects: [cities, reputation, keep, mage-tower]
  references: [forced-withdrawal-s1, forced-withdrawal-s2, cities-s3, cities-s10]
  threads: [thread 1105636, thread 2734190]

- id: movement-q5
  title: Exploring beside a rampager
  question: Does exploring while next to a rampaging enemy provoke it?
  verdict: no
  summary: >-
    Exploring does not provoke a rampaging enemy. You provoke one only by stepping straight from
    one space next to it to another space next to it.
  points:
    - >-
      Walls can change whether a step provokes a rampaging enemy: none is provoked if a wall separates
      it from the space where the step ends.
  standing: consensus
  asks:
    - >-
      Does exploring provoke a rampaging enemy? | Does exploring while next to a rampaging enemy
      provoke it? | explore next to orc provoke | I start beside an orc and pay 2 Move to reveal
      a tile, does it attack? | No. Exploring does not provoke a rampaging enemy.
    - >-
      What provokes a rampaging enemy? | when do orcs attack me | When does a roaming monster
      jump me? | You provoke a rampaging enemy by stepping straight from one space next to it
      to another space next to it.
    - >-
      Do I provoke an enemy through a Wall? | No. A rampaging enemy is not provoked if a Wall
      separates it from the space where your step ends.
  subjects: [rampaging-enemy, map-revealing]
  references: [basics-provoking]
  cites: [Lost Legion p. 4]
  threads: [article 26046731, thread 3081957]
  printed_as: Movement Q6

- id: movement-s6
  title: Effects that move you directly
  question: Can an effect that moves you directly carry you over inaccessible spaces?
  verdict: yes
  summary: >-
    An effect that moves you directly ignores terrain costs and the cost of walls: it is free,
    like Underground Travel, or costs what the card says, like Wings of Wind. Over revealed spaces,
    it can take you past mountains, lakes, rampaging enemies, Villages, Keeps, Mage Towers and
    Cities, even unconquered ones, unless the card says otherwise.
  points:
    - >-
      Underground Travel and Wings of Wind must end on a safe space; any other direct move must
      do so if its text says so.
  standing: official
  note: >-
    The compendium makes ending on a safe space a condition of all such moves. The rulebook says
    that only some of these effects demand it.
  asks:
    - >-
      Can I fly over mountains and lakes? | Can an effect that moves you directly carry you over
      inaccessible spaces? | A mountain and an orc are in my way, can Wings of Wind take me past?
      | Yes. An effect that moves you directly can take you past mountains, lakes and rampaging
      enemies, unless the card says otherwise.
    - >-
      Can I fly over an unconquered Keep? | fly over unconquered keep | Yes. An effect that moves
      you directly can take you past unconquered Keeps, Mage Towers and Cities, unless the card
      says otherwise.
    - >-
      Do I pay terrain costs when flying? | Do I pay terrain costs with Wings of Wind or Underground
      Travel? | Do I pay for crossing a wall when I fly over it? | No. An effect that moves you
      directly ignores terrain and Wall costs, and costs only what the card says.
    - >-
      Can I fly over unexplored spaces? | Can I fly across unexplored parts of the map? | No.
      An effect that moves you directly takes you only over revealed spaces.
    - >-
      Must Wings of Wind end on a safe space? | must underground travel end on a safe space |
      Yes. Underground Travel and Wings of Wind must end on a safe space.
  subjects: [underground-travel, wings-of-wind, wall]
  references: [movement-o9, basics-direct-movement]
  cites: [Lost Legion p. 4, 'Rulebook, Movement']
  threads: [thread 1332020, article 17793978]
  printed_as: Movement S5

- id: movement-s7
  title: Starting tile's blocked spaces
  question: Which spaces on the Portal tile are inaccessible?
  summary: >-
    On side A, you cannot enter the spaces west, southwest and southeast of the Portal. On side
    B, you cannot enter those west and southwest of it.
  points:
    - >-
      For these directions, north is the edge of the Portal tile that has the forest space.
  standing: consensus
  asks:
    - >-
      Which starting tile spaces are blocked? | Which spaces on the Portal tile are inaccessible?
      | Which spaces of the starting tile can be entered on sides A and B? | portal tile inaccessible
      hexes | With the forest as north, you cannot enter the spaces west and southwest of the
      Portal, nor on side A the one southeast.
    - >-
      Can I enter the starting tile's coast spaces? | I am on the portal, can I step onto the
      coast hex beside it? | Can I walk on the watery bits of the start tile? | No. With the forest
      as north, you cannot enter the spaces west and southwest of the Portal, nor on side A the
      one southeast.
  subjects: [portal]
  threads: [article 18756870]

- id: movement-s8
  title: Revealing tokens while passing
  question: Are tokens revealed when you merely pass a site in mid-move?
  verdict: yes
  summary: >-
    Passing next to an unconquered Keep or Mage Tower by day, or an unconquered City at any time,
    reveals its defenders. At night, stepping onto Ruins turns the Ruins token face up whether
    you stop or go on, but reveals no enemies within the site.
  standing: consensus
  asks:
    - >-
      When are garrisons revealed? | when do i flip a keep's token | When is the garrison of a
      Keep, Mage Tower or City revealed? | Moving next to an unconquered Keep or Mage Tower by
      day, or an unconquered City at any time, reveals its defenders.
    - >-
      Does passing a Keep by day reveal it? | Are tokens revealed when you merely pass a fortified
      site in mid-move by day? | I walked past a keep by day without stopping, do I flip its token?
      | Yes. Merely passing next to an unconquered Keep or Mage Tower by day, or a City at any
      time, reveals its defenders.
    - >-
      Are City defenders revealed at night? | Can I peek at the city's guards after dark? | Yes.
      Passing next to an unconquered City reveals its defenders by day or night.
    - >-
      When are Ruins revealed at night? | reveal ruins at night | At night, stepping onto Ruins
      turns the Ruins token face up, whether you stop or go on, but reveals no enemies there.
  subjects: [keep, mage-tower, cities, ancient-ruins, day-and-night]
  references: [movement-o9, combat-s14, end-of-round-s6]
  threads: [article 21263653]

- id: movement-o9
  title: Revealing during special moves
  question: >-
    Do you reveal enemy and Ruins tokens along the way when an effect moves you without paying
    terrain costs?
  verdict: no
  summary: >-
    The suggested ruling, though not a settled one, is that a move which skips terrain costs reveals
    no enemy or Ruins tokens along the way.
  points:
    - >-
      Space Bending, the strong Temporal Portal and Underground Travel certainly reveal nothing
      on the way.
    - >-
      Druidic Staff, Wings of Wind and Flight are arguable, but the lean is to treat them the
      same. The Lost Legion rules seem to regard the Druidic Staff move as a teleport.
    - >-
      Effects that only alter terrain costs reveal tokens as normal: Song of Wind, Frost Bridge,
      Path Finding, Mountain Lore, Mist Form, Secret Ways and Foresters.
    - With an effect that only alters terrain costs, you still pay to cross walls.
  standing: open
  dissent: >-
    On theme, a hero flying with Wings of Wind or Flight, or joined to the land by Druidic Staff,
    could be said to see the spaces crossed.
  asks:
    - >-
      Do I reveal tokens that I fly past? | Do you reveal enemy and Ruins tokens along the way
      when an effect moves you without paying terrain costs? | Does Wings of Wind or Flight reveal
      garrisons I pass? | teleport reveal tokens on the way | Can I scout enemies by flying over
      them? | No. The lean, though unsettled, is that a move which skips terrain costs, such as
      Wings of Wind or Flight, reveals nothing along the way.
    - >-
      Does Underground Travel reveal tokens on the way? | I tunnelled past a keep with Underground
      Travel, do I see its defender? | No. Underground Travel, Space Bending and the strong Temporal
      Portal reveal nothing on the way.
    - >-
      Do I reveal tokens when using Path Finding? | Do I still reveal tokens when moving with
      Mist Form or Path Finding? | Yes. Effects that only alter terrain costs, such as Path Finding
      and Mist Form, reveal tokens as normal.
    - >-
      Do I pay for Walls with reduced terrain costs? | Yes. With an effect that only alters terrain
      costs, you still pay to cross Walls.
  subjects: [space-bending, temporal-portal, underground-travel, druidic-staff, wings-of-wind,
    flight, song-of-wind, frost-bridge, path-finding, mountain-lore, mist-form, secret-ways, foresters]
  references: [movement-s8, movement-s6]
  cites: [Lost Legion p. 4]
  threads: [thread 1630606, thread 1332020]

- id: movement-s10
  title: Ordering Move cost reductions
  question: Can you apply several terrain cost reductions in any order?
  verdict: yes
  summary: >-
    When several effects lower a terrain's Move cost, you choose the order in which they apply.
    The exception is another player's Prayer of Weather, which is always applied last. For other
    clashing effects there is no general rule: some players let you choose, some let the latest
    effect win, and some judge each case.
  standing: official
  asks:
    - >-
      In what order do Move cost reductions apply? | In what order do multiple Move cost modifiers
      apply? | stack terrain cost reductions | One card sets hills to 2 and another lowers them
      by 1, which goes first? | You choose the order of effects that lower a terrain's Move cost,
      except that another player's Prayer of Weather comes last.
    - >-
      Can I choose the order of terrain cost reductions? | Can you apply several terrain cost
      reductions in any order? | Yes. You choose the order of effects that lower a terrain's Move
      cost, except that another player's Prayer of Weather comes last.
    - >-
      Which wins when two effects contradict? | If two effects contradict each other, does the
      last one played win? | There is no general rule for clashing effects: some players let you
      choose, some let the latest win, and some judge each case.
  subjects: [prayer-of-weather]
  references: [prayer-of-weather-s2, player-versus-player-combat-o10, mist-form-o4]
  cites: [Rulebook p. 6]
  threads: [article 18958256, article 11146684]

- id: movement-s11
  title: Movement comes before the Action
  question: Can you move or explore after your Action has begun?
  verdict: no
  summary: >-
    A turn has one Movement phase and then one Action phase. Once your Action begins, you cannot
    enter another space or explore for the rest of that turn.
  points:
    - >-
      Until your Action begins, you may move, explore and play more Move as often as you like,
      in any order.
    - >-
      Every combat belongs to the Action phase, so a move that starts one, as by provoking a rampaging
      enemy, ends your movement at once.
    - >-
      Your Action also begins when you enter an adventure site, challenge a rampaging enemy, interact
      with locals, activate an altar, attack another Hero, assault a fortified site or try to
      burn a Monastery.
    - Standing on the space of an adventure site is not the same as entering the site.
    - >-
      A turn never has two combats: a site's defenders and any rampaging enemies provoked by the
      assault are fought together.
    - >-
      After your Action you may still play healing and special effects, but take no second Action:
      to interact at a Keep that you just conquered, wait for a later turn.
  standing: official
  asks:
    - >-
      Can I move after my Action? | can i explore after combat | Can you move or explore after
      your Action has begun? | Can I move, fight and then move again? | move after action | No.
      Once your Action begins, you cannot enter another space or explore for the rest of that
      turn.
    - >-
      Can I keep moving after exploring? | can i explore twice in one turn | Can I explore, move
      and explore again in one turn? | Yes. Until your Action begins, you may move, explore and
      play more Move as often as you like, in any order.
    - >-
      Does movement come before my Action? | Yes. A turn has one Movement phase and then one Action
      phase.
    - >-
      Can I have two combats in one turn? | can i fight twice in a turn | No. A turn never has
      two combats; a site's defenders and any rampaging enemies provoked by the assault are fought
      together.
    - >-
      Can I take a second Action after conquering a Keep? | I just conquered a Keep, can I recruit
      there this turn? | No. A turn has one Action, so Interacting at a Keep that you just conquered
      waits for a later turn.
    - >-
      What ends my movement? | What ends my Movement phase? | Your movement ends when your Action
      begins: any combat, entering an adventure site, interacting with locals or activating an
      altar.
  subjects: [combat, interaction-with-locals, map-revealing]
  references: [combat-q1, combat-q2, combat-s4, combat-s18, combat-s40, end-of-turn-s1, influence-s7]
  cites: [Rulebook p. 6]
  threads: [thread 2939580]
  added: true

- id: movement-q12
  title: Revealing neighbors during an assault
  question: >-
    When you assault a fortified site, do you at once reveal the defenders of sites next to it?
  verdict: yes
  summary: >-
    Paying to enter a fortified site puts you in its space, so the defenders of adjacent sites
    are revealed right then, by their usual rules. You need not win the assault first.
  standing: disputed
  dissent: Some players reveal the neighboring defenders only once the assault is won.
  asks:
    - >-
      Does an assault reveal neighboring garrisons at once? | When you assault a fortified site,
      do you at once reveal the defenders of sites next to it? | assault reveals adjacent tokens
      | I am attacking a mage tower beside a city, do I flip the city's defenders now? | Yes.
      On the usual reading, entering a fortified site reveals adjacent sites' defenders at once
      by their normal rules, though some players wait for a win.
    - >-
      Must I win an assault to reveal neighboring garrisons? | Must I conquer a Keep before I
      see the garrison next to it? | No. On the usual reading, entering a fortified site reveals
      adjacent sites' defenders at once by their normal rules, though some players wait for a
      win.
  subjects: [fortified, keep, mage-tower, cities]
  references: [movement-s8]
  threads: [thread 3259139]
  added: true

- id: movement-s13
  title: No powering up after a reveal
  question: >-
    Can you add mana to a Move card that you already played once you have revealed a tile?
  verdict: no
  summary: >-
    Revealing a tile gives new information, which fixes your earlier choices. If you explored
    with the basic March, it is too late to pay green mana for its strong effect.
  standing: consensus
  asks:
    - >-
      Can I power a played card after exploring? | Can you add mana to a Move card that you already
      played once you have revealed a tile? | Can I switch a card to its strong effect after exploring?
      | power march after exploring | I played March for 2, flipped a tile and now want 4 Move,
      can I add the mana? | No. Revealing a tile fixes your earlier choices, so it is too late
      to pay mana for a card already played.
  subjects: [reverting, map-revealing, march]
  threads: [thread 3308765, thread 3372719]
  added: true
