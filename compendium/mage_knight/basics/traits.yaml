section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-arcane-immunity
  title: Arcane Immunity
  question: What does Arcane Immunity do?
  summary: >-
    Only Attacks and Blocks work on an enemy with Arcane Immunity, and they work as usual. Other
    effects cannot destroy it, lower its Armor or stop it from attacking. Effects aimed at its
    attack, such as one that weakens the attack, do still work.
  standing: official
  asks:
    - How does the Arcane Immunity ability work?
    - arcane immunity meaning
    - My enemy has Arcane Immunity, what can I still use on it?
    - What does it mean when a monster is immune to magic?
  subjects: [arcane-immunity]
  same_rule: [arcane-immunity-s1, easily-forgotten-rules-n45]
  references: [arcane-immunity-s1, arcane-immunity-s2, easily-forgotten-rules-n45]
  cites: ['Rulebook, Defensive Abilities']

- id: basics-assassination
  title: Assassination
  question: What does Assassination do?
  summary: >-
    Your Hero takes all the damage of an unblocked attack with Assassination; you may not put
    any of it on Units. The attack is blocked in the usual way, and Units may help with that Block.
  standing: official
  asks:
    - Can Units be assigned damage from an enemy with Assassination?
    - assassination meaning
    - I failed to block an assassin, who takes the hit?
    - How does the assassinate ability work?
  subjects: [assassination, assigning-damage]
  references: [shocktroops-s6]
  cites: ['Rulebook, Offensive Abilities']

- id: basics-brutal
  title: Brutal
  question: What does Brutal do?
  summary: >-
    A Brutal attack that you leave unblocked deals double damage: Attack 4 becomes 8 damage. The
    Block needed to stop it is not doubled.
  standing: official
  asks:
    - How much damage does a Brutal enemy deal?
    - brutal meaning
    - A Brutal enemy attacks for 4, how much Block do I need?
    - Does Brutal double the attack or only the damage?
    - Which ability makes a monster hit twice as hard?
  subjects: [brutal, assigning-damage]
  references: [combat-s34]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-cold-fire
  title: Cold Fire Attacks by enemies
  question: How do you block a Cold Fire Attack?
  summary: >-
    Cold Fire Block is the one kind that counts in full against a Cold Fire Attack. Physical,
    Fire and Ice Block are added together and halved, rounding down. Unblocked, the attack deals
    its normal damage, and a Unit needs both Fire and Ice Resistance to resist it.
  standing: official
  asks:
    - Which Blocks are efficient against Cold Fire?
    - what is cold fire
    - An enemy has Cold Fire Attack 5, does my Ice Block count in full?
    - How much ordinary block stops a coldfire hit?
  subjects: [cold-fire, blocking]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-cumbersome
  title: Cumbersome
  question: What does Cumbersome do?
  summary: >-
    During the Block phase, each Move point you spend takes 1 off a Cumbersome enemy's attack
    for the remainder of the turn. That lowers both the Block needed and the damage dealt, and
    bringing the attack down to 0 counts as blocking it.
  standing: official
  asks:
    - How does the Cumbersome ability work?
    - cumbersome meaning
    - I have spare Move cards against a Cumbersome enemy, how do they help?
    - Can I dodge a slow monster with movement?
  subjects: [cumbersome, blocking]
  same_rule: [easily-forgotten-rules-n50]
  references: [combat-s25, easily-forgotten-rules-n50, miscellaneous-s9]
  cites: ['Rulebook, Offensive Abilities']

- id: basics-defend
  title: Defend
  question: What does the Defend ability do?
  summary: >-
    When you attack, an enemy with Defend adds its Defend value (1 or 2) to the Armor of an attacked
    enemy, which may be itself. Each Defend is used once in a combat and each attacked enemy gets
    at most one, with you choosing among them. The bonus stays for that combat even if the enemy
    that gave it dies.
  standing: official
  asks:
    - How does Defend work on an enemy token?
    - defend ability meaning
    - One of the enemies has Defend 1, what happens when I attack?
    - Which ability lets monsters protect each other?
  subjects: [defend, armor]
  references: [combat-s26, combat-s27, combat-s28, combat-q29]
  cites: ['Rulebook, Defensive Abilities', Shades of Tezla p. 2]

