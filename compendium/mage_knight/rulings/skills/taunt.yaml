section: Taunt
kind: skill
hero: Wolfhawk
filed_under: [taunt]

rulings:
- id: taunt-q1
  title: Against Arcane Immunity
  question: Can Taunt reduce the attack of an enemy with Arcane Immunity?
  verdict: yes
  summary: >-
    Taunt can lower the attack of an enemy with Arcane Immunity, since effects on attacks get
    through. It cannot lower that enemy's Armor.
  standing: official
  asks:
    - Can Taunt reduce the Armor of an enemy with Arcane Immunity?
    - taunt arcane immunity
    - I'm fighting an arcane immune enemy, which half of Taunt works?
    - Can Wolfhawk use Taunt on a magic-immune monster?
  subjects: [arcane-immunity, armor]
  cites: [Lost Legion p. 6]

- id: taunt-q2
  title: Too Late for Ranged Attacks
  question: Can Taunt lower an enemy's Armor for the Ranged and Siege Attack phase?
  verdict: no
  summary: >-
    Taunt must be used in the Block phase, so the enemy still has full Armor in the Ranged and
    Siege Attack phase before it.
  standing: consensus
  asks:
    - In which combat phase is Taunt used?
    - taunt ranged phase
    - Can I Taunt an armor 5 enemy down to 3 and kill it with Ranged Attack 3?
    - Can I use Taunt and shoot the monster before it hits me?
  subjects: [ranged-attack, siege-attack, armor]
