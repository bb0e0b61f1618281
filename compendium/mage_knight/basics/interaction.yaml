section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-interacting
  title: Interacting with locals
  question: How does interacting with the locals work?
  summary: >-
    Interacting is your action, taken at a Village, a Refugee Camp, an unburned Monastery, your
    own or a teammate's Keep, or a Mage Tower or City that anyone has conquered. Total your Influence
    from cards, Skills and Units (1 for a sideways card), adjust it once for Reputation, and spend
    it on whatever that site offers.
  standing: official
  asks:
    - >-
      How does interaction work? | how do i spend influence | How does interacting with the locals
      work? | How do I buy things? | As your action, total your Influence, adjust it once for
      Reputation, and spend it on what the site offers.
    - >-
      What is Influence for? | what does influence do | Influence is spent on whatever a site
      offers when you interact with its locals.
    - >-
      Where can I interact? | where can I spend influence | Which sites let me interact? | You
      can interact at Villages, Refugee Camps, unburned Monasteries, your own or a teammate's
      Keeps, and conquered Mage Towers and Cities.
    - >-
      Is interacting an action? | does recruiting use my action | Is shopping my action for the
      turn? | is recruiting an action | does interacting count as my action | Yes. Interacting
      with the locals is your action for the turn.
    - >-
      Can I interact and fight in the same turn? | can i recruit right after conquering a keep
      | can i fight and recruit in one turn | can i interact after combat | No. Interacting is
      your action for the turn, so it cannot share a turn with a combat.
    - >-
      Can I interact at another player's Mage Tower? | can i buy at a city someone else conquered
      | can i buy spells at someone else's tower | Yes. You can interact at a Mage Tower or City
      that anyone has conquered.
    - >-
      Can I interact at an opponent's Keep? | can i recruit at another player's keep | can i recruit
      at an opponent's keep | No. You can interact at a Keep only if it is your own or a teammate's.
    - >-
      Can I interact at an unconquered Keep or Mage Tower? | can i recruit at a keep before conquering
      it | can i recruit at an unconquered keep | No. A Keep, Mage Tower or City has to be conquered
      before you can interact there.
    - >-
      Can Units and Skills add Influence to an interaction? | can i use my unit's influence to
      recruit | can i use units for influence | Yes. Influence from cards, Skills and Units adds
      up, with 1 for each sideways card.
    - >-
      Must I stand on a site to interact with it? | do i need to be in the village to recruit | do i
      have to be on the same space as the site to interact | Yes. You interact only with the site on
      your Hero's own space.
    - >-
      Can I interact with a site from an adjacent space? | can i recruit while next to a village |
      can i buy from a monastery one hex away | No. Your Hero must be on a site's own space to
      interact there.
    - >-
      How do I get Influence? | where does influence come from | how do i earn influence points |
      Influence comes from cards, Skills and Units that give it, and any non-Wound card played
      sideways gives 1.
    - >-
      What do I pay for things with? | is there money or gold to collect | what is the currency |
      Purchases are paid in Influence, which you play during the turn in which you spend it.
  subjects: [interaction-with-locals, influence]
  references: [easily-forgotten-rules-n31, easily-forgotten-rules-n32, influence-s1, influence-s2]
  cites: ['Rulebook, Interacting with Locals', Lost Legion p. 5]

