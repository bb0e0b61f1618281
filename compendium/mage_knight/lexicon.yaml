# How players talk. Plurals, case, spacing and typos are handled without being listed.

# Other names for a subject, by its slug.
names:
  advanced-action-offer: [AA offer]
  altem-guardsmen: [Amotep Guardsmen]
  amulet-of-darkness: [Dark Amulet]
  amulet-of-the-sun: [Sun Amulet]
  ancient-ruins: [Ruins, Altar]
  arcane-immunity: [Arcane Immune, Magic Immunity, Magic Immune, Arcane]
  armor: [Armour]
  assassination: [Assassinate, Assassin]
  assigning-damage: [Assign Damage]
  banner-of-fear: [Fear Banner]
  banner-of-fortitude: [Fortitude]
  blocking: [Block]
  bonds-of-loyalty: [Bonds]
  bow-of-starsdawn: [Bow, Starsdawn]
  circlet-of-proficiency: [Circlet]
  cities: [City]
  concentration: [Conc]
  cooperative-assault: [Coop Assault, Co-op Assault, Cooperative City Assault, Joint Assault]
  dark-crusader-faction-leader: [Dark Crusader Leader]
  day-and-night: [Night, Daytime]
  delphana-masters: [Delphana]
  draconum: [Dragon]
  dragon-summoner: [Summoner Dragon]
  dummy-player: [Dummy]
  dungeon-and-tomb: [Dungeon, Tomb]
  elementalist-faction-leader: [Elementalist Leader, High Priestess]
  endless-bag-of-gold: [Bag of Gold, Endless Bag]
  endless-gem-pouch: [Gem Pouch]
  faction-leader: [Avatar, Faction Boss]
  final-scoring: [Scoring]
  fire-resistance: [Fire Resistant, Fire Resist, Fire Res]
  forced-withdrawal: [Forced Retreat]
  fortified: [Fortification]
  golden-grail: [Grail]
  healing: [Heal]
  horn-of-wrath: [Horn]
  i-dont-give-a-damn: [IDGAD, Dont Give a Damn]
  i-feel-no-pain: [Feel No Pain]
  ice-resistance: [Ice Resistant, Ice Resist, Ice Res, Cold Resistance]
  improvisation: [Improv, Improvise]
  interaction-with-locals: [Interacting with Locals]
  keep: [Castle]
  knockout: [Knocked Out, KO]
  level-up: [Leveling Up, Levelling Up]
  mage-tower: [Tower, Wizard Tower]
  magic-familiars: [Familiars]
  magic-familiars-enemy: [Familiars]
  magical-glade: [Glade, Magic Glade]
  map-revealing: [Exploring, Exploration, Explore]
  maximal-effect: [Max Effect, Maximum Effect]
  maze-and-labyrinth: [Maze, Labyrinth]
  mines: [Crystal Mine, Deep Mine]
  monster-den-and-spawning-ground: [Monster Den, Spawning Ground, Den]
  multiple-attacks: [Multi Attack]
  mysterious-box: [Mystery Box]
  orc: [Orc Marauders]
  paralyze: [Paralyse, Paralysis, Paralyzed, Paralysed]
  physical-resistance: [Physical Resistant, Physical Resist, Phys Res]
  player-versus-player-combat: [PvP, PvP Combat, Player vs Player]
  prowlers: [Orc Prowlers]
  rampaging-enemy: [Rampaging, Rampager]
  ranged-attack: [Ranged]
  recruiting: [Recruit]
  resting: [Rest]
  shield-of-the-fallen-kings: [Fallen Kings Shield, Fallen Kings]
  sideways-card: [Sideways]
  siege-attack: [Siege]
  solo-play: [Solo]
  summoner: [Summon, Summoned Monster, Summoning, Summoned]
  swiftness-trait: [Swift]
  tovak: [Torvak]
  utem-guardsmen: [Utem Guards]
  vampiric: [Vampirism]
  vampiric-chalice: [Chalice]
  vial-of-toxin: [Vial]
  volkare: [Voltare, General Volkare]

