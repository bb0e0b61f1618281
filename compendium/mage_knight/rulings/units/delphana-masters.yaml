section: Delphana Masters
kind: unit
filed_under: [delphana-masters]

rulings:
- id: delphana-masters-s1
  title: Recruited Only by Interaction
  question: Can Delphana Masters be gained other than by interaction?
  verdict: no
  summary: >-
    Delphana Masters are recruited only by interacting at a City or Refugee Camp. Call to Glory,
    strong Banner of Command and combat rewards cannot give them, and Call to Arms cannot use
    them. They can be recruited with Bonds of Loyalty, at its Influence discount.
  standing: official
  asks:
    - >-
      Can I get Delphana Masters without interacting? | Can Delphana Masters be gained other than
      by interaction? | No. Delphana Masters are recruited only by interacting at a City or Refugee
      Camp.
    - >-
      Can I get Delphana Masters for free? | Can Call to Glory or Banner of Command recruit Delphana
      Masters? | I won a free unit, can I take Delphana Masters? | No. Call to Glory, strong Banner
      of Command and combat rewards cannot give Delphana Masters.
    - >-
      Can Call to Arms use Delphana Masters? | delphana masters call to arms | No. Call to Arms
      cannot use Delphana Masters.
    - >-
      Can Bonds of Loyalty recruit Delphana Masters? | Does the Bonds of Loyalty discount work
      on Delphana Masters? | Yes. Delphana Masters can be recruited with Bonds of Loyalty, at
      its Influence discount.
    - >-
      Where can I recruit Delphana Masters? | Where can I hire Delphana Masters? | Delphana Masters
      are recruited only by interacting at a City or Refugee Camp.
  subjects: [recruiting, call-to-glory, call-to-arms, banner-of-command, bonds-of-loyalty, rewards]
  references: [call-to-arms-s9, call-to-glory-s4]
  cites: [Lost Legion p. 5]
  threads: [thread 914105]

- id: delphana-masters-s2
  title: Abilities Last the Whole Combat
  question: Can Delphana Masters use their abilities at different points of one combat?
  verdict: yes
  summary: >-
    Once activated, Delphana Masters may use as many of their abilities as you like, at any point
    in that combat. Each ability works only once a turn.
  standing: official
  asks:
    - >-
      Can Delphana Masters use several abilities in one combat? | Can Delphana Masters use their
      abilities at different points of one combat? | delphana masters multiple abilities | I activated
      Delphana Masters in the ranged phase, can I use another power while blocking? | Yes. Once
      activated, Delphana Masters may use each of their abilities once, at any point in that combat.
    - >-
      Must Delphana Masters use their abilities together? | Must Delphana Masters use all their
      abilities at once? | No. Once activated, Delphana Masters may use their abilities at any
      point in that combat.
    - >-
      How many abilities can Delphana Masters use? | How many tricks do I get from one tap of
      Delphana Masters? | Once activated, Delphana Masters may use as many of their abilities
      as you like in that combat, each once a turn.
    - >-
      Can Delphana Masters use one ability twice? | can delphana masters repeat the same power
      | No. Each Delphana Masters ability works only once a turn.
  cites: [Lost Legion p. 5]
  threads: [article 10704473, thread 2764501]

- id: delphana-masters-s3
  title: Choosing Targets
  question: Can the abilities of Delphana Masters target different enemies?
  verdict: yes
  summary: >-
    Each Delphana Masters ability you use picks its own target, which may be the same enemy as
    before or another.
  standing: official
  asks:
    - >-
      Can Delphana Masters target different enemies? | Can the abilities of Delphana Masters target
      different enemies? | delphana masters different targets | I used the blue power of Delphana
      Masters on one enemy, can green go on another? | Can I spread Delphana Masters' powers across
      the garrison? | Yes. Each Delphana Masters ability picks its own target.
    - >-
      Can Delphana Masters stack abilities on one enemy? | Can Delphana Masters target one enemy
      with several abilities? | Yes. Several Delphana Masters abilities may target the same enemy.
  cites: [Lost Legion p. 5]

- id: delphana-masters-s4
  title: Against Arcane Immunity
  question: Do the abilities of Delphana Masters affect an enemy with Arcane Immunity?
  verdict: no
  summary: No ability of the Delphana Masters Unit works on an enemy with Arcane Immunity.
  standing: consensus
  asks:
    - >-
      Do Delphana Masters work against Arcane Immunity? | Do the abilities of Delphana Masters
      affect an enemy with Arcane Immunity? | delphana masters arcane immunity | The enemy is
      arcane immune, can my Delphana Masters do anything to it? | No. None of the Delphana Masters'
      abilities works on an enemy with Arcane Immunity.
    - >-
      Does Arcane Immunity stop Delphana Masters? | Does Arcane Immunity stop all Delphana Masters
      abilities? | Are Delphana Masters useless against magic-immune monsters? | Yes. None of
      the Delphana Masters' abilities works on an enemy with Arcane Immunity.
  subjects: [arcane-immunity]
  threads: [thread 1755405]

