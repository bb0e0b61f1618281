section: Cities
kind: mechanic
filed_under: [cities]

rulings:
- id: cities-s1
  title: Facing the whole garrison
  question: Must you fight every enemy in a City when you assault it?
  verdict: yes
  summary: >-
    Assaulting a City puts you in combat with all of its enemy tokens, except in a cooperative
    assault.
  points:
    - >-
      A City defender that you defeat does not come back, even if you then have to retreat.
  standing: official
  asks:
    - >-
      Must I fight all City defenders at once? | do i fight every enemy in the city | Must you
      fight every enemy in a City when you assault it? | city fight all enemies at once | Yes.
      Assaulting a City puts you in combat with all of its enemy tokens, except in a cooperative
      assault.
    - >-
      Can I choose which City defenders to fight? | Can I choose which City defenders to fight
      in an assault? | I am attacking a City alone, can I take on only two of the tokens? | No.
      Assaulting a City puts you in combat with all of its enemy tokens, except in a cooperative
      assault.
    - >-
      Can I kill a City's defenders one at a time? | Can I pick off a city's guards one at a time?
      | Depends. Each assault puts you in combat with all remaining City defenders, but those
      that you defeat do not come back.
    - >-
      Do defeated City defenders stay dead? | Yes. A City defender that you defeat does not come
      back, even if you then have to retreat.
  same_rule: [basic-rule-misunderstandings-n32]
  references: [cities-s11, cities-s23]
  cites: ['Rulebook, Combat with Enemies', 'Official FAQ, Cities']
  threads: [article 26458959, article 9234955]

- id: cities-q2
  title: One Fortified City defender
  question: >-
    Does one City defender with the Fortified ability make all the defenders doubly fortified?
  verdict: no
  summary: >-
    A Fortified defender such as the Crypt Worm does not make the whole City garrison doubly fortified.
    You may attack defenders in separate groups, and only those you group with it are treated
    that way.
  standing: consensus
  asks:
    - >-
      Does one Fortified defender make the whole City doubly fortified? | Does one City defender
      with the Fortified ability make all the defenders doubly fortified? | Are all City defenders
      doubly fortified if one has Fortified? | crypt worm in city double fortified | No. Only
      the City defenders that you group with a Fortified defender are treated as doubly fortified.
    - >-
      Can I attack City defenders in separate groups? | One of three City enemies has the fortified
      icon, can I still siege the other two? | Can I split up a city's guards to get around the
      one with double walls? | Yes. You may attack City defenders in separate groups, so that
      a doubly fortified defender does not protect the others.
  subjects: [fortified, grouping-enemies, crypt-worm]
  references: [combat-s12, combat-s13]
  threads: [article 11139912, article 9124321]

- id: cities-s3
  title: Rampagers surviving the assault
  question: >-
    Is a City conquered if you defeat its defenders but a provoked rampaging enemy survives?
  verdict: yes
  summary: >-
    Defeating all of a City's own defenders conquers it, and you stay there, even if rampaging
    enemies you provoked or challenged survive.
  points:
    - A rampaging enemy that survives an assault stays in its own space.
    - >-
      A Keep or Mage Tower is likewise conquered even if a rampaging enemy in the fight survives.
  standing: official
  asks:
    - >-
      Is a City conquered if a provoked rampager survives? | Is a City conquered if you defeat
      its defenders but a provoked rampaging enemy survives? | city taken but orc alive | Do I
      still capture the city if the wandering monster lives? | Yes. Defeating all of a City's
      own defenders conquers it, even if rampaging enemies in the fight survive.
    - >-
      Must I kill provoked rampagers to conquer a City? | Must provoked Rampaging Enemies be defeated
      to conquer a City? | I killed the City garrison but not the dragon that joined in, do I
      retreat? | No. Defeating all of a City's own defenders conquers it, and you stay there,
      even if rampaging enemies survive.
    - >-
      Do I conquer a Keep if the provoked orc survives? | do i get the mage tower if the rampaging
      enemy lives | Yes. Defeating the defender conquers a Keep or Mage Tower, even if a rampaging
      enemy in the fight survives.
    - >-
      Where does a rampager go after surviving an assault? | A rampaging enemy that survives an
      assault stays in its own space.
  subjects: [rampaging-enemy]
  cites: ['Rulebook, Combat Outcomes']
  threads: [article 19592159, article 19619213]

