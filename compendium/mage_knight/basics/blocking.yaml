section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-block-phase
  title: How blocking works
  question: How do you block an enemy?
  summary: >-
    Pick one enemy attack and play Block at least equal to it, adding up any cards, sideways cards,
    Units and Skills you like. A Swift attack needs twice as much, and Block that is inefficient
    against the attack's element counts half. A blocked attack deals no damage. Armor plays no
    part in blocking.
  standing: official
  asks:
    - >-
      How does blocking work? | how do i defend against an enemy | How do you block an enemy?
      | How does the Block phase work? | Pick one enemy attack and play Block at least equal to
      it; Swift attacks need double, and inefficient Block counts half.
    - >-
      How much Block do I need? | what number do i have to block | how much block do I need |
      You need Block at least equal to the enemy's attack, or twice that against Swift; inefficient
      Block counts half.
    - >-
      Is Block equal to the attack enough? | is a tie enough to block | The enemy attacks for
      4 and I have Block 4, is that enough? | Depends. Block equal to the attack stops it, unless
      the attack is Swift or your Block is inefficient against its element.
    - >-
      Can I combine cards and Units to block? | can units and cards block together | Can I combine
      a Unit's Block with cards? | can i block with units and cards | can my unit help me block
      | Yes. Cards, sideways cards, Units and Skills all add up to block one attack.
    - >-
      Can I use several cards to block one attack? | can i stack block cards | can i block with
      two cards | can i block with multiple cards | Yes. You may add up any number of cards to
      block one attack.
    - >-
      Does my Armor add to my Block? | does armor count as block | does armor help with blocking
      | Does my armor add to my block? | do i add armor to block | does my armor help me block
      | No. Armor plays no part in blocking.
    - >-
      Do I take damage from a blocked attack? | do i still get wounds if i block it all | do i
      take damage if i fully block | No. A fully blocked attack deals no damage.
    - >-
      Does a successful Block prevent all the damage? | does a full block stop all wounds | does
      a full block prevent all damage | Yes. A fully blocked attack deals no damage.
    - >-
      Can I play cards sideways to block? | do sideways cards count as block | can i block with
      a sideways card | can i block with sideways cards | Yes. Sideways cards add to your Block
      total.
    - >-
      Do I block the enemy's Attack or its Armor? | block against attack or armor value | Your
      Block is compared with the enemy's attack; Armor plays no part in blocking.
    - >-
      How do Armor and Block differ? | What is the difference between Block and Armor? | armor vs
      block | Block is played to stop an attack completely; your Hero's Armor sets how many Wounds
      an unblocked attack gives.
  subjects: [blocking, combat]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase']

- id: basics-partial-block
  title: Blocks that fall short
  question: Does a partial Block reduce an enemy's damage?
  verdict: no
  summary: >-
    Blocking an enemy is all or nothing: if your Block is below the attack, you take the full
    damage. A blocking card's other effects still happen unless it says they need success. Only
    combat between players allows partial blocking.
  standing: official
  asks:
    - >-
      Can I partially block an enemy's attack? | can i block some of the damage | Can I block
      part of an enemy attack? | partial block | can i block part of an attack | can i block half
      an attack | No. Blocking an enemy is all or nothing: Block below its attack stops no damage.
    - >-
      Does a partial Block reduce damage? | do i subtract my block from the damage | Does a partial
      Block reduce an enemy's damage? | I have Block 3 against Attack 5, do I take only 2? | does
      partial block reduce the damage | does a partial block lower damage | No. If your Block
      is below an enemy's attack, you take the full damage.
    - >-
      Is blocking all or nothing? | do i have to block the whole attack | does block have to cover
      the whole attack | Yes. Blocking an enemy is all or nothing; only combat between players
      allows partial blocking.
    - >-
      Do I take full damage if my Block falls short? | full damage if i fail to block | do i take
      all damage on a failed block | Yes. If your Block is below an enemy's attack, you take the
      full damage.
    - >-
      What happens if I don't have enough Block? | what if my block is one short | You take the
      enemy's full damage when your Block is below its attack.
    - >-
      Do a card's other effects work if its Block fails? | do i get the card's bonus on a failed
      block | Is a block that is too small any use? | Depends. A failed Block stops no enemy damage,
      but the card's other effects still happen unless they need a successful Block.
    - >-
      Can I partially block in PvP? | does partial block work against another player | Yes. Combat
      between players allows partial blocking.
  subjects: [blocking, assigning-damage]
  cites: ['Rulebook, Block Phase']

