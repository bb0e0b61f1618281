# Model-compiled from public listings, and not checked against the printed components.

cloak-of-shielding:
  name: Cloak of Shielding
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist
      doubt: The faction rests on a single listing.

fire-gem:
  name: Fire Gem
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist
      doubt: The faction rests on a single listing.

healing-herbs:
  name: Healing Herbs
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist
      doubt: The faction rests on a single listing.

ice-shard:
  name: Ice Shard
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist
      doubt: The faction rests on a single listing.

mystical-map:
  name: Mystical Map
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist
      doubt: The faction rests on a single listing.

tome-of-relearning:
  name: Tome of Relearning
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist
      doubt: The faction rests on a single listing.

amulet-of-reawakening:
  name: Amulet of Reawakening
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
      doubt: The faction rests on a single listing.

ghostly-elixir:
  name: Ghostly Elixir
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
      doubt: The faction rests on a single listing.

orb-of-twilight:
  name: Orb of Twilight
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
      doubt: The faction rests on a single listing.

staff-of-concealment:
  name: Staff of Concealment
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
      doubt: Found in a single listing.

vampiric-chalice:
  name: Vampiric Chalice
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
      doubt: The faction rests on a single listing.

vial-of-toxin:
  name: Vial of Toxin
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
      doubt: The faction rests on a single listing.
