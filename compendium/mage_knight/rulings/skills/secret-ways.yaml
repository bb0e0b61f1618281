section: Secret Ways
kind: skill
hero: Braevalar
filed_under: [secret-ways]

rulings:
- id: secret-ways-s1
  title: Staying on Mountains and Lakes
  question: Can you remain on a mountain or lake entered with Secret Ways?
  verdict: depends
  summary: >-
    With Secret Ways you can keep a mountain safe for as many turns as you like. A lake is a safe
    space only in a turn when you pay the Skill's blue mana, so staying there costs a blue mana
    each turn.
  points:
    - >-
      A player on a mountain can probably choose to leave Secret Ways unused, and so bring about
      a Forced Withdrawal at the end of that turn.
  standing: consensus
  formerly: >-
    The 2020 edition held that you could be on a lake only during the turn in which you entered
    it.
  asks:
    - >-
      Can I stay on a mountain with Secret Ways? | Is a mountain a safe space with Secret Ways?
      | I climbed a mountain with Secret Ways, can I stop there? | Yes. With Secret Ways you can
      keep a mountain safe for as many turns as you like.
    - >-
      Can I stay on a lake with Secret Ways? | secret ways end turn on lake | Can Braevalar camp
      on the water with Secret Ways? | Depends. With Secret Ways a lake is a safe space only in
      a turn when you pay the Skill's blue mana.
    - >-
      Does Secret Ways make mountains and lakes safe? | Can you remain on a mountain or lake entered
      with Secret Ways? | Depends. Secret Ways keeps a mountain safe as long as you like, but
      a lake only in a turn when you pay the blue mana.
    - >-
      Can I skip Secret Ways to withdraw from a mountain? | Yes. A player on a mountain can probably
      leave Secret Ways unused, and so bring about a Forced Withdrawal at the end of that turn.
  subjects: [mountain, lake, safe-space, forced-withdrawal]
  threads: [article 25877119]

- id: secret-ways-s2
  title: Crossing Walls
  question: Do you still pay extra to cross a wall when using Secret Ways?
  verdict: yes
  summary: Crossing a wall costs the extra Move point even with Secret Ways.
  standing: consensus
  asks:
    - >-
      Do walls still cost extra with Secret Ways? | Do you still pay extra to cross a wall when
      using Secret Ways? | secret ways wall | I'm using Secret Ways and there's a wall in the
      way, is it +1? | Yes. Crossing a wall costs the extra Move point even with Secret Ways.
    - >-
      Does Secret Ways ignore walls? | Does Secret Ways ignore the Move cost of walls? | Can Braevalar
      slip past walls for free with Secret Ways? | No. Crossing a wall costs the extra Move point
      even with Secret Ways.
  subjects: [wall]
  threads: [article 21123578]
