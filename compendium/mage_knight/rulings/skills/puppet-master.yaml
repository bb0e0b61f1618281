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
    - Can Puppet Master collect an enemy with Arcane Immunity?
    - puppet master elusive armor
    - Can I use my Puppet Master token against an arcane immune enemy?
    - Does my puppet keep Brutal, Poison or Swift?
    - Which stats of a dead monster matter for Puppet Master?
  subjects: [arcane-immunity, elusive]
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
    - Can Puppet Master attack with a Summoner token?
    - puppet master block with summoner
    - I drew a weak monster for my Summoner puppet, can I switch to another puppet?
    - Do I name the target before drawing the brown token for Puppet Master?
    - How do Altem Mages combine with a Puppet Master Summoner?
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
    - Can Puppet Master spread Multiple Attacks over different combat phases?
    - puppet master multiple attacks
    - I kept a Hydra with Puppet Master, can its three attacks hit different enemies?
    - Can all my puppet's hits go on one monster?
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
    - What level is a faction leader taken with Puppet Master?
    - puppet master avatar
    - I just beat the faction leader, can Krang keep it as a puppet?
    - Which stats does the Tezla boss have under Puppet Master?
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
    - What Block does Puppet Master give from a token with Fire and Ice Resistance?
    - puppet master cold fire
    - My puppet has a cold fire attack, is mine cold fire too?
    - What element do I defend with if my puppet resists both fire and ice?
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
    - Can damage be assigned to a Puppet Master token?
    - puppet master dungeon
    - I'm burning a monastery, can I use my Puppet Master token?
    - Does a puppet count as my one unit in a maze?
    - Can I reuse a puppet like a follower?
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
    - Can Puppet Master collect and expend a token in the same turn?
    - puppet master token limit
    - I spent a puppet in this fight, can I keep the enemy I killed?
    - Can I use two puppets in one battle?
    - I killed two enemies, can Puppet Master take both?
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
    - Is Puppet Master usable right after an end-of-turn level up?
    - puppet master just learned
    - This kill leveled me and I picked Puppet Master, can I keep the token?
    - Can the monster that gave me the xp for Puppet Master be my first puppet?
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
    - puppet master ranged attack
    - Is the Attack from a kept enemy token Ranged or Siege?
    - Does a Puppet Master token need another Attack or Block to add to?
  subjects: [ranged-attack, siege-attack]
  references: [puppet-master-s2, miscellaneous-s12]
  threads: [thread 3122955]
  added: true
