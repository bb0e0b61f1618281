section: Healing
kind: mechanic
filed_under: [healing]

rulings:
- id: healing-q1
  title: A Unit with two Wounds
  question: Does an effect that heals a Unit remove both Wounds from a Unit that has two?
  verdict: no
  summary: >-
    Healing a Unit removes just one of its two Wounds, unless the effect says that it heals the
    Unit completely.
  standing: official
  asks:
    - How many Wounds does a Heal a Unit effect remove?
    - heal unit 2 wounds
    - My Unit took two Wounds from poison, does one heal clear both?
    - Do I have to patch up a doubly hurt troop twice?
  subjects: [units, wounds]
  cites: [Official FAQ]
  threads: [thread 1537556]

- id: healing-s2
  title: Wounds outside your hand
  question: Can Healing remove Wounds from your discard pile or deck?
  verdict: no
  summary: >-
    Healing from cards, Units or Skills reaches your Hero's Wounds only in your hand, never in
    the discard pile or deck. A Magical Glade can throw one away from the discard pile, but that
    is not Healing.
  standing: consensus
  asks:
    - Do Healing effects apply only to Wounds in hand?
    - heal wound in discard
    - I have Heal 2 but my Wounds are in my deck, can I remove them?
    - Can I cure injuries I already discarded?
  subjects: [wounds]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 29228590, article 28607668]

- id: healing-s3
  title: A Magical Glade is not Healing
  question: Does a Magical Glade's Wound removal count as Healing?
  verdict: no
  summary: >-
    A Magical Glade's effect is not Healing. It cannot help Units or combine with Healing effects,
    so it draws no card with the stronger Golden Grail. Unlike Healing, it may optionally throw
    away a Wound from your discard pile.
  standing: official
  asks:
    - Can a Magical Glade heal a Unit?
    - glade counts as healing?
    - I played the strong Golden Grail and ended on a Glade, do I draw for that Wound?
    - Can I add the magic grove's cure to my other heal points?
  subjects: [magical-glade, golden-grail]
  cites: [Rulebook p. 10, 'Official FAQ, Commonly Missed Rules']
  threads: [article 28607668, article 20517929]

- id: healing-s4
  title: Buying several Heals
  question: Can you buy more than one point of Healing in an Interaction?
  verdict: yes
  summary: >-
    One Interaction may buy any amount of Healing that you can pay for. At a Village, 6 Influence
    heals two Wounds from your hand.
  standing: consensus
  asks:
    - Is there a limit on Healing bought at a Village or Monastery?
    - heal multiple wounds village
    - I have 6 Influence in a Village, can I heal twice?
  subjects: [village, monastery, interaction-with-locals]
  threads: [thread 3211854]
  added: true
