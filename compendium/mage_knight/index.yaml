# The compendium's sections and their lists. Written by scripts/sync_structure.py.
overview:
  name: Overview
  kind: topic
easily-forgotten-rules:
  name: Easily Forgotten Rules
  kind: topic
rule-summaries:
  name: Rule Summaries
  kind: topic
basic-rule-misunderstandings:
  name: Basic Rule Misunderstandings
  kind: topic
setup:
  name: Setup
  kind: mechanic
dummy-player:
  name: Dummy Player
  kind: mechanic
  see_also: [setup-s1, cities-s16, variants-s2, scenarios-q8]
turn-start:
  name: Turn Start
  kind: mechanic
mana:
  name: Mana
  kind: mechanic
movement:
  name: Movement
  kind: mechanic
map-revealing:
  name: Map Revealing
  kind: mechanic
combat:
  name: Combat
  kind: mechanic
player-versus-player-combat:
  name: Player versus Player Combat
  kind: mechanic
arcane-immunity:
  name: Arcane Immunity
  kind: trait
  see_also: [combat-s12, combat-q24, player-versus-player-combat-o8, cities-s4, cold-toughness-q2,
    cold-toughness-o4, chilling-stare-s2, chilling-stare-s3, chilling-stare-s4, burning-shield-s3,
    demolish-s3, expose-s1, possess-s3, underground-attack-s1, banner-of-fear-q7, banner-of-fear-q8,
    curse-s1, feral-allies-s2, howl-of-the-pack-s5, know-your-prey-q1, know-your-prey-o3, know-your-prey-q4,
    natures-vengeance-s3, puppet-master-s1, resistance-break-s1, taunt-q1, cloak-of-shielding-s1,
    illusionists-q1, delphana-masters-s4, delphana-masters-s6, sorcerers-s1]
cities:
  name: Cities
  kind: mechanic
  see_also: [movement-s4, movement-s8, influence-s1, end-of-turn-s5, know-your-prey-o2]
influence:
  name: Influence
  kind: mechanic
  see_also: [cities-s20, miscellaneous-s1, miscellaneous-s9, basic-action-cards-s2, ruthless-coercion-s1,
    ruthless-coercion-s2, diplomacy-s1, diplomacy-s4, learning-s1, call-to-arms-s7, bonds-of-loyalty-s5,
    bright-negotiation-s1, dark-negotiation-s1, faction-tokens-s2, silver-units-q3, thugs-o3,
    magic-familiars-s1, heroes-s2]
healing:
  name: Healing
  kind: mechanic
resting:
  name: Resting
  kind: mechanic
end-of-turn:
  name: End of Turn
  kind: mechanic
forced-withdrawal:
  name: Forced Withdrawal
  kind: mechanic
  see_also: [movement-s4, combat-s19, combat-s32, scenarios-s1, volkare-o6, frost-bridge-s2, mountain-lore-s2,
    mountain-lore-o3, song-of-wind-s3, mist-form-o5]
minimum-turn:
  name: Minimum Turn
  kind: mechanic
end-of-round:
  name: End of Round
  kind: mechanic
final-scoring:
  name: Final Scoring
  kind: mechanic
miscellaneous:
  name: Miscellaneous
  kind: mechanic
variants:
  name: Variants
  kind: mechanic
scenarios:
  name: Scenarios
  kind: mechanic
volkare:
  name: Volkare
  kind: enemy
  see_also: [movement-s3, combat-s10, player-versus-player-combat-s7, cities-s11, scenarios-q8,
    counterattack-o2, flame-wave-o5, time-bending-q8, veil-of-mists-o3, banner-of-fear-q8, heroes-s1,
    sparing-power-s1]
basic-action-cards:
  name: Basic Action Cards
  kind: mechanic
  covers: basic-action
cold-toughness:
  name: Cold Toughness
  kind: basic-action
  see_also: [shapeshift-s1, shapeshift-s3]
concentration:
  name: Concentration
  kind: basic-action
  see_also: [combat-s5, combat-q7, basic-action-cards-s4, basic-action-cards-s5, improvisation-q1,
    tirelessness-s3, will-focus-s1, ambush-s6, blood-of-ancients-s5, counterattack-s1, dodge-and-weave-s2,
    maximal-effect-q3, maximal-effect-s9, maximal-effect-s10, maximal-effect-s11, maximal-effect-s12,
    maximal-effect-s13, shield-bash-s5, deadly-aim-o2, mana-overload-s6, shapeshift-s2, shapeshift-s3]
crystal-joy:
  name: Crystal Joy
  kind: basic-action
crystallize:
  name: Crystallize
  kind: basic-action
  see_also: [mana-s5, player-versus-player-combat-q1, resting-s3, maximal-effect-s1, maximal-effect-s31]
determination:
  name: Determination
  kind: basic-action
  see_also: [diplomacy-s4, maximal-effect-s5, maximal-effect-s11, circlet-of-proficiency-s14]
improvisation:
  name: Improvisation
  kind: basic-action
  see_also: [concentration-q1, maximal-effect-s7, maximal-effect-s8, maximal-effect-s9, time-bending-s7]
  see_sections: [basic-rule-misunderstandings]
mana-draw:
  name: Mana Draw
  kind: basic-action
  see_also: [mana-q1, player-versus-player-combat-q1, source-freeze-s1]
mana-pull:
  name: Mana Pull
  kind: basic-action
  see_also: [mana-q2]
march:
  name: March
  kind: basic-action
  see_also: [agility-s1, maximal-effect-s10, maximal-effect-s11, maximal-effect-s18, mountain-lore-o3]
noble-manners:
  name: Noble Manners
  kind: basic-action
  see_also: [influence-q6]
promise:
  name: Promise
  kind: basic-action
  see_also: [diplomacy-s4]
rage:
  name: Rage
  kind: basic-action
  see_also: [miscellaneous-s1, maximal-effect-s1, maximal-effect-q4, maximal-effect-s13, maximal-effect-s14,
    maximal-effect-s16, sword-of-justice-s7, fire-gem-s1, ice-shard-s1, vial-of-toxin-s2]
rejuvenate:
  name: Rejuvenate
  kind: basic-action
  see_also: [combat-s3, maximal-effect-s26]
ruthless-coercion:
  name: Ruthless Coercion
  kind: basic-action
  see_also: [maximal-effect-s25, ultimate-edition-dual-colored-action-cards-o4, regeneration-s1]
savage-harvesting:
  name: Savage Harvesting
  kind: basic-action
  see_also: [scenarios-q17, maximal-effect-s22, maximal-effect-s23]
stamina:
  name: Stamina
  kind: basic-action
  see_also: [mountain-lore-o3]
