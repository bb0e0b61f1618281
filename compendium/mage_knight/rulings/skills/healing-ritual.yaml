section: Healing Ritual
kind: skill
hero: Arythea
filed_under: [healing-ritual]

rulings:
- id: healing-ritual-q1
  title: Finding the closest hero
  question: How is the closest Mage Knight determined for Healing Ritual?
  summary: >-
    For Healing Ritual, the closest Mage Knight is the one fewest hexes away in a straight count.
    Move costs, impassable terrain and gaps with no tile yet make no difference.
  standing: consensus
  asks:
    - Does terrain matter when measuring distance for Healing Ritual?
    - healing ritual closest player
    - >-
      One rival is two hexes off across a lake and another three by land, who gets the Healing
      Ritual Wound?
    - Is nearest for Healing Ritual as the crow flies, even over unexplored map?

- id: healing-ritual-q2
  title: Removing just one Wound
  question: Can Healing Ritual remove only one Wound when I hold more?
  verdict: yes
  summary: >-
    With Healing Ritual you can choose to remove a single Wound even when you hold several.
  standing: consensus
  asks:
    - Must Healing Ritual throw away two Wounds if possible?
    - healing ritual only one wound
    - I have three Wounds and want to keep two, can I still use Healing Ritual?
    - Do I have to use the full amount of Healing Ritual?
  subjects: [wounds]

- id: healing-ritual-q3
  title: Where a single Wound goes
  question: If Healing Ritual removes one Wound, can I choose where it goes?
  verdict: yes
  summary: >-
    When Healing Ritual removes just one Wound, you choose between the Wound pile and the nearest
    Mage Knight.
  standing: disputed
  dissent: A few players require that Wound to go to the other Mage Knight's hand.
  asks:
    - Must a single Wound from Healing Ritual go to the closest Mage Knight?
    - healing ritual give wound optional
    - I have one Wound, can Healing Ritual pass it to my neighbour instead of the pile?
    - Can I use Healing Ritual without hurting anyone else?
  subjects: [wounds]

- id: healing-ritual-q4
  title: Not during combat
  question: Can Healing Ritual be used during combat?
  verdict: no
  summary: >-
    Healing Ritual is a healing effect, as the hand symbol on its description card shows, so it
    cannot be used in combat.
  standing: consensus
  asks:
    - Does Healing Ritual count as a healing effect?
    - healing ritual in combat
    - I just took Wounds from an orc, can I use Healing Ritual before attacking?
    - Can Arythea dump wounds with Healing Ritual mid-fight?
  subjects: [healing, combat]
  references: [cure-o3]
