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
    - >-
      What are the Shades of Tezla factions? | What are the factions in Shades of Tezla? | elementalists
      and dark crusaders | faction enemies | Shades of Tezla has two factions, the Elementalists
      and the Dark Crusaders, each with a leader and its own green, brown and red enemies.
    - >-
      What does the faction symbol on an enemy mean? | What is the symbol next to an enemy's fame?
      | A faction symbol to the right of an enemy's Fame means that defeating it also earns a
      token of that faction.
    - >-
      How do I sort faction enemies? | How do I sort the Tezla enemies? | Where a scenario sorts
      enemies by faction, keep separate piles, and draw regular enemies wherever the scenario
      does not call for a faction's.
  subjects: [enemy-tokens, faction-tokens]
  references: [basics-faction-tokens, scenarios-s21]
  cites: [Shades of Tezla p. 1, Shades of Tezla p. 2, Shades of Tezla p. 3]

- id: basics-faction-enemies-elsewhere
  title: Faction enemies in other scenarios
  question: Can Shades of Tezla enemies be used in other scenarios?
  verdict: yes
  summary: >-
    In other scenarios you may shuffle the faction enemies in with the regular ones, use them
    in place of the regular ones, or leave them out. In a scenario that uses only one faction,
    you may shuffle the other faction's enemies in with the regular ones.
  standing: official
  asks:
    - >-
      Can I use Tezla enemies in other scenarios? | Can Shades of Tezla enemies be used in other
      scenarios? | faction enemies in solo conquest | Yes. In other scenarios you may shuffle
      the faction enemies in with the regular ones, or use them in place of the regular ones.
    - >-
      Should I mix Tezla enemies with the regular ones? | Do I mix the Tezla enemies into the
      normal piles? | Depends. Some Tezla scenarios keep faction enemies apart; in other scenarios
      you may mix them in, use them instead, or leave them out.
    - >-
      Must we use faction enemies in other scenarios? | No. Outside the Shades of Tezla scenarios,
      you may leave the faction enemies out.
    - >-
      Are faction enemies required? | Do we have to use the faction enemies? | Depends. Faction
      enemies may be left out of any scenario other than those of Shades of Tezla.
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
    - >-
      How do I pick a random faction? | How do you pick an enemy from a random faction? | random
      faction roll | Which die colors mean Elementalist? | How do I decide which faction goes
      on a middle tile? | For a random faction, roll a mana die: gold, green or white means Elementalist,
      and black, red or blue means Dark Crusader.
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
    - >-
      What does a faction enemy summon? | Which pile does a faction enemy summon from? | faction
      summon pile | When the enemies are sorted by faction, an enemy with Summon draws its summoned
      tokens from its own faction.
    - >-
      Do faction enemies summon from their own faction? | Does a faction summoner draw from its
      faction pile? | Depends. An enemy with Summon draws from its own faction when the enemies
      are sorted by faction.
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
    - >-
      Do stand-in enemies give faction tokens? | Does a regular enemy that stands in for a faction
      enemy give a faction token? | Do substitute enemies give faction tokens? | regular orc in
      place of a faction enemy reward | No. Defeating a regular enemy that stands in for a faction
      enemy earns no faction token.
    - >-
      Do stand-in enemies count as faction members? | is a substitute orc part of the faction
      | Yes. Regular enemies that stand in for a faction's count as members of that faction for
      the scenario.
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
      While interacting, you may discard a faction token for 1 Fame or 3 Influence in place of
      its effect.
    - Faction tokens can be used while you are knocked out.
    - Each unused faction token is worth 1 Fame in final scoring.
    - >-
      Each faction has 12 tokens in its own shuffled pile; when the pile is empty, reshuffle that
      faction's discards.
    - Defeating a faction leader earns no faction token.
  standing: official
  asks:
    - >-
      How do faction tokens work? | tezla reward tokens | A faction token is a reward for defeating
      an enemy with a faction symbol; it is kept face up, works once and is then discarded.
    - >-
      How do I earn a faction token? | How do I get faction tokens? | Defeating an enemy with
      a faction symbol earns the top token of that faction's face-down pile as a combat reward.
    - >-
      When can faction tokens be used? | When can I use a faction token? | A faction token can
      be used only on your own turn, unless it says otherwise.
    - >-
      How many faction tokens can I use per turn? | How many faction tokens can I use in a turn?
      | You can use only one faction token of a given name in a turn.
    - >-
      Can I use two identical faction tokens in a turn? | can i play two of the same faction token
      at once | No. You can use only one faction token of a given name in a turn.
    - >-
      Can I trade a faction token for Influence? | can i sell a faction token for fame | Yes.
      While interacting, you may discard a faction token for 1 Fame or 3 Influence in place of
      its effect.
    - >-
      Can I reuse a faction token? | do i keep a faction token after using it | No. A faction
      token works once and is then discarded.
    - >-
      What if the faction tokens run out? | faction token pile empty | When a faction's pile of
      12 tokens is empty, reshuffle that faction's discards.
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
    - >-
      Do unused faction tokens score? | Are unused faction tokens worth anything at the end of
      the game? | Do faction tokens give points at the end? | Yes. Each faction token that you
      still hold when the game ends is worth 1 Fame.
    - >-
      What is a leftover faction token worth? | leftover faction tokens score | Each unused faction
      token is worth 1 Fame in final scoring.
  subjects: [faction-tokens, final-scoring]
  cites: [Shades of Tezla p. 3]

- id: basics-faction-tokens-knockout
  title: Faction tokens when knocked out
  question: Can you use faction tokens while knocked out?
  verdict: yes
  summary: Like Skills, faction tokens remain usable while your Hero is knocked out.
  standing: official
  asks:
    - >-
      Can I use faction tokens while knocked out? | Can you use faction tokens while knocked out?
      | faction token after knockout | I was knocked out, can I still use my Tezla tokens? | Yes.
      Like Skills, faction tokens remain usable while your Hero is knocked out.
  subjects: [faction-tokens, knockout]
  cites: [Shades of Tezla p. 3]

- id: basics-just-fame
  title: The Just Fame variant
  question: Can you play with faction enemies but leave out the faction tokens?
  verdict: yes
  summary: >-
    In the Just Fame variant, the faction tokens stay in the box, and each defeated enemy with
    a faction symbol gives 1 extra Fame instead.
  standing: official
  asks:
    - >-
      Can I play without faction tokens? | Can you play with faction enemies but leave out the
      faction tokens? | Can I take fame instead of using faction tokens in the game? | skip faction
      tokens | Yes. In the Just Fame variant the faction tokens stay in the box, and each defeated
      enemy with a faction symbol gives 1 extra Fame.
    - >-
      What is the Just Fame variant? | just fame variant | In the Just Fame variant, each defeated
      enemy with a faction symbol gives 1 extra Fame instead of a faction token.
  subjects: [faction-tokens, variants]
  cites: [Shades of Tezla p. 3]

