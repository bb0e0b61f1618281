# Each terrain, from the Day/Night board, and walls.
plains:
  sources: [scans, tannoiser]
  text: Entering Plains costs 2 Move by Day and at Night alike.
  references: [facts-terrain-costs]

hills:
  sources: [scans, tannoiser]
  text: Entering Hills costs 3 Move by Day and at Night alike.
  references: [facts-terrain-costs]

forest:
  sources: [scans, tannoiser]
  text: Entering a Forest costs 3 Move by Day and 5 Move at Night.
  references: [facts-terrain-costs]

wasteland:
  sources: [scans, tannoiser]
  text: Entering Wasteland costs 4 Move by Day and at Night alike.
  references: [facts-terrain-costs]

desert:
  sources: [scans, tannoiser]
  text: Entering a Desert costs 5 Move by Day and 3 Move at Night.
  references: [facts-terrain-costs]

swamp:
  sources: [scans, tannoiser]
  text: Entering a Swamp costs 5 Move by Day and at Night alike.
  references: [facts-terrain-costs]

lake:
  sources: [scans, tannoiser, digital, 'Rulebook, Movement']
  text: >-
    A Lake has no Move cost: it cannot be entered by Day or at Night, unless an effect allows it.
  points:
    - >-
      Ending your turn on a Lake means a Forced Withdrawal, unless an effect such as Secret Ways
      makes the Lake a safe space.
  references: [basics-impassable-spaces, basics-forced-withdrawal]

mountain:
  sources: [scans, tannoiser, digital, 'Rulebook, Movement']
  text: >-
    A Mountain has no Move cost: it cannot be entered by Day or at Night, unless an effect allows
    it.
  points:
    - >-
      Ending your turn on a Mountain means a Forced Withdrawal, unless an effect such as Secret
      Ways makes the Mountain a safe space.
  references: [basics-impassable-spaces, basics-forced-withdrawal]

wall:
  sources: [digital, Lost Legion p. 5]
  text: >-
    Crossing a wall costs 1 Move on top of the terrain, by Day or at Night. A rampaging enemy, a
    Hero or Volkare attacked across a wall is fortified, and a garrison assaulted across one is
    fortified twice.
  points:
    - Terrain discounts never remove the extra Move for a wall.
    - >-
      Space Bending and effects that move you directly (such as Flight, Wings of Wind, Underground
      Travel, Druidic Staff and Temporal Portal) pay nothing for walls.
    - >-
      A step that ends with a wall between you and a rampaging enemy does not provoke that enemy.
    - >-
      An Unfortified enemy gains nothing from a wall, and neither do you when Volkare attacks you.
  references: [basics-walls, basics-provoking]
