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
  standing: consensus
  asks:
    - Do gold and black mana restrictions apply after Polarization?
    - polarization depleted die
    - It's day and there's a black die in the Source, can I polarize it?
    - Can Polarization rescue a dead gold die from the pool at night?
  subjects: [source, black-mana, gold-mana]

- id: polarization-s2
  title: The Die Must Be Spent
  question: Can Polarization change a Source die that you do not then use?
  verdict: no
  summary: >-
    Polarization may change a Source die only if you use that die. You cannot change one merely
    to get it rerolled when your turn ends.
  standing: consensus
  asks:
    - Must a die changed by Polarization be used?
    - polarization just to reroll
    - I don't need mana this turn, can I polarize a die so it gets rerolled?
    - Can I mess with the dice pool using Polarization without spending anything?
  subjects: [source]

- id: polarization-s3
  title: Which Color It Counts As
  question: What color does mana changed by Polarization count as?
  summary: >-
    Mana changed by Polarization counts as its new color, also for Skills like Mana Exploit and
    Mana Overload. This is by analogy with gold mana, which counts in every way as the basic color
    it is spent as.
  standing: consensus
  asks:
    - Does polarized mana count as its new color for Mana Exploit?
    - polarization mana overload
    - I polarized my mana into the marked color, does it trigger Mana Overload?
    - Does mana flipped by Polarization keep its old color for other skills?
  subjects: [mana-exploit, mana-overload]
  cites: [Rulebook p. 4]
