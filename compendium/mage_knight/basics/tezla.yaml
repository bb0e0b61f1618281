section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-factions
  title: Factions and their enemies
  question: What are the factions in Shades of Tezla?
  summary: >-
    Shades of Tezla has two factions, the Elementalists and the Dark Crusaders, each with a leader
    and its own green, brown and red enemies. A faction symbol to the right of an enemy's Fame
    means that defeating it also earns a token of that faction.
  points:
    - Faction enemies have the same backs as regular enemies.
    - >-
      Where a scenario sorts enemies by faction, keep separate piles, and draw regular enemies
      wherever the scenario does not call for a faction's.
  standing: official
  asks:
    - What is the symbol next to an enemy's fame?
    - elementalists and dark crusaders
    - How do I sort the Tezla enemies?
    - faction enemies
  subjects: [enemy-tokens, faction-tokens]
  references: [basics-faction-tokens, scenarios-s21]
  cites: [Shades of Tezla p. 1, Shades of Tezla p. 2, Shades of Tezla p. 3]

- id: basics-faction-enemies-elsewhere
  title: Faction enemies in other scenarios
  question: Can Shades of Tezla enemies be used in other scenarios?
  verdict: yes
  summary: >-
    In other scenarios you may shuffle the faction enemies in with the regular ones, use them in
    place of the regular ones, or leave them out. In a scenario that uses only one faction, you
    may shuffle the other faction's enemies in with the regular ones.
  standing: official
  asks:
    - Do I mix the Tezla enemies into the normal piles?
    - faction enemies in solo conquest
    - Do we have to use the faction enemies?
  subjects: [enemy-tokens, variants]
  cites: [Shades of Tezla p. 2]

- id: basics-random-faction
  title: A random faction
  question: How do you pick an enemy from a random faction?
  summary: >-
    To pick a random faction, roll a mana die: gold, green or white means an Elementalist enemy,
    and black, red or blue a Dark Crusader enemy.
  standing: official
  asks:
    - random faction roll
    - Which die colors mean Elementalist?
    - How do I decide which faction goes on a middle tile?
  subjects: [enemy-tokens, life-and-death]
  cites: [Shades of Tezla p. 2]

- id: basics-faction-summons
  title: Summons by faction enemies
  question: Which pile does a faction enemy summon from?
  summary: >-
    When the enemies are sorted by faction, an enemy with Summon draws its summoned tokens from
    its own faction.
  standing: official
  asks:
    - Do Shrouded Necromancers summon dark crusaders?
    - faction summon pile
  subjects: [summoner]
  references: [scenarios-q4]
  cites: [Shades of Tezla p. 2]

- id: basics-faction-stand-ins
  title: Regular enemies standing in for a faction
  question: Does a regular enemy that stands in for a faction enemy give a faction token?
  verdict: no
  summary: >-
    When all of a faction's enemies of one color are in use, regular enemies of that color stand
    in. The stand-ins count as members of the faction for that scenario, but defeating them earns
    no faction token.
  standing: official
  asks:
    - Do substitute enemies give faction tokens?
    - regular orc in place of a faction enemy reward
  subjects: [faction-tokens, enemy-tokens]
  references: [scenarios-s5]
  cites: [Shades of Tezla p. 2]

- id: basics-faction-tokens
  title: Faction tokens
  question: How do faction tokens work?
  summary: >-
    Defeating an enemy with a faction symbol earns the top token of that faction's face-down pile
    as a combat reward, kept face up in your play area. A faction token works once and is then
    discarded, and can be used only on your own turn unless it says otherwise.
  points:
    - You can use only one faction token of a given name in a turn.
    - >-
      While interacting, you may discard a faction token for 1 Fame or 3 Influence in place of its
      effect.
    - Faction tokens can be used while you are knocked out.
    - Each unused faction token is worth 1 Fame in final scoring.
    - >-
      Each faction has 12 tokens in its own shuffled pile; when the pile is empty, reshuffle that
      faction's discards.
    - Defeating a faction leader earns no faction token.
  standing: official
  asks:
    - How do I get faction tokens?
    - tezla reward tokens
    - When can I use a faction token?
    - How many faction tokens can I use in a turn?
  subjects: [faction-tokens, rewards]
  references: [faction-tokens-s1, faction-tokens-s2]
  cites: [Shades of Tezla p. 1, Shades of Tezla p. 3, Shades of Tezla p. 5]

- id: basics-faction-tokens-scoring
  title: Unused faction tokens
  question: Are unused faction tokens worth anything at the end of the game?
  verdict: yes
  summary: >-
    Each faction token that you still hold when the game ends is worth 1 Fame in final scoring.
  standing: official
  asks:
    - leftover faction tokens score
    - Do faction tokens give points at the end?
  subjects: [faction-tokens, final-scoring]
  cites: [Shades of Tezla p. 3]

- id: basics-faction-tokens-knockout
  title: Faction tokens when knocked out
  question: Can you use faction tokens while knocked out?
  verdict: yes
  summary: >-
    Like Skills, faction tokens remain usable while your Hero is knocked out.
  standing: official
  asks:
    - faction token after knockout
    - I was knocked out, can I still use my Tezla tokens?
  subjects: [faction-tokens, knockout]
  cites: [Shades of Tezla p. 3]