- id: basics-reputation-effect
  title: What Reputation does
  question: What does Reputation do?
  summary: >-
    When you begin an interaction, your Reputation changes your Influence by -5 to +5. The modifier
    counts once for the whole interaction, not per purchase, and nowhere else. On the X space
    you cannot interact.
  points:
    - The 7 steps up from the start give 0, +1, +1, +2, +2, +3 and +5.
    - The 7 steps down from the start give 0, -1, -1, -2, -3, -5 and X.
    - >-
      Recruiting Heroes doubles the Reputation modifier for that interaction, and recruiting Thugs
      reverses it.
  standing: official
  asks:
    - >-
      What does Reputation do? | how does reputation work | How does the reputation track work?
      | rep bonus influence | Why should I care about a bad reputation? | Reputation changes your
      Influence by -5 to +5, once per interaction; on the X space you cannot interact.
    - >-
      Does Reputation affect Influence? | does good rep help me recruit | does reputation change
      my influence | does reputation matter for recruiting | Yes. Your Reputation changes your
      Influence by -5 to +5 when you begin an interaction.
    - >-
      Does Reputation lower the price of each purchase? | do i get the rep bonus for every unit
      i buy | does reputation count for each purchase | No. The Reputation modifier counts once
      for the whole interaction, not per purchase.
    - >-
      How does Reputation affect prices? | Does reputation make things cheaper? | Reputation adds
      to or subtracts from your Influence total once per interaction, rather than changing each
      price.
    - >-
      Does the Reputation modifier apply only once? | is the rep bonus once per interaction |
      Yes. The Reputation modifier counts once for the whole interaction.
    - >-
      Does Reputation apply outside interactions? | does rep add to influence in combat | does
      reputation matter in combat | No. The Reputation modifier counts only when you interact
      with the locals.
    - >-
      Can I interact with my Reputation on X? | can i recruit at the lowest reputation | can i
      recruit with x reputation | No. On the X space of the Reputation track you cannot interact.
    - >-
      What are the Reputation track's modifiers? | reputation track values | Steps up from the
      start give 0, +1, +1, +2, +2, +3, +5; steps down give 0, -1, -1, -2, -3, -5, X.
    - >-
      How does Reputation affect Heroes and Thugs? | Recruiting Heroes doubles the Reputation
      modifier for that interaction, and recruiting Thugs reverses it.
  subjects: [reputation, influence, interaction-with-locals]
  same_rule: [easily-forgotten-rules-n32]
  references: [easily-forgotten-rules-n32, easily-forgotten-rules-n33, influence-s1, influence-s2,
    facts-reputation-track]
  cites: ['Rulebook, Interacting with Locals', Fame and Reputation board, Lost Legion p. 5]

- id: basics-reputation-changes
  title: Gaining and losing Reputation
  question: What raises or lowers Reputation?
  summary: >-
    Beating rampaging Orc Marauders gains 1 Reputation and a rampaging Draconum 2. Each assault
    on a Keep, Mage Tower or City loses 1, win or lose, and trying to burn a Monastery loses 3.
    Plundering a Village loses 1, and some cards and enemy tokens move Reputation either way.
  standing: official
  asks:
    - >-
      What changes my Reputation? | What raises or lowers Reputation? | Beating rampaging enemies
      raises Reputation; assaults, burning Monasteries and plundering Villages lower it; some
      cards and enemies move it either way.
    - >-
      How do I gain Reputation? | how do i raise my rep | How do I gain reputation? | How can
      I make the locals like me again? | Beating rampaging Orc Marauders gains 1 Reputation and
      a rampaging Draconum 2; some cards and enemy tokens also raise it.
    - >-
      How do I lose Reputation? | what lowers rep | ways to lose rep | You lose 1 Reputation for
      each assault or plundered Village, and 3 for trying to burn a Monastery.
    - >-
      Does assaulting a Keep cost Reputation? | do i lose rep for attacking a mage tower | do
      i lose rep for attacking a city | Does attacking a keep cost reputation? | do i lose reputation
      attacking a keep | does attacking a city cost reputation | Yes. Each assault on a Keep,
      Mage Tower or City loses 1 Reputation, win or lose.
    - >-
      Do I lose Reputation if my assault fails? | do i lose rep again for a second assault | Yes.
      Every assault on a Keep, Mage Tower or City loses 1 Reputation, win or lose.
    - >-
      How much Reputation does burning a Monastery cost? | rep loss for burning a monastery |
      Trying to burn a Monastery loses 3 Reputation.
    - >-
      Does plundering a Village cost Reputation? | do i lose rep for pillaging | do i lose reputation
      for plundering | Yes. Plundering a Village loses 1 Reputation.
    - >-
      Do I gain Reputation for killing rampaging enemies? | do rampaging orcs give reputation
      | Yes. Beating rampaging Orc Marauders gains 1 Reputation, and a rampaging Draconum 2.
  subjects: [reputation]
  references: [basic-rule-misunderstandings-n20, basic-rule-misunderstandings-n21, influence-s5,
    influence-q6]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', Village site card, Lost
      Legion p. 6]