swiftness:
  name: Swiftness
  kind: basic-action
  see_also: [concentration-s4, maximal-effect-s13]
threaten:
  name: Threaten
  kind: basic-action
  see_also: [ruthless-coercion-o3, thugs-o3]
tirelessness:
  name: Tirelessness
  kind: basic-action
  see_also: [agility-s3, maximal-effect-s11, maximal-effect-s17, maximal-effect-s18, i-dont-give-a-damn-s2]
tranquility:
  name: Tranquility
  kind: basic-action
  see_also: [mana-draw-s2, maximal-effect-s9, maximal-effect-s12]
will-focus:
  name: Will Focus
  kind: basic-action
  see_also: [combat-s5, combat-q7, concentration-q1, ambush-s6, maximal-effect-q3, maximal-effect-s14]
advanced-action-cards:
  name: Advanced Action Cards
  kind: mechanic
  covers: advanced-action
agility:
  name: Agility
  kind: advanced-action
  see_also: [movement-s1, player-versus-player-combat-s7, maximal-effect-s8, fire-gem-q2]
ambush:
  name: Ambush
  kind: advanced-action
  see_also: [combat-s5, player-versus-player-combat-s7, will-focus-s1, blood-of-ancients-s3, maximal-effect-s11,
    maximal-effect-s15, maximal-effect-s16, shield-of-the-fallen-king-s1, sword-of-justice-s7,
    tome-of-all-spells-s2]
blood-of-ancients:
  name: Blood of Ancients
  kind: advanced-action
  see_also: [tome-of-all-spells-s2, mana-overload-s6]
blood-rage:
  name: Blood Rage
  kind: advanced-action
  see_also: [combat-s21]
blood-ritual:
  name: Blood Ritual
  kind: advanced-action
chivalry:
  name: Chivalry
  kind: advanced-action
counterattack:
  name: Counterattack
  kind: advanced-action
  see_also: [maximal-effect-s6, shield-bash-s4, burning-shield-q1]
crystal-mastery:
  name: Crystal Mastery
  kind: advanced-action
  see_also: [maximal-effect-s20]
decompose:
  name: Decompose
  kind: advanced-action
  see_also: [maximal-effect-s9, training-s2]
diplomacy:
  name: Diplomacy
  kind: advanced-action
  see_also: [influence-s1, miscellaneous-s9, ambush-s7, maximal-effect-s31, bright-negotiation-s1,
    dark-negotiation-s1, spirit-guides-s2, fire-gem-q2]
dodge-and-weave:
  name: Dodge and Weave
  kind: advanced-action
  see_also: [battle-hardened-q2, deadly-aim-q3]
force-of-nature:
  name: Force of Nature
  kind: advanced-action
  see_also: [maximal-effect-s28, thugs-s2]
frost-bridge:
  name: Frost Bridge
  kind: advanced-action
  see_also: [movement-o9, prayer-of-weather-s2]
heroic-tale:
  name: Heroic Tale
  kind: advanced-action
  see_also: [influence-q6]
ice-shield:
  name: Ice Shield
  kind: advanced-action
  see_also: [combat-q7, combat-s23, combat-s33, maximal-effect-q3, fire-gem-s1, ice-shard-s1]
in-need:
  name: In Need
  kind: advanced-action
  see_also: [mana-exploit-s1]
into-the-heat:
  name: Into the Heat
  kind: advanced-action
  see_also: [player-versus-player-combat-q1, concentration-s5, maximal-effect-s27, call-to-arms-s10,
    mana-overload-s6, shocktroops-s4, utem-swordsmen-s1]
learning:
  name: Learning
  kind: advanced-action
  see_also: [influence-s1, influence-s2, resting-s3]
magic-talent:
  name: Magic Talent
  kind: advanced-action
  see_also: [basic-action-cards-s5, will-focus-s2, maximal-effect-s19, time-bending-s1, time-bending-s5,
    tome-of-all-spells-s2]
mana-storm:
  name: Mana Storm
  kind: advanced-action
  see_also: [cities-s14, mana-curse-s1]
maximal-effect:
  name: Maximal Effect
  kind: advanced-action
  see_also: [combat-q7, combat-s21, miscellaneous-s1, concentration-q1, crystal-joy-s1, blood-of-ancients-s2,
    counterattack-s1, shield-bash-s7, stout-resolve-s3, spell-cards-s1, time-bending-s3, deadly-aim-o2,
    mana-overload-s6]
mountain-lore:
  name: Mountain Lore
  kind: advanced-action
  see_also: [movement-o9, path-finding-s1, mist-form-o4, mist-form-o5, underground-attack-o5]
path-finding:
  name: Path Finding
  kind: advanced-action
  see_also: [movement-o9]
peaceful-moment:
  name: Peaceful Moment
  kind: advanced-action
pure-magic:
  name: Pure Magic
  kind: advanced-action
  see_also: [mana-overload-s2]
refreshing-walk:
  name: Refreshing Walk
  kind: advanced-action
  see_also: [power-of-crystals-o3]
regeneration:
  name: Regeneration
  kind: advanced-action
  see_also: [ruthless-coercion-s1, rebirth-s2]
ritual-attack:
  name: Ritual Attack
  kind: advanced-action
  see_also: [maximal-effect-s24]
shield-bash:
  name: Shield Bash
  kind: advanced-action
  see_also: [combat-s33, arcane-immunity-s5]
spell-forge:
  name: Spell Forge
  kind: advanced-action
  see_also: [maximal-effect-s21]
song-of-wind:
  name: Song of Wind
  kind: advanced-action
  see_also: [movement-o9]
steady-tempo:
  name: Steady Tempo
  kind: advanced-action
  see_also: [blood-of-ancients-s4, maximal-effect-s29]
stout-resolve:
  name: Stout Resolve
  kind: advanced-action
temporal-portal:
  name: Temporal Portal
  kind: advanced-action
  see_also: [movement-s1, movement-s2, movement-o9, savage-harvesting-o2, maximal-effect-s30,
    mountain-lore-o3]
training:
  name: Training
  kind: advanced-action
  see_also: [resting-s3]
ultimate-edition-dual-colored-action-cards:
  name: Ultimate Edition Dual-Colored Action Cards
  kind: mechanic
  covers: advanced-action
chilling-stare:
  name: Chilling Stare
  kind: advanced-action
  see_also: [combat-s33, explosive-bolt-o5]
explosive-bolt:
  name: Explosive Bolt
  kind: advanced-action
  see_also: [combat-s33]
power-of-crystals:
  name: Power of Crystals
  kind: advanced-action
rush-of-adrenaline:
  name: Rush of Adrenaline
  kind: advanced-action
spell-cards:
  name: Spell Cards
  kind: mechanic
  covers: spell