# Names that are mostly ordinary words: "can I keep my mana" is not about a Keep.
everyday:
  [Bonds, Bow, Defend, Flight, Heroes, In Need, Instinct, Keep, Learning, March, Mines, Offering,
   On Her Own, Plains, Planning, Preparation, Promise, Sacrifice, Setup, Shadow, The Right Moment,
   Training, Variants]

# What a name in a ruling means, unless the words beside it, the ruling's `means` or its subjects
# say otherwise. A shared name that is missing here then means nothing.
usually:
  Altem Mages: altem-mages
  Ambush: ambush
  Basic: null # As in "Basic Action".
  Delphana Masters: delphana-masters
  Familiars: magic-familiars
  Fire Golems: fire-golems
  Fire Mages: fire-mages
  Heroes: null # The players.
  Ice Golems: ice-golems
  Ice Mages: ice-mages
  Illusionists: illusionists
  Magic Familiars: magic-familiars
  Shocktroops: shocktroops
  Sorcerers: sorcerers
  Swiftness: swiftness-trait
  Thugs: thugs

# Words that show which namesake is meant, by its role. The name stands at the _.
beside:
  ally: [recruit _, recruiting _, your _, _ cannot be recruited]
  opponent: [enemy _, _ token, _ tokens]
  piece: [_ card, _ cards, basic _, strong _, place of _, place of one _]
  trait: [enemy with _, enemies with _, has _, have _, _ enemy]

# A term of the game, and what players say instead.
words:
  activate: [tap, exhaust]
  advanced action: [AA, adv action]
  armor: [armour, toughness value, hp]
  assault: [storm, besiege, invade, raid]
  assign damage: [soak, absorb, meat shield, tank]
  attack: [atk, att, swing, strike]
  basic effect: [top, top half, top side, weak side, weak effect, unpowered, lesser effect]
  basic action: [starter card, starting card]
  before: [b4]
  block: [blk, parry, defence, defense]
  buy: [shop, purchase]
  cancel: [stun, negate, shut down]
  color: [colour]
  combat: [fight, battle]
  cooperative: [coop, co-op]
  core tile: [brown tile]
  countryside tile: [green tile]
  crystal: [gem, xtal]
  damage: [dmg]
  deed deck: [draw pile, draw deck]
  defeat: [kill, slay, beat]
  defender: [guard, garrison]
  die: [dice]
  disband: [dismiss, sack]
  double: [x2, 2x, twice]
  draconum: [dragon]
  elite unit: [gold unit]
  end of round: [last turns, eor]
  end of turn: [eot, cleanup, clean up]
  enemy: [mob, baddie, bad guy, creep, foe]
  explore: [flop, flip a tile, new tile]
  faction leader: [boss, avatar]
  faction token: [loot chit, loot token, tezla token]
  fame: [xp, exp, experience, vp, victory points]
  gray: [grey]
  hand limit: [hand size, handsize, bigger hand]
  influence: [inf, money, cash]
  interact: [shopping, trade with]
  keep: [castle, fort]
  physical attack: [normal attack, plain attack, ordinary attack]
  physical block: [normal block, plain block, ordinary block, regular block]
  knockout: [ko, kod, knocked out, pass out]
  lake: [water]
  level: [lvl, lv]
  level up: [ding, levelup]
  lost legion: [LL]
  move: [MP, movement, mv, walk]
  offer: [market, display, row, flop]
  plunder: [pillage, loot a village, rob]
  rampaging: [roaming, wandering, rampager]
  ready: [untap, refresh, unexhaust]
  recruit: [hire, enlist]
  regular unit: [silver unit]
  reputation: [rep]
  resistance: [res, resist, resistant]
  reveal: [peek, face up]
  shield token: [marker]
  solo: [by myself, solitaire, single player, playing alone]
  source: [pool, dice pool, mana pool]
  space: [hex, square]
  spent: [tapped, exhausted, used up]
  strong effect: [powered, bottom, bottom half, bottom side, stronger effect, powered up, boosted]
  throw away: [trash, break, destroy, remove from the game]
  token: [chit, counter]
  unit: [troop, follower, merc, mercenary, minion]
  violet: [purple]
  without: [w/o]
  wound: [injury, injured, hurt]

