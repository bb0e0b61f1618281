section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-reading-enemy-tokens
  title: Reading an enemy token
  question: What do the numbers on an enemy token mean?
  summary: >-
    On an enemy token the top number is its Armor, the left number its Attack, and the bottom
    number the Fame for defeating it. Icons beside the Armor are defenses such as resistances, and
    icons on the right are its other abilities. An Attack printed on a fist is physical.
  standing: official
  asks:
    - read enemy token
    - Which number on the monster is its armor?
    - What is the number at the bottom of an enemy?
  subjects: [enemy-tokens]
  cites: ['Walkthrough p. 10']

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
    - read unit card
    - What is the roman numeral on a unit?
    - Where is a unit's cost printed?
  subjects: [units]
  cites: ['Walkthrough p. 9', 'Walkthrough p. 10']

- id: basics-deed-cards
  title: Deed cards and Action cards
  question: What counts as a Deed card, and what as an Action card?
  summary: >-
    Deed cards are all the cards that can be in your deck: Basic Actions, Advanced Actions, Spells,
    Artifacts and Wounds. "Action card" means a Basic or an Advanced Action. Units and Tactics are
    not Deed cards.
  standing: official
  asks:
    - what is a deed card
    - Does action card include spells?
    - What is the deed deck?
  subjects: [basic-action-cards]
  cites: ['Walkthrough p. 4', 'Rulebook, Deed Cards']

- id: basics-unique-basic-actions
  title: A Hero's own cards
  question: How do the Heroes' starting decks differ?
  summary: >-
    In the Ultimate Edition every Hero starts with the same 16 Basic Actions, except that two are
    replaced by that Hero's own cards, which show the Hero's portrait. Those two count as ordinary
    Basic Actions for every purpose.
  standing: official
  asks:
    - hero unique cards
    - Are all starting decks the same?
    - Is my hero's special card a basic action?
  subjects: [basic-action-cards]
  cites: ['Walkthrough p. 4']

- id: basics-strong-replaces-basic
  title: Strong instead of basic
  question: Does a powered card give both its basic and its strong effect?
  verdict: no
  summary: >-
    Powering an Action card gives its strong effect in place of the basic one. You choose as you
    play the card, and cannot add the mana later.
  standing: official
  asks:
    - top and bottom effect both
    - Do I get both halves of the card if I pay mana?
  subjects: [basic-action-cards]
  cites: ['Walkthrough p. 7', 'Rulebook, Movement']

- id: basics-powering-sideways-cards
  title: Mana on a sideways card
  question: Can you power a sideways card with mana?
  verdict: no
  summary: >-
    A card played sideways cannot be powered: it gives Move 1, Influence 1, Attack 1 or Block 1.
    Only a Skill or other effect that says so makes it worth more.
  standing: official
  asks:
    - mana sideways card
    - Does paying mana make a sideways card stronger?
  subjects: [sideways-card]
  cites: ['Walkthrough p. 8']

- id: basics-sideways-healing
  title: Sideways cards and Healing
  question: Can a sideways card give a Healing point?
  verdict: no
  summary: >-
    A sideways card never gives Healing directly. While interacting at a Village or Monastery, its
    Influence 1 can go toward buying Healing.
  standing: official
  asks:
    - sideways heal
    - Can I play any card as Heal 1?
  subjects: [sideways-card, healing]
  cites: ['Walkthrough p. 12', 'Rulebook, Interacting with Locals']

- id: basics-attack-or-block
  title: '"Attack or Block"'
  question: Can an "Attack or Block" effect give both in one combat?
  verdict: no
  summary: >-
    An "Attack or Block" effect gives one of the two, chosen when you play it. A plain "Attack" is
    physical and is neither Ranged nor Siege.
  standing: official
  asks:
    - attack or block both
    - I blocked with a card, can I attack with it too?
  subjects: [combat]
  cites: ['Walkthrough p. 10']

- id: basics-exhaustion
  title: Exhaustion
  question: What does it mean that a Hero is exhausted?
  summary: >-
    A Hero is exhausted when they begin a turn holding only Wounds. The exhausted Hero's rest is a
    Slow Recovery: show the hand and discard one Wound, with no movement or action. Units' healing
    and special abilities still work, as does a Mine or Magical Glade at the end of that turn.
  standing: official
  asks:
    - exhaustion
    - What is an exhausted hero?
  subjects: [resting]
  references: [basics-slow-recovery]
  cites: ['Walkthrough p. 12', 'Official FAQ, Other']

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
    - heal while resting
    - Can I explore on a rest turn?
    - Can I rest and buy healing in a village?
  subjects: [resting]
  same_rule: [resting-s3]
  cites: ['Walkthrough p. 12', 'Walkthrough p. 9', 'Rulebook, A Player''s Turn']

- id: basics-resistant-unit-attacks-after-damage
  title: Attacking after absorbing damage
  question: Can a Unit that absorbed damage without a Wound still attack?
  verdict: yes
  summary: >-
    A ready Unit whose resistance absorbed the damage without a Wound can be activated in the
    Attack phase of that same combat. It cannot be given damage a second time in that combat.
  standing: official
  asks:
    - resistant unit soak then attack
    - My unit took damage but no wound, can I still use it?
  subjects: [units, assigning-damage]
  same_rule: [combat-s35]
  cites: ['Walkthrough p. 16']

- id: basics-tactic-card-use
  title: Using a Tactic
  question: How often does a Tactic card's effect work?
  summary: >-
    A Tactic's effect happens at once when you take it, once during the Round, or throughout the
    Round, as its text says. Turn a once-a-Round Tactic face down after using it. You give up your
    Tactic when the Round ends.
  standing: official
  asks:
    - how do tactics work
    - When do I flip my tactic card?
  subjects: [tactic-cards]
  cites: ['Walkthrough p. 13', 'Walkthrough p. 18']

