section: Volkare
kind: mechanic
filed_under: [volkare]

rulings:
- id: volkare-s1
  title: Which way the Camp faces
  question: How is the Camp tile oriented when setting up Volkare's Quest?
  summary: >-
    Orient the Camp tile for Volkare's Quest as the rulebook draws it, with its Lake at the lower
    left. Older scenario cards, which put the Lake directly left, are wrong.
  points:
    - >-
      The icons on tile edges allow only one orientation for the Camp tile. Only the latest Ultimate
      Edition printing is free of the mismatch between card and rulebook.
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
    - >-
      Which way does the Camp face in Volkare's Quest? | How is the Camp tile oriented when setting
      up Volkare's Quest? | volkare quest camp tile rotation | The card and the book show Volkare's
      camp turned differently, which do we follow? | Orient the Camp tile for Volkare's Quest
      as the rulebook draws it, with its Lake at the lower left.
    - >-
      Is the Volkare's Quest card right about the Camp? | Is the Camp tile orientation on the
      Volkare's Quest scenario card correct? | Depends. Older Volkare's Quest cards wrongly put
      the Camp's Lake directly left; only the latest Ultimate Edition printing matches the rulebook.
    - >-
      Which way does Volkare leave his Camp in the Quest? | Which way do Volkare's green, white
      and blue arrows point from his camp in the Quest? | From the Camp in Volkare's Quest, green
      leads down and left, and white and blue lead down and right, across the Hill.
    - >-
      Is the Camp revealed at setup in Volkare's Quest? | Does the camp start face up in Volkare's
      Quest? | Yes. The Camp starts face up in Volkare's Quest.
  subjects: [volkares-quest, volkares-camp, setup]
  threads: [thread 912248, article 46578918]

- id: volkare-s2
  title: Camp tile and elite Units
  question: >-
    In Volkare's Return or Volkare's Quest, does the Camp tile count as a core tile for adding
    elite Units to the offer?
  verdict: no
  summary: >-
    The Camp tile that starts on the map in Volkare's Return and Volkare's Quest does not bring
    elite (gold) Units into the Unit Offer; another core tile must be revealed first.
  standing: official
  note: >-
    The compendium names only Volkare's Return; the Lost Legion rulebook makes the same exception
    in Volkare's Quest.
  asks:
    - >-
      Does Volkare's starting Camp bring Elite Units? | In Volkare's Return or Volkare's Quest,
      does the Camp tile count as a core tile for adding elite Units to the offer? | Does Volkare's
      Camp unlock elite Units in Volkare's Return? | volkare camp core tile gold units | We are
      setting up Volkare's Return with the camp out, do we deal gold units in round one? | Do
      the better troops show up from the start because of Volkare's camp? | No. In Volkare's Return
      and Volkare's Quest, Elite Units enter the offer only after a core tile other than the Camp
      is revealed.
    - >-
      When do Elite Units appear against Volkare? | when do gold units show up in volkare's return
      | In Volkare's Return and Volkare's Quest, Elite Units enter the offer only after a core
      tile other than the Camp is revealed.
  subjects: [volkares-return, volkares-camp, unit-offer, gold-units, volkares-quest]
  cites: [Lost Legion p. 15]
  threads: [article 27165814]

- id: volkare-s3
  title: Sharing the Camp space
  question: Can several Mage Knights stand in Volkare's Camp together when it replaces a City?
  verdict: no
  summary: >-
    When Volkare's Camp stands in for a City, it holds only one Mage Knight at a time. In this
    it differs from Cities and the Portal.
  standing: consensus
  asks:
    - >-
      Can two Heroes share Volkare's Camp? | Can several Mage Knights stand in Volkare's Camp
      together when it replaces a City? | Can multiple Mage Knights occupy Volkare's Camp in the
      City replacement variant? | two players same space volkare camp | My friend is standing
      in Volkare's camp, can I join him there? | Can we share the camp hex the way we share a
      city? | No. When Volkare's Camp stands in for a City, it holds only one Mage Knight at a
      time.
  subjects: [volkares-camp, variants]
  threads: [thread 1084745]

- id: volkare-q4
  title: Defending is no assault
  question: Does defending against Volkare's attack count as an assault?
  verdict: no
  summary: A combat in which Volkare attacks you and you defend is not an assault.
  points:
    - >-
      The green and red tokens in Volkare's army are not rampaging enemies: moving past does not
      provoke them, and defeating them gives no Reputation.
  standing: consensus
  asks:
    - >-
      Is defending against Volkare an assault? | Does defending against Volkare's attack count
      as an assault? | Is it an assault when Volkare attacks me? | defending vs volkare assault?
      | Volkare just moved onto my space, do assault rules apply to this fight? | Am I treated
      as storming something when Volkare comes after me? | No. A combat in which Volkare attacks
      you and you defend is not an assault.
    - >-
      Do Volkare's Orcs and Draconum give Reputation? | Do I gain Reputation for the orcs and
      dragons in Volkare's army? | No. The green and red tokens in Volkare's army are not rampaging
      enemies, so defeating them gives no Reputation.
    - >-
      Does moving past Volkare provoke his army? | are volkare's orcs rampaging | No. The green
      and red tokens in Volkare's army are not rampaging enemies, and moving past does not provoke
      them.
  subjects: [reputation, rampaging-enemy]
  threads: [article 11022905, thread 2860216]

