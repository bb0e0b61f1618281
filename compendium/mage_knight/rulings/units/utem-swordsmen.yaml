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
  standing: consensus
  asks:
    - Does Into the Heat prevent the Utem Swordsmen's Wound?
    - swordsmen call to arms wound
    - I played Into the Heat, can my Swordsmen still use their big attack?
    - Does the Swordsmen's self-injury count as taking damage?
  subjects: [into-the-heat, call-to-arms]

- id: utem-swordsmen-s2
  title: Blocking Paralyze
  question: >-
    Are Utem Swordsmen destroyed if they wound themselves blocking an enemy with Paralyze?
  verdict: no
  summary: >-
    Utem Swordsmen that take their Wound blocking Medusa are only wounded. The Wound comes from
    their own ability and not from assigned damage, so Paralyze does not destroy them.
  standing: consensus
  asks:
    - Does Paralyze apply to the Utem Swordsmen's own Wound?
    - swordsmen block medusa
    - I used my Swordsmen's big block on Medusa, do they die?
    - Do Swordsmen turn to stone from hurting themselves while defending?
  subjects: [paralyze, medusa]
