section: Meditation
kind: spell
filed_under: [meditation]

rulings:
- id: meditation-s1
  title: Into the next round
  question: Does Meditation's hand limit bonus carry into the next round?
  verdict: yes
  summary: >-
    Meditation cast on your last turn of a round raises your hand limit for the next round's draw.
    The placing of cards in your deck does not carry over.
  standing: official
  asks:
    - >-
      Does Meditation on my last turn raise next Round's draw? | meditation last turn of round
      | I cast Meditation on my final turn, do I draw extra next round? | Yes. Meditation cast
      on your last turn of a Round raises your hand limit for the next Round's draw.
    - >-
      Does Meditation's hand limit bonus carry into next Round? | Does Meditation's hand limit
      bonus carry into the next round? | Does Meditation's hand limit increase survive the End
      of Round? | Do I start the new day with a bigger hand after Meditation? | Depends. Meditation
      raises your hand limit for the next Round's draw only if cast on your last turn of the Round.
    - >-
      Do Meditation's cards stay on top next Round? | I cast Meditation on my final turn, do those
      cards stay on top next round? | No. The placing of cards in your deck by Meditation does
      not carry over to the next Round.
  subjects: [end-of-round, hand-limit]
  cites: [Lost Legion p. 6]
  threads: [thread 2384176]

- id: meditation-s2
  title: Placing the two cards
  question: Can you put one Meditation card on top of your deck and the other at the bottom?
  verdict: no
  summary: >-
    By the majority reading, Meditation's two cards stay together, both on top of your Deed deck
    or both beneath it. You may look at them once they are randomly picked, and you choose their
    order.
  standing: disputed
  dissent: >-
    The text can be read as letting you split the cards between top and bottom, which is the minority
    view.
  asks:
    - >-
      Can I split Meditation's cards between top and bottom? | Can you put one Meditation card
      on top of your deck and the other at the bottom? | meditation split top bottom | Meditation
      gave me a Wound and a good card, can I bury only the Wound? | No. By the majority reading,
      Meditation's two cards stay together, both on top of your Deed deck or both beneath it.
    - >-
      Can I look at the cards Meditation picks? | May I look at the cards randomly chosen for
      Meditation? | Yes. You may look at Meditation's two cards once they are randomly picked.
    - >-
      Do I choose the order of Meditation's cards? | Do I choose what order the Meditation cards
      go back in? | Yes. You choose the order of Meditation's two cards.
  threads: [thread 885510]

- id: meditation-o3
  title: Casting it twice
  question: >-
    Do the hand limit bonuses stack if Meditation or Trance is cast twice before you draw?
  verdict: yes
  summary: >-
    The lean is that two castings of Meditation or Trance, in one turn or across a Time Bending,
    add up to four extra cards at your next draw. With Time Bending none are drawn after the first
    turn, since that draw is skipped.
  standing: open
  dissent: >-
    The other possible reading gives just two extra cards however often the Spell is cast.
  asks:
    - >-
      Does Meditation stack with itself? | does trance stack with itself | Do the hand limit bonuses
      stack if Meditation or Trance is cast twice before you draw? | Does Meditation's hand limit
      increase stack with itself? | Does a double Meditation give double the cards? | Yes. The
      lean is that two castings of Meditation or Trance add up to four extra cards at your next
      draw.
    - >-
      How many cards does casting Meditation twice give? | trance twice +2 or +4 | I cast Meditation,
      used Time Bending and cast it again, how many extra cards do I draw? | The lean is that
      two castings of Meditation or Trance, in one turn or across a Time Bending, give four extra
      cards at your next draw.
  subjects: [trance, time-bending, hand-limit]
  alike: [trance]
  threads: [article 18722704]

- id: meditation-s4
  title: With an empty discard pile
  question: Can you cast Meditation with an empty discard pile?
  verdict: yes
  summary: >-
    Meditation can be cast with nothing in your discard pile, just for the higher hand limit at
    your next draw.
  standing: consensus
  asks:
    - >-
      Can I cast Meditation with an empty discard pile? | Can you cast Meditation with an empty
      discard pile? | meditation no discards | It is my first turn of the round, can I cast Meditation
      only for the hand limit? | Can I use Meditation just to get a bigger hand? | Yes. Meditation
      can be cast with nothing in your discard pile, just for the higher hand limit at your next
      draw.
    - >-
      Does Meditation require cards in my discard pile? | No. Meditation can be cast with nothing
      in your discard pile, just for the higher hand limit at your next draw.
  subjects: [hand-limit]
  references: [meditation-s1]
  threads: [thread 1409189]
