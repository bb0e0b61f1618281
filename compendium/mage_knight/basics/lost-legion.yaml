# Lost Legion page numbers are those of the Ultimate Edition's expansion rulebook.

section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-volkares-camp
  title: Volkare's Camp
  question: How does Volkare's Camp work?
  summary: >-
    Volkare's Camp is a core tile that can replace one City in any scenario that has unconquered
    enemy Cities and no Volkare. He waits there with an army of that City's level and never
    moves. In Volkare's Return and Volkare's Quest, the Camp is only his starting space.
  points:
    - As a City, the Camp costs Move 2 to enter, and assaulting it costs no Reputation.
    - The army in a Camp used as a City is revealed once a Hero is adjacent, by Day or Night.
    - >-
      A conquered Camp gives a hand limit bonus, recruiting and pursuit, on its space and those
      next to it.
    - A Camp used as a City scores as a City.
  standing: official
  asks:
    - volkare's camp
    - How do I use Volkare's Camp instead of a City?
    - What is the move cost of Volkare's Camp?
    - Can I use Volkare in a competitive game?
  subjects: [volkares-camp, variants]
  references: [basics-volkares-camp-assault, volkare-s21]
  cites: ['Lost Legion p. 10', 'Lost Legion p. 12']

- id: basics-volkares-camp-setup
  title: Adding the Camp to the tiles
  question: How is Volkare's Camp added to the tile stack in place of a City?
  summary: >-
    The standard way is to shuffle Volkare's Camp in with the City tiles and draw the usual
    number, so that it may or may not appear. To be sure of it, use one City tile fewer and
    either shuffle the Camp among the core tiles or put it at the bottom.
  points:
    - >-
      When the Camp is revealed, set Volkare to the level that the City would have had, and deal
      his army face down.
    - With Random Cities, treat the Camp's space and card like those of any City.
    - Volkare's Camp cannot be part of a Megapolis.
    - If you use neither this variant nor a Volkare scenario, leave the Camp tile out.
  standing: official
  asks:
    - volkare camp variant setup
    - What level is Volkare when his Camp replaces a City?
    - Can Volkare's Camp be a Megapolis?
  subjects: [volkares-camp, setup, megapolis]
  cites: ['Lost Legion p. 7', 'Lost Legion p. 10']

- id: basics-volkares-camp-assault
  title: Assaulting the Camp
  question: How do you conquer Volkare's Camp?
  summary: >-
    Assault Volkare's Camp like a City, alone or together, paying Move 2 and losing no
    Reputation. You face his army and his own attack, and the Camp falls when the last token
    does.
  points:
    - >-
      Entering the Camp across one of its walls costs 1 more Move and makes your enemies
      fortified.
    - >-
      Put one Shield on Volkare's token for each red or white token that you defeat, and one for
      every two gray or green, rounded down.
    - After a failed assault on the Camp you go back, and anyone may attack the survivors later.
    - >-
      The assault's initiator moves into the conquered Camp, and the Shields decide its leader
      as for a City.
    - >-
      From a side with no wall, the only fortified enemies in Volkare's Camp are those with
      their own Fortified ability.
  standing: official
  asks:
    - assault volkare's camp
    - How many Shields do I place on Volkare?
    - Who is the leader of Volkare's Camp?
    - Is Volkare's Camp fortified?
  subjects: [volkares-camp, shield-tokens, fortified]
  cites: ['Lost Legion p. 7', 'Lost Legion p. 10']

- id: basics-volkares-camp-hand-limit
  title: Hand limit at the Camp
  question: What hand limit bonus does a conquered Volkare's Camp give?
  summary: >-
    On or next to the conquered Volkare's Camp, a player with a Shield on it adds 1 to their
    hand limit for each Keep that they own. For its leader the Camp also counts as a Keep,
    giving 1 plus their Keeps on or next to the Camp or any of those Keeps.
  standing: official
  asks:
    - volkare camp hand limit
    - Does Volkare's Camp count as a Keep?
  subjects: [volkares-camp, hand-limit, keep]
  cites: ['Lost Legion p. 10']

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
    - volkare camp recruit
    - Can I recruit next to Volkare's Camp?
    - Do my Shields on Volkare give Influence?
  subjects: [volkares-camp, recruiting, interaction-with-locals]
  references: [volkare-s21]
  cites: ['Lost Legion p. 10']

- id: basics-volkares-camp-pursuing
  title: Pursuing around the Camp
  question: How does pursuing work at a conquered Volkare's Camp?
  summary: >-
    On or next to the conquered Volkare's Camp, you may start a combat with a random green
    enemy, a random red one, or both, for their Fame only. If you defeat at least one, put your
    Shield on that space, and nobody can pursue there again.
  points:
    - Each Shield placed by pursuing adds 1 Fame to your Greatest Conqueror score.
  standing: official
  asks:
    - volkare camp pursue
    - Can I hunt the remains of Volkare's army around his Camp?
  subjects: [volkares-camp]
  cites: ['Lost Legion p. 10']

