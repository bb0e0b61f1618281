section: Into the Heat
kind: advanced-action
filed_under: [into-the-heat]

rulings:
- id: into-the-heat-s1
  title: Needs an Attack or Block
  question: Does Into the Heat give Attack or Block to a Unit ability that has none?
  verdict: no
  summary: >-
    Into the Heat improves only a Unit that already has Attack or Block, and only when the ability
    you activate has such a value.
  standing: consensus
  asks:
    - >-
      Does Into the Heat help Units with no Attack or Block? | Does Into the Heat give Attack
      or Block to a Unit ability that has none? | into the heat unit with no attack | I played
      Into the Heat, can my Herbalists fight now? | Do noncombat troops get anything from Into
      the Heat? | No. Into the Heat improves only a Unit ability that already has an Attack or
      Block value.
    - >-
      Does Into the Heat need a Unit's own Attack or Block? | Must the activated Unit ability
      have an Attack or Block value for Into the Heat? | Yes. Into the Heat improves only a Unit
      ability that already has an Attack or Block value.
  subjects: [units]
  threads: [article 14767323]

- id: into-the-heat-s2
  title: Bonus keeps the element
  question: Does the Into the Heat bonus take on the element of the Unit's Attack or Block?
  verdict: yes
  summary: >-
    Into the Heat enlarges what a Unit already has, keeping its type and element, and grants nothing
    new. Fire Attack 4 rises to Fire Attack 6, or 7 with the stronger effect.
  standing: consensus
  asks:
    - >-
      Does the Into the Heat bonus keep the Unit's element? | Does the Into the Heat bonus take
      on the element of the Unit's Attack or Block? | Does Into the Heat only increase an existing
      Unit ability? | into the heat fire attack bonus | My unit has Fire Attack 4 under Into the
      Heat, is the extra fire too? | Yes. Into the Heat only enlarges what a Unit has, keeping
      its type and element, so Fire Attack 4 becomes Fire Attack 6, or 7.
    - >-
      Is the Into the Heat bonus always physical? | Are the added points from Into the Heat just
      plain damage? | No. The Into the Heat bonus has the type and element of the Unit's own Attack
      or Block.
  subjects: [elements, units]
  references: [into-the-heat-s5]
  dropped: true

- id: into-the-heat-s3
  title: Shocktroops and Utem Swordsmen
  question: >-
    Can Shocktroops and Utem Swordsmen still be wounded by their own abilities under Into the
    Heat?
  verdict: yes
  summary: >-
    Into the Heat does not protect these Units from their own abilities. Shocktroops that lower
    an attack by 3 must still take its damage, as the designer confirmed. Utem Swordsmen using
    their stronger Attack or Block are still wounded, since that is not assigning damage.
  standing: consensus
  asks:
    - >-
      Can Units wound themselves under Into the Heat? | Can Shocktroops and Utem Swordsmen still
      be wounded by their own abilities under Into the Heat? | into the heat utem swordsmen wound
      | I played Into the Heat and used the Swordsmen's big attack, are they wounded? | Yes. Into
      the Heat does not protect Shocktroops or Utem Swordsmen from their own abilities.
    - >-
      Do Shocktroops take damage under Into the Heat? | Is damage assigned to Shocktroops while
      Into the Heat is active? | Depends. Under Into the Heat, Shocktroops still take the damage
      of an attack that they lowered by 3.
    - >-
      Do Shocktroops still take their attack's damage under Into the Heat? | Can Shocktroops still
      soak the hit they weakened after Into the Heat? | Yes. Shocktroops that lower an attack
      by 3 must still take its damage under Into the Heat.
  subjects: [shocktroops, utem-swordsmen, assigning-damage]
  references: [shocktroops-s4, utem-swordsmen-s1]

- id: into-the-heat-s4
  title: Units hurt in PvP
  question: Can a PvP opponent assign damage to your Units after you play Into the Heat?
  verdict: yes
  summary: >-
    A PvP opponent can still assign damage to your Units while Into the Heat is in effect.
  standing: consensus
  asks:
    - >-
      Can my Units be damaged in PvP after Into the Heat? | Can a PvP opponent assign damage to
      your Units after you play Into the Heat? | into the heat pvp | Another player attacks and
      I play Into the Heat, can he wound my units? | Yes. A PvP opponent can still assign damage
      to your Units under Into the Heat.
    - >-
      Does Into the Heat protect my Units in PvP? | Does Into the Heat protect my Units from damage
      in PvP? | Are my troops untouchable in a duel thanks to Into the Heat? | No. A PvP opponent
      can still assign damage to your Units under Into the Heat.
  subjects: [player-versus-player-combat, assigning-damage]
  threads: [article 20234809]

- id: into-the-heat-s5
  title: Every type is raised
  question: Does Into the Heat boost every type of Unit Attack and Block?
  verdict: yes
  summary: >-
    Into the Heat raises Unit Attacks and Blocks of every kind, from physical Attack to Siege
    Ice Attack and Cold Fire Block.
  points:
    - >-
      Into the Heat turns a Unit's Siege Fire Attack 4 into Siege Fire Attack 6, or 7 with the
      strong effect.
  standing: consensus
  asks:
    - >-
      Does Into the Heat boost Ranged and Siege Attacks? | Does Into the Heat boost every type
      of Unit Attack and Block? | Does Into the Heat increase Ranged and Siege Attacks? | into
      the heat siege | I played Into the Heat, do my Catapults get the bonus? | Yes. Into the
      Heat raises Unit Attacks and Blocks of every kind, Ranged and Siege included.
    - >-
      Which Unit Attacks does Into the Heat boost? | Does Into the Heat help my archers or only
      melee troops? | Into the Heat raises Unit Attacks and Blocks of every type and element.
  subjects: [siege-attack, ranged-attack, elements]
  references: [combat-s5]
  threads: [article 7933064, article 27386743]
  printed_as: Into the Heat S2

- id: into-the-heat-s6
  title: The German name
  question: What is Into the Heat called in German?
  summary: >-
    The German card is named Ins Kampfgetümmel, about plunging into a fight already under way.
    'Into the Fray' might be a closer translation.
  standing: consensus
  asks:
    - >-
      What is Into the Heat called in German? | What is the German title of Into the Heat? | ins
      kampfgetümmel english | I have the German card Ins Kampfgetümmel, which one is it? | Into
      the Heat is named Ins Kampfgetümmel in German.
    - >-
      What does the name Into the Heat mean? | why is it called into the heat | Into the Heat's
      German name is about plunging into a fight already under way, closer to "Into the Fray".
  dropped: true
