# Model-compiled from public listings. Colors agree with a second transcription. Most expansion
# cards' icons rest on one listing. A card with no expansion came after the first base game.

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

instinct:
  name: Instinct
  kind: basic-action
  heroes: [Tovak]
  colours: [red]
  icons: [move, influence, combat]

crystal-joy:
  name: Crystal Joy
  kind: basic-action
  heroes: [Goldyx]
  colours: [blue]
  icons: [special]

mana-pull:
  name: Mana Pull
  kind: basic-action
  heroes: [Arythea]
  colours: [white]
  icons: [special]

rejuvenate:
  name: Rejuvenate
  kind: basic-action
  heroes: [Norowas]
  colours: [green]
  icons: [healing]

swift-reflexes:
  name: Swift Reflexes
  kind: basic-action
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  colours: [white]
  icons: [move, combat]

tirelessness:
  name: Tirelessness
  kind: basic-action
  heroes: [Wolfhawk]
  expansion: The Lost Legion
  colours: [blue]
  icons: [move]

savage-harvesting:
  name: Savage Harvesting
  kind: basic-action
  heroes: [Krang]
  expansion: Krang
  colours: [green]
  icons: [move, special]

ruthless-coercion:
  name: Ruthless Coercion
  kind: basic-action
  heroes: [Krang]
  expansion: Krang
  colours: [red]
  icons: [influence, healing]

one-with-the-land:
  name: One with the Land
  kind: basic-action
  heroes: [Braevalar]
  expansion: Shades of Tezla
  colours: [green]
  icons: [move, healing, combat]

druidic-paths:
  name: Druidic Paths
  kind: basic-action
  heroes: [Braevalar]
  expansion: Shades of Tezla
  colours: [blue]
  icons: [move]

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

counterattack:
  name: Counterattack
  kind: advanced-action
  expansion: The Lost Legion
  colours: [red]
  icons: [combat]

ritual-attack:
  name: Ritual Attack
  kind: advanced-action
  expansion: The Lost Legion
  colours: [red]
  icons: [combat]

blood-of-ancients:
  name: Blood of Ancients
  kind: advanced-action
  expansion: The Lost Legion
  colours: [red]
  icons: [special]

shield-bash:
  name: Shield Bash
  kind: advanced-action
  expansion: The Lost Legion
  colours: [blue]
  icons: [combat]

temporal-portal:
  name: Temporal Portal
  kind: advanced-action
  expansion: The Lost Legion
  colours: [blue]
  icons: [action]

spell-forge:
  name: Spell Forge
  kind: advanced-action
  expansion: The Lost Legion
  colours: [blue]
  icons: [special]

chivalry:
  name: Chivalry
  kind: advanced-action
  expansion: The Lost Legion
  colours: [white]
  icons: [combat]

peaceful-moment:
  name: Peaceful Moment
  kind: advanced-action
  expansion: The Lost Legion
  colours: [white]
  icons: [influence, action]

dodge-and-weave:
  name: Dodge and Weave
  kind: advanced-action
  expansion: The Lost Legion
  colours: [white]
  icons: [combat]

stout-resolve:
  name: Stout Resolve
  kind: advanced-action
  expansion: The Lost Legion
  colours: [green]
  icons: [move, influence, combat]

force-of-nature:
  name: Force of Nature
  kind: advanced-action
  expansion: The Lost Legion
  colours: [green]
  icons: [combat]

mountain-lore:
  name: Mountain Lore
  kind: advanced-action
  expansion: The Lost Legion
  colours: [green]
  icons: [move]

chilling-stare:
  name: Chilling Stare
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [blue, white]
  icons: [combat]

explosive-bolt:
  name: Explosive Bolt
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [red, white]
  icons: [combat]

power-of-crystals:
  name: Power of Crystals
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [blue, green]
  icons: [move, healing]

rush-of-adrenaline:
  name: Rush of Adrenaline
  kind: advanced-action
  expansion: Ultimate Edition
  colours: [red, green]
