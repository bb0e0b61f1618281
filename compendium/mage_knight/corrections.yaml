# Misprints in the compendium. Each is mended when the document is read, and the reader is told.
# `place` is a ruling's id, or the slug of the subject whose "Cross References" list has the slip.

references:
  - place: brutal
    printed: Cities S34
    means: combat-s34
    reason: Cities ends at S20, and Combat S34 works through an attack with Brutal.
  - place: cumbersome
    printed: Combat S1
    means: movement-s1
    reason: It is the Movement entry that spends Move points on Cumbersome enemies.
  - place: vampiric
    printed: Banner of Fortitude S1
    means: banner-of-fortitude-s2
    reason: Only the second entry speaks of Vampiric.
  - place: banner-of-fear-q6
    printed: Combat S7
    means: combat-s23
    reason: Entry 7 is about card colours; summoned monsters are discussed in S23.
  - place: the-right-moment-s1
    printed: End of Turn S5
    means: end-of-turn-s2
    reason: S5 is about drawing Artifacts; S2 says what may no longer be played.
  - place: miscellaneous-s10
    printed: Regeneration S2
    means: regenerate-s2
    reason: The entry on black mana belongs to the skill Regenerate, not the card.

words:
  - place: maximal-effect-s6
    printed: a Block 18
    means: an Attack 18
    reason: Counterattack gives Attack.
  - printed: Swiftess
    means: Swiftness
    reason: A misspelling.
  - printed: Swiftiness
    means: Swiftness
    reason: A misspelling.

sections:
  - place: endless-bag-of-gold-s3
    means: endless-gem-pouch
    reason: It is printed under Endless Bag of Gold, which gives no mana.