- id: cities-s4
  title: Summons get the City bonus
  question: Do monsters summoned by a City defender get the City bonus?
  verdict: yes
  summary: >-
    A monster summoned by a City defender gets the City's bonus and fortification, like every
    enemy inside, including those with Arcane Immunity. One summoned by a rampaging enemy that
    joined the fight does not.
  standing: consensus
  asks:
    - >-
      Do summoned monsters get the City bonus? | Do monsters summoned by a City defender get the
      City bonus? | Does the City bonus apply to summoned Monsters? | summon city bonus | Yes.
      A monster summoned by a City defender gets the City's bonus, though one summoned by a rampaging
      enemy does not.
    - >-
      Does a rampager's summoned monster get the City bonus? | A rampaging summoner joined my
      City assault, is its monster boosted by the City? | No. A monster summoned by a rampaging
      enemy that joined a City assault gets no City bonus.
    - >-
      Do Arcane Immune defenders get the City bonus? | Do defenders with Arcane Immunity still
      get the city's buff? | Yes. Every enemy inside a City gets its bonus and fortification,
      including those with Arcane Immunity.
  subjects: [summoner, arcane-immunity, monster]
  threads: [article 16389447, article 8512925]

- id: cities-s5
  title: Red and green bonuses
  question: >-
    Do the red and green Cities give Brutal or Poison to defenders with elemental attacks?
  verdict: no
  summary: >-
    The red City grants Brutal, and the green City Poison, only to defenders with a physical attack.
    Fire, Ice and Cold Fire attacks gain neither.
  standing: official
  asks:
    - >-
      Which defenders get the red or green City bonus? | Which defenders gain Brutal in the red
      City? | The red City grants Brutal, and the green City Poison, only to defenders with a
      physical attack.
    - >-
      Do elemental attacks get Brutal in the red City? | do fire attacks get poison in the green
      city | Do the red and green Cities give Brutal or Poison to defenders with elemental attacks?
      | A fire attacker is defending the red City, is its damage doubled? | No. Fire, Ice and
      Cold Fire attacks gain neither the red City's Brutal nor the green City's Poison.
    - >-
      Is the green City's Poison for physical attacks only? | green city poison physical only?
      | Yes. The green City grants Poison only to defenders with a physical attack.
    - >-
      Do all green City defenders get Poison? | Do all the green city's guards become venomous?
      | No. The green City grants Poison only to defenders with a physical attack.
  subjects: [brutal, poison]
  references: [cities-s6, know-your-prey-o2]
  cites: ['Rulebook, City Assaults']
  threads: [article 25049555]

- id: cities-s6
  title: No double Brutal or Poison
  question: >-
    Does a City's Brutal or Poison bonus stack on a defender that already has that ability?
  verdict: no
  summary: >-
    Brutal and Poison never stack. An already Brutal physical attacker in the red City gains only
    fortification, and a Poison enemy is no more poisonous in the green City.
  standing: consensus
  asks:
    - >-
      Does Brutal stack in the red City? | does brutal stack | Does a City's Brutal or Poison
      bonus stack on a defender that already has that ability? | Can an enemy be doubly Brutal
      in the red City? | The red City defender already has Brutal, do I take quadruple damage?
      | No. Brutal and Poison never stack, so a defender that already has the ability gains nothing
      more from the red or green City's bonus.
    - >-
      Does Poison stack in the green City? | does poison stack | double poison green city | Do
      I get even more wounds from a venomous guard in the green city? | No. Poison never stacks,
      so a Poison enemy is no more poisonous in the green City.
  subjects: [brutal, poison]
  references: [know-your-prey-o2]
  threads: [article 35400527, thread 2724913]

