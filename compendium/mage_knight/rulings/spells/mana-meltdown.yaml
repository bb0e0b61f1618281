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
    - >-
      Do I choose the crystal I gain from Mana Meltdown? | Do you choose which crystal you gain
      from Mana Meltdown? | mana meltdown pick crystal gained | My opponents lost a red and a
      blue to Mana Meltdown, can I pick which I get? | Yes. The caster of Mana Meltdown picks
      the color of the crystal gained.
    - >-
      Is the crystal I gain from Mana Meltdown random? | No. The caster of Mana Meltdown picks
      the color of the crystal gained.
    - >-
      Who picks the crystal gained from Mana Meltdown? | Who decides which gem I keep from Mana
      Meltdown? | The caster of Mana Meltdown picks the color of the crystal gained.
  subjects: [crystals]

- id: mana-meltdown-s2
  title: Odds of the lost crystal
  question: How is the crystal lost to Mana Meltdown picked at random?
  summary: >-
    For Mana Meltdown each crystal is equally likely to be lost, not each color. With two blue
    and one red, blue goes two times in three and red one time in three.
  standing: consensus
  asks:
    - >-
      How is Mana Meltdown's lost crystal picked? | How is the crystal lost to Mana Meltdown picked
      at random? | Is Mana Meltdown's random loss by crystal or by color? | mana meltdown random
      odds | How do we work out which gem I lose to Mana Meltdown? | For Mana Meltdown each crystal
      is equally likely to be lost, not each color.
    - >-
      Is each color equally likely for Mana Meltdown? | I have two blue crystals and a red, is
      Mana Meltdown fifty-fifty? | No. For Mana Meltdown each crystal is equally likely, so with
      two blue and one red, blue goes two times in three.
  subjects: [crystals]
  threads: [thread 1708664]
