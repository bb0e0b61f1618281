# What may be inferred where no ruling names both subjects. See docs/answers.md.

# Rulings that hold for any enemy with the trait, the most telling first. One answers
# "X + enemy" when it is about X. Traits that can void a card altogether come first.
traits:
  arcane-immunity:
    [banner-of-fear-q7, chilling-stare-s3, chilling-stare-s2, cloak-of-shielding-s1, curse-s1,
     dodge-and-weave-s1, feral-allies-s2, howl-of-the-pack-s5, natures-vengeance-s3,
     puppet-master-s1, resistance-break-s1, taunt-q1, burning-shield-s3, demolish-s3, expose-s1,
     possess-s3, underground-attack-s1, chill-lethal-chill-s1, disintegrate-s1, earthquake-s6,
     exploding-shield-s1, wings-of-night-s2, delphana-masters-s4, illusionists-q1, sorcerers-s1,
     shocktroops-s8, know-your-prey-q1, cold-toughness-s1, sword-of-justice-s9, arcane-immunity-s5,
     arcane-immunity-s1, arcane-immunity-s2, arcane-immunity-s3, arcane-immunity-q4, cities-s4,
     easily-forgotten-rules-n45, basics-arcane-immunity]
  fire-resistance:
    [disintegrate-s1, demolish-q2, exploding-shield-s1, explosive-bolt-s3, burning-shield-s3,
     blood-of-ancients-s2, pure-magic-s1, delphana-masters-s7, maximal-effect-q3, combat-q7,
     rush-of-adrenaline-s8, magic-familiars-s7, know-your-prey-q1, cold-toughness-s1,
     spell-cards-s1, combat-q8, combat-s4, combat-s12, silver-units-s6, easily-forgotten-rules-n23,
     basic-rule-misunderstandings-n4, basics-fire-resistance, combat-s37, combat-s48]
  ice-resistance:
    [chill-lethal-chill-s1, chilling-stare-s3, chilling-stare-s2, ice-shield-s1, shield-bash-s2,
     cold-toughness-s3, pure-magic-s1, amotep-freezers-s1, delphana-masters-s7, maximal-effect-q3,
     combat-q7, magic-familiars-s7, know-your-prey-q1, combat-q24, combat-s4, combat-s12,
     silver-units-s6, easily-forgotten-rules-n23, basic-rule-misunderstandings-n4,
     basics-ice-resistance, combat-s37, combat-s48]
  assassination:
    [chilling-stare-s2, possess-q2, know-your-prey-q1, cold-toughness-s1, basics-assassination]
  brutal:
    [battle-hardened-q1, cloak-of-shielding-s2, elemental-resistance-q1, dodge-and-weave-s3,
     banner-of-fortitude-s2, veil-of-mists-s2, chilling-stare-s2, possess-q2, shocktroops-s8,
     know-your-prey-q1, cold-toughness-s1, basics-brutal, cities-s6]
  cold-fire:
    [elemental-resistance-s2, puppet-master-s5, shocktroops-s8, know-your-prey-q1,
     cold-toughness-s1, combat-s4, basics-cold-fire]
  cumbersome:
    [agility-s1, chilling-stare-s2, know-your-prey-q1, cold-toughness-s1, combat-s25,
     easily-forgotten-rules-n50, basics-cumbersome]
  defend:
    [know-your-prey-q1, cold-toughness-s1, combat-s27, combat-s28, combat-q29, combat-s12,
     basics-defend]
  elusive:
    [banner-of-fear-q1, whirlwind-s1, puppet-master-s1, know-your-prey-q1, cold-toughness-s1,
     basics-elusive, cities-s7, combat-s12,
     combat-q29]
  fire-attack:
    [shocktroops-s8, know-your-prey-q1, cold-toughness-s1, combat-s4, basics-fire-attack]
  fortified:
    [demolish-s1, earthquake-s4, fireball-s1, know-your-prey-q1, cold-toughness-s1, basics-fortified,
     cities-q2, combat-s12, combat-s13, basics-double-fortification]
  ice-attack:
    [shocktroops-s8, magic-familiars-s7, know-your-prey-q1, cold-toughness-s1, combat-s4,
     basics-ice-attack]
  multiple-attacks:
    [banner-of-fear-q2, counterattack-s5, shield-bash-s4, burning-shield-q1, disease-s1,
     exploding-shield-s3, delphana-masters-s5, illusionists-q1, possess-q2, power-of-pain-q1,
     natures-vengeance-s1,
     puppet-master-s3, chill-lethal-chill-o2, know-your-prey-q1, cold-toughness-s1,
     basics-multiple-attacks, variants-s4]
  paralyze:
    [banner-of-fortitude-s2, cloak-of-shielding-s2, rush-of-adrenaline-q7, motivation-s4,
     combat-q22, utem-swordsmen-s2, bonds-of-loyalty-q3, veil-of-mists-s4, chilling-stare-s2,
     possess-q2, shocktroops-s8, know-your-prey-q1, cold-toughness-s1, basics-paralyze,
     basics-paralyzed-unit, combat-s47]
  physical-resistance:
    [sword-of-justice-s1, sword-of-justice-s2,
     know-your-prey-q1, cold-toughness-s1, combat-s4, combat-s12,
     basics-physical-resistance,
     combat-s37]
  poison:
    [banner-of-fortitude-s2, cloak-of-shielding-s2, banner-of-protection-q1, chilling-stare-s2,
     possess-q2, firestorm-s1, shocktroops-s8, utem-swordsmen-s2, know-your-prey-q1,
     cold-toughness-s1, combat-s20, basics-poison, basics-poisoned-unit, cities-s6]
  summoner:
    [banner-of-fear-q5, banner-of-fear-q6, chilling-stare-s4, ice-shield-s3, shield-bash-q6,
     counterattack-s6, dodge-and-weave-s1, soul-harvester-s1, sword-of-justice-s5,
     cold-toughness-o4, dueling-s2, howl-of-the-pack-s2, shocktroops-o9, know-your-prey-q4,
     natures-vengeance-s2, puppet-master-s2, taunt-o2-2026, burning-shield-q1, exploding-shield-q2,
     flame-wave-q4, possess-s1, chill-lethal-chill-s3, illusionists-q1, illusionists-s2, combat-s23,
     orc-summoners-s1, cities-s4, basics-summoner]
  swiftness-trait:
    [shield-bash-s3, shield-bash-q1, dodge-and-weave-s3, leadership-s4, chilling-stare-s2,
     possess-q2, shocktroops-s8, shocktroops-s7, utem-guardsmen-s1, know-your-prey-q1,
     cold-toughness-s1, basics-swiftness]
  unfortified: [know-your-prey-q1, cold-toughness-s1, basics-unfortified, combat-s11]
  vampiric:
    [banner-of-fortitude-s2, cloak-of-shielding-s2, chilling-stare-s2, possess-q2,
     utem-swordsmen-s3, know-your-prey-q1, cold-toughness-s1, basics-vampiric]

