section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-village
  title: Village
  question: What can a Hero do at a Village?
  summary: >-
    Interact at a Village to recruit Units that show its icon, and to buy Healing at 3 Influence a
    point. You can also plunder a Village once between your turns, drawing 2 cards and losing 1
    Reputation.
  standing: official
  asks:
    - What does a village do?
    - village options
    - I am standing in a village, what can I buy?
  subjects: [village, interaction-with-locals]
  references: [miscellaneous-s5, turn-start-s1, influence-s5, basics-plundering]
  cites: ['Rulebook, Interacting with Locals', 'Rulebook, A Player''s Turn', Village site card]

- id: basics-monastery
  title: Monastery
  question: What can a Hero buy at a Monastery?
  summary: >-
    A Monastery sells Healing at 2 Influence a point, Units that show its icon, and, for 6 Influence
    each, the Advanced Actions lying in the Unit Offer. One such card is added when a Monastery
    is revealed, and one per unburned Monastery each new round.
  standing: official
  asks:
    - What does a monastery do?
    - monastery options
    - Why is there an advanced action among the units?
    - What can I get from the monks?
  subjects: [monastery, interaction-with-locals]
  references: [basic-rule-misunderstandings-n2, map-revealing-s1, map-revealing-s2]
  cites: ['Rulebook, Interacting with Locals', 'Rulebook, Movement', 'Rulebook, One Round of the
      Game (Day or Night)']

- id: basics-burning-monastery
  title: Burning a Monastery
  question: How does burning a Monastery work?
  summary: >-
    As your action on the Monastery's space, lose 3 Reputation and fight a random violet enemy,
    unfortified and without help from your Units. Win, and you place a Shield there and gain an
    Artifact at the end of the turn; the space counts as empty from then on. Fail, and the defender
    is discarded.
  standing: official
  asks:
    - What do I get for burning a monastery?
    - burn monastery rep loss
    - Who defends a monastery when I attack it?
    - Can I raid the monks for an artifact?
  subjects: [monastery, reputation, rewards]
  references: [easily-forgotten-rules-n40, basic-rule-misunderstandings-n7, basic-rule-misunderstandings-n9,
    basic-rule-misunderstandings-n36, combat-s17]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes']

- id: basics-keep
  title: Keep
  question: How is a Keep conquered, and what does it give?
  summary: >-
    Step onto the Keep to assault it: you lose 1 Reputation and fight its fortified gray defender.
    Win, and your Shield marks it as yours. You can then recruit Units with the Keep icon there,
    and when drawing at or beside it your Hand limit rises by 1 per Keep you own.
  standing: official
  asks:
    - What does a keep do?
    - keep reward
    - How do I take a castle?
    - Why would I want to own a keep?
  subjects: [keep]
  references: [basic-rule-misunderstandings-n11, basic-rule-misunderstandings-n35, end-of-turn-s8]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Interacting
      with Locals', 'Rulebook, End of the Turn']

- id: basics-opponents-keep
  title: Another player's Keep
  question: What happens when a Hero enters a Keep owned by an opponent?
  summary: >-
    It is an assault and costs 1 Reputation. If the owner is there, you fight that Hero. Otherwise
    you face a random gray garrison, worth half its Fame rounded up, and put your own Shield on
    the Keep by beating it. A teammate's Keep is entered freely. You cannot recruit at a Keep
    while an opponent owns it.
  standing: official
  asks:
    - Can I steal another player's keep?
    - attack enemy owned keep
    - My rival left their castle empty, can I take it?
    - Can I recruit at an opponent's keep?
  subjects: [keep, player-versus-player-combat]
  references: [basic-rule-misunderstandings-n11, basic-rule-misunderstandings-n35, basic-rule-misunderstandings-n7,
    scenarios-s9]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Team Rules']

- id: basics-mage-tower
  title: Mage Tower
  question: How is a Mage Tower conquered, and what does it give?
  summary: >-
    Step onto the Mage Tower to assault it: you lose 1 Reputation and fight its fortified violet
    defender. The winner places a Shield and picks a Spell from the offer at the end of the turn.
    Afterwards any player can enter to recruit Units with its icon or buy Spells.
  standing: official
  asks:
    - What does a mage tower do?
    - mage tower reward
    - What do I get for taking the wizard's tower?
    - Can I shop at a tower someone else conquered?
  subjects: [mage-tower, rewards]
  references: [basic-rule-misunderstandings-n1, basic-rule-misunderstandings-n35]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Interacting
      with Locals']

- id: basics-failed-assault
  title: Failing an assault
  question: What happens when an assault on a Keep, Mage Tower or City fails?
  summary: >-
    If any defender survives, you go back to the space you came from, at no cost in Move or Wounds
    unless that space is unsafe. The point of Reputation is lost whether you win or not, and again
    on each new attempt. City defenders you did beat stay gone.
  standing: official
  asks:
    - What if I don't kill the garrison?
    - lost siege retreat
    - I attacked a keep and failed, where does my hero go?
    - Do I lose reputation again when I retry an assault?
  subjects: [keep, mage-tower, cities]
  references: [basic-rule-misunderstandings-n26, basic-rule-misunderstandings-n33, forced-withdrawal-s2,
    combat-s19]
  cites: ['Rulebook, Combat Outcomes', 'Rulebook, Combat with Enemies']

- id: basics-seeing-defenders
  title: When defenders are revealed
  question: When are the face-down enemies at a site revealed?
  summary: >-
    A Keep or Mage Tower shows its defender when a Hero is beside it by Day; at Night you find
    out only by assaulting. A City shows its garrison to an adjacent Hero at any hour. The enemy
    in a Dungeon or Tomb is drawn only once you go in.
  standing: consensus
  asks:
    - When do I flip the token on a keep?
    - see garrison at night
    - Can I look at a tower's defender before I attack?
    - When do we turn over the city's enemies?
  subjects: [keep, mage-tower, cities, day-and-night]
  references: [movement-s8, combat-q1, end-of-round-s6, miscellaneous-s10]
  cites: ['Compendium, Movement', 'Compendium, Combat']

- id: basics-city-conquest
  title: Conquering a City
  question: How is a City conquered?
  summary: >-
    Pay 2 Move to enter, lose 1 Reputation, and fight the whole fortified garrison at once. Each
    defender you beat puts one of your Shields on the City card and is not replaced, so it can
    take several assaults. When the last one falls, the player with most Shields becomes leader;
    a tie goes to whoever placed a Shield first.
  standing: official
  asks:
    - How do I attack a city?
    - how to take a city
    - What do I get for conquering a city?
    - Can a city be taken over several turns?
  subjects: [cities, shield-tokens]
  references: [basic-rule-misunderstandings-n14, basic-rule-misunderstandings-n32, basic-rule-misunderstandings-n33,
    cities-s1, movement-s4]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, City Assaults']

- id: basics-city-defense-bonuses
  title: City defender bonuses
  question: What bonus does each City give its defenders?
  summary: Besides fortifying its garrison, each City strengthens it according to color.
  points:
    - 'White City: Armor is 1 higher.'
    - 'Blue City: Fire and Ice attacks are 2 higher, and Cold Fire attacks 1 higher.'
    - 'Red City: physical attackers become Brutal.'
    - 'Green City: physical attackers gain Poison.'
  standing: official
  asks:
    - What do the city colors do in combat?
    - blue city attack bonus
    - What bonus do red city defenders get?
    - What makes the green city harder to assault?
    - Do white city enemies have extra armor?
  subjects: [cities, combat]
  same_rule: [basics-city-assault-bonuses]
  references: [cities-s4, cities-s5, cities-s6, cities-s7, cities-s8]
  cites: ['Rulebook, City Assaults']

- id: basics-city-purchases
  title: Shopping in a City
  question: What can be bought in a conquered City?
  summary: >-
    Anyone may interact in a conquered City, adding 1 Influence per Shield they have on it. Each
    recruits Units with the City icon and has one specialty.
  points:
    - 'Red City: Artifacts at 12 Influence, received at the end of the turn.'
    - 'Blue City: Spells at 7 Influence plus a mana matching the Spell.'
    - >-
      Green City: for 6 Influence, an Advanced Action from its offer or blind from its deck.
    - 'White City: Units with any icon, and 2 Influence adds an Elite Unit to the offer.'
  standing: official
  asks:
    - What does each city sell?
    - where to buy artifacts
    - What can I do in a city once it is ours?
    - Can I shop in a city another player leads?
  subjects: [cities, interaction-with-locals]
  same_rule: [cities-s20]
  references: [cities-s20, basic-rule-misunderstandings-n15, end-of-turn-s5]
  cites: ['Rulebook, Interacting with Locals']

- id: basics-magical-glade
  title: Magical Glade
  question: What does a Magical Glade give?
  summary: >-
    Finish your turn on a Magical Glade and you may throw away one Wound, taken from either your
    hand or your discard pile; this is not Healing and cannot help a Unit. Begin your turn there
    and you gain a mana token, gold by Day or black at Night.
  standing: official
  asks:
    - What does a glade do?
    - glade mana
    - I stopped on a magical glade, what do I get?
    - Does a glade work if I only pass through it?
  subjects: [magical-glade]
  references: [basic-rule-misunderstandings-n17, healing-s3, turn-start-s1, resting-s5]
  cites: ['Rulebook, End of the Turn', 'Compendium, Turn Start']

- id: basics-crystal-mine
  title: Crystal Mine
  question: What does a Mine give?
  summary: >-
    Finish your turn on a Mine and you gain one crystal in its color, unless you already hold
    three of those. It takes no action and works on every turn you end there, resting included,
    but not on a forfeited turn.
  standing: official
  asks:
    - What does a crystal mine do?
    - mine crystal when
    - Do I get a crystal for walking through a mine?
    - Can I sit on a mine and collect a gem each turn?
  subjects: [mines, crystals]
  references: [mana-s9, resting-s3]
  cites: ['Rulebook, End of the Turn', 'Rulebook, A Player''s Turn']

- id: basics-ancient-ruins
  title: Ancient Ruins
  question: How do Ancient Ruins work?
  summary: >-
    The Ruins token shows either an altar or enemies, and dealing with it is an optional action.
    Complete it and you discard the token and place a Shield.
  points:
    - >-
      An altar gives 7 Fame for three mana of its color; the Lost Legion altar gives 10 Fame for
      one mana of each basic color.
    - Enemies are fought together, and any survivors wait there for the next attempt.
    - >-
      Beating them all earns the pictured reward, which can include an Artifact, Spell, Advanced
      Action, Unit or four crystals.
    - At Night the token stays face down until a Hero steps on it or Day comes.
  standing: official
  asks:
    - What do ruins do?
    - yellow hex token
    - How do I use an ancient altar?
    - What is the reward for clearing ruins?
  subjects: [ancient-ruins, adventure-site]
  references: [miscellaneous-s6, miscellaneous-s11, movement-s8, end-of-round-s6,
    basic-rule-misunderstandings-n8, facts-ruins-tokens]
  cites: ['Rulebook, Combat Outcomes', Walkthrough p. 16, Ancient Ruins site card]

- id: basics-dungeon-and-tomb
  title: Dungeon and Tomb
  question: How does a fight in a Dungeon or Tomb work?
  summary: >-
    Enter from its space as your action and draw the enemy: a brown monster in a Dungeon, a red
    Draconum in a Tomb. Night rules apply and your Units cannot be used. Conquering a Tomb earns a
    Spell and an Artifact; conquering a Dungeon earns a die roll, for a Spell on gold or black and
    an Artifact otherwise.
  points:
    - The conqueror places a Shield, and collects the reward at the end of the turn.
    - >-
      An enemy you fail to beat in a Dungeon or Tomb is discarded, and a new one is drawn next
      time.
  standing: official
  asks:
    - What happens in a dungeon?
    - tomb rules
    - Can I bring my units into a dungeon?
    - What kind of enemy is in a tomb?
  subjects: [dungeon-and-tomb, adventure-site]
  references: [basic-rule-misunderstandings-n7, mana-q7, combat-q2, combat-s15, call-to-arms-s2,
    basics-reentering-dungeon]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes',
    Dungeon and Tomb site cards]

