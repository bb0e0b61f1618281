section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-pvp-when-allowed
  title: When you may attack a Hero
  question: When can you attack another player?
  summary: >-
    You attack another player by ending your movement in that Hero's space, and the attack is
    your action for the turn. PvP combat is barred on the Portal, in a City, against a Hero whose
    Round Order token is face down, and once the End of the Round is announced or the game's end
    is triggered.
  points:
    - >-
      There is no PvP combat in a cooperative scenario, between teammates, or where the players
      agreed to forbid it.
    - >-
      You may not step into another Hero's space with a move that provokes a rampaging enemy.
    - >-
      If you stop in another Hero's space when PvP is barred, you get no action and make a Forced
      Withdrawal, unless the space is the Portal or a conquered City.
    - 'One to Return is an exception: after its first Day, Heroes can fight on the Portal.'
    - Attacking a Hero in their own Keep is also an assault and costs 1 Reputation.
  standing: official
  asks:
    - >-
      How do I attack another player? | How do I start a fight with another hero? | how to start
      pvp | You attack another player by ending your movement in that Hero's space, and the attack
      is your action for the turn.
    - >-
      When is PvP allowed? | When can you attack another player? | when is pvp allowed | Rivals
      may fight except on the Portal, in a City, against a face-down Round Order token, or after
      End of Round or the game's end is triggered.
    - >-
      Can I attack another Hero in a City? | Can I attack a player in a city? | No. PvP combat
      is barred in a City.
    - >-
      Can I attack a player after End of Round is announced? | Can I attack someone after end
      of round is called? | No. PvP combat is barred once the End of the Round is announced or
      the game's end is triggered.
    - >-
      Can I attack a player on the Portal? | is pvp allowed on the portal | No. PvP combat is
      barred on the Portal, except in One to Return after its first Day.
    - >-
      Can I attack a player whose token is flipped? | can i attack someone whose round order token
      is face down | No. PvP combat is barred against a Hero whose Round Order token is face down.
    - >-
      Is there PvP in co-op? | can i attack my teammate | No. There is no PvP combat in a cooperative
      scenario or between teammates.
    - >-
      What if I stop on another Hero when PvP is barred? | ending on another player's space without
      pvp | Stopping on another Hero when PvP is barred means no action and a Forced Withdrawal,
      unless the space is the Portal or a conquered City.
    - >-
      Can I provoke a rampaging enemy while attacking a player? | can i move onto another hero
      with a move that provokes an orc | No. You may not step into another Hero's space with a
      move that provokes a rampaging enemy.
    - >-
      Does attacking a Hero in their Keep cost Reputation? | do i lose rep for pvp in their keep
      | Yes. Attacking a Hero in their own Keep is also an assault and costs 1 Reputation.
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Player versus Player Combat', 'Rulebook, Movement', 'Rulebook, Combat with
      Enemies', 'Scenario Book, One to Return']

- id: basics-pvp-aggressor-and-defender
  title: Aggressor, defender, attacker, blocker
  question: Who are the aggressor, defender, attacker and blocker in PvP?
  summary: >-
    The aggressor is the player who moved in and started the PvP combat, and the defender is the
    player who was already there; those roles stay fixed. Attacker and blocker swap with every
    attack: the attacker is whoever makes the current attack, and the blocker is its target.
  standing: official
  asks:
    - >-
      Who is the aggressor in PvP? | Who are the aggressor, defender, attacker and blocker in
      PvP? | aggressor vs attacker | What is the aggressor? | In PvP the aggressor moved in and
      the defender was already there; the attacker is whoever makes the current attack, and the
      blocker its target.
    - >-
      Who is the blocker in PvP? | Who is the blocker when two players fight? | The blocker in
      PvP is the target of the current attack, so attacker and blocker swap with every attack.
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Player versus Player Combat', 'Rulebook, Ranged and Siege Attacks (PvP)']