burning-shield:
  name: Burning Shield
  kind: spell
  see_also: [exploding-shield-s3, tome-of-all-spells-s2, mana-overload-o4, deadly-aim-q4, spirit-guides-s3]
call-to-arms:
  name: Call to Arms
  kind: spell
  see_also: [call-to-glory-s1, leadership-q3, shocktroops-s4, utem-swordsmen-s1, magic-familiars-s2,
    delphana-masters-s1]
call-to-glory:
  name: Call to Glory
  kind: spell
  see_also: [magic-talent-q2, banner-of-command-s3, magic-familiars-s2, delphana-masters-s1]
charm:
  name: Charm
  kind: spell
chill:
  name: Chill
  kind: spell
  see_also: [combat-s33, amotep-freezers-o2]
lethal-chill:
  name: Lethal Chill
  kind: spell
  see_also: [combat-s33, amotep-freezers-o2]
cure:
  name: Cure
  kind: spell
  see_also: [healing-ritual-q4]
demolish:
  name: Demolish
  kind: spell
  see_also: [combat-s33, earthquake-q2, expose-s1, illusionists-s3]
disease:
  name: Disease
  kind: spell
  see_also: [cities-s7, counterattack-s4, shield-bash-s4, burning-shield-q1]
disintegrate:
  name: Disintegrate
  kind: spell
  see_also: [combat-s33, player-versus-player-combat-s9]
earthquake:
  name: Earthquake
  kind: spell
  see_also: [mass-expose-q1, tremor-s1, invocation-s2, know-your-prey-q1]
energy-flow:
  name: Energy Flow
  kind: spell
energy-steal:
  name: Energy Steal
  kind: spell
  see_also: [mana-q7, combat-q2]
exploding-shield:
  name: Exploding Shield
  kind: spell
  see_also: [combat-s23, combat-s33]
expose:
  name: Expose
  kind: spell
  see_also: [player-versus-player-combat-o10, resistance-break-s2, sorcerers-s1]
flame-wave:
  name: Flame Wave
  kind: spell
  see_also: [call-to-arms-s12]
mana-bolt:
  name: Mana Bolt
  kind: spell
  see_also: [mana-overload-s2]
mana-curse:
  name: Mana Curse
  kind: spell
mana-meltdown:
  name: Mana Meltdown
  kind: spell
  see_also: [end-of-round-s2]
mana-radiance:
  name: Mana Radiance
  kind: spell
  see_also: [end-of-round-s2]
mass-expose:
  name: Mass Expose
  kind: spell
meditation:
  name: Meditation
  kind: spell
  see_also: [turn-start-s1, mind-read-s2, trance-s1]
mind-read:
  name: Mind Read
  kind: spell
  see_also: [end-of-round-s2, ultimate-edition-dual-colored-action-cards-s1, midnight-meditation-s1]
mist-form:
  name: Mist Form
  kind: spell
  see_also: [movement-o9]
offering:
  name: Offering
  kind: spell
possess:
  name: Possess
  kind: spell
rebirth:
  name: Rebirth
  kind: spell
  see_also: [ruthless-coercion-s1, regeneration-s2]
sacrifice:
  name: Sacrifice
  kind: spell
  see_also: [crystal-mastery-s2]
space-bending:
  name: Space Bending
  kind: spell
  see_also: [movement-o9, cities-s10, flight-q1, flight-s2]
time-bending:
  name: Time Bending
  kind: spell
  see_also: [meditation-o3, mana-suppression-s2, source-freeze-s3]
tornado:
  name: Tornado
  kind: spell
  see_also: [player-versus-player-combat-s9]
trance:
  name: Trance
  kind: spell
  see_also: [meditation-o3]
tremor:
  name: Tremor
  kind: spell
  see_also: [combat-s28, player-versus-player-combat-q1]
underground-attack:
  name: Underground Attack
  kind: spell
  see_also: [earthquake-s1]
underground-travel:
  name: Underground Travel
  kind: spell
  see_also: [movement-s2, movement-s6, movement-o9, savage-harvesting-o2, mountain-lore-o3, space-bending-s4,
    underground-attack-s3, underground-attack-o5]
veil-of-mist:
  name: Veil of Mist
  kind: spell
wings-of-night:
  name: Wings of Night
  kind: spell
  see_also: [player-versus-player-combat-s7]
wings-of-wind:
  name: Wings of Wind
  kind: spell
  see_also: [movement-s2, movement-s6, movement-o9, combat-q30, mountain-lore-o3, space-bending-s4,
    underground-travel-o2, flight-s2]
artifact-cards:
  name: Artifact Cards
  kind: mechanic
  covers: artifact
amulet-of-darkness:
  name: Amulet of Darkness
  kind: artifact
banner-of-command:
  name: Banner of Command
  kind: artifact
  see_also: [magic-familiars-s2, delphana-masters-s1]
banner-of-courage:
  name: Banner of Courage
  kind: artifact
  see_also: [time-bending-s7]
banner-of-fear:
  name: Banner of Fear
  kind: artifact
banner-of-fortitude:
  name: Banner of Fortitude
  kind: artifact
  see_also: [player-versus-player-combat-q1]
banner-of-protection:
  name: Banner of Protection
  kind: artifact
bow-of-starsdawn:
  name: Bow of Starsdawn
  kind: artifact
  see_also: [ambush-q8, deadly-aim-q4]
circlet-of-proficiency:
  name: Circlet of Proficiency
  kind: artifact
  see_also: [bonds-of-loyalty-s4, tome-of-relearning-s2]
diamond-ring:
  name: Diamond Ring
  kind: artifact
  see_also: [player-versus-player-combat-q1, resting-s3]
emerald-ring:
  name: Emerald Ring
  kind: artifact
  see_also: [player-versus-player-combat-q1, resting-s3]
ruby-ring:
  name: Ruby Ring
  kind: artifact
  see_also: [player-versus-player-combat-q1, resting-s3]
sapphire-ring:
  name: Sapphire Ring
  kind: artifact
  see_also: [player-versus-player-combat-q1, resting-s3]
druidic-staff:
  name: Druidic Staff
  kind: artifact
  see_also: [movement-s2, movement-o9, ultimate-edition-dual-colored-action-cards-o4]
endless-bag-of-gold:
  name: Endless Bag of Gold
  kind: artifact
endless-gem-pouch:
  name: Endless Gem Pouch
  kind: artifact
  see_also: [scenarios-s6]
golden-grail:
  name: Golden Grail
  kind: artifact
horn-of-wrath:
  name: Horn of Wrath
  kind: artifact
mysterious-box:
  name: Mysterious Box
  kind: artifact
shield-of-the-fallen-kings:
  name: Shield of the Fallen Kings
  kind: artifact
  see_also: [ambush-q5]
