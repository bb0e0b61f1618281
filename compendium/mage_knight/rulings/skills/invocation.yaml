section: Invocation
kind: skill
hero: Arythea
filed_under: [invocation]

rulings:
- id: invocation-s1
  title: Black mana by day
  question: Can black mana from Invocation be used during the day?
  verdict: depends
  summary: >-
    By day, the black mana that Invocation gives for a discarded Wound is usable only where black
    mana is allowed anyway, such as inside a Dungeon or Tomb.
  standing: consensus
  asks:
    - >-
      Can I use Invocation's black mana by day? | Can black mana from Invocation be used during
      the day? | invocation black mana day | Is the dark token from Invocation any good in sunlight?
      | Depends. By day, Invocation's black mana is usable only where black mana is allowed anyway,
      such as inside a Dungeon or Tomb.
    - >-
      Does Invocation allow black mana by day? | Does Invocation lift the daytime ban on black
      mana? | No. Invocation does not lift the daytime ban on black mana.
    - >-
      Does Invocation's black mana work in a Dungeon? | I discard a Wound to Invocation in a Dungeon
      by day, can I power a strong Spell? | Yes. The black mana from Invocation is usable inside
      a Dungeon or Tomb, even by day.
  subjects: [black-mana, day-and-night, dungeon-and-tomb]
  threads: [thread 2523347]

- id: invocation-s2
  title: Using a fresh Wound
  question: Can Invocation discard a Wound I have just taken from casting a Spell?
  verdict: yes
  summary: >-
    Invocation can use a Wound you took moments earlier. At night, for example, you can cast Blizzard,
    turn its Wound into black mana with Invocation, and cast Earthquake with that mana.
  points:
    - >-
      Invocation cannot interrupt basic Blood of Ancients to turn that card's Wound into the mana
      that the same effect asks for.
    - Invocation is a Special effect, so it can be used in combat.
  standing: consensus
  asks:
    - >-
      Can Invocation use a Wound I just took? | Can Invocation discard a Wound I have just taken
      from casting a Spell? | Can the Wound from Blizzard pay for Invocation in the same turn?
      | invocation blizzard wound | I just took a Wound from my own Spell, can Invocation make
      black mana from it for Earthquake? | Can I chain strong spells by feeding their wounds to
      Invocation? | Yes. Invocation can use a Wound taken moments earlier, such as turning Blizzard's
      Wound into black mana for Earthquake at night.
    - >-
      Can I use Invocation in combat? | does invocation work during a fight | Yes. Invocation
      is a Special effect, so the Skill can be used in combat.
    - >-
      Can Invocation pay for Blood of Ancients with its own Wound? | No. Invocation cannot interrupt
      basic Blood of Ancients to turn that card's Wound into the mana that the same effect asks
      for.
  subjects: [wounds, blizzard, blood-of-ancients, combat]
  cites: [Lost Legion p. 9]
  threads: [thread 939540, thread 2514147]

- id: invocation-s3
  title: With Polarization
  question: Can Polarization change the mana that Invocation gives?
  verdict: yes
  summary: >-
    You may gain a mana token from Invocation, turn it into the opposite color with Polarization,
    and spend it at once.
  standing: consensus
  asks:
    - >-
      Can Polarization change Invocation's mana? | Can Polarization change the mana that Invocation
      gives? | invocation polarization | Can Arythea flip the color of Invocation's mana? | Can
      I discard a card for mana with Invocation and spend it as the opposite color? | Yes. You
      may gain a mana token from Invocation, turn it into the opposite color with Polarization,
      and spend it at once.
  subjects: [polarization]
  threads: [article 9000362, thread 3175382]
  added: true
