section: Ritual of Pain
kind: skill
hero: Arythea
filed_under: [ritual-of-pain]

rulings:
- id: ritual-of-pain-s1
  title: Wound Limits
  question: Can Arythea put Ritual of Pain into play without throwing away any Wounds?
  verdict: yes
  summary: >-
    Arythea may put Ritual of Pain into play while throwing away no Wounds. Another player using
    it may play just one Wound sideways, and may do so in combat.
  standing: consensus
  asks:
    - >-
      Can I play Ritual of Pain with no Wounds? | Can Arythea put Ritual of Pain into play without
      throwing away any Wounds? | ritual of pain zero wounds | Yes. Arythea may put Ritual of
      Pain into play while throwing away no Wounds.
    - >-
      Does Arythea need a Wound for Ritual of Pain? | No. Arythea may put Ritual of Pain into
      play while throwing away no Wounds.
    - >-
      How many Wounds does Ritual of Pain need or allow? | How many Wounds can another player
      play sideways with Ritual of Pain? | Do I need to be hurt to use Ritual of Pain? | Arythea
      may start Ritual of Pain while throwing away no Wounds, and another player using the Skill
      may play just one Wound sideways.
    - >-
      Can another player use Ritual of Pain in combat? | Arythea put out Ritual of Pain, can I
      play my wound sideways in this fight? | Yes. Another player using Ritual of Pain may play
      one Wound sideways, and may do so in combat.
  subjects: [wounds, sideways-card]
  threads: [article 28505462]

- id: ritual-of-pain-s2
  title: Where the Sideways Wound Goes
  question: Where does a Wound played sideways through Ritual of Pain go?
  summary: >-
    A Wound played sideways through Ritual of Pain goes to your discard pile when the turn ends.
    It is not thrown away, and does not return to your hand.
  standing: consensus
  asks:
    - >-
      Where does Ritual of Pain's sideways Wound go? | Where does a Wound played sideways through
      Ritual of Pain go? | ritual of pain wound discard | A Wound played sideways through Ritual
      of Pain goes to your discard pile when the turn ends.
    - >-
      Is Ritual of Pain's sideways Wound thrown away? | Is the Wound I played with Ritual of Pain
      healed? | No. A Wound played sideways through Ritual of Pain goes to your discard pile when
      the turn ends.
    - >-
      Does Ritual of Pain's sideways Wound return to hand? | Does the sideways Wound come back
      to my hand after Ritual of Pain? | No. A Wound played sideways through Ritual of Pain goes
      to your discard pile when the turn ends.
  subjects: [wounds, sideways-card]
  threads: [thread 3172513]
  added: true
