section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-volkares-camp
  title: Volkare's Camp
  question: How does Volkare's Camp work?
  summary: >-
    Volkare's Camp is a core tile that can replace one City in any scenario that has unconquered
    enemy Cities and no Volkare. He waits there with an army of that City's level and never moves.
    In Volkare's Return and Volkare's Quest, the Camp is only his starting space.
  points:
    - As a City, the Camp costs Move 2 to enter, and assaulting it costs no Reputation.
    - >-
      The army in a Camp used as a City is revealed once a Hero is adjacent, by Day or Night.
    - >-
      A conquered Camp gives a hand limit bonus, recruiting and pursuit, on its space and those
      next to it.
    - A Camp used as a City scores as a City.
  standing: official
  asks:
    - >-
      How does Volkare's Camp work? | volkare's camp | How do I use Volkare's Camp instead of
      a City? | Volkare's Camp can replace one enemy City in a scenario without Volkare; he waits
      there with an army of that City's level and never moves.
    - >-
      What does it cost to enter Volkare's Camp? | What is the move cost of Volkare's Camp? |
      Volkare's Camp, used as a City, costs Move 2 to enter, and assaulting it costs no Reputation.
    - >-
      Can Volkare be used in a competitive game? | Can I use Volkare in a competitive game? |
      Yes. Volkare's Camp can replace one City in any scenario that has unconquered enemy Cities
      and no Volkare.
    - >-
      Does Volkare move when his Camp replaces a City? | does volkare leave his camp in the city
      variant | No. When his Camp replaces a City, Volkare waits there and never moves.
    - >-
      What does a conquered Volkare's Camp give? | benefits of taking volkare's camp | A conquered
      Volkare's Camp gives a hand limit bonus, recruiting and pursuit, on its space and those
      next to it.
  subjects: [volkares-camp, variants]
  references: [basics-volkares-camp-assault, volkare-s21]
  cites: [Lost Legion p. 10, Lost Legion p. 12]

- id: basics-volkares-camp-setup
  title: Adding the Camp to the tiles
  question: How is Volkare's Camp added to the tile stack in place of a City?
  summary: >-
    The standard way is to shuffle Volkare's Camp in with the City tiles and draw the usual number,
    so that it may or may not appear. To be sure of it, use one City tile fewer and either shuffle
    the Camp among the core tiles or put it at the bottom.
  points:
    - >-
      When the Camp is revealed, set Volkare to the level that the City would have had, and deal
      his army face down.
    - With Random Cities, treat the Camp's space and card like those of any City.
    - Volkare's Camp cannot be part of a Megapolis.
    - If you use neither this variant nor a Volkare scenario, leave the Camp tile out.
  standing: official
  asks:
    - >-
      How do I add Volkare's Camp to the tiles? | How is Volkare's Camp added to the tile stack
      in place of a City? | volkare camp variant setup | Shuffle Volkare's Camp in with the City
      tiles and draw the usual number, or, to be sure of the Camp, use one City tile fewer.
    - >-
      What level is Volkare's Camp? | What level is Volkare when his Camp replaces a City? | When
      his Camp replaces a City, Volkare has the level that the City would have had.
    - >-
      Can Volkare's Camp be part of a Megapolis? | Can Volkare's Camp be a Megapolis? | No. Volkare's
      Camp cannot be part of a Megapolis.
    - >-
      Must I use the Volkare's Camp tile in other scenarios? | do i have to include volkare's
      camp in solo conquest | No. Leave the Camp tile out unless you play a Volkare scenario or
      choose to let the Camp replace a City.
  subjects: [volkares-camp, setup, megapolis]
  cites: [Lost Legion p. 7, Lost Legion p. 10]

