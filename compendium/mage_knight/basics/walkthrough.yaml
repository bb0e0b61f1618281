section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-reading-enemy-tokens
  title: Reading an enemy token
  question: What do the numbers on an enemy token mean?
  summary: >-
    On an enemy token the top number is its Armor, the left number its Attack, and the bottom
    number the Fame for defeating it. Icons beside the Armor are defenses such as resistances,
    and icons on the right are its other abilities. An Attack printed on a fist is physical.
  standing: official
  asks:
    - >-
      What do the numbers on an enemy token mean? | read enemy token | An enemy token shows Armor
      at the top, Attack at the left and Fame at the bottom.
    - >-
      Which number is an enemy's Armor? | Which number on the monster is its armor? | what is
      the top number on an enemy | The top number on an enemy token is its Armor.
    - >-
      Which number is an enemy's Attack? | what is the left number on a monster | The left number
      on an enemy token is its Attack.
    - >-
      What is the number at the bottom of an enemy? | how much fame does an enemy give | The bottom
      number on an enemy token is the Fame for defeating it.
    - >-
      What do the icons on an enemy token mean? | symbols on monster tokens | Icons beside an
      enemy's Armor are defenses such as resistances, and icons on the right are its other abilities.
    - >-
      What does the fist on an enemy token mean? | fist icon | An enemy's Attack printed on a
      fist is physical.
  subjects: [enemy-tokens]
  cites: [Walkthrough p. 10]

- id: basics-reading-unit-cards
  title: Reading a Unit card
  question: What do the numbers and icons on a Unit card mean?
  summary: >-
    A Unit card shows its Influence cost at the top left, its level at the top right and its Armor
    on the armor icon. The icons under the cost are the sites that recruit it. A line between
    abilities means "or", and a mana symbol before an ability is its cost.
  points:
    - A gray, red or blue pentagon by a Unit's Armor is Physical, Fire or Ice Resistance.
  standing: official
  asks:
    - >-
      How do I read a Unit card? | What do the numbers and icons on a Unit card mean? | read unit
      card | A Unit card shows its Influence cost at top left, with its recruiting sites below,
      its level at top right, and its Armor.
    - >-
      Where is a Unit's level? | What is the roman numeral on a unit? | A Unit's level is at the
      top right of its card.
    - >-
      Where is a unit's cost printed? | how much does a unit cost | A Unit's Influence cost is
      at the top left of its card.
    - >-
      What are the icons under a Unit's cost? | how do i know where a unit can be recruited |
      The icons under a Unit's cost are the sites that recruit it.
    - >-
      What does a mana symbol on a Unit mean? | mana icon before a unit ability | A mana symbol
      before a Unit's ability is the cost of using that ability.
    - >-
      What is the pentagon on a Unit card? | unit resistance icons | A gray, red or blue pentagon
      by a Unit's Armor is Physical, Fire or Ice Resistance.
    - >-
      What does the line between a Unit's abilities mean? | unit card dividing line | A line between
      a Unit's abilities means "or".
  subjects: [units]
  cites: [Walkthrough p. 9, Walkthrough p. 10]

- id: basics-deed-cards
  title: Deed cards and Action cards
  question: What counts as a Deed card, and what as an Action card?
  summary: >-
    Deed cards are all the cards that can be in your deck: Basic Actions, Advanced Actions, Spells,
    Artifacts and Wounds. "Action card" means a Basic or an Advanced Action. Units and Tactics
    are not Deed cards.
  standing: official
  asks:
    - >-
      What is a Deed card? | What counts as a Deed card, and what as an Action card? | what is
      a deed card | What is the deed deck? | Deed cards are all the cards that can be in your
      deck: Basic Actions, Advanced Actions, Spells, Artifacts and Wounds.
    - >-
      What is an Action card? | which cards count as action cards | An Action card is a Basic
      Action or an Advanced Action.
    - >-
      Is a Spell an Action card? | Does action card include spells? | is an artifact an action
      card | are spells action cards | do artifacts count as action cards | No. Only Basic and
      Advanced Actions are Action cards.
    - >-
      Is an Advanced Action an Action card? | does action card include AAs | do advanced actions
      count as action cards | Yes. Both Basic and Advanced Actions are Action cards.
    - >-
      Are Units Deed cards? | is a tactic a deed card | do units count as deed cards | No. Units
      and Tactics are not Deed cards.
    - >-
      Are Wounds Deed cards? | are spells and artifacts deed cards | is a wound a deed card |
      Yes. Wounds, Spells, Artifacts, Basic Actions and Advanced Actions are all Deed cards.
  subjects: [basic-action-cards]
  cites: [Walkthrough p. 4, 'Rulebook, Deed Cards']

