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
    - Can Mana Pull take a black die during the Day?
    - mana pull two black dice wild
    - I used a black die as red with Mana Pull, can my normal die be a wild black too?
    - How many dark dice can Arythea treat as any color with Mana Pull?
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
    - Must the stronger effect of Mana Pull take exactly two dice?
    - mana pull only one die
    - I am solo and a single die is left, can I power Mana Pull?
    - Does Arythea's Mana Pull work when the pool is nearly empty?
  subjects: [source]
  threads: [article 19570325]
  printed_as: Mana Pull O2
