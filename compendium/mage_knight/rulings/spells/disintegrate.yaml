section: Disintegrate
kind: spell
filed_under: [disintegrate]

rulings:
- id: disintegrate-s1
  title: Against Fire Resistance or Arcane Immunity
  question: Can Disintegrate destroy an enemy with Fire Resistance or Arcane Immunity?
  verdict: no
  summary: >-
    Disintegrate cannot destroy an enemy with Arcane Immunity or with Fire Resistance, such as
    Fire Mages. When it destroys some other enemy, those with either trait do not lose the 1 Armor.
  standing: official
  asks:
    - Does Disintegrate's Armor reduction apply to enemies with Fire Resistance?
    - disintegrate fire resist
    - I am facing Fire Mages, can I Disintegrate them?
    - Does Disintegrate kill fireproof monsters?
    - Does Disintegrate work on an enemy with Arcane Immunity?
  subjects: [fire-resistance, arcane-immunity]
  cites: [Lost Legion p. 6, Rulebook p. 8]

- id: disintegrate-s2
  title: Through Tome of All Spells
  question: Does casting Disintegrate through Tome of All Spells get around Fire Resistance?
  verdict: no
  summary: >-
    Enemies with Fire Resistance remain immune to Disintegrate cast through Tome of All Spells,
    even though no mana was spent.
  standing: consensus
  note: The 2020 edition prints 'Disintegration' for the Spell Disintegrate.
  asks:
    - Is Disintegrate still red when cast with Tome of All Spells?
    - tome disintegrate fire resist
    - >-
      I paid no red mana for Disintegrate thanks to the Tome, can it destroy a Fire Dragon?
    - Does a free Disintegrate kill fireproof enemies?
  subjects: [tome-of-all-spells, fire-resistance]
  references: [combat-q7, maximal-effect-q3]

- id: disintegrate-s3
  title: One enemy must be destroyed
  question: Must Disintegrate destroy an enemy for the others to lose Armor?
  verdict: yes
  summary: >-
    Disintegrate destroys exactly one enemy, picked by the caster among those that it can affect.
    The other enemies lose 1 Armor only if an enemy really is destroyed.
  points:
    - >-
      An enemy with Fire Resistance or Arcane Immunity cannot be the one that Disintegrate destroys.
  standing: consensus
  asks:
    - How many enemies does Disintegrate destroy?
    - disintegrate just for armor reduction
    - Can I aim Disintegrate at an immune enemy to get -1 Armor on the rest?
    - Can Disintegrate wipe out a whole group?
  subjects: [armor]
  references: [disintegrate-s1]
  threads: [thread 2420476]
  added: true
