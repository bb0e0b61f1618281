section: Player versus Player Combat
kind: mechanic
filed_under: [player-versus-player-combat]

rulings:
- id: player-versus-player-combat-q1
  title: Order of play in PvP
  question: In what order are cards and effects played during Player versus Player combat?
  summary: >-
    As commonly played, the defender reacts first, the players then trade attacks (attack, block,
    offensive effects and damage, defensive effects), and afterwards the aggressor goes first
    for healing and for the end of turn.
  points:
    - >-
      PvP starts once the aggressor stops moving in another player's space. From then the aggressor
      is limited to the PvP sequence: Ranged and Siege Attacks, then Melee Attacks. As commonly
      played, the aggressor has no step of their own at the start for effects such as Into the
      Heat.
    - >-
      The defender first takes out-of-turn actions such as plundering or Motivation, then says
      whether they fully attend. If so, they take start-of-turn benefits such as a Magical Glade's.
      Then they may play Special Effects such as Mana Draw or Crystallize.
    - >-
      Each exchange opens with the attacker playing Special Effects and attacks allowed in that
      phase, or passing, which ends the exchange. The blocker answers with Special Effects and
      blocks, or passes.
    - >-
      After blocks, the attacker may play Special Effects and offensive effects such as Tremor,
      and says where any or all unblocked damage goes.
    - >-
      Once damage is declared, the blocker may play Special Effects and protection such as Veil
      of Mist, Banner of Fortitude or Battle Hardened before Wounds land. In forum play this can
      share a post with that player's next attack.
    - >-
      Tremor and effects on Wounds or Resistances may be played at an earlier step, for instance
      to reach a Source die first, and last all combat.
    - >-
      After the fight the aggressor, then a fully attending defender, may play Special and Healing
      effects, so the aggressor has first pick of the Source dice.
    - >-
      The aggressor ends their turn before a fully attending defender does, which matters if both
      level up or one discards in response to the other.
    - >-
      A defender who only partially attends may still use before-turn options and play Special
      Effects as the fight starts, within the limits on Skills and Source dice.
    - >-
      The defender most likely cannot heal before the fight: an attack by a player or by Volkare
      is best seen as starting combat at once.
  standing: disputed
  dissent: >-
    Some players let the aggressor play Into the Heat on starting the fight, or add a step for
    the aggressor's start-of-combat effects just ahead of the defender's. Some would also let
    the defender heal before the fight.
  asks:
    - >-
      What is the order of play in PvP? | In what order are cards and effects played during Player
      versus Player combat? | What is the sequence of play in PvP combat? | pvp timing who goes
      first | As commonly played, the defender reacts first, the players trade Ranged and Siege
      and then Melee Attacks, and the aggressor heals and ends their turn first.
    - >-
      Can I play protection after PvP damage is declared? | Another player just assigned damage
      to my Unit, can I still respond with Veil of Mist or Banner of Fortitude? | Yes. As commonly
      played, the blocker may play protection such as Veil of Mist or Banner of Fortitude after
      damage is declared, before Wounds land.
    - >-
      Who ends their turn first after PvP? | After two players fight, who heals, takes dice and
      levels up first? | As commonly played, after PvP the aggressor heals, takes Source dice
      and ends their turn before a fully attending defender does.
    - >-
      Can the aggressor open PvP with Into the Heat? | Can the aggressor play Into the Heat when
      starting PvP? | No. As commonly played, the aggressor has no opening step for effects such
      as Into the Heat, though some players allow it.
    - >-
      Can the defender heal before PvP? | No. The defender most likely cannot heal before PvP,
      since the attack starts combat at once, though some players allow it.
    - >-
      When does PvP combat start? | PvP starts once the aggressor stops moving in another player's
      space.
    - >-
      What does the defender do first in PvP? | As commonly played, the PvP defender takes out-of-turn
      actions, says whether they fully attend, takes start-of-turn benefits if so, then may play
      Special Effects.
    - >-
      Can I plunder before defending in PvP? | Can I use Motivation before defending in PvP? |
      Yes. As commonly played, the PvP defender takes out-of-turn actions such as plundering or
      Motivation before saying whether they fully attend.
    - >-
      Do I get Glade mana when fully attending PvP? | Yes. As commonly played, a defender who
      fully attends PvP takes start-of-turn benefits, such as a Magical Glade's mana.
    - >-
      Can the defender play Special Effects as PvP starts? | Yes. As commonly played, even a partially
      attending defender may play Special Effects as PvP starts, within the limits on Skills and
      Source dice.
    - >-
      How does one PvP exchange go? | As commonly played, the attacker attacks or passes, the
      blocker blocks, the attacker plays offensive effects and assigns damage, and the blocker
      may play protection.
    - >-
      When do I play Tremor in PvP? | As commonly played, the PvP attacker may play Tremor after
      blocks or at an earlier step, and it lasts all combat.
    - >-
      Who gets the Source dice first after PvP? | As commonly played, the aggressor plays Special
      and Healing effects first after PvP, and so has first pick of the Source dice.
  subjects: [into-the-heat]
  references: [turn-start-s1, player-versus-player-combat-s2]
  cites: [Lost Legion p. 10]
  threads: [article 22748397, article 37980774]

