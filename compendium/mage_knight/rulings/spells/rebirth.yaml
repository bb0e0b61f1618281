section: Rebirth
kind: spell
filed_under: [rebirth]

rulings:
- id: rebirth-q1
  title: In a Dungeon by day
  question: Can you cast Rebirth in a Dungeon or Tomb during the Day?
  verdict: no
  summary: >-
    Rebirth cannot be cast in a Dungeon or Tomb by Day. As a Healing Spell it is barred from combat,
    and you are underground, with black mana usable, only while the combat lasts.
  standing: official
  asks:
    - >-
      Can I cast Rebirth in a Dungeon by Day? | Can you cast Rebirth in a Dungeon or Tomb during
      the Day? | Do a Dungeon's Night rules let me cast Rebirth by Day? | rebirth dungeon day
      | I just won in a Tomb in daytime, can I cast Rebirth with black mana before leaving? |
      Can I heal with Rebirth while underground? | No. Rebirth is a Healing Spell barred from
      combat, and you are underground, with black mana usable, only while the combat lasts.
  subjects: [dungeon-and-tomb, black-mana]
  references: [combat-q1]
  cites: [Official FAQ]

- id: rebirth-s2
  title: Readying happens at once
  question: Can Rebirth ready the same Unit twice?
  verdict: no
  summary: >-
    Rebirth can ready several Units, but does so all at once, so no Unit can be used in between
    and readied again. Its Heal points can be kept for later as usual.
  standing: consensus
  asks:
    - >-
      Can Rebirth ready the same Unit twice? | rebirth refresh same unit twice | I readied my
      Peasants with Rebirth, can I use them and ready them again with the leftover levels? | No.
      Rebirth readies its Units all at once, so no Unit can be used in between and readied again.
    - >-
      Can I delay Rebirth's readying? | Can Rebirth's readying be delayed until later in the turn?
      | No. Rebirth readies its Units all at once.
    - >-
      Can I save Rebirth's Heal points for later? | Yes. Rebirth's Heal points can be kept for
      later as usual.
    - >-
      Which parts of Rebirth can wait? | Can I save Rebirth's healing or untaps for later? | Rebirth's
      Heal points can be kept for later as usual, but its readying happens all at once.
  subjects: [refresh-unit, healing]
  references: [miscellaneous-s9]
  threads: [article 10549049]
