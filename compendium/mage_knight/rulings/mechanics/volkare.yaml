section: Volkare
kind: mechanic
filed_under: [volkare]

rulings:
- id: volkare-s1
  title: Which way the Camp faces
  question: How is the Camp tile oriented when setting up Volkare's Quest?
  summary: >-
    Orient the Camp tile for Volkare's Quest as the rulebook draws it, with its Lake at the lower
    left. The scenario card, which puts the Lake directly left, is wrong.
  points:
    - >-
      The icons on tile edges allow only one orientation for the Camp tile. The Ultimate Edition
      left the faulty scenario card as it was.
    - >-
      The Camp is a core tile and starts face up, although the Ultimate Edition rulebook draws
      it plain green.
    - >-
      Read Volkare's movement arrows against the other tiles on the scenario card, not the Camp
      tile: he heads for the Portal, never the map's edge.
    - >-
      From the Camp, green leads down and left. White and blue lead down and right, across the
      Hill rather than the Desert Village.
  standing: consensus
  asks:
    - Is the Camp tile orientation on the Volkare's Quest scenario card correct?
    - volkare quest camp tile rotation
    - The card and the book show Volkare's camp turned differently, which do we follow?
    - >-
      Which way do Volkare's green, white and blue arrows point from his camp in the Quest?
    - Does the camp start face up in Volkare's Quest?
  subjects: [volkares-quest, volkares-camp, setup]

- id: volkare-s2
  title: Camp tile and elite Units
  question: >-
    In Volkare's Return, does the Camp tile count as a core tile for adding elite Units to the
    offer?
  verdict: no
  summary: >-
    The Camp tile that starts on the map in Volkare's Return does not bring elite (gold) Units
    into the Unit Offer; for that purpose it is not a core tile.
  standing: consensus
  asks:
    - Does Volkare's Camp unlock elite Units in Volkare's Return?
    - volkare camp core tile gold units
    - >-
      We are setting up Volkare's Return with the camp out, do we deal gold units in round one?
    - Do the better troops show up from the start because of Volkare's camp?
  subjects: [volkares-return, volkares-camp, unit-offer, gold-units]

- id: volkare-s3
  title: Sharing the Camp space
  question: Can several Mage Knights stand in Volkare's Camp together when it replaces a City?
  verdict: no
  summary: >-
    When Volkare's Camp stands in for a City, it holds only one Mage Knight at a time. In this
    it differs from Cities and the Portal.
  standing: consensus
  asks:
    - Can multiple Mage Knights occupy Volkare's Camp in the City replacement variant?
    - two players same space volkare camp
    - My friend is standing in Volkare's camp, can I join him there?
    - Can we share the camp hex the way we share a city?
  subjects: [volkares-camp, variants]

- id: volkare-q4
  title: Defending is no assault
  question: Does defending against Volkare's attack count as an assault?
  verdict: no
  summary: A combat in which Volkare attacks you and you defend is not an assault.
  standing: consensus
  asks:
    - Is it an assault when Volkare attacks me?
    - defending vs volkare assault?
    - Volkare just moved onto my space, do assault rules apply to this fight?
    - Am I treated as storming something when Volkare comes after me?

- id: volkare-q5
  title: Turn-start effects when attacked
  question: >-
    Do you get start-of-turn effects, such as a Magical Glade's, when Volkare or another player
    attacks you?
  verdict: depends
  summary: >-
    When Volkare or another player attacks you, start-of-turn effects such as the Magical Glade
    apply only if you attend the combat fully, which means playing your whole next turn early.
  standing: consensus
  asks:
    - Do start-of-turn effects trigger when I fully attend Volkare's attack?
    - glade mana when volkare attacks
    - Volkare hit me while I stood on a Magical Glade, do I take the mana?
    - >-
      Do I get my beginning of turn bonuses if I only partly attend a fight someone else started?
  subjects: [turn-start, magical-glade, player-versus-player-combat]
  references: [turn-start-s1]

