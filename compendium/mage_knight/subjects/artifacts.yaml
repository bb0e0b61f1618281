# Model-compiled from public listings, and not checked against the printed components.

amulet-of-darkness:
  name: Amulet of Darkness
  kind: artifact
  expansion: Base Game
  icons: [special]

amulet-of-the-sun:
  name: Amulet of the Sun
  kind: artifact
  expansion: Base Game
  icons: [special]
  variants:
    - doubt: Some list it as Amulet of Sun.

banner-of-courage:
  name: Banner of Courage
  kind: artifact
  expansion: Base Game
  icons: [healing]

banner-of-fear:
  name: Banner of Fear
  kind: artifact
  expansion: Base Game
  icons: [combat]

banner-of-glory:
  name: Banner of Glory
  kind: artifact
  expansion: Base Game
  icons: [combat]

banner-of-protection:
  name: Banner of Protection
  kind: artifact
  expansion: Base Game
  icons: [combat]

book-of-wisdom:
  name: Book of Wisdom
  kind: artifact
  expansion: Base Game
  icons: [special]

diamond-ring:
  name: Diamond Ring
  kind: artifact
  expansion: Base Game
  icons: [special]

emerald-ring:
  name: Emerald Ring
  kind: artifact
  expansion: Base Game
  icons: [special]

ruby-ring:
  name: Ruby Ring
  kind: artifact
  expansion: Base Game
  icons: [special]

sapphire-ring:
  name: Sapphire Ring
  kind: artifact
  expansion: Base Game
  icons: [special]

endless-bag-of-gold:
  name: Endless Bag of Gold
  kind: artifact
  expansion: Base Game
  icons: [influence]

endless-gem-pouch:
  name: Endless Gem Pouch
  kind: artifact
  expansion: Base Game
  icons: [special]

golden-grail:
  name: Golden Grail
  kind: artifact
  expansion: Base Game
  icons: [healing]

horn-of-wrath:
  name: Horn of Wrath
  kind: artifact
  expansion: Base Game
  icons: [combat]

sword-of-justice:
  name: Sword of Justice
  kind: artifact
  expansion: Base Game
  icons: [combat]

banner-of-command:
  name: Banner of Command
  kind: artifact
  expansion: The Lost Legion
  icons: [influence]
  variants:
    - doubt: The icons rest on a single listing.

banner-of-fortitude:
  name: Banner of Fortitude
  kind: artifact
  expansion: The Lost Legion

bow-of-starsdawn:
  name: Bow of Starsdawn
  kind: artifact
  expansion: The Lost Legion
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

circlet-of-proficiency:
  name: Circlet of Proficiency
  kind: artifact
  expansion: The Lost Legion
  icons: [special]
  variants:
    - doubt: The icons rest on a single listing.

druidic-staff:
  name: Druidic Staff
  kind: artifact
  expansion: The Lost Legion
  icons: [move, special, healing]
  variants:
    - doubt: The icons rest on a single listing.

shield-of-the-fallen-kings:
  name: Shield of the Fallen Kings
  kind: artifact
  expansion: The Lost Legion
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

soul-harvester:
  name: Soul Harvester
  kind: artifact
  expansion: The Lost Legion
  icons: [combat]
  variants:
    - doubt: The icons rest on a single listing.

tome-of-all-spells:
  name: Tome of All Spells
  kind: artifact
  expansion: The Lost Legion
  icons: [special]
  variants:
    - doubt: The icons rest on a single listing.

mysterious-box:
  name: Mysterious Box
  kind: artifact
  expansion: Ultimate Edition
  icons: [special]
  variants:
    - doubt: The icons rest on a single listing.
