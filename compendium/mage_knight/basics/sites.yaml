section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-village
  title: Village
  question: What can a Hero do at a Village?
  summary: >-
    Interact at a Village to recruit Units that show its icon, and to buy Healing at 3 Influence
    a point. You can also plunder a Village once between your turns, drawing 2 cards and losing
    1 Reputation.
  standing: official
  asks:
    - >-
      What can I do at a Village? | What can a Hero do at a Village? | What does a village do?
      | village options | I am standing in a village, what can I buy? | At a Village you can recruit
      Units with its icon, buy Healing at 3 Influence a point, or plunder between turns.
    - >-
      How much does Healing cost at a Village? | village heal price | Healing at a Village costs
      3 Influence a point.
    - >-
      Can I heal at a Village? | can i buy healing in a village | can i heal wounds in a village
      | can i heal units at a village | Yes. A Village sells Healing at 3 Influence a point.
    - >-
      Does a Village heal me for free? | do i heal just by standing in a village | No. Healing
      at a Village costs 3 Influence a point.
    - >-
      Can I recruit at a Village? | can i hire units in a village | can i buy units at a village
      | can i get units in a village | Yes. At a Village you can recruit Units that show the Village
      icon.
    - >-
      Which Units can I recruit at a Village? | who can i hire in a village | At a Village you
      can recruit only Units that show the Village icon.
  subjects: [village, interaction-with-locals]
  references: [miscellaneous-s5, turn-start-s1, influence-s5, basics-plundering]
  cites: ['Rulebook, Interacting with Locals', 'Rulebook, A Player''s Turn', Village site card]

