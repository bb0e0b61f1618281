section: Vampiric Chalice
kind: faction-token
filed_under: [vampiric-chalice]

rulings:
- id: vampiric-chalice-s1
  title: Knockout
  question: Does Vampiric Chalice prevent a knockout?
  verdict: no
  summary: Vampiric Chalice gives no protection from a knockout.
  standing: official
  asks:
    - >-
      Does Vampiric Chalice prevent a knockout? | vampiric chalice knockout | I've taken wounds
      up to my hand limit, can the Chalice keep me standing? | Can the Chalice save me from a
      KO? | No. Vampiric Chalice gives no protection from a knockout.
    - >-
      Can I be knocked out despite Vampiric Chalice? | Do Wounds discarded by Vampiric Chalice
      still count toward knockout? | Yes. Vampiric Chalice gives no protection from a knockout.
  subjects: [knockout]
  cites: ['Shades of Tezla, FAQ']

- id: vampiric-chalice-s2
  title: Wounds from Hand Only
  question: Can Vampiric Chalice remove Wounds from anywhere but your hand?
  verdict: no
  summary: >-
    Vampiric Chalice discards Wounds only from your hand, never from your Deed deck, discard pile
    or Units.
  standing: consensus
  asks:
    - >-
      Which Wounds can Vampiric Chalice remove? | Which injuries can the Chalice get rid of? |
      Vampiric Chalice discards Wounds only from your hand, never from your Deed deck, discard
      pile or Units.
    - >-
      Can Vampiric Chalice heal a Unit? | Can Vampiric Chalice remove Wounds from anywhere but
      your hand? | Can Vampiric Chalice take Wounds from the discard pile? | vampiric chalice
      unit wounds | My unit is hurt, can I use the Chalice on it? | No. Vampiric Chalice discards
      Wounds only from your hand, never from your Deed deck, discard pile or Units.
  subjects: [wounds]
  threads: [thread 1636836]
