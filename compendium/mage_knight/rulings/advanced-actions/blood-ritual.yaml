section: Blood Ritual
kind: advanced-action
filed_under: [blood-ritual]

rulings:
- id: blood-ritual-s1
  title: One crystal at most
  question: Can strong Blood Ritual turn more than one mana into crystals?
  verdict: no
  summary: Strong Blood Ritual lets you exchange a single mana for a crystal, once.
  standing: consensus
  asks:
    - How many times can I use the crystal option of Blood Ritual?
    - blood ritual multiple crystals
    - I have spare tokens from Blood Ritual, can I crystallize them all?
    - How many gems can I bank with Blood Ritual?
  subjects: [crystals]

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