- id: basics-monastery
  title: Monastery
  question: What can a Hero buy at a Monastery?
  summary: >-
    A Monastery sells Healing at 2 Influence a point, Units that show its icon, and, for 6 Influence
    each, the Advanced Actions lying in the Unit Offer. One such card is added when a Monastery
    is revealed, and one per unburned Monastery each new round.
  standing: official
  asks:
    - >-
      What can I do at a Monastery? | What can a Hero buy at a Monastery? | What does a monastery
      do? | monastery options | What can I get from the monks? | A Monastery sells Healing at
      2 Influence a point, Units with its icon, and the Unit Offer's Advanced Actions at 6 Influence
      each.
    - >-
      How much does Healing cost at a Monastery? | monastery heal price | Healing at a Monastery
      costs 2 Influence a point.
    - >-
      How much is an Advanced Action at a Monastery? | cost to learn an AA from the monks | A
      Monastery sells the Advanced Actions lying in the Unit Offer for 6 Influence each.
    - >-
      Why is there an Advanced Action in the Unit Offer? | Why is there an advanced action among
      the units? | Advanced Actions in the Unit Offer are the ones that Monasteries sell, for
      6 Influence each.
    - >-
      What happens when a Monastery is revealed? | we explored a tile with a monastery, what do
      we add | When a Monastery is revealed, add one Advanced Action to the Unit Offer.
    - >-
      Can a Monastery sell from the Advanced Action Offer? | can i buy from the regular AA row
      at a monastery | No. A Monastery sells only the Advanced Actions lying in the Unit Offer.
    - >-
      Can I recruit at a Monastery? | can i hire units at a monastery | can i buy units at a monastery
      | Yes. At a Monastery you can recruit Units that show the Monastery icon.
    - >-
      Can I heal at a Monastery? | can i buy healing from the monks | can i heal wounds at a monastery
      | can i buy healing at a monastery | Yes. A Monastery sells Healing at 2 Influence a point.
    - >-
      Does a burned Monastery add an Advanced Action each round? | do destroyed monasteries count
      for the unit offer | No. Each new round adds one Advanced Action to the Unit Offer per unburned
      Monastery.
  subjects: [monastery, interaction-with-locals]
  references: [basic-rule-misunderstandings-n2, map-revealing-s1, map-revealing-s2]
  cites: ['Rulebook, Interacting with Locals', 'Rulebook, Movement', 'Rulebook, One Round of the
      Game (Day or Night)']

- id: basics-burning-monastery
  title: Burning a Monastery
  question: How does burning a Monastery work?
  summary: >-
    As your action on the Monastery's space, lose 3 Reputation and fight a random violet enemy,
    unfortified and without help from your Units. Win, and you place a Shield there and gain an
    Artifact at the end of the turn; the space counts as empty from then on. Fail, and the defender
    is discarded.
  standing: official
  asks:
    - >-
      How do I burn a Monastery? | How does burning a Monastery work? | how do i attack a monastery
      | As your action on the Monastery's space, lose 3 Reputation and fight a random violet enemy
      without your Units, for an Artifact.
    - >-
      What do I get for burning a monastery? | monastery burning reward | Burning a Monastery
      earns a Shield there and an Artifact at the end of the turn.
    - >-
      How much Reputation does burning a Monastery cost? | burn monastery rep loss | Trying to
      burn a Monastery costs 3 Reputation, win or lose.
    - >-
      Who defends a monastery when I attack it? | which token do i draw to burn a monastery |
      A Monastery is defended by a random violet enemy, which the site does not fortify.
    - >-
      Can I burn a Monastery for an Artifact? | Can I raid the monks for an artifact? | can i
      burn a monastery | can i attack a monastery | Yes. Defeating a Monastery's violet defender
      earns an Artifact, but the attempt costs 3 Reputation.
    - >-
      Can I use Units when burning a Monastery? | can my units help attack a monastery | can units
      help burn a monastery | No. Your Units cannot help when you burn a Monastery.
    - >-
      Is a Monastery fortified? | does a monastery count as a fortified site | is the monastery
      defender fortified | No. A Monastery does not fortify its defender.
    - >-
      Do I lose Reputation if I fail to burn a Monastery? | do i still lose rep if the monastery
      defender survives | Yes. Trying to burn a Monastery costs 3 Reputation, win or lose.
    - >-
      Can I use a Monastery after it is burned? | can i recruit or heal at a burned monastery
      | can i heal at a burned monastery | can i recruit at a burned monastery | No. A burned
      Monastery counts as an empty space.
    - >-
      Does a Monastery's defender stay if I fail? | do i face the same enemy if i retry burning
      a monastery | No. A Monastery's defender is discarded if you fail to beat it.
  subjects: [monastery, reputation, rewards]
  references: [easily-forgotten-rules-n40, basic-rule-misunderstandings-n7, basic-rule-misunderstandings-n9,
    basic-rule-misunderstandings-n36, combat-s17]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes']

- id: basics-keep
  title: Keep
  question: How is a Keep conquered, and what does it give?
  summary: >-
    Step onto the Keep to assault it: you lose 1 Reputation and fight its fortified gray defender.
    Win, and your Shield marks it as yours. You can then recruit Units with the Keep icon there,
    and when drawing at or beside it your Hand limit rises by 1 per Keep you own.
  standing: official
  asks:
    - >-
      How do I conquer a Keep? | How is a Keep conquered, and what does it give? | How do I take
      a castle? | how do i attack a keep | Step onto the Keep, lose 1 Reputation and defeat its
      fortified gray defender; your Shield then marks it as yours.
    - >-
      What do I get for conquering a Keep? | What does a keep do? | keep reward | Why would I
      want to own a keep? | Your Keep lets you recruit Units with its icon, and raises your Hand
      limit by 1 per Keep you own when drawing at or beside it.
    - >-
      Which enemy defends a Keep? | what color token goes on a keep | A Keep is defended by a
      gray enemy, fortified by the site.
    - >-
      Do I lose Reputation for attacking a Keep? | does assaulting a castle cost rep | do i lose
      reputation attacking a keep | Yes. Assaulting a Keep costs 1 Reputation.
    - >-
      Is a Keep's defender fortified? | is a keep a fortified site | are keeps fortified | are
      enemies in a keep fortified | Yes. A Keep fortifies its gray defender.
    - >-
      Can I recruit at my own Keep? | can i hire units at a keep i conquered | can i buy units
      at my keep | can i recruit at my keep | Yes. At a Keep you own, you can recruit Units with
      the Keep icon.
    - >-
      Can I recruit at an unconquered Keep? | can i hire at a keep without taking it | can i recruit
      at a keep before conquering | No. A Keep has to be conquered before you can recruit there.
    - >-
      Do I have to fight if I enter an unconquered Keep? | does stepping on an unconquered keep
      start an assault | does entering an unconquered keep start a fight | Yes. Stepping onto
      an unconquered Keep is an assault on its defender.
    - >-
      Does conquering a Keep give an Artifact or Spell? | do i get a reward card for taking a
      keep | do i get an artifact from a keep | No. A Keep gives no card; it lets you recruit
      there and raises your Hand limit at or beside it.
  subjects: [keep]
  references: [basic-rule-misunderstandings-n11, basic-rule-misunderstandings-n35, end-of-turn-s8]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Interacting
      with Locals', 'Rulebook, End of the Turn']

- id: basics-opponents-keep
  title: Another player's Keep
  question: What happens when a Hero enters a Keep owned by an opponent?
  summary: >-
    It is an assault and costs 1 Reputation. If the owner is there, you fight that Hero. Otherwise
    you face a random gray garrison, worth half its Fame rounded up, and put your own Shield on
    the Keep by beating it. A teammate's Keep is entered freely. You cannot recruit at a Keep
    while an opponent owns it.
  standing: official
  asks:
    - >-
      What happens if I enter another player's Keep? | What happens when a Hero enters a Keep
      owned by an opponent? | attack enemy owned keep | Entering an opponent's Keep is an assault
      costing 1 Reputation, against the owner if present and otherwise a random gray garrison.
    - >-
      Can I steal another player's keep? | My rival left their castle empty, can I take it? |
      can i conquer an opponent's keep | can i attack another player's keep | can i take another
      player's keep | Yes. Assault an opponent's empty Keep and beat a random gray garrison to
      put your own Shield on it.
    - >-
      Can I recruit at an opponent's keep? | can i hire units at another player's castle | No.
      You cannot recruit at a Keep while an opponent owns it.
    - >-
      Does attacking an opponent's Keep cost Reputation? | do i lose rep for entering a rival's
      keep | Yes. Entering an opponent's Keep is an assault and costs 1 Reputation.
    - >-
      How much Fame does an opponent's Keep garrison give? | fame for taking another player's
      keep | The random gray garrison of an opponent's Keep is worth half its Fame, rounded up.
    - >-
      Can I walk through an opponent's Keep without fighting? | can i pass through a rival's castle
      freely | can i move through an opponent's keep freely | No. Entering an opponent's Keep
      is an assault, against the owner or a random gray garrison.
    - >-
      Can I enter a teammate's Keep without fighting? | can i walk into my ally's castle | can
      i enter my teammate's keep | Yes. A teammate's Keep is entered freely.
  subjects: [keep, player-versus-player-combat]
  references: [basic-rule-misunderstandings-n11, basic-rule-misunderstandings-n35, basic-rule-misunderstandings-n7,
    scenarios-s9]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Team Rules']

- id: basics-mage-tower
  title: Mage Tower
  question: How is a Mage Tower conquered, and what does it give?
  summary: >-
    Step onto the Mage Tower to assault it: you lose 1 Reputation and fight its fortified violet
    defender. The winner places a Shield and picks a Spell from the offer at the end of the turn.
    Afterwards any player can enter to recruit Units with its icon or buy Spells.
  standing: official
  asks:
    - >-
      How do I conquer a Mage Tower? | How is a Mage Tower conquered, and what does it give? |
      how do i attack a mage tower | Step onto the Mage Tower, lose 1 Reputation and defeat its
      fortified violet defender, to earn a Spell from the offer.
    - >-
      What do I get for conquering a Mage Tower? | mage tower reward | What do I get for taking
      the wizard's tower? | Conquering a Mage Tower earns a Shield there and your pick from the
      Spell Offer at the end of the turn.
    - >-
      What can I do at a Mage Tower? | What does a mage tower do? | A Mage Tower gives its conqueror
      a Spell; afterward any player can recruit Units with its icon or buy Spells there.
    - >-
      Can I use a Mage Tower another player conquered? | Can I shop at a tower someone else conquered?
      | can i buy spells at an opponent's mage tower | can i use someone else's mage tower | Yes.
      Any player can enter a conquered Mage Tower to recruit Units with its icon or buy Spells.
    - >-
      Do I have to fight at a conquered Mage Tower? | is entering another player's mage tower
      an assault | do i fight again at a conquered tower | No. Any player can enter a conquered
      Mage Tower without an assault.
    - >-
      Do I pay for the Spell from conquering a Mage Tower? | does the mage tower reward spell
      cost mana | do i pay for the mage tower reward | No. The Spell for conquering a Mage Tower
      is a reward, picked from the offer at the end of the turn.
    - >-
      Do I lose Reputation for attacking a Mage Tower? | does assaulting a wizard tower cost rep
      | does attacking a mage tower cost reputation | Yes. Assaulting a Mage Tower costs 1 Reputation.
    - >-
      Is a Mage Tower's defender fortified? | is a mage tower a fortified site | are mage towers
      fortified | Yes. A Mage Tower fortifies its violet defender.
    - >-
      Can I buy Spells at an unconquered Mage Tower? | can i recruit at a mage tower without taking
      it | can i buy spells before conquering the tower | No. A Mage Tower has to be conquered
      before anyone can recruit or buy Spells there.
  subjects: [mage-tower, rewards]
  references: [basic-rule-misunderstandings-n1, basic-rule-misunderstandings-n35]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Interacting
      with Locals']

- id: basics-failed-assault
  title: Failing an assault
  question: What happens when an assault on a Keep, Mage Tower or City fails?
  summary: >-
    If any defender survives, you go back to the space you came from, at no cost in Move or Wounds
    unless that space is unsafe. The point of Reputation is lost whether you win or not, and again
    on each new attempt. City defenders you did beat stay gone.
  standing: official
  asks:
    - >-
      What happens if my assault fails? | What happens when an assault on a Keep, Mage Tower or
      City fails? | What if I don't kill the garrison? | lost siege retreat | I attacked a keep
      and failed, where does my hero go? | If any defender survives your assault, you go back
      to the space you came from, and the Reputation stays lost.
    - >-
      Can I stay on a Keep I failed to conquer? | do i stay on the site after a failed assault
      | do i stay if my assault fails | No. If any defender survives your assault, you go back
      to the space you came from.
    - >-
      Do I have to retreat after a failed assault? | do i move back if i don't kill the garrison
      | do i go back if my assault fails | Yes. If any defender survives your assault, you go
      back to the space you came from.
    - >-
      Does retreating from a failed assault cost Wounds? | do i pay move to go back after a failed
      assault | No. Going back after a failed assault costs no Move or Wounds, unless the space
      you came from is unsafe.
    - >-
      Do I lose Reputation if the assault fails? | do i still lose rep when i fail to take a keep
      | does a failed assault cost reputation | Yes. An assault costs 1 Reputation whether you
      win or not.
    - >-
      Do I lose reputation again when I retry an assault? | does every assault cost rep | does
      a second assault cost reputation again | Yes. Each new assault costs 1 Reputation again.
    - >-
      Do defeated City defenders come back? | does the city garrison refill after a failed assault
      | do killed city defenders respawn | No. City defenders that you defeated stay gone after
      a failed assault.
  subjects: [keep, mage-tower, cities]
  references: [basic-rule-misunderstandings-n26, basic-rule-misunderstandings-n33, forced-withdrawal-s2,
    combat-s19]
  cites: ['Rulebook, Combat Outcomes', 'Rulebook, Combat with Enemies']

- id: basics-seeing-defenders
  title: When defenders are revealed
  question: When are the face-down enemies at a site revealed?
  summary: >-
    A Keep or Mage Tower shows its defender when a Hero is beside it by Day; at Night you find
    out only by assaulting. A City shows its garrison to an adjacent Hero at any hour. The enemy
    in a Dungeon or Tomb is drawn only once you go in.
  standing: consensus
  asks:
    - >-
      When is a garrison revealed? | When are the face-down enemies at a site revealed? | When
      do I flip the token on a keep? | when do i see a mage tower's defender | A Keep or Mage
      Tower shows its defender to an adjacent Hero by Day, and a City shows its garrison at any
      hour.
    - >-
      Can I see a Keep's defender before attacking? | Can I look at a tower's defender before
      I attack? | Depends. By Day a Keep or Mage Tower shows its defender to an adjacent Hero;
      at Night only an assault reveals a hidden one.
    - >-
      Are Keep and Mage Tower defenders revealed at Night? | do i flip a keep's token when adjacent
      at night | do i reveal adjacent keeps at night | No. At Night a Keep's or Mage Tower's face-down
      defender is revealed only by an assault.
    - >-
      Are Keep and Mage Tower defenders revealed by Day? | do i flip a keep's token when adjacent
      during the day | do i reveal adjacent keeps by day | Yes. By Day a Keep or Mage Tower shows
      its defender when a Hero is beside it.
    - >-
      Which garrisons can I see at Night? | see garrison at night | At Night a City shows its
      garrison to an adjacent Hero, but a Keep or Mage Tower does not.
    - >-
      Is a City's garrison revealed at Night? | can i see city defenders at night | do i reveal
      city defenders at night | Yes. A City shows its garrison to an adjacent Hero by Day or Night.
    - >-
      When are City defenders revealed? | When do we turn over the city's enemies? | A City shows
      its garrison as soon as a Hero is adjacent, by Day or Night.
    - >-
      Can I see a Dungeon's enemy before entering? | can i peek at the tomb monster first | can
      i look at the dungeon monster first | No. The enemy in a Dungeon or Tomb is drawn only once
      you go in.
  subjects: [keep, mage-tower, cities, day-and-night]
  references: [movement-s8, combat-q1, end-of-round-s6, miscellaneous-s10]
  cites: ['Compendium, Movement', 'Compendium, Combat']

- id: basics-city-conquest
  title: Conquering a City
  question: How is a City conquered?
  summary: >-
    Pay 2 Move to enter, lose 1 Reputation, and fight the whole fortified garrison at once. Each
    defender you beat puts one of your Shields on the City card and is not replaced, so it can
    take several assaults. When the last one falls, the player with most Shields becomes leader;
    a tie goes to whoever placed a Shield first.
  standing: official
  asks:
    - >-
      How do I conquer a City? | How is a City conquered? | How do I attack a city? | how to take
      a city | Pay 2 Move to enter the City, lose 1 Reputation, and fight its whole fortified
      garrison; the City falls with its last defender.
    - >-
      What do I get for conquering a city? | how many shields do i put on a city | Each City defender
      you beat puts one of your Shields on the City, and the player with most Shields leads it
      once conquered.
    - >-
      Can a city be taken over several turns? | can i attack a city more than once | can i attack
      a city again on a later turn | can i conquer a city over multiple turns | Yes. Defeated
      City defenders are not replaced, so a City can be taken over several assaults.
    - >-
      Must I defeat all City defenders in one assault? | do i have to take a city in one turn
      | must i kill all city defenders at once | No. Defeated City defenders are not replaced,
      so a City can be taken over several assaults.
    - >-
      Do I fight all of a City's defenders at once? | does the whole city garrison attack me |
      do i fight every city defender together | Yes. A City assault is one fight against the whole
      remaining garrison.
    - >-
      Can I fight just one City defender? | can i assault a city against only some of its enemies
      | can i challenge just one city defender | No. A City assault is one fight against the whole
      remaining garrison, though you need not defeat them all.
    - >-
      Who becomes a City's leader? | who owns a conquered city | who leads a city when shields
      are tied | The player with most Shields on a conquered City leads it; a tie goes to whoever
      placed a Shield first.
    - >-
      Do I lose Reputation for attacking a City? | does a city assault cost rep | does attacking
      a city cost reputation | Yes. Assaulting a City costs 1 Reputation.
    - >-
      How much Move does entering a City cost? | city move cost | Entering a City costs 2 Move.
  subjects: [cities, shield-tokens]
  references: [basic-rule-misunderstandings-n14, basic-rule-misunderstandings-n32, basic-rule-misunderstandings-n33,
    cities-s1, movement-s4]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, City Assaults']

- id: basics-city-defense-bonuses
  title: City defender bonuses
  question: What bonus does each City give its defenders?
  summary: Besides fortifying its garrison, each City strengthens it according to color.
  points:
    - 'White City: Armor is 1 higher.'
    - 'Blue City: Fire and Ice attacks are 2 higher, and Cold Fire attacks 1 higher.'
    - 'Red City: physical attackers become Brutal.'
    - 'Green City: physical attackers gain Poison.'
  standing: official
  asks:
    - >-
      What bonus does each City give its defenders? | What do the city colors do in combat? |
      White City defenders get +1 Armor, Blue stronger elemental attacks, Red Brutal on physical
      attacks, and Green Poison on physical attacks.
    - >-
      What bonus do Blue City defenders get? | blue city attack bonus | In the Blue City, defenders'
      Fire and Ice attacks are 2 higher and Cold Fire attacks 1 higher.
    - >-
      What bonus do red city defenders get? | which city gives brutal | In the Red City, defenders
      with physical attacks become Brutal.
    - >-
      What bonus do Green City defenders get? | What makes the green city harder to assault? |
      which city gives poison | In the Green City, defenders with physical attacks gain Poison.
    - >-
      Do white city enemies have extra armor? | white city defender bonus | Yes. White City defenders
      have 1 more Armor.
    - >-
      Does the Blue City boost physical attacks? | do plain attacks get +2 in the blue city |
      No. The Blue City raises only Fire and Ice attacks, by 2, and Cold Fire attacks, by 1.
    - >-
      Does the Red City make elemental attacks Brutal? | are fire attacks brutal because of the
      red city | No. The Red City makes only physical attackers Brutal.
    - >-
      Does the Green City give Poison to elemental attacks? | do ice attacks gain poison in the
      green city | No. The Green City gives Poison only to physical attackers.
    - >-
      Are City defenders fortified? | is a city a fortified site | are cities fortified | are
      enemies in a city fortified | Yes. A City fortifies its garrison and also strengthens it
      according to color.
  subjects: [cities, combat]
  same_rule: [basics-city-assault-bonuses]
  references: [cities-s4, cities-s5, cities-s6, cities-s7, cities-s8]
  cites: ['Rulebook, City Assaults']

- id: basics-city-purchases
  title: Shopping in a City
  question: What can be bought in a conquered City?
  summary: >-
    Anyone may interact in a conquered City, adding 1 Influence per Shield they have on it. Each
    recruits Units with the City icon and has one specialty.
  points:
    - 'Red City: Artifacts at 12 Influence, received at the end of the turn.'
    - 'Blue City: Spells at 7 Influence plus a mana matching the Spell.'
    - >-
      Green City: for 6 Influence, an Advanced Action from its offer or blind from its deck.
    - 'White City: Units with any icon, and 2 Influence adds an Elite Unit to the offer.'
  standing: official
  asks:
    - >-
      What can I buy in a City? | What can be bought in a conquered City? | What does each city
      sell? | What can I do in a city once it is ours? | Every conquered City recruits Units;
      Red also sells Artifacts, Blue Spells, Green Advanced Actions, and White recruits Units
      of any icon.
    - >-
      Where can I buy Artifacts? | where to buy artifacts | what does the red city sell | how
      much does an artifact cost | The conquered Red City sells Artifacts at 12 Influence each,
      received at the end of the turn.
    - >-
      What does the Blue City sell? | spell price in the blue city | The conquered Blue City sells
      Spells at 7 Influence plus a mana matching the Spell.
    - >-
      What does the Green City sell? | advanced action price in the green city | For 6 Influence,
      the conquered Green City sells an Advanced Action from the Advanced Action Offer or blind
      from the deck.
    - >-
      What does the White City offer? | what can i do in the white city | The conquered White
      City recruits Units with any icon, and 2 Influence there adds an Elite Unit to the offer.
    - >-
      Can I shop in a city another player leads? | can i interact in a city i didn't conquer myself
      | Yes. Anyone may interact in a conquered City.
    - >-
      Do I need a Shield on a City to interact there? | must i be the leader to buy in a city
      | No. Anyone may interact in a conquered City, adding 1 Influence per Shield they have on
      it.
    - >-
      Do my Shields on a City give Influence? | is there an influence bonus in my city | do city
      shields give me influence | Yes. When you interact in a conquered City, each of your Shields
      on it adds 1 Influence.
    - >-
      Can I recruit Units in a City? | can i hire in a conquered city | can i buy units in a conquered
      city | Yes. Every conquered City recruits Units with the City icon, and the White City those
      with any icon.
  subjects: [cities, interaction-with-locals]
  same_rule: [cities-s20]
  references: [cities-s20, basic-rule-misunderstandings-n15, end-of-turn-s5]
  cites: ['Rulebook, Interacting with Locals']

- id: basics-magical-glade
  title: Magical Glade
  question: What does a Magical Glade give?
  summary: >-
    Finish your turn on a Magical Glade and you may throw away one Wound, taken from either your
    hand or your discard pile; this is not Healing and cannot help a Unit. Begin your turn there
    and you gain a mana token, gold by Day or black at Night.
  standing: official
  asks:
    - >-
      What does a Magical Glade do? | What does a Magical Glade give? | What does a glade do?
      | I stopped on a magical glade, what do I get? | End your turn on a Magical Glade to throw
      away one Wound; start your turn there to gain gold mana by Day or black at Night.
    - >-
      What mana does a Magical Glade give? | glade mana | when do i get the glade's mana | Beginning
      your turn on a Magical Glade gives a mana token, gold by Day or black at Night.
    - >-
      Can a Magical Glade remove a Wound from my discard pile? | does the magic glade heal wounds
      in discard | can a glade remove wounds from discard | Yes. Ending your turn on a Magical
      Glade lets you throw away one Wound from your hand or discard pile.
    - >-
      Can a Magical Glade remove a Wound from my deck? | can i search my draw pile for a wound
      at a glade | can a glade remove wounds from my deck | No. A Magical Glade removes a Wound
      only from your hand or discard pile.
    - >-
      Can a Magical Glade heal a Unit? | does the magic glade work on wounded units | can i heal
      units at a glade | does a glade heal units | No. A Magical Glade's Wound removal is not
      Healing and cannot help a Unit.
    - >-
      Does a Magical Glade count as Healing? | is the glade a healing effect | No. A Magical Glade's
      Wound removal is not Healing.
    - >-
      Does a glade work if I only pass through it? | do i get glade mana the turn i arrive | can
      i use a glade while passing through | No. A Magical Glade removes a Wound only if you end
      your turn there, and gives mana only if you begin it there.
    - >-
      How many Wounds does a Magical Glade remove? | how much does a glade heal | A Magical Glade
      lets you throw away one Wound each time you end your turn there.
    - >-
      Does a Magical Glade give black mana at Night? | do i get a black token from a glade at
      night | does a glade give black mana at night | Yes. Beginning your turn on a Magical Glade
      gives a black mana token at Night, and a gold one by Day.
  subjects: [magical-glade]
  references: [basic-rule-misunderstandings-n17, healing-s3, turn-start-s1, resting-s5]
  cites: ['Rulebook, End of the Turn', 'Compendium, Turn Start']

- id: basics-crystal-mine
  title: Crystal Mine
  question: What does a Mine give?
  summary: >-
    Finish your turn on a Mine and you gain one crystal in its color, unless you already hold
    three of those. It takes no action and works on every turn you end there, resting included,
    but not on a forfeited turn.
  standing: official
  asks:
    - >-
      What does a Mine do? | What does a Mine give? | What does a crystal mine do? | mine crystal
      when | Ending your turn on a Mine gives one crystal of its color, unless you already hold
      three of those.
    - >-
      Do I get a crystal for walking through a mine? | does a mine work if i just pass through
      | do i get a crystal passing a mine | No. A Mine gives its crystal only if you end your
      turn there.
    - >-
      Must I end my turn on a Mine to get the crystal? | do i have to stop on the mine | do i
      have to end on the mine | Yes. A Mine gives its crystal only if you end your turn there.
    - >-
      Can I stay on a Mine for a crystal every turn? | Can I sit on a mine and collect a gem each
      turn? | can i use the same mine again | can i use a mine every turn | can i mine the same
      mine twice | Yes. A Mine gives a crystal on every turn you end there, except a forfeited
      one, up to three of that color.
    - >-
      Does using a Mine take my action? | is mining an action | does mining take an action | No.
      A Mine's crystal takes no action.
    - >-
      Do I get a Mine's crystal when resting? | can i rest on a mine and still get the gem | can
      i rest on a mine for crystals | Yes. A Mine gives its crystal when you end a resting turn
      there.
    - >-
      Does a Mine give a fourth crystal of its color? | do i get anything from a mine if i already
      have three | No. A Mine gives nothing if you already hold three crystals of its color.
  subjects: [mines, crystals]
  references: [mana-s9, resting-s3]
  cites: ['Rulebook, End of the Turn', 'Rulebook, A Player''s Turn']

- id: basics-ancient-ruins
  title: Ancient Ruins
  question: How do Ancient Ruins work?
  summary: >-
    The Ruins token shows either an altar or enemies, and dealing with it is an optional action.
    Complete it and you discard the token and place a Shield.
  points:
    - >-
      An altar gives 7 Fame for three mana of its color; the Lost Legion altar gives 10 Fame for
      one mana of each basic color.
    - Enemies are fought together, and any survivors wait there for the next attempt.
    - >-
      Beating them all earns the pictured reward, which can include an Artifact, Spell, Advanced
      Action, Unit or four crystals.
    - At Night the token stays face down until a Hero steps on it or Day comes.
  standing: official
  asks:
    - >-
      How do Ancient Ruins work? | What do ruins do? | yellow hex token | A Ruins token shows
      an altar to pay mana at or enemies to fight; completing it is an optional action that earns
      a Shield there.
    - >-
      How do I use an ancient altar? | how much fame does an altar give | As your action, pay
      an altar three mana of its color for 7 Fame; the four-color altar takes one of each basic
      color for 10.
    - >-
      What is the reward for clearing ruins? | Beating all the enemies at Ruins earns the pictured
      reward, which can include an Artifact, Spell, Advanced Action, Unit or four crystals.
    - >-
      Do I have to fight when I step on Ruins? | must i enter the ruins | do i have to fight at
      ruins | No. Dealing with Ancient Ruins is an optional action.
    - >-
      Can I walk through Ruins without fighting? | can i ignore ancient ruins | can i move through
      ruins | can i walk past ruins | Yes. Dealing with Ancient Ruins is an optional action.
    - >-
      Does paying an altar use my action? | is an altar an action | does using an altar take my
      action | Yes. Paying the altar at Ancient Ruins is your action for the turn.
    - >-
      Do I fight the enemies at Ruins together? | both ruins monsters at once? | do i fight both
      ruins enemies at once | Yes. The enemies at Ruins are fought together, and any survivors
      wait there for the next attempt.
    - >-
      Can Ruins be used again once completed? | can i use the same altar twice | can i redo ruins
      i completed | No. Completing Ancient Ruins discards the token, and a Shield marks the space.
    - >-
      When are Ruins revealed at Night? | when do i flip a face down ruins token | At Night a
      Ruins token stays face down until a Hero steps on it or Day comes.
  subjects: [ancient-ruins, adventure-site]
  references: [miscellaneous-s6, miscellaneous-s11, movement-s8, end-of-round-s6, basic-rule-misunderstandings-n8,
    facts-ruins-tokens]
  cites: ['Rulebook, Combat Outcomes', Walkthrough p. 16, Ancient Ruins site card]

- id: basics-dungeon-and-tomb
  title: Dungeon and Tomb
  question: How does a fight in a Dungeon or Tomb work?
  summary: >-
    Enter from its space as your action and draw the enemy: a brown monster in a Dungeon, a red
    Draconum in a Tomb. Night rules apply and your Units cannot be used. Conquering a Tomb earns
    a Spell and an Artifact; conquering a Dungeon earns a die roll, for a Spell on gold or black
    and an Artifact otherwise.
  points:
    - The conqueror places a Shield, and collects the reward at the end of the turn.
    - >-
      An enemy you fail to beat in a Dungeon or Tomb is discarded, and a new one is drawn next
      time.
  standing: official
  asks:
    - >-
      How does a Dungeon work? | How does a fight in a Dungeon or Tomb work? | What happens in
      a dungeon? | As your action, fight a brown monster in a Dungeon or a red Draconum in a Tomb,
      under Night rules and without Units.
    - >-
      How does a Tomb work? | tomb rules | What kind of enemy is in a tomb? | As your action,
      fight a red Draconum in the Tomb, under Night rules and without Units, for a Spell and an
      Artifact.
    - >-
      Can I use Units in a Dungeon or Tomb? | Can I bring my units into a dungeon? | can i use
      units in a tomb | can units take damage in a dungeon | can units fight in a dungeon | can
      my units enter a tomb | No. Your Units cannot be used in a Dungeon or Tomb.
    - >-
      Do I fight alone in a Dungeon or Tomb? | do my units stay outside the dungeon | do i go
      into a dungeon alone | Yes. Your Units cannot be used in a Dungeon or Tomb.
    - >-
      Do Night rules apply in a Dungeon or Tomb? | is it night inside a tomb | do dungeons use
      night rules | Yes. Night rules apply in a Dungeon or Tomb, even during a Day round.
    - >-
      What is the reward for a Dungeon? | what do i get for clearing a dungeon | Conquering a
      Dungeon earns a die roll: a Spell on gold or black, and an Artifact otherwise.
    - >-
      What is the reward for a Tomb? | what do i get for clearing a tomb | Conquering a Tomb earns
      a Spell and an Artifact at the end of the turn.
    - >-
      Which enemy is in a Dungeon? | what color token do i draw for a dungeon | A Dungeon holds
      one brown monster, drawn when you enter.
    - >-
      Does the enemy stay if I fail in a Dungeon or Tomb? | do i fight the same monster if i retry
      a dungeon | does the dungeon monster stay if i lose | No. An enemy you fail to beat in a
      Dungeon or Tomb is discarded, and a new one is drawn next time.
    - >-
      Does entering a Dungeon or Tomb use my action? | is going into a dungeon an action | is
      entering a dungeon an action | Yes. Entering a Dungeon or Tomb from its space is your action
      for the turn.
  subjects: [dungeon-and-tomb, adventure-site]
  references: [basic-rule-misunderstandings-n7, mana-q7, combat-q2, combat-s15, call-to-arms-s2,
    basics-reentering-dungeon]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', Dungeon and Tomb site
      cards]

