section: Rule Summaries
kind: topic
filed_under: [rule-summaries]

rulings:
- id: rule-summaries-n1
  title: Cooperative City assault steps
  question: How does a cooperative City assault work?
  summary: >-
    One player invites others next to the City and proposes how many defenders each will face;
    the tokens are dealt at random, each player fights their share in turn, and the City falls
    only if every defender is defeated.
  points:
    - >-
      You can start one only before the end of the round is announced or the scenario conditions
      are met, and before you have taken your Action.
    - >-
      The initiator must be next to the City, or able to reach it with Underground Attack, and
      must not share a space with another Mage Knight.
    - >-
      Invited Mage Knights must be next to the City with their Round Order tokens face up, and
      each must hold a card that is not a Wound. Every participant has to take on one defender
      or more.
    - >-
      If the proposed numbers are accepted, each invited player turns their Round Order token
      face down and loses their next turn. The defenders are then shuffled and dealt out.
    - The initiator fights first, and the others follow in turn order.
    - >-
      Each participant may use one Source die, and no die goes back until the assault has ended.
    - >-
      Each participant begins by moving straight into the City, with no other movement or Action.
    - >-
      Rampaging enemies provoked by a player's move join that player's fight. A player may also
      challenge rampaging enemies next to the City that nobody has challenged yet.
    - >-
      Each combat follows the normal rules, and a player's effects reach only the enemies that
      player faces.
    - If any defender survives, everyone withdraws to the space they came from.
    - >-
      Participants then end their turns in the same order, and may play Healing and Special Effects
      just beforehand.
  standing: official
  note: The source says 'Underground Spell'; the rulebook names Underground Attack.
  asks:
    - >-
      What are the steps of a cooperative City assault? | How does a cooperative City assault
      work? | coop city assault procedure | My friend and I are both next to the city, how do
      we attack it together? | One player invites others next to the City and proposes shares;
      defenders are dealt at random, and each player fights their share in turn.
    - >-
      Who can take part in a cooperative City assault? | What are the requirements to initiate
      a cooperative City assault? | Invited Heroes must be next to the City, with Round Order
      tokens face up and a non-Wound card in hand.
    - >-
      When can I start a cooperative City assault? | You can start a cooperative assault before
      taking your Action, and before the Round's end is announced or the scenario conditions are
      met.
    - >-
      Do I lose my next turn for joining a cooperative assault? | Do I lose my next turn if I
      help storm a city? | Yes. Each invited player turns their Round Order token face down and
      loses their next turn.
    - >-
      In what order do we fight in a cooperative assault? | In a joint city attack, who fights
      first and do my effects hit my partner's enemies? | The initiator fights first and the others
      follow in turn order, each player's effects reaching only their own enemies.
    - >-
      Do my effects reach my partner's enemies in a cooperative assault? | No. In a cooperative
      assault, a player's effects reach only the enemies that player faces.
    - >-
      Can each player use a Source die in a cooperative assault? | Yes. Each participant may use
      one Source die, and no die goes back until the assault has ended.
    - >-
      Can I move elsewhere first in a cooperative assault? | No. Each participant begins by moving
      straight into the City, with no other movement or Action.
    - >-
      Can rampaging enemies join a cooperative assault? | Yes. Rampaging enemies that a player
      provokes or challenges join that player's fight.
    - >-
      Can I heal after a cooperative assault? | Yes. Participants may play Healing and Special
      Effects just before ending their turns.
  subjects: [cooperative-assault, cities, round-order]
  same_rule: [basics-cooperative-assault-outline]
  dropped: true

