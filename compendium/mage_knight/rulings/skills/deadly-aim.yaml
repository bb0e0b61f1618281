section: Deadly Aim
kind: skill
hero: Wolfhawk
filed_under: [deadly-aim]

rulings:
- id: deadly-aim-q1
  title: Not for Units
  question: Can Deadly Aim boost a Unit's attack?
  verdict: no
  summary: 'Deadly Aim cannot boost a Unit: Units are not cards in the sense the Skill means.'
  standing: consensus
  asks:
    - >-
      Can Deadly Aim boost a Unit's attack? | deadly aim on units | My Crossbowmen are shooting,
      can I add Deadly Aim? | Does Deadly Aim help my troops hit harder? | No. Deadly Aim cannot
      boost a Unit's Attack.
    - >-
      Does a Unit count as a card for Deadly Aim? | No. Units are not cards in the sense that
      Deadly Aim means, so the Skill cannot boost a Unit.
  subjects: [units]
  references: [silver-units-s5]
  threads: [thread 1148711]

- id: deadly-aim-o2
  title: Concentration and Maximal Effect
  question: Does Deadly Aim work on an Attack that a card gives indirectly?
  verdict: depends
  summary: >-
    Deadly Aim can raise an Attack made through Concentration, Maximal Effect or a similar card,
    but goes on that card itself, never on the card being empowered. Deadly Aim cannot raise an
    Attack made with Agility.
  points:
    - >-
      Deadly Aim does not demand that a card give its Attack directly; the empowered card is ruled
      out only because one effect cannot interrupt another.
    - >-
      Agility only lets you convert Move points and gives no Attack of its own, so Deadly Aim
      works neither on Agility nor on the cards that supplied the Move.
    - >-
      Deadly Aim can raise the Attack of a card used through Magic Talent, Tome of All Spells
      or Blood of Ancients.
  standing: consensus
  formerly: >-
    The 2020 edition held that the question was open, and leaned toward Deadly Aim adding nothing
    to an Attack made through Concentration or Maximal Effect.
  asks:
    - >-
      Does Deadly Aim work with Concentration? | I played Concentration with Rage, can I add Deadly
      Aim on top? | can i add deadly aim to a concentration attack | Yes. Deadly Aim can raise
      an Attack made through Concentration, but goes on Concentration itself, never on the empowered
      card.
    - >-
      Does Deadly Aim work with Maximal Effect? | deadly aim maximal effect | Yes. Deadly Aim
      can raise an Attack made through Maximal Effect, but goes on Maximal Effect itself, never
      on the empowered card.
    - >-
      Can Deadly Aim target the card empowered by Concentration? | No. Deadly Aim goes on Concentration
      itself, never on the empowered card, because one effect cannot interrupt another.
    - >-
      Does Deadly Aim work on indirect Attacks? | Does Deadly Aim work on an Attack that a card
      gives indirectly? | Does Deadly Aim count for attacks played indirectly through another
      card? | Depends. Deadly Aim can raise an Attack made through Concentration, Maximal Effect
      or a similar card, but not one made with Agility.
    - >-
      Does Deadly Aim work with Agility? | can deadly aim boost move turned into attack by agility
      | No. Deadly Aim works neither on Agility, which only converts Move points, nor on the cards
      that supplied the Move.
    - >-
      Does Deadly Aim work with Magic Talent? | does deadly aim work with tome of all spells |
      does deadly aim work with blood of ancients | Yes. Deadly Aim can raise the Attack of a
      card used through Magic Talent, Tome of All Spells or Blood of Ancients.
  subjects: [concentration, maximal-effect, agility, magic-talent, tome-of-all-spells, blood-of-ancients]
  references: [maximal-effect-s13, mana-overload-s6, miscellaneous-s9, tome-of-all-spells-s2]
  threads: [thread 1987901, thread 1980444]
  printed_as: Deadly Aim Q2

- id: deadly-aim-q3
  title: Dodge and Weave, Fire Gem
  question: Does Deadly Aim boost the Attack from Dodge and Weave, even with Fire Gem added?
  verdict: yes
  summary: >-
    The Attack 1 or 2 from Dodge and Weave can be made Fire by Fire Gem and raised by Deadly Aim.
    Both the token and the Skill can be used in a later phase than the card.
  standing: consensus
  asks:
    - >-
      Does Deadly Aim work with Dodge and Weave? | Does Deadly Aim boost the Attack from Dodge
      and Weave, even with Fire Gem added? | Is Dodge and Weave a card that provides Attack for
      Deadly Aim? | deadly aim dodge and weave fire gem | I played Dodge and Weave while blocking,
      can I add Deadly Aim in the Attack phase? | Yes. Deadly Aim can raise the Attack from Dodge
      and Weave, even in a later phase than the card was played.
    - >-
      Does Fire Gem work with Dodge and Weave? | Can Fire Gem set the Dodge and Weave counter-hit
      on fire? | Yes. Fire Gem can make the Attack from Dodge and Weave a Fire Attack, even in
      a later phase than the card was played.
  subjects: [dodge-and-weave, fire-gem]
  threads: [thread 1987901]

