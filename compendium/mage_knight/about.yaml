# What the pages say about this game.
name: Mage Knight
caveat: Cards are restated as in the Ultimate Edition. Rulings assume the Lost Legion rules.
checklist: easily-forgotten-rules
checklist_headings:
  easily-forgotten-rules-n1: Setting up
  easily-forgotten-rules-n4: Mana
  easily-forgotten-rules-n9: Taking a turn
  easily-forgotten-rules-n13: Playing cards
  easily-forgotten-rules-n24: Moving
  easily-forgotten-rules-n27: Exploring
  easily-forgotten-rules-n31: Dealing with locals
  easily-forgotten-rules-n34: Your Units
  easily-forgotten-rules-n44: Fighting
  easily-forgotten-rules-n52: Fame and levels
  easily-forgotten-rules-n55: Your Skills
  easily-forgotten-rules-n58: When a Round ends
  easily-forgotten-rules-n61: When the game ends
  easily-forgotten-rules-n63: Advice
catch_alls: [basics, overview, rule-summaries, easily-forgotten-rules, basic-rule-misunderstandings]
examples:
  - Tremor + Shadow
  - Does Poison count towards a knockout?
  - When do spent Units get ready?
  - Cold Toughness
  - combat s23
api_examples:
  - ask?q=Tremor+%2B+Shadow&limit=1
  - interactions?a=Earthquake&b=Demolish&limit=1
  - search?q=%22black+mana%22+dungeon&limit=2
  - rulings?standing=open&limit=2
  - rulings/combat-s23
  - rulings/combat-s23/chain?depth=1
  - path?from=banner-of-fear-q6&to=dueling-s2
  - subjects?hero=Krang&limit=2
  - subjects/shadow
  - suggest?q=bann
  - sheet?with=Tremor&with=Shadow
  - house-rules
  - sources
  - games
  - health
fight_example: >-
  {"site": "white-city", "enemies": [{"name": "guardsmen"}],
  "blocks": [{"enemy": 0, "with": [{"value": 3}]}],
  "attacks": [{"targets": [0], "with": [{"value": 8}]}]}
thread_address: https://boardgamegeek.com/{kind}/{number}
