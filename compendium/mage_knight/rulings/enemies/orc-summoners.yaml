section: Orc Summoners
kind: enemy
filed_under: [orc-summoners]

rulings:
- id: orc-summoners-s1
  title: Defeated Before They Summon
  question: >-
    Does a Summoner defeated in the Ranged and Siege Attack phase still summon a monster?
  verdict: no
  summary: >-
    Orc Summoners defeated in the Ranged and Siege Attack phase summon nothing in that combat.
    The same holds for every Summoner, including Dragon Summoners and Shrouded Necromancers.
  standing: consensus
  asks:
    - >-
      Can I kill a Summoner before it summons? | can i shoot a summoner before it summons | orc
      summoners ranged kill | Yes. A Summoner defeated in the Ranged and Siege Attack phase summons
      nothing in that combat.
    - >-
      Does a Summoner killed at range still summon? | does a dead summoner summon | Does a Summoner
      defeated in the Ranged and Siege Attack phase still summon a monster? | I shot the Orc Summoners
      dead, do I still draw a brown token? | No. A Summoner defeated in the Ranged and Siege Attack
      phase summons nothing in that combat.
  subjects: [summoner, ranged-attack, siege-attack, dragon-summoner, shrouded-necromancers]
  alike: [dragon-summoner, shrouded-necromancers]
  references: [combat-s23, shrouded-necromancer-s1]
  threads: [thread 3198195]
  added: true
