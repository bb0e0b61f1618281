section: Arcane Immunity
kind: mechanic
filed_under: [arcane-immunity]

rulings:
- id: arcane-immunity-s1
  title: What Arcane Immunity stops
  question: Can you cancel or prevent the attack of an enemy with Arcane Immunity?
  verdict: no
  summary: >-
    An enemy with Arcane Immunity cannot be stopped from attacking or have an attack canceled,
    since it ignores everything but Attacks and Blocks. Effects aimed at its attack can still
    weaken that attack.
  points:
    - >-
      An enemy with Arcane Immunity never has its Armor lowered and never loses defensive abilities
      or ways of attacking, such as summoning or long-range attacks.
    - >-
      The attack of an enemy with Arcane Immunity can be reduced or stripped of abilities such
      as Poison. Shocktroops can take 3 off the attack of a Sorcerers token.
    - >-
      Preventing and canceling differ only against Multiple Attacks: preventing an enemy from
      attacking stops them all, while canceling an attack stops one.
    - >-
      An element such as Cold Fire can be removed from the attack of an enemy with Arcane Immunity,
      as Lost Legion implies, although no present effect does so. It would concern only Shadow,
      Volkare and Faction Leaders.
  standing: disputed
  dissent: >-
    Some players hold that effects worded as canceling an attack work against Arcane Immunity,
    and that only those preventing the enemy from attacking fail.
  formerly: >-
    The 2020 edition held that it was an open question whether an element can be removed from
    the attack of an enemy with Arcane Immunity.
  asks:
    - Which effects work against an enemy with Arcane Immunity?
    - arcane immunity reduce armor
    - I am facing an arcane immune enemy, can I lower its attack or remove its Poison?
    - Can I make a magic-proof monster skip its attack or lose its resistances?
    - Is canceling an attack the same as preventing an enemy from attacking?
  subjects: [armor, multiple-attacks, shocktroops, sorcerers-enemy]
  alike: [shocktroops]
  same_rule: [easily-forgotten-rules-n45, basics-arcane-immunity]
  references: [combat-s5, chilling-stare-s2, banner-of-fear-q7, arcane-immunity-s5]
  cites: [Lost Legion p. 5, Lost Legion p. 6]
  threads: [article 19844877, thread 3108225]

- id: arcane-immunity-s2
  title: Attacks and Blocks work normally
  question: Does Arcane Immunity weaken the Attacks or Blocks played against an enemy?
  verdict: no
  summary: >-
    Arcane Immunity does nothing to your Attacks and Blocks; only ordinary Resistances count.
    No Attack is halved against the Sorcerers token, and against the Dragon Summoner only physical
    Attacks are, owing to its Physical Resistance.
  standing: official
  asks:
    - Are elemental Attacks halved by Arcane Immunity?
    - arcane immunity attack block halved
    - I want to hit enemy Sorcerers with a fire attack, does it do full damage?
    - Can damage spells hurt a magic-immune monster?
  subjects: [blocking, sorcerers-enemy, dragon-summoner]
  cites: [Lost Legion p. 6]
  threads: [thread 906506]

- id: arcane-immunity-s3
  title: Defend still adds Armor
  question: Can the Defend ability raise the Armor of an enemy with Arcane Immunity?
  verdict: yes
  summary: An enemy with Arcane Immunity can receive the Armor bonus from the Defend ability.
  standing: official
  asks:
    - Does Defend apply to an enemy with Arcane Immunity?
    - defend + arcane immunity
    - I attack an arcane immune enemy whose ally has Defend, does its Armor go up?
    - Can a magic-proof monster be shielded by its friend?
  subjects: [defend]
  cites: ['Shades of Tezla, FAQ']
  threads: [article 20068262]

- id: arcane-immunity-q4
  title: Not shared within a group
  question: Do enemies grouped with one that has Arcane Immunity gain it too?
  verdict: no
  summary: >-
    Arcane Immunity does not spread through a group. The other enemies can still have attacks
    canceled and Armor lowered.
  standing: consensus
  asks:
    - Does Arcane Immunity propagate when grouping enemies?
    - arcane immunity whole group?
    - >-
      I am attacking two enemies together and one is arcane immune, can I lower the other's Armor?
    - Does one magic-proof monster protect the rest of the pack?
  subjects: [grouping-enemies]
  references: [combat-s12]
  threads: [article 27409333, article 34083847]

- id: arcane-immunity-s5
  title: The Shield Bash misprint
  question: How does the stronger Shield Bash work against an enemy with Arcane Immunity?
  summary: >-
    The stronger Shield Bash blocks an enemy with Arcane Immunity normally and counts twice if
    it has Swiftness, but does not lower its Armor. The Lost Legion example (page 6) saying the
    attack loses Swiftness reflects an older card text, and the Ultimate Edition repeats the error.
  standing: official
  asks:
    - Does Shield Bash reduce the Armor of an enemy with Arcane Immunity?
    - shield bash arcane immunity swift
    - I blocked a swift, arcane immune enemy with Shield Bash, does it count double?
    - Is the rulebook's Shield Bash example wrong?
  subjects: [shield-bash, swiftness-trait]
  alike: [shield-bash]
  cites: [Lost Legion p. 6]
  threads: [article 21640366]

- id: arcane-immunity-s6
  title: Immunity is no Resistance
  question: Does Arcane Immunity count as a Resistance?
  verdict: no
  summary: Arcane Immunity does not count among an enemy's Resistances.
  standing: consensus
  asks:
    - Do effects that refer to Resistances include Arcane Immunity?
    - arcane immunity a resistance?
    - My card counts the enemy's resistances, do I count Arcane Immunity as one?
    - Is being magic-proof the same kind of thing as resisting fire or ice?
  threads: [article 24540951]
