section: Wolf's Howl
kind: skill
hero: Wolfhawk
filed_under: [wolfs-howl]

rulings:
- id: wolfs-howl-s1
  title: No Stacking with Sideways Skills
  question: Can Wolf's Howl share a sideways card with another Skill that boosts sideways cards?
  verdict: no
  summary: >-
    Wolf's Howl replaces a sideways card's +1 with +4, and that card cannot also use Power of
    Pain, Universal Power, Who Needs Magic or I Don't Give a Damn.
  standing: consensus
  asks:
    - >-
      Does Wolf's Howl stack with other sideways Skills? | Can Wolf's Howl share a sideways card
      with another Skill that boosts sideways cards? | Does Wolf's Howl stack with Who Needs Magic?
      | wolfs howl power of pain | I used Wolf's Howl on this card, can I add I Don't Give a Damn?
      | No. A card boosted by Wolf's Howl cannot also use Power of Pain, Universal Power, Who
      Needs Magic or I Don't Give a Damn.
    - >-
      Which Skills don't stack with Wolf's Howl? | Can I pile a second skill on top of Wolf's
      Howl? | Power of Pain, Universal Power, Who Needs Magic and I Don't Give a Damn cannot share
      a sideways card with Wolf's Howl.
  subjects: [universal-power, power-of-pain, i-dont-give-a-damn, who-needs-magic, sideways-card]
  same_rule: [who-needs-magic-s2, i-dont-give-a-damn-s1, universal-power-s2]
  references: [power-of-pain-s2, who-needs-magic-s2]
  threads: [article 29260708]
