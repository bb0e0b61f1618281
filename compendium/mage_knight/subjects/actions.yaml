# Model-compiled from public listings, and not checked against the printed components.

rage:
  name: Rage
  kind: basic-action
  expansion: Base Game
  colours: [red]
  icons: [combat]

threaten:
  name: Threaten
  kind: basic-action
  expansion: Base Game
  colours: [red]
  icons: [influence]

improvisation:
  name: Improvisation
  kind: basic-action
  expansion: Base Game
  colours: [red]
  icons: [move, influence, combat]

battle-versatility:
  name: Battle Versatility
  kind: basic-action
  heroes: [Arythea]
  expansion: Base Game
  colours: [red]
  icons: [combat]

determination:
  name: Determination
  kind: basic-action
  expansion: Base Game
  colours: [blue]
  icons: [combat]

stamina:
  name: Stamina
  kind: basic-action
  expansion: Base Game
  colours: [blue]
  icons: [move]

crystallize:
  name: Crystallize
  kind: basic-action
  expansion: Base Game
  colours: [blue]
  icons: [special]

cold-toughness:
  name: Cold Toughness
  kind: basic-action
  heroes: [Tovak]
  expansion: Base Game
  colours: [blue]
  icons: [combat]

swiftness:
  name: Swiftness
  kind: basic-action
  expansion: Base Game
  colours: [white]
  icons: [move, combat]

promise:
  name: Promise
  kind: basic-action
  expansion: Base Game
  colours: [white]
  icons: [influence]
  variants:
    - doubt: Listed once as green.

mana-draw:
  name: Mana Draw
  kind: basic-action
  expansion: Base Game
  colours: [white]
  icons: [special]

noble-manners:
  name: Noble Manners
  kind: basic-action
  heroes: [Norowas]
  expansion: Base Game
  colours: [white]
  icons: [influence]
  variants:
    - doubt: Listed once as green.

march:
  name: March
  kind: basic-action
  expansion: Base Game
  colours: [green]
  icons: [move]

tranquility:
  name: Tranquility
  kind: basic-action
  expansion: Base Game
  colours: [green]
  icons: [healing]

concentration:
  name: Concentration
  kind: basic-action
  expansion: Base Game
  colours: [green]
  icons: [special]

will-focus:
  name: Will Focus
  kind: basic-action
  heroes: [Goldyx]
  expansion: Base Game
  colours: [green]
  icons: [special]
  variants:
    - doubt: Listed once as blue.

instinct:
  name: Instinct
  kind: basic-action
  heroes: [Tovak]
  colours: [red]
  icons: [move, influence, combat]
  variants:
    - doubt: >-
        Added after the first base game. Which expansion brought it is unknown. The icons rest
        on a single listing.

crystal-joy:
  name: Crystal Joy
  kind: basic-action
  heroes: [Goldyx]
  colours: [blue]
  icons: [special]
  variants:
    - doubt: >-
        Added after the first base game. Which expansion brought it is unknown. Listed once as
        white. The icons rest on a single listing.

mana-pull:
  name: Mana Pull
  kind: basic-action
  heroes: [Arythea]
  colours: [white]
  icons: [special]
  variants:
    - doubt: >-
        Added after the first base game. Which expansion brought it is unknown. The icons rest
        on a single listing.

rejuvenate:
  name: Rejuvenate
  kind: basic-action
  heroes: [Norowas]
  colours: [green]
  icons: [healing]
  variants:
    - doubt: Added after the first base game. Which expansion brought it is unknown.

swift-reflexes:
  name: Swift Reflexes
  kind: basic-action
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  colours: [white]
  icons: [move, combat]
  variants:
    - doubt: Listed once as blue. The icons rest on a single listing.

tirelessness:
  name: Tirelessness
  kind: basic-action
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  colours: [blue]
  icons: [move]
  variants:
    - doubt: Listed once as green. The icons rest on a single listing.

savage-harvesting:
  name: Savage Harvesting
  kind: basic-action
  heroes: [Krang]
  expansion: Krang
  colours: [green]
  icons: [move, special]
  variants:
    - doubt: The icons rest on a single listing.

ruthless-coercion:
  name: Ruthless Coercion
  kind: basic-action
  heroes: [Krang]
  expansion: Krang
  colours: [red]
  icons: [influence, healing]
  variants:
    - doubt: The Influence icon rests on a single listing.

one-with-the-land:
  name: One with the Land
  kind: basic-action
  heroes: [Braevalar]
  expansion: Shades of Tezla
  colours: [green]
  icons: [move, healing, combat]
  variants:
    - doubt: The icons rest on a single listing.

druidic-paths:
  name: Druidic Paths
  kind: basic-action
  heroes: [Braevalar]
  expansion: Shades of Tezla
  colours: [blue]
  icons: [move]
  variants:
    - doubt: Listed once as green. The icons rest on a single listing.

fire-bolt:
  name: Fire Bolt
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [special, combat]

blood-rage:
  name: Blood Rage
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [combat]

