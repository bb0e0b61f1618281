section: Power of Pain
kind: skill
hero: Arythea
filed_under: [power-of-pain]

rulings:
- id: power-of-pain-q1
  title: Wounds from the Same Combat
  question: >-
    Can Power of Pain use a Wound from one of an enemy's attacks to block its next attack?
  verdict: no
  summary: >-
    A Wound from one of an enemy's Multiple Attacks cannot be played with Power of Pain to block
    another of them. Every block is settled in the Block phase, before any damage is assigned.
  standing: consensus
  asks:
    - >-
      Can Power of Pain block with a Wound from this fight's attacks? | Can Power of Pain use
      a Wound from one of an enemy's attacks to block its next attack? | Can Power of Pain block
      with a Wound taken from Multiple Attacks? | power of pain block with new wound | The Hydra's
      first hit wounds me, can I use that wound with Power of Pain on the second? | Do I get this
      fight's injuries in time to defend with Power of Pain? | No. Every block is settled before
      damage is assigned, so a Wound from one enemy attack cannot block another through Power
      of Pain.
  subjects: [multiple-attacks, blocking, assigning-damage]
  threads: [thread 1925420]

- id: power-of-pain-s2
  title: No Stacking with Sideways Skills
  question: Can Power of Pain be combined with another sideways-card Skill on the same Wound?
  verdict: no
  summary: >-
    A Wound played with Power of Pain gives +2, and Universal Power, I Don't Give a Damn, Who
    Needs Magic and Wolf's Howl cannot raise it. They replace a value of +1, which the Wound no
    longer has, and one effect cannot interrupt another.
  standing: consensus
  asks:
    - >-
      Does Power of Pain stack with other sideways Skills? | Can Power of Pain be combined with
      another sideways-card Skill on the same Wound? | Does Power of Pain stack with I Don't Give
      a Damn? | power of pain who needs magic | No. Universal Power, I Don't Give a Damn, Who
      Needs Magic and Wolf's Howl cannot raise a Wound played with Power of Pain.
    - >-
      How much is a Wound worth with Power of Pain? | I played a wound sideways with Power of
      Pain, can I boost it with a second skill? | Can a wound be worth more than 2 with Power
      of Pain? | A Wound played with Power of Pain gives +2, which Universal Power, I Don't Give
      a Damn, Who Needs Magic and Wolf's Howl cannot raise.
  subjects: [universal-power, i-dont-give-a-damn, who-needs-magic, wolfs-howl, sideways-card]
  references: [who-needs-magic-s2]
  threads: [article 29260708]

- id: power-of-pain-s3
  title: Knockout Count
  question: Does playing a Wound with Power of Pain lower your count toward a knockout?
  verdict: no
  summary: >-
    A Wound taken in a combat still counts toward a knockout after you play it with Power of Pain.
    Once the Wounds taken in that combat reach your Hand limit you are knocked out, though your
    hand holds one fewer.
  standing: consensus
  asks:
    - >-
      Can Power of Pain prevent a knockout? | Does playing a Wound with Power of Pain lower your
      count toward a knockout? | power of pain knockout | Does dumping an injury with Power of
      Pain save me from a KO? | No. A Wound taken in a combat still counts toward a knockout after
      you play it with Power of Pain.
    - >-
      Does a Power of Pain Wound still count toward knockout? | Yes. A Wound taken in a combat
      still counts toward a knockout after you play it with Power of Pain.
    - >-
      When am I knocked out after using Power of Pain? | I took five wounds but played one with
      Power of Pain, am I still knocked out? | You are knocked out once the Wounds taken in that
      combat reach your Hand limit, counting any played with Power of Pain.
  subjects: [knockout]
  threads: [article 12043476]
