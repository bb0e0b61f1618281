section: Scenarios
kind: mechanic
filed_under: [scenarios]

rulings:
- id: scenarios-s1
  title: Fighting a Faction Leader
  question: How does combat against a Faction Leader work in the Shades of Tezla scenarios?
  summary: >-
    You need defeat only the Faction Leader's own token, not its followers. Killing it outright
    takes Attack equal to its Armor times its level.
  points:
    - >-
      If the Faction Leader falls, you stay in the space, which counts as liberated. Surviving
      followers are removed after combat and give no Fame or Faction tokens.
    - >-
      Followers still attack you if the Faction Leader dies in the Ranged and Siege phase. Followers
      you defeat do not come back.
    - >-
      Attacking a Faction Leader always counts as an assault, which matters for Heroes Units,
      but loses no Reputation.
    - >-
      The Necropolis and Hidden Valley are unfortified, and unsafe until liberated. If you fail
      there you step back, with no Wound unless Forced Withdrawal takes you farther, and must
      enter again to retry.
    - >-
      After failing to clear a Graveyard you can attack again next turn without leaving and re-entering.
    - >-
      A Faction Leader can be in only one attack per phase, but may be attacked in both the Ranged
      and Siege phase and the Attack phase. Ranged damage short of a kill does not weaken its
      attack in the Block phase.
    - >-
      The Defend ability can raise a Faction Leader's Armor, and the bonus lasts throughout the
      combat.
    - >-
      A Faction Leader killed in the Ranged and Siege phase makes no attack and summons nothing.
    - >-
      Ranged and Siege damage does not lower a Faction Leader's Armor for the Attack phase of
      that combat.
  standing: consensus
  asks:
    - >-
      How do I defeat a Faction Leader? | How does combat against a Faction Leader work in the
      Shades of Tezla scenarios? | faction leader attack needed to kill | Killing a Faction Leader
      outright takes Attack equal to its Armor times its level, and its followers need not be
      defeated.
    - >-
      Must I defeat a Faction Leader's followers? | Must I defeat all the followers as well as
      the Faction Leader? | No. Only the Faction Leader's own token need be defeated; surviving
      followers are then removed and give no Fame.
    - >-
      Does ranged damage weaken a Faction Leader's attack? | I knocked levels off the leader with
      ranged attacks, is its attack weaker now? | No. Ranged damage short of a kill lowers neither
      a Faction Leader's attack nor its Armor in that combat.
    - >-
      What happens if I fail against a Faction Leader? | Do I lose rep or get pushed out when
      I fail against the Tezla boss? | If you fail against a Faction Leader you step back, losing
      no Reputation and taking no Wound unless Forced Withdrawal takes you farther.
    - >-
      Is a Faction Leader's site fortified? | Are the Necropolis and Hidden Valley fortified?
      | No. The Necropolis and the Hidden Valley are unfortified.
    - >-
      Is attacking a Faction Leader an assault? | does fighting the tezla boss count as an assault
      | Yes. Attacking a Faction Leader counts as an assault, which matters for Heroes Units,
      but loses no Reputation.
    - >-
      Does attacking a Faction Leader cost Reputation? | do i lose rep for attacking the necropolis
      | No. Attacking a Faction Leader loses no Reputation.
    - >-
      Do followers attack after the Faction Leader dies? | do the minions still hit me if i kill
      the leader at range | Yes. Followers still attack you if the Faction Leader dies in the
      Ranged and Siege phase.
    - >-
      Does a Faction Leader killed at range attack? | does the leader still summon if i kill it
      with ranged attacks | No. A Faction Leader killed in the Ranged and Siege phase makes no
      attack and summons nothing.
    - >-
      Can I attack a Faction Leader in both phases? | can i hit the leader with ranged and then
      melee | Yes. A Faction Leader may be attacked once in the Ranged and Siege phase and once
      in the Attack phase.
    - >-
      Can Defend raise a Faction Leader's Armor? | can a follower defend the faction leader |
      Yes. The Defend ability can raise a Faction Leader's Armor, and the bonus lasts throughout
      the combat.
    - >-
      Do a Faction Leader's defeated followers return? | do the boss's minions respawn | No. A
      Faction Leader's followers that you defeat do not come back.
  subjects: [faction-leader, graveyard, defend, heroes]
  references: [combat-q29, combat-s23]
  threads: [thread 1645079, article 20233374]

- id: scenarios-s2
  title: Sharing a leader's levels
  question: Are agreements about how many Faction Leader levels each player will defeat binding?
  verdict: no
  summary: >-
    In a cooperative assault players may plan how many Faction Leader levels each takes, but nobody
    is held to it. Each earns the 3 Fame shown on the leader's token for every level they really
    defeat, even if the leader survives. Once the leader falls, players who fight later can neither
    attack it nor be attacked by it.
  standing: consensus
  asks:
    - >-
      Is our split of a Faction Leader's levels binding? | Are agreements about how many Faction
      Leader levels each player will defeat binding? | No. Players may plan how many Faction Leader
      levels each takes, but nobody is held to the plan.
    - >-
      Can I take more Faction Leader levels than agreed? | Can I take more levels off the boss
      than I promised? | Yes. In a cooperative assault nobody is held to the planned split of
      a Faction Leader's levels.
    - >-
      How much Fame does a Faction Leader give? | How is Fame earned in a cooperative assault
      on a Faction Leader? | faction leader fame per level | Each player earns 3 Fame for every
      Faction Leader level they defeat, even if the leader survives.
    - >-
      Does a Faction Leader attack me after my teammate kills it? | My teammate killed the leader
      before my part of the assault, does it still attack me? | No. Once a Faction Leader falls,
      players who fight later can neither attack it nor be attacked by it.
  subjects: [faction-leader, cooperative-assault, fame]
  cites: [Shades of Tezla p. 5]
  threads: [thread 1552524, thread 3311553]

