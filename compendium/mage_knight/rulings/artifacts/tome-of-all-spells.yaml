section: Tome of All Spells
kind: artifact
filed_under: [tome-of-all-spells]

rulings:
- id: tome-of-all-spells-s1
  title: No mana to pay
  question: Do I pay any mana for a Spell cast with strong Tome of All Spells?
  verdict: no
  summary: >-
    Strong Tome of All Spells waives the Spell's whole mana cost: the black mana as well as the
    basic color.
  standing: consensus
  asks:
    - Does strong Tome of All Spells require black mana?
    - tome of all spells mana cost
    - I have no mana at all, can I throw away Tome of All Spells for a strong Spell?
    - Is the big spell from the Tome totally free?
  subjects: [mana, black-mana]

- id: tome-of-all-spells-s2
  title: The Spell counts as played
  question: >-
    Does a Spell cast through Tome of All Spells count as a played card, for example for Ambush?
  verdict: yes
  summary: >-
    A Spell cast from the offer takes the place of Tome of All Spells and counts as played, so
    Burning Shield cast this way earns the Ambush bonus. The same reasoning covers Magic Talent,
    and an Advanced Action used through strong Blood of Ancients.
  standing: disputed
  dissent: >-
    Some players deny the Ambush bonus, since the Tome only uses a Spell's effect while Magic
    Talent plays the card; the same objection can be made to Blood of Ancients.
  asks:
    - Does Ambush boost a Spell cast with Tome of All Spells?
    - tome of all spells ambush
    - I played Ambush, then Burning Shield through the Tome, do I get the extra Block?
    - Is a spell borrowed with the Tome treated like one from my hand?
  subjects: [ambush, burning-shield, blood-of-ancients]
  alike: [blood-of-ancients, magic-talent]
