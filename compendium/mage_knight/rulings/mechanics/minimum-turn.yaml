section: Minimum Turn
kind: mechanic
filed_under: [minimum-turn]

rulings:
- id: minimum-turn-s1
  title: At least one card
  question: Must you discard a card on a turn in which you played none?
  verdict: yes
  summary: >-
    If you play no card on your turn you must discard at least one, even if you moved or healed
    using a Unit or Skill. You are excused if you began the turn with no hand while your Deed
    deck still held cards.
  points:
    - >-
      The card for the minimum turn must be played from your hand, or else be an unplayed card
      discarded from your hand.
    - >-
      Healing, moving or blocking by means of a Unit, Skill or site does not meet the minimum
      turn, nor does using a Skill as your Action, as in flipping Shamanic Ritual back.
    - >-
      Losing or disbanding a Unit does not meet the minimum turn, even if its Banner is discarded.
    - >-
      A Wound cannot be your card for the minimum turn unless a rule or effect lets you play or
      discard it that way, as Slow Recovery does.
  standing: official
  asks:
    - Does using a Unit or Skill satisfy the minimum turn?
    - pass turn must discard
    - I only moved with my Peasants, do I still have to discard?
    - Can I do nothing and keep my whole hand?
  same_rule: [easily-forgotten-rules-n10]
  cites: [Rulebook p. 5]
  threads: [article 8066857 official, article 10275839]

- id: minimum-turn-s2
  title: A played Wound counts
  question: Does playing a Wound sideways with Power of Pain meet the minimum turn?
  verdict: yes
  summary: >-
    A Wound played sideways through Power of Pain, for Move 2 say, counts as the one card you
    must play or discard each turn.
  points:
    - >-
      Assigning a Banner from your hand to a Unit counts as playing a card for the minimum turn.
    - >-
      Playing an Artifact from your hand for its strong effect meets the minimum turn, although
      the card is thrown away.
  standing: consensus
  asks:
    - Does a sideways Wound count as playing a card for the minimum turn?
    - power of pain minimum turn
    - I only played a Wound with Power of Pain, must I also discard?
    - Is using an injury card through a skill enough for my one card a turn?
    - Does assigning a Banner count as my one card for the turn?
  subjects: [power-of-pain, wounds, banners]
  threads: [article 18869431, thread 2371554]

- id: minimum-turn-s3
  title: Skills that shed Wounds
  question: Does discarding or throwing away a Wound with a Skill meet the minimum turn?
  verdict: no
  summary: >-
    A Wound discarded or thrown away through I Feel No Pain, Invocation, Healing Ritual, Regenerate
    or Ritual of Pain is not a card played, so you must still play or discard one.
  points:
    - >-
      Playing a Wound sideways with the second part of Ritual of Pain does meet the minimum turn.
  standing: consensus
  asks:
    - Does I Feel No Pain count as playing a card?
    - invocation discard minimum turn
    - I only threw away a Wound with Regenerate, must I still discard?
  subjects: [i-feel-no-pain, invocation, healing-ritual, regenerate, ritual-of-pain]
  threads: [article 14618460]
  added: true
