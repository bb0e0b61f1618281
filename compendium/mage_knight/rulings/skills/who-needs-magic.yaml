section: Who Needs Magic
kind: skill
hero: Tovak
filed_under: [who-needs-magic]

rulings:
- id: who-needs-magic-q1
  title: No Source Die Afterwards
  question: Can you use a Source die after taking +3 from Who Needs Magic?
  verdict: no
  summary: >-
    Taking +3 rather than +2 from Who Needs Magic bars you from using a Source die for the rest
    of that turn.
  points:
    - >-
      The Official FAQ settles only that no Source die may be used after the +3 from Who Needs
      Magic; how far that reaches is the compendium's own reading.
    - >-
      Players generally agree that the +3 from Who Needs Magic rules out every die in the Source,
      not just your one standard die.
    - >-
      The preferred reading is that only spending a die as mana counts as using it, so the +3
      from Who Needs Magic rules out basic Mana Draw and basic Mana Pull but allows their strong
      effects.
    - >-
      On the preferred reading, the +3 from Who Needs Magic allows both effects of Mana Storm,
      but not spending the three extra dice of the strong effect.
    - >-
      On the preferred reading, the +3 from Who Needs Magic rules out Polarization on a Source
      die.
    - >-
      Some players forbid doing anything at all with Source dice in a turn with the +3 from Who
      Needs Magic, which leaves Source Freeze's crystal and Orb of Twilight in doubt.
  standing: official
  asks:
    - >-
      Can I use a die after Who Needs Magic's +3? | Can you use a Source die after taking +3 from
      Who Needs Magic? | who needs magic die after | I just took the 3 from Who Needs Magic, can
      I grab a die now? | No. Taking +3 from Who Needs Magic bars you from using a Source die
      for the rest of that turn.
    - >-
      Can I use a die after Who Needs Magic? | Can I use Who Needs Magic first and dip into the
      pool later? | Depends. Taking +3 rather than +2 from Who Needs Magic bars you from using
      a Source die for the rest of that turn.
    - >-
      Does Who Needs Magic's +3 forbid a later die? | Does the +3 of Who Needs Magic forbid a
      later mana die? | Yes. Taking +3 from Who Needs Magic bars you from using a Source die for
      the rest of that turn.
    - >-
      Can I use Mana Draw with Who Needs Magic's +3? | can i use mana pull with the +3 from who
      needs magic | Depends. On the preferred reading, the +3 from Who Needs Magic rules out basic
      Mana Draw and basic Mana Pull but allows their strong effects.
    - >-
      Can I use Mana Storm with Who Needs Magic's +3? | Yes. On the preferred reading, the +3
      from Who Needs Magic allows both effects of Mana Storm, but not spending the three extra
      dice.
    - >-
      Can I polarize a die with Who Needs Magic's +3? | No. On the preferred reading, the +3 from
      Who Needs Magic rules out Polarization on a Source die.
  subjects: [source, mana-draw, mana-pull, mana-storm, polarization]
  references: [polarization-s2, mana-q10, basic-action-cards-s5]
  cites: ['Official FAQ, Skills']

- id: who-needs-magic-s2
  title: No Stacking with Sideways Skills
  question: >-
    Can Who Needs Magic share a sideways card with another Skill that boosts sideways cards?
  verdict: no
  summary: >-
    Who Needs Magic, I Don't Give a Damn, Wolf's Howl and Universal Power cannot be combined on
    one sideways card. Each replaces the card's value rather than adding to it, so a second would
    only overwrite the first.
  standing: official
  asks:
    - >-
      Does Who Needs Magic stack with other sideways Skills? | Can Who Needs Magic share a sideways
      card with another Skill that boosts sideways cards? | Does Who Needs Magic stack with I
      Don't Give a Damn? | who needs magic stack | Tovak has both his sideways skills, can I put
      them on one card? | No. Who Needs Magic, I Don't Give a Damn, Wolf's Howl and Universal
      Power cannot be combined on one sideways card.
    - >-
      Does Who Needs Magic add to or replace the value? | Is Who Needs Magic a bonus on top or
      a replacement value? | Who Needs Magic replaces a sideways card's value rather than adding
      to it.
  subjects: [i-dont-give-a-damn, universal-power, wolfs-howl, sideways-card]
  same_rule: [i-dont-give-a-damn-s1, universal-power-s2, wolfs-howl-s1]
  cites: ['Official FAQ, Skills']

- id: who-needs-magic-s3
  title: With Mana Steal
  question: Can I use the die on Mana Steal in a turn when Who Needs Magic gives +3?
  verdict: yes
  summary: >-
    Taking +3 from Who Needs Magic still lets you use the die stored on the Tactic Mana Steal,
    since that die is not in the Source.
  standing: consensus
  asks:
    - >-
      Can I use Mana Steal's die with Who Needs Magic? | Can I use the die on Mana Steal in a
      turn when Who Needs Magic gives +3? | who needs magic mana steal | I spent the Mana Steal
      die, is Who Needs Magic still worth 3? | Yes. Taking +3 from Who Needs Magic still lets
      you use the die on Mana Steal, since that die is not in the Source.
    - >-
      Does Mana Steal's die spoil Who Needs Magic? | Does my stolen die spoil the +3 from Who
      Needs Magic? | No. Taking +3 from Who Needs Magic still lets you use the die on Mana Steal,
      since that die is not in the Source.
  subjects: [mana-steal]
  references: [mana-steal-q1]
  threads: [article 34963644]
  added: true
