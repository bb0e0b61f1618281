section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-achievements
  title: Achievements scoring
  question: How is the final score worked out?
  summary: >-
    Add the six Achievements, and any points from the scenario, to your Fame. In a competitive
    game the highest total normally wins.
  points:
    - 'Knowledge: 2 per Spell and 1 per Advanced Action.'
    - 'Loot: 2 per Artifact and 1 per pair of crystals.'
    - 'Leader: the levels of your Units, with wounded ones at half.'
    - 'Conqueror: 2 per Shield on a Keep, Mage Tower or Monastery.'
    - 'Adventurer: 2 per Shield on an adventure site.'
    - 'Beating: minus 2 per Wound among your cards.'
    - >-
      In a competitive game, leading a category adds a title worth 3, or 1 each when tied; for
      Beating the title subtracts that much.
  standing: official
  asks:
    - >-
      How does final scoring work? | How is the final score worked out? | How do we score at the
      end? | What gives victory points? | how do i count points | Your final score is your Fame
      plus the six Achievements and any points from the scenario.
    - >-
      Who wins the game? | how do i win | In a competitive game, the highest total of Fame, Achievements
      and scenario points normally wins.
    - >-
      What are the six Achievements? | final scoring categories | The Achievements are Knowledge,
      Loot, Leader, Conqueror, Adventurer and Beating.
    - >-
      Does Fame count toward my final score? | is fame victory points | does fame count as points
      | is fame part of my score | Yes. Your final score is your Fame plus the six Achievements
      and any points from the scenario.
    - >-
      Do I score an Achievement that I do not lead? | does everyone get achievement points | Yes.
      Every player scores each Achievement; in a competitive game, leading one adds a title as
      well.
    - >-
      Is Reputation one of the Achievements? | is there a standard achievement for rep | is reputation
      an achievement | No. The six Achievements are Knowledge, Loot, Leader, Conqueror, Adventurer
      and Beating.
  subjects: [final-scoring, fame]
  references: [easily-forgotten-rules-n61, final-scoring-q1]
  cites: ['Rulebook, Standard Achievements Scoring']