- id: player-versus-player-combat-s2
  title: What full attendance allows
  question: What may a defender do when fully attending Player versus Player combat?
  summary: >-
    A fully attending defender may use Skills that suit the situation, take one Source die, play
    Special and Healing effects once the fight ends, and go through the whole end-of-turn sequence.
    A partially attending defender can use Source dice only if an effect grants them.
  points:
    - >-
      Attending fully means taking your next turn now: you flip your Round Order token, and cannot
      be attacked in PvP again while it is face down.
    - >-
      When a fully attending defender's next turn comes, they only turn the Round Order token
      face up and take back an interactive Skill that is expiring.
    - >-
      A fully attending defender can use cards and Units but cannot move or reveal tiles, and
      the combat is their Action.
    - >-
      A partially attending defender can play cards, activate Units and turn crystals into mana,
      but can use only Skills that work outside their turn, such as Motivation.
    - >-
      A partially attending defender cannot heal, plays no Special Effects outside the combat,
      and takes no end-of-turn steps, so draws no cards.
  standing: official
  asks:
    - >-
      What does fully attending PvP give me? | What may a defender do when fully attending Player
      versus Player combat? | What are the benefits of fully attending PvP combat? | pvp fully
      attend skills source die | A fully attending defender may use Skills, take one Source die,
      play Special and Healing effects afterward, and take the whole end-of-turn sequence.
    - >-
      Can I heal and draw after fully attending PvP? | Another player attacked me and I gave up
      my next turn, can I heal and draw afterwards? | Yes. A fully attending defender may play
      Healing effects once the fight ends, and takes the whole end-of-turn sequence.
    - >-
      Can I use a Source die when partially attending? | Can I take a die from the pool if I only
      partially attend a duel? | No. A partially attending defender can use Source dice only if
      an effect grants them.
    - >-
      What can I do when partially attending PvP? | A partially attending defender can play cards,
      activate Units and use crystals, but only Skills that work outside their turn.
    - >-
      Do I draw cards after partially attending PvP? | No. A partially attending defender takes
      no end-of-turn steps, so draws no cards.
    - >-
      Can I be attacked again after fully attending PvP? | Depends. After fully attending, you
      cannot be attacked in PvP again while your Round Order token is face down.
  subjects: [source, skill-tokens]
  cites: [Rulebook p. 10, Rulebook p. 11]
  threads: [article 12917501]

- id: player-versus-player-combat-s3
  title: Crystals while partially attending
  question: Can a defender who only partially attends PvP combat spend crystals?
  verdict: yes
  summary: >-
    Crystals in your Inventory can power your cards in PvP combat even if you attend only partially.
  standing: official
  asks:
    - >-
      Can I use crystals when partially attending PvP? | Can a defender who only partially attends
      PvP combat spend crystals? | Are Inventory crystals usable when Partially Attending PvP?
      | partial attend pvp crystals | I was attacked by a player and am keeping my next turn,
      can I power a card with a crystal? | Can I spend my stored gems defending against another
      player without fully joining in? | Yes. Crystals in your Inventory can power your cards
      in PvP combat even if you attend only partially.
  subjects: [crystals]
  cites: [Lost Legion p. 10]
  threads: [article 9204476]

- id: player-versus-player-combat-s4
  title: No ending the Round mid-duel
  question: Can you announce the end of the Round during PvP combat?
  verdict: no
  summary: The end of the Round cannot be announced while PvP combat is under way.
  standing: official
  asks:
    - >-
      Can I end the Round during PvP? | Can you announce the end of the Round during PvP combat?
      | May the defender declare End of the Round in Player versus Player combat? | end round
      during pvp | A player just attacked me, can I call the end of the round right now? | Can
      I finish the day in the middle of a fight with another hero? | No. The end of the Round
      cannot be announced while PvP combat is under way.
  subjects: [end-of-round]
  cites: ['Rulebook, Player versus Player Combat']
  threads: [article 12921844]

