section: Training
kind: advanced-action
filed_under: [training]

rulings:
- id: training-s1
  title: Gaining itself via Blood of Ancients
  question: >-
    Can Training, used from the offer through Blood of Ancients, take itself into your hand?
  verdict: yes
  summary: >-
    While Training lies in the Advanced Action Offer, a powered Blood of Ancients can use it.
    Throw away a green Action card and pick Training itself as the card gained, and it goes to
    your hand.
  standing: consensus
  asks:
    - >-
      Can Training gain itself through Blood of Ancients? | Can Training, used from the offer
      through Blood of Ancients, take itself into your hand? | Can Training target itself when
      used through Blood of the Ancients? | training + blood of ancients combo | Training is in
      the offer and I hold Blood of Ancients, can I use it to get Training? | Can Training fetch
      itself out of the card row with Blood of Ancients? | Yes. Training used from the offer through
      strong Blood of Ancients can take itself into your hand, for a green Action card thrown
      away.
  subjects: [blood-of-ancients, advanced-action-offer]
  threads: [article 17219102, article 12730076]

- id: training-s2
  title: It cannot pay for itself
  question: Can you throw away Training itself to pay for its effect?
  verdict: no
  summary: >-
    Training needs an Action card thrown away from your hand, and once played it sits in your
    play area, so it cannot be that card. Decompose and similar cards cannot pay for themselves
    either.
  standing: consensus
  asks:
    - >-
      Can Training or Decompose throw itself away? | Can you throw away Training itself to pay
      for its effect? | Can Training or Decompose be thrown away as its own cost? | training throw
      away itself | Training is the only Action card I hold, can I play it and remove it? | Can
      Decompose trash itself? | No. Training, Decompose and similar cards need another card from
      your hand and cannot pay for themselves.
  subjects: [throw-away, decompose]
  alike: [decompose]

- id: training-s3
  title: The color must match
  question: Must the card thrown away for Training match a color in the offer?
  verdict: yes
  summary: >-
    As the compendium's author reads Training, the card you throw away needs a match of its color
    in the Advanced Action offer, and taking that match is compulsory.
  standing: disputed
  dissent: >-
    Other players require only that you give up a card: its color need not match, and you may
    take nothing.
  asks:
    - >-
      Must my card for Training match a color in the offer? | Must the card thrown away for Training
      match a color in the offer? | training no matching color | Yes. As the compendium's author
      reads Training, the card thrown away must match a color in the offer; other players disagree.
    - >-
      Can Training throw away a card without gaining one? | Can I use Training just to throw a
      card away? | No red card is in the offer, can I still trash Rage with Training? | No. As
      the compendium's author reads Training, you need a color match in the offer and must take
      it; other players disagree.
  subjects: [advanced-action-offer, throw-away]
  references: [basic-action-cards-s5]
  added: true

- id: training-s4
  title: Not the Monastery cards
  question: Can Training take an Advanced Action that a Monastery added to the Unit offer?
  verdict: no
  summary: >-
    Training takes cards from the Advanced Action offer alone. Advanced Actions that lie in the
    Unit offer because of Monasteries are out of its reach.
  standing: consensus
  asks:
    - >-
      Can Training take a Monastery's Advanced Action? | Can Training take an Advanced Action
      that a Monastery added to the Unit offer? | Can Training pick from the Unit offer? | training
      monastery advanced action | Can I trade a card for the Monastery's Advanced Action with
      Training? | No. Training takes cards only from the Advanced Action offer, not the Monastery
      cards in the Unit offer.
  subjects: [monastery, unit-offer, advanced-action-offer]
  threads: [thread 3430108]
  added: true