- id: volkare-q5
  title: Turn-start effects when attacked
  question: >-
    Do you get start-of-turn effects, such as a Magical Glade's, when Volkare or another player
    attacks you?
  verdict: depends
  summary: >-
    When Volkare or another player attacks you, start-of-turn effects such as the Magical Glade
    apply only if you attend the combat fully, which means playing your whole next turn early.
  points:
    - >-
      In Volkare's Quest, if you fully attend his red-card attack and slow him, your used dice
      go back to the Source, you spend your next turn and he spends his turning the Round Order
      tokens face up, and then you play a full turn before he does.
  standing: official
  asks:
    - >-
      Do I get start-of-turn effects when Volkare attacks? | Do you get start-of-turn effects,
      such as a Magical Glade's, when Volkare or another player attacks you? | glade mana when
      volkare attacks | Volkare hit me while I stood on a Magical Glade, do I take the mana? |
      Depends. When Volkare or another player attacks you, start-of-turn effects such as the Magical
      Glade apply only if you attend fully.
    - >-
      Do start-of-turn effects apply when fully attending? | Do start-of-turn effects trigger
      when I fully attend Volkare's attack? | Yes. Start-of-turn effects such as the Magical Glade
      apply if you fully attend an attack by Volkare or another player.
    - >-
      Do start-of-turn effects apply when partially attending? | Do I get my beginning of turn
      bonuses if I only partly attend a fight someone else started? | No. Start-of-turn effects
      such as the Magical Glade apply only if you attend the combat fully.
    - >-
      Who plays next after I fully attend and slow Volkare? | turn order after slowing volkare
      on his red card | After you fully attend and slow Volkare in his Quest, you each spend a
      turn flipping your tokens, and you then play before he does.
  subjects: [turn-start, magical-glade, player-versus-player-combat]
  references: [turn-start-s1, player-versus-player-combat-q1]
  cites: ['Official FAQ, Other', Lost Legion p. 19]
  threads: [thread 1479457, thread 2682631]

- id: volkare-o6
  title: Retreat with nowhere safe
  question: Where do you go if you retreat from Volkare and no adjacent space is safe?
  summary: >-
    No rule says where you go when fleeing Volkare with no safe neighboring space. The compendium's
    author would let you pick your direction among the shortest routes to safety, avoiding forbidden
    terrain and never entering the space that Volkare came from.
  standing: open
  formerly: >-
    The 2020 edition held that you might best back out along the route you came by, and left open
    whether the space Volkare came from is allowed.
  asks:
    - >-
      Where do I flee from Volkare with no safe space? | Where do you go if you retreat from Volkare
      and no adjacent space is safe? | flee volkare no safe hex | Volkare stepped onto me and
      every hex around is unsafe, where do I run? | Which way do I escape from Volkare when I
      am boxed in? | No rule covers fleeing Volkare with no safe neighboring space; the compendium's
      author allows any shortest route to safety that avoids the space he left.
    - >-
      Is fleeing Volkare with no safe space a Forced Withdrawal? | Does Forced Withdrawal apply
      when retreating from Volkare with no safe space? | Depends. No rule covers fleeing Volkare
      with no safe neighboring space; the compendium's author lets you pick among the shortest
      routes to safety.
  subjects: [forced-withdrawal, safe-space]
  references: [mountain-lore-o3]
  threads: [article 23853048]

- id: volkare-q7
  title: Volkare on a fortified site
  question: Can you attack Volkare while he stands on an unconquered fortified site?
  verdict: yes
  summary: >-
    You may attack Volkare on an unconquered fortified site, and you fight only his army. The
    site and its enemies are ignored, except that the site can fortify his army. You pay the terrain's
    Move cost and cannot attack if you cannot enter it. If the space is unsafe after you win you
    must withdraw, though beating him usually ends the scenario anyway.
  points:
    - >-
      The compendium's author would charge Move 2 to attack Volkare on an unconquered City, whatever
      terrain is drawn under it.
  standing: consensus
  asks:
    - >-
      Can I attack Volkare on an unconquered Keep? | Can you attack Volkare while he stands on
      an unconquered fortified site? | attack volkare on keep | Yes. You may attack Volkare on
      an unconquered fortified site, and you fight only his army.
    - >-
      Does an unconquered Keep fortify Volkare's army when I attack? | Is Volkare's army fortified
      when I attack him on an unconquered Keep or Mage Tower? | Yes. An unconquered fortified
      site fortifies Volkare's army when you attack him there.
    - >-
      Do I fight the garrison too when attacking Volkare? | Volkare is sitting on a Mage Tower
      nobody has taken, do I fight its garrison too? | Do I have to beat the castle guards as
      well as Volkare? | No. When you attack Volkare on an unconquered fortified site, you fight
      only his army and ignore the site's enemies.
    - >-
      Can I attack Volkare on impassable terrain? | Can I attack Volkare on terrain I cannot enter?
      | No. Attacking Volkare costs the terrain's Move, so you cannot attack him on a space that
      you cannot enter.
    - >-
      What does attacking Volkare on an unconquered City cost? | move cost to reach volkare on
      a city | The compendium's author would charge Move 2 to attack Volkare on an unconquered
      City, whatever terrain is drawn under it.
  subjects: [fortified]
  cites: [Lost Legion p. 7]
  threads: [article 12018266, article 13237515]