# How each effect is put into words. Which cards have it is derived from their facts.
effects:
  cancels-attack: {says: cancels an enemy's attack}
  stops-attacking: {says: stops an enemy from attacking}
  lowers-armor: {says: lowers an enemy's Armor}
  sets-armor: {says: cuts an enemy's Armor to a fixed value}
  destroys: {says: destroys an enemy outright}
  removes-traits: {says: makes an enemy lose abilities}
  weakens-attack: {says: weakens an enemy's attack}
  ignores-site-fortification: {says: ignores site fortifications}
  other: {says: has an effect on the enemy itself}
  attacks: {says: gives Attack}
  ranged-attack: {says: gives Ranged Attack}
  siege-attack: {says: gives Siege Attack}
  physical-attack: {says: gives physical Attack}
  fire-attack: {says: gives Fire Attack}
  ice-attack: {says: gives Ice Attack}
  cold-fire-attack: {says: gives Cold Fire Attack}
  blocks: {says: gives Block}
  moves: {says: gives Move}
  influences: {says: gives Influence}
  heals: {says: heals}

# The traits that void effects on an enemy. The referee reads these too.
immunities:
  - trait: arcane-immunity
    ruling: arcane-immunity-s1
    stops:
      [cancels-attack, stops-attacking, lowers-armor, sets-armor, destroys, removes-traits, other]
    spares: [assassination, brutal, cumbersome, paralyze, poison, swiftness-trait, vampiric]
    disputed_for: [cancels-attack]
  - trait: fire-resistance
    colour: red
    ruling: easily-forgotten-rules-n23
    stops: &any-effect
      [cancels-attack, stops-attacking, lowers-armor, sets-armor, destroys, removes-traits,
       weakens-attack, other]
  - trait: ice-resistance
    colour: blue
    ruling: easily-forgotten-rules-n23
    stops: *any-effect

# Rulings that cover every pair with these facets: is, kind, colour, icon, only-icon, does, trait.
general:
  - ruling: arcane-immunity-s1
    one: [does:weakens-attack, does:removes-traits]
    standing: consensus
    other: [trait:arcane-immunity]
  - ruling: combat-s23
    one: [does:cancels-attack, does:stops-attacking, does:destroys, does:weakens-attack]
    other: [trait:summoner]
  - ruling: basics-multiple-attacks
    one: [does:cancels-attack, does:stops-attacking, does:blocks, does:weakens-attack]
    other: [trait:multiple-attacks]
  - ruling: combat-q8
    one: [kind:spell and colour:red and does:fire-attack]
    other: [trait:fire-resistance]
  - ruling: basics-fire-resistance
    one: [does:fire-attack]
    other: [trait:fire-resistance]
  - ruling: basics-ice-resistance
    one: [does:ice-attack]
    other: [trait:ice-resistance]
  - ruling: basics-physical-resistance
    one: [does:physical-attack]
    other: [trait:physical-resistance]
  - ruling: basics-cold-fire-against-resistance
    one: [does:cold-fire-attack]
    other: [trait:fire-resistance and trait:ice-resistance, trait:fire-resistance, trait:ice-resistance]
  - ruling: basics-fortified
    one: [does:ranged-attack, does:siege-attack]
    other: [trait:fortified]
  - ruling: basics-unfortified
    one: [does:ranged-attack, does:siege-attack]
    other: [trait:unfortified]
  - ruling: basics-swiftness
    one: [does:blocks, does:weakens-attack]
    other: [trait:swiftness-trait]
  - ruling: basics-fire-attack
    one: [does:blocks]
    other: [trait:fire-attack]
  - ruling: basics-ice-attack
    one: [does:blocks]
    other: [trait:ice-attack]
  - ruling: basics-cold-fire
    one: [does:blocks]
    other: [trait:cold-fire]
  - ruling: basics-summoner
    one: [does:blocks]
    other: [trait:summoner]
  - ruling: basics-elusive
    one: [does:lowers-armor, does:sets-armor, does:cancels-attack, does:stops-attacking, does:attacks,
      does:blocks]
    other: [trait:elusive]
  - ruling: basics-defend
    one: [does:attacks]
    other: [trait:defend]
  - ruling: combat-s25
    one: [does:moves]
    other: [trait:cumbersome]
  - ruling: arcane-immunity-s2
    one: [does:attacks, does:blocks]
    other: [trait:arcane-immunity]
  - ruling: easily-forgotten-rules-n49
    one: [does:lowers-armor]
    other: [is:armor]
  - ruling: healing-s2
    one: [does:heals]
    other: [is:wounds]
  - ruling: easily-forgotten-rules-n36
    one: [does:heals]
    other: [is:units, kind:unit]
  - ruling: easily-forgotten-rules-n16
    one: [only-icon:healing]
    other: [is:combat]
  - ruling: easily-forgotten-rules-n17
    one: [only-icon:special]
    other: [is:resting]
  - ruling: easily-forgotten-rules-n22
    one: [only-icon:action]
    other: [is:resting]
  - ruling: concentration-s6
    one: [is:concentration]
    other: [kind:spell, kind:artifact]
  - ruling: time-bending-s3
    one: [is:maximal-effect]
    other: [kind:spell, kind:artifact]
  - ruling: magic-talent-s3
    one: [is:magic-talent]
    other: [kind:artifact]
  - ruling: ambush-s1
    one: [is:ambush]
    other: [kind:unit, kind:skill]
  - ruling: deadly-aim-q1
    one: [is:deadly-aim]
    other: [kind:unit and does:attacks]
  - ruling: tirelessness-s4
    one: [is:tirelessness]
    other: [kind:unit and does:moves]
  - ruling: mana-overload-s1
    one: [is:mana-overload]
    other: [kind:unit]
  - ruling: into-the-heat-s1
    one: [is:into-the-heat]
    other: [kind:unit]
  - ruling: leadership-s1
    one: [is:leadership]
    other: [kind:unit and does:attacks, kind:unit and does:blocks]
  - ruling: sword-of-justice-s3
    one: [is:sword-of-justice]
    other: [kind:unit and does:physical-attack]
  - ruling: bow-of-starsdawn-q2
    one: [is:bow-of-starsdawn]
    other: [kind:unit and does:ranged-attack, kind:unit and does:siege-attack]
  - ruling: vial-of-toxin-s1
    one: [is:vial-of-toxin]
    other: [kind:unit and does:physical-attack]
  - ruling: basics-dungeon-and-tomb
    one: [kind:unit]
    other: [is:dungeon-and-tomb]
  - ruling: basics-assassination
    one: [kind:unit]
    other: [trait:assassination]
  - ruling: basics-paralyzed-unit
    one: [kind:unit]
    other: [trait:paralyze and not trait:assassination]
  - ruling: basics-poisoned-unit
    one: [kind:unit]
    other: [trait:poison and not trait:assassination]
