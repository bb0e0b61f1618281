# Each site, from its description card: who defends it, what it gives and what it sells.
keep:
  sources: [digital, tannoiser, 'Rulebook, Combat Outcomes', 'Rulebook, End of the Turn']
  text: >-
    A Keep is defended by one fortified gray enemy, and each assault costs 1 Reputation. The
    reward is owning the Keep: you can recruit Units with the Keep icon there, and when you draw
    on or beside a Keep of yours, your Hand limit rises by 1 per Keep you own.
  points:
    - >-
      A Keep's defender starts face down, and is turned up when a Hero is adjacent by Day or
      assaults it.
    - >-
      Assaulting an opponent's Keep also costs 1 Reputation; with the owner away, you fight a
      random fortified gray enemy for half its Fame, rounded up, and take over the Keep if you
      win.
    - The Hand limit bonuses of Keeps and of a City do not add up; only the larger counts.
  asks:
    - >-
      Which enemies do I fight at a Keep? | who defends a keep | what color token for a keep | A
      Keep is defended by one fortified gray enemy.
    - >-
      What is the reward for a Keep? | what do i get for conquering a keep | keep reward | You own
      a Keep that you conquer: you can recruit there, and on or beside it your Hand limit rises by
      1 per Keep you own.
    - >-
      Do I lose Reputation for assaulting a Keep? | does attacking a keep cost rep | Yes. Each
      assault on a Keep costs 1 Reputation.
    - >-
      When is a Keep's defender revealed? | when do i flip the keep token | A Keep's defender is
      turned up when a Hero is adjacent by Day or assaults it.
  references: [basics-keep, basics-opponents-keep, basics-hand-limit-bonus,
    basics-failed-assault]

mage-tower:
  sources: [digital, tannoiser, 'Rulebook, Combat Outcomes', 'Rulebook, Interacting with Locals']
  text: >-
    A Mage Tower is defended by one fortified violet enemy, and each assault costs 1 Reputation.
    The reward for conquering a Mage Tower is a Spell of your choice from the offer.
  points:
    - >-
      A Mage Tower's defender starts face down, and is turned up when a Hero is adjacent by Day or
      assaults it.
    - >-
      A conquered Mage Tower sells Spells to every player, each for 7 Influence and one mana of
      that Spell's color.
    - >-
      Every player can recruit Units with the Mage Tower icon at a conquered Mage Tower.
  asks:
    - >-
      Which enemies do I fight at a Mage Tower? | who defends a mage tower | what color token for
      a mage tower | A Mage Tower is defended by one fortified violet enemy.
    - >-
      What is the reward for a Mage Tower? | what do i get for conquering a mage tower | mage
      tower reward | Conquering a Mage Tower gives a Spell of your choice from the offer.
    - >-
      Do I lose Reputation for assaulting a Mage Tower? | does attacking a mage tower cost rep |
      Yes. Each assault on a Mage Tower costs 1 Reputation.
    - >-
      When is a Mage Tower's defender revealed? | when do i flip the mage tower token | A Mage
      Tower's defender is turned up when a Hero is adjacent by Day or assaults it.
    - >-
      What does a Mage Tower sell? | what can i buy at a mage tower | A conquered Mage Tower sells
      Spells, each for 7 Influence and one mana of its color, and recruits Units with the Mage
      Tower icon.
  references: [basics-mage-tower, basics-buying-spells, basics-failed-assault]

village:
  sources: [digital, tannoiser, 'Rulebook, Interacting with Locals']
  text: >-
    A Village has no defender; it sells Healing at 3 Influence a point and recruits Units with the
    Village icon. Plundering a Village, allowed once between two of your turns, draws you 2 cards
    and costs 1 Reputation.
  asks:
    - >-
      What does a Village sell? | what can i buy at a village | A Village sells Healing at 3
      Influence a point and recruits Units with the Village icon.
    - >-
      What do I get for plundering a Village? | village plunder reward | Plundering a Village
      draws you 2 cards and costs 1 Reputation.
    - >-
      Does a Village have a defender? | is there an enemy in a village | No. A Village has no
      defender.
  references: [basics-plundering, basics-village]