- id: basics-pvp-attacked
  title: Being attacked by a player
  question: What do you do when another player attacks you?
  summary: >-
    When another player attacks you, first use any between-turn effects you want, such as plundering
    your Village, then choose to attend fully or partially. Either way you can attack and block
    with cards and Units, but you cannot move, explore, take an action or announce the End of
    the Round.
  standing: official
  tables: [{columns: [Defender, Fully, Partially], rows: [[Next turn, Skipped, Played], [Source
            die, Yes, Only by an effect], [Skills, Yes, Out-of-turn ones only], [Start-of-turn
            benefits, Yes, No], [Heal afterward, Yes, No], [Draw afterward, Yes, No], [Open to
            a new attack, Not while flipped, Yes]]}]
  asks:
    - >-
      What do I do when another player attacks me? | What do you do when another player attacks
      you? | I am being attacked by another player, what are my options? | When another player
      attacks you, use any between-turn effects, then choose to attend fully or partially; either
      way you fight with cards and Units.
    - >-
      How do full and partial attendance differ? | fully vs partially attend | What is the difference
      between full and partial attendance? | Fully attending spends your next turn and gives a
      Source die, Skills, healing and a draw; partially attending keeps the turn and gives only
      out-of-turn Skills.
    - >-
      Can I plunder before defending in PvP? | can i pillage my village when another player attacks
      me | Yes. When another player attacks you, you may first use between-turn effects, such
      as plundering your Village.
    - >-
      Can I use Units when defending in PvP? | can my units fight when another player attacks
      me | Yes. A PvP defender can attack and block with cards and Units, whether attending fully
      or partially.
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s2, player-versus-player-combat-q5]
  cites: ['Rulebook, Player versus Player Combat', 'Official FAQ, Other']

- id: basics-pvp-fully-attending
  title: Fully attending
  question: What does it mean to fully attend a PvP combat?
  summary: >-
    A defender who fully attends takes their next turn early, and needs at least one non-Wound
    card in hand to do so. They get start-of-turn benefits, a Source die and their Skills, may
    play special and healing effects after the fight, and then do all the end-of-turn steps, drawing
    included.
  points:
    - >-
      A fully attending defender turns their Round Order token face down and cannot be attacked
      by a player while it stays so.
    - >-
      When a fully attending defender's turn comes, they turn the token back and skip that turn,
      without even announcing the End of the Round.
    - Fully attending allows no movement, exploring or other action.
  standing: official
  asks:
    - >-
      What does fully attending mean? | What does it mean to fully attend a PvP combat? | fully
      attend | A defender who fully attends takes their next turn early, with start-of-turn benefits,
      a Source die, Skills and all end-of-turn steps.
    - >-
      Do I skip my next turn after fully attending? | Do I lose my turn if I fully attend a PvP
      fight? | Yes. A defender who fully attends skips their next turn, only turning their Round
      Order token face up again.
    - >-
      Can I fully attend holding only Wounds? | Can I fully attend with only wounds in hand? |
      No. Fully attending takes at least one non-Wound card in hand.
    - >-
      Do I draw cards after fully attending? | do i refill my hand if i fully attend | Yes. A
      defender who fully attends does all the end-of-turn steps, drawing included.
    - >-
      Can I heal after fully attending? | can i play healing after the fight if i fully attend
      | Yes. A defender who fully attends may play special and healing effects after the fight.
    - >-
      Can I move when fully attending? | can i explore or take an action if i fully attend | No.
      Fully attending allows no movement, exploring or other action.
    - >-
      Can I announce End of Round on a skipped turn? | can i call end of round with my token flipped
      | No. A player who fully attended skips their turn without even announcing the End of the
      Round.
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
      A partially attending defender stops when the combat ends: no healing, no special effects,
      no end-of-turn steps and no new cards.
    - >-
      Mana that a partially attending defender gained but did not use stays until their own turn
      ends.
    - >-
      A partially attending defender's Round Order token stays face up, so other players may attack
      them too.
  standing: official
  asks:
    - >-
      What does partially attending mean? | What does it mean to partially attend a PvP combat?
      | partially attend | A defender who partially attends keeps their next turn and can attack
      and block, but has no usual Source die, healing or end-of-turn steps.
    - >-
      Can I defend in PvP and keep my turn? | Can I defend against a player without losing my
      turn? | Yes. A defender who partially attends keeps their next turn, and can still attack
      and block.
    - >-
      Do I draw cards after partially attending? | No. A partially attending defender gets no
      end-of-turn steps and no new cards.
    - >-
      Do I get a Source die when partially attending? | can i use the mana pool if i partially
      attend | No. A partially attending defender gets no Source die unless an effect grants one.
    - >-
      Can I use Skills when partially attending PvP? | do skills work if i partly attend a player's
      attack | Depends. A defender who partially attends PvP can use only Skills that are usable
      on other players' turns.
    - >-
      Do I keep mana after partially attending? | do my mana tokens stay after i partially attend
      | Yes. Mana that a partially attending defender gained but did not use stays until their
      own turn ends.
    - >-
      Can I be attacked again after partially attending PvP? | can a second player attack me if
      i partially attended | Yes. A partially attending defender's Round Order token stays face
      up, so other players may attack them too.
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s3]
  cites: ['Rulebook, Player versus Player Combat']

