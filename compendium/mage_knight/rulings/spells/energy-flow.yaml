section: Energy Flow
kind: spell
filed_under: [energy-flow]

rulings:
- id: energy-flow-s1
  title: Spent Units give you nothing
  question: Do you get the ability of an opponent's Unit that you spend with Energy Flow?
  verdict: no
  summary: >-
    Spending another player's Unit with Energy Flow only moves its Command token onto it. You
    get none of its abilities.
  standing: consensus
  asks:
    - >-
      Do I get the abilities of Units Energy Flow spends? | Do you get the ability of an opponent's
      Unit that you spend with Energy Flow? | energy flow use opponent unit ability | I spent
      my rival's Peasants with Energy Flow, do I get their Move? | Do I get anything from the
      units I tap with Energy Flow? | No. You get none of the abilities of another player's Unit
      that you spend with Energy Flow.
    - >-
      What does spending a Unit with Energy Flow mean? | What does spending another player's Unit
      with Energy Flow mean? | Spending another player's Unit with Energy Flow only moves its
      Command token onto the Unit.
  subjects: [units]
  threads: [article 8166052, article 9444639]

- id: energy-flow-s2
  title: Spending a wounded Unit
  question: Can Energy Flow spend an opponent's wounded Unit?
  verdict: yes
  summary: A Wound on an opponent's Unit does not keep Energy Flow from spending it.
  standing: consensus
  asks:
    - >-
      Can Energy Flow spend an opponent's wounded Unit? | Are wounded Units legal targets for
      Energy Flow's spending? | energy flow wounded enemy unit | My rival's only Unit is wounded,
      can Energy Flow still spend it? | Can I tap someone's hurt unit with Energy Flow? | Yes.
      A Wound on an opponent's Unit does not keep Energy Flow from spending that Unit.
  subjects: [units]
  threads: [article 13357537]

- id: energy-flow-o3
  title: Sparing some opponents
  question: Can Energy Flow spend the Units of some opponents and spare others?
  verdict: yes
  summary: >-
    The lean is that with Energy Flow you decide for each opponent whether to spend a Unit of
    theirs. The card is unclear, and this reading rests on its word 'may'.
  standing: open
  asks:
    - >-
      Can Energy Flow spare some opponents? | Can Energy Flow spend the Units of some opponents
      and spare others? | energy flow choose which players | I want to hit only the leader with
      Energy Flow, is that allowed? | Can I leave my friend's units untapped with Energy Flow?
      | Yes. The lean is that with Energy Flow you decide for each opponent whether to spend a
      Unit of theirs.
    - >-
      Must Energy Flow hit every opponent? | Must Energy Flow spend a Unit of every other player?
      | No. The lean is that with Energy Flow you decide for each opponent whether to spend a
      Unit of theirs.
  threads: [thread 1977342]