- id: basics-block-efficiency
  title: Efficient and inefficient Blocks
  question: How are efficient and inefficient Blocks totaled?
  summary: >-
    Add up all inefficient Block, halve the sum and round down, then add efficient Block in full.
    Cold Fire Block is always efficient, Ice Block is efficient against Fire, Fire Block against
    Ice, and every Block against physical attacks.
  standing: official
  asks:
    - >-
      Which Block is efficient against which attack? | elemental block chart | Which element blocks
      which? | Ice Block is efficient against Fire, Fire Block against Ice, Cold Fire Block against
      everything, and every Block against physical attacks.
    - >-
      What is an inefficient Block? | what does inefficient mean | Block of the wrong element
      for the attack is inefficient: add it all up, halve the sum and round down.
    - >-
      Is halved Block rounded up or down? | how do i round inefficient block | block halving round
      up or down | How are efficient and inefficient Blocks totaled? | Add up all inefficient
      Block, halve the sum and round down, then add efficient Block in full.
    - >-
      Do I halve each inefficient Block separately? | do i halve block card by card | No. All
      inefficient Block is added up first, and the sum is halved once, rounding down.
    - >-
      Can I mix different elements of Block? | can i combine fire and ice block | Can I mix Ice
      Block and plain Block against one attack? | can i combine different block types | Yes. Blocks
      of any elements combine: halve the inefficient sum, rounding down, and add the efficient
      Block in full.
    - >-
      Is Cold Fire Block always efficient? | does cold fire block work on everything | does cold
      fire block count fully against everything | Yes. Cold Fire Block counts in full against
      every element of attack.
    - >-
      Is Ice Block efficient against a Fire Attack? | does ice block count in full against fire
      | is ice block good against fire | Yes. Ice Block is efficient against Fire Attacks.
    - >-
      Is Fire Block efficient against an Ice Attack? | does fire block count in full against ice
      | is fire block good against ice | Yes. Fire Block is efficient against Ice Attacks.
    - >-
      Can I use normal Block against Fire or Ice Attacks? | can physical block stop an elemental
      attack | can i block fire with normal block | can i block ice with normal block | Yes. Physical
      Block works against Fire and Ice Attacks, but is inefficient and counts half, rounded down.
  subjects: [blocking, elements]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase']

- id: basics-block-physical-attack
  title: Elemental Block against physical attacks
  question: Does elemental Block count in full against a physical attack?
  verdict: yes
  summary: >-
    Every kind of Block, whether physical, Fire, Ice or Cold Fire, has its full value against
    a physical attack.
  standing: official
  asks:
    - >-
      Does elemental Block work against physical attacks? | can i use fire block on a normal attack
      | can ice block stop a regular attack | Does elemental Block count in full against a physical
      attack? | Is Fire Block efficient against a physical Attack? | ice block vs normal attack
      | An orc makes a plain attack, can I use my Ice Block? | can ice block block physical attacks
      | can fire block block physical attacks | Yes. Fire, Ice and Cold Fire Block all have their
      full value against a physical attack.
    - >-
      Is elemental Block halved against a physical attack? | is ice block inefficient against
      a normal attack | is fire block halved against physical | No. Every kind of Block has its
      full value against a physical attack.
    - >-
      Do I need physical Block against a physical attack? | does a normal attack need normal block
      | No. Any kind of Block counts in full against a physical attack.
    - >-
      What blocks a physical attack? | which block works on a plain attack | What blocks an attack
      with no element? | Physical, Fire, Ice and Cold Fire Block all count in full against a physical
      attack.
  subjects: [blocking, elements]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase']

