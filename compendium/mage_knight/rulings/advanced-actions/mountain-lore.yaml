section: Mountain Lore
kind: advanced-action
filed_under: [mountain-lore]

rulings:
- id: mountain-lore-s1
  title: When the larger hand applies
  question: Which draw does the hand limit bonus of Mountain Lore apply to?
  summary: >-
    Mountain Lore's bonus waits until you next refill your hand to its limit. Drawing a card for
    some other reason neither triggers it nor uses it up.
  points:
    - >-
      Mountain Lore's hand limit bonus carries over into the next Round, if that is when you next
      refill your hand.
  standing: consensus
  asks:
    - >-
      When does Mountain Lore's hand limit bonus apply? | Which draw does the hand limit bonus
      of Mountain Lore apply to? | mountain lore extra cards when | When do I get the bigger hand
      from Mountain Lore? | Mountain Lore's bonus applies when you next refill your hand to its
      limit.
    - >-
      Do other card draws trigger Mountain Lore's bonus? | Does Mountain Lore's hand limit increase
      apply to any card draw? | I played Mountain Lore and then used Motivation to draw, do I
      get the extra cards now? | No. Only refilling your hand to its limit triggers or uses up
      Mountain Lore's bonus.
    - >-
      Does Mountain Lore's bonus carry into the next Round? | Does the Mountain Lore bonus last
      into the next Round? | Yes. Mountain Lore's bonus carries into the next Round if that is
      when you next refill your hand.
  subjects: [hand-limit]
  threads: [article 23469373, article 18740642]

- id: mountain-lore-s2
  title: Forced Withdrawal a turn later
  question: >-
    After ending a turn on a mountain with Mountain Lore, do you face Forced Withdrawal on your
    next turn?
  verdict: depends
  summary: >-
    Strong Mountain Lore lets you end a turn on a mountain. If you spend your next turn announcing
    the end of the round, there is no Forced Withdrawal, since the announcement ends that turn
    at once. On an ordinary turn you are free to stay on the mountain, but Forced Withdrawal then
    applies as that turn ends.
  standing: consensus
  asks:
    - >-
      Must I withdraw from a mountain the turn after Mountain Lore? | After ending a turn on a
      mountain with Mountain Lore, do you face Forced Withdrawal on your next turn? | mountain
      lore stay on mountain next turn | Do I get kicked off the peak the turn after Mountain Lore?
      | Depends. Ending an ordinary turn still on the mountain after Mountain Lore brings Forced
      Withdrawal; announcing the end of the Round there does not.
    - >-
      Does announcing the Round's end on a mountain cause Forced Withdrawal? | Does declaring
      End of Round on a mountain after Mountain Lore cause Forced Withdrawal? | No. Announcing
      the end of the Round on a mountain after Mountain Lore ends your turn at once, with no Forced
      Withdrawal.
    - >-
      Must I move off the mountain after Mountain Lore? | I start my turn on a mountain thanks
      to Mountain Lore, do I have to move off? | Depends. You need not spend Move the turn after
      Mountain Lore, but ending an ordinary turn still on the mountain brings Forced Withdrawal.
    - >-
      Can I end my turn on a mountain with Mountain Lore? | can i stop on a mountain with mountain
      lore | Yes. Strong Mountain Lore lets you end that turn on a mountain.
  subjects: [forced-withdrawal, end-of-round, mountain]
  threads: [article 18555627]

- id: mountain-lore-o3
  title: Mountains as safe spaces mid-turn
  question: >-
    Does the stronger effect of Mountain Lore make mountains safe spaces during your turn as well
    as at its end?
  verdict: yes
  summary: >-
    Mountain Lore's stronger effect mentions safety only at the turn's end, but the favored reading
    makes mountains safe all turn, since it lets you enter them and sets their cost. You could
    then reach further mountains that turn with other movement, such as March, Stamina, Flight,
    Wings of Wind, Temporal Portal or Underground Travel. For a Forced Withdrawal on a later turn,
    the suggestion is to retrace your exact route.
  standing: open
  asks:
    - >-
      Does Mountain Lore make mountains safe all turn? | Does the stronger effect of Mountain
      Lore make mountains safe spaces during your turn as well as at its end? | Are mountains
      safe spaces for the whole turn with Mountain Lore? | Yes. On the favored reading, strong
      Mountain Lore makes mountains safe spaces for the whole turn.
    - >-
      Can I fly onto a mountain after Mountain Lore? | mountain lore + flight land on mountain
      | I powered Mountain Lore, can I now use Underground Travel or Temporal Portal to end on
      a mountain? | Can I fly onto a peak with Wings of Wind after Mountain Lore? | Yes. On the
      favored reading, after strong Mountain Lore you can reach mountains with Flight, Wings of
      Wind, Temporal Portal or Underground Travel.
    - >-
      Where do I withdraw to after Mountain Lore? | Which way do I withdraw if Mountain Lore took
      me several mountains deep? | For a Forced Withdrawal on a turn after Mountain Lore, the
      suggestion is to retrace your exact route.
  subjects: [safe-space, mountain, underground-travel, temporal-portal, wings-of-wind, flight,
    march, stamina]
  references: [forced-withdrawal-s4]
  threads: [article 32169541, thread 1015557]
