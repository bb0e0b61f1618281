# Model-compiled from public listings, with the Ultimate Edition's numbers; not checked against
# physical tokens. Sources and remaining doubts are in facts/enemies.yaml.
# Volkare and the leaders have `traits_partial` because a die or their level adds traits.

prowlers:
  name: Prowlers
  kind: enemy
  expansion: Base Game
  variants:
    - pile: green
      armor: 3
      attacks: [{value: 4, element: physical}]
      fame: 2

diggers:
  name: Diggers
  kind: enemy
  expansion: Base Game
  traits: [fortified]
  variants:
    - pile: green
      armor: 3
      attacks: [{value: 3, element: physical}]
      fame: 2

cursed-hags:
  name: Cursed Hags
  kind: enemy
  expansion: Base Game
  traits: [poison]
  variants:
    - pile: green
      armor: 5
      attacks: [{value: 3, element: physical}]
      fame: 3

wolf-riders:
  name: Wolf Riders
  kind: enemy
  expansion: Base Game
  traits: [swiftness-trait]
  variants:
    - pile: green
      armor: 4
      attacks: [{value: 3, element: physical}]
      fame: 3

ironclads:
  name: Ironclads
  kind: enemy
  expansion: Base Game
  traits: [brutal, physical-resistance]
  variants:
    - pile: green
      armor: 3
      attacks: [{value: 4, element: physical}]
      fame: 4

orc-summoners:
  name: Orc Summoners
  kind: enemy
  expansion: Base Game
  traits: [summoner]
  variants:
    - pile: green
      armor: 4
      attacks: [{element: summon, summons: brown}]
      fame: 4

orc-skirmishers:
  name: Orc Skirmishers
  kind: enemy
  expansion: The Lost Legion
  traits: [multiple-attacks]
  variants:
    - pile: green
      armor: 4
      attacks: [{value: 1, element: physical}, {value: 1, element: physical}]
      fame: 2

orc-trackers:
  name: Orc Trackers
  kind: enemy
  expansion: The Lost Legion
  traits: [assassination, elusive]
  variants:
    - pile: green
      armor: 3
      elusive_armor: 6
      attacks: [{value: 4, element: physical}]
      fame: 3

orc-war-beasts:
  name: Orc War Beasts
  kind: enemy
  expansion: The Lost Legion
  traits: [brutal, unfortified, fire-resistance, ice-resistance]
  variants:
    - pile: green
      armor: 5
      attacks: [{value: 3, element: physical}]
      fame: 3

orc-stonethrowers:
  name: Orc Stonethrowers
  kind: enemy
  expansion: The Lost Legion
  traits: [cumbersome, fortified, physical-resistance]
  variants:
    - pile: green
      armor: 2
      attacks: [{value: 7, element: physical}]
      fame: 4

elemental-priestesses:
  name: Elemental Priestesses
  kind: enemy
  expansion: Shades of Tezla
  traits: [fire-resistance, ice-resistance, fire-attack, ice-attack, multiple-attacks]
  variants:
    - faction: elementalist
      pile: green
      armor: 4
      attacks: [{value: 3, element: fire}, {value: 3, element: ice}]
      fame: 3

elven-protectors:
  name: Elven Protectors
  kind: enemy
  expansion: Shades of Tezla
  traits: [defend, fire-resistance]
  variants:
    - faction: elementalist
      pile: green
      armor: 4
      defend: 2
      attacks: [{value: 3, element: physical}]
      fame: 2

crystal-sprites:
  name: Crystal Sprites
  kind: enemy
  expansion: Shades of Tezla
  traits: [elusive, defend, ice-resistance, ice-attack, multiple-attacks]
  variants:
    - faction: elementalist
      pile: green
      armor: 1
      elusive_armor: 2
      defend: 1
      attacks: [{value: 1, element: ice}, {value: 1, element: ice}]
      fame: 1

centaur-outriders:
  name: Centaur Outriders
  kind: enemy
  expansion: Shades of Tezla
  traits: [swiftness-trait]
  variants:
    - faction: elementalist
      pile: green
      armor: 5
      attacks: [{value: 3, element: physical}]
      fame: 2

