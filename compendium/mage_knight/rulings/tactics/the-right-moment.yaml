section: The Right Moment
kind: tactic
filed_under: [the-right-moment]

rulings:
- id: the-right-moment-s1
  title: Decide Before Ending the Turn
  question: Can you use The Right Moment after starting your end-of-turn sequence?
  verdict: no
  summary: >-
    Declare the extra turn from The Right Moment before you start the end-of-turn sequence.
  standing: consensus
  note: The source cites End of Turn S5, which is about Artifacts; it means End of Turn S2.
  asks:
    - When must The Right Moment be declared?
    - right moment after drawing
    - I just drew a great new hand, can I use The Right Moment now?
    - Can I see my next cards before choosing the double turn tactic?
  subjects: [end-of-turn]
  references: [end-of-turn-s2]

- id: the-right-moment-s2
  title: In a Cooperative Assault
  question: What does The Right Moment do when played in a cooperative assault?
  summary: >-
    Played while you take part in a cooperative assault, The Right Moment only turns your Round
    Order token face up again at once. You then play your next turn normally instead of losing
    it.
  standing: consensus
  asks:
    - Does The Right Moment give an extra turn in a cooperative assault?
    - right moment coop assault
    - I joined my friend's city attack, can The Right Moment save my next turn?
    - Can The Right Moment unflip my turn order token after a joint siege?
  subjects: [cooperative-assault]
