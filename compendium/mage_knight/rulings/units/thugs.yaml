section: Thugs
kind: unit
filed_under: [thugs]

rulings:
- id: thugs-s1
  title: Reputation on the X
  question: Can you recruit Thugs with your Reputation on the X space?
  verdict: no
  summary: A Reputation on the X space bars recruiting Thugs as it does other Units.
  standing: consensus
  asks:
    - Are Thugs an exception to the X on the Reputation track?
    - thugs reputation x
    - My rep is at rock bottom, can I still hire Thugs?
    - Will Thugs join me when nobody else will talk to me?
  subjects: [reputation, recruiting]

- id: thugs-s2
  title: With Force of Nature
  question: Must you pay Thugs to take damage that would not wound them?
  verdict: yes
  summary: >-
    Assigning damage to Thugs costs 2 Influence even if no Wound results, as when Force of Nature
    gives them Physical Resistance and the damage is 5 or less.
  standing: consensus
  asks:
    - Do Thugs with Physical Resistance still need 2 Influence to be assigned damage?
    - thugs force of nature
    - I gave my Thugs Force of Nature, can they soak 5 for free?
    - Do I have to bribe Thugs for a hit that won't hurt them?
  subjects: [force-of-nature, assigning-damage, physical-resistance]

- id: thugs-o3
  title: When Reputation Drops
  question: Does the Reputation loss from the Thugs' Influence ability happen immediately?
  verdict: yes
  summary: >-
    This is unsettled, but the lean is that the Thugs' Reputation -1 applies at once; only effects
    that say so, like Threaten, wait for the end of the turn. Your Reputation modifier is fixed
    when an interaction begins, so using Thugs after that does not alter it.
  standing: open
  dissent: >-
    Others infer that every Reputation change waits until the turn ends, though no rule states
    this.
  asks:
    - When is Reputation lost for the Thugs' Influence ability?
    - thugs rep loss timing
    - >-
      I'm using Thugs for influence at a village, does my modifier get worse for this purchase?
    - Do Thugs hurt my good name now or later, like Threaten?
  subjects: [reputation, interaction-with-locals]
  cites: [Lost Legion p. 9]
