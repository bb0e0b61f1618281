section: Shamanic Ritual
kind: skill
hero: Krang
filed_under: [shamanic-ritual]

rulings:
- id: shamanic-ritual-s1
  title: Flipping Back While Resting
  question: Can you flip Shamanic Ritual back on a turn when you rest?
  verdict: no
  summary: >-
    Flipping Shamanic Ritual back takes your action, and a resting turn has no action, so you
    cannot do both.
  standing: official
  asks:
    - >-
      Can I flip Shamanic Ritual back while resting? | Can you flip Shamanic Ritual back on a
      turn when you rest? | Can I spend my action on Shamanic Ritual while Resting? | shamanic
      ritual rest | I'm resting this turn, can I also turn Shamanic Ritual face up? | Can Krang
      recharge Shamanic Ritual during slow recovery? | No. Flipping Shamanic Ritual back takes
      your action, and a resting turn has no action.
  subjects: [resting]
  references: [skill-tokens-s7, resting-s3]
  cites: [Krang p. 2]

- id: shamanic-ritual-s2
  title: Gold and Black Mana
  question: Can Shamanic Ritual give a gold or black mana token?
  verdict: yes
  summary: >-
    The mana token of any color that Shamanic Ritual gives may be gold or black, as well as a
    basic color.
  standing: consensus
  asks:
    - >-
      Can Shamanic Ritual give black mana? | can shamanic ritual give gold mana | Can Shamanic
      Ritual give a gold or black mana token? | shamanic ritual black mana | Yes. The mana token
      that Shamanic Ritual gives may be gold or black, as well as a basic color.
    - >-
      Which colors can Shamanic Ritual give? | Which colors can Krang take with Shamanic Ritual?
      | The mana token that Shamanic Ritual gives may be gold, black or a basic color.
    - >-
      Is Shamanic Ritual limited to basic colors? | No. The mana token that Shamanic Ritual gives
      may be gold or black, as well as a basic color.
  subjects: [gold-mana, black-mana]
  threads: [thread 2903015]
  added: true
