section: Mysterious Box
kind: artifact
filed_under: [mysterious-box]

rulings:
- id: mysterious-box-s1
  title: What the card does
  question: What does Mysterious Box do?
  summary: >-
    Mysterious Box turns up the Artifact deck's top card and can act as that Artifact for the
    turn, earning 1 Fame if it does. When the turn ends, the revealed card goes under the Artifact
    deck; an unused Box returns to your hand, and a Box serving as a Banner is discarded.
  standing: consensus
  asks:
    - >-
      How does Mysterious Box work? | What does Mysterious Box do? | What is the effect of Mysterious
      Box? | mysterious box text | How does the mystery box copy a random treasure? | Mysterious
      Box turns up the Artifact deck's top card and can act as that Artifact for the turn, earning
      1 Fame if it does.
    - >-
      Do I keep the Artifact that Mysterious Box reveals? | I revealed an Artifact with Mysterious
      Box, do I keep that Artifact? | No. The Artifact revealed by Mysterious Box goes under the
      Artifact deck when the turn ends.
  subjects: [artifact-cards]

- id: mysterious-box-s2
  title: Where the Box ends up
  question: Is Mysterious Box discarded, thrown away or kept after it is played?
  summary: >-
    Mysterious Box is thrown away if you use the copied Artifact's strong effect, discarded if
    you use the basic effect, and returned to hand if you use neither. As a Banner on a Unit it
    is discarded when the turn ends. It has no strong effect of its own.
  points:
    - >-
      The Artifact that Mysterious Box revealed goes under the Artifact deck when the turn ends,
      whatever you did with it.
    - To use Mysterious Box as a Banner, you put the Box itself on the Unit.
    - >-
      Mysterious Box used as Banner of Command is discarded when the turn ends, and a Unit that
      loses that Banner leaves the game.
  standing: consensus
  asks:
    - >-
      Where does Mysterious Box go after use? | Is Mysterious Box discarded, thrown away or kept
      after it is played? | mysterious box throw away | Mysterious Box is thrown away after the
      copied strong effect, discarded after the basic effect, and returned to hand if you use
      neither.
    - >-
      Does Mysterious Box have a strong effect? | Does Mysterious Box have its own strong effect?
      | No. Mysterious Box has no strong effect of its own, though it can use that of the revealed
      Artifact.
    - >-
      Do I lose Mysterious Box for using a strong effect? | I used the strong effect of the Artifact
      that Mysterious Box revealed, do I lose the Box? | Yes. Mysterious Box is thrown away if
      you use the copied Artifact's strong effect.
    - >-
      Does Mysterious Box stay on a Unit as a Banner? | Does Mysterious Box stay on my Unit as
      a Banner? | No. Mysterious Box serving as a Banner is discarded when the turn ends.
    - >-
      Does an unused Mysterious Box return to my hand? | Do I get the mystery box back if I dislike
      what it shows? | Yes. Mysterious Box returns to your hand if you use neither effect of the
      revealed Artifact.
    - >-
      What if Mysterious Box copies Banner of Command? | Mysterious Box used as Banner of Command
      is discarded when the turn ends, and a Unit that loses that Banner leaves the game.
  subjects: [throw-away, banners, banner-of-command]
  references: [banner-of-command-s1, mysterious-box-s1]
  threads: [article 31854689, article 34585300]

- id: mysterious-box-q3
  title: Returning before the draw
  question: Does an unused Mysterious Box return to my hand before I draw new cards?
  verdict: yes
  summary: >-
    An unused Mysterious Box comes back to your hand as your played cards are discarded (end of
    turn step 3b), which is before you refill your hand.
  standing: consensus
  asks:
    - >-
      Does Mysterious Box return before I draw? | Does an unused Mysterious Box return to my hand
      before I draw new cards? | mysterious box hand limit | I am taking Mysterious Box back,
      do I draw one card fewer? | Yes. An unused Mysterious Box returns to your hand before you
      refill, so it takes up a place in your hand.
    - >-
      When does Mysterious Box return to my hand? | At which end of turn step does Mysterious
      Box return to hand? | Do I pick the mystery box up before or after refilling? | An unused
      Mysterious Box returns to your hand as your played cards are discarded, before you refill
      your hand.
  subjects: [end-of-turn, hand-limit]
  cites: [Rulebook p. 9]

