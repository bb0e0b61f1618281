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
    - >-
      What does Dark Negotiation give in a Dungeon? | How much Influence does Dark Negotiation
      give in a Dungeon or Tomb? | dark negotiation dungeon | Inside a Dungeon or Tomb, Dark Negotiation
      gives Influence 3 even by day.
    - >-
      Does Dark Negotiation give 3 in a Dungeon? | Does Dark Negotiation give Influence 3 in a
      Dungeon during the day? | I am in a Tomb with Diplomacy, can I block 3 with Dark Negotiation?
      | Does Dark Negotiation get its night value underground? | Yes. Inside a Dungeon or Tomb,
      Dark Negotiation gives Influence 3 even by day, which Diplomacy can turn into Block.
  subjects: [dungeon-and-tomb, diplomacy, influence]
  threads: [article 9388336]