- id: player-versus-player-combat-q5
  title: Attacked with an empty deck
  question: >-
    What are your options when another player attacks while your deck is empty and you hold few
    cards?
  summary: >-
    Attend fully and you get a Source die, Skills, Healing and Special Effects after the fight
    and an end of turn, but you skip your next turn and cannot announce the end of the Round until
    the one after. Attend partially and you get none of those, but may announce it on your coming
    turn.
  standing: consensus
  asks:
    - >-
      What if a player attacks when my deck is empty? | What are your options when another player
      attacks while your deck is empty and you hold few cards? | How does fully or partially attending
      PvP affect when I can announce End of the Round? | pvp empty deck full vs partial attend
      | I have two cards left and no deck and a player attacks me, what can I do? | Attending
      PvP fully skips your next turn and delays announcing the Round's end; attending partially
      gives fewer resources but lets you announce on your coming turn.
    - >-
      Do I lose my next turn by fully attending PvP? | Do I lose my next turn for fully attending
      when another player attacks me? | Yes. A defender who fully attends PvP skips their next
      turn.
  subjects: [end-of-round]
  threads: [article 12916249]

- id: player-versus-player-combat-s6
  title: Winning a duel in a Keep
  question: Who owns a Keep after PvP combat inside it?
  summary: >-
    When one player is driven out of a Keep in PvP combat, the player left there owns it and swaps
    the opponent's Shield token for their own.
  standing: consensus
  asks:
    - >-
      Do I take a Keep by driving its owner out? | Does forcing a retreat from a Keep in PvP transfer
      ownership? | pvp keep shield swap | I pushed my opponent out of his Keep, is it mine now?
      | Do I take over the castle if I force the player standing in it to retreat? | Yes. When
      a player is driven out of a Keep in PvP, the player left there owns it and swaps the Shield
      token.
    - >-
      Who owns a Keep after PvP? | Who owns a Keep after PvP combat inside it? | When a player
      is driven out of a Keep in PvP, the player left there owns it.
  subjects: [keep, shield-tokens]
  threads: [article 24812362]

- id: player-versus-player-combat-s7
  title: Movement cards when defending
  question: >-
    Can Agility, Ambush or Wings of Night be used when defending against another player or Volkare?
  verdict: yes
  summary: >-
    Agility, Ambush, Wings of Night and similar cards work when you defend against another player
    or Volkare, although no Movement phase of yours came before that combat.
  standing: consensus
  asks:
    - >-
      Can I use Agility when defending in PvP? | Can Agility, Ambush or Wings of Night be used
      when defending against another player or Volkare? | Can Agility be played outside my turn
      as the PvP defender? | ambush when defending pvp | Volkare just attacked me, can I play
      Wings of Night? | Do move cards with combat effects work when I am the one being attacked
      and never moved? | Yes. Agility, Ambush, Wings of Night and similar cards work when you
      defend against another player or Volkare.
  subjects: [agility, ambush, wings-of-night, volkare]
  alike: [agility, ambush, wings-of-night]
  threads: [article 16533353]

- id: player-versus-player-combat-o8
  title: Enemy-targeting effects on Heroes
  question: >-
    How do effects that weaken an enemy, such as those of Shocktroops, apply to an opposing Mage
    Knight in PvP?
  summary: >-
    This is unsettled, and there are two workable approaches. One treats the opposing Hero roughly
    as having Arcane Immunity: their attacks can be reduced, however the effect is worded, but
    not canceled, and their Armor cannot be lowered. The simpler one lets any effect that says
    'enemy' touch only the opponent's unwounded Units.
  points:
    - >-
      By the rulebook, an effect aimed at an enemy can be used on the opponent's unwounded Units
      but never on their Hero; the doubt is over effects that weaken the Hero's attack.
  standing: open
  dissent: >-
    A strict reading lets only the Shocktroops effect that reduces an attack by 3 work on a Hero,
    but so fine a distinction may not be intended.
  formerly: >-
    The 2020 edition held that treating the opposing Hero as having Arcane Immunity was the better
    approach.
  asks:
    - >-
      Do enemy-targeting effects work on a Hero in PvP? | Can effects that target enemies reduce
      a Hero's Attack or Armor in PvP? | My opponent's hero attacks me, can Shocktroops take 3
      off it? | Does another player count as an enemy for debuffs or cancelling attacks? | Depends.
      Unsettled: some let effects aimed at an enemy reduce a Hero's attack, but not cancel it
      or lower Armor; others allow them only on Units.
    - >-
      How do enemy-weakening effects work in PvP? | How do effects that weaken an enemy, such
      as those of Shocktroops, apply to an opposing Mage Knight in PvP? | shocktroops vs other
      player | By the rulebook, effects aimed at an enemy work on the opponent's unwounded Units,
      never their Hero; weakening a Hero's attack is unsettled.
  subjects: [shocktroops]
  references: [know-your-prey-o3]
  cites: [Rulebook p. 11]
  threads: [article 26527283]

