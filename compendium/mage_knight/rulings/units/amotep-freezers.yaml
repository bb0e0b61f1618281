section: Amotep Freezers
kind: unit
filed_under: [amotep-freezers]

rulings:
- id: amotep-freezers-s1
  title: Against Ice Resistance
  question: Does the Amotep Freezers' freezing ability work on an enemy with Ice Resistance?
  verdict: no
  summary: >-
    An enemy with Ice Resistance ignores the Amotep Freezers' ability entirely: it still attacks
    and does not lose 3 Armor.
  standing: consensus
  asks:
    - >-
      Can Amotep Freezers freeze an Ice Resistant enemy? | Does the Amotep Freezers' freezing
      ability work on an enemy with Ice Resistance? | Do Amotep Freezers lower the Armor of an
      enemy with Ice Resistance? | freezers ice resistance | Can my Freezers stop an Ice Dragon
      attacking? | Can Amotep Freezers freeze a cold-proof monster? | No. An enemy with Ice Resistance
      ignores the Amotep Freezers' freezing: it still attacks and loses no Armor.
  subjects: [ice-resistance]
  threads: [article 30529317, article 24761601]

- id: amotep-freezers-o2
  title: When They Can Freeze
  question: Can the Amotep Freezers' blue mana ability be used outside the Block phase?
  verdict: yes
  summary: >-
    This is unsettled, but the lean is to allow the Amotep Freezers' blue mana ability freely,
    like the Chill Spell, including in the Ranged and Siege Attack phase and the Attack phase.
  standing: open
  dissent: >-
    Players who treat Unit icons as timing limits bar it in the Ranged and Siege Attack phase,
    and let it count in the Attack phase only if it was used in the Block phase.
  asks:
    - >-
      Can Amotep Freezers freeze outside the Block phase? | Can the Amotep Freezers' blue mana
      ability be used outside the Block phase? | Can Amotep Freezers reduce Armor in the Ranged
      and Siege Attack phase? | Blocking is over, can I still use Freezers for -3 armor? | Can
      I freeze a monster with Amotep Freezers before shooting it? | Yes. The lean is to allow
      the Amotep Freezers' blue ability in the Ranged and Siege Attack phase and the Attack phase
      too.
    - >-
      When can Amotep Freezers freeze an enemy? | freezers timing | The lean is to allow the Amotep
      Freezers' blue ability freely in combat; players who treat Unit icons as limits require
      the Block phase.
  subjects: [ranged-attack, attack-phase, chill]
  references: [silver-units-o8, chill-lethal-chill-o2]
  threads: [thread 2003872, thread 2677547]
