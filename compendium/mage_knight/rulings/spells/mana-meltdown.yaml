section: Mana Meltdown
kind: spell
filed_under: [mana-meltdown]

rulings:
- id: mana-meltdown-s1
  title: You pick your crystal
  question: Do you choose which crystal you gain from Mana Meltdown?
  verdict: yes
  summary: >-
    The caster of Mana Meltdown picks the color of the crystal gained; that part is not random.
  standing: consensus
  asks:
    - Is the crystal I gain from Mana Meltdown random?
    - mana meltdown pick crystal gained
    - My opponents lost a red and a blue to Mana Meltdown, can I pick which I get?
    - Who decides which gem I keep from Mana Meltdown?
  subjects: [crystals]

- id: mana-meltdown-s2
  title: Odds of the lost crystal
  question: How is the crystal lost to Mana Meltdown picked at random?
  summary: >-
    For Mana Meltdown each crystal is equally likely to be lost, not each color. With two blue
    and one red, blue goes two times in three and red one time in three.
  standing: consensus
  asks:
    - Is Mana Meltdown's random loss by crystal or by color?
    - mana meltdown random odds
    - I have two blue crystals and a red, is Mana Meltdown fifty-fifty?
    - How do we work out which gem I lose to Mana Meltdown?
  subjects: [crystals]
  threads: [thread 1708664]
