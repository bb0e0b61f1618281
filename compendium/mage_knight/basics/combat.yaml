section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-combat-phases
  title: The four combat phases
  question: What are the phases of a combat?
  summary: After the enemies are revealed, a combat runs through four phases, once each.
  points:
    - 'First, Ranged and Siege Attack: try to defeat enemies before they strike.'
    - 'Second, Block: the survivors attack and you may block them.'
    - 'Third, Assign Damage: unblocked attacks wound your Units or Hero.'
    - 'Fourth, Attack: use any kind of Attack on the enemies left. The combat then ends.'
  standing: official
  asks:
    - How does combat work?
    - combat order
    - Who strikes first, me or the enemy?
    - Does a fight go on for several rounds until someone dies?
    - Do I block before I attack?
  subjects: [combat]
  references: [combat-q1]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-starting-combat
  title: Ways to start a combat
  question: How do you start a combat with enemies?
  summary: >-
    You start a combat by moving into an unconquered Keep, Mage Tower or City, or an opponent's
    Keep; by declaring that you enter the adventure site or burn the Monastery you stand on; by
    challenging an adjacent rampaging enemy; or by provoking one, stepping between two spaces
    that both touch it.
  standing: official
  asks:
    - What initiates combat?
    - how to start a fight
    - I am next to an orc, how do I attack it?
    - In what ways can I get into a battle?
  subjects: [combat]
  references: [combat-q1]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-one-combat-per-turn
  title: One combat a turn
  question: Can you fight more than one combat in a turn?
  verdict: no
  summary: >-
    A turn allows a single combat, although several enemies may take part in it. Fighting enemy
    tokens and fighting another player are different actions, so they never share a turn.
  standing: official
  asks:
    - How many combats are allowed per turn?
    - two fights one turn
    - I just killed an orc and have cards left, can I start another fight?
    - Can I battle monsters and another player at once?
  subjects: [combat]
  references: [easily-forgotten-rules-n25]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-enemies-joining-combat
  title: Enemies from several spaces
  question: Can enemies from several spaces take part in one combat?
  verdict: yes
  summary: >-
    You may challenge any or all of the rampaging enemies next to you, and you must fight all
    that your move provokes. Rampaging enemies can also join an assault; the site does not fortify
    them, and you can conquer it without beating them. None may be added when you enter an adventure
    site or burn a Monastery.
  standing: official
  asks:
    - Can I challenge two rampaging enemies at once?
    - fight two orcs together
    - My assault on a Keep provoked an orc, do I fight both?
    - I am beside two orcs, may I pick just one?
  subjects: [combat, rampaging-enemy]
  references: [easily-forgotten-rules-n25, easily-forgotten-rules-n44, combat-s14]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-ranged-and-siege-phase
  title: The Ranged and Siege phase
  question: How does the Ranged and Siege Attack phase work?
  summary: >-
    Pick one or more enemies and play Ranged and Siege Attacks that together reach their Armor.
    A fortified target allows only Siege Attacks, and a doubly fortified one allows none. Enemies
    defeated this way leave at once and never attack you. You may make several attacks or none;
    ordinary Attacks and sideways cards cannot be used.
  standing: official
  asks:
    - Does an enemy killed by Ranged Attack still attack?
    - how do ranged attacks work
    - Can I add a normal Attack to my Ranged Attack in the first phase?
    - Can I shoot a monster before it hits me?
    - Can I combine Ranged and Siege Attack?
  subjects: [ranged-attack, siege-attack, combat]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-ranged-versus-siege
  title: Ranged compared with Siege
  question: What is the difference between Ranged Attack and Siege Attack?
  summary: >-
    Both work in the first phase of combat, but Siege Attack can also hit fortified enemies there,
    which Ranged Attack cannot. Neither can hit a doubly fortified enemy in that phase. Against
    enemies with no fortification, and in the Attack phase, the two are alike.
  standing: official
  asks:
    - What does Siege Attack do?
    - ranged vs siege
    - Can I use Siege Attack on an orc in the open?
    - Why is siege better than ranged?
  subjects: [siege-attack, ranged-attack]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase']

