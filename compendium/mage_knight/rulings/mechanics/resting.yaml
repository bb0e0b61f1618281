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
    - What is the difference between Standard Rest and Slow Recovery?
    - rest how many wounds discard
    - >-
      I declared a Rest, played my only healing card and now hold just Wounds, what happens?
    - Can I rest and dump one normal card but no injuries?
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
    - Must I keep a Wound to discard for Slow Recovery?
    - slow recovery empty hand after healing
    - My hand is two Wounds and Herbalists heal both, is my turn legal?
    - Is it okay to cure everything and have no card to drop when resting?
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
    - Are Special Effects, Skills and Units usable on a Rest turn?
    - rest on mine get crystal
    - I am resting, can I use a Source die for Crystallize?
    - What am I still allowed to do on a turn I take off to recover?
    - Can I play Learning or Training while resting?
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
    - Am I forced to Rest with no non-Wound cards in hand?
    - only wounds in hand use flight
    - My hand is all Wounds, can I use a Skill to step onto the Village next door?
    - Can I go anywhere when I hold nothing but injuries?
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
    - Is Interacting for Healing allowed on a Rest turn?
    - rest + monastery heal
    - I rested on a Magical Glade, can I still throw away a Wound?
    - Can I pay the monks to patch me up on the turn I recover?
  subjects: [healing, monastery, magical-glade, interaction-with-locals]
  threads: [article 9144706]
