section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-volkare
  title: General Volkare
  question: Who is Volkare, and how does he work?
  summary: >-
    Volkare is The Lost Legion's enemy general, who leads an army of enemy tokens and is beaten
    only when all of them are. In Volkare's Return and Volkare's Quest he replaces the dummy player
    and flips one card a turn to rest, move or attack.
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
    - >-
      Who is Volkare? | Who is Volkare, and how does he work? | Who is General Volkare? | Volkare
      is The Lost Legion's enemy general, who leads an army of enemy tokens and is beaten only
      when all of them are.
    - >-
      How does Volkare work? | volkare rules | In his two scenarios, Volkare replaces the dummy
      player and flips one card a turn to rest, move or attack with his army.
    - >-
      How do Volkare's Return and Volkare's Quest differ? | volkare return vs quest | In Volkare's
      Return he marches on the City, and in Volkare's Quest on the Portal; both are solo or cooperative.
  subjects: [volkare]
  cites: [Lost Legion p. 7, Lost Legion p. 10, Lost Legion p. 12, Lost Legion p. 15]

- id: basics-volkares-return
  title: Volkare's Return
  question: How is Volkare's Return set up and won?
  summary: >-
    In Volkare's Return (Epic), 1 to 4 players cooperate for six Rounds to conquer the City before
    Volkare reaches it, and win by destroying his whole army. Choose a Combat level and a Race
    level before setting up.
  points:
    - >-
      The map is open but limited to four columns, with Volkare on his Camp as the leftmost starting
      tile.
    - >-
      The Camp tile is extra to the tile counts, and the one City tile goes at the bottom of the
      stack.
    - >-
      Volkare replaces the dummy player, and the Source dice and the Unit Offer each number the
      real players plus 3.
    - Use the cooperative Skills, and move the four competitive Spells to Volkare's deck.
  standing: official
  tables: [{columns: [Set-up, Solo, 2 players, 3 players, 4 players], rows: [[Rounds, '6', '6',
          '6', '6'], [Countryside tiles, '7', '8', '10', '12'], [Core non-City tiles, '1', '2',
          '3', '4'], [City tiles, '1', '1', '1', '1']]}, {columns: [City level, Solo, 2 players,
        3 players, 4 players], rows: [[Daring, '4', '6', '8', '10'], [Heroic, '6', '9', '12',
          '16'], [Legendary, '10', '14', '18', '22']]}, {columns: [Volkare's level, Solo, 2 players,
        3 players, 4 players], rows: [[Daring, '5', '10', '15', '20'], [Heroic, '8', '16', '24',
          '32'], [Legendary, '12', '24', '36', '48']]}, {columns: [Race level, Wounds in deck,
        Indecisive Units (1/2/3/4 players)], rows: [[Fair, '18', 1/2/3/4], [Tight, '15', 2/3/4/5],
        [Thrilling, '12', 3/4/5/6]]}]
  asks:
    - >-
      How do I set up Volkare's Return? | How is Volkare's Return set up and won? | volkare's
      return setup | Volkare's Return gives six Rounds to destroy his army, on a four-column map
      with his Camp leftmost and one City at the bottom of the stack.
    - >-
      How many tiles in Volkare's Return? | How many tiles for Volkare's Return solo? | For 1/2/3/4
      players, Epic Volkare's Return uses 7/8/10/12 Countryside tiles, 1/2/3/4 Core non-City tiles,
      1 City tile and the Camp.
    - >-
      What is Volkare's level in Volkare's Return? | What level is Volkare in Volkare's Return
      with two players? | In Epic Volkare's Return, his level per player is 5 on Daring, 8 on
      Heroic or 12 on Legendary.
    - >-
      What City level in Volkare's Return? | What is the City level in Volkare's Return? | For
      1/2/3/4 players, the City in Epic Volkare's Return is level 4/6/8/10 on Daring, 6/9/12/16
      on Heroic or 10/14/18/22 on Legendary.
    - >-
      How many Wounds for Volkare's Return? | How many Wounds go in the deck for Volkare's Return?
      | In Epic Volkare's Return his deck has 18 Wounds on Fair, 15 on Tight or 12 on Thrilling.
    - >-
      How many Rounds in Volkare's Return? | how long is volkare's return | Volkare's Return lasts
      six Rounds, or four in its Blitz version.
    - >-
      How do I set up Volkare's Return solo? | volkare's return one player setup | Solo Epic Volkare's
      Return uses 7 Countryside tiles, 1 Core tile and 1 City; on Daring, Volkare is level 5 and
      the City level 4.
    - >-
      Where does the City tile go in Volkare's Return? | volkare's return city in the tile stack
      | In Volkare's Return the one City tile goes at the bottom of the stack.
  subjects: [volkares-return, scenarios, setup]
  references: [basics-volkare-setup, basics-volkares-return-end]
  cites: [Lost Legion p. 12, Lost Legion p. 14]

- id: basics-volkares-return-blitz
  title: Volkare's Return Blitz
  question: How is the Blitz version of Volkare's Return set up and won?
  summary: >-
    In Volkare's Return Blitz, 1 to 4 players cooperate for four Rounds to conquer the City before
    Volkare reaches it, and win by destroying his whole army. It follows the Epic version, with
    fewer tiles, its own difficulty values and the Blitz Conquest rules.
  points:
    - >-
      The map is open but limited to four columns, with Volkare on his Camp as the leftmost starting
      tile.
    - >-
      The Camp tile is extra to the tile counts, and the one City tile goes at the bottom of the
      stack.
    - >-
      Everyone starts with 1 Fame and 2 steps up the Reputation track, and gains 1 extra Fame
      with each level.
    - >-
      Blitz and Volkare each add a die and a Unit, so the Source dice and the Unit Offer each
      number the real players plus 4.
  standing: official
  tables: [{columns: [Set-up, Solo, 2 players, 3 players, 4 players], rows: [[Rounds, '4', '4',
          '4', '4'], [Countryside tiles, '5', '6', '8', '10'], [Core non-City tiles, '1', '1',
          '2', '3'], [City tiles, '1', '1', '1', '1']]}, {columns: [City level, Solo, 2 players,
        3 players, 4 players], rows: [[Daring, '3', '4', '5', '6'], [Heroic, '4', '6', '8', '10'],
        [Legendary, '5', '8', '11', '14']]}, {columns: [Volkare's level, Solo, 2 players, 3 players,
        4 players], rows: [[Daring, '4', '8', '12', '16'], [Heroic, '6', '12', '18', '26'], [
          Legendary, '8', '16', '24', '32']]}, {columns: [Race level, Wounds in deck, Indecisive
          Units (1/2/3/4 players)], rows: [[Fair, '16', 1/2/3/4], [Tight, '13', 2/3/4/5], [Thrilling,
          '10', 3/4/5/6]]}]
  asks:
    - >-
      How do I set up Volkare's Return Blitz? | How is the Blitz version of Volkare's Return set
      up and won? | volkare blitz setup | Volkare's Return Blitz follows the Epic version but
      lasts four Rounds, with fewer tiles, its own difficulty values and the Blitz Conquest rules.
    - >-
      Is there a short Volkare scenario? | Is there a shorter version of Volkare's Return? | Yes.
      Volkare's Return Blitz lasts four Rounds instead of six.
    - >-
      What is Volkare's level in Volkare's Return Blitz? | What level is Volkare in the Blitz
      scenario? | For 1/2/3/4 players in Blitz, Volkare is level 4/8/12/16 on Daring, 6/12/18/26
      on Heroic or 8/16/24/32 on Legendary.
    - >-
      How many tiles in Volkare's Return Blitz? | How many tiles for Volkare's Return Blitz? |
      For 1/2/3/4 players, Volkare's Return Blitz uses 5/6/8/10 Countryside tiles, 1/1/2/3 Core
      non-City tiles, 1 City tile and the Camp.
    - >-
      What City level in Volkare's Return Blitz? | volkare blitz city level | For 1/2/3/4 players,
      the City in Volkare's Return Blitz is level 3/4/5/6 on Daring, 4/6/8/10 on Heroic or 5/8/11/14
      on Legendary.
    - >-
      How many Rounds in Volkare's Return Blitz? | how long is volkare blitz | Volkare's Return
      Blitz lasts four Rounds.
    - >-
      How do I set up Volkare's Return Blitz solo? | volkare blitz one player setup | Solo Volkare's
      Return Blitz uses 5 Countryside tiles, 1 Core tile and 1 City; on Daring, Volkare is level
      4 and the City level 3.
    - >-
      How many dice in Volkare's Return Blitz? | volkare blitz source and unit offer size | In
      Volkare's Return Blitz, the Source dice and the Unit Offer each number the real players
      plus 4.
  subjects: [volkares-return-blitz, scenarios, setup]
  references: [basics-volkares-return, basics-volkare-setup, volkare-q20]
  cites: [Lost Legion p. 12, Lost Legion p. 14]

