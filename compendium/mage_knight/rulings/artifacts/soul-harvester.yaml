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
    - >-
      Can I spend a Soul Harvester crystal in the same combat? | Can a crystal from Soul Harvester
      be used in the same combat? | I killed one enemy with Soul Harvester, can that crystal power
      my next attack? | Yes. Soul Harvester gives its crystal the moment an enemy is defeated,
      so you can spend it even in the same phase.
    - >-
      When does Soul Harvester give its crystals? | When do I gain the crystals from Soul Harvester?
      | Does Soul Harvester pay out gems right away or after the fight? | Soul Harvester gives
      its crystal the moment an enemy is defeated.
    - >-
      Do summoned monsters give Soul Harvester crystals? | soul harvester summoned monster crystal
      | No. Summoned monsters give no crystal for Soul Harvester.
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
    - >-
      Can I play Soul Harvester in the Ranged phase? | Can Soul Harvester be played in the Ranged
      and Siege Attack phase? | soul harvester ranged phase | Can I use Soul Harvester before
      blocking, while shooting? | Depends. Strong Soul Harvester can be played in the Ranged phase
      for crystals, giving up its Attack 8; the basic effect normally cannot.
    - >-
      Can strong Soul Harvester give crystals for ranged kills? | I am about to kill enemies with
      Ranged Attacks, can I break Soul Harvester first? | Yes. Strong Soul Harvester played in
      the Ranged and Siege Attack phase gives crystals for that phase's kills, but loses its Attack
      8.
    - >-
      When can I play strong Soul Harvester? | In which phase can strong Soul Harvester be played?
      | Besides the Attack phase, strong Soul Harvester can be played in the Ranged and Siege
      Attack phase, giving up its Attack 8.
    - >-
      Do I keep Soul Harvester's Attack 8 in the Ranged phase? | Do I keep the Attack 8 if I break
      Soul Harvester in the ranged phase? | No. Strong Soul Harvester played in the Ranged phase
      loses its Attack 8, unless an effect such as the Altem Mages' makes it Siege.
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
    - >-
      Does Soul Harvester give a crystal for Volkare? | Does strong Soul Harvester give a crystal
      for defeating Volkare? | Does Volkare count as a defeated enemy for Soul Harvester? | soul
      harvester volkare | I wiped out Volkare's army with Soul Harvester, do I get a crystal for
      him too? | No. The suggested ruling is that Soul Harvester gives no crystal for Volkare,
      since you never kill him directly.
  subjects: [volkare]
  threads: [thread 976511]
  added: true
