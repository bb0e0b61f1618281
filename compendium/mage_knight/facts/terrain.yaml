# Each terrain, from the Day/Night board, and walls.
plains:
  sources: [scans, tannoiser]
  text: Entering Plains costs 2 Move by Day and at Night alike.
  asks:
    - >-
      What does it cost to enter Plains? | plains move cost | how many move points for plains |
      Entering Plains costs 2 Move by Day and at Night alike.
    - >-
      What does it cost to enter Plains by Day? | plains cost during the day | how much move is
      plains in daytime | Entering Plains costs 2 Move by Day.
    - >-
      What does it cost to enter Plains at Night? | plains cost at night | how much move is plains
      at night | Entering Plains costs 2 Move at Night.
    - >-
      Do Plains cost more at Night? | is it harder to move through plains at night | No. Entering
      Plains costs 2 Move by Day and at Night alike.
    - >-
      Are Plains cheaper at Night? | does it cost less to enter plains at night | No. Entering
      Plains costs 2 Move by Day and at Night alike.
  references: [facts-terrain-costs]

hills:
  sources: [scans, tannoiser]
  text: Entering Hills costs 3 Move by Day and at Night alike.
  asks:
    - >-
      What does it cost to enter Hills? | hills move cost | how many move points for hills |
      Entering Hills costs 3 Move by Day and at Night alike.
    - >-
      What does it cost to enter Hills by Day? | hills cost during the day | how much move is
      hills in daytime | Entering Hills costs 3 Move by Day.
    - >-
      What does it cost to enter Hills at Night? | hills cost at night | how much move is hills at
      night | Entering Hills costs 3 Move at Night.
    - >-
      Do Hills cost more at Night? | is it harder to move through hills at night | No. Entering
      Hills costs 3 Move by Day and at Night alike.
    - >-
      Are Hills cheaper at Night? | does it cost less to enter hills at night | No. Entering Hills
      costs 3 Move by Day and at Night alike.
  references: [facts-terrain-costs]

forest:
  sources: [scans, tannoiser]
  text: Entering a Forest costs 3 Move by Day and 5 Move at Night.
  asks:
    - >-
      What does it cost to enter a Forest? | forest move cost | how many move points for forest |
      Entering a Forest costs 3 Move by Day and 5 Move at Night.
    - >-
      What does it cost to enter a Forest by Day? | forest cost during the day | how much move is
      forest in daytime | Entering a Forest costs 3 Move by Day.
    - >-
      What does it cost to enter a Forest at Night? | forest cost at night | how much move is
      forest at night | Entering a Forest costs 5 Move at Night.
    - >-
      Does a Forest cost more at Night? | is it harder to move through forest at night | Yes.
      Entering a Forest costs 3 Move by Day and 5 Move at Night.
    - >-
      Is a Forest cheaper at Night? | does it cost less to enter forest at night | No. Entering a
      Forest costs 3 Move by Day and 5 Move at Night.
  references: [facts-terrain-costs]

wasteland:
  sources: [scans, tannoiser]
  text: Entering Wasteland costs 4 Move by Day and at Night alike.
  asks:
    - >-
      What does it cost to enter Wasteland? | wasteland move cost | how many move points for
      wasteland | Entering Wasteland costs 4 Move by Day and at Night alike.
    - >-
      What does it cost to enter Wasteland by Day? | wasteland cost during the day | how much move
      is wasteland in daytime | Entering Wasteland costs 4 Move by Day.
    - >-
      What does it cost to enter Wasteland at Night? | wasteland cost at night | how much move is
      wasteland at night | Entering Wasteland costs 4 Move at Night.
    - >-
      Does Wasteland cost more at Night? | is it harder to move through wasteland at night | No.
      Entering Wasteland costs 4 Move by Day and at Night alike.
    - >-
      Is Wasteland cheaper at Night? | does it cost less to enter wasteland at night | No.
      Entering Wasteland costs 4 Move by Day and at Night alike.
  references: [facts-terrain-costs]

