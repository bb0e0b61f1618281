section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-pvp-when-allowed
  title: When you may attack a Hero
  question: When can you attack another player?
  summary: >-
    You attack another player by ending your movement in that Hero's space, and the attack is your
    action for the turn. PvP combat is barred on the Portal, in a City, against a Hero whose Round
    Order token is face down, and once the End of the Round is announced or the game's end is
    triggered.
  points:
    - >-
      There is no PvP combat in a cooperative scenario, between teammates, or where the players
      agreed to forbid it.
    - You may not step into another Hero's space with a move that provokes a rampaging enemy.
    - >-
      If you stop in another Hero's space when PvP is barred, you get no action and make a Forced
      Withdrawal, unless the space is the Portal or a conquered City.
    - 'One to Return is an exception: after its first Day, Heroes can fight on the Portal.'
    - >-
      Attacking a Hero in their own Keep is also an assault and costs 1 Reputation.
  standing: official
  asks:
    - when is pvp allowed
    - Can I attack a player in a city?
    - Can I attack someone after end of round is called?
    - How do I start a fight with another hero?
  subjects: [player-versus-player-combat]
  cites:
    - 'Rulebook, Player versus Player Combat'
    - 'Rulebook, Movement'
    - 'Rulebook, Combat with Enemies'
    - 'Scenario Book, One to Return'

- id: basics-pvp-aggressor-and-defender
  title: Aggressor, defender, attacker, blocker
  question: Who are the aggressor, defender, attacker and blocker in PvP?
  summary: >-
    The aggressor is the player who moved in and started the PvP combat, and the defender is the
    player who was already there; those roles stay fixed. Attacker and blocker swap with every
    attack: the attacker is whoever makes the current attack, and the blocker is its target.
  standing: official
  asks:
    - aggressor vs attacker
    - What is the aggressor?
    - Who is the blocker when two players fight?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Player versus Player Combat', 'Rulebook, Ranged and Siege Attacks (PvP)']

- id: basics-pvp-attacked
  title: Being attacked by a player
  question: What do you do when another player attacks you?
  summary: >-
    When another player attacks you, first use any between-turn effects you want, such as
    plundering your Village, then choose to attend fully or partially. Either way you can attack
    and block with cards and Units, but you cannot move, explore, take an action or announce the
    End of the Round.
  tables:
    - columns: ['Defender', 'Fully', 'Partially']
      rows:
        - ['Next turn', 'Skipped', 'Played']
        - ['Source die', 'Yes', 'Only by an effect']
        - ['Skills', 'Yes', 'Out-of-turn ones only']
        - ['Start-of-turn benefits', 'Yes', 'No']
        - ['Heal afterward', 'Yes', 'No']
        - ['Draw afterward', 'Yes', 'No']
        - ['Open to a new attack', 'Not while flipped', 'Yes']
  standing: official
  asks:
    - fully vs partially attend
    - I am being attacked by another player, what are my options?
    - What is the difference between full and partial attendance?
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s2, player-versus-player-combat-q5]
  cites: ['Rulebook, Player versus Player Combat', 'Official FAQ, Other']

- id: basics-pvp-fully-attending
  title: Fully attending
  question: What does it mean to fully attend a PvP combat?
  summary: >-
    A defender who fully attends takes their next turn early, and needs at least one non-Wound card
    in hand to do so. They get start-of-turn benefits, a Source die and their Skills, may play
    special and healing effects after the fight, and then do all the end-of-turn steps, drawing
    included.
  points:
    - >-
      A fully attending defender turns their Round Order token face down and cannot be attacked by
      a player while it stays so.
    - >-
      When a fully attending defender's turn comes, they turn the token back and skip that turn,
      without even announcing the End of the Round.
    - Fully attending allows no movement, exploring or other action.
  standing: official
  asks:
    - fully attend
    - Do I lose my turn if I defend with everything?
    - Can I fully attend with only wounds in hand?
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s2]
  cites: ['Rulebook, Player versus Player Combat']

- id: basics-pvp-partially-attending
  title: Partially attending
  question: What does it mean to partially attend a PvP combat?
  summary: >-
    A defender who partially attends keeps their next turn, and can still attack and block. They
    get no Source die unless an effect grants one, and no Skills except those usable on other
    players' turns.
  points:
    - >-
      A partially attending defender stops when the combat ends: no healing, no special effects, no
      end-of-turn steps and no new cards.
    - >-
      Mana that a partially attending defender gained but did not use stays until their own turn
      ends.
    - >-
      A partially attending defender's Round Order token stays face up, so other players may attack
      them too.
  standing: official
  asks:
    - partially attend
    - Can I defend against a player without losing my turn?
    - Do I draw cards after partially attending?
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s3]
  cites: ['Rulebook, Player versus Player Combat']

