section: Easily Forgotten Rules
kind: topic
filed_under: [easily-forgotten-rules]

rulings:
- id: easily-forgotten-rules-n1
  title: Refilling the card offers
  question: Are the Spell offer and Advanced Action offer refilled as soon as a card is taken?
  verdict: yes
  summary: >-
    Refill the Spell offer or the Advanced Action offer the moment a card leaves it, so that each
    always shows three cards.
  standing: official
  asks:
    - When is the Advanced Action offer replenished?
    - spell offer how many cards
    - I just bought a spell, do I flip a new one right away?
    - Does the row of advanced actions get topped up now or next round?
  subjects: [spell-offer, advanced-action-offer]
  same_rule: [miscellaneous-s7]
  dropped: true

- id: easily-forgotten-rules-n2
  title: Dice in the Source
  question: How many mana dice go in the Source?
  summary: The Source holds one mana die per player, plus two more.
  standing: official
  asks:
    - What is the size of the Source for each player count?
    - number of mana dice
    - We are three players, how many dice do we roll for the pool?
    - How big is the shared mana pool?
  subjects: [source, setup]
  dropped: true

- id: easily-forgotten-rules-n3
  title: Size of the Unit offer
  question: How many cards are dealt to the Unit offer?
  summary: >-
    Deal one Unit per player plus two more, and add an Advanced Action for every Monastery that
    has not been burned. The offer is dealt afresh only when a new round begins.
  standing: official
  asks:
    - What does the Unit offer contain at the start of a round?
    - how many units in offer
    - We are four players, how many units do we lay out?
    - How many troops are up for hire each round?
  subjects: [unit-offer, setup, monastery]
  dropped: true

- id: easily-forgotten-rules-n4
  title: Crystal limit
  question: How many crystals can you hold?
  summary: >-
    Your Inventory holds up to three crystals in each basic color. Black and gold crystals do
    not exist.
  standing: official
  asks:
    - Is there a limit on crystals of one color in the Inventory?
    - max crystals
    - I already have three red crystals, can I store a fourth?
    - How many mana gems can I save up?
    - Can I have a gold or black crystal?
  subjects: [crystals, black-mana, gold-mana]
  dropped: true

- id: easily-forgotten-rules-n5
  title: Black mana by day
  question: Can black mana be used during the day?
  verdict: depends
  summary: >-
    By day, black mana is usable only while you are adventuring inside a site where it always
    counts as night, such as a Dungeon or Tomb.
  standing: consensus
  asks:
    - Is black mana ever usable in a Day round?
    - black mana daytime
    - It is day and I have a black token, is there anywhere I can spend it?
    - Can I use dark mana while the sun is up?
  subjects: [black-mana, day-and-night, dungeon-and-tomb]
  dropped: true

- id: easily-forgotten-rules-n6
  title: Gold mana at night
  question: Can gold mana from somewhere other than the Source be used at night?
  verdict: no
  summary: >-
    Gold mana is unusable at night wherever it came from, the Source or any other effect.
  standing: official
  asks:
    - Is a gold mana token usable in a Night round?
    - gold mana at night
    - A card gave me a gold token after dark, can I spend it?
    - Does yellow mana work at night if it is not from the dice pool?
  subjects: [gold-mana, day-and-night]
  dropped: true

- id: easily-forgotten-rules-n7
  title: Black is not wild
  question: Is black mana wild?
  verdict: no
  summary: 'Black mana is not wild: it cannot stand in for another color.'
  standing: official
  asks:
    - Can black mana be used as a basic color at night?
    - black mana wild
    - It is night and I need red, can I take the black die instead?
    - Is black a joker after dark like gold is by day?
  subjects: [black-mana, mana]
  dropped: true

- id: easily-forgotten-rules-n8
  title: Extra dice from effects
  question: Does a die that an effect takes from the Source use up your free die for the turn?
  verdict: no
  summary: >-
    A die that an effect tells you to take from the Source is separate from your one free Source
    die each turn, so you may have both.
  standing: consensus
  asks:
    - Does an effect that takes a Source die count toward the one-die limit?
    - extra source die plus normal die
    - A card had me take a die, do I still get my usual one?
    - Can I get two dice from the pool when an ability grabs one?
  subjects: [source, mana]
  same_rule: [mana-q1]
  dropped: true

- id: easily-forgotten-rules-n9
  title: Taking moves back
  question: Can you take back what you did during your turn?
  verdict: depends
  summary: >-
    As the game is usually played, you may rewind your turn, but no further than the last moment
    at which new information came out, a die was rolled or another player reacted to you.
  standing: official
  asks:
    - How far can a turn be reverted?
    - undo move allowed
    - I just flipped a tile and regret my move, can I redo it?
    - Are takebacks allowed if I change my mind?
  subjects: [reverting]
  same_rule: [basics-reverting]
  dropped: true

