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
    - >-
      Can I play a card for no effect? | Can you play an effect at a time when what it produces
      cannot be used? | play card for no effect | Can I burn a card just to get it out of my hand
      when it does nothing? | Depends. An effect may generally be played only in a phase when
      its product can be used, but Move and Influence may be left unspent.
    - >-
      Can I play Attack or Block outside combat? | Can I generate Attack or Block outside combat?
      | No. Attack and Block may be played only in a phase of combat when they can be used.
    - >-
      Must I spend all my Move points? | I played Move points but changed my mind, must I spend
      them? | No. You may play a card for Move and then leave the points unspent.
    - >-
      Can I play more Attack than I need? | can i overpay block | May I play too little or too
      much Attack to kill an enemy? | Yes. In combat you may generate more Attack or Block than
      needed, or too little to succeed.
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
    - >-
      Can I look through a discard pile? | can i check my discard pile | can i look at the dummy's
      discards | Can you look through another player's discard pile? | Are discard piles open
      information? | look at opponent discard | Yes. All discard piles are public, the dummy player's
      included, and any player may look through them.
    - >-
      Are discard piles secret? | My opponent wants to check my discards, can I refuse? | Are
      the cards someone already used secret? | No. All discard piles are public, and any player
      may look through them.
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
    - >-
      Must I discard down to my Hand limit? | Must you discard down to your Hand limit? | over
      hand limit discard? | I have seven cards at end of turn with a limit of five, do I lose
      two? | No. Holding more cards than your Hand limit never makes you discard; it only stops
      you from drawing up.
    - >-
      Can I hold more cards than my Hand limit? | Can I hold on to too many cards? | Yes. Holding
      more cards than your Hand limit never makes you discard; it only stops you from drawing
      up.
    - >-
      What happens above my Hand limit? | What happens if I exceed my Hand limit? | Holding more
      cards than your Hand limit never makes you discard; it only stops you from drawing up.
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
    - >-
      Must I draw up to my Hand limit? | Are card draws mandatory? | Do I have to refill my hand?
      | Yes. Drawing cards is mandatory, so a draw that you are due cannot be declined.
    - >-
      Can I choose not to draw? | Can you choose to skip drawing cards? | skip draw | I do not
      want my deck to run out, can I draw fewer cards? | No. Drawing cards is mandatory, so a
      draw that you are due cannot be declined.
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
    - >-
      Can I plunder before the Round's first turn? | Can you plunder a Village when you take the
      first turn of a Round? | May the first player in Round order plunder before their first
      turn? | plunder village start of round | I start the new Round on a Village and go first,
      can I plunder? | Can I raid a town for cards before anyone has played? | Yes. The player
      who goes first in a Round may plunder a Village before that turn.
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
    - >-
      What happens to a completed Ruins token? | What happens to a Ruins token once you complete
      it? | ruins token removed after use | After you pay an altar or defeat every enemy at Ancient
      Ruins, discard the Ruins token and put your Shield token there.
    - >-
      Do I place a Shield on an altar? | Do I place a Shield token after activating an Ancient
      Altar? | Yes. After you pay an altar's mana, discard the Ruins token and put your Shield
      token on the site.
    - >-
      Can an altar be used twice? | can i do completed ruins again | I paid the mana at the altar,
      can someone else use it later? | No. A Ruins token is discarded once someone pays its altar
      or defeats all its enemies.
    - >-
      Where are the Ruins icons explained? | Where are the symbols on the ruins tokens explained?
      | The Ruins token icons are on Walkthrough page 16, and are shown correctly on page 10 of
      the Ultimate Edition rulebook.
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
    - >-
      Does the Spell offer refill immediately? | does the advanced action offer refill right away
      | Are the Spell and Advanced Action offers refilled as soon as a card is taken? | I am buying
      two Spells at a Mage Tower, do I see a new one before the second? | Yes. The Spell and Advanced
      Action offers refill at once, however the card was taken.
    - >-
      When do the offers refill? | when refill spell offer | Does a new card come out right after
      I take one from the market? | The Spell and Advanced Action offers refill at once, but Units
      and Monastery Advanced Actions are not replaced when taken.
    - >-
      Does the Unit offer refill after recruiting? | do i replace a recruited unit | Is the Unit
      offer replenished after recruiting? | No. A Unit taken from the Unit offer is not replaced
      at that time.
    - >-
      Is a Monastery's Advanced Action replaced when bought? | Is an Advanced Action bought at
      a Monastery replaced? | No. An Advanced Action bought from the Unit offer at a Monastery
      is not replaced at that time.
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
    - >-
      Which rules are only in the Walkthrough? | Which rules appear in the Walkthrough but not
      in the base rulebook? | What rules are missing from the rulebook and found only in the Walkthrough?
      | The base rulebook omits several Walkthrough rules, including the Ruins icons, final scoring,
      the level 10 cap and the ban on readying Units in combat.
    - >-
      What is the maximum level? | what if i run off the fame track | max level, fame past end
      of track | Level 10 is the highest level, but Fame keeps counting by wrapping to the start
      of the track.
    - >-
      Does burning a Monastery remove its Advanced Action? | I burned a Monastery, does its Advanced
      Action leave the offer? | No. Burning a Monastery removes no Advanced Action from the Unit
      offer.
    - >-
      How much Fame for a conquered Keep's defender? | How much xp do I get for the guard of another
      player's castle? | The gray defender of an already conquered Keep gives half its Fame, rounded
      up.
    - >-
      Can I ready a Unit in combat? | Can I ready a Unit during combat and use it twice? | No.
      A Unit cannot be readied in combat to act a second time in that fight.
    - >-
      Can I use my own cooperative Skill in solo? | Yes. In solo play you may use your own cooperative
      Skill's secondary effect, on your next turn of that Round only.
    - >-
      Which Advanced Actions does First Reconnaissance use? | First Reconnaissance uses only Advanced
      Actions 1 to 16.
    - >-
      Must First Reconnaissance offer a Village Unit? | Yes. The Unit offer in First Reconnaissance
      needs a Unit with the Village icon.
    - >-
      Does a Unit ability's icon set its timing? | Depends. A Walkthrough rule (page 9) ties a
      Unit ability's timing to the icon in front of it, but that rule is debated.
    - >-
      Where are the mana color icons explained? | The mana color icons are on Walkthrough page
      6.
    - >-
      Where is final scoring explained? | Final scoring is on Walkthrough pages 18-19, and was
      added to the Ultimate Edition rulebook.
    - >-
      Is a completed Ruins token removed? | Yes. A Ruins token is removed once someone completes
      it.
    - >-
      Can I go above level 10? | No. Level 10 is the highest level, though Fame keeps counting
      by wrapping to the start of the track.
    - >-
      Does Fame keep counting after level 10? | Yes. Fame keeps counting past level 10, wrapping
      to the start of the track.
    - >-
      Does a conquered Keep's surviving defender stay there? | No. The gray defender of an already
      conquered Keep is discarded if it survives.
    - >-
      When do I turn my Tactic face down? | Turn your Tactic face down after using its ability.
    - >-
      Is black mana wild at Night? | No. Black mana is not wild at Night the way gold mana is
      by Day.
    - >-
      Can I save my cooperative Skill's secondary effect past my next turn in solo? | No. In solo
      play your cooperative Skill's secondary effect is lost unless used on your next turn of
      the same Round.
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
    - >-
      Which points can I save during a turn? | Which kinds of points can be saved and spent bit
      by bit during a turn? | Move, Influence and Healing points each gather in a pool to spend
      as you like, but Attack and Block are not pooled.
    - >-
      When do unspent points expire? | When do unspent Move, Influence and Healing points disappear?
      | Pooled Move and Influence expire when the Action phase begins, Healing when combat begins,
      and all pools as the end-of-turn sequence starts.
    - >-
      Does extra Block carry over to another attack? | leftover block carry to next enemy | Does
      overkill damage spill over to another attack? | No. Attack and Block are not pooled, so
      any excess cannot be moved to another enemy or attack.
    - >-
      Do Heal points last through combat? | I have a Heal point left from before combat, can I
      use it afterwards? | No. Unspent Healing points expire when combat begins.
    - >-
      Can I split one card's Move between Cumbersome attacks? | Can I split one move card between
      two Cumbersome attacks? | Yes. Move is pooled, so one card's Move can be spread over several
      Cumbersome attacks.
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
    - >-
      What are night rules? | What changes when night rules are in effect? | Which night rules
      apply in a Dungeon or Tomb? | Under night rules black mana can be used, gold mana cannot,
      and Skills take their Night values.
    - >-
      What changes at night? | day vs night differences | At night black mana replaces gold, forest
      and desert costs change, Keep, Mage Tower and Ruins tokens stay hidden longer, and Night
      Tactics are used.
    - >-
      Which mana works in a Dungeon? | I entered a Dungeon by day, can I use gold or black mana?
      | Night rules hold inside a Dungeon or Tomb, so black mana can be used there and gold mana
      cannot.
    - >-
      Do Skills use Night values in a Dungeon? | Do my skills use their after-dark numbers underground?
      | Yes. Inside a Dungeon or Tomb, Skills such as Night Sharpshooting take their Night values.
    - >-
      Where do night rules apply? | Night rules hold in Night Rounds and inside Dungeons, Tombs,
      Graveyards and the Necropolis.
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
    - >-
      What does the four-color altar cost? | What does the Ancient Ruins altar with four mana
      colors cost? | Do I pay three or four mana at the rainbow shrine? | The altar showing four
      colors costs one mana of each basic color, although the site card says three mana.
    - >-
      How does the Ruins Unit reward work? | How do the four-color altar and the Unit reward on
      Ancient Ruins tokens work? | A Ruins Unit reward gives you any Unit on offer for free, except
      Delphana Masters and Magic Familiars.
    - >-
      Can the Ruins reward be an Elite Unit? | ruins unit reward elite? | Yes. A Ruins Unit reward
      can be any Regular or Elite Unit on offer, other than Delphana Masters and Magic Familiars.
    - >-
      Can I take Delphana Masters as a Ruins reward? | I beat three orcs at the Ruins, can I take
      Delphana Masters or Magic Familiars? | No. A Ruins Unit reward cannot be Delphana Masters
      or Magic Familiars.
    - Do I pay Influence for a Ruins Unit reward? | No. A Unit won at Ruins is free.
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
    - >-
      Can I use a Skill's points on their own? | Can the points from a Skill or card be used with
      no other effect to add them to? | Can I use a Skill for Attack without playing an Attack
      card? | skill plus sign standalone | Depends. Points from a Skill or card can be used alone,
      unless the text clearly adds them to something else, as Leadership's does.
    - >-
      Must a sideways card be added to another card? | Does a sideways card have to be added to
      another card? | No. A card played sideways needs no other effect to join.
    - >-
      Can I attack with only sideways cards? | can i move with just sideways cards | Yes. A card
      played sideways needs no other effect to join.
    - >-
      Which bonuses need a base Attack or Block? | Leadership, Banner of Glory, Into the Heat,
      Ambush, Deadly Aim, Vial of Toxin and the Block of Spirit Guides are among those needing
      other points.
    - >-
      Does a Skill's plus sign mean it needs another card? | Depends. A plus sign on a Skill token
      does not decide it: Freezing Power works alone, but Leadership does not.
    - >-
      Which combat Skills work on their own? | Battle Frenzy, Burning Power, Freezing Power, both
      Swordsmanship and both Sharpshooting Skills, Dueling, Forked Lightning and Shield Mastery
      are among those usable alone.
    - >-
      Can I use Freezing Power on its own? | Can I use Burning Power on its own? | Can I use Battle
      Frenzy without an Attack card? | Yes. The points of Freezing Power, Burning Power and Battle
      Frenzy can be used alone.
    - >-
      Can I use Cold Swordsmanship on its own? | Can I use Hot Swordsmanship on its own? | Can
      I use Day Sharpshooting on its own? | Can I use Night Sharpshooting on its own? | Yes. The
      points of Cold Swordsmanship, Hot Swordsmanship, Day Sharpshooting and Night Sharpshooting
      can be used alone.
    - >-
      Can I use Shield Mastery without a Block card? | Can I use Dueling on its own? | Can I use
      Forked Lightning on its own? | Yes. The points of Shield Mastery, Dueling and Forked Lightning
      can be used alone.
    - >-
      Can I use Double Time without a Move card? | Can I use Dark Paths on its own? | Can I use
      Secret Ways on its own? | Can I use Hawk Eyes on its own? | Yes. The points of Double Time,
      Dark Paths, Secret Ways and Hawk Eyes can be used alone.
    - >-
      Can I use Bright Negotiation without an Influence card? | Can I use Dark Negotiation on
      its own? | Can I use Beguile on its own? | Can I use Arcane Disguise on its own? | Yes.
      The points of Bright Negotiation, Dark Negotiation, Beguile, Arcane Disguise and On Her
      Own can be used alone.
    - >-
      Can Puppet Master's points be used alone? | Can Master of Chaos's points be used alone?
      | Yes. The points of Puppet Master, Master of Chaos, Feral Allies, Refreshing Breeze and
      Refreshing Bath can be used alone.
    - >-
      Can Dodge and Weave's Attack be used alone? | Can Sword of Justice's Attack be used alone?
      | Can Bow of Starsdawn's Attack be used alone? | Yes. The Attack from Dodge and Weave, Sword
      of Justice or Bow of Starsdawn can be used alone or combined with other Attack.
    - >-
      Can I use Leadership without a Unit? | Can I use Leadership on its own? | No. Leadership
      needs a Unit with its own Attack, Ranged Attack or Block.
    - >-
      Does Into the Heat give Attack to a Unit with none? | Does Banner of Glory give Block to
      a Unit with none? | No. Banner of Glory, Into the Heat and the first Shocktroops ability
      add only to an Attack or Block that the Unit has.
    - >-
      Can I use Deadly Aim on its own? | Can the Ambush card's bonus be used alone? | No. The
      bonus of Deadly Aim or of the Ambush card must be added to points that a Deed card gives.
    - >-
      Can I use Spirit Guides on its own? | Depends. The Move of Spirit Guides stands alone, but
      its Block must join another Block.
    - >-
      Can I use Shapeshift on its own? | No. Shapeshift needs a Basic Action that gives points.
    - >-
      Can I use Vial of Toxin on its own? | No. Vial of Toxin needs a physical Attack to add to.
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
    - >-
      Can a sideways card also pay for Improvisation? | Can one card be played sideways and also
      discarded to pay for Improvisation? | Can I discard a card that I already played to pay
      a cost? | same card used twice | No. Each card serves a single purpose, so a card already
      played cannot also be discarded to pay a cost.
    - >-
      Why does the Walkthrough example show two Promise cards? | Why does the Walkthrough movement
      example show Promise twice? | The movement example on Walkthrough page 8 is faulty: read
      one Promise as another card, such as Rage.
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
    - >-
      Can I enter a Dungeon from an adjacent space? | Can you enter an adventure site from an
      adjacent space? | No. To enter a Dungeon or any other adventure site, you must stand on
      its space.
    - >-
      Must I stand on an adventure site to enter it? | Must I be on a Dungeon to explore it? |
      Yes. To enter a Dungeon or any other adventure site, you must stand on its space.
    - >-
      Where must I be to enter an adventure site? | adventure site adjacent or on | To enter Ruins,
      a Dungeon, Tomb, Monster Den, Spawning Grounds, Maze or Labyrinth, you must stand on its
      space.
    - >-
      Must I fight when I move onto an adventure site? | do i have to enter a dungeon i stop on
      | Do I have to fight when I walk onto a Monster Den? | No. Entering an adventure site is
      always optional, even when you stand on its space.
    - >-
      Can I walk through an adventure site's space? | can i move through a dungeon hex | Can I
      pass through Ruins without entering? | Yes. You may cross an adventure site's space, or
      stop there, without entering the site.
    - >-
      Can I enter the same Maze twice? | Depends. You cannot enter a Maze or Labyrinth that already
      holds one of your Shield tokens.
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
    - >-
      Does a Spawning Grounds monster come back? | If you killed one of the two monsters at a
      Spawning Grounds, do you face two again next time? | spawning grounds respawn | Yes. Unconquered
      Spawning Grounds always field two monsters, since a new token replaces one killed earlier.
    - >-
      What if I kill only one Spawning Grounds monster? | I killed only one monster at the Spawning
      Grounds, what happens? | A new token replaces the monster that you killed, and you must
      defeat both to conquer the Spawning Grounds.
    - >-
      Can I clear Spawning Grounds over two turns? | Can I clear the Spawning Grounds one monster
      at a time? | No. A new token replaces a monster killed earlier, so you must defeat both
      in one combat to conquer Spawning Grounds.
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
    - >-
      Are enemies in Ruins fortified by the site? | Do enemies in Ancient Ruins bring the rules
      of the sites where their color usually appears? | No. An enemy in Ancient Ruins does not
      bring the site fortification, night rules or Reputation award that it would have elsewhere.
    - >-
      Are enemies in Ruins fortified? | Is a gray or violet enemy in Ancient Ruins fortified?
      | Depends. Ancient Ruins give an enemy no site fortification, so only its own token can
      make it fortified.
    - >-
      Do orcs in Ruins give Reputation? | ruins orcs reputation | No. An Orc fought in Ancient
      Ruins gives no Reputation award for rampaging.
    - >-
      Do Ruins bring night rules? | Do night rules apply against a brown enemy in the Ruins? |
      No. An enemy fought in Ancient Ruins does not bring night rules with it.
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
    - >-
      Which deck do I draw from? | Which deck do you use when told to draw a card? | What does
      draw a card mean? | draw from which deck | Does a draw effect take from my deck or from
      an offer? | Unless a rule says otherwise, drawing a card means taking the top card of your
      own Deed deck.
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
    - >-
      Do we reshuffle the Spell or Unit decks? | Do you reshuffle the Advanced Action, Spell,
      Artifact or Unit deck after going through it? | reshuffle spell deck | No. The Advanced
      Action, Spell, Artifact and Unit decks are not reshuffled; most cards return to the bottom
      and are dealt in that order.
    - >-
      What if the Unit deck runs out? | What happens when the Unit deck runs out? | The Unit deck
      is not reshuffled: cards go back to its bottom, and you keep dealing in that order.
    - >-
      Does a disbanded Unit go back in the deck? | Does a replaced Unit go back into the deck?
      | No. Disbanded or destroyed Units leave the game instead of returning to a deck.
  subjects: [spell-cards, advanced-action-cards, artifact-cards, units]
  cites: [Rulebook p. 4]
  threads: [thread 2994619]
  added: true