- id: basics-den-and-spawning-grounds
  title: Monster Den and Spawning Grounds
  question: How do a Monster Den and Spawning Grounds work?
  summary: >-
    Enter from the space as your action and draw brown monsters: one for a Monster Den, two together
    for Spawning Grounds. Clearing a Monster Den earns 2 random crystals, and clearing Spawning
    Grounds earns an Artifact and 3 random crystals.
  points:
    - >-
      Survivors stay for the next attempt, and the Spawning Grounds site card replaces a beaten
      one with a new face-down brown enemy.
    - Clear the site to place a Shield and collect the reward at the end of the turn.
    - A cleared Monster Den or Spawning Grounds cannot be fought again.
  standing: official
  asks:
    - >-
      How does a Monster Den work? | How do a Monster Den and Spawning Grounds work? | What is
      in a monster den? | As your action, fight one brown monster in a Monster Den, or two together
      at Spawning Grounds.
    - >-
      How many enemies are at Spawning Grounds? | spawning grounds how many enemies | how do spawning
      grounds work | Entering Spawning Grounds as your action means fighting two brown monsters
      together.
    - >-
      What do I get for clearing a monster den? | Clearing a Monster Den earns a Shield there
      and 2 random crystals at the end of the turn.
    - >-
      What is the reward for Spawning Grounds? | what do i get for clearing spawning grounds |
      Clearing Spawning Grounds earns a Shield there, an Artifact and 3 random crystals.
    - >-
      Do we place monsters when a Monster Den is revealed? | Do we put monsters on a den when
      its tile is revealed? | No. The monsters of a Monster Den or Spawning Grounds are drawn
      only when a Hero enters.
    - >-
      Does the monster stay if I fail at a Monster Den? | same enemy next time in the den? | does
      the den monster stay if i lose | Yes. A monster that survives in a Monster Den or Spawning
      Grounds stays for the next attempt.
    - >-
      What if I kill only one monster at Spawning Grounds? | spawning grounds one enemy survived
      | At Spawning Grounds the survivor stays, and the site card replaces the beaten monster
      with a new face-down brown enemy.
    - >-
      Can I fight a cleared Monster Den again? | can i re-enter conquered spawning grounds | can
      i do a cleared monster den again | No. A cleared Monster Den or Spawning Grounds cannot
      be fought again.
  subjects: [monster-den-and-spawning-ground, adventure-site]
  references: [basic-rule-misunderstandings-n8, combat-s18, end-of-turn-q4]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', Monster Den and Spawning
      Grounds site cards]