- id: scenarios-s3
  title: Who stays on the leader's space
  question: Where do players end up after defeating a Faction Leader in a cooperative assault?
  summary: >-
    When a cooperative assault defeats a Faction Leader, its initiator stays in that space and
    everyone else goes back to where they stood beforehand.
  standing: official
  asks:
    - >-
      Who takes a defeated Faction Leader's space? | Where do players end up after defeating a
      Faction Leader in a cooperative assault? | Who remains in the Faction Leader's space after
      a cooperative assault? | coop leader kill who stays | When a cooperative assault defeats
      a Faction Leader, its initiator stays in that space and everyone else goes back.
    - >-
      Does a joining player move into the Faction Leader's space? | I joined my friend's attack
      and landed the last blow on the leader, do I move in? | Do we all stand on the boss's hex
      after beating it together? | No. After a cooperative assault defeats a Faction Leader, only
      the initiator stays in that space.
  subjects: [faction-leader, cooperative-assault]
  cites: [Ultimate Edition p. 21]

- id: scenarios-q4
  title: Dark Crusader leader's summons
  question: >-
    Which Draconum tokens does a level 10 Dark Crusader leader summon against each player in a
    cooperative assault?
  summary: >-
    The Dark Crusader leader draws its two Draconum afresh for each player as that player's Block
    phase starts, like summoned monsters. It draws from faction Draconum not in use, including
    defeated ones, and makes up any shortage with ordinary Draconum.
  points:
    - >-
      Only four Dark Crusader Draconum exist. With two in the leader's army and one on the map,
      each player faces the same fourth token and a newly drawn ordinary Draconum.
    - >-
      If one player then defeats the two Draconum in the leader's army, the next player's pair
      is drawn from the three faction tokens now free.
  standing: official
  asks:
    - >-
      Which Draconum does the Dark Crusader leader summon? | Which Draconum tokens does a level
      10 Dark Crusader leader summon against each player in a cooperative assault? | necromancer
      summon not enough draconum | We are attacking the level 10 Dark Crusader together and only
      one faction dragon is free, what does it summon? | The Dark Crusader leader summons from
      faction Draconum not in use, including defeated ones, and makes up any shortage with ordinary
      Draconum.
    - >-
      Does the Dark Crusader leader keep its summons for the next player? | Does the Dark Crusader
      Faction Leader reuse the same summoned Draconum for every player? | No. The Dark Crusader
      leader draws its two Draconum afresh for each player, though a shortage can bring the same
      token again.
    - >-
      Can the Dark Crusader leader summon defeated Draconum? | Can the undead boss call up dragons
      we already killed? | Yes. The Dark Crusader leader draws from all faction Draconum not in
      use, including defeated ones.
  subjects: [faction-leader, dark-crusader-faction-leader, draconum, cooperative-assault, summoner]
  references: [shrouded-necromancer-s1]
  cites: [Shades of Tezla p. 2, Shades of Tezla p. 5]
  threads: [thread 1963809]

- id: scenarios-s5
  title: Out of faction enemies
  question: What do you do when faction enemy tokens run out?
  summary: >-
    Shuffle the defeated tokens of that faction and type into a new pile. If that is still too
    few, fill the gap with non-faction tokens of the same type, and decide at random which locations
    get which.
  standing: official
  asks:
    - >-
      What if faction enemies run out? | What do you do when faction enemy tokens run out? | ran
      out of tezla enemy tokens | I need a green Elementalist token and the pile is empty, what
      now? | Shuffle the defeated enemies of that faction and type into a new pile, and fill any
      remaining gap with non-faction tokens of the same type.
    - >-
      Can regular enemies replace missing faction enemies? | Can non-faction enemy tokens replace
      missing faction enemies? | Yes. If reshuffling a faction's defeated enemies still leaves
      too few, non-faction tokens of the same type fill the gap.
    - >-
      Are defeated faction enemies reshuffled? | Do dead faction monsters get shuffled back in?
      | Yes. When a faction's pile runs out, its defeated enemies of that type are shuffled into
      a new pile.
  subjects: [enemy-tokens]
  cites: [Rulebook p. 3, Shades of Tezla p. 2]
  threads: [thread 1403645, thread 1839255]

- id: scenarios-s6
  title: Night in Graveyard and Necropolis
  question: Do night rules apply in a Graveyard or the Necropolis during the Day?
  verdict: yes
  summary: >-
    Night rules always hold in a Graveyard or the Necropolis, but starting your turn there gives
    a black mana token only at Night.
  points:
    - >-
      In a Graveyard or the Necropolis, Skills such as Day Sharpshooting and Bright Negotiation
      use their Night versions, and the stronger Endless Gem Pouch gives black mana.
    - >-
      The apparent consensus is that from a Graveyard or the Necropolis, even by Day, exploring
      does not reveal Ruins and you cannot see the enemies in adjacent Keeps or Mage Towers.
  standing: official
  asks:
    - >-
      Do Night rules always apply in a Graveyard? | Is it always Night in a Graveyard? | Do night
      rules apply in a Graveyard or the Necropolis during the Day? | Is it always dark in the
      cemetery? | Yes. Night rules always hold in a Graveyard or the Necropolis, even by Day,
      but its black mana token comes only at Night.
    - >-
      Does a Graveyard give black mana by Day? | Do I gain black mana for starting a Day turn
      in a Graveyard or Necropolis? | No. Starting your turn in a Graveyard or the Necropolis
      gives a black mana token only at Night.
    - >-
      Do Skills use their Night effect in a Graveyard? | graveyard night rules skills | Yes. In
      a Graveyard or the Necropolis, Skills such as Day Sharpshooting and Bright Negotiation use
      their Night versions.
    - >-
      Can I see adjacent garrisons from a Graveyard by Day? | I explored from a Graveyard by day,
      are the Ruins and the Keep next to me revealed? | No. Players seem to agree that from a
      Graveyard or the Necropolis, even by Day, Ruins and adjacent Keep or Mage Tower garrisons
      stay hidden.
  subjects: [graveyard, day-and-night, black-mana, endless-gem-pouch]
  references: [miscellaneous-s10, scenarios-s1]
  threads: [thread 2243398, thread 2291575]

