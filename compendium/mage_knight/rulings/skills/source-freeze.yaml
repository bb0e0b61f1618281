section: Source Freeze
kind: skill
hero: Goldyx
filed_under: [source-freeze]

rulings:
- id: source-freeze-s1
  title: Additional Dice Still Allowed
  question: Can Mana Draw take a Source die while Source Freeze is in play?
  verdict: yes
  summary: >-
    Source Freeze denies only your one standard Source die. Cards that grant additional dice,
    such as Mana Draw, still work.
  standing: consensus
  asks:
    - >-
      Does Mana Draw work under Source Freeze? | Can Mana Draw take a Source die while Source
      Freeze is in play? | Goldyx froze the Source, can I still get a die with a card? | Yes.
      Source Freeze denies only your one standard die, so cards that grant additional dice, such
      as Mana Draw, still work.
    - >-
      Does Source Freeze block additional mana dice? | Is the whole dice pool off limits under
      Source Freeze? | No. Source Freeze denies only your one standard die, so cards that grant
      additional dice, such as Mana Draw, still work.
  subjects: [mana-draw, source]
  threads: [article 9765056]

- id: source-freeze-s2
  title: When the Round Ends
  question: Does Source Freeze still give its crystal if the round ends first?
  verdict: no
  summary: >-
    Everything Source Freeze does stops when the round ends, so its owner gets no crystal on the
    following turn.
  standing: official
  asks:
    - >-
      Does Source Freeze carry into the next Round? | Does Source Freeze carry over into the next
      round? | source freeze end of round | Is the dice pool still frozen when a new round begins?
      | No. Everything Source Freeze does stops when the Round ends.
    - >-
      Do I get Source Freeze's crystal if the Round ends? | Does Source Freeze still give its
      crystal if the round ends first? | I played Source Freeze on my last turn of the day, do
      I get my crystal at night? | No. Everything Source Freeze does stops when the Round ends,
      so its owner gets no crystal on the following turn.
  subjects: [end-of-round]
  cites: [Lost Legion p. 10]
  threads: [thread 1043794]

- id: source-freeze-s3
  title: When to Take the Crystal
  question: Must Goldyx take Source Freeze back at the very start of his next turn?
  verdict: no
  summary: >-
    Goldyx may take Source Freeze back later in his next turn, first altering the Source by other
    means to influence his crystal's color. This holds on an extra turn from The Right Moment
    or Time Bending too, as the Skill's text overrides the usual expiry of interactive Skills.
  points:
    - >-
      A gold die in the Source stands for no basic color, so it offers no crystal for Source Freeze.
  standing: consensus
  asks:
    - >-
      Must I take Source Freeze back as my turn starts? | Must Goldyx take Source Freeze back
      at the very start of his next turn? | No. Goldyx may take Source Freeze back later in his
      next turn, first altering the Source by other means.
    - >-
      Can I change the dice before taking Source Freeze's crystal? | Can I change the dice first
      and then collect my Source Freeze crystal? | Yes. Goldyx may first alter the Source by other
      means, and take Source Freeze back later in his next turn.
    - >-
      When do I take the Source Freeze crystal? | source freeze crystal timing | Goldyx may take
      Source Freeze back for its crystal later in his next turn, not only at the very start.
    - >-
      Does Source Freeze expire before a Time Bending turn? | No. Goldyx may still take Source
      Freeze back during an extra turn from Time Bending or The Right Moment.
    - >-
      Do I get Source Freeze's crystal on an extra turn? | I'm taking a double turn with The Right
      Moment, do I still get the Source Freeze gem? | Yes. Goldyx may take Source Freeze back
      for its crystal during an extra turn from The Right Moment or Time Bending.
    - >-
      Does a gold die give a crystal for Source Freeze? | No. A gold die in the Source stands
      for no basic color, so it offers no crystal for Source Freeze.
  subjects: [source, crystals, the-right-moment, time-bending, gold-mana]
  cites: [Lost Legion p. 6]
  threads: [article 9305920, article 9359877]
