# Each Hero's own cards, Skills and dummy crystals. Model-written from the sources named.
# The dummy crystals rest on tannoiser alone, but for Goldyx's, which the rulebook gives too.

arythea:
  sources: [tannoiser, digital, listings]
  text: >-
    Arythea is a Hero with two Basic Actions that no other Hero has: Battle Versatility in place
    of one Rage, and Mana Pull in place of Mana Draw.
  points:
    - >-
      Arythea's nine Skills for any game are Dark Paths, Burning Power, Hot Swordsmanship, Dark
      Negotiation, Dark Fire Magic, Power of Pain, Invocation, Polarization and Motivation.
    - >-
      Arythea's tenth Skill is Healing Ritual in a competitive game, or Ritual of Pain in a
      cooperative or solo game.
    - As the dummy player, Arythea starts with two red crystals and one white crystal.
    - >-
      Arythea's Mana Pull was not in the original base game.

goldyx:
  sources: [tannoiser, digital, listings, 'Rulebook, Dummy Player']
  text: >-
    Goldyx is a Hero with two Basic Actions that no other Hero has: Will Focus in place of
    Concentration, and Crystal Joy in place of Crystallize.
  points:
    - >-
      Goldyx's nine Skills for any game are Motivation, Freezing Power, Potion Making, White
      Crystal Craft, Green Crystal Craft, Red Crystal Craft, Glittering Fortune, Flight and
      Universal Power.
    - >-
      Goldyx's tenth Skill is Source Freeze in a competitive game, or Source Opening in a
      cooperative or solo game.
    - As the dummy player, Goldyx starts with two green crystals and one blue crystal.
    - >-
      Goldyx's Crystal Joy was not in the original base game.

norowas:
  sources: [tannoiser, digital, listings]
  text: >-
    Norowas is a Hero with two Basic Actions that no other Hero has: Noble Manners in place of
    Promise, and Rejuvenate in place of Tranquility.
  points:
    - >-
      Norowas's nine Skills for any game are Motivation, Forward March, Day Sharpshooting,
      Inspiration, Bright Negotiation, Leaves in the Wind, Whispers in the Treetops, Leadership
      and Bonds of Loyalty.
    - >-
      Norowas's tenth Skill is Prayer of Weather in a competitive game, or Calming the Weather in
      a cooperative or solo game.
    - As the dummy player, Norowas starts with two white crystals and one green crystal.
    - >-
      Norowas's Rejuvenate was not in the original base game.

tovak:
  sources: [tannoiser, digital, listings]
  text: >-
    Tovak is a Hero with two Basic Actions that no other Hero has: Cold Toughness in place of
    Determination, and Instinct in place of Improvisation.
  points:
    - >-
      Tovak's nine Skills for any game are Motivation, Double Time, Night Sharpshooting, Cold
      Swordsmanship, Shield Mastery, Resistance Break, I Feel No Pain, I Don't Give a Damn and Who
      Needs Magic.
    - >-
      Tovak's tenth Skill is Mana Exploit in a competitive game, or Mana Overload in a cooperative
      or solo game.
    - As the dummy player, Tovak starts with two blue crystals and one red crystal.
    - >-
      Tovak's Instinct was not in the original base game.

wolfhawk:
  sources: [tannoiser, digital]
  text: >-
    Wolfhawk is a Hero with two Basic Actions that no other Hero has: Swift Reflexes in place of
    one Swiftness, and Tirelessness in place of one Stamina.
  points:
    - >-
      Wolfhawk's nine Skills for any game are Motivation, Refreshing Bath, Refreshing Breeze, Hawk
      Eyes, On Her Own, Deadly Aim, Know Your Prey, Taunt and Dueling.
    - >-
      Wolfhawk's tenth Skill is Wolf's Howl in a competitive game, or Howl of the Pack in a
      cooperative or solo game.
    - As the dummy player, Wolfhawk starts with two white crystals and one blue crystal.

krang:
  sources: [tannoiser, digital]
  text: >-
    Krang is a Hero with two Basic Actions that no other Hero has: Savage Harvesting in place of
    one March, and Ruthless Coercion in place of Threaten.
  points:
    - >-
      Krang's nine Skills for any game are Spirit Guides, Battle Hardened, Battle Frenzy, Shamanic
      Ritual, Regenerate, Arcane Disguise, Puppet Master, Master of Chaos and Curse.
    - >-
      Krang's tenth Skill is Mana Suppression in a competitive game, or Mana Enhancement in a
      cooperative or solo game.
    - As the dummy player, Krang starts with two red crystals and one green crystal.

braevalar:
  sources: [tannoiser, digital]
  text: >-
    Braevalar is a Hero with two Basic Actions that no other Hero has: Druidic Paths in place of
    one Stamina, and One with the Land in place of one March.
  points:
    - >-
      Braevalar's nine Skills for any game are Regenerate, Elemental Resistance, Feral Allies,
      Thunderstorm, Lightning Storm, Beguile, Forked Lightning, Shapeshift and Secret Ways.
    - >-
      Braevalar's tenth Skill is Nature's Vengeance, which has a competitive and a cooperative
      version.
    - As the dummy player, Braevalar starts with two blue crystals and one green crystal.
