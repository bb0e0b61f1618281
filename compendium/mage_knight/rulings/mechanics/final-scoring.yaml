section: Final Scoring
kind: mechanic
filed_under: [final-scoring]

rulings:
- id: final-scoring-q1
  title: Wounded Units for Greatest Leader
  question: >-
    For Greatest Leader, are the levels of wounded Units added together before being halved?
  verdict: no
  summary: >-
    For Greatest Leader, halve the level of each wounded Unit separately and round it down, then
    add up the results. Two wounded level 1 Units therefore score 0.
  points:
    - >-
      Totaling the wounded Units first and rounding down just once is a reasonable house rule
      for Greatest Leader.
  standing: consensus
  formerly: >-
    The 2020 edition held that you total the levels of all wounded Units, then halve and round
    down once.
  asks:
    - >-
      How do wounded Units score? | How are Wounded Units rounded for the Greatest Leader achievement?
      | greatest leader wounded rounding | I finished with two wounded level 1 Units, do they
      score 1 or 0? | How many points are hurt troops worth at the end? | For Greatest Leader,
      halve each wounded Unit's level separately and round down, so wounded level 1 Units score
      0.
    - >-
      Are wounded Units totaled before halving for Greatest Leader? | For Greatest Leader, are
      the levels of wounded Units added together before being halved? | No. For Greatest Leader,
      each wounded Unit's level is halved and rounded down separately.
  subjects: [units]
  cites: [Walkthrough p. 19]
  threads: [thread 2519546]
  printed_as: Final Scoring S1

- id: final-scoring-s2
  title: Shields on untaken Cities
  question: Do Shield tokens on an unconquered City count in final scoring?
  verdict: no
  summary: Final scoring ignores Shield tokens on any City that was not conquered.
  points:
    - >-
      In conquest scenarios, a Shield token on an unconquered City does not earn the 4 Fame award.
  standing: consensus
  asks:
    - >-
      Do Shields on an unconquered City score? | Do Shield tokens on an unconquered City count
      in final scoring? | Are Shields on unconquered Cities scored at game end? | unconquered
      city scoring | The game ended with one City defender left, do my shields there count? |
      Any points for a city we only partly beat? | No. Final scoring ignores Shield tokens on
      any City that was not conquered.
  subjects: [cities, shield-tokens]
  same_rule: [easily-forgotten-rules-n62]
  threads: [article 31791136]

- id: final-scoring-q3
  title: The +4 Fame City award
  question: >-
    Does the conquest scenarios' +4 Fame for a Shield token on a City apply to unconquered Cities?
  verdict: no
  summary: >-
    In conquest scenarios, the +4 Fame award for Shield tokens on a City is given only for conquered
    Cities.
  standing: consensus
  asks:
    - >-
      Does an unconquered City give the 4 Fame award? | Does the conquest scenarios' +4 Fame for
      a Shield token on a City apply to unconquered Cities? | +4 fame city not conquered | We
      are scoring Full Conquest and I have a shield on a City nobody took, do I get the 4 Fame?
      | Is the four-point bonus for helping at a city paid if it never fell? | No. In conquest
      scenarios, the 4 Fame for Shield tokens on a City is given only for conquered Cities.
    - >-
      Must a City be conquered for the 4 Fame? | Does the +4 Fame City achievement require the
      City to be conquered? | Yes. In conquest scenarios, the 4 Fame for Shield tokens on a City
      is given only for conquered Cities.
  subjects: [cities, fame]
  references: [final-scoring-s2]
  dropped: true

- id: final-scoring-s4
  title: Bonus for taking every City
  question: >-
    Which Cities must be conquered for the all-Cities bonus in cooperative and solo scoring?
  summary: >-
    The cooperative and solo bonus for conquering every City counts only the Cities that the scenario
    puts in play.
  standing: consensus
  asks:
    - >-
      Which Cities count for the all-Cities bonus? | Which Cities must be conquered for the all-Cities
      bonus in cooperative and solo scoring? | solo all cities bonus | The cooperative and solo
      bonus for conquering every City counts only the Cities that the scenario puts in play.
    - >-
      Do unused Cities count against the all-Cities bonus? | Does the all Cities conquered bonus
      require all four Cities? | Do cities left in the box count against our clean-sweep points?
      | No. The bonus for conquering every City counts only the Cities that the scenario puts
      in play.
    - >-
      Do both solo Cities earn the all-Cities bonus? | My solo game had two Cities and I took
      both, do I score the bonus? | Yes. Conquering every City that the scenario puts in play
      earns the all-Cities bonus.
  subjects: [cities, solo-play]
  printed_as: Final Scoring S3

- id: final-scoring-s4-2026
  title: Scoring without titles
  question: Do you still score the Achievements when a solo game awards no titles?
  verdict: yes
  summary: >-
    Awarding no titles removes only the bonus or penalty for leading a category, Greatest Beating
    included. You still score 2 Fame per Spell and 1 per Advanced Action, say, but not the 3 for
    Greatest Knowledge.
  standing: official
  asks:
    - >-
      Do I score Achievements in a solo game? | Do you still score the Achievements when a solo
      game awards no titles? | Yes. Where a solo game awards no titles you still score the Achievements,
      without the bonus or penalty for leading a category.
    - >-
      What does no titles mean in scoring? | What does award no titles mean? | solo scoring no
      titles | Awarding no titles removes only the bonus or penalty for leading a category, Greatest
      Beating included.
    - >-
      Do I get title bonuses in a solo game? | Do I get the 3 extra Fame for Greatest Knowledge
      in a solo game? | No. A solo game that awards no titles gives no bonus for leading a category,
      such as the 3 Fame for Greatest Knowledge.
  subjects: [solo-play]
  cites: [Rulebook p. 15, Walkthrough p. 18]
  threads: [thread 3081957]
  printed_as: Final Scoring S4
  added: true

- id: final-scoring-s5
  title: Thrown-away cards score nothing
  question: Do cards that you threw away count in final scoring?
  verdict: no
  summary: A card that was thrown away has left the game and has no bearing on final scoring.
  standing: consensus
  asks:
    - >-
      Do thrown-away cards count for scoring? | does a broken artifact still score | Do cards
      that you threw away count in final scoring? | Does an Artifact used for its strong effect
      still score at the end? | thrown away cards scoring | Do cards removed from the game count
      for Achievements? | No. A card that was thrown away has left the game and has no bearing
      on final scoring.
  subjects: [throw-away]
  threads: [thread 3248650]
  added: true
