section: Tremor
kind: spell
filed_under: [tremor]

rulings:
- id: tremor-s1
  title: What all enemies means
  question: Which enemies does 'all enemies' cover on Tremor and similar effects?
  summary: >-
    On Tremor, Earthquake and other effects with that phrase, 'all enemies' covers every enemy
    you face, however you group them for attacks. In a cooperative assault it leaves out the enemies
    facing other players.
  points:
    - Tremor's Armor -3 goes to a single enemy, even if you group several for one attack.
  standing: consensus
  asks:
    - >-
      What does 'all enemies' mean on Tremor? | Which enemies does 'all enemies' cover on Tremor
      and similar effects? | tremor all enemies meaning | On Tremor, Earthquake and similar effects,
      'all enemies' covers every enemy that you face, however you group them for attacks.
    - >-
      Is Tremor's 'all enemies' limited to one group? | Does Tremor affect only the enemies grouped
      in one attack? | No. On Tremor, 'all enemies' covers every enemy that you face, however
      you group them for attacks.
    - >-
      Does Earthquake affect my ally's enemies in a cooperative assault? | We are assaulting a
      City together, does my Earthquake lower the Armor of my partner's enemies? | No. In a cooperative
      assault, 'all enemies' on Tremor or Earthquake leaves out the enemies facing other players.
    - >-
      Can Tremor affect every enemy I face? | Does Tremor's 'all enemies' option cover everyone
      I am fighting? | Yes. On Tremor, 'all enemies' covers every enemy that you face, however
      you group them for attacks.
    - >-
      Does Tremor's -3 apply to a whole group? | Does a whole group get the -3 from Tremor? |
      No. Tremor's Armor -3 goes to a single enemy, even if you group several for one attack.
  subjects: [earthquake, cooperative-assault, grouping-enemies]
  threads: [article 19207348, thread 2891429]

- id: tremor-s2
  title: Casting it to no effect
  question: Can you cast Tremor in a combat where it would do nothing?
  verdict: yes
  summary: >-
    Tremor may be cast in any combat, even one where it changes nothing, such as against a lone
    enemy with Arcane Immunity.
  standing: consensus
  asks:
    - >-
      Can I cast Tremor when it would do nothing? | Can you cast Tremor in a combat where it would
      do nothing? | tremor no effect still playable | My only enemy is immune, can I play Tremor
      just to get it out of my hand? | Yes. Tremor may be cast in any combat, even one where the
      Spell changes nothing, such as against a lone enemy with Arcane Immunity.
    - >-
      Does Tremor need an enemy that it can affect? | No. Tremor may be cast in any combat, even
      one where the Spell changes nothing.
  references: [earthquake-s6]
  added: true
