section: Ghostly Elixir
kind: faction-token
filed_under: [ghostly-elixir]

rulings:
- id: ghostly-elixir-s1
  title: Play It Before the Attack
  question: Must Ghostly Elixir be played before the Attack it transforms?
  verdict: yes
  summary: >-
    Play Ghostly Elixir first and the Attack it transforms second, as with the black mana ability
    of Altem Mages.
  standing: consensus
  asks:
    - When is Ghostly Elixir played?
    - ghostly elixir order
    - I already played my attack card, can Ghostly Elixir make it ranged now?
    - Do I drink the Elixir before or after swinging?
  subjects: [ranged-attack]