- id: basics-pvp-ranged-phase
  title: PvP ranged phase
  question: How does the Ranged and Siege Attack phase work in PvP?
  summary: >-
    In PvP the defender has the first chance to make a Ranged or Siege Attack, and the players
    then alternate, each attacking or passing. The target may block, and the attacker assigns
    what gets through as damage. The phase ends when both players pass one after the other.
  points:
    - Sideways cards add no Attack in the PvP ranged phase.
    - >-
      Against a defender in a Keep or Mage Tower, the aggressor can use only Siege Attacks in
      the PvP ranged phase.
  standing: official
  asks:
    - >-
      How does the PvP ranged phase work? | How does the Ranged and Siege Attack phase work in
      PvP? | pvp ranged phase | Starting with the defender, PvP players alternate Ranged or Siege
      Attacks, which the target may block, until both pass one after the other.
    - >-
      Who attacks first in PvP? | Who attacks first in pvp? | Who shoots first when two heroes
      fight? | In PvP the defender has the first chance to make a Ranged or Siege Attack, and
      the players then alternate.
    - >-
      Can I block Ranged Attacks in PvP? | can i block another player's siege attack | Yes. The
      target of a Ranged or Siege Attack in PvP may block, and the attacker assigns what gets
      through as damage.
  subjects: [player-versus-player-combat, ranged-attack]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)']

- id: basics-pvp-fortified-defender
  title: A fortified defender
  question: Is a Hero who defends in a Keep or Mage Tower fortified in PvP?
  verdict: yes
  summary: >-
    When PvP combat takes place at a Keep or Mage Tower, the aggressor can use only Siege Attacks
    in the Ranged and Siege Attack phase. The site protects the defender alone, who may still
    use Ranged Attacks. Fortification has no effect in melee.
  standing: official
  asks:
    - >-
      Am I fortified in a Keep in PvP? | Is a Hero who defends in a Keep or Mage Tower fortified
      in PvP? | pvp keep fortified | Does a mage tower fortify me against another player? | Yes.
      Against a defender at a Keep or Mage Tower, the aggressor can use only Siege Attacks in
      the Ranged and Siege Attack phase.
    - >-
      Do Ranged Attacks work on a Hero in a Keep? | Can I use ranged attack on a player in a keep?
      | Depends. Against a Hero defending a Keep, only Siege Attacks work in the ranged phase,
      but fortification has no effect in melee.
    - >-
      Can a fortified defender use Ranged Attacks in PvP? | can i use ranged attacks on a player
      who assaults me in my keep | Yes. In PvP a Keep or Mage Tower protects the defender alone,
      who may still use Ranged Attacks.
  subjects: [player-versus-player-combat, fortified]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)', 'Rulebook, Melee Attacks (PvP)']