cloud-griffons:
  name: Cloud Griffons
  kind: enemy
  expansion: Shades of Tezla
  traits: [swiftness-trait, unfortified, elusive]
  variants:
    - faction: elementalist
      pile: green
      armor: 4
      elusive_armor: 8
      attacks: [{value: 4, element: physical}]
      fame: 3

corrupted-priests:
  name: Corrupted Priests
  kind: enemy
  expansion: Shades of Tezla
  traits: [vampiric, defend, cold-fire]
  doubtful_traits: [vampiric]
  variants:
    - faction: dark-crusader
      pile: green
      armor: 5
      defend: 1
      attacks: [{value: 4, element: cold-fire}]
      fame: 3

zombie-horde:
  name: Zombie Horde
  kind: enemy
  expansion: Shades of Tezla
  traits: [cumbersome, ice-resistance, multiple-attacks]
  variants:
    - faction: dark-crusader
      pile: green
      armor: 5
      attacks: [{value: 1, element: physical}, {value: 1, element: physical}, {value: 1, element: physical}]
      fame: 2

gibbering-ghouls:
  name: Gibbering Ghouls
  kind: enemy
  expansion: Shades of Tezla
  traits: [vampiric]
  variants:
    - faction: dark-crusader
      pile: green
      armor: 4
      attacks: [{value: 4, element: physical}]
      fame: 2

shrouded-necromancers:
  name: Shrouded Necromancers
  kind: enemy
  expansion: Shades of Tezla
  traits: [fortified, summoner]
  variants:
    - faction: dark-crusader
      pile: green
      armor: 5
      attacks: [{element: summon, summons: green}]
      fame: 3

skeletal-warriors:
  name: Skeletal Warriors
  kind: enemy
  expansion: Shades of Tezla
  traits: [fire-resistance]
  variants:
    - faction: dark-crusader
      pile: green
      armor: 4
      attacks: [{value: 3, element: physical}]
      fame: 1

crossbowmen:
  name: Crossbowmen
  kind: enemy
  expansion: Base Game
  traits: [swiftness-trait]
  variants:
    - pile: gray
      armor: 4
      attacks: [{value: 4, element: physical}]
      fame: 3

guardsmen:
  name: Guardsmen
  kind: enemy
  expansion: Base Game
  traits: [fortified]
  variants:
    - pile: gray
      armor: 7
      attacks: [{value: 3, element: physical}]
      fame: 3

swordsmen:
  name: Swordsmen
  kind: enemy
  expansion: Base Game
  variants:
    - pile: gray
      armor: 5
      attacks: [{value: 6, element: physical}]
      fame: 4

golems:
  name: Golems
  kind: enemy
  expansion: Base Game
  traits: [physical-resistance]
  variants:
    - pile: gray
      armor: 5
      attacks: [{value: 2, element: physical}]
      fame: 4

thugs-enemy:
  name: Thugs
  kind: enemy
  expansion: The Lost Legion
  traits: [brutal]
  variants:
    - pile: gray
      armor: 5
      attacks: [{value: 3, element: physical}]
      fame: 2

shocktroops-enemy:
  name: Shocktroops
  kind: enemy
  expansion: The Lost Legion
  traits: [unfortified, elusive]
  variants:
    - pile: gray
      armor: 3
      elusive_armor: 6
      attacks: [{value: 5, element: physical}]
      fame: 3

heroes-enemy:
  name: Heroes
  kind: enemy
  expansion: The Lost Legion
  traits: [multiple-attacks]
  variants:
    - label: fortified
      pile: gray
      armor: 4
      attacks: [{value: 5, element: physical}, {value: 3, element: physical}]
      fame: 5
      traits: [fortified]
    - label: swift
      pile: gray
      armor: 5
      attacks: [{value: 3, element: physical}, {value: 2, element: physical}]
      fame: 5
      traits: [swiftness-trait]
    - label: fire
      pile: gray
      armor: 4
      attacks: [{value: 4, element: physical}, {value: 2, element: fire}]
      fame: 5
      traits: [fire-resistance, fire-attack]
    - label: ice
      pile: gray
      armor: 4
      attacks: [{value: 3, element: physical}, {value: 3, element: ice}]
      fame: 5
      traits: [ice-resistance, ice-attack]

