section: Earthquake
kind: spell
filed_under: [earthquake]

rulings:
- id: earthquake-s1
  title: After Underground Attack
  question: Does Earthquake give its larger Armor reduction after Underground Attack?
  verdict: depends
  summary: >-
    Underground Attack removes the site fortifications, so an Earthquake cast after it gives only
    the smaller Armor reduction. An enemy with the Fortified icon on its own token is still fortified
    and takes the larger one.
  standing: consensus
  formerly: >-
    The 2020 edition held that only the smaller reduction applies after Underground Attack, and
    made no exception for enemies with their own Fortified icon.
  asks:
    - >-
      Does Earthquake get its fortified bonus after Underground Attack? | Does Earthquake give
      its larger Armor reduction after Underground Attack? | Are enemies still fortified for Earthquake
      after Underground Attack? | Does tunneling in make Earthquake weaker? | Depends. After Underground
      Attack, Earthquake gives only the smaller Armor reduction, except to enemies with Fortified
      on their own token.
    - >-
      How does Earthquake work after Underground Attack? | earthquake + underground attack | I
      entered the City with Underground Attack, how much Armor does Earthquake remove? | After
      Underground Attack, Earthquake gives only the smaller Armor reduction, except to enemies
      with Fortified on their own token.
  subjects: [underground-attack, fortified]
  threads: [article 26532372]

- id: earthquake-q2
  title: Order with Demolish
  question: In which order should Earthquake and Demolish be played in a City assault?
  summary: >-
    Cast Earthquake before Demolish. The defenders are then still fortified and take the larger
    Armor reduction (-6 or -4), and Demolish cancels the site fortifications afterwards.
  standing: official
  asks:
    - >-
      Which goes first, Earthquake or Demolish? | In which order should Earthquake and Demolish
      be played in a City assault? | earthquake + demolish | Cast Earthquake before Demolish,
      so that the defenders are still fortified and take the larger Armor reduction.
    - >-
      Can I cast Earthquake and then Demolish? | Can I get the big Earthquake armor drop and then
      knock the walls down with Demolish? | Does the order of Earthquake and Demolish matter?
      | Yes. Cast before Demolish, Earthquake gives its larger Armor reduction, and Demolish cancels
      the site fortifications afterwards.
    - >-
      Do site fortifications count for Earthquake after Demolish? | I cast Demolish first, do
      the City's fortifications still give Earthquake its bonus? | No. Demolish cancels the site
      fortifications, so cast Earthquake first to get the larger Armor reduction from them.
  subjects: [demolish, fortified]
  cites: [Official FAQ]
  threads: [thread 1534699]

- id: earthquake-s3
  title: Doubly fortified enemies
  question: Does Earthquake's larger Armor reduction apply to a doubly fortified enemy?
  verdict: yes
  summary: >-
    A doubly fortified enemy takes Earthquake's larger Armor reduction, like any other fortified
    enemy.
  standing: consensus
  asks:
    - >-
      Does Earthquake work on doubly fortified enemies? | Does Earthquake's larger Armor reduction
      apply to a doubly fortified enemy? | Does Earthquake work on enemies that are fortified
      twice? | earthquake double fortified | Yes. A doubly fortified enemy takes Earthquake's
      larger Armor reduction, like any other fortified enemy.
    - >-
      What does Earthquake do to a doubly fortified enemy? | The Keep's defender is also Fortified
      itself, what does Earthquake do to it? | A doubly fortified enemy takes Earthquake's larger
      Armor reduction, like any other fortified enemy.
    - >-
      Does double fortification stop Earthquake? | Do two layers of walls protect against Earthquake?
      | No. A doubly fortified enemy takes Earthquake's larger Armor reduction, like any other
      fortified enemy.
  subjects: [fortified]
  threads: [article 14137357, thread 3348972]

- id: earthquake-s4
  title: Cast in the Block phase
  question: >-
    Does Earthquake still give its larger reduction against fortified enemies if cast in the Block
    phase?
  verdict: yes
  summary: >-
    Earthquake cast in the Block phase still gives the larger reduction against fortified enemies.
    The Illusionists' white mana ability, which checks fortification in that phase, shows that
    the status lasts that long; the compendium's view is that it lasts the whole combat and merely
    stops restricting attacks.
  standing: consensus
  asks:
    - >-
      Does Earthquake keep its fortified bonus in the Block phase? | Does Earthquake still give
      its larger reduction against fortified enemies if cast in the Block phase? | Are enemies
      still fortified for Earthquake after the Ranged and Siege Attack phase? | earthquake block
      phase | I skipped the ranged phase, can I cast Earthquake now for the full amount? | Can
      I wait to cast Earthquake and keep the castle bonus? | Yes. Earthquake cast in the Block
      phase still gives the larger Armor reduction against fortified enemies.
  subjects: [fortified]
  references: [silver-units-o8]
  threads: [thread 3242248]

- id: earthquake-s5
  title: Fortified and unfortified together
  question: How does Earthquake on all enemies work when only some of them are fortified?
  summary: >-
    Earthquake cast on all enemies checks each one separately: the fortified ones lose 4 Armor
    and the others lose 2.
  standing: consensus
  asks:
    - >-
      How does Earthquake work if only some enemies are fortified? | How does Earthquake on all
      enemies work when only some of them are fortified? | earthquake mixed fortified unfortified
      | I face a Keep garrison and a rampaging Orc, how much Armor does Earthquake take from each?
      | Earthquake cast on all enemies checks each one separately: the fortified ones lose 4 Armor
      and the others lose 2.
    - >-
      Must all enemies be fortified for Earthquake's -4? | Must every enemy be fortified for Earthquake
      to give -4? | No. Earthquake cast on all enemies checks each one separately: the fortified
      ones lose 4 Armor and the others lose 2.
  subjects: [fortified]
  threads: [thread 2442770]
  added: true

- id: earthquake-s6
  title: Against Arcane Immunity
  question: Do Tremor and Earthquake lower the Armor of an enemy with Arcane Immunity?
  verdict: no
  summary: >-
    An enemy with Arcane Immunity keeps its full Armor against both Tremor and Earthquake.
  standing: consensus
  asks:
    - >-
      Does Earthquake work against Arcane Immunity? | does tremor work against arcane immunity
      | Do Tremor and Earthquake lower the Armor of an enemy with Arcane Immunity? | tremor arcane
      immune | I cast Earthquake on all enemies, do the Sorcerers lose Armor too? | No. An enemy
      with Arcane Immunity keeps its full Armor against both Tremor and Earthquake.
    - >-
      Does Arcane Immunity stop Earthquake? | does arcane immunity stop tremor | Yes. An enemy
      with Arcane Immunity keeps its full Armor against both Tremor and Earthquake.
  subjects: [arcane-immunity, tremor]
  alike: [tremor]
  threads: [thread 1984685]
  added: true
