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
    - Which Attacks can Vial of Toxin be added to?
    - vial of toxin unit
    - My Peasants are attacking, can I add Vial of Toxin?
    - Is the poison vial only for my own cards?
    - Can Vial of Toxin be added to a sideways card?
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
    - In what order are Ghostly Elixir and Vial of Toxin played?
    - vial of toxin ghostly elixir
    - I have Rage, the Vial and the Elixir, is that Ranged 4 or 5?
    - Can I poison my melee hit for +3 and then turn it into a shot?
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
    - What does Vial of Toxin add to a Siege Attack in the Attack phase?
    - vial of toxin +2 or +3
    - I saved my ranged card for the last phase, does the Vial give 3?
    - Do arrows get the full Vial of Toxin bonus in melee?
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
    - Can Vial of Toxin be combined with Fire Gem or Ice Shard?
    - vial of toxin elemental attack
    - I added the Vial and then made the attack fire, do I keep the +3?
  subjects: [elements, fire-gem, ice-shard]
  cites: ['Shades of Tezla, Faction token description card']
  added: true