- id: basics-volkares-camp-assault
  title: Assaulting the Camp
  question: How do you conquer Volkare's Camp?
  summary: >-
    Assault Volkare's Camp like a City, alone or together, paying Move 2 and losing no Reputation.
    You face his army and his own attack, and the Camp falls when the last token does.
  points:
    - >-
      Entering the Camp across one of its walls costs 1 more Move and makes your enemies fortified.
    - >-
      Put one Shield on Volkare's token for each red or white token that you defeat, and one for
      every two gray or green, rounded down.
    - >-
      After a failed assault on the Camp you go back, and anyone may attack the survivors later.
    - >-
      The assault's initiator moves into the conquered Camp, and the Shields decide its leader
      as for a City.
    - >-
      From a side with no wall, the only fortified enemies in Volkare's Camp are those with their
      own Fortified ability.
  standing: official
  asks:
    - >-
      How do I conquer Volkare's Camp? | How do you conquer Volkare's Camp? | assault volkare's
      camp | Assault Volkare's Camp like a City, paying Move 2 and no Reputation; face his army
      and his own attack, and defeat every token.
    - >-
      How many Shields go on Volkare's Camp? | How many Shields do I place on Volkare? | At the
      Camp, place one Shield on Volkare per red or white token you defeat, and one per two gray
      or green, rounded down.
    - >-
      Who leads a conquered Volkare's Camp? | Who is the leader of Volkare's Camp? | The Shields
      on Volkare's token decide the leader of the conquered Camp, as for a City.
    - >-
      Is the army in Volkare's Camp fortified? | Is Volkare's Camp fortified? | Depends. Entering
      Volkare's Camp across a wall fortifies your enemies; from other sides, only those with their
      own Fortified ability are fortified.
    - >-
      Do I lose Reputation for assaulting Volkare's Camp? | does attacking volkare's camp cost
      rep | No. Assaulting Volkare's Camp costs no Reputation.
    - >-
      What if my assault on Volkare's Camp fails? | what happens if i don't kill everything in
      volkare's camp | After a failed assault on Volkare's Camp you go back, and anyone may attack
      the survivors later.
  subjects: [volkares-camp, shield-tokens, fortified]
  cites: [Lost Legion p. 7, Lost Legion p. 10]

- id: basics-volkares-camp-hand-limit
  title: Hand limit at the Camp
  question: What hand limit bonus does a conquered Volkare's Camp give?
  summary: >-
    On or next to the conquered Volkare's Camp, a player with a Shield on it adds 1 to their hand
    limit for each Keep that they own. For its leader the Camp also counts as a Keep, giving 1
    plus their Keeps on or next to the Camp or any of those Keeps.
  standing: official
  asks:
    - >-
      What hand limit bonus does Volkare's Camp give? | What hand limit bonus does a conquered
      Volkare's Camp give? | volkare camp hand limit | On or next to the conquered Camp, a player
      with a Shield there adds 1 per Keep they own, and its leader adds 1 more.
    - >-
      Does Volkare's Camp count as a Keep for hand limit? | Does Volkare's Camp count as a Keep?
      | Depends. The conquered Volkare's Camp counts as a Keep for the hand limit of its leader
      only.
  subjects: [volkares-camp, hand-limit, keep]
  cites: [Lost Legion p. 10]

- id: basics-volkares-camp-recruiting
  title: Recruiting at the Camp
  question: What can you recruit at a conquered Volkare's Camp?
  summary: >-
    On or next to the conquered Volkare's Camp, you can interact to recruit any Unit that a Keep
    or a Village offers. You get 1 extra Influence there for each of your Shields on Volkare's
    token.
  points:
    - >-
      At or next to the conquered Camp, you may pay Influence to add Regular Units to the offer,
      at 1 Influence each.
  standing: official
  asks:
    - >-
      What can I recruit at Volkare's Camp? | What can you recruit at a conquered Volkare's Camp?
      | volkare camp recruit | On or next to the conquered Volkare's Camp, you can recruit any
      Unit that a Keep or a Village offers.
    - >-
      Can I recruit next to a conquered Volkare's Camp? | can i hire units beside volkare's camp
      after conquering it | Yes. You can recruit Keep and Village Units on or next to the conquered
      Volkare's Camp.
    - >-
      Can I recruit at Volkare's Camp? | Can I recruit next to Volkare's Camp? | Depends. You
      can recruit on or next to Volkare's Camp only if it replaced a City and has been conquered.
    - >-
      Do Shields on Volkare's Camp give Influence? | Do my Shields on Volkare give Influence?
      | Yes. On or next to the conquered Camp, you get 1 extra Influence for each of your Shields
      on Volkare's token.
    - >-
      Can I add Units to the offer at a conquered Volkare's Camp? | can i pay for more units in
      the offer at the conquered camp | Yes. At or next to the conquered Camp, you may add Regular
      Units to the offer for 1 Influence each.
  subjects: [volkares-camp, recruiting, interaction-with-locals]
  references: [volkare-s21]
  cites: [Lost Legion p. 10]