- id: volkare-q8
  title: When his army is seen
  question: When are the tokens of Volkare's army turned face up?
  summary: >-
    In Volkare's Return and Volkare's Quest, his army is revealed when a player first begins combat
    with him; standing next to him or fleeing shows nothing. When his Camp replaces a City, the
    tokens are revealed as soon as anyone is adjacent, by Day or Night.
  standing: consensus
  asks:
    - >-
      When is Volkare's army revealed? | When are the tokens of Volkare's army turned face up?
      | when reveal volkare army | When do we get to see what troops Volkare has? | In his two
      scenarios, Volkare's army is revealed when a player first begins combat with him; a Camp
      replacing a City is revealed from next door.
    - >-
      Do I see Volkare's army when adjacent? | Is Volkare's army revealed from an adjacent space?
      | I moved next to Volkare, can I flip his tokens? | Depends. Standing next to Volkare reveals
      nothing in Volkare's Return or Volkare's Quest, but reveals his army when his Camp replaces
      a City.
    - >-
      Is a Camp replacing a City revealed at Night? | Do I see the defenders at night when I am
      beside Volkare's Camp used as a city? | Yes. When Volkare's Camp replaces a City, its tokens
      are revealed as soon as anyone is adjacent, by Day or Night.
  subjects: [volkares-return, volkares-quest, volkares-camp]
  cites: [Lost Legion p. 11]
  threads: [thread 913917, thread 1757279]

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
    - >-
      What if tokens run out for Volkare's army? | What happens if the enemy tokens run out while
      building Volkare's army? | What if the enemy token pile is empty when revealing Volkare's
      army? | out of orcs for volkare | We need more green tokens for Volkare but they are all
      on the map, what now? | If tokens run short for Volkare's army, improvise: use proxies,
      or pull Orcs off the map.
    - >-
      Does a token shortage shrink Volkare's army? | Does Volkare get a smaller army if there
      are not enough pieces? | No. Leaving Volkare short of tokens is discouraged; use proxies
      or pull Orcs off the map.
  subjects: [enemy-tokens, orc]
  means:
    Improvise: null
  threads: [article 12018266]

- id: volkare-s10
  title: Fleeing and later reinforcements
  question: Is Volkare's army revealed if you retreat from his attack without fighting?
  verdict: no
  summary: >-
    Volkare's tokens stay hidden if the player he attacks retreats instead of fighting. A token
    that joins his army after the rest were revealed comes in face down.
  standing: consensus
  asks:
    - >-
      Does retreating reveal Volkare's army? | Is Volkare's army revealed if you retreat from
      his attack without fighting? | I ran from Volkare, do I get to look at his army? | No. Volkare's
      tokens stay hidden if the player he attacks retreats instead of fighting.
    - >-
      Do Volkare's new tokens join face down? | Are tokens added to Volkare's revealed army placed
      face down? | Yes. A token that joins Volkare's army after the rest were revealed comes in
      face down.
    - >-
      Are Volkare's reinforcements revealed at once? | Volkare picked up a reinforcement after
      we saw his troops, can we see it? | No. A token that joins Volkare's army after the rest
      were revealed comes in face down.
    - >-
      How is a new token added to Volkare's army? | volkare new token face up or down | A token
      that joins Volkare's army comes in face down, even after the rest were revealed.
  subjects: [enemy-tokens]
  references: [volkare-q8]
  threads: [thread 913917, thread 3153109]

- id: volkare-s11
  title: Recruits are always gray
  question: >-
    In Volkare's Return, does Volkare get a different enemy token when he recruits an elite Unit?
  verdict: no
  summary: >-
    In Volkare's Return, he takes the Unit marked with the matching crystal and always adds a
    random gray enemy token, whether that Unit was regular or elite.
  standing: consensus
  asks:
    - >-
      Does an Elite Unit give Volkare a stronger token? | In Volkare's Return, does Volkare get
      a different enemy token when he recruits an elite Unit? | Volkare just took an elite unit
      from the offer, does he get a white token? | Does Volkare get a tougher soldier for stealing
      a better troop? | No. In Volkare's Return, he always adds a random gray enemy token, whether
      the Unit he took was regular or elite.
    - >-
      Which token does Volkare get for a Unit? | Which enemy token does Volkare gain for recruiting
      a Unit? | volkare recruits gold unit token color | In Volkare's Return, he always adds a
      random gray enemy token for a Unit that he takes.
  subjects: [volkares-return, gold-units, enemy-tokens]
  threads: [article 19137173]

