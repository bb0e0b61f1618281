section: Fire Gem
kind: faction-token
filed_under: [fire-gem]

rulings:
- id: fire-gem-s1
  title: Adding an Element
  question: Does Fire Gem turn an Ice Attack or Block into Cold Fire?
  verdict: yes
  summary: >-
    Fire Gem adds Fire to whatever element an Attack or Block has, so basic Ice Shield's Ice Block
    3 becomes Cold Fire Block 3. Ice Shard adds Ice likewise: strong Rage becomes Ice Attack 4.
  standing: consensus
  asks:
    - Does Fire Gem add to or replace an element?
    - fire gem cold fire
    - I played Ice Shield with a Fire Gem, what block is that?
    - What does the Fire Gem do to a normal attack?
  subjects: [elements, cold-fire, ice-shard]
  alike: [ice-shard]
  same_rule: [ice-shard-s1]

- id: fire-gem-q2
  title: With Diplomacy or Agility
  question: >-
    Can Fire Gem or Ice Shard add an element to points converted by Diplomacy or Agility?
  verdict: no
  summary: >-
    Fire Gem and Ice Shard do not work on Block from Diplomacy or Attack from Agility. The Influence
    or Move first enters a pool and loses its tie to any card, so the result does not come from
    one Action card alone.
  standing: consensus
  asks:
    - Is Diplomacy's Block from a single Action card for Fire Gem?
    - ice shard agility
    - I'm turning move into attack with Agility, can Fire Gem make it fire?
    - Can Ice Shard make my influence-based block icy?
  subjects: [ice-shard, diplomacy, agility]
  alike: [ice-shard]
  references: [miscellaneous-s9]
