section: Ice Shard
kind: faction-token
filed_under: [ice-shard]

rulings:
- id: ice-shard-s1
  title: Adding an Element
  question: Does Ice Shard make a physical Attack or Block an Ice one?
  verdict: yes
  summary: >-
    Ice Shard adds Ice to an Attack or Block, so strong Rage becomes Ice Attack 4. The element
    joins any already there: Fire Gem on basic Ice Shield likewise makes Cold Fire Block 3.
  standing: official
  asks:
    - >-
      What does Ice Shard do to an element? | Does Ice Shard add to or replace an element? | ice
      shard cold fire | I powered Rage and used an Ice Shard, what attack is that? | What does
      the Ice Shard do to a normal block? | Ice Shard adds Ice to any element that an Attack or
      Block already has, so strong Rage becomes Ice Attack 4.
    - >-
      Does Ice Shard turn a physical Attack into Ice? | Does Ice Shard make a physical Attack
      or Block an Ice one? | Yes. Ice Shard adds Ice to an Attack or Block, so strong Rage becomes
      Ice Attack 4.
  subjects: [elements, cold-fire, fire-gem]
  alike: [fire-gem]
  same_rule: [fire-gem-s1]
  references: [fire-gem-s1]
  cites: ['Shades of Tezla, FAQ']
  dropped: true