monastery:
  sources: [digital, tannoiser, 'Rulebook, Interacting with Locals', 'Rulebook, Combat Outcomes']
  text: >-
    A Monastery sells Healing at 2 Influence a point and Advanced Actions from the Unit Offer at 6
    Influence each, and recruits Units with the Monastery icon. Trying to burn a Monastery costs 3
    Reputation and means fighting a random violet enemy without your Units; the reward is an
    Artifact.
  points:
    - Revealing a Monastery adds one Advanced Action to the Unit Offer.
    - A Monastery's defender is discarded even if you lose, and the next attempt draws a new one.
    - A burned Monastery takes your Shield and counts as an empty space from then on.
  asks:
    - >-
      What does a Monastery sell? | monastery prices | A Monastery sells Healing at 2 Influence a
      point, Advanced Actions from the Unit Offer at 6 each, and Units with its icon.
    - >-
      Which enemy do I fight when burning a Monastery? | who defends a monastery | what color
      token for a monastery | Burning a Monastery means fighting a random violet enemy without
      your Units.
    - >-
      What is the reward for burning a Monastery? | what do i get for burning a monastery | The
      reward for burning a Monastery is an Artifact.
    - >-
      How much Reputation does burning a Monastery cost? | rep loss for burning a monastery |
      Trying to burn a Monastery costs 3 Reputation.
  references: [basics-monastery, basics-burning-monastery]

mines:
  sources: [digital, tannoiser, 'Rulebook, End of the Turn', Lost Legion p. 5]
  text: >-
    Ending your turn on a Crystal Mine gives you one crystal of the Mine's color. Ending your turn
    on a Deep Mine gives you one crystal, in your choice of the colors shown there.
  points:
    - Mining takes no action, and a Mine has no defender unless the scenario adds one.
    - A Mine gives no crystal of a color of which you already hold 3.
  asks:
    - >-
      What does a Crystal Mine give? | crystal mine reward | Ending your turn on a Crystal Mine
      gives one crystal of the Mine's color, unless you already hold 3 of that color.
    - >-
      Which crystal do I get from a Deep Mine? | deep mine reward | Ending your turn on a Deep
      Mine gives one crystal, in your choice of the colors shown there.
    - >-
      Does mining take my action? | is using a mine an action | No. Mining takes no action.
  references: [basics-crystal-mine, basics-deep-mine]

magical-glade:
  sources: [digital, tannoiser, 'Rulebook, End of the Turn']
  text: >-
    Starting your turn on a Magical Glade gives you a mana token: gold by Day, black at Night.
    Ending your turn on a Magical Glade lets you throw away one Wound, out of either your hand or
    your discard pile.
  points:
    - >-
      The Magical Glade's effect is not Healing, so it cannot be added to Healing points or used
      on a Unit.
  asks:
    - >-
      Which mana does a Magical Glade give? | what color mana from a glade | Starting your turn on
      a Magical Glade gives a mana token: gold by Day, black at Night.
    - >-
      What do I get for ending my turn on a Magical Glade? | glade end of turn | Ending your turn
      on a Magical Glade lets you throw away one Wound from your hand or your discard pile.
  references: [basics-magical-glade]