- id: easily-forgotten-rules-n10
  title: One card every turn
  question: Must you play or discard a card on every turn?
  verdict: yes
  summary: >-
    Each turn at least one card has to leave your hand, played or discarded. Only an empty hand
    excuses you.
  standing: official
  asks:
    - What is the minimum you must do on a turn?
    - pass turn without playing card
    - I like my hand and want to wait, can I keep all of it?
    - Can I skip my go and do nothing?
  subjects: [minimum-turn]
  same_rule: [minimum-turn-s1]
  dropped: true

- id: easily-forgotten-rules-n11
  title: Who holds the City card
  question: Who takes the City card once a City is conquered?
  summary: >-
    The City's leader places its card in front of them. Figures of Mage Knights visiting that
    City stand on the card.
  standing: official
  asks:
    - Where does a conquered City's card go?
    - city card who gets it
    - I just walked into a conquered city, where do I put my figure?
    - Where do the minis stand when visiting a captured city?
  subjects: [cities]
  dropped: true

- id: easily-forgotten-rules-n12
  title: Banking Move and Influence
  question: Do saved Move and Influence points last into your Action phase?
  verdict: no
  summary: >-
    You may save up Move and Influence points and spend them on various things during your turn,
    but any still unspent vanish as your Action phase begins.
  standing: official
  asks:
    - Can Move points and Influence points be banked during a turn?
    - leftover influence lost when
    - I made Influence while moving, is it still there when I start my action?
    - How long do spare move and influence points stick around?
  subjects: [movement, influence]
  dropped: true

- id: easily-forgotten-rules-n13
  title: No powering a card later
  question: Can you pay mana later to upgrade a card already played for its basic effect?
  verdict: no
  summary: >-
    You settle on the basic or the strong effect as you play the card. Mana paid afterwards cannot
    upgrade it, for instance from Move 2 to Move 4.
  standing: official
  asks:
    - Can an Action card be powered retroactively?
    - add mana to card after playing
    - I played Move 2 and explored, can I now pay mana to make it Move 4?
    - Can I switch from the top half to the bottom half of a card I already put down?
  subjects: [basic-action-cards, advanced-action-cards, mana]
  dropped: true

- id: easily-forgotten-rules-n14
  title: Effects resolve at once
  question: Can you play a card and delay its effect until later in the turn?
  verdict: no
  summary: >-
    A card's effects are carried out as soon as it is played, unless its text plainly says otherwise.
    Only the Move, Influence and Heal points it gives can wait.
  standing: consensus
  asks:
    - Must a card's non-point effects be resolved immediately?
    - delay card effect
    - I played a card now, can I hold its ability until later this turn?
    - Which parts of a played card can I save for later?
  same_rule: [basic-action-cards-s2]
  dropped: true

- id: easily-forgotten-rules-n15
  title: What an Action card is
  question: Which cards count as Action cards?
  summary: >-
    Action cards are the Basic Actions and the Advanced Actions. Spells, Artifacts, Wounds and
    Units are not Action cards.
  standing: official
  asks:
    - Is a Spell or an Artifact an Action card?
    - action card definition
    - An effect asks for an Action card, can I use an Advanced Action?
    - Do wounds or troops count when it says action card?
  subjects: [basic-action-cards, advanced-action-cards, spell-cards, artifact-cards]
  dropped: true

- id: easily-forgotten-rules-n16
  title: Healing icon in combat
  question: Can a card or Skill with the Healing icon be played during combat?
  verdict: no
  summary: >-
    Any card or Skill marked with the Healing icon (a hand, at top left) is barred during combat.
  standing: official
  asks:
    - Are Healing effects allowed in combat?
    - heal during combat
    - I just took wounds in the damage phase, can I heal them before I attack?
    - What does the hand symbol mean for using a card mid-fight?
  subjects: [healing, combat]
  dropped: true

- id: easily-forgotten-rules-n17
  title: When Special Effects are playable
  question: Can Special Effect cards be played in any phase, even while Resting?
  verdict: yes
  summary: >-
    A Special Effect card, marked with a plus sign at top left, is playable in every phase of
    your turn, including a turn spent Resting.
  standing: official
  asks:
    - When may Special Effects be played?
    - plus icon on card meaning
    - I am resting this turn, can I still play a card with the + symbol?
    - Can I use a plus-sign card in the middle of a fight?
  subjects: [special-effects, resting]
  dropped: true