- id: basics-volkares-camp-pursuing
  title: Pursuing around the Camp
  question: How does pursuing work at a conquered Volkare's Camp?
  summary: >-
    On or next to the conquered Volkare's Camp, you may start a combat with a random green enemy,
    a random red one, or both, for their Fame only. If you defeat at least one, put your Shield
    on that space, and nobody can pursue there again.
  points:
    - Each Shield placed by pursuing adds 1 Fame to your Greatest Conqueror score.
  standing: official
  asks:
    - >-
      How does pursuing work at Volkare's Camp? | How does pursuing work at a conquered Volkare's
      Camp? | volkare camp pursue | On or next to the conquered Volkare's Camp, you may fight
      a random green enemy, a random red one, or both, for their Fame only.
    - >-
      Can I fight more enemies around a conquered Volkare's Camp? | Can I hunt the remains of
      Volkare's army around his Camp? | Yes. On or next to the conquered Camp, you may pursue
      a random green enemy, a red one or both, unless that space bears a Shield.
    - >-
      Can I pursue twice on one space at Volkare's Camp? | can i pursue again on the same hex
      by the camp | Depends. Once a pursuit at Volkare's Camp defeats at least one enemy, that
      space gets a Shield and nobody can pursue there again.
  subjects: [volkares-camp]
  cites: [Lost Legion p. 10]

- id: basics-volkares-camp-scoring
  title: Scoring the Camp
  question: How is Volkare's Camp scored when it replaces a City?
  summary: >-
    Volkare's Camp scores as a City: its leader counts as a City's leader, and Shields on Volkare
    score like Shields on a City card. Each Shield placed by pursuing on or next to the Camp adds
    1 Fame to Greatest Conqueror.
  standing: official
  asks:
    - >-
      How is Volkare's Camp scored? | How is Volkare's Camp scored when it replaces a City? |
      volkare camp scoring | Volkare's Camp scores as a City, and each Shield placed by pursuing
      around it adds 1 Fame to Greatest Conqueror.
    - >-
      Does Volkare's Camp score as a City when it replaces one? | Does the Camp count as a City
      for scoring in the Volkare's Camp variant? | Yes. When Volkare's Camp replaces a City, its
      leader and the Shields on Volkare score as for a City.
  subjects: [volkares-camp, final-scoring]
  cites: [Lost Legion p. 10]

- id: basics-volkare-adjusting-level
  title: Adjusting Volkare's level
  question: Can you change Volkare's level during the game?
  verdict: depends
  summary: >-
    In this solo or cooperative variant, players who all agree may raise or lower Volkare's level
    whenever a Round ends, by at most 1 per real player. Change his army to match. His level is
    fixed once his army is revealed in the first fight.
  standing: official
  asks:
    - >-
      Can we change Volkare's level during the game? | Can you change Volkare's level during the
      game? | Volkare is too strong, can we lower his level mid-game? | Depends. In an optional
      variant, Volkare's level may be changed between Rounds, but only until the first fight reveals
      his army.
    - >-
      How much can we adjust Volkare's level? | adjust volkare level | In a solo or cooperative
      variant, you may change Volkare's level by at most 1 per real player after each Round, until
      his army is revealed.
  subjects: [volkare, variants]
  cites: [Lost Legion p. 10]

- id: basics-more-players
  title: Playing with one more player
  question: How do you play with five players, or four cooperatively?
  summary: >-
    With The Lost Legion, most base scenarios take one more player: five competitive or four cooperative.
    Add one Source die and one Unit to the offer for that player.
  points:
    - >-
      Where tiles depend on the player count, take the highest listed set-up and add 2 countryside
      tiles and 1 core non-City tile.
    - >-
      Add 1 City tile too if the number of Cities depends on the player count, using Volkare's
      Camp when a fifth is needed.
    - >-
      In a four-player cooperative game, no Tactics are removed, whatever the scenario says.
  standing: official
  asks:
    - >-
      How do I set up for five players? | How do you play with five players, or four cooperatively?
      | 5 player setup | four player cooperative tiles | For five rivals or four cooperating,
      add a die, a Unit and, where tiles depend on player count, 2 countryside tiles and 1 core
      non-City tile.
    - >-
      Can we play with five players? | Can we play Mage Knight with five? | Yes. With The Lost
      Legion, most base competitive scenarios take five players.
    - >-
      Can four players play cooperatively? | can we play co-op with 4 | Yes. With The Lost Legion,
      most base cooperative scenarios take four players.
    - >-
      How many Cities with five players? | where does the fifth city come from | Where the number
      of Cities depends on the player count, the extra player adds 1 City tile, with Volkare's
      Camp as the fifth.
    - >-
      Are Tactics removed in four-player co-op? | do we discard tactics in a 4 player cooperative
      game | No. In a four-player cooperative game no Tactics are removed, whatever the scenario
      says.
  subjects: [variants, setup]
  cites: [Lost Legion p. 11]

