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
  threads: [thread 927026]

- id: soul-harvester-s2
  title: Ranged and Siege phase
  question: Can Soul Harvester be played in the Ranged and Siege Attack phase?
  verdict: depends
  summary: >-
    Strong Soul Harvester can be played in the Ranged and Siege Attack phase to gain crystals
    for the enemies defeated in that phase, but you then give up its Attack 8. The basic effect
    is not normally playable in that phase.
  points:
    - >-
      An effect such as the black mana Siege ability of Altem Mages lets the Attack of Soul Harvester,
      basic or strong, be played in the Ranged and Siege Attack phase.
  standing: consensus
  formerly: >-
    The 2020 edition held that the strong effect was playable in that phase and the basic effect
    was not, with no word of losing the Attack 8 and no exception for Altem Mages.
  asks:
    - In which phase can strong Soul Harvester be played?
    - soul harvester ranged phase
    - I am about to kill enemies with Ranged Attacks, can I break Soul Harvester first?
    - Can I use Soul Harvester before blocking, while shooting?
    - Do I keep the Attack 8 if I break Soul Harvester in the ranged phase?
  subjects: [ranged-attack, siege-attack, altem-mages]
  references: [bow-of-starsdawn-o5]
  threads: [article 21143747, article 44725807]

- id: soul-harvester-o3
  title: No crystal for Volkare
  question: Does strong Soul Harvester give a crystal for defeating Volkare?
  verdict: no
  summary: >-
    The suggested ruling is that strong Soul Harvester gives no crystal for Volkare, since you
    never kill Volkare himself directly.
  standing: open
  asks:
    - Does Volkare count as a defeated enemy for Soul Harvester?
    - soul harvester volkare
    - I wiped out Volkare's army with Soul Harvester, do I get a crystal for him too?
  subjects: [volkare]
  threads: [thread 976511]
  added: true
