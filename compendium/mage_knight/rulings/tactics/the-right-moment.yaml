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
    - >-
      Can I use The Right Moment after drawing my new hand? | Can you use The Right Moment after
      starting your end-of-turn sequence? | right moment after drawing | I just drew a great new
      hand, can I use The Right Moment now? | Can I see my next cards before choosing the double
      turn tactic? | No. Declare the extra turn from The Right Moment before you start the end-of-turn
      sequence.
    - >-
      When do I declare The Right Moment? | When must The Right Moment be declared? | Declare
      the extra turn from The Right Moment before you start the end-of-turn sequence.
  subjects: [end-of-turn]
  references: [end-of-turn-s2, end-of-turn-s5]
  threads: [article 8807436]

- id: the-right-moment-s2
  title: In a Cooperative Assault
  question: What does The Right Moment do when played in a cooperative assault?
  summary: >-
    In a cooperative assault that another player proposed, The Right Moment only turns your Round
    Order token face up again at once, so you play your next turn instead of losing it. In one
    that you proposed, The Right Moment gives you another turn once every participant has finished
    fighting.
  standing: consensus
  formerly: >-
    The 2020 edition held that The Right Moment only turns your Round Order token back up in any
    cooperative assault, with no exception for the player who proposed it.
  asks:
    - >-
      How does The Right Moment work in a cooperative assault? | What does The Right Moment do
      when played in a cooperative assault? | right moment coop assault | The Right Moment gives
      a cooperative assault's proposer another turn; for anyone else it only turns their Round
      Order token face up.
    - >-
      Does The Right Moment give an extra turn in a cooperative assault? | Depends. The Right
      Moment gives a cooperative assault's proposer another turn; for anyone else it only turns
      their Round Order token face up.
    - >-
      Can The Right Moment save my turn after joining an assault? | I joined my friend's city
      attack, can The Right Moment save my next turn? | Can The Right Moment unflip my turn order
      token after a joint siege? | Yes. In a cooperative assault that another player proposed,
      The Right Moment turns your Round Order token face up again at once.
    - >-
      Does The Right Moment give an assault's proposer another turn? | I proposed the joint assault,
      does The Right Moment give me a second turn? | Yes. In a cooperative assault that you proposed,
      The Right Moment gives you another turn once every participant has finished fighting.
  subjects: [cooperative-assault]
  threads: [thread 1426053]

- id: the-right-moment-s3
  title: On the Last Turn of the Game
  question: Can The Right Moment be used on your final turn after the last City falls?
  verdict: yes
  summary: >-
    Where a scenario gives you one more turn after the last City is conquered, you can use The
    Right Moment on that turn and so play two turns.
  standing: consensus
  asks:
    - >-
      Can I use The Right Moment after the last City falls? | Can The Right Moment be used on
      your final turn after the last City falls? | Does The Right Moment work once the scenario's
      goal is met? | right moment end of game | We took the final city and I still have The Right
      Moment, do I get two last turns? | Yes. Where a scenario gives one more turn after the last
      City is conquered, The Right Moment can turn it into two.
  subjects: [scenarios]
  references: [scenarios-o30]
  threads: [thread 761656]
  added: true

- id: the-right-moment-s4
  title: The Extra Turn Is a Full Turn
  question: Is the extra turn from The Right Moment a full, separate turn?
  verdict: yes
  summary: >-
    With The Right Moment you first finish the current turn as usual, whole end-of-turn sequence
    included, and then play a complete new turn.
  standing: consensus
  asks:
    - >-
      Is The Right Moment's extra turn a full turn? | Is the extra turn from The Right Moment
      a full, separate turn? | right moment full turn | Can I move and take another Action in
      my Right Moment turn? | Yes. With The Right Moment you finish the current turn as usual
      and then play a complete new turn.
    - >-
      Do I draw between The Right Moment's two turns? | Do I draw cards between the two turns
      of The Right Moment? | Yes. With The Right Moment you finish the whole end-of-turn sequence,
      drawing included, before the new turn.
  subjects: [end-of-turn]
  threads: [thread 3265558]
  added: true
