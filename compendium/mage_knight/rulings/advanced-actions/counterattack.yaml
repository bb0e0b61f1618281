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
    - >-
      Can I split Counterattack into separate attacks? | Can the Attack from Counterattack be
      split into separate attacks? | counterattack split | I blocked two enemies, can I aim each
      Counterattack bonus at a different one? | No. All of Counterattack's points, including those
      for blocked enemies, go into one Attack.
    - >-
      Does Concentration boost Counterattack once per blocked enemy? | Does Concentration add
      +2 per blocked enemy to Counterattack? | No. Concentration adds 2 to Counterattack in total,
      not 2 per blocked enemy.
    - >-
      How many attacks does Counterattack give? | Is Counterattack one big hit or several small
      ones? | Counterattack gives one Attack, which includes the 2 or 3 per blocked enemy.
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
    - >-
      Does blocking Volkare count for Counterattack? | Does blocking Volkare count as blocking
      an enemy for Counterattack? | Is Volkare an enemy for Counterattack? | counterattack volkare
      | I blocked Volkare's own attack, does Counterattack get bigger? | Does stopping a boss's
      hit add to Counterattack? | Yes. The lean is that a blocked Volkare counts for Counterattack,
      as faction leaders are treated as enemy tokens too.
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
    - >-
      How does Counterattack work in PvP? | How many enemies count as blocked for Counterattack
      in PvP? | counterattack pvp | How does Counterattack work when I duel another hero? | In
      PvP, Counterattack counts each Unit in the latest Attack, and possibly the opposing Hero,
      but only if you cut that Attack to zero.
    - >-
      Do opposing Units count for Counterattack in PvP? | Do opposing Units count as blocked enemies
      for Counterattack in PvP? | Depends. In PvP, each Unit that contributed to the latest Attack
      counts for Counterattack only if you cut that Attack to zero.
    - >-
      Does a partial Block count for Counterattack in PvP? | I blocked only part of another player's
      attack, do I get the Counterattack bonus? | No. In PvP, Counterattack gets its bonus only
      if you cut the opposing Attack to zero.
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
    - >-
      Do a Dragon Summoner's monsters count for Counterattack? | Does blocking a Dragon Summoner's
      monsters count for Counterattack? | counterattack dragon summoner | Depends. Blocking both
      of a Dragon Summoner's monsters counts as one enemy for Counterattack; blocking only one
      counts for nothing.
    - >-
      Must I block both Dragon Summoner monsters for Counterattack? | Must all of an enemy's Multiple
      Attacks be blocked for Counterattack? | Yes. A Dragon Summoner, like any enemy, counts for
      Counterattack only when every one of its attacks is blocked.
    - >-
      How many enemies are a Dragon Summoner's monsters for Counterattack? | I blocked both summoned
      monsters, is that one or two for Counterattack? | Blocking both monsters of a Dragon Summoner
      counts as one blocked enemy for Counterattack.
    - >-
      Does blocking one Dragon Summoner monster count for Counterattack? | I stopped just one
      of the Dragon Summoner's hits, does Counterattack still grow? | No. Blocking only one of
      a Dragon Summoner's two attacks counts for nothing with Counterattack.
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
    - >-
      Must I block all Multiple Attacks for Counterattack? | Must every attack of an enemy with
      Multiple Attacks be blocked for Counterattack? | counterattack multiple attacks | Yes. An
      enemy with Multiple Attacks adds to Counterattack only if you fully block each of its attacks.
    - >-
      Does each blocked attack count for Counterattack? | Does each blocked attack count separately
      for Counterattack? | No. An enemy with Multiple Attacks counts as one blocked enemy for
      Counterattack, and only if all its attacks are blocked.
    - >-
      Does blocking some of an enemy's attacks count for Counterattack? | I blocked two of the
      Hydra's three attacks, does Counterattack get a bonus? | No. An enemy with Multiple Attacks
      adds nothing to Counterattack unless every one of its attacks is blocked.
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
    - >-
      Does a blocked summoned monster count for Counterattack? | Does blocking a summoned monster
      count for Counterattack? | Is a summoned monster an enemy blocked for Counterattack? | counterattack
      summoned monster | I blocked the Orc Summoners' brown token, does Counterattack grow? |
      Yes. A blocked summoned monster counts for Counterattack, though a Dragon Summoner's two
      must both be blocked and count as one enemy.
  subjects: [summoner]
  references: [counterattack-s4]
  threads: [thread 2690694]
  added: true
