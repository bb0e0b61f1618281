section: Hawk Eyes
kind: skill
hero: Wolfhawk
filed_under: [hawk-eyes]

rulings:
- id: hawk-eyes-s1
  title: Lasts the whole turn
  question: Do the exploring and revealing benefits of Hawk Eyes last the whole turn?
  verdict: yes
  summary: >-
    Hawk Eyes changes exploring costs and revealing distances all turn long, not for one use only.
  standing: consensus
  asks:
    - >-
      Does Hawk Eyes last the whole turn? | Do the exploring and revealing benefits of Hawk Eyes
      last the whole turn? | Does Hawk Eyes reduce the cost of more than one exploration at Night?
      | I am exploring two tiles this turn at Night, does Hawk Eyes help with both? | Can Hawk
      Eyes spot several garrisons as I walk along by Day? | Yes. Hawk Eyes changes exploring costs
      and revealing distances all turn long, not for one use only.
    - >-
      How long does Hawk Eyes last? | hawk eyes duration | Hawk Eyes changes exploring costs and
      revealing distances all turn long, not for one use only.
  subjects: [map-revealing]
