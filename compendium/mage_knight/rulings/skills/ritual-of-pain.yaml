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