- id: basics-volkares-quest
  title: Volkare's Quest
  question: How is Volkare's Quest set up and won?
  summary: >-
    In Volkare's Quest, 1 to 4 players cooperate for six Rounds to destroy Volkare's whole army
    before he reaches the Portal and moves once more. Choose a Combat level and a Race level before
    setting up.
  points:
    - >-
      The map has a fixed shape and is laid out at the start, with Volkare on his Camp at the
      far side from the Portal.
    - >-
      Only the Camp, the Portal tile and the three tiles next to the Portal tile start face up.
    - The Camp tile is extra to the tile counts, and conquering the Cities is optional.
    - >-
      Volkare replaces the dummy player, and the Source dice and the Unit Offer each number the
      real players plus 3.
    - Use the cooperative Skills, and move the four competitive Spells to Volkare's deck.
  standing: official
  tables: [{columns: [Set-up, Solo, 2 players, 3 players, 4 players], rows: [[Rounds, '6', '6',
          '6', '6'], [Countryside tiles, '8', '9', '11', '12'], [Core non-City tiles, '4', '3',
          '4', '3'], [City tiles, '2', '2', '3', '3']]}, {columns: [City level, Solo, 2 players,
        3 players, 4 players], rows: [[Daring, '3', '4', '4', '5'], [Heroic, '4', '4', '5', '5'],
        [Legendary, '4', '5', '5', '6']]}, {columns: [Volkare's level, Solo, 2 players, 3 players,
        4 players], rows: [[Daring, '8', '14', '20', '26'], [Heroic, '10', '18', '26', '34'],
        [Legendary, '14', '26', '38', '50']]}, {columns: [Race level, Wounds in deck, Fearful
          Units (1/2/3/4 players)], rows: [[Fair, '20', 1/2/3/4], [Tight, '16', 2/3/4/5], [Thrilling,
          '12', 3/4/5/6]]}]
  asks:
    - >-
      How do I set up Volkare's Quest? | How is Volkare's Quest set up and won? | volkare's quest
      setup | Volkare's Quest gives six Rounds to destroy his army, on a fixed map laid out at
      the start with his Camp far from the Portal.
    - >-
      How many tiles in Volkare's Quest? | How many tiles for Volkare's Quest solo? | For 1/2/3/4
      players, Volkare's Quest uses 8/9/11/12 Countryside tiles, 4/3/4/3 Core non-City tiles,
      2/2/3/3 City tiles and the Camp.
    - >-
      What is Volkare's level in Volkare's Quest? | What level is Volkare in Volkare's Quest with
      two players? | For 1/2/3/4 players in Volkare's Quest, he is level 8/14/20/26 on Daring,
      10/18/26/34 on Heroic or 14/26/38/50 on Legendary.
    - >-
      What City level in Volkare's Quest? | What level are the Cities in Volkare's Quest? | For
      1/2/3/4 players, the Cities in Volkare's Quest are level 3/4/4/5 on Daring, 4/4/5/5 on Heroic
      or 4/5/5/6 on Legendary.
    - >-
      How many Wounds for Volkare's Quest? | How many Wounds go in the deck for Volkare's Quest?
      | In Volkare's Quest his deck has 20 Wounds on Fair, 16 on Tight or 12 on Thrilling.
    - >-
      How many Rounds in Volkare's Quest? | how long is volkare's quest | Volkare's Quest lasts
      six Rounds.
    - >-
      How do I set up Volkare's Quest solo? | volkare's quest one player setup | Solo Volkare's
      Quest uses 8 Countryside tiles, 4 Core tiles and 2 Cities; on Daring, Volkare is level 8
      and the Cities level 3.
    - >-
      Must we conquer the Cities in Volkare's Quest? | do i need to take cities to win volkare's
      quest | No. Conquering the Cities in Volkare's Quest is optional.
    - >-
      Which tiles start face up in Volkare's Quest? | volkare's quest revealed tiles at setup
      | In Volkare's Quest only the Camp, the Portal tile and the three tiles next to the Portal
      tile start face up.
  subjects: [volkares-quest, scenarios, setup]
  references: [basics-volkare-setup, basics-volkares-quest-end, volkare-s1]
  cites: [Lost Legion p. 15, Lost Legion p. 17]

- id: basics-volkare-setup
  title: Setting up Volkare
  question: How do you set up Volkare for his scenarios?
  summary: >-
    Stand Volkare on his Camp, put a mana die on his large token, and deal the army for his level
    face down around the token. Shuffle his deck, and mark Unit Offer slots with crystals as the
    Race level requires.
  points:
    - >-
      Take the four competitive Spells (109 to 112) out of the Spell deck, and swap each competitive
      Skill for the cooperative one.
    - Lay Volkare's scenario card so that its picture faces the same way as the map.
    - >-
      At a very high level you may hold back part of Volkare's army until just before the first
      encounter, to leave tokens for the map.
    - >-
      In a solo game against Volkare, a random unused Hero adds one Skill to the Common Skill
      Offer whenever you level up; most players read this as only the levels that give you a Skill.
    - >-
      In Volkare's Return and Volkare's Quest, the Camp tile brings no Elite Units to the offer;
      they wait for another core tile to be revealed.
  standing: official
  asks:
    - >-
      How do I set up Volkare? | How do you set up Volkare for his scenarios? | volkare setup
      | What do I need to prepare to play against Volkare? | Stand Volkare on his Camp, deal his
      army face down, put a die on his token, shuffle his deck and mark Unit Offer slots with
      crystals.
    - >-
      Which Spells leave the Spell deck against Volkare? | Which Spells are removed against Volkare?
      | Against Volkare, take the four competitive Spells (109 to 112) out of the Spell deck.
    - >-
      Which Skills do we use against Volkare? | volkare cooperative or competitive skills | Against
      Volkare, swap each competitive Skill for the cooperative one.
    - >-
      Which way does Volkare's scenario card face? | orient volkare's direction card | Lay Volkare's
      scenario card so that its picture faces the same way as the map.
  subjects: [volkare, setup]
  references: [basics-volkare-deck, basics-volkare-unit-crystals, volkare-s17, volkare-s2]
  cites: [Lost Legion p. 12, Lost Legion p. 15]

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
    - >-
      The listed values are suggestions, and you may pick numbers between, below or above them.
  standing: official
  asks:
    - >-
      How do I set Volkare's difficulty? | What do the Combat level and the Race level change
      against Volkare? | volkare difficulty | The Combat level sets the levels of Volkare and
      the Cities; the Race level sets the Wounds in his deck and the Units he can take.
    - >-
      What is Volkare's Race level? | What is the race level? | fair tight thrilling | The Race
      level (Fair, Tight or Thrilling) sets the Wounds in Volkare's deck and how many Units he
      can take from the offer.
    - >-
      What is Volkare's Combat level? | What do daring, heroic and legendary mean? | The Combat
      level (Daring, Heroic or Legendary) sets the levels of Volkare and the Cities.
    - >-
      What is the easiest level against Volkare? | What is the easiest Volkare setting? | Daring
      with Fair is the easiest listed choice against Volkare.
    - >-
      Can I mix any Combat level and Race level? | can i play daring with thrilling | Yes. Against
      Volkare, any Combat level goes with any Race level.
  subjects: [volkare, volkares-return, volkares-quest]
  references: [basics-volkares-return, basics-volkares-quest]
  cites: [Lost Legion p. 12, Lost Legion p. 15]