- id: scenarios-s7
  title: A Graveyard stays a Graveyard
  question: Does a Graveyard become a Magical Glade once its enemies are defeated?
  verdict: no
  summary: A Graveyard never counts as a Magical Glade, before or after you defeat its enemies.
  standing: consensus
  asks:
    - >-
      Does a liberated Graveyard become a Magical Glade? | Does a Graveyard become a Magical Glade
      once its enemies are defeated? | Does a liberated Graveyard give Magical Glade benefits?
      | graveyard turns into glade? | I cleared the Graveyard, can I throw away a Wound there
      now? | Does the cemetery go back to being a healing grove? | No. A Graveyard never counts
      as a Magical Glade, before or after you defeat its enemies.
  subjects: [graveyard, magical-glade]
  threads: [article 20390746, article 32548283]

- id: scenarios-q8
  title: Which Tactics leave the game
  question: >-
    Which Tactic cards are removed at the end of a Round in solo and cooperative scenarios?
  summary: >-
    In Solo Conquest, remove both your Tactic and the Dummy player's. Solo against Volkare, remove
    only yours. In Full Cooperation and Blitz Cooperation, the players agree on one of their own
    Tactics to remove, and the Dummy's stays.
  points:
    - >-
      The cooperative Shades of Tezla scenarios remove no Tactics, while their solo versions remove
      both that were used.
    - >-
      No Tactics are removed when several players cooperate against Volkare, or in a cooperative
      game for four.
  standing: consensus
  note: >-
    The compendium says this of any cooperative game with a Dummy player, but the rulebooks make
    the exceptions given here.
  asks:
    - >-
      Which Tactics are removed after a Round? | Which Tactic cards are removed at the end of
      a Round in solo and cooperative scenarios? | solo remove tactics | Solo Conquest removes
      both Tactics used, solo Volkare games only yours, and Full or Blitz Cooperation one that
      a player used.
    - >-
      Is the Dummy player's Tactic removed? | Is the Dummy player's Tactic removed after the Round?
      | Depends. The Dummy's Tactic is removed in Solo Conquest and the solo Tezla scenarios,
      but stays in cooperative games.
    - >-
      Is Volkare's Tactic removed in solo? | I am playing solo against Volkare, does his Tactic
      leave the game too? | No. Solo against Volkare, only your own Tactic leaves the game.
    - >-
      Can we reuse Tactics in co-op? | Can we pick the same turn-order card again in a later co-op
      round? | Depends. Full and Blitz Cooperation remove one player's Tactic each Round; cooperative
      Tezla, Volkare and four-player games remove none.
  subjects: [tactic-cards, dummy-player, solo-conquest, volkare, solo-play]
  threads: [thread 1889016, article 12632512]

- id: scenarios-s9
  title: Teammates' Keeps are friendly
  question: Can you use another player's Keep in a cooperative scenario?
  verdict: yes
  summary: >-
    Cooperative scenarios put everyone on one team, so you can enter any conquered Keep without
    a fight and recruit there. Next to any of them, your Hand limit rises by 1 for each Keep you
    own yourself.
  standing: consensus
  asks:
    - >-
      Can I use my teammate's Keep in co-op? | Can you use another player's Keep in a cooperative
      scenario? | Do Team Rules make all conquered Keeps friendly in cooperative scenarios? |
      Yes. In a cooperative scenario you can enter any conquered Keep without a fight and recruit
      there.
    - >-
      Do I have to assault my teammate's Keep? | I am walking into my partner's Keep, do I fight
      a gray token? | No. In a cooperative scenario you enter any conquered Keep without a fight.
    - >-
      Does my teammate's Keep raise my Hand limit? | coop ally keep hand limit | Depends. Next
      to a teammate's Keep, your Hand limit rises by 1 for each Keep that you own yourself.
    - >-
      What can I do at a teammate's Keep? | Can I hire troops or draw extra cards at my friend's
      castle? | At a teammate's Keep you can recruit, and your Hand limit rises by 1 for each
      Keep that you own yourself.
  subjects: [keep, team-play, hand-limit]
  threads: [article 32160075, article 34010564]

- id: scenarios-s10
  title: First Reconnaissance card setup
  question: Which Advanced Actions are used in First Reconnaissance?
  summary: >-
    First Reconnaissance uses just the Advanced Actions numbered 1 to 16. Its Unit offer needs
    a Unit recruitable at a Village; reshuffle and redeal until it has one.
  points:
    - First Reconnaissance reveals its Countryside tiles in number order, lowest first.
  standing: official
  asks:
    - >-
      Which Advanced Actions does First Reconnaissance use? | Which Advanced Actions are used
      in First Reconnaissance? | first recon advanced actions 1-16 | We are setting up our first
      game, which Advanced Actions do we leave out? | First Reconnaissance uses just the Advanced
      Actions numbered 1 to 16.
    - >-
      Does First Reconnaissance use all the Advanced Actions? | Do I use the whole upgrade deck
      in the intro mission? | No. First Reconnaissance uses just the Advanced Actions numbered
      1 to 16.
    - >-
      Does First Reconnaissance need a Village Unit on offer? | Must the First Reconnaissance
      Unit offer include a Village Unit? | Yes. In First Reconnaissance, reshuffle and redeal
      the Unit offer until it has a Unit recruitable at a Village.
    - >-
      Are Countryside tiles shuffled in First Reconnaissance? | is the green tile order random
      in the first scenario | No. First Reconnaissance reveals its Countryside tiles in number
      order, lowest first.
  subjects: [first-reconnaissance, advanced-action-cards, unit-offer, setup]
  cites: [Walkthrough p. 4, Walkthrough p. 5]

