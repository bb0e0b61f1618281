section: Mana Storm
kind: advanced-action
filed_under: [mana-storm]

rulings:
- id: mana-storm-s1
  title: The powering die is unavailable
  question: Can the Source die that powers Mana Storm be rerolled and used again by it?
  verdict: no
  summary: >-
    A Source die spent to power Mana Storm is not among those you roll and use. With Solo Conquest's
    three dice, that leaves at most 2; power it with a token or crystal and all 3 are available.
  standing: consensus
  asks:
    - >-
      Can Mana Storm reuse the die that powered it? | Can the Source die that powers Mana Storm
      be rerolled and used again by it? | No. A Source die spent to power Mana Storm is not among
      the dice that you roll and use.
    - >-
      How many dice does Mana Storm give in solo? | How many dice can strong Mana Storm use in
      Solo Conquest? | mana storm solo dice | I powered Mana Storm with a die, do I still get
      three more? | Is it better to pay for Mana Storm with a gem than from the pool? | In Solo
      Conquest, strong Mana Storm can use at most 2 dice if a die powered it, or all 3 if a token
      or crystal did.
  subjects: [source, solo-conquest]
  threads: [article 33429049, thread 827864]

- id: mana-storm-s2
  title: Partially attending PvP
  question: Can Mana Storm be used while partially attending PvP combat?
  verdict: yes
  summary: Mana Storm is usable in PvP combat, even when you attend only partially.
  standing: consensus
  asks:
    - >-
      Can I play Mana Storm in PvP? | Can Mana Storm be used while partially attending PvP combat?
      | mana storm pvp | Another player attacked me and I am not taking my turn early, can I play
      Mana Storm? | Does Mana Storm work when I defend in a duel? | Yes. Mana Storm is usable
      in PvP combat, even when you attend only partially.
    - >-
      Must I attend PvP fully to use Mana Storm? | Does Mana Storm require fully attending PvP?
      | No. Mana Storm is usable in PvP combat even when you attend only partially.
  subjects: [player-versus-player-combat]
  threads: [article 11501949]
