section: Disease
kind: spell
filed_under: [disease]

rulings:
- id: disease-s1
  title: Against Multiple Attacks
  question: Must every attack of an enemy be blocked for Disease to reduce its Armor?
  verdict: yes
  summary: >-
    Disease lowers the Armor of an enemy with Multiple Attacks only when you have blocked each
    of them.
  standing: consensus
  asks:
    - >-
      Must I block every attack for Disease? | Must every attack of an enemy be blocked for Disease
      to reduce its Armor? | Yes. Disease lowers the Armor of an enemy with Multiple Attacks only
      when you have blocked each of them.
    - >-
      Does Disease work on a partly blocked enemy? | Does Disease work on a partly blocked enemy
      with Multiple Attacks? | disease multi attack | I blocked two of the Hydra's three attacks,
      does Disease apply? | Is stopping one hit of several enough for Disease? | No. Disease lowers
      the Armor of an enemy with Multiple Attacks only when you have blocked each of them.
  subjects: [multiple-attacks, blocking]
  threads: [article 33549878]

- id: disease-s2
  title: In the white City
  question: What Armor does Disease leave a blocked defender of the white City?
  summary: >-
    Disease leaves a blocked defender of the white City with Armor 1. The City's +1 Armor is added
    before the Spell sets the value, not afterward.
  standing: consensus
  asks:
    - >-
      What Armor does Disease leave in the white City? | What Armor does Disease leave a blocked
      defender of the white City? | disease white city armor 1 or 2 | I blocked a white City defender
      and cast Disease, how much Attack do I need? | Disease leaves a blocked defender of the
      white City with Armor 1.
    - >-
      Is the white City's +1 Armor added after Disease? | No. The white City's +1 Armor is added
      before Disease sets the value, so a blocked defender is left with Armor 1.
  subjects: [white-city, cities]
  references: [cities-s7]
  threads: [article 26900509]
  added: true
