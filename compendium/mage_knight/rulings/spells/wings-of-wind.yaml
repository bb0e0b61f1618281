section: Wings of Wind
kind: spell
filed_under: [wings-of-wind]

rulings:
- id: wings-of-wind-s1
  title: Combining with Flight
  question: Can Wings of Wind and Flight be merged into one move?
  verdict: no
  summary: >-
    Wings of Wind cannot be merged with Flight, since each move resolves in full as soon as it
    is played. Wings of Wind pays no terrain costs and can cross inaccessible revealed spaces,
    provided it finishes on a safe space.
  points:
    - Wings of Wind does not combine with Underground Travel or Underground Attack either.
  standing: consensus
  asks:
    - >-
      Can Flight extend a Wings of Wind move? | Can Wings of Wind and Flight be merged into one
      move? | Can I use Flight in the middle of a Wings of Wind move? | wings of wind plus flight
      | I cast Wings of Wind and am a hex short, can Flight extend the same move? | No. Wings
      of Wind cannot be merged with Flight, since each move resolves in full as soon as it is
      played.
    - >-
      Can Wings of Wind cross mountains? | Can Wings of Wind carry me over lakes, mountains and
      castles? | Yes. Wings of Wind can cross inaccessible revealed spaces, provided the move
      finishes on a safe space.
    - >-
      Do I pay terrain costs with Wings of Wind? | No. Wings of Wind pays no terrain costs.
    - >-
      Can Wings of Wind merge with Underground Travel? | can wings of wind extend underground
      attack | No. Wings of Wind does not combine with Underground Travel or Underground Attack.
  subjects: [flight, movement, underground-travel, underground-attack]
  same_rule: [flight-s2]
  references: [flight-s2, movement-s6]

- id: wings-of-wind-s2
  title: No exploring in mid-flight
  question: Can I explore a new tile during a Wings of Wind move?
  verdict: no
  summary: >-
    A Wings of Wind move cannot be interrupted to explore and then resumed. The 1 to 5 Move points
    paid for the Spell cannot go toward exploring either.
  points:
    - >-
      Move points saved from earlier in the turn cannot pay for exploring in the middle of a Wings
      of Wind move either.
  standing: consensus
  asks:
    - >-
      Can I explore during Wings of Wind? | Can I explore a new tile during a Wings of Wind move?
      | wings of wind explore tile | I flew to the map edge with Wings of Wind, can I reveal a
      tile and fly on? | Can I stop halfway through Wings of Wind to open more map? | No. A Wings
      of Wind move cannot be interrupted to explore and then resumed, even with Move points saved
      from earlier.
    - >-
      Can Wings of Wind's Move points pay for exploring? | Can the Move points spent on Wings
      of Wind pay for exploring? | No. The 1 to 5 Move points paid for Wings of Wind cannot go
      toward exploring.
  subjects: [map-revealing]
  threads: [article 28764941, article 10997563]

- id: wings-of-wind-o3
  title: When the safe space applies
  question: Must the Wings of Wind move itself finish on a safe space?
  verdict: yes
  summary: >-
    The better reading is that the Wings of Wind move itself has to finish on a safe space, rather
    than the Movement phase as a whole. On the way you can cross inaccessible spaces, rampaging
    enemies and fortified sites.
  standing: open
  asks:
    - >-
      Must Wings of Wind end on a safe space? | Must the Wings of Wind move itself finish on a
      safe space? | wings of wind safe space | Yes. The better reading is that the Wings of Wind
      move itself has to finish on a safe space.
    - >-
      Where can Wings of Wind end? | Does the safe space requirement on Wings of Wind cover the
      Spell's move or the whole Movement phase? | The better reading is that the Wings of Wind
      move itself has to finish on a safe space, rather than the Movement phase as a whole.
    - >-
      Can Wings of Wind land on an unsafe space? | Can I land Wings of Wind on an unconquered
      Keep? | Can Wings of Wind set me down somewhere dangerous if I walk off afterwards? | No.
      The better reading is that the Wings of Wind move itself has to finish on a safe space.
    - >-
      Can Wings of Wind cross rampaging enemies? | Can I fly over orcs with Wings of Wind as long
      as I land safely? | Yes. On its way, Wings of Wind can cross inaccessible spaces, rampaging
      enemies and fortified sites.
  subjects: [safe-space]
  cites: [Rulebook p. 6]
  threads: [thread 1046696]

- id: wings-of-wind-o4
  title: Revealing tokens in flight
  question: Are enemy tokens revealed as I pass them with Wings of Wind?
  verdict: no
  summary: The lean is that no enemy tokens are revealed along a Wings of Wind move.
  points:
    - >-
      If your group does reveal tokens during Wings of Wind, the Move points spent and the distance
      stay as first chosen.
    - >-
      If tokens are revealed during Wings of Wind, you can change the rest of your route, since
      the path need not be declared in advance.
    - Nothing stops a Wings of Wind move from going back into a space it already crossed.
  standing: open
  dissent: >-
    Tokens could be revealed on the way, on the grounds that no rule makes an exception for this
    Spell.
  asks:
    - >-
      Does Wings of Wind reveal enemies I fly past? | Are enemy tokens revealed as I pass them
      with Wings of Wind? | wings of wind reveal garrison | I fly past a Keep by day with Wings
      of Wind, do I flip its defender? | Do I get to peek at guards I fly by with Wings of Wind?
      | No. The lean is that no enemy tokens are revealed along a Wings of Wind move.
    - >-
      Can I change a Wings of Wind move midway? | Can I change the distance or path of Wings of
      Wind after an enemy token is revealed? | Depends. If your group reveals tokens during Wings
      of Wind, you can change the rest of your route, but not the distance or Move spent.
    - >-
      Can Wings of Wind go back over the same space? | Can I go back and forth between two hexes
      to use up Wings of Wind? | Yes. Nothing stops a Wings of Wind move from going back into
      a space that it already crossed.
  subjects: [map-revealing, enemy-tokens]
  references: [movement-o9]
  threads: [thread 1630606, thread 1972350]

- id: wings-of-wind-s5
  title: Over water and obstacles
  question: Can Wings of Wind carry you over water?
  verdict: yes
  summary: >-
    Wings of Wind can carry you over water, and also over rampaging enemies, Mage Towers and Keeps.
  standing: consensus
  asks:
    - >-
      Can Wings of Wind cross a lake? | Can Wings of Wind carry you over water? | Can I fly across
      a lake with Wings of Wind? | wings of wind over lake | Yes. Wings of Wind can carry you
      over water.
    - >-
      Can Wings of Wind pass over a Keep? | A Keep and an Orc are in my way, can Wings of Wind
      pass over them? | Yes. Wings of Wind can carry you over rampaging enemies, Mage Towers and
      Keeps.
  subjects: [lake, keep, mage-tower, rampaging-enemy]
  references: [wings-of-wind-o3, movement-s6]
  threads: [thread 752403, thread 1046727]
  added: true
