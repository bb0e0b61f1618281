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
    - >-
      Can a Unit take damage again after Banner of Fortitude? | Can a Unit saved by Banner of
      Fortitude be assigned damage again in the same combat? | banner of fortitude assign damage
      twice | Banner of Fortitude kept my Unit unwounded, can it take the next enemy's hit too?
      | Can a troop with Banner of Fortitude soak two hits in one fight? | No. A Unit saved by
      Banner of Fortitude cannot be given damage again in that combat.
    - >-
      Does Banner of Fortitude count as assigning damage? | Does Banner of Fortitude use up the
      Unit's one damage assignment? | Yes. A Unit saved by Banner of Fortitude has still had damage
      assigned to it, and cannot take more in that combat.
    - >-
      Must I pay Thugs who use Banner of Fortitude? | Do I pay Influence for Thugs that ignore
      a Wound with Banner of Fortitude? | Yes. Thugs must still be paid 2 Influence to take damage
      when they use Banner of Fortitude.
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
    - >-
      What does Banner of Fortitude protect against? | Which additional effects of a Wound does
      Banner of Fortitude prevent? | Banner of Fortitude prevents destruction by Paralyze, the
      extra Wound from Poison and the Armor from Vampiric, but not Brutal.
    - >-
      Does Banner of Fortitude stop Paralyze or Poison? | Does Banner of Fortitude prevent Paralyze,
      Poison and Vampiric? | Yes. Banner of Fortitude prevents destruction by Paralyze, the extra
      Wound from Poison and the Armor from Vampiric.
    - >-
      Does Banner of Fortitude stop Brutal? | banner of fortitude brutal | Does Banner of Fortitude
      stop double damage? | No. Brutal doubles damage before any Wound is dealt, so Banner of
      Fortitude does not stop it.
    - >-
      Does Paralyze destroy a Unit using Banner of Fortitude? | Medusa hits my Unit and I use
      Banner of Fortitude, is it destroyed? | No. Using Banner of Fortitude prevents the Unit's
      destruction by Paralyze.
    - >-
      Does Vampiric trigger through Banner of Fortitude? | Does a Vampiric enemy gain Armor when
      Banner of Fortitude ignores the Wound? | No. A Vampiric enemy gains no Armor from a Wound
      that Banner of Fortitude prevents.
  subjects: [paralyze, poison, vampiric, brutal]
  threads: [article 12204770]
