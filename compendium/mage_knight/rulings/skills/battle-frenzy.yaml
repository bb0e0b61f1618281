section: Battle Frenzy
kind: skill
hero: Krang
filed_under: [battle-frenzy]

rulings:
- id: battle-frenzy-s1
  title: Usable on its own
  question: Can Battle Frenzy be used without any other Attack?
  verdict: yes
  summary: >-
    Battle Frenzy's Attack 2 or Attack 4 can stand alone; the plus sign does not mean it needs
    another Attack to add to. Day Sharpshooting and Skills worded like it work the same way.
  standing: consensus
  asks:
    - Does the plus sign on Battle Frenzy require a base Attack?
    - battle frenzy alone
    - I have no Attack cards left, can Battle Frenzy kill an enemy by itself?
    - Is Day Sharpshooting its own attack or only a bonus?
  subjects: [day-sharpshooting]
  alike: [day-sharpshooting]
  references: [miscellaneous-s12]
  threads: [thread 1260239]

- id: battle-frenzy-s2
  title: Resting with no Wounds
  question: Can I rest with no Wounds to flip Battle Frenzy back?
  verdict: yes
  summary: A Standard Rest needs no Wounds, and taking one lets you turn Battle Frenzy face up.
  standing: consensus
  asks:
    - Does a Standard Rest without Wounds flip back Battle Frenzy?
    - battle frenzy rest no wounds
    - I am unhurt and Battle Frenzy is face down, can I rest to restore it?
    - Can I take a break just to recharge Battle Frenzy?
  subjects: [resting]
  references: [skill-tokens-s7, resting-q1, resting-s3]
  threads: [thread 1161017]

- id: battle-frenzy-s3
  title: Face up each Round
  question: Does Battle Frenzy turn face up at the start of a Round without resting?
  verdict: yes
  summary: >-
    Battle Frenzy, like any flip-back Skill, turns face up when a new Round starts, whether or
    not you used its flip-back ability.
  standing: consensus
  asks:
    - Is resting the only way to flip Battle Frenzy back?
    - battle frenzy new round
    - The Round ended with Battle Frenzy face down, do I get it back?
    - Does Battle Frenzy recharge by itself overnight?
  subjects: [end-of-round]
  threads: [article 33047453]
