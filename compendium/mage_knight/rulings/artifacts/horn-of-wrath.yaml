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
    - >-
      Do Horn of Wrath's Wounds come immediately? | Do I take the Wounds from Horn of Wrath immediately?
      | Yes. Wounds from Horn of Wrath are taken at once.
    - >-
      Can Power of Pain use a Horn of Wrath Wound? | Can a Wound from Horn of Wrath be played
      with Power of Pain in the same Attack? | Yes. In the Attack phase, a Wound from Horn of
      Wrath can be played with Power of Pain in the same attack.
    - >-
      When do I take Horn of Wrath's Wounds? | horn of wrath wound timing | I rolled a Wound with
      Horn of Wrath, does it go to my hand now or after combat? | When does the Horn's backlash
      hurt me? | Wounds from Horn of Wrath are taken at once.
  subjects: [wounds, power-of-pain]
  threads: [article 9500079]

- id: horn-of-wrath-s2
  title: Declaring the bonus first
  question: Must I choose the extra Attack of strong Horn of Wrath before rolling?
  verdict: yes
  summary: >-
    With strong Horn of Wrath you declare how much Attack you are adding first, and only then
    roll the dice.
  standing: consensus
  asks:
    - >-
      Must I declare Horn of Wrath's bonus before rolling? | Must I choose the extra Attack of
      strong Horn of Wrath before rolling? | horn of wrath declare before rolling | Yes. With
      strong Horn of Wrath you declare the added Attack first, and only then roll the dice.
    - >-
      Can I add to Horn of Wrath after rolling? | Can I roll the dice for Horn of Wrath one at
      a time and stop when I like? | I broke Horn of Wrath and rolled no Wounds, can I add more
      Attack now? | No. With strong Horn of Wrath you declare the added Attack first, and only
      then roll the dice.
  added: true
