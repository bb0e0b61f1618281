section: Utem Swordsmen
kind: unit
filed_under: [utem-swordsmen]

rulings:
- id: utem-swordsmen-s1
  title: Into the Heat, Call to Arms
  question: >-
    Are Utem Swordsmen wounded by their stronger ability under Into the Heat or Call to Arms?
  verdict: yes
  summary: >-
    Utem Swordsmen are wounded by their stronger Attack or Block even under Into the Heat or Call
    to Arms, because that Wound is not assigned damage.
  points:
    - >-
      Utem Swordsmen used through Call to Arms take their Wound in the Unit offer, and lose it
      when someone recruits them.
  standing: consensus
  asks:
    - >-
      Do Utem Swordsmen wound themselves under Into the Heat? | Are Utem Swordsmen wounded by
      their stronger ability under Into the Heat or Call to Arms? | swordsmen call to arms wound
      | Yes. Utem Swordsmen are wounded by their stronger Attack or Block even under Into the
      Heat or Call to Arms.
    - >-
      Does Into the Heat protect Utem Swordsmen from their own Wound? | Does Into the Heat prevent
      the Utem Swordsmen's Wound? | No. Utem Swordsmen are wounded by their stronger Attack or
      Block even under Into the Heat.
    - >-
      Can Utem Swordsmen use their stronger ability under Into the Heat? | I played Into the Heat,
      can my Swordsmen still use their big attack? | Yes. Utem Swordsmen can use their stronger
      Attack or Block under Into the Heat, and are wounded as usual.
    - >-
      Is the Utem Swordsmen's own Wound assigned damage? | Does the Swordsmen's self-injury count
      as taking damage? | No. The Wound that Utem Swordsmen take for their stronger ability is
      not assigned damage.
    - >-
      Where does the Utem Swordsmen's Wound go with Call to Arms? | Utem Swordsmen used through
      Call to Arms take their Wound in the Unit offer, and lose it when someone recruits them.
  subjects: [into-the-heat, call-to-arms]
  threads: [thread 966942, thread 1081713]

- id: utem-swordsmen-s2
  title: Blocking Paralyze
  question: >-
    Are Utem Swordsmen destroyed if they wound themselves blocking an enemy with Paralyze?
  verdict: no
  summary: >-
    Utem Swordsmen that take their Wound blocking Medusa are only wounded. The Wound comes from
    their own ability and not from assigned damage, so Paralyze does not destroy them.
  points:
    - >-
      Poison adds nothing to the Utem Swordsmen's own Wound either, so blocking Monks that way
      gives them just one.
  standing: consensus
  asks:
    - >-
      Does blocking Paralyze destroy Utem Swordsmen? | Are Utem Swordsmen destroyed if they wound
      themselves blocking an enemy with Paralyze? | Does Paralyze apply to the Utem Swordsmen's
      own Wound? | swordsmen block medusa | I used my Swordsmen's big block on Medusa, do they
      die? | Do Swordsmen turn to stone from hurting themselves while defending? | No. The Utem
      Swordsmen's Wound comes from their own ability, not from damage, so Paralyze does not destroy
      them.
    - >-
      Does Poison double the Utem Swordsmen's own Wound? | Do Swordsmen take two Wounds for their
      big Block against Poison? | No. Utem Swordsmen that use their stronger Block against Poison
      take just one Wound.
  subjects: [paralyze, medusa, poison, monks]
  threads: [article 25431762]

- id: utem-swordsmen-s3
  title: Against Vampiric
  question: Does the Wound that Utem Swordsmen give themselves raise a Vampiric enemy's Armor?
  verdict: no
  summary: >-
    A Vampiric enemy gains no Armor from the Wound that Utem Swordsmen take for their stronger
    ability, since that Wound is not damage from the enemy.
  standing: consensus
  asks:
    - >-
      Does Vampiric gain Armor from the Utem Swordsmen's own Wound? | Does the Wound that Utem
      Swordsmen give themselves raise a Vampiric enemy's Armor? | Does the Utem Swordsmen's own
      Wound trigger Vampiric? | swordsmen vampiric | I wounded my Swordsmen to block a vampire,
      does it get tougher? | No. A Vampiric enemy gains no Armor from the Wound that Utem Swordsmen
      take for their stronger ability.
  subjects: [vampiric]
  references: [utem-swordsmen-s2]
  threads: [thread 2927641]
  added: true
