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
    - >-
      Does Disintegrate work against Fire Resistance? | Can Disintegrate destroy an enemy with
      Fire Resistance or Arcane Immunity? | disintegrate fire resist | I am facing Fire Mages,
      can I Disintegrate them? | Does Disintegrate kill fireproof monsters? | No. Disintegrate
      cannot destroy an enemy with Fire Resistance, such as Fire Mages, or one with Arcane Immunity.
    - >-
      Does Disintegrate work against Arcane Immunity? | Does Disintegrate work on an enemy with
      Arcane Immunity? | No. Disintegrate can neither destroy an enemy with Arcane Immunity nor
      lower its Armor.
    - >-
      Does Disintegrate lower a Fire Resistant enemy's Armor? | Does Disintegrate's Armor reduction
      apply to enemies with Fire Resistance? | No. When Disintegrate destroys some other enemy,
      those with Fire Resistance or Arcane Immunity do not lose the 1 Armor.
  subjects: [fire-resistance, arcane-immunity]
  means:
    Fire Mages: fire-mages-enemy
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
    - >-
      Does Tome of All Spells get Disintegrate past Fire Resistance? | Does casting Disintegrate
      through Tome of All Spells get around Fire Resistance? | tome disintegrate fire resist |
      I paid no red mana for Disintegrate thanks to the Tome, can it destroy a Fire Dragon? |
      Does a free Disintegrate kill fireproof enemies? | No. Enemies with Fire Resistance remain
      immune to Disintegrate cast through Tome of All Spells, even though no mana was spent.
    - >-
      Is Disintegrate still red through Tome of All Spells? | Is Disintegrate still red when cast
      with Tome of All Spells? | Yes. Enemies with Fire Resistance remain immune to Disintegrate
      cast through Tome of All Spells, even though no mana was spent.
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
    - >-
      Must Disintegrate destroy an enemy to lower Armor? | Must Disintegrate destroy an enemy
      for the others to lose Armor? | Yes. The other enemies lose 1 Armor to Disintegrate only
      if an enemy really is destroyed.
    - >-
      How many enemies does Disintegrate destroy? | Disintegrate destroys exactly one enemy, picked
      by the caster among those that the Spell can affect.
    - >-
      Can I cast Disintegrate just for the Armor reduction? | disintegrate just for armor reduction
      | Can I aim Disintegrate at an immune enemy to get -1 Armor on the rest? | No. The other
      enemies lose 1 Armor to Disintegrate only if an enemy really is destroyed, and an immune
      enemy cannot be that one.
    - >-
      Can Disintegrate destroy a group of enemies? | Can Disintegrate wipe out a whole group?
      | No. Disintegrate destroys exactly one enemy.
  subjects: [armor]
  references: [disintegrate-s1]
  threads: [thread 2420476]
  added: true
