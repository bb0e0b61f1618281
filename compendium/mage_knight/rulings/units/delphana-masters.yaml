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
    - Can Call to Glory or Banner of Command recruit Delphana Masters?
    - delphana masters call to arms
    - I won a free unit, can I take Delphana Masters?
    - Does the Bonds of Loyalty discount work on Delphana Masters?
    - Where can I hire Delphana Masters?
  subjects: [recruiting, call-to-glory, call-to-arms, banner-of-command, bonds-of-loyalty, rewards]
  cites: [Lost Legion p. 5]

- id: delphana-masters-s2
  title: Abilities Last the Whole Combat
  question: Can Delphana Masters use their abilities at different points of one combat?
  verdict: yes
  summary: >-
    Once activated, Delphana Masters may use as many of their abilities as you like, at any point
    in that combat.
  standing: consensus
  asks:
    - Must Delphana Masters use all their abilities at once?
    - delphana masters multiple abilities
    - >-
      I activated Delphana Masters in the ranged phase, can I use another power while blocking?
    - How many tricks do I get from one tap of Delphana Masters?

- id: delphana-masters-s3
  title: Choosing Targets
  question: Can the abilities of Delphana Masters target different enemies?
  verdict: yes
  summary: >-
    Each Delphana Masters ability you use picks its own target, which may be the same enemy as
    before or another.
  standing: official
  asks:
    - Can Delphana Masters target one enemy with several abilities?
    - delphana masters different targets
    - I used the blue power of Delphana Masters on one enemy, can green go on another?
    - Can I spread Delphana Masters' powers across the garrison?
  cites: [Lost Legion p. 5]

- id: delphana-masters-s4
  title: Against Arcane Immunity
  question: Do the abilities of Delphana Masters affect an enemy with Arcane Immunity?
  verdict: no
  summary: No ability of the Delphana Masters Unit works on an enemy with Arcane Immunity.
  standing: consensus
  asks:
    - Does Arcane Immunity stop all Delphana Masters abilities?
    - delphana masters arcane immunity
    - The enemy is arcane immune, can my Delphana Masters do anything to it?
    - Are Delphana Masters useless against magic-immune monsters?
  subjects: [arcane-immunity]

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
    - How does the Delphana Masters' red mana ability work against Multiple Attacks?
    - delphana masters red block
    - I blocked two of three attacks, do Delphana Masters destroy the enemy?
    - Do Delphana Masters kill a monster I didn't defend against?
  subjects: [multiple-attacks, blocking]

- id: delphana-masters-s6
  title: White Ability and Arcane Immunity
  question: Can the Delphana Masters' white ability remove Arcane Immunity?
  verdict: no
  summary: >-
    The Delphana Masters' white mana ability cannot remove Arcane Immunity, which is not a Resistance.
  standing: consensus
  asks:
    - Is Arcane Immunity a Resistance for Delphana Masters?
    - delphana masters white arcane immunity
    - Can I pay white with Delphana Masters to strip the immunity and then use the rest?
    - Can Delphana Masters switch off a monster's magic immunity?
  subjects: [arcane-immunity]
  references: [delphana-masters-s4]

- id: delphana-masters-s7
  title: Against Fire and Ice Resistance
  question: >-
    Do the Delphana Masters' red and blue abilities work on enemies with the matching Resistance?
  verdict: no
  summary: >-
    Ice Resistance makes an enemy immune to the Delphana Masters' blue mana ability, and Fire
    Resistance to their red one.
  standing: consensus
  asks:
    - Does Ice Resistance stop the Delphana Masters' blue mana ability?
    - delphana masters fire resistance
    - I blocked a Fire Dragon, can Delphana Masters destroy it with red?
    - Which Delphana Masters powers fail on fireproof or cold-proof monsters?
  subjects: [fire-resistance, ice-resistance]