- id: player-versus-player-combat-s9
  title: Attack phase means Melee
  question: When are cards limited to the Attack phase played in PvP combat?
  summary: >-
    In PvP combat, cards restricted to the Attack phase, such as Tornado and Disintegrate, are
    played in the Melee Attack phase.
  standing: consensus
  asks:
    - >-
      When do I play Attack phase cards in PvP? | When are cards limited to the Attack phase played
      in PvP combat? | tornado pvp which phase | I am fighting another player, when can I cast
      Disintegrate? | When do attack-phase-only spells go off in a duel? | In PvP, cards restricted
      to the Attack phase, such as Tornado and Disintegrate, are played in the Melee Attack phase.
    - >-
      Does PvP Melee count as the Attack phase? | Is the Melee Attack phase the Attack phase for
      PvP card effects? | Yes. In PvP, cards restricted to the Attack phase are played in the
      Melee Attack phase.
  subjects: [tornado, disintegrate, attack-phase]
  threads: [thread 1623023]

- id: player-versus-player-combat-o10
  title: Adding versus removing Resistances
  question: >-
    What happens in PvP when one effect gives a Unit a Resistance and another removes it?
  summary: >-
    There is no firm ruling; the suggestion is to resolve them in the order played, so the later
    effect wins whether or not the Unit began with that Resistance. This covers removal by Expose,
    Sorcerers or Know Your Prey against grants by Veil of Mist, Altem Guardians or Force of Nature.
  standing: open
  asks:
    - >-
      Which wins in PvP, granting or removing a Resistance? | What happens in PvP when one effect
      gives a Unit a Resistance and another removes it? | How are contradictory Resistance effects
      resolved in PvP combat? | expose vs veil of mist pvp | If two players play opposite effects
      on the same troop, which one wins? | With no firm ruling, the suggestion is that the later
      effect wins when one grants and another removes a Unit's Resistance in PvP.
    - >-
      Can I restore a Unit's stripped Resistances in PvP? | My opponent's Sorcerers stripped my
      Unit's resistances, can Altem Guardians give them back? | Yes. The suggestion, not a firm
      ruling, is that the later effect wins, so a grant played after the removal restores the
      Resistance.
  subjects: [expose, sorcerers, know-your-prey, veil-of-mist, altem-guardians, force-of-nature]
  alike: [expose, sorcerers, know-your-prey]
  threads: [thread 1252754]

- id: player-versus-player-combat-s11
  title: Blocking mixed elements
  question: When is a Block efficient against a PvP attack that mixes elements?
  summary: >-
    In PvP a Block counts in full if it is efficient against any one element in the attack. Against
    a melee Fire Attack 4 plus Ice Attack 3, Fire Block 5 counts fully and leaves 2 damage. Ice
    Block 3 with physical Block 5 also leaves 2, as the physical part is halved.
  standing: official
  note: >-
    The source totals the second example as 5.5; halved Block rounds down, so it is 5, which gives
    the 2 damage stated.
  asks:
    - >-
      How do I block mixed elements in PvP? | When is a Block efficient against a PvP attack that
      mixes elements? | How do efficient Blocks work against multi-element Attacks in PvP? | pvp
      block fire + ice attack | Which shield works when a rival hero combines damage types? |
      In PvP a Block counts in full if it is efficient against any one element in the attack.
    - >-
      Is Fire Block halved against Fire plus Ice in PvP? | Another player hits me with fire and
      ice together, is my Fire Block halved? | No. In PvP, Fire Block counts in full against a
      mixed Fire and Ice attack, being efficient against one of its elements.
  subjects: [blocking]
  cites: [Rulebook p. 10]
  threads: [article 12650506, thread 1282243]