- id: basics-double-fortification
  title: Fortified twice
  question: Can Siege Attack hit a doubly fortified enemy in the Ranged and Siege Attack phase?
  verdict: no
  summary: >-
    A doubly fortified enemy is out of reach for the whole Ranged and Siege Attack phase, Siege
    Attacks included. That covers a fortified site's defender that has the Fortified icon too,
    or that you assault across a Wall. You can attack it normally in the Attack phase.
  standing: official
  asks:
    - What does double fortification mean?
    - double fortified siege
    - The Keep's defender has its own Fortified icon, can I siege it?
    - How do I kill a fortified guard inside a castle?
  subjects: [fortified, siege-attack]
  references: [combat-s13, combat-s11]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase']

- id: basics-attack-phase
  title: The Attack phase
  question: How do you defeat an enemy in the Attack phase?
  summary: >-
    Play Attack at least equal to the enemy's Armor, after halving whatever it resists. You can
    add together cards, Units, Skills and sideways cards, in any mix of elements, and fortification
    is ignored. The enemy need not have been blocked.
  standing: official
  asks:
    - Does my Attack have to equal or exceed the enemy's Armor?
    - how to kill an enemy
    - I have Attack 4 against Armor 4, is that enough?
    - How does melee work?
    - Can I still attack an enemy I did not block?
  subjects: [attack-phase, combat]
  references: [combat-s6]
  cites: ['Rulebook, Attack Phase']

- id: basics-ranged-in-attack-phase
  title: Ranged Attack in melee
  question: Can Ranged and Siege Attacks be played in the Attack phase?
  verdict: yes
  summary: >-
    Ranged and Siege Attacks played in the Attack phase count as ordinary Attack and add to any
    other Attack, even against fortified enemies. Points already played in the first phase do
    not carry over.
  standing: official
  asks:
    - Can I combine Ranged Attack with normal Attack in the last phase?
    - ranged in melee
    - I held back a Siege Attack card, can I use it after blocking?
    - Do bows work in close combat?
  subjects: [ranged-attack, attack-phase, siege-attack]
  same_rule: [combat-s6]
  references: [combat-s6]
  cites: ['Rulebook, Attack Phase']

- id: basics-grouping-enemies
  title: Attacking several enemies together
  question: Can one attack defeat several enemies?
  verdict: yes
  summary: >-
    In either attack phase you may target a group and defeat it all by reaching its combined Armor,
    or make separate attacks instead. A resistance on any member halves that element for the whole
    attack, and in the first phase one fortified member rules out Ranged Attacks.
  standing: official
  asks:
    - How do I attack a group of enemies?
    - kill two enemies one attack
    - I have Attack 7 against Armor 3 and Armor 4, do both die?
    - Can I split one big attack card between monsters?
    - Do I have to attack all the enemies together?
  subjects: [grouping-enemies, combat]
  references: [combat-s12, easily-forgotten-rules-n47]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase']

