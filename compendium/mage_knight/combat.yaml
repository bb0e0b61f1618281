# What the referee reads beside the facts. See docs/fights.md.

sites:
  keep: {}
  mage-tower: {}
  red-city: {gains: {physical: brutal}}
  green-city: {gains: {physical: poison}}
  blue-city: {attack: {fire: 2, ice: 2, cold-fire: 1}}
  white-city: {armor: 1}

traits: [fortified, unfortified, physical-resistance, fire-resistance, ice-resistance, elusive,
         arcane-immunity, swiftness-trait, brutal, poison, paralyze, assassination, cumbersome, vampiric]

action_kinds: [basic-action, advanced-action]

reputation:
  assault: -1
  rampaging: {green: 1, red: 2}
  tokens: {thugs-enemy: 1, heroes-enemy: -1}

# Their numbers are read from their tables in facts/enemies.yaml.
generals: [volkare]
leaders: {elementalist-faction-leader: 3, dark-crusader-faction-leader: 3}

price_of_damage:
  thugs:
    text: Giving damage to Thugs costs 2 Influence, which is taken as paid.
    rulings: [thugs-s2, facts-thugs]
price_in_assault:
  heroes:
    text: Activating Heroes in an assault costs 2 Influence, which is taken as paid.
    rulings: [facts-heroes]

readings:
  element-at-range:
    text: The point is open, but an element is taken to be addable to a Ranged or Siege Attack.
    rulings: [fire-gem-o4]
  attacked-again:
    text: >-
      It is disputed whether an enemy may be attacked twice in one phase, and the compendium leans
      against it. This attack is counted, with nothing carried over from the earlier one.
    rulings: [combat-s28, basics-insufficient-attack]
  summoned-vampiric:
    text: The point is open, but a summoned monster's Vampiric is taken to give its summoner nothing.
    rulings: [combat-s23]
  surplus-block:
    text: >-
      How the surplus is counted is open. It is taken after halving and without doubling, and the
      Block that doubles is used up first.
    rulings: [shield-bash-s3, shield-bash-q1]
  destroyed-by-one-block:
    text: The point is disputed, but blocking this one attack is taken to be enough to destroy the enemy.
    rulings: [exploding-shield-s3]
  disputed-immunity:
    text: The point is disputed, but canceling an attack is taken as an effect on the enemy itself.
    rulings: [arcane-immunity-s1]
  elusive-leader:
    text: Our listing gives no Elusive value for this level, so it is taken as twice the Armor.
    rulings: [combat-s26]
  general-on-site:
    text: >-
      Our sources say only that a site fortifies Volkare's army. A City's bonus is taken to go to
      his troops and not to his own attack.
    rulings: [basics-volkare-fortification]

cites:
  site-bonus: [basics-city-assault-bonuses]
  rampaging: [basics-enemies-joining-combat]
  fortified: [basics-fortified]
  doubly-fortified: [basics-double-fortification]
  unfortified: [basics-unfortified]
  wall: [basics-walls]
  ranged: [basics-ranged-and-siege-phase]
  attack: [basics-attack-phase]
  group: [basics-grouping-enemies]
  resistance: [basics-attack-against-resistance]
  cold-fire-resistance: [basics-cold-fire-against-resistance]
  short-attack: [basics-insufficient-attack]
  elusive: [basics-elusive]
  defend: [basics-defend, combat-s27]
  defend-stays: [combat-s28]
  fame: [basics-fame-for-enemies]
  block: [basics-block-phase]
  block-physical: [basics-block-physical-attack]
  block-fire: [basics-fire-attack, basics-block-efficiency]
  block-ice: [basics-ice-attack, basics-block-efficiency]
  block-cold-fire: [basics-cold-fire, basics-block-efficiency]
  short-block: [basics-partial-block]
  attack-at-zero: [dodge-and-weave-s1]
  swiftness-trait: [basics-swiftness]
  cumbersome: [basics-cumbersome, combat-s25]
  multiple-attacks: [basics-multiple-attacks]
  summoner: [basics-summoner]
  summoned: [basics-summoned-monster-limits, combat-s23]
  hero-damage: [basics-hero-damage]
  unit-damage: [basics-unit-damage]
  resistant-unit: [basics-resistant-unit-damage]
  unit-once: [basics-damage-order]
  added-element: [fire-gem-s1, ice-shard-s1]
  no-added-element: [fire-gem-q2, fire-gem-s3, fire-gem-o5]
  spent-unit: [basics-activating-units]
  wounded-unit: [combat-q42]
  brutal: [basics-brutal]
  poison: [basics-poison]
  paralyze: [basics-paralyze]
  assassination: [basics-assassination]
  vampiric: [basics-vampiric]
  knockout: [basics-knockout]
  least-armor: [easily-forgotten-rules-n49]
  general: [basics-volkare-combat, basics-volkare-defeating]
  general-attack: [basics-volkare-own-attack]
  general-reputation: [basics-volkare-attacking-him]
  leader: [basics-faction-leader]
  faction-token: [basics-faction-tokens]
  assault-reputation: [combat-q16]
  rampaging-reputation: [basics-rampaging-enemies]
  token-reputation: [basics-reputation-on-tokens]