- id: basics-maze-and-labyrinth
  title: Maze and Labyrinth
  question: How do a Maze and a Labyrinth work?
  summary: >-
    Enter as your action with at most one Unit, ready and unwounded, and pay 2, 4 or 6 Move for
    a path, using new Move points since those left from your movement are lost. Then fight a brown
    enemy in a Maze or a red Draconum in a Labyrinth. Winning earns 2 crystals of your choice
    (2 Move), a Spell (4) or an Artifact (6), and a Labyrinth adds an Advanced Action.
  standing: official
  asks:
    - >-
      How does a Maze or Labyrinth work? | How do a Maze and a Labyrinth work? | What do I do
      at a maze? | labyrinth rules | As your action, pay 2, 4 or 6 Move for a path, then fight
      a brown enemy in a Maze or a red one in a Labyrinth.
    - >-
      How many units can come into a maze? | You may take one ready, unwounded Unit into a Maze
      or Labyrinth.
    - >-
      Can I take a Unit into a Maze or Labyrinth? | can i use a unit in a labyrinth | can i bring
      a unit into a maze | Yes. You may take one ready, unwounded Unit into a Maze or Labyrinth.
    - >-
      Can I take a spent or wounded Unit into a Maze? | can a used unit come into the labyrinth
      | can a wounded unit enter a maze | No. The one Unit that you take into a Maze or Labyrinth
      must be ready and unwounded.
    - >-
      How much move do the maze paths cost? | The paths of a Maze or Labyrinth cost 2, 4 or 6
      Move, paid with new Move points.
    - >-
      Can leftover Move pay for a Maze path? | can i use spare movement from walking in the labyrinth
      | can i use leftover move in a maze | No. Move points left from your movement are lost,
      so a Maze or Labyrinth path needs new ones.
    - >-
      What is the reward for a Maze? | what do i get from a labyrinth | A Maze gives 2 crystals
      of your choice (2 Move), a Spell (4) or an Artifact (6), and a Labyrinth adds an Advanced
      Action.
  subjects: [maze-and-labyrinth, adventure-site]
  references: [combat-q1, movement-s1, foresters-s1, combat-s15, basics-maze-paths]
  cites: ['Compendium, Combat', Lost Legion p. 5, Maze and Labyrinth site cards]