- id: basics-ambush-trait
  title: Ambush (enemy ability)
  question: When do you provoke an enemy with Ambush?
  summary: >-
    A rampaging enemy with Ambush is provoked when you move directly from one space within 2 spaces
    of it to another space within 2 spaces of it. The space you enter must be adjacent to the
    enemy, or have a revealed space that is not mountain or lake between it and the enemy.
  points:
    - An Ambush fails if the route from the enemy to your Hero crosses a Wall.
    - You can challenge an enemy with Ambush only from an adjacent space.
    - >-
      Movement that does not provoke rampaging enemies, such as Wings of Wind, also avoids an
      Ambush.
  standing: official
  asks:
    - >-
      How does Ambush work? | When do you provoke an enemy with Ambush? | How do ambushing enemies
      work? | ambush two spaces away | Moving directly between two spaces within 2 of an enemy
      with Ambush provokes it, if it has an open route to the space you enter.
    - >-
      Does Ambush reach across a lake or mountain? | Can an enemy ambush me across a lake? | Depends.
      An Ambush from two spaces away works only if some revealed space between you and the enemy
      is neither mountain nor lake.
    - >-
      Does a Wall stop an Ambush? | does a wall protect me from ambushing enemies | Yes. An Ambush
      fails if the route from the enemy to your Hero crosses a Wall.
    - >-
      Can I challenge an Ambush enemy from two spaces away? | can i attack an ambushing orc from
      2 hexes | No. You can challenge an enemy with Ambush only from an adjacent space.
    - >-
      Does Wings of Wind avoid an Ambush? | can i fly past an ambush with wings of wind | Yes.
      Movement that does not provoke rampaging enemies, such as Wings of Wind, also avoids an
      Ambush.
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
      A pursuing enemy's distance is counted through revealed spaces, and the pursued player settles
      ties.
    - A pursuing enemy stays put if no space that it could enter is closer to the Hero.
    - Mark a pursuing enemy with a Shield of the Hero it chases.
    - >-
      A pursuing enemy that is already adjacent to its Hero and able to attack does so instead
      of moving.
  standing: official
  asks:
    - >-
      How do pursuing enemies move? | How does a pursuing enemy move? | pursuit movement | Whenever
      its Hero ends movement, a pursuing enemy moves one space closer, avoiding fortified sites
      and other players' Heroes, or attacks if already adjacent and able.
    - >-
      Can pursuing enemies enter lakes and mountains? | Can pursuing enemies cross lakes or mountains?
      | Yes. A pursuing enemy may enter mountains and lakes.
    - >-
      Who breaks ties for a pursuing enemy's move? | Who chooses where the chasing enemy goes?
      | A pursuing enemy takes the space closest to its Hero, and the pursued player settles ties.
    - >-
      Can a pursuing enemy enter a Keep? | can a chasing orc move onto a fortified site | No.
      A pursuing enemy never moves onto a fortified site or a space with another player's Hero.
  subjects: [pursuit, movement]
  references: [basics-pursuit, basics-pursuit-attack]
  cites: [Shades of Tezla p. 2, Shades of Tezla p. 3]

- id: basics-pursuit-attack
  title: When pursuing enemies attack
  question: When does a pursuing enemy attack?
  summary: >-
    A pursuing enemy that is already adjacent when its Hero ends movement attacks instead of moving,
    if it can, and that fight is the Hero's action, as with a provoked enemy. It cannot attack
    a Hero at a fortified site that the Hero is not assaulting this turn, or at a place where
    interaction is possible.
  points:
    - A Magical Glade or a burned Monastery gives no shelter from a pursuing enemy.
    - >-
      All pursuing enemies that can attack do so together, and they join an assault as provoked
      enemies would.
    - >-
      A pursuing enemy that survives the fight stays on its space, flipped; the next time it would
      move or attack it only flips back, and after that it pursues again.
    - By the Compendium's consensus, a pursuing enemy never attacks across a Wall.
  standing: official
  asks:
    - >-
      When do pursuing enemies attack? | When does a pursuing enemy attack? | A pursuing enemy
      that is already adjacent when its Hero ends movement attacks instead of moving, if it can.
    - >-
      Where can pursuing enemies not attack me? | Where am I safe from pursuing enemies? | pursuit
      in a village | A pursuing enemy cannot attack you where interaction is possible, or at a
      fortified site that you are not assaulting this turn.
    - >-
      What if a pursuing enemy survives the fight? | What happens if I fail to kill a pursuing
      enemy? | A surviving pursuer stays on its space, flipped; the next time it would move or
      attack it only flips back, and then pursues again.
    - >-
      Is fighting a pursuing enemy my action? | does a pursuit attack use up my action | Yes.
      The fight with an attacking pursuer is your action, as with a provoked enemy.
    - >-
      Does a Magical Glade shelter me from pursuit? | am i safe from pursuing enemies on a glade
      | No. A Magical Glade or a burned Monastery gives no shelter from a pursuing enemy.
    - >-
      Can a pursuing enemy attack across a Wall? | can a chasing orc hit me through a wall | No.
      Players agree that a pursuing enemy never attacks across a Wall.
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
    - >-
      What is the Ambush variant? | How does the Ambush variant work? | ambush variant | In the
      Ambush variant, every rampaging enemy has Ambush except those on the starting tiles.
    - >-
      Can we use Ambush in other scenarios? | Can we give orcs ambush in any scenario? | Yes.
      The Ambush variant, usable in other scenarios, gives Ambush to every rampaging enemy except
      those on the starting tiles.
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
    - >-
      What is the Pursuit variant? | How does the Pursuit variant work? | pursuit variant | In
      the Pursuit variant, every rampaging enemy pursues the player who revealed its tile, except
      those on the starting tiles.
    - >-
      Can we use Pursuit in other scenarios? | Can we make orcs chase us in any scenario? | Yes.
      The Pursuit variant, usable in other scenarios, makes rampaging enemies pursue whoever revealed
      their tile, except on the starting tiles.
  subjects: [pursuit, variants]
  references: [basics-pursuit-movement]
  cites: [Shades of Tezla p. 3]

