section: Miscellaneous
kind: mechanic
filed_under: [miscellaneous]

rulings:
- id: miscellaneous-s1
  title: Effects need a use
  question: Can you play an effect at a time when what it produces cannot be used?
  verdict: no
  summary: >-
    In general a card, Unit, Skill or other effect may be played only in a phase when what it
    produces can be used, so Maximal Effect cannot throw away Rage outside combat. Move and Influence
    may be generated and then left unspent.
  points:
    - >-
      In combat you may generate more Attack or Block than needed, or too little to defeat or
      block the enemy.
    - You may play a card for Move and then decide not to spend the points.
    - >-
      Peasants may be activated for Influence 2 to hold for later that turn, in the same Interaction
      or for other cards, whether or not you end up spending it.
  standing: official
  asks:
    - Can I generate Attack or Block outside combat?
    - play card for no effect
    - I played Move points but changed my mind, must I spend them?
    - Can I burn a card just to get it out of my hand when it does nothing?
    - May I play too little or too much Attack to kill an enemy?
  subjects: [maximal-effect]
  references: [mana-draw-s2, mana-draw-q3, basic-action-cards-s5, miscellaneous-s9, combat-s13,
    ultimate-edition-dual-colored-action-cards-o4]
  cites: [Lost Legion p. 9]
  threads: [thread 823097]

- id: miscellaneous-s2
  title: Discards are public
  question: Can you look through another player's discard pile?
  verdict: yes
  summary: >-
    All discard piles are public, the Dummy player's included, and any player may look through
    them.
  standing: consensus
  asks:
    - Are discard piles open information?
    - look at opponent discard
    - My opponent wants to check my discards, can I refuse?
    - Are the cards someone already used secret?
  subjects: [dummy-player]
  threads: [article 9697873]

- id: miscellaneous-s3
  title: Over the Hand limit
  question: Must you discard down to your Hand limit?
  verdict: no
  summary: >-
    Holding more cards than your Hand limit never makes you discard; it only stops you from drawing
    up.
  standing: official
  asks:
    - What happens if I exceed my Hand limit?
    - over hand limit discard?
    - I have seven cards at end of turn with a limit of five, do I lose two?
    - Can I hold on to too many cards?
  subjects: [hand-limit]
  same_rule: [end-of-turn-s10]
  references: [end-of-turn-s10]
  cites: [Rulebook p. 9]
  threads: [article 10514215, article 31749542]

- id: miscellaneous-s4
  title: Draws are compulsory
  question: Can you choose to skip drawing cards?
  verdict: no
  summary: Drawing cards is mandatory; a draw you are due cannot be declined.
  standing: consensus
  asks:
    - Are card draws mandatory?
    - skip draw
    - I do not want my deck to run out, can I draw fewer cards?
    - Do I have to refill my hand?
  subjects: [hand-limit]
  references: [end-of-round-s3]
  threads: [thread 1043795]

- id: miscellaneous-s5
  title: Plundering as first player
  question: Can you plunder a Village when you take the first turn of a Round?
  verdict: yes
  summary: Going first in a Round does not stop you from plundering a Village before that turn.
  standing: consensus
  asks:
    - May the first player in Round order plunder before their first turn?
    - plunder village start of round
    - I start the new Round on a Village and go first, can I plunder?
    - Can I raid a town for cards before anyone has played?
  subjects: [village]
  references: [turn-start-s1]
  threads: [article 19026004, thread 754453]

- id: miscellaneous-s6
  title: Clearing a Ruins token
  question: What happens to a Ruins token once you complete it?
  summary: >-
    After you pay an altar's mana or defeat every enemy at Ancient Ruins, discard the Ruins token
    and put your Shield token on the site. The token icons can be worked out from Walkthrough
    page 16, and Ultimate Edition rulebook page 10 shows them correctly.
  points:
    - >-
      Page 16 of the Ultimate Edition Walkthrough prints the wrong icon for the Ruins Unit reward.
  standing: official
  asks:
    - Do I place a Shield token after activating an Ancient Altar?
    - ruins token removed after use
    - I paid the mana at the altar, can someone else use it later?
    - Where are the symbols on the ruins tokens explained?
  subjects: [ancient-ruins, shield-tokens]
  cites: [Walkthrough p. 16, Ultimate Edition p. 10]

