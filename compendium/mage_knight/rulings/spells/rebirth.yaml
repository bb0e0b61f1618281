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
    - Do a Dungeon's Night rules let me cast Rebirth by Day?
    - rebirth dungeon day
    - I just won in a Tomb in daytime, can I cast Rebirth with black mana before leaving?
    - Can I heal with Rebirth while underground?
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
    - Can Rebirth's readying be delayed until later in the turn?
    - rebirth refresh same unit twice
    - >-
      I readied my Peasants with Rebirth, can I use them and ready them again with the leftover
      levels?
    - Can I save Rebirth's healing or untaps for later?
  subjects: [refresh-unit, healing]
  references: [miscellaneous-s9]
  threads: [article 10549049]