- id: basics-volkare-high-levels
  title: Levels beyond the dial
  question: How do you set Volkare to a level above 15?
  summary: >-
    Volkare's base shows the army for levels 4 to 15, and he is never below level 4. For a higher
    level, set the base to half of it and deal twice the tokens shown, so level 16 is two level
    8 armies.
  points:
    - >-
      For an odd or very high level, multiply or add armies as you like: level 36 can be three
      level 12 armies, or 15, 15 and 6 together.
  standing: official
  asks:
    - >-
      How do I set Volkare above level 15? | How do you set Volkare to a level above 15? | volkare
      level 16 | Volkare's dial only goes to 15, how do we make level 24? | Above level 15, set
      Volkare's base to half the level and deal twice the tokens shown, or add up several armies
      as you like.
    - >-
      What is Volkare's minimum level? | What is Volkare's lowest level? | Volkare is never below
      level 4.
  subjects: [volkare]
  cites: [Lost Legion p. 7]

- id: basics-volkare-deck
  title: Volkare's deck
  question: Which cards make up Volkare's deck?
  summary: >-
    Volkare's deck is the 16 Basic Actions of an unused Hero, the 4 competitive Spells, and a
    number of Wounds set by the scenario and the Race level. Shuffle it thoroughly once; it is
    never reshuffled.
  standing: official
  tables: [{columns: [Wounds, Fair, Tight, Thrilling], rows: [[Return, '18', '15', '12'], [Return
            Blitz, '16', '13', '10'], [Quest, '20', '16', '12']]}]
  asks:
    - >-
      What is in Volkare's deck? | Which cards make up Volkare's deck? | volkare deck | How do
      I build Volkare's deck? | Volkare's deck is an unused Hero's 16 Basic Actions, the 4 competitive
      Spells, and Wounds set by the scenario and the Race level.
    - >-
      How many Wounds go in Volkare's deck? | How many Wounds are in Volkare's deck? | On Fair/Tight/Thrilling,
      Volkare's deck has 18/15/12 Wounds in Volkare's Return, 16/13/10 in its Blitz version and
      20/16/12 in Volkare's Quest.
    - >-
      Is Volkare's deck ever reshuffled? | do i shuffle volkare's discards back in | No. Volkare's
      deck is shuffled once at setup and never reshuffled.
  subjects: [volkare, volkares-return, volkares-quest, wounds]
  cites: [Lost Legion p. 12, Lost Legion p. 14, Lost Legion p. 15]

- id: basics-volkare-counts-as-player
  title: Dice and Units with Volkare
  question: How many Source dice and offered Units are there in Volkare's scenarios?
  summary: >-
    In Volkare's Return and Volkare's Quest, use 3 more Source dice and 3 more offered Units than
    there are real players, so 4 of each solo. Volkare replaces the dummy player but, unlike the
    dummy, counts as a player for both.
  points:
    - Volkare's Return Blitz adds one more die and one more Unit.
    - The die on Volkare's token is separate from the Source.
  standing: official
  asks:
    - >-
      How many Source dice against Volkare? | How many Source dice and offered Units are there
      in Volkare's scenarios? | How many dice in the Source against Volkare? | volkare solo mana
      dice | How many Units are in the offer against Volkare? | In Volkare's scenarios, the Source
      dice and the offered Units each number the real players plus 3, so 4 solo, or one more in
      Blitz.
    - >-
      Is there a dummy player in Volkare's scenarios? | Do I use a dummy player with Volkare?
      | No. Volkare replaces the dummy player in Volkare's Return and Volkare's Quest.
    - >-
      Does Volkare count as a player for Source dice? | does volkare add a unit to the offer in
      his scenarios | Yes. In his two scenarios, Volkare counts as a player for both the Source
      dice and the Unit Offer.
    - >-
      Is Volkare's die part of the Source? | does volkare's die come from the mana pool | No.
      The die on Volkare's token is separate from the Source.
  subjects: [volkare, source, unit-offer, dummy-player]
  references: [volkare-q20]
  cites: [Lost Legion p. 12, Lost Legion p. 14, Lost Legion p. 15]

- id: basics-volkare-unit-crystals
  title: Crystals on the Unit Offer
  question: What are the crystals on the Unit Offer for in Volkare's scenarios?
  summary: >-
    The crystals mark the Units that Volkare can remove from the offer when he flips a Wound and
    rolls their color. They are called indecisive Units in Volkare's Return and fearful Units
    in Volkare's Quest.
  points:
    - >-
      Mark the first slots of the Unit Offer with crystals of different basic colors, which stay
      there all game.
    - >-
      Mark one slot per real player at the Fair Race level, one more than that at Tight, and two
      more at Thrilling.
    - Each Round, the first Units dealt fill the marked slots.
    - >-
      A Unit added during a Round, as by Bonds of Loyalty or the White City, never goes in a marked
      slot.
    - >-
      The rulebook gives no colors for a fifth and sixth marked slot; the compendium uses gold
      and black.
  standing: official
  asks:
    - >-
      What are indecisive Units? | What are the crystals on the Unit Offer for in Volkare's scenarios?
      | indecisive units | What are fearful Units? | Indecisive or fearful Units are those marked
      with crystals in the offer, which Volkare removes when he flips a Wound and rolls their
      color.
    - >-
      How many Units are marked against Volkare? | How many crystals go on the Unit Offer for
      Volkare? | Against Volkare, mark one Unit Offer slot per real player on Fair, one more than
      that on Tight, and two more on Thrilling.
    - >-
      Do Volkare's crystals stay on the Unit Offer all game? | do the indecisive unit crystals
      stay between rounds | Yes. Volkare's crystals stay on their Unit Offer slots all game, and
      each Round the first Units dealt fill those slots.
    - >-
      Can a Unit added mid-Round become indecisive? | does a unit from bonds of loyalty go in
      volkare's marked slot | No. A Unit added during a Round never goes in a slot marked for
      Volkare.
  subjects: [volkare, volkares-return, volkares-quest, unit-offer, crystals]
  references: [basics-volkare-wound-card, volkare-s12]
  cites: [Lost Legion p. 12, Lost Legion p. 15, 'Compendium, Volkare S12']

