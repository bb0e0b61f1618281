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
  points:
    - Possess must be cast on a Summoner before its monster token is drawn.
    - >-
      Physical, Fire, Ice, Cold Fire, Summon and Multiple Attacks are kinds of attack rather than
      special abilities, so Possess can use them all.
  standing: consensus
  asks:
    - >-
      How does Possess work on a Summoner? | What Attack do you gain by casting Possess on a Summoner?
      | possess summoner | What do I get for mind-controlling an enemy that calls monsters with
      Possess? | When you Possess a Summoner, draw a monster token and take its Attack values.
    - >-
      Do I draw a monster when I Possess a Summoner? | I cast Possess on Orc Summoners, do I draw
      a brown token for the Attack? | Yes. When you Possess a Summoner, draw a monster token and
      take its Attack values.
    - >-
      Can a possessed Summoner's monster attack its own Summoner? | No. The Attack gained by casting
      Possess on a Summoner cannot be turned on the Summoner itself.
    - >-
      Can I Possess a Summoner after its monster is drawn? | No. Possess must be cast on a Summoner
      before its monster token is drawn.
    - >-
      Which kinds of attack can Possess use? | Possess can use Physical, Fire, Ice, Cold Fire,
      Summon and Multiple Attacks, which are kinds of attack rather than special abilities.
  subjects: [summoner]
  references: [combat-s23]
  cites: [Lost Legion p. 5]
  threads: [thread 2473111, article 11776327]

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
      Possessing an enemy with Multiple Attacks, such as Magic Familiars, gives all of them. The
      lean is that they must be used together as one Attack, since Possess lacks the wording that
      lets Puppet Master split them.
  standing: open
  formerly: >-
    The 2020 edition held that Multiple Attacks gained with Possess must be used together, and
    treated that as settled.
  asks:
    - >-
      What Attack does Possess give me? | Which parts of an enemy's attack do you gain with Possess?
      | Possess gives you the enemy's Attack with its element and any City bonus to its value,
      but none of its special abilities.
    - >-
      Does Possess give the enemy's special abilities? | Does Possess give me the enemy's Brutal
      or Poison? | No. Possess never gives Brutal, Swiftness, Poison, Paralyze, Vampiric or Assassination.
    - >-
      Does Possess include the City's attack bonus? | possess city bonus attack | Yes. Possess
      gives you the enemy's Attack with any City bonus to its value.
    - >-
      Does Possess keep the attack's element? | Yes. Possess gives you the enemy's Attack with
      its element.
    - >-
      What does Possess give on Gunners in the blue City? | I cast Possess on Gunners in the blue
      City, what Attack do I get? | Possessing Gunners in the blue City gives Fire Attack 8: their
      6 and the City's 2, without Brutal.
    - >-
      Can I split Multiple Attacks gained by Possess? | Can I split the hits of an enemy with
      Multiple Attacks that I Possess? | No. Possess gives all of an enemy's Multiple Attacks,
      and the lean is that they must be used together as one Attack.
  subjects: [cities, multiple-attacks, brutal, gunners, poison, paralyze, vampiric, assassination,
    swiftness-trait]
  means:
    Magic Familiars: magic-familiars-enemy
  references: [puppet-master-s3]
  cites: [Lost Legion p. 9]
  threads: [thread 1599819, thread 2786159]
  printed_as: Possess O2

- id: possess-s3
  title: Against Arcane Immunity
  question: Can Possess target an enemy with Arcane Immunity?
  verdict: no
  summary: An enemy with Arcane Immunity is not a legal target for Possess.
  standing: consensus
  asks:
    - >-
      Does Possess work against Arcane Immunity? | Can Possess target an enemy with Arcane Immunity?
      | possess arcane immune | I am fighting Sorcerers, can I Possess them? | Can Possess take
      over a magic-immune enemy? | No. An enemy with Arcane Immunity is not a legal target for
      Possess.
    - >-
      Does Arcane Immunity stop Possess? | Yes. An enemy with Arcane Immunity is not a legal target
      for Possess.
  subjects: [arcane-immunity]
  threads: [article 11776327]

- id: possess-s4
  title: Against a lone enemy
  question: Can you cast Possess when there is only one enemy?
  verdict: yes
  summary: >-
    Possess can be cast on a lone enemy, but then it only stops that enemy's attack. The Attack
    gained can never be turned on the possessed enemy itself.
  standing: consensus
  asks:
    - >-
      Can I cast Possess on a lone enemy? | Can you cast Possess when there is only one enemy?
      | possess single enemy | Yes. Possess can be cast on a lone enemy, but then the Spell only
      stops that enemy's attack.
    - >-
      Can Possess make an enemy attack itself? | No. The Attack gained from Possess can never
      be turned on the possessed enemy itself.
    - >-
      What does Possess do against one enemy? | I am fighting one Draconum, what does Possess
      do? | Cast on a lone enemy, Possess only stops that enemy's attack.
  added: true

- id: possess-s5
  title: In PvP combat
  question: When must the Attack from Possess be used in PvP combat?
  summary: >-
    In PvP combat, the Attack gained from Possess must be used in your next Attack phase. There
    is a good case that it cannot wound the possessed Unit itself.
  standing: consensus
  asks:
    - >-
      How does Possess work in PvP? | When must the Attack from Possess be used in PvP combat?
      | possess pvp | How does Possess work against another player? | In PvP combat, the Attack
      gained from Possess must be used in your next Attack phase.
    - >-
      Can a possessed Unit wound itself in PvP? | Can I Possess an opponent's Unit and wound it
      with its own Attack? | No. There is a good case that the Attack from Possess cannot wound
      the possessed Unit itself.
  subjects: [player-versus-player-combat]
  threads: [thread 1072638]
  added: true
