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
    - >-
      Can Diplomacy split Influence between several Blocks? | Can Influence from one source be
      split between several Blocks with Diplomacy? | diplomacy split influence | I have Influence
      4 from one card and Diplomacy, can I block two enemies for 2 each? | Yes. With Diplomacy,
      Influence from a single source may be divided among several attacks.
    - >-
      Which Influence can Diplomacy use as Block? | Which Influence points can Diplomacy use as
      Block? | With Diplomacy, any Influence played in the Action phase can serve as Block, even
      from a sideways card.
    - >-
      Does Diplomacy let other Influence cards block? | Does Diplomacy turn my other influence
      cards into defense too? | can sideways influence block with diplomacy | Yes. With Diplomacy,
      any Influence played in the Action phase can serve as Block, even from a sideways card.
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
    - >-
      Does Diplomacy's elemental Block work fully on physical attacks? | Is Diplomacy's Fire or
      Ice Block fully effective against a physical attack? | Does strong Diplomacy give a normal
      Fire Block or Ice Block? | diplomacy ice block vs physical | I chose fire for Diplomacy,
      can I still block a plain orc? | Yes. Diplomacy's Fire or Ice Block is an ordinary Block
      of that element, at full value against physical attacks.
    - >-
      Is Diplomacy's elemental Block halved against physical attacks? | Is my Diplomacy defense
      halved against normal hits after picking an element? | No. Diplomacy's Fire or Ice Block
      works at full value against physical attacks.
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
    - >-
      Can Diplomacy give both Fire and Ice Block? | Can strong Diplomacy give both Ice and Fire
      Blocks in one turn? | diplomacy fire and ice | I face a fire enemy and an ice enemy, can
      Diplomacy switch between them? | Can I change my Diplomacy element halfway through the fight?
      | No. Strong Diplomacy commits all your Influence Blocks that turn to one element, Ice or
      Fire.
    - >-
      Must I pick one element for Diplomacy? | Must every Influence Block from Diplomacy share
      one element? | Yes. Strong Diplomacy commits all your Influence Blocks that turn to one
      element, Ice or Fire.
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
    - >-
      Can I keep leftover Diplomacy Influence for later in combat? | Can Influence left after
      blocking with Diplomacy be used later in the same combat? | diplomacy leftover influence
      heroes | I am assaulting a city with Diplomacy and Promise, can I save a point for my Heroes?
      | Yes. Influence not spent on Block with Diplomacy can be kept for later in the fight, such
      as for paying Heroes.
    - >-
      Can Diplomacy use Influence played earlier in the combat? | Can Influence played before
      Diplomacy in a combat be used as Block? | Yes. Diplomacy lets you block with any Influence
      played in that combat, before or after the card.
    - >-
      Can I combine Diplomacy with other Block cards? | Can I stack Diplomacy with a normal block
      card on one enemy? | Yes. Influence used as Block through Diplomacy can be added to other
      Blocks.
  subjects: [influence, heroes, blocking]
  references: [diplomacy-s1]
  dropped: true
