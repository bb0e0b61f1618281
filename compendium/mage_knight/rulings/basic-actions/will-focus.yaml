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
    - What does Will Focus add to Ambush?
    - I powered Ambush with Will Focus, is my first attack 3 higher again?
    - How far can I walk with Will Focus plus Ambush?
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
    - Which Magic Talent cost does Will Focus waive?
    - will focus magic talent mana
    - I played Will Focus with Magic Talent, is the spell free?
    - Can Will Focus get me a new spell through Magic Talent without paying its color?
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
    - Which Attack and Block types does Will Focus increase?
    - will focus siege +3
    - I paired Will Focus with an Ice Block card, does it get the bonus?
    - Does Will Focus only help plain physical hits?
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
    - Does Will Focus follow the same rules as Concentration?
    - will focus same as concentration
    - I found an answer for Concentration, is it good for Goldyx's version?
  subjects: [concentration]
  threads: [thread 2814741]
  added: true