- id: basics-unique-basic-actions
  title: A Hero's own cards
  question: How do the Heroes' starting decks differ?
  summary: >-
    In the Ultimate Edition every Hero starts with the same 16 Basic Actions, except that two
    are replaced by that Hero's own cards, which show the Hero's portrait. Those two count as
    ordinary Basic Actions for every purpose.
  standing: official
  asks:
    - >-
      How do the Heroes' starting decks differ? | hero unique cards | In the Ultimate Edition,
      each Hero has two cards of their own in place of two of the 16 shared Basic Actions.
    - >-
      Are all starting decks the same? | does every hero have identical cards | do all heroes
      have the same deck | No. In the Ultimate Edition, each Hero has two cards of their own in
      place of two of the 16 shared Basic Actions.
    - >-
      Is my Hero's unique card a Basic Action? | Is my hero's special card a basic action? | Yes.
      A Hero's own starting cards count as ordinary Basic Actions for every purpose.
  subjects: [basic-action-cards]
  cites: [Walkthrough p. 4]

- id: basics-strong-replaces-basic
  title: Strong instead of basic
  question: Does a powered card give both its basic and its strong effect?
  verdict: no
  summary: >-
    Powering an Action card gives its strong effect in place of the basic one. You choose as you
    play the card, and cannot add the mana later.
  standing: official
  asks:
    - >-
      Do I get both effects when I power a card? | Does a powered card give both its basic and
      its strong effect? | top and bottom effect both | Do I get both halves of the card if I
      pay mana? | do i get both effects with mana | No. Powering an Action card gives its strong
      effect in place of the basic one.
    - >-
      Does the strong effect replace the basic one? | is the bottom effect instead of the top
      | does powering a card replace the top effect | Yes. Powering an Action card gives its strong
      effect in place of the basic one.
    - >-
      Can I power a card after playing it? | can i add mana to a card later | can i pay mana after
      playing the card | No. You choose whether to power a card as you play it, and cannot add
      the mana later.
  subjects: [basic-action-cards]
  cites: [Walkthrough p. 7, 'Rulebook, Movement']

- id: basics-powering-sideways-cards
  title: Mana on a sideways card
  question: Can you power a sideways card with mana?
  verdict: no
  summary: >-
    A card played sideways cannot be powered: it gives Move 1, Influence 1, Attack 1 or Block
    1. Only a Skill or other effect that says so makes it worth more.
  standing: official
  asks:
    - >-
      Can I power a sideways card? | Can you power a sideways card with mana? | mana sideways
      card | Does paying mana make a sideways card stronger? | can i use mana on a sideways card
      | No. A card played sideways cannot be powered with mana.
    - >-
      How much is a sideways card worth? | what does a card give sideways | A sideways card gives
      Move 1, Influence 1, Attack 1 or Block 1, unless a Skill or other effect says otherwise.
  subjects: [sideways-card]
  cites: [Walkthrough p. 8]