- id: scenarios-s11
  title: Entering an occupied Mine
  question: In Mines Liberation, must you fight when you move onto a Mine?
  verdict: no
  summary: >-
    In Mines Liberation a Mine is a safe space, and liberating it is an optional Action, so you
    can end your turn there without fighting. Standing beside or on the Mine does not reveal its
    brown enemy.
  standing: official
  asks:
    - >-
      Must I fight on entering a Mine in Mines Liberation? | In Mines Liberation, must you fight
      when you move onto a Mine? | No. In Mines Liberation, liberating a Mine is an optional Action.
    - >-
      Is an occupied Mine safe in Mines Liberation? | Are unliberated Mines safe spaces in Mines
      Liberation? | I stepped on a Mine with enemies in it, can I just stop there? | Yes. In Mines
      Liberation a Mine is a safe space, so you can end your turn there without fighting.
    - >-
      Can I see a Mine's brown enemy in Mines Liberation? | mines liberation brown token revealed
      | Can I peek at the face-down monster guarding a mine from next door? | No. In Mines Liberation,
      standing beside or on a Mine does not reveal its brown enemy.
  subjects: [mines-liberation, mines, safe-space]
  threads: [article 33487306]

- id: scenarios-s12
  title: Mines Liberation for one
  question: How do you play Mines Liberation solo?
  summary: >-
    The rulebook has no solo Mines Liberation. A common setup is 7 Countryside tiles (4 with Mines),
    1 Core tile with a Mine, and the red City, played over 4, 5 or 6 Rounds according to taste.
  standing: consensus
  asks:
    - >-
      How do I play Mines Liberation solo? | How do you play Mines Liberation solo? | Which tiles
      are used for solo Mines Liberation? | mines liberation solo setup | I want to play Mines
      Liberation alone, how many Rounds do I get? | A common unofficial solo Mines Liberation
      uses 7 Countryside tiles (4 with Mines), 1 Core Mine tile and the red City, over 4 to 6
      Rounds.
    - >-
      Is there an official solo Mines Liberation? | does the rulebook have solo rules for mines
      liberation | No. The rulebook has no solo Mines Liberation, though players have a common
      setup.
    - >-
      Is there a solo Mines Liberation? | Is there a one-player version of the mine-freeing mission?
      | Depends. The rulebook has no solo Mines Liberation, but players commonly use 7 Countryside
      tiles, 1 Core Mine tile and the red City.
  subjects: [mines-liberation, solo-play]
  threads: [thread 1608066, thread 797389]

- id: scenarios-s13
  title: Mine income when full
  question: >-
    In Mines Liberation, do you get a mana token if your start-of-Round crystal would be a fourth
    of its color?
  verdict: no
  summary: >-
    In Mines Liberation, a crystal due at the start of a Day or Night is simply lost if you hold
    three of that color; no mana token replaces it.
  standing: consensus
  asks:
    - >-
      Does excess Mines Liberation income become a mana token? | In Mines Liberation, do you get
      a mana token if your start-of-Round crystal would be a fourth of its color? | No. In Mines
      Liberation, a start-of-Round crystal is lost if you hold three of that color, and no mana
      token replaces it.
    - >-
      Is a fourth crystal lost in Mines Liberation income? | mines liberation 4th crystal | Is
      my Mines Liberation income wasted when my gems are maxed? | Yes. In Mines Liberation, a
      crystal due at the start of a Round is lost if you hold three of that color.
    - >-
      What if my liberated Mine's color is full? | What happens to excess crystals from liberated
      Mines? | My liberated Mine pays red but I have three red crystals, what do I get? | In Mines
      Liberation, a crystal due at the start of a Round is simply lost if you hold three of that
      color.
  subjects: [mines-liberation, crystals]
  references: [mana-s9]
  threads: [thread 1351632]

- id: scenarios-o14
  title: Mine income, Familiars, Deep Mines
  question: >-
    In Mines Liberation, do crystals from liberated Mines arrive before Magic Familiars must be
    fed?
  verdict: yes
  summary: >-
    No clear ruling exists, but the lean in Mines Liberation is to collect Mine crystals before
    paying for Magic Familiars, and to let you pick the color from a Deep Mine, as nothing overrides
    its site card.
  standing: open
  asks:
    - >-
      Does Mines Liberation income come before feeding Magic Familiars? | In Mines Liberation,
      do crystals from liberated Mines arrive before Magic Familiars must be fed? | mines liberation
      familiars timing | A new Round starts and I have no crystals, can my liberated Mine's crystal
      keep my Magic Familiars? | Does liberated mine income come before my familiars' upkeep?
      | Yes. The lean in Mines Liberation is to collect Mine crystals before paying for Magic
      Familiars, though no clear ruling exists.
    - >-
      Do I pick a liberated Deep Mine's color? | Can I choose the crystal color from a liberated
      Deep Mine? | Yes. The lean in Mines Liberation is to let you pick the crystal color from
      a Deep Mine, though no clear ruling exists.
  subjects: [mines-liberation, magic-familiars, mines]
  threads: [thread 914851]

- id: scenarios-s15
  title: Uninhabited in Druid Nights
  question: What is an uninhabited space in Druid Nights?
  summary: >-
    In Druid Nights, a space is uninhabited if no Interaction with locals can take place there.
  standing: consensus
  asks:
    - >-
      What is uninhabited in Druid Nights? | What is an uninhabited space in Druid Nights? | Which
      spaces count as uninhabited for Druid Nights? | druid nights uninhabited | What counts as
      a place where nobody lives in the druid mission? | In Druid Nights, a space is uninhabited
      if no Interaction with locals can take place there.
    - >-
      Is a Mine uninhabited in Druid Nights? | I am on a Mine in Druid Nights, is that uninhabited?
      | Yes. In Druid Nights, any space without Interaction with locals, such as a Mine, is uninhabited.
  subjects: [druid-nights]
  threads: [article 13589025]

