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
  standing: consensus
  asks:
    - Must I pay a crystal for Magic Familiars when Starting at a Higher Level?
    - higher level start familiars cost
    - I bought Magic Familiars during setup, do I feed them again in Round one?
    - What is the price of familiars for a pre-levelled hero?
  subjects: [magic-familiars]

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
      The original rules have two errors, both fixed in the Ultimate Edition: cards and Skills
      come at even levels, not odd, and each player is dealt Units equal to their level plus 1,
      not plus 2.
    - >-
      Draw Advanced Actions equal to your level plus 2, take your free ones from those, and buy
      any of the rest for 6 Influence each. At level 3 you see five and get one free.
    - >-
      Start on the first Fame space of your level's row: 3 at level 2, 8 at level 3. Add 1 in
      Blitz or any scenario giving extra Fame for each line crossed, making 4 and 9.
  standing: consensus
  asks:
    - How many Units and Advanced Actions are dealt when Starting at a Higher Level?
    - higher level start fame
    - We are starting at level 3, do we pick Skills and purchases in secret?
    - Does the dummy change if we begin with levelled-up heroes?
    - Can my two crystals match when starting at a higher level?
  subjects: [setup, dummy-player]

- id: variants-s3
  title: Rampage! on an occupied space
  question: In the Rampage! variant, does an enemy respawn on a space holding a Mage Knight?
  verdict: no
  summary: >-
    In the Rampage! variant no rampaging enemy reappears on a space while a Mage Knight stands
    there.
  standing: consensus
  asks:
    - Do rampaging enemies respawn on occupied spaces with Rampage!?
    - rampage variant respawn under hero
    - I am standing where an orc used to be, can a new one appear on me?
    - Can I stop monsters coming back by camping on their hex?
  subjects: [rampaging-enemy]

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
    - When does the opponent choose the die face in Interactive Combat?
    - interactive combat red die multiple attacks
    - My opponent picked red for an enemy with three attacks, which gets the +1?
    - Does the player running the monster see it before picking its boost?
  subjects: [multiple-attacks]