- id: rule-summaries-n2
  title: PvP combat steps
  question: How does Player versus Player combat work?
  summary: >-
    You attack by moving into another Mage Knight's space. The defender attends fully or partially,
    then the two trade attacks in a ranged phase and a melee phase until one is forced to retreat
    or both stop.
  points:
    - >-
      PvP cannot happen in a City or on the Portal, after the end of the round is announced or
      the scenario conditions are met, or if the move would provoke a rampaging enemy.
    - >-
      A partially attending defender may play cards, activate Units and turn crystals into mana.
      They get no Source die, no Skills except those usable out of turn, no Healing or Special
      Effects outside the combat, and no end-of-turn steps, so no new cards.
    - >-
      A fully attending defender takes their next turn early: they may use a Source die, Skills,
      cards and Units, play Special and Healing cards after the fight, and do every end-of-turn
      step. This choice is open only to a defender holding a card that is not a Wound.
    - >-
      A fully attending defender turns their Round Order token face down and cannot be attacked
      in PvP while it stays so. On their next turn they only turn it back and retrieve any expired
      Skill from the center.
    - >-
      However the defender attends, neither player may move, explore or take another Action. The
      defender may still use between-turn effects, such as plundering a Village.
    - >-
      The defender attacks first in the ranged phase, and the aggressor first in melee. Each phase
      goes on until both pass, and one attack may use any number of cards.
    - >-
      A defender in a Keep or Mage Tower cannot be hit by Ranged Attacks in the ranged phase.
    - >-
      Partial blocks work: 2 Block cancels 1 Attack in the ranged phase, and 1 cancels 1 in melee.
      Ranged-phase attacks count as Swift, so an effect that removes Swiftness makes Block count
      1 for 1.
    - >-
      Against an attack of mixed elements, a Block is efficient if it is efficient against any
      one of them.
    - >-
      The attacker assigns the damage among the opposing Units and hero, paying the target's Armor
      in damage for each Wound. A Unit resistant to any element in the attack has double Armor.
      A hero can be knocked out.
    - >-
      A sideways card in a melee attack makes it physical, so every Block is efficient and Units
      with Physical Resistance have double Armor.
    - >-
      Melee damage can be spent as Move points to push the opponent into an adjacent safe space,
      which ends the combat.
    - >-
      For 5 melee damage you steal an Artifact that was discarded this round, is in the play area
      or is on a wounded Unit. It goes to your discard pile.
    - >-
      Forcing a higher-level hero to retreat earns 1 Fame plus 2 per level of difference. At equal
      level it earns 1 Fame, provided you have less Fame than they do.
    - >-
      If both players give up, nobody gains Fame and the aggressor goes back to the space they
      came from.
    - >-
      Effects that target enemies can target only unwounded Units, never the hero. Units with
      Fire Resistance ignore such effects from red cards, and those with Ice Resistance from blue
      cards. An effect that destroys only wounds, and a Unit's Armor never falls below 1.
    - >-
      A Block's special effects can target only Units that contributed to the attack, not the
      hero.
    - >-
      The number of enemies you face is 1 for the opposing hero, plus their ready unwounded Units
      and the Units contributing to the current attack or block.
    - >-
      An effect that stops an enemy attacking can be used on a Unit contributing to the current
      attack. The Unit stays spent, and Special Effects and Blocks cannot be canceled this way.
    - >-
      An effect that skips the Block and damage phases cancels one attack. It deals no damage,
      its cards stay spent, and the combat goes on.
  standing: official
  note: >-
    The source gives 1 Fame for any win at equal level; the rulebook gives it only to a winner
    with less Fame.
  asks:
    - >-
      What are the steps of PvP combat? | How does Player versus Player combat work? | pvp sequence
      summary | I just moved onto another player's hex, how do we fight? | The PvP defender attends
      fully or partially, then both trade attacks in a ranged and a melee phase until one retreats
      or both stop.
    - >-
      How do full and partial attendance differ in PvP? | What is the difference between fully
      and partially attending PvP combat? | A fully attending defender takes their next turn early;
      a partially attending one goes without the Source die, most Skills and a fresh draw.
    - >-
      How much Fame does forcing a retreat give in PvP? | How much Fame do I get for driving off
      another hero? | Forcing a higher-level Hero to retreat earns 1 Fame plus 2 per level of
      difference; at equal level, 1 if you have less Fame.
    - >-
      How do Block and damage work in PvP? | How do blocking, damage and stealing artifacts work
      when fighting another player? | In PvP, partial Blocks work, and the attacker spends what
      gets through on Wounds or, in melee, on a retreat or stolen Artifact.
    - >-
      Can a partially attending defender use a Source die? | No. A partially attending PvP defender
      gets no Source die, but may use cards, Units and crystals.
    - >-
      Can I attend PvP fully with only Wounds in hand? | No. Attending fully is open only to a
      defender holding a card that is not a Wound.
    - >-
      Does Ranged Attack hit a PvP defender in a Keep in the ranged phase? | No. A defender in
      a Keep or Mage Tower cannot be hit by Ranged Attacks in the ranged phase.
    - >-
      Which Block is efficient against mixed elements in PvP? | In PvP, a Block is efficient against
      a mixed attack if it is efficient against any one of its elements.
    - Can a Hero be knocked out in PvP? | Yes. A Hero can be knocked out in PvP combat.
    - >-
      Where does an Artifact stolen in PvP go? | An Artifact stolen for 5 melee damage goes to
      your discard pile.
    - >-
      What happens if both players give up in PvP? | If both players give up, nobody gains Fame
      and the aggressor goes back to the space they came from.
    - >-
      Can effects that target enemies target a Hero in PvP? | No. In PvP, effects that target
      enemies can target only unwounded Units, never the Hero.
    - >-
      How many enemies do I count as facing in PvP? | In PvP, count the opposing Hero, their ready
      unwounded Units, and Units contributing to the current attack or block.
    - >-
      What does skipping the Block and damage phases do in PvP? | In PvP, an effect that skips
      the Block and damage phases cancels one attack, and the combat goes on.
  subjects: [player-versus-player-combat]
  same_rule: [basics-pvp-outline]
  dropped: true
