section: Song of Wind
kind: advanced-action
filed_under: [song-of-wind]

rulings:
- id: song-of-wind-s1
  title: Stopping on a lake
  question: Can you stop on a lake with Song of Wind?
  verdict: yes
  summary: >-
    The favored reading lets you halt on a lake by choice with Song of Wind, and challenge a neighboring
    rampaging enemy from there. The lake is still unsafe, so ending your turn on it brings Forced
    Withdrawal.
  standing: open
  dissent: >-
    Some players allow Song of Wind only to carry you across a lake, with no voluntary stop.
  formerly: The 2020 edition held that Song of Wind let you only pass through lakes.
  asks:
    - >-
      Can I halt on a lake with Song of Wind? | Can you stop on a lake with Song of Wind? | song
      of wind stop on lake | Yes. The favored reading lets you halt on a lake with Song of Wind,
      but ending your turn there brings Forced Withdrawal.
    - >-
      Can I stay on a lake after my Song of Wind turn? | Can I end my turn on a lake with Song
      of Wind? | I moved onto a lake with Song of Wind, can I remain there? | Can I park on the
      water using Song of Wind? | No. A lake is still unsafe with Song of Wind, so ending your
      turn there brings Forced Withdrawal.
    - >-
      Can I attack from a lake with Song of Wind? | Can I challenge an Orc from a lake with Song
      of Wind? | Yes. The favored reading lets you halt on a lake with Song of Wind and challenge
      a neighboring rampaging enemy from there.
  subjects: [lake]
  references: [song-of-wind-s3, song-of-wind-s6, frost-bridge-s1, frost-bridge-s2]
  threads: [thread 932331]
  printed_as: Song of Wind O1

- id: song-of-wind-s2
  title: Walls still cost extra
  question: Do you pay the extra Move for crossing a Wall when using Song of Wind?
  verdict: yes
  summary: Each Wall you cross with Song of Wind still costs its extra Move.
  standing: official
  asks:
    - >-
      Do Walls still cost Move with Song of Wind? | Do you pay the extra Move for crossing a Wall
      when using Song of Wind? | song of wind walls | Song of Wind made this space free, do I
      still pay for the Wall on the way? | Yes. Each Wall that you cross with Song of Wind still
      costs its extra Move.
    - >-
      Does Song of Wind ignore Walls? | Does Song of Wind ignore the movement cost of Walls? |
      Can I hop a wall for nothing with Song of Wind? | No. Each Wall that you cross with Song
      of Wind still costs its extra Move.
  subjects: [wall]
  cites: [Lost Legion p. 4]

- id: song-of-wind-s3
  title: Provoking enemies on a lake
  question: >-
    What happens if you provoke a rampaging enemy while crossing a lake with Song of Wind?
  summary: >-
    A rampaging enemy provoked as you cross a lake with Song of Wind fights you on the lake. Lakes
    are unsafe, so whether you win or lose, Forced Withdrawal will probably follow when your turn
    ends.
  points:
    - >-
      Once your move onto a lake provokes an attack, you may challenge other neighboring rampaging
      enemies into that combat.
  standing: consensus
  asks:
    - >-
      What if I provoke an enemy on a lake with Song of Wind? | What happens if you provoke a
      rampaging enemy while crossing a lake with Song of Wind? | song of wind provoke orc on lake
      | I sailed past a Draconum with Song of Wind and provoked it, where do I end up? | An enemy
      provoked as you cross a lake with Song of Wind fights you there, and Forced Withdrawal will
      probably follow, win or lose.
    - >-
      Can I be attacked on a lake with Song of Wind? | Can rampaging enemies attack me on a lake
      during Song of Wind? | Yes. A rampaging enemy provoked as you cross a lake with Song of
      Wind fights you on the lake.
    - >-
      Must I withdraw after a lake fight with Song of Wind? | Do I have to retreat after orcs
      jump me on the water with Song of Wind? | Yes. Lakes stay unsafe with Song of Wind, so Forced
      Withdrawal will probably follow a fight there, win or lose.
  subjects: [rampaging-enemy, lake, forced-withdrawal]
  references: [song-of-wind-s1]
  cites: [Rulebook p. 7]
  threads: [thread 1520485]

- id: song-of-wind-s4
  title: With Path Finding
  question: What do plains cost after basic Song of Wind and basic Path Finding?
  summary: >-
    With the basic effects of Song of Wind and Path Finding together, plains cost 1 Move, not
    0, whichever card comes first. Path Finding cannot take a cost below 2.
  standing: consensus
  asks:
    - >-
      What do plains cost with Song of Wind and Path Finding? | What do plains cost after basic
      Song of Wind and basic Path Finding? | song of wind path finding | With basic Song of Wind
      and basic Path Finding together, plains cost 1 Move.
    - >-
      Are plains free with basic Song of Wind and Path Finding? | No. With basic Song of Wind
      and basic Path Finding together, plains cost 1 Move, not 0.
    - >-
      How do Song of Wind and Path Finding combine? | Do Song of Wind and Path Finding make plains
      free? | Does the order of Path Finding and Song of Wind matter? | Path Finding cannot take
      a cost below 2, so with both basic effects plains cost 1 Move, whichever card comes first.
  subjects: [path-finding]
  threads: [article 34065354, thread 2740963]
  added: true

- id: song-of-wind-o5
  title: When the blue mana is paid
  question: Can you pay the blue mana for Song of Wind later in the turn?
  verdict: yes
  summary: >-
    It is unsettled whether the blue mana that opens lakes is due as you play Song of Wind. The
    compendium's author would let you pay it later that turn.
  standing: open
  asks:
    - >-
      Can I pay Song of Wind's blue mana later? | Can you pay the blue mana for Song of Wind later
      in the turn? | song of wind blue mana timing | I played Song of Wind, explored and found
      a lake, can I pay the blue now? | Yes. The timing is unsettled, but the compendium's author
      lets you pay Song of Wind's blue mana later that turn.
    - >-
      Must I pay Song of Wind's blue mana at once? | Must I pay the blue mana when I play Song
      of Wind? | No. The timing is unsettled, but the compendium's author lets you pay Song of
      Wind's blue mana later that turn.
  subjects: [mana]
  threads: [thread 854523]
  added: true

- id: song-of-wind-s6
  title: Attacking Volkare on a lake
  question: Can you use Song of Wind to attack Volkare on a lake?
  verdict: yes
  summary: >-
    With Song of Wind opening lakes, you may move onto the lake that Volkare occupies and attack
    him.
  standing: consensus
  asks:
    - >-
      Can I attack Volkare on a lake with Song of Wind? | Can you use Song of Wind to attack Volkare
      on a lake? | Volkare is standing on a lake, can Song of Wind get me to him? | song of wind
      volkare lake | Yes. With Song of Wind opening lakes, you may move onto Volkare's lake and
      attack him.
    - >-
      How can I attack Volkare on a lake? | Can I fight Volkare on the water? | With Song of Wind
      opening lakes, you may move onto Volkare's lake and attack him.
  subjects: [volkare, lake]
  references: [song-of-wind-s1]
  threads: [thread 2216600]
  added: true
