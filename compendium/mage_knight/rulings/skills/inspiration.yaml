section: Inspiration
kind: skill
hero: Norowas
filed_under: [inspiration]

rulings:
- id: inspiration-q1
  title: No healing in combat
  question: Can Inspiration heal a Unit during combat?
  verdict: no
  summary: >-
    Inspiration is a healing effect, marked by the hand symbol, so it cannot heal a Unit in combat.
  standing: consensus
  asks:
    - >-
      Can Inspiration heal a Unit during combat? | inspiration in combat | My Unit was just wounded,
      can I use Inspiration so it can attack? | Can Norowas patch up a troop mid-fight with Inspiration?
      | No. Inspiration is a healing effect, so the Skill cannot heal a Unit in combat.
    - >-
      Is Inspiration a healing effect? | Does Inspiration count as a healing effect? | Yes. Inspiration
      is a healing effect, marked by the hand symbol, so the Skill cannot heal a Unit in combat.
  subjects: [healing, combat]
  threads: [article 19403164]

- id: inspiration-s2
  title: A Unit with two Wounds
  question: Does Inspiration remove both Wounds from a Unit that has two?
  verdict: no
  summary: Inspiration removes one Wound from a Unit, so a Unit with two keeps the other.
  standing: consensus
  asks:
    - >-
      Does Inspiration heal both Wounds on a Unit? | Does Inspiration remove both Wounds from
      a Unit that has two? | inspiration two wounds | My Unit has two Wounds from Poison, does
      Inspiration clear both? | Does Inspiration fully cure a poisoned troop? | No. Inspiration
      removes one Wound from a Unit, so a Unit with two keeps the other.
    - >-
      How many Wounds does Inspiration heal? | How many Wounds does Inspiration heal on a Unit?
      | Inspiration removes one Wound from a Unit, so a Unit with two keeps the other.
  subjects: [healing, poison, wounds]
  threads: [article 10020816]
