section: Tranquility
kind: basic-action
filed_under: [tranquility]

rulings:
- id: tranquility-s1
  title: Powering it for little gain
  question: Can you play strong Tranquility without enough Wounds to heal or cards to draw?
  verdict: yes
  summary: >-
    Outside combat, you may pay green mana for strong Tranquility even with one or no Wounds to
    heal, or one or no cards left in your deck.
  standing: consensus
  asks:
    - >-
      Can I power Tranquility with no Wounds to heal? | Can you play strong Tranquility without
      enough Wounds to heal or cards to draw? | tranquility no wounds | I have just one wound,
      can I still power Tranquility? | Can I waste a green die on Tranquility when it does nothing?
      | Yes. Outside combat, you may power Tranquility even with one or no Wounds to heal or cards
      to draw.
    - >-
      Can I power Tranquility with an empty deck? | Is the stronger effect of Tranquility legal
      with an empty Deed deck? | Yes. Outside combat, you may power Tranquility even with one
      or no cards left in your deck.
    - >-
      Do I need two Wounds to power Tranquility? | must strong tranquility heal the full amount
      | No. Outside combat, you may power Tranquility even with one or no Wounds to heal.
  subjects: [healing]
  references: [miscellaneous-s1]
  threads: [article 34371432, thread 811478]
