section: Path Finding
kind: advanced-action
filed_under: [path-finding]

rulings:
- id: path-finding-s1
  title: Lakes and mountains stay closed
  question: Does the stronger effect of Path Finding let you enter lakes and mountains?
  verdict: no
  summary: >-
    Path Finding does not open lakes or mountains, even when powered. If something else makes
    them passable, as Mountain Lore does for mountains, Path Finding's lower cost does apply to
    them.
  standing: consensus
  asks:
    - >-
      Can Path Finding cross lakes or mountains? | Does the stronger effect of Path Finding let
      you enter lakes and mountains? | Does Path Finding work on impassable terrain? | pathfinding
      cross lake | Can I walk over water or peaks with a powered Path Finding? | No. Path Finding
      does not open lakes or mountains, even when powered.
    - >-
      Does Path Finding make mountains cheaper after Mountain Lore? | I played Mountain Lore and
      Path Finding, is the mountain cheaper now? | Yes. Path Finding's lower cost applies to mountains
      or lakes once something else, such as Mountain Lore, makes them passable.
  subjects: [lake, mountain, mountain-lore]
  references: [movement-s10]
  threads: [article 8436935]
