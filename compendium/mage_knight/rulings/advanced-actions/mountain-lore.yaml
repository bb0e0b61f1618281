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
    - Does Mountain Lore's hand limit increase apply to any card draw?
    - mountain lore extra cards when
    - >-
      I played Mountain Lore and then used Motivation to draw, do I get the extra cards now?
    - When do I get the bigger hand from Mountain Lore?
    - Does the Mountain Lore bonus last into the next Round?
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
      Does declaring End of Round on a mountain after Mountain Lore cause Forced Withdrawal?
    - mountain lore stay on mountain next turn
    - I start my turn on a mountain thanks to Mountain Lore, do I have to move off?
    - Do I get kicked off the peak the turn after Mountain Lore?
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
    - Are mountains safe spaces for the whole turn with Mountain Lore?
    - mountain lore + flight land on mountain
    - >-
      I powered Mountain Lore, can I now use Underground Travel or Temporal Portal to end on a
      mountain?
    - Can I fly onto a peak with Wings of Wind after Mountain Lore?
    - Which way do I withdraw if Mountain Lore took me several mountains deep?
  subjects: [safe-space, mountain, underground-travel, temporal-portal, wings-of-wind, flight,
    march, stamina]
  references: [forced-withdrawal-s4]
  threads: [article 32169541, thread 1015557]