- id: basics-just-fame
  title: The Just Fame variant
  question: Can you play with faction enemies but leave out the faction tokens?
  verdict: yes
  summary: >-
    In the Just Fame variant, the faction tokens stay in the box, and each defeated enemy with a
    faction symbol gives 1 extra Fame instead.
  standing: official
  asks:
    - just fame variant
    - Can I take fame instead of using faction tokens in the game?
    - skip faction tokens
  subjects: [faction-tokens, variants]
  cites: [Shades of Tezla p. 3]

- id: basics-ambush-trait
  title: Ambush (enemy ability)
  question: When do you provoke an enemy with Ambush?
  summary: >-
    A rampaging enemy with Ambush is provoked when you move directly from one space within 2
    spaces of it to another space within 2 spaces of it. The space you enter must be adjacent to
    the enemy, or have a revealed space that is not mountain or lake between it and the enemy.
  points:
    - An Ambush fails if the route from the enemy to your Hero crosses a Wall.
    - You can challenge an enemy with Ambush only from an adjacent space.
    - >-
      Movement that does not provoke rampaging enemies, such as Wings of Wind, also avoids an
      Ambush.
  standing: official
  asks:
    - How do ambushing enemies work?
    - ambush two spaces away
    - Can an enemy ambush me across a lake?
  subjects: [ambush-trait, rampaging-enemy]
  references: [basics-provoking]
  cites: [Shades of Tezla p. 2]

- id: basics-pursuit-movement
  title: How pursuing enemies move
  question: How does a pursuing enemy move?
  summary: >-
    Each time the pursued Hero ends their movement for the turn, a pursuing enemy moves one space,
    to the revealed space closest to that Hero that holds no other player's Hero and no fortified
    site. A pursuing enemy may enter mountains and lakes.
  points:
    - >-
      A pursuing enemy's distance is counted through revealed spaces, and the pursued player
      settles ties.
    - A pursuing enemy stays put if no space that it could enter is closer to the Hero.
    - Mark a pursuing enemy with a Shield of the Hero it chases.
    - >-
      A pursuing enemy that is already adjacent to its Hero and able to attack does so instead of
      moving.
  standing: official
  asks:
    - Can pursuing enemies cross lakes or mountains?
    - pursuit movement
    - Who chooses where the chasing enemy goes?
  subjects: [pursuit, movement]
  references: [basics-pursuit, basics-pursuit-attack]
  cites: [Shades of Tezla p. 2, Shades of Tezla p. 3]

- id: basics-pursuit-attack
  title: When pursuing enemies attack
  question: When does a pursuing enemy attack?
  summary: >-
    A pursuing enemy that is already adjacent when its Hero ends movement attacks instead of
    moving, if it can, and that fight is the Hero's action, as with a provoked enemy. It cannot
    attack a Hero at a fortified site that the Hero is not assaulting this turn, or at a place
    where interaction is possible.
  points:
    - A Magical Glade or a burned Monastery gives no shelter from a pursuing enemy.
    - >-
      All pursuing enemies that can attack do so together, and they join an assault as provoked
      enemies would.
    - >-
      A pursuing enemy that survives the fight stays on its space, flipped; the next time it would
      move or attack it only flips back, and after that it pursues again.
    - >-
      By the Compendium's consensus, a pursuing enemy never attacks across a Wall.
  standing: official
  asks:
    - Where am I safe from pursuing enemies?
    - What happens if I fail to kill a pursuing enemy?
    - pursuit in a village
  subjects: [pursuit]
  references: [basics-pursuit, basics-pursuit-movement]
  cites: [Shades of Tezla p. 3, 'Compendium, Combat S31']

- id: basics-ambush-variant
  title: The Ambush variant
  question: How does the Ambush variant work?
  summary: >-
    In the Ambush variant, usable in other scenarios, every rampaging enemy has Ambush except
    those on the starting tiles.
  standing: official
  asks:
    - ambush variant
    - Can we give orcs ambush in any scenario?
  subjects: [ambush-trait, variants]
  references: [basics-ambush-trait]
  cites: [Shades of Tezla p. 3]

- id: basics-pursuit-variant
  title: The Pursuit variant
  question: How does the Pursuit variant work?
  summary: >-
    In the Pursuit variant, usable in other scenarios, every rampaging enemy pursues the player
    who revealed its tile, except those on the starting tiles.
  standing: official
  asks:
    - pursuit variant
    - Can we make orcs chase us in any scenario?
  subjects: [pursuit, variants]
  references: [basics-pursuit-movement]
  cites: [Shades of Tezla p. 3]

