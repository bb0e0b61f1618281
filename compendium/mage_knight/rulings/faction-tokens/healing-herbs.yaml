section: Healing Herbs
kind: faction-token
filed_under: [healing-herbs]

rulings:
- id: healing-herbs-s1
  title: On the Turn You Draw It
  question: Can you use Healing Herbs after the combat that earned it?
  verdict: no
  summary: >-
    Healing Herbs is unusable on the turn you draw it. Healing is allowed after combat, but faction
    tokens arrive only in the end-of-turn sequence.
  standing: consensus
  asks:
    - >-
      Can I use Healing Herbs the turn I get it? | Can you use Healing Herbs after the combat
      that earned it? | Is Healing Herbs usable on the turn it is drawn? | healing herbs same
      turn | I got wounded and won Healing Herbs, can I heal right now? | No. Healing Herbs arrives
      only in the end-of-turn sequence, too late to use on that turn.
    - >-
      How soon can I use Healing Herbs? | How soon can I patch myself up with the Herbs token?
      | Healing Herbs arrives in the end-of-turn sequence, so you cannot use it on the turn you
      draw it.
  subjects: [healing]
  references: [end-of-turn-s2]
  threads: [thread 1732667]

- id: healing-herbs-s2
  title: A Healing Effect
  question: Can Healing Herbs be used during combat?
  verdict: no
  summary: >-
    Healing Herbs is a healing effect, so it cannot be used in combat. The Influence icon (a head)
    beside it on the faction token reference card is a misprint for the healing icon (a hand).
  standing: consensus
  asks:
    - >-
      Can I use Healing Herbs in combat? | Can Healing Herbs be used during combat? | I just took
      a wound in a fight, can I use Healing Herbs before I attack? | No. Healing Herbs is a healing
      effect, so it cannot be used in combat.
    - >-
      Is Healing Herbs an Influence effect? | No. Healing Herbs is a healing effect; the Influence
      icon on the reference card is a misprint.
    - >-
      Why does Healing Herbs show an Influence icon? | healing herbs icon misprint | The Influence
      icon beside Healing Herbs on the reference card is a misprint for the healing icon.
  subjects: [healing, combat]
  threads: [thread 2395855]
  added: true
