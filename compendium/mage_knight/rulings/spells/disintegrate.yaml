section: Disintegrate
kind: spell
filed_under: [disintegrate]

rulings:
- id: disintegrate-s1
  title: Against Fire Resistance
  question: Can Disintegrate destroy an enemy with Fire Resistance?
  verdict: no
  summary: >-
    Disintegrate cannot destroy an enemy with Fire Resistance, such as Fire Mages. When it destroys
    some other enemy, those with Fire Resistance do not lose the 1 Armor either.
  standing: consensus
  asks:
    - Does Disintegrate's Armor reduction apply to enemies with Fire Resistance?
    - disintegrate fire resist
    - I am facing Fire Mages, can I Disintegrate them?
    - Does Disintegrate kill fireproof monsters?
  subjects: [fire-resistance]

- id: disintegrate-s2
  title: Through Tome of All Spells
  question: Does casting Disintegrate through Tome of All Spells get around Fire Resistance?
  verdict: no
  summary: >-
    Enemies with Fire Resistance remain immune to Disintegrate cast through Tome of All Spells,
    even though no mana was spent.
  standing: consensus
  note: The source prints 'Disintegration' for the Spell Disintegrate.
  asks:
    - Is Disintegrate still red when cast with Tome of All Spells?
    - tome disintegrate fire resist
    - >-
      I paid no red mana for Disintegrate thanks to the Tome, can it destroy a Fire Dragon?
    - Does a free Disintegrate kill fireproof enemies?
  subjects: [tome-of-all-spells, fire-resistance]