- id: basics-faction-leader
  title: Fighting a faction leader
  question: How do you fight a faction leader?
  summary: >-
    A faction leader loses one level for each full multiple of its Armor that your Attack reaches,
    and is defeated once it drops below level 1. Its Armor and attacks are those of the level at
    which it began the combat, and each level you remove earns the Fame shown on its token.
  points:
    - >-
      Mark each level that you take from a faction leader with your Shield, from its current level
      down.
    - >-
      All Attack aimed at a faction leader in one phase must form a single attack, which may also
      target other enemies, with fortification and resistances applying as usual.
    - >-
      A faction leader's attacks are blocked or assigned as damage like any enemy's, but it does
      not attack once level 1 bears a Shield.
    - >-
      A faction leader's level marker moves only after the combat, down to the next level with no
      Shield.
    - >-
      Both faction leaders have Arcane Immunity, and count as enemy tokens for effects such as
      Flame Wave.
    - >-
      A faction leader's followers come from its own faction and are set by its starting level;
      none are added as its level falls.
    - Defeating a faction leader earns no faction token.
  standing: official
  asks:
    - How do I kill an avatar of Tezla?
    - faction leader combat
    - Can I take several levels off the leader at once?
    - When does the leader's level go down?
  subjects: [faction-leader]
  references: [scenarios-s1, basics-faction-leader-cooperative]
  cites: [Shades of Tezla p. 5]

- id: basics-faction-leader-cooperative
  title: Attacking a faction leader together
  question: Can several players attack a faction leader together?
  verdict: yes
  summary: >-
    Players adjacent to a faction leader can attack it together under the rules of a cooperative
    City assault: all must agree to the attack and to the split of enemies, and all but the active
    player forfeit their next turn. Each participant faces the leader's attacks, and may attack
    the leader but need not.
  points:
    - >-
      Starting with the active player and in Round order, each participant moves into the leader's
      space, with no other movement, and fights their share of the enemies.
    - >-
      In a cooperative attack, the leader's level marker moves only after every participant has
      fought.
    - A faction leader whose level 1 already bears a Shield does not attack.
    - >-
      If the leader is defeated, the initiator stays in its space and the others return to where
      they stood.
  standing: official
  asks:
    - coop attack on the avatar
    - Does the faction leader attack every player in a joint assault?
    - Can we gang up on the necromancer?
  subjects: [faction-leader, cooperative-assault]
  references: [scenarios-s2, scenarios-s3]
  cites: [Shades of Tezla p. 5, Ultimate Edition Expansions p. 21]

- id: basics-faction-leader-as-enemy
  title: Faction leaders as enemies
  question: Does a faction leader count as an enemy for cards and Skills?
  verdict: yes
  summary: >-
    A faction leader counts as an enemy for effects that count enemies, such as Flame Wave and
    Forked Lightning. Chivalry counts a faction leader only if it is defeated, that is, reduced
    below level 1.
  points:
    - Puppet Master can keep a faction leader, but only with its level 1 attacks and Armor.
  standing: official
  asks:
    - Is the avatar an enemy token?
    - leader counts as enemy
  subjects: [faction-leader, enemy-tokens]
  references: [puppet-master-s4, forked-lightning-s2]
  cites: [Shades of Tezla p. 5, Shades of Tezla p. 15]

- id: basics-graveyard
  title: Graveyards
  question: What does a Graveyard do?
  summary: >-
    Night rules apply in a Graveyard even by Day, and starting your turn in a liberated one at
    Night gives you a black mana token. Entering a Graveyard costs the Move of the terrain beneath
    it at the real time of day, so a forest Graveyard costs 3 by Day.
  points:
    - >-
      A Graveyard gives no black mana until it has been liberated, though its Night rules apply
      from the start.
    - >-
      To liberate a Graveyard, fight all its enemies as an action from its space; survivors stay
      and can be attacked again later.
    - In Life and Death, liberating a Graveyard gives a Spell and 1 Reputation.
    - >-
      In The Realm of the Dead, a Graveyard's enemies and reward depend on the order in which it
      was placed.
  standing: official
  asks:
    - graveyard rules
    - What is the move cost of a graveyard?
    - Do I get black mana at a graveyard?
    - How do I liberate a graveyard?
  subjects: [graveyard]
  references: [scenarios-s6, scenarios-s7, basics-realm-of-the-dead-graveyards, basics-sealing-graveyards]
  cites: [Shades of Tezla p. 5, Shades of Tezla p. 6, Shades of Tezla p. 8]

- id: basics-necropolis
  title: The Necropolis
  question: What does the Necropolis do?
  summary: >-
    The Necropolis, seat of the Dark Crusader leader, costs 2 Move to enter, and Night rules apply
    there even by Day. Once it is liberated, starting your turn there at Night gives you a black
    mana token.
  points:
    - >-
      You attack the Dark Crusader leader and its face-up followers by moving into the Necropolis,
      which is not a safe space while they hold it.
    - >-
      The Necropolis covers the Red City's space in Life and Death, and the Blue City's in The
      Realm of the Dead.
  standing: official
  asks:
    - necropolis
    - What is the move cost of the Necropolis?
    - Where does the Necropolis tile go?
  subjects: [graveyard, faction-leader]
  references: [scenarios-s1, scenarios-s6, scenarios-s23]
  cites: [Shades of Tezla p. 5, Shades of Tezla p. 6, Shades of Tezla p. 8]