- id: volkare-o6
  title: Retreat with nowhere safe
  question: Where do you go if you retreat from Volkare and no adjacent space is safe?
  summary: >-
    It is unsettled where you go when fleeing Volkare with no safe neighbouring space. One option
    is Forced Withdrawal, and the compendium's author leans toward backing out along the route
    you came by.
  standing: open
  dissent: >-
    The direction could instead be chosen by the player or at random, and it is unclear whether
    the space Volkare came from is allowed.
  asks:
    - Does Forced Withdrawal apply when retreating from Volkare with no safe space?
    - flee volkare no safe hex
    - Volkare stepped onto me and every hex around is unsafe, where do I run?
    - Which way do I escape from Volkare when I am boxed in?
  subjects: [forced-withdrawal, safe-space]
  references: [mountain-lore-o3]

- id: volkare-q7
  title: Volkare on a fortified site
  question: Can you attack Volkare while he stands on an unconquered fortified site?
  verdict: yes
  summary: >-
    You may attack Volkare on an unconquered fortified site, and you fight only his army. The
    site and its enemies are ignored, except that the site can fortify his army. You pay the terrain's
    Move cost and cannot attack if you cannot enter it. If the space is unsafe after you win you
    must withdraw, though beating him ends these scenarios anyway.
  standing: consensus
  asks:
    - Is Volkare's army fortified when he is on an unconquered Keep or Mage Tower?
    - attack volkare on keep
    - Volkare is sitting on a Mage Tower nobody has taken, do I fight its garrison too?
    - Do I have to beat the castle guards as well as Volkare?
    - Can I attack Volkare on terrain I cannot enter?
  subjects: [fortified]

- id: volkare-q8
  title: When his army is seen
  question: When are the tokens of Volkare's army turned face up?
  summary: >-
    In Volkare's Return and Volkare's Quest, his army is revealed when a player first begins combat
    with him; standing next to him or fleeing shows nothing. When his Camp replaces a City, the
    tokens are revealed as soon as anyone is adjacent, by Day or Night.
  standing: consensus
  asks:
    - Is Volkare's army revealed from an adjacent space?
    - when reveal volkare army
    - I moved next to Volkare, can I flip his tokens?
    - When do we get to see what troops Volkare has?
    - Do I see the defenders at night when I am beside Volkare's Camp used as a city?
  subjects: [volkares-return, volkares-quest, volkares-camp]
  cites: [Lost Legion p. 11]

- id: volkare-q9
  title: Too few enemy tokens
  question: What happens if the enemy tokens run out while building Volkare's army?
  summary: >-
    Improvise, since token shortages for Volkare's army were never meant as a rule. You might
    use proxies, pull the farthest Orcs off the map (least disruptive) or pull the nearest ones
    (most thematic). Leaving him without the Orcs is discouraged, as it rewards players for sparing
    them.
  standing: consensus
  asks:
    - What if the enemy token pile is empty when revealing Volkare's army?
    - out of orcs for volkare
    - We need more green tokens for Volkare but they are all on the map, what now?
    - Does Volkare get a smaller army if there are not enough pieces?
  subjects: [enemy-tokens, orc]

- id: volkare-s10
  title: Fleeing and later reinforcements
  question: Is Volkare's army revealed if you retreat from his attack without fighting?
  verdict: no
  summary: >-
    Volkare's tokens stay hidden if the player he attacks retreats instead of fighting. A token
    that joins his army after the rest were revealed comes in face down.
  standing: consensus
  asks:
    - Are tokens added to Volkare's revealed army placed face down?
    - volkare new token face up or down
    - I ran from Volkare, do I get to look at his army?
    - Volkare picked up a reinforcement after we saw his troops, can we see it?
  subjects: [enemy-tokens]

- id: volkare-s11
  title: Recruits are always gray
  question: >-
    In Volkare's Return, does Volkare get a different enemy token when he recruits an elite Unit?
  verdict: no
  summary: >-
    In Volkare's Return, he takes the Unit marked with the matching crystal and always adds a
    gray enemy token, whether that Unit was regular or elite.
  standing: consensus
  asks:
    - Which enemy token does Volkare gain for recruiting a Unit?
    - volkare recruits gold unit token color
    - Volkare just took an elite unit from the offer, does he get a white token?
    - Does Volkare get a tougher soldier for stealing a better troop?
  subjects: [volkares-return, gold-units, enemy-tokens]