ancient-ruins:
  sources: [digital, scans, tannoiser, 'Rulebook, Combat Outcomes']
  text: >-
    Ancient Ruins hold a yellow token that shows an altar or enemies. An altar gives 7 Fame for 3
    mana of its color; the Lost Legion altar gives 10 Fame for one mana of each basic color.
    Beating the enemies at Ruins gives the token's reward: one or two prizes from among Artifacts,
    a Spell, an Advanced Action, a Unit and a set of 4 crystals.
  points:
    - Entering Ruins is an optional action, taken from the Ruins' own space.
    - >-
      A Ruins token is placed face up by Day; one placed at Night stays face down until a Hero
      steps onto it or the next Day begins.
    - >-
      Enemies that survive at Ruins stay there, and whoever beats the last one takes the reward.
    - >-
      Paying the altar or clearing the enemies puts your Shield on the Ruins and discards the
      token.
  asks:
    - >-
      Which enemies do I fight at Ancient Ruins? | who defends ancient ruins | what color token
      for ancient ruins | The yellow token on Ancient Ruins shows which enemies you fight, or
      shows an altar instead.
    - >-
      What is the reward for Ancient Ruins? | what do i get for conquering ancient ruins | ancient
      ruins reward | Enemies at Ruins give their token's one or two prizes, from among Artifacts,
      a Spell, an Advanced Action, a Unit and 4 crystals; altars give Fame.
    - >-
      What does an altar give? | ruins altar reward | how much mana does an altar need | An altar
      gives 7 Fame for 3 mana of its color; the Lost Legion altar gives 10 Fame for one mana of
      each basic color.
  references: [facts-ruins-tokens, basics-ruins-enemies, basics-ancient-ruins]

dungeon-and-tomb:
  sources: [digital, tannoiser, 'Rulebook, Combat Outcomes']
  text: >-
    A Dungeon holds one brown enemy, and its reward is rolled on a mana die: a Spell on gold or
    black, an Artifact on any other color. A Tomb holds one red Draconum, and its reward is both a
    Spell and an Artifact. In a Dungeon or Tomb you fight under Night rules and without Units.
  points:
    - >-
      Entering a Dungeon or Tomb is an optional action, and the enemy is drawn only then.
    - >-
      Win or lose, the enemy of a Dungeon or Tomb is discarded, and the next attempt draws a new
      one.
    - >-
      The first Hero to win in a Dungeon or Tomb places a Shield; later fights there give only the
      enemy's Fame.
  asks:
    - >-
      Which enemies do I fight at a Dungeon? | who defends a dungeon | what color token for a
      dungeon | A Dungeon holds one brown enemy, fought under Night rules and without Units.
    - >-
      What is the reward for a Dungeon? | what do i get for conquering a dungeon
      | A Dungeon's reward is rolled on a mana die: a Spell on gold or black, an Artifact on any
      other color.
    - >-
      Which enemies do I fight at a Tomb? | who defends a tomb | what color token for a tomb | A
      Tomb holds one red Draconum, fought under Night rules and without Units.
    - >-
      What is the reward for a Tomb? | what do i get for conquering a tomb | A
      Tomb's reward is both a Spell and an Artifact.
    - >-
      Can my Units fight in a Dungeon? | can i bring units into a dungeon | No. In a Dungeon you
      fight without Units, except one held by Bonds of Loyalty.
    - >-
      Can my Units fight in a Tomb? | can i bring units into a tomb | No. In a Tomb you
      fight without Units, except one held by Bonds of Loyalty.
    - >-
      Does a Tomb give both a Spell and an Artifact? | do i get a spell as well as an artifact
      from a tomb | Yes. The first Hero to win in a Tomb gains both a Spell and an Artifact.
  references: [basics-dungeon-and-tomb, basics-reentering-dungeon, basics-combat-rewards]

