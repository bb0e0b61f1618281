section: Mana Pull
kind: basic-action
hero: Arythea
filed_under: [mana-pull]

rulings:
- id: mana-pull-s1
  title: Only one wild black die
  question: Does Mana Pull make every black die you take this turn wild?
  verdict: no
  summary: >-
    Basic Mana Pull lets Arythea take a black Source die as her extra die, even by Day, and only
    that die is wild. Other black dice she takes that turn, as her regular die or through other
    effects, do not become wild from it.
  standing: consensus
  asks:
    - >-
      Does Mana Pull make every black die wild? | Does Mana Pull make every black die you take
      this turn wild? | mana pull two black dice wild | I used a black die as red with Mana Pull,
      can my normal die be a wild black too? | No. Basic Mana Pull makes only its one extra black
      die wild.
    - >-
      Can Mana Pull take a black die during the Day? | does mana pull work on a depleted black
      die | Yes. Basic Mana Pull lets Arythea take a black Source die as her extra die, even by
      Day, and use it as a wild.
    - >-
      How many black dice does Mana Pull make wild? | How many dark dice can Arythea treat as
      any color with Mana Pull? | Basic Mana Pull makes only its one extra black die wild.
  subjects: [black-mana, source]
  references: [mana-draw-s1]
  threads: [article 16412139, article 10922503]

- id: mana-pull-s2
  title: One die left
  question: Can strong Mana Pull be played with only one die in the Source?
  verdict: yes
  summary: >-
    It is unsettled whether strong Mana Pull must take exactly two dice. The compendium's author
    allows it with just one left in the Source, so that Arythea is not weakened by the smaller
    Source in solo games.
  standing: open
  dissent: >-
    If the card demands exactly two dice, it cannot be powered with only one in the Source.
  formerly: >-
    The 2020 edition held that most players require two dice, and gave the author's leniency as
    the minority view.
  asks:
    - >-
      Can I power Mana Pull with one die in the Source? | Can strong Mana Pull be played with
      only one die in the Source? | mana pull only one die | I am solo and a single die is left,
      can I power Mana Pull? | Does Arythea's Mana Pull work when the pool is nearly empty? |
      Yes. The lean is that strong Mana Pull can be played with just one die left in the Source,
      though this is unsettled.
    - >-
      Must strong Mana Pull take exactly two dice? | Must the stronger effect of Mana Pull take
      exactly two dice? | No. The lean is that strong Mana Pull can be played with just one die
      left in the Source, though this is unsettled.
  subjects: [source]
  threads: [article 19570325]
  printed_as: Mana Pull O2
