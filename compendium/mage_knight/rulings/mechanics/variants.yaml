section: Variants
kind: mechanic
filed_under: [variants]

rulings:
- id: variants-s1
  title: Starting with Magic Familiars
  question: What do Magic Familiars cost in the Starting at a Higher Level variant?
  summary: >-
    Beginning the game with Magic Familiars costs 6 Influence and a crystal, which you can buy
    for 3 Influence. No second crystal is due when the first Round begins.
  standing: official
  asks:
    - >-
      What do Magic Familiars cost when starting at a higher level? | What do Magic Familiars
      cost in the Starting at a Higher Level variant? | higher level start familiars cost | What
      is the price of familiars for a pre-levelled hero? | Beginning the game with Magic Familiars
      costs 6 Influence and a crystal, which you can buy for 3 Influence.
    - >-
      Do Magic Familiars bought at setup need a crystal? | Must I pay a crystal for Magic Familiars
      when Starting at a Higher Level? | Yes. Beginning the game with Magic Familiars costs a
      crystal as well as 6 Influence.
    - >-
      Do I feed starting Magic Familiars again in Round 1? | I bought Magic Familiars during setup,
      do I feed them again in Round one? | No. Magic Familiars bought during setup need no second
      crystal when the first Round begins.
  subjects: [magic-familiars]
  cites: ['Shades of Tezla, FAQ']
  threads: [thread 1453725]

- id: variants-s2
  title: Setting up at higher levels
  question: How is the Starting at a Higher Level variant set up?
  summary: >-
    In Starting at a Higher Level, everyone builds their Hero at once and in secret, gaining Advanced
    Actions and Skills at even levels as usual.
  points:
    - Your two starting crystals are of different colors.
    - >-
      Choose Skills and make purchases before anyone reveals anything. Say what kinds of thing
      you spent points on, but not the exact choices.
    - >-
      The Dummy player's deck and crystals are unchanged, and none of its Skills go to the Common
      Skill offer.
    - >-
      The Ultimate Edition fixes two errors in the original rules: Skills come at even levels,
      not odd, and each player is dealt Units equal to their level plus 1, not plus 2.
    - >-
      Draw Advanced Actions equal to your level plus 2, take your free ones from those, and buy
      any of the rest for 6 Influence each. At level 3 you see five and get one free.
    - >-
      Start on the first Fame space of your level's row: 3 at level 2, 8 at level 3. In Blitz,
      or any scenario giving extra Fame for each line crossed, add 1 for each level gained, making
      4 and 10. The Lost Relic prints its own start: level 3 with 9 Fame.
    - >-
      If Norowas picks Bonds of Loyalty when starting at a higher level, he is dealt 2 extra Regular
      Units, and one Unit costs him 5 less.
  standing: consensus
  note: >-
    The compendium says that the Ultimate Edition moved the free Advanced Actions to even levels
    too, but that book still gives one at level 3 and two at level 5. This matters only if you
    start at an even level.
  formerly: >-
    The 2020 edition held that a Blitz start adds just 1 Fame at any level, making 9 at level
    3.
  asks:
    - >-
      How do we set up Heroes at a higher level? | How is the Starting at a Higher Level variant
      set up? | In Starting at a Higher Level, everyone builds their Hero at once and in secret,
      revealing nothing until Skills and purchases are chosen.
    - >-
      How many Units are dealt when starting at a higher level? | How many Units and Advanced
      Actions are dealt when Starting at a Higher Level? | When Starting at a Higher Level, each
      player is dealt their level plus 1 in Units, and their level plus 2 in Advanced Actions.
    - >-
      How much Fame when starting at a higher level? | higher level start fame | Start on the
      first Fame space of your level's row: 3 at level 2 or 8 at level 3, or 4 and 10 in Blitz.
    - >-
      Are purchases secret when starting at a higher level? | We are starting at level 3, do we
      pick Skills and purchases in secret? | Yes. In Starting at a Higher Level, everyone chooses
      Skills and makes purchases before anyone reveals anything.
    - >-
      Does the Dummy change when starting at a higher level? | Does the dummy change if we begin
      with levelled-up heroes? | No. In Starting at a Higher Level, the Dummy's deck and crystals
      are unchanged, and none of its Skills go to the Common Skill offer.
    - >-
      Can my starting crystals be one color at a higher level? | Can my two crystals match when
      starting at a higher level? | No. In Starting at a Higher Level, your two starting crystals
      are of different colors.
    - >-
      What does Bonds of Loyalty do when starting at a higher level? | norowas bonds of loyalty
      higher level start | If Norowas picks Bonds of Loyalty when starting at a higher level,
      he is dealt 2 extra Regular Units, and one Unit costs 5 less.
  subjects: [setup, dummy-player, bonds-of-loyalty]
  threads: [thread 1508251, thread 3127252]

