section: Vial of Toxin
kind: faction-token
filed_under: [vial-of-toxin]

rulings:
- id: vial-of-toxin-s1
  title: Any Physical Attack
  question: Can Vial of Toxin boost a Unit's Attack?
  verdict: yes
  summary: Vial of Toxin can boost a Physical Attack from any source, Units included.
  standing: consensus
  asks:
    - Which Attacks can Vial of Toxin be added to?
    - vial of toxin unit
    - My Peasants are attacking, can I add Vial of Toxin?
    - Is the poison vial only for my own cards?
  subjects: [units]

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
