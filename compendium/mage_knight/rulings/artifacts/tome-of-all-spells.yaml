section: Tome of All Spells
kind: artifact
filed_under: [tome-of-all-spells]

rulings:
- id: tome-of-all-spells-s1
  title: No casting cost to pay
  question: Do I pay the casting cost of a Spell cast with strong Tome of All Spells?
  verdict: no
  summary: >-
    Strong Tome of All Spells waives the Spell's casting cost: the black mana as well as the basic
    color. Any extra cost in the Spell's own effect must still be paid.
  points:
    - >-
      Mana Thunderbolt and Mana Bolt still need their additional mana when cast through Tome of
      All Spells.
  standing: consensus
  asks:
    - >-
      Does strong Tome of All Spells need mana? | Do I pay the casting cost of a Spell cast with
      strong Tome of All Spells? | Does strong Tome of All Spells require black mana? | tome of
      all spells mana cost | No. Strong Tome of All Spells waives the Spell's casting cost, black
      mana included, though extra costs in the Spell's effect remain.
    - >-
      Can strong Tome of All Spells cast without mana? | I have no mana at all, can I throw away
      Tome of All Spells for a strong Spell? | Yes. Strong Tome of All Spells waives the Spell's
      casting cost, black mana included, though extra costs in the Spell's effect remain.
    - >-
      Does Mana Bolt need its extra mana through the Tome? | Do I pay the extra mana for Mana
      Bolt cast through the Tome? | Yes. Mana Bolt and Mana Thunderbolt still need their additional
      mana when cast through Tome of All Spells.
  subjects: [mana, black-mana, mana-bolt, mana-thunderbolt]
  references: [blood-of-ancients-s6]
  threads: [thread 1338529, thread 2681951]

- id: tome-of-all-spells-s2
  title: The Spell counts as played
  question: >-
    Does a Spell cast through Tome of All Spells count as a played card, for example for Ambush?
  verdict: yes
  summary: >-
    A Spell cast from the offer takes the place of Tome of All Spells and counts as played, so
    Burning Shield or Exploding Shield cast this way earns the Ambush bonus. The same reasoning
    covers Magic Talent, and an Advanced Action used through strong Blood of Ancients.
  standing: disputed
  dissent: >-
    Some players deny the Ambush bonus, since the Tome only uses a Spell's effect while Magic
    Talent plays the card; the same objection can be made to Blood of Ancients.
  asks:
    - >-
      Does Ambush work with Tome of All Spells? | Does Ambush boost a Spell cast with Tome of
      All Spells? | tome of all spells ambush | I played Ambush, then Burning Shield through the
      Tome, do I get the extra Block? | Yes. Though some players disagree, a Spell cast through
      Tome of All Spells can earn the Ambush bonus.
    - >-
      Does a Spell cast through the Tome count as played? | Does a Spell cast through Tome of
      All Spells count as a played card, for example for Ambush? | Is a spell borrowed with the
      Tome treated as a card I played? | Yes. Though some players disagree, a Spell cast through
      Tome of All Spells takes the Tome's place and counts as played.
  subjects: [ambush, burning-shield, blood-of-ancients, exploding-shield]
  alike: [blood-of-ancients, magic-talent]
  threads: [thread 1153497]

- id: tome-of-all-spells-s3
  title: No healing Spells in combat
  question: Can Tome of All Spells cast a healing Spell during combat?
  verdict: no
  summary: >-
    During combat, Tome of All Spells cannot cast a healing Spell such as Restoration or Rebirth.
  standing: official
  asks:
    - >-
      Can Tome of All Spells heal in combat? | Can Tome of All Spells cast a healing Spell during
      combat? | Does Tome of All Spells get around the ban on healing in combat? | tome of all
      spells heal in combat | Restoration is in the offer, can I cast it with the Tome in the
      middle of a fight? | No. During combat, Tome of All Spells cannot cast a healing Spell such
      as Restoration or Rebirth.
  subjects: [healing, combat, restoration, rebirth]
  cites: [Lost Legion p. 9]
  threads: [thread 2945577]
  added: true

- id: tome-of-all-spells-s4
  title: Discarding an Artifact
  question: Can an Artifact be discarded to cast a Spell with Tome of All Spells?
  verdict: no
  summary: >-
    Artifacts have no color, so discarding one for Tome of All Spells matches no Spell and achieves
    nothing.
  standing: consensus
  asks:
    - >-
      Does an Artifact work as the discard for Tome of All Spells? | Can an Artifact be discarded
      to cast a Spell with Tome of All Spells? | tome of all spells discard artifact | I only
      have another Artifact in hand, can it pay for the Tome? | No. Artifacts have no color, so
      discarding one for Tome of All Spells matches no Spell.
    - >-
      Which Spell does an Artifact match for the Tome? | What color is an Artifact for Tome of
      All Spells? | Artifacts have no color, so discarding one for Tome of All Spells matches
      no Spell.
  subjects: [artifact-cards]
  added: true

- id: tome-of-all-spells-s5
  title: The same Spell with Magic Talent
  question: Can Tome of All Spells and Magic Talent both cast the same Spell from the offer?
  verdict: yes
  summary: >-
    One Spell in the offer can be cast twice, once through Magic Talent and once through Tome
    of All Spells.
  standing: consensus
  asks:
    - >-
      Can the Tome and Magic Talent cast the same Spell? | Can Tome of All Spells and Magic Talent
      both cast the same Spell from the offer? | tome of all spells magic talent same spell |
      I used Magic Talent on a Spell in the offer, can the Tome cast it again? | Yes. One Spell
      in the offer can be cast twice, once through Magic Talent and once through Tome of All Spells.
    - >-
      Can one Spell in the offer be cast twice? | Can I cast a Spell from the offer twice in a
      turn? | Depends. A Spell in the offer can be cast twice if you use both Magic Talent and
      Tome of All Spells.
  subjects: [magic-talent]
  references: [maximal-effect-s19]
  added: true
