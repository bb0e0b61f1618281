section: Rush of Adrenaline
kind: advanced-action
filed_under: [rush-of-adrenaline]

rulings:
- id: rush-of-adrenaline-s1
  title: What the card does
  question: What does Rush of Adrenaline do?
  summary: >-
    Rush of Adrenaline is red and green, and one mana of either color powers it. Its basic effect
    draws you one card per Wound taken into your hand this turn, for the first three. Powered,
    the turn's first such Wound is thrown away and draws a card, and the following three draw
    one card each.
  standing: consensus
  asks:
    - >-
      What does Rush of Adrenaline do? | What are the basic and stronger effects of Rush of Adrenaline?
      | rush of adrenaline card text | Rush of Adrenaline draws a card for each of the turn's
      first three Wounds taken to hand; powered, four, and the first Wound is thrown away.
    - >-
      Which mana powers Rush of Adrenaline? | I see Rush of Adrenaline in the offer, which mana
      powers it? | One red or green mana powers Rush of Adrenaline.
    - >-
      How many cards can Rush of Adrenaline draw? | How many cards can Rush of Adrenaline get
      me at most? | Rush of Adrenaline draws at most three cards, or four when powered.

- id: rush-of-adrenaline-s2
  title: Only Wounds taken to hand
  question: Do Wounds that go somewhere other than your hand draw cards with Rush of Adrenaline?
  verdict: no
  summary: >-
    Rush of Adrenaline counts only new Wounds that go into your hand. That holds for the strong
    effect's three later Wounds too, although the card's last sentence does not say so.
  standing: consensus
  asks:
    - >-
      Do Unit or discard pile Wounds count for Rush of Adrenaline? | Do Wounds that go somewhere
      other than your hand draw cards with Rush of Adrenaline? | rush of adrenaline wounds to
      discard pile count | Poison put Wounds in my discard pile, do they draw cards with Rush
      of Adrenaline? | Does Rush of Adrenaline trigger when my unit gets hurt? | No. Rush of Adrenaline
      counts only new Wounds that go into your hand.
    - >-
      Which Wounds count for Rush of Adrenaline? | Which Wounds count for Rush of Adrenaline's
      stronger effect? | Both effects of Rush of Adrenaline count only new Wounds that go into
      your hand.
  subjects: [wounds]
  threads: [thread 2821610]

- id: rush-of-adrenaline-s3
  title: Earlier Wounds count
  question: >-
    Does Rush of Adrenaline count Wounds taken earlier in the turn, before it was played?
  verdict: yes
  summary: >-
    Either effect of Rush of Adrenaline counts the Wounds you took earlier in the same turn as
    well as later ones.
  standing: consensus
  asks:
    - >-
      Can I play Rush of Adrenaline after taking Wounds? | Does Rush of Adrenaline count Wounds
      taken earlier in the turn, before it was played? | Is Rush of Adrenaline retroactive? |
      rush of adrenaline after taking wounds | I just took two Wounds, can I play Rush of Adrenaline
      now and draw? | Yes. Rush of Adrenaline counts Wounds taken earlier in the same turn as
      well as later ones.
    - >-
      Must I play Rush of Adrenaline before taking Wounds? | Do I have to play Rush of Adrenaline
      before I get hurt? | No. Rush of Adrenaline counts Wounds taken earlier in the same turn
      as well as later ones.
  subjects: [wounds]

- id: rush-of-adrenaline-q4
  title: After Power of Pain
  question: >-
    Can Arythea play the stronger effect of Rush of Adrenaline after using the turn's first Wound
    for Power of Pain?
  verdict: no
  summary: >-
    This is unsettled. The lean is that once Arythea has spent the turn's first Wound on Power
    of Pain, she cannot play a powered Rush of Adrenaline that turn, because she can no longer
    throw that Wound away as the card demands.
  standing: open
  dissent: Others might let her throw that Wound away from her discard pile.
  asks:
    - >-
      Can strong Rush of Adrenaline follow Power of Pain on the first Wound? | Can Arythea play
      the stronger effect of Rush of Adrenaline after using the turn's first Wound for Power of
      Pain? | Can Rush of Adrenaline throw away a Wound already discarded with Power of Pain?
      | rush of adrenaline + power of pain | I took a Wound and used it for Power of Pain, can
      Rush of Adrenaline remove my next one? | Can Arythea spend a wound and then trash it with
      Rush of Adrenaline? | No. The lean is that once Power of Pain has spent the turn's first
      Wound, strong Rush of Adrenaline cannot be played that turn.
  subjects: [power-of-pain]
  printed_as: Rush of Adrenaline O4

- id: rush-of-adrenaline-s5
  title: Removed Wound counts for knockout
  question: Does the Wound thrown away by Rush of Adrenaline count toward being knocked out?
  verdict: yes
  summary: >-
    The Wound that a powered Rush of Adrenaline throws away is still part of your knockout count,
    if you took it in combat.
  standing: consensus
  asks:
    - >-
      Does the Wound Rush of Adrenaline removes count toward knockout? | Does the Wound thrown
      away by Rush of Adrenaline count toward being knocked out? | rush of adrenaline trashed
      wound ko count | Does the wound Rush of Adrenaline gets rid of still help KO me? | Yes.
      A combat Wound thrown away by Rush of Adrenaline still counts toward a knockout.
    - >-
      Can Rush of Adrenaline prevent a knockout? | Can Rush of Adrenaline prevent a knockout by
      throwing away a Wound? | No. A combat Wound thrown away by Rush of Adrenaline still counts
      toward a knockout.
    - >-
      How does Rush of Adrenaline affect the knockout count? | I took five Wounds but Rush of
      Adrenaline removed one, am I still knocked out? | A combat Wound thrown away by Rush of
      Adrenaline still counts toward a knockout.
  subjects: [knockout]

