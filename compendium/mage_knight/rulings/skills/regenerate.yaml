section: Regenerate
kind: skill
hero: Braevalar, Krang
filed_under: [regenerate]

rulings:
- id: regenerate-s1
  title: A Wound Is Required
  question: Can Regenerate draw a card without throwing away a Wound?
  verdict: no
  summary: >-
    Regenerate draws a card only if you also throw away a Wound; paying the red (or green) mana
    is not enough alone.
  standing: official
  asks:
    - Does Regenerate require a Wound?
    - regenerate no wound draw
    - I'm unhurt, can I pay red mana to Regenerate just to draw?
    - Do I have to heal to get the card from Regenerate?
  subjects: [wounds]
  cites: [Krang p. 2]
  threads: [article 27078107]

- id: regenerate-s2
  title: Paying with Black Mana
  question: Can Regenerate be paid for with black mana?
  verdict: depends
  summary: >-
    Black mana can pay for Regenerate to throw away a Wound at night, but not while day conditions
    apply.
  standing: consensus
  asks:
    - Is black mana valid for Regenerate at Night?
    - regenerate black mana
    - It's day and I hold a black token, can I spend it on Regenerate?
    - Can I heal with Regenerate using the black die?
  subjects: [black-mana, day-and-night]
  cites: [Rulebook p. 5]
  threads: [thread 2241570, thread 2739163]

- id: regenerate-s3
  title: During Combat
  question: Can Regenerate be used during combat?
  verdict: no
  summary: >-
    Regenerate is a Healing effect, marked by the hand symbol on its description card, so it cannot
    be used in combat.
  standing: consensus
  asks:
    - regenerate in combat
    - Can Krang use Regenerate in the middle of a fight?
    - Does Regenerate count as healing?
  subjects: [combat, healing]
  threads: [thread 3227296]
  added: true
