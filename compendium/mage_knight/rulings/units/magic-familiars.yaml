section: Magic Familiars
kind: unit
filed_under: [magic-familiars]

rulings:
- id: magic-familiars-s1
  title: Recruiting at a Magical Glade
  question: Does Reputation apply when recruiting Magic Familiars at a Magical Glade?
  verdict: no
  summary: >-
    Reputation does not apply when you recruit Magic Familiars at a Magical Glade: it takes your
    action but is not an interaction with locals. They must be bought with Influence, never gained
    by a card effect or combat reward. You may recruit both copies in one action if both are on
    offer and you pay the Influence and mana for each.
  standing: official
  asks:
    - >-
      Does Reputation count for Magic Familiars at a Glade? | Does Reputation apply when recruiting
      Magic Familiars at a Magical Glade? | Is recruiting Magic Familiars at a Magical Glade an
      interaction? | magic familiars glade rep | No. Recruiting Magic Familiars at a Magical Glade
      is not an interaction, so Reputation does not apply.
    - >-
      Can I recruit both Magic Familiars at once? | Both Magic Familiars are in the offer, can
      I hire the two at once? | Yes. Both Magic Familiars can be recruited in one action if both
      are on offer and you pay the Influence and mana for each.
    - >-
      What is special about recruiting Magic Familiars? | What does the exclamation mark on Magic
      Familiars mean? | Magic Familiars must be bought with Influence, never gained by a card
      effect or combat reward.
    - >-
      Is recruiting Magic Familiars at a Glade my action? | Does hiring Familiars at a glade use
      my action? | Yes. Recruiting Magic Familiars at a Magical Glade takes your action, though
      it is no interaction.
  subjects: [recruiting, magical-glade, reputation, interaction-with-locals]
  same_rule: [easily-forgotten-rules-n43]
  references: [delphana-masters-s1, magic-familiars-s2]
  cites: [Lost Legion p. 5]
  threads: [thread 954053]

- id: magic-familiars-s2
  title: No Free Recruitment
  question: Can Magic Familiars be gained or used through a Spell, Artifact or combat reward?
  verdict: no
  summary: >-
    Call to Arms and Call to Glory do not work on Magic Familiars, and neither strong Banner of
    Command nor a combat reward can give you them.
  standing: official
  asks:
    - >-
      Can I get Magic Familiars for free? | Can Magic Familiars be gained or used through a Spell,
      Artifact or combat reward? | Can Call to Glory recruit Magic Familiars? | I won a free unit
      at the ruins, can I take Magic Familiars? | Can I break Banner of Command to get the Familiars?
      | No. Call to Glory, strong Banner of Command and combat rewards cannot give Magic Familiars,
      and Call to Arms cannot use them.
    - >-
      Can Call to Arms use Magic Familiars? | magic familiars call to arms | No. Call to Arms
      does not work on Magic Familiars.
  subjects: [call-to-arms, call-to-glory, banner-of-command, rewards]
  references: [magic-familiars-s1, delphana-masters-s1]
  cites: [Lost Legion p. 5]
  threads: [article 11165060, thread 954053]

- id: magic-familiars-s3
  title: Recruiting with Gold Mana
  question: Can gold mana pay for recruiting Magic Familiars?
  verdict: yes
  summary: >-
    Gold mana can pay for recruiting Magic Familiars, but you must name the basic color it stands
    for right away, and mark them with a token of that color.
  standing: consensus
  asks:
    - >-
      Can I recruit Magic Familiars with gold mana? | Can gold mana pay for recruiting Magic Familiars?
      | magic familiars gold mana | I have the glade's gold token, can I hire Familiars with it?
      | Yes. Gold mana can pay for Magic Familiars, but you must name its basic color right away.
    - >-
      What color does gold become on Magic Familiars? | What color is gold mana placed on Magic
      Familiars? | Gold mana paid for Magic Familiars becomes a token of the basic color that
      you name right away.
    - >-
      Does gold mana stay wild on Magic Familiars? | Can wild mana on the Familiars boost whichever
      ability I pick later? | No. Gold mana paid for Magic Familiars becomes a token of the basic
      color that you name right away.
  subjects: [gold-mana]
  threads: [thread 1514813]

- id: magic-familiars-q4
  title: When the Crystal Is Due
  question: When in a new round do you pay Magic Familiars their crystal?
  summary: >-
    Magic Familiars must be paid a crystal every Round to stay. Pay it after the Round has been
    prepared, just before Tactics are chosen.
  standing: consensus
  asks:
    - >-
      When do I pay Magic Familiars? | When in a new round do you pay Magic Familiars their crystal?
      | magic familiars upkeep timing | When do I have to feed the Familiars? | Magic Familiars
      are paid their crystal after each Round has been prepared, just before Tactics are chosen.
    - >-
      Do I pay Magic Familiars before choosing Tactics? | Are Magic Familiars paid before Tactic
      selection? | Yes. Magic Familiars are paid their crystal just before Tactics are chosen.
    - >-
      Can I see the new offers before paying Magic Familiars? | Can I see the new offers and Source
      before paying my Familiars? | Yes. Magic Familiars are paid after the Round has been prepared,
      just before Tactics are chosen.
    - >-
      Must I pay Magic Familiars every Round to keep them? | Do Magic Familiars need a crystal
      every Round? | Yes. Magic Familiars must be paid a crystal every Round to stay.
  subjects: [round-order, crystals]
  cites: [Rulebook p. 4, Lost Legion p. 5]
  threads: [thread 2372857, thread 2838317]

