section: Magic Talent
kind: advanced-action
filed_under: [magic-talent]

rulings:
- id: magic-talent-q1
  title: The Spell still costs mana
  question: Must you pay mana for a Spell cast from the offer with basic Magic Talent?
  verdict: yes
  summary: A Spell cast from the offer through basic Magic Talent still costs its mana.
  standing: consensus
  asks:
    - >-
      Do I pay mana for a Spell cast with Magic Talent? | Must you pay mana for a Spell cast from
      the offer with basic Magic Talent? | magic talent pay mana | I discarded a red card for
      Magic Talent, do I also need red mana? | Yes. A Spell cast from the offer through basic
      Magic Talent still costs its mana.
    - >-
      Is the Spell free with basic Magic Talent? | Does the basic effect of Magic Talent waive
      the Spell's mana cost? | Is the borrowed spell free with Magic Talent? | No. A Spell cast
      from the offer through basic Magic Talent still costs its mana.
  subjects: [spell-offer, mana]
  threads: [article 12714116]
  printed_as: Magic Talent S1

- id: magic-talent-q2
  title: Call to Glory mid-combat
  question: Can Magic Talent cast Call to Glory to recruit a Unit during combat?
  verdict: yes
  summary: >-
    You may use basic Magic Talent in combat to cast Call to Glory from the offer and recruit
    a Unit on the spot. Both cards carry the Special Effects icon.
  standing: consensus
  asks:
    - >-
      Can Magic Talent cast Call to Glory in combat? | Can Magic Talent cast Call to Glory to
      recruit a Unit during combat? | I am mid-fight and Call to Glory is in the offer, can Magic
      Talent get me a unit? | Can I hire a troop in battle by borrowing a spell with Magic Talent?
      | Yes. Basic Magic Talent can cast Call to Glory from the offer in combat and recruit a
      Unit on the spot.
    - >-
      Can I play Magic Talent in combat? | Is Magic Talent playable during combat? | Yes. Magic
      Talent carries the Special Effects icon and can be used in combat.
  subjects: [call-to-glory, combat, special-effects]
  references: [call-to-glory-s1]
  threads: [article 7933064]

- id: magic-talent-s3
  title: Artifacts have no color
  question: Can you discard an Artifact for basic Magic Talent?
  verdict: no
  summary: An Artifact is colorless, so it cannot be the discard for basic Magic Talent.
  standing: consensus
  asks:
    - >-
      Can I discard an Artifact for Magic Talent? | Can you discard an Artifact for basic Magic
      Talent? | Does an Artifact count as a card of any color for Magic Talent? | magic talent
      discard artifact | I hold only Magic Talent and Ruby Ring, can I discard the ring as red?
      | Can I pitch a treasure to pay for Magic Talent? | No. An Artifact is colorless, so it
      cannot be the discard for basic Magic Talent.
  subjects: [artifact-cards]
  threads: [article 14580102]

- id: magic-talent-o4
  title: The least you must pay
  question: Must you pay the discard or the second mana to play Magic Talent?
  verdict: yes
  summary: >-
    On the favored reading, basic Magic Talent always costs a discarded card, and strong Magic
    Talent always costs a second mana on top of the blue one.
  points:
    - >-
      The card seems also to demand that the second mana for strong Magic Talent has the color
      of a Spell now in the offer.
  standing: open
  asks:
    - >-
      Must I pay Magic Talent's discard or second mana? | Must you pay the discard or the second
      mana to play Magic Talent? | magic talent minimum cost | Yes. On the favored reading, basic
      Magic Talent always costs a discard, and strong Magic Talent always costs a second mana.
    - >-
      Can I skip the discard for basic Magic Talent? | Can I play basic Magic Talent without discarding
      a card? | No. On the favored reading, basic Magic Talent always costs a discarded card.
    - >-
      Can I skip the second mana for strong Magic Talent? | Can I power Magic Talent with a blue
      die and skip the second mana? | No. On the favored reading, strong Magic Talent always costs
      a second mana, seemingly in the color of a Spell in the offer.
  references: [basic-action-cards-s5]
  threads: [article 25271088]
  added: true

- id: magic-talent-s5
  title: No Healing Spell in combat
  question: Can Magic Talent cast a Healing Spell during combat?
  verdict: no
  summary: During combat, a Healing Spell in the offer cannot be cast through Magic Talent.
  standing: consensus
  asks:
    - >-
      Can Magic Talent heal in combat? | Can Magic Talent cast a Healing Spell during combat?
      | Does Magic Talent get around the ban on healing in battle? | magic talent heal in combat
      | I am mid-fight and Restoration is in the offer, can Magic Talent cast it? | No. During
      combat, a Healing Spell in the offer cannot be cast through Magic Talent.
  subjects: [healing]
  references: [blood-of-ancients-s7]
  cites: [Rulebook p. 7, Walkthrough p. 12, Lost Legion p. 9]
  threads: [thread 2945577]
  added: true
