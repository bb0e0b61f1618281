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
    color the enemy has.
  points:
    - >-
      Offensive abilities worth +1 each: Assassination, Brutal, Cumbersome, Paralyze, Poison,
      Swift, Vampiric.
    - >-
      Defensive abilities worth +1 each: Arcane Immunity, Defend, Elusive, Fortified, Unfortified.
    - Each Physical, Fire or Ice Resistance is worth +1.
    - >-
      A Fire or Ice Attack is worth +1 and Cold Fire +2. Physical, Summon and Multiple Attacks
      are attack types, not abilities, and add nothing.
    - >-
      Cold Toughness makes Ice Block 10 against a High Dragon and Ice Block 11 against Delphana
      Masters.
  standing: official
  note: The source's examples say Cold Resistance for Ice Resistance.
  asks:
    - What counts as an ability for the stronger effect of Cold Toughness?
    - cold toughness bonus list
    - I am blocking a High Dragon with Cold Toughness, how much do I get?
    - Does Cold Fire count twice for Cold Toughness?
    - Do summoning or multiple attacks make Tovak's Cold Toughness bigger?
  subjects: [blocking, cold-fire, enemy-tokens, fire-attack, ice-attack, multiple-attacks, assassination,
    brutal, cumbersome, paralyze, poison, swiftness-trait, vampiric, arcane-immunity, defend,
    elusive, fortified, unfortified, physical-resistance, fire-resistance, high-dragon, delphana-masters-enemy]
  cites: [Lost Legion p. 5]

- id: cold-toughness-q2
  title: Only printed abilities count
  question: Does Cold Toughness count abilities an enemy gets from a fortified site or a City?
  verdict: no
  summary: >-
    Cold Toughness counts only what is printed on the enemy token. Abilities from a fortified
    site, the green City or anything else add no Block.
  standing: consensus
  asks:
    - Do site-granted abilities increase Cold Toughness?
    - cold toughness city bonus
    - I am assaulting a Keep, does its fortification give Cold Toughness +1?
    - Does the green city's poison make Cold Toughness block more?
  subjects: [fortified, cities]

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

- id: cold-toughness-o4
  title: Blocking a summoned monster
  question: Whose abilities does Cold Toughness count when you block a summoned monster?
  summary: >-
    The compendium's author leans toward counting the summoned monster's token for Cold Toughness,
    not the summoner's, since that is the token being blocked. Arcane Immunity does not stop the
    bonus, and itself counts as an ability.
  standing: open
  asks:
    - Does Cold Toughness count the Summoner's abilities or the summoned monster's?
    - >-
      A Dragon Summoner called a monster, does its Arcane Immunity spoil my Cold Toughness?
    - >-
      Which token's icons do I add up for Cold Toughness when the attacker was called in by another?
  subjects: [summoner, arcane-immunity, dragon-summoner]