- id: basics-pvp-blocking
  title: Blocking in PvP
  question: How does blocking work in PvP?
  summary: >-
    In PvP a partial Block does reduce the attack. Every 2 Block cancel 1 Attack in the Ranged
    and Siege Attack phase, and every 1 Block cancels 1 Attack in melee. Inefficient Block is
    halved first, rounding down.
  points:
    - A PvP Block is efficient if it is efficient against any one element in the attack.
    - A Block that removes Swiftness cancels Attack 1 for 1 in the PvP ranged phase too.
    - >-
      In the PvP ranged phase, Ranged Fire Attack 4 drops to 2 against Ice Block 4, and only to
      3 against physical Block 7.
  standing: official
  asks:
    - >-
      How does blocking work in PvP? | pvp block | How much block stops a player's ranged attack?
      | In PvP, every 2 Block cancel 1 Attack in the ranged phase and every 1 Block cancels 1
      in melee; inefficient Block is halved first.
    - >-
      Does partial Block count in PvP? | Can I partially block another player's attack? | Yes.
      In PvP a partial Block reduces the attack.
    - >-
      When is Block efficient in PvP? | blocking a mixed element attack from a player | A PvP
      Block is efficient if it is efficient against any one element in the attack.
    - >-
      What does removing Swiftness do in PvP? | anti-swift block against a player | A Block that
      removes Swiftness cancels Attack 1 for 1 in the PvP ranged phase.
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
    - >-
      How is damage assigned in PvP? | pvp damage | Who chooses where the damage goes when players
      fight? | How many wounds do I deal to another hero? | In PvP the attacker assigns the unblocked
      damage to the opposing Hero or unwounded Units, and each Wound costs the target's full Armor.
    - >-
      Can a Hero be knocked out in PvP? | Can I knock out another player? | Yes. PvP Wounds go
      into the Hero's hand and can knock the Hero out, as against enemies.
    - >-
      Does damage below Armor cause a Wound in PvP? | do i round up damage against another player
      | No. In PvP, damage too small to pay a target's full Armor wounds nobody.
    - >-
      Can I wound another player's Units in PvP? | can i target my opponent's units with pvp damage
      | Yes. In PvP the attacker may wound any of the opponent's unwounded Units by paying their
      Armor in damage.
    - >-
      How do Unit resistances work in PvP? | resistant unit against a player's attack | In PvP
      a Unit that resists any element in the attack costs twice its Armor to wound.
  subjects: [player-versus-player-combat, assigning-damage]
  references: [player-versus-player-combat-s13]
  cites: ['Rulebook, Ranged and Siege Attacks (PvP)', Walkthrough p. 19]

- id: basics-pvp-melee-phase
  title: PvP melee phase
  question: How does the Melee Attack phase work in PvP?
  summary: >-
    In PvP melee the aggressor attacks first, and the players alternate until one is forced to
    retreat or both pass one after the other. Every kind of Attack counts, fortification is ignored,
    and each point of Block cancels 1 Attack. Damage can buy Wounds, steal Artifacts or force
    a retreat.
  standing: official
  asks:
    - >-
      How does PvP melee work? | How does the Melee Attack phase work in PvP? | pvp melee | In
      PvP melee the players alternate attacks, aggressor first; each Block cancels 1 Attack, and
      damage buys Wounds, steals Artifacts or forces a retreat.
    - >-
      Who attacks first in PvP melee? | Who goes first in melee against a player? | The aggressor
      attacks first in PvP melee.
    - >-
      How many attacks can I make in PvP melee? | How many times can we attack each other? | In
      PvP melee the players alternate attacks until one is forced to retreat or both pass one
      after the other.
    - >-
      Can I use Ranged Attacks in PvP melee? | do siege attacks count in melee against a player
      | Yes. Every kind of Attack counts in PvP melee, and fortification is ignored.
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
    - >-
      Can I attack with sideways cards in PvP? | Can sideways cards add to an attack in PvP? |
      pvp sideways card | Depends. A sideways card gives physical Attack 1 in PvP melee, but adds
      no Attack in the Ranged and Siege Attack phase.
    - >-
      Does a sideways card add a physical element in PvP? | Does a sideways card spoil my fire
      attack against a player? | Yes. A sideways card adds a physical element to a PvP attack,
      so every Block is efficient against that attack.
  subjects: [player-versus-player-combat, sideways-card]
  cites: ['Rulebook, Melee Attacks (PvP)', 'Rulebook, Ranged and Siege Attacks (PvP)']

