section: Ultimate Edition Dual-Colored Action Cards
kind: advanced-action
filed_under: [ultimate-edition-dual-colored-action-cards]

rulings:
- id: ultimate-edition-dual-colored-action-cards-s1
  title: Which color they count as
  question: Which color does a dual-colored Advanced Action card count as?
  summary: >-
    Either of a dual-colored card's two colors can power it. If another of your effects discards
    it or throws it away, you pick one of its colors for that purpose. In every other case it
    has both, as with enemy resistances and Mind Read.
  standing: official
  asks:
    - >-
      What color is a dual-colored card? | Which color does a dual-colored Advanced Action card
      count as? | I am throwing away a two-color card for Decompose, which color is it? | You
      pick one color when your own effect discards or throws away a dual-colored card; otherwise
      the card has both colors.
    - >-
      Do dual-colored cards need both mana colors? | Do I need both colors of mana to power a
      dual-colored Advanced Action? | No. One mana of either of its two colors powers a dual-colored
      card.
    - >-
      Which mana powers a dual-colored card? | dual color card which mana | One mana of either
      of its two colors powers a dual-colored card.
    - >-
      Is a dual-colored card both colors for Mind Read or resistances? | Is a split-color card
      hit by resistances to either color? | Does a dual-colored card count as both colors for
      Mind Read? | Yes. A dual-colored card has both its colors for enemy resistances and for
      Mind Read.
  subjects: [mana, throw-away, mind-read]

- id: ultimate-edition-dual-colored-action-cards-s2
  title: Their rulings are unofficial
  question: Are the detailed rulings on the dual-colored Advanced Action cards official?
  verdict: no
  summary: >-
    Apart from the Ultimate Edition's short instructions on their colors, the four dual-colored
    cards have few official answers, if any. The compendium's rulings on them are inferred from
    how the rules work elsewhere.
  standing: consensus
  asks:
    - >-
      Are the dual-colored card rulings official? | Are the detailed rulings on the dual-colored
      Advanced Action cards official? | Is there an official FAQ for the Ultimate Edition dual-colored
      cards? | dual color rulings official? | No. Beyond short instructions on their colors, the
      dual-colored cards have few official answers, if any, so the rulings are inferred.
    - >-
      Where do the dual-colored card rulings come from? | We disagree about a two-color card,
      has the designer ruled on them? | How far can I trust the answers about the new split-color
      cards? | The rulings on dual-colored cards are inferred from how the rules work elsewhere,
      as few official answers exist, if any.

- id: ultimate-edition-dual-colored-action-cards-s3
  title: In the Dummy Player's deck
  question: Which color is a dual-colored card when the Dummy Player flips it?
  summary: >-
    For the Dummy Player, a dual-colored card takes the one of its two colors in which the Dummy
    holds more crystals. This is an unofficial ruling: adding up both colors would be the stricter
    reading, but could flip eight to ten cards at a stroke and is unlikely to be intended.
  standing: consensus
  asks:
    - >-
      What color is a dual-colored card for the Dummy Player? | Which color is a dual-colored
      card when the Dummy Player flips it? | dummy dual color card | The dummy's last card is
      red and green, how many more do I flip? | How does the solo timer deck treat two-color cards?
      | By an unofficial ruling, a dual-colored card takes whichever of its two colors the Dummy
      Player holds more crystals of.
    - >-
      Does the Dummy add both colors of a dual-colored card? | Does the Dummy Player count crystals
      of both colors for a dual-colored card? | No. By an unofficial ruling, the Dummy Player
      counts only the one of a dual-colored card's colors in which it holds more crystals.
  subjects: [dummy-player]
  threads: [article 32436035, thread 2136391]

- id: ultimate-edition-dual-colored-action-cards-o4
  title: What the corner icons restrict
  question: How do the icons in a card's top left corner limit when its effects can be played?
  summary: >-
    How far corner icons restrict play is unsettled, with three views in use, but the choice matters
    for only a few cards.
  points:
    - >-
      Every card has one or more corner icons, and Skills have theirs on the description cards.
      Lost Legion relaxed many of the timing limits they once set.
    - >-
      First view: only the Hand and Combat icons matter. The Hand bars a card from combat unless
      the text permits it or the card has a Combat icon too, and a Combat icon on its own confines
      a card to combat.
    - >-
      Second view: on a card with several icons, each part of the text belongs to one icon and
      is usable only in a phase that allows that icon.
    - >-
      Third view: you pick one icon as you play the card, and may use every part of the text that
      is playable under it.
    - >-
      The cards affected are Ruthless Coercion (its Influence in combat), Druidic Staff (which
      parts work in combat) and three of the four dual-colored cards.
    - >-
      The compendium's author favors the reading that icons were left off: a Special icon from
      Power of Crystals and Explosive Bolt, and an Influence icon from Chilling Stare.
  standing: open
  dissent: >-
    Some heed only the Hand and Combat icons, some tie each part of the text to its own icon,
    and some pick one icon per play.
  asks:
    - >-
      How do a card's corner icons limit when I play it? | How do the icons in a card's top left
      corner limit when its effects can be played? | Do card icons restrict the phase in which
      an effect may be played? | top left card icons meaning timing | Do the little symbols on
      the cards actually matter? | How far corner icons restrict play is unsettled; at the least,
      the Hand normally bars combat use, and a lone Combat icon means combat only.
    - >-
      How does a card with two corner icons work? | My card has two icons in the corner, which
      parts can I use in combat? | Players differ: some heed only the Hand and Combat icons, some
      tie each part of the text to one icon, and some pick one icon per play.
    - >-
      Are the dual-colored cards missing icons? | Are the Ultimate Edition's two-color cards missing
      icons? | Yes. The compendium's author believes Power of Crystals and Explosive Bolt lack
      a Special icon, and Chilling Stare an Influence icon.
  cites: [Lost Legion p. 9]
  threads: [article 31780665, article 31762123]

- id: ultimate-edition-dual-colored-action-cards-s5
  title: Both colors against resistances
  question: Does a dual-colored card count as both its colors against Fire or Ice Resistance?
  verdict: yes
  summary: >-
    Against an enemy's Fire or Ice Resistance, a dual-colored card has both of its colors, whichever
    mana powered it. Paying with the other color does not get its effect past the Resistance.
  standing: consensus
  asks:
    - >-
      Do both colors of a dual-colored card count against Resistance? | Does a dual-colored card
      count as both its colors against Fire or Ice Resistance? | dual color card vs resistance
      | I powered a red and white card with white, does Fire Resistance still matter? | Yes. Against
      Fire or Ice Resistance, a dual-colored card has both its colors, whichever mana powered
      it.
    - >-
      Can the other mana get a dual-colored card past Resistance? | Does the mana I pay decide
      a dual-colored card's color against resistances? | No. Against Fire or Ice Resistance, a
      dual-colored card has both its colors, whichever mana powered it.
  subjects: [fire-resistance, ice-resistance]
  references: [ultimate-edition-dual-colored-action-cards-s1, combat-s33]
  threads: [thread 2271430, thread 3122542]
  added: true