- id: basics-volkares-camp-scoring
  title: Scoring the Camp
  question: How is Volkare's Camp scored when it replaces a City?
  summary: >-
    Volkare's Camp scores as a City: its leader counts as a City's leader, and Shields on
    Volkare score like Shields on a City card. Each Shield placed by pursuing on or next to the
    Camp adds 1 Fame to Greatest Conqueror.
  standing: official
  asks:
    - volkare camp scoring
    - Does Volkare's Camp count as a City at the end of the game?
  subjects: [volkares-camp, final-scoring]
  cites: ['Lost Legion p. 10']

- id: basics-volkare-adjusting-level
  title: Adjusting Volkare's level
  question: Can you change Volkare's level during the game?
  verdict: depends
  summary: >-
    In this solo or cooperative variant, players who all agree may raise or lower Volkare's
    level whenever a Round ends, by at most 1 per real player. Change his army to match. His
    level is fixed once his army is revealed in the first fight.
  standing: official
  asks:
    - adjust volkare level
    - Volkare is too strong, can we lower his level mid-game?
  subjects: [volkare, variants]
  cites: ['Lost Legion p. 10']

- id: basics-more-players
  title: Playing with one more player
  question: How do you play with five players, or four cooperatively?
  summary: >-
    With The Lost Legion, most base scenarios take one more player: five competitive or four
    cooperative. Add one Source die and one Unit to the offer for that player.
  points:
    - >-
      Where tiles depend on the player count, take the highest listed set-up and add 2
      countryside tiles and 1 core non-City tile.
    - >-
      Add 1 City tile too if the number of Cities depends on the player count, using Volkare's
      Camp when a fifth is needed.
    - In a four-player cooperative game, no Tactics are removed, whatever the scenario says.
  standing: official
  asks:
    - >-
      5 player setup
    - Can we play Mage Knight with five?
    - four player cooperative tiles
  subjects: [variants, setup]
  cites: ['Lost Legion p. 11']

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
    - control over the offers
    - Can I cycle the offers faster in solo?
  subjects: [variants, solo-play, spell-offer, advanced-action-offer]
  cites: ['Lost Legion p. 11']

- id: basics-magical-seals
  title: Magical Seals
  question: How does the Magical Seals variant work?
  summary: >-
    In the competitive variant Magical Seals, mana tokens seal rows of the Fame track, and a
    player who would enter a sealed row waits on the last space before it. At any time, any
    player may remove the lowest seal by paying one mana of its color.
  points:
    - >-
      Mild Seals places one token of each basic color at random where Fame rows 3, 5, 7 and 9
      begin.
    - >-
      Heavy Seals places two of each basic color at random on rows 3 to 10, and on row 2 a gold
      token that mana of any color removes.
  standing: official
  asks:
    - magical seals
    - What are mild and heavy seals?
    - Is there a variant to slow down the Fame leader?
  subjects: [variants]
  references: [basics-envy-and-pity, basics-ghostly-attacks]
  cites: ['Lost Legion p. 11']

- id: basics-envy-and-pity
  title: Envy and Pity
  question: How does the Envy and Pity variant work?
  summary: >-
    In the competitive variant Envy and Pity, the player with the most Fame adds a Wound to
    their deck after each Day, and the player with the least may remove one from theirs after
    each Night.
  points:
    - >-
      In a tie for the most Fame nobody takes the Wound; in a tie for the least, each tied
      player may remove one.
    - The intense version of Envy and Pity does both after every Round.
  standing: official
  asks:
    - envy and pity
    - Which variant gives the leader a Wound?
  subjects: [variants]
  cites: ['Lost Legion p. 11']

- id: basics-ghostly-attacks
  title: Ghostly Attacks
  question: How does the Ghostly Attacks variant work?
  summary: >-
    In the competitive variant Ghostly Attacks, a player who gains a level while far ahead is
    attacked before their next turn. Either lead in the table is enough, and the highest row
    that applies is used.
  points:
    - >-
      Keep a brown and a red token face down on the Fame track; reveal the attackers after that
      player's end-of-turn steps and replace them.
    - The player may attend the ghostly attack fully or not, as when Volkare attacks.
    - >-
      The combat has no Attack phase: the ghosts vanish once killed at range, blocked, or done
      dealing damage.
    - Ghosts give no Fame or other reward.
  tables:
    - columns: ["Attacker", "Levels above all others", "Levels above the last"]
      rows:
        - ["Brown enemy", "2", "3"]
        - ["Red enemy", "3", "4"]
        - ["Both", "4 or more", "5 or more"]
  standing: official
  asks:
    - ghostly attacks
    - When do ghosts attack the leader?
  subjects: [variants]
  cites: ['Lost Legion p. 11']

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
      Wolfhawk's competitive Skill is Wolf's Howl, and her cooperative Skill is Howl of the
      Pack.
  standing: official
  asks:
    - wolfhawk
    - What are Wolfhawk's Skills?
    - What are Wolfhawk's unique cards?
  subjects: [wolfhawk]
  cites: ["Wolfhawk's cards and Skill tokens", 'Compendium, Overview']