- id: volkare-s12
  title: Six indecisive Units
  question: How are the fifth and sixth indecisive Units marked in Volkare's Return?
  summary: >-
    Four players at the Thrilling race level of epic Volkare's Return have 6 indecisive Units.
    Mark the last two with black and gold, and handle them like those marked in basic colors.
    Players may recruit indecisive Units like any others.
  standing: consensus
  asks:
    - >-
      How do I mark a fifth and sixth indecisive Unit? | How are the fifth and sixth indecisive
      Units marked in Volkare's Return? | 6 indecisive units which crystals | We have four players
      on Thrilling and ran out of colors for the indecisive units, what do we use? | Mark the
      fifth and sixth indecisive Units with black and gold, and handle them like those marked
      in basic colors.
    - >-
      Can I recruit an indecisive Unit? | Can players recruit indecisive Units? | Can I hire a
      troop that has Volkare's crystal on it? | Yes. Players may recruit indecisive Units like
      any others.
  subjects: [volkares-return, unit-offer, recruiting]
  threads: [thread 2360417, article 14362962]

- id: volkare-s13
  title: Gold or black recruit roll
  question: >-
    Does a gold or black roll for Volkare match an indecisive Unit marked with a basic color?
  verdict: no
  summary: >-
    A gold or black result on Volkare's die matches none of the basic colors on indecisive Units.
    He then recruits nothing, unless gold or black is marking a fifth or sixth indecisive Unit.
  standing: consensus
  asks:
    - >-
      Is gold wild on Volkare's recruiting roll? | Does a gold or black roll for Volkare match
      an indecisive Unit marked with a basic color? | Is gold wild when rolling for Volkare's
      indecisive Units? | Does Volkare steal any troop he likes on a gold roll? | No. A gold or
      black result on Volkare's die matches none of the basic colors on indecisive Units.
    - >-
      Does Volkare recruit on a gold or black roll? | volkare rolls gold recruit | Volkare's die
      came up black, does he take a unit? | No. Volkare recruits nothing on gold or black, unless
      that color marks a fifth or sixth indecisive Unit.
  subjects: [gold-mana, black-mana, unit-offer]
  references: [volkare-s12]
  threads: [article 29733252]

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
      Does Volkare attack if his army dies at range? | Does Volkare still attack if you destroy
      his army in the Ranged and Siege phase while rampaging enemies survive? | volkare attack
      after army dead ranged | I shot down Volkare's last token but a provoked orc is alive, does
      he still hit me? | No. Once the last of his army falls in the Ranged and Siege Attack phase,
      Volkare makes no attack, even if rampaging enemies survive.
    - >-
      Does Volkare attack me if I clear my share at range? | Must I block Volkare after defeating
      all my share of his army with Ranged and Siege Attacks? | My partner failed but I killed
      all my part from afar, does Volkare swing at me? | No. A player who clears their whole share
      in the Ranged and Siege Attack phase escapes Volkare's attack, even if another player fails.
  subjects: [volkares-camp, rampaging-enemy, ranged-attack, cooperative-assault]
  cites: [Ultimate Edition p. 8]
  threads: [article 25989376]

- id: volkare-s15
  title: Six-round deadline
  question: Do you lose Volkare's Quest if his army is still alive after six rounds?
  verdict: yes
  summary: >-
    You lose Volkare's Quest unless you have stopped him and destroyed his entire army when the
    sixth round ends.
  standing: consensus
  asks:
    - >-
      Do we lose Volkare's Quest when time runs out? | Do you lose Volkare's Quest if his army
      is still alive after six rounds? | volkare quest time runs out | Yes. You lose Volkare's
      Quest unless his entire army is destroyed when the sixth Round ends.
    - >-
      Do we win Volkare's Quest by holding him off? | Round six ended and Volkare has not reached
      the portal but still has troops, did we win? | Is it enough to just hold Volkare off in
      the Quest? | No. Winning Volkare's Quest takes destroying his entire army by the end of
      the sixth Round.
    - >-
      What is the deadline in Volkare's Quest? | What is the victory condition in Volkare's Quest?
      | To win Volkare's Quest, stop him and destroy his entire army by the end of the sixth Round.
  subjects: [volkares-quest]
  threads: [thread 1467078]

- id: volkare-s16
  title: Player count for slowing him
  question: >-
    Does Volkare count as a player when working out the losses that slow him in Volkare's Quest?
  verdict: no
  summary: >-
    In Volkare's Quest, Volkare is slowed by losing two tokens per real player. Volkare himself
    does not count as a player toward the losses that slow him.
  standing: official
  asks:
    - >-
      Does Volkare count as a player for slowing him? | Does Volkare count as a player when working
      out the losses that slow him in Volkare's Quest? | Do we include Volkare in the head count
      for delaying him? | No. Only the real players count toward the losses that slow Volkare
      in Volkare's Quest.
    - >-
      How many kills slow Volkare? | How many tokens must Volkare lose to be slowed in Volkare's
      Quest? | slow volkare player count | In Volkare's Quest he is slowed by losing two tokens
      per real player.
    - >-
      Do two kills slow Volkare in solo? | I am solo and killed two of Volkare's tokens, is he
      slowed? | Depends. Two lost tokens slow Volkare in solo Volkare's Quest, but attacks do
      not slow him in Volkare's Return.
  subjects: [volkares-quest]
  cites: [Lost Legion p. 19, Lost Legion p. 15, Rulebook p. 19]
  threads: [article 44377810, thread 996512]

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
    - >-
      When is a Skill added to the offer in solo Volkare games? | When does the Common Skill Offer
      gain a Skill in solo Volkare's Return? | How often does the spare hero put out an ability
      when I play Volkare by myself? | Solo against Volkare, most players add another Hero's Skill
      to the Common Skill Offer only after level ups where they pick a Skill.
    - >-
      Does every level up add a Skill in solo Volkare games? | In solo Volkare scenarios, is a
      Skill added to the Common Skill Offer at every level up? | solo volkare skill offer every
      level? | I reached a command token level alone against Volkare, do I add another hero's
      skill? | No. Most players add the other Hero's Skill only at levels where they pick a Skill,
      taking the printed rule for a typo.
  subjects: [volkares-quest, volkares-return, common-skill-offer, solo-play, level-up]
  threads: [thread 2149255, thread 1006151]