- id: volkare-s12
  title: Six indecisive Units
  question: How are the fifth and sixth indecisive Units marked in Volkare's Return?
  summary: >-
    Four players at the Thrilling race level of epic Volkare's Return have 6 indecisive Units.
    Mark the last two with black and gold, and handle them like those marked in basic colors.
    Players may recruit indecisive Units like any others.
  standing: consensus
  asks:
    - Can players recruit indecisive Units?
    - 6 indecisive units which crystals
    - >-
      We have four players on Thrilling and ran out of colors for the indecisive units, what do
      we use?
    - Can I hire a troop that has Volkare's crystal on it?
  subjects: [volkares-return, unit-offer, recruiting]

- id: volkare-s13
  title: Gold or black recruit roll
  question: >-
    Does a gold or black roll for Volkare match an indecisive Unit marked with a basic color?
  verdict: no
  summary: >-
    A gold or black result on Volkare's die matches none of the basic colors on indecisive Units.
    It matters only if gold or black is marking a fifth or sixth indecisive Unit.
  standing: consensus
  asks:
    - Is gold wild when rolling for Volkare's indecisive Units?
    - volkare rolls gold recruit
    - Volkare's die came up black, does he take a unit?
    - Does Volkare steal any troop he likes on a gold roll?
  subjects: [gold-mana, black-mana, unit-offer]
  references: [volkare-s12]

- id: volkare-s14
  title: Army wiped out at range
  question: >-
    Does Volkare still attack if you destroy his army in the Ranged and Siege phase while rampaging
    enemies survive?
  verdict: no
  summary: >-
    Once the last of his army falls in the Ranged and Siege Attack phase, Volkare is beaten and
    makes no attack, even if rampaging enemies drawn into your assault on his Camp survive. The
    Ultimate Edition adds that a player who clears their whole share in that phase is done and
    escapes his attack, even if another player fails to clear theirs.
  standing: official
  asks:
    - >-
      Must I block Volkare after defeating all my share of his army with Ranged and Siege Attacks?
    - volkare attack after army dead ranged
    - I shot down Volkare's last token but a provoked orc is alive, does he still hit me?
    - My partner failed but I killed all my part from afar, does Volkare swing at me?
  subjects: [volkares-camp, rampaging-enemy, ranged-attack, cooperative-assault]
  cites: [Ultimate Edition p. 8]

- id: volkare-s15
  title: Six-round deadline
  question: Do you lose Volkare's Quest if his army is still alive after six rounds?
  verdict: yes
  summary: >-
    You lose Volkare's Quest unless you have stopped him and destroyed his entire army when the
    sixth round ends.
  standing: consensus
  asks:
    - What is the victory condition in Volkare's Quest?
    - volkare quest time runs out
    - >-
      Round six ended and Volkare has not reached the portal but still has troops, did we win?
    - Is it enough to just hold Volkare off in the Quest?
  subjects: [volkares-quest]

- id: volkare-s16
  title: Player count for slowing him
  question: >-
    Does Volkare count as a player when working out the losses that slow him in Volkare's Quest?
  verdict: no
  summary: >-
    Count only the real players, not Volkare. In Volkare's Quest he is slowed by losing tokens
    equal to double that number.
  standing: consensus
  asks:
    - How many tokens must Volkare lose to be slowed in Volkare's Quest?
    - slow volkare player count
    - I am solo and killed two of Volkare's tokens, is he slowed?
    - Do we include Volkare in the head count for delaying him?
  subjects: [volkares-quest]
  cites: [Rulebook p. 19]

- id: volkare-s17
  title: Solo Skills on level up
  question: >-
    In solo Volkare scenarios, is a Skill added to the Common Skill Offer at every level up?
  verdict: no
  summary: >-
    In solo Volkare's Quest and Volkare's Return, most players add the random other hero's Skill
    to the Common Skill Offer only after level ups where they pick a Skill. The rules as printed
    say every level up, which is widely taken for a typo.
  standing: consensus
  asks:
    - When does the Common Skill Offer gain a Skill in solo Volkare's Return?
    - solo volkare skill offer every level?
    - >-
      I reached a command token level alone against Volkare, do I add another hero's skill?
    - How often does the spare hero put out an ability when I play Volkare by myself?
  subjects: [volkares-quest, volkares-return, common-skill-offer, solo-play, level-up]