- id: cities-s7
  title: White City Armor timing
  question: Is the white City's Armor bonus added before card effects reduce Armor?
  verdict: yes
  summary: >-
    White City defenders add their +1 Armor before any reduction, so Disease leaves them at Armor
    1 rather than 2. An Elusive defender adds it to both of its Armor values.
  standing: consensus
  asks:
    - >-
      When is the white City's Armor bonus added? | What Armor do white City defenders have after
      Disease? | Does the white city's toughness boost come before or after my debuffs? | White
      City defenders add their +1 Armor before any reduction, so Disease leaves them at Armor
      1.
    - >-
      Does the white City's Armor bonus come before reductions? | Is the white City's Armor bonus
      added before card effects reduce Armor? | Yes. White City defenders add their +1 Armor before
      any reduction.
    - >-
      Is the white City's Armor bonus added after reductions? | I lowered a white City defender's
      Armor to 1, does the City add 1 back? | No. White City defenders add their +1 Armor before
      any reduction, so Disease leaves them at Armor 1.
    - >-
      Does the white City raise Elusive Armor too? | white city elusive +1 both | Yes. An Elusive
      defender of the white City adds +1 to both of its Armor values.
  subjects: [disease, elusive, armor]
  threads: [article 31149965, thread 1225383]

- id: cities-s8
  title: Freezers in the blue City
  question: How much Block stops Freezers defending the blue City?
  summary: >-
    The blue City lifts the Freezers' Ice Attack from 3 to 5, and Swiftness doubles the Block
    needed. It takes 10 of Fire or Cold Fire Block, 20 of Ice or physical Block, or a mix.
  standing: consensus
  asks:
    - >-
      How much Block for Freezers in the blue City? | How much Block stops Freezers defending
      the blue City? | freezers blue city block | Freezers are in the blue City and I only have
      normal Block, how much do I need? | How do I stop a fast ice attacker in the blue city?
      | Freezers in the blue City have a Swift Ice Attack 5, needing 10 Fire or Cold Fire Block,
      20 of other Block, or a mix.
    - >-
      Does Swiftness double the blue City bonus too? | Is the blue City bonus added before Swiftness
      doubles the Block needed? | Yes. The blue City's bonus is added to the attack first, and
      Swiftness then doubles the Block needed.
  subjects: [freezers, swiftness-trait, blocking]
  references: [possess-q2]
  threads: [article 16020541]

- id: cities-s9
  title: A joint assault is your Action
  question: Does a cooperative City assault use up your Action for the turn?
  verdict: yes
  summary: >-
    An agreed cooperative assault is your Action and includes a required move into the City, so
    you take no other Action before or after it. You cannot propose one from a space that another
    player is also on.
  standing: consensus
  asks:
    - >-
      Is a cooperative assault my Action? | Does a cooperative City assault use up your Action
      for the turn? | Yes. An agreed cooperative assault is your Action, so you take no other
      Action before or after it.
    - >-
      Can I take another Action with a cooperative assault? | Can I take another Action before
      or after a cooperative assault? | Can I recruit first and then team up against the city
      that turn? | No. A cooperative assault is your Action, so you take no other Action before
      or after it.
    - >-
      Can I propose a cooperative assault from a shared space? | propose coop assault from shared
      space | I am on the same hex as my teammate, can I start a joint City attack? | No. You
      cannot propose a cooperative assault from a space that another player is also on.
  subjects: [cooperative-assault]
  threads: [article 24022701, article 20528201]