- id: deadly-aim-q4
  title: Burning Shield, Bow of Starsdawn
  question: >-
    Does Deadly Aim work with Burning Shield, basic Bow of Starsdawn or basic Sword of Justice?
  verdict: yes
  summary: >-
    Deadly Aim can raise the Fire Attack 4 that Burning Shield gives after a successful Block.
    On basic Bow of Starsdawn it adds +1 once to the whole Ranged Attack, however many cards were
    discarded.
  points:
    - >-
      Deadly Aim likewise raises the Attack of basic Sword of Justice once, however many cards
      were discarded.
  standing: consensus
  asks:
    - >-
      Does Deadly Aim work with Burning Shield? | deadly aim burning shield | Can Deadly Aim pump
      the strike back from Burning Shield? | Yes. Deadly Aim can raise the Fire Attack 4 that
      Burning Shield gives after a successful Block.
    - >-
      Does Deadly Aim work with Bow of Starsdawn? | does deadly aim work with sword of justice
      | Does Deadly Aim work with Burning Shield, basic Bow of Starsdawn or basic Sword of Justice?
      | Yes. Deadly Aim raises the whole Attack of basic Bow of Starsdawn or basic Sword of Justice
      once, however many cards were discarded.
    - >-
      Does Deadly Aim add to each discard of Bow of Starsdawn? | does deadly aim add to each sword
      of justice discard | No. Deadly Aim raises the Attack of basic Bow of Starsdawn or basic
      Sword of Justice only once, however many cards were discarded.
    - >-
      How much does Deadly Aim add to Bow of Starsdawn? | I discarded three cards to Bow of Starsdawn,
      is it 7 or 9 with Deadly Aim? | On basic Bow of Starsdawn, Deadly Aim adds +1 once to the
      whole Ranged Attack, however many cards were discarded.
  subjects: [burning-shield, bow-of-starsdawn, sword-of-justice]
  references: [deadly-aim-q3]
  threads: [thread 1987901, article 13389964]

- id: deadly-aim-s5
  title: Ranged Attack Used in the Attack Phase
  question: How much does Deadly Aim add to strong Swiftness in the Attack phase?
  summary: >-
    In the Attack phase Deadly Aim adds +2 to strong Swiftness, even though that card gives a
    Ranged Attack.
  standing: consensus
  asks:
    - >-
      What does Deadly Aim add to Ranged Attack in melee? | How much does Deadly Aim add to strong
      Swiftness in the Attack phase? | deadly aim swiftness attack phase | Is Deadly Aim +1 or
      +2 on a Ranged Attack played in melee? | I saved Swiftness for the Attack phase, what does
      Deadly Aim give? | In the Attack phase Deadly Aim adds +2 to strong Swiftness, even though
      that card gives a Ranged Attack.
    - >-
      Does Deadly Aim give Swiftness +2 in the Attack phase? | Yes. In the Attack phase Deadly
      Aim adds +2 to strong Swiftness, even though that card gives a Ranged Attack.
  subjects: [swiftness, attack-phase, ranged-attack]
  references: [combat-s6]
  threads: [thread 1811865]
  added: true

- id: deadly-aim-s6
  title: On a Boosted Sideways Card
  question: Can Deadly Aim raise a sideways card that another Skill has boosted?
  verdict: yes
  summary: >-
    Deadly Aim stacks with the Skills that boost a sideways card. A Wound played sideways through
    Ritual of Pain gives Attack 3, and Deadly Aim makes that Attack 5 in the Attack phase.
  points:
    - >-
      Deadly Aim also adds to a sideways Attack made with Power of Pain, Wolf's Howl, Universal
      Power, Who Needs Magic or I Don't Give a Damn.
  standing: consensus
  asks:
    - >-
      Does Deadly Aim stack with Skills that boost sideways cards? | Can Deadly Aim raise a sideways
      card that another Skill has boosted? | Can Wolfhawk use Wolf's Howl and Deadly Aim on one
      card? | does deadly aim stack with power of pain | Yes. Deadly Aim adds to a sideways Attack
      made with Power of Pain, Wolf's Howl, Universal Power, Who Needs Magic or I Don't Give a
      Damn.
    - >-
      Does Deadly Aim stack with Ritual of Pain? | deadly aim sideways wound | Yes. A Wound played
      sideways through Ritual of Pain gives Attack 3, and Deadly Aim makes that Attack 5 in the
      Attack phase.
  subjects: [ritual-of-pain, i-dont-give-a-damn, power-of-pain, universal-power, who-needs-magic,
    wolfs-howl, sideways-card]
  added: true