# What we hold no rules for, and the names that give it away.
not_covered:
  The Apocalypse Dragon expansion:
    [Apocalypse, Apocolypse, Apoc Dragon, Horsemen, Horseman, Coral, Quick-Witted, Psychic Attack,
     Psychic Block, Possessed Token, Possessed Enemy Token, Quest Marker, Oasis, Ziggurat,
     Pyramid, Proxy Player, Campaign Mode, For the Council, Fractured Lands]
  fan expansions and fan scenarios:
    [Fan Expansion, Fan Expansions, Fan Scenario, Fan Made, Duscenia, Mevok, Atlantean Weather,
     Item Shop, Forgemaster, Quest for the Golden Grail, Chaos Rift, The Gauntlet, War of Four,
     Ultimate Conquest, Ladyhawke]
  other games:
    [Gloomhaven, Frosthaven, Catan, Chess, Checkers, Monopoly, Poker, Scrabble, Yahtzee, Uno,
     Carcassonne, Wingspan, Scythe, Dominion, Pandemic, Spirit Island, Terraforming Mars, Ticket to Ride,
     Arkham Horror, Warhammer, Magic the Gathering, MTG, DnD, D&D, Dungeons and Dragons, Pokemon,
     Hearthstone, Star Trek Frontiers, Twilight Imperium, Minecraft, Skyrim, in Risk, in Root]

# Common typos that are English words, or too short to repair.
slips: {dose: does, loose: lose, teh: the, wat: what, wen: when, cna: can, hwo: how, wich: which}

# How players describe a fight with numbers. Enemies, Units, sites and traits are known by name.
fight:
  # What a number is of. "Attack" may be either side's; "hits" and "damage" are mostly the enemy's.
  armor: [armor, armour, arm, hp, health, defense, defence]
  block: [block, blocks, blocked, blocking, blk]
  attack: [attack, atk, att, melee, hit, swing, deal, dealt]
  hits: [attacks, attacking, attacked, hits, hitting, swings, deals, does]
  damage: [damage, dmg]
  ranged: [ranged, range, shoot]
  siege: [siege, seige]
  level: [level, lvl, lv]
  hand: [hand limit, hand size]
  move: [move, movement]
  physical: [physical, phys, normal, regular, plain, ordinary]
  fire: [fire]
  ice: [ice, cold, frost]
  cold-fire: [cold fire, coldfire]
  # Whose it is.
  we: [i, im, ive, id, my, we, our, hero, mine]
  enemy: [enemy, enemies, monster, monsters, token, dragon, dragons, draconum, defender, garrison,
          guy, its, he, his, they, their, boss]
  rampaging: [orc, orcs, rampaging, rampager, marauders]
  unit: [unit, units]
  wall: [wall, walls]
  takes: [take, takes, taking, took, soak, soaks, soaked, absorb, absorbs, assign, put, hit by, hit me,
          attacked by]
  against: [against, vs, versus]
  # What may stand between a number and what it is of, and between two numbers that add up.
  link: [for, of, is, are, with, a, an, the, has, have, had, got, at, me, us, only, just, it, points, pts]
  and: [and, plus]
  not: ["no", not, without, non, isnt]
  # With an enemy's numbers alone, these make it a fight.
  asks: [how many, how much, need, needed, enough, what happens, wounds, kill, dead]
  # A number before these is no strength.
  other: [wound, cards, card, crystals, crystal, mana, fame, times, turns, more, players, spaces,
          influence, numbers, attack numbers, attack values, phases, minutes]
