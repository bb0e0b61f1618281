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
    - Can I choose which City defenders to fight in an assault?
    - city fight all enemies at once
    - I am attacking a City alone, can I take on only two of the tokens?
    - Can I pick off a city's guards one at a time?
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
    - Are all City defenders doubly fortified if one has Fortified?
    - crypt worm in city double fortified
    - One of three City enemies has the fortified icon, can I still siege the other two?
    - Can I split up a city's guards to get around the one with double walls?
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
    - Must provoked Rampaging Enemies be defeated to conquer a City?
    - city taken but orc alive
    - I killed the City garrison but not the dragon that joined in, do I retreat?
    - Do I still capture the city if the wandering monster lives?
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
    - Does the City bonus apply to summoned Monsters?
    - summon city bonus
    - A rampaging summoner joined my City assault, is its monster boosted by the City?
    - Do defenders with Arcane Immunity still get the city's buff?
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
    - Which defenders gain Brutal in the red City?
    - green city poison physical only?
    - A fire attacker is defending the red City, is its damage doubled?
    - Do all the green city's guards become venomous?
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
    - Can an enemy be doubly Brutal in the red City?
    - double poison green city
    - The red City defender already has Brutal, do I take quadruple damage?
    - Do I get even more wounds from a venomous guard in the green city?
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
    - What Armor do white City defenders have after Disease?
    - white city elusive +1 both
    - I lowered a white City defender's Armor to 1, does the City add 1 back?
    - Does the white city's toughness boost come before or after my debuffs?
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
    - Is the blue City bonus added before Swiftness doubles the Block needed?
    - freezers blue city block
    - Freezers are in the blue City and I only have normal Block, how much do I need?
    - How do I stop a fast ice attacker in the blue city?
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
    - Can I take another Action before or after a cooperative assault?
    - propose coop assault from shared space
    - I am on the same hex as my teammate, can I start a joint City attack?
    - Can I recruit first and then team up against the city that turn?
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
    - Must an invited player be adjacent to the City for a cooperative assault?
    - coop assault move cost
    - I am two spaces from the City, can Space Bending let me join my friend's assault?
    - Can I tunnel in with Underground Attack to start a team attack on a city?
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
    - How are enemy tokens distributed in a cooperative City assault?
    - coop assault split enemies random?
    - >-
      We are attacking a City together, can I take the white tokens and leave him the gray?
    - Do we get to pick who fights which guard?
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
    - Who fights a provoked rampaging enemy in a cooperative City assault?
    - coop assault orc who fights
    - >-
      My partner failed to kill the dragon beside the City, can I try in my part of the assault?
    - If we both walk past the same orc into the city, do we both fight it?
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
    - Does a cooperative City assault grant the current player an additional mana die?
    - coop assault second die
    - I used a die to move and then proposed a joint assault, can I take another?
    - Does teaming up on a city reset my pick from the mana pool?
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
    - How does Mana Storm affect the Source in a cooperative assault?
    - mana storm coop assault dice
    - >-
      My teammate used all the dice with Mana Storm in our City attack, do I still get one?
    - Does the pool refill between players in a joint city fight?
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
    - Does the initiator or the lowest Tactic go first in a cooperative assault?
    - coop assault who goes first
    - I proposed the joint assault but am last in turn order, do I fight first?
    - In what order do teammates fight when storming a city?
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
    - When does each player do their end-of-turn sequence in a cooperative assault?
    - coop assault turn sequence example
    - We just finished a joint City attack, whose turn is it now?
    - Do I heal and draw right after my part of a team city fight or wait for the others?
    - Do I skip my next turn after helping attack a city?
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
    - Does a cooperative assault on the last City use up my final turn?
    - final turn after coop assault
    - I helped take the last City, do I get one more turn like everyone else?
    - Who still plays once we capture the last city together?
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
    - Who is the leader of a neutral City?
    - neutral city hand limit
    - I reached a neutral City, can I walk in and recruit?
    - What do I get from a city that starts out friendly to everyone?
    - Can I Interact in a City that another player conquered?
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
    - Does the City Hand limit bonus apply before the City is conquered?
    - unconquered city extra cards
    - >-
      I killed two defenders but failed to take the City, do I draw an extra card beside it?
    - Does a half-beaten city give me a bigger hand?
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
    - How much Influence do my Shield tokens give when Interacting in a City?
    - red city artifact cost
    - I am in the white City, can I recruit any Unit or add gold ones to the offer?
    - Can I shop for several spells in the blue city in one visit?
    - Which Advanced Actions can I buy in the green City?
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
    - My teammate invited me to attack the City, can I heal first?
    - heal before coop assault
    - Can I draw cards with Tranquility before I move into a joint assault?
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
    - Is there a reward for taking a City?
    - city conquest reward
    - I just captured a City, do I get an Artifact or a Spell?
    - Why bother attacking cities?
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
    - Do City defenders respawn after a failed assault?
    - failed city assault
    - I killed two of four City enemies, where do I go and what do I keep?
    - Can I take a City over several turns?
  references: [combat-s19, combat-s36, cities-s3, forced-withdrawal-s1, forced-withdrawal-s2,
    forced-withdrawal-s3, basics-failed-assault]
  cites: ['Rulebook, Combat Outcomes', 'Official FAQ, Cities']
  threads: [thread 3053324, article 8161415]
  added: true
