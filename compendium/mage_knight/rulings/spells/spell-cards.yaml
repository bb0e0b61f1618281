section: Spell Cards
kind: spell
filed_under: [spell-cards]

rulings:
- id: spell-cards-s1
  title: The color of a Spell
  question: What color does a Spell card count as?
  summary: >-
    A Spell has the color of the mana its basic effect needs, even when cast with black mana too.
    So on either side of a red Spell, effects other than Attack and Block do nothing to an enemy
    with Fire Resistance.
  standing: consensus
  asks:
    - >-
      What color is a Spell? | What color does a Spell card count as? | spell card color | A Spell
      has the color of the mana that its basic effect needs, even when cast with black mana too.
    - >-
      Does a strong Spell count as black? | Does a Spell's stronger effect count as black for
      resistances? | No. A Spell has the color of the mana that its basic effect needs, even when
      cast with black mana too.
    - >-
      Does Fire Resistance stop a strong red Spell's special effects? | I cast a red Spell with
      black mana, does Fire Resistance still stop its special effect? | Yes. On either side of
      a red Spell, effects other than Attack and Block do nothing to an enemy with Fire Resistance.
    - >-
      Do red Spells work against Fire Resistance? | Do red spells work on fireproof monsters?
      | Depends. A red Spell's effects other than Attack and Block do nothing to an enemy with
      Fire Resistance.
  subjects: [fire-resistance]
  same_rule: [combat-q8]
  references: [combat-q8, maximal-effect-q3, disintegrate-s2]
  threads: [thread 969846]

- id: spell-cards-s2
  title: The basic effect at Night
  question: Can the basic effect of a Spell be cast at Night?
  verdict: yes
  summary: >-
    A Spell's basic effect is available by Day and by Night alike, just as on any other Deed card.
  standing: consensus
  asks:
    - >-
      Can I cast a basic Spell at Night? | Can the basic effect of a Spell be cast at Night? |
      basic spell at night | It is Night and I have no black mana, can I cast the top half of
      my Spell? | can i use the weak spell effect at night | Yes. A Spell's basic effect is available
      by Day and by Night alike.
    - >-
      Must I cast the strong Spell effect at Night? | Must I use the strong effect of a Spell
      at Night? | No. A Spell's basic effect is available by Day and by Night alike.
    - >-
      Is a Spell's basic effect only for Day? | Is the upper part of a Spell only for daytime?
      | No. A Spell's basic effect is available by Day and by Night alike.
  subjects: [day-and-night]
  threads: [thread 1905428]
  added: true