monster-den-and-spawning-ground:
  sources: [digital, tannoiser, 'Rulebook, Combat Outcomes']
  text: >-
    A Monster Den holds one brown enemy, and its reward is 2 random crystals. Spawning Grounds
    hold two brown enemies, fought together, and their reward is an Artifact and 3 random
    crystals.
  points:
    - >-
      Roll a mana die for each random crystal: gold lets you pick the color, and black gives 1
      Fame instead.
    - >-
      Entering a Monster Den or Spawning Grounds is an optional action, and your Units may fight
      there.
    - >-
      An enemy that survives at a Monster Den or Spawning Grounds stays face up for the next
      attempt.
    - >-
      If you beat only one of the two at Spawning Grounds, the site card replaces it with a new
      face-down brown enemy.
    - >-
      A cleared Monster Den or Spawning Grounds takes your Shield and cannot be fought again.
  doubt: >-
    The rulebook says that survivors stay at Spawning Grounds and that the next Hero fights the
    same enemies. Replacing the beaten enemy comes only from a transcription of the site card.
  asks:
    - >-
      Which enemies do I fight at a Monster Den? | who defends a monster den | what color token
      for a monster den | A Monster Den holds one brown enemy.
    - >-
      What is the reward for a Monster Den? | what do i get for conquering a monster den | A Monster Den's reward is 2 random crystals.
    - >-
      Which enemies do I fight at Spawning Grounds? | who defends spawning grounds | what color
      token for spawning grounds | Spawning Grounds hold two brown enemies, fought together.
    - >-
      What is the reward for Spawning Grounds? | what do i get for conquering spawning grounds | The reward for Spawning Grounds is an Artifact and 3 random
      crystals.
    - >-
      Can my Units fight at a Monster Den? | can i bring units into a monster den | Yes. Your
      Units may fight at a Monster Den.
    - >-
      Can my Units fight at Spawning Grounds? | can i bring units into spawning grounds | Yes.
      Your Units may fight at Spawning Grounds.
  references: [basics-den-and-spawning-grounds, basics-random-crystal-reward]

maze-and-labyrinth:
  sources: [digital, Lost Legion p. 5]
  text: >-
    A Maze holds one brown enemy, and its reward depends on the path you pay for: 2 crystals of
    your choice for 2 Move, a Spell for 4 Move, or an Artifact for 6 Move. A Labyrinth holds one
    red Draconum, and its reward is an Advanced Action plus 2 crystals of your choice for 2 Move,
    a Spell for 4 Move, or an Artifact for 6 Move.
  points:
    - >-
      Entering a Maze or Labyrinth is your action, and only one Unit, ready and unwounded, may
      come along.
    - Move left over from your movement cannot pay for a path in a Maze or Labyrinth.
    - Win or lose, the enemy of a Maze or Labyrinth is discarded.
    - >-
      Each path of a Maze or Labyrinth can be conquered once, and each player can win only once at
      that site.
  asks:
    - >-
      Which enemies do I fight at a Maze? | who defends a maze | what color token for a maze | A
      Maze holds one brown enemy.
    - >-
      What is the reward for a Maze? | what do i get for conquering a maze | maze reward | A Maze
      gives 2 crystals of your choice on the 2 Move path, a Spell on the 4 Move path, or an
      Artifact on the 6 Move path.
    - >-
      Which enemies do I fight at a Labyrinth? | who defends a labyrinth | what color token for a
      labyrinth | A Labyrinth holds one red Draconum.
    - >-
      What is the reward for a Labyrinth? | what do i get for conquering a labyrinth | labyrinth
      reward | A Labyrinth gives an Advanced Action, plus 2 crystals of your choice (2 Move path),
      a Spell (4 Move) or an Artifact (6 Move).
    - >-
      How many Units can I take into a Maze? | units in a maze | Only one Unit, ready and
      unwounded, may come along into a Maze.
    - >-
      How many Units can I take into a Labyrinth? | units in a labyrinth | Only one Unit, ready
      and unwounded, may come along into a Labyrinth.
  references: [basics-maze-and-labyrinth, basics-maze-paths]

