section: One with the Land
kind: basic-action
hero: Braevalar
filed_under: [one-with-the-land]

rulings:
- id: one-with-the-land-s1
  title: Ice Block underground
  question: Which element is the Block from strong One with the Land in a Dungeon or Tomb?
  summary: Inside a Dungeon or Tomb, the Block from strong One with the Land is Ice Block.
  standing: consensus
  asks:
    - >-
      What Block does One with the Land give in a Dungeon? | Which element is the Block from strong
      One with the Land in a Dungeon or Tomb? | Is One with the Land Fire or Ice Block in a Dungeon?
      | one with the land tomb | It is Day and Braevalar is in a dungeon, what Block does One
      with the Land give? | Inside a Dungeon or Tomb, the Block from strong One with the Land
      is Ice Block.
    - >-
      Is One with the Land Ice Block in a Dungeon? | does one with the land use its night block
      in a tomb | Yes. Inside a Dungeon or Tomb, the Block from strong One with the Land is Ice
      Block.
  subjects: [dungeon-and-tomb]
  threads: [thread 3353711]
  added: true