- id: delphana-masters-s5
  title: Red Ability Needs Full Blocks
  question: >-
    Must all of an enemy's attacks be blocked for the Delphana Masters' red ability to destroy
    it?
  verdict: yes
  summary: >-
    The Delphana Masters' red mana ability destroys an enemy only if you block it successfully,
    which for Multiple Attacks means blocking every one.
  standing: consensus
  asks:
    - >-
      Must I block every attack for Delphana Masters' red ability? | Must all of an enemy's attacks
      be blocked for the Delphana Masters' red ability to destroy it? | delphana masters red block
      | Yes. The Delphana Masters' red ability destroys an enemy only if you block every one of
      its attacks.
    - >-
      How does the Delphana Masters' red ability work? | How does the Delphana Masters' red mana
      ability work against Multiple Attacks? | The Delphana Masters' red ability destroys an enemy
      only if you block it, which for Multiple Attacks means every attack.
    - >-
      Can Delphana Masters destroy an enemy not fully blocked? | I blocked two of three attacks,
      do Delphana Masters destroy the enemy? | Do Delphana Masters kill a monster I didn't defend
      against? | No. The Delphana Masters' red ability destroys an enemy only if you block every
      one of its attacks.
  subjects: [multiple-attacks, blocking]
  threads: [article 12538850, thread 1755405]

- id: delphana-masters-s6
  title: White Ability and Arcane Immunity
  question: Can the Delphana Masters' white ability remove Arcane Immunity?
  verdict: no
  summary: >-
    The Delphana Masters' white mana ability cannot remove Arcane Immunity, which is not a Resistance.
  points:
    - >-
      The Delphana Masters' white ability works on an enemy that has only fortifications or only
      Resistances; it need not have both.
  standing: consensus
  asks:
    - >-
      Can Delphana Masters remove Arcane Immunity? | Can the Delphana Masters' white ability remove
      Arcane Immunity? | Is Arcane Immunity a Resistance for Delphana Masters? | delphana masters
      white arcane immunity | Can I pay white with Delphana Masters to strip the immunity and
      then use the rest? | Can Delphana Masters switch off a monster's magic immunity? | No. Arcane
      Immunity is not a Resistance, so the Delphana Masters' white ability cannot remove it.
    - >-
      Does Delphana Masters' white ability need both fortification and Resistance? | No. The Delphana
      Masters' white ability works on an enemy with only fortifications or only Resistances.
  subjects: [arcane-immunity]
  references: [delphana-masters-s4, earthquake-s4]
  threads: [article 24540951, thread 3110116]

- id: delphana-masters-s7
  title: Against Fire and Ice Resistance
  question: >-
    Do the Delphana Masters' red and blue abilities work on enemies with the matching Resistance?
  verdict: no
  summary: >-
    Ice Resistance makes an enemy immune to the Delphana Masters' blue mana ability, and Fire
    Resistance to their red one. Using their white ability on that enemy first removes its Resistances,
    and red and blue then work.
  standing: consensus
  asks:
    - >-
      Do Delphana Masters' red and blue abilities beat matching Resistance? | Do the Delphana
      Masters' red and blue abilities work on enemies with the matching Resistance? | delphana
      masters fire resistance | I blocked a Fire Dragon, can Delphana Masters destroy it with
      red? | No. Fire Resistance stops the Delphana Masters' red ability and Ice Resistance their
      blue one, unless their white ability removes the Resistances first.
    - >-
      Does Ice Resistance stop Delphana Masters' blue ability? | Does Ice Resistance stop the
      Delphana Masters' blue mana ability? | Yes. Ice Resistance stops the Delphana Masters' blue
      ability, unless their white ability removes the Resistance first.
    - >-
      Which Resistances stop Delphana Masters? | Which Delphana Masters powers fail on fireproof
      or cold-proof monsters? | Fire Resistance stops the Delphana Masters' red ability, and Ice
      Resistance their blue one.
    - >-
      Can Delphana Masters remove Resistances first, then use red or blue? | Yes. Once the Delphana
      Masters' white ability removes an enemy's Resistances, their red and blue abilities work
      on it.
  subjects: [fire-resistance, ice-resistance]
  threads: [thread 2764501]

- id: delphana-masters-s8
  title: With Resistance Break
  question: Can you use Resistance Break before Delphana Masters remove an enemy's Resistances?
  verdict: yes
  summary: >-
    You choose the order, so Tovak can lower an enemy's Armor with Resistance Break and then strip
    its Resistances with the Delphana Masters' white mana ability.
  standing: consensus
  asks:
    - >-
      Does Resistance Break combine with Delphana Masters? | Can you use Resistance Break before
      Delphana Masters remove an enemy's Resistances? | Do Resistance Break and the Delphana Masters'
      white ability combine? | delphana masters resistance break | Does Resistance Break's Armor
      loss stay after Delphana Masters remove the Resistances? | Yes. Tovak can lower an enemy's
      Armor with Resistance Break and then strip its Resistances with the Delphana Masters' white
      ability.
  subjects: [resistance-break]
  threads: [thread 3533017]
  added: true
