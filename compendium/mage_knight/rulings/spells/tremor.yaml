section: Tremor
kind: spell
filed_under: [tremor]

rulings:
- id: tremor-s1
  title: What all enemies means
  question: Which enemies does 'all enemies' cover on Tremor and similar effects?
  summary: >-
    On Tremor, Earthquake and other effects with that phrase, 'all enemies' covers every enemy
    you face, however you group them for attacks. In a cooperative assault it leaves out the enemies
    facing other players.
  standing: consensus
  asks:
    - Does Tremor affect only the enemies grouped in one attack?
    - tremor all enemies meaning
    - >-
      We are assaulting a City together, does my Earthquake lower the Armor of my partner's enemies?
    - Does Tremor weaken everyone in the fight?
  subjects: [earthquake, cooperative-assault, grouping-enemies]
