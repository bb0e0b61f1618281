section: Puppet Master
kind: skill
hero: Krang
filed_under: [puppet-master]

rulings:
- id: puppet-master-s1
  title: What the Token Keeps
  question: Does an enemy token kept with Puppet Master retain its special abilities?
  verdict: no
  summary: >-
    A token kept with Puppet Master retains only its attacks, Armor and elements; the higher Elusive
    Armor is not used. Arcane Immunity is no obstacle: you may keep a token that has it, and use
    a kept token against an enemy that has it.
  standing: official
  asks:
    - >-
      Does a Puppet Master token keep its abilities? | Does an enemy token kept with Puppet Master
      retain its special abilities? | Does my puppet keep Brutal, Poison or Swift? | No. A token
      kept with Puppet Master retains only its attacks, Armor and elements.
    - >-
      Can Puppet Master keep an Arcane Immune enemy? | Can Puppet Master collect an enemy with
      Arcane Immunity? | Yes. Puppet Master may keep a token that has Arcane Immunity.
    - >-
      Does Puppet Master work against Arcane Immunity? | Can I use my Puppet Master token against
      an arcane immune enemy? | Yes. A token kept with Puppet Master can be used against an enemy
      that has Arcane Immunity.
    - >-
      Does Puppet Master use the higher Elusive Armor? | puppet master elusive armor | No. The
      higher Elusive Armor of a token kept with Puppet Master is not used.
    - >-
      What does a Puppet Master token keep? | Which stats of a dead monster matter for Puppet
      Master? | A token kept with Puppet Master retains only its attacks, Armor and elements.
  subjects: [arcane-immunity, elusive]
  means:
    Keeps: null
  references: [puppet-master-s5]
  cites: [Krang p. 2]
  threads: [article 19686539, article 13891776]

- id: puppet-master-s2
  title: Summoners as Puppets
  question: How does Puppet Master work with a kept Summoner token?
  summary: >-
    A Summoner kept with Puppet Master blocks using its own Armor, and attacks by drawing a random
    monster (two for a Dragon Summoner) whose targets you pick after the draw.
  points:
    - >-
      Drawing the monster reveals new information, so you can no longer switch to attacking with
      another kept token.
    - >-
      After the draw, the Summoner token is discarded at the end of that combat phase, useful
      or not.
    - >-
      You may see the summoned monsters before choosing which enemies or groups they attack.
    - >-
      To add the black mana ability of Altem Mages, decide before drawing between Cold Fire in
      the Attack phase and Siege in the Ranged and Siege Attack phase.
    - >-
      The Krang FAQ gives the Summoner's Armor and the random draw for Puppet Master; choosing
      targets after the draw is the players' consensus.
  standing: official
  asks:
    - >-
      How does a Summoner work as a Puppet Master token? | How does Puppet Master work with a
      kept Summoner token? | puppet master block with summoner | A Summoner kept with Puppet Master
      blocks using its own Armor, and attacks by drawing a random monster (two for a Dragon Summoner).
    - >-
      Can Puppet Master attack with a Summoner token? | Yes. A Summoner kept with Puppet Master
      attacks by drawing a random monster, or two for a Dragon Summoner.
    - >-
      Can I switch puppets after my Summoner draws? | I drew a weak monster for my Summoner puppet,
      can I switch to another puppet? | No. Drawing a Puppet Master Summoner's monster reveals
      new information, so you can no longer switch to another kept token.
    - >-
      Must I pick targets before my Summoner puppet draws? | Do I name the target before drawing
      the brown token for Puppet Master? | No. Players agree that you may see a Puppet Master
      Summoner's monsters before choosing which enemies they attack.
    - >-
      How do Altem Mages combine with a Summoner puppet? | How do Altem Mages combine with a Puppet
      Master Summoner? | To add Altem Mages' black mana ability to a Puppet Master Summoner, choose
      between Cold Fire and Siege before drawing the monster.
    - >-
      When is a Summoner puppet discarded? | After its monster is drawn, a Puppet Master Summoner
      is discarded at the end of that combat phase, useful or not.
  subjects: [summoner, dragon-summoner, altem-mages]
  cites: [Krang p. 2]
  threads: [thread 1234700]

