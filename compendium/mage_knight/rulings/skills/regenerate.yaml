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
    - >-
      Can Regenerate draw a card without a Wound? | Can Regenerate draw a card without throwing
      away a Wound? | regenerate no wound draw | I'm unhurt, can I pay red mana to Regenerate
      just to draw? | No. Regenerate draws a card only if you also throw away a Wound.
    - >-
      Does Regenerate require a Wound? | Do I have to heal to get the card from Regenerate? |
      Yes. Regenerate draws a card only if you also throw away a Wound; paying the mana is not
      enough.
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
    - >-
      Can I pay for Regenerate with black mana? | Can Regenerate be paid for with black mana?
      | regenerate black mana | Can I heal with Regenerate using the black die? | Depends. Black
      mana can pay for Regenerate at night, but not while day conditions apply.
    - >-
      Can black mana pay for Regenerate at night? | Is black mana valid for Regenerate at Night?
      | Yes. Black mana can pay for Regenerate to throw away a Wound at night.
    - >-
      Can black mana pay for Regenerate by day? | It's day and I hold a black token, can I spend
      it on Regenerate? | No. Black mana cannot pay for Regenerate while day conditions apply.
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
    - >-
      Can I use Regenerate in combat? | Can Regenerate be used during combat? | regenerate in
      combat | Can Krang use Regenerate in the middle of a fight? | No. Regenerate is a Healing
      effect, so the Skill cannot be used in combat.
    - >-
      Does Regenerate count as healing? | is regenerate a healing effect | Yes. Regenerate is
      a Healing effect, marked by the hand symbol, so the Skill cannot be used in combat.
  subjects: [combat, healing]
  threads: [thread 3227296]
  added: true
