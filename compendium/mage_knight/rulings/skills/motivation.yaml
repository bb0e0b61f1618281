section: Motivation
kind: skill
filed_under: [motivation]

rulings:
- id: motivation-s1
  title: Solo Games
  question: Does Motivation give its lowest-Fame bonus in a solo game?
  verdict: yes
  summary: >-
    A solo player counts as having both the lowest and the highest Fame, so Motivation gives its
    mana (or its Fame).
  standing: official
  asks:
    - >-
      Do I get Motivation's bonus in a solo game? | Does Motivation give its lowest-Fame bonus
      in a solo game? | Do I have the least Fame for Motivation in solo play? | motivation solo
      mana | I'm playing alone and flipped Motivation, do I get the mana token? | Am I in last
      place for Motivation when it's just me and the dummy? | Yes. A solo player counts as having
      both the lowest and the highest Fame, so Motivation gives its mana (or its Fame).
  subjects: [solo-play, fame]
  same_rule: [easily-forgotten-rules-n57]
  cites: ['Official FAQ, Skills']
  threads: [thread 1342158]

- id: motivation-s2
  title: On Your Turn, in Combat
  question: Can you use Motivation on your own turn, including in combat?
  verdict: yes
  summary: >-
    Motivation works on your own turn, even mid-combat. Wounds it draws do not count toward a
    knockout.
  standing: consensus
  asks:
    - >-
      Can I use Motivation in combat? | motivation during combat | I'm short of block in this
      fight, can I flip Motivation to draw two? | Yes. Motivation works on your own turn, even
      in the middle of combat.
    - >-
      Can I use Motivation on my own turn? | Can you use Motivation on your own turn, including
      in combat? | Yes. Motivation works on your own turn, even in the middle of combat.
    - >-
      Is Motivation only for other players' turns? | Is Motivation only for other people's turns?
      | No. Motivation works on your own turn too, even in the middle of combat.
    - >-
      Do Wounds drawn with Motivation count toward knockout? | can motivation knock me out | No.
      Wounds drawn with Motivation do not count toward a knockout.
  subjects: [combat, knockout]
  threads: [article 26861976]

- id: motivation-s3
  title: With a Nearly Empty Deck
  question: Can you use Motivation with fewer than two cards in your Deed deck?
  verdict: yes
  summary: Motivation may be used even when your Deed deck holds one card or none.
  points:
    - >-
      Motivation never reshuffles your discard pile: with an empty Deed deck you draw nothing,
      but still gain the mana or Fame if you qualify.
  standing: consensus
  asks:
    - >-
      Can I use Motivation with an empty deck? | Can you use Motivation with fewer than two cards
      in your Deed deck? | motivation empty deck | I have one card left to draw, can I still flip
      Motivation? | Can I use Motivation just for the mana after my draw pile runs out? | Yes.
      Motivation may be used with one card or none in your Deed deck, and still gives its mana
      or Fame if you qualify.
    - >-
      Does Motivation need two cards in my deck? | Does Motivation need two cards in the Deed
      deck? | No. Motivation may be used even when your Deed deck holds one card or none.
    - >-
      Does Motivation reshuffle my discard pile? | do i shuffle my discards to draw for motivation
      | No. Motivation never reshuffles your discard pile, so with an empty Deed deck you draw
      nothing.
  threads: [thread 2627350]

- id: motivation-s4
  title: After Knockout or Paralyze
  question: Can you draw cards with Motivation after being knocked out or Paralyzed?
  verdict: yes
  summary: >-
    Motivation can still draw cards after a knockout or Paralyze. Those only make you discard
    the non-Wound cards in your hand; Skills, Units and mana stay usable.
  standing: consensus
  asks:
    - >-
      Can I use Motivation after a knockout? | Can you draw cards with Motivation after being
      knocked out or Paralyzed? | Is Motivation usable while knocked out? | Can Motivation get
      me back into the fight after a KO? | Yes. Motivation can still draw cards after a knockout
      or Paralyze.
    - >-
      Can I use Motivation after being Paralyzed? | motivation paralyzed | Medusa just made me
      dump my hand, can I flip Motivation for new cards? | Yes. Motivation can still draw cards
      after Paralyze, which only makes you discard the non-Wound cards in your hand.
  subjects: [knockout, paralyze]
  same_rule: [combat-q22]
  references: [combat-q22]

- id: motivation-s5
  title: Holding Several Motivation Skills
  question: Can you use a second Motivation Skill before your next turn has ended?
  verdict: depends
  summary: >-
    The wait printed on Motivation is probably meant only to limit you to one Motivation Skill,
    and so two cards, per turn. On that reading a second Motivation Skill may be used in a later
    turn, before your own next turn has ended. On any reading, the wait does not carry into a
    new Round.
  points:
    - Neither reading allows two Motivation Skills in the same turn.
    - >-
      For the limit of one Motivation per turn, a turn runs from the start of one end-of-turn
      sequence to the start of the next.
  standing: disputed
  dissent: >-
    Some players follow the text to the letter, and use no other Motivation Skill until their
    own next turn has ended.
  formerly: >-
    The 2020 edition held that most players wait until their next turn has ended, as printed,
    and gave one Motivation per turn only as a looser reading.
  asks:
    - >-
      Can I use two Motivation Skills in one turn? | two motivation skills same turn | I own two
      Motivations, can I flip them back to back? | No. Two Motivation Skills can never be used
      in the same turn.
    - >-
      How soon can I use another Motivation Skill? | when can i use my second motivation | Most
      players allow a second Motivation Skill in any later turn, while some wait until their own
      next turn has ended.
    - >-
      Can I use another Motivation before my next turn ends? | Can you use a second Motivation
      Skill before your next turn has ended? | Depends. Most players allow a second Motivation
      Skill in a later turn, even before your own next turn has ended, but never in the same turn.
    - >-
      Does Motivation's wait carry into a new Round? | No. On any reading, the wait printed on
      Motivation does not carry into a new Round.
    - >-
      Can I use Motivation on consecutive turns across Rounds? | I used Motivation at the end
      of last round, can I use one on my first turn now? | Yes. On any reading, the wait printed
      on Motivation does not carry into a new Round.
  references: [turn-start-s1]
  threads: [article 11365137, article 19636858]

- id: motivation-s6
  title: Before Tactics Are Chosen
  question: Can you use Motivation at the start of a round before Tactics are chosen?
  verdict: no
  summary: In a new round, Motivation becomes usable only once every player has taken a Tactic.
  standing: official
  asks:
    - >-
      Can I use Motivation before choosing Tactics? | Can you use Motivation at the start of a
      round before Tactics are chosen? | Is Motivation allowed before Tactic selection? | motivation
      before tactics | The round just began, can I draw two with Motivation and then pick my tactic?
      | No. In a new Round, Motivation becomes usable only once every player has taken a Tactic.
    - >-
      When can I first use Motivation in a Round? | What's the earliest I can flip Motivation
      in a new day or night? | In a new Round, Motivation becomes usable once every player has
      taken a Tactic.
  subjects: [tactic-cards]
  cites: [Lost Legion p. 10]
