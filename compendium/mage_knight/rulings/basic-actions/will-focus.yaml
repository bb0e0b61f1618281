section: Will Focus
kind: basic-action
hero: Goldyx
filed_under: [will-focus]

rulings:
- id: will-focus-s1
  title: With Ambush
  question: Does Will Focus raise the Attack or Block bonus of Ambush?
  verdict: no
  summary: >-
    Will Focus lifts Ambush to Move 7 (4 + 3) but leaves its Attack or Block bonus alone, since
    Ambush supplies no Attack or Block itself. Concentration likewise boosts only the Move.
  points:
    - With Agility, Will Focus likewise raises only the Move 4.
  standing: consensus
  asks:
    - >-
      Does Will Focus raise Ambush's Attack or Block bonus? | Does Will Focus raise the Attack
      or Block bonus of Ambush? | I powered Ambush with Will Focus, is my first attack 3 higher
      again? | No. Will Focus lifts Ambush to Move 7 but leaves its Attack or Block bonus alone.
    - >-
      What does Will Focus add to Ambush? | How far can I walk with Will Focus plus Ambush? |
      Will Focus lifts Ambush to Move 7 but leaves its Attack or Block bonus alone.
    - >-
      What does Will Focus add to Agility? | will focus agility | With Agility, Will Focus raises
      only the Move 4.
  subjects: [ambush, concentration, agility]
  alike: [concentration]
  same_rule: [ambush-s6]
  threads: [thread 1752876]

- id: will-focus-s2
  title: With Magic Talent
  question: Must you still pay mana to gain a Spell when Will Focus powers Magic Talent?
  verdict: yes
  summary: >-
    Will Focus covers only the blue mana that powers Magic Talent. You still pay one mana matching
    the Spell you take from the offer.
  standing: consensus
  asks:
    - >-
      Do I pay the Spell's mana with Will Focus and Magic Talent? | Must you still pay mana to
      gain a Spell when Will Focus powers Magic Talent? | Yes. Will Focus covers only Magic Talent's
      blue mana, so you still pay one mana matching the Spell.
    - >-
      Does Will Focus make Magic Talent's Spell free? | I played Will Focus with Magic Talent,
      is the spell free? | Can Will Focus get me a new spell through Magic Talent without paying
      its color? | No. Will Focus covers only Magic Talent's blue mana, so you still pay one mana
      matching the Spell.
    - >-
      Which Magic Talent cost does Will Focus waive? | will focus magic talent mana | Will Focus
      covers only the blue mana that powers Magic Talent, not the mana matching the Spell.
  subjects: [magic-talent]
  threads: [article 8633882]

- id: will-focus-s3
  title: Elemental Attacks and Blocks
  question: Can Will Focus boost elemental Attacks and Blocks?
  verdict: yes
  summary: >-
    Strong Will Focus raises Attacks and Blocks of any type, such as Fire Attack, Siege Ice Attack,
    Ice Block and Cold Fire Block.
  standing: consensus
  asks:
    - >-
      Can Will Focus boost elemental Attacks and Blocks? | will focus siege +3 | I paired Will
      Focus with an Ice Block card, does it get the bonus? | Yes. Strong Will Focus raises Attacks
      and Blocks of any type, including Siege and elemental ones.
    - >-
      Does Will Focus boost only physical Attacks? | Does Will Focus only help plain physical
      hits? | No. Strong Will Focus raises Attacks and Blocks of any type, including Siege and
      elemental ones.
    - >-
      Which Attacks and Blocks does Will Focus boost? | Which Attack and Block types does Will
      Focus increase? | Strong Will Focus raises Attacks and Blocks of any type, including Siege
      and elemental ones.
  subjects: [elements, siege-attack, blocking]
  references: [combat-s5]
  threads: [article 17638127]

- id: will-focus-s4
  title: Same rulings as Concentration
  question: Do the rulings on Concentration apply to Will Focus?
  verdict: yes
  summary: >-
    Will Focus and Concentration work the same way, so a ruling on either card holds for the other.
  standing: consensus
  asks:
    - >-
      Do Concentration's rulings apply to Will Focus? | Do the rulings on Concentration apply
      to Will Focus? | Does Will Focus follow the same rules as Concentration? | I found an answer
      for Concentration, is it good for Goldyx's version? | Yes. Will Focus and Concentration
      work the same way, so a ruling on either card holds for the other.
    - >-
      How does Will Focus relate to Concentration? | will focus same as concentration | Will Focus
      and Concentration work the same way, so a ruling on either card holds for the other.
  subjects: [concentration]
  threads: [thread 2814741]
  added: true