- id: basics-rampaging-enemies
  title: Rampaging enemies
  question: How does a Hero fight rampaging Orcs or Draconum, and what for?
  summary: >-
    Challenge them from a neighboring space as your action, one or several at once; you never
    step onto their space. Beating one earns its Fame plus Reputation, 1 for Orc Marauders or
    2 for a Draconum, and leaves the space empty with no Shield. One that survives stays put.
  standing: official
  asks:
    - >-
      How do I fight a rampaging enemy? | How does a Hero fight rampaging Orcs or Draconum, and
      what for? | How do I attack an orc on the map? | challenge rampaging enemy | Challenge rampaging
      enemies from a neighboring space as your action, one or several at once.
    - >-
      Do I move onto a rampaging enemy's space to fight it? | Do I move onto the dragon's hex
      to fight it? | can i step on an orc's hex | can i move onto a rampaging enemy | can i move
      through a rampaging orc | No. You challenge a rampaging enemy from a neighboring space and
      never step onto its space.
    - >-
      Can I attack a rampaging enemy from an adjacent space? | can i challenge an orc next to
      me | can i attack an adjacent orc | Yes. You challenge a rampaging enemy from a neighboring
      space, as your action.
    - >-
      Can I challenge two rampaging enemies at once? | Can I take on two adjacent orcs at once?
      | can i fight two orcs at once | Yes. You may challenge several adjacent rampaging enemies
      in one combat.
    - >-
      Must I challenge every adjacent rampaging enemy? | do i have to challenge both orcs beside
      me | must i challenge all adjacent orcs | No. You may challenge one adjacent rampaging enemy
      or several at once.
    - >-
      What do I get for defeating a rampaging enemy? | What do I get for killing a marauder? |
      reward for killing a rampaging dragon | A rampaging enemy gives its Fame plus Reputation:
      1 for Orc Marauders or 2 for a Draconum.
    - >-
      Do I place a Shield after defeating a rampaging enemy? | do i mark the hex after killing
      an orc | do i place a shield for killing orcs | No. A defeated rampaging enemy leaves its
      space empty, with no Shield.
    - >-
      Does a rampaging enemy stay if I fail to defeat it? | does the orc remain on the map if
      i don't kill it | does the orc stay if i lose | Yes. A rampaging enemy that survives stays
      where it is.
    - >-
      Does challenging a rampaging enemy use my action? | is attacking an orc my action | is fighting
      an orc an action | Yes. Challenging rampaging enemies is your action for the turn.
    - >-
      Do I need a Ranged Attack to fight an adjacent rampaging enemy? | is ranged required against
      an orc on the next hex | No. You challenge a rampaging enemy from the next space whatever
      Attacks you hold, and the combat has all its usual phases.
  subjects: [rampaging-enemy, orc, draconum]
  references: [basic-rule-misunderstandings-n20, basic-rule-misunderstandings-n21, easily-forgotten-rules-n25]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', 'Rulebook, Movement']

