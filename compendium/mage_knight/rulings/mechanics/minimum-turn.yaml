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
    - >-
      Must I discard if I play no cards? | must i play or discard a card every turn | Must you
      discard a card on a turn in which you played none? | pass turn must discard | I only moved
      with my Peasants, do I still have to discard? | Yes. If you play no card you must discard
      at least one, unless you began the turn with no hand and cards in your deck.
    - >-
      Can I pass without playing or discarding? | can i skip my turn | Can I do nothing and keep
      my whole hand? | No. You must play or discard at least one card each turn, unless you began
      the turn with no hand and cards in your deck.
    - >-
      Does using a Unit count as playing a card? | does a skill count as my card for the turn
      | Does using a Unit or Skill satisfy the minimum turn? | No. Using a Unit, Skill or site
      does not meet the minimum turn, so you must still play or discard a card.
    - >-
      Can I discard a Wound for my minimum turn? | Depends. A Wound meets the minimum turn only
      if a rule or effect, such as Slow Recovery, lets you play or discard it that way.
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
    - >-
      Does a sideways Wound meet the minimum turn? | Does playing a Wound sideways with Power
      of Pain meet the minimum turn? | Does a sideways Wound count as playing a card for the minimum
      turn? | power of pain minimum turn | Yes. A Wound played sideways through Power of Pain
      counts as the one card that you must play or discard each turn.
    - >-
      Must I also discard after using Power of Pain? | I only played a Wound with Power of Pain,
      must I also discard? | No. A Wound played sideways through Power of Pain counts as the one
      card that you must play or discard each turn.
    - >-
      Which Wound Skills meet the minimum turn? | Is using an injury card through a skill enough
      for my one card a turn? | A Wound played sideways, as through Power of Pain, counts as the
      one card that you must play or discard each turn.
    - >-
      Does assigning a Banner meet the minimum turn? | Does assigning a Banner count as my one
      card for the turn? | Yes. Assigning a Banner from your hand to a Unit counts as playing
      a card for the minimum turn.
    - >-
      Does an Artifact's strong effect meet the minimum turn? | Yes. Playing an Artifact from
      your hand for its strong effect meets the minimum turn.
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
    - >-
      Does shedding a Wound by Skill meet the minimum turn? | Does discarding or throwing away
      a Wound with a Skill meet the minimum turn? | Does I Feel No Pain count as playing a card?
      | invocation discard minimum turn | No. A Wound shed through I Feel No Pain, Invocation,
      Healing Ritual, Regenerate or Ritual of Pain is not a card played.
    - >-
      Must I still discard after only using Regenerate? | I only threw away a Wound with Regenerate,
      must I still discard? | Yes. A Wound thrown away through Regenerate is not a card played,
      so you must still play or discard one.
  subjects: [i-feel-no-pain, invocation, healing-ritual, regenerate, ritual-of-pain]
  threads: [article 14618460]
  added: true