- id: cities-s10
  title: Reaching a joint assault
  question: Must each player in a cooperative assault pay the Move cost to enter the City?
  verdict: yes
  summary: >-
    Everyone in a cooperative assault must pay 2 Move to enter the City. Invited players have
    to be adjacent to it; only the initiator may reach it with a card such as Space Bending or
    Underground Attack.
  standing: consensus
  asks:
    - >-
      Does everyone pay Move in a cooperative assault? | Must each player in a cooperative assault
      pay the Move cost to enter the City? | Yes. Everyone in a cooperative assault must pay 2
      Move to enter the City.
    - >-
      How much Move does a cooperative assault cost? | coop assault move cost | Everyone in a
      cooperative assault must pay 2 Move to enter the City.
    - >-
      Must I be adjacent to join a cooperative assault? | Must an invited player be adjacent to
      the City for a cooperative assault? | Yes. Players invited to a cooperative assault have
      to be adjacent to the City.
    - >-
      Can I join a cooperative assault with Space Bending? | I am two spaces from the City, can
      Space Bending let me join my friend's assault? | No. Invited players have to be adjacent
      to the City; only the initiator may reach it with a card such as Space Bending.
    - >-
      Can I start a cooperative assault with Underground Attack? | Can I tunnel in with Underground
      Attack to start a team attack on a city? | Yes. The initiator of a cooperative assault may
      reach the City with a card such as Underground Attack or Space Bending.
  subjects: [cooperative-assault, space-bending, underground-attack, movement]
  threads: [article 18795325, article 12182738]

- id: cities-s11
  title: Sharing out the defenders
  question: >-
    Can players choose which color of enemy token each faces in a cooperative City assault?
  verdict: no
  summary: >-
    In a cooperative City assault players agree only on how many tokens each faces; the colors
    are dealt at random. Cooperative assaults on Volkare follow a different procedure.
  standing: official
  asks:
    - >-
      How are enemies split in a cooperative City assault? | How are enemy tokens distributed
      in a cooperative City assault? | In a cooperative City assault players agree only on how
      many tokens each faces, and the tokens are dealt at random.
    - >-
      Can we choose our enemies in a cooperative City assault? | Can players choose which color
      of enemy token each faces in a cooperative City assault? | We are attacking a City together,
      can I take the white tokens and leave him the gray? | Do we get to pick who fights which
      guard in a joint City attack? | No. In a cooperative City assault players agree only on
      how many tokens each faces, and the tokens are dealt at random.
    - >-
      Are cooperative City assault enemies dealt at random? | coop assault split enemies random?
      | Yes. In a cooperative City assault players agree on how many tokens each faces, and the
      tokens are dealt at random.
  subjects: [cooperative-assault]
  same_rule: [basic-rule-misunderstandings-n23]
  cites: [Lost Legion p. 8, 'Official FAQ, Commonly Missed Rules']
  threads: [article 18795572]

- id: cities-s12
  title: Rampagers in a joint assault
  question: >-
    In a cooperative assault, can a later player fight a rampaging enemy that an earlier player
    failed to defeat?
  verdict: no
  summary: >-
    A rampaging enemy is fought by the first player in Round order who challenges it or provokes
    it moving into the City. If it survives, nobody else may attack it in that assault.
  points:
    - >-
      In a cooperative assault, you decide whether to challenge a rampaging enemy before you see
      which City defenders you face.
  standing: consensus
  asks:
    - >-
      Who fights a rampager in a cooperative assault? | Who fights a provoked rampaging enemy
      in a cooperative City assault? | coop assault orc who fights | In a cooperative assault,
      a rampaging enemy is fought by the first player in Round order who challenges or provokes
      it.
    - >-
      Can two players fight one rampager in a cooperative assault? | In a cooperative assault,
      can a later player fight a rampaging enemy that an earlier player failed to defeat? | My
      partner failed to kill the dragon beside the City, can I try in my part of the assault?
      | If we both walk past the same orc into the city, do we both fight it? | No. Only the first
      player who challenges or provokes a rampaging enemy fights it in a cooperative assault,
      even if it survives.
    - >-
      When do I challenge rampagers in a cooperative assault? | In a cooperative assault, you
      decide whether to challenge a rampaging enemy before seeing which City defenders you face.
  subjects: [cooperative-assault, rampaging-enemy]
  references: [cities-s15, combat-s14]
  threads: [article 18795325]

