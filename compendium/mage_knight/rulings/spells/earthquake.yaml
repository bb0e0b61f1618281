section: Earthquake
kind: spell
filed_under: [earthquake]

rulings:
- id: earthquake-s1
  title: After Underground Attack
  question: Does Earthquake give its larger Armor reduction after Underground Attack?
  verdict: no
  summary: >-
    Underground Attack leaves the enemies unfortified, so an Earthquake cast after it gives only
    the smaller Armor reduction.
  standing: consensus
  asks:
    - Are enemies still fortified for Earthquake after Underground Attack?
    - earthquake + underground attack
    - I entered the City with Underground Attack, how much Armor does Earthquake remove?
    - Does tunneling in make Earthquake weaker?
  subjects: [underground-attack, fortified]

- id: earthquake-q2
  title: Order with Demolish
  question: In which order should Earthquake and Demolish be played in a City assault?
  summary: >-
    Cast Earthquake before Demolish. The defenders are then still fortified and take the larger
    Armor reduction (-6 or -4), and Demolish cancels the site fortifications afterwards.
  standing: consensus
  asks:
    - Does the order of Earthquake and Demolish matter?
    - earthquake + demolish
    - I cast Demolish on the City first, does Earthquake still get its fortified bonus?
    - Can I get the big Earthquake armor drop and then knock the walls down with Demolish?
  subjects: [demolish, fortified]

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
