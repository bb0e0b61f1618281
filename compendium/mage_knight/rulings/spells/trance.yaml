section: Trance
kind: spell
filed_under: [trance]

rulings:
- id: trance-s1
  title: Into the next round
  question: Does the hand limit bonus of Trance carry into the next round?
  verdict: yes
  summary: >-
    Trance cast on your final turn of a round raises your hand limit for the next round's draw.
    The placing of cards in your deck does not carry over.
  standing: official
  asks:
    - >-
      Does Trance on my last turn raise next Round's draw? | trance last turn of round | I cast
      Trance on my final turn, do I draw extra next round? | Yes. Trance cast on your last turn
      of a Round raises your hand limit for the next Round's draw.
    - >-
      Does Trance's hand limit bonus carry into next Round? | Does the hand limit bonus of Trance
      carry into the next round? | Does Trance's hand limit increase survive the End of Round?
      | Do I start the new day with a bigger hand after Trance? | Depends. Trance raises your
      hand limit for the next Round's draw only if cast on your last turn of the Round.
    - >-
      Do Trance's cards stay on top next Round? | No. The placing of cards in your deck by Trance
      does not carry over to the next Round.
  subjects: [end-of-round, hand-limit]
  references: [meditation-s1, meditation-o3]
  cites: [Lost Legion p. 6]
