section: Know Your Prey
kind: skill
hero: Wolfhawk
filed_under: [know-your-prey]

rulings:
- id: know-your-prey-q1
  title: What can be removed
  question: What can Know Your Prey remove from an enemy?
  summary: >-
    Know Your Prey removes one offensive or defensive ability printed on an enemy token, or one
    element of one attack; it cannot remove what a site or City grants.
  points:
    - >-
      Offensive abilities Know Your Prey can remove: Swiftness, Brutal, Poison, Paralyze, Vampiric
      or Assassination.
    - >-
      Defensive abilities Know Your Prey can remove: Elusive, Defend, printed Fortified, or a
      single Resistance (Physical, Fire or Ice).
    - >-
      Know Your Prey turns one Fire or Ice attack physical, or one Cold Fire attack into your
      pick of Fire or Ice.
    - >-
      Against Altem Guardsmen, Know Your Prey removes one of their three Resistances, so that
      type of attack counts in full, saving 7 points.
    - >-
      Know Your Prey cannot remove site fortifications, the red City's Brutal or the green City's
      Poison, none of which is on the token.
    - Summoning and Multiple Attacks cannot be removed with Know Your Prey.
    - >-
      Cumbersome and Unfortified can be removed with Know Your Prey, though that seldom helps
      outside cases like Earthquake.
    - >-
      Know Your Prey cannot target an enemy with Arcane Immunity (misprinted on the Skill card
      as magic immunity) or a rival Mage Knight.
    - >-
      Know Your Prey cannot remove the fortification that a wall gives, since only a Fortified
      ability printed on the token can be removed.
  standing: consensus
  note: >-
    The source prints 'Amotep Guardsmen' once for Altem Guardsmen, and 'Defense (from Shield of
    Tezla)' for Defend from Shades of Tezla.
  asks:
    - >-
      What can Know Your Prey remove? | What can Know Your Prey remove from an enemy? | Which
      enemy abilities and Resistances can Know Your Prey ignore? | Know Your Prey removes one
      offensive or defensive ability printed on an enemy token, or one element of one attack.
    - >-
      Which offensive abilities can Know Your Prey remove? | Know Your Prey can remove Swiftness,
      Brutal, Poison, Paralyze, Vampiric or Assassination printed on an enemy token.
    - >-
      Which defensive abilities can Know Your Prey remove? | Know Your Prey can remove Elusive,
      Defend, printed Fortified, or a single Resistance (Physical, Fire or Ice).
    - >-
      Can Know Your Prey remove Fortified? | does know your prey remove fortification | Depends.
      Know Your Prey can remove a Fortified ability printed on the token, but not the fortification
      of a site or wall.
    - >-
      Can Know Your Prey remove site fortifications? | know your prey fortified keep | does know
      your prey remove a wall's fortification | No. Know Your Prey cannot remove the fortification
      that a site or a wall gives.
    - >-
      Can Know Your Prey remove a City's Brutal or Poison? | I am assaulting the red City, can
      Know Your Prey remove the Brutal it grants? | No. Know Your Prey cannot remove the red City's
      Brutal or the green City's Poison, which are not on the token.
    - >-
      Can Know Your Prey stop a summon? | Can Know Your Prey stop a summon or Multiple Attacks?
      | can know your prey remove multiple attacks | No. Summoning and Multiple Attacks cannot
      be removed with Know Your Prey.
    - >-
      Does Know Your Prey work against Arcane Immunity? | Does Know Your Prey work on magic-immune
      monsters? | can know your prey remove arcane immunity | No. Know Your Prey cannot target
      an enemy with Arcane Immunity.
    - >-
      What does Know Your Prey do to Cold Fire? | how does know your prey change an attack's element
      | Know Your Prey turns one Cold Fire attack into your pick of Fire or Ice, or one Fire or
      Ice attack physical.
    - >-
      Does Know Your Prey remove all Resistances? | does know your prey strip every resistance
      from altem guardsmen | No. Know Your Prey removes a single Resistance (Physical, Fire or
      Ice), even from Altem Guardsmen, who have three.
    - >-
      Can Know Your Prey remove Cumbersome or Unfortified? | Yes. Cumbersome and Unfortified can
      be removed with Know Your Prey, though that seldom helps.
  subjects: [arcane-immunity, assassination, brutal, paralyze, poison, swiftness-trait, vampiric,
    defend, elusive, fortified, physical-resistance, fire-resistance, ice-resistance, cold-fire,
    fire-attack, ice-attack, summoner, multiple-attacks, cumbersome, unfortified, altem-guardsmen,
    cities, wall]
  cites: [Rulebook p. 8, Lost Legion p. 5]
  threads: [article 26527283, thread 1019623]

