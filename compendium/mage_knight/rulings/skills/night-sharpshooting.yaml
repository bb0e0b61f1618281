section: Night Sharpshooting
kind: skill
hero: Tovak
filed_under: [night-sharpshooting]

rulings:
- id: night-sharpshooting-s1
  title: In a Dungeon or Tomb
  question: Does Night Sharpshooting give Ranged Attack 2 in a Dungeon or Tomb by day?
  verdict: yes
  summary: >-
    Night Sharpshooting gives Ranged Attack 2 in a Dungeon or Tomb even in a Day round, as night
    always applies there.
  standing: consensus
  asks:
    - >-
      What does Night Sharpshooting give in a Dungeon? | What does Night Sharpshooting give in
      a Tomb during the Day? | night sharpshooting dungeon | It's daytime and I entered a dungeon,
      is Night Sharpshooting 1 or 2? | Night Sharpshooting gives Ranged Attack 2 in a Dungeon
      or Tomb, even in a Day Round.
    - >-
      Does Night Sharpshooting give 2 in a Dungeon? | Does Night Sharpshooting give Ranged Attack
      2 in a Dungeon or Tomb by day? | Does underground count as dark for Night Sharpshooting?
      | Yes. Night Sharpshooting gives Ranged Attack 2 in a Dungeon or Tomb, even in a Day Round.
  subjects: [dungeon-and-tomb, day-and-night]
  threads: [thread 1357887]
