section: Who Needs Magic
kind: skill
hero: Tovak
filed_under: [who-needs-magic]

rulings:
- id: who-needs-magic-q1
  title: No Source Die Afterwards
  question: Can you use a Source die after taking +3 from Who Needs Magic?
  verdict: no
  summary: >-
    Taking +3 rather than +2 from Who Needs Magic bars you from using a Source die for the rest
    of that turn.
  standing: consensus
  asks:
    - Does the +3 of Who Needs Magic forbid a later mana die?
    - who needs magic die after
    - I just took the 3 from Who Needs Magic, can I grab a die now?
    - Can I use Who Needs Magic first and dip into the pool later?
  subjects: [source]

- id: who-needs-magic-s2
  title: No Stacking with Sideways Skills
  question: >-
    Can Who Needs Magic share a sideways card with another Skill that boosts sideways cards?
  verdict: no
  summary: >-
    Who Needs Magic, I Don't Give a Damn, Wolf's Howl and Universal Power cannot be combined on
    one sideways card. Each replaces the card's value rather than adding to it, so a second would
    only overwrite the first.
  standing: consensus
  asks:
    - Does Who Needs Magic stack with I Don't Give a Damn?
    - who needs magic stack
    - Tovak has both his sideways skills, can I put them on one card?
    - Is Who Needs Magic a bonus on top or a replacement value?
  subjects: [i-dont-give-a-damn, universal-power, wolfs-howl, sideways-card]
  same_rule: [i-dont-give-a-damn-s1, universal-power-s2, wolfs-howl-s1]
