section: Cure
kind: spell
filed_under: [cure]

rulings:
- id: cure-o1
  title: Readying a partly healed Unit
  question: Must a Unit be fully healed for Cure to ready it?
  verdict: no
  summary: >-
    The suggested reading is that Cure readies a Unit you heal even if it still has a Wound left.
    At least one of its Wounds must be healed, so Cure cannot ready a Unit that had none.
  standing: open
  asks:
    - >-
      Does Cure ready a partly healed Unit? | Does Cure ready a Unit that is only partly healed?
      | cure ready unit still wounded | My poisoned Unit had two Wounds and I healed one, does
      Cure ready it? | Does Cure untap a unit that is still hurt? | Yes. The suggested reading
      is that Cure readies a Unit that you heal, even if the Unit still has a Wound left.
    - >-
      Must a Unit be fully healed for Cure? | Must a Unit be fully healed for Cure to ready it?
      | No. The suggested reading is that Cure readies a Unit that you heal, even if the Unit
      still has a Wound left.
    - >-
      Can Cure ready an unwounded Unit? | Can Cure ready a spent Unit that has no Wound? | No.
      Cure readies a Unit only if at least one of its Wounds is healed.
  subjects: [refresh-unit, healing]
  threads: [thread 1380018]

- id: cure-s2
  title: Which Healing draws cards
  question: Does Cure draw cards for Wounds healed from your hand by other effects that turn?
  verdict: yes
  summary: >-
    Cure draws a card for every Wound healed from your hand that turn, before or after you cast
    it, whether by a card, a Skill or a site. A Wound thrown away at a Magical Glade is not healed
    and draws nothing.
  points:
    - A Wound removed by an effect that is not labeled as Healing draws no card for Cure.
  standing: consensus
  asks:
    - >-
      Does Cure draw for Wounds healed by other effects? | Does Cure draw cards for Wounds healed
      from your hand by other effects that turn? | I cast Cure and then bought Healing at a Village,
      do I draw for it? | Yes. Cure draws a card for every Wound healed from your hand that turn,
      whether by a card, a Skill or a site.
    - >-
      Does Cure count Wounds healed later in the turn? | Do I get cards from Cure for injuries
      I fixed before casting it? | Yes. Cure draws a card for every Wound healed from your hand
      that turn, before or after you cast the Spell.
    - >-
      Does a Magical Glade draw a card for Cure? | cure magical glade draw | No. A Wound thrown
      away at a Magical Glade is not healed, and draws no card for Cure.
    - >-
      Does Cure draw for Wounds removed without Healing? | No. A Wound removed by an effect that
      is not labeled as Healing draws no card for Cure.
  subjects: [healing, magical-glade]
  cites: [Rulebook p. 10]
  threads: [article 28180771, thread 2400203]

- id: cure-o3
  title: With Healing Ritual
  question: Do Wounds thrown away with Healing Ritual draw cards for Cure?
  verdict: yes
  summary: >-
    The lean is that Healing Ritual counts as Healing, so Wounds it removes from your hand draw
    cards with Cure. Its description never says Healing, but its name does, and it bears the hand
    icon that bars use in combat.
  standing: open
  dissent: >-
    Some say it is not Healing, since it is worded like the Magical Glade, which the rulebook
    says does not heal.
  asks:
    - >-
      Does Healing Ritual draw cards for Cure? | Do Wounds thrown away with Healing Ritual draw
      cards for Cure? | Is Healing Ritual considered Healing for Cure? | I cast Cure and used
      Healing Ritual on two Wounds, do I draw two? | Does trashing wounds with Healing Ritual
      get me cards from Cure? | Yes. The lean is that Healing Ritual counts as Healing, so Wounds
      it removes from your hand draw cards with Cure.
  subjects: [healing-ritual, healing]
  cites: [Rulebook p. 10]
  threads: [thread 1380018]

- id: cure-q4
  title: Healing a Wound that Cure drew
  question: Can you heal a Wound that you drew through Cure, and draw again?
  verdict: yes
  summary: >-
    If the card that Cure draws for a healed Wound is itself a Wound, you may heal that one as
    well, and it draws you another card.
  standing: consensus
  asks:
    - >-
      Can I heal a Wound that Cure drew? | Can you heal a Wound that you drew through Cure, and
      draw again? | Can I use the second Heal point of Cure on a Wound I just drew? | cure draw
      wound heal again | I healed one Wound with Cure and drew another Wound, can I heal it too?
      | Yes. If Cure draws a Wound, you may heal that Wound as well, and it draws you another
      card.
  subjects: [healing, wounds]
  references: [miscellaneous-s9, cure-s2]
  threads: [thread 2400203]
  added: true
