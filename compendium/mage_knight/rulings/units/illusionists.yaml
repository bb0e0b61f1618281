section: Illusionists
kind: unit
filed_under: [illusionists]

rulings:
- id: illusionists-q1
  title: Which Attacks They Stop
  question: >-
    Can the Illusionists Unit stop a Summoner, an enemy with Arcane Immunity or one with Multiple
    Attacks?
  verdict: depends
  summary: >-
    The Illusionists' white mana ability works on unfortified enemies only. Used before the monster
    is drawn, it stops a Summoner, so nothing is summoned; it also stops all of an enemy's Multiple
    Attacks. It fails against Arcane Immunity, and therefore against a Dragon Summoner.
  standing: official
  asks:
    - >-
      Which enemies can Illusionists stop? | Can the Illusionists Unit stop a Summoner, an enemy
      with Arcane Immunity or one with Multiple Attacks? | The Illusionists' white ability stops
      any unfortified enemy without Arcane Immunity, including a Summoner or one with Multiple
      Attacks.
    - >-
      Can Illusionists stop an Arcane Immune enemy? | Do Illusionists work against Arcane Immunity?
      | Can my Illusionists keep a Dragon Summoner from attacking? | No. The Illusionists' white
      ability fails against Arcane Immunity, and so against a Dragon Summoner.
    - >-
      Do Illusionists stop all Multiple Attacks? | illusionists multiple attacks | Do Illusionists
      shut down all three hits of a Hydra? | Yes. The Illusionists' white ability stops all the
      attacks of an unfortified enemy without Arcane Immunity.
    - >-
      Can Illusionists stop a summon? | Can my Illusionists stop Orc Summoners calling a monster?
      | Yes. Used before the monster is drawn, Illusionists stop an unfortified Summoner without
      Arcane Immunity from summoning.
    - >-
      Can Illusionists stop a fortified enemy? | can illusionists cancel a keep defender | No.
      The Illusionists' white ability works on unfortified enemies only.
  subjects: [summoner, arcane-immunity, multiple-attacks, dragon-summoner]
  references: [combat-s23, illusionists-s2, arcane-immunity-s1, combat-q24]
  cites: [Lost Legion p. 5, Lost Legion p. 6]
  threads: [thread 1000334, article 9018207]

- id: illusionists-s2
  title: Cancel Before the Summon
  question: Can the Illusionists Unit cancel a Summon Attack after the monster is drawn?
  verdict: no
  summary: >-
    To cancel a Summon Attack, spend Illusionists and a white mana as the Block phase opens, before
    the monster is drawn; after the draw the monster will attack. Illusionists can cancel all
    five attack types: Physical, Fire, Ice, Cold Fire and Summon.
  standing: consensus
  asks:
    - >-
      Can Illusionists cancel a monster already summoned? | Can the Illusionists Unit cancel a
      Summon Attack after the monster is drawn? | I drew a nasty brown token, can I use my Illusionists
      on it now? | Can I peek at the summoned monster before using Illusionists? | No. Illusionists
      must cancel a Summon Attack before the monster is drawn; after the draw the monster will
      attack.
    - >-
      Which attacks can Illusionists cancel? | Which attack types can Illusionists cancel? | Illusionists
      can cancel Physical, Fire, Ice, Cold Fire and Summon attacks.
    - >-
      When do Illusionists cancel a summon? | illusionists summon timing | To cancel a summon,
      spend Illusionists and a white mana as the Block phase opens, before the monster is drawn.
    - >-
      Can Illusionists cancel elemental attacks? | Can Illusionists cancel a cold fire attack?
      | Yes. Illusionists can cancel Fire, Ice and Cold Fire attacks as well as physical ones.
  subjects: [summoner]
  references: [combat-s23, banner-of-fear-q6]
  threads: [article 9018207]

- id: illusionists-s3
  title: After Demolish
  question: Can the Illusionists Unit target a site's defender after Demolish?
  verdict: yes
  summary: >-
    Once Demolish has you ignore an enemy's site fortifications, Illusionists can cancel its attack,
    unless that enemy has its own Fortified ability or Arcane Immunity.
  standing: consensus
  asks:
    - >-
      Can Illusionists stop a defender after Demolish? | Can the Illusionists Unit target a site's
      defender after Demolish? | Yes. After Demolish, Illusionists can cancel a site defender's
      attack, unless that enemy has its own Fortified ability or Arcane Immunity.
    - >-
      Does Demolish make an enemy unfortified for Illusionists? | I cast Demolish on the keep,
      can my Illusionists stop its defender? | Do Illusionists work on a castle guard once Demolish
      knocks the walls down? | Depends. Demolish removes only site fortifications, so Illusionists
      still cannot stop an enemy with its own Fortified ability or Arcane Immunity.
  subjects: [demolish, fortified]
  threads: [article 35705766]
