# Model-compiled, and checked by a model against the sources that facts/units.yaml names.

peasants:
  name: Peasants
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 1
      cost: 4
      armor: 3

herbalists:
  name: Herbalists
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 1
      cost: 3
      armor: 2

foresters:
  name: Foresters
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 1
      cost: 5
      armor: 4

utem-crossbowmen:
  name: Utem Crossbowmen
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 2
      cost: 6
      armor: 4

utem-guardsmen:
  name: Utem Guardsmen
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 2
      cost: 5
      armor: 5

utem-swordsmen:
  name: Utem Swordsmen
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 2
      cost: 6
      armor: 4

guardian-golems:
  name: Guardian Golems
  kind: unit
  expansion: Base Game
  traits: [physical-resistance]
  variants:
    - tier: regular
      level: 2
      cost: 7
      armor: 3

illusionists:
  name: Illusionists
  kind: unit
  expansion: Base Game
  traits: [physical-resistance]
  variants:
    - tier: regular
      level: 2
      cost: 7
      armor: 2

northern-monks:
  name: Northern Monks
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 2
      cost: 7
      armor: 4

red-cape-monks:
  name: Red Cape Monks
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 2
      cost: 7
      armor: 4

savage-monks:
  name: Savage Monks
  kind: unit
  expansion: Base Game
  variants:
    - tier: regular
      level: 2
      cost: 7
      armor: 4

scouts:
  name: Scouts
  kind: unit
  expansion: The Lost Legion
  variants:
    - tier: regular
      level: 1
      cost: 4
      armor: 2

thugs:
  name: Thugs
  kind: unit
  expansion: The Lost Legion
  variants:
    - tier: regular
      level: 1
      cost: 5
      armor: 5

shocktroops:
  name: Shocktroops
  kind: unit
  expansion: The Lost Legion
  variants:
    - tier: regular
      level: 2
      cost: 6
      armor: 3

magic-familiars:
  name: Magic Familiars
  kind: unit
  expansion: The Lost Legion
  variants:
    - tier: regular
      level: 2
      cost: 6
      armor: 5

fire-golems:
  name: Fire Golems
  kind: unit
  expansion: Base Game
  traits: [physical-resistance, fire-resistance]
  variants:
    - tier: elite
      level: 3
      cost: 8
      armor: 4

ice-golems:
  name: Ice Golems
  kind: unit
  expansion: Base Game
  traits: [physical-resistance, ice-resistance]
  variants:
    - tier: elite
      level: 3
      cost: 8
      armor: 4

fire-mages:
  name: Fire Mages
  kind: unit
  expansion: Base Game
  traits: [fire-resistance]
  variants:
    - tier: elite
      level: 3
      cost: 9
      armor: 4

ice-mages:
  name: Ice Mages
  kind: unit
  expansion: Base Game
  traits: [ice-resistance]
  variants:
    - tier: elite
      level: 3
      cost: 9
      armor: 4

amotep-gunners:
  name: Amotep Gunners
  kind: unit
  expansion: Base Game
  variants:
    - tier: elite
      level: 3
      cost: 8
      armor: 6

amotep-freezers:
  name: Amotep Freezers
  kind: unit
  expansion: Base Game
  variants:
    - tier: elite
      level: 3
      cost: 8
      armor: 6

catapults:
  name: Catapults
  kind: unit
  expansion: Base Game
  variants:
    - tier: elite
      level: 3
      cost: 9
      armor: 4

altem-mages:
  name: Altem Mages
  kind: unit
  expansion: Base Game
  traits: [fire-resistance, ice-resistance]
  variants:
    - tier: elite
      level: 4
      cost: 12
      armor: 5

altem-guardians:
  name: Altem Guardians
  kind: unit
  expansion: Base Game
  variants:
    - tier: elite
      level: 4
      cost: 11
      armor: 7

sorcerers:
  name: Sorcerers
  kind: unit
  expansion: The Lost Legion
  traits: [fire-resistance, ice-resistance]
  variants:
    - tier: elite
      level: 3
      cost: 9
      armor: 4

delphana-masters:
  name: Delphana Masters
  kind: unit
  expansion: The Lost Legion
  traits: [physical-resistance, fire-resistance, ice-resistance]
  variants:
    - tier: elite
      level: 4
      cost: 13
      armor: 3

heroes:
  name: Heroes
  kind: unit
  expansion: The Lost Legion
  variants:
    - label: red
      tier: elite
      level: 3
      cost: 9
      armor: 4
      traits: [fire-resistance]
    - label: blue
      tier: elite
      level: 3
      cost: 9
      armor: 4
      traits: [ice-resistance]
    - label: white
      tier: elite
      level: 3
      cost: 9
      armor: 6
    - label: green
      tier: elite
      level: 3
      cost: 9
      armor: 3
      traits: [physical-resistance]
