section: Polarization
kind: skill
hero: Arythea
filed_under: [polarization]

rulings:
- id: polarization-s1
  title: Depleted Dice
  question: Can Polarization be used on a depleted die in the Source?
  verdict: yes
  summary: >-
    Polarization can turn a depleted Source die into its opposite color. If the result is gold
    or black, the usual powers and limits of that color still hold.
  points:
    - A depleted die used through Polarization is still rerolled when your turn ends.
  standing: consensus
  asks:
    - >-
      Can Polarization use a depleted die? | Can Polarization be used on a depleted die in the
      Source? | polarization depleted die | It's day and there's a black die in the Source, can
      I polarize it? | Can Polarization rescue a dead gold die from the pool at night? | Yes.
      Polarization can turn a depleted Source die into its opposite color.
    - >-
      Do gold and black limits apply after Polarization? | Do gold and black mana restrictions
      apply after Polarization? | Yes. If Polarization's result is gold or black, the usual powers
      and limits of that color still hold.
    - >-
      Is a depleted die rerolled after Polarization? | do i reroll the dead die i polarized |
      Yes. A depleted die used through Polarization is rerolled when your turn ends.
  subjects: [source, black-mana, gold-mana]
  threads: [article 19904915, thread 1192065]

- id: polarization-s2
  title: The Die Must Be Spent
  question: Can Polarization change a Source die that you do not then use?
  verdict: no
  summary: >-
    Polarization may change a Source die only if you use that die. You cannot change one merely
    to get it rerolled when your turn ends.
  standing: consensus
  asks:
    - >-
      Can I use Polarization just to reroll a die? | Can Polarization change a Source die that
      you do not then use? | polarization just to reroll | I don't need mana this turn, can I
      polarize a die so it gets rerolled? | Can I mess with the dice pool using Polarization without
      spending anything? | No. Polarization may change a Source die only if you use that die,
      not merely to get it rerolled.
    - >-
      Must a die changed by Polarization be used? | Yes. Polarization may change a Source die
      only if you use that die.
  subjects: [source]
  threads: [article 9010696]

- id: polarization-s3
  title: Which Color It Counts As
  question: What color does mana changed by Polarization count as?
  summary: >-
    Mana changed by Polarization counts as its new color, also for Skills like Mana Exploit and
    Mana Overload. This is by analogy with gold mana, which counts in every way as the basic color
    it is spent as.
  points:
    - >-
      Black mana that Polarization turns gold by day must then be spent as a basic color, and
      counts as that color: red, blue, white or green.
  standing: consensus
  asks:
    - >-
      What color does polarized mana count as? | What color does mana changed by Polarization
      count as? | Mana changed by Polarization counts as its new color, also for Skills like Mana
      Exploit and Mana Overload.
    - >-
      Does polarized mana count as its new color? | Does polarized mana count as its new color
      for Mana Exploit? | polarization mana overload | I polarized my mana into the marked color,
      does it trigger Mana Overload? | Yes. Mana changed by Polarization counts as its new color,
      also for Skills like Mana Exploit and Mana Overload.
    - >-
      Does polarized mana keep its old color? | Does mana flipped by Polarization keep its old
      color for other skills? | No. Mana changed by Polarization counts as its new color, also
      for Skills like Mana Exploit and Mana Overload.
    - >-
      What color is black mana polarized by day? | Black mana that Polarization turns gold by
      day must be spent as a basic color, and counts as that color.
  subjects: [mana-exploit, mana-overload, gold-mana]
  references: [mana-s5]
  cites: [Rulebook p. 5, Rulebook p. 4]
  threads: [article 9604504]

- id: polarization-s4
  title: Crystals, Tokens and Dice
  question: Does Polarization work on crystals, mana tokens and Source dice alike?
  verdict: yes
  summary: >-
    Polarization can change a crystal, a mana token, or a Source die that you are otherwise allowed
    to use. The changed mana must then be spent.
  standing: consensus
  asks:
    - >-
      Does Polarization work on crystals? | does polarization work on mana tokens | Does Polarization
      work on crystals, mana tokens and Source dice alike? | polarization crystal | Yes. Polarization
      can change a crystal, a mana token, or a Source die that you are otherwise allowed to use.
    - >-
      Is Polarization only for Source dice? | No. Polarization can change a crystal or a mana
      token as well as a Source die.
    - >-
      Can I keep polarized mana for later? | Can I change a mana token with Polarization and keep
      it for later? | No. Mana changed by Polarization must then be spent.
  subjects: [crystals, source, mana]
  threads: [article 9000362]
  added: true

- id: polarization-s5
  title: With Mana Pull
  question: Can black mana made by Polarization be used as any color through Mana Pull?
  verdict: no
  summary: >-
    Black mana made by Polarization cannot serve as any color through Mana Pull, whichever is
    played first, because one effect cannot interrupt another.
  points:
    - >-
      At night you may reach a gold Source die with Mana Pull and then turn it black with Polarization,
      provided that you spend it at once as black mana.
    - >-
      A gold die taken as your standard Source die and turned black by Polarization must be spent
      then; it has left the Source, so a later Mana Pull does nothing to it.
  standing: consensus
  asks:
    - >-
      Can Mana Pull use Polarization's black mana as any color? | Can black mana made by Polarization
      be used as any color through Mana Pull? | Can I turn a gold die black with Polarization,
      then use it as any color with Mana Pull? | No. Black mana made by Polarization cannot serve
      as any color through Mana Pull, whichever is played first.
    - >-
      Does Polarization work on Mana Pull's extra die? | Does Polarization work on the extra die
      from Mana Pull? | Yes. At night you may reach a gold die with Mana Pull and turn it black
      with Polarization, if you spend it at once as black.
    - >-
      How do Polarization and Mana Pull combine? | polarization mana pull | Polarization can turn
      a gold die reached with Mana Pull black at night, but that mana must be spent at once as
      black.
  subjects: [mana-pull]
  references: [mana-s5]
  cites: [Lost Legion p. 9]
  threads: [thread 2995068]
  added: true