intimidate:
  name: Intimidate
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [influence, combat]

blood-ritual:
  name: Blood Ritual
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [special]

into-the-heat:
  name: Into the Heat
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [combat]

decompose:
  name: Decompose
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [special]

maximal-effect:
  name: Maximal Effect
  kind: advanced-action
  expansion: Base Game
  colours: [red]
  icons: [special]
  variants:
    - doubt: Listed once as white.

ice-bolt:
  name: Ice Bolt
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [special, combat]

ice-shield:
  name: Ice Shield
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [combat]

frost-bridge:
  name: Frost Bridge
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [move]

pure-magic:
  name: Pure Magic
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [move, influence, combat]
  variants:
    - doubt: Listed once as white.

steady-tempo:
  name: Steady Tempo
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [move]

crystal-mastery:
  name: Crystal Mastery
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [special]

magic-talent:
  name: Magic Talent
  kind: advanced-action
  expansion: Base Game
  colours: [blue]
  icons: [special]

swift-bolt:
  name: Swift Bolt
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [special, combat]

agility:
  name: Agility
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [move]
  variants:
    - doubt: >-
        Listed once as green. A picture of the card shows Move alone, but one listing also has
        Combat.

song-of-wind:
  name: Song of Wind
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [move]

heroic-tale:
  name: Heroic Tale
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [influence]

diplomacy:
  name: Diplomacy
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [influence, combat]

mana-storm:
  name: Mana Storm
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [special]
  variants:
    - doubt: Listed once as blue.

learning:
  name: Learning
  kind: advanced-action
  expansion: Base Game
  colours: [white]
  icons: [influence, special]

crushing-bolt:
  name: Crushing Bolt
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [special, combat]

refreshing-walk:
  name: Refreshing Walk
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [move, healing]
  variants:
    - doubt: A picture of an early card shows Move alone.

path-finding:
  name: Path Finding
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [move]

regeneration:
  name: Regeneration
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [healing]

in-need:
  name: In Need
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [influence]
  variants:
    - doubt: Listed once as blue.

ambush:
  name: Ambush
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [move]

training:
  name: Training
  kind: advanced-action
  expansion: Base Game
  colours: [green]
  icons: [special]
  variants:
    - doubt: Listed once as red.

counterattack:
  name: Counterattack
  kind: advanced-action
  expansion: The Lost Legion
  colours: [red]
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

ritual-attack:
  name: Ritual Attack
  kind: advanced-action
  expansion: The Lost Legion
  colours: [red]
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

blood-of-ancients:
  name: Blood of Ancients
  kind: advanced-action
  expansion: The Lost Legion
  colours: [red]
  icons: [special]
  variants:
    - doubt: The icons rest on a single listing.

shield-bash:
  name: Shield Bash
  kind: advanced-action
  expansion: The Lost Legion
  colours: [blue]
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

temporal-portal:
  name: Temporal Portal
  kind: advanced-action
  expansion: The Lost Legion
  colours: [blue]
  icons: [action]
  variants:
    - doubt: The icons rest on a single listing.

spell-forge:
  name: Spell Forge
  kind: advanced-action
  expansion: The Lost Legion
  colours: [blue]
  icons: [special]
  variants:
    - doubt: The icons rest on a single listing.

chivalry:
  name: Chivalry
  kind: advanced-action
  expansion: The Lost Legion
  colours: [white]
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

peaceful-moment:
  name: Peaceful Moment
  kind: advanced-action
  expansion: The Lost Legion
  colours: [white]
  icons: [influence, action]
  variants:
    - doubt: The icons rest on a single listing.

dodge-and-weave:
  name: Dodge and Weave
  kind: advanced-action
  expansion: The Lost Legion
  colours: [white]
  icons: [combat]
  variants:
    - doubt: Listed once as green. The icons rest on a single listing.

stout-resolve:
  name: Stout Resolve
  kind: advanced-action
  expansion: The Lost Legion
  colours: [green]
  icons: [move, influence, combat]
  variants:
    - doubt: The icons rest on a single listing.

force-of-nature:
  name: Force of Nature
  kind: advanced-action
  expansion: The Lost Legion
  colours: [green]
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

mountain-lore:
  name: Mountain Lore
  kind: advanced-action
  expansion: The Lost Legion
  colours: [green]
  icons: [move]
  variants:
    - doubt: The icons rest on a single listing.

chilling-stare:
  name: Chilling Stare
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [blue, white]
  icons: [combat]
  variants:
    - doubt: The icons follow the compendium. One listing also has the influence icon.

explosive-bolt:
  name: Explosive Bolt
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [red, white]
  icons: [combat]
  variants:
    - doubt: The icons follow the compendium. One listing also has the special icon.

power-of-crystals:
  name: Power of Crystals
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [blue, green]
  icons: [move, healing]
  variants:
    - doubt: The icons follow the compendium. One listing also has the special icon.

rush-of-adrenaline:
  name: Rush of Adrenaline
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [red, green]
