section: Druidic Staff
kind: artifact
filed_under: [druidic-staff]

rulings:
- id: druidic-staff-s1
  title: No moving after the Action
  question: Can Druidic Staff move me once my Action has started?
  verdict: no
  summary: >-
    Druidic Staff's move of up to two spaces is unavailable from the moment your Action starts.
  standing: consensus
  asks:
    - >-
      Can Druidic Staff move me after my Action? | Can Druidic Staff move me once my Action has
      started? | druidic staff move after action | I just finished interacting at a Village, can
      I move away with Druidic Staff? | Can I teleport off with Druidic Staff after a fight? |
      No. Druidic Staff's move is unavailable from the moment your Action starts.
    - >-
      When can Druidic Staff move me? | When can I use the move option of Druidic Staff? | Druidic
      Staff's move of up to two spaces is available only before your Action starts.
  subjects: [movement]
  references: [druidic-staff-s5]

- id: druidic-staff-s2
  title: Obstacles and rampaging enemies
  question: Can Druidic Staff move me through impassable spaces?
  verdict: yes
  summary: >-
    The white card option of Druidic Staff can cross impassable terrain, fortified sites and rampaging
    enemies on its way to a safe space. That move provokes no rampaging enemies: the card does
    not say so, but similar cards work that way.
  standing: consensus
  asks:
    - >-
      Can Druidic Staff cross lakes, mountains or Keeps? | Can Druidic Staff move me through impassable
      spaces? | druidic staff over lake mountain | A Keep is in my way, can Druidic Staff take
      me through it? | Yes. Druidic Staff's move can cross impassable terrain, fortified sites
      and rampaging enemies on its way to a safe space.
    - >-
      Does Druidic Staff provoke enemies? | Does moving with Druidic Staff provoke rampaging enemies?
      | Will orcs attack if I hop past them with Druidic Staff? | No. Druidic Staff's move provokes
      no rampaging enemies, as with similar cards.
  subjects: [rampaging-enemy, movement]
  cites: [Rulebook p. 6, Lost Legion p. 4]
  threads: [article 28844082, article 13744177]

- id: druidic-staff-s3
  title: Readying and healing in combat
  question: Can Druidic Staff ready a Unit or heal during combat?
  verdict: no
  summary: >-
    Druidic Staff's Heal 3 and its readying of a Unit up to level III are both unavailable in
    combat.
  standing: consensus
  asks:
    - >-
      Can Druidic Staff heal or ready a Unit in combat? | Can Druidic Staff ready a Unit or heal
      during combat? | Is Druidic Staff's Heal 3 allowed in combat? | druidic staff ready unit
      in combat | My Unit just blocked, can Druidic Staff ready it to attack? | Can I untap a
      troop mid-fight with Druidic Staff? | No. Druidic Staff's Heal 3 and its readying of a Unit
      are both unavailable in combat.
  subjects: [refresh-unit, healing, combat]
  references: [druidic-staff-s5]

- id: druidic-staff-s4
  title: Choosing two options
  question: Can strong Druidic Staff take the same option twice?
  verdict: no
  summary: >-
    Strong Druidic Staff gives two different options from its basic effect. Both resolve as you
    play it; only the Heal points can be kept for later.
  standing: consensus
  asks:
    - >-
      Can strong Druidic Staff repeat one option? | Can strong Druidic Staff take the same option
      twice? | druidic staff same option twice | No. Strong Druidic Staff gives two different
      options from its basic effect.
    - >-
      Do both strong Druidic Staff options resolve at once? | Must both options of strong Druidic
      Staff be used immediately? | Yes. Both options of strong Druidic Staff resolve as you play
      it, though Heal points can be kept for later.
    - >-
      Can I delay Druidic Staff's readying of a Unit? | I threw away Druidic Staff, can I move
      now and ready a Unit after combat? | No. Both options of strong Druidic Staff resolve as
      you play it; only Heal points can be kept for later.
    - >-
      Can I save Druidic Staff's Healing for later that turn? | Can I save the healing from breaking
      Druidic Staff for later in the turn? | Yes. Heal points from strong Druidic Staff can be
      kept for later in the turn.
  threads: [thread 940735]

- id: druidic-staff-s5
  title: Options usable in combat
  question: Which options of Druidic Staff can be used in combat?
  summary: >-
    In combat, Druidic Staff should be allowed only for gaining two crystals of one color. Its
    move belongs to the Movement phase, and healing and readying a Unit are treated as healing
    effects.
  standing: consensus
  asks:
    - >-
      What can Druidic Staff do in combat? | Which options of Druidic Staff can be used in combat?
      | druidic staff in combat | In combat, Druidic Staff should be allowed only for gaining
      two crystals of one color.
    - >-
      Can I play Druidic Staff for crystals in combat? | Can Druidic Staff give crystals during
      combat? | I am in a fight and short of mana, can I play Druidic Staff? | Is Druidic Staff
      any use in the middle of a battle? | Yes. Druidic Staff should be allowed in combat, but
      only for gaining two crystals of one color.
  subjects: [combat, crystals]
  cites: [Lost Legion p. 9]
  threads: [thread 934803]

- id: druidic-staff-s6
  title: Discarding an Artifact
  question: Does discarding an Artifact for basic Druidic Staff give an effect?
  verdict: no
  summary: Artifacts have no color, so discarding one for basic Druidic Staff gives nothing.
  standing: consensus
  asks:
    - >-
      Does an Artifact work as the discard for Druidic Staff? | Does discarding an Artifact for
      basic Druidic Staff give an effect? | druidic staff discard artifact | I discard an Artifact
      to Druidic Staff, can I pick any option? | No. Artifacts have no color, so discarding one
      for basic Druidic Staff gives nothing.
    - >-
      Which Druidic Staff option does an Artifact give? | What color is an Artifact for Druidic
      Staff? | Artifacts have no color, so discarding one for basic Druidic Staff gives nothing.
  subjects: [artifact-cards]
  threads: [thread 985817]
  added: true
