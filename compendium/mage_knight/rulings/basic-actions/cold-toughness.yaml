section: Cold Toughness
kind: basic-action
hero: Tovak
filed_under: [cold-toughness]

rulings:
- id: cold-toughness-s1
  title: Which abilities add Block
  question: Which enemy abilities increase the Block from Cold Toughness?
  summary: >-
    Strong Cold Toughness is Ice Block 5, with 1 more for each ability, resistance and attack
    color the enemy has. Against an enemy with Arcane Immunity it gets no bonus at all and stays
    Ice Block 5.
  points:
    - >-
      Offensive abilities worth +1 each: Assassination, Brutal, Cumbersome, Paralyze, Poison,
      Swift, Vampiric.
    - 'Defensive abilities worth +1 each: Defend, Elusive, Fortified, Unfortified.'
    - Each Physical, Fire or Ice Resistance is worth +1.
    - >-
      A Fire or Ice Attack is worth +1 and Cold Fire +2. Physical, Summon and Multiple Attacks
      are attack types, not abilities, and add nothing.
    - >-
      Cold Toughness makes Ice Block 9 against Elemental Priestesses, Ice Block 10 against a High
      Dragon and Ice Block 11 against Delphana Masters.
    - >-
      Against a Dragon Summoner, Cold Toughness goes by the token of the summoned monster that
      you block.
  standing: official
  formerly: The 2020 edition held that Arcane Immunity added 1 Block like any other ability.
  asks:
    - What counts as an ability for the stronger effect of Cold Toughness?
    - cold toughness bonus list
    - I am blocking a High Dragon with Cold Toughness, how much do I get?
    - Does Cold Fire count twice for Cold Toughness?
    - Do summoning or multiple attacks make Tovak's Cold Toughness bigger?
  subjects: [blocking, cold-fire, enemy-tokens, fire-attack, ice-attack, multiple-attacks, assassination,
    brutal, cumbersome, paralyze, poison, swiftness-trait, vampiric, arcane-immunity, defend,
    elusive, fortified, unfortified, physical-resistance, fire-resistance, high-dragon, delphana-masters-enemy,
    elemental-priestesses]
  references: [cold-toughness-o4]
  cites: [Lost Legion p. 5, Lost Legion p. 4]
  threads: [thread 990196, article 21843291]

- id: cold-toughness-q2
  title: Only printed abilities count
  question: Does Cold Toughness count abilities an enemy gets from a fortified site or a City?
  verdict: no
  summary: >-
    Cold Toughness counts only what is printed on the enemy token. Abilities from a fortified
    site, the green City or anything else add no Block.
  standing: official
  asks:
    - Do site-granted abilities increase Cold Toughness?
    - cold toughness city bonus
    - I am assaulting a Keep, does its fortification give Cold Toughness +1?
    - Does the green city's poison make Cold Toughness block more?
  subjects: [fortified, cities]
  cites: [Official FAQ]
  threads: [article 8082668]

- id: cold-toughness-s3
  title: Against Ice Resistance
  question: Does Cold Toughness get its bonus Block against an enemy with Ice Resistance?
  verdict: yes
  summary: >-
    Cold Toughness keeps its extra Ice Block against ice-resistant enemies, even though they ignore
    blue cards' effects other than Attack and Block.
  standing: consensus
  asks:
    - Does Ice Resistance cancel the Cold Toughness bonus?
    - cold toughness vs ice resist
    - >-
      I am blocking an ice-resistant enemy with Cold Toughness, do I still count its icons?
    - Is Cold Toughness weaker on things that shrug off blue cards?
  subjects: [ice-resistance]
  threads: [article 14406042]

- id: cold-toughness-o4
  title: Blocking a summoned monster
  question: Whose abilities does Cold Toughness count when you block a summoned monster?
  summary: >-
    The compendium has Cold Toughness count the icons on the summoned monster's token, not the
    Summoner's, since that is the token being blocked. Arcane Immunity holds it to Ice Block 5
    only if the monster itself has that ability; the Summoner's does not matter.
  standing: open
  formerly: >-
    The 2020 edition held that Arcane Immunity never stopped the bonus, and itself counted as
    an ability.
  asks:
    - Does Cold Toughness count the Summoner's abilities or the summoned monster's?
    - >-
      A Dragon Summoner called a monster, does its Arcane Immunity spoil my Cold Toughness?
    - >-
      Which token's icons do I add up for Cold Toughness when the attacker was called in by another?
  subjects: [summoner, arcane-immunity, dragon-summoner]
  references: [cold-toughness-s1]
  threads: [article 20225673]
