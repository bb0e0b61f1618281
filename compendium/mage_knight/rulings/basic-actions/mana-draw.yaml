section: Mana Draw
kind: basic-action
filed_under: [mana-draw]

rulings:
- id: mana-draw-s1
  title: Before or after your die
  question: Can you play Mana Draw after using your regular Source die?
  verdict: yes
  summary: >-
    Mana Draw may come either before or after your one regular Source die for the turn. The same
    goes for other cards, Skills and Units that take dice from the Source.
  standing: consensus
  asks:
    - >-
      Can I play Mana Draw after using my die? | Can you play Mana Draw after using your regular
      Source die? | Yes. Mana Draw may come either before or after your one regular Source die
      for the turn.
    - >-
      Must I use my die before Mana Draw? | Do I have to use my normal pool die first before Mana
      Draw? | Does the order of Mana Draw and my free Source die matter? | I already took my die,
      is it too late for Mana Draw? | No. Mana Draw may come either before or after your one regular
      Source die for the turn.
    - >-
      When can I play Mana Draw? | mana draw timing | Mana Draw may come either before or after
      your one regular Source die for the turn.
  subjects: [source]
  threads: [article 15337876, thread 3120911]

- id: mana-draw-s2
  title: Basic die must be used
  question: Can you play basic Mana Draw just to reroll a Source die?
  verdict: no
  summary: >-
    The extra die from basic Mana Draw must actually be spent; you cannot take it merely to reroll
    it. Spending it on a card or Unit for no real gain is fine, such as strong Tranquility with
    an empty deck, provided that effect is legal at the time (no Attack or Block outside combat).
  standing: official
  asks:
    - >-
      Can basic Mana Draw just reroll a die? | Can you play basic Mana Draw just to reroll a Source
      die? | mana draw just to reroll | I played Mana Draw unpowered and have nothing to spend
      the die on, can I reroll it anyway? | No. The extra die from basic Mana Draw must actually
      be spent; you cannot take it merely to reroll it.
    - >-
      Must I spend the die from basic Mana Draw? | Must the die from the basic effect of Mana
      Draw be used? | Yes. The extra die from basic Mana Draw must actually be spent; you cannot
      take it merely to reroll it.
    - >-
      Can I spend Mana Draw's die for no gain? | Can I waste the Mana Draw die on something useless
      to shake up the pool? | Yes. Basic Mana Draw's die may power a card or Unit for no real
      gain, provided that effect is legal at the time.
  subjects: [source]
  references: [miscellaneous-s1]
  cites: [Rulebook p. 5]
  threads: [thread 3055114]

- id: mana-draw-q3
  title: Strong tokens may go unused
  question: Must you spend the mana gained from the stronger effect of Mana Draw?
  verdict: no
  summary: >-
    The two tokens from strong Mana Draw may go unspent, so you can play it purely to change a
    Source die. The rule that a die's mana must be used does not cover this card effect.
  standing: consensus
  asks:
    - >-
      Must I spend the tokens from strong Mana Draw? | Must you spend the mana gained from the
      stronger effect of Mana Draw? | Is using the mana tokens from strong Mana Draw required?
      | No. The two tokens from strong Mana Draw may go unspent.
    - >-
      Can I play strong Mana Draw just to change a die? | strong mana draw unused tokens | I powered
      Mana Draw only to set a die to another color, is that legal? | Can I use powered Mana Draw
      just to mess with the pool? | Yes. Strong Mana Draw's two tokens may go unspent, so you
      can play it purely to change a Source die.
  subjects: [source]
  threads: [article 7887239]
  printed_as: Mana Draw S3

- id: mana-draw-s4
  title: Two tokens, not the die
  question: Does strong Mana Draw let you use the die as well as the two tokens?
  verdict: no
  summary: Strong Mana Draw gives you two mana tokens to use, and no mana from the die you set.
  standing: consensus
  asks:
    - >-
      Can I also use the die set by Mana Draw? | Does strong Mana Draw let you use the die as
      well as the two tokens? | I set a die to red with Mana Draw and took two tokens, can I spend
      the die too? | Does the die I turned with Mana Draw count as a third mana? | No. Strong
      Mana Draw gives two mana tokens, and no mana from the die you set.
    - >-
      How much mana does strong Mana Draw give? | How much mana does the stronger effect of Mana
      Draw provide? | mana draw 2 or 3 mana | Strong Mana Draw gives two mana tokens, and no mana
      from the die you set.
  threads: [article 10136220, article 23759969]

