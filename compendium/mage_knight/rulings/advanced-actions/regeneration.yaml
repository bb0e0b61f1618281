section: Regeneration
kind: advanced-action
filed_under: [regeneration]

rulings:
- id: regeneration-s1
  title: Readying comes before Healing
  question: >-
    Can you heal an unspent Unit with Regeneration, use it, and then ready it with the same card?
  verdict: no
  summary: >-
    Regeneration readies a Unit the moment it is played, and its Heal points can be spent only
    after that. You therefore cannot heal an unspent Unit, activate it and then ready it, all
    with one Regeneration.
  points:
    - Regeneration can ready a Unit first and then heal that same Unit.
  standing: consensus
  asks:
    - >-
      Can Regeneration heal a Unit, let it act, then ready it? | Can you heal an unspent Unit
      with Regeneration, use it, and then ready it with the same card? | regeneration heal use
      then ready same unit | My Unit is wounded but ready, can Regeneration heal it, let me use
      it and refresh it? | Can Regeneration fix a unit, then untap it after I tap it? | No. Regeneration
      readies a Unit the moment it is played, and its Heal points can be spent only afterward.
    - >-
      Which comes first on Regeneration, healing or readying? | Which resolves first on Regeneration,
      the Heal or the Ready? | Regeneration readies a Unit first, and its Heal points can be spent
      only afterward.
    - >-
      Can Regeneration ready and heal the same Unit? | can regeneration untap and heal one unit
      | Yes. Regeneration can ready a Unit first and then heal that same Unit.
  subjects: [refresh-unit, healing]
  references: [ruthless-coercion-s1, basic-action-cards-s2]
  threads: [article 11484370]

- id: regeneration-s2
  title: Readying cannot be saved
  question: Can you save Regeneration's readying of a Unit for later in the turn?
  verdict: no
  summary: >-
    Regeneration gives both Healing and the readying of a Unit, but the readying is used right
    away or lost. Only the Heal points can normally be kept for later in the turn.
  standing: consensus
  asks:
    - >-
      Can I save Regeneration's readying for later? | Can you save Regeneration's readying of
      a Unit for later in the turn? | regeneration bank ready effect | I played Regeneration earlier
      this turn, can I ready a Unit with it now? | Can I hold on to the untap from Regeneration?
      | No. Regeneration's readying of a Unit is used right away or lost; only its Heal points
      can normally be kept.
    - >-
      Does Regeneration both heal and ready? | Does Regeneration give both Heal points and a readied
      Unit? | Yes. Regeneration gives both Healing and the readying of a Unit.
  subjects: [refresh-unit, healing]
  references: [rebirth-s2]
  threads: [article 11484370]
