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
    - >-
      How many monsters does a Dragon Summoner summon? | how many brown tokens for dragon summoner
      | A Dragon Summoner draws two brown monster tokens, and each of them attacks once.
    - >-
      Does a Dragon Summoner draw two monsters? | Does a Dragon Summoner draw two monster tokens?
      | dragon summoner two tokens | Yes. A Dragon Summoner draws two brown monster tokens, and
      each of them attacks once.
    - >-
      Does a Dragon Summoner's monster attack twice? | The Dragon Summoner shows two summon icons,
      is that one monster hitting twice? | No. A Dragon Summoner draws two separate brown monsters
      that each attack once.
  subjects: [summoner, multiple-attacks]
  references: [combat-s23]
  threads: [article 18174320, article 19072474]
  added: true