- id: basics-several-levels-at-once
  title: Several levels in one turn
  question: Can you gain more than one level in a turn?
  verdict: yes
  summary: >-
    You gain a level for every line that your marker crosses on the Fame track. Resolve the levels
    one at a time as your turn ends, before drawing.
  standing: official
  asks:
    - double level up
    - I gained enough fame for two levels, what happens?
  subjects: [level-up]
  cites: ['Walkthrough p. 17', 'Rulebook, End of the Turn']

- id: basics-fame-past-the-track
  title: Fame beyond the track
  question: What happens when your Fame passes the end of the Fame track?
  summary: >-
    When your Fame passes the last row, keep counting from the first space of the Fame track. You
    gain no more levels or level-up rewards, since 10 is the highest level.
  standing: official
  asks:
    - fame track overflow
    - Is there a level 11?
    - Is there a maximum fame?
  subjects: [fame, level-up]
  cites: ['Walkthrough p. 17']

- id: basics-no-levels-from-scoring
  title: Levels during final scoring
  question: Does Fame from final scoring make you level up?
  verdict: no
  summary: >-
    Fame from Achievements and titles moves your marker along the Fame track, but any level it
    crosses is ignored.
  standing: official
  asks:
    - level up in final scoring
    - Do I get a new advanced action from end game fame?
  subjects: [final-scoring, level-up]
  same_rule: [easily-forgotten-rules-n61]
  cites: ['Walkthrough p. 19']

- id: basics-new-skill-timing
  title: Using a new Skill
  question: Can you use a Skill on the turn you gain it by leveling up?
  verdict: no
  summary: >-
    A Skill from a level up arrives during the end-of-turn steps, when no effects can be played, so
    it is of no use in that turn. The same goes for the new Advanced Action.
  standing: official
  asks:
    - use new skill immediately
    - I leveled up in this fight, can I use the skill now?
  subjects: [level-up, skill-tokens]
  cites: ['Walkthrough p. 17', 'Rulebook, End of the Turn']

- id: basics-interactive-skill-expiry
  title: When an interactive Skill expires
  question: When does an interactive Skill stop working?
  summary: >-
    An interactive Skill expires when your regular place in the turn order comes up, even if your
    Round Order token is face down, or when the Round ends if that is sooner. Taking a turn early
    does not end it. With two turns in a row, as from The Right Moment or Time Bending, a Skill
    used in the first expires before the second.
  points:
    - 'Source Freeze is an exception: it need not be taken back at the very start of the turn.'
    - >-
      In a solo game, a cooperative Skill's secondary effect stays usable during your next turn.
    - The compendium lets a cooperative Skill be used as usual in a Time Bending turn.
  standing: official
  asks:
    - interactive skill duration
    - When do I take my skill back from the center?
  subjects: [skill-tokens]
  references: [source-freeze-s3, time-bending-s14]
  same_rule: [skill-tokens-s4]
  cites: ['Walkthrough p. 17', 'Rulebook, Using Skills']

- id: basics-recruit-after-conquest
  title: Recruiting after a conquest
  question: Can you recruit at a Keep on the turn you conquer it?
  verdict: no
  summary: >-
    The assault is your action for the turn, so interacting at a Keep, Mage Tower or City you have
    just conquered has to wait for a later turn.
  standing: official
  asks:
    - conquer and recruit same turn
    - Can I buy a spell right after taking the mage tower?
  subjects: [recruiting, keep]
  cites: ['Walkthrough p. 14', 'Rulebook, A Player''s Turn']

- id: basics-revealed-garrison-stays
  title: A revealed garrison
  question: Does a revealed garrison turn face down again at Night?
  verdict: no
  summary: >-
    A defender revealed by Day stays face up through the Night. Anyone may look again at any enemy
    token that has once been revealed.
  standing: official
  asks:
    - garrison hidden again at night
    - Do I flip the keep's token back when night falls?
  subjects: [keep, day-and-night]
  cites: ['Walkthrough p. 13', 'Rulebook, Combat Outcomes']

- id: basics-garrison-not-rampaging
  title: Passing beside a garrison
  question: Does a garrison attack a Hero who moves past its site?
  verdict: no
  summary: >-
    The garrison of a Keep, Mage Tower or City stays inside and is never provoked. You cannot
    challenge it from a neighboring space either: you fight it by moving onto the site.
  standing: official
  asks:
    - walk past keep provoke
    - Do keep defenders attack when I move next to them?
  subjects: [keep]
  cites: ['Walkthrough p. 13', 'Rulebook, Combat with Enemies']

- id: basics-rolling-a-spare-die
  title: Which die to roll
  question: Which die do you roll when a card or reward calls for a mana die roll?
  summary: >-
    Roll one of the spare mana dice kept beside the bank. The dice in the Source are left as they
    are.
  standing: official
  asks:
    - roll a mana die which one
    - Do I roll a source die for my reward?
  subjects: [mana]
  cites: ['Walkthrough p. 6', 'Walkthrough p. 15']

- id: basics-first-turn
  title: The first turn
  question: Where does your Hero start?
  summary: >-
    Your figure begins off the map. On your first turn, put it on the Portal space of the starting
    tile, and move and act from there.
  standing: official
  asks:
    - starting position
    - Where do I put my figure at the start?
  subjects: [portal, setup]
  cites: ['Walkthrough p. 7']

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
    - coop skill secondary effect
    - How do coop skills work in solo?
    - Who gets the second effect of my cooperative skill?
  subjects: [skill-tokens]
  references: [basics-cooperative-skills, basics-cooperative-skills-solo]
  cites: ['Walkthrough p. 17']