- id: basics-block-several-enemies
  title: One attack per Block
  question: Can one Block be split between several enemies?
  verdict: no
  summary: >-
    Each Block goes against a single attack, and surplus points are lost. You may block as many
    enemies as you like, but each needs its own cards, Units or Skills.
  standing: official
  asks:
    - >-
      Can I split one Block between two enemies? | can one block card stop two attacks | Can one
      Block be split between several enemies? | I have one Block 6 card and two enemies attack
      for 3, can I stop both? | can i block two enemies with one card | can i split block between
      enemies | No. Each Block goes against a single attack, and surplus points are lost.
    - >-
      Does leftover Block carry over to another enemy? | can i keep excess block | leftover block
      carry over | Can I save spare block for the next monster? | does extra block carry over
      | can i use leftover block on another enemy | No. Surplus Block is lost; each attack needs
      its own cards, Units or Skills.
    - >-
      Is excess Block lost? | is extra block wasted | do i lose leftover block | Yes. Block beyond
      what one attack needs is lost.
    - >-
      Can I block more than one enemy in a combat? | can i block multiple enemies | can i block
      two enemies | can i block several enemies | Yes. You may block as many enemies as you like,
      each with its own cards, Units or Skills.
    - >-
      Can I group enemies for blocking? | can i add their attacks together and block once | Can
      enemies be grouped for blocking? | can i block enemies as a group | No. Each enemy attack
      is blocked separately.
    - >-
      Do I have to block each enemy separately? | are attacks blocked one at a time | do i block
      enemies one at a time | do i block each enemy separately | Yes. Each Block goes against
      a single attack, with its own cards, Units or Skills.
    - >-
      How do I block several enemies? | how does blocking work against two monsters | Block one
      attack at a time, using separate cards, Units or Skills for each.
  subjects: [blocking, grouping-enemies]
  references: [miscellaneous-s9]
  cites: ['Rulebook, Block Phase']

- id: basics-blocking-optional
  title: Choosing not to block
  question: Do you have to block an enemy's attack?
  verdict: no
  summary: >-
    Blocking is your choice: block all, some or none of the attacks. Whatever you let through
    deals its damage, and the Attack phase follows as usual.
  standing: official
  asks:
    - >-
      Do I have to block? | am i forced to block if i can | Do you have to block an enemy's attack?
      | Is blocking mandatory? | do i need to block | must i block | No. Blocking is your choice:
      block all, some or none of the attacks.
    - >-
      Can I choose not to block? | is blocking optional | can i skip blocking | skip block phase
      | Can I take the hit and save my cards for attacking? | can i just take the damage | can
      i decide not to block | Yes. You may leave any attack unblocked and take its damage; the
      Attack phase follows as usual.
    - >-
      Can I block one enemy and not another? | can i block only some of the enemies | May I block
      one enemy and ignore the other? | Yes. You may block all, some or none of the attacks.
    - >-
      Do I have to block all the enemies? | must i block every attack | do i need to block every
      enemy | No. You may block only some attacks; those you let through deal their damage.
    - >-
      Do I lose my Attack phase if I don't block? | do i have to block in order to attack | do
      i need to block to attack | No. The Attack phase follows as usual whether or not you block.
    - >-
      What happens to an attack I don't block? | what if i let an attack through | An unblocked
      attack deals its damage, and the Attack phase follows as usual.
  subjects: [blocking, combat]
  cites: ['Rulebook, Block Phase', 'Rulebook, Assign Damage Phase']

- id: basics-blocked-enemy-survives
  title: Blocked is not defeated
  question: Does blocking an enemy defeat it?
  verdict: no
  summary: >-
    A successful Block only prevents the enemy's damage. To defeat it and earn its Fame, you must
    still match its Armor in the Attack phase.
  standing: official
  asks:
    - >-
      Does blocking an enemy defeat it? | does a blocked enemy die | Is a blocked enemy eliminated?
      | does block kill | does blocking kill the enemy | does blocking damage the enemy | No.
      A successful Block only prevents the enemy's damage; defeating the enemy still takes Attack
      matching its Armor.
    - >-
      Do I still need to attack an enemy I blocked? | do i need attack to kill it after blocking
      | I blocked the orc, do I still need to attack it? | do i still have to kill a blocked enemy
      | Yes. To defeat a blocked enemy, you must still match its Armor in the Attack phase.
    - >-
      Can I attack after blocking? | can i block and attack in the same combat | can i attack
      after i block | can i attack an enemy i blocked | Yes. After blocking, you can defeat the
      enemy by matching its Armor in the Attack phase.
    - >-
      Do I get Fame for blocking? | do i get xp for a block | Do I earn Fame just for blocking?
      | does blocking give fame | do i gain fame from blocking | No. An enemy's Fame comes from
      defeating it, and a Block only prevents its damage.
    - >-
      What does a successful Block do? | what happens after i block an enemy | A successful Block
      prevents that attack's damage, but the enemy stays until you defeat it.
  subjects: [blocking, attack-phase]
  cites: ['Rulebook, Block Phase']