- id: cities-q13
  title: No second Source die
  question: >-
    Does the initiator of a cooperative assault get another Source die after already using one
    that turn?
  verdict: no
  summary: >-
    A player who has already used their Source die this turn gets no extra one for the cooperative
    assault.
  standing: consensus
  asks:
    - >-
      Do I get a second die for a cooperative assault? | Does the initiator of a cooperative assault
      get another Source die after already using one that turn? | Does a cooperative City assault
      grant the current player an additional mana die? | coop assault second die | I used a die
      to move and then proposed a joint assault, can I take another? | Does teaming up on a city
      reset my pick from the mana pool? | No. A player who has already used their Source die this
      turn gets no extra one for the cooperative assault.
  subjects: [cooperative-assault, source]
  threads: [article 17319306]
  printed_as: Cities S13

- id: cities-s14
  title: Mana Storm empties the Source
  question: >-
    Do later players in a cooperative assault get a Source die after Mana Storm has taken them
    all?
  verdict: no
  summary: >-
    If one player takes every Source die with Mana Storm in a cooperative assault, those who fight
    afterwards cannot use any of them and go without even their usual one die.
  standing: consensus
  asks:
    - >-
      How does Mana Storm work in a cooperative assault? | How does Mana Storm affect the Source
      in a cooperative assault? | mana storm coop assault dice | If one player takes every Source
      die with Mana Storm in a cooperative assault, those who fight afterward get no die.
    - >-
      Does the Source refill between players in a cooperative assault? | Do later players in a
      cooperative assault get a Source die after Mana Storm has taken them all? | My teammate
      used all the dice with Mana Storm in our City attack, do I still get one? | Does the pool
      refill between players in a joint city fight? | No. Source dice taken in a cooperative assault,
      even all of them through Mana Storm, are not available to those who fight afterward.
  subjects: [cooperative-assault, mana-storm, source]
  references: [skill-tokens-s6]
  threads: [article 17320940, article 26091273]

- id: cities-s15
  title: Who fights first together
  question: What does Round order mean in a cooperative City assault?
  summary: >-
    In a cooperative assault, Round order begins with the player whose turn it is, then goes through
    the other participants in the order their turns would next come.
  standing: consensus
  asks:
    - >-
      Who goes first in a cooperative assault? | What does Round order mean in a cooperative City
      assault? | Does the initiator or the lowest Tactic go first in a cooperative assault? |
      coop assault who goes first | In what order do teammates fight when storming a city? | A
      cooperative assault begins with the player whose turn it is, then the other participants
      in the order their turns would next come.
    - >-
      Does the initiator fight first in a cooperative assault? | I proposed the joint assault
      but am last in turn order, do I fight first? | Yes. The player whose turn it is fights first
      in a cooperative assault.
  subjects: [cooperative-assault, round-order]
  references: [cities-s16]
  threads: [article 25109354, thread 1801009]

- id: cities-s16
  title: A joint assault, step by step
  question: How do turns proceed during and after a cooperative City assault?
  summary: >-
    All participants fight, initiator first; then, in the same order, each plays Healing and Special
    Effects and ends their turn. Invited players flip their Round Order token and spend their
    next turn only turning it back.
  points:
    - >-
      With order A, B, C, D, Dummy, and B inviting C and A, the assaults go B, C, A, and so do
      healing and the ends of turn.
    - >-
      After that assault C skips, D and the Dummy play, A skips, and normal turns resume with
      B.
  standing: consensus
  asks:
    - >-
      What is the turn order in a cooperative assault? | How do turns proceed during and after
      a cooperative City assault? | coop assault turn sequence example | We just finished a joint
      City attack, whose turn is it now? | In a cooperative assault all fight, initiator first,
      then end their turns in that order; play continues as usual, with invited players skipping
      their next turn.
    - >-
      When do we heal and draw in a cooperative assault? | When does each player do their end-of-turn
      sequence in a cooperative assault? | Do I heal and draw right after my part of a team city
      fight or wait for the others? | After all participants in a cooperative assault have fought,
      each in the same order plays Healing and Special Effects and ends their turn.
    - >-
      Do I skip my turn after joining a cooperative assault? | Do I skip my next turn after helping
      attack a city? | Yes. A player invited to a cooperative assault flips their Round Order
      token and spends their next turn only turning it back.
  subjects: [cooperative-assault, round-order, end-of-turn]
  threads: [thread 1801009, article 25109354]

