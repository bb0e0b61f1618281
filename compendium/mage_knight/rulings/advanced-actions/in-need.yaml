section: In Need
kind: advanced-action
filed_under: [in-need]

rulings:
- id: in-need-s1
  title: With Power of Pain
  question: Can one Wound count for In Need and then be played with Power of Pain?
  verdict: yes
  summary: >-
    A Wound in your hand can first add to In Need and then be played through Power of Pain for
    more Influence. All of that Influence can go toward one purchase.
  standing: consensus
  asks:
    - >-
      Can one Wound serve In Need and Power of Pain? | Can one Wound count for In Need and then
      be played with Power of Pain? | Can In Need and Power of Pain use the same Wound? | in need
      power of pain | I counted my Wound for In Need, can Arythea still play it sideways for Influence?
      | Yes. A Wound in hand can first add to In Need and then be played through Power of Pain,
      all toward one purchase.
  subjects: [power-of-pain, wounds]
  threads: [thread 3641344]
  added: true