- id: basics-den-and-spawning-grounds
  title: Monster Den and Spawning Grounds
  question: How do a Monster Den and Spawning Grounds work?
  summary: >-
    Enter from the space as your action and draw brown monsters: one for a Monster Den, two
    together for Spawning Grounds. Clearing a Monster Den earns 2 random crystals, and clearing
    Spawning Grounds earns an Artifact and 3 random crystals.
  points:
    - >-
      Survivors stay for the next attempt, and the Spawning Grounds site card replaces a beaten
      one with a new face-down brown enemy.
    - Clear the site to place a Shield and collect the reward at the end of the turn.
    - A cleared Monster Den or Spawning Grounds cannot be fought again.
  standing: official
  asks:
    - What is in a monster den?
    - spawning grounds how many enemies
    - What do I get for clearing a monster den?
    - Do we put monsters on a den when its tile is revealed?
  subjects: [monster-den-and-spawning-ground, adventure-site]
  references: [basic-rule-misunderstandings-n8, combat-s18, end-of-turn-q4]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes',
    Monster Den and Spawning Grounds site cards]

- id: basics-maze-and-labyrinth
  title: Maze and Labyrinth
  question: How do a Maze and a Labyrinth work?
  summary: >-
    Enter as your action with at most one Unit, ready and unwounded, and pay 2, 4 or 6 Move for a
    path, using new Move points since those left from your movement are lost. Then fight a brown
    enemy in a Maze or a red Draconum in a Labyrinth. Winning earns 2 crystals of your choice (2
    Move), a Spell (4) or an Artifact (6), and a Labyrinth adds an Advanced Action.
  standing: official
  asks:
    - What do I do at a maze?
    - labyrinth rules
    - How many units can come into a maze?
    - How much move do the maze paths cost?
  subjects: [maze-and-labyrinth, adventure-site]
  references: [combat-q1, movement-s1, foresters-s1, combat-s15, basics-maze-paths]
  cites: ['Compendium, Combat', Lost Legion p. 5, Maze and Labyrinth site cards]

