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
    - Does Expose remove site fortifications from an enemy with Arcane Immunity?
    - expose arcane immune
    - I cast Expose on Sorcerers, do I still get the Ranged Attack?
    - Can Expose strip the defenses of a magic-immune enemy?
  subjects: [arcane-immunity, fortified]
  references: [demolish-s3, sorcerers-s2]
  threads: [article 44613820, thread 1692530]