- id: basics-faction-leader
  title: Fighting a faction leader
  question: How do you fight a faction leader?
  summary: >-
    A faction leader loses one level for each full multiple of its Armor that your Attack reaches,
    and is defeated once it drops below level 1. Its Armor and attacks are those of the level
    at which it began the combat, and each level you remove earns the Fame shown on its token.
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
      A faction leader's level marker moves only after the combat, down to the next level with
      no Shield.
    - >-
      Both faction leaders have Arcane Immunity, and count as enemy tokens for effects such as
      Flame Wave.
    - >-
      A faction leader's followers come from its own faction and are set by its starting level;
      none are added as its level falls.
    - Defeating a faction leader earns no faction token.
  standing: official
  asks:
    - >-
      How do I fight a faction leader? | How do you fight a faction leader? | How do I kill an
      avatar of Tezla? | faction leader combat | A faction leader loses one level for each full
      multiple of its Armor that your Attack reaches, and is defeated below level 1.
    - >-
      Can a faction leader lose several levels at once? | Can I take several levels off the leader
      at once? | Yes. A faction leader loses one level for each full multiple of its Armor that
      your Attack reaches.
    - >-
      When does a faction leader's level drop? | When does the leader's level go down? | A faction
      leader's level marker moves only after the combat, down to the next level with no Shield.
    - >-
      Do faction leaders have Arcane Immunity? | is the tezla boss arcane immune | Yes. Both faction
      leaders have Arcane Immunity.
    - >-
      Does a faction leader give a faction token? | do i get a reward token for killing the avatar
      | No. Defeating a faction leader earns no faction token.
    - >-
      Can one attack hit a faction leader and other enemies? | can i group the faction leader
      with its followers | Yes. The single attack on a faction leader in a phase may also target
      other enemies, with fortification and resistances applying as usual.
    - >-
      Does a faction leader gain followers as its level falls? | do i add new enemies when the
      leader loses levels | No. A faction leader's followers are set by its starting level, and
      none are added as its level falls.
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
    - >-
      Can we attack a faction leader together? | Can several players attack a faction leader together?
      | coop attack on the avatar | Can we gang up on the necromancer? | Yes. Players adjacent
      to a faction leader can attack it together under the rules of a cooperative City assault.
    - >-
      Does a faction leader attack each player in a cooperative assault? | Does the faction leader
      attack every player in a joint assault? | Yes. Each participant faces the faction leader's
      attacks, unless its level 1 already bears a Shield.
    - >-
      Must everyone attack the faction leader in a cooperative assault? | do i have to hit the
      leader in a joint attack | No. Each participant in a cooperative assault may attack the
      faction leader but need not.
    - >-
      Does a faction leader weaken between players in a cooperative assault? | does the leader's
      level drop before my teammate fights | No. In a cooperative attack, the faction leader's
      level marker moves only after every participant has fought.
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
    - >-
      Puppet Master can keep a faction leader, but only with its level 1 attacks and Armor.
  standing: official
  asks:
    - >-
      Does a faction leader count as an enemy? | Does a faction leader count as an enemy for cards
      and Skills? | Is the avatar an enemy token? | leader counts as enemy | Yes. A faction leader
      counts as an enemy for effects that count enemies, such as Flame Wave and Forked Lightning.
    - >-
      Does Chivalry count a faction leader? | does chivalry give its bonus against the avatar
      | Depends. Chivalry counts a faction leader only if the leader is defeated, that is, reduced
      below level 1.
    - >-
      Can Puppet Master keep a faction leader? | can krang make a puppet of the avatar | Yes.
      Puppet Master can keep a faction leader, but only with its level 1 attacks and Armor.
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
      In The Realm of the Dead, a Graveyard's enemies and reward depend on the order in which
      it was placed.
  standing: official
  asks:
    - >-
      How do Graveyards work? | What does a Graveyard do? | graveyard rules | Night rules apply
      in a Graveyard even by Day, and starting your turn in a liberated one at Night gives a black
      mana token.
    - >-
      What does it cost to enter a Graveyard? | What is the move cost of a graveyard? | A Graveyard
      costs the Move of the terrain beneath it at the real time of day, so a forest Graveyard
      costs 3 by Day.
    - >-
      Does a Graveyard give black mana? | Do I get black mana at a graveyard? | Depends. A Graveyard
      gives a black mana token only if it is liberated and you start your turn there at Night.
    - >-
      How is a Graveyard liberated? | How do I liberate a graveyard? | To liberate a Graveyard,
      fight all its enemies as an action from its space; survivors stay and can be attacked again
      later.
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
    - >-
      How does the Necropolis work? | What does the Necropolis do? | necropolis | Night rules
      always apply in the Necropolis, the Dark Crusader leader's seat; once liberated, starting
      a Night turn there gives a black mana token.
    - >-
      What does it cost to enter the Necropolis? | What is the move cost of the Necropolis? |
      The Necropolis costs 2 Move to enter.
    - >-
      Where is the Necropolis placed? | Where does the Necropolis tile go? | The Necropolis covers
      the Red City's space in Life and Death, and the Blue City's in The Realm of the Dead.
    - >-
      How do I attack the Necropolis? | how to start the fight with the necromancer | You attack
      the Dark Crusader leader and its followers by moving into the Necropolis.
  subjects: [graveyard, faction-leader]
  references: [scenarios-s1, scenarios-s6, scenarios-s23]
  cites: [Shades of Tezla p. 5, Shades of Tezla p. 6, Shades of Tezla p. 8]

- id: basics-hidden-valley-site
  title: The Hidden Valley space
  question: What does the Hidden Valley location tile do?
  summary: >-
    The Hidden Valley space, seat of the Elementalist leader, costs 2 Move to enter. Once liberated,
    and not before, it works as a Magical Glade.
  points:
    - >-
      You attack the Elementalist leader and its face-up followers by moving into the Hidden Valley,
      which is not a safe space while they hold it.
    - >-
      The Hidden Valley covers the Green City's space in Life and Death, and the White City's
      in The Hidden Valley scenario.
  standing: official
  asks:
    - >-
      What does the Hidden Valley space do? | What does the Hidden Valley location tile do? |
      The Hidden Valley space is the Elementalist leader's seat, and works as a Magical Glade
      once liberated.
    - >-
      What does it cost to enter the Hidden Valley? | hidden valley move cost | The Hidden Valley
      space costs 2 Move to enter.
    - >-
      Is the Hidden Valley a Magical Glade? | Does the Hidden Valley heal a Wound like a Glade?
      | Depends. The Hidden Valley space works as a Magical Glade once liberated, and not before.
    - >-
      Where is the Hidden Valley placed? | Where does the Hidden Valley tile go? | The Hidden
      Valley covers the Green City's space in Life and Death, and the White City's in The Hidden
      Valley scenario.
  subjects: [hidden-valley, magical-glade]
  references: [scenarios-s1, scenarios-s23, basics-magical-glade]
  cites: [Shades of Tezla p. 4, Shades of Tezla p. 6, Shades of Tezla p. 10]

