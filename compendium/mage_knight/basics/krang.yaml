section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-flip-back-skills
  title: Flip Back Skills
  question: How do Krang's Flip Back Skills work?
  summary: >-
    Krang's Battle Frenzy, Shamanic Ritual and Arcane Disguise have Flip Back: once per turn, such
    a Skill that is face down can be turned face up again within the same Round by meeting its own
    condition. A Skill that is flipped back can be used as before.
  points:
    - Flip Back Skills also turn face up at the start of each Round, as other Skills do.
    - >-
      Shamanic Ritual takes an action to flip back, so it cannot be flipped back on a turn when
      you Rest.
    - >-
      Battle Frenzy may be flipped back when you spend a turn resting.
    - >-
      Arcane Disguise may be flipped back on any turn for one green mana.
  standing: official
  asks:
    - flip back ability
    - Can Krang use a flipped skill again in the same round?
    - What new rule does Krang add?
    - Which skills can be flipped back?
  subjects: [krang, skill-tokens]
  references: [battle-frenzy-s2, battle-frenzy-s3, shamanic-ritual-s1]
  cites: [Krang p. 1, Krang p. 2]