- id: scenarios-q16
  title: Tunnels must lead elsewhere
  question: >-
    In Dungeon Lords, can Krang enter and leave the tunnels at the same space to gain crystals
    with Savage Harvesting?
  verdict: no
  summary: >-
    A Dungeon Lords tunnel move has to end at a different conquered Dungeon or Tomb, so Krang
    cannot loop back to the entrance to gain crystals with Savage Harvesting.
  standing: official
  asks:
    - >-
      Can a Dungeon Lords tunnel trip end where it started? | Can a Dungeon Lords tunnel move
      end where it began? | Can I farm gems by going in and out of the same Dungeon Lords tunnel
      entrance? | No. A Dungeon Lords tunnel move has to end at a different conquered Dungeon
      or Tomb.
    - >-
      Can Savage Harvesting loop through a Dungeon Lords tunnel? | In Dungeon Lords, can Krang
      enter and leave the tunnels at the same space to gain crystals with Savage Harvesting? |
      savage harvesting tunnel loop | I am Krang on a conquered Dungeon, can I go down and come
      back up here for crystals? | No. A Dungeon Lords tunnel move must end elsewhere, so Krang
      cannot loop back to the entrance for Savage Harvesting crystals.
  subjects: [dungeon-lords, savage-harvesting, krang]
  threads: [thread 1201792]
  printed_as: Scenarios S16

- id: scenarios-q17
  title: Savage Harvesting through tunnels
  question: >-
    In Dungeon Lords, does the stronger Savage Harvesting trigger for each space traveled through
    a tunnel?
  verdict: yes
  summary: >-
    With the stronger Savage Harvesting, Krang may discard a card for a crystal for every space
    of a Dungeon Lords tunnel trip. The trip costs 2 Move plus 1 per space, so it counts as moving
    through spaces.
  standing: official
  asks:
    - >-
      Does strong Savage Harvesting count Dungeon Lords tunnel spaces? | In Dungeon Lords, does
      the stronger Savage Harvesting trigger for each space traveled through a tunnel? | Do tunnel
      spaces count as spaces moved for Savage Harvesting? | savage harvesting dungeon lords each
      hex | I tunnel four hexes as Krang with powered Savage Harvesting, can I discard four cards?
      | Can strong Savage Harvesting collect gems in the tunnels between dungeons? | Yes. With
      the stronger Savage Harvesting, Krang may discard a card for a crystal for every space of
      a Dungeon Lords tunnel trip.
  subjects: [dungeon-lords, savage-harvesting, krang]
  threads: [thread 1201792]

- id: scenarios-q18
  title: No room for a secret Tomb
  question: >-
    In Dungeon Lords, what happens when no space by a Monastery can legally take the secret Tomb?
  summary: >-
    Read strictly, no secret Tomb is placed when no space by the Monastery is legal, as can happen
    with tile 12. A possible house rule is to swap that map tile for a random one.
  standing: consensus
  asks:
    - >-
      What if no space fits the secret Tomb? | In Dungeon Lords, what happens when no space by
      a Monastery can legally take the secret Tomb? | dungeon lords tile 12 tomb | The Monastery
      I revealed is ringed by mountain, swamp and an orc, where does the Tomb go? | What if the
      hidden crypt does not fit anywhere? | Read strictly, Dungeon Lords places no secret Tomb
      when no space by the Monastery is legal; a house rule is to swap the tile.
    - >-
      Must a secret Tomb be placed without a legal space? | Is a secret Tomb placed if there is
      no legal space? | No. Read strictly, Dungeon Lords places no secret Tomb when no space by
      the Monastery is legal.
  subjects: [dungeon-lords, dungeon-and-tomb, monastery]
  threads: [thread 2139618, article 10901486]

- id: scenarios-s19
  title: Owner at home in the Keep
  question: In Conquer and Hold, is assaulting a Keep with its owner inside a PvP combat?
  verdict: yes
  summary: >-
    In Conquer and Hold, attacking a Keep while its owner is there is ordinary PvP combat, with
    no enemy tokens. The scenario changes only how many defenders are drawn when the owner is
    away.
  standing: consensus
  asks:
    - >-
      Is attacking an occupied Keep PvP in Conquer and Hold? | In Conquer and Hold, is assaulting
      a Keep with its owner inside a PvP combat? | conquer and hold occupied keep pvp | Yes. In
      Conquer and Hold, attacking a Keep while its owner is there is ordinary PvP combat.
    - >-
      Does an occupied Keep get a garrison in Conquer and Hold? | Are garrison tokens drawn in
      Conquer and Hold when the Keep's owner is present? | Do I face both the guards and the player
      in a held castle? | No. In Conquer and Hold, no enemy tokens defend a Keep while its owner
      is there.
    - >-
      Whom do I fight at an occupied Keep in Conquer and Hold? | My rival is sitting in his Keep
      in Conquer and Hold, who do I fight? | In Conquer and Hold, you fight only the owner of
      an occupied Keep, in ordinary PvP combat.
  subjects: [conquer-and-hold, keep, player-versus-player-combat]
  threads: [article 15200577]
  printed_as: Scenarios S20

- id: scenarios-s20
  title: Fresh defenders every time
  question: >-
    In Conquer and Hold, do surviving defenders stay in an opponent's Keep or Mage Tower after
    a failed assault?
  verdict: no
  summary: >-
    In Conquer and Hold, defenders of an opponent's Keep or Mage Tower do not stay after a failed
    assault. The next attack draws a whole new set.
  standing: consensus
  asks:
    - >-
      Do a rival's defenders stay in Conquer and Hold? | In Conquer and Hold, do surviving defenders
      stay in an opponent's Keep or Mage Tower after a failed assault? | I killed one of two guards
      at my rival's Mage Tower, is only one left next turn? | Can I wear down another player's
      castle over several tries? | No. In Conquer and Hold, defenders of an opponent's Keep or
      Mage Tower do not stay after a failed assault.
    - >-
      Are a rival's defenders redrawn in Conquer and Hold? | Are new enemy tokens drawn for each
      assault on a rival's site in Conquer and Hold? | conquer and hold rival's defenders reset
      | Yes. In Conquer and Hold, each attack on an absent opponent's Keep or Mage Tower draws
      a whole new set of defenders.
  subjects: [conquer-and-hold, keep, mage-tower]
  threads: [article 14356399]
  printed_as: Scenarios S19