- id: basics-life-and-death
  title: Life and Death
  question: How is Life and Death set up and won?
  summary: >-
    In Life and Death, 1 to 4 players have six Rounds to defeat both faction leaders, solo, cooperatively
    or as rivals.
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
      Solo and cooperative games of Life and Death use a Dummy player and drop the four competitive
      Spells and the competitive Skills; use the cooperative Skills if you have The Lost Legion.
    - >-
      In cooperative games of Life and Death, all are one team under the team rules, and the Dummy
      takes a random Tactic first.
    - >-
      In solo games of Life and Death, you choose your Tactic before the Dummy draws one, and
      both leave the game after the Round.
    - >-
      Once both faction leaders are defeated, every player but the Dummy has one last turn, unless
      the Round ends first, which stops the game at once.
  standing: official
  note: >-
    The book removes no Tactics in cooperative games of Life and Death. The Compendium says that
    cooperative games with a Dummy player remove one each Round, but that is Full Cooperation's
    rule, which this scenario does not repeat.
  tables: [{columns: [Solo, 1 player], rows: [[Rounds, 6], [Map, Wedge], [Countryside tiles, 6],
        ['Of these, with a Glade', 3], [Core City tiles, 3], [Other Core tiles, 2], [Level of
            each leader, 6]]}, {columns: [Competitive, 2 players, 3 players, 4 players], rows: [
        [Rounds, 6, 6, 6], [Map, Wedge, Wedge, 'Open, 4 columns'], [Countryside tiles, 7, 9, 11],
        ['Of these, with a Glade', 3, 4, 5], [Core City tiles, 3, 3, 3], [Other Core tiles, 1,
          2, 3], [Level of each leader, 4, 5, 6]]}, {columns: [Cooperative, 2 players, 3 players,
        4 players], rows: [[Rounds, 6, 6, 6], [Map, Fully open, Fully open, Fully open], [Countryside
            tiles, 7, 9, 11], ['Of these, with a Glade', 3, 4, 5], [Core City tiles, 3, 3, 3],
        [Other Core tiles, 2, 3, 4], [Level of each leader, 8, 10, 12]]}]
  asks:
    - >-
      How do I set up Life and Death? | How is Life and Death set up and won? | life and death
      setup | Life and Death gives 1 to 4 players six Rounds to defeat both faction leaders, who
      replace the Green and Red Cities; a third City is friendly.
    - >-
      How many tiles in Life and Death? | How many tiles for Life and Death? | For 1/2/3/4 players,
      Life and Death uses 6/7/9/11 Countryside tiles, 3 Cities, and other Core tiles: 2 solo,
      1/2/3 competitive or 2/3/4 cooperative.
    - >-
      What leader levels in Life and Death? | What level are the leaders in Life and Death? |
      Each Life and Death leader is level 6 solo, 4/5/6 for 2/3/4 rivals, or 8/10/12 for 2/3/4
      players cooperating.
    - >-
      How do I set up Life and Death solo? | life and death solo | Solo Life and Death uses a
      wedge, 6 Countryside tiles (3 with Glades), 3 City tiles, 2 other Core tiles, level 6 leaders
      and a Dummy.
    - >-
      How many Rounds in Life and Death? | how long is life and death | Life and Death lasts six
      Rounds.
    - >-
      Which faction goes where in Life and Death? | life and death north and south rampaging enemies
      | In Life and Death, rampaging enemies are Dark Crusaders on northern tiles, Elementalists
      on southern tiles, and of a random faction in between.
    - >-
      Where can City tiles go in Life and Death? | green city revealed in the north | In Life
      and Death the Green City cannot lie north, nor the Red City south: place the next Core tile
      and shuffle the City back.
    - >-
      How do Tactics work in Life and Death? | life and death tactic removal | In solo Life and
      Death you pick first and both Tactics leave the game; in co-op the Dummy draws first and
      none is removed.
  subjects: [life-and-death, scenarios, setup]
  references: [basics-life-and-death-glades, basics-life-and-death-scoring, basics-faction-leader,
    scenarios-s22, scenarios-s23]
  cites: [Shades of Tezla p. 6, Shades of Tezla p. 7, Shades of Tezla p. 8]