- id: basics-pvp-ranged-phase
  title: PvP ranged phase
  question: How does the Ranged and Siege Attack phase work in PvP?
  summary: >-
    In PvP the defender has the first chance to make a Ranged or Siege Attack, and the players then
    alternate, each attacking or passing. The target may block, and the attacker assigns what gets
    through as damage. The phase ends when both players pass one after the other.
  points:
    - Sideways cards add no Attack in the PvP ranged phase.
    - >-
      Against a defender in a Keep or Mage Tower, the aggressor can use only Siege Attacks in the
      PvP ranged phase.
  standing: official
  asks:
    - pvp ranged phase
    - Who attacks first in pvp?
    - Who shoots first when two heroes fight?
  subjects: [player-versus-player-combat, ranged-attack]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)']

- id: basics-pvp-fortified-defender
  title: A fortified defender
  question: Is a Hero who defends in a Keep or Mage Tower fortified in PvP?
  verdict: yes
  summary: >-
    When PvP combat takes place at a Keep or Mage Tower, the aggressor can use only Siege Attacks
    in the Ranged and Siege Attack phase. The site protects the defender alone, who may still use
    Ranged Attacks. Fortification has no effect in melee.
  standing: official
  asks:
    - pvp keep fortified
    - Can I use ranged attack on a player in a keep?
    - Does a mage tower protect me from another player?
  subjects: [player-versus-player-combat, fortified]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)', 'Rulebook, Melee Attacks (PvP)']

- id: basics-pvp-blocking
  title: Blocking in PvP
  question: How does blocking work in PvP?
  summary: >-
    In PvP a partial Block does reduce the attack. Every 2 Block cancel 1 Attack in the Ranged and
    Siege Attack phase, and every 1 Block cancels 1 Attack in melee. Inefficient Block is halved
    first, rounding down.
  points:
    - A PvP Block is efficient if it is efficient against any one element in the attack.
    - A Block that removes Swiftness cancels Attack 1 for 1 in the PvP ranged phase too.
    - >-
      In the PvP ranged phase, Ranged Fire Attack 4 drops to 2 against Ice Block 4, and only to 3
      against physical Block 7.
  standing: official
  asks:
    - pvp block
    - Can I partially block another player's attack?
    - How much block stops a player's ranged attack?
  subjects: [player-versus-player-combat, blocking]
  references: [player-versus-player-combat-s11]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)', 'Rulebook, Melee Attacks (PvP)']

- id: basics-pvp-damage
  title: Damage in PvP
  question: How is damage assigned in PvP?
  summary: >-
    In PvP the attacker assigns the unblocked damage, and each Wound costs the target's full Armor.
    The attacker may wound any of the opponent's unwounded Units, and the Hero as often as the
    damage pays for. Damage too small to pay for a Wound wounds nobody, and the attacker may also
    leave damage unused.
  points:
    - In PvP a Unit that resists any element in the attack costs twice its Armor to wound.
    - PvP Wounds go into the Hero's hand and can knock the Hero out, as against enemies.
  standing: official
  asks:
    - pvp damage
    - Who chooses where the damage goes when players fight?
    - How many wounds do I deal to another hero?
    - Can I knock out another player?
  subjects: [player-versus-player-combat, assigning-damage]
  references: [player-versus-player-combat-s13]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)', 'Walkthrough p. 19']

- id: basics-pvp-melee-phase
  title: PvP melee phase
  question: How does the Melee Attack phase work in PvP?
  summary: >-
    In PvP melee the aggressor attacks first, and the players alternate until one is forced to
    retreat or both pass one after the other. Every kind of Attack counts, fortification is
    ignored, and each point of Block cancels 1 Attack. Damage can buy Wounds, steal Artifacts or
    force a retreat.
  standing: official
  asks:
    - pvp melee
    - Who goes first in melee against a player?
    - How many times can we attack each other?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Melee Attacks (PvP)']

- id: basics-pvp-sideways-cards
  title: Sideways cards in PvP
  question: Can sideways cards add to an attack in PvP?
  verdict: depends
  summary: >-
    A sideways card gives physical Attack 1 in PvP melee, but adds no Attack in the Ranged and
    Siege Attack phase. Adding one puts a physical element into the attack, so every Block is
    efficient against it and Units with Physical Resistance count double Armor.
  standing: official
  asks:
    - pvp sideways card
    - Does a sideways card spoil my fire attack against a player?
  subjects: [player-versus-player-combat, sideways-card]
  cites: ['Rulebook, Melee Attacks (PvP)', 'Rulebook, Ranged and Siege Attacks (PvP)']

- id: basics-pvp-stealing-artifacts
  title: Stealing an Artifact
  question: Can you steal an Artifact from another player?
  verdict: yes
  summary: >-
    In PvP melee, 5 unblocked damage steals one Artifact, which goes to your discard pile. The
    Artifact has to be in the opponent's discard pile or play area, or on a wounded Unit, even one
    that this same attack wounded. An Artifact in their hand or deck, or on an unwounded Unit, is
    safe.
  standing: official
  asks:
    - steal artifact
    - How much damage to take a player's artifact?
    - Can my banner be stolen?
  subjects: [player-versus-player-combat, artifact-cards]
  cites: ['Rulebook, Melee Attacks (PvP)']

