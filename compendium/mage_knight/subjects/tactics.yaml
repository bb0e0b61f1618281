# Model-compiled from public listings. Times and numbers agree with a public transcription.
# What each does is in facts/tactics.yaml.

early-bird:
  name: Early Bird
  kind: tactic
  expansion: Base Game
  variants:
    - time: day
      number: 1

rethink:
  name: Rethink
  kind: tactic
  expansion: Base Game
  variants:
    - time: day
      number: 2

mana-steal:
  name: Mana Steal
  kind: tactic
  expansion: Base Game
  variants:
    - time: day
      number: 3

planning:
  name: Planning
  kind: tactic
  expansion: Base Game
  variants:
    - time: day
      number: 4

great-start:
  name: Great Start
  kind: tactic
  expansion: Base Game
  variants:
    - time: day
      number: 5

the-right-moment:
  name: The Right Moment
  kind: tactic
  expansion: Base Game
  variants:
    - time: day
      number: 6

from-the-dusk:
  name: From the Dusk
  kind: tactic
  expansion: Base Game
  variants:
    - time: night
      number: 1

long-night:
  name: Long Night
  kind: tactic
  expansion: Base Game
  variants:
    - time: night
      number: 2

mana-search:
  name: Mana Search
  kind: tactic
  expansion: Base Game
  variants:
    - time: night
      number: 3

midnight-meditation:
  name: Midnight Meditation
  kind: tactic
  expansion: Base Game
  variants:
    - time: night
      number: 4

preparation:
  name: Preparation
  kind: tactic
  expansion: Base Game
  variants:
    - time: night
      number: 5

sparing-power:
  name: Sparing Power
  kind: tactic
  expansion: Base Game
  variants:
    - time: night
      number: 6