- id: mana-draw-s5
  title: Set die at round's end
  question: Does a die set by Mana Draw keep its color into the next round?
  verdict: no
  summary: A die set with strong Mana Draw does not keep that face once the round ends.
  standing: official
  asks:
    - >-
      Does Mana Draw's die keep its color next round? | Does a die set by Mana Draw keep its color
      into the next round? | Does the Mana Draw die persist between Rounds? | mana draw die next
      round | I set a die to black with Mana Draw on the last day turn, is it still black at night?
      | No. A die set with strong Mana Draw does not keep that face once the round ends.
    - >-
      Is Mana Draw's die rerolled for a new round? | Does the die I fixed with Mana Draw get rerolled
      when a new round starts? | Yes. A die set with strong Mana Draw does not keep that face
      once the round ends.
  subjects: [end-of-round, source]
  cites: [Rulebook p. 4]

- id: mana-draw-s6
  title: Choosing black
  question: Can you choose black mana with Mana Draw?
  verdict: yes
  summary: >-
    Either effect of Mana Draw lets you choose black, but the normal limits on spending it remain:
    not by Day unless a rule allows it, as in a Dungeon or Tomb.
  standing: consensus
  asks:
    - >-
      Can I choose black with Mana Draw? | Can you choose black mana with Mana Draw? | Is black
      mana a legal choice for either effect of Mana Draw? | It is day and I am in a dungeon, can
      Mana Draw get me black? | Yes. Mana Draw lets you choose black, but the mana is unusable
      by Day unless a rule allows it, as in a Dungeon or Tomb.
    - >-
      Can I spend Mana Draw's black mana by Day? | mana draw black daytime | Can Mana Draw give
      me dark mana for a strong spell by Day? | Depends. Black mana from Mana Draw is usable by
      Day only where a rule allows it, as in a Dungeon or Tomb.
  subjects: [black-mana]
  references: [mana-s3, mana-q7]
  threads: [article 31243368, article 31335419]

- id: mana-draw-s7
  title: Taking a depleted die
  question: Can strong Mana Draw take a depleted die?
  verdict: yes
  summary: The die you take from the Source for strong Mana Draw may be a depleted one.
  standing: consensus
  asks:
    - >-
      Can strong Mana Draw take a depleted die? | Can the stronger effect of Mana Draw set a depleted
      Source die? | mana draw depleted die | It is day and a die is stuck on black, can I pick
      that one for Mana Draw? | Can Mana Draw fix a dead die in the pool? | Yes. The die that
      you take from the Source for strong Mana Draw may be a depleted one.
    - >-
      Must strong Mana Draw take a usable die? | are depleted dice off limits for strong mana
      draw | No. The die that you take from the Source for strong Mana Draw may be a depleted
      one.
  subjects: [source]
  threads: [article 17132874]

- id: mana-draw-s8
  title: When the set die returns
  question: Does the die set by strong Mana Draw go back to the Source immediately?
  verdict: no
  summary: >-
    The die that strong Mana Draw sets stays out of the Source until your end-of-turn steps. It
    then goes back showing the color you chose, and so has that color on the next turn, unless
    the Round ends first.
  standing: official
  asks:
    - >-
      Does Mana Draw's die return to the Source immediately? | Does the die set by strong Mana
      Draw go back to the Source immediately? | No. The die that strong Mana Draw sets stays out
      of the Source until your end-of-turn steps.
    - >-
      When does Mana Draw's die go back? | When is the Mana Draw die returned to the Source? |
      mana draw die back when | The die that strong Mana Draw sets returns to the Source in your
      end-of-turn steps, showing the color you chose.
    - >-
      Does strong Mana Draw's die keep its color next turn? | I set a die to red with Mana Draw,
      will it be red for the next player? | Yes. The die that strong Mana Draw sets returns showing
      the color you chose, and keeps it unless the Round ends first.
    - >-
      Do I reroll the die set by strong Mana Draw at end of turn? | is strong mana draw's die
      rolled when it goes back | No. The die that strong Mana Draw sets returns to the Source
      showing the color you chose.
  subjects: [source, end-of-turn]
  references: [mana-draw-s5, mana-draw-s4]
  threads: [article 8220296 official, thread 1015053]
  added: true