- id: know-your-prey-o2
  title: City bonuses after a change
  question: >-
    Does a defender's City bonus change when Know Your Prey removes its attack's element?
  verdict: no
  summary: >-
    The lean is that City bonuses are fixed when the defenders are revealed. An attack that loses
    its element to Know Your Prey keeps the blue City's +1 or +2, and does not gain the green
    City's Poison by turning physical.
  standing: open
  dissent: >-
    The other view, shared by one playtester, recalculates City bonuses after the change, so the
    blue City's bonus is lost and the green City's Poison is gained.
  asks:
    - >-
      Does Know Your Prey change a defender's City bonus? | Does a defender's City bonus change
      when Know Your Prey removes its attack's element? | Are city buffs recalculated once Know
      Your Prey strips an element? | No. The lean is that City bonuses are fixed when the defenders
      are revealed, even if Know Your Prey then removes an element.
    - >-
      Does the blue City's bonus stay after Know Your Prey? | Does an enemy keep the blue City
      attack bonus after Know Your Prey removes Ice or Fire? | know your prey blue city bonus
      | Yes. The lean is that an attack that loses its element to Know Your Prey keeps the blue
      City's +1 or +2.
    - >-
      Does the green City add Poison after Know Your Prey? | I made an Ice attack physical with
      Know Your Prey in the green City, is it Poison now? | No. The lean is that an attack made
      physical by Know Your Prey does not gain the green City's Poison.
  subjects: [cities]
  references: [resistance-break-s2, cities-s7]
  threads: [thread 1980461, thread 938449]

- id: know-your-prey-o3
  title: Use in PvP
  question: Can Know Your Prey be used in PvP combat?
  verdict: depends
  summary: >-
    Opinions differ. The lean is that in PvP Know Your Prey can remove one ability or alter one
    attack of a single Unit, but cannot touch attacks from the rival Mage Knight's cards or Skills,
    as though Mage Knights had Arcane Immunity.
  standing: open
  dissent: >-
    Removing an element could be seen as acting on a Mage Knight's attack and not on the hero,
    but the Skill's symbol barring it against Arcane Immunity speaks against that.
  asks:
    - >-
      Does Know Your Prey work in PvP? | Can Know Your Prey be used in PvP combat? | know your
      prey pvp | Does Know Your Prey do anything against other players? | Depends. The lean is
      that in PvP Know Your Prey can affect a single Unit, but not attacks from the rival Mage
      Knight's cards or Skills.
    - >-
      Can Know Your Prey change a rival Mage Knight's attack? | Can Know Your Prey remove the
      element of an opposing Mage Knight's attack? | No. The lean is that Know Your Prey cannot
      touch attacks from a rival Mage Knight's cards or Skills.
    - >-
      Can Know Your Prey target a Unit in PvP? | I am attacking another player, can Know Your
      Prey strip a Resistance from their Unit? | Yes. The lean is that in PvP Know Your Prey can
      remove one ability or alter one attack of a single Unit.
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-o8]
  threads: [thread 1035461, thread 1252754]

- id: know-your-prey-q4
  title: Monsters from immune Summoners
  question: Can Know Your Prey target a monster summoned by an enemy with Arcane Immunity?
  verdict: yes
  summary: >-
    A summoned monster stands in for its Summoner during the Block and Assign Damage phases, and
    Know Your Prey can target it then unless the monster itself has Arcane Immunity. The Summoner's
    immunity, such as the Dragon Summoner's, does not protect it.
  standing: official
  asks:
    - >-
      Can Know Your Prey target a summoned monster? | Can Know Your Prey target a monster summoned
      by an enemy with Arcane Immunity? | know your prey summoned monster | The Dragon Summoner
      drew a Medusa, can Know Your Prey remove her Paralyze? | Can Know Your Prey weaken a creature
      called in by a magic-immune enemy? | Yes. Know Your Prey can target a summoned monster in
      the Block and Assign Damage phases, unless the monster itself has Arcane Immunity.
    - >-
      Does a Summoner's immunity protect its monster from Know Your Prey? | Does a Summoner's
      Arcane Immunity shield its monster from Know Your Prey? | No. A Summoner's Arcane Immunity
      does not protect its summoned monster from Know Your Prey.
  subjects: [summoner, arcane-immunity, dragon-summoner]
  cites: [Rulebook p. 8, Lost Legion p. 5]
  threads: [thread 1065194]