- id: variants-s3
  title: Rampage! on an occupied space
  question: In the Rampage! variant, does an enemy respawn on a space holding a Mage Knight?
  verdict: no
  summary: >-
    In the Rampage! variant no rampaging enemy reappears on a space while a Mage Knight stands
    there. What is unsettled is how much Reputation the respawned enemies give.
  points:
    - >-
      In Rampage!, the compendium's author gives 1 Reputation for an added brown enemy, and the
      usual Reputation for green and red ones.
  standing: open
  dissent: >-
    The variant's +1 Reputation per token could instead be all that any respawned enemy gives,
    could cover enemies that never respawned or even those that do not rampage, or could come
    on top of the usual award (making 1 for brown, 2 for green and 3 for red).
  asks:
    - >-
      Can an enemy respawn under my Hero in Rampage!? | In the Rampage! variant, does an enemy
      respawn on a space holding a Mage Knight? | Do rampaging enemies respawn on occupied spaces
      with Rampage!? | rampage variant respawn under hero | I am standing where an orc used to
      be, can a new one appear on me? | No. In the Rampage! variant no rampaging enemy reappears
      on a space while a Mage Knight stands there.
    - >-
      Does standing on a space stop a Rampage! respawn? | Can I stop monsters coming back in Rampage!
      by camping on their hex? | Yes. In the Rampage! variant no rampaging enemy reappears on
      a space while a Mage Knight stands there.
    - >-
      What Reputation do Rampage! enemies give? | How much Reputation do respawned enemies give
      in Rampage!? | Reputation in Rampage! is unsettled; the compendium's author gives 1 for
      an added brown enemy, and the usual amount for green and red ones.
  subjects: [rampaging-enemy, reputation]
  threads: [article 8391205, thread 2693599]
  printed_as: Variants O3

- id: variants-s4
  title: Interactive Combat die choice
  question: >-
    In the Interactive Combat variant, does the red die face boost all of an enemy's Multiple
    Attacks?
  verdict: no
  summary: >-
    In Interactive Combat the red face adds its +1 to a single one of an enemy's Multiple Attacks,
    picked by the opponent. The opponent chooses the die face after the enemy token is revealed.
  standing: consensus
  asks:
    - >-
      Does Interactive Combat's red die boost every attack? | In the Interactive Combat variant,
      does the red die face boost all of an enemy's Multiple Attacks? | interactive combat red
      die multiple attacks | No. In Interactive Combat the red face adds +1 to just one of an
      enemy's Multiple Attacks.
    - >-
      Which attack gets Interactive Combat's red bonus? | My opponent picked red for an enemy
      with three attacks, which gets the +1? | In Interactive Combat the opponent picks which
      one of an enemy's Multiple Attacks gets the red face's +1.
    - >-
      When is the Interactive Combat die chosen? | When does the opponent choose the die face
      in Interactive Combat? | In Interactive Combat the opponent chooses the die face after the
      enemy token is revealed.
    - >-
      Does the opponent see the enemy first in Interactive Combat? | In Interactive Combat, does
      the player running the monster see it before picking its boost? | Yes. In Interactive Combat
      the opponent chooses the die face after the enemy token is revealed.
  subjects: [multiple-attacks]
  threads: [thread 1195736, thread 1537586]

- id: variants-s5
  title: Out of Tactics in Darkness is Coming
  question: What do you do if the Darkness is Coming variant leaves too few Tactic cards?
  summary: >-
    Darkness is Coming can bring more than three Days or three Nights, so the Tactics may run
    out and you need a house rule. You might play a Round without Tactics, remove fewer of them,
    or bring removed ones back.
  standing: consensus
  asks:
    - >-
      What if Tactics run out in Darkness is Coming? | What do you do if the Darkness is Coming
      variant leaves too few Tactic cards? | We ran out of Tactic cards with Daytime Variability,
      what now? | darkness is coming tactics | How do Tactics work on a fourth Night? | If Darkness
      is Coming exhausts the Tactics, use a house rule: play a Round without Tactics, remove fewer,
      or bring removed ones back.
  subjects: [tactic-cards, day-and-night]
  threads: [thread 2695120]
  added: true

- id: variants-s6
  title: A teammate's City
  question: Under Team Rules, does a teammate's City raise your Hand limit?
  verdict: depends
  summary: >-
    A City raises your Hand limit only if it holds one of your own Shield tokens. The team rule
    that lets you benefit beside an ally's Keep does not extend to Cities.
  standing: consensus
  asks:
    - >-
      Does my teammate's City raise my Hand limit? | Under Team Rules, does a teammate's City
      raise your Hand limit? | Do I draw extra cards next to my ally's City? | coop ally city
      hand limit | Depends. A teammate's City raises your Hand limit only if it holds one of your
      own Shield tokens.
    - >-
      Does an ally's City raise my Hand limit without my Shield? | My partner conquered the City
      alone, do I get its hand bonus? | No. A City raises your Hand limit only if it holds one
      of your own Shield tokens.
  subjects: [team-play, hand-limit, cities]
  threads: [thread 3339304]
  added: true