- id: basics-sideways-healing
  title: Sideways cards and Healing
  question: Can a sideways card give a Healing point?
  verdict: no
  summary: >-
    A sideways card never gives Healing directly. While interacting at a Village or Monastery,
    its Influence 1 can go toward buying Healing.
  standing: official
  asks:
    - >-
      Can I play a card sideways to heal? | Can a sideways card give a Healing point? | sideways
      heal | Can I play any card as Heal 1? | can i heal with a sideways card | No. A sideways
      card never gives Healing directly.
    - >-
      Can sideways cards buy Healing at a Village? | can i pay for monastery healing with sideways
      influence | can i buy healing with sideways cards | Yes. While you interact at a Village
      or Monastery, a sideways card's Influence 1 can go toward buying Healing.
  subjects: [sideways-card, healing]
  cites: [Walkthrough p. 12, 'Rulebook, Interacting with Locals']

- id: basics-attack-or-block
  title: '"Attack or Block"'
  question: Can an "Attack or Block" effect give both in one combat?
  verdict: no
  summary: >-
    An "Attack or Block" effect gives one of the two, chosen when you play it. A plain "Attack"
    is physical and is neither Ranged nor Siege.
  standing: official
  asks:
    - >-
      Does "Attack or Block" give both? | Can an "Attack or Block" effect give both in one combat?
      | attack or block both | No. An "Attack or Block" effect gives one of the two, chosen when
      you play it.
    - >-
      Can one "Attack or Block" card block and then attack? | I blocked with an attack or block
      card, can I attack with it too? | No. An "Attack or Block" effect gives one of the two,
      chosen when you play it.
    - >-
      Can I block and attack with the same card? | I blocked with a card, can I attack with it
      too? | Depends. An "Attack or Block" effect gives just one of the two, so a card does both
      only if its text gives both.
    - >-
      Is a plain Attack physical? | is attack with no element physical | is a normal attack physical
      | Yes. A plain "Attack" is physical and is neither Ranged nor Siege.
    - >-
      Does a plain Attack count as Ranged or Siege? | is a normal attack ranged | does a normal
      attack count as ranged | No. A plain "Attack" is physical and is neither Ranged nor Siege.
  subjects: [combat]
  cites: [Walkthrough p. 10]

- id: basics-exhaustion
  title: Exhaustion
  question: What does it mean that a Hero is exhausted?
  summary: >-
    A Hero is exhausted when they begin a turn holding only Wounds. The exhausted Hero's rest
    is a Slow Recovery: show the hand and discard one Wound, with no movement or action. Units'
    healing and special abilities still work, as does a Mine or Magical Glade at the end of that
    turn.
  standing: official
  asks:
    - >-
      What does exhausted mean? | What does it mean that a Hero is exhausted? | exhaustion | What
      is an exhausted hero? | A Hero who begins a turn holding only Wounds is exhausted, and rests
      by Slow Recovery, discarding one Wound.
    - >-
      Can I use Units while exhausted? | Depends. Units' healing and special abilities still work
      while your Hero is exhausted, but a Slow Recovery allows no movement or action.
    - >-
      Can a Unit heal me while I am exhausted? | can a unit heal me when my hand is all wounds
      | Yes. Units' healing and special abilities still work while your Hero is exhausted.
    - >-
      Does a Mine or Magical Glade work while exhausted? | does the glade remove a wound during
      slow recovery | Yes. A Mine or Magical Glade still works at the end of an exhausted Hero's
      turn.
  subjects: [resting]
  references: [basics-slow-recovery]
  cites: [Walkthrough p. 12, 'Official FAQ, Other']

