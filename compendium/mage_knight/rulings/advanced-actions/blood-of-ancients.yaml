section: Blood of Ancients
kind: advanced-action
filed_under: [blood-of-ancients]

rulings:
- id: blood-of-ancients-s1
  title: Who takes the Wound
  question: Can a Unit take the Wound from Blood of Ancients?
  verdict: no
  summary: The Wound from basic Blood of Ancients is put in your hand; a Unit cannot take it.
  standing: consensus
  asks:
    - >-
      Can a Unit take the Blood of Ancients Wound? | Can a Unit take the Wound from Blood of Ancients?
      | blood of ancients wound unit | I played Blood of Ancients, can I give the wound to my
      Peasants? | Can a follower soak the Blood of Ancients injury? | No. The Wound from basic
      Blood of Ancients goes to your hand, never to a Unit.
    - >-
      Where does the Blood of Ancients Wound go? | Where does the Wound from Blood of Ancients
      go? | The Wound from basic Blood of Ancients goes to your hand.
  subjects: [wounds, units]
  threads: [thread 1025321]

- id: blood-of-ancients-s2
  title: Against Fire Resistance
  question: >-
    Does the red mana for Blood of Ancients make the borrowed card subject to Fire Resistance?
  verdict: no
  summary: >-
    Whether Fire Resistance stops an Advanced Action used through strong Blood of Ancients depends
    only on that Advanced Action's own color. The red mana paid for Blood of Ancients is irrelevant.
  standing: consensus
  asks:
    - >-
      Does Blood of Ancients make the borrowed card red? | Does the red mana for Blood of Ancients
      make the borrowed card subject to Fire Resistance? | Does a card turn red when I borrow
      it with Blood of Ancients? | No. A card used through Blood of Ancients keeps its own color
      against Fire Resistance, despite the red mana paid.
    - >-
      Does Fire Resistance stop a blue card used through Blood of Ancients? | I used Blood of
      Ancients for a blue card in the offer, does the fire-resistant enemy ignore it? | No. Only
      the borrowed card's own color counts against Fire Resistance, not the red mana paid for
      Blood of Ancients.
    - >-
      Which color counts against Fire Resistance with Blood of Ancients? | Which card's color
      matters for Fire Resistance with Blood of Ancients? | blood of ancients fire resist | Only
      the color of the Advanced Action used through Blood of Ancients counts against Fire Resistance.
  subjects: [fire-resistance]
  references: [maximal-effect-q3, combat-q7]
  threads: [thread 1823851]

- id: blood-of-ancients-s3
  title: With Ambush
  question: Does Ambush boost an Advanced Action used through Blood of Ancients?
  verdict: yes
  summary: >-
    By the reasoning used for the Tome of All Spells, an Advanced Action used through strong Blood
    of Ancients stands in as a played card, so its Attack or Block can take the Ambush bonus.
  standing: disputed
  dissent: >-
    Some players say the card in the offer is only used, never played, so Ambush does not apply.
  asks:
    - >-
      Does Ambush work with Blood of Ancients? | Does Ambush boost an Advanced Action used through
      Blood of Ancients? | Does a card used by Blood of Ancients count as played for Ambush? |
      blood of ancients ambush | After Ambush I borrowed an attack from the offer with Blood of
      Ancients, do I add the bonus? | Can Ambush and Blood of Ancients be combined? | Yes. Though
      some players disagree, an Advanced Action used through strong Blood of Ancients counts as
      played and can take the Ambush bonus.
  subjects: [ambush]
  references: [tome-of-all-spells-s2, ambush-o10]

- id: blood-of-ancients-s4
  title: With Steady Tempo
  question: Does either card go on top of your deck when Blood of Ancients uses Steady Tempo?
  verdict: no
  summary: >-
    Using Steady Tempo through strong Blood of Ancients gives Move 4 and nothing else. Steady
    Tempo remains in the offer, and Blood of Ancients does not go onto your Deed deck either.
  standing: consensus
  asks:
    - >-
      Does Blood of Ancients on Steady Tempo put a card on my deck? | Does either card go on top
      of your deck when Blood of Ancients uses Steady Tempo? | I copied Steady Tempo with Blood
      of Ancients, can I put it on my deck? | Can I get back Blood of Ancients by borrowing Steady
      Tempo? | No. Steady Tempo stays in the offer, and Blood of Ancients does not go onto your
      Deed deck either.
    - >-
      What does Blood of Ancients get from Steady Tempo? | What does Blood of Ancients get from
      Steady Tempo in the offer? | blood of ancients steady tempo | Steady Tempo used through
      strong Blood of Ancients gives Move 4 and nothing else.
  subjects: [steady-tempo]
  threads: [article 20288732]

- id: blood-of-ancients-s5
  title: With Concentration
  question: Does Concentration's +2 apply to a card used through Blood of Ancients?
  verdict: no
  summary: >-
    Concentration adds nothing to the Move, Influence, Attack or Block of the offer card used
    through Blood of Ancients, because Blood of Ancients supplies those points only indirectly.
  standing: consensus
  asks:
    - >-
      Does Concentration add +2 through Blood of Ancients? | Does Concentration's +2 apply to
      a card used through Blood of Ancients? | Does Concentration boost the Advanced Action chosen
      with Blood of Ancients? | concentration blood of ancients +2 | I powered Blood of Ancients
      with Concentration and picked an attack, is it 2 higher? | Does the Concentration bonus
      pass through Blood of Ancients to the borrowed card? | No. Concentration adds nothing to
      the points of the offer card used through Blood of Ancients.
  subjects: [concentration]
  threads: [thread 1368212]

- id: blood-of-ancients-s6
  title: With Pure Magic
  question: Must you pay the extra mana for Pure Magic used through Blood of Ancients?
  verdict: yes
  summary: >-
    Pure Magic used from the offer through strong Blood of Ancients still costs the extra mana
    whose color picks its effect.
  standing: consensus
  asks:
    - >-
      Does Pure Magic cost its extra mana through Blood of Ancients? | Must you pay the extra
      mana for Pure Magic used through Blood of Ancients? | blood of ancients pure magic | I borrowed
      Pure Magic from the offer for Attack 7, do I owe a second red mana? | Yes. Pure Magic used
      through strong Blood of Ancients still costs the extra mana that picks its effect.
    - >-
      Is Pure Magic free through Blood of Ancients? | Does Blood of Ancients waive the extra mana
      of Pure Magic? | No. Pure Magic used through strong Blood of Ancients still costs the extra
      mana that picks its effect.
  subjects: [pure-magic]
  references: [pure-magic-s2]
  threads: [article 21597607]
  added: true

- id: blood-of-ancients-s7
  title: No Healing in combat
  question: Can Blood of Ancients use a Healing card during combat?
  verdict: no
  summary: >-
    During combat, Blood of Ancients cannot be used for a Healing effect from the offer, Regeneration
    for example.
  standing: consensus
  asks:
    - >-
      Can Blood of Ancients heal in combat? | Can Blood of Ancients use a Healing card during
      combat? | Can I borrow Regeneration with Blood of Ancients in a fight? | blood of ancients
      heal in combat | Does Blood of Ancients get around the ban on healing in battle? | No. During
      combat, Blood of Ancients cannot use a Healing effect from the offer, such as Regeneration.
  subjects: [healing, regeneration, combat]
  references: [magic-talent-s5]
  cites: [Rulebook p. 7, Walkthrough p. 12, Lost Legion p. 9]
  threads: [thread 2945577]
  added: true