- id: easily-forgotten-rules-n18
  title: Playing a card sideways
  question: What does a card played sideways give?
  summary: >-
    Any Deed card except a Wound may be played sideways for 1 point of your choice: Move, Influence,
    Attack or Block.
  standing: official
  asks:
    - Which effects can a sideways Deed card provide?
    - sideways card value
    - I am one Block short, can I turn any card on its side for it?
    - Can I use a spare card as a generic +1?
    - Can a Wound be played sideways?
  subjects: [sideways-card]
  same_rule: [basics-sideways-cards]
  dropped: true

- id: easily-forgotten-rules-n19
  title: Where reward cards go
  question: Where does a Deed card gained as a reward go?
  summary: >-
    Put a Deed card won as a reward on top of your Deed deck. It goes neither to your hand nor
    to the discard pile.
  standing: official
  asks:
    - Does a gained Deed card go to hand, deck or discard pile?
    - new card goes where
    - I just won a spell, do I take it into my hand?
    - Do I put loot cards on top of my draw pile?
  subjects: [rewards]
  dropped: true

- id: easily-forgotten-rules-n20
  title: Drawing Artifact rewards
  question: How many Artifacts do you draw when you gain Artifacts at the end of your turn?
  summary: >-
    Draw as many Artifacts as you earned plus one, then pick one of them to give up and keep the
    others.
  standing: official
  asks:
    - How is an Artifact reward chosen?
    - artifact reward draw 2 keep 1
    - I earned two artifacts, do I look at three or four?
    - Do I get a choice of treasure or just the top card?
  subjects: [artifact-cards, rewards]
  same_rule: [end-of-turn-s5]
  dropped: true

- id: easily-forgotten-rules-n21
  title: How long effects last
  question: How long does an effect last?
  summary: An effect stays in force until your turn ends, unless it states some other duration.
  standing: official
  asks:
    - What is the default duration of an effect?
    - effect duration
    - My card gives no time limit, is it still on later this turn?
    - When does a card's bonus wear off?
  same_rule: [basic-action-cards-s3, basics-effect-duration]
  dropped: true

- id: easily-forgotten-rules-n22
  title: Cards with the A icon
  question: Can a card with the A icon be used while Resting?
  verdict: no
  summary: >-
    A card showing an A at top left is your Action for that turn, so it cannot be used on a turn
    when you Rest.
  standing: consensus
  asks:
    - Does a card with the Action icon count as my Action?
    - A symbol on card meaning
    - I played a card with an A in the corner, can I still fight this turn?
    - What is the letter A at the top left of a card?
  subjects: [resting]
  dropped: true

- id: easily-forgotten-rules-n23
  title: Red and blue effects resisted
  question: >-
    Do red or blue effects other than Attack and Block work on enemies with the matching Resistance?
  verdict: no
  summary: >-
    Apart from Attack and Block, an enemy with Fire Resistance ignores the effects of red Deed
    cards and of Unit abilities paid with red mana. Ice Resistance does the same against blue
    cards and blue-mana Unit abilities.
  standing: official
  asks:
    - Does Ice Resistance stop a Unit ability powered by blue mana?
    - fire resistance vs red unit ability
    - My unit pays blue to stop an attack, does it work on an ice resistant enemy?
    - Do fireproof enemies shrug off the extra text on red cards and troops?
  subjects: [fire-resistance, ice-resistance]
  same_rule: [basic-rule-misunderstandings-n4]
  dropped: true

- id: easily-forgotten-rules-n24
  title: Occupied space that provokes
  question: >-
    Can you enter another Mage Knight's space with a move that provokes a rampaging enemy?
  verdict: no
  summary: >-
    A move into a space holding another Mage Knight is forbidden if it would provoke a rampaging
    enemy.
  standing: official
  asks:
    - May I provoke a rampaging enemy while entering an occupied space?
    - move onto player provoke orc
    - My friend stands next to the same orc as me, can I step onto his hex?
    - Can I walk into another hero's spot if that sets off a roaming monster?
  subjects: [movement, rampaging-enemy, player-versus-player-combat]
  dropped: true

- id: easily-forgotten-rules-n25
  title: Rampagers and adventure sites
  question: Can you fight rampaging enemies and enter an adventure site in the same turn?
  verdict: no
  summary: >-
    If your move provokes rampaging enemies, fighting them is your mandatory Action, so you cannot
    enter an adventure site on that space this turn. Likewise, when entering an adventure site
    is your Action, you cannot challenge rampaging enemies.
  standing: official
  asks:
    - Can I challenge a rampaging enemy when entering an adventure site?
    - provoked orc then dungeon same turn
    - I stepped onto ruins and provoked an orc, can I still explore the ruins?
    - Can I pull a nearby dragon into my monster den fight?
  subjects: [rampaging-enemy, adventure-site, combat]
  dropped: true