- id: volkare-s18
  title: Volkare obeys the map shape
  question: Can Volkare explore in a direction the map shape forbids?
  verdict: no
  summary: >-
    Volkare follows the same tile placement and map shape limits as the players. If his move would
    explore in an illegal direction, he takes the nearest legal direction.
  points:
    - >-
      In Volkare's Quest, a player may reveal a face-down tile only if it touches as many revealed
      tiles as the usual exploring rules require; Volkare himself has no such limit.
  standing: consensus
  asks:
    - >-
      Can Volkare explore outside the map shape? | Can Volkare explore in a direction the map
      shape forbids? | volkare explores off map | Volkare's card sends him past the legal edge
      of the map, do we add a tile? | Can Volkare open up land where we could not? | No. If Volkare's
      move would explore in an illegal direction, he takes the nearest legal direction.
    - >-
      Does Volkare obey the tile placement rules? | Do map shape rules apply when Volkare places
      new tiles? | Yes. Volkare follows the same tile placement and map shape limits as the players.
    - >-
      Can I reveal any adjacent tile in Volkare's Quest? | Can I reveal any face-down tile next
      to me in Volkare's Quest? | No. In Volkare's Quest, a player may reveal a face-down tile
      only if it touches as many revealed tiles as the usual exploring rules require.
  subjects: [map-revealing, volkares-quest]
  threads: [article 13237515, thread 2826804]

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
    - >-
      Can Volkare keep wounding a knocked-out Hero? | In Volkare's Return, can a knocked-out player
      keep taking Wounds from Volkare's attacks? | volkare attacks knocked out player | Yes. In
      Volkare's Return, a knocked-out player can go on taking Wounds from his attacks.
    - >-
      Can a knocked-out Hero fully attend against Volkare? | Can I fully attend Volkare's attack
      while knocked out? | No. A knocked-out player who has not recovered, holding only Wounds,
      cannot fully attend when Volkare attacks again.
    - >-
      What if Volkare attacks while I hold only Wounds? | My hand is all wounds and Volkare attacks
      again, what happens? | A player holding only Wounds cannot fully attend when Volkare attacks,
      but can go on taking Wounds.
    - >-
      Can Volkare's Wounds kill my Hero? | Can I die from soaking Volkare's hits over and over?
      | No. Death or defeat at some Wound count against Volkare is only a house rule.
  subjects: [volkares-return, knockout, wounds]
  threads: [thread 1542346]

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
    - >-
      Does the Volkare's Camp variant add a Source die? | Do you add a Source die and a Unit to
      the offer when Volkare's Camp replaces a City? | Does the Volkare's Camp variant enlarge
      the Source and Unit Offer? | volkare camp variant extra die | We are playing Blitz with
      the camp as a city, do we add two dice and two units? | No. Using Volkare's Camp instead
      of a City adds no Source die and no Unit, and nothing on top of a Blitz scenario's extras.
    - >-
      Which Volkare game adds two dice and two Units? | How much bigger is the mana pool in Volkare's
      Return Blitz? | Only the Blitz version of Volkare's Return should give two extra Source
      dice and two extra Units.
  subjects: [volkares-camp, source, unit-offer, variants]
  threads: [thread 940240, article 19974881]

