section: Veil of Mists
kind: spell
filed_under: [veil-of-mist]

rulings:
- id: veil-of-mists-s1
  title: One Wound in total
  question: Does Veil of Mist ignore one Wound from each enemy?
  verdict: no
  summary: >-
    Veil of Mist ignores a single Wound for the whole turn: the first that any enemy gives you.
    It does not ignore one per enemy.
  points:
    - Veil of Mist ignores a Wound only for your Mage Knight, never for a Unit.
  standing: consensus
  asks:
    - >-
      Does Veil of Mist ignore one Wound per enemy? | Does Veil of Mist ignore one Wound from
      each enemy? | veil of mist one wound per enemy? | Three enemies hit me after I cast Veil
      of Mist, do I skip a Wound from all three? | No. Veil of Mist ignores a single Wound for
      the whole turn: the first that any enemy gives you.
    - >-
      How many Wounds does Veil of Mist ignore? | How many Wounds does Veil of Mist ignore in
      a turn? | Veil of Mist ignores a single Wound for the whole turn: the first that any enemy
      gives you.
    - >-
      Does Veil of Mist ignore only one Wound? | Does Veil of Mist soak just one injury in the
      whole fight? | Yes. Veil of Mist ignores a single Wound for the whole turn: the first that
      any enemy gives you.
    - >-
      Can Veil of Mist ignore a Unit's Wound? | No. Veil of Mist ignores a Wound only for your
      Mage Knight, never for a Unit.
  subjects: [wounds]
  threads: [thread 1343488, thread 2160360]

- id: veil-of-mists-s2
  title: Against a Brutal attack
  question: How many Wounds does a Brutal attack cause under Veil of Mist?
  summary: >-
    Brutal still doubles the damage under Veil of Mist, and you take one Wound fewer than usual.
    A Brutal Attack 7 on a Mage Knight with Armor 3 gives 4 Wounds instead of 5.
  standing: consensus
  asks:
    - >-
      How does Veil of Mist work against Brutal? | How many Wounds does a Brutal attack cause
      under Veil of Mist? | veil of mist brutal | I have Armor 3 and Veil of Mist and take a Brutal
      7, how many Wounds? | How does Veil of Mist work against a double damage hit? | Brutal still
      doubles under Veil of Mist and you take one Wound fewer, so Brutal Attack 7 on Armor 3 gives
      4 Wounds.
    - >-
      Does Veil of Mist stop Brutal? | Does Veil of Mist stop Brutal from doubling damage? | No.
      Brutal still doubles the damage under Veil of Mist, and you take one Wound fewer than usual.
  subjects: [brutal]
  threads: [thread 1002832]

- id: veil-of-mists-o3
  title: Wounds from Volkare
  question: Does Veil of Mist work on a Wound from Volkare?
  verdict: yes
  summary: >-
    The lean is that Veil of Mist can ignore a Wound from Volkare. Faction leaders count as enemy
    tokens and Volkare attacks much as they do, so he is treated as an enemy here.
  standing: open
  asks:
    - >-
      Does Veil of Mist work against Volkare? | Does Veil of Mist work on a Wound from Volkare?
      | Is Volkare an enemy for the purposes of Veil of Mist? | Volkare's attack just hit me,
      does Veil of Mist save me the first Wound? | Does Veil of Mist protect against the general
      or a faction leader? | Yes. The lean is that Veil of Mist can ignore a Wound from Volkare,
      who is treated as an enemy like a faction leader.
  subjects: [volkare, faction-leader]
  cites: [Shades of Tezla p. 5]
  threads: [thread 1186456]

- id: veil-of-mists-s4
  title: Side effects on Units
  question: Does Veil of Mist protect Units from the additional effects of a Wound?
  verdict: no
  summary: >-
    Veil of Mist cancels the additional effects of a Wound for your Mage Knight only. Your Units
    suffer them as usual.
  standing: consensus
  asks:
    - >-
      Does Veil of Mist cancel Wound effects for Units? | Does Veil of Mist protect Units from
      the additional effects of a Wound? | veil of mist units poison paralyze | No. Veil of Mist
      cancels the additional effects of a Wound for your Mage Knight only, and wounded Units suffer
      them as usual.
    - >-
      Who ignores Wound effects under Veil of Mist? | Who ignores a Wound's additional effects
      under Veil of Mist? | Are my troops spared wound side effects by Veil of Mist, or just my
      hero? | Veil of Mist cancels the additional effects of a Wound for your Mage Knight only.
    - >-
      Do wounded Units suffer Poison under Veil of Mist? | My Unit was wounded by a Poison attack
      with Veil of Mist active, does it take the extra Wound? | Yes. Units suffer the additional
      effects of a Wound as usual under Veil of Mist.
  subjects: [units, wounds]
  threads: [article 31385702]

- id: veil-of-mists-s5
  title: Guardian Golems against Freezers
  question: What happens when Guardian Golems take the Freezers' attack under Veil of Mist?
  summary: >-
    Veil of Mist gives Guardian Golems Ice Resistance, so their Armor 3 absorbs the Freezers'
    Ice Attack 3 with no Wound. Had the attack been 4, the Golems would be wounded and Paralyze
    would destroy them.
  standing: consensus
  note: The source calls the Ice Attack a Cold Attack.
  asks:
    - >-
      Can Guardian Golems absorb Freezers with Veil of Mist? | veil of mist guardian golems freezers
      | Can my golems soak the Freezers for free with Veil of Mist? | Yes. Veil of Mist gives
      Guardian Golems Ice Resistance, so their Armor 3 absorbs the Freezers' Ice Attack 3 with
      no Wound.
    - >-
      What does Veil of Mist do for Golems against Freezers? | What happens when Guardian Golems
      take the Freezers' attack under Veil of Mist? | Veil of Mist gives Guardian Golems Ice Resistance,
      so their Armor 3 absorbs the Freezers' Ice Attack 3 with no Wound.
    - >-
      Does Veil of Mist save a Unit from Paralyze? | Does the Resistance from Veil of Mist let
      a Unit survive a Paralyze attack? | Depends. A Unit survives Paralyze if the Resistance
      from Veil of Mist spares it any Wound, but is destroyed if wounded.
    - >-
      Does Ice 3 wound an Armor 3 Unit under Veil of Mist? | I cast Veil of Mist and assign 3
      ice damage to my Armor 3 Unit, is it wounded? | No. Veil of Mist gives the Unit Ice Resistance,
      so its Armor 3 absorbs an Ice Attack 3 with no Wound.
  subjects: [guardian-golems, freezers, paralyze, ice-resistance]
  means:
    Golems: guardian-golems
  references: [veil-of-mists-s4]
  threads: [article 31472600]