- id: miscellaneous-s7
  title: When offers refill
  question: Are the Spell and Advanced Action offers refilled as soon as a card is taken?
  verdict: yes
  summary: >-
    The Spell and Advanced Action offers refill at once, however the card was taken, so a second
    Spell bought in one Interaction is again a choice of three. The Unit offer and the Monastery
    Advanced Actions in it do not refill this way.
  standing: consensus
  asks:
    - Is the Unit offer replenished after recruiting?
    - when refill spell offer
    - I am buying two Spells at a Mage Tower, do I see a new one before the second?
    - Does a new card come out right after I take one from the market?
    - Is an Advanced Action bought at a Monastery replaced?
  subjects: [spell-offer, advanced-action-offer, unit-offer]
  same_rule: [easily-forgotten-rules-n1]
  threads: [thread 1031930]

- id: miscellaneous-s8
  title: Rules only in the Walkthrough
  question: Which rules appear in the Walkthrough but not in the base rulebook?
  summary: >-
    The base rulebook omits several rules that the Walkthrough gives; the Ultimate Edition rulebook
    restores some.
  points:
    - >-
      First Reconnaissance uses only Advanced Actions 1 to 16 (Walkthrough page 4), and its Unit
      offer needs a Unit with the Village icon (page 5).
    - >-
      The Ruins icons (page 16), final scoring (pages 18-19) and the Special Effects icon on Units
      (page 9) are in the Walkthrough and were added to the Ultimate Edition rulebook. Mana color
      icons are on Walkthrough page 6.
    - >-
      A debated rule ties the timing of a Unit ability to the icon in front of it (page 9).
    - Burning a Monastery removes no Advanced Action from the Unit offer (page 15).
    - A Ruins token is removed once someone completes it (page 16).
    - >-
      Level 10 is the highest level, but Fame keeps counting by wrapping to the start of the track
      (page 17).
    - >-
      Defeating the gray defender of an already conquered Keep earns half its Fame, rounded up
      (page 14), and a defender that survives is discarded.
    - A Unit cannot be readied in combat to act a second time in that fight (page 10).
    - Turn your Tactic face down after using its ability (page 13).
    - Black mana is not wild at Night the way gold is by Day (page 18).
    - >-
      In solo play you may use your own cooperative Skill's secondary effect on your next turn
      only. It is lost if unused then, or if the Skill was played on your last turn of the Round.
      This is in Lost Legion (page 6) and the Ultimate Edition Walkthrough (page 17), but seemingly
      not that edition's rulebook.
  standing: official
  asks:
    - What rules are missing from the rulebook and found only in the Walkthrough?
    - max level, fame past end of track
    - I burned a Monastery, does its Advanced Action leave the offer?
    - How much xp do I get for the guard of another player's castle?
    - Can I ready a Unit during combat and use it twice?
  subjects: [level-up, fame, monastery, keep, refresh-unit, black-mana, tactic-cards, solo-play]
  references: [silver-units-o8, miscellaneous-s6]
  cites: [Walkthrough p. 4, Walkthrough p. 16, Ultimate Edition p. 10, Walkthrough p. 9, Walkthrough
      p. 18, Walkthrough p. 19, Walkthrough p. 6, Walkthrough p. 15, Walkthrough p. 17, Walkthrough
      p. 14, Walkthrough p. 10, Walkthrough p. 13, Lost Legion p. 6, Ultimate Edition p. 17]
  threads: [thread 2221653]

- id: miscellaneous-s9
  title: Which points are pooled
  question: Which kinds of points can be saved and spent bit by bit during a turn?
  summary: >-
    Move, Influence and Healing points each gather in their own pool, spent as you like until
    it empties or expires. Attack and Block are not pooled: they almost always go at once on the
    current enemy or attack, and any excess cannot be moved to another.
  points:
    - >-
      Pooled Move and Influence expire when the Movement phase gives way to the Action phase,
      Healing expires when combat begins, and all pools expire as the end-of-turn sequence starts.
    - >-
      Effects that directly discard or throw away a Wound, such as I Feel No Pain and Healing
      Ritual, give no Healing points.
    - >-
      Because they are pooled, Influence used with Diplomacy and Move used against Cumbersome
      can be spread over several attacks, even when one card supplied it all.
  standing: official
  asks:
    - When do unspent Move, Influence and Healing points disappear?
    - leftover block carry to next enemy
    - I have a Heal point left from before combat, can I use it afterwards?
    - Can I split one move card between two Cumbersome attacks?
    - Does overkill damage spill over to another attack?
  subjects: [movement, influence, healing, blocking, cumbersome, diplomacy]
  references: [combat-o46, combat-s49]
  cites: [Lost Legion p. 9]
  threads: [article 33686231, article 19079847]