- id: mysterious-box-s4
  title: Minimum turn requirement
  question: Does playing Mysterious Box and taking it back satisfy the minimum turn?
  verdict: no
  summary: >-
    A Mysterious Box that returns to your hand the same turn does not count as the one card a
    turn requires you to play.
  standing: consensus
  asks:
    - >-
      Does an unused Mysterious Box meet the minimum turn? | Does playing Mysterious Box and taking
      it back satisfy the minimum turn? | Does an unused Mysterious Box count as a card played
      this turn? | mysterious box minimum turn | I only revealed with Mysterious Box and took
      it back, can I end my turn? | Can I stall by peeking with the mystery box every turn? |
      No. A Mysterious Box that returns to your hand does not count as the one card that a turn
      requires you to play.
  subjects: [minimum-turn]
  references: [minimum-turn-s1]

- id: mysterious-box-s5
  title: Playing the Box sideways
  question: Does Mysterious Box give its Fame when played sideways?
  verdict: no
  summary: >-
    Mysterious Box can be played sideways like any other Artifact, but it then earns no Fame and
    is discarded afterward.
  standing: consensus
  dissent: >-
    A literal reading could grant the Fame, by treating the Box as the revealed Artifact played
    sideways, though that seems against the intent of the card.
  formerly: >-
    The 2020 edition held that Mysterious Box still earned its 1 Fame when played sideways.
  asks:
    - >-
      Does a sideways Mysterious Box give Fame? | Does Mysterious Box give its Fame when played
      sideways? | Do I gain Fame +1 for Mysterious Box played sideways? | Do I get the xp if I
      use the mystery box as a plain +1? | No. Mysterious Box played sideways earns no Fame, though
      a literal reading could grant it.
    - >-
      Can I play Mysterious Box sideways? | mysterious box sideways | The revealed Artifact is
      useless, can I use Mysterious Box as Move 1? | Yes. Mysterious Box can be played sideways,
      but then earns no Fame and is discarded afterward.
  subjects: [sideways-card, fame]
  threads: [article 30889384, article 42542057]

- id: mysterious-box-s6
  title: Timing of the copied Artifact
  question: Does Mysterious Box follow the timing rules of the Artifact it reveals?
  verdict: yes
  summary: >-
    Playing Mysterious Box only makes the revealed Artifact available to you. Using the Box as
    that Artifact is a separate step, bound by that Artifact's usual timing.
  standing: consensus
  asks:
    - >-
      Does Mysterious Box follow the copied Artifact's timing? | Does Mysterious Box follow the
      timing rules of the Artifact it reveals? | mysterious box when to use revealed artifact
      | Yes. Using Mysterious Box as the revealed Artifact is bound by that Artifact's usual timing.
    - >-
      Must I use Mysterious Box's Artifact at once? | Must the Artifact revealed by Mysterious
      Box be used immediately? | No. Mysterious Box only makes the revealed Artifact available,
      and using it is a separate step.
    - >-
      Can I use Mysterious Box's Artifact later that turn? | Mysterious Box showed a combat Artifact
      while I was moving, can I use it in the fight later? | Yes. Using Mysterious Box as the
      revealed Artifact is a separate step, taken when that Artifact's usual timing allows.
    - >-
      Can Mysterious Box heal during combat? | Can the mystery box copy a healing item in mid-battle?
      | No. Mysterious Box is bound by the revealed Artifact's usual timing, which keeps a healing
      effect out of combat.
  threads: [article 32713765, article 32717218]
