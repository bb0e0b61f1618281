section: Vial of Toxin
kind: faction-token
filed_under: [vial-of-toxin]

rulings:
- id: vial-of-toxin-s1
  title: Any Physical Attack
  question: Can Vial of Toxin boost a Unit's Attack?
  verdict: yes
  summary: >-
    Vial of Toxin can boost a Physical Attack from any source, including a Unit or a card played
    sideways.
  standing: official
  asks:
    - >-
      Which Attacks can Vial of Toxin boost? | Which Attacks can Vial of Toxin be added to? |
      Vial of Toxin can boost a Physical Attack from any source, including a Unit or a card played
      sideways.
    - >-
      Does Vial of Toxin work on a Unit's Attack? | Can Vial of Toxin boost a Unit's Attack? |
      vial of toxin unit | My Peasants are attacking, can I add Vial of Toxin? | Yes. Vial of
      Toxin can boost a Physical Attack from any source, including a Unit.
    - >-
      Does Vial of Toxin work on a sideways card? | Can Vial of Toxin be added to a sideways card?
      | Yes. Vial of Toxin can boost the Physical Attack of a card played sideways.
    - >-
      Is Vial of Toxin only for cards? | Is the poison vial only for my own cards? | No. Vial
      of Toxin can boost a Physical Attack from any source, including a Unit.
  subjects: [units, sideways-card]
  cites: ['Shades of Tezla, FAQ']
  threads: [thread 2452101, thread 1475415]

- id: vial-of-toxin-s2
  title: With Ghostly Elixir
  question: >-
    In the Ranged and Siege Attack phase, can Vial of Toxin add +3 to an Attack that Ghostly Elixir
    then makes Ranged?
  verdict: no
  summary: >-
    In the Ranged and Siege Attack phase, Vial of Toxin gives only +2 to an Attack made Ranged
    by Ghostly Elixir, because melee Attacks cannot be played then. The order must be Elixir,
    Attack, Vial: basic Rage ends as Ranged Attack 4, not 5.
  standing: consensus
  asks:
    - >-
      How does Vial of Toxin combine with Ghostly Elixir? | In what order are Ghostly Elixir and
      Vial of Toxin played? | vial of toxin ghostly elixir | I have Rage, the Vial and the Elixir,
      is that Ranged 4 or 5? | In the Ranged and Siege Attack phase, play Ghostly Elixir, the
      Attack, then Vial of Toxin for +2: basic Rage becomes Ranged Attack 4.
    - >-
      Can Ghostly Elixir make Vial of Toxin's +3 Ranged? | In the Ranged and Siege Attack phase,
      can Vial of Toxin add +3 to an Attack that Ghostly Elixir then makes Ranged? | Can I poison
      my melee hit for +3 and then turn it into a shot? | No. In the Ranged and Siege Attack phase,
      Vial of Toxin gives only +2 to an Attack made Ranged by Ghostly Elixir.
  subjects: [ghostly-elixir, ranged-attack]
  threads: [thread 1542906]

- id: vial-of-toxin-s3
  title: Bonus in the Attack Phase
  question: Does Vial of Toxin give +3 to a Ranged or Siege Attack in the Attack phase?
  verdict: yes
  summary: >-
    In the Attack phase Vial of Toxin adds +3 to any Physical Attack, whether plain, Ranged or
    Siege, as the three are alike there.
  standing: consensus
  asks:
    - >-
      What does Vial of Toxin add in the Attack phase? | What does Vial of Toxin add to a Siege
      Attack in the Attack phase? | vial of toxin +2 or +3 | In the Attack phase Vial of Toxin
      adds +3 to any Physical Attack, whether plain, Ranged or Siege.
    - >-
      Does Vial of Toxin give Ranged Attacks +3 in melee? | Does Vial of Toxin give +3 to a Ranged
      or Siege Attack in the Attack phase? | I saved my ranged card for the last phase, does the
      Vial give 3? | Do arrows get the full Vial of Toxin bonus in melee? | Yes. In the Attack
      phase Vial of Toxin adds +3 to any Physical Attack, whether plain, Ranged or Siege.
  subjects: [attack-phase, ranged-attack, siege-attack]
  references: [combat-s6]
  threads: [thread 1542906]

- id: vial-of-toxin-s4
  title: If the Attack Gains an Element
  question: Does the Vial of Toxin bonus remain if the Attack later becomes elemental?
  verdict: no
  summary: >-
    The bonus from Vial of Toxin is lost if a later effect gives that Attack an element, since
    the Attack is then no longer physical.
  standing: official
  asks:
    - >-
      Does Vial of Toxin stack with Fire Gem? | Does the Vial of Toxin bonus remain if the Attack
      later becomes elemental? | Can Vial of Toxin be combined with Fire Gem or Ice Shard? | vial
      of toxin elemental attack | I added the Vial and then made the attack fire, do I keep the
      +3? | No. The bonus from Vial of Toxin is lost if a later effect gives that Attack an element.
  subjects: [elements, fire-gem, ice-shard]
  cites: ['Shades of Tezla, Faction token description card']
  added: true