- id: cities-s17
  title: Last turn after helping
  question: Do players invited into the assault on the final City still get a last turn?
  verdict: no
  summary: >-
    Joining a cooperative assault by invitation spends your next turn in advance, so in Full Conquest
    and Full Cooperation those invited against the final City get no last turn. A group may agree
    before the game, as an unofficial variant, to give every participant one.
  standing: consensus
  asks:
    - >-
      Do invited players get a last turn after the final City? | Do players invited into the assault
      on the final City still get a last turn? | I helped take the last City, do I get one more
      turn like everyone else? | No. In Full Conquest and Full Cooperation, players invited into
      the assault on the final City get no last turn, having spent it in advance.
    - >-
      Does joining the last City assault use my final turn? | Does accepting an invitation to
      assault the last City use up my final turn? | Yes. Joining a cooperative assault on the
      final City by invitation spends your last turn in advance.
    - >-
      Who gets a last turn after a cooperative assault? | final turn after coop assault | Who
      still plays once we capture the last city together? | In Full Conquest and Full Cooperation,
      players invited into the assault on the final City get no last turn, having spent it in
      advance.
  subjects: [cooperative-assault, full-conquest, full-cooperation]
  threads: [article 10431709]

- id: cities-s18
  title: How neutral Cities work
  question: Does a neutral City count as conquered?
  verdict: yes
  summary: >-
    The neutral Cities of some scenarios count as conquered but have no leader. You may enter
    and Interact there, with +1 Influence for your Shield token, and your Hand limit is 1 higher
    within one space.
  points:
    - >-
      Any player can Interact in a City that was conquered during the game, even with no Shield
      token on it, and team rules do not change that.
    - >-
      Nobody can Interact in a City that still holds enemy tokens, and that includes a Megapolis.
  standing: consensus
  asks:
    - >-
      How does a neutral City work? | Who is the leader of a neutral City? | neutral city hand
      limit | What do I get from a city that starts out friendly to everyone? | A neutral City
      counts as conquered with no leader: you may Interact there, and your Hand limit is 1 higher
      within one space.
    - >-
      Does a neutral City count as conquered? | Yes. A neutral City counts as conquered, but has
      no leader.
    - >-
      Can I recruit in a neutral City? | I reached a neutral City, can I walk in and recruit?
      | Yes. You may enter a neutral City and Interact there, with +1 Influence for your Shield
      token.
    - >-
      Can I Interact in a City someone else conquered? | can i buy in another player's city |
      Can I Interact in a City that another player conquered? | Yes. Any player can Interact in
      a conquered City, even with no Shield token on it.
    - >-
      Do I need a Shield on a City to Interact? | No. Any player can Interact in a conquered City,
      even with no Shield token on it.
    - >-
      Can I Interact in an unconquered City? | can i shop in a city that still has defenders |
      No. Nobody can Interact in a City or Megapolis that still holds enemy tokens.
  subjects: [hand-limit, interaction-with-locals]
  cites: [Rulebook p. 7, Rulebook p. 14]
  threads: [article 31835497, thread 2951200]
  printed_as: Cities S19