- id: easily-forgotten-rules-n26
  title: What a safe space is
  question: What counts as a safe space?
  summary: >-
    A space is safe if you could enter it under normal conditions, it is not an unconquered fortified
    site, and no other Mage Knight is in it.
  standing: official
  note: >-
    The rulebook adds that an opponent's Keep is unsafe, and that the Portal and conquered Cities
    stay safe with other heroes present.
  asks:
    - What is the definition of a safe space?
    - safe space meaning
    - I ended my move on a lake, is that a safe space?
    - Which hexes am I allowed to finish my turn on?
  subjects: [safe-space]
  same_rule: [basics-safe-space]
  dropped: true

- id: easily-forgotten-rules-n27
  title: Placing countryside tiles
  question: Where may a countryside tile be placed?
  summary: >-
    A countryside (green-backed) tile has to border two other tiles, or else border one tile that
    itself borders two others.
  standing: official
  asks:
    - What is the adjacency requirement for countryside tiles?
    - green tile placement
    - The new green tile would touch only one tile, can I explore there?
    - How many neighbours does a green map piece need?
  subjects: [map-revealing]
  dropped: true

- id: easily-forgotten-rules-n28
  title: Placing core tiles
  question: How many tiles must a core tile touch?
  summary: A core (brown-backed) tile has to border two or more other tiles.
  standing: official
  asks:
    - What is the adjacency requirement for core tiles?
    - brown tile placement
    - The next tile is brown and would touch just one tile, can I place it?
    - How many neighbours does a brown map piece need?
  subjects: [map-revealing]
  dropped: true

- id: easily-forgotten-rules-n29
  title: Exploring past the stack
  question: Can you still explore once the prepared tile stack is empty?
  verdict: yes
  summary: >-
    With the stack used up, you may explore a random spare countryside tile, or a spare non-City
    core tile once those are gone. Each such tile has to border at least three other tiles.
  standing: official
  asks:
    - Can extra tiles be explored after the tile stack runs out?
    - tile stack empty explore
    - We placed the last tile, can I fill a hole in the map?
    - What if we run out of map pieces?
  subjects: [map-revealing]
  same_rule: [map-revealing-s4, basic-rule-misunderstandings-n16]
  dropped: true

- id: easily-forgotten-rules-n30
  title: Core tiles and the coast
  question: Can a core tile go on the coast of a wedge map?
  verdict: no
  summary: On a wedge map, a core tile may not be placed along the coast.
  standing: official
  asks:
    - Are coastal positions legal for core tiles in the wedge shape?
    - core tile coast
    - The next tile is brown and I am by the sea, can I explore?
    - Can brown tiles go on the edge of the cone-shaped map?
  subjects: [map-revealing]
  same_rule: [map-revealing-s3, basic-rule-misunderstandings-n22]
  dropped: true

- id: easily-forgotten-rules-n31
  title: Several purchases at once
  question: Can you buy more than one thing in a single interaction?
  verdict: yes
  summary: >-
    One interaction with the locals can cover several purchases, and you may buy the same kind
    of thing repeatedly.
  standing: official
  asks:
    - Can I recruit two Units in one Interaction?
    - buy multiple things one turn
    - I have 11 Influence at a village, can I hire a unit and also heal?
    - Is there a limit to how much I shop for in one visit?
  subjects: [interaction-with-locals, influence, recruiting]
  dropped: true

- id: easily-forgotten-rules-n32
  title: Reputation bonus applies once
  question: Does your Reputation bonus apply again for each purchase?
  verdict: no
  summary: >-
    Your Reputation modifier is added once per turn, and only when you interact with the locals.
    Reputation changes later in the turn leave that bonus as it was. A City's Influence bonus
    is also added just once.
  standing: official
  asks:
    - How often is the Reputation modifier added to Influence?
    - rep bonus per purchase
    - My Reputation dropped in the middle of an interaction, does my bonus change?
    - Do I get the city shield bonus for each thing I buy?
    - Does my rep add to influence outside of dealing with locals?
  subjects: [reputation, interaction-with-locals, influence, cities]
  same_rule: [basics-reputation-effect]
  dropped: true

- id: easily-forgotten-rules-n33
  title: Reputation at X
  question: Can you interact with the locals while on the X space of the Reputation track?
  verdict: no
  summary: While your Reputation is on the X space, you cannot interact with the locals at all.
  standing: official
  asks:
    - What does the X on the Reputation track do?
    - reputation X
    - My rep hit rock bottom, can I still recruit at a village?
    - Will anyone trade with me at the worst reputation?
  subjects: [reputation, interaction-with-locals]
  dropped: true

