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
    - How do we score at the end?
    - final scoring categories
    - Who wins the game?
    - What gives victory points?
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
    - What bonus goes to the best player in a scoring category?
    - tie for greatest title
    - We both have the most loot, who gets the bonus?
    - Do I score titles in a solo game?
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
    - How is Greatest Knowledge scored?
    - greatest loot points
    - Are leftover crystals worth anything at the end?
    - How many points is a spell or artifact worth?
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
    - How is Greatest Conqueror scored?
    - greatest adventurer points
    - Does a burned monastery score at the end?
    - How many points is a cleared dungeon worth?
  subjects: [final-scoring, shield-tokens]
  cites: ['Rulebook, The Greatest Conqueror', 'Rulebook, The Greatest Adventurer']

- id: basics-leader-and-beating
  title: Greatest Leader and Beating
  question: How do Units and Wounds count at the end of the game?
  summary: >-
    For Greatest Leader, each Unit scores its level in Fame; a wounded Unit scores half its
    level, rounded down for each Unit separately. For Greatest Beating, each Wound among your
    cards costs 2 Fame, while Wounds on Units are left out.
  standing: official
  asks:
    - How many points do wounds cost at the end?
    - greatest beating penalty
    - What are my units worth in final scoring?
    - Do wounds on units count against my score?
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
    - How many points does a city leader get?
    - greatest city conqueror
    - I helped take a city but don't lead it, what do I score?
    - How are cities scored in a competitive game?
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
    - How do I score a solo game?
    - solo bonus for finishing early
    - Do cards left in the dummy's deck give points?
    - What is a city worth when I play alone?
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
    - How do we score a co-op game?
    - team score lowest fame
    - Do we add our fame together in cooperative play?
    - Whose achievements count for the team?
  subjects: [final-scoring, team-play, full-cooperation]
  references: [final-scoring-s4]
  cites: ['Rulebook, Team Rules', 'Rulebook, Full Cooperation']