soul-harvester:
  name: Soul Harvester
  kind: artifact
sword-of-justice:
  name: Sword of Justice
  kind: artifact
  see_also: [combat-s5, ambush-q8]
tome-of-all-spells:
  name: Tome of All Spells
  kind: artifact
  see_also: [blood-of-ancients-s3, disintegrate-s2]
skill-tokens:
  name: Skill Tokens
  kind: mechanic
  covers: skill
arcane-disguise:
  name: Arcane Disguise
  kind: skill
battle-frenzy:
  name: Battle Frenzy
  kind: skill
  see_also: [circlet-of-proficiency-s2]
battle-hardened:
  name: Battle Hardened
  kind: skill
  see_also: [player-versus-player-combat-q1, player-versus-player-combat-o12, circlet-of-proficiency-s3]
beguile:
  name: Beguile
  kind: skill
bonds-of-loyalty:
  name: Bonds of Loyalty
  kind: skill
  see_also: [call-to-arms-s3, circlet-of-proficiency-o4, howl-of-the-pack-s4, delphana-masters-s1,
    heroes-s4]
bright-negotiation:
  name: Bright Negotiation
  kind: skill
  see_also: [scenarios-s6]
burning-power:
  name: Burning Power
  kind: skill
  see_also: [circlet-of-proficiency-s5]
curse:
  name: Curse
  kind: skill
  see_also: [circlet-of-proficiency-s6, circlet-of-proficiency-s15]
dark-fire-magic:
  name: Dark Fire Magic
  kind: skill
dark-negotiation:
  name: Dark Negotiation
  kind: skill
dark-paths:
  name: Dark Paths
  kind: skill
  see_also: [circlet-of-proficiency-s7]
day-sharpshooting:
  name: Day Sharpshooting
  kind: skill
  see_also: [scenarios-s6, battle-frenzy-s1]
deadly-aim:
  name: Deadly Aim
  kind: skill
  see_also: [combat-s5, maximal-effect-s13, skill-tokens-s2, circlet-of-proficiency-s8]
dueling:
  name: Dueling
  kind: skill
  see_also: [combat-s23, player-versus-player-combat-q1, circlet-of-proficiency-s9, howl-of-the-pack-s3,
    spirit-guides-s2]
elemental-resistance:
  name: Elemental Resistance
  kind: skill
feral-allies:
  name: Feral Allies
  kind: skill
  see_also: [circlet-of-proficiency-s10]
flight:
  name: Flight
  kind: skill
  see_also: [movement-o9, resting-s4, mountain-lore-o3, space-bending-s4, underground-travel-o2,
    wings-of-wind-s1, prayer-of-weather-s1]
forked-lightning:
  name: Forked Lightning
  kind: skill
forward-march:
  name: Forward March
  kind: skill
hawk-eyes:
  name: Hawk Eyes
  kind: skill
healing-ritual:
  name: Healing Ritual
  kind: skill
  see_also: [miscellaneous-s9, cure-o3]
howl-of-the-pack:
  name: Howl of the Pack
  kind: skill
i-dont-give-a-damn:
  name: I Don't Give a Damn
  kind: skill
  see_also: [circlet-of-proficiency-s16, power-of-pain-s2, universal-power-s2, who-needs-magic-s2,
    wolfs-howl-s1]
i-feel-no-pain:
  name: I Feel No Pain
  kind: skill
  see_also: [combat-q22, miscellaneous-s9]
invocation:
  name: Invocation
  kind: skill
  see_also: [blood-rage-s2]
inspiration:
  name: Inspiration
  kind: skill
  see_also: [combat-s3]
know-your-prey:
  name: Know Your Prey
  kind: skill
  see_also: [player-versus-player-combat-o8, player-versus-player-combat-o10, cities-s5]
leadership:
  name: Leadership
  kind: skill
  see_also: [combat-s6, call-to-arms-s11, bow-of-starsdawn-q4, bow-of-starsdawn-o5, circlet-of-proficiency-s11,
    skill-tokens-s2]
mana-exploit:
  name: Mana Exploit
  kind: skill
  see_also: [skill-tokens-s6, polarization-s3]
mana-overload:
  name: Mana Overload
  kind: skill
  see_also: [concentration-q1, maximal-effect-s13, polarization-s3]
mana-suppression:
  name: Mana Suppression
  kind: skill
  see_also: [skill-tokens-s6]
master-of-chaos:
  name: Master of Chaos
  kind: skill
  see_also: [turn-start-s1, circlet-of-proficiency-q12]
motivation:
  name: Motivation
  kind: skill
  see_also: [turn-start-s1, mana-q8, combat-q22, player-versus-player-combat-q1, mind-read-s2,
    skill-tokens-s1, master-of-chaos-s1]
natures-vengeance:
  name: Nature's Vengeance
  kind: skill
night-sharpshooting:
  name: Night Sharpshooting
  kind: skill
polarization:
  name: Polarization
  kind: skill
  see_also: [skill-tokens-s2, altem-mages-q3]
power-of-pain:
  name: Power of Pain
  kind: skill
  see_also: [minimum-turn-s2, blood-rage-s2, rush-of-adrenaline-q4, banner-of-protection-q1, circlet-of-proficiency-s16,
    horn-of-wrath-s1, universal-power-s3, wolfs-howl-s1]
prayer-of-weather:
  name: Prayer of Weather
  kind: skill
  see_also: [movement-s10]
puppet-master:
  name: Puppet Master
  kind: skill
regenerate:
  name: Regenerate
  kind: skill
  see_also: [skill-tokens-s2]
resistance-break:
  name: Resistance Break
  kind: skill
  see_also: [know-your-prey-o2]
ritual-of-pain:
  name: Ritual of Pain
  kind: skill
secret-ways:
  name: Secret Ways
  kind: skill
  see_also: [movement-o9]
shamanic-ritual:
  name: Shamanic Ritual
  kind: skill
  see_also: [skill-tokens-s7]
shapeshift:
  name: Shapeshift
  kind: skill
  see_also: [combat-s5, circlet-of-proficiency-s13]
shield-mastery:
  name: Shield Mastery
  kind: skill
  see_also: [circlet-of-proficiency-s2]
source-freeze:
  name: Source Freeze
  kind: skill
source-opening:
  name: Source Opening
  kind: skill
spirit-guides:
  name: Spirit Guides
  kind: skill
  see_also: [combat-s5, circlet-of-proficiency-s14]
taunt:
  name: Taunt
  kind: skill
  see_also: [circlet-of-proficiency-s6, circlet-of-proficiency-s15]
universal-power:
  name: Universal Power
  kind: skill
  see_also: [i-dont-give-a-damn-s1, power-of-pain-s2, who-needs-magic-s2, wolfs-howl-s1]