- id: basics-portal
  title: The Portal
  question: What are the rules of the Portal space?
  summary: >-
    The Portal is on the starting tile, where Heroes come onto the map. Any number of Heroes can
    share it and they never fight there, so it counts as safe. If you end a turn on it, lift your
    figure off and put it back when your next turn begins. One to Return differs: after the first
    Day the Portal holds one Hero and can be fought over.
  standing: official
  asks:
    - >-
      What does the portal do? | What are the rules of the Portal space? | starting space rules
      | Where does my hero begin on the map? | Heroes come onto the map at the Portal on the starting
      tile, a safe space that any number of them can share.
    - >-
      Can I be attacked on the portal? | is pvp allowed on the starting space | can players fight
      on the portal | No. Heroes never fight on the Portal, except in One to Return after the
      first Day.
    - >-
      Can several Heroes share the Portal? | can two players stand on the start space | can two
      heroes be on the portal | Yes. Any number of Heroes can share the Portal, except in One
      to Return after the first Day.
    - >-
      Is the Portal a safe space? | can i end my turn on the portal | is the portal safe | can
      i stay on the portal | Yes. The Portal normally counts as safe, since Heroes can share it
      and never fight there.
    - >-
      What happens if I end my turn on the Portal? | do i take my figure off the portal or leave
      it | If you end a turn on the Portal, lift your figure off and put it back when your next
      turn begins.
    - >-
      How does the Portal work in One to Return? | one to return portal fight | In One to Return,
      after the first Day the Portal holds one Hero and can be fought over.
  subjects: [portal, safe-space]
  references: [movement-s7]
  cites: ['Rulebook, Movement', 'Rulebook, Player Area']

