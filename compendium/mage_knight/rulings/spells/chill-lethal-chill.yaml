section: Chill, Lethal Chill
kind: spell
filed_under: [chill, lethal-chill]

rulings:
- id: chill-lethal-chill-s1
  title: Against Ice Resistance
  question: Do Chill and Lethal Chill affect an enemy with Ice Resistance?
  verdict: no
  summary: An enemy with Ice Resistance is wholly unaffected by Chill and Lethal Chill.
  standing: consensus
  asks:
    - Does Ice Resistance stop Lethal Chill?
    - chill vs ice resist
    - I am fighting an Ice Dragon, can Chill stop its attack?
    - Does Lethal Chill lower the armor of cold-proof monsters?
  subjects: [ice-resistance]

- id: chill-lethal-chill-o2
  title: Casting after the enemy attacks
  question: Can Chill or Lethal Chill be cast on an enemy that has already dealt its damage?
  verdict: yes
  summary: >-
    The lean is to allow Chill or Lethal Chill after the target has dealt its damage, to remove
    its Fire Resistance or lower its Armor, since waiting only weakens the Spell. By that reading
    it can also be cast between an enemy's Multiple Attacks.
  standing: open
  dissent: >-
    The wording can be read as tying the loss of Fire Resistance or Armor to stopping the enemy's
    attack.
  asks:
    - Can Lethal Chill be played in the Attack phase for the Armor reduction?
    - chill after damage assigned
    - I already took the hit, can I still cast Chill to remove Fire Resistance?
    - Can I cast Chill between two hits from the same monster?
  subjects: [multiple-attacks, assigning-damage]
  references: [amotep-freezers-o2]
