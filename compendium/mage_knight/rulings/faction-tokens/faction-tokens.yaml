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
    - >-
      Can I use a faction token right away? | Can you use a faction token on the turn you earn
      it? | use faction token immediately | I just killed an Elementalist enemy, can I use its
      reward token in this fight? | No. Faction tokens are drawn with the other combat rewards
      as your turn ends, too late for that turn.
    - >-
      When do I get my faction token? | When are faction tokens drawn? | You draw faction tokens
      with the other combat rewards as your turn ends.
    - >-
      Can I use faction tokens on another player's turn? | Can I play Tezla loot tokens on someone
      else's turn? | Depends. A faction token is usable only on your own turn, unless that token
      says otherwise.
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
    - >-
      When can I trade a faction token for Fame? | When can a faction token be exchanged for 1
      Fame or 3 Influence? | sell faction token | Where do I cash in Tezla loot tokens for xp?
      | A faction token can be traded for 1 Fame or 3 Influence only during an interaction with
      locals.
    - >-
      Must I be interacting to trade a faction token? | Must you be interacting with locals to
      trade a faction token for Fame or Influence? | Yes. A faction token can be traded for 1
      Fame or 3 Influence only during an interaction with locals.
    - >-
      Can I trade a faction token anywhere? | can i discard a faction token for fame any time
      | I'm out in the wild, can I discard a faction token for a Fame? | No. Trading a faction
      token for Fame or Influence needs an interaction, on a space that really has locals.
    - >-
      Can I trade several faction tokens at once? | Can I trade in two identical faction tokens
      in one turn? | Yes. During an interaction you may trade several faction tokens at once,
      even ones of the same name.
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
    - >-
      Can I use faction tokens while partially attending? | Can you use a faction token while
      partially attending a combat? | Are faction tokens allowed when I partially attend PvP?
      | faction token partial attendance | Volkare attacks me and I am not taking my turn early,
      can I use a Tezla token? | No. Unless the token says otherwise, a faction token cannot be
      used while partially attending PvP or an attack by Volkare.
  subjects: [player-versus-player-combat, volkare]
  references: [faction-tokens-s1]
  cites: [Shades of Tezla p. 3]
  added: true
