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
    Mana Pull lets Arythea take a black Source die, even by Day, and only that die is wild. Other
    black dice she takes that turn, as her regular die or through other effects, do not become
    wild from it.
  standing: consensus
  asks:
    - Can Mana Pull take a black die during the Day?
    - mana pull two black dice wild
    - I used a black die as red with Mana Pull, can my normal die be a wild black too?
    - How many dark dice can Arythea treat as any color with Mana Pull?
  subjects: [black-mana, source]
  references: [mana-draw-s1]

- id: mana-pull-s2
  title: One die left
  question: Can strong Mana Pull be played with only one die in the Source?
  verdict: no
  summary: >-
    Most players require strong Mana Pull to take exactly two dice, so it cannot be played with
    just one left in the Source.
  standing: disputed
  dissent: >-
    The compendium's author allows it with a single die, so that Arythea is not weakened by the
    smaller Source in solo games.
  asks:
    - Must the stronger effect of Mana Pull take exactly two dice?
    - mana pull only one die
    - I am solo and a single die is left, can I power Mana Pull?
    - Does Arythea's Mana Pull work when the pool is nearly empty?
  subjects: [source]
