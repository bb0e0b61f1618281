# Ordered walks through the rulings, for "how does X work". See docs/formats.md.
- title: Set-up
  question: How is the game set up?
  steps: [basics-game-setup, basics-choosing-heroes, basics-starting-hero, basics-tile-stack,
    basics-token-piles, basics-choosing-tactics, basics-first-turn]
  special_cases: [basics-first-reconnaissance, basics-full-conquest, basics-solo-conquest,
    basics-dummy-setup, basics-solo-dice-and-units, basics-map-shapes, basics-lost-legion-mixing,
    basics-volkare-setup]
  called: [set-up, setup, set up, game setup, set up the game, setting up]
  on_home_page: true

- title: A turn
  question: How does a turn work?
  steps: [basics-turn-structure, basics-move-points, basics-one-action, basics-standard-rest,
    basics-end-of-turn-steps, basics-drawing-cards, basics-combat-rewards]
  special_cases: [basics-move-after-action, basics-empty-deck, basics-announce-end-of-round,
    basics-special-effects, basics-playing-out-of-turn, basics-reverting]
  called: [turn, turns, turn structure, turn sequence, taking a turn]
  on_home_page: true

- title: A Round
  question: How does a Round work?
  steps: [basics-round-outline, basics-choosing-tactics, basics-turn-order, basics-announce-end-of-round,
    basics-last-turns-of-round, basics-new-round, basics-day-and-night]
  special_cases: [basics-day-tactics, basics-night-tactics, basics-empty-deck, basics-unit-offer-elite,
    basics-wounds-between-rounds, basics-game-end]
  called: [round, rounds, round structure, round sequence]

- title: Combat
  question: How does combat work?
  steps: [basics-combat-phases, basics-starting-combat, basics-ranged-and-siege-phase,
    basics-block-phase, basics-hero-damage, basics-attack-phase, basics-winning-combat,
    basics-failing-combat]
  special_cases: [basics-reading-enemy-tokens, basics-unit-damage, basics-grouping-enemies,
    basics-attack-against-resistance, basics-fortified, basics-ranged-in-attack-phase,
    basics-enemies-joining-combat, basics-knockout]
  called: [combat, fighting, fight, fights, battle, battles]
  on_home_page: true

- title: Resting
  question: How does a rest turn work?
  steps: [basics-standard-rest, basics-slow-recovery, basics-allowed-while-resting,
    basics-drawing-cards]
  special_cases: [basics-healing-before-resting, basics-exhaustion, basics-wounds-between-rounds,
    basics-effects-as-action]
  called: [resting, rest, rest turn, taking a rest]

- title: PvP
  question: How does combat between players work?
  steps: [basics-pvp-outline, basics-pvp-when-allowed, basics-pvp-attacked, basics-pvp-ranged-phase,
    basics-pvp-blocking, basics-pvp-damage, basics-pvp-melee-phase, basics-pvp-forcing-retreat]
  special_cases: [basics-pvp-fully-attending, basics-pvp-partially-attending, basics-pvp-fame,
    basics-pvp-draw, basics-pvp-stealing-artifacts, basics-pvp-fortified-defender,
    basics-pvp-targeting-hero, basics-friendly-game]
  called: [pvp, pvp combat, player vs player, player versus player, combat between
      players, attacking another player]

- title: The dummy player
  question: How does the dummy player work?
  steps: [basics-dummy-turn, basics-dummy-new-round, basics-dummy-tactics, basics-dummy-setup]
  special_cases: [basics-solo-skills, basics-solo-dice-and-units, basics-hero-card-dots,
    basics-other-scenarios-solo, basics-volkare-counts-as-player]
  called: [dummy, dummy player]

- title: A City assault
  question: How does a City assault work?
  steps: [basics-city-conquest, basics-city-levels, basics-seeing-defenders, basics-city-defense-bonuses,
    basics-combat-phases, basics-failed-assault, basics-city-purchases]
  special_cases: [basics-cooperative-assault-outline, basics-double-fortification,
    basics-enemies-joining-combat, basics-hand-limit-bonus, basics-city-scoring, basics-megapolis]
  called: [city assault, city assaults, assaulting a city, attacking a city, conquering
      a city]

- title: Volkare
  question: How does Volkare work?
  steps: [basics-volkare, basics-volkare-setup, basics-volkare-turn, basics-volkare-movement,
    basics-volkare-attacks-you, basics-volkare-attacking-him, basics-volkare-combat,
    basics-volkare-scoring]
  special_cases: [basics-volkares-return, basics-volkares-quest, basics-volkares-camp,
    basics-volkare-attacks-city, basics-volkare-frenzy, basics-volkare-slowing, basics-volkare-cooperative-assault,
    basics-volkare-end-of-round]
  called: [volkare, general volkare]

- title: Scoring
  question: How does scoring work?
  steps: [basics-achievements, basics-knowledge-and-loot, basics-leader-and-beating,
    basics-conqueror-and-adventurer, basics-titles, basics-city-scoring]
  special_cases: [basics-solo-scoring, basics-team-scoring, basics-volkare-scoring,
    basics-tied-game, basics-no-levels-from-scoring, basics-faction-tokens-scoring]
  called: [scoring, final scoring, final score, end game scoring, score]
  on_home_page: true

