section: Flame Wave
kind: spell
filed_under: [flame-wave]

rulings:
- id: flame-wave-s1
  title: Faction leaders count
  question: Does a faction leader count as an enemy for Flame Wave?
  verdict: yes
  summary: A faction leader (avatar) is included when you count enemies for Flame Wave.
  standing: official
  asks:
    - >-
      Does a faction leader count for Flame Wave? | Does a faction leader count as an enemy for
      Flame Wave? | Do Avatars add to Flame Wave's strength? | flame wave faction leader | I am
      fighting the Dark Crusader leader, does he add to my Flame Wave? | Does the Tezla boss count
      for Flame Wave? | Yes. A faction leader (avatar) is included when you count enemies for
      Flame Wave.
  subjects: [faction-leader]
  references: [flame-wave-o5]
  cites: [Shades of Tezla p. 5, 'Shades of Tezla, FAQ']

- id: flame-wave-s2
  title: Enemies defeated earlier
  question: Do enemies defeated in an earlier phase of the combat count for Flame Wave?
  verdict: no
  summary: >-
    Flame Wave's Block gains nothing from enemies defeated with Ranged or Siege Attacks beforehand,
    and its Attack gains nothing from enemies defeated ahead of the Attack phase.
  standing: consensus
  asks:
    - >-
      Do enemies defeated in earlier phases count for Flame Wave? | Do enemies defeated in an
      earlier phase of the combat count for Flame Wave? | Do enemies defeated in the Ranged and
      Siege phase increase Flame Wave? | flame wave count dead enemies | Does Flame Wave use the
      number of foes the fight started with? | No. Flame Wave gains nothing from enemies defeated
      in an earlier phase of the combat.
    - >-
      How many enemies count for Flame Wave after ranged kills? | I shot one of three defenders
      first, how many count for Flame Wave? | Flame Wave counts the enemies still present, and
      gains nothing from those defeated in an earlier phase of the combat.
  threads: [thread 2408524, thread 1396180]

- id: flame-wave-s3
  title: Which enemies you are facing
  question: Does Flame Wave count enemies outside the group you are attacking?
  verdict: yes
  summary: >-
    Flame Wave counts every enemy present, whichever ones you group for the attack; the suggestion
    is to include those already blocked or defeated in the current phase too. In a cooperative
    City assault, count only the enemies assigned to you, rampaging ones included.
  points:
    - Summoned monsters are left out of the count for Flame Wave.
  standing: consensus
  asks:
    - >-
      Which enemies count for Flame Wave? | flame wave count all enemies or group | how do i count
      enemies for flame wave | Flame Wave counts every enemy present, whichever ones you group
      for the attack, but not summoned monsters.
    - >-
      Does Flame Wave count enemies outside the attacked group? | Does Flame Wave count enemies
      outside the group you are attacking? | I am attacking one of four defenders with Flame Wave,
      do all four count? | Yes. Flame Wave counts every enemy present, whichever ones you group
      for the attack.
    - >-
      Which enemies count for Flame Wave in a cooperative assault? | In a cooperative City assault,
      Flame Wave counts only the enemies assigned to you, rampaging ones included.
    - >-
      Do already blocked enemies count for Flame Wave? | Do foes I already blocked this phase
      still boost Flame Wave? | Yes. The suggestion is that Flame Wave also counts enemies already
      blocked or defeated in the current phase.
  subjects: [grouping-enemies, cooperative-assault]
  references: [flame-wave-q4]
  threads: [article 20273229]

- id: flame-wave-q4
  title: Summoned monsters do not count
  question: Do summoned monsters count toward Flame Wave's Block?
  verdict: no
  summary: >-
    For Flame Wave's Block, count the Summoner's token and leave out whatever it summons. The
    minority view seems to conflict with an official statement on Summoners.
  standing: disputed
  dissent: >-
    A few players count the summoned monsters in place of the Summoner during the Block phase.
  asks:
    - >-
      Do summoned monsters count for Flame Wave? | Do summoned monsters count toward Flame Wave's
      Block? | flame wave summoned monsters count | Do the extra brown tokens boost Flame Wave?
      | No. Most players count the Summoner's token for Flame Wave's Block and leave out whatever
      it summons.
    - >-
      How is a Summoner counted for Flame Wave? | The Dragon Summoner drew two monsters, how many
      enemies is that for Flame Wave? | Most players count the Summoner's token as one enemy for
      Flame Wave's Block, and leave out whatever it summons.
  subjects: [summoner]
  references: [combat-s23]
  threads: [article 19984684, thread 764791]

- id: flame-wave-o5
  title: Counting Volkare
  question: Does Volkare count as an enemy for Flame Wave?
  verdict: depends
  summary: >-
    The lean is to count Volkare for Flame Wave's Block, since he attacks much as faction leaders
    do and they count as enemies, but not for its Attack, since he cannot be attacked directly.
  standing: open
  asks:
    - >-
      Does Volkare count for Flame Wave? | Does Volkare count as an enemy for Flame Wave? | Is
      Volkare an enemy token for Flame Wave's Block and Attack? | flame wave volkare | Does the
      general himself boost Flame Wave? | Depends. The lean is to count Volkare for Flame Wave's
      Block, but not for its Attack.
    - >-
      Does Volkare count for Flame Wave's Block? | I am blocking Volkare's army with Flame Wave,
      do I count Volkare himself? | Yes. The lean is to count Volkare for Flame Wave's Block,
      since he attacks much as faction leaders do.
    - >-
      Does Volkare count for Flame Wave's Attack? | No. The lean is not to count Volkare for Flame
      Wave's Attack, since he cannot be attacked directly.
  subjects: [volkare]
  cites: [Shades of Tezla p. 5]
  threads: [article 16211757]
