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
    - Are enemies still fortified for Earthquake after Underground Attack?
    - earthquake + underground attack
    - I entered the City with Underground Attack, how much Armor does Earthquake remove?
    - Does tunneling in make Earthquake weaker?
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
    - Does the order of Earthquake and Demolish matter?
    - earthquake + demolish
    - I cast Demolish on the City first, does Earthquake still get its fortified bonus?
    - Can I get the big Earthquake armor drop and then knock the walls down with Demolish?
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
    - Does Earthquake work on enemies that are fortified twice?
    - earthquake double fortified
    - The Keep's defender is also Fortified itself, what does Earthquake do to it?
    - Do two layers of walls protect against Earthquake?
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
    - Are enemies still fortified for Earthquake after the Ranged and Siege Attack phase?
    - earthquake block phase
    - I skipped the ranged phase, can I cast Earthquake now for the full amount?
    - Can I wait to cast Earthquake and keep the castle bonus?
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
    - Must every enemy be fortified for Earthquake to give -4?
    - earthquake mixed fortified unfortified
    - >-
      I face a Keep garrison and a rampaging Orc, how much Armor does Earthquake take from each?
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
    - Does Arcane Immunity stop Earthquake?
    - tremor arcane immune
    - I cast Earthquake on all enemies, do the Sorcerers lose Armor too?
  subjects: [arcane-immunity, tremor]
  alike: [tremor]
  threads: [thread 1984685]
  added: true