- id: magic-familiars-s5
  title: How Their Mana Works
  question: Is the mana on Magic Familiars used up when you activate them?
  verdict: no
  summary: >-
    Magic Familiars always carry exactly one mana token, which strengthens the matching ability
    and is not spent by using it.
  points:
    - >-
      Activating Magic Familiars costs no mana, and you may pick any of their abilities, boosted
      or not.
    - >-
      Only the ability matching the token is boosted: their Block is 7 with a blue token and 4
      with a red one.
    - If you ready Magic Familiars and use them again, the boost still applies.
    - >-
      When the next round's crystal is due, the old mana is discarded. It neither returns to you
      nor stays on the card.
  standing: consensus
  asks:
    - >-
      Do Magic Familiars use up their mana? | Is the mana on Magic Familiars used up when you
      activate them? | No. The mana token on Magic Familiars is not spent by using their ability.
    - >-
      Can Magic Familiars use any of their abilities? | Can Magic Familiars use an ability that
      does not match their mana token? | Yes. Magic Familiars may use any of their abilities,
      but only the one matching their token is boosted.
    - >-
      Does activating Magic Familiars cost mana? | magic familiars pay mana to activate | No.
      Activating Magic Familiars costs no mana.
    - >-
      Do readied Magic Familiars keep their boost? | I readied my Familiars, do they get the boost
      again? | Yes. Magic Familiars that are readied and used again still get their boost.
    - >-
      Do I get Magic Familiars' old mana back? | Do I get the old mana back from my Familiars
      next round? | No. The old mana on Magic Familiars is discarded when the next Round's crystal
      is due.
    - >-
      Can Magic Familiars hold more than one mana? | Can Familiars hold several colors at once?
      | No. Magic Familiars always carry exactly one mana token.
  subjects: [mana]
  threads: [thread 918627, thread 1979978]

- id: magic-familiars-s6
  title: Letting them go unpaid
  question: Can you refuse to pay Magic Familiars their crystal when you have one?
  verdict: yes
  summary: >-
    You may decline to pay Magic Familiars at the start of a Round even if you own crystals. Unpaid
    for any reason, they are thrown away with any Wounds on them, and their Command token is free
    at once. There is no further penalty.
  standing: consensus
  asks:
    - >-
      Can I choose not to pay Magic Familiars? | Can you refuse to pay Magic Familiars their crystal
      when you have one? | disband magic familiars | Yes. You may decline to pay Magic Familiars
      at the start of a Round, even with crystals, and they are then thrown away.
    - >-
      What if I cannot pay Magic Familiars? | What happens if Magic Familiars are not paid? |
      Unpaid Magic Familiars are thrown away with their Wounds, freeing their Command token, with
      no further penalty.
    - >-
      Do I lose unpaid Magic Familiars? | I have no crystal for my Familiars this Round, do I
      lose them? | Yes. Magic Familiars that go unpaid for any reason are thrown away.
    - >-
      Do unpaid Magic Familiars free their Command token? | Do I get the Command token back when
      my Familiars leave? | Yes. The Command token of unpaid Magic Familiars is free at once.
  subjects: [crystals]
  references: [magic-familiars-q4, silver-units-s4]
  cites: [Rulebook p. 4, Rulebook p. 8, Lost Legion p. 5]
  threads: [thread 2418459]
  added: true

- id: magic-familiars-s7
  title: Boosted abilities stay physical
  question: Does red or blue mana on Magic Familiars make their Attack or Block elemental?
  verdict: no
  summary: >-
    The Attack and Block of Magic Familiars stay physical when red or blue mana boosts them.
  points:
    - >-
      The boosted Attack of Magic Familiars works normally on an enemy with Fire Resistance.
    - >-
      The boosted Block of Magic Familiars works even if the attacker has Ice Resistance, but
      it is halved against an Ice Attack, like any physical Block.
  standing: consensus
  asks:
    - >-
      Are Magic Familiars' boosted Attack and Block elemental? | Does red or blue mana on Magic
      Familiars make their Attack or Block elemental? | Is the Magic Familiars' red-boosted Attack
      a Fire Attack? | My Familiars hold blue mana, is their Block 7 an Ice Block? | No. The Attack
      and Block of Magic Familiars stay physical when red or blue mana boosts them.
    - >-
      How do boosted Magic Familiars fare against Fire Resistance? | magic familiars fire resistance
      | The boosted Attack of Magic Familiars is physical and works normally on an enemy with
      Fire Resistance.
  subjects: [fire-resistance, ice-resistance, ice-attack, elements]
  threads: [thread 3265726]
  added: true