- id: basics-pvp-stealing-artifacts
  title: Stealing an Artifact
  question: Can you steal an Artifact from another player?
  verdict: yes
  summary: >-
    In PvP melee, 5 unblocked damage steals one Artifact, which goes to your discard pile. The
    Artifact has to be in the opponent's discard pile or play area, or on a wounded Unit, even
    one that this same attack wounded. An Artifact in their hand or deck, or on an unwounded Unit,
    is safe.
  standing: official
  asks:
    - >-
      Can you steal an Artifact from another player? | steal artifact | Yes. In PvP melee, 5 unblocked
      damage steals an Artifact from the opponent's discard pile, play area or wounded Unit.
    - >-
      What does stealing an Artifact cost? | How much damage to take a player's artifact? | Stealing
      one Artifact costs 5 unblocked damage in PvP melee, and the Artifact goes to your discard
      pile.
    - >-
      Can a Banner be stolen in PvP? | Can my banner be stolen? | Depends. A Banner can be stolen
      from a wounded Unit, a discard pile or a play area, but not from an unwounded Unit, hand
      or deck.
    - >-
      Can I steal an Artifact from a player's hand? | can i steal an artifact from their deck
      | No. An Artifact in the opponent's hand or deck, or on an unwounded Unit, cannot be stolen
      in PvP.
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
    - >-
      How do I win a PvP combat? | How do you force another player to retreat? | pvp retreat |
      How do I push another hero off a space? | How do I win a fight against a player? | In PvP
      melee, force a retreat by spending unblocked damage equal to the unmodified Move cost of
      an adjacent space accessible and safe for the opponent.
    - >-
      Can I force a Hero to retreat into a lake? | Can I push a player into a lake? | No. A Hero
      can be forced to retreat only to an adjacent space that is accessible and safe for them.
    - >-
      Does a PvP retreat provoke rampaging enemies? | do orcs attack a player who is pushed back
      in pvp | No. A retreat forced in PvP never provokes rampaging enemies.
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-s6]
  cites: ['Rulebook, Melee Attacks (PvP)', 'Rulebook, Combat Outcome (PvP)']

