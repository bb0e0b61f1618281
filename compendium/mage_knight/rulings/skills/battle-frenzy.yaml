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
    - >-
      Can Battle Frenzy be used on its own? | Can Battle Frenzy be used without any other Attack?
      | battle frenzy alone | I have no Attack cards left, can Battle Frenzy kill an enemy by
      itself? | Yes. Battle Frenzy's Attack 2 or Attack 4 can stand alone, with no other Attack
      to add to.
    - >-
      Does Battle Frenzy need another Attack? | Does the plus sign on Battle Frenzy require a
      base Attack? | No. The plus sign on Battle Frenzy does not mean that the Skill needs another
      Attack to add to.
    - >-
      Can Day Sharpshooting be used on its own? | can i use day sharpshooting without a card |
      Yes. Day Sharpshooting's Attack can stand alone, with no other Attack to add to.
    - >-
      What does the plus on an Attack Skill mean? | Is Day Sharpshooting its own attack or only
      a bonus? | Battle Frenzy, Day Sharpshooting and Skills worded like them give an Attack that
      can stand alone, despite the plus sign.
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
    - >-
      Can I rest without Wounds to flip Battle Frenzy? | Can I rest with no Wounds to flip Battle
      Frenzy back? | Does a Standard Rest without Wounds flip back Battle Frenzy? | battle frenzy
      rest no wounds | I am unhurt and Battle Frenzy is face down, can I rest to restore it? |
      Can I take a break just to recharge Battle Frenzy? | Yes. A Standard Rest needs no Wounds,
      and taking one lets you turn Battle Frenzy face up.
    - >-
      Do I need a Wound to rest for Battle Frenzy? | must i be hurt to recharge battle frenzy
      | No. A Standard Rest needs no Wounds, and taking one lets you turn Battle Frenzy face up.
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
    - >-
      Does Battle Frenzy flip back each Round? | Does Battle Frenzy turn face up at the start
      of a Round without resting? | battle frenzy new round | The Round ended with Battle Frenzy
      face down, do I get it back? | Does Battle Frenzy recharge by itself overnight? | Yes. Battle
      Frenzy turns face up when a new Round starts, whether or not you used its flip-back ability.
    - >-
      Is resting the only way to flip Battle Frenzy back? | do i have to rest to get battle frenzy
      back | No. Battle Frenzy also turns face up when a new Round starts, like any flip-back
      Skill.
  subjects: [end-of-round]
  threads: [article 33047453]