- id: basics-volkare-tactics
  title: Volkare's Tactic
  question: How are Tactics chosen in Volkare's scenarios?
  summary: >-
    The players choose their Tactics first, and Volkare takes a random one of the rest. In a solo
    game the Tactic that you used leaves the game after each Round, while Volkare's stays. In
    a cooperative game no Tactic is removed.
  standing: official
  asks:
    - >-
      How does Volkare get his Tactic? | How are Tactics chosen in Volkare's scenarios? | volkare
      tactics | When does Volkare go in turn order? | The players choose their Tactics first,
      and Volkare takes a random one of the rest.
    - >-
      Does Volkare choose his Tactic first? | Does Volkare pick his Tactic before me? | No. The
      players choose their Tactics first, and Volkare takes a random one of the rest.
    - >-
      Is Volkare's Tactic removed after the Round? | Do I remove Volkare's Tactic at the end of
      the Round? | No. Volkare's Tactic always stays in the game.
    - >-
      Is my Tactic removed against Volkare? | do used tactics leave the game against volkare |
      Depends. Solo against Volkare your Tactic leaves the game after each Round, but in a cooperative
      game no Tactic is removed.
  subjects: [volkare, volkares-return, volkares-quest, tactic-cards, round-order]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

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
  standing: official
  tables: [{columns: [Card, Volkare], rows: [[Wound, Rests and rolls for a Unit], [Green/blue/white
            Action, Moves 1 space], [Green/blue/white Spell, Moves twice], [Red Action, Attacks
            an adjacent Hero], [Red Spell, Attacks up to 2 spaces away]]}]
  asks:
    - >-
      How does Volkare's turn work? | What does Volkare do on his turn? | volkare turn | What
      do Volkare's cards mean? | How do I run Volkare's turn? | What happens when I flip a card
      for Volkare? | Flip Volkare's top card: on a Wound he rests; otherwise reroll a matching
      Source die, and he moves (green, blue, white) or attacks (red).
  subjects: [volkare, volkares-return, volkares-quest]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-wound-card
  title: Volkare flips a Wound
  question: What happens when Volkare flips a Wound?
  summary: >-
    On a Wound, Volkare stays where he is and you roll his die. If a Unit is in the offer slot
    marked with that color, the Unit leaves the game, and the slot stays empty until the next
    Round.
  points:
    - >-
      In Volkare's Return, each Unit removed this way adds one gray enemy token to his army.
    - In Volkare's Quest, his army gains nothing when a Unit is removed.
    - A Wound in Volkare's deck rerolls no Source die.
  standing: official
  asks:
    - >-
      What does a Wound card do for Volkare? | What happens when Volkare flips a Wound? | volkare
      draws a wound | How does Volkare recruit Units? | On a Wound, Volkare stays put and his
      die is rolled; any offered Unit whose crystal matches the roll leaves the game.
    - >-
      When does Volkare's army grow? | When does Volkare get a gray token? | In Volkare's Return,
      each Unit that he removes from the offer on a Wound adds one gray enemy token to his army.
    - >-
      Does Volkare move when he flips a Wound? | Does Volkare move on a Wound? | No. On a Wound,
      Volkare stays where he is.
    - >-
      Does Volkare gain tokens in Volkare's Quest? | does he get a gray enemy for scaring a unit
      in volkare's quest | No. In Volkare's Quest, his army gains nothing when a Unit is removed
      from the offer.
    - >-
      Do I replace a Unit that Volkare takes? | is the offer refilled after volkare recruits |
      No. The slot of a Unit that Volkare removes stays empty until the next Round.
  subjects: [volkare, volkares-return, volkares-quest, wounds, unit-offer]
  references: [volkare-s11, volkare-s13]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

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
    - >-
      Which die does Volkare reroll? | Which Source die is rerolled on Volkare's turn? | volkare
      reroll die | When Volkare flips an Action or a Spell, reroll one Source die that shows the
      card's color.
    - >-
      What if no die matches Volkare's card? | No die matches Volkare's card, what do I reroll?
      | If no Source die matches Volkare's card, by Day reroll a gold die if there is one; otherwise
      no die is rerolled.
    - >-
      Does Volkare take mana from the Source? | Does Volkare use up Source dice? | No. Volkare
      takes no Source die; his Actions and Spells only reroll one.
    - >-
      Does Volkare reroll a Source die on his turn? | Depends. Volkare rerolls one Source die
      when he flips an Action or Spell and a die shows its color, or gold by Day.
    - >-
      Does Volkare reroll two dice for a Spell? | do i reroll twice when volkare draws a spell
      | No. A Spell flipped by Volkare rerolls only one Source die.
    - >-
      Does Volkare reroll a Source die on a Wound? | do i reroll the pool when volkare draws a
      wound | No. No Source die is rerolled when Volkare flips a Wound or is in Frenzy.
  subjects: [volkare, source, gold-mana]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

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
    - >-
      In Volkare's Return, if the first move reveals the City, the second already heads for it.
    - >-
      In Volkare's Return, once the City is revealed a red Spell moves him twice as a blue one
      does.
  standing: official
  asks:
    - >-
      What does a Spell card do for Volkare? | What happens when Volkare flips a Spell? | volkare
      draws a spell | A green, blue or white Spell moves Volkare twice, and a red Spell lets him
      attack a Hero up to two spaces away.
    - >-
      When does Volkare move two spaces? | When does Volkare move twice? | Volkare moves twice
      on a green, blue or white Spell, and on a red one too once the City is revealed in Volkare's
      Return.
    - >-
      Can Volkare attack twice in one turn? | Can Volkare attack two players in one turn? | Yes.
      Each of Volkare's two moves on a Spell is resolved separately, and each can start a combat.
  subjects: [volkare, volkares-return, volkares-quest]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-red-card
  title: Volkare flips a red card
  question: Whom does Volkare attack when he flips a red card?
  summary: >-
    On a red Action, Volkare stays put and attacks the adjacent Hero with the most Fame; a tie
    goes to the one earlier in Round order. On a red Spell he does the same, but looks two spaces
    away if nobody is adjacent. In Volkare's Return, red cards move him like blue ones instead
    once the City is revealed.
  points:
    - >-
      In Volkare's Quest, and in Volkare's Return until the City is revealed, a red card with
      no Hero in reach makes him neither attack nor move.
    - >-
      A Hero whom Volkare attacks from another space on a red card never withdraws afterward.
    - Volkare's red card rerolls a Source die as his other colors do.
  standing: official
  asks:
    - >-
      What does a red card do for Volkare? | volkare red card | A red card makes Volkare attack
      a nearby Hero without moving, except that it moves him once the City is revealed in Volkare's
      Return.
    - >-
      Whom does Volkare attack? | Whom does Volkare attack when he flips a red card? | Which player
      does Volkare attack? | On a red card Volkare attacks the adjacent Hero with the most Fame;
      a tie goes to the one earlier in Round order.
    - >-
      What if nobody is near Volkare on a red card? | Volkare drew red and nobody is next to him,
      what happens? | With no Hero in reach, a red card makes Volkare neither attack nor move,
      unless the City is already revealed in Volkare's Return.
    - >-
      What is Volkare's attack range? | How far away can Volkare attack? | Volkare attacks an
      adjacent Hero on a red Action, and on a red Spell reaches two spaces away if nobody is adjacent.
    - >-
      Do I withdraw when Volkare attacks from another space on a red card? | must i leave my space
      when volkare attacks from next door without moving | No. A Hero whom Volkare attacks from
      another space on a red card never withdraws afterward.
  subjects: [volkare, volkares-return, volkares-quest]
  references: [volkare-s22]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-movement
  title: How Volkare moves
  question: How does Volkare move?
  summary: >-
    Volkare moves one space for a green, blue or white Action and two for such a Spell, each color
    having its own fixed direction in the scenario. He pays no Move costs, enters any terrain,
    Lakes and Mountains included, ignores walls and sites, and provokes no rampaging enemies.
  points:
    - When Volkare enters a Hero's space, he attacks that Hero.
    - >-
      In Volkare's Return he explores until the City is revealed, and then takes a shortest path
      to it.
    - In Volkare's Quest he heads for the Portal and reveals no tiles.
  standing: official
  asks:
    - >-
      How does Volkare move? | volkare movement | Volkare moves one space for a green, blue or
      white Action and two for such a Spell, each color having its own direction.
    - >-
      Can Volkare enter lakes and mountains? | Can Volkare cross lakes and mountains? | Yes. Volkare
      enters any terrain, Lakes and Mountains included, and pays no Move costs.
    - >-
      What happens when Volkare enters a site? | What happens when Volkare moves onto a Keep or
      an Orc? | Volkare ignores sites and provokes no rampaging enemies when he moves.
    - >-
      Do walls block Volkare's movement? | Do walls stop Volkare? | No. Volkare ignores walls
      when he moves.
    - >-
      Does Volkare attack when he enters my space? | does volkare fight me if he walks into me
      | Yes. When Volkare enters a Hero's space, he attacks that Hero.
  subjects: [volkare, movement, lake, mountain]
  references: [basics-volkare-exploring, basics-volkare-race-for-city, basics-volkare-quest-movement]
  cites: [Lost Legion p. 7, Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-exploring
  title: Volkare explores
  question: How does Volkare move in Volkare's Return before the City is revealed?
  summary: >-
    Until the City is revealed in Volkare's Return, he steps in the direction of each green, blue
    or white card. If the step leads into unexplored land, place the top tile of the stack there
    first, then move him onto it.
  points:
    - >-
      If the step would leave the map shape, Volkare takes the nearest direction that stays within
      it.
    - >-
      In this first phase, a red card makes Volkare attack a nearby Hero instead of moving.
  standing: official
  asks:
    - >-
      How does Volkare explore? | How does Volkare move in Volkare's Return before the City is
      revealed? | volkare explores | Until the City is revealed in Volkare's Return, a step into
      unexplored land first places the top tile there, and he then moves onto it.
    - >-
      Does Volkare explore new tiles? | Does Volkare reveal new tiles? | Depends. Volkare places
      new tiles only in Volkare's Return, and only until the City is revealed.
    - >-
      What if Volkare would leave the map in Volkare's Return? | Volkare would walk off the map
      in Volkare's Return, where does he go? | In Volkare's Return, if his step would leave the
      map shape, he takes the nearest direction that stays within it.
  subjects: [volkare, volkares-return, map-revealing]
  references: [volkare-s18, basics-volkare-quest-movement]
  cites: [Lost Legion p. 13]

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
      Volkare still attacks a Hero whose space he enters, and still rests and recruits on a Wound.
  standing: official
  asks:
    - >-
      How does Volkare move once the City is revealed? | How does Volkare move in Volkare's Return
      once the City is revealed? | volkare city revealed movement | Once the City is revealed
      in Volkare's Return, his every move takes him one space nearer to it, and red cards move
      him too.
    - >-
      Which path does Volkare take to the City? | Volkare has two equal paths to the City, which
      does he take? | If two spaces are nearer to the City, Volkare takes the one closer to the
      direction of the card's color.
    - >-
      Do red cards move Volkare once the City is revealed? | Does Volkare move on a red card after
      the City is found? | Depends. Once the City is revealed in Volkare's Return, red cards move
      him as blue ones do; in Volkare's Quest they never move him.
    - >-
      Does Volkare place tiles after the City is revealed? | does volkare keep exploring once
      the city is found | No. Once the City is revealed in Volkare's Return, he crosses unexplored
      land without placing tiles.
  subjects: [volkare, volkares-return, movement]
  cites: [Lost Legion p. 13]

- id: basics-volkare-attacks-city
  title: Volkare reaches the City
  question: What happens when Volkare reaches the City?
  summary: >-
    In Volkare's Return, he attacks the City when he is next to it and has to move. If the players
    have not conquered it, they lose at once. If they have, they either defend it or let him plunder
    it, which they can afford only once.
  points:
    - >-
      Defenders must destroy at least one of Volkare's tokens per real player in that combat,
      or the players lose.
    - >-
      Each step of a Spell counts separately, so in one turn Volkare can arrive and attack, or
      plunder and then take the City.
  standing: official
  asks:
    - >-
      What happens when Volkare reaches the City? | volkare attacks the city | battle for the
      city | In Volkare's Return, his attack on an unconquered City loses you the game; a conquered
      City can be defended, or left to be plundered once.
    - >-
      Do we lose if Volkare attacks the unconquered City in Volkare's Return? | is it game over
      if volkare attacks the city before we take it in volkare's return | Yes. In Volkare's Return,
      the players lose at once if he attacks the City before they have conquered it.
    - >-
      Do we lose when Volkare reaches the City? | Volkare got to the City before us, do we lose?
      | Depends. In Volkare's Return, you lose at once if he is next to the City and has to move
      while it is still unconquered.
    - >-
      When does Volkare attack the City? | when does volkare enter the city | In Volkare's Return,
      he attacks the City when he is next to it and has to move; each step of a Spell counts separately.
  subjects: [volkare, volkares-return, cities]
  references: [basics-volkare-plunders-city, basics-volkare-city-defense]
  cites: [Lost Legion p. 13]

- id: basics-volkare-plunders-city
  title: Volkare plunders the City
  question: What happens if nobody defends the conquered City against Volkare?
  summary: >-
    The first time Volkare attacks the conquered City undefended, he plunders it instead of moving,
    and its card is turned face down. The second time, he takes the City and the players lose.
  points:
    - A plundered City allows no interaction, neither recruiting nor its special option.
    - A plundered City no longer raises anyone's hand limit.
  standing: official
  asks:
    - >-
      What if nobody defends the City against Volkare? | What happens if nobody defends the conquered
      City against Volkare? | volkare plunders city | Nobody is in the City when Volkare attacks,
      what now? | In Volkare's Return he plunders an undefended conquered City the first time,
      and the second time takes it, so the players lose.
    - >-
      Can I interact in a City that Volkare plundered? | Can I still recruit in a City that Volkare
      plundered? | No. A City plundered by Volkare allows no interaction, neither recruiting nor
      its special option.
    - >-
      Does a plundered City raise my hand limit? | do i still draw extra cards after volkare plunders
      the city | No. A City plundered by Volkare no longer raises anyone's hand limit.
  subjects: [volkare, volkares-return, cities]
  cites: [Lost Legion p. 13]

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
    - >-
      How do we defend the City against Volkare? | How many tokens must Volkare lose for the City
      to hold? | defend city against volkare | How do we push Volkare back from the City? | In
      Volkare's Return, the City holds if he loses at least one token per real player in that
      combat; otherwise the players lose.
    - >-
      Must we destroy Volkare's whole army to hold the City? | Do I have to kill Volkare's whole
      army when defending the City? | No. In Volkare's Return, the City holds if he loses at least
      one token per real player in that combat.
    - >-
      Where does Volkare go when fended off? | how far is volkare pushed back from the city |
      When fended off, Volkare steps back one space the way he came, and needs two more moves
      to attack the City again.
    - >-
      Are we fortified when defending the City against Volkare? | do the city walls help against
      volkare | No. Players defending the City against Volkare get no benefit from fortifications.
  subjects: [volkare, volkares-return, cities]
  references: [basics-volkare-cooperative-defense]
  cites: [Lost Legion p. 8, Lost Legion p. 13]

- id: basics-volkare-frenzy
  title: Volkare's deck runs out
  question: What happens when Volkare's deck runs out?
  summary: >-
    In Volkare's Return, an empty deck puts him in Frenzy: on every later turn he acts as for
    a blue Spell, moving or attacking twice, and no Source die is rerolled. His discards are never
    shuffled back.
  points:
    - >-
      Volkare's Quest has no Frenzy rule, since his deck should always last until he wins; if
      it does not, a mistake was probably made.
  standing: official
  asks:
    - >-
      What if Volkare's deck runs out? | What happens when Volkare's deck runs out? | volkare
      frenzy | Volkare has no cards left, what does he do? | volkare empty deck | In Volkare's
      Return, an empty deck puts him in Frenzy: every turn he acts as for a blue Spell, and no
      Source die is rerolled.
    - >-
      Is there a Frenzy in Volkare's Quest? | does volkare go into frenzy in the quest | No. Volkare's
      Quest has no Frenzy rule, since his deck should always last until he wins.
  subjects: [volkare, volkares-return]
  cites: [Lost Legion p. 13, Lost Legion p. 17]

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
    - >-
      Does Volkare get a turn after End of Round is announced? | Does Volkare take a last turn
      after the end of the Round is announced? | No. Once a player announces the end of the Round,
      the other players each get one more turn but Volkare gets none.
    - >-
      Does Volkare announce the End of the Round? | Does Volkare ever call the end of the Round?
      | No. Volkare never announces the end of the Round.
    - >-
      Is Volkare's deck shuffled each Round? | Do I reshuffle Volkare's deck between Rounds? |
      No. Volkare's deck carries on into the next Round without a reshuffle.
    - >-
      How does a Round end against Volkare? | volkare end of round | Only a player can announce
      the end of the Round against Volkare; he gets no further turn, and his deck carries on unshuffled.
  subjects: [volkare, volkares-return, volkares-quest, end-of-round]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-quest-movement
  title: Volkare's march to the Portal
  question: How does Volkare move in Volkare's Quest?
  summary: >-
    In Volkare's Quest, he steps in the direction of each green, blue or white card, crossing
    face-down tiles without revealing them. If a step would leave the map, he goes one space nearer
    the Portal instead.
  points:
    - >-
      From a space next to the Portal, any green, blue or white card moves Volkare onto it.
    - >-
      Once Volkare is on the Portal, one more green, blue or white move wins him the game, so
      a Spell can do both steps at once.
    - Red cards never move Volkare in this scenario.
  standing: official
  asks:
    - >-
      How does Volkare move in the Quest? | How does Volkare move in Volkare's Quest? | volkare
      quest movement | In Volkare's Quest, he steps in the direction of each green, blue or white
      card, crossing face-down tiles without revealing them.
    - >-
      Does Volkare reveal tiles in Volkare's Quest? | Does Volkare flip tiles in Volkare's Quest?
      | No. In Volkare's Quest, he crosses face-down tiles without revealing them.
    - >-
      What if Volkare would leave the map in Volkare's Quest? | Volkare would walk off the map
      in Volkare's Quest, where does he go? | In Volkare's Quest, if his step would leave the
      map, he goes one space nearer the Portal instead.
    - >-
      Do red cards move Volkare in Volkare's Quest? | does he advance on red in volkare's quest
      | No. Red cards never move Volkare in Volkare's Quest.
    - >-
      How does Volkare enter the Portal? | volkare next to the portal | From a space next to the
      Portal, any green, blue or white card moves Volkare onto it, and one more such move wins
      him the game.
  subjects: [volkare, volkares-quest, movement]
  references: [volkare-s1]
  cites: [Lost Legion p. 16]

- id: basics-volkare-portal-closes
  title: The Portal closes
  question: When does the Portal close in Volkare's Quest?
  summary: >-
    In Volkare's Quest, the Portal closes when he comes within 3 spaces of it, and any Hero standing
    on it then is out of the game. From then on it is an ordinary space that holds one Hero, and
    Volkare can be attacked there.
  standing: official
  asks:
    - >-
      When does the Portal close against Volkare? | When does the Portal close in Volkare's Quest?
      | volkare portal closes | In Volkare's Quest, the Portal closes when he comes within 3 spaces
      of it, and any Hero standing on it then is out of the game.
    - >-
      Can I stand on the Portal in Volkare's Quest? | Can I wait for Volkare on the Portal? |
      Depends. A Hero on the Portal when Volkare comes within 3 spaces is out of the game; after
      that it is an ordinary space.
    - >-
      Can Volkare be attacked on the Portal? | Can I attack Volkare when he is on the Portal?
      | Yes. In Volkare's Quest the closed Portal is an ordinary space, and Volkare can be attacked
      there.
  subjects: [volkare, volkares-quest, portal]
  cites: [Lost Legion p. 16]

- id: basics-volkare-slowing
  title: Slowing Volkare
  question: How do you slow Volkare down?
  summary: >-
    In Volkare's Quest, he skips his next turn if he loses at least two tokens per real player
    before that turn, whoever started the fights. In Volkare's Return, attacking him never slows
    or moves him.
  points:
    - >-
      Turn a slowed Volkare's Round Order token face down; on his turn he only turns it back up.
    - >-
      Kills from separate combats add up until Volkare's next turn, when the count starts again.
    - Extra kills never make Volkare skip a second turn.
  standing: official
  asks:
    - >-
      How do I slow Volkare? | How do you slow Volkare down? | slow volkare | In Volkare's Quest,
      he skips his next turn if he loses at least two tokens per real player before that turn.
    - >-
      Can Volkare be slowed? | Can I make Volkare skip a turn? | Does attacking Volkare delay
      him? | Depends. In Volkare's Quest, losing two tokens per real player makes him skip a turn;
      in Volkare's Return, attacking him never slows him.
    - >-
      Do kills from separate fights add up to slow Volkare in his Quest? | can we combine our
      kills to slow volkare in the quest | Yes. In Volkare's Quest, kills from separate combats
      add up until his next turn, when the count starts again.
    - >-
      Do extra kills make Volkare skip two turns? | does killing more tokens slow volkare longer
      | No. Extra kills never make Volkare skip a second turn.
  subjects: [volkare, volkares-return, volkares-quest]
  references: [volkare-s16]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-combat
  title: Fighting Volkare
  question: How does a combat with Volkare work?
  summary: >-
    Roll Volkare's die to set his own attack, then fight every token of his army through the usual
    four combat phases. He attacks alongside his troops but cannot be targeted, and is defeated
    when his last token is.
  points:
    - Volkare's attack is blocked or taken separately, like that of any enemy.
    - >-
      Destroying Volkare's whole army in the Ranged and Siege Attack phase ends the combat before
      he attacks.
    - >-
      Tokens that you defeat stay gone, so Volkare's army can be worn down over several combats.
  standing: official
  asks:
    - >-
      How does combat with Volkare work? | How does a combat with Volkare work? | volkare combat
      | How do I fight Volkare? | Roll Volkare's die to set his own attack, then fight every token
      of his army through the usual four combat phases.
    - >-
      Do I fight all of Volkare's army at once? | Do I face Volkare's whole army at once? | Yes.
      A Hero who fights Volkare alone faces every token of his army in one combat.
    - >-
      Do Volkare's defeated tokens return? | Do Volkare's dead troops come back? | No. Tokens
      that you defeat stay gone, so Volkare's army can be worn down over several combats.
    - >-
      Must I defeat Volkare's army in one combat? | do i have to kill all of volkare's troops
      in a single fight | No. Volkare's army can be worn down over several combats.
  subjects: [volkare, combat]
  references: [basics-volkare-own-attack, basics-volkare-fortification]
  cites: [Lost Legion p. 7, Lost Legion p. 10, Lost Legion p. 16]

- id: basics-volkare-defeating
  title: Defeating Volkare
  question: Can you target Volkare himself with an Attack or effect?
  verdict: no
  summary: >-
    No Attack can target Volkare, and his Arcane Immunity stops effects that would destroy him,
    keep him from attacking or otherwise affect him. The only way to defeat him is to defeat every
    token in his army.
  points:
    - Effects on an attack, rather than on the enemy, still work against Volkare's attack.
  standing: official
  asks:
    - >-
      Can I target Volkare himself? | Can you target Volkare himself with an Attack or effect?
      | No. No Attack can target Volkare, and his Arcane Immunity stops effects that would affect
      him.
    - >-
      How do I defeat Volkare? | How do I kill Volkare? | volkare armor | No Attack can target
      Volkare; the only way to defeat him is to defeat every token in his army.
    - >-
      Is Volkare Arcane Immune? | Does Volkare have Arcane Immunity? | Yes. Volkare has Arcane
      Immunity, which stops effects that would destroy him or keep him from attacking.
    - >-
      Can I weaken Volkare's attack? | do attack reductions work on volkare | Yes. Effects on
      an attack, rather than on the enemy, still work against Volkare's attack.
  subjects: [volkare, arcane-immunity]
  cites: [Lost Legion p. 6, Lost Legion p. 7]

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
      In a cooperative fight, roll Volkare's die once; every player faces that same attack, except
      one who destroys their whole share in the Ranged and Siege Attack phase.
  standing: official
  asks:
    - >-
      How does Volkare's own attack work? | How does Volkare's own attack work in combat? | When
      do I roll Volkare's die in combat? | Before the combat, Volkare's die sets the strength,
      element and extra ability of his attack, which is always Brutal and has Assassination.
    - >-
      Can I assign Volkare's own damage to Units? | Can my Units take damage from Volkare's own
      attack? | No. Volkare's own attack has Assassination, so all its damage goes to your Hero,
      never to Units.
    - >-
      Can Volkare's attack be blocked? | Can I block Volkare's attack? | Yes. Volkare's attack
      can be blocked as usual.
    - >-
      Can Units block Volkare's attack? | can my units help block volkare | Yes. Units may help
      to block Volkare's attack, though they cannot take its damage.
    - >-
      Is Volkare's attack Brutal? | does volkare deal double damage | Yes. Volkare's own attack
      is always Brutal, so its damage is doubled if unblocked.
  subjects: [volkare, brutal, assassination, blocking]
  cites: [Lost Legion p. 6, Lost Legion p. 7, Lost Legion p. 8]

- id: basics-volkare-fortification
  title: When Volkare's army is fortified
  question: Is Volkare's army fortified?
  verdict: depends
  summary: >-
    Volkare's army is fortified only when you attack him on a fortified site or across a wall.
    Otherwise Ranged Attacks work on all his tokens except those with their own Fortified ability.
  points:
    - When Volkare attacks you, sites and walls fortify neither side.
    - >-
      In a cooperative assault on Volkare, a wall fortifies only the share of the player who crosses
      it.
    - Volkare's Unfortified tokens gain nothing from a site or a wall.
  standing: official
  asks:
    - >-
      Is Volkare's army fortified? | volkare fortified | Depends. Volkare's army is fortified
      only when you attack him on a fortified site or across a wall.
    - >-
      Do Ranged Attacks work on Volkare's army? | Can I use Ranged Attacks against Volkare's army?
      | Yes. Ranged Attacks work on Volkare's tokens that lack the Fortified ability, except when
      you assault him over a wall or at a fortified site.
    - >-
      Am I fortified when Volkare attacks me? | Does my Keep or a wall protect me from Volkare?
      | No. When Volkare attacks you, sites and walls fortify neither side.
    - >-
      Who faces fortified enemies in a joint assault on Volkare across a wall? | volkare coop
      assault wall | In a cooperative assault on Volkare, a wall fortifies only the share of the
      player who crosses it.
  subjects: [volkare, fortified, wall, ranged-attack]
  references: [volkare-q7]
  cites: [Lost Legion p. 5, Lost Legion p. 6, Lost Legion p. 7, Lost Legion p. 8]

- id: basics-volkare-attacking-him
  title: Attacking Volkare
  question: How do you attack Volkare?
  summary: >-
    To attack Volkare, move onto his space, which ends your movement and makes the combat your
    action. It counts as an assault but costs no Reputation. If any of his army survives, you
    go back for free to the space you came from.
  points:
    - >-
      Volkare's space is never safe, and if the space that you return to is unsafe, Forced Withdrawal
      applies.
    - >-
      Rampaging enemies provoked by your move join the fight, but need not be defeated for Volkare
      to fall.
    - Underground Attack can be used to attack Volkare.
    - If you defeat Volkare, his figure is removed and you take his space.
    - >-
      Since attacking Volkare is an assault, the Heroes Unit uses its abilities there only if
      you pay 2 Influence.
  standing: official
  asks:
    - >-
      How do I attack Volkare? | How do you attack Volkare? | attack volkare | To attack Volkare,
      move onto his space, which ends your movement and makes the combat your action.
    - >-
      Does attacking Volkare cost Reputation? | Do I lose Reputation for attacking Volkare? |
      No. Attacking Volkare counts as an assault but costs no Reputation.
    - >-
      Is attacking Volkare an assault? | does it count as an assault when i attack volkare | Yes.
      Attacking Volkare counts as an assault, so the Heroes Unit uses its abilities only if you
      pay 2 Influence.
    - >-
      Where do I go after attacking Volkare? | Where do I end up after attacking Volkare? | If
      any of Volkare's army survives your attack, you go back for free to the space you came from;
      otherwise you take his space.
    - >-
      Can I pass through Volkare's space? | Can I move through Volkare's space? | No. Moving onto
      Volkare's space ends your movement and starts a combat.
    - >-
      Can I attack Volkare with Underground Attack? | does underground attack work on volkare
      | Yes. Underground Attack can be used to attack Volkare.
    - >-
      Must provoked enemies die for Volkare to fall? | do i have to kill the rampaging orcs too
      to beat volkare | No. Rampaging enemies provoked by your move join the fight, but need not
      be defeated for Volkare to fall.
  subjects: [volkare, reputation, safe-space]
  cites: [Lost Legion p. 5, Lost Legion p. 8, Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-attacks-you
  title: Attacked by Volkare
  question: What are your options when Volkare attacks you?
  summary: >-
    When Volkare attacks you, either fight him and his whole army, or retreat without a combat
    and take Wounds into your hand: 2 in Rounds 1 and 2, 3 in Rounds 3 and 4, or 4 in Rounds 5
    and 6. Either way you must withdraw if he ends his turn on your space.
  points:
    - >-
      Terrain, walls and fortified sites do not hinder Volkare's attack, and it provokes no rampaging
      enemies.
    - Volkare's attack on the City in Volkare's Return has its own rules.
  standing: official
  asks:
    - >-
      What happens when Volkare attacks me? | What are your options when Volkare attacks you?
      | volkare attacks me | Volkare moved onto my space, what happens? | When Volkare attacks
      you, either fight him and his whole army, or retreat and take 2, 3 or 4 Wounds, depending
      on the Round.
    - >-
      Must I fight when Volkare attacks me? | Do I have to fight Volkare if he attacks me? | No.
      When Volkare attacks you, you may retreat without a combat and take Wounds into your hand
      instead.
    - >-
      Does Volkare's attack provoke rampaging enemies? | do nearby orcs join in when volkare attacks
      me | No. Volkare's attack provokes no rampaging enemies.
  subjects: [volkare, volkares-return, volkares-quest]
  references: [basics-volkare-retreat, basics-volkare-attending, basics-volkare-attacks-city]
  cites: [Lost Legion p. 8, Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-retreat
  title: Retreating from Volkare
  question: How many Wounds do you take for retreating from Volkare?
  summary: >-
    Retreating from Volkare puts 2 Wounds in your hand during the first Day or Night, 3 during
    the second, and 4 during the third. There is no combat, and you do not take your turn early.
  points:
    - After retreating you change space only if Volkare ends his turn on yours.
    - >-
      In Volkare's Return, retreating for Wounds is for a Hero attacked outside the City; leaving
      the City undefended lets him plunder it, or take it if already plundered.
  standing: official
  asks:
    - >-
      How many Wounds for retreating from Volkare? | How many Wounds do you take for retreating
      from Volkare? | volkare retreat wounds | What does it cost to flee from Volkare? | Retreating
      from Volkare puts 2 Wounds in your hand during the first Day or Night, 3 during the second,
      and 4 during the third.
    - >-
      Can I retreat from Volkare? | Can I run away from Volkare? | Yes. You may retreat from Volkare's
      attack without a combat, taking 2, 3 or 4 Wounds depending on the Round.
    - >-
      Do I lose my turn by retreating from Volkare? | do i skip my next turn if i flee from volkare
      | No. Retreating from Volkare involves no combat, and you do not take your turn early.
  subjects: [volkare, wounds]
  references: [basics-volkare-withdrawing, volkare-s10]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-withdrawing
  title: Pushed out by Volkare
  question: Where does your Hero go when Volkare ends his turn on your space?
  summary: >-
    If Volkare ends his turn on your space, move for free to a safe adjacent space of your choice,
    other than the one he came from. This applies whether you fought or retreated.
  points:
    - >-
      You stay where you are if Volkare attacked from another space on a red card, or passed through
      your space on a Spell.
  standing: official
  asks:
    - >-
      Where do I go when Volkare takes my space? | Where does your Hero go when Volkare ends his
      turn on your space? | volkare withdraw where | Volkare is on my hex after the fight, where
      do I move? | If Volkare ends his turn on your space, you step at no cost to any safe neighboring
      space, but not the space he just left.
    - >-
      Must I withdraw after Volkare's attack? | Do I have to move after Volkare attacks me? |
      Depends. You withdraw only if Volkare ends his turn on your space, whether you fought or
      retreated.
    - >-
      Can I withdraw to the space Volkare came from? | can i swap places with volkare after he
      attacks | No. You must withdraw to a safe adjacent space other than the one Volkare came
      from.
  subjects: [volkare, safe-space]
  references: [volkare-o6]
  cites: [Lost Legion p. 13, Lost Legion p. 16]

- id: basics-volkare-attending
  title: Attending Volkare's attack
  question: What does attending fully mean when Volkare attacks?
  summary: >-
    Attending Volkare's attack fully means taking your next turn early: flip your Round Order
    token, use everything as on your turn, do your end-of-turn steps, and skip your next turn.
    Otherwise you keep that turn, but fight without your usual Source die, once-a-turn Skills
    or end-of-turn steps.
  points:
    - >-
      Volkare can attack a player whose Round Order token is already face down, and that player
      cannot attend fully.
    - A player with no non-Wound card in hand cannot attend Volkare's attack fully.
    - >-
      The Compendium thinks it likely that a player who partially attends Volkare's attack may
      use only Skills that work on other players' turns, as in PvP.
  standing: official
  asks:
    - >-
      What is fully attending against Volkare? | What does attending fully mean when Volkare attacks?
      | volkare attend fully | Attending Volkare's attack fully means taking your next turn early:
      you use everything as on your turn, do the end-of-turn steps and skip that turn.
    - >-
      Do I draw cards after Volkare's attack? | Do I draw new cards after Volkare attacks me?
      | Depends. You do your end-of-turn steps, drawing included, only if you attended Volkare's
      attack fully.
    - >-
      Can Volkare attack a player with a flipped token? | Can Volkare attack me when my turn token
      is flipped? | Yes. Volkare can attack a player whose Round Order token is face down, and
      that player cannot attend fully.
    - >-
      Can I fully attend against Volkare with only Wounds? | can i fully attend volkare's attack
      with a hand of wounds | No. A player with no non-Wound card in hand cannot attend Volkare's
      attack fully.
    - >-
      Can I use a Source die when Volkare attacks? | do i get a mana die defending against volkare
      | Depends. You get your usual Source die against Volkare's attack only if you attend fully.
  subjects: [volkare, round-order]
  references: [volkare-s22, volkare-q5, volkare-s19]
  cites: [Lost Legion p. 8, 'Compendium, Volkare S19']

- id: basics-volkare-fame
  title: Fame from Volkare's army
  question: Do you gain Fame for tokens defeated in Volkare's army?
  verdict: yes
  summary: >-
    Combat with Volkare follows the usual rules for enemies, so you gain the Fame of each of his
    tokens that you defeat, even if the rest survive. In his two scenarios, beating Volkare himself
    wins the game and adds a bonus to the final score.
  standing: official
  asks:
    - >-
      Do Volkare's tokens give Fame? | Do you gain Fame for tokens defeated in Volkare's army?
      | volkare fame | Do I get Fame for killing only part of Volkare's army? | Yes. You gain
      the Fame of each of Volkare's tokens that you defeat, even if the rest survive.
    - >-
      What do I get for defeating Volkare? | What is the reward for defeating Volkare? | In his
      two scenarios, beating Volkare wins the game and adds a bonus to the final score.
  subjects: [volkare, fame]
  references: [basics-fame-for-enemies, basics-volkare-scoring]
  cites: [Lost Legion p. 7, Lost Legion p. 14, Lost Legion p. 17]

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
      An effect on all enemies, or one that ignores site fortifications, covers only its player's
      share.
    - >-
      A rampaging enemy that two players would provoke fights the one earlier in Round order.
    - >-
      If every share is destroyed, the initiator takes Volkare's space and the others go back;
      if not, everyone goes back.
    - >-
      A player who destroys their whole share in the Ranged and Siege Attack phase escapes Volkare's
      attack, even if other shares survive.
  standing: official
  asks:
    - >-
      How does a joint assault on Volkare work? | How does a cooperative assault on Volkare work?
      | volkare coop attack | Players adjacent to Volkare agree to divide his army, and each fights
      a share plus his own attack; all but the initiator lose their next turn.
    - >-
      Can we assault Volkare together? | Can we attack Volkare together? | Yes. Players adjacent
      to Volkare may assault him together on the same conditions as a City.
    - >-
      Does every player face Volkare's attack in a cooperative assault? | Does Volkare attack
      each of us in a joint assault? | Yes. Each player faces Volkare's own attack, except one
      who destroys their whole share in the Ranged and Siege Attack phase.
    - >-
      Does each player roll Volkare's die in a cooperative assault? | do we reroll volkare's attack
      for each of us | No. Volkare's die is rolled once, after dividing the army and before the
      first fight.
    - >-
      Where do we end up after a joint assault on Volkare? | who takes volkare's space after a
      coop attack | If every share of Volkare's army is destroyed, the initiator takes his space
      and the others go back; otherwise everyone goes back.
  subjects: [volkare, cooperative-assault]
  references: [basics-volkare-dividing-army, volkare-s14]
  cites: [Lost Legion p. 8]

- id: basics-volkare-dividing-army
  title: Dividing Volkare's army
  question: How is Volkare's army divided in a cooperative fight?
  summary: >-
    Sort Volkare's army into elite tokens (white and red) and common tokens (gray and green),
    and agree how many of each group every player takes. Then shuffle each group and deal it at
    random. Every token must be dealt, and nobody picks colors within a group.
  standing: official
  asks:
    - >-
      How do we divide Volkare's army? | How is Volkare's army divided in a cooperative fight?
      | split volkare's army | Agree how many of Volkare's elite tokens and how many common tokens
      each player takes, then shuffle each group and deal it at random.
    - >-
      Can we pick our tokens from Volkare's army? | Can we choose who fights which of Volkare's
      tokens? | No. Players choose only how many of Volkare's elite and common tokens each takes,
      and the tokens are dealt at random.
    - >-
      Which of Volkare's tokens are elite? | What are Volkare's elite and common troops? | Volkare's
      white and red tokens are elite, and his gray and green tokens are common.
  subjects: [volkare, cooperative-assault]
  cites: [Lost Legion p. 8]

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
      Each defender chooses whether to attend fully, but cannot with a face-down Round Order token
      or with no non-Wound card in hand.
    - >-
      If separate groups each want to face Volkare alone, the group with the player who plays
      soonest after him does so.
  standing: official
  asks:
    - >-
      How does a cooperative defense work? | How does a cooperative defense against Volkare work?
      | cooperative defense | volkare joint defence | When Volkare attacks a space that several
      Heroes share, they may divide his army as in a cooperative assault and each fight a share.
    - >-
      Can we defend together against Volkare? | Depends. Heroes may defend together against Volkare
      only if they share the space that he attacks, such as a City.
    - >-
      Can we defend the City together against Volkare? | Yes. Heroes who share the space that
      Volkare attacks, such as a City, may divide his army and each fight a share.
    - >-
      Must every defender take some of Volkare's tokens? | does everyone in the city have to fight
      volkare | No. In a cooperative defense, a player who is dealt none of Volkare's tokens takes
      no part.
    - >-
      What if separate groups want to defend against Volkare? | who defends against volkare if
      we disagree | If separate groups each want to face Volkare alone, the group with the player
      who plays soonest after him does so.
  subjects: [volkare, team-play]
  cites: [Lost Legion p. 8]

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
    - >-
      Can we plan a joint fight with Volkare together? | Can players plan their parts of a fight
      with Volkare at the same time? | volkare simultaneous planning | Yes. Once Volkare's army
      is divided and his die rolled, all players reveal their shares and may plan at once.
    - >-
      Can two players use one Source die against Volkare? | Can two of us use the same Source
      die in a joint fight with Volkare? | No. In a joint fight with Volkare, used dice do not
      return to the Source until the turn ends.
    - >-
      When are summons revealed in a joint fight with Volkare? | volkare coop planning summoned
      enemies | In a joint fight with Volkare, summoned enemies appear at the start of your Block
      phase, after your Ranged and Siege Attacks are fixed.
  subjects: [volkare, cooperative-assault]
  cites: [Lost Legion p. 9]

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
    - >-
      How do I win Volkare's Return? | How do you win or lose Volkare's Return? | volkare's return
      victory condition | You win Volkare's Return by destroying his whole army before he takes
      the City or the last Round ends.
    - >-
      How do I lose Volkare's Return? | When do we lose Volkare's Return? | You lose Volkare's
      Return if he takes the City, or if any of his army is left after Round 6 (Round 4 in Blitz).
    - >-
      Must we conquer the City in Volkare's Return? | Do we have to conquer the City to beat Volkare?
      | No. Destroying Volkare's army before he attacks the City wins even if the City is unconquered.
    - >-
      Do we get a last turn after winning Volkare's Return? | is there one more turn after beating
      volkare in volkare's return | Yes. After winning Volkare's Return, each player may take
      one more turn if you are keeping score.
  subjects: [volkares-return, volkares-return-blitz]
  cites: [Lost Legion p. 13, Lost Legion p. 14]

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
    - >-
      How do I win Volkare's Quest? | How do you win or lose Volkare's Quest? | When does Volkare's
      Quest end? | You win Volkare's Quest by destroying his whole army within six Rounds, before
      he makes another move from the Portal.
    - >-
      How do I lose Volkare's Quest? | volkare's quest lose condition | You lose Volkare's Quest
      if he makes another move while on the Portal, or if his army outlasts the six Rounds.
    - >-
      Do we lose as soon as Volkare reaches the Portal? | Volkare reached the Portal, did we lose?
      | No. Volkare's arrival on the Portal is not yet a loss; you lose when he makes another
      move from there.
    - >-
      Do we get a last turn after winning Volkare's Quest? | is there one more turn after beating
      volkare in the quest | Yes. After winning Volkare's Quest, each player may take one more
      turn if you are keeping score.
  subjects: [volkares-quest, portal]
  references: [volkare-s15]
  cites: [Lost Legion p. 16, Lost Legion p. 17]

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
    - >-
      How do I score against Volkare? | How are Volkare's Return and Volkare's Quest scored? |
      volkare scoring | Against Volkare, add the lowest Fame, the best score in each Achievement,
      points for conquered Cities, and a bonus if he was defeated.
    - >-
      What is the bonus for defeating Volkare? | How many points for defeating Volkare? | Defeating
      Volkare scores 30, 40 or 50 by Combat level, plus 2 per card in his deck, times 1, 1.5 or
      2 by Race level.
    - >-
      Do Volkare's remaining cards score points? | Do cards left in Volkare's deck score? | Yes.
      If Volkare is defeated, each card left in his deck adds 2 to the bonus, before the Race
      level multiplies it.
    - >-
      What do Cities score against Volkare? | volkare city points | Conquering the City scores
      20 in Volkare's Return, and each conquered City scores 5 in Volkare's Quest.
  subjects: [volkare, volkares-return, volkares-quest, final-scoring]
  cites: [Lost Legion p. 14, Lost Legion p. 17]