- id: basics-rampaging-enemies
  title: Rampaging enemies
  question: How does a Hero fight rampaging Orcs or Draconum, and what for?
  summary: >-
    Challenge them from a neighboring space as your action, one or several at once; you never
    step onto their space. Beating one earns its Fame plus Reputation, 1 for Orc Marauders or
    2 for a Draconum, and leaves the space empty with no Shield. One that survives stays put.
  standing: official
  asks:
    - How do I attack an orc on the map?
    - challenge rampaging enemy
    - Do I move onto the dragon's hex to fight it?
    - Can I take on two adjacent orcs at once?
    - What do I get for killing a marauder?
  subjects: [rampaging-enemy, orc, draconum]
  references: [basic-rule-misunderstandings-n20, basic-rule-misunderstandings-n21, easily-forgotten-rules-n25]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Movement']

- id: basics-portal
  title: The Portal
  question: What are the rules of the Portal space?
  summary: >-
    The Portal is on the starting tile, where Heroes come onto the map. Any number of Heroes can
    share it and they never fight there, so it counts as safe. If you end a turn on it, lift your
    figure off and put it back when your next turn begins. One to Return differs: after the first
    Day the Portal holds one Hero and can be fought over.
  standing: official
  asks:
    - What does the portal do?
    - starting space rules
    - Where does my hero begin on the map?
    - Can I be attacked on the portal?
  subjects: [portal, safe-space]
  references: [movement-s7]
  cites: ['Rulebook, Movement', 'Rulebook, Player Area']

