# What the reader needs to know about the Q&A Compendium. See docs/formats.md.
source:
  slug: compendium
  name: Mage Knight Q&A Compendium
  edition: "2020-01-01"
  authority: community
# Ids and labels are those of the edition above. The summaries follow this one.
current_edition: "2026-08-23"

parts:
  Overview: {shape: overview}
  Easily Forgotten Rules: {shape: notes}
  Rule Summaries: {shape: summaries}
  Basic Rule Misunderstandings: {shape: notes}
  Clarifications by Mechanic: {shape: entries, kind: mechanic, subject: false}
  Clarifications by Component: {shape: entries, kind: mechanic, subject: false}
  Basic Action Cards: {shape: entries, kind: basic-action}
  Advanced Action Cards: {shape: entries, kind: advanced-action}
  Ultimate Edition Dual-Colored Action Cards: {shape: entries, kind: advanced-action}
  Spell Cards: {shape: entries, kind: spell}
  Artifact Cards: {shape: entries, kind: artifact}
  Skill Tokens: {shape: entries, kind: skill}
  Faction Tokens: {shape: entries, kind: faction-token}
  Silver Units: {shape: entries, kind: unit}
  Gold Units: {shape: entries, kind: unit}
  Tactic Cards: {shape: entries, kind: tactic}
  Enemy Tokens: {shape: entries, kind: enemy}
  Index of Topics: {shape: index, subject: false}

# The same, in the typeset editions.
recent_parts:
  Clarifications by Mechanic: {shape: entries, kind: mechanic, subject: false}
  Clarifications by Component: {shape: entries, kind: mechanic, subject: false}
  Basic Action Cards: {shape: entries, kind: basic-action}
  Advanced Action Cards: {shape: entries, kind: advanced-action}
  Ultimate Edition Dual-Colored Action Cards: {shape: entries, kind: advanced-action}
  Spell Cards: {shape: entries, kind: spell}
  Artifact Cards: {shape: entries, kind: artifact}
  Skill Tokens: {shape: entries, kind: skill}
  Faction Tokens: {shape: entries, kind: faction-token}
  Silver Units: {shape: entries, kind: unit}
  Gold Units: {shape: entries, kind: unit}
  Tactic Cards: {shape: entries, kind: tactic}
  Enemy Tokens: {shape: entries, kind: enemy}
  General Questions: {shape: overview, subject: false}
  End Matter: {shape: index, subject: false}
  Index of Topics: {shape: index, subject: false}
back_matter: [Copyright, Endnotes]
renamed:
  PvP: Player versus Player Combat
  Dual-Colored Action Cards: Ultimate Edition Dual-Colored Action Cards
  Chill: Chill, Lethal Chill
  Veil of Mist: Veil of Mists
  Shield of the Fallen Kings: Shield of the Fallen King

books:
  Rulebook: [rulebook, base rulebook, base game rulebook]
  Walkthrough: [Walkthrough]
  Lost Legion: [Lost Legion, Lost Legions]
  Shades of Tezla: [Shades of Tezla, Tezla]
  Ultimate Edition: [Ultimate Edition, Ultimate Edition of the rulebook]

# A section's heading, and the other names by which references cite it.
aliases:
  Basic Rule Misunderstandings: [Common Rule Misunderstandings]
  Blood of Ancients: [Blood of the Ancients]
  Bow of Starsdawn: [Bow of Starsdown]
  Chill, Lethal Chill: [Chill, Lethal Chill]
  Forward March: [Forced March]
  Illusionists: [Illusionist]
  Player versus Player Combat: [PvP, PvP Combat]
  Spell Cards: [Spells]
  Ultimate Edition Dual-Colored Action Cards: [Dual-Colored Action Cards]
  Veil of Mists: [Veils of Mists, Veil of Mist]

# A heading that is not quite its subject's name.
subjects:
  Assassinate: [Assassination]
  Dragon Summoners: [Dragon Summoner]
  Herbalist: [Herbalists]
  Shield of the Fallen King: [Shield of the Fallen Kings]
  Shrouded Necromancer: [Shrouded Necromancers]
  Swiftess: [Swiftness]
  Veil of Mists: [Veil of Mist]

# Mechanics and index topics that are something more exact.
kinds:
  enemy: [Volkare]
  trait:
    [Arcane Immunity, Assassination, Brutal, Cold Fire, Cumbersome, Defend, Elusive, Fire Resistance,
     Fortified, Ice Resistance, Multiple Attacks, Paralyze, Physical Resistance, Poison, Summoner,
     Swiftness, Vampiric]
  site:
    [Adventure Site, Ancient Ruins, Dungeon & Tomb, Keep, Mage Tower, Magical Glade,
     Maze & Labyrinth, Mines, Monastery, Monster Den & Spawning Ground, Portal, Village]
  terrain: [Desert, Hills, Lake, Mountain, Swamp, Wall, Wasteland]

# Where a name is shared, the slug of one of these ends in its kind.
giving_way: [enemy, trait]
