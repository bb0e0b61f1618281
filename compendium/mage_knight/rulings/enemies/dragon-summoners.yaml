section: Dragon Summoners
kind: enemy
filed_under: [dragon-summoner]

rulings:
- id: dragon-summoners-s1
  title: Two Separate Monsters
  question: Does a Dragon Summoner draw two monster tokens?
  verdict: yes
  summary: >-
    A Dragon Summoner draws two brown monster tokens, and each of them attacks once. It does not
    draw a single token that attacks twice.
  standing: consensus
  asks:
    - How many monsters does a Dragon Summoner summon?
    - dragon summoner two tokens
    - The Dragon Summoner shows two summon icons, is that one monster hitting twice?
  subjects: [summoner, multiple-attacks]
  references: [combat-s23]
  threads: [article 18174320, article 19072474]
  added: true
