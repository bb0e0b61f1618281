section: Minimum Turn
kind: mechanic
filed_under: [minimum-turn]

rulings:
- id: minimum-turn-s1
  title: At least one card
  question: Must you discard a card on a turn in which you played none?
  verdict: yes
  summary: >-
    If you play no card on your turn you must discard at least one, even if you moved or healed
    using a Unit or Skill. You are excused if you began the turn with no hand while your Deed
    deck still held cards.
  standing: consensus
  asks:
    - Does using a Unit or Skill satisfy the minimum turn?
    - pass turn must discard
    - I only moved with my Peasants, do I still have to discard?
    - Can I do nothing and keep my whole hand?
  same_rule: [easily-forgotten-rules-n10]

- id: minimum-turn-s2
  title: A played Wound counts
  question: Does playing a Wound sideways with Power of Pain meet the minimum turn?
  verdict: yes
  summary: >-
    A Wound played sideways through Power of Pain, for Move 2 say, counts as the one card you
    must play or discard each turn.
  standing: consensus
  asks:
    - Does a sideways Wound count as playing a card for the minimum turn?
    - power of pain minimum turn
    - I only played a Wound with Power of Pain, must I also discard?
    - Is using an injury card through a skill enough for my one card a turn?
  subjects: [power-of-pain, wounds]