- id: basics-control-over-offers
  title: Control over the Offers
  question: How does the solo variant Control over the Offers work?
  summary: >-
    In this solo variant, whenever a Round ends, the Spell and Advanced Action offers lose their
    bottom cards as usual, and you may clear the middle card from either or both as well. Decide
    before any new card is revealed.
  points:
    - >-
      If you start revealing new cards before deciding, only the bottom cards leave the offers.
  standing: official
  asks:
    - >-
      How does Control over the Offers work? | How does the solo variant Control over the Offers
      work? | control over the offers | In the solo variant Control over the Offers, you may also
      clear the middle Spell, the middle Advanced Action or both when a Round ends.
    - >-
      Is there a solo variant that cycles the offers faster? | Can I cycle the offers faster in
      solo? | Yes. The solo variant Control over the Offers lets you clear the middle Spell and
      Advanced Action too when a Round ends.
    - >-
      When do I decide in Control over the Offers? | when do i choose to remove the middle card
      of the offer | In Control over the Offers, decide before any new card is revealed; otherwise
      only the bottom cards leave.
  subjects: [variants, solo-play, spell-offer, advanced-action-offer]
  cites: [Lost Legion p. 11]

- id: basics-magical-seals
  title: Magical Seals
  question: How does the Magical Seals variant work?
  summary: >-
    In the competitive variant Magical Seals, mana tokens seal rows of the Fame track, and a player
    who would enter a sealed row waits on the last space before it. At any time, any player may
    remove the lowest seal by paying one mana of its color.
  points:
    - >-
      Mild Seals places one token of each basic color at random where Fame rows 3, 5, 7 and 9
      begin.
    - >-
      Heavy Seals places two of each basic color at random on rows 3 to 10, and on row 2 a gold
      token that mana of any color removes.
  standing: official
  asks:
    - >-
      How does Magical Seals work? | How does the Magical Seals variant work? | magical seals
      | In Magical Seals, mana tokens seal rows of the Fame track, and a player who would enter
      a sealed row waits just before it.
    - >-
      How do I remove a Magical Seal? | how to break a seal on the fame track | At any time, any
      player may remove the lowest Magical Seal by paying one mana of its color.
    - >-
      What are Mild and Heavy Seals? | What are mild and heavy seals? | Mild Seals seals Fame
      rows 3, 5, 7 and 9; Heavy Seals seals rows 3 to 10, plus row 2 with a gold token.
    - >-
      Is there a variant that slows the Fame leader? | Is there a variant to slow down the Fame
      leader? | Yes. In the Magical Seals variant, a player cannot enter a sealed row of the Fame
      track until someone pays mana to open it.
  subjects: [variants]
  references: [basics-envy-and-pity, basics-ghostly-attacks]
  cites: [Lost Legion p. 11]

- id: basics-envy-and-pity
  title: Envy and Pity
  question: How does the Envy and Pity variant work?
  summary: >-
    In the competitive variant Envy and Pity, the player with the most Fame adds a Wound to their
    deck after each Day, and the player with the least may remove one from theirs after each Night.
  points:
    - >-
      In a tie for the most Fame nobody takes the Wound; in a tie for the least, each tied player
      may remove one.
    - The intense version of Envy and Pity does both after every Round.
  standing: official
  asks:
    - >-
      How does Envy and Pity work? | How does the Envy and Pity variant work? | envy and pity
      | Which variant gives the leader a Wound? | In Envy and Pity, the Fame leader adds a Wound
      to their deck after each Day, and the player with least Fame may remove one after each Night.
    - >-
      What happens on a tie in Envy and Pity? | envy and pity tied fame | In Envy and Pity, players
      tied for most Fame take no Wound, and players tied for least may each remove one.
    - >-
      What is intense Envy and Pity? | envy and pity every round | The intense version of Envy
      and Pity gives and removes the Wounds after every Round.
  subjects: [variants]
  cites: [Lost Legion p. 11]