monks:
  name: Monks
  kind: enemy
  expansion: Base Game
  traits: [poison]
  variants:
    - pile: violet
      armor: 5
      attacks: [{value: 5, element: physical}]
      fame: 4

illusionists-enemy:
  name: Illusionists
  kind: enemy
  expansion: Base Game
  traits: [physical-resistance, summoner]
  variants:
    - pile: violet
      armor: 3
      attacks: [{element: summon, summons: brown}]
      fame: 4

ice-mages-enemy:
  name: Ice Mages
  kind: enemy
  expansion: Base Game
  traits: [ice-resistance, ice-attack]
  variants:
    - pile: violet
      armor: 6
      attacks: [{value: 5, element: ice}]
      fame: 5

fire-mages-enemy:
  name: Fire Mages
  kind: enemy
  expansion: Base Game
  traits: [fire-resistance, fire-attack]
  variants:
    - pile: violet
      armor: 5
      attacks: [{value: 6, element: fire}]
      fame: 5

ice-golems-enemy:
  name: Ice Golems
  kind: enemy
  expansion: Base Game
  traits: [paralyze, physical-resistance, ice-resistance, ice-attack]
  variants:
    - pile: violet
      armor: 4
      attacks: [{value: 2, element: ice}]
      fame: 5

fire-golems-enemy:
  name: Fire Golems
  kind: enemy
  expansion: Base Game
  traits: [brutal, physical-resistance, fire-resistance, fire-attack]
  variants:
    - pile: violet
      armor: 4
      attacks: [{value: 3, element: fire}]
      fame: 5

sorcerers-enemy:
  name: Sorcerers
  kind: enemy
  expansion: The Lost Legion
  traits: [poison, assassination, arcane-immunity]
  variants:
    - pile: violet
      armor: 6
      attacks: [{value: 6, element: physical}]
      fame: 5

magic-familiars-enemy:
  name: Magic Familiars
  kind: enemy
  expansion: The Lost Legion
  traits: [brutal, unfortified, multiple-attacks]
  variants:
    - pile: violet
      armor: 7
      attacks: [{value: 3, element: physical}, {value: 3, element: physical}]
      fame: 5

minotaur:
  name: Minotaur
  kind: enemy
  expansion: Base Game
  traits: [brutal]
  variants:
    - pile: brown
      armor: 5
      attacks: [{value: 5, element: physical}]
      fame: 4

gargoyle:
  name: Gargoyle
  kind: enemy
  expansion: Base Game
  traits: [physical-resistance]
  variants:
    - pile: brown
      armor: 4
      attacks: [{value: 5, element: physical}]
      fame: 4

medusa:
  name: Medusa
  kind: enemy
  expansion: Base Game
  traits: [paralyze]
  variants:
    - pile: brown
      armor: 4
      attacks: [{value: 6, element: physical}]
      fame: 5

crypt-worm:
  name: Crypt Worm
  kind: enemy
  expansion: Base Game
  traits: [fortified]
  variants:
    - pile: brown
      armor: 6
      attacks: [{value: 6, element: physical}]
      fame: 5

werewolf:
  name: Werewolf
  kind: enemy
  expansion: Base Game
  traits: [swiftness-trait]
  variants:
    - pile: brown
      armor: 5
      attacks: [{value: 7, element: physical}]
      fame: 5

shadow:
  name: Shadow
  kind: enemy
  expansion: The Lost Legion
  traits: [elusive, arcane-immunity, cold-fire]
  variants:
    - pile: brown
      armor: 4
      elusive_armor: 8
      attacks: [{value: 4, element: cold-fire}]
      fame: 4

hydra:
  name: Hydra
  kind: enemy
  expansion: The Lost Legion
  traits: [ice-resistance, multiple-attacks]
  variants:
    - pile: brown
      armor: 6
      attacks: [{value: 2, element: physical}, {value: 2, element: physical}, {value: 2, element: physical}]
      fame: 5

manticore:
  name: Manticore
  kind: enemy
  expansion: The Lost Legion
  traits: [swiftness-trait, poison, assassination, fire-resistance]
  variants:
    - pile: brown
      armor: 6
      attacks: [{value: 4, element: physical}]
      fame: 5