- id: basics-allowed-while-resting
  title: What a resting Hero may do
  question: Can you play cards while resting?
  verdict: yes
  summary: >-
    A resting Hero may play special and healing effects, and still gets a Mine's crystal or a
    Magical Glade's Wound removal as the turn ends. Resting rules out moving, exploring, fighting
    and interacting, so you cannot buy Healing.
  standing: official
  asks:
    - >-
      Can I play cards while resting? | Can you play cards while resting? | Yes. A resting Hero
      may play special and healing effects, but cannot move, explore, fight or interact.
    - >-
      Can I heal while resting? | heal while resting | can i play a healing card on a rest turn
      | can i use healing cards when resting | Yes. A resting Hero may play healing effects, but
      cannot buy Healing from locals.
    - >-
      Can I explore while resting? | Can I explore on a rest turn? | can i rest and explore |
      No. Resting rules out moving, exploring, fighting and interacting.
    - >-
      Can I interact while resting? | Can I rest and buy healing in a village? | can i recruit
      on a rest turn | can i recruit while resting | No. Resting rules out interacting, so you
      cannot recruit or buy Healing from locals.
    - >-
      Does a Magical Glade work when I rest? | can i rest on a glade and remove a wound | can
      i use a glade while resting | Yes. A resting Hero still gets a Magical Glade's Wound removal
      or a Mine's crystal as the turn ends.
    - >-
      What can I do while resting? | what is allowed on a rest turn | A resting Hero may play
      special and healing effects and use a Mine or Magical Glade, but cannot move, explore, fight
      or interact.
  subjects: [resting]
  same_rule: [resting-s3]
  cites: [Walkthrough p. 12, Walkthrough p. 9, 'Rulebook, A Player''s Turn']

- id: basics-resistant-unit-attacks-after-damage
  title: Attacking after absorbing damage
  question: Can a Unit that absorbed damage without a Wound still attack?
  verdict: yes
  summary: >-
    A ready Unit whose resistance absorbed the damage without a Wound can be activated in the
    Attack phase of that same combat. It cannot be given damage a second time in that combat.
  standing: official
  asks:
    - >-
      Can a Unit attack after absorbing damage without a Wound? | Can a Unit that absorbed damage
      without a Wound still attack? | resistant unit soak then attack | My unit took damage but
      no wound, can I still use it? | Yes. A ready Unit whose resistance absorbed the damage without
      a Wound can be activated in that combat's Attack phase.
    - >-
      Does absorbing damage spend a resistant Unit? | is my unit tapped after soaking a hit unwounded
      | No. A ready Unit whose resistance absorbed the damage without a Wound can still be activated.
    - >-
      Can a resistant Unit absorb damage twice in one combat? | can the same unit soak two attacks
      | can a unit take damage twice per combat | No. A Unit cannot be given damage a second time
      in one combat, even if it was not wounded.
  subjects: [units, assigning-damage]
  same_rule: [combat-s35]
  cites: [Walkthrough p. 16]

- id: basics-tactic-card-use
  title: Using a Tactic
  question: How often does a Tactic card's effect work?
  summary: >-
    A Tactic's effect happens at once when you take it, once during the Round, or throughout the
    Round, as its text says. Turn a once-a-Round Tactic face down after using it. You give up
    your Tactic when the Round ends.
  standing: official
  asks:
    - >-
      How do Tactics work? | How often does a Tactic card's effect work? | how do tactics work
      | A Tactic's effect happens when you take it, once during the Round, or throughout the Round,
      as its text says.
    - >-
      When do I flip my tactic card? | Turn a once-a-Round Tactic face down after using it.
    - >-
      Do I keep my Tactic for the next Round? | does my tactic last the whole game | do i keep
      my tactic between rounds | No. You give up your Tactic when the Round ends.
  subjects: [tactic-cards]
  cites: [Walkthrough p. 13, Walkthrough p. 18]

- id: basics-several-levels-at-once
  title: Several levels in one turn
  question: Can you gain more than one level in a turn?
  verdict: yes
  summary: >-
    You gain a level for every line that your marker crosses on the Fame track. Resolve the levels
    one at a time as your turn ends, before drawing.
  standing: official
  asks:
    - >-
      Can I gain two levels in one turn? | Can you gain more than one level in a turn? | double
      level up | can i level up twice at once | Yes. You gain a level for every line that your
      marker crosses on the Fame track.
    - >-
      How do I resolve two level ups at once? | I gained enough fame for two levels, what happens?
      | Resolve several new levels one at a time as your turn ends, before drawing.
    - >-
      Am I limited to one level per turn? | do i skip a level's reward if i jump two levels |
      No. You gain a level for every line your marker crosses, and resolve each one as your turn
      ends.
  subjects: [level-up]
  cites: [Walkthrough p. 17, 'Rulebook, End of the Turn']

