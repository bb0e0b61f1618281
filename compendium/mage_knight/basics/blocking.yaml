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
    - How does the Block phase work?
    - how much block do I need
    - The enemy attacks for 4 and I have Block 4, is that enough?
    - Can I combine a Unit's Block with cards?
    - Does my armor add to my block?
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
    - Can I block part of an enemy attack?
    - partial block
    - I have Block 3 against Attack 5, do I take only 2?
    - Is a block that is too small any use?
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
    - What is an inefficient Block?
    - block halving round up or down
    - Can I mix Ice Block and plain Block against one attack?
    - Which element blocks which?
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
    - Is Fire Block efficient against a physical Attack?
    - ice block vs normal attack
    - An orc makes a plain attack, can I use my Ice Block?
    - What blocks an attack with no element?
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
    - Can enemies be grouped for blocking?
    - leftover block carry over
    - I have Block 6 and two enemies attack for 3, can I stop both?
    - Can I save spare block for the next monster?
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
    - Is blocking mandatory?
    - skip block phase
    - Can I take the hit and save my cards for attacking?
    - May I block one enemy and ignore the other?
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
    - Is a blocked enemy eliminated?
    - does block kill
    - I blocked the orc, do I still need to attack it?
    - Do I earn Fame just for blocking?
  subjects: [blocking, attack-phase]
  cites: ['Rulebook, Block Phase']
