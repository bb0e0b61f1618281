section: Mana Overload
kind: skill
hero: Tovak
filed_under: [mana-overload]

rulings:
- id: mana-overload-s1
  title: Units Are Not Cards
  question: Does powering a Unit's ability trigger the Mana Overload bonus?
  verdict: no
  summary: >-
    Mana Overload's bonus is for Deed cards you play. A Unit does not count as a card for it.
  standing: consensus
  asks:
    - >-
      Does Mana Overload work on Units? | Does powering a Unit's ability trigger the Mana Overload
      bonus? | Is a Unit a card for Mana Overload? | mana overload units | I paid the marked color
      to power my unit, do I get +4 from Mana Overload? | Can my troops claim the Mana Overload
      bonus? | No. Mana Overload's bonus is for Deed cards that you play, and a Unit does not
      count as a card.
  subjects: [units]
  references: [silver-units-s5]
  threads: [thread 1423918]

- id: mana-overload-s2
  title: Pure Magic and Mana Bolt
  question: >-
    Does mana paid within the basic effect of Pure Magic or Mana Bolt trigger Mana Overload?
  verdict: no
  summary: >-
    The mana you pay to choose the result of basic Pure Magic or basic Mana Bolt does not power
    a card, so it earns no +4 from Mana Overload.
  standing: consensus
  asks:
    - >-
      Does Pure Magic's inner mana trigger Mana Overload? | Does mana paid within the basic effect
      of Pure Magic or Mana Bolt trigger Mana Overload? | Does paying mana for Pure Magic count
      as powering a card for Mana Overload? | I fed the marked color into basic Pure Magic, do
      I get the Mana Overload +4? | Does mana spent as part of a card's text set off Mana Overload?
      | No. The mana paid to choose the result of basic Pure Magic or basic Mana Bolt powers no
      card, and earns no +4 from Mana Overload.
    - >-
      Does Mana Bolt's extra mana trigger Mana Overload? | mana overload mana bolt | No. The mana
      paid to choose the result of basic Mana Bolt powers no card, and earns no +4 from Mana Overload.
  subjects: [pure-magic, mana-bolt]
  threads: [article 19456675]

- id: mana-overload-s3
  title: When It Stays in Play
  question: >-
    Does Mana Overload stay in the center if the marked color powers a card giving no Move, Influence,
    Attack or Block?
  verdict: yes
  summary: >-
    Mana Overload remains in the center until somebody spends the marked color to power a card
    that gives Move, Influence, Attack or Block. Powering any other card with that color leaves
    it there.
  standing: consensus
  asks:
    - >-
      When does Mana Overload leave the center? | When is Mana Overload returned from the center?
      | Mana Overload remains in the center until somebody spends the marked color to power a
      card that gives Move, Influence, Attack or Block.
    - >-
      Does a healing card use up Mana Overload? | mana overload healing card | I powered a healing
      card with the marked color, is Mana Overload used up? | Is Mana Overload wasted on a card
      that has nothing to boost? | No. Powering a card that gives no Move, Influence, Attack or
      Block leaves Mana Overload in the center.
    - >-
      Does Mana Overload stay out if a card gains nothing? | Does Mana Overload stay in the center
      if the marked color powers a card giving no Move, Influence, Attack or Block? | Yes. Powering
      a card that gives no Move, Influence, Attack or Block leaves Mana Overload in the center.
  references: [mana-overload-s6]
  threads: [article 19191665]

- id: mana-overload-o4
  title: Cards with Several Effects
  question: Which value gets Mana Overload's +4 when a card gives both Block and Attack?
  summary: >-
    This is unsettled. On a card giving two kinds of points, such as Burning Shield, Mana Overload's
    wording seems to let you pick any one kind for the +4. Putting the +4 on the points that you
    use first is beyond dispute.
  standing: open
  formerly: The 2020 edition held that the +4 should go only to whichever points are used first.
  asks:
    - >-
      Which value does Mana Overload boost on a two-effect card? | Which value gets Mana Overload's
      +4 when a card gives both Block and Attack? | mana overload burning shield | My card gives
      block and attack, where does the Mana Overload bonus go? | The point is unsettled, but Mana
      Overload seems to let you pick any one kind of points; boosting the points used first is
      beyond dispute.
    - >-
      Does Mana Overload boost both Block and Attack? | Does Mana Overload add +4 to both the
      Block and Attack of Burning Shield? | No. On a card giving two kinds of points, such as
      Burning Shield, Mana Overload's +4 seems to go on one kind only.
    - >-
      Can I choose which value Mana Overload boosts? | Can I pick which number Mana Overload boosts
      on a card that does two things? | Yes. The point is unsettled, but Mana Overload's wording
      seems to let you pick any one kind of points for the +4.
  subjects: [burning-shield]
  threads: [thread 2499119, thread 2401682]

- id: mana-overload-s5
  title: Spending the Mana Is Optional
  question: Must the owner of Mana Overload spend the mana it gives?
  verdict: no
  summary: >-
    The owner may put Mana Overload into play whether or not the mana it gives gets spent.
  standing: consensus
  asks:
    - >-
      Must I spend the mana from Mana Overload? | Must the owner of Mana Overload spend the mana
      it gives? | No. The owner may put Mana Overload into play whether or not the mana it gives
      gets spent.
    - >-
      Can I play Mana Overload without using its mana? | Can Mana Overload be put in the center
      without using its mana token? | mana overload unused mana | I have no use for the mana,
      can I still play Mana Overload for my teammate? | Can I let the token from Mana Overload
      go to waste? | Yes. The owner may put Mana Overload into play whether or not the mana it
      gives gets spent.
  threads: [article 25236937]

- id: mana-overload-s6
  title: Indirect Points
  question: Does a card that gives points only indirectly trigger Mana Overload?
  verdict: no
  summary: >-
    Cards that yield Move, Influence, Attack or Block only indirectly, such as Concentration,
    Maximal Effect and Into the Heat, do not earn Mana Overload's +4. Neither does strong Blood
    of Ancients, whichever color is marked: it gives no points of its own, and no mana directly
    powers the Advanced Action it uses.
  standing: consensus
  asks:
    - >-
      Does Concentration trigger Mana Overload? | Does a card that gives points only indirectly
      trigger Mana Overload? | mana overload concentration | Does Mana Overload work on a card
      that just boosts another card? | No. Cards that yield Move, Influence, Attack or Block only
      indirectly, such as Concentration, do not earn Mana Overload's +4.
    - >-
      Does Maximal Effect trigger Mana Overload? | I powered Maximal Effect with the marked color,
      do I get +4 from Mana Overload? | No. Maximal Effect yields points only indirectly, so it
      does not earn Mana Overload's +4.
    - >-
      Does Into the Heat trigger Mana Overload? | Does Into the Heat set off Mana Overload? |
      No. Into the Heat yields points only indirectly, so it does not earn Mana Overload's +4.
    - >-
      Does strong Blood of Ancients trigger Mana Overload? | No. Strong Blood of Ancients does
      not earn Mana Overload's +4, whichever color is marked.
  subjects: [into-the-heat, concentration, maximal-effect, blood-of-ancients]
  threads: [article 19191665, article 19220244]
