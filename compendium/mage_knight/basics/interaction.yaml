section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-interacting
  title: Interacting with locals
  question: How does interacting with the locals work?
  summary: >-
    Interacting is your action, taken at a Village, a Refugee Camp, an unburned Monastery, your
    own or a teammate's Keep, or a Mage Tower or City that anyone has conquered. Total your
    Influence from cards, Skills and Units (1 for a sideways card), adjust it once for Reputation,
    and spend it on whatever that site offers.
  standing: official
  asks:
    - What is Influence for?
    - where can I spend influence
    - How do I buy things?
    - Is shopping my action for the turn?
    - Which sites let me interact?
  subjects: [interaction-with-locals, influence]
  references: [easily-forgotten-rules-n31, easily-forgotten-rules-n32, influence-s1, influence-s2]
  cites: ['Rulebook, Interacting with Locals', Lost Legion p. 5]

- id: basics-reputation-effect
  title: What Reputation does
  question: What does Reputation do?
  summary: >-
    When you begin an interaction, your Reputation changes your Influence by -5 to +5. The
    modifier counts once for the whole interaction, not per purchase, and nowhere else. On the X
    space you cannot interact.
  points:
    - The 7 steps up from the start give 0, +1, +1, +2, +2, +3 and +5.
    - The 7 steps down from the start give 0, -1, -1, -2, -3, -5 and X.
    - >-
      Recruiting Heroes doubles the Reputation modifier for that interaction, and recruiting Thugs
      reverses it.
  standing: official
  asks:
    - How does the reputation track work?
    - rep bonus influence
    - Why should I care about a bad reputation?
    - Does reputation make things cheaper?
  subjects: [reputation, influence, interaction-with-locals]
  same_rule: [easily-forgotten-rules-n32]
  references: [easily-forgotten-rules-n32, easily-forgotten-rules-n33, influence-s1,
    influence-s2, facts-reputation-track]
  cites: ['Rulebook, Interacting with Locals', Fame and Reputation board, Lost Legion p. 5]

- id: basics-reputation-changes
  title: Gaining and losing Reputation
  question: What raises or lowers Reputation?
  summary: >-
    Beating rampaging Orc Marauders gains 1 Reputation and a rampaging Draconum 2. Each assault on
    a Keep, Mage Tower or City loses 1, win or lose, and trying to burn a Monastery loses 3.
    Plundering a Village loses 1, and some cards and enemy tokens move Reputation either way.
  standing: official
  asks:
    - How do I gain reputation?
    - ways to lose rep
    - Does attacking a keep cost reputation?
    - How can I make the locals like me again?
  subjects: [reputation]
  references: [basic-rule-misunderstandings-n20, basic-rule-misunderstandings-n21, influence-s5,
    influence-q6]
  cites: ['Rulebook, Combat with Enemies', 'Rulebook, Combat Outcomes', Village site card,
    Lost Legion p. 6]

- id: basics-recruiting-sites
  title: Where Units are recruited
  question: Can any Unit in the offer be recruited at any site?
  verdict: no
  summary: >-
    A Unit can be recruited only where one of its site icons matches the place you are interacting
    at, except that the White City and a Refugee Camp take all types. Pay the Influence printed at
    the card's top left. The Unit needs a Command token and can be used at once.
  points:
    - >-
      At a Refugee Camp, a Unit without the Village icon costs 1 more, or 3 more if it is
      recruited only in Cities.
  standing: official
  asks:
    - What do the icons on the left of a unit mean?
    - where can I hire this unit
    - I am in a village, which units can I recruit?
    - How do I pay for a unit?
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
    - Where can I pay to heal?
    - influence per heal
    - How much is it to remove a wound at a village?
    - Is healing cheaper at a monastery?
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
    - How much does a spell cost?
    - buy spell price
    - Where can I learn spells?
    - How do I get spells into my deck?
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
    - How much does an advanced action cost?
    - buy advanced action price
    - Can a monastery sell me a card from the regular advanced action row?
    - How do I get better action cards without leveling?
  subjects: [advanced-action-cards, interaction-with-locals, monastery]
  references: [basic-rule-misunderstandings-n2, cities-s20, easily-forgotten-rules-n34]
  cites: ['Rulebook, Interacting with Locals']
