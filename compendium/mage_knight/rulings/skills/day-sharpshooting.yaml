section: Day Sharpshooting
kind: skill
hero: Norowas
filed_under: [day-sharpshooting]

rulings:
- id: day-sharpshooting-s1
  title: In a Dungeon or Tomb
  question: What does Day Sharpshooting give in a Dungeon or Tomb during the day?
  summary: >-
    Day Sharpshooting gives just Ranged Attack 1 inside a Dungeon or Tomb, since those always
    count as night.
  standing: consensus
  asks:
    - >-
      What does Day Sharpshooting give in a Dungeon? | What does Day Sharpshooting give in a Dungeon
      or Tomb during the day? | day sharpshooting dungeon | I entered a Tomb in a day Round, is
      Day Sharpshooting 1 or 2? | Day Sharpshooting gives just Ranged Attack 1 inside a Dungeon
      or Tomb, which always count as night.
    - >-
      Does Day Sharpshooting use its day value in a Dungeon? | No. Day Sharpshooting gives just
      Ranged Attack 1 inside a Dungeon or Tomb, which always count as night.
    - >-
      Is Day Sharpshooting weaker in a Dungeon? | Is Day Sharpshooting weaker underground? | Yes.
      Day Sharpshooting gives just Ranged Attack 1 inside a Dungeon or Tomb, which always count
      as night.
  subjects: [dungeon-and-tomb]
  threads: [article 9388336]