- id: volkare-s21
  title: The abandoned Camp
  question: Can you interact at Volkare's Camp after he has left it?
  verdict: no
  summary: >-
    After Volkare marches out in Volkare's Return or Volkare's Quest, his Camp is just an empty
    space, costs Move 2 to enter and offers no interaction.
  points:
    - The Camp tile starts face up in both Volkare's Return and Volkare's Quest.
  standing: official
  asks:
    - >-
      Can I interact at the Camp after Volkare marches out? | Can you interact at Volkare's Camp
      after he has left it? | Is Interaction possible at the vacated Camp in Volkare's Quest?
      | empty volkare camp in return or quest | Volkare moved off and I walked into his camp,
      can I do anything there? | Can I loot or hire at the camp once Volkare has marched off?
      | No. After Volkare marches out in Volkare's Return or Volkare's Quest, his Camp is an empty
      space with no interaction.
    - >-
      What is the Move cost of Volkare's empty Camp? | What does it cost to move into the empty
      Camp? | Volkare's abandoned Camp costs Move 2 to enter.
  subjects: [volkares-camp, volkares-return, volkares-quest, interaction-with-locals]
  cites: [Lost Legion p. 11]
  threads: [article 11412094]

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
      and no end-of-turn steps. Probably only Skills usable on other players' turns are allowed.
  standing: consensus
  asks:
    - >-
      How is Volkare's red card attack sequenced? | How is the attack sequenced when Volkare draws
      a red card? | When in the PvP sequence does Volkare's red card draw fall? | volkare red
      card timing | Volkare's red card draw lines up with step 1 of the PvP sequence, and the
      fight then uses the four normal combat phases.
    - >-
      Can I fully attend Volkare's red card attack? | Volkare flipped red and attacks me, can
      I choose to attend fully? | Yes. You may fully attend Volkare's red card attack if your
      Round Order token is face up and you hold a non-Wound card.
    - >-
      Do I lose my turn after defending against Volkare? | Do I skip my next turn after defending
      against Volkare? | Depends. You miss your next turn only if you attended Volkare's attack
      fully.
    - >-
      What can I use when partially attending against Volkare? | Can I use a die and skills if
      I only partly attend Volkare's attack? | Attending Volkare's attack partially, you get no
      usual Source die, no once-per-turn Skills and no end-of-turn steps.
  subjects: [volkares-return, volkares-quest, player-versus-player-combat]
  references: [player-versus-player-combat-q1, volkare-s24]
  cites: [Lost Legion p. 7]
  threads: [thread 1479457, thread 1077094]

- id: volkare-s23
  title: Team Rules against Volkare
  question: Do Team Rules apply in cooperative games against Volkare?
  verdict: yes
  summary: >-
    The compendium suggests using Team Rules when cooperating against Volkare. His scenarios do
    not mention them, probably by oversight.
  standing: consensus
  asks:
    - >-
      Do Team Rules apply against Volkare? | Do Team Rules apply in cooperative games against
      Volkare? | Are my partner's Keeps friendly in Volkare's Return? | volkare team rules | Are
      we one team in Volkare's Quest? | Yes. The compendium suggests using Team Rules when cooperating
      against Volkare, though his scenarios do not mention them.
  subjects: [team-play, volkares-return, volkares-quest]
  cites: [Rulebook p. 13]
  threads: [thread 937705]
  added: true

- id: volkare-s24
  title: Skills when attending partially
  question: Which Skills can you use when partially attending Volkare's attack?
  summary: >-
    When you partially attend Volkare's attack, you can most likely use only Skills that work
    on other players' turns, as in PvP. Lost Legion bars just once-a-turn Skills, but it also
    says to follow the PvP rule, so that wording is probably loose.
  standing: consensus
  asks:
    - >-
      Which Skills work when partially attending against Volkare? | Which Skills can you use when
      partially attending Volkare's attack? | volkare partial attend skills | Volkare attacks
      and I keep my turn, which Skills work? | When you partially attend Volkare's attack, you
      can most likely use only Skills that work on other players' turns, as in PvP.
    - >-
      Do once-a-Round Skills work when partially attending against Volkare? | Can I use a once-a-Round
      Skill when I partially attend against Volkare? | Depends. When you partially attend Volkare's
      attack, a Skill is most likely usable only if it works on other players' turns.
  subjects: [skill-tokens]
  cites: [Lost Legion p. 7]
  threads: [article 15670417]
  added: true

- id: volkare-q25
  title: After the City holds
  question: In Volkare's Return, what happens after you fend off his attack on the City?
  summary: >-
    If his army survives but loses at least one token per real player, Volkare falls back to two
    spaces from the City. Your turn comes next; if you attended fully, you spend it turning your
    Round Order token face up.
  points:
    - >-
      After being fended off, Volkare takes a normal turn, which brings him back beside the City,
      and you then play a regular turn.
    - >-
      If a fended-off Volkare draws a Spell or is in a Frenzy, he attacks the City again at once,
      and attending that fight fully costs your next turn too.
  standing: consensus
  asks:
    - >-
      What happens after Volkare is fended off? | In Volkare's Return, what happens after you
      fend off his attack on the City? | A fended-off Volkare falls back to two spaces from the
      City, and your turn comes next, spent flipping your token if you attended fully.
    - >-
      Who plays next after Volkare is fended off? | Who goes next after Volkare is pushed back
      from the City? | volkare repelled turn order | After Volkare is fended off your turn comes
      next; if you attended fully, you spend it turning your Round Order token face up.
    - >-
      How soon can Volkare attack the City again? | I defended the City, how soon can Volkare
      attack again? | A fended-off Volkare needs one move to return beside the City and another
      to attack, so a Spell or Frenzy does both at once.
  subjects: [volkares-return, cities, round-order]
  threads: [thread 2708695, article 44377810]
  added: true

