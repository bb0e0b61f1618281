section: Counterattack
kind: advanced-action
filed_under: [counterattack]

rulings:
- id: counterattack-s1
  title: One combined Attack
  question: Can the Attack from Counterattack be split into separate attacks?
  verdict: no
  summary: >-
    All of Counterattack's points, including the 2 or 3 per blocked enemy, go into one Attack.
    For the same reason Concentration adds 2 in total, not 2 per blocked enemy.
  standing: consensus
  asks:
    - Does Concentration add +2 per blocked enemy to Counterattack?
    - counterattack split
    - I blocked two enemies, can I aim each Counterattack bonus at a different one?
    - Is Counterattack one big hit or several small ones?
  subjects: [concentration]
  references: [maximal-effect-q4]
  threads: [article 36789663, article 12497181]

- id: counterattack-o2
  title: Blocking Volkare
  question: Does blocking Volkare count as blocking an enemy for Counterattack?
  verdict: yes
  summary: >-
    The compendium leans toward counting a blocked Volkare for Counterattack. Faction leaders
    are treated as enemy tokens, and his attack works much like theirs.
  standing: open
  asks:
    - Is Volkare an enemy for Counterattack?
    - counterattack volkare
    - I blocked Volkare's own attack, does Counterattack get bigger?
    - Does stopping a boss's hit add to Counterattack?
  subjects: [volkare, faction-leader]
  cites: [Shades of Tezla p. 5]
  threads: [article 34076049]

- id: counterattack-s3
  title: Counting blocks in PvP
  question: How many enemies count as blocked for Counterattack in PvP?
  summary: >-
    In PvP, Counterattack counts 1 for each Unit that contributed to the latest Attack, and possibly
    1 for the opposing Hero, but only if you have cut that Attack to zero.
  standing: consensus
  asks:
    - Do opposing Units count as blocked enemies for Counterattack in PvP?
    - counterattack pvp
    - I blocked only part of another player's attack, do I get the Counterattack bonus?
    - How does Counterattack work when I duel another hero?
  subjects: [player-versus-player-combat]
  threads: [thread 1234231]

- id: counterattack-s4
  title: Dragon Summoner's two monsters
  question: Does blocking a Dragon Summoner's monsters count for Counterattack?
  verdict: depends
  summary: >-
    Blocking both monsters of a Dragon Summoner counts as one blocked enemy for Counterattack;
    blocking only one counts for nothing. An enemy is blocked only when every one of its attacks
    is.
  standing: official
  asks:
    - Must all of an enemy's Multiple Attacks be blocked for Counterattack?
    - counterattack dragon summoner
    - I blocked both summoned monsters, is that one or two for Counterattack?
    - I stopped just one of its hits, does Counterattack still grow?
  subjects: [dragon-summoner]
  references: [counterattack-s5, counterattack-s6]
  cites: [Lost Legion p. 5]
  threads: [article 13206867]

- id: counterattack-s5
  title: Against Multiple Attacks
  question: Must every attack of an enemy with Multiple Attacks be blocked for Counterattack?
  verdict: yes
  summary: >-
    An enemy with Multiple Attacks adds to Counterattack only if you fully block each of its attacks,
    and it then counts as one blocked enemy.
  standing: official
  asks:
    - Does each blocked attack count separately for Counterattack?
    - counterattack multiple attacks
    - I blocked two of the Hydra's three attacks, does Counterattack get a bonus?
  subjects: [multiple-attacks]
  references: [counterattack-s4]
  cites: [Lost Legion p. 5]
  added: true

- id: counterattack-s6
  title: Blocking a summoned monster
  question: Does blocking a summoned monster count for Counterattack?
  verdict: yes
  summary: >-
    A summoned monster that you block is a blocked enemy for Counterattack. Against a Dragon Summoner
    you must block both monsters, and the pair counts as one enemy.
  standing: consensus
  asks:
    - Is a summoned monster an enemy blocked for Counterattack?
    - counterattack summoned monster
    - I blocked the Orc Summoners' brown token, does Counterattack grow?
  subjects: [summoner]
  references: [counterattack-s4]
  threads: [thread 2690694]
  added: true
