section: Resting
kind: mechanic
filed_under: [resting]

rulings:
- id: resting-q1
  title: Which kind of Rest
  question: Must you choose between Standard Rest and Slow Recovery when you announce a Rest?
  verdict: no
  summary: >-
    You announce only that you are Resting. You may play Special and Healing effects and, at any
    point, either discard one non-Wound card with any number of Wounds, even none (Standard Rest),
    or show a hand of only Wounds and discard one (Slow Recovery).
  points:
    - >-
      Playing your last non-Wound card to heal leaves only Slow Recovery. It is usually better
      to discard that card with all your Wounds in a Standard Rest.
    - >-
      With four Wounds, Tranquility and a Hand limit of 5, you draw 2 after healing on a normal
      turn (3 if powered), 3 after healing and a Slow Recovery (4 if powered), or 5 after discarding
      everything in a Standard Rest.
  standing: official
  asks:
    - >-
      How do Standard Rest and Slow Recovery differ? | What is the difference between Standard
      Rest and Slow Recovery? | rest how many wounds discard | A Standard Rest discards one non-Wound
      card and any number of Wounds; a Slow Recovery shows a hand of only Wounds and discards
      one.
    - >-
      Must I declare which kind of Rest I take? | Must you choose between Standard Rest and Slow
      Recovery when you announce a Rest? | No. You announce only that you are Resting, and may
      play Special and Healing effects before the discard.
    - >-
      What if I hold only Wounds after healing on a Rest? | I declared a Rest, played my only
      healing card and now hold just Wounds, what happens? | Playing your last non-Wound card
      during a Rest leaves only Slow Recovery: show your hand of Wounds and discard one.
    - >-
      Can I Rest without discarding Wounds? | can i rest with no wounds | Can I rest and dump
      one normal card but no injuries? | Yes. A Standard Rest discards one non-Wound card with
      any number of Wounds, even none.
    - >-
      Can I discard all my Wounds when Resting? | Depends. A Standard Rest discards any number
      of Wounds with one non-Wound card, but a hand of only Wounds discards just one.
  subjects: [wounds, healing]
  cites: [Lost Legion p. 9, 'Official FAQ, Resting']
  threads: [article 7549018 official, thread 3411861]

- id: resting-q2
  title: Healing away the whole hand
  question: >-
    While Resting, may you heal every Wound in your hand and be left with nothing to discard?
  verdict: yes
  summary: >-
    With only Wounds in hand and an empty deck, you may heal them all, with Herbalists for instance.
    It counts as a Slow Recovery with nothing left to discard; you need not hold a Wound back.
  standing: consensus
  asks:
    - >-
      Can I heal my whole hand while Resting? | While Resting, may you heal every Wound in your
      hand and be left with nothing to discard? | slow recovery empty hand after healing | My
      hand is two Wounds and Herbalists heal both, is my turn legal? | Is it okay to cure everything
      and have no card to drop when resting? | Yes. With only Wounds in hand and an empty deck
      you may heal them all, which counts as a Slow Recovery with nothing left to discard.
    - >-
      Must I keep a Wound to discard for Slow Recovery? | No. You may heal every Wound in your
      hand during a Slow Recovery, and need not hold one back.
  subjects: [healing, minimum-turn, herbalists]
  threads: [article 8558170]

- id: resting-s3
  title: Cards during a Rest
  question: Can you play cards while Resting?
  verdict: yes
  summary: >-
    Resting rules out only moving, combat, Interaction and anything else done as your Action,
    as you have no Movement or Action phase. You may still play Healing and most Special Effects
    and use many Skills and Units.
  points:
    - >-
      While Resting you can play Crystallize with your Source die, Tranquility to heal or draw,
      a Ring for crystals or mana, and Training or Learning, with sideways cards for Influence.
    - >-
      A Resting player still benefits from their space, such as a Magical Glade's Wound removal
      or a Mine's crystal.
  standing: consensus
  asks:
    - >-
      What can I do while Resting? | What am I still allowed to do on a turn I take off to recover?
      | While Resting you may play Healing and most Special Effects and use many Skills and Units,
      but cannot move, fight or Interact.
    - >-
      Can I play cards while Resting? | can i heal while resting | Can you play cards while Resting?
      | Are Special Effects, Skills and Units usable on a Rest turn? | Yes. While Resting you
      may play Healing and most Special Effects, and use many Skills and Units.
    - >-
      Can I move while Resting? | can i fight while resting | No. Resting rules out moving, combat,
      Interaction and anything else done as your Action.
    - >-
      Do I get a Mine's crystal while Resting? | rest on mine get crystal | Yes. A Resting player
      still benefits from their space, such as a Mine's crystal or a Magical Glade's Wound removal.
    - >-
      Can I use a Source die while Resting? | I am resting, can I use a Source die for Crystallize?
      | Yes. While Resting you can use your Source die, for instance with Crystallize.
    - >-
      Can I play Learning while Resting? | Can I play Learning or Training while resting? | Yes.
      While Resting you can play Training or Learning, with sideways cards for Influence.
  subjects: [special-effects, mines, magical-glade, learning, training, crystallize, tranquility]
  threads: [thread 2231351, article 16937982]

- id: resting-s4
  title: Moving with only Wounds
  question: Can you move with a Skill when you start your turn holding only Wounds?
  verdict: depends
  summary: >-
    A hand of only Wounds normally forces a Rest, which has no Movement or Action phase, so a
    Skill such as Flight cannot move you. If you can somehow play a card, such as with a Skill
    that plays a Wound, you need not Rest.
  standing: consensus
  asks:
    - >-
      Must I Rest with only Wounds in hand? | Am I forced to Rest with no non-Wound cards in hand?
      | Yes. A hand of only Wounds normally forces a Rest, unless you can somehow play a card,
      as with a Skill that plays a Wound.
    - >-
      Can I move with only Wounds in hand? | Can you move with a Skill when you start your turn
      holding only Wounds? | My hand is all Wounds, can I use a Skill to step onto the Village
      next door? | Can I go anywhere when I hold nothing but injuries? | Depends. Starting a turn
      with only Wounds normally forces a Rest, with no movement, unless something such as a Skill
      lets you play a card.
    - >-
      Can Flight move me while Resting with only Wounds? | only wounds in hand use flight | No.
      A hand of only Wounds normally forces a Rest, which has no Movement phase, so Flight cannot
      move you.
  subjects: [flight, wounds, movement]
  references: [minimum-turn-s2, minimum-turn-s3]

- id: resting-s5
  title: Buying Healing on a Rest
  question: Can you buy Healing at a Monastery while Resting?
  verdict: no
  summary: >-
    Buying Healing is an Interaction, and so an Action, which Resting does not allow. A Magical
    Glade can still remove a Wound, because that happens at end of turn.
  standing: consensus
  asks:
    - >-
      Can I buy Healing while Resting? | can i rest and heal at a village | Can you buy Healing
      at a Monastery while Resting? | Is Interacting for Healing allowed on a Rest turn? | rest
      + monastery heal | Can I pay the monks to patch me up on the turn I recover? | No. Buying
      Healing is an Interaction, which Resting does not allow.
    - >-
      Does a Magical Glade work while Resting? | I rested on a Magical Glade, can I still throw
      away a Wound? | Yes. A Magical Glade can remove a Wound on a Rest turn, because that happens
      at end of turn.
  subjects: [healing, monastery, magical-glade, interaction-with-locals]
  threads: [article 9144706]