- id: easily-forgotten-rules-n34
  title: Unit offer stays depleted
  question: Is the Unit offer refilled during a round?
  verdict: no
  summary: >-
    Cards taken from the Unit offer, Monastery Advanced Actions included, are not replaced until
    the next round. In this it differs from the other offers.
  standing: official
  asks:
    - Is the Unit offer replenished after recruiting?
    - refill unit offer
    - I just hired a unit, do I deal a new one?
    - Does the monastery get a new card after I buy its advanced action?
  subjects: [unit-offer, monastery, recruiting]
  dropped: true

- id: easily-forgotten-rules-n35
  title: Disbanding a Unit
  question: Can you disband one of your Units?
  verdict: depends
  summary: >-
    You may disband a Unit only to make room for a new one when you have no free Command token.
    The disbanded Unit leaves the game.
  standing: official
  asks:
    - When may a Unit be disbanded?
    - disband unit
    - All my command tokens are taken, can I replace a unit with a new one?
    - Can I fire a wounded troop whenever I like?
    - Where does a dismissed unit go?
  subjects: [units, recruiting]
  same_rule: [silver-units-s4, basics-disbanding-units]
  dropped: true

- id: easily-forgotten-rules-n36
  title: Cost of healing a Unit
  question: How many Healing points does it take to heal a Unit?
  summary: Healing a Unit costs as many Healing points as its level.
  standing: official
  asks:
    - What is the Healing cost for a wounded Unit?
    - heal unit cost
    - My level 3 unit is wounded, is Heal 1 enough?
    - How do I patch up an injured troop?
  subjects: [healing, units, wounds]
  same_rule: [basics-healing-units]
  dropped: true

- id: easily-forgotten-rules-n37
  title: Wounded Units cannot act
  question: Can a wounded Unit be activated?
  verdict: no
  summary: A Unit cannot be activated while it is wounded.
  standing: official
  asks:
    - Can a Ready but Wounded Unit use its abilities?
    - use wounded unit
    - My unit just took a wound, can it still attack?
    - Can hurt troops do anything?
  subjects: [units, wounds]
  dropped: true

- id: easily-forgotten-rules-n38
  title: Banners on Units
  question: How long does a Banner stay on a Unit, and what can be done with it there?
  summary: >-
    An assigned Banner stays with its Unit until the round ends, when you may choose to discard
    it. On any turn you may give that Unit a new Banner, discarding the old one. A Banner's strong
    effect is unavailable while it is assigned.
  standing: official
  asks:
    - Can I use the strong effect of a Banner assigned to a Unit?
    - swap banner on unit
    - The round just ended, can my unit keep its banner?
    - Can a troop carry two flags at once?
    - When can I take a banner back off a unit?
  subjects: [banners, units, artifact-cards]
  dropped: true

- id: easily-forgotten-rules-n39
  title: Reward Unit and level-up
  question: Can a Unit won in combat wait for the Command token from that turn's level-up?
  verdict: yes
  summary: >-
    If you need a Command token for a Unit won as a combat reward, you may put off taking the
    Unit until you have processed that same turn's level-up.
  standing: official
  asks:
    - May a Unit reward be postponed until after Level up?
    - unit reward level up command token
    - I won a unit at the ruins and also reach level 3, must I disband one?
    - Can I use my new troop slot for the free troop I just won?
  subjects: [rewards, level-up, units, recruiting]
  dropped: true

- id: easily-forgotten-rules-n40
  title: No Units when burning
  question: Can you use Units when burning a Monastery?
  verdict: no
  summary: Your Units take no part in the fight to burn a Monastery.
  standing: consensus
  asks:
    - Are Units allowed in combat against a Monastery's defender?
    - burn monastery units
    - I am torching a monastery, can my unit block for me?
    - Will my troops help me attack the monks' temple?
  subjects: [monastery, units, combat]
  dropped: true

- id: easily-forgotten-rules-n41
  title: Thugs and Heroes
  question: What special rules apply to the Thugs and Heroes Units?
  summary: >-
    When recruiting, your Reputation modifier counts double for Heroes and is reversed for Thugs,
    and each Unit has a 2 Influence demand in combat.
  points:
    - Thugs and Heroes cannot both be recruited in one turn.
    - Thugs accept damage only if you spend 2 Influence.
    - >-
      Heroes join an assault on a fortified site only if you pay 2 Influence. Damage can be assigned
      to them even when you do not pay.
  standing: consensus
  asks:
    - How does Reputation apply when recruiting Heroes or Thugs?
    - recruit thugs and heroes same turn
    - I am assaulting a keep, do I have to pay my Heroes to fight?
    - What does it cost to have Thugs soak damage?
    - Can unpaid Heroes still take damage in an assault?
  subjects: [thugs, heroes, reputation, recruiting]
  dropped: true