- id: volkare-s26
  title: Volkare against a Megapolis
  question: How does Volkare attack a Megapolis in Volkare's Return?
  summary: >-
    Volkare can attack a Megapolis from any space next to either half of it. He faces every Mage
    Knight inside, whichever half they stand on.
  standing: consensus
  asks:
    - >-
      How does Volkare attack a Megapolis? | How does Volkare attack a Megapolis in Volkare's
      Return? | Which half of a Megapolis does Volkare attack? | volkare megapolis | Volkare can
      attack a Megapolis from any space next to either half, and faces every Mage Knight inside.
    - >-
      Can I defend against Volkare from either Megapolis half? | I am on the far half of the Megapolis,
      can I defend against Volkare? | Yes. Volkare faces every Mage Knight inside a Megapolis,
      whichever half they stand on.
  subjects: [volkares-return, megapolis]
  threads: [thread 2639542]
  added: true

- id: volkare-q27
  title: Two Heroes in a City in the Quest
  question: >-
    In Volkare's Quest, what happens when he attacks two Mage Knights in a conquered City?
  summary: >-
    Each Mage Knight in the City either retreats, taking Wounds, or fights and chooses to attend
    fully or partially. If both fight, they may split his army in a cooperative defense.
  points:
    - >-
      In Volkare's Quest he attacks Heroes in a City by moving into or through it on a green,
      blue or white card, or from nearby on a red card.
    - >-
      If Volkare ends his turn on the City, those who fought must withdraw, even if they destroyed
      enough tokens to slow him.
  standing: consensus
  note: >-
    On a red card the rules can also be read as attacking only the Hero with the most Fame; the
    compendium's author prefers to involve both.
  asks:
    - >-
      What if Volkare attacks two Heroes in a City in his Quest? | In Volkare's Quest, what happens
      when he attacks two Mage Knights in a conquered City? | volkare quest attacks city two players
      | In Volkare's Quest each Hero in an attacked City either retreats, taking Wounds, or fights;
      if both fight, they may split his army.
    - >-
      Is a cooperative defense allowed in Volkare's Quest? | Can we defend a City together in
      Volkare's Quest? | Yes. In Volkare's Quest, Heroes who both fight in a City may split his
      army in a cooperative defense.
    - >-
      Must we leave a City after slowing Volkare there? | We slowed Volkare in our City, do we
      still have to leave it? | Depends. In Volkare's Quest, those who fought must withdraw if
      he ends his turn on the City, even if they slowed him.
  subjects: [volkares-quest, cities]
  cites: [Lost Legion p. 7, Lost Legion p. 8, Lost Legion p. 18]
  threads: [thread 2982494]
  added: true

- id: volkare-s28
  title: Fearful means indecisive
  question: What are the fearful Units in the Volkare rules?
  summary: >-
    The fearful Units on page 18 of the Lost Legion rulebook are the same thing as indecisive
    Units.
  standing: consensus
  asks:
    - >-
      What are fearful Units? | What are the fearful Units in the Volkare rules? | What is a fearful
      Unit? | fearful vs indecisive units | The fearful Units in the Volkare rules are the same
      thing as indecisive Units.
    - >-
      Are fearful and indecisive Units the same? | is a fearful unit just an indecisive unit |
      Yes. The fearful Units in the Lost Legion rulebook are the same thing as indecisive Units.
  subjects: [unit-offer, volkares-quest]
  references: [volkare-s12]
  cites: [Lost Legion p. 18]
  threads: [thread 3067413]
  added: true

- id: volkare-s29
  title: Attacking out of a fortified space
  question: Is Volkare fortified when he attacks you from a fortified space?
  verdict: no
  summary: >-
    When a red card makes Volkare attack from a fortified space in Volkare's Return, he gets no
    fortification. His figure stays put, but he counts as riding out to meet you and returning
    afterward.
  standing: consensus
  asks:
    - >-
      Is Volkare fortified when he attacks from a Keep? | Is Volkare fortified when he attacks
      you from a fortified space? | volkare red card fortified | Does the site under Volkare protect
      his army when he starts the fight? | No. When a red card makes Volkare attack from a fortified
      space, he gets no fortification.
    - >-
      Do I need Siege when Volkare attacks from a Keep? | Volkare is on a Keep and attacks me
      on a red card, do I need Siege Attacks? | No. Volkare gets no site fortification when he
      attacks on a red card, so only tokens with their own Fortified ability need Siege Attacks.
  subjects: [fortified, volkares-return]
  threads: [thread 3189407, thread 3308331]
  added: true

- id: volkare-s30
  title: Last stand on the Portal
  question: >-
    In Volkare's Quest, what happens if a Spell moves him onto the Portal while you stand there?
  summary: >-
    When a green, blue or white Spell takes Volkare from an adjacent space onto your Portal, he
    attacks you with one move still to come. You win by destroying his army, and lose unless you
    at least slow him.
  points:
    - >-
      If you fail to slow Volkare on the Portal, you withdraw, and the second move of his Spell
      takes him through it to win.
    - >-
      If you slow Volkare on the Portal, you withdraw and he stays there. The second move of his
      Spell only turns his Round Order token face up again, which leaves the players one last
      turn to defeat him.
  standing: consensus
  asks:
    - >-
      What if a Spell moves Volkare onto my Portal space? | In Volkare's Quest, what happens if
      a Spell moves him onto the Portal while you stand there? | volkare spell card portal | If
      a Spell moves Volkare from next door onto your Portal space, he attacks you, and you lose
      unless you slow him or destroy his army.
    - >-
      Can I stop Volkare on the Portal? | Can I block Volkare by standing on the Portal? | Depends.
      If a Spell takes Volkare onto the closed Portal while you stand there, you lose unless you
      destroy his army or slow him.
    - >-
      Does Volkare win if slowed on the Portal mid-Spell? | I slowed Volkare on the Portal in
      the middle of his double move, does he still win? | No. If you slow Volkare on the Portal,
      his Spell's second move only turns his token face up, leaving the players one last turn.
  subjects: [volkares-quest, portal]
  cites: [Lost Legion p. 19]
  threads: [thread 3231378]
  added: true

