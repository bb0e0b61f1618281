section: Savage Harvesting
kind: basic-action
hero: Krang
filed_under: [savage-harvesting]

rulings:
- id: savage-harvesting-s1
  title: Discard before seeing garrisons
  question: >-
    Can you see newly revealed garrisons before choosing the discard for Savage Harvesting?
  verdict: no
  summary: >-
    Pick the Savage Harvesting discard as you enter the space; garrisons are revealed only afterward.
    That discard cannot double as the cost of another effect, such as Improvisation.
  standing: official
  asks:
    - >-
      Can I see a garrison before discarding for Savage Harvesting? | Can you see newly revealed
      garrisons before choosing the discard for Savage Harvesting? | I stepped next to a keep
      with Savage Harvesting, can I flip the defender first? | No. Pick the Savage Harvesting
      discard as you enter the space; garrisons are revealed only afterward.
    - >-
      When do I discard for Savage Harvesting? | When is the card discarded for Savage Harvesting?
      | savage harvesting discard timing | Pick the Savage Harvesting discard as you enter the
      space, before garrisons are revealed.
    - >-
      Can one discard pay for Savage Harvesting and Improvisation? | Can one pitched card pay
      for both Savage Harvesting and Improvisation? | No. The Savage Harvesting discard cannot
      double as the cost of another effect, such as Improvisation.
  subjects: [movement]
  references: [scenarios-q16, scenarios-q17]
  cites: [Krang p. 2]
  threads: [article 27644981]

- id: savage-harvesting-o2
  title: Direct movement
  question: >-
    Does direct movement, such as Underground Travel or Temporal Portal, trigger Savage Harvesting?
  verdict: yes
  summary: >-
    Any way of moving to a space triggers Savage Harvesting, whether paid in Move points or made
    directly, as by Underground Travel or Temporal Portal. For a direct move, the compendium's
    author counts only the space where you end, and none of those passed over.
  standing: open
  dissent: If direct moves are not seen as teleports, the spaces along the way might count too.
  formerly: >-
    The 2020 edition held that the spaces passed over in a direct move might or might not count,
    and took no firm side.
  asks:
    - >-
      Does teleporting trigger Savage Harvesting? | Does direct movement, such as Underground
      Travel or Temporal Portal, trigger Savage Harvesting? | savage harvesting teleport | Does
      jumping with Temporal Portal count as moving for Savage Harvesting? | Yes. Any way of moving
      to a space triggers Savage Harvesting, including Underground Travel and Temporal Portal.
    - >-
      Do spaces I teleport over count for Savage Harvesting? | does savage harvesting count hexes
      skipped by underground travel | No. The lean is that a direct move counts only the space
      where you end for Savage Harvesting.
    - >-
      Which spaces count for Savage Harvesting in a direct move? | Do intervening spaces count
      for the stronger effect of Savage Harvesting? | I went three spaces by Underground Travel,
      how many Savage Harvesting crystals can I take? | The lean is that a direct move counts
      only the space where you end for Savage Harvesting, and none passed over.
  subjects: [underground-travel, temporal-portal, movement]
  references: [movement-s6, movement-o9]
  cites: [Rulebook p. 6]
  threads: [thread 1201792]
