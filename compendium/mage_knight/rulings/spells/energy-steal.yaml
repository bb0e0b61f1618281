section: Energy Steal
kind: spell
filed_under: [energy-steal]

rulings:
- id: energy-steal-q1
  title: In a Dungeon by day
  question: Can you cast Energy Steal in a Dungeon or Tomb during the Day?
  verdict: no
  summary: >-
    Energy Steal cannot be cast in a Dungeon or Tomb by Day. As a Healing Spell it is barred from
    combat, and you are underground, with black mana usable, only while the combat lasts.
  standing: consensus
  asks:
    - >-
      Can I cast Energy Steal in a Dungeon by Day? | Can you cast Energy Steal in a Dungeon or
      Tomb during the Day? | Do a Dungeon's Night rules let me cast Energy Steal by Day? | energy
      steal dungeon day | I just won in a Tomb in daytime, can I cast Energy Steal with black
      mana before leaving? | Can I use Energy Steal while underground? | No. Energy Steal is a
      Healing Spell barred from combat, and you are underground, with black mana usable, only
      while the combat lasts.
  subjects: [dungeon-and-tomb, black-mana]
  references: [combat-q1, rebirth-q1]
  threads: [article 8558430]

- id: energy-steal-s2
  title: The Unit must be spent
  question: Can Energy Steal heal a wounded Unit that is not spent?
  verdict: no
  summary: >-
    Energy Steal cannot heal a wounded Unit that is still ready. It can ready a spent Unit that
    has no Wound, and you may then still spend opponents' Units.
  standing: consensus
  asks:
    - >-
      Can Energy Steal heal a ready Unit? | Can Energy Steal heal a wounded Unit that is not spent?
      | energy steal heal ready unit | No. Energy Steal cannot heal a wounded Unit that is still
      ready.
    - >-
      Can Energy Steal ready an unwounded Unit? | Can Energy Steal ready a spent Unit that is
      unwounded? | I readied a healthy Unit with Energy Steal, can I still spend my opponents'
      Units? | Yes. Energy Steal can ready a spent Unit that has no Wound, and you may then still
      spend opponents' Units.
    - >-
      Must my Unit be spent for Energy Steal? | Does my unit have to be tapped for Energy Steal
      to fix it? | Yes. Energy Steal cannot heal a wounded Unit that is still ready.
  subjects: [refresh-unit, healing]
  threads: [article 16570107]

- id: energy-steal-s3
  title: A Unit with two Wounds
  question: Does Energy Steal heal both Wounds of a doubly wounded Unit?
  verdict: no
  summary: Energy Steal removes just one Wound from a Unit that has two.
  standing: consensus
  asks:
    - >-
      Does Energy Steal heal both Wounds on a Unit? | Does Energy Steal heal both Wounds of a
      doubly wounded Unit? | energy steal two wounds | My Unit was poisoned, does Energy Steal
      heal it completely? | Does Energy Steal fully fix a unit that is hurt twice? | No. Energy
      Steal removes just one Wound from a Unit that has two.
    - >-
      How many Wounds does Energy Steal heal? | How many Wounds does Energy Steal heal on a Unit?
      | Energy Steal removes just one Wound from a Unit, even if the Unit has two.
  subjects: [healing]
  threads: [article 8847555]

- id: energy-steal-s4
  title: Spending a wounded Unit
  question: Can Energy Steal spend an opponent's wounded Unit?
  verdict: yes
  summary: A Wound on an opponent's Unit does not keep Energy Steal from spending it.
  standing: consensus
  asks:
    - >-
      Can Energy Steal spend an opponent's wounded Unit? | Are opponents' wounded Units legal
      targets for Energy Steal? | energy steal wounded enemy unit | My rival's only Unit is wounded,
      can Energy Steal still spend it? | Can I tap someone's hurt unit with Energy Steal? | Yes.
      A Wound on an opponent's Unit does not keep Energy Steal from spending that Unit.
  subjects: [units]
  references: [energy-flow-s2]
