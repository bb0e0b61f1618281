section: General Questions
kind: topic
filed_under: [overview]

rulings:
- id: general-questions-n1
  title: The published products
  question: Which Mage Knight Board Game products has WizKids published?
  summary: >-
    WizKids has published the base game, four expansions and the Ultimate Edition. The Ultimate
    Edition holds the base game and the first three expansions, but not The Apocalypse Dragon.
  points:
    - The base game (2011) has four Heroes.
    - The Lost Legion (2012) adds one Hero, Volkare, and more components and scenarios.
    - The Krang expansion (2013) adds one Hero.
    - Shades of Tezla (2015) adds one Hero, two bosses and more scenarios.
    - >-
      The Ultimate Edition (2018) gathers the base game, The Lost Legion, Krang and Shades of
      Tezla, and adds five cards.
    - The Apocalypse Dragon (2026) adds one Hero, one boss and more scenarios.
  standing: consensus
  asks:
    - >-
      Which expansions are there? | Which Mage Knight Board Game products has WizKids published?
      | Which expansions are there, and when did they come out? | list of Mage Knight products
      | The four expansions are The Lost Legion (2012), Krang (2013), Shades of Tezla (2015) and
      The Apocalypse Dragon (2026).
    - >-
      What is in the Ultimate Edition? | The Ultimate Edition gathers the base game, The Lost
      Legion, Krang and Shades of Tezla, and adds five cards.
    - >-
      Is The Apocalypse Dragon in the Ultimate Edition? | does the ultimate edition include every
      expansion | Is The Apocalypse Dragon part of the Ultimate Edition? | No. The Ultimate Edition
      holds the base game and the first three expansions, but not The Apocalypse Dragon.
    - >-
      What does The Lost Legion add? | The Lost Legion adds one Hero, Volkare, and more components
      and scenarios.
    - >-
      What does Shades of Tezla add? | Shades of Tezla adds one Hero, two bosses and more scenarios.
    - >-
      What does The Apocalypse Dragon add? | The Apocalypse Dragon adds one Hero, one boss and
      more scenarios.
    - >-
      How many Heroes are there? | The base game has four Heroes, and each of the four expansions
      adds one.
  references: [basics-expansions]
  added: true

- id: general-questions-n2
  title: Dating a printing
  question: How can you tell when your copy of the game was made?
  summary: >-
    The code printed below the barcode on the box ends in six digits that give the month, day
    and year of manufacture. A code ending in 050216 means May 2, 2016.
  standing: consensus
  asks:
    - >-
      When was my copy of the game made? | How can you tell when your copy of the game was made?
      | Which printing of the game do I own? | manufacturing date on box | The last six digits
      of the code below the box's barcode give the month, day and year of manufacture.
    - >-
      What does the code under the barcode mean? | The code below the barcode ends in the date
      of manufacture, so 050216 means May 2, 2016.
  threads: [thread 2796294]
  added: true

- id: general-questions-n3
  title: Current rules without every expansion
  question: Do you need every expansion to be playing with the current rules and components?
  verdict: no
  summary: >-
    Any printing of The Lost Legion is enough to bring the base game's rules and components up
    to date. Krang and Shades of Tezla add material, but change nothing that you already have.
  points:
    - >-
      The Lost Legion replaces misprinted pieces from early base games, rebalances some cards
      and enemy tokens, and makes a few important changes to the base rules.
    - >-
      Without The Lost Legion, an older base game may have misprints and plays by slightly different
      rules; the newest base game printing has Lost Legion improvements built in.
    - >-
      The base rulebook was revised early on; the revised one has a table of contents on its first
      page.
    - >-
      Printings of an expansion differ only in production, such as quality, the size of enemy
      tokens or the shade of card backs.
    - The rules in Shades of Tezla govern only that expansion's own material.
  standing: consensus
  asks:
    - >-
      Do I need every expansion for the current rules? | Do you need every expansion to be playing
      with the current rules and components? | No. Any printing of The Lost Legion is enough to
      bring the base game's rules and components up to date.
    - >-
      Is my base game out of date? | Is my old base game out of date? | I own only the base game,
      am I missing rule changes? | Depends. Without The Lost Legion, an older base game may have
      misprints and slightly different rules; the newest printing has the improvements built in.
    - >-
      How do the printings differ? | differences between printings | Older base game printings
      may have misprints and slightly different rules, while printings of an expansion differ
      only in production.
    - >-
      Do Krang or Shades of Tezla change the base rules? | No. Krang and Shades of Tezla add material,
      but change nothing that you already have.
    - >-
      Does The Lost Legion change the base game? | Yes. The Lost Legion replaces misprinted pieces,
      rebalances some cards and enemy tokens, and makes a few important rule changes.
    - >-
      How do I recognize the revised base rulebook? | The revised base rulebook has a table of
      contents on its first page.
  references: [basics-lost-legion-changes]
  threads: [thread 2798324, thread 3488416]
  added: true

