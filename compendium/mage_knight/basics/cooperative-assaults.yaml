section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-cooperative-assault-starting
  title: Starting a cooperative assault
  question: When can you start a cooperative City assault?
  summary: >-
    You can start a cooperative assault on your own turn, before taking an action, from a space
    next to the City that holds no other Hero. At least one other Hero has to be able to join. It
    is too late once the End of the Round is announced or the scenario's conditions are met.
  points:
    - An agreed cooperative assault is the initiator's action for the turn.
    - >-
      The initiator of a cooperative assault may also reach the City with the Spell Underground
      Attack.
  standing: official
  asks:
    - coop assault requirements
    - When can we attack a city together?
    - Can I move first and then start a joint assault?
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
    - join coop assault
    - Do I have to be adjacent to help attack the city?
    - Can I join the assault with only wounds in hand?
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
    - coop assault competitive game
    - Can opponents team up on a city?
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
    - split enemies coop assault
    - How do we share out the city garrison?
    - Can one player take no enemies in a joint assault?
  subjects: [cooperative-assault]
  references: [cities-s11, basic-rule-misunderstandings-n23]
  cites: ['Rulebook, Cooperative City Assault', 'Official FAQ, Commonly Missed Rules']

- id: basics-cooperative-assault-refusing
  title: Refusing an invitation
  question: Can an invited player refuse a cooperative City assault?
  verdict: yes
  summary: >-
    A cooperative assault happens only if every invited player accepts. If one refuses, nothing is
    lost: the initiator may make another proposal or carry on with the turn.
  standing: official
  asks:
    - decline coop assault
    - Do I lose my action if they say no to the joint assault?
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
    - coop assault skip turn
    - Who flips their round order token in a joint assault?
  subjects: [cooperative-assault, round-order]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-order
  title: Order of fighting
  question: In what order do players fight in a cooperative City assault?
  summary: >-
    The initiator of a cooperative assault fights first, and the others follow in Round order. Each
    player moves straight into the City and finishes all four combat phases before the next begins,
    with no other movement or action.
  points:
    - >-
      Each player in a cooperative City assault pays the 2 Move to enter the City.
  standing: official
  asks:
    - coop assault order
    - Who goes first when we attack the city together?
    - Do we fight at the same time in a joint assault?
  subjects: [cooperative-assault]
  references: [cities-s10]
  cites: ['Rulebook, Cooperative City Assault', 'Rulebook, Movement']

- id: basics-cooperative-assault-helping
  title: Helping another player
  question: Can you attack or block another player's enemies in a cooperative City assault?
  verdict: no
  summary: >-
    In a cooperative assault you fight only the enemies dealt to you and ignore the rest. Even an
    effect on all enemies reaches only your own share.
  standing: official
  asks:
    - coop assault combine attacks
    - Can I block for my partner in the city?
    - Does an all enemies spell hit my teammate's enemies?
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
    - coop assault source dice
    - Do we reroll the die between players in a joint assault?
    - Can I use my skills when I join a city assault?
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
    - coop assault provoke
    - Who fights the draconum next to the city in a joint assault?
  subjects: [cooperative-assault, rampaging-enemy]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-cooperative-assault-reputation
  title: Reputation and Shields
  question: Does every player lose Reputation in a cooperative City assault?
  verdict: yes
  summary: >-
    Each player in a cooperative City assault makes an assault of their own and so loses 1
    Reputation. Each also takes the Fame for the enemies they defeat, and puts one Shield on the
    City card per defender they defeat.
  standing: official
  asks:
    - coop assault reputation
    - Who gets the fame and shields when we take a city together?
  subjects: [cooperative-assault, reputation]
  cites:
    - 'Rulebook, Cooperative City Assault'
    - 'Rulebook, Combat with Enemies'
    - 'Rulebook, Combat Outcomes'

- id: basics-cooperative-assault-outcome
  title: How a joint assault ends
  question: How does a cooperative City assault end?
  summary: >-
    A cooperative assault conquers the City only if every defender is defeated; otherwise all the
    players go back to the spaces they attacked from, even those who beat their own share. The
    players then end their turns one by one in Round order, and may play healing and special
    effects first.
  points:
    - >-
      After a successful cooperative assault, the player with most Shields on the City card leads
      the City; a tie goes to whichever tied player placed a Shield first.
  standing: official
  asks:
    - coop assault fails
    - What if my partner does not kill his share of the city?
    - Do I draw cards after joining an assault?
    - Who leads a city we conquered together?
  subjects: [cooperative-assault]
  cites: ['Rulebook, Cooperative City Assault', 'Rulebook, City Assaults']