- id: player-versus-player-combat-o12
  title: Effects during damage assignment
  question: Can effects be played while damage is being assigned in PvP combat?
  summary: >-
    This is unsettled: the PvP rules allow effects in the other steps but are silent about damage
    assignment. The sequence that many players use allows effects then, such as the attacker's
    Tremor or the blocker's Battle Hardened. Either way, you may play cards or take Source mana
    only when it is your turn to act.
  standing: open
  dissent: >-
    Some players take the silence to mean that neither attacker nor blocker may play effects while
    damage is assigned.
  asks:
    - >-
      Can I play effects while PvP damage is assigned? | Can effects be played while damage is
      being assigned in PvP combat? | May the attacker or blocker play effects in the PvP assign
      damage step? | pvp cards during damage assignment | I am handing out damage to another player,
      can I still play a card? | Yes. Though the rules are silent, the sequence that many players
      use allows effects while PvP damage is being assigned.
    - >-
      Can I take a die during my PvP opponent's step? | Can I grab a die in a duel while it is
      my opponent's go? | No. In PvP you may play cards or take Source mana only when it is your
      turn to act.
  subjects: [assigning-damage]
  references: [battle-hardened-s3, player-versus-player-combat-q1]
  threads: [article 17540223, thread 1429295]

- id: player-versus-player-combat-s13
  title: Dividing PvP damage
  question: Can PvP damage be split among Wounds, stealing Artifacts and forcing a retreat?
  verdict: yes
  summary: >-
    In PvP you may divide your damage as you like among dealing Wounds, stealing Artifacts and
    making the opponent retreat.
  standing: consensus
  asks:
    - >-
      Can I split PvP damage between Wounds and stealing? | Can PvP damage be split among Wounds,
      stealing Artifacts and forcing a retreat? | Can one PvP attack both inflict Wounds and force
      a retreat? | pvp split damage steal artifact | I got 10 damage through on another player,
      can I wound him and take an Artifact too? | Can I hurt, rob and push back a rival with the
      same hit? | Yes. In PvP you may divide your damage as you like among dealing Wounds, stealing
      Artifacts and forcing a retreat.
  subjects: [assigning-damage]
  threads: [article 17685424]

- id: player-versus-player-combat-o14
  title: Nature's Vengeance in PvP
  question: How does Nature's Vengeance work in PvP combat?
  summary: >-
    This is unsettled. On the suggested reading, Nature's Vengeance played during PvP gives one
    of the opponent's unwounded Units Cumbersome and 1 less Attack for that whole combat. Its
    interactive part, which raises enemy attacks by 1 during the Block phase, starts only after
    the combat.
  points:
    - >-
      The aggressor or a fully attending defender can play Nature's Vengeance in PvP, once the
      opposing attack has been announced in full.
    - >-
      A co-designer of Shades of Tezla expected Nature's Vengeance to target a Unit in PvP. If
      your group lets it target a Hero's attack, it affects that one attack only.
    - >-
      If the defender played Nature's Vengeance on their previous turn, its interactive part applies
      to the PvP combat, whether they attend fully or partially.
    - >-
      The suggestion is to let the blocker block the ordinary Attack points first. If only the
      extra point from Nature's Vengeance is left, the attack deals no damage but does not count
      as fully blocked.
  standing: open
  dissent: >-
    Another approach ignores the extra Attack point in PvP altogether, since partial blocks work
    there and the point lasts only for the Block phase.
  asks:
    - >-
      How does Nature's Vengeance work in PvP? | How does Nature's Vengeance work in PvP combat?
      | natures vengeance pvp | On the suggested reading, Nature's Vengeance in PvP gives one
      unwounded opposing Unit Cumbersome and 1 less Attack for that combat.
    - >-
      Can I use Nature's Vengeance in PvP? | Can Braevalar use Nature's Vengeance against another
      player? | Yes. On the suggested reading, the aggressor or a fully attending defender can
      play Nature's Vengeance on one of the opponent's unwounded Units.
    - >-
      Does Nature's Vengeance add 1 to PvP attacks? | Does the +1 Attack from Nature's Vengeance
      apply in a fight between players? | Depends. On the suggested reading, Nature's Vengeance
      adds 1 in PvP only if played on an earlier turn; some players ignore the point altogether.
  subjects: [natures-vengeance]
  references: [player-versus-player-combat-o8, skill-tokens-s4, skill-tokens-s6, natures-vengeance-s1,
    natures-vengeance-s2, natures-vengeance-s2-2026]
  cites: [Rulebook p. 11]
  threads: [thread 2433420]
  added: true