- title: Blocking
  question: How does blocking work?
  steps: [basics-block-phase, basics-block-efficiency, basics-partial-block, basics-block-several-enemies,
    basics-blocked-enemy-survives]
  special_cases: [basics-swiftness, basics-cold-fire, basics-multiple-attacks, basics-summoner,
    basics-cumbersome, basics-elusive, basics-failed-block-effects, basics-pvp-blocking]
  called: [blocking, block, blocks, block phase]

- title: Damage and Wounds
  question: How do damage and Wounds work?
  steps: [basics-hero-damage, basics-damage-order, basics-unit-damage, basics-knockout,
    basics-wound-cards, basics-healing-hero]
  special_cases: [basics-resistant-unit-damage, basics-spent-unit-damage, basics-armor-and-small-damage,
    basics-brutal, basics-poison, basics-paralyze, basics-assassination, basics-hero-death]
  called: [damage, damage and wounds, taking damage, assigning damage, damage assignment]

- title: Movement
  question: How does movement work?
  steps: [basics-move-points, basics-terrain-costs, basics-impassable-spaces, basics-passing-sites,
    basics-provoking, basics-exploring, basics-move-after-action]
  special_cases: [basics-walls, basics-other-heroes, basics-safe-space, basics-forced-withdrawal,
    basics-terrain-cost-reduction, basics-direct-movement]
  called: [movement, moving, move, movement phase]

- title: Mana
  question: How does mana work?
  steps: [basics-paying-mana, basics-source-die, basics-using-crystals, basics-mana-tokens,
    basics-powering-action-cards, basics-casting-spells, basics-gold-mana, basics-black-mana]
  special_cases: [basics-strong-spells, basics-depleted-dice, basics-crystal-limit,
    basics-returning-source-dice, basics-taking-die-without-using, basics-effect-takes-source-die]
  called: [mana, using mana]

- title: Units
  question: How do Units work?
  steps: [basics-activating-units, basics-recruiting-sites, basics-command-limit,
    basics-reading-unit-cards, basics-readying-units, basics-unit-damage, basics-healing-units]
  special_cases: [basics-new-units, basics-wounded-units, basics-disbanding-units,
    basics-resistant-unit-damage, basics-unit-offer-refill, basics-unit-offer-elite,
    basics-assigning-banners, basics-dungeon-and-tomb]
  called: [units, unit, using units]

- title: Interaction and Influence
  question: How do interaction and Influence work?
  steps: [basics-interacting, basics-reputation-effect, basics-recruiting-sites, basics-buying-healing,
    basics-buying-advanced-actions, basics-buying-spells, basics-city-purchases]
  special_cases: [basics-purchase-timing, basics-recruit-after-conquest, basics-unit-paying-for-itself,
    basics-reputation-changes, basics-move-influence-other-phases, basics-plundering]
  called: [interaction, interacting, influence, interaction and influence, interacting
      with locals]

- title: Leveling up
  question: How does leveling up work?
  steps: [basics-leveling-up, basics-fame-for-enemies, facts-level-table, basics-gaining-skills,
    basics-command-limit]
  special_cases: [basics-several-levels-at-once, basics-new-skill-timing, basics-other-heroes-skills,
    basics-solo-skills, basics-fame-past-the-track, basics-no-levels-from-scoring]
  called: [leveling up, levelling up, level up, level ups, leveling, levelling, gaining
      a level]

- title: Healing
  question: How does healing work?
  steps: [basics-healing-hero, basics-healing-units, basics-healing-timing, basics-buying-healing]
  special_cases: [basics-magical-glade, basics-heal-unit-with-two-wounds, basics-sideways-healing,
    basics-wounds-between-rounds, basics-healing-before-resting]
  called: [healing, heal, healing wounds]

- title: Cooperative assaults
  question: How does a cooperative assault work?
  steps: [basics-cooperative-assault-outline, basics-cooperative-assault-starting,
    basics-cooperative-assault-joining, basics-cooperative-assault-sharing, basics-cooperative-assault-order,
    basics-cooperative-assault-outcome, basics-cooperative-assault-next-turn]
  special_cases: [basics-joint-assault-targets, basics-cooperative-assault-helping,
    basics-cooperative-assault-mana, basics-cooperative-assault-reputation, basics-cooperative-assault-rampaging,
    basics-cooperative-assault-competitive, basics-volkare-cooperative-assault, basics-faction-leader-cooperative]
  called: [cooperative assault, cooperative assaults, cooperative city assault, coop
      assault, co-op assault, joint assault]

- title: Exploring
  question: How does exploring work?
  steps: [basics-exploring, basics-tile-placement, basics-tile-orientation, basics-placing-ruins-tokens,
    basics-seeing-defenders]
  special_cases: [basics-exploring-does-not-provoke, basics-move-after-action, basics-map-shapes,
    basics-unit-offer-elite, basics-hidden-valley-exploring]
  called: [exploring, explore, exploration, revealing tiles, revealing a tile]
