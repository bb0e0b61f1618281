# Model-compiled from public listings. Names agree with two public transcriptions.
# What each does is in facts/artifacts.yaml.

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

banner-of-fortitude:
  name: Banner of Fortitude
  kind: artifact
  expansion: The Lost Legion

bow-of-starsdawn:
  name: Bow of Starsdawn
  kind: artifact
  expansion: The Lost Legion
  icons: [combat]

circlet-of-proficiency:
  name: Circlet of Proficiency
  kind: artifact
  expansion: The Lost Legion
  icons: [special]

druidic-staff:
  name: Druidic Staff
  kind: artifact
  expansion: The Lost Legion
  icons: [move, special, healing]

shield-of-the-fallen-kings:
  name: Shield of the Fallen Kings
  kind: artifact
  expansion: The Lost Legion
  icons: [combat]

soul-harvester:
  name: Soul Harvester
  kind: artifact
  expansion: The Lost Legion
  icons: [combat]

tome-of-all-spells:
  name: Tome of All Spells
  kind: artifact
  expansion: The Lost Legion
  icons: [special]

mysterious-box:
  name: Mysterious Box
  kind: artifact
  expansion: Ultimate Edition
  icons: [special]
