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
    - Does Ice Shard add to or replace an element?
    - ice shard cold fire
    - I powered Rage and used an Ice Shard, what attack is that?
    - What does the Ice Shard do to a normal block?
  subjects: [elements, cold-fire, fire-gem]
  alike: [fire-gem]
  same_rule: [fire-gem-s1]
  references: [fire-gem-s1]
  cites: ['Shades of Tezla, FAQ']
  dropped: true
