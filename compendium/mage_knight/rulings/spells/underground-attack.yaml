section: Underground Attack
kind: spell
filed_under: [underground-attack]

rulings:
- id: underground-attack-s1
  title: Arcane Immunity and site fortifications
  question: >-
    Does Underground Attack bypass site fortifications against an enemy with Arcane Immunity?
  verdict: yes
  summary: >-
    Underground Attack bypasses the site's fortifications against every defender, including any
    with Arcane Immunity.
  standing: consensus
  asks:
    - >-
      Does Underground Attack ignore site fortifications despite Arcane Immunity? | Does Underground
      Attack bypass site fortifications against an enemy with Arcane Immunity? | Are site fortifications
      ignored by Underground Attack when a defender has Arcane Immunity? | underground attack
      arcane immunity | I tunnelled into a Mage Tower with Underground Attack and found Sorcerers,
      can I use Ranged Attack? | Yes. Underground Attack bypasses the site's fortifications against
      every defender, including any with Arcane Immunity.
    - >-
      Does Arcane Immunity stop Underground Attack? | Does a magic-immune guard keep its castle
      protection from Underground Attack? | No. Underground Attack bypasses the site's fortifications
      against every defender, including any with Arcane Immunity.
  subjects: [arcane-immunity, fortified]
  references: [demolish-s3]
  threads: [article 23055683, article 19092454]

- id: underground-attack-s2
  title: Passing beneath obstacles
  question: >-
    Can Underground Attack pass beneath rampaging enemies, Cities, Keeps or other Mage Knights?
  verdict: yes
  summary: >-
    Underground Attack can take you under Mage Knights, Keeps, Cities, rampaging enemies and similar
    obstacles. The move provokes no rampaging enemies.
  standing: consensus
  asks:
    - >-
      Can Underground Attack pass under enemies and Keeps? | Can Underground Attack pass beneath
      rampaging enemies, Cities, Keeps or other Mage Knights? | underground attack through occupied
      hex | An orc stands between me and the Keep, can I go under it with Underground Attack?
      | Can I dig below another player or a castle with Underground Attack? | Yes. Underground
      Attack can take you under Mage Knights, Keeps, Cities, rampaging enemies and similar obstacles.
    - >-
      Do enemies or fortified sites block Underground Attack? | Do rampaging enemies or fortified
      sites obstruct the move of Underground Attack? | No. Underground Attack can take you under
      Mage Knights, Keeps, Cities, rampaging enemies and similar obstacles.
    - >-
      Does Underground Attack provoke rampaging enemies? | No. The move of Underground Attack
      provokes no rampaging enemies.
  subjects: [rampaging-enemy, movement, keep, cities]
  threads: [article 13389101]

- id: underground-attack-s3
  title: Ending on an empty site
  question: >-
    How do I tunnel to a conquered fortified site with no opponent in it: Underground Attack or
    Underground Travel?
  summary: >-
    Underground Travel is the effect to use for finishing at a conquered fortified site that holds
    no rival Mage Knight; Underground Attack is not needed.
  points:
    - >-
      Underground Travel cannot finish at an opponent's Keep, even an empty one, since the rulebook
      does not count that Keep as a safe space.
  standing: consensus
  asks:
    - >-
      How do I tunnel to a conquered fortified site? | How do I tunnel to a conquered fortified
      site with no opponent in it: Underground Attack or Underground Travel? | underground attack
      empty conquered site | I want to surface in a Mage Tower that was already taken, which side
      of the Underground spell do I cast? | Use Underground Travel, not Underground Attack, to
      finish at a conquered fortified site that holds no rival Mage Knight and is not an opponent's
      Keep.
    - >-
      Do I need Underground Attack to reach a conquered site? | Do I need Underground Attack to
      end on an already conquered fortified site? | Depends. Underground Travel can finish at
      a conquered fortified site that holds no rival Mage Knight, but not at an opponent's Keep.
    - >-
      Can Underground Travel end on a conquered fortified site? | Can Underground Travel drop
      me in a captured castle with nobody in it? | Depends. Underground Travel can finish at a
      conquered fortified site that holds no rival Mage Knight, but not at an opponent's Keep.
  subjects: [underground-travel]
  threads: [article 13546335]

- id: underground-attack-s4
  title: Reaching the green City
  question: Can Underground Attack be used to assault the green City?
  verdict: yes
  summary: >-
    Underground Attack can assault the green City. Its space looks like swamp, but every City
    space counts as City terrain.
  standing: consensus
  asks:
    - >-
      Can Underground Attack assault the green City? | Can Underground Attack be used to assault
      the green City? | The green City is drawn on a swamp, can I still tunnel in with Underground
      Attack? | Yes. Underground Attack can assault the green City, since every City space counts
      as City terrain.
    - >-
      Is the green City a swamp for Underground Attack? | Does the swamp restriction of Underground
      Attack rule out the green City? | underground attack green city swamp | Is the green city
      too marshy to dig into with Underground Attack? | No. The green City's space looks like
      swamp but counts as City terrain, so Underground Attack can assault it.
  subjects: [cities, swamp]
  threads: [article 34899686, article 12124417]

- id: underground-attack-o5
  title: PvP on a mountain
  question: >-
    Can Underground Attack reach a rival Mage Knight who stopped on a mountain with Mountain Lore?
  verdict: no
  summary: >-
    The lean is that Underground Attack cannot reach a Mage Knight on a mountain. The Spell probably
    needs a destination you could enter by normal movement, and a space closed to Underground
    Travel is probably closed to Underground Attack too.
  standing: open
  note: >-
    The 2026 edition adds that the destination must be a fortified site, but the card also allows
    another player's space.
  asks:
    - >-
      Can Underground Attack reach a player on a mountain? | Can Underground Attack reach a rival
      Mage Knight who stopped on a mountain with Mountain Lore? | Can I start PvP combat on a
      mountain space with Underground Attack? | underground attack pvp mountain lore | My opponent
      parked on a mountain using Mountain Lore, can I hit them with Underground Attack? | Can
      I tunnel up to a player hiding on a peak and fight them? | No. The lean is that Underground
      Attack cannot reach a Mage Knight on a mountain.
  subjects: [player-versus-player-combat, mountain, mountain-lore]
  references: [underground-travel-o2]
  threads: [thread 1332406, thread 2709104]

- id: underground-attack-o6
  title: Against Volkare
  question: Can Underground Attack be used to attack Volkare?
  verdict: depends
  summary: >-
    The Lost Legion rulebook expressly allows Underground Attack for an assault on Volkare. The
    compendium, which does not mention that rule, rejects it where his space is not a fortified
    site, such as a mountain, and leans against it at his Camp.
  standing: open
  dissent: >-
    Some allow it against Volkare's Camp when the Camp replaces a City; the compendium finds that
    case weak.
  asks:
    - >-
      Can I use Underground Attack on Volkare? | Can Underground Attack be used to attack Volkare?
      | underground attack volkare | Yes. The Lost Legion rulebook expressly allows Underground
      Attack for an assault on Volkare, though the compendium rejects it outside fortified sites.
    - >-
      Where can Underground Attack reach Volkare? | Can I tunnel into Volkare's Camp with Underground
      Attack? | Volkare is on a mountain, can I hit him with Underground Attack? | The Lost Legion
      rulebook allows Underground Attack against Volkare; the compendium rejects it outside fortified
      sites, as on a mountain, and leans against his Camp.
  subjects: [volkare]
  references: [underground-attack-o5, basics-volkare-attacking-him]
  cites: [Lost Legion p. 8]
  threads: [thread 1037814, thread 1029195]
  added: true