- id: volkare-s31
  title: Defending the City or standing aside
  question: What may players in a City do when Volkare attacks it?
  summary: >-
    Players who join a cooperative defense against Volkare may play Special effects before and
    during the combat, but cannot heal before it. In Volkare's Return they may instead all stand
    aside: he wrecks the walls, and they stay in the City without Wounds.
  points:
    - >-
      A defender who fully attends against Volkare may play Healing and Special effects after
      the combat.
    - >-
      Each defender against Volkare decides separately whether to attend fully or partially.
    - >-
      If only some players want to defend the City, or they cannot agree on their shares, the
      Agreement rule for a cooperative defense (Lost Legion page 8) decides.
  standing: consensus
  asks:
    - >-
      What are our options when Volkare attacks our City? | What may players in a City do when
      Volkare attacks it? | Players in a City that Volkare attacks may defend together or, in
      Volkare's Return, all stand aside and let him plunder it.
    - >-
      Can I heal before defending against Volkare? | Can I heal before a cooperative defense against
      Volkare? | No. Players in a cooperative defense against Volkare may play Special effects
      before the combat, but cannot heal before it.
    - >-
      Can I heal after defending against Volkare? | can i play healing after volkare's attack
      | Depends. A defender against Volkare may play Healing and Special effects after the combat
      only if attending fully.
    - >-
      Must we leave the City if Volkare plunders it? | Do we have to leave the City if we let
      Volkare plunder it? | No. In Volkare's Return, players who all stand aside stay in the City
      without Wounds while he plunders it.
    - >-
      Do we take Wounds for letting Volkare plunder the City? | decline to defend city volkare
      wounds | No. In Volkare's Return, players who all stand aside stay in the City without Wounds
      while he plunders it.
    - >-
      Must all defenders attend the same way against Volkare? | do we all have to fully attend
      a joint defense | No. Each defender against Volkare decides separately whether to attend
      fully or partially.
  subjects: [volkares-return, cities, healing, special-effects]
  references: [player-versus-player-combat-q1, player-versus-player-combat-s2, basics-volkare-cooperative-defense]
  cites: [Lost Legion p. 8, Lost Legion p. 15, Rulebook p. 10]
  threads: [thread 3319525, thread 3670129]
  added: true

- id: volkare-s32
  title: Volkare's deck never grows
  question: Do you add cards to Volkare's deck at the end of a Round, as for the Dummy player?
  verdict: no
  summary: >-
    Volkare replaces the Dummy player and keeps a fixed deck in Volkare's Return and Volkare's
    Quest. At the end of a Round the lowest cards simply leave the offers, as in a game without
    a Dummy.
  points:
    - >-
      With the Lost Legion option for cycling the offers, two cards may leave an offer instead
      of one, and Volkare gets neither.
  standing: consensus
  asks:
    - >-
      Does Volkare's deck gain cards between Rounds? | Do you add cards to Volkare's deck at the
      end of a Round, as for the Dummy player? | Does Volkare get the bottom Advanced Action between
      Rounds? | volkare deck add cards end of round | Is Volkare treated as a Dummy player when
      we refresh the offers? | No. Volkare keeps a fixed deck, and at the end of a Round the lowest
      cards simply leave the offers.
  subjects: [dummy-player, end-of-round, advanced-action-offer]
  references: [basics-control-over-offers]
  cites: [Rulebook p. 4, Rulebook p. 12, Lost Legion p. 12]
  threads: [thread 3319941]
  added: true

- id: volkare-s33
  title: What the Race level multiplies
  question: Does the Race level multiply your whole score against Volkare?
  verdict: no
  summary: >-
    The Race level multiplies only the bonus for defeating Volkare: 30, 40 or 50, plus 2 for each
    card left in his deck.
  standing: consensus
  asks:
    - >-
      Does the Race level multiply my whole score? | Does the Race level multiply your whole score
      against Volkare? | On Thrilling, do we double our Fame too? | No. The Race level multiplies
      only the bonus for defeating Volkare.
    - >-
      What does the Race level multiply? | Which points does the Race multiplier apply to in Volkare's
      Return? | volkare score multiplier | The Race level multiplies only the bonus for defeating
      Volkare: 30, 40 or 50, plus 2 for each card left in his deck.
  subjects: [final-scoring, volkares-return, volkares-quest]
  threads: [thread 3572880]
  added: true