- id: basics-recruiting-sites
  title: Where Units are recruited
  question: Can any Unit in the offer be recruited at any site?
  verdict: no
  summary: >-
    A Unit can be recruited only where one of its site icons matches the place you are interacting
    at, except that the White City and a Refugee Camp take all types. Pay the Influence printed
    at the card's top left. The Unit needs a Command token and can be used at once.
  points:
    - >-
      At a Refugee Camp, a Unit without the Village icon costs 1 more, or 3 more if it is recruited
      only in Cities.
  standing: official
  asks:
    - >-
      How do I recruit a Unit? | how do i get units | how does hiring work | How do I pay for
      a unit? | Interact at a site matching one of the Unit's icons and pay the Influence at its
      top left; the Unit needs a Command token.
    - >-
      Where can I recruit a Unit? | What do the icons on the left of a unit mean? | where can
      I hire this unit | I am in a village, which units can I recruit? | A Unit is recruited where
      one of its site icons matches, except that the White City and Refugee Camps take all types.
    - >-
      Can I recruit any Unit at any site? | can i hire any unit at a village | Can any Unit in
      the offer be recruited at any site? | can i recruit any unit anywhere | No. One of the Unit's
      site icons must match the place, except in the White City and at a Refugee Camp.
    - >-
      Must a Unit's icon match the site to recruit it? | Depends. One of the Unit's icons must
      match the site, except in the White City and at a Refugee Camp.
    - >-
      Can I recruit any Unit in the White City? | Yes. The White City recruits Units of all types.
    - >-
      Where is a Unit's cost shown? | how much does a unit cost | A Unit's Influence cost is printed
      at the top left of its card.
    - >-
      What do Units cost at a Refugee Camp? | At a Refugee Camp, a Unit without the Village icon
      costs 1 more, or 3 more if it is recruited only in Cities.
    - >-
      Do I need a Command token to recruit? | does each unit need a command token | Yes. A recruited
      Unit needs a Command token.
  subjects: [recruiting, interaction-with-locals, units]
  references: [influence-s4, easily-forgotten-rules-n34, easily-forgotten-rules-n35, cities-s20,
    facts-refugee-camp]
  cites: ['Rulebook, Interacting with Locals', 'Rulebook, Using Units', Lost Legion p. 5]

- id: basics-buying-healing
  title: Buying Healing
  question: What does Healing cost at a Village or Monastery?
  summary: >-
    One point of Healing costs 3 Influence at a Village and 2 at a Monastery, and you may buy
    as many as you can afford. Buying it is an interaction, so it uses your action.
  standing: official
  asks:
    - >-
      How much does Healing cost? | where can i buy healing | What does Healing cost at a Village
      or Monastery? | Where can I pay to heal? | influence per heal | One point of Healing costs
      3 Influence at a Village and 2 at a Monastery.
    - >-
      How much is Healing at a Village? | village heal cost | How much is it to remove a wound
      at a village? | One point of Healing costs 3 Influence at a Village.
    - >-
      How much is Healing at a Monastery? | One point of Healing costs 2 Influence at a Monastery.
    - >-
      Is Healing cheaper at a Monastery? | Is healing cheaper at a monastery? | Yes. A point of
      Healing costs 2 Influence at a Monastery and 3 at a Village.
    - >-
      Can I buy more than one point of Healing? | can i heal several wounds at a village | can
      i buy healing more than once | Yes. You may buy as many points of Healing as you can afford.
    - >-
      Does buying Healing use my action? | is healing at a village an action | Yes. Buying Healing
      is an interaction, so it uses your action.
    - >-
      Is Healing at a Village free? | do i heal just by standing in a village | do villages heal
      for free | No. Each point of Healing costs 3 Influence at a Village.
  subjects: [healing, interaction-with-locals, village, monastery]
  references: [resting-s5, easily-forgotten-rules-n31]
  cites: ['Rulebook, Interacting with Locals']

