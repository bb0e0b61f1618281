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
    - >-
      What works against Arcane Immunity? | what does arcane immunity stop | Which effects work
      against an enemy with Arcane Immunity? | An enemy with Arcane Immunity ignores everything
      but Attacks and Blocks, although effects aimed at its attack can still weaken that attack.
    - >-
      Can I cancel an Arcane Immune enemy's attack? | Can you cancel or prevent the attack of
      an enemy with Arcane Immunity? | Can I make a magic-proof monster skip its attack or lose
      its resistances? | No. On the usual reading an enemy with Arcane Immunity cannot have an
      attack canceled or prevented, though some players allow canceling.
    - >-
      Can I lower an Arcane Immune enemy's Armor? | does armor reduction work on arcane immunity
      | arcane immunity reduce armor | No. An enemy with Arcane Immunity never has its Armor lowered.
    - >-
      Does Arcane Immunity stop Armor reduction? | Yes. An enemy with Arcane Immunity never has
      its Armor lowered.
    - >-
      Can I remove an Arcane Immune enemy's Resistances? | can an arcane immune enemy lose defensive
      abilities | No. An enemy with Arcane Immunity never loses defensive abilities.
    - >-
      Can I reduce an Arcane Immune enemy's attack? | can i weaken an attack with arcane immunity
      | I am facing an arcane immune enemy, can I lower its attack or remove its Poison? | Yes.
      The attack of an enemy with Arcane Immunity can be reduced, or stripped of abilities such
      as Poison.
    - >-
      How do canceling and preventing an attack differ? | Is canceling an attack the same as preventing
      an enemy from attacking? | Preventing an enemy from attacking stops all of its Multiple
      Attacks, while canceling an attack stops just one.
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
    - >-
      Does Arcane Immunity halve my Attacks? | does arcane immunity affect blocks | Does Arcane
      Immunity weaken the Attacks or Blocks played against an enemy? | Are elemental Attacks halved
      by Arcane Immunity? | arcane immunity attack block halved | No. Arcane Immunity does nothing
      to your Attacks and Blocks; only ordinary Resistances halve an Attack.
    - >-
      Do Attack Spells work against Arcane Immunity? | can i use fire attack on an arcane immune
      enemy | I want to hit enemy Sorcerers with a fire attack, does it do full damage? | Can
      damage spells hurt a magic-immune monster? | Yes. Attacks and Blocks from any source work
      as usual on an enemy with Arcane Immunity; only ordinary Resistances count.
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
    - >-
      Does Defend work on an Arcane Immune enemy? | Can the Defend ability raise the Armor of
      an enemy with Arcane Immunity? | Does Defend apply to an enemy with Arcane Immunity? | defend
      + arcane immunity | I attack an arcane immune enemy whose ally has Defend, does its Armor
      go up? | Can a magic-proof monster be shielded by its friend? | Yes. An enemy with Arcane
      Immunity can receive the Armor bonus from Defend.
    - >-
      Does Arcane Immunity stop the Defend bonus? | No. An enemy with Arcane Immunity can receive
      the Armor bonus from Defend.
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
    - >-
      Does Arcane Immunity protect the whole group? | Do enemies grouped with one that has Arcane
      Immunity gain it too? | Does Arcane Immunity propagate when grouping enemies? | arcane immunity
      whole group? | Does one magic-proof monster protect the rest of the pack? | No. Arcane Immunity
      does not spread through a group, so the other enemies can still have attacks canceled and
      Armor lowered.
    - >-
      Can I weaken enemies grouped with an Arcane Immune one? | I am attacking two enemies together
      and one is arcane immune, can I lower the other's Armor? | Yes. Enemies grouped with one
      that has Arcane Immunity can still have attacks canceled and Armor lowered.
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
    - >-
      How does Shield Bash work against Arcane Immunity? | How does the stronger Shield Bash work
      against an enemy with Arcane Immunity? | The stronger Shield Bash blocks an enemy with Arcane
      Immunity normally, counting twice against Swiftness, but does not lower its Armor.
    - >-
      Does Shield Bash lower an Arcane Immune enemy's Armor? | Does Shield Bash reduce the Armor
      of an enemy with Arcane Immunity? | No. Shield Bash does not lower the Armor of an enemy
      with Arcane Immunity.
    - >-
      Does Shield Bash count twice against Swift Arcane Immune enemies? | shield bash arcane immunity
      swift | I blocked a swift, arcane immune enemy with Shield Bash, does it count double? |
      Yes. Shield Bash counts twice against an enemy with Swiftness, even one with Arcane Immunity.
    - >-
      Is the Lost Legion Shield Bash example wrong? | Is the rulebook's Shield Bash example wrong?
      | Yes. The example on Lost Legion page 6, in which Shield Bash removes Swiftness, reflects
      an older card text.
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
    - >-
      Is Arcane Immunity a Resistance? | Does Arcane Immunity count as a Resistance? | Do effects
      that refer to Resistances include Arcane Immunity? | arcane immunity a resistance? | My
      card counts the enemy's resistances, do I count Arcane Immunity as one? | Is being magic-proof
      the same kind of thing as resisting fire or ice? | No. Arcane Immunity does not count among
      an enemy's Resistances.
  threads: [article 24540951]
