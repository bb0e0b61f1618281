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
    - Can Possess be used on enemy Magic Familiars?
    - puppet master magic familiars token
    - I defeated Magic Familiars, may I keep the token with Puppet Master?
  subjects: [possess, puppet-master]
  references: [possess-q2]
  cites: [Lost Legion p. 5]
  threads: [thread 3216348]
  added: true
