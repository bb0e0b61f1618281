section: Forked Lightning
kind: skill
hero: Braevalar
filed_under: [forked-lightning]

rulings:
- id: forked-lightning-s1
  title: Use in PvP
  question: How does Forked Lightning work in PvP combat?
  summary: >-
    In PvP, Forked Lightning gives Ranged Cold Fire Attack 1 per opposing figure (the Mage Knight
    and each Unit), 3 at most. Where possible you must then put at least 1 damage on that many
    different targets, even to no effect.
  points:
    - >-
      Example with Forked Lightning: with 5 damage against an Armor 4 Mage Knight and Units of
      Armor 3 and 5, you can wound only the Armor 3 Unit, wasting 1 point on each of the other
      two.
  standing: official
  asks:
    - >-
      How does Forked Lightning work in PvP? | How does Forked Lightning work in PvP combat? |
      forked lightning pvp | I attack a player who has two Units, how much does Forked Lightning
      give? | In PvP, Forked Lightning gives Ranged Cold Fire Attack 1 per opposing figure (the
      Mage Knight and each Unit), 3 at most.
    - >-
      Must I spread Forked Lightning's damage in PvP? | Must damage from Forked Lightning be spread
      over different targets in PvP? | Yes. In PvP you must, where possible, put at least 1 damage
      on as many different targets as Forked Lightning counted.
    - >-
      Can all of Forked Lightning hit one target in PvP? | Can I dump all of Forked Lightning
      on the other player's hero? | Depends. In PvP, Forked Lightning's damage must be spread
      over as many targets as it counted where possible, so only a lone target takes everything.
  subjects: [player-versus-player-combat]
  cites: [Shades of Tezla p. 15]
  threads: [article 18757971]

- id: forked-lightning-s2
  title: Faction leaders and Volkare
  question: Do faction leaders and Volkare count as enemies for Forked Lightning?
  verdict: depends
  summary: >-
    Faction leaders (avatars) count as enemies for Forked Lightning. Volkare does not, as he can
    never be attacked directly.
  standing: official
  asks:
    - >-
      Can Forked Lightning target a faction leader? | I am fighting an avatar and two tokens,
      does Forked Lightning hit all three? | Yes. Faction leaders (avatars) count as enemies for
      Forked Lightning.
    - >-
      Can Forked Lightning target Volkare? | forked lightning volkare | does volkare count for
      forked lightning | No. Volkare does not count as an enemy for Forked Lightning, as he can
      never be attacked directly.
    - >-
      Which bosses count for Forked Lightning? | Do faction leaders and Volkare count as enemies
      for Forked Lightning? | Can I zap the boss with Forked Lightning? | Faction leaders count
      as enemies for Forked Lightning, but Volkare does not.
  subjects: [faction-leader, volkare]
  cites: [Lost Legion p. 7, Shades of Tezla p. 15]

- id: forked-lightning-q3
  title: Across enemy groups
  question: Can Forked Lightning hit three enemies that I attack in separate groups?
  verdict: yes
  summary: >-
    Forked Lightning can be shared between groups: Ranged Cold Fire Attack 2 on a pair of enemies
    and 1 on a third, for example. Both attacks must fall in one phase, either Ranged and Siege
    or Attack.
  standing: consensus
  asks:
    - >-
      Can Forked Lightning be split between enemy groups? | Can Forked Lightning hit three enemies
      that I attack in separate groups? | forked lightning separate groups | Yes. Forked Lightning
      can be shared between groups of enemies, provided all the attacks fall in one phase.
    - >-
      How does Forked Lightning work on grouped enemies? | How is Forked Lightning divided when
      enemies are grouped? | I grouped two enemies and left one alone, how much Forked Lightning
      goes on each? | Forked Lightning can give, for example, Ranged Cold Fire Attack 2 on a grouped
      pair of enemies and 1 on a third, in one phase.
    - >-
      Does Forked Lightning add up against a group? | Do the bolts of Forked Lightning add up
      against a stack? | Yes. Forked Lightning gives Ranged Cold Fire Attack 2 against a grouped
      pair of enemies, for example.
  subjects: [grouping-enemies]
  threads: [article 25869271]
  printed_as: Forked Lightning Q4

- id: forked-lightning-s4
  title: All in one phase
  question: >-
    Can Forked Lightning be split between the Ranged and Siege phase and the Attack phase?
  verdict: no
  summary: >-
    The three attacks of Forked Lightning all belong to one phase; none can be held over from
    the Ranged and Siege phase to the Attack phase.
  standing: consensus
  asks:
    - >-
      Can I split Forked Lightning between phases? | Can Forked Lightning be split between the
      Ranged and Siege phase and the Attack phase? | forked lightning split phases | I used Forked
      Lightning on two enemies at range, can I hit the third after blocking? | Can I save one
      Forked Lightning bolt for melee? | No. The three attacks of Forked Lightning all belong
      to one phase, and none can be held over to the Attack phase.
    - >-
      Must Forked Lightning be used all in one phase? | Must every Forked Lightning attack be
      made in the same phase? | Yes. The three attacks of Forked Lightning all belong to one phase.
  subjects: [attack-phase, ranged-attack]
  threads: [thread 1779388]
  printed_as: Forked Lightning S5

- id: forked-lightning-s3-2026
  title: A Single Enemy
  question: Can all three attacks of Forked Lightning go against one enemy?
  verdict: no
  summary: >-
    Against a lone enemy, Forked Lightning gives only Ranged Cold Fire Attack 1. Its other two
    points cannot be added against that enemy.
  standing: consensus
  asks:
    - >-
      Can Forked Lightning hit one enemy three times? | Can all three attacks of Forked Lightning
      go against one enemy? | Is Forked Lightning Attack 3 against a single token? | Can Braevalar
      stack all the lightning bolts on the same target? | No. Against a lone enemy, Forked Lightning
      gives only Ranged Cold Fire Attack 1.
    - >-
      What does Forked Lightning give against one enemy? | forked lightning one enemy | Against
      a lone enemy, Forked Lightning gives only Ranged Cold Fire Attack 1.
  threads: [article 18757971]
  printed_as: Forked Lightning S3
  added: true
