# Lost Legion page numbers are those of the Ultimate Edition's expansion rulebook.

section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-volkare
  title: General Volkare
  question: Who is Volkare, and how does he work?
  summary: >-
    Volkare is The Lost Legion's enemy general, who leads an army of enemy tokens and is beaten
    only when all of them are. In Volkare's Return and Volkare's Quest he replaces the dummy
    player and flips one card a turn to rest, move or attack.
  points:
    - >-
      Volkare cannot be targeted, and makes an attack of his own in combat, set by a roll of his
      die.
    - >-
      In Volkare's Return he marches on the City, and in Volkare's Quest on the Portal; both are
      solo or cooperative.
    - >-
      In a scenario with enemy Cities and no Volkare, his Camp can replace one City, and he then
      never moves.
  standing: official
  asks:
    - volkare rules
    - How does Volkare work?
    - Who is General Volkare?
  subjects: [volkare]
  cites: ['Lost Legion p. 7', 'Lost Legion p. 10', 'Lost Legion p. 12', 'Lost Legion p. 15']

- id: basics-volkares-return
  title: Volkare's Return
  question: How is Volkare's Return set up and won?
  summary: >-
    In Volkare's Return (Epic), 1 to 4 players cooperate for six Rounds to conquer the City
    before Volkare reaches it, and win by destroying his whole army. Choose a Combat level and a
    Race level before setting up.
  points:
    - >-
      The map is open but limited to four columns, with Volkare on his Camp as the leftmost
      starting tile.
    - >-
      The Camp tile is extra to the tile counts, and the one City tile goes at the bottom of the
      stack.
    - >-
      Volkare replaces the dummy player, and the Source dice and the Unit Offer each number the
      real players plus 3.
    - Use the cooperative Skills, and move the four competitive Spells to Volkare's deck.
  tables:
    - columns: ["Set-up", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Rounds", "6", "6", "6", "6"]
        - ["Countryside tiles", "7", "8", "10", "12"]
        - ["Core non-City tiles", "1", "2", "3", "4"]
        - ["City tiles", "1", "1", "1", "1"]
    - columns: ["City level", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Daring", "4", "6", "8", "10"]
        - ["Heroic", "6", "9", "12", "16"]
        - ["Legendary", "10", "14", "18", "22"]
    - columns: ["Volkare's level", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Daring", "5", "10", "15", "20"]
        - ["Heroic", "8", "16", "24", "32"]
        - ["Legendary", "12", "24", "36", "48"]
    - columns: ["Race level", "Wounds in deck", "Indecisive Units (1/2/3/4 players)"]
      rows:
        - ["Fair", "18", "1/2/3/4"]
        - ["Tight", "15", "2/3/4/5"]
        - ["Thrilling", "12", "3/4/5/6"]
  standing: official
  asks:
    - volkare's return setup
    - How many tiles for Volkare's Return solo?
    - What level is Volkare in Volkare's Return with two players?
    - What is the City level in Volkare's Return?
    - How many Wounds go in the deck for Volkare's Return?
  subjects: [volkares-return, scenarios, setup]
  references: [basics-volkare-setup, basics-volkares-return-end]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 14']

- id: basics-volkares-return-blitz
  title: Volkare's Return Blitz
  question: How is the Blitz version of Volkare's Return set up and won?
  summary: >-
    In Volkare's Return Blitz, 1 to 4 players cooperate for four Rounds to conquer the City
    before Volkare reaches it, and win by destroying his whole army. It follows the Epic
    version, with fewer tiles, its own difficulty values and the Blitz Conquest rules.
  points:
    - >-
      The map is open but limited to four columns, with Volkare on his Camp as the leftmost
      starting tile.
    - >-
      The Camp tile is extra to the tile counts, and the one City tile goes at the bottom of the
      stack.
    - >-
      Everyone starts with 1 Fame and 2 steps up the Reputation track, and gains 1 extra Fame
      with each level.
    - >-
      Blitz and Volkare each add a die and a Unit, so the Source dice and the Unit Offer each
      number the real players plus 4.
  tables:
    - columns: ["Set-up", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Rounds", "4", "4", "4", "4"]
        - ["Countryside tiles", "5", "6", "8", "10"]
        - ["Core non-City tiles", "1", "1", "2", "3"]
        - ["City tiles", "1", "1", "1", "1"]
    - columns: ["City level", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Daring", "3", "4", "5", "6"]
        - ["Heroic", "4", "6", "8", "10"]
        - ["Legendary", "5", "8", "11", "14"]
    - columns: ["Volkare's level", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Daring", "4", "8", "12", "16"]
        - ["Heroic", "6", "12", "18", "26"]
        - ["Legendary", "8", "16", "24", "32"]
    - columns: ["Race level", "Wounds in deck", "Indecisive Units (1/2/3/4 players)"]
      rows:
        - ["Fair", "16", "1/2/3/4"]
        - ["Tight", "13", "2/3/4/5"]
        - ["Thrilling", "10", "3/4/5/6"]
  standing: official
  asks:
    - volkare blitz setup
    - Is there a shorter version of Volkare's Return?
    - What level is Volkare in the Blitz scenario?
    - How many tiles for Volkare's Return Blitz?
  subjects: [volkares-return-blitz, scenarios, setup]
  references: [basics-volkares-return, basics-volkare-setup, volkare-q20]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 14']

- id: basics-volkares-quest
  title: Volkare's Quest
  question: How is Volkare's Quest set up and won?
  summary: >-
    In Volkare's Quest, 1 to 4 players cooperate for six Rounds to destroy Volkare's whole army
    before he reaches the Portal and moves once more. Choose a Combat level and a Race level
    before setting up.
  points:
    - >-
      The map has a fixed shape and is laid out at the start, with Volkare on his Camp at the
      far side from the Portal.
    - Only the Camp, the Portal tile and the three tiles next to the Portal tile start face up.
    - The Camp tile is extra to the tile counts, and conquering the Cities is optional.
    - >-
      Volkare replaces the dummy player, and the Source dice and the Unit Offer each number the
      real players plus 3.
    - Use the cooperative Skills, and move the four competitive Spells to Volkare's deck.
  tables:
    - columns: ["Set-up", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Rounds", "6", "6", "6", "6"]
        - ["Countryside tiles", "8", "9", "11", "12"]
        - ["Core non-City tiles", "4", "3", "4", "3"]
        - ["City tiles", "2", "2", "3", "3"]
    - columns: ["City level", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Daring", "3", "4", "4", "5"]
        - ["Heroic", "4", "4", "5", "5"]
        - ["Legendary", "4", "5", "5", "6"]
    - columns: ["Volkare's level", "Solo", "2 players", "3 players", "4 players"]
      rows:
        - ["Daring", "8", "14", "20", "26"]
        - ["Heroic", "10", "18", "26", "34"]
        - ["Legendary", "14", "26", "38", "50"]
    - columns: ["Race level", "Wounds in deck", "Fearful Units (1/2/3/4 players)"]
      rows:
        - ["Fair", "20", "1/2/3/4"]
        - ["Tight", "16", "2/3/4/5"]
        - ["Thrilling", "12", "3/4/5/6"]
  standing: official
  asks:
    - volkare's quest setup
    - How many tiles for Volkare's Quest solo?
    - What level is Volkare in Volkare's Quest with two players?
    - What level are the Cities in Volkare's Quest?
    - How many Wounds go in the deck for Volkare's Quest?
  subjects: [volkares-quest, scenarios, setup]
  references: [basics-volkare-setup, basics-volkares-quest-end, volkare-s1]
  cites: ['Lost Legion p. 15', 'Lost Legion p. 17']

- id: basics-volkare-setup
  title: Setting up Volkare
  question: How do you set up Volkare for his scenarios?
  summary: >-
    Stand Volkare on his Camp, put a mana die on his large token, and deal the army for his
    level face down around the token. Shuffle his deck, and mark Unit Offer slots with crystals
    as the Race level requires.
  points:
    - >-
      Take the four competitive Spells (109 to 112) out of the Spell deck, and swap each
      competitive Skill for the cooperative one.
    - Lay Volkare's scenario card so that its picture faces the same way as the map.
    - >-
      At a very high level you may hold back part of Volkare's army until just before the first
      encounter, to leave tokens for the map.
    - >-
      In a solo game against Volkare, a random unused Hero adds one Skill to the Common Skill
      Offer whenever you level up; most players read this as only the levels that give you a
      Skill.
    - >-
      In Volkare's Return and Volkare's Quest, the Camp tile brings no Elite Units to the offer;
      they wait for another core tile to be revealed.
  standing: official
  asks:
    - volkare setup
    - What do I need to prepare to play against Volkare?
    - Which Spells are removed against Volkare?
  subjects: [volkare, setup]
  references: [basics-volkare-deck, basics-volkare-unit-crystals, volkare-s17, volkare-s2]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 15']

- id: basics-volkare-difficulty
  title: Combat level and Race level
  question: What do the Combat level and the Race level change against Volkare?
  summary: >-
    The Combat level (Daring, Heroic or Legendary) sets the levels of Volkare and the Cities.
    The Race level (Fair, Tight or Thrilling) sets the Wounds in his deck and how many Units he
    can take from the offer. Any Combat level goes with any Race level.
  points:
    - A higher Race level puts fewer Wounds in Volkare's deck, so he rests less often.
    - Daring with Fair is the easiest listed choice against Volkare.
    - The listed values are suggestions, and you may pick numbers between, below or above them.
  standing: official
  asks:
    - volkare difficulty
    - What is the race level?
    - What do daring, heroic and legendary mean?
    - fair tight thrilling
    - What is the easiest Volkare setting?
  subjects: [volkare, volkares-return, volkares-quest]
  references: [basics-volkares-return, basics-volkares-quest]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 15']

- id: basics-volkare-high-levels
  title: Levels beyond the dial
  question: How do you set Volkare to a level above 15?
  summary: >-
    Volkare's base shows the army for levels 4 to 15, and he is never below level 4. For a
    higher level, set the base to half of it and deal twice the tokens shown, so level 16 is two
    level 8 armies.
  points:
    - >-
      For an odd or very high level, multiply or add armies as you like: level 36 can be three
      level 12 armies, or 15, 15 and 6 together.
  standing: official
  asks:
    - volkare level 16
    - Volkare's dial only goes to 15, how do we make level 24?
    - What is Volkare's lowest level?
  subjects: [volkare]
  cites: ['Lost Legion p. 7']

- id: basics-volkare-deck
  title: Volkare's deck
  question: Which cards make up Volkare's deck?
  summary: >-
    Volkare's deck is the 16 Basic Actions of an unused Hero, the 4 competitive Spells, and a
    number of Wounds set by the scenario and the Race level. Shuffle it thoroughly once; it is
    never reshuffled.
  tables:
    - columns: ["Wounds", "Fair", "Tight", "Thrilling"]
      rows:
        - ["Return", "18", "15", "12"]
        - ["Return Blitz", "16", "13", "10"]
        - ["Quest", "20", "16", "12"]
  standing: official
  asks:
    - volkare deck
    - How do I build Volkare's deck?
    - How many Wounds are in Volkare's deck?
  subjects: [volkare, volkares-return, volkares-quest, wounds]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 14', 'Lost Legion p. 15']

- id: basics-volkare-counts-as-player
  title: Dice and Units with Volkare
  question: How many Source dice and offered Units are there in Volkare's scenarios?
  summary: >-
    In Volkare's Return and Volkare's Quest, use 3 more Source dice and 3 more offered Units
    than there are real players, so 4 of each solo. Volkare replaces the dummy player but,
    unlike the dummy, counts as a player for both.
  points:
    - Volkare's Return Blitz adds one more die and one more Unit.
    - The die on Volkare's token is separate from the Source.
  standing: official
  asks:
    - How many dice in the Source against Volkare?
    - volkare solo mana dice
    - Do I use a dummy player with Volkare?
    - How many Units are in the offer against Volkare?
  subjects: [volkare, source, unit-offer, dummy-player]
  references: [volkare-q20]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 14', 'Lost Legion p. 15']

- id: basics-volkare-unit-crystals
  title: Crystals on the Unit Offer
  question: What are the crystals on the Unit Offer for in Volkare's scenarios?
  summary: >-
    The crystals mark the Units that Volkare can remove from the offer when he flips a Wound and
    rolls their color. They are called indecisive Units in Volkare's Return and fearful Units in
    Volkare's Quest.
  points:
    - >-
      Mark the first slots of the Unit Offer with crystals of different basic colors, which stay
      there all game.
    - >-
      Mark one slot per real player at the Fair Race level, one more than that at Tight, and two
      more at Thrilling.
    - Each Round, the first Units dealt fill the marked slots.
    - >-
      A Unit added during a Round, as by Bonds of Loyalty or the White City, never goes in a
      marked slot.
    - >-
      The rulebook gives no colors for a fifth and sixth marked slot; the compendium uses gold
      and black.
  standing: official
  asks:
    - indecisive units
    - What are fearful Units?
    - How many crystals go on the Unit Offer for Volkare?
  subjects: [volkare, volkares-return, volkares-quest, unit-offer, crystals]
  references: [basics-volkare-wound-card, volkare-s12]
  cites: ['Lost Legion p. 12', 'Lost Legion p. 15', 'Compendium, Volkare S12']

- id: basics-volkare-tactics
  title: Volkare's Tactic
  question: How are Tactics chosen in Volkare's scenarios?
  summary: >-
    The players choose their Tactics first, and Volkare takes a random one of the rest. In a
    solo game the Tactic that you used leaves the game after each Round, while Volkare's stays.
    In a cooperative game no Tactic is removed.
  standing: official
  asks:
    - volkare tactics
    - Does Volkare pick his Tactic before me?
    - Do I remove Volkare's Tactic at the end of the Round?
    - When does Volkare go in turn order?
  subjects: [volkare, volkares-return, volkares-quest, tactic-cards, round-order]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-turn
  title: Volkare's turn
  question: What does Volkare do on his turn?
  summary: >-
    Flip the top card of Volkare's deck. On a Wound he rests and may take a Unit from the offer.
    On any other card, reroll one Source die of that color, and then he moves (green, blue or
    white) or attacks a nearby Hero (red).
  points:
    - By Day, if no Source die shows the card's color, reroll a gold die if there is one.
    - >-
      In Volkare's Return, once the City is revealed he always moves toward it, and red cards
      move him as blue ones do.
  tables:
    - columns: ["Card", "Volkare"]
      rows:
        - ["Wound", "Rests and rolls for a Unit"]
        - ["Green/blue/white Action", "Moves 1 space"]
        - ["Green/blue/white Spell", "Moves twice"]
        - ["Red Action", "Attacks an adjacent Hero"]
        - ["Red Spell", "Attacks up to 2 spaces away"]
  standing: official
  asks:
    - volkare turn
    - What do Volkare's cards mean?
    - How do I run Volkare's turn?
    - What happens when I flip a card for Volkare?
  subjects: [volkare, volkares-return, volkares-quest]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-wound-card
  title: Volkare flips a Wound
  question: What happens when Volkare flips a Wound?
  summary: >-
    On a Wound, Volkare stays where he is and you roll his die. If a Unit is in the offer slot
    marked with that color, the Unit leaves the game, and the slot stays empty until the next
    Round.
  points:
    - In Volkare's Return, each Unit removed this way adds one gray enemy token to his army.
    - In Volkare's Quest, his army gains nothing when a Unit is removed.
    - A Wound in Volkare's deck rerolls no Source die.
  standing: official
  asks:
    - volkare draws a wound
    - How does Volkare recruit Units?
    - When does Volkare get a gray token?
    - Does Volkare move on a Wound?
  subjects: [volkare, volkares-return, volkares-quest, wounds, unit-offer]
  references: [volkare-s11, volkare-s13]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-source-reroll
  title: Volkare rerolls the Source
  question: Which Source die is rerolled on Volkare's turn?
  summary: >-
    When Volkare flips an Action or a Spell, reroll one Source die that shows the card's color.
    If there is none, by Day reroll a gold die if there is one; otherwise no die is rerolled.
  points:
    - A Spell flipped by Volkare still rerolls only one die.
    - No Source die is rerolled when Volkare flips a Wound or is in Frenzy.
  standing: official
  asks:
    - volkare reroll die
    - Does Volkare take mana from the Source?
    - No die matches Volkare's card, what do I reroll?
  subjects: [volkare, source, gold-mana]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-spell-card
  title: Volkare flips a Spell
  question: What happens when Volkare flips a Spell?
  summary: >-
    A green, blue or white Spell counts as two Actions of that color, so Volkare moves twice,
    though only one Source die is rerolled. A red Spell makes him attack an adjacent Hero or,
    with none adjacent, one two spaces away.
  points:
    - >-
      Resolve each of Volkare's two moves separately: they can go different ways, and each can
      start a combat.
    - A Hero attacked on Volkare's first move does not withdraw if he then moves on.
    - In Volkare's Return, if the first move reveals the City, the second already heads for it.
    - >-
      In Volkare's Return, once the City is revealed a red Spell moves him twice as a blue one
      does.
  standing: official
  asks:
    - volkare draws a spell
    - When does Volkare move twice?
    - Can Volkare attack two players in one turn?
  subjects: [volkare, volkares-return, volkares-quest]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-red-card
  title: Volkare flips a red card
  question: Whom does Volkare attack when he flips a red card?
  summary: >-
    On a red Action, Volkare stays put and attacks the adjacent Hero with the most Fame; a tie
    goes to the one earlier in Round order. On a red Spell he does the same, but looks two
    spaces away if nobody is adjacent. In Volkare's Return, red cards move him like blue ones
    instead once the City is revealed.
  points:
    - >-
      In Volkare's Quest, and in Volkare's Return until the City is revealed, a red card with no
      Hero in reach makes him neither attack nor move.
    - >-
      A Hero whom Volkare attacks from another space on a red card never withdraws afterward.
    - Volkare's red card rerolls a Source die as his other colors do.
  standing: official
  asks:
    - volkare red card
    - Volkare drew red and nobody is next to him, what happens?
    - Which player does Volkare attack?
    - How far away can Volkare attack?
  subjects: [volkare, volkares-return, volkares-quest]
  references: [volkare-s22]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-movement
  title: How Volkare moves
  question: How does Volkare move?
  summary: >-
    Volkare moves one space for a green, blue or white Action and two for such a Spell, each
    color having its own fixed direction in the scenario. He pays no Move costs, enters any
    terrain, Lakes and Mountains included, ignores walls and sites, and provokes no rampaging
    enemies.
  points:
    - When Volkare enters a Hero's space, he attacks that Hero.
    - >-
      In Volkare's Return he explores until the City is revealed, and then takes a shortest path
      to it.
    - In Volkare's Quest he heads for the Portal and reveals no tiles.
  standing: official
  asks:
    - volkare movement
    - Can Volkare cross lakes and mountains?
    - What happens when Volkare moves onto a Keep or an Orc?
    - Do walls stop Volkare?
  subjects: [volkare, movement, lake, mountain]
  references: [basics-volkare-exploring, basics-volkare-race-for-city, basics-volkare-quest-movement]
  cites: ['Lost Legion p. 7', 'Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-exploring
  title: Volkare explores
  question: How does Volkare move in Volkare's Return before the City is revealed?
  summary: >-
    Until the City is revealed in Volkare's Return, he steps in the direction of each green,
    blue or white card. If the step leads into unexplored land, place the top tile of the stack
    there first, then move him onto it.
  points:
    - >-
      If the step would leave the map shape, Volkare takes the nearest direction that stays
      within it.
    - In this first phase, a red card makes Volkare attack a nearby Hero instead of moving.
  standing: official
  asks:
    - Does Volkare reveal new tiles?
    - volkare explores
    - Volkare would walk off the map in Volkare's Return, where does he go?
  subjects: [volkare, volkares-return, map-revealing]
  references: [volkare-s18, basics-volkare-quest-movement]
  cites: ['Lost Legion p. 13']

- id: basics-volkare-race-for-city
  title: The race for the City
  question: How does Volkare move in Volkare's Return once the City is revealed?
  summary: >-
    Once the City is revealed in Volkare's Return, his every move takes him one space nearer to
    it. If two spaces are nearer, he takes the one closer to the direction of the card's color.
    Red cards now move him as blue ones do, though they reroll a red die.
  points:
    - >-
      Measure Volkare's distance straight across unexplored land, which he now crosses without
      placing tiles.
    - >-
      Volkare still attacks a Hero whose space he enters, and still rests and recruits on a
      Wound.
  standing: official
  asks:
    - volkare city revealed movement
    - Volkare has two equal paths to the City, which does he take?
    - Does Volkare move on a red card after the City is found?
  subjects: [volkare, volkares-return, movement]
  cites: ['Lost Legion p. 13']

- id: basics-volkare-attacks-city
  title: Volkare reaches the City
  question: What happens when Volkare reaches the City?
  summary: >-
    In Volkare's Return, he attacks the City when he is next to it and has to move. If the
    players have not conquered it, they lose at once. If they have, they either defend it or let
    him plunder it, which they can afford only once.
  points:
    - >-
      Defenders must destroy at least one of Volkare's tokens per real player in that combat, or
      the players lose.
    - >-
      Each step of a Spell counts separately, so in one turn Volkare can arrive and attack, or
      plunder and then take the City.
  standing: official
  asks:
    - volkare attacks the city
    - Volkare got to the City before us, do we lose?
    - battle for the city
  subjects: [volkare, volkares-return, cities]
  references: [basics-volkare-plunders-city, basics-volkare-city-defense]
  cites: ['Lost Legion p. 13']

- id: basics-volkare-plunders-city
  title: Volkare plunders the City
  question: What happens if nobody defends the conquered City against Volkare?
  summary: >-
    The first time Volkare attacks the conquered City undefended, he plunders it instead of
    moving, and its card is turned face down. The second time, he takes the City and the players
    lose.
  points:
    - A plundered City allows no interaction, neither recruiting nor its special option.
    - A plundered City no longer raises anyone's hand limit.
  standing: official
  asks:
    - volkare plunders city
    - Nobody is in the City when Volkare attacks, what now?
    - Can I still recruit in a City that Volkare plundered?
  subjects: [volkare, volkares-return, cities]
  cites: ['Lost Legion p. 13']

- id: basics-volkare-city-defense
  title: Fending Volkare off
  question: How many tokens must Volkare lose for the City to hold?
  summary: >-
    In Volkare's Return, the City holds if he loses at least one token per real player in that
    combat, whoever destroys them. With fewer losses he takes the City and the players lose.
  points:
    - >-
      When fended off, Volkare steps back one space the way he came, ending two spaces from the
      City.
    - >-
      After being fended off, Volkare needs two more moves (two Actions or one Spell) to attack
      the City again.
    - Players in the City may defend it together, and get no benefit from fortifications.
  standing: official
  asks:
    - defend city against volkare
    - How do we push Volkare back from the City?
    - Do I have to kill Volkare's whole army when defending the City?
  subjects: [volkare, volkares-return, cities]
  references: [basics-volkare-cooperative-defense]
  cites: ['Lost Legion p. 8', 'Lost Legion p. 13']

- id: basics-volkare-frenzy
  title: Volkare's deck runs out
  question: What happens when Volkare's deck runs out?
  summary: >-
    In Volkare's Return, an empty deck puts him in Frenzy: on every later turn he acts as for a
    blue Spell, moving or attacking twice, and no Source die is rerolled. His discards are never
    shuffled back.
  points:
    - >-
      Volkare's Quest has no Frenzy rule, since his deck should always last until he wins; if it
      does not, a mistake was probably made.
  standing: official
  asks:
    - volkare frenzy
    - Volkare has no cards left, what does he do?
    - volkare empty deck
  subjects: [volkare, volkares-return]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 17']

- id: basics-volkare-end-of-round
  title: Volkare and the end of the Round
  question: Does Volkare take a last turn after the end of the Round is announced?
  verdict: no
  summary: >-
    Once a player announces the end of the Round, the other players each get one more turn but
    Volkare gets none. Volkare never announces it himself, and his deck carries on into the next
    Round without a reshuffle.
  standing: official
  asks:
    - volkare end of round
    - Does Volkare ever call the end of the Round?
    - Do I reshuffle Volkare's deck between Rounds?
  subjects: [volkare, volkares-return, volkares-quest, end-of-round]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-quest-movement
  title: Volkare's march to the Portal
  question: How does Volkare move in Volkare's Quest?
  summary: >-
    In Volkare's Quest, he steps in the direction of each green, blue or white card, crossing
    face-down tiles without revealing them. If a step would leave the map, he goes one space
    nearer the Portal instead.
  points:
    - From a space next to the Portal, any green, blue or white card moves Volkare onto it.
    - >-
      Once Volkare is on the Portal, one more green, blue or white move wins him the game, so a
      Spell can do both steps at once.
    - Red cards never move Volkare in this scenario.
  standing: official
  asks:
    - volkare quest movement
    - Does Volkare flip tiles in Volkare's Quest?
    - Volkare would walk off the map in Volkare's Quest, where does he go?
  subjects: [volkare, volkares-quest, movement]
  references: [volkare-s1]
  cites: ['Lost Legion p. 16']

- id: basics-volkare-portal-closes
  title: The Portal closes
  question: When does the Portal close in Volkare's Quest?
  summary: >-
    In Volkare's Quest, the Portal closes when he comes within 3 spaces of it, and any Hero
    standing on it then is out of the game. From then on it is an ordinary space that holds one
    Hero, and Volkare can be attacked there.
  standing: official
  asks:
    - volkare portal closes
    - Can I wait for Volkare on the Portal?
    - Can I attack Volkare when he is on the Portal?
  subjects: [volkare, volkares-quest, portal]
  cites: ['Lost Legion p. 16']

- id: basics-volkare-slowing
  title: Slowing Volkare
  question: How do you slow Volkare down?
  summary: >-
    In Volkare's Quest, he skips his next turn if he loses at least two tokens per real player
    before that turn, whoever started the fights. In Volkare's Return, attacking him never slows
    or moves him.
  points:
    - Turn a slowed Volkare's Round Order token face down; on his turn he only turns it back up.
    - Kills from separate combats add up until Volkare's next turn, when the count starts again.
    - Extra kills never make Volkare skip a second turn.
  standing: official
  asks:
    - slow volkare
    - Can I make Volkare skip a turn?
    - Does attacking Volkare delay him?
  subjects: [volkare, volkares-return, volkares-quest]
  references: [volkare-s16]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-combat
  title: Fighting Volkare
  question: How does a combat with Volkare work?
  summary: >-
    Roll Volkare's die to set his own attack, then fight every token of his army through the
    usual four combat phases. He attacks alongside his troops but cannot be targeted, and is
    defeated when his last token is.
  points:
    - Volkare's attack is blocked or taken separately, like that of any enemy.
    - >-
      Destroying Volkare's whole army in the Ranged and Siege Attack phase ends the combat
      before he attacks.
    - Tokens that you defeat stay gone, so Volkare's army can be worn down over several combats.
  standing: official
  asks:
    - volkare combat
    - How do I fight Volkare?
    - Do I face Volkare's whole army at once?
    - Do Volkare's dead troops come back?
  subjects: [volkare, combat]
  references: [basics-volkare-own-attack, basics-volkare-fortification]
  cites: ['Lost Legion p. 7', 'Lost Legion p. 10', 'Lost Legion p. 16']

- id: basics-volkare-defeating
  title: Defeating Volkare
  question: Can you target Volkare himself with an Attack or effect?
  verdict: no
  summary: >-
    No Attack can target Volkare, and his Arcane Immunity stops effects that would destroy him,
    keep him from attacking or otherwise affect him. The only way to defeat him is to defeat
    every token in his army.
  points:
    - Effects on an attack, rather than on the enemy, still work against Volkare's attack.
  standing: official
  asks:
    - How do I kill Volkare?
    - volkare armor
    - Does Volkare have Arcane Immunity?
  subjects: [volkare, arcane-immunity]
  cites: ['Lost Legion p. 6', 'Lost Legion p. 7']

- id: basics-volkare-own-attack
  title: Volkare's own attack
  question: How does Volkare's own attack work in combat?
  summary: >-
    Before the combat, a roll of Volkare's die sets the strength, element and extra ability of
    his attack. It is always Brutal and has Assassination, so if it is unblocked the damage is
    doubled and all goes to your Hero, never to Units.
  points:
    - Volkare's attack can be blocked as usual, and Units may help to block it.
    - >-
      In a cooperative fight, roll Volkare's die once; every player faces that same attack,
      except one who destroys their whole share in the Ranged and Siege Attack phase.
  standing: official
  asks:
    - Can my Units take damage from Volkare?
    - Can I block Volkare's attack?
    - When do I roll Volkare's die in combat?
  subjects: [volkare, brutal, assassination, blocking]
  cites: ['Lost Legion p. 6', 'Lost Legion p. 7', 'Lost Legion p. 8']

- id: basics-volkare-fortification
  title: When Volkare's army is fortified
  question: Is Volkare's army fortified?
  verdict: depends
  summary: >-
    Volkare's army is fortified only when you attack him on a fortified site or across a wall.
    Otherwise Ranged Attacks work on all his tokens except those with their own Fortified
    ability.
  points:
    - When Volkare attacks you, sites and walls fortify neither side.
    - >-
      In a cooperative assault on Volkare, a wall fortifies only the share of the player who
      crosses it.
    - >-
      Volkare's Unfortified tokens gain nothing from a site or a wall.
  standing: official
  asks:
    - volkare fortified
    - Can I use Ranged Attacks against Volkare's army?
    - Does my Keep or a wall protect me from Volkare?
  subjects: [volkare, fortified, wall, ranged-attack]
  references: [volkare-q7]
  cites: ['Lost Legion p. 5', 'Lost Legion p. 6', 'Lost Legion p. 7', 'Lost Legion p. 8']

- id: basics-volkare-attacking-him
  title: Attacking Volkare
  question: How do you attack Volkare?
  summary: >-
    To attack Volkare, move onto his space, which ends your movement and makes the combat your
    action. It counts as an assault but costs no Reputation. If any of his army survives, you go
    back for free to the space you came from.
  points:
    - >-
      Volkare's space is never safe, and if the space that you return to is unsafe, Forced
      Withdrawal applies.
    - >-
      Rampaging enemies provoked by your move join the fight, but need not be defeated for
      Volkare to fall.
    - Underground Attack can be used to attack Volkare.
    - If you defeat Volkare, his figure is removed and you take his space.
    - >-
      Since attacking Volkare is an assault, the Heroes Unit uses its abilities there only if
      you pay 2 Influence.
  standing: official
  asks:
    - attack volkare
    - Do I lose Reputation for attacking Volkare?
    - Where do I end up after attacking Volkare?
    - Can I move through Volkare's space?
  subjects: [volkare, reputation, safe-space]
  cites: ['Lost Legion p. 5', 'Lost Legion p. 8', 'Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-attacks-you
  title: Attacked by Volkare
  question: What are your options when Volkare attacks you?
  summary: >-
    When Volkare attacks you, either fight him and his whole army, or retreat without a combat
    and take Wounds into your hand: 2 in Rounds 1 and 2, 3 in Rounds 3 and 4, or 4 in Rounds 5
    and 6. Either way you must withdraw if he ends his turn on your space.
  points:
    - >-
      Terrain, walls and fortified sites do not hinder Volkare's attack, and it provokes no
      rampaging enemies.
    - Volkare's attack on the City in Volkare's Return has its own rules.
  standing: official
  asks:
    - volkare attacks me
    - Volkare moved onto my space, what happens?
    - Do I have to fight Volkare?
  subjects: [volkare, volkares-return, volkares-quest]
  references: [basics-volkare-retreat, basics-volkare-attending, basics-volkare-attacks-city]
  cites: ['Lost Legion p. 8', 'Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-retreat
  title: Retreating from Volkare
  question: How many Wounds do you take for retreating from Volkare?
  summary: >-
    Retreating from Volkare puts 2 Wounds in your hand during the first Day or Night, 3 during
    the second, and 4 during the third. There is no combat, and you do not take your turn early.
  points:
    - After retreating you change space only if Volkare ends his turn on yours.
    - >-
      In Volkare's Return, retreating for Wounds is for a Hero attacked outside the City;
      leaving the City undefended lets him plunder it, or take it if already plundered.
  standing: official
  asks:
    - volkare retreat wounds
    - Can I run away from Volkare?
    - What does it cost to flee from Volkare?
  subjects: [volkare, wounds]
  references: [basics-volkare-withdrawing, volkare-s10]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-withdrawing
  title: Pushed out by Volkare
  question: Where does your Hero go when Volkare ends his turn on your space?
  summary: >-
    If Volkare ends his turn on your space, move for free to a safe adjacent space of your
    choice, other than the one he came from. This applies whether you fought or retreated.
  points:
    - >-
      You stay where you are if Volkare attacked from another space on a red card, or passed
      through your space on a Spell.
  standing: official
  asks:
    - volkare withdraw where
    - Volkare is on my hex after the fight, where do I move?
    - Do I have to move after Volkare attacks me?
  subjects: [volkare, safe-space]
  references: [volkare-o6]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 16']

- id: basics-volkare-attending
  title: Attending Volkare's attack
  question: What does attending fully mean when Volkare attacks?
  summary: >-
    Attending Volkare's attack fully means taking your next turn early: flip your Round Order
    token, use everything as on your turn, do your end-of-turn steps, and skip your next turn.
    Otherwise you keep that turn, but fight without your usual Source die, once-a-turn Skills or
    end-of-turn steps.
  points:
    - >-
      Volkare can attack a player whose Round Order token is already face down, and that player
      cannot attend fully.
    - >-
      A player with no non-Wound card in hand cannot attend Volkare's attack fully.
    - >-
      The Compendium thinks it likely that a player who partially attends Volkare's attack may use
      only Skills that work on other players' turns, as in PvP.
  standing: official
  asks:
    - volkare attend fully
    - Do I draw new cards after Volkare attacks me?
    - Can Volkare attack me when my turn token is flipped?
  subjects: [volkare, round-order]
  references: [volkare-s22, volkare-q5, volkare-s19]
  cites: ['Lost Legion p. 8', 'Compendium, Volkare S19']

- id: basics-volkare-fame
  title: Fame from Volkare's army
  question: Do you gain Fame for tokens defeated in Volkare's army?
  verdict: yes
  summary: >-
    Combat with Volkare follows the usual rules for enemies, so you gain the Fame of each of his
    tokens that you defeat, even if the rest survive. In his two scenarios, beating Volkare
    himself wins the game and adds a bonus to the final score.
  standing: official
  asks:
    - volkare fame
    - Do I get Fame for killing only part of Volkare's army?
    - What is the reward for defeating Volkare?
  subjects: [volkare, fame]
  references: [basics-fame-for-enemies, basics-volkare-scoring]
  cites: ['Lost Legion p. 7', 'Lost Legion p. 14', 'Lost Legion p. 17']

- id: basics-volkare-cooperative-assault
  title: Assaulting Volkare together
  question: How does a cooperative assault on Volkare work?
  summary: >-
    Players adjacent to Volkare may assault him together on the same conditions as a City: all
    must agree, and all but the active player give up their next turn. They divide his army, and
    each fights a share plus Volkare's own attack.
  points:
    - Roll Volkare's die once, after dividing the army and before the first fight.
    - >-
      Starting with the active player and in Round order, each moves onto Volkare's space, with
      no other movement, and fights.
    - >-
      An effect on all enemies, or one that ignores site fortifications, covers only its
      player's share.
    - A rampaging enemy that two players would provoke fights the one earlier in Round order.
    - >-
      If every share is destroyed, the initiator takes Volkare's space and the others go back;
      if not, everyone goes back.
    - >-
      A player who destroys their whole share in the Ranged and Siege Attack phase escapes
      Volkare's attack, even if other shares survive.
  standing: official
  asks:
    - volkare coop attack
    - Can we attack Volkare together?
    - Does Volkare attack each of us in a joint assault?
  subjects: [volkare, cooperative-assault]
  references: [basics-volkare-dividing-army, volkare-s14]
  cites: ['Lost Legion p. 8']

- id: basics-volkare-dividing-army
  title: Dividing Volkare's army
  question: How is Volkare's army divided in a cooperative fight?
  summary: >-
    Sort Volkare's army into elite tokens (white and red) and common tokens (gray and green),
    and agree how many of each group every player takes. Then shuffle each group and deal it at
    random. Every token must be dealt, and nobody picks colors within a group.
  standing: official
  asks:
    - split volkare's army
    - Can we choose who fights which of Volkare's tokens?
    - What are Volkare's elite and common troops?
  subjects: [volkare, cooperative-assault]
  cites: ['Lost Legion p. 8']

- id: basics-volkare-cooperative-defense
  title: Defending together
  question: How does a cooperative defense against Volkare work?
  summary: >-
    When Volkare attacks a space that several Heroes share, such as a City, they may divide his
    army as in a cooperative assault and each fight a share. Nobody moves, and fortifications
    count for neither side. Without agreement on the division, the joint defense fails.
  points:
    - A player who is dealt none of Volkare's tokens takes no part.
    - >-
      Each defender chooses whether to attend fully, but cannot with a face-down Round Order
      token or with no non-Wound card in hand.
    - >-
      If separate groups each want to face Volkare alone, the group with the player who plays
      soonest after him does so.
  standing: official
  asks:
    - cooperative defense
    - Can we defend the City together against Volkare?
    - volkare joint defence
  subjects: [volkare, team-play]
  cites: ['Lost Legion p. 8']

- id: basics-volkare-shared-planning
  title: Planning a shared battle
  question: Can players plan their parts of a fight with Volkare at the same time?
  verdict: yes
  summary: >-
    Once Volkare's army is divided and his die rolled, all players reveal their shares and may
    plan at once. They then play out their fights one at a time in Round order.
  points:
    - >-
      Players may agree who takes which Source die, and used dice do not return until the turn
      ends.
    - A random result or new information fixes everything done before it.
    - >-
      Summoned enemies appear at the start of your Block phase, so your Ranged and Siege Attacks
      are fixed before you see them.
  standing: official
  asks:
    - volkare simultaneous planning
    - Can two of us use the same Source die in a joint fight with Volkare?
  subjects: [volkare, cooperative-assault]
  cites: ['Lost Legion p. 9']

- id: basics-volkares-return-end
  title: Winning Volkare's Return
  question: How do you win or lose Volkare's Return?
  summary: >-
    You win Volkare's Return by destroying his whole army. You lose if he takes the City, or if
    any of his army is left after Round 6 (Round 4 in Blitz).
  points:
    - >-
      Volkare takes the City if he attacks it unconquered, attacks it undefended for the second
      time, or loses fewer tokens to its defenders than there are real players.
    - After a win, each player may take one more turn if you are keeping score.
    - >-
      Destroying Volkare's army before he attacks the City wins even if the City is unconquered.
  standing: official
  asks:
    - volkare's return victory condition
    - When do we lose Volkare's Return?
    - Do we have to conquer the City to beat Volkare?
  subjects: [volkares-return, volkares-return-blitz]
  cites: ['Lost Legion p. 13', 'Lost Legion p. 14']

- id: basics-volkares-quest-end
  title: Winning Volkare's Quest
  question: How do you win or lose Volkare's Quest?
  summary: >-
    You win Volkare's Quest by destroying his whole army within its six Rounds. You lose if he
    is on the Portal and makes another move, which any green, blue or white card gives him.
  points:
    - >-
      Volkare's arrival on the Portal is not yet a loss, and slowing him every turn keeps him
      from flipping a card.
    - After a win, each player may take one more turn if you are keeping score.
  standing: official
  asks:
    - Volkare reached the Portal, did we lose?
    - volkare's quest lose condition
    - When does Volkare's Quest end?
  subjects: [volkares-quest, portal]
  references: [volkare-s15]
  cites: ['Lost Legion p. 16', 'Lost Legion p. 17']

- id: basics-volkare-scoring
  title: Scoring against Volkare
  question: How are Volkare's Return and Volkare's Quest scored?
  summary: >-
    Against Volkare, take the lowest Fame among the players and add the best player's score in
    each Achievement, with no titles. Add 20 for conquering the City in Volkare's Return, or 5
    per conquered City in Volkare's Quest, and a bonus if Volkare was defeated.
  points:
    - For Greatest Beating, count the player with the most Wounds.
    - >-
      The bonus for defeating Volkare starts at 30 (Daring), 40 (Heroic) or 50 (Legendary), plus
      2 per card left in his deck.
    - Multiply that bonus by 1 (Fair), 1.5 (Tight) or 2 (Thrilling).
  standing: official
  asks:
    - volkare scoring
    - How many points for defeating Volkare?
    - Do cards left in Volkare's deck score?
  subjects: [volkare, volkares-return, volkares-quest, final-scoring]
  cites: ['Lost Legion p. 14', 'Lost Legion p. 17']
