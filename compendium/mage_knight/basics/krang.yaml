section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-flip-back-skills
  title: Flip Back Skills
  question: How do Krang's Flip Back Skills work?
  summary: >-
    Krang's Battle Frenzy, Shamanic Ritual and Arcane Disguise have Flip Back: once per turn,
    such a Skill that is face down can be turned face up again within the same Round by meeting
    its own condition. A Skill that is flipped back can be used as before.
  points:
    - Flip Back Skills also turn face up at the start of each Round, as other Skills do.
    - >-
      Shamanic Ritual takes an action to flip back, so it cannot be flipped back on a turn when
      you Rest.
    - Battle Frenzy may be flipped back when you spend a turn resting.
    - Arcane Disguise may be flipped back on any turn for one green mana.
  standing: official
  asks:
    - >-
      How do Flip Back Skills work? | How do Krang's Flip Back Skills work? | flip back ability
      | What new rule does Krang add? | Once per turn, a face-down Flip Back Skill of Krang's
      can be turned face up within the same Round by meeting its own condition.
    - >-
      Which Skills have Flip Back? | Which skills can be flipped back? | Krang's Battle Frenzy,
      Shamanic Ritual and Arcane Disguise have Flip Back.
    - >-
      Can Krang reuse a flipped Skill in the same Round? | Can Krang use a flipped skill again
      in the same round? | Depends. Battle Frenzy, Shamanic Ritual and Arcane Disguise can be
      flipped back and used again if Krang meets that Skill's condition.
    - >-
      Do Flip Back Skills refresh each Round? | do krang's flip back skills reset at the start
      of a round | Yes. Flip Back Skills turn face up at the start of each Round, as other Skills
      do.
    - >-
      Can I flip back Shamanic Ritual while resting? | can i rest and unflip shamanic ritual |
      No. Shamanic Ritual takes an action to flip back, so it cannot be flipped back on a turn
      when you Rest.
    - >-
      How do I flip back Battle Frenzy? | how to refresh battle frenzy | Battle Frenzy may be
      flipped back when you spend a turn resting.
    - >-
      How do I flip back Arcane Disguise? | how to refresh arcane disguise | Arcane Disguise may
      be flipped back on any turn for one green mana.
  subjects: [krang, skill-tokens]
  references: [battle-frenzy-s2, battle-frenzy-s3, shamanic-ritual-s1]
  cites: [Krang p. 1, Krang p. 2]