- id: basics-ghostly-attacks
  title: Ghostly Attacks
  question: How does the Ghostly Attacks variant work?
  summary: >-
    In the competitive variant Ghostly Attacks, a player who gains a level while far ahead is
    attacked before their next turn. Either lead in the table is enough, and the highest row that
    applies is used.
  points:
    - >-
      Keep a brown and a red token face down on the Fame track; reveal the attackers after that
      player's end-of-turn steps and replace them.
    - The player may attend the ghostly attack fully or not, as when Volkare attacks.
    - >-
      The combat has no Attack phase: the ghosts vanish once killed at range, blocked, or done
      dealing damage.
    - Ghosts give no Fame or other reward.
  standing: official
  tables: [{columns: [Attacker, Levels above all others, Levels above the last], rows: [[Brown
            enemy, '2', '3'], [Red enemy, '3', '4'], [Both, 4 or more, 5 or more]]}]
  asks:
    - >-
      How does Ghostly Attacks work? | How does the Ghostly Attacks variant work? | ghostly attacks
      | In the Ghostly Attacks variant, a player who gains a level while far ahead is attacked
      by a brown enemy, a red one or both.
    - >-
      When do ghosts attack in Ghostly Attacks? | When do ghosts attack the leader? | Ghosts attack,
      before their next turn, a player whose new level is at least 2 above all others or 3 above
      the last player.
    - >-
      Do ghosts give Fame in Ghostly Attacks? | is there a reward for killing the ghosts | No.
      The ghosts of Ghostly Attacks give no Fame or other reward.
    - >-
      Is there an Attack phase in Ghostly Attacks? | can i kill the ghosts in melee | No. A ghostly
      attack has no Attack phase: the ghosts vanish once killed at range, blocked, or done dealing
      damage.
  subjects: [variants]
  cites: [Lost Legion p. 11]