- id: basics-fame-past-the-track
  title: Fame beyond the track
  question: What happens when your Fame passes the end of the Fame track?
  summary: >-
    When your Fame passes the last row, keep counting from the first space of the Fame track.
    You gain no more levels or level-up rewards, since 10 is the highest level.
  standing: official
  asks:
    - >-
      What if my Fame passes the end of the track? | What happens when your Fame passes the end
      of the Fame track? | fame track overflow | When your Fame passes the last row, keep counting
      from the first space, with no more levels.
    - >-
      Is there a level 11? | can i level past 10 | can i go above level 10 | No. Level 10 is the
      highest, and further Fame brings no level-up rewards.
    - >-
      Is there a maximum fame? | is fame capped | is there a fame limit | No. When your Fame passes
      the last row, keep counting from the first space of the track.
  subjects: [fame, level-up]
  cites: [Walkthrough p. 17]

- id: basics-no-levels-from-scoring
  title: Levels during final scoring
  question: Does Fame from final scoring make you level up?
  verdict: no
  summary: >-
    Fame from Achievements and titles moves your marker along the Fame track, but any level it
    crosses is ignored.
  standing: official
  asks:
    - >-
      Do I level up from final scoring? | Does Fame from final scoring make you level up? | level
      up in final scoring | Do I get a new advanced action from end game fame? | do i level up
      during final scoring | No. Any level crossed with Fame from Achievements and titles is ignored.
    - >-
      Does final scoring move my Fame marker? | are achievement points added on the fame track
      | Yes. Fame from Achievements and titles moves your marker, but any level it crosses is
      ignored.
  subjects: [final-scoring, level-up]
  same_rule: [easily-forgotten-rules-n61]
  cites: [Walkthrough p. 19]

- id: basics-new-skill-timing
  title: Using a new Skill
  question: Can you use a Skill on the turn you gain it by leveling up?
  verdict: no
  summary: >-
    A Skill from a level up arrives during the end-of-turn steps, when no effects can be played,
    so it is of no use in that turn. The same goes for the new Advanced Action.
  standing: official
  asks:
    - >-
      Can I use a new Skill the turn I gain it? | Can you use a Skill on the turn you gain it
      by leveling up? | use new skill immediately | I leveled up in this fight, can I use the
      skill now? | can i use a new skill right away | No. A Skill from a level up arrives during
      the end-of-turn steps, when no effects can be played.
    - >-
      Can I play my level-up Advanced Action the same turn? | use the new AA from leveling right
      away | No. An Advanced Action from a level up arrives during the end-of-turn steps, when
      no effects can be played.
  subjects: [level-up, skill-tokens]
  cites: [Walkthrough p. 17, 'Rulebook, End of the Turn']

- id: basics-interactive-skill-expiry
  title: When an interactive Skill expires
  question: When does an interactive Skill stop working?
  summary: >-
    An interactive Skill expires when your regular place in the turn order comes up, even if your
    Round Order token is face down, or when the Round ends if that is sooner. Taking a turn early
    does not end it. With two turns in a row, as from The Right Moment or Time Bending, a Skill
    used in the first expires before the second.
  points:
    - >-
      Source Freeze is an exception: it need not be taken back at the very start of the turn.
    - >-
      In a solo game, a cooperative Skill's secondary effect stays usable during your next turn.
    - The compendium lets a cooperative Skill be used as usual in a Time Bending turn.
  standing: official
  asks:
    - >-
      When does an interactive Skill expire? | When does an interactive Skill stop working? |
      interactive skill duration | When do I take my skill back from the center? | An interactive
      Skill expires when your regular place in the turn order comes up, or when the Round ends
      if that is sooner.
    - >-
      Does an interactive Skill last into the next Round? | does my skill stay in the center after
      the round ends | No. An interactive Skill expires when the Round ends, if it has not expired
      already.
    - >-
      Does taking a turn early end my interactive Skill? | does fully attending pvp expire my
      interactive skill | No. Taking a turn early does not end an interactive Skill; it lasts
      until your regular place in the turn order.
    - >-
      Does an interactive Skill expire if my turn is skipped? | does an interactive skill end
      with my round order token face down | Yes. An interactive Skill expires when your regular
      place in the order comes up, even with your Round Order token face down.
    - >-
      When does an interactive Skill expire in a double turn? | interactive skill with the right
      moment or time bending | With two turns in a row, an interactive Skill used in the first
      normally expires before the second.
    - >-
      Must I take back Source Freeze as my turn starts? | does source freeze end at the very start
      of my turn | No. Source Freeze need not be taken back at the very start of your turn.
  subjects: [skill-tokens]
  same_rule: [skill-tokens-s4]
  references: [source-freeze-s3, time-bending-s14]
  cites: [Walkthrough p. 17, 'Rulebook, Using Skills']

