section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-cooperative-assault-starting
  title: Starting a cooperative assault
  question: When can you start a cooperative City assault?
  summary: >-
    You can start a cooperative assault on your own turn, before taking an action, from a space
    next to the City that holds no other Hero. At least one other Hero has to be able to join.
    It is too late once the End of the Round is announced or the scenario's conditions are met.
  points:
    - An agreed cooperative assault is the initiator's action for the turn.
    - >-
      The initiator of a cooperative assault may also reach the City with the Spell Underground
      Attack.
  standing: official
  asks:
    - >-
      When can I start a cooperative assault? | When can you start a cooperative City assault?
      | coop assault requirements | When can we attack a city together? | Start a cooperative
      assault on your turn, before any action, next to the City on a space with no other Hero,
      if another Hero can join.
    - >-
      Can I move before starting a cooperative assault? | Can I move first and then start a joint
      assault? | Yes. You may move first and then start a cooperative assault from a space next
      to the City that holds no other Hero.
    - >-
      Can we start a cooperative assault after End of Round is announced? | can we attack the
      city together after end of round is called | No. A cooperative assault cannot start once
      the End of the Round is announced or the scenario's conditions are met.
    - >-
      Is a cooperative assault my action? | does a joint assault use up my action | Yes. An agreed
      cooperative assault is the initiator's action for the turn.
    - >-
      Can Underground Attack start a cooperative assault? | can i lead a joint assault with underground
      attack | Yes. The initiator of a cooperative assault may reach the City with Underground
      Attack.
  subjects: [cooperative-assault]
  references: [cities-s9, cities-s10]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-joining
  title: Who can join
  question: Who can join a cooperative City assault?
  summary: >-
    A Hero can be invited to a cooperative assault if they stand next to the City, their Round
    Order token is face up, and they hold at least one non-Wound card. The initiator chooses whom
    to invite and may leave out a Hero who qualifies.
  standing: official
  asks:
    - >-
      Who can join a cooperative assault? | Who can join a cooperative City assault? | join coop
      assault | A Hero next to the City, with a face-up Round Order token and a non-Wound card
      in hand, can be invited to a cooperative assault.
    - >-
      Must I be adjacent to join a cooperative assault? | Do I have to be adjacent to help attack
      the city? | Yes. A Hero must stand next to the City to join a cooperative assault.
    - >-
      Can I join a cooperative assault holding only Wounds? | Can I join the assault with only
      wounds in hand? | No. Joining a cooperative assault takes at least one non-Wound card in
      hand.
    - >-
      Can I join a cooperative assault with my token flipped? | can i join a joint assault with
      my round order token face down | No. A Hero whose Round Order token is face down cannot
      join a cooperative assault.
    - >-
      Must I invite everyone to a cooperative assault? | do all adjacent players have to be in
      the joint assault | No. The initiator of a cooperative assault chooses whom to invite and
      may leave out a Hero who qualifies.
  subjects: [cooperative-assault]
  references: [cities-s10]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-competitive
  title: Joint assaults between rivals
  question: Can rivals assault a City together in a competitive game?
  verdict: depends
  summary: >-
    Cooperative City assaults are part of cooperative scenarios, and are allowed in a competitive
    scenario only if the players agree to them. They are recommended for team games.
  standing: official
  asks:
    - >-
      Are cooperative assaults allowed in a competitive game? | Can rivals assault a City together
      in a competitive game? | coop assault competitive game | Can opponents team up on a city?
      | Depends. Cooperative City assaults are allowed in a competitive scenario only if the players
      agree to them.
    - >-
      Can we attack a City together in co-op? | can two players assault a city together in a cooperative
      game | Yes. Cooperative City assaults are part of cooperative scenarios, and are recommended
      for team games.
  subjects: [cooperative-assault]
  cites: ['Rulebook, Cooperative City Assault', 'Scenario Book, Team Rules']

- id: basics-cooperative-assault-sharing
  title: Dividing the defenders
  question: How are the defenders divided in a cooperative City assault?
  summary: >-
    The initiator proposes how many of the City's defenders each player will face, at least one
    each. Once everyone invited agrees, the tokens are shuffled and dealt in those numbers without
    looking even at their backs, so nobody picks an enemy or a color.
  standing: official
  asks:
    - >-
      How are enemies divided in a cooperative assault? | How are the defenders divided in a cooperative
      City assault? | split enemies coop assault | How do we share out the city garrison? | The
      players agree how many City defenders each faces, at least one each, and the tokens are
      shuffled and dealt blind in those numbers.
    - >-
      Can a player take no enemies in a cooperative City assault? | Can one player take no enemies
      in a joint assault? | No. Each player in a cooperative City assault faces at least one defender.
    - >-
      Can we choose our enemies in a cooperative City assault? | can we pick who fights which
      city defender | No. In a cooperative City assault the defenders are shuffled and dealt blind,
      so nobody picks an enemy or a color.
  subjects: [cooperative-assault]
  references: [cities-s11, basic-rule-misunderstandings-n23]
  cites: ['Rulebook, Cooperative City Assault', 'Official FAQ, Commonly Missed Rules']

