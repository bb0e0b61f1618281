section: Artifact Cards
kind: artifact
filed_under: [artifact-cards]

rulings:
- id: artifact-cards-s1
  title: When Banners can be assigned
  question: When can a Banner be assigned to a Unit?
  summary: >-
    A Banner can go on a Unit at any point in your own turn, but its strong effect, which throws
    it away, is playable only from your hand and never while attached. Artifacts arrive at the
    end of the turn, even when bought at the red City, so a new Banner cannot be assigned straight
    away.
  standing: consensus
  asks:
    - >-
      When can I assign a Banner? | When can a Banner be assigned to a Unit? | assign banner timing
      | when can i attach a banner to a unit | A Banner can go on a Unit at any point in your
      own turn.
    - >-
      Can I use an attached Banner's strong effect? | Can I use the strong effect of a Banner
      that is attached to a Unit? | can i break a banner that is on a unit | No. A Banner's strong
      effect is playable only from your hand, never while the Banner is attached.
    - >-
      Can I assign a Banner the turn I gain it? | I just bought a Banner at the red City, can
      I put it on a Unit right now? | Can I equip a Banner on the turn I win it? | No. Artifacts
      arrive at the end of the turn, even from the red City, so a new Banner cannot be assigned
      straight away.
    - >-
      Can I assign a Banner during combat? | Can I hand a flag to my troops in the middle of a
      fight? | Yes. A Banner can go on a Unit at any point in your own turn, combat included.
  subjects: [banners, units]
  references: [end-of-turn-s2]
  threads: [article 26365252, thread 954096]

- id: artifact-cards-q2
  title: Using a Banner more than once
  question: Can a Banner be used more than once in a Round?
  verdict: depends
  summary: >-
    Each Banner's own text decides whether it flips face down and how often it works. Banner of
    Fear can be used again whenever its Unit is readied, while Banner of Fortitude normally works
    only once per Round.
  points:
    - Every flipped Banner turns face up as a new Round is prepared.
  standing: consensus
  asks:
    - >-
      Can I use a Banner twice in a Round? | Can a Banner be used more than once in a Round? |
      banner twice per round | I readied the Unit that holds my Banner, can I use the Banner again?
      | Depends. Banner of Fear works again whenever its Unit is readied, while Banner of Fortitude
      normally works once per Round.
    - >-
      When does a Banner flip? | When is a Banner flipped face down? | Each Banner's own text
      decides whether it flips face down, and flipped Banners turn face up as a new Round is prepared.
    - >-
      Does every Banner flip after use? | Do all Banners flip over after use? | No. Each Banner's
      own text decides whether it flips face down and how often it works.
    - >-
      Do flipped Banners reset each Round? | does my banner turn face up next round | Yes. Every
      flipped Banner turns face up as a new Round is prepared.
  subjects: [banners, banner-of-fear, banner-of-fortitude]
  references: [banner-of-fear-s3]
  threads: [thread 2660988]
  added: true