- id: basics-walls
  title: Walls
  question: What does a wall between two spaces do?
  summary: >-
    Crossing a wall costs 1 extra Move point. An enemy you attack across a wall is fortified by
    it, so the defender of a fortified site attacked that way is fortified twice. An enemy with
    the Unfortified trait gains nothing from a wall.
  standing: official
  asks:
    - >-
      How do walls work? | What does a wall between two spaces do? | Crossing a wall costs 1 extra
      Move, and an enemy that you attack across a wall is fortified by it.
    - >-
      How much does crossing a wall cost? | cost to cross a wall | Crossing a wall costs 1 extra
      Move point.
    - >-
      Can I move over a wall? | can i cross walls | can i walk through a wall | can i go over
      walls | Yes. You can cross a wall for 1 extra Move point.
    - >-
      Do walls block movement? | are walls impassable | do walls stop movement | No. You can cross
      a wall for 1 extra Move point.
    - >-
      Is an enemy behind a wall fortified? | Is an orc behind a wall fortified? | do walls fortify
      enemies | Yes. An enemy that you attack across a wall is fortified by it, unless it has
      the Unfortified trait.
    - >-
      Is a Keep behind a wall fortified twice? | does a wall stack with site fortification | Yes.
      The defender of a fortified site attacked across a wall is fortified twice, unless it has
      the Unfortified trait.
    - >-
      Does a wall protect an Unfortified enemy? | is an unfortified enemy fortified behind a wall
      | No. An enemy with the Unfortified trait gains nothing from a wall.
  subjects: [wall, movement, fortified]
  references: [combat-s11, secret-ways-s2, song-of-wind-s2, demolish-s1]
  cites: [Lost Legion p. 4, 'Compendium, Combat', Lost Legion p. 5]

