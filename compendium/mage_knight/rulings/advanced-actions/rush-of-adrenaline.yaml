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
    - What are the basic and stronger effects of Rush of Adrenaline?
    - rush of adrenaline card text
    - I see Rush of Adrenaline in the offer, which mana powers it?
    - How many cards can Rush of Adrenaline get me at most?

- id: rush-of-adrenaline-s2
  title: Only Wounds taken to hand
  question: >-
    Do Wounds that go somewhere other than your hand draw cards with the stronger effect of Rush
    of Adrenaline?
  verdict: no
  summary: >-
    A powered Rush of Adrenaline counts only Wounds that go into your hand. That holds for the
    three later Wounds too, although the card's last sentence does not say so.
  standing: consensus
  asks:
    - Which Wounds count for Rush of Adrenaline's stronger effect?
    - rush of adrenaline wounds to discard pile count
    - Poison put Wounds in my discard pile, do they draw cards with Rush of Adrenaline?
    - Does Rush of Adrenaline trigger when my unit gets hurt?
  subjects: [wounds]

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
    - Is Rush of Adrenaline retroactive?
    - rush of adrenaline after taking wounds
    - I just took two Wounds, can I play Rush of Adrenaline now and draw?
    - Do I have to play Rush of Adrenaline before I get hurt?
  subjects: [wounds]

- id: rush-of-adrenaline-q4
  title: After Power of Pain
  question: >-
    Can Arythea play the stronger effect of Rush of Adrenaline after using the turn's first Wound
    for Power of Pain?
  verdict: no
  summary: >-
    Once Arythea has taken a Wound and spent it on Power of Pain, she cannot play a powered Rush
    of Adrenaline that turn, because she can no longer throw that Wound away as the card demands.
  standing: consensus
  asks:
    - Can Rush of Adrenaline throw away a Wound already discarded with Power of Pain?
    - rush of adrenaline + power of pain
    - >-
      I took a Wound and used it for Power of Pain, can Rush of Adrenaline remove my next one?
    - Can Arythea spend a wound and then trash it with Rush of Adrenaline?
  subjects: [power-of-pain]

- id: rush-of-adrenaline-s5
  title: Removed Wound counts for knockout
  question: Does the Wound thrown away by Rush of Adrenaline count toward being knocked out?
  verdict: yes
  summary: >-
    The Wound that a powered Rush of Adrenaline throws away is still part of your knockout count.
  standing: consensus
  asks:
    - Can Rush of Adrenaline prevent a knockout by throwing away a Wound?
    - rush of adrenaline trashed wound ko count
    - I took five Wounds but Rush of Adrenaline removed one, am I still knocked out?
    - Does the wound Rush of Adrenaline gets rid of still help KO me?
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
    - Does a knockout discard the cards drawn by Rush of Adrenaline?
    - rush of adrenaline knockout draw order
    - This attack knocks me out, do I keep my Rush of Adrenaline cards?
    - Do I draw for Rush of Adrenaline before or after a KO wipes my hand?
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
  note: The source numbers this answer A6; it answers Q7.
  asks:
    - Are cards drawn with Rush of Adrenaline lost to Paralyze?
    - rush of adrenaline paralyze order
    - Medusa wounded me, do I keep what Rush of Adrenaline draws?
    - Does Rush of Adrenaline refill my hand after I am petrified?
  subjects: [paralyze]