- id: basics-buying-spells
  title: Buying Spells
  question: How does a Hero buy a Spell?
  summary: >-
    Interact at a conquered Mage Tower or in the conquered Blue City, and pay 7 Influence plus
    one mana of the Spell's color. The Spell comes from the Spell Offer and goes on top of your
    deck.
  standing: official
  asks:
    - >-
      How do I buy a Spell? | where do i get spells | How does a Hero buy a Spell? | Where can
      I learn spells? | How do I get spells into my deck? | Interact at a conquered Mage Tower
      or the conquered Blue City, and pay 7 Influence plus one mana of the Spell's color.
    - >-
      How much does it cost to buy a Spell? | How much does a spell cost? | buy spell price |
      Buying a Spell costs 7 Influence plus one mana of the Spell's color.
    - >-
      Do I need mana to buy a Spell? | does learning a spell cost mana | does buying a spell cost
      mana | do i pay mana to learn spells | Yes. Buying a Spell takes one mana of its color as
      well as 7 Influence.
    - >-
      Can I buy a Spell with Influence alone? | can i learn a spell without mana | can i buy a
      spell without mana | No. Buying a Spell takes one mana of its color as well as 7 Influence.
    - >-
      Can I buy Spells at an unconquered Mage Tower? | can i learn spells without taking the tower
      | No. A Mage Tower sells Spells only once it is conquered.
    - >-
      Can I buy Spells in the Blue City? | Yes. The conquered Blue City sells Spells for 7 Influence
      plus one mana of the Spell's color.
    - >-
      Where does a bought Spell go? | A Spell bought from the Spell Offer goes on top of your
      deck.
  subjects: [spell-cards, interaction-with-locals, mage-tower]
  references: [basic-rule-misunderstandings-n1, mana-s4, miscellaneous-s7, cities-s20]
  cites: ['Rulebook, Interacting with Locals']

- id: basics-buying-advanced-actions
  title: Buying Advanced Actions
  question: Where can a Hero buy an Advanced Action?
  summary: >-
    Advanced Actions cost 6 Influence at a Monastery or in the conquered Green City. A Monastery
    sells only those lying in the Unit Offer; the Green City sells from the Advanced Action Offer,
    or blind from the top of that deck. The card goes on top of your deck.
  standing: official
  asks:
    - >-
      Where can I buy Advanced Actions? | how do i buy an AA | Where can a Hero buy an Advanced
      Action? | How do I get better action cards without leveling? | Advanced Actions are sold
      for 6 Influence at a Monastery or in the conquered Green City.
    - >-
      How much does an Advanced Action cost? | How much does an advanced action cost? | buy advanced
      action price | An Advanced Action costs 6 Influence at a Monastery or in the conquered Green
      City.
    - >-
      Can a Monastery sell from the Advanced Action Offer? | can i buy any advanced action at
      a monastery | Can a monastery sell me a card from the regular advanced action row? | No.
      A Monastery sells only the Advanced Actions lying in the Unit Offer.
    - >-
      Which Advanced Actions does a Monastery sell? | why is there an advanced action in the unit
      offer | A Monastery sells the Advanced Actions lying in the Unit Offer, for 6 Influence
      each.
    - >-
      Which Advanced Actions does the Green City sell? | The conquered Green City sells from the
      Advanced Action Offer, or blind from the top of that deck, for 6 Influence.
    - >-
      Do I need mana to buy an Advanced Action? | does buying an advanced action cost mana | No.
      An Advanced Action costs only 6 Influence.
    - >-
      Where does a bought Advanced Action go? | An Advanced Action that you buy goes on top of
      your deck.
  subjects: [advanced-action-cards, interaction-with-locals, monastery]
  references: [basic-rule-misunderstandings-n2, cities-s20, easily-forgotten-rules-n34]
  cites: ['Rulebook, Interacting with Locals']
