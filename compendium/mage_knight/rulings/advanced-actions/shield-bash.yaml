section: Shield Bash
kind: advanced-action
filed_under: [shield-bash]

rulings:
- id: shield-bash-q1
  title: Adding more Block
  question: >-
    Can extra Block cards increase the Armor reduction from the stronger effect of Shield Bash?
  verdict: yes
  summary: >-
    Further Block cards played with a powered Shield Bash add to the surplus and so lower Armor
    further. Shield Bash does not make those other cards count double against Swiftness.
  standing: consensus
  asks:
    - >-
      Do other Block cards add to Shield Bash's Armor reduction? | Can extra Block cards increase
      the Armor reduction from the stronger effect of Shield Bash? | Does excess Block from other
      cards count toward Shield Bash's Armor reduction? | shield bash stack other blocks | Can
      I overblock with more cards so Shield Bash strips more armor? | Yes. Further Block cards
      played with strong Shield Bash add to the surplus and so lower Armor further.
    - >-
      Does Shield Bash double other Block cards against Swiftness? | I added Determination to
      Shield Bash against a Swift enemy, is it doubled as well? | No. Shield Bash does not make
      other Block cards count double against Swiftness.
  subjects: [blocking, armor, swiftness-trait]
  references: [shield-bash-s3]
  threads: [article 13535737]

- id: shield-bash-s2
  title: Against Ice Resistance
  question: Does Shield Bash still count double against a Swift enemy with Ice Resistance?
  verdict: yes
  summary: >-
    Shield Bash's Block counts double against Swiftness even if the enemy has Ice Resistance.
    That enemy loses no Armor, however, because Ice Resistance shuts out a blue card's effects
    other than the Block.
  standing: consensus
  asks:
    - >-
      Does Shield Bash count double against a Swift, Ice Resistant enemy? | Does Shield Bash still
      count double against a Swift enemy with Ice Resistance? | Yes. Shield Bash's Block counts
      double against Swiftness even if the enemy has Ice Resistance.
    - >-
      Does Shield Bash lower an Ice Resistant enemy's Armor? | Can Shield Bash reduce the Armor
      of an enemy with Ice Resistance? | No. An enemy with Ice Resistance loses no Armor to Shield
      Bash.
    - >-
      How does Shield Bash work against Ice Resistance? | shield bash ice resist | I am blocking
      a Swift, ice resistant enemy with Shield Bash, what still works? | Do cold-proof monsters
      ignore Shield Bash? | Against Ice Resistance, Shield Bash still blocks and counts double
      against Swiftness, but lowers no Armor.
  subjects: [ice-resistance, swiftness-trait]
  threads: [article 27954278]

- id: shield-bash-s3
  title: Working out the Armor loss
  question: >-
    How is Shield Bash's Armor reduction calculated against Swiftness or with an inefficient Block?
  summary: >-
    Shield Bash lowers Armor by the surplus Block before any doubling: its Block 5 against a Swift
    Attack 3 removes 2 Armor, not 4. An inefficient Block shrinks the surplus too: Block 5 against
    Fire Attack 2 without Swiftness leaves only half a point over, which removes no Armor.
  points:
    - >-
      The designer ruled that Shield Bash's surplus against Swiftness is counted undoubled. How
      to count it with other Blocks added, or with inefficient Block, is unsettled, and two methods
      are offered.
    - >-
      Method A, which has a few followers: spend Shield Bash's doubled points first, undouble
      those that remain, and halve every inefficient point, surplus included.
    - >-
      Method B, a house rule: Shield Bash removes 1 Armor for each further point of attack that
      your total Block could have stopped.
    - >-
      Shield Bash plus Block 2 from Rage against a Swift Attack 3 removes 4 Armor by method A,
      or 3 by method B.
    - >-
      Shield Bash plus 7 more physical Block against a Swift Ice Attack cut to 1 would remove
      5 Armor by method A, or 3 by method B; a Storm Dragon loses none, as it has Ice Resistance.
  standing: open
  dissent: >-
    Some players set the designer's post aside, believing that it concerned an earlier draft of
    Shield Bash.
  asks:
    - >-
      How much Armor does Shield Bash remove? | How is Shield Bash's Armor reduction calculated
      against Swiftness or with an inefficient Block? | shield bash armor math | Strong Shield
      Bash lowers Armor by the undoubled surplus Block; how to count added Blocks or inefficient
      Block is unsettled.
    - >-
      Is Shield Bash's surplus doubled against Swiftness? | Is Shield Bash's excess Block doubled
      for Armor reduction against Swiftness? | No. The designer ruled that Shield Bash's surplus
      against Swiftness is counted undoubled.
    - >-
      How much Armor does Shield Bash take off a Swift enemy? | I blocked a Swift Attack 3 with
      a powered Shield Bash, how much Armor does it lose? | Shield Bash's surplus is counted undoubled,
      so its Block 5 against a Swift Attack 3 removes 2 Armor.
    - >-
      How does Shield Bash lower Armor against a Fire Attack? | How much armor does Shield Bash
      knock off when I block a fire attack? | The method is unsettled, but inefficient Block shrinks
      Shield Bash's surplus, so Block 5 against Fire Attack 2 removes no Armor.
  subjects: [armor, swiftness-trait, fire-attack]
  threads: [article 12673668 official, thread 2471518]
  printed_as: Shield Bash O3

