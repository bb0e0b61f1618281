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
    - Can I end my turn on a lake with Song of Wind?
    - song of wind stop on lake
    - I moved onto a lake with Song of Wind, can I remain there?
    - Can I park on the water using Song of Wind?
    - Can I challenge an Orc from a lake with Song of Wind?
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
    - Does Song of Wind ignore the movement cost of Walls?
    - song of wind walls
    - Song of Wind made this space free, do I still pay for the Wall on the way?
    - Can I hop a wall for nothing with Song of Wind?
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
    - Can rampaging enemies attack me on a lake during Song of Wind?
    - song of wind provoke orc on lake
    - I sailed past a Draconum with Song of Wind and provoked it, where do I end up?
    - Do I have to retreat after orcs jump me on the water with Song of Wind?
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
    - Do Song of Wind and Path Finding make plains free?
    - song of wind path finding
    - Does the order of Path Finding and Song of Wind matter?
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
    - Must I pay the blue mana when I play Song of Wind?
    - song of wind blue mana timing
    - I played Song of Wind, explored and found a lake, can I pay the blue now?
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
    - Volkare is standing on a lake, can Song of Wind get me to him?
    - song of wind volkare lake
    - Can I fight Volkare on the water?
  subjects: [volkare, lake]
  references: [song-of-wind-s1]
  threads: [thread 2216600]
  added: true
