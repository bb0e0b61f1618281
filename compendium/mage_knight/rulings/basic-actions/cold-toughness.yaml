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
    - >-
      What counts for Cold Toughness? | Which enemy abilities increase the Block from Cold Toughness?
      | What counts as an ability for the stronger effect of Cold Toughness? | cold toughness
      bonus list | Strong Cold Toughness is Ice Block 5, plus 1 for each ability, resistance and
      attack color on the enemy token.
    - >-
      Does Cold Toughness get its bonus against Arcane Immunity? | does cold toughness count icons
      on an arcane immune enemy | No. Against an enemy with Arcane Immunity, strong Cold Toughness
      gets no bonus and stays Ice Block 5.
    - >-
      Does Arcane Immunity stop the Cold Toughness bonus? | does arcane immunity cancel cold toughness's
      extra block | Yes. Against an enemy with Arcane Immunity, strong Cold Toughness gets no
      bonus and stays Ice Block 5.
    - >-
      How much does Cold Toughness block against a High Dragon? | I am blocking a High Dragon
      with Cold Toughness, how much do I get? | Strong Cold Toughness makes Ice Block 10 against
      a High Dragon.
    - >-
      Does Cold Fire count twice for Cold Toughness? | is coldfire +2 for cold toughness | Yes.
      A Cold Fire Attack adds 2 to strong Cold Toughness, and a Fire or Ice Attack adds 1.
    - >-
      Do Summon or Multiple Attacks count for Cold Toughness? | Do summoning or multiple attacks
      make Tovak's Cold Toughness bigger? | No. Physical, Summon and Multiple Attacks are attack
      types and add nothing to Cold Toughness.
    - >-
      Do resistances count for Cold Toughness? | does physical resistance add to cold toughness
      | Yes. Each Physical, Fire or Ice Resistance adds 1 to strong Cold Toughness.
    - >-
      Does a printed Fortified icon count for Cold Toughness? | do defensive abilities on the
      token add to cold toughness | Yes. Defend, Elusive, Fortified and Unfortified on the enemy
      token each add 1 to strong Cold Toughness.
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
    - >-
      Does site fortification count for Cold Toughness? | Does Cold Toughness count abilities
      an enemy gets from a fortified site or a City? | Do site-granted abilities increase Cold
      Toughness? | I am assaulting a Keep, does its fortification give Cold Toughness +1? | No.
      Cold Toughness counts only what is printed on the enemy token, not abilities from a site
      or City.
    - >-
      Do City bonuses count for Cold Toughness? | cold toughness city bonus | Does the green city's
      poison make Cold Toughness block more? | No. Cold Toughness counts only what is printed
      on the enemy token, not abilities from a site or City.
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
    - >-
      Does the Cold Toughness bonus work against Ice Resistance? | Does Cold Toughness get its
      bonus Block against an enemy with Ice Resistance? | cold toughness vs ice resist | I am
      blocking an ice-resistant enemy with Cold Toughness, do I still count its icons? | Yes.
      Cold Toughness keeps its extra Ice Block against an enemy with Ice Resistance.
    - >-
      Does Ice Resistance cancel the Cold Toughness bonus? | Is Cold Toughness weaker on things
      that shrug off blue cards? | No. Cold Toughness keeps its extra Ice Block against an enemy
      with Ice Resistance.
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
    - >-
      Which token does Cold Toughness count against a summon? | Whose abilities does Cold Toughness
      count when you block a summoned monster? | Does Cold Toughness count the Summoner's abilities
      or the summoned monster's? | Which token's icons do I add up for Cold Toughness when the
      attacker was called in by another? | The lean is that Cold Toughness counts the icons on
      the summoned monster's token, not the Summoner's.
    - >-
      Does a Summoner's Arcane Immunity stop the Cold Toughness bonus? | A Dragon Summoner called
      a monster, does its Arcane Immunity spoil my Cold Toughness? | No. The lean is that Arcane
      Immunity limits Cold Toughness only if the summoned monster itself has it.
  subjects: [summoner, arcane-immunity, dragon-summoner]
  references: [cold-toughness-s1]
  threads: [article 20225673]