- id: basics-recruit-after-conquest
  title: Recruiting after a conquest
  question: Can you recruit at a Keep on the turn you conquer it?
  verdict: no
  summary: >-
    The assault is your action for the turn, so interacting at a Keep, Mage Tower or City you
    have just conquered has to wait for a later turn.
  standing: official
  asks:
    - >-
      Can I recruit at a Keep the turn I conquer it? | Can you recruit at a Keep on the turn you
      conquer it? | conquer and recruit same turn | can i recruit right after taking a keep |
      No. The assault is your action, so interacting at a site you just conquered waits for a
      later turn.
    - >-
      Can I buy a Spell the turn I conquer a Mage Tower? | Can I buy a spell right after taking
      the mage tower? | No. The assault is your action, so buying at a Mage Tower you just conquered
      waits for a later turn.
    - >-
      Can I interact in a City the turn I conquer it? | can i shop right after taking a city |
      can i recruit right after taking a city | No. The assault is your action, so interacting
      in a City you just conquered waits for a later turn.
    - >-
      Must I wait a turn to recruit after a conquest? | do i have to wait until next turn to hire
      at my new keep | Yes. The assault is your action, so interacting at a site you just conquered
      waits for a later turn.
  subjects: [recruiting, keep]
  cites: [Walkthrough p. 14, 'Rulebook, A Player''s Turn']

- id: basics-revealed-garrison-stays
  title: A revealed garrison
  question: Does a revealed garrison turn face down again at Night?
  verdict: no
  summary: >-
    A defender revealed by Day stays face up through the Night. Anyone may look again at any enemy
    token that has once been revealed.
  standing: official
  asks:
    - >-
      Does a revealed garrison turn face down at Night? | Does a revealed garrison turn face down
      again at Night? | garrison hidden again at night | Do I flip the keep's token back when
      night falls? | do revealed defenders flip back at night | No. A defender revealed by Day
      stays face up through the Night.
    - >-
      Does a revealed garrison stay face up? | does the keep's token stay revealed at night |
      do revealed defenders stay face up | Yes. A defender revealed by Day stays face up through
      the Night.
    - >-
      Can I look at an enemy token revealed earlier? | may everyone see a revealed defender |
      Yes. Anyone may look again at any enemy token that has once been revealed.
  subjects: [keep, day-and-night]
  cites: [Walkthrough p. 13, 'Rulebook, Combat Outcomes']

- id: basics-garrison-not-rampaging
  title: Passing beside a garrison
  question: Does a garrison attack a Hero who moves past its site?
  verdict: no
  summary: >-
    The garrison of a Keep, Mage Tower or City stays inside and is never provoked. You cannot
    challenge it from a neighboring space either: you fight it by moving onto the site.
  standing: official
  asks:
    - >-
      Does a garrison attack when I move past? | Does a garrison attack a Hero who moves past
      its site? | walk past keep provoke | Do keep defenders attack when I move next to them?
      | do keeps attack me when i pass | can i provoke a keep | No. The garrison of a Keep, Mage
      Tower or City stays inside and is never provoked.
    - >-
      Can I walk past a Keep without fighting? | is it safe to move next to a mage tower or city
      | can i move past a mage tower safely | Yes. The garrison of a Keep, Mage Tower or City
      stays inside and is never provoked.
    - >-
      Can I attack a Keep from an adjacent space? | can i challenge a mage tower's defender from
      next door | can i attack a city from adjacent space | No. You fight the garrison of a Keep,
      Mage Tower or City only by moving onto the site.
    - >-
      Must I move onto a Keep to attack it? | do i have to enter the mage tower's hex to assault
      it | do i move onto a keep to attack | Yes. You fight the garrison of a Keep, Mage Tower
      or City only by moving onto the site.
  subjects: [keep]
  cites: [Walkthrough p. 13, 'Rulebook, Combat with Enemies']