who-needs-magic:
  name: Who Needs Magic
  kind: skill
  see_also: [circlet-of-proficiency-s16, i-dont-give-a-damn-s1, universal-power-s2, wolfs-howl-s1]
wolfs-howl:
  name: Wolf's Howl
  kind: skill
  see_also: [skill-tokens-s6, i-dont-give-a-damn-s1, power-of-pain-s2, universal-power-s2, who-needs-magic-s2]
faction-tokens:
  name: Faction Tokens
  kind: mechanic
  covers: faction-token
amulet-of-reawakening:
  name: Amulet of Reawakening
  kind: faction-token
cloak-of-shielding:
  name: Cloak of Shielding
  kind: faction-token
fire-gem:
  name: Fire Gem
  kind: faction-token
  see_also: [deadly-aim-q3]
ghostly-elixir:
  name: Ghostly Elixir
  kind: faction-token
  see_also: [vial-of-toxin-s2]
healing-herbs:
  name: Healing Herbs
  kind: faction-token
ice-shard:
  name: Ice Shard
  kind: faction-token
  see_also: [fire-gem-q2]
mystical-map:
  name: Mystical Map
  kind: faction-token
orb-of-twilight:
  name: Orb of Twilight
  kind: faction-token
tome-of-relearning:
  name: Tome of Relearning
  kind: faction-token
vampiric-chalice:
  name: Vampiric Chalice
  kind: faction-token
vial-of-toxin:
  name: Vial of Toxin
  kind: faction-token
  see_also: [combat-s6]
silver-units:
  name: Silver Units
  kind: mechanic
  covers: unit
foresters:
  name: Foresters
  kind: unit
  see_also: [movement-o9, forward-march-s2]
guardian-golems:
  name: Guardian Golems
  kind: unit
  see_also: [veil-of-mists-s5, circlet-of-proficiency-s14]
herbalists:
  name: Herbalists
  kind: unit
  see_also: [resting-q2]
illusionists:
  name: Illusionists
  kind: unit
  see_also: [combat-s10, combat-s23, combat-s34, player-versus-player-combat-q1, call-to-arms-s7,
    earthquake-s4]
magic-familiars:
  name: Magic Familiars
  kind: unit
  see_also: [variants-s1, scenarios-o14, miscellaneous-s11, call-to-arms-s8, call-to-glory-s3,
    possess-q2, bonds-of-loyalty-s9]
peasants:
  name: Peasants
  kind: unit
  see_also: [miscellaneous-s1]
scouts:
  name: Scouts
  kind: unit
  see_also: [movement-s2, forward-march-s2]
shocktroops:
  name: Shocktroops
  kind: unit
  see_also: [player-versus-player-combat-o8, arcane-immunity-s1, into-the-heat-s3, call-to-arms-q4,
    call-to-arms-s5, silver-units-o8]
thugs:
  name: Thugs
  kind: unit
  see_also: [combat-q16, influence-o3, ruthless-coercion-o3, heroes-s3]
utem-guardsmen:
  name: Utem Guardsmen
  kind: unit
  see_also: [leadership-s4]
utem-swordsmen:
  name: Utem Swordsmen
  kind: unit
  see_also: [into-the-heat-s3, refreshing-walk-s1, call-to-arms-q6]
gold-units:
  name: Gold Units
  kind: mechanic
  covers: unit
altem-guardians:
  name: Altem Guardians
  kind: unit
  see_also: [player-versus-player-combat-o10]
altem-mages:
  name: Altem Mages
  kind: unit
  see_also: [bow-of-starsdawn-o5, sword-of-justice-s6, puppet-master-s2, ghostly-elixir-s1]
amotep-freezers:
  name: Amotep Freezers
  kind: unit
  see_also: [combat-s33, chill-lethal-chill-o2, silver-units-s6, silver-units-o8]
amotep-gunners:
  name: Amotep Gunners
  kind: unit
  see_also: [combat-s4, ice-shield-s1]
catapults:
  name: Catapults
  kind: unit
  see_also: [leadership-s2]
delphana-masters:
  name: Delphana Masters
  kind: unit
  see_also: [combat-s33, miscellaneous-s11, cold-toughness-s1, call-to-arms-s9, call-to-glory-s4,
    sacrifice-s4, banner-of-fear-s3, silver-units-s6, magic-familiars-s1, magic-familiars-s2]
fire-mages:
  name: Fire Mages
  kind: unit
  see_also: [disintegrate-s1]
heroes:
  name: Heroes
  kind: unit
  see_also: [combat-q16, influence-o3, scenarios-s1, ruthless-coercion-o3, diplomacy-s4, maximal-effect-s8]
ice-mages:
  name: Ice Mages
  kind: unit
  see_also: [combat-s4]
sorcerers:
  name: Sorcerers
  kind: unit
  see_also: [player-versus-player-combat-o10, arcane-immunity-s1, arcane-immunity-s2]
tactic-cards:
  name: Tactic Cards
  kind: mechanic
  covers: tactic
  see_also: [turn-start-s1, end-of-round-s6, miscellaneous-s8, scenarios-q8, mind-read-s2, time-bending-q6,
    mana-suppression-s2, master-of-chaos-s1, motivation-s6, source-freeze-s3, magic-familiars-q4]
  see_sections: [tactic-cards]
long-night:
  name: Long Night
  kind: tactic
mana-search:
  name: Mana Search
  kind: tactic
mana-steal:
  name: Mana Steal
  kind: tactic
midnight-meditation:
  name: Midnight Meditation
  kind: tactic
  see_also: [turn-start-s1, mind-read-s2]
planning:
  name: Planning
  kind: tactic
preparation:
  name: Preparation
  kind: tactic
the-right-moment:
  name: The Right Moment
  kind: tactic
  see_also: [mana-suppression-s2]
sparing-power:
  name: Sparing Power
  kind: tactic
  see_also: [turn-start-s1]
enemy-tokens:
  name: Enemy Tokens
  kind: mechanic
  covers: enemy
crypt-worm:
  name: Crypt Worm
  kind: enemy
  see_also: [cities-q2, combat-s13]
crystal-sprites:
  name: Crystal Sprites
  kind: enemy
  see_also: [combat-s26, combat-s27]
dragon-summoner:
  name: Dragon Summoner
  kind: enemy
  see_also: [combat-s23, arcane-immunity-s2, cold-toughness-o4, counterattack-s4, banner-of-fear-q7,
    know-your-prey-q4, natures-vengeance-s2, puppet-master-s2, illusionists-q1]
elven-protectors:
  name: Elven Protectors
  kind: enemy
  see_also: [combat-s27]
fire-mages-enemy:
  name: Fire Mages
  kind: enemy
  see_also: [disintegrate-s1]