- id: puppet-master-s3
  title: Tokens with Multiple Attacks
  question: Can a Puppet Master token with Multiple Attacks split them among enemies?
  verdict: yes
  summary: >-
    A Puppet Master token's Multiple Attacks may go against one enemy or be shared among several.
    All must be spent in one phase: either the Ranged and Siege Attack phase or the Attack phase.
  standing: official
  asks:
    - >-
      Can Puppet Master split Multiple Attacks among enemies? | Can a Puppet Master token with
      Multiple Attacks split them among enemies? | puppet master multiple attacks | I kept a Hydra
      with Puppet Master, can its three attacks hit different enemies? | Yes. A Puppet Master
      token's Multiple Attacks may be shared among several enemies, all in one phase.
    - >-
      Can Puppet Master split Multiple Attacks between phases? | Can Puppet Master spread Multiple
      Attacks over different combat phases? | No. All of a Puppet Master token's Multiple Attacks
      must be spent in one phase.
    - >-
      Can a puppet's Multiple Attacks all hit one enemy? | Can all my puppet's hits go on one
      monster? | Yes. A Puppet Master token's Multiple Attacks may all go against one enemy.
  subjects: [multiple-attacks]
  references: [puppet-master-s2]
  cites: [Krang p. 2]
  threads: [article 31657239, thread 2493196]

- id: puppet-master-s4
  title: Keeping a Faction Leader
  question: Can Puppet Master keep a faction leader?
  verdict: yes
  summary: >-
    Puppet Master can keep a faction leader (Avatar) once the leader is completely defeated, but
    the leader is then used with its level 1 attacks and Armor.
  standing: official
  asks:
    - >-
      Can Puppet Master keep a faction leader? | puppet master avatar | I just beat the faction
      leader, can Krang keep it as a puppet? | Yes. Puppet Master can keep a completely defeated
      faction leader, which is then used with its level 1 attacks and Armor.
    - >-
      What level is a Puppet Master faction leader? | What level is a faction leader taken with
      Puppet Master? | Which stats does the Tezla boss have under Puppet Master? | A faction leader
      kept with Puppet Master is used with its level 1 attacks and Armor.
  subjects: [faction-leader]
  cites: [Shades of Tezla p. 15]

- id: puppet-master-s5
  title: Cold Fire Attack and Block
  question: Can a Puppet Master token give Cold Fire Attack or Block?
  verdict: yes
  summary: >-
    With Puppet Master, a token whose attack is Cold Fire gives you Cold Fire Attack, and a token
    resistant to both Fire and Ice gives you Cold Fire Block.
  points:
    - >-
      Physical Resistance on a kept token makes no difference to the Attack or Block that Puppet
      Master gives.
  standing: consensus
  asks:
    - >-
      Can Puppet Master give Cold Fire? | Can a Puppet Master token give Cold Fire Attack or Block?
      | puppet master cold fire | My puppet has a cold fire attack, is mine cold fire too? | Yes.
      With Puppet Master, a Cold Fire attacker gives Cold Fire Attack, and a token resistant to
      both Fire and Ice gives Cold Fire Block.
    - >-
      What Block does a Fire and Ice resistant puppet give? | What Block does Puppet Master give
      from a token with Fire and Ice Resistance? | What element do I defend with if my puppet
      resists both fire and ice? | A Puppet Master token resistant to both Fire and Ice gives
      you Cold Fire Block.
    - >-
      Does a puppet's Physical Resistance matter? | does physical resistance change puppet master's
      block | No. Physical Resistance on a kept token makes no difference to the Attack or Block
      that Puppet Master gives.
  subjects: [cold-fire, elements, physical-resistance]
  threads: [thread 1518848, thread 3122532]

- id: puppet-master-s6
  title: Where Units Are Barred
  question: Can Puppet Master tokens be used where Units are not allowed?
  verdict: yes
  summary: >-
    Puppet Master tokens are not Units, so they work freely in a Dungeon, Tomb, Maze or Labyrinth
    and when burning a Monastery. Each is a single-use addition to your Attack or Block, and cannot
    take damage.
  standing: consensus
  asks:
    - >-
      Can I use Puppet Master in a Dungeon? | Can Puppet Master tokens be used where Units are
      not allowed? | puppet master dungeon | I'm burning a monastery, can I use my Puppet Master
      token? | Yes. Puppet Master tokens are not Units, so they work freely in a Dungeon, Tomb,
      Maze or Labyrinth and when burning a Monastery.
    - >-
      Can a Puppet Master token take damage? | Can damage be assigned to a Puppet Master token?
      | No. A Puppet Master token only adds to your Attack or Block, and cannot take damage.
    - >-
      Is a Puppet Master token a Unit? | Does a puppet count as my one unit in a maze? | No. Puppet
      Master tokens are not Units, so they work freely even in a Maze or Labyrinth.
    - >-
      Can I reuse a Puppet Master token? | Can I reuse a puppet like a follower? | No. Each Puppet
      Master token is a single-use addition to your Attack or Block.
  subjects: [dungeon-and-tomb, maze-and-labyrinth, monastery, assigning-damage]
  threads: [thread 1316894]