refugee-camp:
  sources: [Lost Legion p. 5, digital]
  text: >-
    A Refugee Camp lets you recruit any Unit in the offer. Village Units cost their usual
    Influence there, other Units with a Keep, Mage Tower or Monastery icon cost 1 more, and
    City-only Units cost 3 more.
  points:
    - A Unit with several site icons costs its cheapest price at a Refugee Camp.
    - >-
      Recruiting at a Refugee Camp is an ordinary interaction: Reputation counts, and you may take
      several Units.
  asks:
    - >-
      Which Units can I recruit at a Refugee Camp? | what can i buy at a refugee camp | A Refugee
      Camp lets you recruit any Unit in the offer.
    - >-
      What do Units cost at a Refugee Camp? | refugee camp extra cost | At a Refugee Camp, Village
      Units cost their usual Influence, other Keep, Mage Tower or Monastery Units 1 more, and
      City-only Units 3 more.
    - >-
      Does Reputation count at a Refugee Camp? | do i add my rep bonus at a refugee camp | Yes.
      Recruiting at a Refugee Camp is an ordinary interaction, so Reputation counts.
  references: [basics-interacting]

red-city:
  sources: [scans, tannoiser, 'Rulebook, City Assaults', 'Rulebook, Interacting with Locals']
  text: >-
    The Red City's garrison is fortified, and its defenders' physical attacks are Brutal. Once
    conquered, the Red City sells Artifacts at 12 Influence each, drawn at the end of the turn
    like a combat reward.
  points:
    - >-
      The Red City's garrison starts face down, and is turned up when a Hero is adjacent, even
      at Night.
    - >-
      Each assault on the Red City costs 1 Reputation, and each defender you beat puts one of your
      Shields on the City.
    - >-
      The reward for a Shield on the conquered Red City is +1 Hand limit when you draw on or
      beside it, or +2 for its leader.
    - >-
      Each of your Shields on the conquered Red City gives +1 Influence when you interact there.
    - Units with the City icon can be recruited in the conquered Red City.
  tables:
    - columns: [Level, Garrison]
      rows:
        - [1, 1 white]
        - [2, '1 brown, 1 violet']
        - [3, '1 brown, 1 white']
        - [4, '1 brown, 2 violet']
        - [5, '1 brown, 1 violet, 1 white']
        - [6, '2 brown, 2 violet']
        - [7, '1 brown, 2 violet, 1 white']
        - [8, '1 brown, 1 violet, 2 white']
        - [9, '2 brown, 2 violet, 1 white']
        - [10, '2 brown, 1 violet, 2 white']
        - [11, '1 brown, 1 violet, 3 white']
  asks:
    - Red City garrison by level
    - Who defends the Red City?
    - What does the Red City sell?
    - >-
      What bonus do the Red City's defenders get? | red city bonus | what does the red city do to
      its enemies | The Red City's defenders are fortified, and their physical attacks are Brutal.
    - >-
      What can I buy in the Red City? | What does the Red City sell? | red city interaction | Once
      conquered, the Red City sells Artifacts at 12 Influence each, and recruits Units with the
      City icon.
    - >-
      What do I get for conquering the Red City? | red city reward | A Shield on the conquered Red
      City gives +1 Hand limit on or beside it (+2 for its leader), and each Shield gives +1
      Influence there.
    - >-
      What does an Artifact cost in the Red City? | how much influence to buy an artifact | The
      conquered Red City sells Artifacts at 12 Influence each.
  references: [basics-city-conquest, basics-city-levels]

