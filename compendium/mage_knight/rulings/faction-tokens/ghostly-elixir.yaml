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
  points:
    - >-
      Until Ghostly Elixir is in effect, a plain Attack cannot be played in the Ranged and Siege
      Attack phase.
  standing: consensus
  asks:
    - >-
      When do I play Ghostly Elixir? | When is Ghostly Elixir played? | ghostly elixir order |
      Do I drink the Elixir before or after swinging? | Play Ghostly Elixir first, and the Attack
      that it transforms second.
    - >-
      Must Ghostly Elixir be played before the Attack? | Must Ghostly Elixir be played before
      the Attack it transforms? | Yes. Ghostly Elixir is played first, and the Attack that it
      transforms second.
    - >-
      Can I play Ghostly Elixir after the Attack? | I already played my attack card, can Ghostly
      Elixir make it ranged now? | No. Ghostly Elixir must be played before the Attack that it
      transforms.
  subjects: [ranged-attack]
  references: [vial-of-toxin-s2]
  threads: [article 22110587, thread 3122840]

- id: ghostly-elixir-q2
  title: With Agility
  question: Can Ghostly Elixir be used on Attack that Agility makes from Move points?
  verdict: no
  summary: >-
    Ghostly Elixir does not work on Attack bought with Move through Agility. That Attack comes
    out of your pool of Move points, not from one Action card.
  standing: consensus
  asks:
    - >-
      Does Ghostly Elixir work with Agility? | Can Ghostly Elixir be used on Attack that Agility
      makes from Move points? | Is Agility's Attack from a single Action card for Ghostly Elixir?
      | ghostly elixir agility | I turned 4 move into attack with Agility, can the Elixir make
      it ranged? | No. Ghostly Elixir does not work on Attack bought through Agility, which comes
      from pooled Move rather than one Action card.
  subjects: [agility]
  references: [fire-gem-q2, fire-gem-s3]
  threads: [thread 2434325]
  added: true

- id: ghostly-elixir-s3
  title: On a Sideways Card
  question: Can Ghostly Elixir be used on a card played sideways?
  verdict: no
  summary: >-
    Ghostly Elixir works only on the Attack of a Basic or Advanced Action card, not on a card
    played sideways. The designer has confirmed this.
  standing: official
  asks:
    - >-
      Does Ghostly Elixir work on a sideways card? | Can Ghostly Elixir be used on a card played
      sideways? | Does Ghostly Elixir make a sideways Attack 1 Ranged? | ghostly elixir sideways
      | I need one more ranged attack, can I use the Elixir on a card turned sideways? | No. Ghostly
      Elixir works only on the Attack of a Basic or Advanced Action, not on a card played sideways.
    - >-
      Which Attacks does Ghostly Elixir work on? | what can i use ghostly elixir on | Ghostly
      Elixir works only on the Attack of a Basic or Advanced Action card that is not played sideways.
  subjects: [sideways-card]
  threads: [article 34915110, article 35259468]
  added: true