- id: basics-cooperative-assault-refusing
  title: Refusing an invitation
  question: Can an invited player refuse a cooperative City assault?
  verdict: yes
  summary: >-
    A cooperative assault happens only if every invited player accepts. If one refuses, nothing
    is lost: the initiator may make another proposal or carry on with the turn.
  standing: official
  asks:
    - >-
      Can I refuse to join a cooperative assault? | Can an invited player refuse a cooperative
      City assault? | decline coop assault | Yes. An invited player may refuse, and a cooperative
      assault happens only if every invited player accepts.
    - >-
      Do I lose my action if my cooperative assault is refused? | Do I lose my action if they
      say no to the joint assault? | No. If an invited player refuses a cooperative assault, the
      initiator may make another proposal or carry on with the turn.
  subjects: [cooperative-assault]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-next-turn
  title: What joining costs
  question: Do you lose your next turn by joining a cooperative City assault?
  verdict: yes
  summary: >-
    Each invited player who joins turns their Round Order token face down and skips their next
    turn, having played it early in the assault. The initiator uses the current turn and skips
    nothing.
  standing: official
  asks:
    - >-
      Do I skip my next turn after joining a cooperative assault? | Do you lose your next turn
      by joining a cooperative City assault? | coop assault skip turn | Yes. Each invited player
      who joins a cooperative assault turns their Round Order token face down and skips their
      next turn.
    - >-
      Does the initiator of a cooperative assault skip a turn? | do i lose my next turn if i started
      the joint assault | No. The initiator of a cooperative assault uses the current turn and
      skips nothing.
    - >-
      Who flips their token in a cooperative assault? | Who flips their round order token in a
      joint assault? | Each invited player who joins a cooperative assault flips their Round Order
      token; the initiator does not.
  subjects: [cooperative-assault, round-order]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-order
  title: Order of fighting
  question: In what order do players fight in a cooperative City assault?
  summary: >-
    The initiator of a cooperative assault fights first, and the others follow in Round order.
    Each player moves straight into the City and finishes all four combat phases before the next
    begins, with no other movement or action.
  points:
    - Each player in a cooperative City assault pays the 2 Move to enter the City.
  standing: official
  asks:
    - >-
      Who fights first in a cooperative assault? | In what order do players fight in a cooperative
      City assault? | coop assault order | Who goes first when we attack the city together? |
      The initiator of a cooperative assault fights first, and the others follow in Round order.
    - >-
      Do we fight simultaneously in a cooperative assault? | Do we fight at the same time in a
      joint assault? | No. Each player in a cooperative assault finishes all four combat phases
      before the next begins.
    - >-
      Does everyone pay Move in a cooperative City assault? | do i need move points to join a
      city assault | Yes. Each player in a cooperative City assault pays the 2 Move to enter the
      City.
  subjects: [cooperative-assault]
  references: [cities-s10]
  cites: ['Rulebook, Cooperative City Assault', 'Rulebook, Movement']