green-city:
  sources: [scans, tannoiser, 'Rulebook, City Assaults', 'Rulebook, Interacting with Locals']
  text: >-
    The Green City's garrison is fortified, and its defenders' physical attacks have Poison. Once
    conquered, the Green City sells Advanced Actions at 6 Influence each, from their offer or
    blind from their deck.
  points:
    - >-
      The Green City's garrison starts face down, and is turned up when a Hero is adjacent, even
      at Night.
    - >-
      Each assault on the Green City costs 1 Reputation, and each defender you beat puts one of
      your Shields on the City.
    - >-
      The reward for a Shield on the conquered Green City is +1 Hand limit when you draw on or
      beside it, or +2 for its leader.
    - >-
      Each of your Shields on the conquered Green City gives +1 Influence when you interact there.
    - Units with the City icon can be recruited in the conquered Green City.
  tables:
    - columns: [Level, Garrison]
      rows:
        - [1, '1 gray, 1 brown']
        - [2, 2 brown]
        - [3, '2 gray, 1 brown']
        - [4, '1 gray, 1 brown, 1 white']
        - [5, '2 brown, 1 white']
        - [6, '2 gray, 1 brown, 1 white']
        - [7, '1 gray, 2 brown, 1 white']
        - [8, '2 brown, 2 white']
        - [9, '1 gray, 3 brown, 1 white']
        - [10, '1 gray, 2 brown, 2 white']
        - [11, '2 brown, 3 white']
  asks:
    - Green City garrison by level
    - Who defends the Green City?
    - What does the Green City sell?
    - >-
      What bonus do the Green City's defenders get? | green city bonus | what does the green city
      do to its enemies | The Green City's defenders are fortified, and their physical attacks
      have Poison.
    - >-
      What can I buy in the Green City? | What does the Green City sell? | green city interaction
      | Once conquered, the Green City sells Advanced Actions at 6 Influence each, from their
      offer or blind from their deck, and recruits City Units.
    - >-
      What do I get for conquering the Green City? | green city reward | A Shield on the conquered
      Green City gives +1 Hand limit on or beside it (+2 for its leader), and each Shield gives +1
      Influence there.
  references: [basics-city-conquest, basics-city-levels]

blue-city:
  sources: [scans, tannoiser, 'Rulebook, City Assaults', 'Rulebook, Interacting with Locals']
  text: >-
    The Blue City's garrison is fortified, and its defenders get +2 on Fire and Ice attacks and +1
    on Cold Fire attacks. Once conquered, the Blue City sells Spells, each for 7 Influence and one
    mana of that Spell's color.
  points:
    - >-
      The Blue City's garrison starts face down, and is turned up when a Hero is adjacent, even
      at Night.
    - >-
      Each assault on the Blue City costs 1 Reputation, and each defender you beat puts one of
      your Shields on the City.
    - >-
      The reward for a Shield on the conquered Blue City is +1 Hand limit when you draw on or
      beside it, or +2 for its leader.
    - >-
      Each of your Shields on the conquered Blue City gives +1 Influence when you interact there.
    - Units with the City icon can be recruited in the conquered Blue City.
  tables:
    - columns: [Level, Garrison]
      rows:
        - [1, '1 gray, 1 violet']
        - [2, 2 violet]
        - [3, '1 violet, 1 white']
        - [4, '1 gray, 1 violet, 1 white']
        - [5, '2 violet, 1 white']
        - [6, '1 violet, 2 white']
        - [7, '1 gray, 2 violet, 1 white']
        - [8, '2 violet, 2 white']
        - [9, '1 violet, 3 white']
        - [10, '1 gray, 2 violet, 2 white']
        - [11, '2 violet, 3 white']
  asks:
    - Blue City garrison by level
    - Who defends the Blue City?
    - What does the Blue City sell?
    - >-
      What bonus do the Blue City's defenders get? | blue city bonus | what does the blue city do
      to its enemies | The Blue City's defenders are fortified, and get +2 on Fire and Ice attacks
      and +1 on Cold Fire attacks.
    - >-
      What does the Blue City sell? | blue city interaction |
      Once conquered, the Blue City sells Spells, each for 7 Influence and one mana of that
      Spell's color, and recruits City Units.
    - >-
      What do I get for conquering the Blue City? | blue city reward | A Shield on the conquered
      Blue City gives +1 Hand limit on or beside it (+2 for its leader), and each Shield gives +1
      Influence there.
  references: [basics-city-conquest, basics-city-levels]

