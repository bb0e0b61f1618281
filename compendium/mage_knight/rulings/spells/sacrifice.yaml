section: Sacrifice
kind: spell
filed_under: [sacrifice]

rulings:
- id: sacrifice-s1
  title: What the Spell gives
  question: What Attack does Sacrifice give for each pair of crystals?
  summary: >-
    For Sacrifice, name one of green and white and one of red and blue; every pair of those two
    colors in your inventory gives Attack, and all those pairs then become mana tokens.
  points:
    - With Sacrifice, each green and red pair gives Siege Fire Attack 4.
    - Each green and blue pair gives Siege Ice Attack 4.
    - Each white and red pair gives Ranged Fire Attack 6.
    - Each white and blue pair gives Ranged Ice Attack 6.
  standing: consensus
  asks:
    - >-
      How does Sacrifice work? | sacrifice spell how it works | For Sacrifice, name green or white,
      and red or blue; every such pair of your crystals gives Attack and then becomes mana tokens.
    - >-
      What Attack does Sacrifice give per pair? | What Attack does Sacrifice give for each pair
      of crystals? | Which crystal colors make Sacrifice a Siege or a Ranged Attack? | I have
      white and blue crystals, what does Sacrifice give me? | How much damage do my gems do with
      Sacrifice? | With Sacrifice, each green pair gives Siege Attack 4 and each white pair Ranged
      Attack 6, Fire with red and Ice with blue.
  subjects: [crystals]
  threads: [article 14377409, article 10559226]

- id: sacrifice-s2
  title: Every pair is converted
  question: Can you keep some crystal pairs of the chosen colors out of Sacrifice?
  verdict: no
  summary: >-
    Sacrifice takes every complete pair you own in the two colors you chose; none can be kept
    back.
  standing: consensus
  asks:
    - >-
      Can I keep some pairs out of Sacrifice? | Can you keep some crystal pairs of the chosen
      colors out of Sacrifice? | sacrifice use only one pair | I have three red and three white
      crystals, can I Sacrifice just one pair? | No. Sacrifice takes every complete pair that
      you own in the two chosen colors.
    - >-
      Must Sacrifice convert every pair? | Must Sacrifice convert all pairs of the chosen colors?
      | Yes. Sacrifice takes every complete pair that you own in the two chosen colors.
    - >-
      Which crystals does Sacrifice take? | Can I save some gems when casting Sacrifice? | Sacrifice
      takes every complete pair that you own in the two chosen colors, and none can be kept back.
  subjects: [crystals]
  threads: [article 14418089]

- id: sacrifice-s3
  title: One combined Attack
  question: Can the Attack from several Sacrifice pairs be split into separate attacks?
  verdict: no
  summary: >-
    Sacrifice gives a single Attack however many pairs you have: two pairs make one Attack 8 or
    one Attack 12, never two of 4 or 6.
  standing: official
  asks:
    - >-
      Can I split Sacrifice into several attacks? | Can the Attack from several Sacrifice pairs
      be split into separate attacks? | Does each crystal pair give its own Attack with Sacrifice?
      | sacrifice split attack | I have two pairs for Sacrifice, can I make two attacks of 6?
      | Can I spread Sacrifice's damage over separate shots? | No. Sacrifice gives a single Attack
      however many pairs you have: two pairs make one Attack 8 or one Attack 12.
  cites: [Lost Legion p. 9]

- id: sacrifice-s4
  title: Spending the new mana tokens
  question: >-
    Can you spend the mana tokens from Sacrifice before its Attack is assigned to a target?
  verdict: yes
  summary: >-
    Sacrifice turns the crystals into mana tokens at once, and you may spend them before assigning
    its Attack. In that gap you can add more Attack from other cards, or power the Delphana Masters'
    white or green ability to lower Armor or remove fortifications and resistances first.
  points:
    - >-
      The mana tokens from Sacrifice can be spent on anything, at any time until your turn ends.
  standing: consensus
  asks:
    - >-
      Can I spend Sacrifice's mana before its Attack? | Can you spend the mana tokens from Sacrifice
      before its Attack is assigned to a target? | sacrifice use mana same attack | I cast Sacrifice,
      can its tokens power Delphana Masters before the attack lands? | Can the gems I burned for
      Sacrifice boost other cards in the same shot? | Yes. Sacrifice turns the crystals into mana
      tokens at once, and you may spend them before assigning its Attack.
    - >-
      When can I use Sacrifice's mana tokens? | When do Sacrifice's crystals become usable mana
      tokens? | The mana tokens from Sacrifice are usable at once, and can be spent on anything
      until your turn ends.
  subjects: [mana, delphana-masters]
  references: [combat-s13, combat-s28, combat-o46, combat-s49]
  threads: [thread 3122556, thread 2245016]