- id: general-questions-n4
  title: Current rules without the Ultimate Edition
  question: >-
    Do you need the Ultimate Edition to be playing with the current rules and components?
  verdict: no
  summary: >-
    With The Lost Legion you are up to date without the Ultimate Edition. Apart from five new
    cards, the Ultimate Edition changes no component in a way that affects play.
  points:
    - >-
      The Ultimate Edition's rulebooks are reorganized, and WizKids offers them for download.
    - >-
      In the Ultimate Edition, site cards are single-sided, and each of the first five Heroes
      has one Skill reference card with the cooperative Skill and one with the competitive Skill.
    - >-
      In the Ultimate Edition, Threaten, Noble Manners and Intimidate no longer say that Reputation
      changes at the end of the turn, which seldom matters in play.
    - >-
      The Ultimate Edition printing of November 17, 2021 has bigger and finer miniatures, clearer
      dots on the dial bases, more even colors on card and token backs, a better insert and bigger
      mana dice.
  standing: consensus
  asks:
    - >-
      Do I need the Ultimate Edition to be up to date? | Do you need the Ultimate Edition to be
      playing with the current rules and components? | Is my original game with The Lost Legion
      outdated by the Ultimate Edition? | No. With The Lost Legion you are up to date; apart from
      five new cards, the Ultimate Edition changes no component's play.
    - >-
      What does the Ultimate Edition change? | ultimate edition component changes | The Ultimate
      Edition adds five cards and reorganizes the rulebooks, but changes no other component in
      a way that affects play.
    - >-
      What is new in the 2021 Ultimate Edition printing? | What is different in the 2021 printing
      of the Ultimate Edition? | The November 2021 printing has bigger, finer miniatures, clearer
      dial dots, more even colors, a better insert and bigger mana dice.
    - >-
      Can I download the Ultimate Edition's rulebooks? | Yes. WizKids offers the Ultimate Edition's
      rulebooks for download.
  references: [general-questions-n3, basics-ultimate-edition]
  threads: [thread 2982729, thread 2546828]
  added: true

- id: general-questions-n5
  title: A checklist for new players
  question: How can you check that you are playing by the rules?
  summary: >-
    New players often get a few rules wrong without noticing. Go through this checklist of the
    usual mistakes after your first games.
  points:
    - >-
      Throwing away differs from discarding, a turn from a Round, and a mana token from a crystal.
    - >-
      You get one free Source die each turn and use it once; a spent crystal is gone; black mana
      is not wild, even at Night.
    - A Deed card gives its top effect or its bottom effect, never both.
    - A Unit is activated once per Round, for just one of its abilities.
    - >-
      Each enemy attack is blocked on its own, and spare Block is lost; spare Attack does not
      pass to another enemy or group.
    - Inefficient Attacks and Blocks are halved, so check which of yours are inefficient.
    - >-
      Any damage from an attack that you give to Units is assigned before your Hero takes the
      rest, and a Unit with a resistance follows special steps.
    - You take one Action per turn, and cannot move or explore after it.
    - With the dummy player run correctly, you get roughly five or six turns in a Round.
    - >-
      Most Tactics work only once. Many Skills work once per Round, and nearly all at most once
      per turn.
    - Ending the game with over 5 Skills, or much over 25 Deed cards, suggests a mistake.
    - >-
      A level up that gives a Command token involves only turning over your next Level token.
    - >-
      Mountains, lakes and Draconum should make City tiles hard to get onto; if not, check how
      you lay out the map. A City's own space always costs 2 Move.
    - If one kind of site always seems the best place to go, reread its rules.
    - >-
      Taking one of the dummy's Skills limits you to the lowest Advanced Action in the offer,
      and you cannot take your own Skills from the Common Skill Offer when you level up.
    - >-
      A Fortified enemy inside a City normally cannot be defeated in the Ranged and Siege Attack
      phase, even with Siege Attacks.
    - Every defender of the white City has +1 Armor.
    - In a solo game, both Tactics chosen for a Round leave the game when that Round ends.
  standing: consensus
  asks:
    - >-
      Which rules do beginners get wrong most? | am i playing it right | How can you check that
      you are playing by the rules? | Which rules do beginners most often get wrong? | common
      mistakes checklist | I won my first game easily, did I play something wrong? | Common mistakes
      include using several Source dice, treating black mana as wild, reusing Units within a Round,
      and moving after an Action.
    - >-
      How many turns does a Round last with the dummy player? | With the dummy player run correctly,
      you get roughly five or six turns in a Round.
    - >-
      How many Skills and cards should I have by the end? | Ending the game with over 5 Skills,
      or much over 25 Deed cards, suggests a rules mistake.
    - >-
      Can I move or explore after my Action? | No. You take one Action per turn, and cannot move
      or explore after it.
    - >-
      Do both Tactics leave the game after a solo Round? | Yes. In a solo game, both Tactics chosen
      for a Round leave the game when that Round ends.
  references: [combat-s34, combat-s35]
  threads: [thread 2902022, thread 3143938]
  added: true