- id: basics-hidden-valley-site
  title: The Hidden Valley space
  question: What does the Hidden Valley location tile do?
  summary: >-
    The Hidden Valley space, seat of the Elementalist leader, costs 2 Move to enter. Once
    liberated, and not before, it works as a Magical Glade.
  points:
    - >-
      You attack the Elementalist leader and its face-up followers by moving into the Hidden
      Valley, which is not a safe space while they hold it.
    - >-
      The Hidden Valley covers the Green City's space in Life and Death, and the White City's in
      The Hidden Valley scenario.
  standing: official
  asks:
    - hidden valley move cost
    - Can I heal in the Hidden Valley?
    - Where does the Hidden Valley tile go?
  subjects: [hidden-valley, magical-glade]
  references: [scenarios-s1, scenarios-s23, basics-magical-glade]
  cites: [Shades of Tezla p. 4, Shades of Tezla p. 6, Shades of Tezla p. 10]

- id: basics-life-and-death
  title: Life and Death
  question: How is Life and Death set up and won?
  summary: >-
    In Life and Death, 1 to 4 players have six Rounds to defeat both faction leaders, solo,
    cooperatively or as rivals.
  points:
    - >-
      Life and Death uses the Green City tile, the Red City tile and a third, friendly City, which
      has no leader and holds a Shield of each player (solo, the Dummy's too).
    - >-
      In Life and Death, sort the green, brown and red enemies by faction: rampaging enemies are
      Dark Crusaders on northern tiles, Elementalists on southern tiles, and of a random faction
      in between.
    - >-
      In Life and Death, Magical Glades on Countryside tiles are held by enemies, and the northern
      ones become Graveyards.
    - >-
      In Life and Death the Hidden Valley, with the Elementalist leader, covers the Green City,
      and the Necropolis, with the Dark Crusader leader, covers the Red City.
    - >-
      The Green City tile cannot lie in the north, nor the Red City tile in the south: place the
      next Core tile instead and shuffle the City back among the Core tiles.
    - If such a City tile is the last Core tile, you may explore only where it is allowed.
    - >-
      Solo and cooperative games of Life and Death use a Dummy player and drop the four
      competitive Spells and the competitive Skills; use the cooperative Skills if you have The
      Lost Legion.
    - >-
      In cooperative games of Life and Death, all are one team under the team rules, and the Dummy
      takes a random Tactic first.
    - >-
      In solo games of Life and Death, you choose your Tactic before the Dummy draws one, and both
      leave the game after the Round.
    - >-
      Once both faction leaders are defeated, every player but the Dummy has one last turn, unless
      the Round ends first, which stops the game at once.
  tables:
    - columns: [Solo, 1 player]
      rows:
        - [Rounds, 6]
        - [Map, Wedge]
        - [Countryside tiles, 6]
        - ['Of these, with a Glade', 3]
        - [Core City tiles, 3]
        - [Other Core tiles, 2]
        - [Level of each leader, 6]
    - columns: [Competitive, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 6, 6, 6]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 7, 9, 11]
        - ['Of these, with a Glade', 3, 4, 5]
        - [Core City tiles, 3, 3, 3]
        - [Other Core tiles, 1, 2, 3]
        - [Level of each leader, 4, 5, 6]
    - columns: [Cooperative, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 6, 6, 6]
        - [Map, Fully open, Fully open, Fully open]
        - [Countryside tiles, 7, 9, 11]
        - ['Of these, with a Glade', 3, 4, 5]
        - [Core City tiles, 3, 3, 3]
        - [Other Core tiles, 2, 3, 4]
        - [Level of each leader, 8, 10, 12]
  note: >-
    The book removes no Tactics in cooperative games of Life and Death. The Compendium says that
    cooperative games with a Dummy player remove one each Round, but that is Full Cooperation's
    rule, which this scenario does not repeat.
  standing: official
  asks:
    - life and death setup
    - How many tiles for Life and Death?
    - What level are the leaders in Life and Death?
    - life and death solo
  subjects: [life-and-death, scenarios, setup]
  references: [basics-life-and-death-glades, basics-life-and-death-scoring, basics-faction-leader, scenarios-s22, scenarios-s23]
  cites: [Shades of Tezla p. 6, Shades of Tezla p. 7, Shades of Tezla p. 8]

- id: basics-life-and-death-glades
  title: Glades and Graveyards in Life and Death
  question: How do you liberate a Magical Glade or Graveyard in Life and Death?
  summary: >-
    In Life and Death, fight the green and the brown enemy on a Magical Glade or Graveyard as an
    action from its space. Whoever defeats the last one marks the site, gains 1 Reputation, and
    takes an Artifact for a Glade or a Spell for a Graveyard.
  points:
    - >-
      In Life and Death, a Glade on a southern Countryside tile gets a green and a brown
      Elementalist, face up.
    - >-
      In Life and Death, a Glade on a northern Countryside tile becomes a Graveyard with a green
      and a brown Dark Crusader, face up.
    - >-
      For a Glade between north and south, roll a mana die: gold, green or white for
      Elementalists, otherwise a Graveyard with Dark Crusaders.
    - >-
      Enemies that survive on a Glade or Graveyard stay there and can be attacked on a later turn.
    - >-
      An unliberated Glade or Graveyard gives no benefit, though Night rules apply in the
      Graveyard.
  standing: official
  asks:
    - life and death glade reward
    - Which enemies go on a glade in Life and Death?
    - What do I get for a graveyard in Life and Death?
  subjects: [life-and-death, magical-glade, graveyard]
  cites: [Shades of Tezla p. 2, Shades of Tezla p. 6]

