section: Soul Harvester
kind: artifact
filed_under: [soul-harvester]

rulings:
- id: soul-harvester-s1
  title: Crystals arrive at once
  question: Can a crystal from Soul Harvester be used in the same combat?
  verdict: yes
  summary: >-
    Soul Harvester gives its crystal the moment an enemy is defeated, so you can spend it against
    another enemy even in the same phase. Summoned monsters give no crystal.
  standing: consensus
  asks:
    - When do I gain the crystals from Soul Harvester?
    - soul harvester summoned monster crystal
    - I killed one enemy with Soul Harvester, can that crystal power my next attack?
    - Does Soul Harvester pay out gems right away or after the fight?
  subjects: [crystals, summoner]

- id: soul-harvester-s2
  title: Ranged and Siege phase
  question: Can Soul Harvester be played in the Ranged and Siege Attack phase?
  verdict: depends
  summary: >-
    Soul Harvester's strong effect is playable in the Ranged and Siege Attack phase; its basic
    effect is not.
  standing: consensus
  asks:
    - In which phase can strong Soul Harvester be played?
    - soul harvester ranged phase
    - I am about to kill enemies with Ranged Attacks, can I break Soul Harvester first?
    - Can I use Soul Harvester before blocking, while shooting?
  subjects: [ranged-attack, siege-attack]
