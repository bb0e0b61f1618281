section: Mana Search
kind: tactic
filed_under: [mana-search]

rulings:
- id: mana-search-s1
  title: Choose Dice Before Rolling
  question: Can you reroll one die with Mana Search and then decide on a second?
  verdict: no
  summary: With Mana Search, settle how many dice to reroll before rolling any.
  standing: consensus
  asks:
    - When is the number of Mana Search rerolls chosen?
    - mana search one at a time
    - I rerolled one die with Mana Search and don't like it, can I roll another?
    - Must both Mana Search dice be picked up front?
  subjects: [source]