- id: easily-forgotten-rules-n42
  title: Delphana Masters
  question: How are Delphana Masters gained, and how many abilities can they use?
  summary: >-
    Interacting with the locals is the only way to gain Delphana Masters. One activation lets
    them use more than one of their abilities.
  standing: consensus
  asks:
    - Can Delphana Masters use several abilities in one activation?
    - delphana masters as reward
    - I won a free unit at the ruins, can I take Delphana Masters?
    - Is hiring them the only way to get Delphana Masters?
  subjects: [delphana-masters, recruiting]
  dropped: true

- id: easily-forgotten-rules-n43
  title: Magic Familiars at Glades
  question: Can Magic Familiars be recruited at a Magical Glade?
  verdict: yes
  summary: >-
    Magic Familiars can be recruited at a Magical Glade as well. Doing so is your Action, but
    it is not an interaction with the locals, so Reputation does not apply.
  standing: consensus
  asks:
    - Does Reputation apply when recruiting Magic Familiars at a Magical Glade?
    - familiars glade recruit
    - I am on a glade, does hiring Magic Familiars take my action?
    - Does bad rep make Familiars cost more in a glade?
  subjects: [magic-familiars, magical-glade, recruiting, reputation]
  same_rule: [magic-familiars-s1]
  dropped: true

- id: easily-forgotten-rules-n44
  title: Rampagers in an assault
  question: Do rampaging enemies that join an assault get the site's fortification?
  verdict: no
  summary: Rampaging enemies that take part in an assault gain no fortification from the site.
  standing: official
  asks:
    - Are provoked rampaging enemies fortified during an assault?
    - orc fortified in keep assault
    - An orc joined my keep fight, can I hit it with Ranged Attack?
    - Do castle walls protect a wandering enemy that joins in?
  subjects: [rampaging-enemy, fortified, combat]
  dropped: true

- id: easily-forgotten-rules-n45
  title: What Arcane Immunity stops
  question: What does Arcane Immunity protect an enemy from?
  summary: >-
    An enemy with Arcane Immunity ignores effects aimed at the enemy itself, such as those that
    destroy it outright, stop it from attacking or lower its Armor. Its attacks are not protected
    and can still be affected.
  standing: official
  asks:
    - Can I reduce the attack of an enemy with Arcane Immunity?
    - arcane immunity meaning
    - The enemy is arcane immune, can I lower its Armor?
    - Do instant-kill effects work on magic immune enemies?
    - Can an enemy with Arcane Immunity be prevented from attacking?
  subjects: [arcane-immunity]
  same_rule: [arcane-immunity-s1, basics-arcane-immunity]
  dropped: true

- id: easily-forgotten-rules-n46
  title: Faction enemy rewards
  question: What do you get for defeating an enemy with a Faction symbol?
  summary: >-
    Decide which way your game handles enemies with a Faction symbol: defeating one either gives
    1 extra Fame or lets the player draw a Faction token to use.
  standing: consensus
  asks:
    - Does a Faction enemy give extra Fame or a Faction token?
    - faction symbol reward
    - I just killed an enemy with a faction icon, what do I get?
    - Do Tezla enemies give bonus xp or a loot token?
  subjects: [faction-tokens, fame, rewards, enemy-tokens]
  dropped: true

- id: easily-forgotten-rules-n47
  title: Grouping in the Attack phase
  question: Can enemies be grouped for one attack in the Attack phase?
  verdict: yes
  summary: >-
    You may group several enemies under one combined attack in the Attack (melee) phase too, not
    just in the Ranged and Siege Attack phase.
  standing: official
  asks:
    - Can one Attack target multiple enemies in the melee phase?
    - group enemies melee
    - I have Attack 8 against two enemies of Armor 4, can I kill both?
    - Can one big hit take out several monsters in close combat?
  subjects: [grouping-enemies, attack-phase]
  dropped: true

- id: easily-forgotten-rules-n48
  title: Black die underground
  question: Can you take black mana from the Source in a Dungeon or Tomb by day?
  verdict: yes
  summary: >-
    Inside a Dungeon or Tomb you may use a black die from the Source, even in a Day round.
  standing: consensus
  asks:
    - Is a black Source die usable in a Tomb during a Day round?
    - tomb black die day
    - I am fighting in a tomb at daytime, can I grab the black die?
    - Can I use dark mana from the pool underground?
  subjects: [dungeon-and-tomb, black-mana, source]
  same_rule: [mana-q7]
  dropped: true