- id: basics-cooperative-skills
  title: Cooperative and competitive Skills
  question: Which interactive Skill does a Hero use, the cooperative or the competitive one?
  summary: >-
    Each Hero has eleven Skill tokens, two of them interactive: a competitive one with a black
    helmet and a cooperative one with a white helmet. A cooperative game keeps only the cooperative
    one and a competitive game only the competitive one, leaving ten. Volkare's scenarios use the
    cooperative one.
  points:
    - >-
      An interactive Skill put in the center expires at its owner's normal place in the turn
      order, even if their Round Order token is face down; Source Freeze alone need not be taken
      back at the very start of that turn.
    - >-
      Once the end of the Round is announced or the game's end is triggered, a newly played
      competitive Skill cannot affect other players.
  standing: official
  asks:
    - cooperative skills
    - Why does my Hero have 11 Skill tokens?
    - What do the black and white helmets on Skills mean?
  subjects: [skill-tokens, team-play]
  references: [skill-tokens-s4, skill-tokens-s5]
  cites:
    - 'Rulebook, Player Area'
    - 'Lost Legion p. 12'
    - 'Compendium, Skill Tokens S4'
    - 'Compendium, Skill Tokens S5'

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
    - coop skill solo
    - Who gets the other players' part of my cooperative Skill when I play alone?
  subjects: [skill-tokens, solo-play]
  cites: ['Walkthrough p. 17', 'Compendium, Miscellaneous S8']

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
    - card as my action
    - Can I fight after playing a card as my action?
    - Can I play an action-icon card while resting?
  subjects: [temporal-portal, peaceful-moment, resting]
  cites: ['Lost Legion p. 6']

- id: basics-next-draw-hand-limit
  title: A higher hand limit for the next draw
  question: When does a hand limit bonus for your next draw apply?
  summary: >-
    A hand limit bonus for the next time you draw applies when you draw at the end of that turn.
    If you play it after another player has announced the end of the Round, it applies to your
    opening hand in the next Round.
  standing: official
  asks:
    - hand limit next draw
    - Does a next-draw hand limit bonus carry into the next Round?
  subjects: [hand-limit, end-of-round]
  cites: ['Lost Legion p. 6']

- id: basics-reputation-on-tokens
  title: Reputation on enemy tokens
  question: What does the Reputation mark beside an enemy's Fame mean?
  summary: >-
    When you defeat an enemy with a Reputation mark beside its Fame, you gain or lose that
    Reputation as well. The loss for an assault is applied first.
  points:
    - >-
      Conquering a Keep held by Heroes costs 2 Reputation in all, or only 1 if you fail to
      defeat them.
    - >-
      Conquering a Keep held by Thugs costs 1 Reputation and then gives 1, so from the X space
      you end a step higher.
  standing: official
  asks:
    - reputation icon on enemy token
    - Do I gain Reputation for defeating Thugs?
    - Do I lose Reputation for killing Heroes in a Keep?
  subjects: [reputation, enemy-tokens, heroes-enemy, thugs-enemy]
  references: [heroes-s3]
  cites: ['Lost Legion p. 6']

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
  tables:
    - columns: ["Cards", "Count", "Numbers"]
      rows:
        - ["Wolfhawk's Basic Actions", "16", "271-286"]
        - ["Advanced Actions", "12", "287-298"]
        - ["Spells", "4", "299-302"]
        - ["Artifacts", "8", "303-310"]
        - ["Regular Units", "8", "311-318"]
        - ["Elite Units", "8", "319-326"]
  standing: official
  asks:
    - lost legion components
    - What is in the Lost Legion expansion?
    - Which map tiles are from Lost Legion?
  references: [basics-expansions, basics-lost-legion-separating]
  cites: ['Lost Legion p. 3', 'Lost Legion p. 4']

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
    - mix in lost legion
    - Do I shuffle the Lost Legion cards in with the base cards?
    - Can I use Lost Legion cards without Volkare?
  references: [basics-lost-legion-changes, basics-volkares-camp-setup]
  cites: ['Lost Legion p. 3', 'Lost Legion p. 4', 'Lost Legion p. 7']

- id: basics-lost-legion-separating
  title: Telling The Lost Legion's pieces apart
  question: How do you tell which cards and tokens belong to The Lost Legion?
  summary: >-
    The Lost Legion's cards carry a small expansion mark beside the card number, and their numbers
    start at 271. Its enemy tokens have no mark, so go by the names in the table.
  tables:
    - columns: ["Pile", "Lost Legion enemies"]
      rows:
        - ["Green", "Orc Skirmishers, Orc War Beasts, Orc Trackers, Orc Stonethrowers"]
        - ["Gray", "Heroes, Thugs, Shocktroops"]
        - ["Violet", "Sorcerers, Magic Familiars"]
        - ["Brown", "Shadow, Manticore, Hydra"]
        - ["Red", "Storm Dragon, Lava Dragon, Dragon Summoner"]
        - ["White", "Grim Legionnaires, Delphana Masters, Fire Catapult, Ice Catapult"]
  standing: official
  asks:
    - lost legion expansion mark
    - How do I separate Lost Legion from the base game?
    - Which enemy tokens are from Lost Legion?
  references: [basics-lost-legion-contents]
  cites: ['Lost Legion p. 2', 'Lost Legion p. 4']