- id: basics-wolfhawk
  title: Wolfhawk
  question: Which cards and Skills does Wolfhawk have?
  summary: >-
    Wolfhawk is the Hero added by The Lost Legion. Her own Basic Actions are Swift Reflexes, in
    place of Swiftness, and Tirelessness, in place of one Stamina.
  points:
    - >-
      Wolfhawk's ordinary Skills are Deadly Aim, Dueling, Hawk Eyes, Know Your Prey, Motivation,
      On Her Own, Refreshing Bath, Refreshing Breeze and Taunt.
    - >-
      Wolfhawk's competitive Skill is Wolf's Howl, and her cooperative Skill is Howl of the Pack.
  standing: official
  asks:
    - >-
      Who is Wolfhawk? | Which cards and Skills does Wolfhawk have? | wolfhawk | Wolfhawk is The
      Lost Legion's Hero, with Swift Reflexes and Tirelessness as her own cards and Skills such
      as Deadly Aim, Dueling and Taunt.
    - >-
      Which Skills does Wolfhawk have? | What are Wolfhawk's Skills? | Wolfhawk has Deadly Aim,
      Dueling, Hawk Eyes, Know Your Prey, Motivation, On Her Own, Refreshing Bath, Refreshing
      Breeze, Taunt, and Wolf's Howl or Howl of the Pack.
    - >-
      Which Basic Actions are Wolfhawk's own? | What are Wolfhawk's unique cards? | Wolfhawk has
      Swift Reflexes in place of Swiftness, and Tirelessness in place of one Stamina.
    - >-
      Which is Wolfhawk's cooperative Skill? | wolfhawk interactive skill | Wolfhawk's cooperative
      Skill is Howl of the Pack, and her competitive Skill is Wolf's Howl.
  subjects: [wolfhawk]
  cites: [Wolfhawk's cards and Skill tokens, 'Compendium, Overview']

- id: basics-cooperative-skills
  title: Cooperative and competitive Skills
  question: Which interactive Skill does a Hero use, the cooperative or the competitive one?
  summary: >-
    Each Hero has eleven Skill tokens, two of them interactive: a competitive one with a black
    helmet and a cooperative one with a white helmet. A cooperative game keeps only the cooperative
    one and a competitive game only the competitive one, leaving ten. Volkare's scenarios use
    the cooperative one.
  points:
    - >-
      An interactive Skill put in the center expires at its owner's normal place in the turn order,
      even if their Round Order token is face down; Source Freeze alone need not be taken back
      at the very start of that turn.
    - >-
      Once the end of the Round is announced or the game's end is triggered, a newly played competitive
      Skill cannot affect other players.
  standing: official
  asks:
    - >-
      Which interactive Skill do I use? | Which interactive Skill does a Hero use, the cooperative
      or the competitive one? | cooperative skills | Use the cooperative Skill in cooperative
      games and Volkare's scenarios, and the competitive Skill in competitive games.
    - >-
      Why are there eleven Skill tokens? | Why does my Hero have 11 Skill tokens? | Each Hero
      has both a competitive and a cooperative interactive Skill, and a game uses only one of
      them, leaving ten.
    - >-
      What do the helmets on Skills mean? | What do the black and white helmets on Skills mean?
      | A black helmet marks a Hero's competitive Skill, and a white helmet the cooperative one.
    - >-
      When does an interactive Skill expire? | how long does a skill stay in the center | An interactive
      Skill in the center expires at its owner's normal place in the turn order, even if their
      Round Order token is face down.
    - >-
      Does a competitive Skill played after End of Round is announced affect others? | can i hit
      other players by playing a competitive skill after end of round is called | No. Once the
      end of the Round is announced or the game's end triggered, a newly played competitive Skill
      cannot affect other players.
  subjects: [skill-tokens, team-play]
  references: [skill-tokens-s4, skill-tokens-s5]
  cites: ['Rulebook, Player Area', Lost Legion p. 12, 'Compendium, Skill Tokens S4', 'Compendium,
      Skill Tokens S5']

- id: basics-cooperative-skills-solo
  title: Cooperative Skills in a solo game
  question: Can you use the second effect of your own cooperative Skill in a solo game?
  verdict: yes
  summary: >-
    In a solo game, you may use your cooperative Skill's secondary effect yourself, but only on
    your next turn. The effect is lost if you do not use it then, or if you played the Skill on
    your last turn of the Round.
  standing: official
  asks:
    - >-
      Can I use my cooperative Skill's second effect solo? | Can you use the second effect of
      your own cooperative Skill in a solo game? | Yes. In a solo game you may use your cooperative
      Skill's secondary effect yourself, but only on your next turn.
    - >-
      How do cooperative Skills work solo? | coop skill solo | Who gets the other players' part
      of my cooperative Skill when I play alone? | In a solo game you may use your cooperative
      Skill's secondary effect yourself, on your next turn only.
    - >-
      Does a cooperative Skill carry into the next Round solo? | can i save the second effect
      of my coop skill for next round in solo | No. Solo, a cooperative Skill's secondary effect
      is lost if unused on your next turn, or if the Skill was played on the Round's last turn.
  subjects: [skill-tokens, solo-play]
  cites: [Walkthrough p. 17, 'Compendium, Miscellaneous S8']

- id: basics-effects-as-action
  title: Effects used as your action
  question: How do cards that are played as your action work?
  summary: >-
    An effect played as your action, marked by an icon in the card's top left corner, takes the
    place of any other action that turn. You can play only one such effect in a turn, and none
    while resting.
  points:
    - Temporal Portal must be played as your action, while Peaceful Moment may be.
  standing: official
  asks:
    - >-
      What does playing a card as my action mean? | How do cards that are played as your action
      work? | card as my action | An effect played as your action, marked by an icon in the card's
      top left corner, replaces any other action that turn.
    - >-
      Can I start a fight after playing a card as my action? | Can I fight after playing a card
      as my action? | No. An effect played as your action takes the place of any other action
      that turn.
    - >-
      Can I play a card as my action while resting? | Can I play an action-icon card while resting?
      | No. An effect that is played as your action cannot be played while resting.
    - >-
      Can I play two cards as my action in one turn? | can i use two action-icon cards in a turn
      | No. You can play only one effect as your action in a turn.
    - >-
      Which cards are played as my action? | which cards use up my action | Temporal Portal must
      be played as your action, while Peaceful Moment may be.
  subjects: [temporal-portal, peaceful-moment, resting]
  cites: [Lost Legion p. 6]

- id: basics-next-draw-hand-limit
  title: A higher hand limit for the next draw
  question: When does a hand limit bonus for your next draw apply?
  summary: >-
    A hand limit bonus for the next time you draw applies when you draw at the end of that turn.
    If you play it after another player has announced the end of the Round, it applies to your
    opening hand in the next Round.
  standing: official
  asks:
    - >-
      When does a next-draw hand limit bonus apply? | When does a hand limit bonus for your next
      draw apply? | hand limit next draw | A hand limit bonus for your next draw applies at that
      turn's end or, if another player announced End of Round, to your next opening hand.
    - >-
      Does a next-draw bonus carry into the next Round? | Does a next-draw hand limit bonus carry
      into the next Round? | Depends. A next-draw hand limit bonus applies to the next Round's
      opening hand if played after another player announced the end of the Round.
  subjects: [hand-limit, end-of-round]
  cites: [Lost Legion p. 6]

- id: basics-reputation-on-tokens
  title: Reputation on enemy tokens
  question: What does the Reputation mark beside an enemy's Fame mean?
  summary: >-
    When you defeat an enemy with a Reputation mark beside its Fame, you gain or lose that Reputation
    as well. The loss for an assault is applied first.
  points:
    - >-
      Conquering a Keep held by Heroes costs 2 Reputation in all, or only 1 if you fail to defeat
      them.
    - >-
      Conquering a Keep held by Thugs costs 1 Reputation and then gives 1, so from the X space
      you end a step higher.
  standing: official
  asks:
    - >-
      What is the Reputation mark on an enemy token? | What does the Reputation mark beside an
      enemy's Fame mean? | reputation icon on enemy token | Defeating an enemy with a Reputation
      mark beside its Fame gains or loses you that Reputation, after any loss for an assault.
    - >-
      Do defeated Thugs give Reputation? | Do I gain Reputation for defeating Thugs? | Yes. Defeating
      Thugs gives 1 Reputation, after any loss for the assault.
    - >-
      Does defeating enemy Heroes in a Keep cost Reputation? | Do I lose Reputation for killing
      Heroes in a Keep? | Yes. Conquering a Keep held by Heroes costs 2 Reputation in all, or
      only 1 if you fail to defeat them.
    - >-
      Which comes first, assault Reputation or the token's? | thugs in a keep at X reputation
      | The assault's Reputation loss comes first, so conquering a Keep held by Thugs from the
      X space leaves you a step higher.
  subjects: [reputation, enemy-tokens, heroes-enemy, thugs-enemy]
  references: [heroes-s3]
  cites: [Lost Legion p. 6]

- id: basics-lost-legion-contents
  title: What The Lost Legion adds
  question: Which components come with The Lost Legion?
  summary: >-
    The Lost Legion brings General Volkare, the Hero Wolfhawk, 24 Deed cards for the common decks,
    16 Units, 6 map tiles, 38 enemy tokens and 3 ruins tokens.
  points:
    - >-
      The Lost Legion's tiles are countryside 12, 13 and 14, core non-City 9 and 10, and Volkare's
      Camp.
    - >-
      The Lost Legion's enemy tokens are 8 green, 8 gray, 4 violet, 6 brown, 6 red and 6 white.
  standing: official
  tables: [{columns: [Cards, Count, Numbers], rows: [[Wolfhawk's Basic Actions, '16', 271-286],
        [Advanced Actions, '12', 287-298], [Spells, '4', 299-302], [Artifacts, '8', 303-310],
        [Regular Units, '8', 311-318], [Elite Units, '8', 319-326]]}]
  asks:
    - >-
      What comes in The Lost Legion? | Which components come with The Lost Legion? | lost legion
      components | What is in the Lost Legion expansion? | The Lost Legion brings Volkare, Wolfhawk,
      24 common Deed cards, 16 Units, 6 map tiles, 38 enemy tokens and 3 ruins tokens.
    - >-
      Which tiles come with The Lost Legion? | Which map tiles are from Lost Legion? | The Lost
      Legion's tiles are countryside 12, 13 and 14, core non-City 9 and 10, and Volkare's Camp.
    - >-
      How many enemy tokens does The Lost Legion add? | lost legion enemy count | The Lost Legion
      adds 38 enemy tokens: 8 green, 8 gray, 4 violet, 6 brown, 6 red and 6 white.
    - >-
      How many cards does The Lost Legion add? | lost legion card count | The Lost Legion adds
      12 Advanced Actions, 4 Spells, 8 Artifacts, 8 Regular Units, 8 Elite Units and Wolfhawk's
      16 Basic Actions.
  references: [basics-expansions, basics-lost-legion-separating]
  cites: [Lost Legion p. 3, Lost Legion p. 4]

- id: basics-lost-legion-mixing
  title: Mixing in The Lost Legion
  question: How do you add The Lost Legion to the base game?
  summary: >-
    Shuffle The Lost Legion's Advanced Actions, Spells, Artifacts and Units into the matching
    decks, and mix its tiles, enemy tokens and ruins tokens into their piles. Keep Volkare's Camp
    out unless the scenario uses it or it is to replace a City.
  points:
    - Wolfhawk can be chosen and played like any other Hero.
  standing: official
  asks:
    - >-
      How do I add The Lost Legion to my game? | How do you add The Lost Legion to the base game?
      | mix in lost legion | Mix The Lost Legion's cards, tiles and tokens into the matching piles,
      keeping Volkare's Camp out unless the scenario uses it or it replaces a City.
    - >-
      Do I shuffle Lost Legion cards into the base decks? | Do I shuffle the Lost Legion cards
      in with the base cards? | Yes. The Lost Legion's Advanced Actions, Spells, Artifacts and
      Units are shuffled into the matching decks.
    - >-
      Can I play Lost Legion without Volkare? | Can I use Lost Legion cards without Volkare? |
      Yes. The Lost Legion's cards, tiles and tokens can be mixed into a game with Volkare's Camp
      left out.
    - >-
      Can I play Wolfhawk in base scenarios? | can wolfhawk be used in the base game | Yes. Wolfhawk
      can be chosen and played like any other Hero.
  references: [basics-lost-legion-changes, basics-volkares-camp-setup]
  cites: [Lost Legion p. 3, Lost Legion p. 4, Lost Legion p. 7]

- id: basics-lost-legion-separating
  title: Telling The Lost Legion's pieces apart
  question: How do you tell which cards and tokens belong to The Lost Legion?
  summary: >-
    The Lost Legion's cards carry a small expansion mark beside the card number, and their numbers
    start at 271. Its enemy tokens have no mark, so go by the names in the table.
  means:
    Heroes: heroes-enemy
    Thugs: thugs-enemy
    Shocktroops: shocktroops-enemy
    Sorcerers: sorcerers-enemy
    Magic Familiars: magic-familiars-enemy
    Delphana Masters: delphana-masters-enemy
  standing: official
  tables: [{columns: [Pile, Lost Legion enemies], rows: [[Green, 'Orc Skirmishers, Orc War Beasts,
            Orc Trackers, Orc Stonethrowers'], [Gray, 'Heroes, Thugs, Shocktroops'], [Violet,
          'Sorcerers, Magic Familiars'], [Brown, 'Shadow, Manticore, Hydra'], [Red, 'Storm Dragon,
            Lava Dragon, Dragon Summoner'], [White, 'Grim Legionnaires, Delphana Masters, Fire
            Catapult, Ice Catapult']]}]
  asks:
    - >-
      How do I tell Lost Legion cards apart? | How do you tell which cards and tokens belong to
      The Lost Legion? | lost legion expansion mark | How do I separate Lost Legion from the base
      game? | The Lost Legion's cards have an expansion mark beside numbers that start at 271;
      its enemy tokens are unmarked and must be sorted by name.
    - >-
      Which enemies come from The Lost Legion? | Which enemy tokens are from Lost Legion? | The
      Lost Legion's enemy tokens are unmarked and known only by name, such as Orc Skirmishers,
      Heroes, Thugs, Sorcerers, Hydra, Storm Dragon and the Catapults.
  references: [basics-lost-legion-contents]
  cites: [Lost Legion p. 2, Lost Legion p. 4]
