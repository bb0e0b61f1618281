# What may be inferred where no ruling names both subjects. See docs/answers.md.

# Rulings that hold for any enemy with the trait, the most telling first. One answers
# "X + enemy" when it is about X. Traits that can void a card altogether come first.
traits:
  arcane-immunity:
    [banner-of-fear-q7, chilling-stare-s3, chilling-stare-s2, cloak-of-shielding-s1, curse-s1,
     feral-allies-s2, howl-of-the-pack-s5, natures-vengeance-s3, puppet-master-s1, resistance-break-s1,
     taunt-q1, burning-shield-s3, demolish-s3, expose-s1, possess-s3, underground-attack-s1,
     delphana-masters-s4, illusionists-q1, sorcerers-s1, know-your-prey-q1, cold-toughness-s1,
     arcane-immunity-s5, arcane-immunity-s1, arcane-immunity-s2, arcane-immunity-s3,
     arcane-immunity-q4, cities-s4, easily-forgotten-rules-n45, basics-arcane-immunity]
  fire-resistance:
    [disintegrate-s1, demolish-q2, exploding-shield-s1, explosive-bolt-s3, burning-shield-s3,
     blood-of-ancients-s2, pure-magic-s1, delphana-masters-s7, maximal-effect-q3, combat-q7,
     know-your-prey-q1, cold-toughness-s1, spell-cards-s1, combat-q8, combat-s4,
     combat-s12, silver-units-s6, easily-forgotten-rules-n23, basic-rule-misunderstandings-n4,
     basics-fire-resistance]
  ice-resistance:
    [chill-lethal-chill-s1, chilling-stare-s3, chilling-stare-s2, ice-shield-s1, shield-bash-s2,
     cold-toughness-s3, pure-magic-s1, amotep-freezers-s1, delphana-masters-s7, maximal-effect-q3,
     combat-q7, know-your-prey-q1, combat-q24, combat-s4, combat-s12, silver-units-s6,
     easily-forgotten-rules-n23, basic-rule-misunderstandings-n4, basics-ice-resistance]
  assassination:
    [chilling-stare-s2, possess-q2, know-your-prey-q1, cold-toughness-s1, basics-assassination]
  brutal:
    [battle-hardened-q1, elemental-resistance-q1, dodge-and-weave-s3, banner-of-fortitude-s2,
     veil-of-mists-s2, chilling-stare-s2, possess-q2, know-your-prey-q1, cold-toughness-s1,
     basics-brutal, cities-s6]
  cold-fire:
    [elemental-resistance-s2, puppet-master-s5, know-your-prey-q1, cold-toughness-s1, combat-s4,
     basics-cold-fire]
  cumbersome:
    [agility-s1, chilling-stare-s2, know-your-prey-q1, cold-toughness-s1, combat-s25,
     easily-forgotten-rules-n50, basics-cumbersome]
  defend:
    [know-your-prey-q1, cold-toughness-s1, combat-s28, combat-s27, combat-q29, combat-s12,
     basics-defend]
  elusive:
    [banner-of-fear-q1, puppet-master-s1, know-your-prey-q1, cold-toughness-s1, basics-elusive,
     cities-s7, combat-s12]
  fire-attack: [know-your-prey-q1, cold-toughness-s1, combat-s4, basics-fire-attack]
  fortified:
    [demolish-s1, earthquake-s4, know-your-prey-q1, cold-toughness-s1, basics-fortified, cities-q2,
     combat-s12, combat-s13, basics-double-fortification]
  ice-attack: [know-your-prey-q1, cold-toughness-s1, combat-s4, basics-ice-attack]
  multiple-attacks:
    [banner-of-fear-q2, counterattack-s4, shield-bash-s4, burning-shield-q1, disease-s1,
     exploding-shield-s3, delphana-masters-s5, illusionists-q1, possess-q2, power-of-pain-q1,
     puppet-master-s3, chill-lethal-chill-o2, know-your-prey-q1, cold-toughness-s1,
     basics-multiple-attacks, variants-s4]
  paralyze:
    [banner-of-fortitude-s2, rush-of-adrenaline-q7, motivation-s4, combat-q22, utem-swordsmen-s2,
     bonds-of-loyalty-q3, veil-of-mists-s4, chilling-stare-s2, possess-q2, know-your-prey-q1,
     cold-toughness-s1, basics-paralyze, basics-paralyzed-unit]
  physical-resistance:
    [sword-of-justice-s2, know-your-prey-q1, cold-toughness-s1, combat-s4, combat-s12,
     basics-physical-resistance]
  poison:
    [banner-of-fortitude-s2, banner-of-protection-q1, chilling-stare-s2, possess-q2,
     know-your-prey-q1, cold-toughness-s1, combat-s20, basics-poison, basics-poisoned-unit, cities-s6]
  summoner:
    [banner-of-fear-q5, banner-of-fear-q6, chilling-stare-s4, ice-shield-s3, shield-bash-q6,
     soul-harvester-s1, sword-of-justice-s5, cold-toughness-o4, dueling-s2, howl-of-the-pack-s2,
     know-your-prey-q4, natures-vengeance-s2, puppet-master-s2, burning-shield-q1,
     exploding-shield-q2, flame-wave-q4, possess-s1, illusionists-q1, illusionists-s2, combat-s23,
     cities-s4, basics-summoner]
  swiftness-trait:
    [shield-bash-s3, shield-bash-q1, dodge-and-weave-s3, leadership-s4, chilling-stare-s2, possess-q2,
     know-your-prey-q1, cold-toughness-s1, basics-swiftness]
  unfortified: [know-your-prey-q1, cold-toughness-s1, basics-unfortified, combat-s11]
  vampiric:
    [banner-of-fortitude-s2, chilling-stare-s2, possess-q2, know-your-prey-q1, cold-toughness-s1,
     basics-vampiric]

