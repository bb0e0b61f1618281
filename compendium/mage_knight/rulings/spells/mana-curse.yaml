section: Mana Curse
kind: spell
filed_under: [mana-curse]

rulings:
- id: mana-curse-s1
  title: With basic Mana Storm
  question: Does the basic effect of Mana Storm trigger Mana Curse?
  verdict: no
  summary: >-
    Gaining a crystal through basic Mana Storm is not using mana, so Mana Curse gives no Wound
    for it.
  standing: consensus
  asks:
    - >-
      Does Mana Storm's crystal trigger Mana Curse? | Does the basic effect of Mana Storm trigger
      Mana Curse? | Does Mana Storm's basic effect count as using mana for Mana Curse? | Red is
      cursed and I took a red crystal with Mana Storm, do I get a Wound? | Does Mana Curse hurt
      me for just getting a gem from Mana Storm? | No. Gaining a crystal through basic Mana Storm
      is not using mana, so Mana Curse gives no Wound for that crystal.
  subjects: [mana-storm]
  references: [who-needs-magic-q1]
  threads: [thread 1373374]
