section: Turn Start
kind: mechanic
filed_under: [turn-start]

rulings:
- id: turn-start-s1
  title: Between and starting turns
  question: What can be done between turns, and what happens at the start of a turn?
  summary: >-
    There are two separate groups: effects used before your turn or on another player's turn (the
    two phrases mean much the same), and steps taken as your own turn starts.
  points:
    - >-
      Before your turn you may use Motivation, plunder a Village, use Midnight Meditation or Sparing
      Power, or advance the Shield on Krang's Master of Chaos if it went unused last turn.
    - >-
      Before-your-turn effects are barred during your end-of-turn sequence, until Tactics have
      all been chosen, and after your last turn of the round. They are allowed when you attend
      a PvP combat, fully or partially.
    - >-
      As your turn starts, take back any competitive (black helmet) or cooperative (white helmet)
      Skill of yours from the center.
    - >-
      If your Round Order token is face down as your turn starts, turn it up and your turn is
      over.
    - >-
      If your Deed deck and your hand are both empty as your turn starts, you must forfeit the
      turn and announce the end of the round, unless it is already announced.
    - >-
      If your Deed deck is empty as your turn starts but you still hold cards, you may choose
      to forfeit the turn and announce the end of the round.
    - >-
      Starting your turn on a Magical Glade gives a gold mana token by day or a black one at night,
      unless that turn is skipped or forfeited.
    - >-
      Start-of-turn steps do not happen when you partially attend a PvP combat; they wait for
      your real turn.
  standing: consensus
  asks:
    - >-
      What can I do between turns? | What can be done between turns, and what happens at the start
      of a turn? | what can I do between turns | Which things can I do while someone else is playing?
      | Before your turn you may plunder a Village, use Motivation, Midnight Meditation or Sparing
      Power, or advance an unused Master of Chaos.
    - >-
      How do before and start of my turn differ? | What is the difference between 'before your
      turn' and 'at the start of your turn'? | Before-your-turn effects, such as plundering, come
      between turns; start-of-turn steps, such as a Magical Glade's mana, come as your own turn
      begins.
    - >-
      What happens at the start of my turn? | As your turn starts, take back your interactive
      Skill, turn up a flipped Round Order token (ending the turn), or else gain a Magical Glade's
      mana.
    - >-
      Can I plunder after my last turn of the Round? | I have had my last turn of the round, can
      I still plunder the village? | No. Plundering and other before-your-turn effects are barred
      after your last turn of the Round.
    - >-
      Can I plunder before Tactics are chosen? | No. Plundering and other before-your-turn effects
      are barred until all Tactics have been chosen.
    - >-
      Do I get Glade mana when partially attending PvP? | Do I get the glade's mana when only
      partially attending PvP? | No. Start-of-turn steps, such as a Magical Glade's mana, wait
      for your real turn when you partially attend PvP.
    - >-
      Must I end the Round when my deck is empty? | Depends. With an empty Deed deck you must
      announce the Round's end only if your hand is empty too; otherwise you may choose.
  subjects: [motivation, village, master-of-chaos, midnight-meditation, sparing-power, magical-glade,
    player-versus-player-combat]
  references: [skill-tokens-s4, end-of-round-s1, miscellaneous-s5]
  cites: [Rulebook p. 5]
  threads: [article 15798213]