- id: basics-elusive
  title: Elusive
  question: What does Elusive do?
  summary: >-
    An Elusive enemy has two Armor values. The higher one applies unless you block every attack
    it makes, in which case the lower one applies in the Attack phase. The Ranged and Siege Attack
    phase always uses the higher value, and changes to Armor alter both.
  standing: official
  asks:
    - Which Armor value do I use for an Elusive enemy?
    - elusive meaning
    - I blocked the Elusive enemy, how much Attack do I need now?
    - Why does this monster show two armor numbers?
    - Which Elusive Armor counts against Ranged Attacks?
  subjects: [elusive, armor]
  references: [banner-of-fear-q1, combat-s26, cities-s7]
  cites: ['Rulebook, Defensive Abilities', Lost Legion p. 5]

- id: basics-fire-resistance
  title: Fire Resistance on enemies
  question: What does an enemy's Fire Resistance do?
  summary: >-
    Fire Attacks count half, rounded down, against an enemy with Fire Resistance. It also ignores
    whatever red cards and red-mana Unit abilities do other than Attack and Block. Physical and
    Ice Attacks are not reduced by it.
  standing: official
  asks:
    - How does Fire Resistance work on an enemy token?
    - fire resistance meaning
    - I have Fire Attack 5 and the enemy resists fire, what is it worth?
    - Can flames hurt a fireproof monster?
  subjects: [fire-resistance, elements]
  references: [combat-s33, easily-forgotten-rules-n23, basic-rule-misunderstandings-n4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Combat with Enemies', 'Rulebook,
      Defensive Abilities']

- id: basics-fortified
  title: Fortified enemies
  question: What does Fortified do?
  summary: >-
    In the Ranged and Siege Attack phase, a fortified enemy can be hit by Siege Attacks alone,
    not Ranged Attacks. An enemy is fortified by its own Fortified icon, by defending a Keep,
    Mage Tower or City, or by a Wall you attack across. If it is fortified twice over, even Siege
    Attacks are barred in that phase. In the Attack phase fortification has no effect.
  standing: official
  asks:
    - Can I use Ranged Attack on a fortified enemy?
    - fortified meaning
    - I am assaulting a Keep, can my archers shoot first?
    - Do I need siege to hit a castle's defenders early?
    - Does fortification matter in melee?
  subjects: [fortified, siege-attack, ranged-attack]
  references: [combat-s9, combat-s13]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase', 'Rulebook, Defensive
      Abilities']

- id: basics-ice-resistance
  title: Ice Resistance on enemies
  question: What does an enemy's Ice Resistance do?
  summary: >-
    Ice Attacks count half, rounded down, against an enemy with Ice Resistance. It also ignores
    whatever blue cards and blue-mana Unit abilities do other than Attack and Block. Physical
    and Fire Attacks are not reduced by it.
  standing: official
  asks:
    - How does Ice Resistance work on an enemy token?
    - ice resistance meaning
    - I have Ice Attack 5 and the enemy resists ice, what is it worth?
    - Can frost hurt a monster that resists cold?
  subjects: [ice-resistance, elements]
  references: [combat-s33, easily-forgotten-rules-n23, basic-rule-misunderstandings-n4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Combat with Enemies', 'Rulebook,
      Defensive Abilities']

- id: basics-multiple-attacks
  title: Multiple Attacks
  question: How do enemies with Multiple Attacks work?
  summary: >-
    You block, or take damage from, each of the enemy's attacks on its own. The enemy counts as
    blocked only when every one of them is blocked. An effect that stops the enemy from attacking
    stops them all.
  standing: official
  asks:
    - Can one Block cover all of an enemy's Multiple Attacks?
    - multiple attacks meaning
    - The token shows three attack numbers, do I add them up?
    - Can I block just one hit of a monster that strikes twice?
  subjects: [multiple-attacks, blocking]
  references: [shield-bash-s4, arcane-immunity-s1]
  cites: ['Rulebook, Multiple Attacks', Lost Legion p. 5]

- id: basics-paralyze
  title: Paralyze
  question: What does Paralyze do?
  summary: >-
    If a Paralyze attack gives your Hero a Wound, you at once discard your whole hand apart from
    Wounds. A Unit that it would wound is destroyed instead. A blocked attack does neither.
  standing: official
  asks:
    - What happens when my Hero is wounded by Paralyze?
    - paralyze meaning
    - I took one Wound from a paralyzing enemy, do I lose my hand?
    - What happens if I get petrified or stunned?
  subjects: [paralyze, assigning-damage]
  references: [combat-q22]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-physical-resistance
  title: Physical Resistance on enemies
  question: What does an enemy's Physical Resistance do?
  summary: >-
    Against an enemy with Physical Resistance, add up all your Attacks that have no element, sideways
    cards included, and halve the sum, rounding down. Fire, Ice and Cold Fire Attacks are not
    reduced by it.
  standing: official
  asks:
    - How does Physical Resistance work on an enemy token?
    - physical resistance meaning
    - The enemy has Armor 4 and Physical Resistance, how much plain Attack kills it?
    - Are sideways cards halved against a physically resistant enemy?
    - How do I kill a monster that resists normal weapons?
  subjects: [physical-resistance, elements]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Defensive Abilities']

- id: basics-poison
  title: Poison
  question: What does Poison do?
  summary: >-
    Each Wound that a Poison attack puts in your hand comes with a second Wound, which goes to
    your discard pile. A Unit wounded by the attack gets two Wounds instead of one. The Block
    needed and the damage dealt do not change.
  standing: official
  asks:
    - Where do my Hero's extra Wounds from Poison go?
    - poison meaning
    - I took two Wounds from a poisonous enemy, what else happens?
    - How does venom work?
  subjects: [poison, wounds]
  references: [combat-s20]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-summoner
  title: Summon attacks
  question: How does an enemy's Summon attack work?
  summary: >-
    As the Block phase opens, draw a token, normally a brown one, for each Summon icon; a faction's
    summoner draws from its own faction. That monster, with its own abilities, stands in for the
    summoner while you block and assign damage, and the summoner cannot be targeted meanwhile.
    The monster is then discarded for no Fame, and you face the summoner again in the Attack phase.
  standing: official
  asks:
    - When do I draw the token for a summoning enemy?
    - summon meaning
    - I blocked the summoned monster, do I have to kill it too?
    - Do I get Fame for a summoned monster?
    - What do I do when an enemy calls in a creature?
  subjects: [summoner, monster]
  references: [combat-s23]
  cites: ['Rulebook, Block Phase', 'Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-swiftness
  title: Swift enemies
  question: What does Swiftness on an enemy do?
  summary: >-
    Blocking a Swift enemy takes double its Attack value, so a Swift Attack 3 needs Block 6. Swiftness
    does not raise the damage: unblocked, that attack deals 3.
  standing: official
  asks:
    - How much Block do I need against a Swift enemy?
    - swift meaning
    - I did not block a Swift enemy, is the damage doubled?
    - How do I stop a fast monster's attack?
  subjects: [swiftness-trait, blocking]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-vampiric
  title: Vampiric
  question: What does Vampiric do?
  summary: >-
    A Vampiric enemy gains 1 Armor for every Unit it wounds and 1 for every Wound it puts in a
    player's hand. The extra Armor lasts until the combat ends.
  standing: official
  asks:
    - How much Armor does a Vampiric enemy gain?
    - vampiric meaning
    - A Vampiric enemy gave me two Wounds, is it harder to kill now?
    - Which monsters get tougher by drawing blood?
  subjects: [vampiric, armor]
  references: [banner-of-fortitude-s2]
  cites: ['Rulebook, Offensive Abilities']

- id: basics-unfortified
  title: Unfortified
  question: What does Unfortified do?
  summary: >-
    An enemy with the Unfortified icon gets no fortification from the site it defends or from
    a Wall. You can therefore hit it with Ranged Attacks in the first phase of combat, even at
    a Keep, Mage Tower or City.
  standing: official
  asks:
    - Can Ranged Attack hit an Unfortified enemy in a Keep?
    - unfortified meaning
    - The garrison has the Unfortified icon, do I still need Siege?
    - Which defenders get no benefit from their castle?
  subjects: [unfortified, fortified, ranged-attack]
  references: [combat-s11, combat-s13]
  cites: ['Rulebook, Defensive Abilities']

- id: basics-pursuit
  title: Pursuit
  question: What does a pursuing enemy do?
  summary: >-
    A pursuing enemy is a rampaging enemy that chases one Hero, moving closer at the end of that
    Hero's Movement phase. If it is already adjacent and would step into the Hero's space, it
    attacks, and that fight is the Hero's action. It does not attack across a Wall or where the
    Hero could interact with locals.
  standing: consensus
  asks:
    - How does Pursuit work?
    - pursuit meaning
    - An enemy is chasing me, when does it move?
    - What happens when a monster following me catches up?
  subjects: [pursuit, rampaging-enemy]
  same_rule: [combat-s31]
  references: [combat-s31]
  cites: ['Compendium, Combat']

- id: basics-fire-attack
  title: Fire Attacks by enemies
  question: How do you block a Fire Attack?
  summary: >-
    Ice Block and Cold Fire Block count in full against a Fire Attack. Physical Block and Fire
    Block count half, rounded down, so Fire Attack 4 takes Ice Block 4 or plain Block 8.
  standing: official
  asks:
    - Which Blocks are efficient against a Fire Attack?
    - fire block vs fire attack
    - A dragon attacks with fire, can I use ordinary Block?
    - What stops an enemy's flames?
    - What does Fire Attack on an enemy token mean?
  subjects: [fire-attack, blocking, elements]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-ice-attack
  title: Ice Attacks by enemies
  question: How do you block an Ice Attack?
  summary: >-
    Fire Block and Cold Fire Block count in full against an Ice Attack. Physical Block and Ice
    Block count half, rounded down, so Ice Attack 4 takes Fire Block 4 or plain Block 8.
  standing: official
  asks:
    - Which Blocks are efficient against an Ice Attack?
    - ice block vs ice attack
    - An enemy attacks with ice, can I use ordinary Block?
    - What stops an enemy's frost?
    - What does Ice Attack on an enemy token mean?
  subjects: [ice-attack, blocking, elements]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-ambush
  title: Enemies with Ambush
  question: What does Ambush on an enemy do?
  summary: >-
    A rampaging enemy with Ambush is provoked from up to 2 spaces away: by a step that both starts
    and ends within 2 spaces of it. If the step does not end adjacent to the enemy, a revealed
    space that is neither mountain nor lake must lie between you.
  points:
    - An Ambush enemy is not provoked if its route to your Hero would cross a Wall.
    - You can still challenge an Ambush enemy only from an adjacent space.
    - Movement that provokes no rampaging enemies, such as Wings of Wind, also avoids an Ambush.
    - >-
      Enemies get Ambush from a scenario, such as The Hidden Valley, or from the Ambush variant,
      which gives it to every rampaging enemy that is not on a starting tile.
  standing: official
  asks:
    - How does the Ambush ability of rampaging enemies work?
    - ambush trait meaning
    - Can an ambushing enemy attack me from two spaces away?
    - How close can I walk past an enemy with Ambush?
  subjects: [ambush-trait, rampaging-enemy]
  same_rule: [basics-ambush-trait]
  references: [combat-q30, basics-ambush-trait]
  cites: [Shades of Tezla p. 2, Shades of Tezla p. 3, Shades of Tezla p. 10]

- id: basics-summoned-monster-limits
  title: What can be done to a summoned monster
  question: What can and cannot be done to a summoned monster?
  summary: >-
    A summoned monster is present only in the Block and Assign Damage phases, so you cannot attack
    it in either attack phase, and it never gives Fame. You can block or weaken its attack, but
    once it is drawn you can no longer cancel that attack.
  points:
    - No effect can target the summoner while its summoned monster stands in for it.
    - >-
      An effect that destroys the blocked enemy, such as Exploding Shield, destroys the summoned
      monster and leaves the summoner alive.
    - A monster summoned by a City's defender gets that City's bonus.
    - A summoner from a Shades of Tezla faction summons tokens of its own faction.
  standing: official
  asks:
    - Can I attack a summoned monster?
    - summoned monster limits
    - Which effects work on a summoned creature?
  subjects: [summoner, monster]
  references: [basics-summoner, combat-s23, cities-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Assign Damage Phase', 'Official FAQ, Combat',
    'Official FAQ, Cities', 'Compendium, Combat S23', Shades of Tezla p. 2]

- id: basics-enemy-colors
  title: Enemy token colors
  question: What does each color of enemy token stand for?
  summary: >-
    Green tokens are Orcs, red ones Draconum and brown ones monsters. Gray tokens garrison Keeps,
    violet ones Mage Towers and white ones Cities.
  points:
    - Shades of Tezla adds green, brown and red tokens that belong to its two factions.
    - Ancient Ruins can call for enemy tokens of any of the six colors.
    - Volkare's army is drawn from the green, gray, red and white piles.
  tables:
    - columns: [Color, Where it is met]
      rows:
        - [Green, Rampaging Orcs]
        - [Gray, "Keeps; the Blue, Green and White Cities"]
        - [Violet, "Mage Towers, burning a Monastery; the Blue and Red Cities"]
        - [Brown, "Dungeons, Monster Dens, Spawning Grounds, Mazes, summons; the Green and Red Cities"]
        - [Red, "Rampaging Draconum, Tombs, Labyrinths"]
        - [White, All four Cities]
  standing: official
  asks:
    - enemy pile colors
    - Which enemy pile do I draw from for each site?
    - What are the purple enemy tokens?
    - Where are brown enemies used?
  subjects: [enemy-tokens]
  cites: ['Rulebook, Combat with Enemies', Site description cards, Lost Legion p. 5,
    Lost Legion pp. 7-9, Shades of Tezla p. 2]
