section: Diplomacy
kind: advanced-action
filed_under: [diplomacy]

rulings:
- id: diplomacy-s1
  title: Dividing Influence among Blocks
  question: Can Influence from one source be split between several Blocks with Diplomacy?
  verdict: yes
  summary: >-
    With Diplomacy, any Influence played in the Action phase can serve as Block, and points from
    a single source may be divided among several attacks.
  points:
    - Influence from a card played sideways can serve as Block under Diplomacy.
  standing: consensus
  formerly: >-
    The 2020 edition held that any Influence produced during the turn could serve as Block.
  asks:
    - Which Influence points can Diplomacy use as Block?
    - diplomacy split influence
    - I have Influence 4 from one card and Diplomacy, can I block two enemies for 2 each?
    - Does Diplomacy turn my other influence cards into defense too?
  subjects: [influence, blocking]
  references: [miscellaneous-s9]
  threads: [thread 1888461, thread 1357428]

- id: diplomacy-s2
  title: Elemental Block against physical
  question: Is Diplomacy's Fire or Ice Block fully effective against a physical attack?
  verdict: yes
  summary: >-
    The Fire or Ice Block from Diplomacy is an ordinary Block of that element, so it works at
    full value against physical attacks.
  standing: consensus
  asks:
    - Does strong Diplomacy give a normal Fire Block or Ice Block?
    - diplomacy ice block vs physical
    - I chose fire for Diplomacy, can I still block a plain orc?
    - Is my Diplomacy defense halved against normal hits after picking an element?
  subjects: [elements, blocking]
  references: [combat-s4]

- id: diplomacy-s3
  title: One element per turn
  question: Can strong Diplomacy give both Ice and Fire Blocks in one turn?
  verdict: no
  summary: >-
    Strong Diplomacy commits all your Influence Blocks that turn to one element, Ice or Fire.
  standing: consensus
  asks:
    - Must every Influence Block from Diplomacy share one element?
    - diplomacy fire and ice
    - I face a fire enemy and an ice enemy, can Diplomacy switch between them?
    - Can I change my Diplomacy element halfway through the fight?
  subjects: [elements]
  threads: [article 12150327, article 9779196]

- id: diplomacy-s4
  title: Influence through a combat
  question: Can Influence left after blocking with Diplomacy be used later in the same combat?
  verdict: yes
  summary: >-
    Basic Diplomacy gives Influence 2 and lets you block with any Influence played in that combat,
    before or after it. You can divide the points among enemies, add them to other Blocks and
    keep the rest for later in the fight, such as paying Heroes to attack.
  points:
    - >-
      In a City assault, Diplomacy and strong Promise make Influence 6. Spend 3 on one Block and
      2 with strong Determination for Block 7; the last point plus a sideways card pays the 2
      Influence for Heroes.
  standing: consensus
  asks:
    - Can Influence played before Diplomacy in a combat be used as Block?
    - diplomacy leftover influence heroes
    - I am assaulting a city with Diplomacy and Promise, can I save a point for my Heroes?
    - Can I stack Diplomacy with a normal block card on one enemy?
  subjects: [influence, heroes, blocking]
  references: [diplomacy-s1]
  dropped: true
