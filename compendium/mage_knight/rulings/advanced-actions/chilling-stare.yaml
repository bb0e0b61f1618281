section: Chilling Stare
kind: advanced-action
filed_under: [chilling-stare]

rulings:
- id: chilling-stare-s1
  title: What the card does
  question: What does Chilling Stare do?
  summary: >-
    Chilling Stare is blue and white, and one mana of either color powers it. Its basic effect
    gives Influence 3 or strips the attack abilities from one enemy attack, which keeps its element.
    Powered, it gives Influence 5 or stops one enemy from attacking this turn.
  standing: consensus
  asks:
    - What are the basic and stronger effects of Chilling Stare?
    - chilling stare card text
    - I see Chilling Stare in the offer, which mana powers it?
    - How much influence is Chilling Stare worth?

- id: chilling-stare-s2
  title: Which attack abilities are lost
  question: Which abilities does the basic effect of Chilling Stare remove from an attack?
  summary: >-
    Basic Chilling Stare removes Swiftness, Brutal, Poison, Paralyze, Vampiric, Assassination
    and Cumbersome from the attack, which stays physical, Fire, Ice or Cold Fire as before. It
    works on the attack of an enemy with Arcane Immunity, but not on that of one with Ice Resistance.
  points:
    - Chilling Stare can be played for Influence whichever enemy you are fighting.
  standing: consensus
  asks:
    - Does Chilling Stare's basic effect work against Arcane Immunity or Ice Resistance?
    - chilling stare remove brutal poison
    - I used unpowered Chilling Stare on a Swift Fire Attack, is it still fire?
    - Which nasty extras does Chilling Stare take off a hit?
  subjects: [arcane-immunity, ice-resistance, swiftness-trait, brutal, poison, paralyze, vampiric,
    assassination, cumbersome]
  references: [arcane-immunity-s1]
  threads: [article 34403155]

- id: chilling-stare-s3
  title: Who resists the stronger effect
  question: >-
    Can the stronger effect of Chilling Stare stop an enemy with Arcane Immunity or Ice Resistance
    from attacking?
  verdict: no
  summary: >-
    An enemy with Ice Resistance or Arcane Immunity is unaffected by a powered Chilling Stare
    and still attacks, whether you paid blue or white mana.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Chilling Stare's stronger effect?
    - strong chilling stare vs ice resist
    - >-
      I powered Chilling Stare with white mana, can it keep an ice resistant enemy from attacking?
    - Can Chilling Stare make a magic-immune enemy skip its attack?
  subjects: [arcane-immunity, ice-resistance]
  threads: [article 34414978, article 34363832]

- id: chilling-stare-s4
  title: Against Summoners
  question: Does Chilling Stare target a Summoner or the monster it summons?
  summary: >-
    Basic Chilling Stare targets the summoned monster, and the stronger effect targets the Summoner,
    never the other way round. For the basic effect only the monster's own Ice Resistance matters,
    whatever the Summoner has. A Summoner with Ice Resistance or Arcane Immunity defeats the stronger
    effect: it still summons, and its monster still attacks.
  standing: consensus
  asks:
    - Can Chilling Stare prevent a Summoner from summoning?
    - chilling stare summoned monster
    - >-
      The Summoner has Arcane Immunity, can basic Chilling Stare still weaken its monster's attack?
    - Can a powered Chilling Stare stop the brown token after it is drawn?
  subjects: [summoner]
  references: [combat-s23]

- id: chilling-stare-o5
  title: Influence outside combat
  question: Can Chilling Stare be played for Influence outside combat?
  verdict: yes
  summary: >-
    The lean is that Chilling Stare's Influence can be used outside combat. The card shows only
    a Combat icon, but should probably be read as having an Influence icon too.
  standing: open
  asks:
    - Does Chilling Stare's Combat icon restrict it to combat?
    - chilling stare out of combat
    - I am at a Village, can I recruit with Chilling Stare?
    - Can I go shopping with Chilling Stare when there is no fight?
  subjects: [influence]
  references: [ultimate-edition-dual-colored-action-cards-o4]
  threads: [thread 2187418]

- id: chilling-stare-s6
  title: One enemy only
  question: Can Chilling Stare affect several enemies?
  verdict: no
  summary: >-
    Chilling Stare affects a single enemy token, even when enemies are grouped. With Maximal Effect,
    the compendium's author lets each use pick a different enemy.
  standing: consensus
  asks:
    - How many enemies does Chilling Stare affect?
    - chilling stare group of enemies
    - Can Maximal Effect with Chilling Stare stop two different enemies?
  subjects: [grouping-enemies, maximal-effect]
  references: [disintegrate-s3]
  threads: [thread 3303969]
  added: true
