section: Call to Glory
kind: spell
filed_under: [call-to-glory]

rulings:
- id: call-to-glory-s1
  title: Casting it in adventure sites
  question: Can you cast Call to Glory inside a Dungeon, Tomb, Maze or Labyrinth?
  verdict: yes
  summary: >-
    Call to Glory can be cast in a Dungeon or Tomb, or in a Maze or Labyrinth with a Unit already
    at your side, but the recruit does not join you inside. In a Maze or Labyrinth it does join
    if it replaces your companion or that Unit has just died. The suggestion is to let it join
    if you went in alone too.
  standing: disputed
  dissent: >-
    Some players do not let the recruit join a Hero who entered a Maze or Labyrinth alone.
  asks:
    - >-
      Can I cast Call to Glory in a Dungeon? | Can you cast Call to Glory inside a Dungeon, Tomb,
      Maze or Labyrinth? | call to glory in dungeon | Yes. Call to Glory can be cast in a Dungeon,
      Tomb, Maze or Labyrinth, but in a Dungeon or Tomb the recruit does not join you inside.
    - >-
      Can a Call to Glory Unit fight in a Dungeon? | Can a Unit recruited with Call to Glory fight
      in a Dungeon or Tomb? | No. A Unit recruited with Call to Glory does not join you inside
      a Dungeon or Tomb.
    - >-
      Can Call to Glory's Unit join me alone in a Maze? | I entered a Maze alone, can Call to
      Glory bring me a Unit? | Yes. The suggestion is to let a Call to Glory recruit join a Hero
      who entered a Maze or Labyrinth alone, though some disagree.
    - >-
      Can Call to Glory replace my Unit in a Maze? | Can Call to Glory swap the companion I took
      into the labyrinth? | Yes. In a Maze or Labyrinth, a Call to Glory recruit joins you if
      it replaces your companion or that Unit has just died.
  subjects: [dungeon-and-tomb, maze-and-labyrinth]
  references: [call-to-arms-s2]
  threads: [thread 799918, thread 1172796]

- id: call-to-glory-s2
  title: No recruiting site needed
  question: Must you be at a site with Locals to recruit with Call to Glory?
  verdict: no
  summary: Call to Glory recruits a Unit without your being at a site that has Locals.
  standing: consensus
  asks:
    - >-
      Do I need a recruiting site for Call to Glory? | Must you be at a site with Locals to recruit
      with Call to Glory? | Does Call to Glory require Interaction with the Locals? | Do I need
      to be in town to hire with Call to Glory? | No. Call to Glory recruits a Unit without your
      being at a site that has Locals.
    - >-
      Can Call to Glory recruit anywhere? | call to glory anywhere | I am on an empty plains space,
      can I recruit with Call to Glory? | Yes. Call to Glory recruits a Unit without your being
      at a site that has Locals.
  subjects: [recruiting, interaction-with-locals]
  threads: [thread 2477813]

- id: call-to-glory-s3
  title: Not with Magic Familiars
  question: Can Call to Glory recruit Magic Familiars?
  verdict: no
  summary: Magic Familiars cannot be recruited through Call to Glory.
  standing: official
  asks:
    - >-
      Can Call to Glory recruit Magic Familiars? | Are Magic Familiars a legal target for Call
      to Glory? | call to glory familiars | Magic Familiars are in the offer, can I take them
      with Call to Glory? | Can I hire the familiars for free with Call to Glory? | No. Magic
      Familiars cannot be recruited through Call to Glory.
  subjects: [magic-familiars]
  references: [magic-familiars-s2]
  cites: [Lost Legion p. 5]
  threads: [article 19196591]

- id: call-to-glory-s4
  title: Not with Delphana Masters
  question: Can Call to Glory recruit Delphana Masters?
  verdict: no
  summary: Delphana Masters cannot be recruited through Call to Glory.
  standing: official
  asks:
    - >-
      Can Call to Glory recruit Delphana Masters? | Are Delphana Masters a legal target for Call
      to Glory? | call to glory delphana | Delphana Masters are in the offer, can I take them
      with Call to Glory? | Can I hire the Delphana guys for free with Call to Glory? | No. Delphana
      Masters cannot be recruited through Call to Glory.
  subjects: [delphana-masters]
  references: [delphana-masters-s1]
  cites: [Lost Legion p. 5]
  threads: [article 19196591]

- id: call-to-glory-s5
  title: Casting it in combat
  question: Can you cast Call to Glory during combat?
  verdict: yes
  summary: >-
    Call to Glory bears the special effect icon, so it can recruit a Unit in the middle of a combat.
  standing: consensus
  asks:
    - >-
      Can I cast Call to Glory in combat? | Can you cast Call to Glory during combat? | Can I
      recruit a Unit mid-fight with Call to Glory? | call to glory in combat | I have seen the
      defenders, can I still cast Call to Glory? | Yes. Call to Glory bears the special effect
      icon, so the Spell can recruit a Unit in the middle of a combat.
  subjects: [combat]
  references: [call-to-glory-s1]
  threads: [thread 1441260]
  added: true
