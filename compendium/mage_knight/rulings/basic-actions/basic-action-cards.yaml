section: Basic Action Cards
kind: basic-action
filed_under: [basic-action-cards]

rulings:
- id: basic-action-cards-s1
  title: Telling card types apart
  question: How do you tell Basic Actions, Advanced Actions, Spells and Artifacts apart?
  summary: >-
    Only Basic Actions carry a hero's emblem at the top right; Advanced Actions look the same
    without it. Spells are purple-bordered with no picture. Artifacts divide their two effects
    with a plain line rather than a mana symbol, and the stronger one sits on brown.
  standing: official
  asks:
    - >-
      How do I tell the card types apart? | How do you tell Basic Actions, Advanced Actions, Spells
      and Artifacts apart? | How do I identify the types of Deed card? | How can I recognize a
      spell or artifact by sight? | Basic Actions show a hero's emblem, Advanced Actions none,
      Spells are purple-bordered with no picture, and Artifacts have a brown stronger effect.
    - >-
      How do I tell Basic from Advanced Actions? | basic vs advanced action look | I am sorting
      the decks after a game, which cards go in my starting deck? | Only Basic Actions carry a
      hero's emblem at the top right; Advanced Actions look the same without it.
  subjects: [advanced-action-cards, spell-cards, artifact-cards]
  cites: [Walkthrough p. 4]

- id: basic-action-cards-s2
  title: Effects resolve at once
  question: Can you play an effect now and delay resolving it?
  verdict: no
  summary: >-
    Effects of cards, Skills and Units happen the moment they are played, and each must finish
    before another is played. Effects giving Move, Influence, Healing, Attack or Block points
    are the exception, though Attack and Block normally must be used at once too, unless the wording
    carries them to a later phase, as on Ambush and Dodge and Weave.
  standing: official
  asks:
    - >-
      Can I play a card now and use its effect later? | Can you play an effect now and delay resolving
      it? | delay card effect | Can I play something now and save what it does for later in the
      turn? | Depends. Effects resolve as they are played, except that Move, Influence, Healing,
      Attack and Block points are gathered first and then spent.
    - >-
      When does a card's effect resolve? | When does the effect of a card, Skill or Unit resolve?
      | Effects resolve the moment they are played, except those giving Move, Influence, Healing,
      Attack or Block points.
    - >-
      Can I play a card in the middle of another's effect? | I am halfway through resolving a
      card, can I slip another one in? | No. Each effect must finish before another is played,
      apart from those giving Move, Influence, Healing, Attack or Block points.
    - >-
      Can I save Attack or Block for a later phase? | does attack carry over to the next phase
      | No. Attack and Block must be used at once, unless the wording carries them to a later
      phase, as on Ambush.
  subjects: [skill-tokens, units]
  same_rule: [easily-forgotten-rules-n14]
  references: [miscellaneous-s9, ultimate-edition-dual-colored-action-cards-o4, combat-s49, sacrifice-s4]
  cites: [Lost Legion p. 9]

- id: basic-action-cards-s3
  title: How long modifiers last
  question: Does an effect that changes a rule or value last for the rest of your turn?
  verdict: yes
  summary: >-
    A change that an effect makes to a rule or value holds until your turn ends, unless the effect
    gives another duration. For someone partially attending PvP, it presumably holds until the
    end-of-turn steps of their next full turn.
  standing: official
  asks:
    - >-
      How long does a card's effect last? | What is the duration of an effect that modifies a
      value or rule? | how long do card effects last | A change that an effect makes to a rule
      or value holds until your turn ends, unless the effect gives another duration.
    - >-
      Does a rule-changing effect last the whole turn? | Does an effect that changes a rule or
      value last for the rest of your turn? | I played a rule-changing card while moving, is it
      still on during the fight? | Yes. A change that an effect makes to a rule or value holds
      until your turn ends, unless the effect gives another duration.
    - >-
      Does a card's effect last into my next turn? | do buffs carry over to next turn | No. A
      change that an effect makes to a rule or value ends with your turn, unless the effect gives
      another duration.
    - >-
      How long do effects last when partially attending PvP? | When does a buff wear off if I
      only partly attended a PvP fight? | For someone partially attending PvP, a change to a rule
      or value presumably holds until the end of their next full turn.
  subjects: [player-versus-player-combat]
  same_rule: [easily-forgotten-rules-n21, basics-effect-duration]
  cites: [Rulebook p. 5]

- id: basic-action-cards-s4
  title: Paired cards are one effect
  question: When one card has you play another, do the two count as a single effect?
  verdict: yes
  summary: >-
    A card that has you play another card, Skill or Unit ability within its effect, as Concentration
    does, is resolved together with it as one effect.
  standing: official
  asks:
    - >-
      Does a card that plays another count as one effect? | When one card has you play another,
      do the two count as a single effect? | card that plays another card one effect? | Does a
      combo of a booster and the boosted card resolve as one thing? | Yes. A card that has you
      play another card, Skill or Unit ability, as Concentration does, resolves together with
      it as one effect.
    - >-
      How do paired cards resolve? | How are multi-card plays evaluated? | I used one card to
      play a second, is that one effect or two? | A card that has you play another card, Skill
      or Unit ability, as Concentration does, resolves together with it as one effect.
  references: [combat-q7, resistance-break-s2]
  cites: [Lost Legion p. 9]