freezers:
  name: Freezers
  kind: enemy
  see_also: [veil-of-mists-s5]
heroes-enemy:
  name: Heroes
  kind: enemy
  see_also: [combat-q16]
high-dragon:
  name: High Dragon
  kind: enemy
  see_also: [cold-toughness-s1]
hydra:
  name: Hydra
  kind: enemy
  see_also: [burning-shield-q1, puppet-master-s2]
illusionists-enemy:
  name: Illusionists
  kind: enemy
  see_also: [combat-s23]
ironclads:
  name: Ironclads
  kind: enemy
  see_also: [combat-s34]
magic-familiars-enemy:
  name: Magic Familiars
  kind: enemy
  see_also: [possess-q2]
medusa:
  name: Medusa
  kind: enemy
  see_also: [utem-swordsmen-s2]
orc-summoners:
  name: Orc Summoners
  kind: enemy
  see_also: [combat-s23]
shadow:
  name: Shadow
  kind: enemy
  see_also: [arcane-immunity-s1]
shrouded-necromancers:
  name: Shrouded Necromancers
  kind: enemy
sorcerers-enemy:
  name: Sorcerers
  kind: enemy
  see_also: [arcane-immunity-s1, arcane-immunity-s2]
thugs-enemy:
  name: Thugs
  kind: enemy
  see_also: [combat-q16]
zombie-horde:
  name: Zombie Horde
  kind: enemy
  see_also: [combat-s25]
advanced-action-offer:
  name: Advanced Action Offer
  kind: topic
  see_also: [cities-s20, miscellaneous-s7, miscellaneous-s8, blood-of-ancients-s2, training-s1]
adventure-site:
  name: Adventure Site
  kind: site
  see_also: [movement-s8, combat-q1, combat-s18, call-to-glory-s1, forward-march-q1]
ancient-ruins:
  name: Ancient Ruins
  kind: site
  see_also: [mana-s4, movement-s8, movement-o9, combat-s18, end-of-round-s6, miscellaneous-s6,
    miscellaneous-s8, miscellaneous-s11, scenarios-s6, scenarios-s20, endless-bag-of-gold-q1]
assassination:
  name: Assassination
  kind: trait
  see_also: [cold-toughness-s1, chilling-stare-s2, possess-q2]
brutal:
  name: Brutal
  kind: trait
  see_also: [cities-s5, cities-s6, combat-s34, cold-toughness-s1, dodge-and-weave-s3, chilling-stare-s2,
    possess-q2, veil-of-mists-s2, banner-of-fortitude-s2, battle-hardened-q1, battle-hardened-q2,
    elemental-resistance-q1, know-your-prey-q1]
  corrections: ["The source cites Cities S34 for Combat S34. Cities ends at S20, and Combat S34\
      \ works through an attack with Brutal."]
cold-fire:
  name: Cold Fire
  kind: trait
  see_also: [combat-s4, combat-s5, cities-s5, cold-toughness-s1, concentration-s2, concentration-s3,
    will-focus-s3, maximal-effect-s31, chilling-stare-s2, sword-of-justice-s6, elemental-resistance-s2,
    forked-lightning-s1, forked-lightning-q3, know-your-prey-q4, puppet-master-s2, puppet-master-s5,
    fire-gem-s1, ice-shard-s1, illusionists-s2]
common-skill-offer:
  name: Common Skill Offer
  kind: topic
  see_also: [dummy-player-s2, variants-s2, volkare-s17, circlet-of-proficiency-q12, skill-tokens-s3,
    tome-of-relearning-s1]
cumbersome:
  name: Cumbersome
  kind: trait
  see_also: [movement-s1, combat-s25, miscellaneous-s9, cold-toughness-s1, agility-s1, maximal-effect-s8,
    chilling-stare-s2, know-your-prey-q1, natures-vengeance-s2, natures-vengeance-s3]
  corrections: ["The source cites Combat S1 for Movement S1. It is the Movement entry that spends\
      \ Move points on Cumbersome enemies."]
defend:
  name: Defend
  kind: trait
  see_also: [combat-s12, combat-s26, combat-s27, combat-s28, combat-q29, arcane-immunity-s3, scenarios-s1]
desert:
  name: Desert
  kind: terrain
  see_also: [volkare-s1]
dungeon-and-tomb:
  name: Dungeon & Tomb
  kind: site
  see_also: [mana-s3, mana-s5, mana-q7, combat-q1, combat-q2, combat-s15, miscellaneous-s10, scenarios-q16,
    scenarios-q17, scenarios-s22, call-to-arms-s2, call-to-glory-s1, energy-steal-q1, rebirth-q1,
    time-bending-s4, endless-bag-of-gold-s3, bonds-of-loyalty-q1, bright-negotiation-s1, dark-fire-magic-q1,
    dark-negotiation-s1, day-sharpshooting-s1, forward-march-q1, invocation-s1, night-sharpshooting-s1,
    puppet-master-s6, altem-mages-q3]
elements:
  name: Elements
  kind: topic
  see_also: [combat-s4, combat-s5, player-versus-player-combat-s11, arcane-immunity-s1, influence-s1,
    into-the-heat-s2, maximal-effect-s31, chilling-stare-s2, banner-of-fear-q7, elemental-resistance-s2,
    know-your-prey-o2, know-your-prey-o3, know-your-prey-q4, puppet-master-s1, puppet-master-s5,
    universal-power-s1, fire-gem-s1, fire-gem-q2, ice-shard-s1]
elusive:
  name: Elusive
  kind: trait
  see_also: [combat-s12, combat-s26, cities-s7, cold-toughness-s1, banner-of-fear-q1, know-your-prey-q1,
    puppet-master-s1]
fame:
  name: Fame
  kind: topic
  see_also: [combat-s15, combat-q16, combat-s36, player-versus-player-combat-q1, arcane-immunity-s2,
    cities-q2, end-of-turn-s3, end-of-round-s5, final-scoring-q3, miscellaneous-s8, variants-s2,
    scenarios-s1, scenarios-s2, scenarios-s23, noble-manners-s1, chivalry-s2, heroic-tale-s1,
    exploding-shield-q2, circlet-of-proficiency-s9, endless-bag-of-gold-q1, endless-bag-of-gold-q2,
    golden-grail-s1, mysterious-box-s1, mysterious-box-s5, sword-of-justice-s5, dueling-s1, motivation-s1,
    faction-tokens-s2]
fire-resistance:
  name: Fire Resistance
  kind: trait
  see_also: [combat-s4, combat-q7, combat-q8, combat-q24, combat-s33, cities-s8, explosive-bolt-s3,
    blood-of-ancients-s2, pure-magic-s1, spell-cards-s1, chill-lethal-chill-o2, demolish-q2, disintegrate-s1,
    disintegrate-s2, exploding-shield-s1, know-your-prey-q1, puppet-master-s5, delphana-masters-s7]
