section: Dueling
kind: skill
hero: Wolfhawk
filed_under: [dueling]

rulings:
- id: dueling-s1
  title: The Block need not succeed
  question: Must the enemy be fully blocked for Dueling to give its Attack and Fame?
  verdict: no
  summary: >-
    Putting Dueling's Block 1 on an enemy qualifies you for its Attack 1 and Fame +1 even if the
    block fails. The Skill starts in the Block phase, so it cannot be used on an enemy already
    killed by Ranged or Siege Attacks.
  standing: consensus
  asks:
    - Can Dueling be used on an enemy defeated in the Ranged and Siege phase?
    - dueling failed block
    - I used Dueling's Block 1 but still took the damage, do I get Attack 1?
    - Do I get the Dueling xp for shooting a monster dead first?
  subjects: [blocking, fame]

- id: dueling-s2
  title: Against Summoners
  question: If Dueling blocks a summoned monster, does its Attack 1 apply to the Summoner?
  verdict: yes
  summary: >-
    Using Dueling's Block on a summoned monster gives its Attack 1 against the Summoner in the
    Attack phase, because the monster's attack is the Summoner's own.
  standing: disputed
  dissent: Some players do not let the Attack 1 carry over to the Summoner.
  asks:
    - How does Dueling work against a Summoner?
    - dueling summoner
    - >-
      I used Dueling on the brown token the Orc Summoners drew, can I hit the orcs with it?
    - Is the Dueling attack lost when the called-in monster vanishes?
  subjects: [summoner]
  references: [combat-s23]