air-elemental:
  name: Air Elemental
  kind: enemy
  expansion: Shades of Tezla
  traits: [swiftness-trait, elusive, fire-resistance, ice-resistance, cold-fire]
  variants:
    - faction: elementalist
      pile: brown
      armor: 4
      elusive_armor: 8
      attacks: [{value: 3, element: cold-fire}]
      fame: 4

fire-elemental:
  name: Fire Elemental
  kind: enemy
  expansion: Shades of Tezla
  traits: [fire-resistance, fire-attack]
  variants:
    - faction: elementalist
      pile: brown
      armor: 6
      attacks: [{value: 7, element: fire}]
      fame: 4

water-elemental:
  name: Water Elemental
  kind: enemy
  expansion: Shades of Tezla
  traits: [ice-resistance, ice-attack]
  variants:
    - faction: elementalist
      pile: brown
      armor: 7
      attacks: [{value: 6, element: ice}]
      fame: 4

earth-elemental:
  name: Earth Elemental
  kind: enemy
  expansion: Shades of Tezla
  traits: [brutal, cumbersome, fortified, physical-resistance]
  variants:
    - faction: elementalist
      pile: brown
      armor: 5
      attacks: [{value: 4, element: physical}]
      fame: 4

blood-demon:
  name: Blood Demon
  kind: enemy
  expansion: Shades of Tezla
  traits: [brutal, assassination, arcane-immunity, fire-resistance]
  variants:
    - faction: dark-crusader
      pile: brown
      armor: 6
      attacks: [{value: 6, element: physical}]
      fame: 5

pain-wraith:
  name: Pain Wraith
  kind: enemy
  expansion: Shades of Tezla
  traits: [paralyze, elusive]
  variants:
    - faction: dark-crusader
      pile: brown
      armor: 4
      elusive_armor: 8
      attacks: [{value: 4, element: physical}]
      fame: 3

vampire:
  name: Vampire
  kind: enemy
  expansion: Shades of Tezla
  traits: [vampiric, elusive]
  variants:
    - faction: dark-crusader
      pile: brown
      armor: 5
      elusive_armor: 10
      attacks: [{value: 5, element: physical}]
      fame: 4

mummy:
  name: Mummy
  kind: enemy
  expansion: Shades of Tezla
  traits: [poison, physical-resistance, ice-resistance]
  variants:
    - faction: dark-crusader
      pile: brown
      armor: 5
      attacks: [{value: 4, element: physical}]
      fame: 4

swamp-dragon:
  name: Swamp Dragon
  kind: enemy
  expansion: Base Game
  traits: [swiftness-trait, poison]
  variants:
    - pile: red
      armor: 9
      attacks: [{value: 5, element: physical}]
      fame: 7

fire-dragon:
  name: Fire Dragon
  kind: enemy
  expansion: Base Game
  traits: [physical-resistance, fire-resistance, fire-attack]
  variants:
    - pile: red
      armor: 7
      attacks: [{value: 9, element: fire}]
      fame: 8

ice-dragon:
  name: Ice Dragon
  kind: enemy
  expansion: Base Game
  traits: [paralyze, physical-resistance, ice-resistance, ice-attack]
  variants:
    - pile: red
      armor: 7
      attacks: [{value: 6, element: ice}]
      fame: 8

high-dragon:
  name: High Dragon
  kind: enemy
  expansion: Base Game
  traits: [brutal, fire-resistance, ice-resistance, cold-fire]
  variants:
    - pile: red
      armor: 9
      attacks: [{value: 6, element: cold-fire}]
      fame: 9

lava-dragon:
  name: Lava Dragon
  kind: enemy
  expansion: The Lost Legion
  traits: [brutal, fortified, fire-resistance, fire-attack]
  variants:
    - pile: red
      armor: 8
      attacks: [{value: 6, element: fire}]
      fame: 8

storm-dragon:
  name: Storm Dragon
  kind: enemy
  expansion: The Lost Legion
  traits: [swiftness-trait, elusive, ice-resistance, ice-attack]
  variants:
    - pile: red
      armor: 7
      elusive_armor: 14
      attacks: [{value: 4, element: ice}]
      fame: 7

dragon-summoner:
  name: Dragon Summoner
  kind: enemy
  expansion: The Lost Legion
  traits: [arcane-immunity, physical-resistance, summoner, multiple-attacks]
  variants:
    - pile: red
      armor: 8
      attacks: [{element: summon, summons: brown}, {element: summon, summons: brown}]
      fame: 9