fortified:
  name: Fortified
  kind: trait
  see_also: [combat-q1, combat-s4, combat-s9, combat-s10, combat-s11, combat-s12, combat-s13,
    combat-q16, combat-s19, cities-q2, cities-s4, cities-s6, influence-s5, forced-withdrawal-s1,
    forced-withdrawal-s2, forced-withdrawal-s3, end-of-round-s6, scenarios-s1, scenarios-s28,
    volkare-q7, cold-toughness-s1, cold-toughness-q2, demolish-s1, demolish-q2, demolish-s3, earthquake-s1,
    earthquake-q2, earthquake-s3, earthquake-s4, expose-s1, mass-expose-q1, sacrifice-s4, space-bending-s5,
    underground-attack-s1, underground-attack-s3, wings-of-wind-o3, druidic-staff-s2, beguile-s1,
    flight-s3, know-your-prey-q1, illusionists-s3, sorcerers-s1, sorcerers-s2]
hills:
  name: Hills
  kind: terrain
  see_also: [mist-form-s1]
ice-resistance:
  name: Ice Resistance
  kind: trait
  see_also: [combat-s4, combat-q7, combat-s12, combat-q24, combat-s33, cold-toughness-s3, ice-shield-s1,
    maximal-effect-q3, pure-magic-s1, shield-bash-s2, shield-bash-s7, chilling-stare-s2, chilling-stare-s3,
    chilling-stare-s4, chill-lethal-chill-s1, veil-of-mists-s5, know-your-prey-q1, puppet-master-s5,
    silver-units-s6, amotep-freezers-s1, delphana-masters-s7]
keep:
  name: Keep
  kind: site
  see_also: [movement-s6, movement-s8, combat-q1, combat-s9, combat-s10, combat-s11, combat-s14,
    player-versus-player-combat-s6, end-of-turn-s8, forced-withdrawal-s2, miscellaneous-s8, miscellaneous-s10,
    scenarios-s6, scenarios-s9, scenarios-s19, scenarios-s20, volkare-s19, underground-attack-s2,
    silver-units-s2, heroes-s2, planning-s4]
knockout:
  name: Knockout
  kind: topic
  see_also: [movement-s1, combat-s20, combat-s21, combat-q22, volkare-s19, rush-of-adrenaline-s5,
    rush-of-adrenaline-q6, banner-of-protection-s2, sword-of-justice-s2, motivation-s2, motivation-s4,
    power-of-pain-s3, vampiric-chalice-s1]
lake:
  name: Lake
  kind: terrain
  see_also: [movement-s6, forced-withdrawal-s1, volkare-s1, frost-bridge-s1, frost-bridge-s2,
    path-finding-s1, song-of-wind-s1, song-of-wind-s3, temporal-portal-q1, mist-form-o5, flight-s3,
    secret-ways-s1]
level-up:
  name: Level Up
  kind: topic
  see_also: [player-versus-player-combat-q1, end-of-turn-s3, end-of-turn-q6, end-of-turn-s7, end-of-round-s4,
    end-of-round-s5, miscellaneous-s8, volkare-s17, time-bending-s7, endless-bag-of-gold-q1, bonds-of-loyalty-q7,
    puppet-master-s8]
mage-tower:
  name: Mage Tower
  kind: site
  see_also: [mana-s4, movement-s6, movement-s8, combat-q1, combat-s9, combat-s10, combat-s14,
    combat-s36, forced-withdrawal-s2, miscellaneous-s7, miscellaneous-s10, scenarios-s6, scenarios-s20,
    silver-units-s2, heroes-s2]
magical-glade:
  name: Magical Glade
  kind: site
  see_also: [turn-start-s1, player-versus-player-combat-q1, healing-s2, healing-s3, resting-s3,
    resting-s5, miscellaneous-s10, scenarios-s7, scenarios-s25, volkare-q5, cure-s2, cure-o3,
    magic-familiars-s1]
maze-and-labyrinth:
  name: Maze & Labyrinth
  kind: site
  see_also: [movement-s1, combat-q1, combat-s15, agility-s3, refreshing-walk-s2, call-to-arms-s2,
    call-to-glory-s1, bonds-of-loyalty-q1, forward-march-q1, puppet-master-s6, foresters-s1]
mines:
  name: Mines
  kind: site
  see_also: [mana-s9, resting-s3, scenarios-s11, scenarios-s12, scenarios-s13, scenarios-o14]
monastery:
  name: Monastery
  kind: site
  see_also: [map-revealing-s1, map-revealing-s2, combat-s9, combat-s17, cities-s20, influence-s1,
    influence-s5, resting-s5, miscellaneous-s7, miscellaneous-s8, scenarios-q18, refreshing-walk-s1,
    call-to-arms-s2, call-to-arms-s3, bonds-of-loyalty-q1, puppet-master-s6]
monster:
  name: Monster
  kind: topic
  see_also: [combat-q2, combat-s23, arcane-immunity-s2, cities-s4, scenarios-s5, cold-toughness-o4,
    counterattack-s4, ice-shield-s3, shield-bash-q6, chilling-stare-s4, exploding-shield-q2, possess-s1,
    banner-of-fear-q6, soul-harvester-s1, sword-of-justice-s5, dueling-s2, howl-of-the-pack-s2,
    know-your-prey-q4, natures-vengeance-s2, puppet-master-s2, illusionists-s2]
monster-den-and-spawning-ground:
  name: Monster Den & Spawning Ground
  kind: site
  see_also: [combat-s18, end-of-turn-q4]
mountain:
  name: Mountain
  kind: terrain
  see_also: [movement-s6, scenarios-q18, mountain-lore-s2, mountain-lore-o3, path-finding-s1,
    temporal-portal-q1, mist-form-s1, mist-form-o4, mist-form-o5, underground-attack-o5, flight-s3,
    secret-ways-s1]
multiple-attacks:
  name: Multiple Attacks
  kind: trait
  see_also: [player-versus-player-combat-q1, arcane-immunity-s1, variants-s4, cold-toughness-s1,
    shield-bash-s4, chill-lethal-chill-o2, disease-s1, exploding-shield-s3, possess-q2, banner-of-fear-q1,
    banner-of-fear-q2, know-your-prey-q1, power-of-pain-q1, puppet-master-s3, illusionists-q1,
    delphana-masters-s5]
orc:
  name: Orc
  kind: topic
  see_also: [combat-s23, influence-q6, scenarios-s5, volkare-q9, shield-bash-q6, burning-shield-q1]