- id: miscellaneous-s10
  title: What night rules mean
  question: What changes when night rules are in effect?
  summary: >-
    Night rules hold in Night Rounds and inside Dungeons, Tombs, Graveyards and the Necropolis:
    black mana can be used, notably for strong Spells, gold mana cannot, and Skills such as Bright
    Negotiation and Night Sharpshooting take their Night values.
  points:
    - >-
      In actual Night Rounds, Magical Glades also give black mana in place of gold, moving beside
      an unconquered Keep or Mage Tower does not reveal its enemy, forest and desert costs change,
      and Night Tactics are used.
    - >-
      In a Night Round, Ruins tokens are not turned up automatically, and you may assault a Keep
      or Mage Tower without having seen its defender.
    - The Amulet of Darkness does not necessarily bring night rules into effect.
  standing: consensus
  asks:
    - Which night rules apply in a Dungeon or Tomb?
    - day vs night differences
    - I entered a Dungeon by day, can I use gold or black mana?
    - Do my skills use their after-dark numbers underground?
  subjects: [day-and-night, dungeon-and-tomb, black-mana, gold-mana]
  references: [mana-pull-s1, blood-ritual-s2, amulet-of-darkness-s1, endless-bag-of-gold-s3, dark-fire-magic-q1,
    invocation-s1, polarization-s1, regenerate-s2, universal-power-s4, orb-of-twilight-s1, altem-mages-q3,
    amulet-of-the-sun-s1, spell-cards-s2, movement-s8, regeneration-s2, altem-mages-q5]
  threads: [article 33243079, thread 3305128]

- id: miscellaneous-s11
  title: Four-color altar and Unit rewards
  question: How do the four-color altar and the Unit reward on Ancient Ruins tokens work?
  summary: >-
    The Lost Legion altar showing four colors costs one mana of each basic color, despite the
    site card's three mana. Ruins that award a Unit (three Orc Marauders, or a gray and a violet
    enemy) let you take any Regular or Elite Unit on offer other than Delphana Masters and Magic
    Familiars.
  points:
    - A Ruins Unit reward is free, and is lost if the Unit offer is empty.
  standing: consensus
  asks:
    - What does the Ancient Ruins altar with four mana colors cost?
    - ruins unit reward elite?
    - I beat three orcs at the Ruins, can I take Delphana Masters or Magic Familiars?
    - Do I pay three or four mana at the rainbow shrine?
  subjects: [ancient-ruins, rewards, delphana-masters, magic-familiars]
  references: [miscellaneous-s6]
  threads: [article 11165060]

- id: miscellaneous-s12
  title: Points that stand alone
  question: Can the points from a Skill or card be used with no other effect to add them to?
  verdict: depends
  summary: >-
    Points can be used alone unless the text clearly adds them to something else. A plus sign
    on a Skill token does not decide it: Freezing Power works alone, but Leadership does not.
  points:
    - >-
      The points of Battle Frenzy, Burning Power, Cold Swordsmanship, Day Sharpshooting, Dueling,
      Forked Lightning, Freezing Power, Hot Swordsmanship, Night Sharpshooting and Shield Mastery
      can be used alone.
    - >-
      The points of Secret Ways, Double Time, Dark Paths, Hawk Eyes, Feral Allies, Beguile, On
      Her Own, Arcane Disguise, Dark Negotiation, Bright Negotiation, Puppet Master, Master of
      Chaos, Refreshing Breeze and Refreshing Bath can be used alone.
    - >-
      The Attack from Dodge and Weave, Sword of Justice or Bow of Starsdawn can be used alone
      or combined with other Attack.
    - A card played sideways needs no other effect to join.
    - >-
      Leadership needs a Unit with its own Attack, Ranged Attack or Block. Banner of Glory, Into
      the Heat and the first Shocktroops ability likewise need a Unit that has an Attack or Block.
    - >-
      The bonus of the Ambush card or of Deadly Aim must be added to points that a Deed card gives.
    - The Move of Spirit Guides stands alone, but its Block must join another Block.
    - >-
      Shapeshift needs a Basic Action that gives points, and Vial of Toxin needs a physical Attack.
  standing: consensus
  asks:
    - Can I use a Skill for Attack without playing an Attack card?
    - skill plus sign standalone
    - Does a sideways card have to be added to another card?
    - Which bonuses need a base Attack or Block?
  subjects: [skill-tokens]
  cites: [Rulebook p. 4]
  threads: [article 19191654, thread 883374]
  added: true

