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
    - >-
      Can Blood Ritual make more than one crystal? | Can strong Blood Ritual turn more than one
      mana into crystals? | blood ritual multiple crystals | No. Strong Blood Ritual exchanges
      a single mana for a crystal, once.
    - >-
      How many crystals does Blood Ritual give? | How many times can I use the crystal option
      of Blood Ritual? | I have spare tokens from Blood Ritual, can I crystallize them all? |
      How many gems can I bank with Blood Ritual? | Strong Blood Ritual turns one mana into a
      crystal; only another card, such as Crystallize, can convert more.
    - >-
      When do I get the Blood Ritual crystal? | when do i pay for the blood ritual crystal | In
      strict play, the crystal from Blood Ritual is gained at once, as you play the card.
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
    - >-
      Can Blood Ritual give black mana by Day? | Can strong Blood Ritual give a black mana token
      during the Day? | Is black mana a legal choice for Blood Ritual in a Day round? | blood
      ritual black day | It is daytime and I powered Blood Ritual, can I pick black? | Can Blood
      Ritual get me dark mana while the sun is up? | Yes. Strong Blood Ritual can give a black
      token by Day, though you may have no legal way to spend it.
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
    - >-
      Does the Blood Ritual Wound count toward a knockout? | Does the Wound from Blood Ritual
      count toward a knockout? | Can Blood Ritual knock me out? | blood ritual knockout | Depends.
      The Blood Ritual Wound counts toward a knockout only if you play the card during combat.
    - >-
      Does Blood Ritual played before combat count toward a knockout? | I played Blood Ritual
      before the fight, is that wound counted for being knocked out? | No. The Wound from Blood
      Ritual played before or after a combat does not count toward a knockout.
  subjects: [knockout, wounds]
  threads: [article 34870069]
  added: true
