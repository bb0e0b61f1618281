section: Chill, Lethal Chill
kind: spell
filed_under: [chill, lethal-chill]

rulings:
- id: chill-lethal-chill-s1
  title: Against Ice Resistance or Arcane Immunity
  question: Do Chill and Lethal Chill affect an enemy with Ice Resistance or Arcane Immunity?
  verdict: no
  summary: >-
    An enemy with Ice Resistance or Arcane Immunity is wholly unaffected by Chill and Lethal Chill.
  standing: consensus
  asks:
    - >-
      Does Chill work against Ice Resistance? | Do Chill and Lethal Chill affect an enemy with
      Ice Resistance or Arcane Immunity? | chill vs ice resist | I am fighting an Ice Dragon,
      can Chill stop its attack? | Does Lethal Chill lower the armor of cold-proof monsters? |
      No. An enemy with Ice Resistance or Arcane Immunity is wholly unaffected by Chill and Lethal
      Chill.
    - >-
      Does Chill work against Arcane Immunity? | does lethal chill work against arcane immunity
      | Can Chill stop the attack of an enemy with Arcane Immunity? | No. An enemy with Arcane
      Immunity is wholly unaffected by Chill and Lethal Chill.
    - >-
      Does Ice Resistance stop Chill? | Does Ice Resistance stop Lethal Chill? | does arcane immunity
      stop chill | Yes. An enemy with Ice Resistance or Arcane Immunity is wholly unaffected by
      Chill and Lethal Chill.
  subjects: [ice-resistance, arcane-immunity]
  threads: [article 28458258, article 27381507]

- id: chill-lethal-chill-o2
  title: Casting after the enemy attacks
  question: Can Chill or Lethal Chill be cast on an enemy that has already dealt its damage?
  verdict: yes
  summary: >-
    Chill or Lethal Chill may be cast after the target has dealt its damage, to remove its Fire
    Resistance or lower its Armor, since waiting only weakens the Spell. Either can also be cast
    between an enemy's Multiple Attacks.
  points:
    - >-
      The wording of Chill and Lethal Chill seems to tie those losses to stopping the attack,
      but the compendium sees no harm in a late casting.
  standing: consensus
  formerly: >-
    The 2020 edition held that this was an open question, while leaning toward the same answer.
  asks:
    - >-
      Can I cast Chill after the enemy deals damage? | Can Chill or Lethal Chill be cast on an
      enemy that has already dealt its damage? | Can Lethal Chill be played in the Attack phase
      for the Armor reduction? | chill after damage assigned | I already took the hit, can I still
      cast Chill to remove Fire Resistance? | Yes. Chill or Lethal Chill may be cast after the
      target has dealt its damage, to remove its Fire Resistance or lower its Armor.
    - >-
      Can I cast Chill between Multiple Attacks? | Can I cast Chill between two hits from the
      same monster? | Yes. Chill or Lethal Chill can be cast between an enemy's Multiple Attacks.
  subjects: [multiple-attacks, assigning-damage]
  references: [amotep-freezers-o2]
  threads: [article 29235219]
  printed_as: Chill, Lethal Chill Q2

- id: chill-lethal-chill-s3
  title: Against a Summoner
  question: Do Chill and Lethal Chill stop a Summoner from summoning?
  verdict: yes
  summary: >-
    A Summoner targeted by Chill or Lethal Chill draws no monster token. Neither Spell works on
    a Summoner with Ice Resistance or Arcane Immunity.
  standing: consensus
  asks:
    - >-
      Does Chill stop a Summoner from summoning? | Do Chill and Lethal Chill stop a Summoner from
      summoning? | chill summoner | Yes. A Summoner targeted by Chill or Lethal Chill draws no
      monster token, unless it has Ice Resistance or Arcane Immunity.
    - >-
      Does a chilled Summoner still draw a brown token? | I cast Lethal Chill on Orc Summoners,
      does a monster still appear? | No. A Summoner targeted by Chill or Lethal Chill draws no
      monster token, unless it has Ice Resistance or Arcane Immunity.
  subjects: [summoner]
  references: [chill-lethal-chill-s1, illusionists-s2]
  threads: [thread 2748895]
  added: true
