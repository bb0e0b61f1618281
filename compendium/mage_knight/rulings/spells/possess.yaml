section: Possess
kind: spell
filed_under: [possess]

rulings:
- id: possess-s1
  title: Possessing a Summoner
  question: What Attack do you gain by casting Possess on a Summoner?
  summary: >-
    When you Possess a Summoner, draw a monster token and take its Attack values. That Attack
    cannot be turned on the Summoner itself, since the monster is not a separate target.
  standing: consensus
  asks:
    - Can a possessed Summoner's monster attack its own Summoner?
    - possess summoner
    - I cast Possess on Orc Summoners, do I draw a brown token for the Attack?
    - What do I get for mind-controlling an enemy that calls monsters with Possess?
  subjects: [summoner]

- id: possess-q2
  title: What the gained Attack includes
  question: Which parts of an enemy's attack do you gain with Possess?
  summary: >-
    Possess gives you the enemy's Attack with its element and any City bonus to its value, but
    none of its special abilities.
  points:
    - Possess never gives Brutal, Swiftness, Poison, Paralyze, Vampiric or Assassination.
    - >-
      Possessing Gunners (Fire Attack 6, Brutal) in the blue City gives Fire Attack 8: their 6
      and the City's 2, without Brutal.
    - >-
      Possessing an enemy with Multiple Attacks, such as Magic Familiars, gives all of them, to
      be used together as one Attack.
  standing: consensus
  asks:
    - Does Possess give me the enemy's Brutal or Poison?
    - possess city bonus attack
    - I cast Possess on Gunners in the blue City, what Attack do I get?
    - Can I split the hits of an enemy with Multiple Attacks that I Possess?
  subjects: [cities, multiple-attacks, brutal, gunners, poison, paralyze, vampiric, assassination,
    swiftness-trait]
  cites: [Lost Legion p. 9]

- id: possess-s3
  title: Against Arcane Immunity
  question: Can Possess target an enemy with Arcane Immunity?
  verdict: no
  summary: An enemy with Arcane Immunity is not a legal target for Possess.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Possess?
    - possess arcane immune
    - I am fighting Sorcerers, can I Possess them?
    - Can Possess take over a magic-immune enemy?
  subjects: [arcane-immunity]