paralyze:
  name: Paralyze
  kind: trait
  see_also: [combat-q22, cities-s8, cold-toughness-s1, chilling-stare-s2, rush-of-adrenaline-q7,
    call-to-arms-s2, call-to-arms-s5, possess-q2, veil-of-mists-s5, banner-of-fortitude-s2, bonds-of-loyalty-q3,
    know-your-prey-q1, motivation-s4, utem-swordsmen-s2]
physical-resistance:
  name: Physical Resistance
  kind: trait
  see_also: [combat-s4, combat-s34, arcane-immunity-s2, maximal-effect-s28, sword-of-justice-s2,
    thugs-s2]
poison:
  name: Poison
  kind: trait
  see_also: [combat-s20, arcane-immunity-s2, cities-s5, cities-s6, cold-toughness-s1, chilling-stare-s2,
    possess-q2, banner-of-fortitude-s2, banner-of-protection-q1, know-your-prey-q1, know-your-prey-o2]
portal:
  name: Portal
  kind: site
  see_also: [movement-s7, combat-s32, scenarios-s27, volkare-s1, volkare-s3]
rampaging-enemy:
  name: Rampaging Enemy
  kind: topic
  see_also: [movement-q5, movement-s6, combat-q1, combat-s11, combat-s14, combat-q16, combat-s17,
    combat-q30, combat-s31, combat-s32, combat-s36, cities-s3, cities-s4, cities-s12, forced-withdrawal-s3,
    variants-s3, scenarios-q18, scenarios-s25, volkare-s14, frost-bridge-s2, song-of-wind-s3,
    temporal-portal-q3, mist-form-s3, underground-attack-s2, wings-of-wind-o3, druidic-staff-s2,
    flight-q1, flight-s3, heroes-s2]
refresh-unit:
  name: Refresh Unit
  kind: topic
  see_also: [movement-s1, combat-q1, miscellaneous-s8, peaceful-moment-s1, peaceful-moment-s2,
    peaceful-moment-s3, regeneration-s1, call-to-arms-s3, rebirth-s2, foresters-s1]
reputation:
  name: Reputation
  kind: topic
  see_also: [movement-s4, combat-s15, combat-q16, combat-s36, cities-s20, influence-s1, influence-s2,
    influence-o3, influence-s5, influence-q6, scenarios-s1, scenarios-s23, scenarios-o26, noble-manners-s1,
    ruthless-coercion-s2, chivalry-s2, heroic-tale-s1, learning-s1, maximal-effect-s25, peaceful-moment-s3,
    arcane-disguise-s1, magic-familiars-s1, thugs-s1, thugs-o3, heroes-s3]
round-order:
  name: Round Order
  kind: topic
  see_also: [turn-start-s1, cities-s12, cities-s15, cities-s16, scenarios-s2, time-bending-q8]
sideways-card:
  name: Sideways Card
  kind: topic
  see_also: [movement-s1, resting-s3, minimum-turn-s2, agility-s3, ambush-s2, diplomacy-s4, maximal-effect-s2,
    circlet-of-proficiency-s8, circlet-of-proficiency-s16, deadly-aim-o2, deadly-aim-q3, i-dont-give-a-damn-s2,
    power-of-pain-s2, ritual-of-pain-s1, universal-power-s1, universal-power-s2, universal-power-s4,
    universal-power-s5, who-needs-magic-s2, wolfs-howl-s1, altem-mages-q1]
spell-offer:
  name: Spell Offer
  kind: topic
  see_also: [cities-s20, miscellaneous-s7, basic-action-cards-s5, will-focus-s2, magic-talent-q1,
    magic-talent-q2, maximal-effect-s19, maximal-effect-s21, spell-forge-s2, time-bending-s5,
    tome-of-all-spells-s2]
summoner:
  name: Summoner
  kind: trait
  see_also: [combat-s23, arcane-immunity-s2, cities-s4, cold-toughness-o4, counterattack-s4, ice-shield-s3,
    shield-bash-q6, chilling-stare-s4, burning-shield-q1, exploding-shield-q2, flame-wave-q4,
    possess-s1, banner-of-fear-q5, banner-of-fear-q6, banner-of-fear-q7, dueling-s2, howl-of-the-pack-s2,
    know-your-prey-q4, natures-vengeance-s2, puppet-master-s2, illusionists-q1, illusionists-s2,
    shrouded-necromancer-s1]
swamp:
  name: Swamp
  kind: terrain
  see_also: [scenarios-q18, underground-attack-s4, prayer-of-weather-s2]
swiftness-trait:
  name: Swiftness
  kind: trait
  see_also: [combat-s25, arcane-immunity-s5, cities-s8, dodge-and-weave-s3, shield-bash-q1, shield-bash-s2,
    shield-bash-s3, shield-bash-s5, chilling-stare-s2, leadership-s4]
throw-away:
  name: Throw Away
  kind: topic
  see_also: [healing-s2, resting-q2, miscellaneous-s1, basic-action-cards-s5, crystal-joy-s1,
    maximal-effect-s1, maximal-effect-s13, maximal-effect-s14, maximal-effect-s19, maximal-effect-s24,
    maximal-effect-s29, ritual-attack-s1, training-s1, training-s2, rush-of-adrenaline-q4, cure-s2,
    cure-o3, time-bending-s7, artifact-cards-s1, banner-of-protection-q1, skill-tokens-s2, regenerate-s1,
    ritual-of-pain-s1]
unit-offer:
  name: Unit Offer
  kind: topic
  see_also: [setup-s1, dummy-player-s1, map-revealing-s1, map-revealing-s2, cities-s20, influence-o3,
    miscellaneous-s7, miscellaneous-s8, miscellaneous-s11, volkare-s2, volkare-q20, call-to-arms-q6,
    call-to-arms-s10, circlet-of-proficiency-o4, bonds-of-loyalty-q2, bonds-of-loyalty-s8, silver-units-s1]
vampiric:
  name: Vampiric
  kind: trait
  see_also: [cold-toughness-s1, chilling-stare-s2, possess-q2, banner-of-fortitude-s2, know-your-prey-q1,
    vampiric-chalice-s1]
  corrections: ["The source cites Banner of Fortitude S1 for Banner of Fortitude S2. Only the\
      \ second entry speaks of Vampiric."]
village:
  name: Village
  kind: site
  see_also: [turn-start-s1, movement-s6, combat-q22, influence-s5, resting-s4, miscellaneous-s5,
    scenarios-s10, time-bending-q6, silver-units-s2]
wall:
  name: Wall
  kind: terrain
  see_also: [combat-s4, combat-s11, combat-q24, combat-s31, song-of-wind-s2, temporal-portal-q3,
    demolish-s1, secret-ways-s2]
wasteland:
  name: Wasteland
  kind: terrain
  see_also: [forward-march-s2]
