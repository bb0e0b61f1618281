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
    - How many Wounds can another player play sideways with Ritual of Pain?
    - ritual of pain zero wounds
    - Arythea put out Ritual of Pain, can I play my wound sideways in this fight?
    - Do I need to be hurt to use Ritual of Pain?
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
    - ritual of pain wound discard
    - Is the Wound I played with Ritual of Pain healed?
    - Does the sideways Wound come back to my hand after Ritual of Pain?
  subjects: [wounds, sideways-card]
  threads: [thread 3172513]
  added: true
