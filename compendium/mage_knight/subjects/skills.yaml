# Model-compiled, and checked by a model against the sources that facts/skills.yaml names.

dark-paths:
  name: Dark Paths
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

burning-power:
  name: Burning Power
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

hot-swordsmanship:
  name: Hot Swordsmanship
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

dark-negotiation:
  name: Dark Negotiation
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

dark-fire-magic:
  name: Dark Fire Magic
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: round

power-of-pain:
  name: Power of Pain
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

invocation:
  name: Invocation
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

polarization:
  name: Polarization
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: turn

motivation:
  name: Motivation
  kind: skill
  heroes: [Arythea, Goldyx, Norowas, Tovak, Wolfhawk]
  expansion: Base Game
  variants:
    - label: Arythea
      expansion: Base Game
      frequency: round
    - label: Goldyx
      expansion: Base Game
      frequency: round
    - label: Norowas
      expansion: Base Game
      frequency: round
    - label: Tovak
      expansion: Base Game
      frequency: round
    - label: Wolfhawk
      expansion: The Lost Legion
      frequency: round

healing-ritual:
  name: Healing Ritual
  kind: skill
  heroes: [Arythea]
  expansion: Base Game
  variants:
    - frequency: interactive
      modes: [competitive]

ritual-of-pain:
  name: Ritual of Pain
  kind: skill
  heroes: [Arythea]
  expansion: The Lost Legion
  variants:
    - frequency: interactive
      modes: [cooperative]

freezing-power:
  name: Freezing Power
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: turn

potion-making:
  name: Potion Making
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: round

white-crystal-craft:
  name: White Crystal Craft
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: round

green-crystal-craft:
  name: Green Crystal Craft
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: round

red-crystal-craft:
  name: Red Crystal Craft
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: round

glittering-fortune:
  name: Glittering Fortune
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: turn

flight:
  name: Flight
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: round

universal-power:
  name: Universal Power
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: turn

source-freeze:
  name: Source Freeze
  kind: skill
  heroes: [Goldyx]
  expansion: Base Game
  variants:
    - frequency: interactive
      modes: [competitive]

source-opening:
  name: Source Opening
  kind: skill
  heroes: [Goldyx]
  expansion: The Lost Legion
  variants:
    - frequency: interactive
      modes: [cooperative]

forward-march:
  name: Forward March
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: turn

day-sharpshooting:
  name: Day Sharpshooting
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: turn

inspiration:
  name: Inspiration
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: round

bright-negotiation:
  name: Bright Negotiation
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: turn

leaves-in-the-wind:
  name: Leaves in the Wind
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: round

whispers-in-the-treetops:
  name: Whispers in the Treetops
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: round

leadership:
  name: Leadership
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: turn

bonds-of-loyalty:
  name: Bonds of Loyalty
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: passive

prayer-of-weather:
  name: Prayer of Weather
  kind: skill
  heroes: [Norowas]
  expansion: Base Game
  variants:
    - frequency: interactive
      modes: [competitive]

calming-the-weather:
  name: Calming the Weather
  kind: skill
  heroes: [Norowas]
  expansion: The Lost Legion
  variants:
    - frequency: interactive
      modes: [cooperative]

double-time:
  name: Double Time
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

night-sharpshooting:
  name: Night Sharpshooting
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

cold-swordsmanship:
  name: Cold Swordsmanship
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

shield-mastery:
  name: Shield Mastery
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

resistance-break:
  name: Resistance Break
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

i-feel-no-pain:
  name: I Feel No Pain
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

i-dont-give-a-damn:
  name: I Don't Give a Damn
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

who-needs-magic:
  name: Who Needs Magic
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: turn

mana-exploit:
  name: Mana Exploit
  kind: skill
  heroes: [Tovak]
  expansion: Base Game
  variants:
    - frequency: interactive
      modes: [competitive]

mana-overload:
  name: Mana Overload
  kind: skill
  heroes: [Tovak]
  expansion: The Lost Legion
  variants:
    - frequency: interactive
      modes: [cooperative]

refreshing-bath:
  name: Refreshing Bath
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: round

refreshing-breeze:
  name: Refreshing Breeze
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: round

hawk-eyes:
  name: Hawk Eyes
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: turn

on-her-own:
  name: On Her Own
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: turn

deadly-aim:
  name: Deadly Aim
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: turn

know-your-prey:
  name: Know Your Prey
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: round

taunt:
  name: Taunt
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: turn

dueling:
  name: Dueling
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: turn

wolfs-howl:
  name: Wolf's Howl
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: interactive
      modes: [competitive]

howl-of-the-pack:
  name: Howl of the Pack
  kind: skill
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  variants:
    - frequency: interactive
      modes: [cooperative]

spirit-guides:
  name: Spirit Guides
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

battle-hardened:
  name: Battle Hardened
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

battle-frenzy:
  name: Battle Frenzy
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

shamanic-ritual:
  name: Shamanic Ritual
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: round

regenerate:
  name: Regenerate
  kind: skill
  heroes: [Krang, Braevalar]
  expansion: Krang
  variants:
    - label: Krang
      expansion: Krang
      frequency: turn
    - label: Braevalar
      expansion: Shades of Tezla
      frequency: turn

arcane-disguise:
  name: Arcane Disguise
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

puppet-master:
  name: Puppet Master
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

master-of-chaos:
  name: Master of Chaos
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

curse:
  name: Curse
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: turn

mana-suppression:
  name: Mana Suppression
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: interactive
      modes: [competitive]

mana-enhancement:
  name: Mana Enhancement
  kind: skill
  heroes: [Krang]
  expansion: Krang
  variants:
    - frequency: interactive
      modes: [cooperative]

elemental-resistance:
  name: Elemental Resistance
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: turn

feral-allies:
  name: Feral Allies
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: turn

thunderstorm:
  name: Thunderstorm
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: round

lightning-storm:
  name: Lightning Storm
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: round

beguile:
  name: Beguile
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: turn

forked-lightning:
  name: Forked Lightning
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: turn

shapeshift:
  name: Shapeshift
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: turn

secret-ways:
  name: Secret Ways
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: turn

natures-vengeance:
  name: Nature's Vengeance
  kind: skill
  heroes: [Braevalar]
  expansion: Shades of Tezla
  variants:
    - frequency: interactive
      modes: [competitive, cooperative]