- id: basics-life-and-death-glades
  title: Glades and Graveyards in Life and Death
  question: How do you liberate a Magical Glade or Graveyard in Life and Death?
  summary: >-
    In Life and Death, fight the green and the brown enemy on a Magical Glade or Graveyard as
    an action from its space. Whoever defeats the last one marks the site, gains 1 Reputation,
    and takes an Artifact for a Glade or a Spell for a Graveyard.
  points:
    - >-
      In Life and Death, a Glade on a southern Countryside tile gets a green and a brown Elementalist,
      face up.
    - >-
      In Life and Death, a Glade on a northern Countryside tile becomes a Graveyard with a green
      and a brown Dark Crusader, face up.
    - >-
      For a Glade between north and south, roll a mana die: gold, green or white for Elementalists,
      otherwise a Graveyard with Dark Crusaders.
    - >-
      Enemies that survive on a Glade or Graveyard stay there and can be attacked on a later turn.
    - >-
      An unliberated Glade or Graveyard gives no benefit, though Night rules apply in the Graveyard.
  standing: official
  asks:
    - >-
      How do I liberate a Glade in Life and Death? | How do you liberate a Magical Glade or Graveyard
      in Life and Death? | In Life and Death, fight the green and the brown enemy on a Magical
      Glade or Graveyard as an action from its space.
    - >-
      What do Glades and Graveyards give in Life and Death? | life and death glade reward | What
      do I get for a graveyard in Life and Death? | In Life and Death, liberating a Glade gives
      an Artifact and a Graveyard a Spell, each with 1 Reputation.
    - >-
      Who guards Glades in Life and Death? | Which enemies go on a glade in Life and Death? |
      In Life and Death a Countryside Glade gets a green and a brown enemy: Elementalists in the
      south, Dark Crusaders in the north, random between.
    - >-
      Does an unliberated Glade work in Life and Death? | can i use a glade with enemies on it
      in life and death | No. In Life and Death an unliberated Glade or Graveyard gives no benefit.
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
      Cooperative Life and Death adds 10 if every player has a Shield on at least one leader,
      and 10 more if every player has one on both.
    - >-
      A solo score in Life and Death starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in Life and Death starts from the lowest Fame, plus the best player's
      result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of Life and Death add 30 per whole Round left unplayed, 1 per
      unflipped card in the Dummy's deck, and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - >-
      How do I score Life and Death? | How is Life and Death scored? | life and death scoring
      | Besides Fame and Achievements, Life and Death gives rivals 5 per faction's Greatest Enemy,
      and solo or co-op players 10 per leader and 15 for both.
    - >-
      Who is Greatest Enemy in Life and Death? | Who gets Greatest Enemy? | In Life and Death,
      a faction's Greatest Enemy has the most Shields on its leader and its sites: Glades for
      Elementalists, Graveyards for Dark Crusaders.
    - >-
      What do the leaders score in Life and Death? | How many points for defeating both avatars?
      | Solo and cooperative Life and Death scores 10 per faction leader defeated, and 15 more
      for both.
    - >-
      What does finishing early score in Life and Death? | life and death time bonus | Solo and
      cooperative Life and Death adds 30 per unplayed Round, 1 per unflipped Dummy card, and 5
      if End of the Round was unannounced.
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
      In The Realm of the Dead you start with 1 Fame, and gain 1 extra Fame each time you cross
      a line of the Fame track.
    - >-
      In The Realm of the Dead you start at +2 Reputation, which gives +1 Influence in interaction.
    - >-
      In The Realm of the Dead the Source has one extra die and the Unit offer one extra Unit.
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
  standing: official
  note: >-
    The book removes no Tactics in cooperative games of The Realm of the Dead. The Compendium
    says that cooperative games with a Dummy player remove one each Round, but that is Full Cooperation's
    rule, which this scenario does not repeat.
  tables: [{columns: [Solo, 1 player], rows: [[Rounds, 4], [Map, Wedge], [Countryside tiles, 5],
        ['Of these, with a Glade', 2], [Core City tiles, 2], [Other Core tiles, 1], [Necromancer
            level, 4]]}, {columns: [Competitive, 2 players, 3 players, 4 players], rows: [[Rounds,
          4, 4, 4], [Map, Wedge, Wedge, 'Open, 4 columns'], [Countryside tiles, 5, 7, 9], ['Of
            these, with a Glade', 2, 3, 4], [Core City tiles, 2, 2, 2], [Other Core tiles, 2,
          3, 4], [Necromancer level, 5, 6, 7]]}, {columns: [Cooperative, 2 players, 3 players,
        4 players], rows: [[Rounds, 4, 4, 4], [Map, Fully open, Fully open, Fully open], [Countryside
            tiles, 6, 8, 10], ['Of these, with a Glade', 3, 4, 5], [Core City tiles, 2, 2, 2],
        [Other Core tiles, 2, 3, 4], [Necromancer level, 8, 10, 12]]}]
  asks:
    - >-
      How do I set up Realm of the Dead? | How is The Realm of the Dead set up and won? | The
      Realm of the Dead gives 1 to 4 players four Rounds to seal every Graveyard and defeat the
      Necromancer, who replaces the Blue City.
    - >-
      How many tiles in Realm of the Dead? | How many tiles for Realm of the Dead? | Realm of
      the Dead uses 2 Cities, plus 5 Countryside and 1 Core solo; 2/3/4 players use 5/7/9 Countryside
      (6/8/10 in co-op) and 2/3/4 Core.
    - >-
      What level is the Necromancer in Realm of the Dead? | What level is the necromancer? | In
      The Realm of the Dead the Necromancer is level 4 solo, 5/6/7 for 2/3/4 rivals, or 8/10/12
      for 2/3/4 players cooperating.
    - >-
      How do I set up Realm of the Dead solo? | realm of the dead solo | Solo Realm of the Dead
      uses a wedge, 5 Countryside tiles (2 with Glades), 2 City tiles, 1 other Core tile, a level
      4 Necromancer and a Dummy.
    - >-
      How many Rounds in Realm of the Dead? | how long is realm of the dead | The Realm of the
      Dead lasts four Rounds.
    - >-
      What bonuses does Realm of the Dead give? | realm of the dead starting fame and rep | Realm
      of the Dead starts you with 1 Fame and +2 Reputation, gives 1 extra Fame per line crossed,
      and adds a die and a Unit.
    - >-
      Whom do enemies pursue in Realm of the Dead? | realm of the dead rampaging enemies | In
      The Realm of the Dead, a rampaging enemy placed by exploring pursues only the explorer,
      from the following turn.
    - >-
      How do Tactics work in Realm of the Dead? | realm of the dead tactic removal | In solo Realm
      of the Dead you pick first and both Tactics leave the game; in co-op the Dummy draws first
      and none is removed.
  subjects: [realm-of-the-dead, scenarios, setup]
  references: [basics-realm-of-the-dead-graveyards, basics-sealing-graveyards, basics-realm-of-the-dead-scoring,
    scenarios-s25]
  cites: [Shades of Tezla p. 8, Shades of Tezla p. 9, Shades of Tezla p. 10]