white-city:
  sources: [scans, tannoiser, 'Rulebook, City Assaults', 'Rulebook, Interacting with Locals']
  text: >-
    The White City's garrison is fortified, and its defenders have +1 Armor. Once conquered, the
    White City recruits Units with any icon, and adds an Elite Unit to the offer for 2 Influence.
  points:
    - >-
      The White City's garrison starts face down, and is turned up when a Hero is adjacent, even
      at Night.
    - >-
      Each assault on the White City costs 1 Reputation, and each defender you beat puts one of
      your Shields on the City.
    - >-
      The reward for a Shield on the conquered White City is +1 Hand limit when you draw on or
      beside it, or +2 for its leader.
    - >-
      Each of your Shields on the conquered White City gives +1 Influence when you interact there.
  tables:
    - columns: [Level, Garrison]
      rows:
        - [1, 1 white]
        - [2, '1 gray, 1 white']
        - [3, 2 white]
        - [4, '2 gray, 1 white']
        - [5, '1 gray, 2 white']
        - [6, '3 gray, 1 white']
        - [7, '2 gray, 2 white']
        - [8, '1 gray, 3 white']
        - [9, '3 gray, 2 white']
        - [10, '2 gray, 3 white']
        - [11, '1 gray, 4 white']
  asks:
    - White City garrison by level
    - Who defends the White City?
    - What does the White City sell?
    - >-
      What bonus do the White City's defenders get? | white city bonus | what does the white city
      do to its enemies | The White City's defenders are fortified, and have +1 Armor.
    - >-
      What can I buy in the White City? | What does the White City sell? | white city interaction
      | Once conquered, the White City recruits Units with any icon, and adds an Elite Unit to the
      offer for 2 Influence.
    - >-
      What do I get for conquering the White City? | white city reward | A Shield on the conquered
      White City gives +1 Hand limit on or beside it (+2 for its leader), and each Shield gives +1
      Influence there.
  references: [basics-city-conquest, basics-city-levels]

orc:
  title: Orc Marauders
  question: What are the rules for rampaging Orcs?
  sources: [scans, tannoiser, 'Rulebook, Combat Outcomes', Lost Legion p. 5]
  text: >-
    Rampaging Orc Marauders are one green enemy, placed face up when their tile is revealed. The
    reward for beating rampaging Orcs is their Fame and +1 Reputation.
  points:
    - >-
      Rampaging Orcs close their space to Heroes; challenge them from next door as your action.
    - >-
      A step between two spaces that both touch rampaging Orcs provokes them, unless a wall
      separates them from where the step ends.
    - >-
      Orcs that are not rampaging, such as those in Ruins, do not give the Reputation for a
      rampaging enemy.
  asks:
    - >-
      What is the reward for beating rampaging Orcs? | how much reputation for killing orcs |
      Beating rampaging Orcs gives their Fame and +1 Reputation.
    - >-
      Which token is used for rampaging Orcs? | what color are orc marauders | Rampaging Orc
      Marauders are one green enemy, placed face up when their tile is revealed.
  references: [basics-rampaging-enemies, basics-provoking]

draconum:
  title: Draconum
  question: What are the rules for rampaging Draconum?
  sources: [scans, tannoiser, 'Rulebook, Combat Outcomes', Lost Legion p. 5]
  text: >-
    A rampaging Draconum is one red enemy, placed face up when its tile is revealed. The reward
    for beating a rampaging Draconum is its Fame and +2 Reputation.
  points:
    - >-
      Rampaging Draconum close their space to Heroes; challenge them from next door as your
      action.
    - >-
      A step between two spaces that both touch rampaging Draconum provokes them, unless a wall
      separates them from where the step ends.
    - >-
      Draconum that are not rampaging, such as those in Ruins, do not give the Reputation for a
      rampaging enemy.
  asks:
    - >-
      What is the reward for beating a rampaging Draconum? | how much reputation for killing a
      dragon | Beating a rampaging Draconum gives its Fame and +2 Reputation.
    - >-
      Which token is used for a rampaging Draconum? | what color are draconum | A rampaging
      Draconum is one red enemy, placed face up when its tile is revealed.
  references: [basics-rampaging-enemies, basics-provoking]