# What cards do. A card is listed only with a ruling that shows it doing so: one that is not
# listed gets no inference, however well known its text.
effects:
  cancels-attack:
    says: stops an enemy's attack
    cards:
      amotep-freezers: amotep-freezers-s1
      banner-of-fear: banner-of-fear-q1
      chill: chill-lethal-chill-o2
      chilling-stare: chilling-stare-s1
      illusionists: illusionists-q1
      lethal-chill: chill-lethal-chill-o2
  lowers-armor:
    says: lowers an enemy's Armor
    cards:
      amotep-freezers: amotep-freezers-s1
      curse: curse-s1
      delphana-masters: sacrifice-s4
      demolish: demolish-q2
      disease: disease-s1
      disintegrate: disintegrate-s1
      earthquake: earthquake-q2
      explosive-bolt: explosive-bolt-s1
      howl-of-the-pack: howl-of-the-pack-s1
      ice-shield: ice-shield-s1
      lethal-chill: chill-lethal-chill-o2
      shield-bash: shield-bash-s3
      shocktroops: shocktroops-o2
      taunt: taunt-q1
      tremor: combat-s28
  destroys:
    says: destroys an enemy outright
    cards:
      delphana-masters: delphana-masters-s5
      disintegrate: disintegrate-s1
      exploding-shield: exploding-shield-q2
  strips-defences:
    says: makes an enemy lose defensive abilities
    cards:
      chill: chill-lethal-chill-o2
      expose: expose-s1
      mass-expose: mass-expose-q1
      sorcerers: sorcerers-s2
  weakens-attack:
    says: weakens an enemy's attack
    cards:
      dodge-and-weave: dodge-and-weave-s1
      feral-allies: feral-allies-s2
      shocktroops: shocktroops-s4
  attacks:
    says: gives Attack
    cards:
      battle-frenzy: battle-frenzy-s1
      blood-rage: combat-s21
      counterattack: counterattack-s1
      flame-wave: flame-wave-s2
      horn-of-wrath: horn-of-wrath-s1
      rage: maximal-effect-q4
      ritual-attack: maximal-effect-s24
      sacrifice: sacrifice-s1
  shoots:
    says: gives Ranged Attack
    cards:
      day-sharpshooting: day-sharpshooting-s1
      forked-lightning: forked-lightning-q3
      night-sharpshooting: night-sharpshooting-s1
      swiftness: concentration-s4
  blocks:
    says: gives Block
    cards:
      determination: determination-s1
      shield-mastery: circlet-of-proficiency-s2
      shield-of-the-fallen-kings: ambush-q5
  heals:
    says: heals
    cards:
      golden-grail: golden-grail-s1
      healing-herbs: healing-herbs-s1
      herbalists: resting-q2
      rebirth: rebirth-s2
      refreshing-walk: refreshing-walk-s1
      regeneration: regeneration-s1
      tranquility: tranquility-s1

# Rulings that cover every pair with these facets: is, kind, colour, icon, only-icon, does, trait.
general:
  - ruling: arcane-immunity-s1
    one:
      [does:cancels-attack, does:lowers-armor, does:destroys, does:strips-defences,
       does:weakens-attack]
    other: [trait:arcane-immunity]
  - ruling: arcane-immunity-s2
    one: [does:attacks, does:shoots, does:blocks]
    other: [trait:arcane-immunity]
  - ruling: combat-s23
    one: [does:cancels-attack]
    other: [trait:summoner]
  - ruling: combat-q8
    one: [kind:spell and colour:red and icon:combat]
    other: [trait:fire-resistance]
  - ruling: basics-ice-resistance
    one: [kind:spell and colour:blue and icon:combat]
    other: [trait:ice-resistance]
  - ruling: easily-forgotten-rules-n23
    one: [kind:spell and colour:blue and icon:combat]
    other: [trait:ice-resistance]
  - ruling: basics-fortified
    one: [does:shoots]
    other: [trait:fortified]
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
    other: [kind:unit]
  - ruling: tirelessness-s4
    one: [is:tirelessness]
    other: [kind:unit]
  - ruling: mana-overload-s1
    one: [is:mana-overload]
    other: [kind:unit]
  - ruling: into-the-heat-s1
    one: [is:into-the-heat]
    other: [kind:unit]
  - ruling: leadership-s1
    one: [is:leadership]
    other: [kind:unit]
  - ruling: sword-of-justice-s3
    one: [is:sword-of-justice]
    other: [kind:unit]
  - ruling: bow-of-starsdawn-q2
    one: [is:bow-of-starsdawn]
    other: [kind:unit]
  - ruling: vial-of-toxin-s1
    one: [is:vial-of-toxin]
    other: [kind:unit]
  - ruling: basics-dungeon-and-tomb
    one: [kind:unit]
    other: [is:dungeon-and-tomb]
  - ruling: basics-assassination
    one: [kind:unit]
    other: [trait:assassination]
  - ruling: basics-paralyzed-unit
    one: [kind:unit]
    other: [trait:paralyze]
  - ruling: basics-poisoned-unit
    one: [kind:unit]
    other: [trait:poison]