- id: basics-pvp-fame
  title: Fame for winning PvP
  question: How much Fame do you gain for beating another player?
  summary: >-
    Forcing another Hero to retreat earns Fame only if you have less Fame than they do. At the
    same level you gain 1 Fame; at a lower level you gain 1 plus 2 for each level you are behind.
  standing: official
  tables: [{columns: [Winner is, Fame], rows: [[Equal or ahead in Fame, '0'], ['Behind in Fame,
            same level', '1'], [1 level lower, '3'], [2 levels lower, '5'], [3 levels lower, '7']]}]
  asks:
    - >-
      How much Fame for winning PvP? | How much Fame do you gain for beating another player? |
      pvp fame | What do I get for winning pvp? | A PvP winner with less Fame than the loser gains
      1 Fame, plus 2 for each level behind; any other winner gains none.
    - >-
      Do I gain Fame for winning PvP? | Is there a reward for defeating another hero? | Depends.
      Forcing another Hero to retreat earns Fame only if you have less Fame than they do.
  subjects: [player-versus-player-combat, fame]
  cites: ['Rulebook, Combat Outcome (PvP)']

- id: basics-pvp-draw
  title: A drawn PvP combat
  question: What happens when both players stop attacking in PvP?
  summary: >-
    When both players pass in PvP melee, the combat is a draw: nobody gains Fame, and the aggressor
    goes back to the space they attacked from. That step is not a Forced Withdrawal and gives
    no Wound, but if that space is unsafe, a Forced Withdrawal follows from there.
  standing: official
  asks:
    - >-
      What happens if PvP ends in a draw? | What happens when both players stop attacking in PvP?
      | pvp draw | Who keeps the space if nobody wins the fight between players? | pvp tie who
      retreats | When both players pass in PvP melee, nobody gains Fame and the aggressor goes
      back to the space they attacked from.
    - >-
      Does the aggressor take a Wound after a PvP draw? | do i get wounded stepping back after
      a pvp tie | Depends. Stepping back after a PvP draw gives no Wound, but a Forced Withdrawal
      follows if that space is unsafe.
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
  standing: official
  note: >-
    Whether an effect that weakens an attack can lower the opposing Hero's own Attack in PvP is
    unsettled; one unofficial approach allows it, and a simpler one does not.
  asks:
    - >-
      Can effects on enemies target a Hero in PvP? | Can an effect that targets an enemy target
      the opposing Hero in PvP? | pvp enemy-targeting spells on hero | No. In PvP, an effect that
      targets enemies can target only the opponent's unwounded Units, never their Hero.
    - >-
      Can a Spell destroy another Hero in PvP? | Can I cast a destroy spell on another player?
      | No. In PvP, an effect that destroys an enemy cannot target the opposing Hero.
    - >-
      Does a destroy effect kill a Unit in PvP? | Can I destroy another player's unit with a spell?
      | No. In PvP, an effect that destroys an enemy only wounds the Unit.
    - >-
      Which effects do resistant Units ignore in PvP? | fire resistant unit against red cards
      in pvp | In PvP a Unit with Fire Resistance ignores targeting effects from red cards and
      red-mana abilities, and one with Ice Resistance ignores blue ones.
    - >-
      Can a Unit's Armor drop to 0 in PvP? | can i reduce a player's unit to zero armor | No.
      In PvP a Unit's Armor cannot be lowered below 1.
  subjects: [player-versus-player-combat]
  references: [player-versus-player-combat-o8]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-block-side-effects
  title: A Block's extra effect in PvP
  question: What does a Block's extra effect do in PvP?
  summary: >-
    In PvP, a Block's effect on the blocked enemy can be aimed at any Unit that contributed to
    the attack, and has no target if none did. If the effect needs a successful Block, you have
    to bring the attack down to 0.
  standing: official
  asks:
    - >-
      Who is the blocked enemy in PvP? | What does a Block's extra effect do in PvP? | What counts
      as the blocked enemy when I block a player? | In PvP, a Block's effect on the blocked enemy
      can be aimed at any Unit that contributed to the attack, and has no target otherwise.
    - >-
      What counts as a successful Block in PvP? | pvp successful block | A Block is successful
      in PvP only if it brings the attack down to 0.
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-counting-enemies
  title: Number of enemies in PvP
  question: How many enemies do you face in PvP, for effects that count them?
  summary: >-
    In PvP, count 1 for the opposing Hero, plus each of their Units that is ready and unwounded
    or is contributing to the current attack or block.
  standing: official
  asks:
    - >-
      How many enemies do I face in PvP? | How many enemies do you face in PvP, for effects that
      count them? | pvp number of enemies | In PvP, count the opposing Hero plus each of their
      Units that is ready and unwounded or contributing to the current attack or block.
    - >-
      Do Units count as enemies in PvP? | Do a player's units count as enemies for a per-enemy
      bonus? | Depends. In PvP, an opposing Unit counts as an enemy if it is ready and unwounded
      or contributing to the current attack or block.
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-stopping-attacks
  title: Stopping an attack in PvP
  question: How do effects that stop an enemy from attacking work in PvP?
  summary: >-
    In PvP, play an effect that stops an enemy from attacking while you are blocking: pick one
    Unit in the attack and subtract what it contributed. That Unit stays spent. Such an effect
    cannot cancel Blocks or special effects.
  standing: official
  asks:
    - >-
      How do attack-stopping effects work in PvP? | How do effects that stop an enemy from attacking
      work in PvP? | pvp enemy does not attack | In PvP, play an effect that stops an enemy from
      attacking while you block: pick one Unit in the attack and subtract what it contributed.
    - >-
      Can an effect cancel a Unit's attack in PvP? | Can a does-not-attack effect stop another
      player's unit? | Yes. In PvP, an effect that stops an enemy from attacking subtracts one
      Unit's contribution to the attack, and that Unit stays spent.
    - >-
      Can attack-stopping effects cancel Blocks in PvP? | can i stop a player's unit from blocking
      with a does not attack effect | No. In PvP, an effect that stops an enemy from attacking
      cannot cancel Blocks or special effects.
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']

- id: basics-pvp-skipping-phases
  title: Skipping Block and damage in PvP
  question: What does an effect that skips the Block and Assign Damage phases do in PvP?
  summary: >-
    In PvP, an effect that skips the Block and Assign Damage phases cancels one attack, ranged
    or melee. That attack deals no damage, its cards stay played and its Units spent, and the
    combat goes on.
  standing: official
  asks:
    - >-
      What does skipping the Block phase do in PvP? | What does an effect that skips the Block
      and Assign Damage phases do in PvP? | pvp skip block phase | In PvP, an effect that skips
      the Block and Assign Damage phases cancels one attack, ranged or melee, and the combat goes
      on.
    - >-
      Do effects that skip the damage phase work in PvP? | Can I use a skip-the-damage-phase effect
      against another player? | Yes. In PvP, an effect that skips the Block and Assign Damage
      phases cancels one attack, whose cards stay played and Units spent.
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
    - >-
      Do rule-changing effects last the whole PvP combat? | Does an effect that changes values
      or rules last for a whole PvP combat? | pvp effect duration | Yes. An effect that changes
      a value or a rule holds until the PvP combat is over.
    - >-
      Does a rule-changing effect end after one PvP attack? | Does an effect that changes a rule
      last for only one exchange against a player? | No. An effect that changes a value or a rule
      holds until the PvP combat is over, not just for one attack.
  subjects: [player-versus-player-combat]
  cites: ['Rulebook, Special Combat Effects (PvP)']