- id: basics-excess-attack
  title: Leftover Attack
  question: Can leftover Attack points be saved for another attack?
  verdict: no
  summary: >-
    Attack beyond what the target needs is lost; it cannot pass to a separate attack or a later
    phase. To use one large Attack on several enemies, target them as a group from the start.
  standing: official
  asks:
    - Does excess Attack carry over?
    - overkill
    - I played Attack 6 on Armor 3, can the rest go to the next enemy?
    - Can I bank spare attack for later?
  subjects: [combat, attack-phase]
  references: [miscellaneous-s9, miscellaneous-s1]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-insufficient-attack
  title: Attacks that fall short
  question: Does an enemy keep damage from an attack that fails to defeat it?
  verdict: no
  summary: >-
    An attack below the target's Armor does no harm at all, and its points do not carry over to
    a later phase or turn. Ordinary enemies are never partly hurt; a faction leader can be worn
    down, but only by whole levels.
  standing: official
  asks:
    - Does partial damage on an enemy carry over?
    - do enemies have hit points
    - I did Ranged Attack 2 to Armor 5, do I need only 3 in melee?
    - Can I wear a monster down over several turns?
  subjects: [combat, armor]
  references: [combat-s28]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-attack-against-resistance
  title: Totaling resisted Attacks
  question: How is Attack totaled against an enemy with resistances?
  summary: >-
    Add up every Attack the target resists, halve that sum once and round down, then add the other
    Attacks in full. Against Physical Resistance, Attack 3 plus Attack 2 plus Fire Attack 3 comes
    to 5.
  standing: official
  asks:
    - How are inefficient Attacks rounded?
    - resistance round up or down
    - I play two resisted Attack cards, do I halve each or the sum?
    - Can I mix fire, ice and normal attacks on one monster?
  subjects: [elements, combat]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-cold-fire-against-resistance
  title: Your Cold Fire Attacks
  question: When is your Cold Fire Attack halved?
  summary: >-
    Your Cold Fire Attack is halved only if one targeted enemy has Fire Resistance and Ice Resistance
    together. Either resistance alone, or Physical Resistance, leaves it at full strength.
  standing: official
  asks:
    - Does Fire Resistance alone halve a Cold Fire Attack?
    - what resists cold fire
    - The enemy resists only ice, does my Cold Fire Attack count in full?
    - What if a monster has both Fire and Ice Resistance?
  subjects: [cold-fire, fire-resistance, ice-resistance]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Defensive Abilities']

- id: basics-fame-for-enemies
  title: Fame for defeated enemies
  question: When do you gain Fame for defeating an enemy?
  summary: >-
    You score the Fame printed at the bottom of an enemy token the moment you defeat it, even
    if other enemies survive. The garrison of an opponent's Keep is worth half, rounded up, and
    a summoned monster nothing. Any level this earns waits until your turn ends.
  standing: official
  asks:
    - How much Fame is an enemy worth?
    - xp for kills
    - I killed one of two enemies, do I get its Fame?
    - Do I level up in the middle of a fight?
  subjects: [fame, combat]
  references: [combat-s36, basic-rule-misunderstandings-n5]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, End of the Turn']

- id: basics-winning-combat
  title: After winning a combat
  question: What do you get for defeating all the enemies in a combat?
  summary: >-
    Besides each enemy's Fame, the result depends on what you fought; site rewards are collected
    as your turn ends.
  points:
    - >-
      Rampaging enemies: Reputation +1 per Orc Marauder and +2 per Draconum, and no Shield token.
    - 'Adventure site: place your Shield token and take the site''s reward.'
    - >-
      Keep or Mage Tower: stay there and place your Shield token; a Mage Tower also gives a Spell.
    - >-
      City: each defender you defeated earns a Shield token on its card, and whoever has the most
      there leads the City.
    - 'Monastery: it is burned; place your Shield token and take an Artifact.'
  standing: official
  asks:
    - What are the outcomes of a won combat?
    - won fight now what
    - I beat every enemy, what happens next?
    - What loot comes from winning a battle?
  subjects: [rewards, combat, shield-tokens]
  references: [combat-s36, basic-rule-misunderstandings-n20]
  cites: ['Rulebook, Combat Outcomes']

- id: basics-failing-combat
  title: Enemies left undefeated
  question: What happens if you fail to defeat the enemies in a combat?
  summary: >-
    The combat simply ends: you keep your Wounds and the Fame for any kills, but a site with defenders
    left gives no reward.
  points:
    - A surviving rampaging enemy stays where it is.
    - >-
      Survivors in a Dungeon, Tomb or Monastery are discarded, and the next attempt draws afresh.
    - Survivors in a Monster Den, Spawning Grounds or Ruins stay for the next attempt.
    - >-
      After a failed assault you go back to the space you came from, taking no Wound for that
      step.
  standing: official
  asks:
    - What happens to undefeated enemies after combat?
    - lost a fight
    - I could not kill the monster, what now?
    - Is there a penalty for losing a battle?
  subjects: [combat, adventure-site]
  references: [basic-rule-misunderstandings-n7, basic-rule-misunderstandings-n8, basic-rule-misunderstandings-n26,
    basic-rule-misunderstandings-n33]
  cites: ['Rulebook, Combat Outcomes']

