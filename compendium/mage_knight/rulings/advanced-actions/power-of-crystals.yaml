section: Power of Crystals
kind: advanced-action
filed_under: [power-of-crystals]

rulings:
- id: power-of-crystals-s1
  title: What the card does
  question: What does Power of Crystals do?
  summary: >-
    Power of Crystals is blue and green, and one mana of either color powers it. Its basic effect
    gives one crystal in a basic color you have none of. Powered, it gives one of Move 4, Heal
    2 or two cards drawn, and every full four-color set of crystals you hold adds Move 2, Heal
    1 or one card.
  standing: consensus
  asks:
    - >-
      What does Power of Crystals do? | What are the basic and stronger effects of Power of Crystals?
      | power of crystals card text | Power of Crystals gives a crystal in a color you lack; powered,
      it gives Move 4, Heal 2 or two cards, more per four-color crystal set.
    - >-
      Can Power of Crystals give a color I already have? | I already own a red crystal, can Power
      of Crystals give me another? | No. Basic Power of Crystals gives one crystal in a basic
      color that you have none of.
    - >-
      Which mana powers Power of Crystals? | what color is power of crystals | Power of Crystals
      is blue and green, and one mana of either color powers it.

- id: power-of-crystals-o2
  title: Must the bonus match
  question: >-
    Must the bonus from Power of Crystals be of the same kind as the main effect you chose?
  verdict: yes
  summary: >-
    Power of Crystals is ambiguous and players are split. The slight lean, as it fits other cards
    better, is that the bonus for each crystal set matches your main choice, so Move 4 brings
    Move 2 and not Healing or a card.
  points:
    - >-
      If your table allows any bonus, choose it as you play Power of Crystals, not after using
      the Move and seeing something new.
    - >-
      With Maximal Effect, the compendium's author treats each use of Power of Crystals separately,
      with its own main effect and bonus.
  standing: open
  dissent: Others pick any bonus they like, even a different one for each full set of crystals.
  asks:
    - >-
      Must the Power of Crystals bonus match my main choice? | Must the bonus from Power of Crystals
      be of the same kind as the main effect you chose? | Yes. Players are split, but the slight
      lean is that each Power of Crystals set bonus matches your main choice.
    - >-
      Can I mix Move, Heal and cards with Power of Crystals? | Can I mix Move, Heal and draw with
      Power of Crystals' stronger effect? | power of crystals mix bonuses | I took Move 4 from
      Power of Crystals and have all four colors, can my bonus be a card? | Can each set of gems
      give a different perk with Power of Crystals? | No. Players are split, but the slight lean
      is that each Power of Crystals set bonus matches your main choice.
  subjects: [maximal-effect]
  threads: [article 30876181, thread 3558174]

- id: power-of-crystals-o3
  title: Playing it in combat
  question: Can Power of Crystals be played during combat?
  verdict: depends
  summary: >-
    This is unsettled, as Power of Crystals has Healing and Move icons and says nothing about
    combat. The lean is to allow only its stronger effect in combat, and only for Move.
  standing: open
  dissent: Other players allow everything on the card in combat except its Healing.
  asks:
    - >-
      Can I play Power of Crystals in combat? | Can Power of Crystals be played during combat?
      | Does the Healing icon keep Power of Crystals out of combat? | power of crystals in combat
      | Depends. The lean is to allow only strong Power of Crystals in combat, and only for Move;
      others allow all but its Healing.
    - >-
      Can Power of Crystals give Move in combat? | I am blocking a Cumbersome enemy, can Power
      of Crystals give me Move? | Yes. The lean is that strong Power of Crystals can give Move
      in combat.
    - >-
      Can Power of Crystals draw cards in combat? | Can I draw cards or get a gem with Power of
      Crystals mid-fight? | No. The lean is that Power of Crystals gives only Move in combat,
      though other players allow all but its Healing.
  subjects: [combat]
  references: [ultimate-edition-dual-colored-action-cards-o4]
  threads: [thread 2187418, thread 2515560]

- id: power-of-crystals-s4
  title: A single missing color
  question: Does basic Power of Crystals give a crystal of every color that you lack?
  verdict: no
  summary: >-
    Basic Power of Crystals gives one crystal at most, in a basic color of your choice among those
    you have none of.
  points:
    - >-
      With Maximal Effect, each crystal from basic Power of Crystals must be of a different color.
    - >-
      The compendium's author allows Maximal Effect on basic Power of Crystals even if you already
      hold crystals in two or more colors.
  standing: consensus
  asks:
    - >-
      Does Power of Crystals give every missing color? | Does basic Power of Crystals give a crystal
      of every color that you lack? | No. Basic Power of Crystals gives one crystal at most, in
      a basic color that you have none of.
    - >-
      How many crystals does Power of Crystals give? | How many crystals does basic Power of Crystals
      give? | power of crystals one crystal or all missing | Basic Power of Crystals gives one
      crystal, of your choice among the basic colors that you have none of.
    - >-
      Can a tripled Power of Crystals repeat a color? | Can Maximal Effect with Power of Crystals
      give me three red crystals? | No. With Maximal Effect, each crystal from basic Power of
      Crystals must be a different color.
  subjects: [crystals, maximal-effect]
  added: true

- id: power-of-crystals-s5
  title: A color spent this turn
  question: >-
    Can basic Power of Crystals give a color whose last crystal you spent earlier this turn?
  verdict: yes
  summary: >-
    Basic Power of Crystals looks only at the crystals that you hold when you play it. A color
    that you used up earlier in the turn can be gained again.
  standing: consensus
  asks:
    - >-
      Can Power of Crystals give a color I just used up? | Can basic Power of Crystals give a
      color whose last crystal you spent earlier this turn? | power of crystals regain spent color
      | I just used my only blue crystal, can Power of Crystals give me blue? | Yes. Basic Power
      of Crystals can give a color that you used up earlier in the turn.
    - >-
      Do spent crystals count as owned for Power of Crystals? | Does a crystal spent this turn
      count as owned for Power of Crystals? | No. Basic Power of Crystals looks only at the crystals
      that you hold when you play it.
  subjects: [crystals]
  threads: [thread 2899292]
  added: true
