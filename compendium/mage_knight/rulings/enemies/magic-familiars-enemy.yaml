section: Magic Familiars (enemy)
kind: enemy
filed_under: [magic-familiars-enemy]

rulings:
- id: magic-familiars-enemy-s1
  title: No Recruiting Limits on the Token
  question: >-
    Do the recruiting limits of the Magic Familiars Unit apply to the Magic Familiars enemy token?
  verdict: no
  summary: >-
    The limits on recruiting the Magic Familiars Unit do not apply to the enemy token of that
    name, so Possess and Puppet Master work on the token as usual.
  standing: consensus
  asks:
    - >-
      Can I Possess enemy Magic Familiars? | Can Possess be used on enemy Magic Familiars? | Yes.
      Possess works as usual on the Magic Familiars enemy token, which has none of the Unit's
      recruiting limits.
    - >-
      Does Puppet Master work on enemy Magic Familiars? | puppet master magic familiars token
      | I defeated Magic Familiars, may I keep the token with Puppet Master? | Yes. Puppet Master
      works as usual on the Magic Familiars enemy token, which has none of the Unit's recruiting
      limits.
    - >-
      Do recruiting limits apply to enemy Magic Familiars? | Do the recruiting limits of the Magic
      Familiars Unit apply to the Magic Familiars enemy token? | No. The limits on recruiting
      the Magic Familiars Unit do not apply to the enemy token of that name.
  subjects: [possess, puppet-master]
  references: [possess-q2]
  cites: [Lost Legion p. 5]
  threads: [thread 3216348]
  added: true
