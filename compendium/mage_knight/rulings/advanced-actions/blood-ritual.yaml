section: Blood Ritual
kind: advanced-action
filed_under: [blood-ritual]

rulings:
- id: blood-ritual-s1
  title: One crystal at most
  question: Can strong Blood Ritual turn more than one mana into crystals?
  verdict: no
  summary: Strong Blood Ritual lets you exchange a single mana for a crystal, once.
  points:
    - >-
      In strict play, the crystal from Blood Ritual is gained at once, as you play the card.
    - >-
      Another card, such as Crystallize, can still turn more of the mana from Blood Ritual into
      a crystal.
  standing: consensus
  asks:
    - How many times can I use the crystal option of Blood Ritual?
    - blood ritual multiple crystals
    - I have spare tokens from Blood Ritual, can I crystallize them all?
    - How many gems can I bank with Blood Ritual?
  subjects: [crystals]
  threads: [article 11481306, thread 3378180]

- id: blood-ritual-s2
  title: Black token by Day
  question: Can strong Blood Ritual give a black mana token during the Day?
  verdict: yes
  summary: >-
    You may take a black token from strong Blood Ritual by Day, though you may have no legal way
    to spend it.
  standing: consensus
  asks:
    - Is black mana a legal choice for Blood Ritual in a Day round?
    - blood ritual black day
    - It is daytime and I powered Blood Ritual, can I pick black?
    - Can Blood Ritual get me dark mana while the sun is up?
  subjects: [black-mana, day-and-night]
  threads: [article 36601131]

- id: blood-ritual-s3
  title: The Wound and knockout
  question: Does the Wound from Blood Ritual count toward a knockout?
  verdict: depends
  summary: >-
    The Wound from Blood Ritual counts toward a knockout if you play the card during combat. Played
    ahead of the combat or after it, the Wound does not count.
  standing: consensus
  asks:
    - Can Blood Ritual knock me out?
    - blood ritual knockout
    - I played Blood Ritual before the fight, is that wound counted for being knocked out?
  subjects: [knockout, wounds]
  threads: [article 34870069]
  added: true