- id: cities-s19
  title: No bonus before conquest
  question: Do Shield tokens on an unconquered City raise your Hand limit?
  verdict: no
  summary: >-
    Your Shield tokens on a City give extra card draws only once that City has been conquered.
  standing: consensus
  asks:
    - >-
      Does an unconquered City raise my Hand limit? | Do Shield tokens on an unconquered City
      raise your Hand limit? | Does the City Hand limit bonus apply before the City is conquered?
      | unconquered city extra cards | I killed two defenders but failed to take the City, do
      I draw an extra card beside it? | Does a half-beaten city give me a bigger hand? | No. Your
      Shield tokens on a City raise your Hand limit only once that City has been conquered.
  subjects: [hand-limit, shield-tokens]
  threads: [article 9359762]
  printed_as: Cities S20

- id: cities-s20
  title: What each City sells
  question: What can you buy when Interacting in a conquered City?
  summary: >-
    Conquered Cities sell Artifacts (red), Advanced Actions (green), any Unit (white) or Spells
    (blue), as many as you can afford. Once per turn, Interacting there adds 1 Influence per Shield
    token of yours on that City, on top of your Reputation modifier.
  points:
    - >-
      Red City: Artifacts cost 12 Influence each. At end of turn draw one more than you bought
      and give up one of your choice.
    - >-
      Green City: 6 Influence buys an Advanced Action from the Advanced Action offer or blind
      from the top of its deck, but not a Monastery one from the Unit offer.
    - >-
      White City: recruit any Unit on offer at its usual cost, whatever its site icons. You may
      also add Elite Units to the offer for 2 Influence each.
    - 'Blue City: a Spell from the offer costs 7 Influence and a mana of its color.'
    - >-
      Artifacts that you keep, and Advanced Actions and Spells that you buy, go on top of your
      Deed deck. The Advanced Action and Spell offers refill right after each purchase.
    - >-
      You cannot Interact in a City on the turn you conquer it, since combat was your Action.
    - Cities do not sell healing, unlike Villages and Monasteries.
  standing: consensus
  asks:
    - >-
      What can I buy in a City? | what do the cities sell | What can you buy when Interacting
      in a conquered City? | Conquered Cities sell Artifacts (red), Advanced Actions (green),
      any Unit (white) or Spells (blue), as many as you can afford.
    - >-
      How much Influence do City Shields give? | How much Influence do my Shield tokens give when
      Interacting in a City? | Once per turn, Interacting in a City adds 1 Influence per Shield
      token of yours there, on top of your Reputation modifier.
    - >-
      What does an Artifact cost in the red City? | what does the red city sell | red city artifact
      cost | The red City sells Artifacts for 12 Influence each; at end of turn, draw one more
      than you bought and give up one.
    - >-
      What can I buy in the green City? | Which Advanced Actions can I buy in the green City?
      | In the green City, 6 Influence buys an Advanced Action from the Advanced Action offer
      or blind from its deck, but not a Monastery's.
    - >-
      What can I do in the white City? | I am in the white City, can I recruit any Unit or add
      gold ones to the offer? | The white City recruits any Unit on offer at its usual cost, and
      adds Elite Units to the offer for 2 Influence each.
    - >-
      What does a Spell cost in the blue City? | what does the blue city sell | In the blue City,
      a Spell from the offer costs 7 Influence and a mana of its color.
    - >-
      Can I buy several things in one City visit? | Can I shop for several spells in the blue
      city in one visit? | Yes. In a conquered City you may buy as many of its wares as you can
      afford.
    - >-
      Can I shop in a City the turn I conquer it? | can i interact right after taking a city |
      No. You cannot Interact in a City on the turn you conquer it, since combat was your Action.
    - >-
      Can I buy healing in a City? | do cities sell healing | No. Cities do not sell healing,
      unlike Villages and Monasteries.
  subjects: [interaction-with-locals, influence, recruiting, shield-tokens]
  same_rule: [basics-city-purchases]
  references: [cities-s18, influence-s7]
  threads: [article 11059691, article 20148037]
  printed_as: Cities S21

