section: Diamond Ring, Emerald Ring, Ruby Ring, Sapphire Ring
kind: artifact
filed_under: [diamond-ring, emerald-ring, ruby-ring, sapphire-ring]

rulings:
- id: diamond-ring-emerald-ring-ruby-ring-sapphire-ring-s1
  title: Limits on the black mana
  question: Does a Ring's strong effect lift the usual limits on using black mana?
  verdict: no
  summary: >-
    The strong effect of Diamond Ring, Emerald Ring, Ruby Ring or Sapphire Ring supplies unlimited
    black mana, but you can spend it only when black mana is normally usable.
  standing: consensus
  asks:
    - >-
      Does a Ring let me use black mana by day? | Does a Ring's strong effect lift the usual limits
      on using black mana? | Can the endless black mana of Ruby Ring or Sapphire Ring be used
      by day? | ring black mana daytime | I threw away Diamond Ring during the day, can I cast
      strong Spells? | Does breaking Emerald Ring let me use dark mana in sunlight? | No. A Ring's
      strong effect supplies unlimited black mana, but you can spend it only when black mana is
      normally usable.
  subjects: [black-mana, day-and-night]
  references: [mana-s3]
  threads: [article 9585800]