desert:
  sources: [scans, tannoiser]
  text: Entering a Desert costs 5 Move by Day and 3 Move at Night.
  asks:
    - >-
      What does it cost to enter a Desert? | desert move cost | how many move points for desert |
      Entering a Desert costs 5 Move by Day and 3 Move at Night.
    - >-
      What does it cost to enter a Desert by Day? | desert cost during the day | how much move is
      desert in daytime | Entering a Desert costs 5 Move by Day.
    - >-
      What does it cost to enter a Desert at Night? | desert cost at night | how much move is
      desert at night | Entering a Desert costs 3 Move at Night.
    - >-
      Does a Desert cost more at Night? | is it harder to move through desert at night | No.
      Entering a Desert costs 5 Move by Day and 3 Move at Night.
    - >-
      Is a Desert cheaper at Night? | does it cost less to enter desert at night | Yes. Entering a
      Desert costs 5 Move by Day and 3 Move at Night.
  references: [facts-terrain-costs]

swamp:
  sources: [scans, tannoiser]
  text: Entering a Swamp costs 5 Move by Day and at Night alike.
  asks:
    - >-
      What does it cost to enter a Swamp? | swamp move cost | how many move points for swamp |
      Entering a Swamp costs 5 Move by Day and at Night alike.
    - >-
      What does it cost to enter a Swamp by Day? | swamp cost during the day | how much move is
      swamp in daytime | Entering a Swamp costs 5 Move by Day.
    - >-
      What does it cost to enter a Swamp at Night? | swamp cost at night | how much move is swamp
      at night | Entering a Swamp costs 5 Move at Night.
    - >-
      Does a Swamp cost more at Night? | is it harder to move through swamp at night | No.
      Entering a Swamp costs 5 Move by Day and at Night alike.
    - >-
      Is a Swamp cheaper at Night? | does it cost less to enter swamp at night | No. Entering a
      Swamp costs 5 Move by Day and at Night alike.
  references: [facts-terrain-costs]

lake:
  sources: [scans, tannoiser, digital, 'Rulebook, Movement']
  text: >-
    A Lake has no Move cost: it cannot be entered by Day or at Night, unless an effect allows it.
  points:
    - >-
      Ending your turn on a Lake means a Forced Withdrawal, unless an effect such as Secret Ways
      makes the Lake a safe space.
  asks:
    - >-
      What does it cost to enter a Lake? | lake move cost | how many move points for a lake | A
      Lake cannot be entered by Day or at Night, unless an effect allows it.
    - >-
      Can I cross a Lake with ordinary movement? | can i walk over a lake | No. A Lake cannot be
      entered by Day or at Night, unless an effect allows it.
    - >-
      Is a Lake impassable? | do lakes block movement | Yes. A Lake cannot be entered by Day or at
      Night, unless an effect allows it.
    - >-
      What happens if I end my turn on a Lake? | stuck on a lake at end of turn | Ending your turn
      on a Lake means a Forced Withdrawal, unless an effect such as Secret Ways makes the Lake a
      safe space.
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
  asks:
    - >-
      What does it cost to enter a Mountain? | mountain move cost | how many move points for a
      mountain | A Mountain cannot be entered by Day or at Night, unless an effect allows it.
    - >-
      Can I cross a Mountain with ordinary movement? | can i walk over a mountain | No. A Mountain
      cannot be entered by Day or at Night, unless an effect allows it.
    - >-
      Is a Mountain impassable? | do mountains block movement | Yes. A Mountain cannot be entered
      by Day or at Night, unless an effect allows it.
    - >-
      What happens if I end my turn on a Mountain? | stuck on a mountain at end of turn | Ending
      your turn on a Mountain means a Forced Withdrawal, unless an effect such as Secret Ways
      makes the Mountain a safe space.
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
  asks:
    - >-
      What does it cost to cross a wall? | wall move cost | how much extra move for a wall |
      Crossing a wall costs 1 Move on top of the terrain, by Day or at Night.
    - >-
      Do terrain discounts remove the cost of a wall? | does a terrain cost reduction apply to
      walls | No. Terrain discounts never remove the extra Move for a wall.
    - >-
      Does Flight pay extra for a wall? | do walls cost move with wings of wind | No. Effects that
      move you directly, such as Flight and Wings of Wind, pay nothing for walls.
    - >-
      Does a wall fortify me when Volkare attacks? | do walls protect me from volkare | No. You
      gain nothing from a wall when Volkare attacks you.
  references: [basics-walls, basics-provoking]