- id: basics-life-and-death-scoring
  title: Scoring Life and Death
  question: How is Life and Death scored?
  summary: >-
    Competitive Life and Death scores Achievements, plus 5 Fame for each faction's Greatest Enemy.
    Solo and cooperative games score 10 per faction leader defeated, and 15 more for both.
  points:
    - >-
      The Elementalists' Greatest Enemy has the most Shields on Magical Glades and their leader,
      and the Dark Crusaders' has the most on Graveyards and their leader.
    - A tie for Greatest Enemy goes to the Shield on the highest level of that leader.
    - >-
      Cooperative Life and Death adds 10 if every player has a Shield on at least one leader, and
      10 more if every player has one on both.
    - A solo score in Life and Death starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in Life and Death starts from the lowest Fame, plus the best player's
      result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of Life and Death add 30 per whole Round left unplayed, 1 per
      unflipped card in the Dummy's deck, and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - life and death scoring
    - Who gets Greatest Enemy?
    - How many points for defeating both avatars?
  subjects: [life-and-death, final-scoring]
  cites: [Shades of Tezla p. 7, Shades of Tezla p. 8]

- id: basics-realm-of-the-dead
  title: The Realm of the Dead
  question: How is The Realm of the Dead set up and won?
  summary: >-
    In The Realm of the Dead, 1 to 4 players have four Rounds to seal every Graveyard and defeat
    the Necromancer (the Dark Crusader leader), solo, cooperatively or as rivals.
  points:
    - >-
      The Realm of the Dead uses the Blue City tile, where the Necropolis and the Necromancer
      replace the City, and the friendly Green City, which has no leader and holds a Shield of
      each player (solo, the Dummy's too).
    - >-
      In The Realm of the Dead, sort out the Dark Crusader enemies, and draw all rampaging enemies
      from them.
    - >-
      In The Realm of the Dead, a rampaging enemy placed by exploring takes the explorer's Shield
      and pursues only that Hero from the following turn, while still rampaging for everyone.
    - >-
      In The Realm of the Dead, each Magical Glade on a Countryside tile becomes a Graveyard with
      face-down enemies.
    - >-
      In The Realm of the Dead you start with 1 Fame, and gain 1 extra Fame each time you cross a
      line of the Fame track.
    - >-
      In The Realm of the Dead you start at +2 Reputation, which gives +1 Influence in
      interaction.
    - In The Realm of the Dead the Source has one extra die and the Unit offer one extra Unit.
    - >-
      Solo and cooperative games of The Realm of the Dead use a Dummy player and drop the four
      competitive Spells and the competitive Skills; use the cooperative Skills if you have The
      Lost Legion.
    - >-
      In cooperative games of The Realm of the Dead, all are one team under the team rules, and
      the Dummy takes a random Tactic first.
    - >-
      In solo games of The Realm of the Dead, you choose your Tactic before the Dummy draws one,
      and both leave the game after the Round.
    - >-
      Once every Graveyard is sealed and the Necromancer is defeated, every player but the Dummy
      has one last turn, unless the Round ends first, which stops the game at once.
  tables:
    - columns: [Solo, 1 player]
      rows:
        - [Rounds, 4]
        - [Map, Wedge]
        - [Countryside tiles, 5]
        - ['Of these, with a Glade', 2]
        - [Core City tiles, 2]
        - [Other Core tiles, 1]
        - [Necromancer level, 4]
    - columns: [Competitive, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 5, 7, 9]
        - ['Of these, with a Glade', 2, 3, 4]
        - [Core City tiles, 2, 2, 2]
        - [Other Core tiles, 2, 3, 4]
        - [Necromancer level, 5, 6, 7]
    - columns: [Cooperative, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Fully open, Fully open, Fully open]
        - [Countryside tiles, 6, 8, 10]
        - ['Of these, with a Glade', 3, 4, 5]
        - [Core City tiles, 2, 2, 2]
        - [Other Core tiles, 2, 3, 4]
        - [Necromancer level, 8, 10, 12]
  note: >-
    The book removes no Tactics in cooperative games of The Realm of the Dead. The Compendium says
    that cooperative games with a Dummy player remove one each Round, but that is Full
    Cooperation's rule, which this scenario does not repeat.
  standing: official
  asks:
    - realm of the dead setup
    - How many tiles for Realm of the Dead?
    - What level is the necromancer?
    - realm of the dead solo
  subjects: [realm-of-the-dead, scenarios, setup]
  references: [basics-realm-of-the-dead-graveyards, basics-sealing-graveyards, basics-realm-of-the-dead-scoring, scenarios-s25]
  cites: [Shades of Tezla p. 8, Shades of Tezla p. 9, Shades of Tezla p. 10]

- id: basics-realm-of-the-dead-graveyards
  title: Graveyards in The Realm of the Dead
  question: Which enemies and rewards do Graveyards have in The Realm of the Dead?
  summary: >-
    In The Realm of the Dead, a Graveyard's face-down Dark Crusader enemies and its reward depend
    on the order in which the Graveyards were placed. Fight all its enemies as an action from its
    space; survivors stay, and whoever defeats the last one takes the reward.
  points:
    - The third Graveyard's Unit is gained under the rules for a Unit from Ruins.
    - The fifth Graveyard is in the Ultimate Edition's rules, not in the first printing's.
  tables:
    - columns: [Graveyard, Enemies, Reward]
      rows:
        - [First, 2 green, Advanced Action]
        - [Second, 'Green, brown', Spell]
        - [Third, Red, Unit]
        - [Fourth, 'Green, red', Artifact]
        - [Fifth, 'Brown, red', Artifact and Advanced Action]
  standing: official
  asks:
    - realm of the dead graveyard reward
    - What guards the second graveyard?
    - What do I get for the first graveyard?
  subjects: [realm-of-the-dead, graveyard, rewards]
  references: [scenarios-s24, basics-sealing-graveyards]
  cites: [Shades of Tezla p. 8, Ultimate Edition Expansions p. 24, 'Compendium, Scenarios S24']

- id: basics-sealing-graveyards
  title: Sealing a Graveyard
  question: How do you seal a Graveyard?
  summary: >-
    In The Realm of the Dead, any player on a liberated Graveyard may pay one mana to seal it,
    which is not an action. That player marks the Graveyard with a Shield and gains 1 Reputation.
  points:
    - >-
      A Graveyard can be sealed by only one player, and not while another player's Hero is on it.
  standing: official
  asks:
    - seal graveyard cost
    - Is sealing a graveyard an action?
    - Can I seal a graveyard that someone else cleared?
  subjects: [graveyard, realm-of-the-dead]
  cites: [Shades of Tezla p. 8]

- id: basics-realm-of-the-dead-scoring
  title: Scoring The Realm of the Dead
  question: How is The Realm of the Dead scored?
  summary: >-
    Competitive games of The Realm of the Dead score Achievements, plus 5 Fame for the Greatest
    Enemy, who has the most Shields on Graveyards and the Necromancer. Solo and cooperative games
    score 5 per sealed Graveyard, 10 for defeating the Necromancer, and 10 more for sealing them
    all and defeating him too.
  points:
    - A tie for Greatest Enemy goes to the Shield on the Necromancer's highest level.
    - >-
      Cooperative games of The Realm of the Dead add 20 if every player has a Shield on the
      Necromancer.
    - >-
      A solo score in The Realm of the Dead starts from your Fame and Achievements, without
      titles.
    - >-
      A cooperative score in The Realm of the Dead starts from the lowest Fame, plus the best
      player's result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of The Realm of the Dead add 30 per whole Round left unplayed, 1
      per unflipped card in the Dummy's deck, and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - realm of the dead scoring
    - How many points is a sealed graveyard?
    - points for the necromancer
  subjects: [realm-of-the-dead, final-scoring]
  cites: [Shades of Tezla p. 9, Shades of Tezla p. 10]

- id: basics-hidden-valley
  title: The Hidden Valley
  question: How is The Hidden Valley set up and won?
  summary: >-
    In The Hidden Valley scenario, 1 to 4 players have four Rounds to find the valley and defeat
    the High Priestess (the Elementalist leader), solo, cooperatively or as rivals.
  points:
    - >-
      The Hidden Valley scenario uses the White City tile, where the valley and the High Priestess
      replace the City, and the friendly Green City, which has no leader and holds a Shield of
      each player (solo, the Dummy's too).
    - >-
      In The Hidden Valley, sort out the Elementalist enemies and draw all rampaging enemies from
      them; these have Ambush, except on the tiles laid at setup.
    - >-
      In The Hidden Valley, exploring costs triple Move, which Influence may pay, and defeating a
      rampaging Elementalist lets you add a tile.
    - >-
      In The Hidden Valley, two green Elementalists defend the Keep on the White City tile; once a
      player owns it, an attacker meets a random gray enemy as usual.
    - >-
      In The Hidden Valley you start with 1 Fame, and gain 1 extra Fame each time you cross a line
      of the Fame track.
    - In The Hidden Valley you start at +2 Reputation, which gives +1 Influence in interaction.
    - In The Hidden Valley the Source has one extra die and the Unit offer one extra Unit.
    - >-
      Solo and cooperative games of The Hidden Valley use a Dummy player and drop the four
      competitive Spells and the competitive Skills; use the cooperative Skills if you have The
      Lost Legion.
    - >-
      In cooperative games of The Hidden Valley, all are one team under the team rules, and the
      Dummy takes a random Tactic first.
    - >-
      In solo games of The Hidden Valley, you choose your Tactic before the Dummy draws one, and
      both leave the game after the Round.
    - >-
      Once the High Priestess is defeated, every player but the Dummy has one last turn, unless
      the Round ends first, which stops the game at once.
  tables:
    - columns: [Solo, 1 player]
      rows:
        - [Rounds, 4]
        - [Map, Wedge]
        - [Countryside tiles, 5]
        - [Core City tiles, 2]
        - [Other Core tiles, 1]
        - [High Priestess level, 4]
    - columns: [Competitive, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 5, 7, 9]
        - [Core City tiles, 2, 2, 2]
        - [Other Core tiles, 2, 3, 4]
        - [High Priestess level, 5, 6, 7]
    - columns: [Cooperative, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Fully open, Fully open, Fully open]
        - [Countryside tiles, 6, 8, 10]
        - [Core City tiles, 2, 2, 2]
        - [Other Core tiles, 2, 3, 4]
        - [High Priestess level, 8, 10, 12]
  note: >-
    The book removes no Tactics in cooperative games of The Hidden Valley. The Compendium says
    that cooperative games with a Dummy player remove one each Round, but that is Full
    Cooperation's rule, which this scenario does not repeat.
  standing: official
  asks:
    - hidden valley setup
    - How many tiles for the Hidden Valley scenario?
    - What level is the high priestess?
    - hidden valley solo
  subjects: [hidden-valley, scenarios, setup]
  references: [basics-hidden-valley-exploring, basics-hidden-valley-site, basics-hidden-valley-scoring, basics-ambush-trait]
  cites: [Shades of Tezla p. 10, Shades of Tezla p. 11, Shades of Tezla p. 12]

- id: basics-hidden-valley-exploring
  title: Exploring in The Hidden Valley
  question: What does exploring cost in The Hidden Valley scenario?
  summary: >-
    In The Hidden Valley scenario, exploring costs triple the Move, so normally 6, and you may
    spend Influence as Move on it. Effects that change the cost of exploring may be applied before
    the tripling.
  points:
    - >-
      In The Hidden Valley, whoever defeats a rampaging Elementalist may add a map tile as if
      exploring, and that tile need not be adjacent to their Hero.
  standing: official
  asks:
    - hidden valley explore cost
    - Can I use influence to explore in Hidden Valley?
    - Do I get a free tile for killing an elementalist?
  subjects: [hidden-valley, map-revealing]
  cites: [Shades of Tezla p. 10, 'Rulebook, Movement']

- id: basics-hidden-valley-scoring
  title: Scoring The Hidden Valley
  question: How is The Hidden Valley scored?
  summary: >-
    Competitive games of The Hidden Valley score Achievements, plus 5 Fame for the Greatest Enemy,
    who has the most Shields on the High Priestess. Solo and cooperative games score 20 for
    defeating the High Priestess.
  points:
    - A tie for Greatest Enemy goes to the Shield on the High Priestess's highest level.
    - >-
      Cooperative games of The Hidden Valley add 20 if every player has a Shield on the High
      Priestess.
    - A solo score in The Hidden Valley starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in The Hidden Valley starts from the lowest Fame, plus the best player's
      result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of The Hidden Valley add 30 per whole Round left unplayed, 1 per
      unflipped card in the Dummy's deck, and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - hidden valley scoring
    - How many points for the high priestess?
  subjects: [hidden-valley, final-scoring]
  cites: [Shades of Tezla p. 11, Shades of Tezla p. 12]

- id: basics-lost-relic
  title: The Lost Relic
  question: How is The Lost Relic set up and won?
  summary: >-
    In The Lost Relic, 1 to 4 players have two Rounds to recover a piece of the relic from every
    destroyed City, solo, cooperatively or as rivals. Heroes start at level 3 with 9 Fame, built
    by the Starting at a Higher Level rules.
  points:
    - In The Lost Relic you gain 1 extra Fame each time you cross a line of the Fame track.
    - In The Lost Relic, revealing a tile earns 1 Fame, or 2 if it holds a destroyed City.
    - In The Lost Relic, green rampaging enemies replace the rampaging Draconum on Core tiles.
    - In The Lost Relic each City is destroyed, and a Draconum guards its piece of the relic.
    - >-
      In The Lost Relic the Source has one extra die and the Unit offer one extra Unit, and Elite
      Units recruited only in Cities are left out.
    - >-
      Four players cooperating in The Lost Relic need The Lost Legion, as Volkare's starting tile
      is the fifth destroyed City.
    - >-
      Solo and cooperative games of The Lost Relic use a Dummy player and drop the four
      competitive Spells and the competitive Skills; use the cooperative Skills if you have The
      Lost Legion.
    - >-
      In cooperative games of The Lost Relic, all are one team under the team rules, and the Dummy
      takes a random Tactic first.
    - >-
      In solo games of The Lost Relic, you choose your Tactic before the Dummy draws one, and both
      leave the game after the Round.
    - >-
      Once every piece of the relic is collected, every player but the Dummy has one last turn,
      unless the Round ends first, which stops the game at once.
  tables:
    - columns: [Solo, 1 player]
      rows:
        - [Rounds, 2]
        - [Map, 'Open, 3 columns']
        - [Countryside tiles, 6]
        - [Core City tiles, 2]
        - [Other Core tiles, 1]
    - columns: [Competitive, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 2, 2, 2]
        - [Map, 'Open, 3 columns', 'Open, 4 columns', Fully open]
        - [Countryside tiles, 6, 7, 8]
        - [Core City tiles, 2, 3, 4]
        - [Other Core tiles, 1, 2, 3]
    - columns: [Cooperative, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 2, 2, 2]
        - [Map, 'Open, 4 columns', Fully open, Fully open]
        - [Countryside tiles, 7, 8, 9]
        - [Core City tiles, 3, 4, 5]
        - [Other Core tiles, 2, 3, 4]
  note: >-
    The book removes no Tactics in cooperative games of The Lost Relic. The Compendium says that
    cooperative games with a Dummy player remove one each Round, but that is Full Cooperation's
    rule, which this scenario does not repeat.
  standing: official
  asks:
    - lost relic setup
    - How many tiles for The Lost Relic?
    - What is the shortest scenario?
    - lost relic solo
  subjects: [lost-relic, scenarios, setup]
  references: [basics-lost-relic-cities, basics-higher-level-start, basics-lost-relic-scoring, scenarios-o26, scenarios-s27]
  cites: [Shades of Tezla p. 12, Shades of Tezla p. 13]

- id: basics-lost-relic-cities
  title: Destroyed Cities in The Lost Relic
  question: How do you get a piece of the relic?
  summary: >-
    In The Lost Relic, entering a destroyed City costs 2 Move and starts a fight with its
    Draconum. If you win, you take that City's piece of the relic and mark the space with your
    Shield.
  points:
    - >-
      A destroyed City's Draconum is placed face down, is revealed once a Hero is adjacent, by Day
      or Night, and is not rampaging.
    - A destroyed City has no figure or City card, and holds only one Hero.
  standing: official
  asks:
    - destroyed city rules
    - Is the dragon in a ruined city rampaging?
    - What does it cost to enter a destroyed city?
  subjects: [lost-relic, cities]
  references: [scenarios-s28]
  cites: [Shades of Tezla p. 12]

- id: basics-lost-relic-scoring
  title: Scoring The Lost Relic
  question: How is The Lost Relic scored?
  summary: >-
    Competitive games of The Lost Relic score Achievements plus 4 Fame per piece of the relic,
    with 4 more for the most pieces as Greatest Relic Hunter (2 when tied), and the most Fame
    wins. Solo and cooperative games score 5 per piece, and 10 more for finding them all.
  points:
    - Cooperative games of The Lost Relic add 5 if every player found a piece.
    - A solo score in The Lost Relic starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in The Lost Relic starts from the lowest Fame, plus the best player's
      result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of The Lost Relic add 1 per unflipped card in the Dummy's deck,
      and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - lost relic scoring
    - How many points is a relic piece?
    - greatest relic hunter
  subjects: [lost-relic, final-scoring]
  cites: [Shades of Tezla p. 12, Shades of Tezla p. 13]

- id: basics-higher-level-start
  title: Starting at a Higher Level
  question: How do you build a Hero that starts at a higher level?
  summary: >-
    In Starting at a Higher Level, each player builds a Hero before the map and offers are set up,
    with 6 Influence per level to spend on cards dealt to them and on crystals. A level 3 Hero has
    18 Influence, one Skill and one free Advanced Action.
  points:
    - >-
      For each even level up to your starting level, draw 2 Skills, keep one, and put the other in
      the Common Skill offer.
    - >-
      Take the Command tokens of your starting level, and the 2 crystals shown at the bottom of
      your Hero card.
    - >-
      The book gives one free Advanced Action at level 3 and two at level 5; the Compendium counts
      them at even levels, like Skills, which differs only if you start at an even level.
    - Any amount of unspent starting Influence gives 1 Fame in all.
    - >-
      Shuffle the cards you take, other than Units, into your Deed deck before drawing your hand,
      and shuffle the rest back into their decks.
    - >-
      The first printing gives Skills at odd levels and deals level + 2 Units; the Ultimate
      Edition corrects both.
    - >-
      For an easier or harder game, raise or lower the Influence per level, or change the starting
      level.
  tables:
    - columns: [Item, Dealt, Influence each]
      rows:
        - [Advanced Action, Level + 2, '6, beyond the free ones']
        - [Regular Unit, Level + 1, Its usual cost]
        - [Spell, Level, '9, or 7 and a crystal of its color']
        - [Artifact, Level - 1, 12]
        - [Crystal, None, 3]
  note: >-
    The Compendium says that the Ultimate Edition moved both Skills and free Advanced Actions to
    even levels, but that edition's text moves only the Skills.
  standing: official
  asks:
    - start at level 3
    - How much influence do I get to build my starting hero?
    - What does an artifact cost when starting at a higher level?
    - head start for a new player
  subjects: [variants, lost-relic]
  references: [variants-s1, variants-s2]
  cites: [Shades of Tezla p. 13, Shades of Tezla p. 14, Ultimate Edition Expansions p. 28, 'Compendium, Variants S2']

- id: basics-braevalar-expansion
  title: Braevalar
  question: Who is Braevalar, and what comes with him?
  summary: >-
    Braevalar, a storm druid who left the Elementalists to serve the Council of the Void, is the
    Hero added by Shades of Tezla. He has his own 16 Basic Action cards and 11 Skill tokens.
  standing: official
  asks:
    - Which expansion is Braevalar from?
    - Who is the druid hero?
  subjects: [braevalar]
  cites: [Shades of Tezla p. 1]