- id: scenarios-s21
  title: Which tokens in Tezla scenarios
  question: When are faction enemy tokens used for sites in the Shades of Tezla scenarios?
  summary: >-
    In Shades of Tezla scenarios, map sites and adventure sites use regular enemy tokens unless
    Dark Crusader or Elementalist ones are specifically called for. Lost Relic is the exception,
    as its tokens are not separated by faction.
  points:
    - >-
      If you add spare Countryside tiles after the last Core tile in a Tezla scenario, new Graveyards
      can cause oddities, so consider leaving out spare tiles with Magical Glades or treating
      those as ordinary Glades.
  standing: consensus
  asks:
    - >-
      Which enemies do sites use in Tezla scenarios? | When are faction enemy tokens used for
      sites in the Shades of Tezla scenarios? | Do Tezla scenarios use regular or faction enemies
      by default? | tezla mix enemy tokens | Which pile do monsters come from when the Tezla mission
      does not say? | In Shades of Tezla scenarios, sites use regular enemy tokens unless faction
      ones are called for; Lost Relic does not separate them.
    - >-
      Are enemies sorted by faction in Lost Relic? | I am setting up Lost Relic, do I sort the
      enemies by faction? | No. Lost Relic does not separate its enemy tokens by faction.
    - >-
      What about Glades on spare tiles in Tezla scenarios? | extra countryside tiles new graveyards
      | In Tezla scenarios, consider leaving out spare Countryside tiles with Magical Glades,
      or treating those as ordinary Glades.
  subjects: [enemy-tokens, lost-relic, life-and-death, realm-of-the-dead, hidden-valley]
  threads: [article 37241939, thread 1643092]

- id: scenarios-s22
  title: Life and Death site enemies
  question: In Life and Death, do Dungeons, Tombs and Ruins use faction enemy tokens?
  verdict: no
  summary: >-
    In Life and Death, enemies for a Dungeon, Tomb, Ruins, Maze, Labyrinth, Monster Den or Spawning
    Grounds come from the base game tokens rather than the faction piles.
  standing: consensus
  asks:
    - >-
      Do adventure sites use faction enemies in Life and Death? | In Life and Death, do Dungeons,
      Tombs and Ruins use faction enemy tokens? | I am fighting at Ruins in Life and Death, do
      I draw Elementalists? | No. In Life and Death, Dungeons, Tombs, Ruins, Mazes, Labyrinths,
      Monster Dens and Spawning Grounds use base game tokens.
    - >-
      Do Dungeons use regular enemies in Life and Death? | Are underground monsters the normal
      ones in Life and Death? | Yes. In Life and Death, enemies for a Dungeon or Tomb come from
      the base game tokens.
    - >-
      Which enemies fill adventure sites in Life and Death? | Which enemy tokens are drawn for
      a Tomb in Life and Death? | life and death dungeon tokens | In Life and Death, enemies for
      Dungeons, Tombs, Ruins and other adventure sites come from the base game tokens.
  subjects: [life-and-death, dungeon-and-tomb, ancient-ruins, enemy-tokens, maze-and-labyrinth,
    monster-den-and-spawning-ground]
  cites: [Shades of Tezla p. 2]
  threads: [article 37241939, thread 1817168]

- id: scenarios-s23
  title: After the leader's tile falls
  question: In Life and Death, what happens once the Hidden Valley or Necropolis is cleared?
  summary: >-
    In Life and Death the cleared tile stays on the map, the Hidden Valley as a Magical Glade
    and the Necropolis as a Graveyard, both safe spaces. No City appears and you cannot Interact
    there. You gain no liberation reward of Artifact, Spell or Reputation, and the Necromancer
    or High Priestess gives only the usual Fame per level.
  points:
    - >-
      In Life and Death, a Magical Glade on a tile between north and south gets two enemies of
      one faction, although the Ultimate Edition can be read as giving it one.
  standing: consensus
  note: >-
    The source says here that this is not liberating the space, while its general Faction Leader
    entry says that it is; the point here is that no liberation reward is paid.
  asks:
    - >-
      What happens to a leader's site in Life and Death? | In Life and Death, what happens once
      the Hidden Valley or Necropolis is cleared? | life and death necropolis after clearing |
      I cleared the Hidden Valley in Life and Death, can I recruit there or use it as a Glade?
      | Once cleared in Life and Death, the Hidden Valley is a Magical Glade and the Necropolis
      a Graveyard, both safe and without Interaction.
    - >-
      Do the leaders give a liberation reward in Life and Death? | Is there an Artifact or Spell
      for defeating the Necromancer or High Priestess in Life and Death? | No. In Life and Death
      a leader gives only the usual Fame per level, with no Artifact, Spell or Reputation.
    - >-
      Does a City replace a defeated leader in Life and Death? | Does a city show up once the
      boss is dead in Life and Death? | No. In Life and Death no City appears on a cleared Hidden
      Valley or Necropolis, and you cannot Interact there.
    - >-
      How many enemies on a middle Glade in Life and Death? | life and death glade between north
      and south | In Life and Death, a Magical Glade on a tile between north and south gets two
      enemies of one faction.
  subjects: [life-and-death, faction-leader, graveyard, magical-glade, rewards]
  cites: [Shades of Tezla p. 6]
  threads: [thread 1415800, thread 1432721]

