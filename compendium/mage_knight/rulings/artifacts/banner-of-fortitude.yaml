section: Banner of Fortitude
kind: artifact
filed_under: [banner-of-fortitude]

rulings:
- id: banner-of-fortitude-s1
  title: Counts as assigning damage
  question: Can a Unit saved by Banner of Fortitude be assigned damage again in the same combat?
  verdict: no
  summary: >-
    A Unit that avoids a Wound through Banner of Fortitude has still had damage assigned to it,
    so it cannot be given damage again in that combat.
  points:
    - >-
      Thugs must still be paid 2 Influence to take damage when they use Banner of Fortitude.
  standing: consensus
  asks:
    - Does Banner of Fortitude use up the Unit's one damage assignment?
    - banner of fortitude assign damage twice
    - Banner of Fortitude kept my Unit unwounded, can it take the next enemy's hit too?
    - Can a troop with Banner of Fortitude soak two hits in one fight?
    - Do I pay Influence for Thugs that ignore a Wound with Banner of Fortitude?
  subjects: [assigning-damage, thugs]
  threads: [article 28306518]

- id: banner-of-fortitude-s2
  title: Which side effects it stops
  question: Which additional effects of a Wound does Banner of Fortitude prevent?
  summary: >-
    Banner of Fortitude prevents destruction by Paralyze, the extra Wound from Poison and the
    +1 Armor from Vampiric. It does not stop Brutal, which doubles damage before any Wound is
    dealt.
  standing: consensus
  asks:
    - Does Banner of Fortitude prevent Paralyze, Poison and Vampiric?
    - banner of fortitude brutal
    - Medusa hits my Unit with Banner of Fortitude, is it destroyed?
    - Does Banner of Fortitude stop double damage?
    - Does a Vampiric enemy gain Armor when Banner of Fortitude ignores the Wound?
  subjects: [paralyze, poison, vampiric, brutal]
  threads: [article 12204770]
