section: I Don't Give a Damn
kind: skill
hero: Tovak
filed_under: [i-dont-give-a-damn]

rulings:
- id: i-dont-give-a-damn-s1
  title: No stacking on one card
  question: Can I Don't Give a Damn stack with a similar Skill on one sideways card?
  verdict: no
  summary: >-
    A sideways card can benefit from just one of these Skills: Wolf's Howl, Who Needs Magic, Universal
    Power or I Don't Give a Damn. Each replaces the card's value instead of adding to it.
  standing: consensus
  asks:
    - >-
      Does I Don't Give a Damn stack with other sideways Skills? | Can I Don't Give a Damn stack
      with a similar Skill on one sideways card? | Is I Don't Give a Damn cumulative with Universal
      Power or Wolf's Howl? | i don't give a damn stack who needs magic | I boosted a sideways
      card with I Don't Give a Damn, can I add Who Needs Magic to it? | No. A sideways card can
      benefit from just one of Wolf's Howl, Who Needs Magic, Universal Power and I Don't Give
      a Damn.
    - >-
      Which Skills don't stack with I Don't Give a Damn? | Can I pile another booster on the card
      I used I Don't Give a Damn on? | Wolf's Howl, Who Needs Magic and Universal Power cannot
      share a sideways card with I Don't Give a Damn, since each replaces the card's value.
  subjects: [who-needs-magic, universal-power, wolfs-howl, sideways-card]
  same_rule: [who-needs-magic-s2, universal-power-s2, wolfs-howl-s1]
  references: [who-needs-magic-s2]

- id: i-dont-give-a-damn-s2
  title: Hero-specific cards are Basic
  question: Do hero-specific starting cards count as Advanced Actions for I Don't Give a Damn?
  verdict: no
  summary: >-
    A hero's own starting cards, such as Cold Toughness and Tirelessness, are Basic Actions, so
    I Don't Give a Damn does not treat them as Advanced Actions.
  standing: consensus
  asks:
    - >-
      Are unique starting cards Advanced for I Don't Give a Damn? | Do hero-specific starting
      cards count as Advanced Actions for I Don't Give a Damn? | Is Cold Toughness an Advanced
      Action for I Don't Give a Damn? | i don't give a damn unique starting card | I play Tirelessness
      sideways with I Don't Give a Damn, do I get the higher bonus? | Does my character's special
      card earn the bigger I Don't Give a Damn boost? | No. A hero's own starting cards, such
      as Cold Toughness and Tirelessness, are Basic Actions for I Don't Give a Damn.
  subjects: [basic-action-cards, advanced-action-cards, cold-toughness, tirelessness]
  threads: [article 8579804]

- id: i-dont-give-a-damn-s3
  title: Wound Cards
  question: Can I Don't Give a Damn be used on a Wound?
  verdict: no
  summary: I Don't Give a Damn does not work on a Wound card.
  standing: consensus
  asks:
    - >-
      Does I Don't Give a Damn work on a Wound? | Can I Don't Give a Damn be used on a Wound?
      | i don't give a damn wound | Can Tovak play a Wound sideways with I Don't Give a Damn?
      | Is a Wound worth 2 with I Don't Give a Damn? | No. I Don't Give a Damn does not work on
      a Wound card.
  subjects: [wounds]
  threads: [thread 2394709]
  added: true