savage-dragon:
  name: Savage Dragon
  kind: enemy
  expansion: Shades of Tezla
  traits: [brutal, physical-resistance]
  variants:
    - faction: elementalist
      pile: red
      armor: 7
      attacks: [{value: 5, element: physical}]
      fame: 6

lightning-dragon:
  name: Lightning Dragon
  kind: enemy
  expansion: Shades of Tezla
  traits: [elusive, fire-resistance, ice-resistance, cold-fire]
  variants:
    - faction: elementalist
      pile: red
      armor: 7
      elusive_armor: 14
      attacks: [{value: 6, element: cold-fire}]
      fame: 7

vampire-dragon:
  name: Vampire Dragon
  kind: enemy
  expansion: Shades of Tezla
  traits: [vampiric, elusive]
  variants:
    - faction: dark-crusader
      pile: red
      armor: 8
      elusive_armor: 16
      attacks: [{value: 8, element: physical}]
      fame: 7

death-dragon:
  name: Death Dragon
  kind: enemy
  expansion: Shades of Tezla
  traits: [paralyze, assassination]
  variants:
    - faction: dark-crusader
      pile: red
      armor: 9
      attacks: [{value: 7, element: physical}]
      fame: 6

freezers:
  name: Freezers
  kind: enemy
  expansion: Base Game
  traits: [swiftness-trait, paralyze, fire-resistance, ice-attack]
  variants:
    - pile: white
      armor: 7
      attacks: [{value: 3, element: ice}]
      fame: 7

gunners:
  name: Gunners
  kind: enemy
  expansion: Base Game
  traits: [brutal, ice-resistance, fire-attack]
  variants:
    - pile: white
      armor: 6
      attacks: [{value: 6, element: fire}]
      fame: 7

altem-guardsmen:
  name: Altem Guardsmen
  kind: enemy
  expansion: Base Game
  traits: [fortified, physical-resistance, fire-resistance, ice-resistance]
  variants:
    - pile: white
      armor: 7
      attacks: [{value: 5, element: physical}]
      fame: 8

altem-mages-enemy:
  name: Altem Mages
  kind: enemy
  expansion: Base Game
  traits: [brutal, poison, physical-resistance, cold-fire]
  variants:
    - pile: white
      armor: 8
      attacks: [{value: 4, element: cold-fire}]
      fame: 8

fire-catapult:
  name: Fire Catapult
  kind: enemy
  expansion: The Lost Legion
  traits: [cumbersome, fortified, fire-attack]
  variants:
    - pile: white
      armor: 7
      attacks: [{value: 8, element: fire}]
      fame: 7

ice-catapult:
  name: Ice Catapult
  kind: enemy
  expansion: The Lost Legion
  traits: [cumbersome, fortified, ice-attack]
  variants:
    - pile: white
      armor: 6
      attacks: [{value: 9, element: ice}]
      fame: 7

delphana-masters-enemy:
  name: Delphana Masters
  kind: enemy
  expansion: The Lost Legion
  traits: [paralyze, assassination, fire-resistance, ice-resistance, cold-fire]
  variants:
    - pile: white
      armor: 8
      attacks: [{value: 5, element: cold-fire}]
      fame: 9

grim-legionnaires:
  name: Grim Legionnaires
  kind: enemy
  expansion: The Lost Legion
  traits: [unfortified, arcane-immunity]
  variants:
    - pile: white
      armor: 10
      attacks: [{value: 11, element: physical}]
      fame: 8

volkare:
  name: Volkare
  kind: enemy
  expansion: The Lost Legion
  traits: [brutal, assassination, arcane-immunity]
  traits_partial: true

elementalist-faction-leader:
  name: Elementalist Faction Leader
  kind: enemy
  expansion: Shades of Tezla
  traits: [arcane-immunity]
  traits_partial: true
  variants:
    - faction: elementalist

dark-crusader-faction-leader:
  name: Dark Crusader Faction Leader
  kind: enemy
  expansion: Shades of Tezla
  traits: [arcane-immunity]
  traits_partial: true
  variants:
    - faction: dark-crusader