- id: basics-plundering
  title: Plundering a Village
  question: How does plundering a Village work?
  summary: >-
    Plundering the Village you stand on draws you 2 cards and costs 1 Reputation. You plunder
    between your turns, while others play or just before your own turn, and only once between
    any two of your turns.
  points:
    - Plundering happens outside your turn, so it does not use your action.
    - You may plunder before your first turn of a Round, even as the first player.
    - You may plunder even with your Reputation on the X.
  standing: official
  asks:
    - >-
      How does plundering work? | How does plundering a Village work? | What do I get for plundering
      a village? | pillage village cards | How much reputation does plundering cost? | Plundering
      the Village you stand on, between your turns, draws you 2 cards and costs 1 Reputation.
    - >-
      When can I plunder a village? | How often can I loot the same village? | You may plunder
      the Village you stand on once between any two of your turns, while others play or just before
      your own turn.
    - >-
      Can I plunder during my turn? | can i pillage a village in the middle of my move | can i
      plunder on my turn | No. You plunder a Village between your turns, never during one.
    - >-
      Does plundering use my action? | is pillaging a village an action | is plundering an action
      | does plundering take my action | No. Plundering happens outside your turn, so it does
      not use your action.
    - >-
      Can I plunder a Village and then interact there? | can i pillage and still recruit at the
      village | can i plunder and then recruit | Yes. Plundering happens before your turn and
      leaves your action free, though it costs 1 Reputation.
    - >-
      Does plundering cost Reputation? | do i lose rep for pillaging | do i lose reputation for
      plundering | Yes. Plundering a Village costs 1 Reputation and draws you 2 cards.
    - >-
      Can I plunder the same Village again? | can i pillage a village every turn | can i plunder
      every turn | Yes. You may plunder the Village you stand on once between any two of your
      turns.
    - >-
      Can I plunder twice between my turns? | can i pillage two times before my turn | can i plunder
      twice before my turn | No. You may plunder only once between any two of your turns.
    - >-
      Can I plunder before my first turn of a Round? | pillage at the start of a round | Yes.
      You may plunder before your first turn of a Round, even as the first player.
    - >-
      Can I plunder with my Reputation on the X? | can i pillage at minimum rep | Yes. You may
      plunder a Village even with your Reputation on the X.
  subjects: [village]
  references: [miscellaneous-s5, influence-s5, time-bending-q6]
  cites: [Village site card, 'Compendium, Miscellaneous S5', 'Compendium, Influence S5', 'Compendium,
      Time Bending Q6']

- id: basics-reentering-dungeon
  title: Re-entering a Dungeon or Tomb
  question: Can a Hero enter a Dungeon or Tomb that is already conquered?
  verdict: yes
  summary: >-
    A conquered Dungeon or Tomb can be entered again as your action, to fight a new brown enemy
    (Dungeon) or red enemy (Tomb) for its Fame alone. You get no Spell, Artifact or Shield, and
    still fight under Night rules without Units.
  points:
    - The Dungeon Lords scenario forbids fighting again in a conquered Dungeon or Tomb.
  standing: official
  asks:
    - >-
      Can I re-enter a conquered Dungeon or Tomb? | Can a Hero enter a Dungeon or Tomb that is
      already conquered? | Can I go back into a dungeon I already cleared? | re-enter conquered
      tomb | can i enter a dungeon again | can i do a dungeon twice | Yes. A conquered Dungeon
      or Tomb can be entered again to fight a new enemy for its Fame alone, except in Dungeon
      Lords.
    - >-
      Do I get Fame in a conquered Dungeon? | Can I farm fame in a dungeon? | do i get fame for
      redoing a dungeon | Yes. A new enemy defeated in a conquered Dungeon or Tomb gives its Fame,
      but no reward.
    - >-
      Do I get the reward again in a conquered Dungeon? | Do I get the reward again in a dungeon
      someone has conquered? | do i get another artifact for redoing a tomb | do i get a dungeon
      reward twice | No. Fighting again in a conquered Dungeon or Tomb gives only Fame, with no
      Spell, Artifact or Shield.
    - >-
      Do I place a Shield for re-entering a Dungeon? | second shield on a cleared tomb | No. Fighting
      again in a conquered Dungeon or Tomb gives only Fame, with no Spell, Artifact or Shield.
    - >-
      Can I use Units in a conquered Dungeon? | are units allowed when i redo a tomb | No. A fight
      in a conquered Dungeon or Tomb is still under Night rules and without Units.
    - >-
      Can I re-enter a conquered Dungeon in Dungeon Lords? | farm fame in dungeon lords | No.
      The Dungeon Lords scenario forbids fighting again in a conquered Dungeon or Tomb.
  subjects: [dungeon-and-tomb]
  references: [basics-dungeon-and-tomb]
  cites: [Dungeon and Tomb site cards, 'Rulebook, Combat with Enemies', 'Rulebook, Dungeon Lords']

- id: basics-ruins-enemies
  title: Drawing the enemies at Ruins
  question: When and how are the enemies at Ruins drawn?
  summary: >-
    The enemies at Ruins are drawn only when a Hero enters as an action: one token from the face-down
    pile of each color pictured, all fought together. Turning up the Ruins token draws no enemies
    and forces no fight.
  points:
    - Survivors stay face up at the Ruins, and the next Hero to enter fights only those.
    - Whoever beats the last enemy at the Ruins places a Shield and takes the reward.
  standing: official
  asks:
    - >-
      When do I draw the enemies at Ruins? | When and how are the enemies at Ruins drawn? | Which
      pile do ruins enemies come from? | draw enemies for ruins | When a Hero enters Ruins as
      an action, draw one enemy from the face-down pile of each color pictured.
    - >-
      Can I see the enemies in ruins before I fight? | Depends. Enemies at Ruins are drawn only
      when a Hero enters, so you see them beforehand only if they survived an earlier attempt.
    - >-
      Do I draw enemies when a Ruins token is revealed? | does flipping the ruins token start
      a fight | No. Turning up a Ruins token draws no enemies and forces no fight.
    - >-
      Do surviving enemies stay at Ruins? | if i kill one ruins enemy does the other remain |
      do ruins enemies stay if i lose | Yes. Survivors stay face up at the Ruins, and the next
      Hero to enter fights only those.
    - >-
      Are defeated enemies at Ruins replaced? | do ruins monsters respawn after a failed attempt
      | do killed ruins enemies come back | No. The next Hero to enter the Ruins fights only the
      survivors.
    - >-
      Who gets the reward at Ruins? | Who gets the ruins reward if another player killed one enemy?
      | Whoever beats the last enemy at the Ruins places a Shield and takes the reward.
  subjects: [ancient-ruins, enemy-tokens]
  references: [facts-ruins-tokens, movement-s8]
  cites: [Ancient Ruins site card, 'Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes',
    'Compendium, Movement S8']

- id: basics-placing-ruins-tokens
  title: Where Ruins tokens come from
  question: Where does the token on Ancient Ruins come from?
  summary: >-
    The yellow hexagonal Ruins tokens form their own face-down pile at setup. When a tile with
    Ancient Ruins is revealed, put one token from that pile on the space: face up by Day, face
    down at Night.
  points:
    - >-
      A face-down Ruins token is turned up when a Hero steps onto it or the next Day begins.
    - >-
      A completed Ruins token is discarded, and the discards are reshuffled if the pile runs out.
  standing: official
  asks:
    - >-
      What do I place when Ruins are revealed? | Where does the token on Ancient Ruins come from?
      | What do I place when ruins are revealed? | ruins token pile | Does a ruins token go face
      up or face down? | Put a yellow hexagonal token from the Ruins pile on newly revealed Ancient
      Ruins: face up by Day, face down at Night.
    - >-
      What are the yellow hexagonal tokens for? | The yellow hexagonal tokens are Ruins tokens,
      one of which goes on each Ancient Ruins space as its tile is revealed.
    - >-
      Is a Ruins token placed face up by Day? | can i see the ruins token in daytime | are ruins
      face up during the day | Yes. A Ruins token is placed face up by Day and face down at Night.
    - >-
      Is a Ruins token placed face up at Night? | do i reveal new ruins at night | are ruins placed
      face up at night | No. At Night a Ruins token is placed face down, until a Hero steps onto
      it or the next Day begins.
    - >-
      Are face-down Ruins revealed when Day begins? | do ruins flip in the morning | do i reveal
      ruins when day starts | Yes. A face-down Ruins token is turned up when the next Day begins
      or a Hero steps onto it.
    - >-
      What happens to a completed Ruins token? | ran out of ruins tokens | A completed Ruins token
      is discarded, and the discards are reshuffled if the pile runs out.
  subjects: [ancient-ruins, map-revealing]
  references: [facts-ruins-tokens, miscellaneous-s6, end-of-round-s6]
  cites: [Ancient Ruins site card, 'Rulebook, Main Game Area', 'Compendium, Miscellaneous S6']

- id: basics-deep-mine
  title: Deep Mine
  question: What does a Deep Mine give?
  summary: >-
    Ending your turn on a Deep Mine gives you one crystal, in your choice of the colors shown.
    A Deep Mine in a Desert or Forest shows two colors, and the one in a Swamp shows all four.
  points:
    - Choose the Deep Mine's crystal before you take combat rewards or level up.
  standing: official
  asks:
    - >-
      How does a deep mine work? | What does a Deep Mine give? | deep mine | mine with four colors
      | Ending your turn on a Deep Mine gives one crystal, in your choice of the colors shown.
    - >-
      Does a Deep Mine give a crystal of each color? | Do I get both crystals from a mine with
      two colors? | does a deep mine give two crystals | No. A Deep Mine gives one crystal, in
      your choice of the colors shown.
    - >-
      Do I choose the color at a Deep Mine? | can i pick which crystal a deep mine gives | can
      i choose my deep mine crystal | Yes. A Deep Mine gives one crystal, in your choice of the
      colors shown.
    - >-
      Can I see my rewards before choosing a Deep Mine's crystal? | can i pick the deep mine color
      after leveling up | No. Choose a Deep Mine's crystal before you take combat rewards or level
      up.
  subjects: [mines, crystals]
  references: [basics-crystal-mine]
  cites: [Lost Legion p. 5]

- id: basics-maze-paths
  title: Entering a Maze or Labyrinth again
  question: Can a Maze or Labyrinth be conquered more than once?
  verdict: depends
  summary: >-
    Each of the three paths of a Maze or Labyrinth can be conquered once, each by a different
    player. After winning there you cannot enter that site again, but others may take a path with
    no Shield on it.
  points:
    - A failed attempt at a Maze or Labyrinth marks no path, and its enemy is discarded.
    - Each Maze or Labyrinth with your Shield scores 2 Fame toward Greatest Adventurer.
  standing: official
  asks:
    - >-
      Can a Maze or Labyrinth be conquered more than once? | labyrinth second path | Yes. Each
      of the three paths of a Maze or Labyrinth can be conquered once, each by a different player.
    - >-
      Can I do the same maze twice? | can i re-enter a labyrinth i already won | can i redo a
      maze i won | No. After winning in a Maze or Labyrinth you cannot enter that site again.
    - >-
      Can I enter a maze that another player has beaten? | Yes. You may enter a Maze or Labyrinth
      that another player has beaten, by a path with no Shield on it.
    - >-
      What happens if I fail in a Maze? | lost the labyrinth fight | A failed attempt at a Maze
      or Labyrinth marks no path, and its enemy is discarded.
    - >-
      Does a Maze count for Greatest Adventurer? | does a labyrinth score points | Yes. Each Maze
      or Labyrinth with your Shield scores 2 Fame toward Greatest Adventurer.
  subjects: [maze-and-labyrinth]
  references: [basics-maze-and-labyrinth]
  cites: [Lost Legion p. 5, Maze and Labyrinth site cards]

- id: basics-rampaging-enemy
  title: What a rampaging enemy is
  question: What is a rampaging enemy?
  summary: >-
    Rampaging enemies are the Orc Marauders and Draconum that stand on map spaces of their own. You
    cannot enter such a space until its enemy is defeated. You may challenge one from a neighboring
    space, and it attacks you if you step from one space beside it straight to another.
  standing: official
  asks:
    - >-
      What is a rampaging enemy? | what does rampaging mean | which enemies are rampaging |
      Rampaging enemies are the Orc Marauders and Draconum that stand on map spaces of their own,
      barring those spaces and attacking Heroes who provoke them.
  subjects: [rampaging-enemy]
  references: [basics-rampaging-enemies, basics-provoking]
  cites:
    - Rulebook, Movement
    - Rulebook, Combat with Enemies