- id: basics-city-assault-bonuses
  title: City defenders' bonuses
  question: What bonuses do the defenders get in a City assault?
  summary: A City's defenders are fortified and get a bonus set by its color.
  points:
    - 'White City: each defender has 1 more Armor.'
    - 'Blue City: Fire and Ice Attacks are 2 higher, Cold Fire Attacks 1 higher.'
    - 'Red City: physical attacks become Brutal.'
    - 'Green City: physical attacks gain Poison.'
  standing: official
  asks:
    - What does each City card add to its garrison?
    - city color combat bonus
    - I am attacking the blue City, what do its defenders get?
    - What makes each city harder to storm?
  subjects: [cities, combat]
  same_rule: [basics-city-defense-bonuses]
  references: [cities-s4, cities-s5, cities-s7]
  cites: ['Rulebook, City Assaults']

- id: basics-cooperative-assault-outline
  title: Cooperative assault in outline
  question: How does a cooperative City assault work?
  summary: >-
    A Hero next to a City invites others who are next to it, and they agree how many defenders
    each will face, at least one apiece. The tokens are dealt at random. Starting with the initiator,
    each moves in and fights a whole combat against that share alone. Invited players give up
    their next turn, and unless every defender falls, all withdraw.
  standing: official
  asks:
    - What are the steps of a cooperative assault?
    - coop city attack
    - My friend and I are both beside a City, can we attack together?
    - How do we team up to storm a city?
  subjects: [cooperative-assault, cities]
  same_rule: [rule-summaries-n1]
  references: [rule-summaries-n1, cities-s10, cities-s11, basic-rule-misunderstandings-n23]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-pvp-outline
  title: PvP in outline
  question: How does combat between players work?
  summary: >-
    You attack another Hero by ending your move in their space, except in a City or on the Portal.
    The two of you trade attacks until one is forced to retreat or both pass in melee, in which
    case the aggressor withdraws.
  points:
    - >-
      You cannot attack a Hero whose Round Order token is face down, or anyone once the end of
      the round is announced or the game's end is triggered.
    - >-
      You cannot attack a teammate, attack in a cooperative scenario, or enter a Hero's space with
      a move that provokes a rampaging enemy.
    - >-
      The defender first chooses to attend fully, spending their next turn early, or partially,
      without the Source die, most Skills or a fresh draw. Attending fully needs a non-Wound card
      in hand.
    - >-
      Ranged and Siege Attacks come first, the defender starting; every 2 Block cancel 1 Attack.
      Against a defender in a Keep or Mage Tower, only Siege Attacks work in that phase.
    - Melee follows, the aggressor starting; each Block point cancels 1 Attack.
    - >-
      The attacker assigns what gets through, paying a target's full Armor for each Wound, or twice
      the Armor of a Unit that resists any element in the attack.
    - >-
      Melee damage can also force a retreat to an adjacent safe space, for its unmodified Move
      cost, or for 5 steal an Artifact from the discard pile, the play area or a wounded Unit.
    - >-
      Forcing a retreat earns Fame only if the loser has more Fame than you: 1, plus 2 for each
      level they are above you.
  standing: official
  asks:
    - What are the phases of Player versus Player combat?
    - pvp rules
    - I want to attack another player, how do I do it?
    - How do two heroes fight each other?
  subjects: [player-versus-player-combat]
  same_rule: [rule-summaries-n2]
  references: [rule-summaries-n2, player-versus-player-combat-q1]
  cites: ['Rulebook, Player versus Player Combat', 'Rulebook, Ranged and Siege Attacks (PvP)',
    'Rulebook, Melee Attacks (PvP)', 'Rulebook, Combat Outcome (PvP)']