- id: scenarios-s24
  title: Fifth and sixth Graveyards
  question: >-
    What are the enemies and rewards for the fifth and sixth Graveyards in Realm of the Dead?
  summary: >-
    With four or five players in Realm of the Dead, the fifth Graveyard holds a brown and a red
    Dark Crusader enemy and awards an Artifact and an Advanced Action. The sixth holds a green,
    a brown and a red and awards an Artifact and a Spell. The Ultimate Edition confirms the fifth.
  standing: consensus
  asks:
    - >-
      What is in the fifth and sixth Graveyards? | What are the enemies and rewards for the fifth
      and sixth Graveyards in Realm of the Dead? | How are the extra Graveyards set up in Realm
      of the Dead with four or five players? | What guards the later cemeteries in a big group
      game? | Realm of the Dead's fifth Graveyard holds brown and red enemies (Artifact, Advanced
      Action), and its sixth green, brown and red (Artifact, Spell).
    - >-
      What does the fifth Graveyard give? | 5th graveyard reward | Realm of the Dead's fifth Graveyard
      holds a brown and a red enemy, and awards an Artifact and an Advanced Action.
    - >-
      What does the sixth Graveyard hold? | We just revealed a sixth Graveyard, which tokens go
      on it? | Realm of the Dead's sixth Graveyard holds a green, a brown and a red enemy, and
      awards an Artifact and a Spell.
  subjects: [realm-of-the-dead, graveyard, rewards]
  threads: [article 28026834]

- id: scenarios-s25
  title: Realm of the Dead details
  question: How do Pursuit, Graveyards and Magical Glades work in Realm of the Dead?
  summary: >-
    In Realm of the Dead, rampaging enemies placed by exploring gain Pursuit only from the following
    turn, and Graveyards give no black mana by Day although it is always night in them.
  points:
    - >-
      In Realm of the Dead, the green City tile's Magical Glade stays a Glade and is not a Graveyard.
    - >-
      In Realm of the Dead, Magical Glades on the tiles laid at setup become Graveyards, so keep
      track of the order in which those tiles are revealed.
  standing: consensus
  asks:
    - >-
      When does Pursuit start in Realm of the Dead? | When do newly placed rampaging enemies gain
      Pursuit in Realm of the Dead? | In Realm of the Dead, rampaging enemies placed by exploring
      gain Pursuit only from the following turn.
    - >-
      Which Glades are Graveyards in Realm of the Dead? | How do Pursuit, Graveyards and Magical
      Glades work in Realm of the Dead? | In Realm of the Dead, Glades on the tiles laid at setup
      become Graveyards too, but the green City tile's Glade does not.
    - >-
      Is the green City's Glade a Graveyard in Realm of the Dead? | realm of the dead green city
      glade graveyard? | No. In Realm of the Dead, the green City tile's Magical Glade stays a
      Glade.
    - >-
      Are starting Glades Graveyards in Realm of the Dead? | A starting tile in Realm of the Dead
      has a Magical Glade, is it a Graveyard? | Yes. In Realm of the Dead, Magical Glades on the
      tiles laid at setup become Graveyards.
    - >-
      Do Graveyards give mana by Day in Realm of the Dead? | Do cemeteries give dark mana in daytime
      in Realm of the Dead? | No. In Realm of the Dead, Graveyards give no black mana by Day,
      although it is always night in them.
  subjects: [realm-of-the-dead, pursuit, graveyard, magical-glade]
  threads: [article 20058297, article 24727277]

- id: scenarios-o26
  title: Lost Relic starting Reputation
  question: Do you start Lost Relic with +2 Reputation?
  verdict: yes
  summary: >-
    Lost Relic lists no starting Reputation, though it seems to use the Blitz rules, and it is
    unknown whether that was intended. The lean, shared by many players, is to start at +2 as
    in Hidden Valley and Realm of the Dead.
  standing: open
  asks:
    - >-
      What Reputation do we start with in Lost Relic? | What is the starting Reputation in the
      Lost Relic scenario? | lost relic starting rep | We are setting up Lost Relic and it gives
      no Reputation, where do our markers go? | Lost Relic lists no starting Reputation; the lean,
      shared by many players, is to start at +2.
    - >-
      Does Lost Relic start at +2 Reputation? | Do you start Lost Relic with +2 Reputation? |
      Does the relic hunt get the blitz head start on rep? | Yes. The lean is to start Lost Relic
      at +2 Reputation, though the scenario lists no starting Reputation.
  subjects: [lost-relic, reputation]
  threads: [thread 1736545]

- id: scenarios-s27
  title: Lost Relic starting tile
  question: Which side of the Portal tile does Lost Relic use?
  summary: >-
    Lost Relic uses the Portal tile's B side, so three Countryside tiles are face up at the start.
  standing: consensus
  asks:
    - >-
      Which starting tile side does Lost Relic use? | Which side of the Portal tile does Lost
      Relic use? | How many tiles begin revealed in Lost Relic? | lost relic portal side a or
      b | I am laying out the Lost Relic map, which way up is the start tile? | What does the
      opening map look like in the relic hunt? | Lost Relic uses the Portal tile's B side, so
      three Countryside tiles are face up at the start.
  subjects: [lost-relic, portal, setup]
  threads: [article 21126489]

- id: scenarios-s28
  title: Destroyed Cities are unfortified
  question: Do the destroyed Cities in Lost Relic fortify their enemies?
  verdict: no
  summary: Enemies in Lost Relic's destroyed Cities get no fortification from the site.
  points:
    - >-
      In Lost Relic, a green rampaging enemy that stands in for a Draconum gives only 1 Reputation.
    - In Lost Relic, the Draconum in a destroyed City gives no Reputation.
  standing: consensus
  asks:
    - >-
      Are destroyed Cities fortified in Lost Relic? | Do the destroyed Cities in Lost Relic fortify
      their enemies? | Is a destroyed City a fortified site in Lost Relic? | lost relic city fortified?
      | Do the ruined cities still have walls in the relic hunt? | No. Enemies in Lost Relic's
      destroyed Cities get no fortification from the site.
    - >-
      Do Ranged Attacks work in a destroyed City? | I am attacking a destroyed City, can I use
      Ranged Attacks? | Yes. Lost Relic's destroyed Cities do not fortify their enemies, so the
      site does not stop Ranged Attacks.
    - >-
      What Reputation do enemies give in Lost Relic? | How much Reputation do the orcs and dragons
      give in Lost Relic? | In Lost Relic, a green enemy standing in for a Draconum gives 1 Reputation,
      and a destroyed City's Draconum gives none.
  subjects: [lost-relic, fortified, cities, reputation]
  threads: [article 20827720, thread 3194475]

