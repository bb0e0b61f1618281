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
    - Does a Unit count as a card for Deadly Aim?
    - deadly aim on units
    - My Crossbowmen are shooting, can I add Deadly Aim?
    - Does Deadly Aim help my troops hit harder?
  subjects: [units]
  references: [silver-units-s5]

- id: deadly-aim-o2
  title: Concentration and Maximal Effect
  question: Does Deadly Aim work on an Attack made through Concentration or Maximal Effect?
  verdict: no
  summary: >-
    The lean is that Deadly Aim adds nothing to an Attack made through Concentration, Maximal
    Effect or a similar card. Those cards give no Attack themselves, and their effect cannot be
    interrupted to use the Skill on the card they empower.
  standing: open
  dissent: A few players let Deadly Aim add its +2 to these combinations.
  asks:
    - Can Deadly Aim target the card empowered by Concentration?
    - deadly aim maximal effect
    - I played Concentration with Rage, can I add Deadly Aim on top?
    - Does Deadly Aim count for attacks played indirectly through another card?
  subjects: [concentration, maximal-effect]
  references: [maximal-effect-s13]

- id: deadly-aim-q3
  title: Dodge and Weave, Fire Gem
  question: Does Deadly Aim boost the Attack from Dodge and Weave, even with Fire Gem added?
  verdict: yes
  summary: >-
    The Attack 1 or 2 from Dodge and Weave can be made Fire by Fire Gem and raised by Deadly Aim.
    Both the token and the Skill can be used in a later phase than the card.
  standing: consensus
  asks:
    - Is Dodge and Weave a card that provides Attack for Deadly Aim?
    - deadly aim dodge and weave fire gem
    - I played Dodge and Weave while blocking, can I add Deadly Aim in the Attack phase?
    - Can Fire Gem set the Dodge and Weave counter-hit on fire?
  subjects: [dodge-and-weave, fire-gem]

- id: deadly-aim-q4
  title: Burning Shield, Bow of Starsdawn
  question: Does Deadly Aim work with Burning Shield or basic Bow of Starsdawn?
  verdict: yes
  summary: >-
    Deadly Aim can raise the Fire Attack 4 that Burning Shield gives after a successful Block.
    On basic Bow of Starsdawn it adds +1 once to the whole Ranged Attack, however many cards were
    discarded.
  standing: consensus
  asks:
    - Does Deadly Aim add to each discard of Bow of Starsdawn?
    - deadly aim burning shield
    - I discarded three cards to Bow of Starsdawn, is it 7 or 9 with Deadly Aim?
    - Can Deadly Aim pump the strike back from Burning Shield?
  subjects: [burning-shield, bow-of-starsdawn]
  references: [deadly-aim-q3]