- id: volkare-s18
  title: Volkare obeys the map shape
  question: Can Volkare explore in a direction the map shape forbids?
  verdict: no
  summary: >-
    Volkare follows the same tile placement and map shape limits as the players. If his move would
    explore in an illegal direction, he must go another way.
  standing: consensus
  asks:
    - Do map shape rules apply when Volkare places new tiles?
    - volkare explores off map
    - Volkare's card sends him past the legal edge of the map, do we add a tile?
    - Can Volkare open up land where we could not?
  subjects: [map-revealing]

- id: volkare-s19
  title: Attacked while knocked out
  question: >-
    In Volkare's Return, can a knocked-out player keep taking Wounds from Volkare's attacks?
  verdict: yes
  summary: >-
    In Volkare's Return, a knocked-out player who has not recovered (holding only Wounds, say)
    cannot fully attend when Volkare attacks again, but can go on taking Wounds. That may help
    you win, at a heavy cost in score. Death or defeat at some Wound count, such as double the
    unmodified hand limit, is only a house rule.
  standing: consensus
  asks:
    - Can I fully attend Volkare's attack while knocked out?
    - volkare attacks knocked out player
    - My hand is all wounds and Volkare attacks again, what happens?
    - Can I die from soaking Volkare's hits over and over?
  subjects: [volkares-return, knockout, wounds]

- id: volkare-q20
  title: Extra die and Unit
  question: Do you add a Source die and a Unit to the offer when Volkare's Camp replaces a City?
  verdict: no
  summary: >-
    Using Volkare's Camp instead of a City adds no Source die and no Unit to the offer, and adds
    nothing on top of a Blitz scenario's extras. Those bonuses belong to particular scenarios;
    only the Blitz version of Volkare's Return should give two extra dice and two extra Units.
  standing: consensus
  note: >-
    The official FAQ grants an extra die and Unit against Volkare; the compendium takes that as
    probably meaning his scenarios, not this variant.
  asks:
    - Does the Volkare's Camp variant enlarge the Source and Unit Offer?
    - volkare camp variant extra die
    - We are playing Blitz with the camp as a city, do we add two dice and two units?
    - How much bigger is the mana pool in Volkare's Return Blitz?
  subjects: [volkares-camp, source, unit-offer, variants]

- id: volkare-s21
  title: The abandoned Camp
  question: Can you interact at Volkare's Camp after he has left it?
  verdict: no
  summary: >-
    After Volkare marches out in Volkare's Return or Volkare's Quest, his Camp is just an empty
    space and offers no interaction.
  standing: consensus
  asks:
    - Is Interaction possible at the vacated Camp in Volkare's Quest?
    - empty volkare camp
    - Volkare moved off and I walked into his camp, can I do anything there?
    - Can I loot or hire at the camp once Volkare is gone?
  subjects: [volkares-camp, volkares-return, volkares-quest, interaction-with-locals]

- id: volkare-s22
  title: Timing of a red card
  question: How is the attack sequenced when Volkare draws a red card?
  summary: >-
    In Volkare's Return and Volkare's Quest, his red card draw lines up with step 1 of the PvP
    sequence of play. The fight itself uses the four normal combat phases, against his whole army.
  points:
    - >-
      Attending Volkare's attack fully, you flip your Round Order token, use everything as on
      your turn, run your end-of-turn steps and miss your next turn.
    - >-
      Attending Volkare's attack partially, you get no usual Source die, no once-per-turn Skills
      and no end-of-turn steps.
  standing: consensus
  asks:
    - When in the PvP sequence does Volkare's red card draw fall?
    - volkare red card timing
    - Volkare flipped red and attacks me, can I choose to attend fully?
    - Do I skip my next turn after defending against Volkare?
    - Can I use a die and skills if I only partly attend Volkare's attack?
  subjects: [volkares-return, volkares-quest, player-versus-player-combat]
  references: [player-versus-player-combat-q1]
  cites: [Lost Legion p. 7]
