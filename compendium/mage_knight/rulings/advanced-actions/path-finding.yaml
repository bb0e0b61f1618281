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
    - Does Path Finding work on impassable terrain?
    - pathfinding cross lake
    - I played Mountain Lore and Path Finding, is the mountain cheaper now?
    - Can I walk over water or peaks with a powered Path Finding?
  subjects: [lake, mountain, mountain-lore]
  references: [movement-s10]
  threads: [article 8436935]