- id: miscellaneous-s13
  title: One use for each card
  question: Can one card be played sideways and also discarded to pay for Improvisation?
  verdict: no
  summary: >-
    Each card serves a single purpose, so a card played sideways cannot also be the discard for
    Improvisation.
  points:
    - >-
      The eight-Move example on Walkthrough page 8 is faulty: it shows two copies of Promise,
      though no Hero starts with two. Read one of them as another card, such as Rage.
  standing: consensus
  asks:
    - Can I discard a card that I already played to pay a cost?
    - same card used twice
    - Why does the Walkthrough movement example show Promise twice?
  subjects: [improvisation]
  references: [minimum-turn-s1]
  cites: [Walkthrough p. 8]
  threads: [thread 2466312]
  added: true

- id: miscellaneous-s14
  title: Entering an adventure site
  question: Can you enter an adventure site from an adjacent space?
  verdict: no
  summary: >-
    To enter Ruins, a Dungeon, Tomb, Monster Den, Spawning Grounds, Maze or Labyrinth you must
    stand on its space. Entering is always optional.
  points:
    - >-
      You may ignore an adventure site while you cross its space, pause, start or end a turn there,
      or attack rampaging enemies from it.
    - You cannot enter a Maze or Labyrinth that already holds one of your Shield tokens.
  standing: consensus
  asks:
    - Must I be on a Dungeon to explore it?
    - adventure site adjacent or on
    - Do I have to fight when I walk onto a Monster Den?
    - Can I pass through Ruins without entering?
  subjects: [adventure-site, dungeon-and-tomb, monster-den-and-spawning-ground, maze-and-labyrinth,
    ancient-ruins]
  references: [combat-s18, combat-s40]
  cites: [Lost Legion p. 4]
  threads: [thread 3069649]
  added: true

- id: miscellaneous-s15
  title: Back to the Spawning Grounds
  question: >-
    If you killed one of the two monsters at a Spawning Grounds, do you face two again next time?
  verdict: yes
  summary: >-
    Unconquered Spawning Grounds always field two monsters, as a new token replaces one killed
    earlier. You must defeat both to take the reward and place your Shield token.
  standing: consensus
  asks:
    - I killed only one monster at the Spawning Grounds, what happens?
    - spawning grounds respawn
    - Can I clear the Spawning Grounds one monster at a time?
  subjects: [monster-den-and-spawning-ground]
  threads: [thread 3130043]
  added: true

- id: miscellaneous-s16
  title: Enemies met in Ruins
  question: >-
    Do enemies in Ancient Ruins bring the rules of the sites where their color usually appears?
  verdict: no
  summary: >-
    In general, an enemy fought in Ancient Ruins does not bring along the site fortification,
    night rules or Reputation award that it would have elsewhere.
  standing: consensus
  asks:
    - Is a gray or violet enemy in Ancient Ruins fortified?
    - ruins orcs reputation
    - Do night rules apply against a brown enemy in the Ruins?
  subjects: [ancient-ruins, enemy-tokens]
  threads: [thread 3211270]
  added: true

- id: miscellaneous-s17
  title: Where draws come from
  question: Which deck do you use when told to draw a card?
  summary: >-
    Unless a rule says otherwise, drawing a card means taking the top card of your own face-down
    Deed deck.
  standing: consensus
  asks:
    - What does draw a card mean?
    - draw from which deck
    - Does a draw effect take from my deck or from an offer?
  added: true

- id: miscellaneous-s18
  title: Shared decks just cycle
  question: >-
    Do you reshuffle the Advanced Action, Spell, Artifact or Unit deck after going through it?
  verdict: no
  summary: >-
    The Advanced Action, Spell, Artifact and Unit decks are not reshuffled. Most cards go back
    to the bottom of their deck, and you keep dealing in that order.
  points:
    - >-
      Disbanded or destroyed Units and thrown-away cards leave the game instead of returning to
      a deck.
    - Reshuffling a shared deck once you have been through it is a workable house rule.
  standing: consensus
  asks:
    - What happens when the Unit deck runs out?
    - reshuffle spell deck
    - Does a replaced Unit go back into the deck?
  subjects: [spell-cards, advanced-action-cards, artifact-cards, units]
  cites: [Rulebook p. 4]
  threads: [thread 2994619]
  added: true