- id: cities-s18-2026
  title: Effects before joining an assault
  question: >-
    Can an invited player use Healing or Special Effects before entering the City in a cooperative
    assault?
  verdict: yes
  summary: >-
    A player who accepts an invitation to a cooperative City assault can use both Healing and
    Special Effects before paying the Move to enter the City.
  points:
    - >-
      The rulebook's ban on other movement and actions in a cooperative assault is read as meaning
      the Action of your turn, not Action cards or other effects.
  standing: consensus
  asks:
    - >-
      Can I heal before joining a cooperative assault? | Can an invited player use Healing or
      Special Effects before entering the City in a cooperative assault? | My teammate invited
      me to attack the City, can I heal first? | heal before coop assault | Can I draw cards with
      Tranquility before I move into a joint assault? | Yes. A player invited to a cooperative
      City assault can use Healing and Special Effects before paying the Move to enter.
  subjects: [cooperative-assault, healing, special-effects]
  references: [player-versus-player-combat-q1]
  cites: [Rulebook p. 13]
  threads: [article 22304147, thread 2896089]
  added: true

- id: cities-s22
  title: What conquering a City brings
  question: What do you get for conquering a City?
  summary: >-
    Conquering a City gives no prize card: you get the Fame for the defenders that you defeated,
    and the lasting benefits of a conquered City.
  points:
    - >-
      On later turns you can Interact in the conquered City to recruit and buy what it offers,
      with 1 extra Influence for each Shield token of yours on its card.
    - >-
      With a Shield token on a conquered City, your Hand limit is higher while you are in it or
      next to it.
    - >-
      The scenario may add more for a conquered City, such as scoring bonuses or ending the game.
  standing: consensus
  asks:
    - >-
      What do I get for conquering a City? | What do you get for conquering a City? | Is there
      a reward for taking a City? | city conquest reward | Why bother attacking cities? | Conquering
      a City gives no prize card: you get the defenders' Fame, a place to Interact, and a higher
      Hand limit nearby.
    - >-
      Do I get an Artifact for conquering a City? | do i get a reward card for taking a city |
      I just captured a City, do I get an Artifact or a Spell? | No. Conquering a City gives no
      prize card, only the defenders' Fame and the lasting benefits of a conquered City.
  subjects: [rewards]
  references: [cities-s20, cities-s19]
  threads: [thread 3230373, thread 956556]
  added: true

- id: cities-s23
  title: After a failed City assault
  question: What happens if you defeat only some of a City's defenders?
  summary: >-
    If any City defender survives, you go back to the space from which you entered, however distant,
    and that is not a Forced Withdrawal. You keep the Fame and Shield tokens for the defenders
    that you defeated, and they do not return.
  points:
    - >-
      In a later assault you face only the City's remaining defenders, along with any rampaging
      enemies that you provoke or challenge.
  standing: official
  asks:
    - >-
      What happens if I fail a City assault? | what if i only kill some city defenders | What
      happens if you defeat only some of a City's defenders? | failed city assault | I killed
      two of four City enemies, where do I go and what do I keep? | After a failed City assault
      you return to the space you entered from, keeping the Fame and Shield tokens for the defenders
      you defeated.
    - >-
      Do City defenders come back after a failed assault? | do city enemies respawn | Do City
      defenders respawn after a failed assault? | No. Defeated City defenders do not return, so
      a later assault faces only those that remain.
    - >-
      Can I conquer a City over several turns? | can i attack a city again | Can I take a City
      over several turns? | Yes. Defeated City defenders do not return, so a later assault faces
      only those that remain.
    - >-
      Do I keep Fame from a failed City assault? | Yes. After a failed City assault you keep the
      Fame and Shield tokens for the defenders that you defeated.
  references: [combat-s19, combat-s36, cities-s3, forced-withdrawal-s1, forced-withdrawal-s2,
    forced-withdrawal-s3, basics-failed-assault]
  cites: ['Rulebook, Combat Outcomes', 'Official FAQ, Cities']
  threads: [thread 3053324, article 8161415]
  added: true
