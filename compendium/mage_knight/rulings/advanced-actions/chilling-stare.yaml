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
    - >-
      What does Chilling Stare do? | What are the basic and stronger effects of Chilling Stare?
      | chilling stare card text | Chilling Stare gives Influence 3 or strips one enemy attack's
      abilities; powered, it gives Influence 5 or stops one enemy from attacking.
    - >-
      Which mana powers Chilling Stare? | I see Chilling Stare in the offer, which mana powers
      it? | One blue or white mana powers Chilling Stare.
    - >-
      How much Influence does Chilling Stare give? | How much influence is Chilling Stare worth?
      | Chilling Stare gives Influence 3, or Influence 5 when powered.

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
    - >-
      Which abilities does Chilling Stare remove? | Which abilities does the basic effect of Chilling
      Stare remove from an attack? | chilling stare remove brutal poison | Which nasty extras
      does Chilling Stare take off a hit? | Basic Chilling Stare removes Swiftness, Brutal, Poison,
      Paralyze, Vampiric, Assassination and Cumbersome from one attack.
    - >-
      Which enemies resist basic Chilling Stare? | Does Chilling Stare's basic effect work against
      Arcane Immunity or Ice Resistance? | Basic Chilling Stare fails against an enemy with Ice
      Resistance, but works against one with Arcane Immunity.
    - >-
      Does basic Chilling Stare work against Arcane Immunity? | does unpowered chilling stare
      work on arcane immune enemies | Yes. Basic Chilling Stare works on the attack of an enemy
      with Arcane Immunity.
    - >-
      Does basic Chilling Stare work against Ice Resistance? | does unpowered chilling stare work
      on ice resistant enemies | No. Basic Chilling Stare does not affect the attack of an enemy
      with Ice Resistance.
    - >-
      Does an attack keep its element after Chilling Stare? | I used unpowered Chilling Stare
      on a Swift Fire Attack, is it still fire? | Yes. An attack hit by basic Chilling Stare stays
      physical, Fire, Ice or Cold Fire as before.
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
    - >-
      Does strong Chilling Stare work against Arcane Immunity or Ice Resistance? | Can the stronger
      effect of Chilling Stare stop an enemy with Arcane Immunity or Ice Resistance from attacking?
      | strong chilling stare vs ice resist | I powered Chilling Stare with white mana, can it
      keep an ice resistant enemy from attacking? | Can Chilling Stare make a magic-immune enemy
      skip its attack? | No. An enemy with Ice Resistance or Arcane Immunity still attacks despite
      strong Chilling Stare, whether you paid blue or white mana.
    - >-
      Does Arcane Immunity stop strong Chilling Stare? | Does Arcane Immunity stop Chilling Stare's
      stronger effect? | Yes. An enemy with Arcane Immunity is unaffected by strong Chilling Stare
      and still attacks.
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
    - >-
      How does Chilling Stare work on a Summoner? | Does Chilling Stare target a Summoner or the
      monster it summons? | chilling stare summoned monster | Basic Chilling Stare targets the
      summoned monster and strong Chilling Stare targets the Summoner, never the other way round.
    - >-
      Can Chilling Stare stop a summon? | Can Chilling Stare prevent a Summoner from summoning?
      | Depends. Strong Chilling Stare stops a Summoner from summoning unless that Summoner has
      Ice Resistance or Arcane Immunity.
    - >-
      Does basic Chilling Stare work on an Arcane Immune Summoner's monster? | The Summoner has
      Arcane Immunity, can basic Chilling Stare still weaken its monster's attack? | Yes. Basic
      Chilling Stare works on a summoned monster whatever its Summoner has, unless the monster
      itself has Ice Resistance.
    - >-
      Can strong Chilling Stare stop a monster already summoned? | Can a powered Chilling Stare
      stop the brown token after it is drawn? | No. Strong Chilling Stare targets the Summoner,
      never the summoned monster.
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
    - >-
      Can I use Chilling Stare for Influence outside combat? | Can Chilling Stare be played for
      Influence outside combat? | chilling stare out of combat | I am at a Village, can I recruit
      with Chilling Stare? | Can I go shopping with Chilling Stare when there is no fight? | Yes.
      The lean is that Chilling Stare's Influence can be used outside combat, although the card
      shows only a Combat icon.
    - >-
      Is Chilling Stare for combat only? | Does Chilling Stare's Combat icon restrict it to combat?
      | No. The lean is that Chilling Stare's Influence can be used outside combat, although the
      card shows only a Combat icon.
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
    - >-
      Can Chilling Stare affect several enemies? | chilling stare group of enemies | No. Chilling
      Stare affects a single enemy token, even when enemies are grouped.
    - >-
      How many enemies does Chilling Stare affect? | Chilling Stare affects one enemy token, even
      when enemies are grouped.
    - >-
      Can Maximal Effect aim Chilling Stare at two enemies? | Can Maximal Effect with Chilling
      Stare stop two different enemies? | Yes. The compendium's author lets each use of Chilling
      Stare under Maximal Effect pick a different enemy.
  subjects: [grouping-enemies, maximal-effect]
  references: [disintegrate-s3]
  threads: [thread 3303969]
  added: true