- id: basic-action-cards-s5
  title: Costs you cannot pay
  question: Can you play an effect when you are unable to pay its extra cost?
  verdict: no
  summary: >-
    By the rulebook, an effect that demands extra mana, a discard or a thrown-away card is unplayable
    unless you pay that cost first. It is unsettled whether you must also take the effect's benefit,
    and the compendium holds that you must.
  points:
    - >-
      With no other card to pair it with, Concentration cannot be powered, even just to get a
      Source die rerolled.
    - Basic Magic Talent is unplayable without a card to discard.
    - >-
      Magic Talent cannot cast a combat Spell outside combat, or a Healing Spell in combat.
    - >-
      In the compendium's view, text worded as a command must be carried out, benefits included,
      unless it offers a choice with 'may' or 'or'.
    - >-
      In the compendium's view, Training must take a matching card from the offer, and Maximal
      Effect must use the other card the full number of times.
    - >-
      Move, Influence, Attack, Block and Heal points may always go unused, and a draw takes only
      as many cards as you have left, even none.
  standing: open
  dissent: >-
    Some players treat benefits as optional, so that Training could throw away a card and take
    nothing. Even then, the author would have Maximal Effect use the other card at least once,
    paying its cost for each use.
  formerly: >-
    The 2020 edition held that costs must be paid and marked that as settled, without raising
    here the question of whether a benefit can be skipped.
  asks:
    - >-
      Can I play an effect without paying its cost? | Can you play an effect when you are unable
      to pay its extra cost? | cant pay card cost still play? | No. An effect that demands extra
      mana, a discard or a thrown-away card is unplayable unless you pay that cost first.
    - >-
      Can I play a discard effect with nothing to discard? | Can I play a card that requires a
      discard with no other card in hand? | No. An effect that demands a discard is unplayable
      unless you pay that cost first.
    - >-
      Can I power Concentration with no other card? | Concentration is my last card, can I power
      it just to reroll a die? | No. Concentration cannot be powered without another card to pair
      it with, even just to get a Source die rerolled.
    - >-
      What if Magic Talent has no Spell I can cast? | Can I play Magic Talent with no matching
      Spell I could cast right now? | The lean is that Magic Talent's effect must be carried out,
      and it cannot cast a combat Spell outside combat or a Healing Spell in combat.
    - >-
      Must I take a card's benefit? | Must I take the benefit of a card that I play? | Depends.
      Move, Influence, Attack, Block and Heal points may go unused; the lean is that other text
      worded as a command must be carried out.
    - >-
      Can I leave Move or Influence points unused? | can i waste attack, block or heal points
      | Yes. Move, Influence, Attack, Block and Heal points may always go unused.
    - >-
      Must Training take a card from the offer? | do i have to gain a card with training | Yes.
      The lean is that Training must take a matching card from the offer, though some players
      treat that benefit as optional.
    - >-
      Must Maximal Effect use the card the full number of times? | do i have to use every repeat
      of maximal effect | Yes. The lean is that Maximal Effect must use the other card the full
      number of times, though some players disagree.
  subjects: [concentration, magic-talent, throw-away, training]
  references: [miscellaneous-s1, maximal-effect-s9, maximal-effect-s1]
  cites: [Rulebook p. 4, Lost Legion p. 9]
  threads: [article 25271088, thread 2342806]
  printed_as: Basic Action Cards O5

- id: basic-action-cards-s6
  title: One half of a card only
  question: Can you use both the basic and the strong effect when you play a Deed card?
  verdict: no
  summary: >-
    A Deed card gives either its basic effect or its strong effect, not the two together. On a
    Basic or Advanced Action, the basic effect at the top is free of mana, and the strong effect
    below it must be powered with mana.
  standing: official
  asks:
    - >-
      Can I use both effects of a card? | Can you use both the basic and the strong effect when
      you play a Deed card? | Does a powered card give its basic effect as well? | basic and strong
      effect both | I paid mana for my card, do I get the top half too? | No. A Deed card gives
      either its basic effect or its strong effect, not the two together.
    - >-
      Does an Action card's basic effect need mana? | Does the top half of an Action card cost
      mana? | No. The basic effect at the top of an Action card needs no mana to power it.
    - >-
      Does an Action card's strong effect need mana? | do i pay mana for the bottom half of an
      action card | Yes. The strong effect at the bottom of an Action card must be powered with
      mana.
  references: [movement-s13]
  cites: [Rulebook p. 4]
  threads: [article 26100543, article 8785988]
  added: true
