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
    - >-
      Does one heal remove both of a Unit's Wounds? | Does an effect that heals a Unit remove
      both Wounds from a Unit that has two? | My Unit took two Wounds from poison, does one heal
      clear both? | No. Healing a Unit removes just one of its two Wounds, unless the effect says
      that it heals the Unit completely.
    - >-
      How do I heal a Unit with two Wounds? | How many Wounds does a Heal a Unit effect remove?
      | heal unit 2 wounds | Each healing of a Unit removes just one of its two Wounds, unless
      the effect heals the Unit completely.
    - >-
      Must a poisoned Unit be healed twice? | Do I have to patch up a doubly hurt troop twice?
      | Yes. A Unit with two Wounds must be healed twice, unless the effect heals the Unit completely.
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
    - >-
      Can I heal Wounds in my discard pile? | can i heal wounds in my deck | Can Healing remove
      Wounds from your discard pile or deck? | heal wound in discard | I have Heal 2 but my Wounds
      are in my deck, can I remove them? | Can I cure injuries I already discarded? | No. Healing
      reaches your Hero's Wounds only in your hand, though a Magical Glade can throw one away
      from your discard pile.
    - >-
      Must my Wounds be in hand to heal them? | Can my Hero's Wounds be healed only from my hand?
      | Yes. Healing reaches your Hero's Wounds only in your hand, never in the discard pile or
      deck.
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
    - >-
      Does a Magical Glade count as Healing? | Does a Magical Glade's Wound removal count as Healing?
      | glade counts as healing? | Can I add the magic grove's cure to my other heal points? |
      No. A Magical Glade's effect is not Healing, and cannot combine with Healing effects.
    - >-
      Can a Magical Glade heal a Unit? | does the glade work on units | No. A Magical Glade's
      effect is not Healing and cannot help Units.
    - >-
      Does a Magical Glade draw a card with Golden Grail? | I played the strong Golden Grail and
      ended on a Glade, do I draw for that Wound? | No. A Magical Glade's effect is not Healing,
      so it draws no card with the stronger Golden Grail.
    - >-
      Can a Magical Glade remove a discarded Wound? | Yes. A Magical Glade may throw away a Wound
      from your discard pile.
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
    - >-
      Can I buy several Heals at once? | can i heal more than one wound at a village | Can you
      buy more than one point of Healing in an Interaction? | heal multiple wounds village | I
      have 6 Influence in a Village, can I heal twice? | Yes. One Interaction may buy any amount
      of Healing that you can pay for.
    - >-
      Is there a limit on buying Healing? | Is there a limit on Healing bought at a Village or
      Monastery? | No. One Interaction may buy any amount of Healing that you can pay for.
  subjects: [village, monastery, interaction-with-locals]
  threads: [thread 3211854]
  added: true
