section: Banner of Protection
kind: artifact
filed_under: [banner-of-protection]

rulings:
- id: banner-of-protection-q1
  title: Which Wounds are thrown away
  question: Which Wounds does the strong effect of Banner of Protection throw away?
  summary: >-
    Strong Banner of Protection can throw away the Wounds you received this turn, both those in
    hand and those sent to your discard pile by Poison or Power of Pain. Wounds on Units stay.
  points:
    - >-
      Strong Banner of Protection covers any new Wound that reached your discard pile this turn,
      before or after you played it, as through Power of Pain, Invocation or I Feel No Pain.
    - Strong Banner of Protection does not remove Wounds that you drew from your deck.
    - >-
      Strong Banner of Protection is worded as optional, so the compendium's author lets you keep
      some of the new Wounds.
  standing: consensus
  asks:
    - >-
      Which Wounds does Banner of Protection remove? | Which Wounds does the strong effect of
      Banner of Protection throw away? | Strong Banner of Protection can throw away the Wounds
      that you received this turn, in hand or discard pile, but not those on Units.
    - >-
      Does Banner of Protection remove new Wounds from my discard pile? | Does strong Banner of
      Protection remove Poison Wounds from the discard pile? | I took a Wound and played it with
      Power of Pain, does Banner of Protection still get rid of it? | Yes. Strong Banner of Protection
      covers any new Wound that reached your discard pile this turn, as through Poison or Power
      of Pain.
    - >-
      Does Banner of Protection remove Unit Wounds? | banner of protection unit wounds | Does
      breaking Banner of Protection heal my troops too? | No. Strong Banner of Protection leaves
      Wounds on Units.
    - >-
      Does Banner of Protection remove old Wounds? | does banner of protection trash wounds i
      drew | No. Strong Banner of Protection removes only Wounds received this turn, not those
      drawn from your deck.
    - >-
      How many new Wounds must Banner of Protection remove? | Must I throw away every new Wound
      with Banner of Protection, or can I keep some? | Strong Banner of Protection is worded as
      optional, so the compendium's author lets you keep some of the new Wounds.
  subjects: [poison, wounds, power-of-pain, units, invocation, i-feel-no-pain]
  threads: [article 9449743, thread 747335]

- id: banner-of-protection-s2
  title: Playing before a knockout
  question: Can I play strong Banner of Protection just before being knocked out?
  verdict: yes
  summary: >-
    Strong Banner of Protection is a combat effect, so you can play it ahead of a knockout. At
    the end of the turn it still removes every Wound that your Hero took that turn.
  points:
    - Banner of Protection does not prevent a knockout.
  standing: consensus
  asks:
    - >-
      Can I play Banner of Protection before a knockout? | Can I play strong Banner of Protection
      just before being knocked out? | I am about to be knocked out and lose my hand, can I break
      Banner of Protection first? | Can I use Banner of Protection mid-fight and still lose the
      wounds afterwards? | Yes. Strong Banner of Protection can be played in combat before a knockout,
      and still removes that turn's Wounds when the turn ends.
    - >-
      When do I play strong Banner of Protection? | When is the strong effect of Banner of Protection
      played? | banner of protection knockout | Strong Banner of Protection is a combat effect,
      playable before a knockout, and removes the Wounds at the end of the turn.
    - >-
      Does Banner of Protection prevent a knockout? | Does Banner of Protection keep me from being
      knocked out? | No. Banner of Protection does not prevent a knockout.
  subjects: [knockout]
  references: [banner-of-protection-q1]
  threads: [thread 2006844]