- id: basics-walls
  title: Walls
  question: What does a wall between two spaces do?
  summary: >-
    Crossing a wall costs 1 extra Move point. An enemy you attack across a wall is fortified by
    it, so the defender of a fortified site attacked that way is fortified twice. An enemy with
    the Unfortified trait gains nothing from a wall.
  standing: official
  asks:
    - How do walls work?
    - cost to cross a wall
    - Can I move over a wall?
    - Is an orc behind a wall fortified?
  subjects: [wall, movement, fortified]
  references: [combat-s11, secret-ways-s2, song-of-wind-s2, demolish-s1]
  cites: [Lost Legion p. 4, 'Compendium, Combat', Lost Legion p. 5]

- id: basics-plundering
  title: Plundering a Village
  question: How does plundering a Village work?
  summary: >-
    Plundering the Village you stand on draws you 2 cards and costs 1 Reputation. You plunder
    between your turns, while others play or just before your own turn, and only once between any
    two of your turns.
  points:
    - Plundering happens outside your turn, so it does not use your action.
    - You may plunder before your first turn of a Round, even as the first player.
    - You may plunder even with your Reputation on the X.
  standing: official
  asks:
    - What do I get for plundering a village?
    - pillage village cards
    - When can I plunder a village?
    - How often can I loot the same village?
    - How much reputation does plundering cost?
  subjects: [village]
  references: [miscellaneous-s5, influence-s5, time-bending-q6]
  cites: [Village site card, 'Compendium, Miscellaneous S5', 'Compendium, Influence S5',
    'Compendium, Time Bending Q6']

