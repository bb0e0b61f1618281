section: Mist Form
kind: spell
filed_under: [mist-form]

rulings:
- id: mist-form-s1
  title: No hills or mountains
  question: Can the Move from Mist Form take you into hills or mountains?
  verdict: no
  summary: Mist Form's Move 4 cannot be spent on entering hills or mountains.
  standing: consensus
  asks:
    - >-
      Can I enter hills with Mist Form? | can mist form cross mountains | Can the Move from Mist
      Form take you into hills or mountains? | mist form enter hills | I cast Mist Form, can I
      use its points to step onto that hill? | Can I drift up high ground with Mist Form? | No.
      Mist Form's Move 4 cannot be spent on entering hills or mountains.
    - >-
      Does Mist Form's hill ban cover its own Move? | Does Mist Form's ban on hills apply to its
      own Move 4? | Yes. Mist Form's Move 4 cannot be spent on entering hills or mountains.
  subjects: [hills, mountain]

- id: mist-form-s2
  title: Lower costs last all turn
  question: Does Mist Form's terrain cost last for the rest of the turn?
  verdict: yes
  summary: The lower terrain costs from Mist Form stay in force until your turn ends.
  standing: official
  asks:
    - >-
      Does Mist Form last the whole turn? | Does Mist Form's terrain cost last for the rest of
      the turn? | I spent Mist Form's Move 4 and played March, do spaces still cost 2? | Do my
      other move cards get the Mist Form discount? | Yes. The lower terrain costs from Mist Form
      stay in force until your turn ends.
    - >-
      How long does Mist Form last? | How long does Mist Form's reduced Move cost apply? | mist
      form duration | The lower terrain costs from Mist Form stay in force until your turn ends.
  subjects: [movement]
  cites: [Rulebook p. 5]

- id: mist-form-s3
  title: Rampaging enemies still react
  question: Does moving with Mist Form provoke rampaging enemies?
  verdict: yes
  summary: Moving with Mist Form provokes rampaging enemies in the usual way.
  standing: consensus
  asks:
    - >-
      Does Mist Form provoke rampaging enemies? | Does moving with Mist Form provoke rampaging
      enemies? | mist form provoke orcs | Yes. Moving with Mist Form provokes rampaging enemies
      in the usual way.
    - >-
      Can Mist Form avoid provoking rampaging enemies? | Does Mist Form prevent provoking rampaging
      enemies? | Can I sneak past orcs using Mist Form? | No. Moving with Mist Form provokes rampaging
      enemies in the usual way.
    - >-
      When do rampaging enemies attack me in Mist Form? | I am passing a Draconum with Mist Form,
      does it attack? | Moving with Mist Form provokes rampaging enemies in the usual way.
  subjects: [rampaging-enemy]
  threads: [article 11493144]

- id: mist-form-o4
  title: With Mountain Lore
  question: >-
    Can you enter mountains when Mist Form and Mountain Lore are played in the same turn?
  verdict: no
  summary: >-
    The lean is that mountains stay closed: Mist Form forbids entering them, and that outweighs
    Mountain Lore's permission. Mist Form names mountains although they are normally impassable
    anyway, which suggests it was written with such effects in mind.
  standing: open
  dissent: A minority let whichever of the two cards was played later prevail.
  asks:
    - >-
      Can I enter mountains with Mist Form and Mountain Lore? | Can you enter mountains when Mist
      Form and Mountain Lore are played in the same turn? | Does Mountain Lore override Mist Form's
      ban on mountains? | mist form + mountain lore | I played Mountain Lore after Mist Form,
      can I climb a mountain for 2? | No. The lean is that Mist Form's ban on entering mountains
      outweighs Mountain Lore's permission.
    - >-
      Which wins, Mist Form or Mountain Lore? | Which wins on peaks, Mist Form or Mountain Lore?
      | The lean is that Mist Form's ban on entering mountains outweighs Mountain Lore's permission.
  subjects: [mountain-lore, mountain]
  references: [movement-s10]
  threads: [thread 991535]

- id: mist-form-o5
  title: Lakes remain unsafe
  question: Are lakes safe spaces on a turn when you cast Mist Form?
  verdict: no
  summary: >-
    Mist Form does not make lakes safe, since unlike Mountain Lore it never says so. You may pause
    on a lake, but ending your turn there brings Forced Withdrawal.
  standing: consensus
  formerly: >-
    The 2020 edition held that this was an open question, while leaning toward the same answer.
  asks:
    - >-
      Does Mist Form make lakes safe? | Are lakes safe spaces on a turn when you cast Mist Form?
      | mist form end turn on lake | I moved onto a lake with Mist Form, can I stay there? | No.
      Mist Form does not make lakes safe, so ending your turn on one brings Forced Withdrawal.
    - >-
      Must I withdraw from a lake after Mist Form? | Does ending on a lake with Mist Form cause
      Forced Withdrawal? | Yes. Mist Form does not make lakes safe, so ending your turn on one
      brings Forced Withdrawal.
    - >-
      Can I pause on a lake with Mist Form? | Can I stop on the water for a moment with Mist Form?
      | Yes. With Mist Form you may pause on a lake, but ending your turn there brings Forced
      Withdrawal.
  subjects: [lake, safe-space, forced-withdrawal]
  threads: [thread 1015557, article 18572273]
  printed_as: Mist Form Q5

- id: mist-form-s6
  title: Walls still cost extra
  question: Do you pay the extra Move for crossing a Wall with Mist Form?
  verdict: yes
  summary: >-
    Mist Form does not waive the cost of a Wall: crossing one still takes 1 Move on top of the
    terrain cost.
  standing: consensus
  asks:
    - >-
      Do Walls still cost extra with Mist Form? | Do you pay the extra Move for crossing a Wall
      with Mist Form? | Yes. With Mist Form, crossing a Wall still takes 1 Move on top of the
      terrain cost.
    - >-
      Does Mist Form ignore Walls? | Does Mist Form let me pass through Walls for free? | No.
      With Mist Form, crossing a Wall still takes 1 Move on top of the terrain cost.
    - >-
      What does a Wall cost with Mist Form? | mist form wall cost | I cast Mist Form and cross
      a Wall, do I pay 2 or 3? | With Mist Form, crossing a Wall still takes 1 Move on top of
      the terrain cost.
  subjects: [wall]
  references: [movement-s6, movement-o9]
  added: true

- id: mist-form-s7
  title: Every terrain, all turn
  question: Does Mist Form's Move cost apply to all your movement that turn?
  verdict: yes
  summary: >-
    Mist Form's lower cost for all terrains holds throughout the turn, not just while you spend
    the Spell's own Move 4. Hills and mountains stay closed to you after casting Mist Form.
  standing: consensus
  asks:
    - >-
      Does Mist Form's cost apply to all my movement? | Does Mist Form's Move cost apply to all
      your movement that turn? | mist form terrain cost whole turn | Yes. Mist Form's lower terrain
      cost holds throughout the turn, not just while you spend the Spell's own Move 4.
    - >-
      Is Mist Form's discount only for its own Move? | Is Mist Form's cost of 2 limited to its
      own Move 4? | No. Mist Form's lower terrain cost holds throughout the turn, not just while
      you spend the Spell's own Move 4.
    - >-
      Can other Move cards enter hills after Mist Form? | No. Hills and mountains stay closed
      to you after casting Mist Form.
  subjects: [movement]
  same_rule: [mist-form-s2]
  references: [mist-form-s2]
  threads: [thread 3657556]
  added: true