- id: shield-bash-s4
  title: Against Multiple Attacks
  question: >-
    Must every attack of an enemy with Multiple Attacks be blocked for Shield Bash to reduce its
    Armor?
  verdict: no
  summary: >-
    Against Multiple Attacks, strong Shield Bash lowers Armor as soon as it blocks one attack;
    the others may go unblocked. The amount comes from the surplus on that one attack, and from
    no other.
  standing: consensus
  formerly: >-
    The 2020 edition held that Shield Bash lowered the Armor only if every one of the attacks
    was blocked.
  asks:
    - >-
      Must I block all Multiple Attacks for Shield Bash? | Must every attack of an enemy with
      Multiple Attacks be blocked for Shield Bash to reduce its Armor? | No. Strong Shield Bash
      lowers Armor as soon as it blocks one of an enemy's Multiple Attacks.
    - >-
      How does Shield Bash work against Multiple Attacks? | Which excess Block counts for Shield
      Bash against Multiple Attacks? | shield bash multi attack enemy | Against Multiple Attacks,
      strong Shield Bash lowers Armor by the surplus on the one attack that it blocks.
    - >-
      Does Shield Bash lower Armor after blocking one of several attacks? | I overblocked one
      of an enemy's three attacks with strong Shield Bash, does its Armor drop? | Does Shield
      Bash weaken a monster that hits several times if I stop just one hit? | Yes. Unless the
      enemy has Ice Resistance or Arcane Immunity, strong Shield Bash lowers Armor by the surplus
      on the one attack that it blocks.
  subjects: [multiple-attacks, armor]
  cites: [Lost Legion p. 5]
  threads: [article 12673668 official, article 13535931]

- id: shield-bash-s5
  title: Boosted by Concentration
  question: Is the Block that Concentration adds to Shield Bash doubled against Swiftness?
  verdict: yes
  summary: >-
    The bonus Block that Concentration gives Shield Bash counts double against a Swift enemy,
    just like the card's own Block.
  points:
    - >-
      Ambush's bonus on Shield Bash also counts double against Swiftness, alone or together with
      Concentration's.
  standing: consensus
  asks:
    - >-
      Is Concentration's bonus on Shield Bash doubled against Swiftness? | Is the Block that Concentration
      adds to Shield Bash doubled against Swiftness? | Does Concentration's bonus on Shield Bash
      count twice against Swift? | shield bash + concentration swift | I powered Shield Bash with
      Concentration against Wolf Riders, is the bonus doubled? | Does the extra from Concentration
      double when Shield Bash stops a fast enemy? | Yes. The Block that Concentration adds to
      Shield Bash counts double against a Swift enemy.
    - >-
      Is Ambush's bonus on Shield Bash doubled against Swiftness? | Is the Ambush bonus on Shield
      Bash doubled against a Swift enemy? | Yes. The Block that Ambush adds to Shield Bash counts
      double against a Swift enemy.
  subjects: [concentration, swiftness-trait, ambush]
  threads: [article 12715718, thread 3300853]

- id: shield-bash-q6
  title: Blocking a summoned monster
  question: Can Shield Bash lower a Summoner's Armor by blocking the monster it summoned?
  verdict: no
  summary: >-
    Blocking a summoned monster with a powered Shield Bash leaves the Summoner's Armor as it is.
    Effects on a blocked monster never pass to the enemy that summoned it.
  standing: official
  asks:
    - >-
      Does Shield Bash lower a Summoner's Armor? | Can Shield Bash lower a Summoner's Armor by
      blocking the monster it summoned? | Does Shield Bash's Armor reduction transfer to Orc Summoners?
      | shield bash summoner armor | I overblocked the summoned monster with Shield Bash, are
      the Orc Summoners weaker now? | Does Shield Bash on the brown token hurt the guy who called
      it? | No. Blocking a summoned monster with Shield Bash leaves the Summoner's Armor unchanged.
  subjects: [summoner, orc-summoners]
  cites: [Rulebook p. 8]
  threads: [article 11107357]

- id: shield-bash-s7
  title: Played through Maximal Effect
  question: >-
    Does playing Shield Bash through Maximal Effect let it reduce the Armor of an enemy with Ice
    Resistance?
  verdict: no
  summary: >-
    Shield Bash's stronger effect counts as blue-powered even when Maximal Effect plays it, so
    an enemy with Ice Resistance loses no Armor.
  points:
    - >-
      Shield Bash repeated by Maximal Effect is one Block against one attack, so no more than
      one enemy loses Armor.
  standing: consensus
  asks:
    - >-
      Can Maximal Effect get Shield Bash past Ice Resistance? | Does playing Shield Bash through
      Maximal Effect let it reduce the Armor of an enemy with Ice Resistance? | shield bash maximal
      effect ice resist | Can Maximal Effect sneak Shield Bash past a cold-proof enemy? | No.
      Shield Bash counts as blue even through Maximal Effect, so an enemy with Ice Resistance
      loses no Armor.
    - >-
      Does Ice Resistance stop Shield Bash's Armor loss under Maximal Effect? | Is Shield Bash
      still blue when played with Maximal Effect? | I paid only red mana for Maximal Effect on
      Shield Bash, does Ice Resistance still stop the Armor loss? | Yes. Shield Bash counts as
      blue even through Maximal Effect, so an enemy with Ice Resistance loses no Armor.
    - >-
      Can Maximal Effect on Shield Bash weaken two enemies? | can i split a doubled shield bash
      | No. Shield Bash repeated by Maximal Effect is one Block against one attack, so at most
      one enemy loses Armor.
  subjects: [maximal-effect, ice-resistance]
  references: [maximal-effect-q3, maximal-effect-s5]