- id: easily-forgotten-rules-n49
  title: Minimum enemy Armor
  question: Can an enemy's Armor be reduced to zero?
  verdict: no
  summary: An enemy's Armor never drops below 1.
  standing: consensus
  asks:
    - What is the minimum Armor of an enemy?
    - armor reduced to 0
    - I took 3 Armor off an enemy with Armor 3, is it dead?
    - Can I kill something just by stripping its defense?
  subjects: [armor, enemy-tokens]
  dropped: true

- id: easily-forgotten-rules-n50
  title: Cumbersome attacks
  question: Can Move points reduce a Cumbersome attack?
  verdict: yes
  summary: You may spend Move points to weaken an attack that has the Cumbersome trait.
  standing: official
  asks:
    - What does the Cumbersome ability do?
    - cumbersome meaning
    - This enemy is Cumbersome, are my Move cards any use?
    - Can I dodge a slow, clumsy enemy with movement?
  subjects: [cumbersome, blocking]
  same_rule: [basics-cumbersome]
  dropped: true

- id: easily-forgotten-rules-n51
  title: When you are knocked out
  question: How many Wounds knock you out?
  summary: >-
    You are knocked out once the new Wounds you take in a combat reach the Hand limit printed
    on your Level token. Wounds drawn from your Deed deck, for example with Motivation, do not
    count.
  standing: official
  asks:
    - Which Hand limit is used for knockout?
    - knockout threshold
    - I drew a Wound from my deck mid-fight, does it count toward knockout?
    - How many hits before my hero is KO'd?
    - Do wounds already in my hand count for being knocked out?
  subjects: [knockout, wounds, hand-limit]
  same_rule: [basics-knockout]
  dropped: true

- id: easily-forgotten-rules-n52
  title: Fame beyond level 10
  question: Do you keep gaining Fame after level 10?
  verdict: yes
  summary: Go on counting Fame beyond level 10, but it brings no more level-up benefits.
  standing: consensus
  asks:
    - Are there Level ups after level 10?
    - max level
    - I ran off the end of the Fame track, what now?
    - Does xp still count once I hit the level cap?
  subjects: [fame, level-up]
  dropped: true

- id: easily-forgotten-rules-n53
  title: Several levels at once
  question: Can you gain more than one level at once?
  verdict: yes
  summary: You can go up several levels at once if you gain enough Fame.
  standing: official
  asks:
    - Are multiple Level ups possible in one turn?
    - double level up
    - My Fame just crossed two lines, do I get both levels?
    - Can a big xp haul jump me two levels?
  subjects: [level-up, fame]
  dropped: true

- id: easily-forgotten-rules-n54
  title: Another hero's Skill
  question: >-
    Which Advanced Action do you get when you level up and take another Mage Knight's Skill?
  summary: >-
    Taking another Mage Knight's Skill at level-up means you must take the Advanced Action in
    the lowest position of the offer.
  standing: official
  asks:
    - Is my Advanced Action choice restricted if I take another hero's Skill?
    - other player's skill lowest advanced action
    - I took my friend's skill, can I still pick any action card?
    - What is the catch for learning someone else's ability?
  subjects: [level-up, common-skill-offer, advanced-action-offer, skill-tokens]
  same_rule: [basic-rule-misunderstandings-n12]
  dropped: true

- id: easily-forgotten-rules-n55
  title: Skills you passed over
  question: Can you take a Skill that you yourself put in the Common Skill offer?
  verdict: no
  summary: A Skill you discarded to the Common Skill offer is not available to you later.
  standing: official
  asks:
    - May I reclaim a Skill I discarded to the Common Skill offer?
    - take back rejected skill
    - I passed on a skill at level 2, can I pick it up at level 4?
    - Do I get a second chance at an ability I turned down?
  subjects: [common-skill-offer, skill-tokens, level-up]
  same_rule: [skill-tokens-s3, basic-rule-misunderstandings-n13]
  dropped: true

- id: easily-forgotten-rules-n56
  title: Three kinds of Skill
  question: How often can a Skill be used?
  summary: >-
    Each Skill is one of three kinds: usable once per turn, usable once per round, or usable once
    per round with an effect that lasts for a full cycle of turns.
  standing: official
  asks:
    - What are the types of Skill token?
    - skill once per turn or round
    - I used a skill last turn, can I use it again now?
    - How often can I trigger my hero's abilities?
  subjects: [skill-tokens]
  dropped: true

