section: Horn of Wrath
kind: artifact
filed_under: [horn-of-wrath]

rulings:
- id: horn-of-wrath-s1
  title: Wounds arrive at once
  question: Do I take the Wounds from Horn of Wrath immediately?
  verdict: yes
  summary: >-
    Wounds from Horn of Wrath are taken at once. In the Attack phase you can therefore play such
    a Wound with Power of Pain in the same attack, for Attack 7 in all.
  standing: consensus
  asks:
    - Can a Wound from Horn of Wrath be played with Power of Pain in the same Attack?
    - horn of wrath wound timing
    - I rolled a Wound with Horn of Wrath, does it go to my hand now or after combat?
    - When does the Horn's backlash hurt me?
  subjects: [wounds, power-of-pain]