- id: basics-cooperative-assault-helping
  title: Helping another player
  question: Can you attack or block another player's enemies in a cooperative City assault?
  verdict: no
  summary: >-
    In a cooperative assault you fight only the enemies dealt to you and ignore the rest. Even
    an effect on all enemies reaches only your own share.
  standing: official
  asks:
    - >-
      Can I fight my partner's enemies in a cooperative assault? | Can you attack or block another
      player's enemies in a cooperative City assault? | coop assault combine attacks | Can I block
      for my partner in the city? | No. In a cooperative assault you attack and block only the
      enemies dealt to you.
    - >-
      Do effects on all enemies reach other shares in a cooperative assault? | Does an all enemies
      spell hit my teammate's enemies? | No. In a cooperative assault, an effect on all enemies
      reaches only your own share.
  subjects: [cooperative-assault]
  references: [tremor-s1]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-mana
  title: Mana and effects in a joint assault
  question: Does each player get a Source die in a cooperative City assault?
  verdict: yes
  summary: >-
    Each player in a cooperative assault may use one Source die, and no die goes back until the
    whole assault is over. Each may also use whatever effects they could use before, at the start
    of, or during a turn of their own.
  standing: official
  asks:
    - >-
      Does everyone get a Source die in a cooperative assault? | Does each player get a Source
      die in a cooperative City assault? | coop assault source dice | Yes. Each player in a cooperative
      assault may use one Source die, and no die goes back until the assault is over.
    - >-
      Are dice rerolled between players in a cooperative assault? | Do we reroll the die between
      players in a joint assault? | No. No used die goes back to the Source until the whole cooperative
      assault is over.
    - >-
      Can I use Skills in a cooperative assault? | Can I use my skills when I join a city assault?
      | Yes. Each player in a cooperative assault may use Skills and other effects as on a turn
      of their own.
  subjects: [cooperative-assault, source]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-rampaging
  title: Rampaging enemies in a joint assault
  question: What happens with rampaging enemies in a cooperative City assault?
  summary: >-
    A rampaging enemy that your move into the City provokes joins your own share of a cooperative
    assault. You may also challenge other rampaging enemies next to the City and add them to your
    share. The City can be conquered without defeating them.
  standing: official
  asks:
    - >-
      Who fights rampaging enemies in a cooperative assault? | What happens with rampaging enemies
      in a cooperative City assault? | coop assault provoke | Who fights the draconum next to
      the city in a joint assault? | A rampaging enemy that your move into the City provokes joins
      your own share of a cooperative assault.
    - >-
      Can I challenge rampaging enemies during a cooperative assault? | can i add an adjacent
      orc to my share of a joint assault | Yes. In a cooperative assault you may challenge rampaging
      enemies next to the City and add them to your share.
    - >-
      Must provoked enemies die for a cooperative assault to succeed? | do we have to kill the
      rampaging enemy to take the city together | No. A cooperative assault can conquer the City
      without defeating the rampaging enemies that joined it.
  subjects: [cooperative-assault, rampaging-enemy]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-reputation
  title: Reputation and Shields
  question: Does every player lose Reputation in a cooperative City assault?
  verdict: yes
  summary: >-
    Each player in a cooperative City assault makes an assault of their own and so loses 1 Reputation.
    Each also takes the Fame for the enemies they defeat, and puts one Shield on the City card
    per defender they defeat.
  standing: official
  asks:
    - >-
      Does everyone lose Reputation in a cooperative City assault? | Does every player lose Reputation
      in a cooperative City assault? | coop assault reputation | Yes. Each player in a cooperative
      City assault loses 1 Reputation.
    - >-
      Who gets the Fame in a cooperative assault? | Who gets the fame and shields when we take
      a city together? | how is fame split in a joint assault | Each player in a cooperative City
      assault takes the Fame for the enemies they defeat, and places one Shield per defender they
      defeat.
  subjects: [cooperative-assault, reputation]
  cites: ['Rulebook, Cooperative City Assault', 'Rulebook, Combat with Enemies', 'Rulebook, Combat
      Outcomes']

- id: basics-cooperative-assault-outcome
  title: How a joint assault ends
  question: How does a cooperative City assault end?
  summary: >-
    A cooperative assault conquers the City only if every defender is defeated; otherwise all
    the players go back to the spaces they attacked from, even those who beat their own share.
    The players then end their turns one by one in Round order, and may play healing and special
    effects first.
  points:
    - >-
      After a successful cooperative assault, the player with most Shields on the City card leads
      the City; a tie goes to whichever tied player placed a Shield first.
  standing: official
  asks:
    - >-
      What happens if a cooperative assault fails? | coop assault fails | What if my partner does
      not kill his share of the city? | Unless every defender is defeated, all players in a cooperative
      assault go back to the spaces they attacked from, even those who beat their share.
    - >-
      How does a cooperative assault end? | How does a cooperative City assault end? | A cooperative
      assault conquers the City only if every defender is defeated; win or lose, the players then
      end their turns in Round order.
    - >-
      Do I draw cards after a cooperative assault? | Do I draw cards after joining an assault?
      | Yes. After a cooperative assault, each player who took part ends their turn in Round order,
      and so draws cards.
    - >-
      Can I heal after a cooperative assault? | can i play healing after joining a city assault
      | Yes. After a cooperative assault, players may play healing and special effects before
      ending their turns.
    - >-
      Who leads a City after a cooperative assault? | Who leads a city we conquered together?
      | The player with most Shields on the City card leads the City; a tie goes to whichever
      tied player placed a Shield first.
  subjects: [cooperative-assault]
  cites: ['Rulebook, Cooperative City Assault', 'Rulebook, City Assaults']
