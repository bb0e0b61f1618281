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
    - Does The Right Moment give an extra turn in a cooperative assault?
    - right moment coop assault
    - I joined my friend's city attack, can The Right Moment save my next turn?
    - Can The Right Moment unflip my turn order token after a joint siege?
    - I proposed the joint assault, does The Right Moment give me a second turn?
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
    - Does The Right Moment work once the scenario's goal is met?
    - right moment end of game
    - We took the final city and I still have The Right Moment, do I get two last turns?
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
    - Do I draw cards between the two turns of The Right Moment?
    - right moment full turn
    - Can I move and take another Action in my Right Moment turn?
  subjects: [end-of-turn]
  threads: [thread 3265558]
  added: true