- id: basics-titles
  title: Titles and tied titles
  question: What is a Greatest title worth in Achievements scoring?
  summary: >-
    Leading an Achievement alone is worth 3 more Fame, and sharing the lead is worth 1 each. The
    Greatest Beating instead costs 3, or 1 each when shared. Players tied at nothing get no title,
    and solo and cooperative games award none.
  standing: official
  asks:
    - >-
      What is a Greatest title worth? | What is a Greatest title worth in Achievements scoring?
      | What bonus goes to the best player in a scoring category? | Leading an Achievement alone
      is worth 3 more Fame and sharing the lead 1 each; the Greatest Beating costs that much instead.
    - >-
      What if players tie for a title? | tie for greatest title | We both have the most loot,
      who gets the bonus? | Players tied for a title get 1 Fame each, or lose 1 each for the Greatest
      Beating.
    - >-
      What does the Greatest Beating title cost? | penalty for having the most wounds | The Greatest
      Beating title costs 3 Fame, or 1 each when shared.
    - >-
      Do I score titles in a solo game? | are there titles in co-op | do titles count in solo
      | No. Solo and cooperative games award no titles.
    - >-
      Is a title awarded if everyone has zero? | do we get the title when tied at nothing | No.
      Players tied at nothing in an Achievement get no title.
  subjects: [final-scoring]
  cites: ['Rulebook, Standard Achievements Scoring', 'Rulebook, Solo Conquest', 'Rulebook, Full
      Cooperation']

- id: basics-knowledge-and-loot
  title: Greatest Knowledge and Loot
  question: What are cards and crystals worth at the end of the game?
  summary: >-
    For Greatest Knowledge, a Spell scores 2 Fame and an Advanced Action 1. For Greatest Loot,
    an Artifact scores 2, whether among your cards or on a Unit, and each pair of crystals scores
    1.
  standing: official
  asks:
    - >-
      What are cards and crystals worth at the end? | What are cards and crystals worth at the
      end of the game? | How many points is a spell or artifact worth? | At the end, a Spell or
      Artifact scores 2 Fame, an Advanced Action 1, and each pair of crystals 1.
    - >-
      How is Greatest Knowledge scored? | how many points is a spell worth | how many points is
      an advanced action worth | For Greatest Knowledge, each Spell scores 2 Fame and each Advanced
      Action 1.
    - >-
      How is Greatest Loot scored? | greatest loot points | how many points is an artifact worth
      | For Greatest Loot, each Artifact scores 2 Fame and each pair of crystals 1.
    - >-
      Are leftover crystals worth anything at the end? | do crystals score points | do crystals
      count at the end | are crystals worth points | Yes. Each pair of crystals scores 1 Fame
      toward Greatest Loot.
    - >-
      Does a Banner on a Unit score? | do attached artifacts count for loot | do banners count
      for loot | Yes. An Artifact scores 2 Fame for Greatest Loot, whether among your cards or
      on a Unit.
  subjects: [final-scoring, crystals]
  cites: ['Rulebook, The Greatest Knowledge', 'Rulebook, The Greatest Loot']

- id: basics-conqueror-and-adventurer
  title: Greatest Conqueror and Adventurer
  question: What are Shields on the map worth at the end of the game?
  summary: >-
    Each of your Shields on a Keep, Mage Tower or burned Monastery scores 2 Fame toward Greatest
    Conqueror. Each on an adventure site scores 2 toward Greatest Adventurer. Cities belong to
    neither and score as the scenario directs.
  standing: official
  asks:
    - >-
      What are Shields on the map worth? | What are Shields on the map worth at the end of the
      game? | Each Shield on a Keep, Mage Tower, burned Monastery or adventure site scores 2 Fame;
      Cities score as the scenario directs.
    - >-
      How is Greatest Conqueror scored? | how many points is a keep or mage tower worth | Each
      of your Shields on a Keep, Mage Tower or burned Monastery scores 2 Fame toward Greatest
      Conqueror.
    - >-
      How is Greatest Adventurer scored? | greatest adventurer points | How many points is a cleared
      dungeon worth? | Each of your Shields on an adventure site scores 2 Fame toward Greatest
      Adventurer.
    - >-
      Does a burned monastery score at the end? | does burning a monastery count for conqueror
      | is a burned monastery worth points | Yes. Your Shield on a burned Monastery scores 2 Fame
      toward Greatest Conqueror.
    - >-
      Do Cities count for Greatest Conqueror? | do city shields score as conqueror or adventurer
      points | do cities count for conqueror | No. Cities count for neither Greatest Conqueror
      nor Greatest Adventurer, and score as the scenario directs.
  subjects: [final-scoring, shield-tokens]
  cites: ['Rulebook, The Greatest Conqueror', 'Rulebook, The Greatest Adventurer']

- id: basics-leader-and-beating
  title: Greatest Leader and Beating
  question: How do Units and Wounds count at the end of the game?
  summary: >-
    For Greatest Leader, each Unit scores its level in Fame; a wounded Unit scores half its level,
    rounded down for each Unit separately. For Greatest Beating, each Wound among your cards costs
    2 Fame, while Wounds on Units are left out.
  standing: official
  asks:
    - >-
      How do Units and Wounds score? | How do Units and Wounds count at the end of the game? |
      Each Unit scores its level, halved and rounded down if wounded, and each Wound among your
      cards costs 2 Fame.
    - >-
      What are my units worth in final scoring? | how is greatest leader scored | For Greatest
      Leader, each Unit scores its level in Fame, or half its level, rounded down, if wounded.
    - >-
      How do wounded Units score? | wounded unit points round up or down | A wounded Unit scores
      half its level, rounded down for each Unit separately.
    - >-
      How many points do wounds cost at the end? | greatest beating penalty | Each Wound among
      your cards costs 2 Fame at the end, while Wounds on Units are left out.
    - >-
      Do Wounds lose me points at the end? | do wounds in my deck and discard count against my
      score | do wounds count against my score | are wounds negative points | Yes. Each Wound
      among your cards costs 2 Fame in final scoring.
    - >-
      Do Wounds on Units count for Greatest Beating? | do i lose 2 points for a unit's wound |
      No. Wounds on Units are left out of Greatest Beating, though a wounded Unit scores only
      half its level.
    - >-
      Do Wounds on Units affect my score? | Yes. A wounded Unit scores only half its level, but
      its Wounds are left out of Greatest Beating.
    - >-
      Do wounds on units count against my score? | Depends. Wounds on Units cost nothing for Greatest
      Beating, but a wounded Unit scores only half its level for Greatest Leader.
    - >-
      Can I lose Fame? | can my fame go down | do i ever lose fame points | Yes. In standard final
      scoring, each Wound in your deck costs you 2 Fame.
  subjects: [final-scoring, wounds, units]
  references: [final-scoring-q1]
  cites: ['Rulebook, The Greatest Leader', 'Rulebook, The Greatest Beating']

- id: basics-city-scoring
  title: Scoring Cities in Conquest
  question: What are Cities worth in Full Conquest and Blitz Conquest?
  summary: >-
    A conquered City scores 7 Fame for its leader and 4 for each other player with a Shield on
    it, however many Shields that is. The best City total earns 5 more as Greatest City Conqueror,
    or 2 each when tied. An unconquered City scores nothing.
  standing: official
  asks:
    - >-
      How are Cities scored in Conquest? | What are Cities worth in Full Conquest and Blitz Conquest?
      | How are cities scored in a competitive game? | How many points does a city leader get?
      | In Full and Blitz Conquest, a conquered City scores 7 Fame for its leader and 4 for each
      other player with a Shield on it.
    - >-
      What do I score for a City I do not lead? | I helped take a city but don't lead it, what
      do I score? | In Full and Blitz Conquest, having any Shields on a conquered City that you
      do not lead scores 4 Fame.
    - >-
      What is Greatest City Conqueror worth? | greatest city conqueror | The best City total earns
      5 more Fame as Greatest City Conqueror, or 2 each when tied.
    - >-
      Does each Shield on a City score in Conquest? | are city points per shield in full conquest
      | No. In Full and Blitz Conquest a City scores 7 for its leader and 4 for others on it,
      however many Shields they have.
    - >-
      Do Shields on an unconquered City score in Conquest? | points for a half taken city in full
      conquest | No. In Full and Blitz Conquest an unconquered City scores nothing.
  subjects: [final-scoring, cities, full-conquest, blitz-conquest]
  references: [final-scoring-s2, final-scoring-q3, easily-forgotten-rules-n62]
  cites: ['Rulebook, Full Conquest', 'Rulebook, Blitz Conquest']

- id: basics-solo-scoring
  title: Scoring Solo Conquest
  question: How is Solo Conquest scored?
  summary: >-
    Take your Fame and Achievements, without titles, and add points for Cities and speed. You
    count a score even after a loss.
  points:
    - Each conquered City is worth 10, and taking them all is worth 15 more.
    - Each whole round you did not need is worth 30.
    - Each card still unflipped in the dummy's deck is worth 1.
    - Finishing before the End of the Round has been announced is worth 5.
  standing: official
  asks:
    - >-
      How do I score a solo game? | How is Solo Conquest scored? | In Solo Conquest, add your
      Fame, Achievements without titles, and points for Cities and for finishing early.
    - >-
      What is a City worth in Solo Conquest? | What is a city worth when I play alone? | In Solo
      Conquest each conquered City is worth 10, and taking them all is worth 15 more.
    - >-
      What do I score for finishing a solo game early? | solo bonus for finishing early | Solo
      Conquest gives 30 per unused round, 1 per unflipped dummy card, and 5 if the End of the
      Round was not yet announced.
    - >-
      Do cards left in the dummy's deck give points? | Yes. In Solo Conquest each card still unflipped
      in the dummy's deck is worth 1.
    - >-
      Do I count a score if I lose a solo game? | do i still score solo if i fail to take the
      cities | do i get a score if i lose solo | Yes. In Solo Conquest you count a score even
      after a loss.
    - >-
      Do I score Achievements in a solo game? | do spells and artifacts give points solo | do
      achievements count in solo | Yes. Solo Conquest scores your Achievements, but without titles.
  subjects: [final-scoring, solo-conquest, solo-play]
  references: [final-scoring-s4]
  cites: ['Rulebook, Solo Conquest']

- id: basics-team-scoring
  title: Cooperative and team scoring
  question: How is a team's score calculated?
  summary: >-
    A team has one score: the Fame of its lowest member, plus the best member's result in each
    Achievement and the worst member's Wound penalty. Rival teams compete for titles; cooperative
    games have none.
  points:
    - >-
      In the Cooperation scenarios, add 10 per conquered City, 15 for taking all of them, and
      10 if each player leads one.
    - >-
      They also give 30 per unused round, 1 per card left in the dummy's deck, and 5 if the End
      of the Round was not yet announced.
  standing: official
  asks:
    - >-
      How do we score a co-op game? | How is a team's score calculated? | team score lowest fame
      | A team scores its lowest member's Fame, plus the best result in each Achievement and the
      worst Wound penalty.
    - >-
      Do we add our Fame together in co-op? | Do we add our fame together in cooperative play?
      | do we combine fame in co-op | No. A team's score starts from the Fame of its lowest member.
    - >-
      Whose achievements count for the team? | A team scores its best member's result in each
      Achievement and its worst member's Wound penalty.
    - >-
      Do teammates each get their own score? | do we score separately in co-op | do we have separate
      scores in co-op | No. A team has one score, based on the Fame of its lowest member.
    - >-
      What do Cities score in a cooperative game? | co-op city points | The Cooperation scenarios
      give 10 per conquered City, 15 for taking all of them, and 10 if each player leads one.
    - >-
      What do we score for finishing co-op early? | co-op bonus for unused rounds | The Cooperation
      scenarios give 30 per unused round, 1 per card in the dummy's deck, and 5 if the End of
      the Round was unannounced.
    - >-
      Do rival teams compete for titles? | are there titles in a team game | Yes. Rival teams
      compete for titles, while cooperative games have none.
  subjects: [final-scoring, team-play, full-cooperation]
  references: [final-scoring-s4]
  cites: ['Rulebook, Team Rules', 'Rulebook, Full Cooperation']