- id: basics-rolling-a-spare-die
  title: Which die to roll
  question: Which die do you roll when a card or reward calls for a mana die roll?
  summary: >-
    Roll one of the spare mana dice kept beside the bank. The dice in the Source are left as they
    are.
  standing: official
  asks:
    - >-
      Which die do I roll for a card or reward? | Which die do you roll when a card or reward
      calls for a mana die roll? | roll a mana die which one | When a card or reward calls for
      a roll, use one of the spare mana dice and leave the Source alone.
    - >-
      Do I roll a source die for my reward? | do i roll source dice for rewards | No. Roll one
      of the spare mana dice for a reward, and leave the Source alone.
    - >-
      What are the spare mana dice for? | why are there extra dice | The spare mana dice are rolled
      when a card or reward calls for a mana die roll.
  subjects: [mana]
  cites: [Walkthrough p. 6, Walkthrough p. 15]

- id: basics-first-turn
  title: The first turn
  question: Where does your Hero start?
  summary: >-
    Your figure begins off the map. On your first turn, put it on the Portal space of the starting
    tile, and move and act from there.
  standing: official
  asks:
    - >-
      Where does my Hero start? | Where does your Hero start? | starting position | Where do I
      put my figure at the start? | On your first turn, put your figure on the Portal space of
      the starting tile, and move and act from there.
    - >-
      Can I move on my first turn? | can i act the turn i come out of the portal | can i move
      on turn one | Yes. On your first turn you put your figure on the Portal, and move and act
      from there.
  subjects: [portal, setup]
  cites: [Walkthrough p. 7]

- id: basics-cooperative-skill-secondary-effect
  title: A cooperative Skill's secondary effect
  question: Who uses the secondary effect of a cooperative Skill, and when?
  summary: >-
    You use a cooperative Skill on your own turn and take its benefit, and then one other player
    can use its secondary effect. Some secondary effects trigger by themselves and others are
    optional. The secondary effect is lost if unused by your next turn or the end of the Round.
  points:
    - >-
      In a solo game you use a cooperative Skill's secondary effect yourself, in your next turn
      only; it is lost if you played the Skill in your last turn of the Round.
  standing: official
  asks:
    - >-
      How do cooperative Skills work? | Who uses the secondary effect of a cooperative Skill,
      and when? | coop skill secondary effect | Who gets the second effect of my cooperative skill?
      | You use a cooperative Skill on your turn, and one other player can then use its secondary
      effect before your next turn.
    - >-
      How do cooperative Skills work solo? | How do coop skills work in solo? | In a solo game
      you use a cooperative Skill's secondary effect yourself, in your next turn only.
    - >-
      Can several players use a cooperative Skill's secondary effect? | does everyone get my coop
      skill's bonus | No. Only one other player can use a cooperative Skill's secondary effect.
    - >-
      Does a cooperative Skill's secondary effect carry into the next Round? | can i use my coop
      skill's second effect next round solo | No. A cooperative Skill's secondary effect is lost
      if unused when the Round ends.
    - >-
      Is a cooperative Skill's secondary effect optional? | do i have to use my partner's coop
      skill | Depends. Some secondary effects of cooperative Skills trigger by themselves, and
      others are optional.
  subjects: [skill-tokens]
  references: [basics-cooperative-skills, basics-cooperative-skills-solo]
  cites: [Walkthrough p. 17]