- id: scenarios-s29
  title: No relic token exists
  question: Is there a relic token to pick up in Lost Relic?
  verdict: no
  summary: >-
    Lost Relic has no relic token; the line about taking the relic from the hoard is only story.
  standing: consensus
  asks:
    - >-
      Is there a relic token in Lost Relic? | Is there a relic token to pick up in Lost Relic?
      | No. Lost Relic has no relic token; taking the relic is only story.
    - >-
      Is my Lost Relic token missing? | lost relic token missing | Is my box missing a piece for
      the relic? | No. Lost Relic comes with no relic token.
    - >-
      What represents the relic in Lost Relic? | Which component represents the relic in Lost
      Relic? | The scenario says I grab the relic, what do I take? | No component represents the
      relic in Lost Relic; the line about taking it from the hoard is only story.
  subjects: [lost-relic]
  threads: [thread 1460636]

- id: scenarios-o30
  title: Last turns at the end of a Round
  question: >-
    In Solo Conquest or Full Cooperation, does the game stop if the Round ends during the last
    turns?
  verdict: yes
  summary: >-
    The lean is that the game stops at once if the Round ends during the last turns after the
    final City falls. Full Conquest and Blitz Conquest say so; Solo Conquest and Full Cooperation
    omit the sentence, probably by accident.
  points:
    - >-
      Carrying the last turn into a new Round would forfeit the 30 points for that Round, though
      it would gain points for unflipped Dummy cards and the 5 for an unannounced end of the Round.
  standing: open
  dissent: >-
    As printed, Solo Conquest and Full Cooperation grant the last turn with no such limit.
  asks:
    - >-
      Does the Round's end cut off the last turns in solo or co-op? | In Solo Conquest or Full
      Cooperation, does the game stop if the Round ends during the last turns? | Yes. The lean
      is that Solo Conquest and Full Cooperation stop at once if the Round ends during the last
      turns, though their rules omit this.
    - >-
      Does the game's last turn carry into a new Round? | I took the last City on the final turn
      of the Round, do I get one more turn? | solo last turn next round | Does the final turn
      in co-op carry over into a new Round? | No. The lean is that the game stops if the Round
      ends after the final City falls; Full and Blitz Conquest say so outright.
  subjects: [solo-conquest, full-cooperation, end-of-round]
  threads: [thread 1735145, thread 1918115]
  added: true

- id: scenarios-o31
  title: City leader points in solo
  question: Do you score City leader points in Solo Conquest?
  verdict: depends
  summary: >-
    It is unsettled whether Solo Conquest scores points for leading a City. Its rules do not mention
    them, but the scoring card lists them for Conquest scenarios. The compendium's author counts
    them, so check before comparing scores.
  standing: open
  dissent: Many players leave the City leader points out of a solo score.
  asks:
    - >-
      Do City leader points count in Solo Conquest? | Do you score City leader points in Solo
      Conquest? | Do I add the City leader bonus to my solo score? | solo conquest city leader
      points | Does the Conquest section of the scoring card apply when I play alone? | Depends.
      Whether Solo Conquest scores City leader points is unsettled: the compendium's author counts
      them, and many players do not.
  subjects: [solo-conquest, final-scoring, cities]
  threads: [thread 2957468]
  added: true

- id: scenarios-s32
  title: Mines Liberation with Lost Legion
  question: Which tiles should Mines Liberation use if you own Lost Legion?
  summary: >-
    To keep Mines Liberation as hard as before, use a random four of the six Countryside tiles
    with Mines, and fill up with random Countryside tiles that have none. Leave tiles 1, 9 and
    V out of the non-City Core tiles.
  points:
    - >-
      In Mines Liberation with Lost Legion, consider five Countryside tiles with Mines for 3 players,
      and all six for 4 players.
  standing: consensus
  asks:
    - >-
      How do I set up Mines Liberation with Lost Legion? | Which tiles should Mines Liberation
      use if you own Lost Legion? | How do I set up Mines Liberation with the expansion tiles?
      | mines liberation lost legion tiles | With Lost Legion, Mines Liberation stays as hard
      with a random four of the six Countryside Mine tiles, and without Core tiles 1, 9 and V.
    - >-
      Do we use all six Mine tiles in Mines Liberation? | We have six mine tiles now, do we use
      them all? | Depends. With Lost Legion, use four of the six Countryside Mine tiles, or consider
      five for 3 players and all six for 4.
  subjects: [mines-liberation, setup]
  threads: [thread 3261572]
  added: true

- id: scenarios-s33
  title: When to seal a Graveyard
  question: In Realm of the Dead, can you seal a Graveyard on the turn you liberate it?
  verdict: yes
  summary: >-
    In Realm of the Dead, a Graveyard may be sealed on the turn of its liberation or on any later
    turn.
  standing: consensus
  asks:
    - >-
      Can I seal a Graveyard the turn I liberate it? | In Realm of the Dead, can you seal a Graveyard
      on the turn you liberate it? | seal graveyard same turn | Yes. In Realm of the Dead, a Graveyard
      may be sealed on the turn of its liberation.
    - >-
      Must I wait to seal a liberated Graveyard? | Must I wait a turn before sealing a Graveyard?
      | No. In Realm of the Dead, a Graveyard may be sealed on the turn of its liberation.
    - >-
      Can I seal a Graveyard on a later turn? | I cleared a Graveyard without the mana to seal
      it, can I come back? | Yes. In Realm of the Dead, a liberated Graveyard may be sealed on
      any later turn.
  subjects: [realm-of-the-dead, graveyard]
  threads: [thread 3323043]
  added: true