- id: basics-realm-of-the-dead-graveyards
  title: Graveyards in The Realm of the Dead
  question: Which enemies and rewards do Graveyards have in The Realm of the Dead?
  summary: >-
    In The Realm of the Dead, a Graveyard's face-down Dark Crusader enemies and its reward depend
    on the order in which the Graveyards were placed. Fight all its enemies as an action from
    its space; survivors stay, and whoever defeats the last one takes the reward.
  points:
    - The third Graveyard's Unit is gained under the rules for a Unit from Ruins.
    - The fifth Graveyard is in the Ultimate Edition's rules, not in the first printing's.
  standing: official
  tables: [{columns: [Graveyard, Enemies, Reward], rows: [[First, 2 green, Advanced Action], [
          Second, 'Green, brown', Spell], [Third, Red, Unit], [Fourth, 'Green, red', Artifact],
        [Fifth, 'Brown, red', Artifact and Advanced Action]]}]
  asks:
    - >-
      What do Graveyards give in Realm of the Dead? | realm of the dead graveyard reward | What
      do I get for the first graveyard? | In order of placement, Realm of the Dead's first four
      Graveyards give an Advanced Action, a Spell, a Unit and an Artifact.
    - >-
      Who guards Graveyards in Realm of the Dead? | What guards the second graveyard? | In order
      of placement, Realm of the Dead's Graveyards hold two green; green and brown; red; green
      and red; and brown and red Dark Crusaders.
    - >-
      How do Graveyards work in Realm of the Dead? | Which enemies and rewards do Graveyards have
      in The Realm of the Dead? | In Realm of the Dead, a Graveyard's enemies and reward depend
      on its order of placement, and whoever defeats its last enemy takes the reward.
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
      A Graveyard can be sealed by only one player, and not while another player's Hero is on
      it.
  standing: official
  asks:
    - >-
      How do I seal a Graveyard? | How do you seal a Graveyard? | seal graveyard cost | In The
      Realm of the Dead, pay one mana on a liberated Graveyard to seal it, placing a Shield and
      gaining 1 Reputation.
    - >-
      Does sealing a Graveyard take my action? | Is sealing a graveyard an action? | No. Sealing
      a Graveyard is not an action.
    - >-
      Can I seal a Graveyard another player liberated? | Can I seal a graveyard that someone else
      cleared? | Yes. Any player on a liberated, unsealed Graveyard may seal it, unless another
      player's Hero is on it.
    - >-
      Can two players seal the same Graveyard? | can a graveyard be sealed twice | No. A Graveyard
      can be sealed by only one player.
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
      Cooperative games of The Realm of the Dead add 20 if every player has a Shield on the Necromancer.
    - >-
      A solo score in The Realm of the Dead starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in The Realm of the Dead starts from the lowest Fame, plus the best
      player's result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of The Realm of the Dead add 30 per whole Round left unplayed,
      1 per unflipped card in the Dummy's deck, and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - >-
      How do I score Realm of the Dead? | How is The Realm of the Dead scored? | realm of the
      dead scoring | Realm of the Dead gives rivals 5 for Greatest Enemy, and solo or co-op players
      5 per sealed Graveyard, 10 for the Necromancer and 10 more for completing both goals.
    - >-
      What does a sealed Graveyard score? | How many points is a sealed graveyard? | In solo and
      cooperative games of The Realm of the Dead, each sealed Graveyard scores 5.
    - >-
      What does the Necromancer score in Realm of the Dead? | points for the necromancer | Solo
      and cooperative Realm of the Dead scores 10 for defeating the Necromancer, and 10 more if
      every Graveyard is sealed too.
    - >-
      Who is Greatest Enemy in Realm of the Dead? | realm of the dead title | Realm of the Dead's
      Greatest Enemy has the most Shields on Graveyards and the Necromancer; a tie goes to the
      Shield on his highest level.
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
      In The Hidden Valley, exploring costs triple Move, which Influence may pay, and defeating
      a rampaging Elementalist lets you add a tile.
    - >-
      In The Hidden Valley, two green Elementalists defend the Keep on the White City tile; once
      a player owns it, an attacker meets a random gray enemy as usual.
    - >-
      In The Hidden Valley you start with 1 Fame, and gain 1 extra Fame each time you cross a
      line of the Fame track.
    - >-
      In The Hidden Valley you start at +2 Reputation, which gives +1 Influence in interaction.
    - In The Hidden Valley the Source has one extra die and the Unit offer one extra Unit.
    - >-
      Solo and cooperative games of The Hidden Valley use a Dummy player and drop the four competitive
      Spells and the competitive Skills; use the cooperative Skills if you have The Lost Legion.
    - >-
      In cooperative games of The Hidden Valley, all are one team under the team rules, and the
      Dummy takes a random Tactic first.
    - >-
      In solo games of The Hidden Valley, you choose your Tactic before the Dummy draws one, and
      both leave the game after the Round.
    - >-
      Once the High Priestess is defeated, every player but the Dummy has one last turn, unless
      the Round ends first, which stops the game at once.
  standing: official
  note: >-
    The book removes no Tactics in cooperative games of The Hidden Valley. The Compendium says
    that cooperative games with a Dummy player remove one each Round, but that is Full Cooperation's
    rule, which this scenario does not repeat.
  tables: [{columns: [Solo, 1 player], rows: [[Rounds, 4], [Map, Wedge], [Countryside tiles, 5],
        [Core City tiles, 2], [Other Core tiles, 1], [High Priestess level, 4]]}, {columns: [
        Competitive, 2 players, 3 players, 4 players], rows: [[Rounds, 4, 4, 4], [Map, Wedge,
          Wedge, 'Open, 4 columns'], [Countryside tiles, 5, 7, 9], [Core City tiles, 2, 2, 2],
        [Other Core tiles, 2, 3, 4], [High Priestess level, 5, 6, 7]]}, {columns: [Cooperative,
        2 players, 3 players, 4 players], rows: [[Rounds, 4, 4, 4], [Map, Fully open, Fully open,
          Fully open], [Countryside tiles, 6, 8, 10], [Core City tiles, 2, 2, 2], [Other Core
            tiles, 2, 3, 4], [High Priestess level, 8, 10, 12]]}]
  asks:
    - >-
      How do I set up The Hidden Valley? | How is The Hidden Valley set up and won? | hidden valley
      setup | The Hidden Valley gives 1 to 4 players four Rounds to find and defeat the High Priestess,
      who replaces the White City.
    - >-
      How many tiles in The Hidden Valley? | How many tiles for the Hidden Valley scenario? |
      The Hidden Valley uses 2 Cities, plus 5 Countryside and 1 Core solo; 2/3/4 players use 5/7/9
      Countryside (6/8/10 in co-op) and 2/3/4 Core.
    - >-
      What level is the High Priestess in The Hidden Valley? | What level is the high priestess?
      | In The Hidden Valley the High Priestess is level 4 solo, 5/6/7 for 2/3/4 rivals, or 8/10/12
      for 2/3/4 players cooperating.
    - >-
      How do I set up The Hidden Valley solo? | hidden valley solo | Solo, The Hidden Valley uses
      a wedge, 5 Countryside tiles, 2 City tiles, 1 other Core tile, a level 4 High Priestess
      and a Dummy.
    - >-
      How many Rounds in The Hidden Valley? | how long is hidden valley | The Hidden Valley lasts
      four Rounds.
    - >-
      What bonuses does The Hidden Valley scenario give? | hidden valley starting fame and rep
      | The Hidden Valley starts you with 1 Fame and +2 Reputation, gives 1 extra Fame per line
      crossed, and adds a die and a Unit.
    - >-
      Which enemies have Ambush in The Hidden Valley? | hidden valley rampaging enemies | In The
      Hidden Valley all rampaging enemies are Elementalists, and have Ambush except on the tiles
      laid at setup.
    - >-
      Who defends the White City tile's Keep in The Hidden Valley? | hidden valley keep garrison
      | In The Hidden Valley, two green Elementalists defend the Keep on the White City tile until
      a player owns it.
    - >-
      How do Tactics work in The Hidden Valley? | hidden valley tactic removal | In solo Hidden
      Valley you pick first and both Tactics leave the game; in co-op the Dummy draws first and
      none is removed.
  subjects: [hidden-valley, scenarios, setup]
  references: [basics-hidden-valley-exploring, basics-hidden-valley-site, basics-hidden-valley-scoring,
    basics-ambush-trait]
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
    - >-
      What does exploring cost in The Hidden Valley? | What does exploring cost in The Hidden
      Valley scenario? | hidden valley explore cost | In The Hidden Valley scenario, exploring
      costs triple the Move, normally 6, and Influence may pay for it.
    - >-
      Can Influence pay for exploring in The Hidden Valley? | Can I use influence to explore in
      Hidden Valley? | Yes. In The Hidden Valley scenario you may spend Influence as Move on exploring.
    - >-
      Does defeating an Elementalist reveal a tile? | Do I get a free tile for killing an elementalist?
      | Depends. In The Hidden Valley scenario, whoever defeats a rampaging Elementalist may add
      a map tile, which need not be adjacent to their Hero.
    - >-
      Do exploring discounts apply before tripling in The Hidden Valley? | can i reduce the explore
      cost first in hidden valley | Yes. In The Hidden Valley, effects that change the cost of
      exploring may be applied before the tripling.
  subjects: [hidden-valley, map-revealing]
  cites: [Shades of Tezla p. 10, 'Rulebook, Movement']

