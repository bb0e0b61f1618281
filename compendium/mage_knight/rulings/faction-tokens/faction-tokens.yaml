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
  standing: official
  asks:
    - When are faction tokens drawn?
    - use faction token immediately
    - I just killed an Elementalist enemy, can I use its reward token in this fight?
    - Can I play Tezla loot tokens on someone else's turn?
  subjects: [rewards, end-of-turn]
  cites: [Shades of Tezla p. 3]
  threads: [thread 1419151]

- id: faction-tokens-s2
  title: Trading for Fame or Influence
  question: Must you be interacting with locals to trade a faction token for Fame or Influence?
  verdict: yes
  summary: >-
    A faction token can be traded for 1 Fame or 3 Influence only during an interaction with locals.
  points:
    - Trading a faction token needs a space that really has locals to interact with.
    - >-
      You may trade several faction tokens at once, even ones of the same name, since trading
      a token is not using it.
  standing: official
  asks:
    - When can a faction token be exchanged for 1 Fame or 3 Influence?
    - sell faction token
    - I'm out in the wild, can I discard a faction token for a Fame?
    - Where do I cash in Tezla loot tokens for xp?
    - Can I trade in two identical faction tokens in one turn?
  subjects: [interaction-with-locals, fame, influence]
  cites: [Shades of Tezla p. 3]
  threads: [thread 1419151, thread 3580005]

- id: faction-tokens-s3
  title: When Partially Attending
  question: Can you use a faction token while partially attending a combat?
  verdict: no
  summary: >-
    Faction tokens work only on your own turn, so you cannot use one while partially attending
    a PvP combat or an attack by Volkare, unless the token says otherwise.
  standing: official
  asks:
    - Are faction tokens allowed when I partially attend PvP?
    - faction token partial attendance
    - Volkare attacks me and I am not taking my turn early, can I use a Tezla token?
  subjects: [player-versus-player-combat, volkare]
  references: [faction-tokens-s1]
  cites: [Shades of Tezla p. 3]
  added: true