- id: easily-forgotten-rules-n57
  title: Motivation in solo games
  question: Do you count as having the least Fame for Motivation in a solo game?
  verdict: yes
  summary: >-
    Playing solo, you count as the player with the least Fame for Motivation. You also count as
    having the most.
  standing: consensus
  asks:
    - Does the lowest-Fame bonus of Motivation apply in solo?
    - motivation solo mana
    - I am playing alone and flipped Motivation, do I get the mana token?
    - In a one-player game am I first or last in fame?
  subjects: [motivation, solo-play, fame]
  same_rule: [motivation-s1]
  dropped: true

- id: easily-forgotten-rules-n58
  title: After End of Round is called
  question: What is forbidden once the end of the round has been announced?
  summary: >-
    Once the end of the round is announced, you cannot start PvP combat or a cooperative City
    assault, and you cannot affect other players with competitive Skills or interactive Spells.
  points:
    - The Mind Read Spell cannot steal a card after the announcement.
    - >-
      If someone else made the announcement and both your hand and your deck are empty, you forfeit
      your whole turn.
  standing: consensus
  asks:
    - Can I start PvP combat after End of the Round is declared?
    - coop assault after end of round called
    - My friend called end of round and I have no cards or deck, do I get a turn?
    - Can I mess with other players using spells or skills on the last turn of the round?
  subjects: [end-of-round, player-versus-player-combat, cooperative-assault, mind-read, mind-steal]
  dropped: true

- id: easily-forgotten-rules-n59
  title: Carrying over between rounds
  question: Do solo cooperative Skill effects and Hand limit bonuses carry into the next round?
  summary: >-
    A Hand limit increase for your next draw does carry into the new round. In a solo game, the
    secondary effect of a cooperative Skill played on your previous turn does not, although within
    a round you may use it.
  standing: consensus
  note: >-
    The source lists the Hand limit bonus under things that do not carry over, while stating that
    it does.
  asks:
    - Does a Hand limit increase for the next draw carry over to the next Round?
    - solo coop skill next round
    - I earned a bigger draw on my last turn of the round, do I get it in the new one?
    - Playing alone, can I use my co-op skill's follow-up bonus after the round changes?
  subjects: [end-of-round, hand-limit, solo-play, skill-tokens]
  dropped: true

- id: easily-forgotten-rules-n60
  title: Face-down Round Order token
  question: Can you announce the end of the round while your Round Order token is face down?
  verdict: no
  summary: >-
    With your Round Order token face down, you cannot even announce the end of the round.
  standing: official
  asks:
    - Can End of the Round be declared on a turn skipped for a flipped Round Order token?
    - flipped token call end of round
    - >-
      I joined a co-op assault and my deck is empty, can I end the round on my skipped turn?
    - My turn marker is upside down, can I still call the round?
  subjects: [round-order, end-of-round]
  dropped: true

- id: easily-forgotten-rules-n61
  title: No levels from final scoring
  question: Does Fame from final scoring give level-ups?
  verdict: no
  summary: Fame scored at game end for achievements or scenario goals causes no level-ups.
  standing: consensus
  asks:
    - Do Achievement points trigger a Level up?
    - level up during final scoring
    - End-game points pushed me over a line, do I get a skill and card?
    - Do bonus points after the game count as xp for levels?
  subjects: [final-scoring, level-up, fame]
  dropped: true

- id: easily-forgotten-rules-n62
  title: Shields on unconquered Cities
  question: Do Shield tokens on an unconquered City score at the end of the game?
  verdict: no
  summary: Shield tokens on a City count in final scoring only if that City was conquered.
  standing: consensus
  asks:
    - Is a partly assaulted City worth anything in final scoring?
    - unconquered city shields score
    - I killed two city defenders but we never took it, do I get end-game points?
    - Do my markers on a city we failed to capture count?
  subjects: [final-scoring, cities, shield-tokens]
  same_rule: [final-scoring-s2]
  dropped: true

- id: easily-forgotten-rules-n63
  title: 'Tip: value movement'
  question: Are movement cards and Skills worth taking?
  summary: >-
    As a matter of strategy rather than rules, do not overlook cards and Skills that help you
    move.
  standing: consensus
  asks:
    - Should I prioritise Move when choosing cards and Skills?
    - movement strategy tip
    - I am choosing a new card, is a move card a waste?
    - Any beginner advice on building a deck that gets around?
  subjects: [movement]
  dropped: true

- id: easily-forgotten-rules-n64
  title: 'Tip: accept Wounds'
  question: Is it worth taking Wounds?
  summary: As a matter of strategy rather than rules, do not be afraid to take Wounds.
  standing: consensus
  asks:
    - Should I always avoid taking Wounds?
    - wounds strategy tip
    - I can win this fight but will get hurt, is that a bad idea?
    - Any beginner advice on how cautious to be about injuries?
  subjects: [wounds]
  dropped: true
