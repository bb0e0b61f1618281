section: Dark Negotiation
kind: skill
hero: Arythea
filed_under: [dark-negotiation]

rulings:
- id: dark-negotiation-s1
  title: In a Dungeon or Tomb
  question: Does Dark Negotiation give Influence 3 in a Dungeon during the day?
  verdict: yes
  summary: >-
    Used inside a Dungeon or Tomb, Dark Negotiation gives Influence 3 even by day, which Diplomacy,
    for example, can turn into Block.
  standing: consensus
  asks:
    - How much Influence does Dark Negotiation give in a Dungeon or Tomb?
    - dark negotiation dungeon
    - I am in a Tomb with Diplomacy, can I block 3 with Dark Negotiation?
    - Does Dark Negotiation get its night value underground?
  subjects: [dungeon-and-tomb, diplomacy, influence]
  threads: [article 9388336]
