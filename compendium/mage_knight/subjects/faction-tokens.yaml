# Model-compiled from public listings. Factions agree with a public transcription.
# What each does is in facts/faction-tokens.yaml.

cloak-of-shielding:
  name: Cloak of Shielding
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist

fire-gem:
  name: Fire Gem
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist

healing-herbs:
  name: Healing Herbs
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist

ice-shard:
  name: Ice Shard
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist

mystical-map:
  name: Mystical Map
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist

tome-of-relearning:
  name: Tome of Relearning
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: elementalist

amulet-of-reawakening:
  name: Amulet of Reawakening
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader

ghostly-elixir:
  name: Ghostly Elixir
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader

orb-of-twilight:
  name: Orb of Twilight
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader

staff-of-concealment:
  name: Staff of Concealment
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader

vampiric-chalice:
  name: Vampiric Chalice
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader

vial-of-toxin:
  name: Vial of Toxin
  kind: faction-token
  expansion: Shades of Tezla
  variants:
    - faction: dark-crusader