- id: puppet-master-s7
  title: Keeping Several Tokens
  question: Can you hold more than one enemy token with Puppet Master?
  verdict: yes
  summary: >-
    Puppet Master can stockpile several tokens. It is usable once per turn, though: you either
    keep one token or spend one, never both.
  points:
    - >-
      Within the limit of once per turn, you choose when to use Puppet Master, and need not use
      it at all.
  standing: consensus
  asks:
    - >-
      Can Puppet Master hold several tokens? | Can you hold more than one enemy token with Puppet
      Master? | Yes. Puppet Master can stockpile several tokens, though the Skill is usable only
      once per turn.
    - >-
      How many tokens can Puppet Master hold? | puppet master token limit | Puppet Master can
      stockpile several tokens, but each turn you either keep one token or spend one.
    - >-
      Can Puppet Master keep and spend in one turn? | Can Puppet Master collect and expend a token
      in the same turn? | I spent a puppet in this fight, can I keep the enemy I killed? | No.
      Puppet Master is usable once per turn: you either keep one token or spend one, never both.
    - >-
      Can I spend two Puppet Master tokens in one turn? | Can I use two puppets in one battle?
      | No. Puppet Master is usable once per turn, so you can spend only one token.
    - >-
      Can Puppet Master keep two enemies in one turn? | I killed two enemies, can Puppet Master
      take both? | No. Puppet Master is usable once per turn, so you can keep only one token.
    - >-
      Must I use Puppet Master? | do i have to keep a token with puppet master | No. You choose
      when to use Puppet Master, and need not use the Skill at all.
  threads: [thread 1110536, article 13983785]

- id: puppet-master-s8
  title: On the Turn You Gain It
  question: >-
    Can Puppet Master keep an enemy defeated on the turn you gain the Skill by leveling up?
  verdict: no
  summary: >-
    Puppet Master gained at a level up cannot collect an enemy defeated that turn. By then the
    turn has ended and Skills cannot be used.
  standing: consensus
  asks:
    - >-
      Can I use Puppet Master the turn I level into it? | Can Puppet Master keep an enemy defeated
      on the turn you gain the Skill by leveling up? | Is Puppet Master usable right after an
      end-of-turn level up? | puppet master just learned | This kill leveled me and I picked Puppet
      Master, can I keep the token? | Can the monster that gave me the xp for Puppet Master be
      my first puppet? | No. Puppet Master gained at a level up cannot collect an enemy defeated
      that turn, since the turn has already ended.
  subjects: [level-up, end-of-turn]
  references: [skill-tokens-s1, end-of-turn-s2]
  threads: [thread 1779817, thread 3001344]

- id: puppet-master-s9
  title: Plain Attack That Stands Alone
  question: Can a Puppet Master token attack in the Ranged and Siege Attack phase?
  verdict: no
  summary: >-
    A Puppet Master token gives plain Attack, neither Ranged nor Siege, so it normally cannot
    be used in the Ranged and Siege Attack phase. An effect such as the black mana ability of
    Altem Mages can change that.
  points:
    - >-
      The Attack or Block of a Puppet Master token can be played alone, with no card or Unit to
      add to.
  standing: consensus
  asks:
    - >-
      Does Puppet Master give Ranged or Siege Attack? | puppet master ranged attack | Is the Attack
      from a kept enemy token Ranged or Siege? | No. A Puppet Master token gives plain Attack,
      neither Ranged nor Siege.
    - >-
      Can a puppet attack in the ranged phase? | Can a Puppet Master token attack in the Ranged
      and Siege Attack phase? | Depends. A Puppet Master token gives plain Attack, usable in the
      Ranged and Siege Attack phase only through an effect such as Altem Mages' black mana ability.
    - >-
      Does Puppet Master need another Attack to add to? | Does a Puppet Master token need another
      Attack or Block to add to? | No. The Attack or Block of a Puppet Master token can be played
      alone, with no card or Unit to add to.
  subjects: [ranged-attack, siege-attack]
  references: [puppet-master-s2, miscellaneous-s12]
  threads: [thread 3122955]
  added: true
