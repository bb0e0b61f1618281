section: Expose
kind: spell
filed_under: [expose]

rulings:
- id: expose-s1
  title: Against Arcane Immunity
  question: >-
    Does Expose remove the fortifications or resistances of an enemy with Arcane Immunity?
  verdict: no
  summary: >-
    An enemy with Arcane Immunity keeps its resistances and every fortification against Expose,
    site fortifications included, because their removal is one effect aimed at the enemy. Expose's
    Ranged Attack 2 can still be used against it under the usual rules.
  standing: consensus
  asks:
    - >-
      Does Expose remove an Arcane Immune enemy's defenses? | Does Expose remove the fortifications
      or resistances of an enemy with Arcane Immunity? | Does Expose remove site fortifications
      from an enemy with Arcane Immunity? | expose arcane immune | Can Expose strip the defenses
      of a magic-immune enemy? | No. An enemy with Arcane Immunity keeps its resistances and every
      fortification against Expose, site fortifications included.
    - >-
      Does Expose's Ranged Attack work against Arcane Immunity? | I cast Expose on Sorcerers,
      do I still get the Ranged Attack? | Yes. Expose's Ranged Attack 2 can still be used against
      an enemy with Arcane Immunity, under the usual rules.
  subjects: [arcane-immunity, fortified]
  references: [demolish-s3, sorcerers-s2]
  threads: [article 44613820, thread 1692530]