- id: basics-hidden-valley-scoring
  title: Scoring The Hidden Valley
  question: How is The Hidden Valley scored?
  summary: >-
    Competitive games of The Hidden Valley score Achievements, plus 5 Fame for the Greatest Enemy,
    who has the most Shields on the High Priestess. Solo and cooperative games score 20 for defeating
    the High Priestess.
  points:
    - A tie for Greatest Enemy goes to the Shield on the High Priestess's highest level.
    - >-
      Cooperative games of The Hidden Valley add 20 if every player has a Shield on the High Priestess.
    - >-
      A solo score in The Hidden Valley starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in The Hidden Valley starts from the lowest Fame, plus the best player's
      result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of The Hidden Valley add 30 per whole Round left unplayed, 1
      per unflipped card in the Dummy's deck, and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - >-
      How do I score The Hidden Valley? | How is The Hidden Valley scored? | hidden valley scoring
      | Besides Fame and Achievements, The Hidden Valley gives rivals 5 for most Shields on the
      High Priestess, and solo or co-op players 20 for defeating her.
    - >-
      What does the High Priestess score in The Hidden Valley? | How many points for the high
      priestess? | Solo and cooperative Hidden Valley scores 20 for defeating the High Priestess,
      and co-op adds 20 if every player has a Shield on her.
    - >-
      What does finishing early score in The Hidden Valley? | hidden valley time bonus | Solo
      and cooperative Hidden Valley adds 30 per unplayed Round, 1 per unflipped Dummy card, and
      5 if End of the Round was unannounced.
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
    - >-
      In The Lost Relic you gain 1 extra Fame each time you cross a line of the Fame track.
    - In The Lost Relic, revealing a tile earns 1 Fame, or 2 if it holds a destroyed City.
    - >-
      In The Lost Relic, green rampaging enemies replace the rampaging Draconum on Core tiles.
    - >-
      In The Lost Relic each City is destroyed, and a Draconum guards its piece of the relic.
    - >-
      In The Lost Relic the Source has one extra die and the Unit offer one extra Unit, and Elite
      Units recruited only in Cities are left out.
    - >-
      Four players cooperating in The Lost Relic need The Lost Legion, as Volkare's starting tile
      is the fifth destroyed City.
    - >-
      Solo and cooperative games of The Lost Relic use a Dummy player and drop the four competitive
      Spells and the competitive Skills; use the cooperative Skills if you have The Lost Legion.
    - >-
      In cooperative games of The Lost Relic, all are one team under the team rules, and the Dummy
      takes a random Tactic first.
    - >-
      In solo games of The Lost Relic, you choose your Tactic before the Dummy draws one, and
      both leave the game after the Round.
    - >-
      Once every piece of the relic is collected, every player but the Dummy has one last turn,
      unless the Round ends first, which stops the game at once.
  standing: official
  note: >-
    The book removes no Tactics in cooperative games of The Lost Relic. The Compendium says that
    cooperative games with a Dummy player remove one each Round, but that is Full Cooperation's
    rule, which this scenario does not repeat.
  tables: [{columns: [Solo, 1 player], rows: [[Rounds, 2], [Map, 'Open, 3 columns'], [Countryside
            tiles, 6], [Core City tiles, 2], [Other Core tiles, 1]]}, {columns: [Competitive,
        2 players, 3 players, 4 players], rows: [[Rounds, 2, 2, 2], [Map, 'Open, 3 columns', 'Open,
            4 columns', Fully open], [Countryside tiles, 6, 7, 8], [Core City tiles, 2, 3, 4],
        [Other Core tiles, 1, 2, 3]]}, {columns: [Cooperative, 2 players, 3 players, 4 players],
      rows: [[Rounds, 2, 2, 2], [Map, 'Open, 4 columns', Fully open, Fully open], [Countryside
            tiles, 7, 8, 9], [Core City tiles, 3, 4, 5], [Other Core tiles, 2, 3, 4]]}]
  asks:
    - >-
      How do I set up The Lost Relic? | How is The Lost Relic set up and won? | lost relic setup
      | In The Lost Relic, 1 to 4 Heroes start at level 3 and have two Rounds to recover a relic
      piece from every destroyed City.
    - >-
      How many tiles in The Lost Relic? | How many tiles for The Lost Relic? | Lost Relic uses
      Countryside/City/other Core tiles 6/2/1 solo or for two rivals; add one of each per further
      player, and one more of each in co-op.
    - >-
      How many Rounds in The Lost Relic? | What is the shortest scenario? | The Lost Relic lasts
      just two Rounds.
    - >-
      How do I set up The Lost Relic solo? | lost relic solo | Solo, The Lost Relic uses an open
      map of 3 columns, 6 Countryside tiles, 2 City tiles, 1 other Core tile and a Dummy.
    - >-
      What level do Heroes start at in The Lost Relic? | lost relic starting fame | In The Lost
      Relic, Heroes start at level 3 with 9 Fame, built by the Starting at a Higher Level rules.
    - >-
      Does exploring give Fame in The Lost Relic? | do i get fame for revealing tiles in lost
      relic | Yes. In The Lost Relic, revealing a tile earns 1 Fame, or 2 if it holds a destroyed
      City.
    - >-
      Are there rampaging Draconum in The Lost Relic? | do dragon spaces get dragons in lost relic
      | No. In The Lost Relic, green rampaging enemies replace the rampaging Draconum on Core
      tiles.
    - >-
      Which Units are left out of The Lost Relic? | lost relic unit offer | The Lost Relic leaves
      out Elite Units recruited only in Cities, and its Unit offer has one extra Unit.
  subjects: [lost-relic, scenarios, setup]
  references: [basics-lost-relic-cities, basics-higher-level-start, basics-lost-relic-scoring,
    scenarios-o26, scenarios-s27]
  cites: [Shades of Tezla p. 12, Shades of Tezla p. 13]

- id: basics-lost-relic-cities
  title: Destroyed Cities in The Lost Relic
  question: How do you get a piece of the relic?
  summary: >-
    In The Lost Relic, entering a destroyed City costs 2 Move and starts a fight with its Draconum.
    If you win, you take that City's piece of the relic and mark the space with your Shield.
  points:
    - >-
      A destroyed City's Draconum is placed face down, is revealed once a Hero is adjacent, by
      Day or Night, and is not rampaging.
    - A destroyed City has no figure or City card, and holds only one Hero.
  standing: official
  asks:
    - >-
      How do I get a relic piece? | How do you get a piece of the relic? | destroyed city rules
      | In The Lost Relic, enter a destroyed City and defeat its Draconum to take that City's
      piece of the relic.
    - >-
      Is a destroyed City's Draconum rampaging? | Is the dragon in a ruined city rampaging? |
      No. The Draconum in a destroyed City of The Lost Relic is not rampaging.
    - >-
      What is the Move cost of a destroyed City? | What does it cost to enter a destroyed city?
      | In The Lost Relic, entering a destroyed City costs 2 Move and starts a fight with its
      Draconum.
    - >-
      When is a destroyed City's Draconum revealed? | when do i see the dragon guarding the relic
      | A destroyed City's Draconum is revealed once a Hero is adjacent, by Day or Night.
    - >-
      Can two Heroes share a destroyed City? | can we both stand in a ruined city in lost relic
      | No. A destroyed City in The Lost Relic holds only one Hero.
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
    - >-
      A solo score in The Lost Relic starts from your Fame and Achievements, without titles.
    - >-
      A cooperative score in The Lost Relic starts from the lowest Fame, plus the best player's
      result in each Achievement and the worst Wound penalty, without titles.
    - >-
      Solo and cooperative games of The Lost Relic add 1 per unflipped card in the Dummy's deck,
      and 5 if End of the Round was not yet announced.
  standing: official
  asks:
    - >-
      How do I score The Lost Relic? | How is The Lost Relic scored? | lost relic scoring | How
      many points is a relic piece? | Each Lost Relic piece scores 4 for rivals, with 4 more for
      the most, or 5 solo and in co-op, with 10 more for all.
    - >-
      Who is the Greatest Relic Hunter? | greatest relic hunter | In competitive Lost Relic, the
      player with the most pieces gains 4 Fame as Greatest Relic Hunter, or 2 when tied.
  subjects: [lost-relic, final-scoring]
  cites: [Shades of Tezla p. 12, Shades of Tezla p. 13]

- id: basics-higher-level-start
  title: Starting at a Higher Level
  question: How do you build a Hero that starts at a higher level?
  summary: >-
    In Starting at a Higher Level, each player builds a Hero before the map and offers are set
    up, with 6 Influence per level to spend on cards dealt to them and on crystals. A level 3
    Hero has 18 Influence, one Skill and one free Advanced Action.
  points:
    - >-
      For each even level up to your starting level, draw 2 Skills, keep one, and put the other
      in the Common Skill offer.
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
      The first printing gives Skills at odd levels and deals level + 2 Units; the Ultimate Edition
      corrects both.
    - >-
      For an easier or harder game, raise or lower the Influence per level, or change the starting
      level.
  standing: official
  note: >-
    The Compendium says that the Ultimate Edition moved both Skills and free Advanced Actions
    to even levels, but that edition's text moves only the Skills.
  tables: [{columns: [Item, Dealt, Influence each], rows: [[Advanced Action, Level + 2, '6, beyond
            the free ones'], [Regular Unit, Level + 1, Its usual cost], [Spell, Level, '9, or
            7 and a crystal of its color'], [Artifact, Level - 1, 12], [Crystal, None, 3]]}]
  asks:
    - >-
      How do I start at a higher level? | How do you build a Hero that starts at a higher level?
      | How much influence do I get to build my starting hero? | head start for a new player |
      In Starting at a Higher Level, each player has 6 Influence per level to spend on cards dealt
      to them and on crystals.
    - >-
      What does a Hero starting at level 3 get? | start at level 3 | A Hero starting at level
      3 has 18 Influence to spend, one Skill, one free Advanced Action and 2 crystals.
    - >-
      What do cards cost when starting at a higher level? | What does an artifact cost when starting
      at a higher level? | When starting at a higher level, an Advanced Action costs 6 Influence,
      a Spell 9, an Artifact 12, a crystal 3 and a Unit its usual cost.
    - >-
      How many cards are dealt when starting at a higher level? | higher level start cards to
      choose from | When starting at a higher level, deal level + 2 Advanced Actions, level +
      1 Regular Units, your level in Spells and level - 1 Artifacts.
    - >-
      What does unspent starting Influence give? | leftover influence when starting at a higher
      level | When starting at a higher level, any amount of unspent Influence gives 1 Fame in
      all.
    - >-
      How many Skills when starting at a higher level? | higher level start skills | For each
      even level up to your starting level, draw 2 Skills, keep one, and put the other in the
      Common Skill offer.
  subjects: [variants, lost-relic]
  references: [variants-s1, variants-s2]
  cites: [Shades of Tezla p. 13, Shades of Tezla p. 14, Ultimate Edition Expansions p. 28, 'Compendium,
      Variants S2']

- id: basics-braevalar-expansion
  title: Braevalar
  question: Who is Braevalar, and what comes with him?
  summary: >-
    Braevalar, a storm druid who left the Elementalists to serve the Council of the Void, is the
    Hero added by Shades of Tezla. He has his own 16 Basic Action cards and 11 Skill tokens.
  standing: official
  asks:
    - >-
      Who is Braevalar? | Who is Braevalar, and what comes with him? | Which expansion is Braevalar
      from? | Who is the druid hero? | Braevalar, a storm druid, is the Hero added by Shades of
      Tezla, with 16 Basic Action cards and 11 Skill tokens.
  subjects: [braevalar]
  cites: [Shades of Tezla p. 1]
