section: Final Scoring
kind: mechanic
filed_under: [final-scoring]

rulings:
- id: final-scoring-q1
  title: Wounded Units for Greatest Leader
  question: >-
    For Greatest Leader, are the levels of wounded Units added together before being halved?
  verdict: yes
  summary: >-
    For Greatest Leader, total the levels of all your wounded Units, halve that total and round
    down once.
  standing: consensus
  note: >-
    The rulebook remarks that a wounded level 1 Unit scores nothing, which can also be read as
    rounding each Unit separately.
  asks:
    - How are Wounded Units rounded for the Greatest Leader achievement?
    - greatest leader wounded rounding
    - I finished with two wounded level 1 Units, do they score 1 or 0?
    - How many points are hurt troops worth at the end?
  subjects: [units]

- id: final-scoring-s2
  title: Shields on untaken Cities
  question: Do Shield tokens on an unconquered City count in final scoring?
  verdict: no
  summary: Final scoring ignores Shield tokens on any City that was not conquered.
  standing: consensus
  asks:
    - Are Shields on unconquered Cities scored at game end?
    - unconquered city scoring
    - The game ended with one City defender left, do my shields there count?
    - Any points for a city we only partly beat?
  subjects: [cities, shield-tokens]
  same_rule: [easily-forgotten-rules-n62]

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
    - Does the +4 Fame City achievement require the City to be conquered?
    - +4 fame city not conquered
    - >-
      We are scoring Full Conquest and I have a shield on a City nobody took, do I get the 4 Fame?
    - Is the four-point bonus for helping at a city paid if it never fell?
  subjects: [cities, fame]

- id: final-scoring-s4
  title: Bonus for taking every City
  question: >-
    Which Cities must be conquered for the all-Cities bonus in cooperative and solo scoring?
  summary: >-
    The cooperative and solo bonus for conquering every City counts only the Cities that the scenario
    puts in play.
  standing: consensus
  asks:
    - Does the all Cities conquered bonus require all four Cities?
    - solo all cities bonus
    - My solo game had two Cities and I took both, do I score the bonus?
    - Do cities left in the box count against our clean-sweep points?
  subjects: [cities, solo-play]