- id: basics-reentering-dungeon
  title: Re-entering a Dungeon or Tomb
  question: Can a Hero enter a Dungeon or Tomb that is already conquered?
  verdict: yes
  summary: >-
    A conquered Dungeon or Tomb can be entered again as your action, to fight a new brown enemy
    (Dungeon) or red enemy (Tomb) for its Fame alone. You get no Spell, Artifact or Shield, and
    still fight under Night rules without Units.
  points:
    - The Dungeon Lords scenario forbids fighting again in a conquered Dungeon or Tomb.
  standing: official
  asks:
    - Can I go back into a dungeon I already cleared?
    - re-enter conquered tomb
    - Can I farm fame in a dungeon?
    - Do I get the reward again in a dungeon someone has conquered?
  subjects: [dungeon-and-tomb]
  references: [basics-dungeon-and-tomb]
  cites: [Dungeon and Tomb site cards, 'Rulebook, Combat with Enemies',
    'Rulebook, Dungeon Lords']

- id: basics-ruins-enemies
  title: Drawing the enemies at Ruins
  question: When and how are the enemies at Ruins drawn?
  summary: >-
    The enemies at Ruins are drawn only when a Hero enters as an action: one token from the
    face-down pile of each color pictured, all fought together. Turning up the Ruins token draws
    no enemies and forces no fight.
  points:
    - >-
      Survivors stay face up at the Ruins, and the next Hero to enter fights only those.
    - Whoever beats the last enemy at the Ruins places a Shield and takes the reward.
  standing: official
  asks:
    - Which pile do ruins enemies come from?
    - draw enemies for ruins
    - Can I see the enemies in ruins before I fight?
    - Who gets the ruins reward if another player killed one enemy?
  subjects: [ancient-ruins, enemy-tokens]
  references: [facts-ruins-tokens, movement-s8]
  cites: [Ancient Ruins site card, 'Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes',
    'Compendium, Movement S8']

- id: basics-placing-ruins-tokens
  title: Where Ruins tokens come from
  question: Where does the token on Ancient Ruins come from?
  summary: >-
    The yellow hexagonal Ruins tokens form their own face-down pile at setup. When a tile with
    Ancient Ruins is revealed, put one token from that pile on the space: face up by Day, face
    down at Night.
  points:
    - >-
      A face-down Ruins token is turned up when a Hero steps onto it or the next Day begins.
    - >-
      A completed Ruins token is discarded, and the discards are reshuffled if the pile runs out.
  standing: official
  asks:
    - What do I place when ruins are revealed?
    - ruins token pile
    - Does a ruins token go face up or face down?
    - What are the yellow hexagonal tokens for?
  subjects: [ancient-ruins, map-revealing]
  references: [facts-ruins-tokens, miscellaneous-s6, end-of-round-s6]
  cites: [Ancient Ruins site card, 'Rulebook, Main Game Area', 'Compendium, Miscellaneous S6']

- id: basics-deep-mine
  title: Deep Mine
  question: What does a Deep Mine give?
  summary: >-
    Ending your turn on a Deep Mine gives you one crystal, in your choice of the colors shown. A
    Deep Mine in a Desert or Forest shows two colors, and the one in a Swamp shows all four.
  points:
    - Choose the Deep Mine's crystal before you take combat rewards or level up.
  standing: official
  asks:
    - How does a deep mine work?
    - deep mine
    - Do I get both crystals from a mine with two colors?
    - mine with four colors
  subjects: [mines, crystals]
  references: [basics-crystal-mine]
  cites: [Lost Legion p. 5]

- id: basics-maze-paths
  title: Entering a Maze or Labyrinth again
  question: Can a Maze or Labyrinth be conquered more than once?
  verdict: depends
  summary: >-
    Each of the three paths of a Maze or Labyrinth can be conquered once, each by a different
    player. After winning there you cannot enter that site again, but others may take a path with
    no Shield on it.
  points:
    - >-
      A failed attempt at a Maze or Labyrinth marks no path, and its enemy is discarded.
    - Each Maze or Labyrinth with your Shield scores 2 Fame toward Greatest Adventurer.
  standing: official
  asks:
    - Can I do the same maze twice?
    - labyrinth second path
    - Can I enter a maze that another player has beaten?
  subjects: [maze-and-labyrinth]
  references: [basics-maze-and-labyrinth]
  cites: [Lost Legion p. 5, Maze and Labyrinth site cards]
