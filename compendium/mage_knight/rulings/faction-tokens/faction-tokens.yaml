section: Faction Tokens
kind: faction-token
filed_under: [faction-tokens]

rulings:
- id: faction-tokens-s1
  title: When They Are Drawn
  question: Can you use a faction token on the turn you earn it?
  verdict: no
  summary: >-
    You draw faction tokens with the other combat rewards as your turn ends. Unless a token says
    otherwise it is usable only on your turn, so a new one waits until your next.
  standing: consensus
  asks:
    - When are faction tokens drawn?
    - use faction token immediately
    - I just killed an Elementalist enemy, can I use its reward token in this fight?
    - Can I play Tezla loot tokens on someone else's turn?
  subjects: [rewards, end-of-turn]
  cites: [Shades of Tezla p. 3]

- id: faction-tokens-s2
  title: Trading for Fame or Influence
  question: Must you be interacting with locals to trade a faction token for Fame or Influence?
  verdict: yes
  summary: >-
    A faction token can be traded for 1 Fame or 3 Influence only during an interaction with locals.
  standing: official
  asks:
    - When can a faction token be exchanged for 1 Fame or 3 Influence?
    - sell faction token
    - I'm out in the wild, can I discard a faction token for a Fame?
    - Where do I cash in Tezla loot tokens for xp?
  subjects: [interaction-with-locals, fame, influence]
  cites: [Shades of Tezla p. 3]