- id: rush-of-adrenaline-q6
  title: Drawing after a knockout
  question: >-
    When you are knocked out, do Rush of Adrenaline's draws come before or after you discard your
    hand?
  summary: >-
    Rush of Adrenaline's draws come after the knockout discard, since core rules resolve ahead
    of card effects. Take all the Wounds from the current attack, discard your non-Wound cards
    if that knocks you out, and then draw. With Multiple Attacks, go through this for each attack
    in turn.
  standing: consensus
  asks:
    - >-
      When do I draw for Rush of Adrenaline if knocked out? | When you are knocked out, do Rush
      of Adrenaline's draws come before or after you discard your hand? | rush of adrenaline knockout
      draw order | Do I draw for Rush of Adrenaline before or after a KO wipes my hand? | Take
      all the attack's Wounds, discard your non-Wound cards if knocked out, and then draw for
      Rush of Adrenaline, attack by attack.
    - >-
      Do I lose Rush of Adrenaline's draws to a knockout? | Does a knockout discard the cards
      drawn by Rush of Adrenaline? | Depends. Rush of Adrenaline's draws for the attack that knocks
      you out come after the discard, but each earlier attack is resolved, draws included, first.
    - >-
      Do I keep Rush of Adrenaline's draws for the knockout attack? | This attack knocks me out,
      do I keep my Rush of Adrenaline cards? | Yes. Rush of Adrenaline's draws for the attack
      that knocks you out come after the knockout discard.
  subjects: [knockout]
  cites: [Lost Legion p. 5]

- id: rush-of-adrenaline-q7
  title: Drawing after Paralyze
  question: Does Paralyze make you discard your hand before you draw for Rush of Adrenaline?
  verdict: yes
  summary: >-
    Paralyze acts together with the Wound itself, so you discard your non-Wound cards first and
    draw for Rush of Adrenaline afterwards.
  standing: consensus
  note: The 2020 edition numbers this answer A6; it answers Q7.
  asks:
    - >-
      Do I keep Rush of Adrenaline's draws from a Paralyze attack? | Does Paralyze make you discard
      your hand before you draw for Rush of Adrenaline? | rush of adrenaline paralyze order |
      Medusa wounded me, do I keep what Rush of Adrenaline draws? | Does Rush of Adrenaline still
      draw after I am petrified? | Yes. With Paralyze you discard your non-Wound cards first and
      draw for Rush of Adrenaline afterward.
    - >-
      Do I lose Rush of Adrenaline's draws from a Paralyze attack? | Are the cards Rush of Adrenaline
      draws for a Paralyze Wound discarded? | No. With Paralyze you discard your non-Wound cards
      first and draw for Rush of Adrenaline afterward.
  subjects: [paralyze]
  references: [rush-of-adrenaline-q6]
  threads: [thread 2950417]

- id: rush-of-adrenaline-s8
  title: Against Fire Resistance
  question: Does Rush of Adrenaline work on Wounds from an enemy with Fire Resistance?
  verdict: yes
  summary: >-
    Both effects of Rush of Adrenaline work in full when the Wounds come from an enemy with Fire
    Resistance.
  standing: consensus
  asks:
    - >-
      Does Rush of Adrenaline work against Fire Resistance? | Does Rush of Adrenaline work on
      Wounds from an enemy with Fire Resistance? | rush of adrenaline fire resist | A fire resistant
      enemy wounded me, do I still draw with Rush of Adrenaline? | Yes. Rush of Adrenaline works
      in full on Wounds from an enemy with Fire Resistance.
    - >-
      Is Rush of Adrenaline stopped by Fire Resistance? | Does Fire Resistance stop Rush of Adrenaline?
      | No. Rush of Adrenaline works in full on Wounds from an enemy with Fire Resistance.
  subjects: [fire-resistance]
  threads: [thread 2763708]
  added: true

- id: rush-of-adrenaline-s9
  title: With Maximal Effect
  question: How does Rush of Adrenaline work with Maximal Effect?
  summary: >-
    As the compendium's author plays it, basic Maximal Effect makes Rush of Adrenaline draw 3
    cards per Wound, for your first three Wounds. Strong Maximal Effect makes it draw 2 cards
    per Wound, for your first four, and still throws away just the first Wound.
  points:
    - >-
      Maximal Effect with Rush of Adrenaline can draw 8 or 9 cards, so the author is tempted to
      forbid the pair.
  standing: consensus
  asks:
    - >-
      How does Maximal Effect work with Rush of Adrenaline? | How does Rush of Adrenaline work
      with Maximal Effect? | How many cards does Rush of Adrenaline draw with Maximal Effect?
      | maximal effect rush of adrenaline | For the compendium's author, Maximal Effect makes
      Rush of Adrenaline draw 3 cards each for three Wounds (basic) or 2 each for four (strong).
    - >-
      Does Maximal Effect make Rush of Adrenaline remove two Wounds? | Does a doubled Rush of
      Adrenaline throw away two Wounds? | No. As the compendium's author plays it, Rush of Adrenaline
      under strong Maximal Effect still throws away just the first Wound.
  subjects: [maximal-effect]
  added: true