- id: basics-pvp-forcing-retreat
  title: Forcing a retreat
  question: How do you force another player to retreat?
  summary: >-
    In PvP melee, choose an adjacent space that is accessible and safe for the opponent, and spend
    unblocked damage equal to its unmodified Move cost. The opponent moves there, the combat ends
    and you have won. That retreat never provokes rampaging enemies.
  standing: official
  asks:
    - pvp retreat
    - How do I push another hero off a space?
    - How do I win a fight against a player?
    - Can I push a player into a lake?
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s6]
  cites: ['Rulebook, Melee Attacks (PvP)', 'Rulebook, Combat Outcome (PvP)']

- id: basics-pvp-fame
  title: Fame for winning PvP
  question: How much Fame do you gain for beating another player?
  summary: >-
    Forcing another Hero to retreat earns Fame only if you have less Fame than they do. At the same
    level you gain 1 Fame; at a lower level you gain 1 plus 2 for each level you are behind.
  tables:
    - columns: ['Winner is', 'Fame']
      rows:
        - ['Equal or ahead in Fame', '0']
        - ['Behind in Fame, same level', '1']
        - ['1 level lower', '3']
        - ['2 levels lower', '5']
        - ['3 levels lower', '7']
  standing: official
  asks:
    - pvp fame
    - What do I get for winning pvp?
    - Is there a reward for defeating another hero?
  subjects: [player-versus-player-combat, fame]
  cites: ['Rulebook, Combat Outcome (PvP)']

- id: basics-pvp-draw
  title: A drawn PvP combat
  question: What happens when both players stop attacking in PvP?
  summary: >-
    When both players pass in PvP melee, the combat is a draw: nobody gains Fame, and the aggressor
    goes back to the space they attacked from. That step is not a Forced Withdrawal and gives no
    Wound, but if that space is unsafe, a Forced Withdrawal follows from there.
  standing: official
  asks:
    - pvp draw
    - Who keeps the space if nobody wins the fight between players?
    - pvp tie who retreats
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Combat Outcome (PvP)']

- id: basics-pvp-targeting-hero
  title: Enemy effects on a Hero
  question: Can an effect that targets an enemy target the opposing Hero in PvP?
  verdict: no
  summary: >-
    In PvP, an effect that targets enemies can target only the opponent's unwounded Units, never
    their Hero.
  points:
    - >-
      In PvP a Unit with Fire Resistance ignores such effects from red cards and red-mana Unit
      abilities, and a Unit with Ice Resistance ignores the blue ones.
    - In PvP an effect that destroys an enemy only wounds the Unit.
    - In PvP a Unit's Armor cannot be lowered below 1.
  note: >-
    Whether an effect that weakens an attack can lower the opposing Hero's own Attack in PvP is
    unsettled; one unofficial approach allows it, and a simpler one does not.
  standing: official
  asks:
    - pvp spells target hero
    - Can I cast a destroy spell on another player?
    - Can I destroy another player's unit with a spell?
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-o8]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-block-side-effects
  title: A Block's extra effect in PvP
  question: What does a Block's extra effect do in PvP?
  summary: >-
    In PvP, a Block's effect on the blocked enemy can be aimed at any Unit that contributed to the
    attack, and has no target if none did. If the effect needs a successful Block, you have to
    bring the attack down to 0.
  standing: official
  asks:
    - pvp successful block
    - What counts as the blocked enemy when I block a player?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-counting-enemies
  title: Number of enemies in PvP
  question: How many enemies do you face in PvP, for effects that count them?
  summary: >-
    In PvP, count 1 for the opposing Hero, plus each of their Units that is ready and unwounded or
    is contributing to the current attack or block.
  standing: official
  asks:
    - pvp number of enemies
    - Do a player's units count as enemies for a per-enemy bonus?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-stopping-attacks
  title: Stopping an attack in PvP
  question: How do effects that stop an enemy from attacking work in PvP?
  summary: >-
    In PvP, play an effect that stops an enemy from attacking while you are blocking: pick one Unit
    in the attack and subtract what it contributed. That Unit stays spent. Such an effect cannot
    cancel Blocks or special effects.
  standing: official
  asks:
    - pvp enemy does not attack
    - Can I stop another player's unit from attacking?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-skipping-phases
  title: Skipping Block and damage in PvP
  question: What does an effect that skips the Block and Assign Damage phases do in PvP?
  summary: >-
    In PvP, an effect that skips the Block and Assign Damage phases cancels one attack, ranged or
    melee. That attack deals no damage, its cards stay played and its Units spent, and the combat
    goes on.
  standing: official
  asks:
    - pvp skip block phase
    - Can I skip the damage phase against another player?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-lasting-effects
  title: How long effects last in PvP
  question: Does an effect that changes values or rules last for a whole PvP combat?
  verdict: yes
  summary: >-
    An effect that changes a value or a rule, such as one that ignores fortifications, holds until
    the PvP combat is over, not just for one attack.
  standing: official
  asks:
    - pvp effect duration
    - Does my effect last for only one exchange against a player?
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']
