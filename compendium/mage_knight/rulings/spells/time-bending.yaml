section: Time Bending
kind: spell
filed_under: [time-bending]

rulings:
- id: time-bending-s1
  title: Which card is set aside
  question: Which card is set aside when Time Bending is cast through another card?
  summary: >-
    Time Bending is set aside once played. When another card, such as Magic Talent, casts it,
    you set aside that card in its place.
  standing: official
  asks:
    - >-
      Which card does Time Bending set aside? | Which card is set aside when Time Bending is cast
      through another card? | time bending set aside | Time Bending is set aside once played;
      when another card, such as Magic Talent, casts the Spell, that card is set aside instead.
    - >-
      Is Magic Talent set aside after casting Time Bending? | Yes. When Magic Talent casts Time
      Bending, you set aside Magic Talent in the Spell's place.
    - >-
      Do I get Magic Talent back after casting Time Bending? | I cast Time Bending from the offer
      with Magic Talent, do I get Magic Talent back? | No. When Magic Talent casts Time Bending,
      you set aside Magic Talent in the Spell's place.
    - >-
      Does Time Bending return to my hand? | Does Time Bending itself come back to my hand? |
      No. Time Bending is set aside once played.
  subjects: [magic-talent]
  cites: [Lost Legion p. 9]
  threads: [article 9710116 official, thread 734525]

- id: time-bending-s2
  title: After End of Round
  question: >-
    Can Time Bending give you an extra turn after the end of the round has been announced?
  verdict: yes
  summary: >-
    Time Bending gives its immediate extra turn even after the end of the round is announced,
    and your once-per-turn Skills are available again in it.
  standing: consensus
  asks:
    - >-
      Does Time Bending work after End of Round is announced? | Can Time Bending give you an extra
      turn after the end of the round has been announced? | time bending end of round | The dummy
      called End of Round, can I still take two turns with Time Bending? | Can Time Bending get
      me another go after my last turn? | Yes. Time Bending gives its immediate extra turn even
      after the end of the Round is announced.
  subjects: [end-of-round]
  references: [time-bending-s14]
  threads: [thread 1913411]

- id: time-bending-s3
  title: Not with Maximal Effect
  question: Can Maximal Effect multiply Time Bending?
  verdict: no
  summary: >-
    Maximal Effect works only on Action cards, so it cannot repeat the Spell Time Bending.
  standing: official
  asks:
    - >-
      Can Maximal Effect multiply Time Bending? | Is Time Bending a legal card for Maximal Effect?
      | time bending + maximal effect | I hold Maximal Effect and Time Bending, can I get two
      extra turns? | Can I double Time Bending with Maximal Effect? | No. Maximal Effect works
      only on Action cards, so it cannot repeat the Spell Time Bending.
  subjects: [maximal-effect]
  references: [time-bending-s13]
  threads: [article 9710116 official]

- id: time-bending-s4
  title: In a Dungeon by day
  question: Can you cast Time Bending in a Dungeon or Tomb during the Day?
  verdict: yes
  summary: Time Bending can be cast by Day while you are inside a Dungeon or Tomb.
  standing: consensus
  asks:
    - >-
      Can I cast Time Bending in a Dungeon by Day? | Can you cast Time Bending in a Dungeon or
      Tomb during the Day? | Do a Dungeon's Night rules let me cast Time Bending by Day? | time
      bending dungeon day | I am fighting in a Tomb in daytime with black mana, can I cast Time
      Bending? | Can I get the extra turn from Time Bending while underground? | Yes. Time Bending
      can be cast by Day while you are inside a Dungeon or Tomb.
  subjects: [dungeon-and-tomb]
  threads: [thread 1874381]

- id: time-bending-s5
  title: Twice in one round
  question: Can Time Bending be cast twice in one round?
  verdict: depends
  summary: >-
    The compendium knows one way to cast Time Bending twice in a round: cast it from the Spell
    Offer with Magic Talent, then gain the Spell in the ordinary way and cast it on a later turn.
  points:
    - >-
      Time Bending can never be cast during the extra turn that it gave, even if the card is back
      in your hand.
  standing: consensus
  asks:
    - >-
      Can Time Bending be cast twice in one round? | time bending twice a round | Depends. The
      one known way is to cast Time Bending from the Spell Offer with Magic Talent, then gain
      the Spell and cast it on a later turn.
    - >-
      Can I cast Time Bending again after Magic Talent cast it? | Is there a way to use Time Bending
      more than once per round? | I cast Time Bending with Magic Talent and then gained it, can
      I cast it again this round? | Yes. After Magic Talent casts Time Bending from the offer,
      you can gain the Spell and cast it later that Round, though never during the extra turn.
  subjects: [magic-talent]
  references: [time-bending-s13]
  threads: [article 9710116 official, article 26282320]

- id: time-bending-q6
  title: Plundering between the turns
  question: Can you plunder a Village between your turn and the extra turn from Time Bending?
  verdict: yes
  summary: >-
    You may plunder a Village before the extra turn from Time Bending. Effects meant for other
    players' turns are allowed between any two turns of yours, back-to-back ones included.
  standing: official
  asks:
    - >-
      Can I plunder between Time Bending turns? | Can you plunder a Village between your turn
      and the extra turn from Time Bending? | time bending plunder village | I ended on a Village
      and cast Time Bending, can I plunder before going again? | Can I loot a town between my
      two Time Bending turns? | Yes. You may plunder a Village before the extra turn from Time
      Bending.
    - >-
      Can between-turn effects be used before the Time Bending turn? | Yes. Effects meant for
      other players' turns are allowed between any two turns of yours, including before a Time
      Bending turn.
  subjects: [village]
  cites: [Rulebook p. 5, Lost Legion p. 10]
  threads: [article 9264950 official, article 9253958]
  printed_as: Time Bending S6

- id: time-bending-s7
  title: Setting up the extra turn
  question: What do you get back and keep for the extra turn from Time Bending?
  summary: >-
    With Time Bending, the cards in your play area return to your hand, you draw nothing, and
    a wholly new turn begins.
  points:
    - >-
      Time Bending does not return discarded cards, such as one paid for Improvisation, or thrown-away
      ones, such as an Artifact used for its stronger effect.
    - >-
      Banners assigned to Units stay on them, and a flipped Banner of Courage stays flipped.
    - >-
      Wounds still in your hand stay there, and your hand limit is not checked for the extra turn.
    - >-
      You can level up after the first turn, but a new Advanced Action normally stays on top of
      your deck, since the draw step is skipped.
    - The Time Bending turn is a separate turn, not a continuation of the previous one.
    - >-
      Before the Time Bending turn, used dice go back to the Source and your mana tokens are lost.
    - >-
      Before the Time Bending turn, you check for Forced Withdrawal, take the benefit of a Magical
      Glade or Crystal Mine, and collect combat rewards.
  standing: consensus
  asks:
    - >-
      How does Time Bending work? | What do you get back and keep for the extra turn from Time
      Bending? | what happens in the time bending extra turn | With Time Bending, the cards in
      your play area return to your hand, you draw nothing, and a wholly new turn begins.
    - >-
      Does Time Bending return discarded cards? | does time bending return a thrown away artifact
      | Do discarded or thrown-away cards return to hand with Time Bending? | No. Time Bending
      returns neither discarded cards nor thrown-away ones, such as an Artifact used for its stronger
      effect.
    - >-
      Do I draw cards before the Time Bending turn? | time bending draw new cards? | No. With
      Time Bending, the cards in your play area return to your hand and you draw nothing.
    - >-
      Do I level up before the Time Bending turn? | I gained a level on the turn I cast Time Bending,
      do I level up before the extra turn? | Yes. You can level up before the Time Bending turn,
      but a new Advanced Action normally stays on top of your deck.
    - >-
      Is the Time Bending turn a separate turn? | Yes. The Time Bending turn is a separate turn,
      not a continuation of the previous one.
    - >-
      What kind of turn does Time Bending give? | Is the Time Bending turn a new turn or part
      of the same one? | The Time Bending turn is a separate turn, not a continuation of the previous
      one.
    - >-
      Do I keep mana tokens for the Time Bending turn? | Do I keep my mana tokens and dice for
      the Time Bending turn? | No. Before the Time Bending turn, used dice go back to the Source
      and your mana tokens are lost.
    - >-
      Do I get combat rewards before the Time Bending turn? | do i get the mine crystal before
      the time bending turn | Yes. Before the Time Bending turn you collect combat rewards and
      take the benefit of a Magical Glade or Crystal Mine.
    - >-
      Does Forced Withdrawal happen before the Time Bending turn? | Yes. You check for Forced
      Withdrawal before the Time Bending turn.
    - >-
      Do Wounds stay in my hand with Time Bending? | Yes. Wounds still in your hand stay there
      for the Time Bending turn.
    - >-
      Does my hand limit apply to Time Bending's returned cards? | No. Your hand limit is not
      checked for the extra turn from Time Bending.
    - >-
      Does Time Bending flip Banner of Courage back? | No. A flipped Banner of Courage stays flipped
      for the Time Bending turn.
  subjects: [level-up, banners, banner-of-courage, hand-limit, end-of-turn, wounds]
  references: [time-bending-o12, time-bending-s14]
  threads: [article 27883419, article 26282320]

- id: time-bending-q8
  title: In PvP or against Volkare
  question: How does Time Bending work when cast in PvP combat or against Volkare?
  summary: >-
    What Time Bending does in a fight outside your own turn depends on whether you attend it fully
    or partially.
  points:
    - >-
      If you attend fully, the extra turn comes at once and consists only of turning your Round
      Order token face up. You keep the returned cards for your next turn.
    - >-
      In a cooperative assault that another player began, Time Bending works as it does when attending
      fully. The player who began the assault gets a full extra turn instead.
    - >-
      If you attend partially, it is better to save Time Bending for your own turn. If you cast
      it anyway, leave your played cards in your play area, collect them when your next full turn
      ends, and take the extra turn right then.
  standing: consensus
  formerly: >-
    The 2020 edition held that Time Bending in a cooperative assault only turns your Round Order
    token face up, and made no exception for the player who began the assault.
  asks:
    - >-
      How does Time Bending work outside my own turn? | How does Time Bending work when cast in
      PvP combat or against Volkare? | What does Time Bending do when I fully or partially attend
      a combat? | time bending pvp | Volkare attacked me and I cast Time Bending, when is my extra
      turn? | Attending a fight fully, Time Bending's extra turn only turns your Round Order token
      face up; attending partially, the extra turn follows your next full turn.
    - >-
      What does Time Bending do when I fully attend? | If you attend fully, Time Bending's extra
      turn only turns your Round Order token face up, and you keep the returned cards for your
      next turn.
    - >-
      What does Time Bending do when I partially attend? | If you attend partially, Time Bending
      returns your played cards when your next full turn ends, and you take the extra turn right
      then.
    - >-
      What does Time Bending give when I join an assault? | Do I get another go from Time Bending
      when I join a friend's city assault? | If you join another player's cooperative assault,
      Time Bending's extra turn only turns your Round Order token face up.
  subjects: [player-versus-player-combat, volkare, cooperative-assault]
  references: [time-bending-s11]
  threads: [article 9408421]
  printed_as: Time Bending S8

- id: time-bending-s9
  title: Stolen Artifacts stay lost
  question: Does Time Bending return an Artifact stolen from you in PvP combat?
  verdict: no
  summary: >-
    An Artifact that another player took from you in PvP combat does not come back with Time Bending.
  standing: consensus
  asks:
    - >-
      Does Time Bending return a stolen Artifact? | Does Time Bending return an Artifact stolen
      from you in PvP combat? | Are Artifacts lost in PvP returned to hand by Time Bending? |
      time bending stolen artifact | My opponent took the Artifact I played, does Time Bending
      bring it back? | Can Time Bending undo a theft? | No. An Artifact that another player took
      from you in PvP combat does not come back with Time Bending.
  subjects: [player-versus-player-combat, artifact-cards]
  threads: [thread 1235873]

- id: time-bending-s10
  title: Two turns after the last City
  question: Can Time Bending give you an extra turn at the end of the game?
  verdict: yes
  summary: >-
    Where a scenario grants one final turn after the last City falls, casting Time Bending as
    you conquer that City gives you two further turns.
  standing: consensus
  asks:
    - >-
      Does Time Bending work at the end of the game? | Can Time Bending give you an extra turn
      at the end of the game? | time bending end of game last turn | The scenario end was triggered
      on my turn, does Time Bending still work? | Yes. Where a scenario grants one final turn
      after the last City falls, casting Time Bending as you conquer that City gives two further
      turns.
    - >-
      How many turns remain after Time Bending on the last City? | How many turns do I get if
      I cast Time Bending while taking the last City? | Where a scenario grants one final turn
      after the last City falls, casting Time Bending as you conquer that City gives two further
      turns.
  subjects: [scenarios, cities]
  references: [time-bending-s2]
  threads: [thread 1241256, thread 1873445]
  added: true

- id: time-bending-s11
  title: In a cooperative assault
  question: Does Time Bending give a full extra turn when cast in a cooperative assault?
  verdict: depends
  summary: >-
    If you began the cooperative assault, Time Bending gives you a full extra turn. If you joined
    it, your extra turn only turns your Round Order token face up.
  points:
    - >-
      In a cooperative assault, the Time Bending turn waits until every participant has finished
      fighting and the used Source dice have been rerolled.
  standing: consensus
  asks:
    - >-
      Does Time Bending give a full turn in a cooperative assault? | Does Time Bending give a
      full extra turn when cast in a cooperative assault? | time bending cooperative assault |
      Depends. Time Bending gives a full extra turn if you began the cooperative assault; if you
      joined, it only turns your Round Order token face up.
    - >-
      When is my Time Bending turn in a cooperative assault? | When does my Time Bending turn
      start in a cooperative assault? | In a cooperative assault, the Time Bending turn waits
      until every participant has finished fighting and the used Source dice are rerolled.
    - >-
      Does a cooperative assault's starter get a full Time Bending turn? | I started a joint City
      assault and cast Time Bending, do I go again? | Yes. If you began the cooperative assault,
      Time Bending gives you a full extra turn.
  subjects: [cooperative-assault]
  references: [time-bending-q8]
  threads: [thread 1806186]
  added: true

- id: time-bending-o12
  title: Banners stay on their Units
  question: Does Time Bending return a Banner that you assigned to a Unit that turn?
  verdict: no
  summary: >-
    By the majority view, a Banner assigned to a Unit stays there and does not come back to your
    hand with Time Bending.
  standing: open
  dissent: >-
    Some players return the Banner, since Time Bending lets other Artifacts be played twice.
  asks:
    - >-
      Does Time Bending return an assigned Banner? | Does Time Bending return a Banner that you
      assigned to a Unit that turn? | time bending banner back to hand | I put a Banner on my
      Unit and cast Time Bending, do I get the card back? | No. By the majority view, a Banner
      assigned to a Unit stays there and does not come back to your hand with Time Bending.
    - >-
      What happens to Banners with Time Bending? | Can I use a Banner twice with Time Bending?
      | By the majority view, a Banner assigned to a Unit stays there and does not come back to
      your hand with Time Bending.
  subjects: [banners]
  references: [time-bending-s7]
  threads: [thread 1136716]
  added: true

- id: time-bending-s13
  title: Never two in a row
  question: Can you take two Time Bending turns in a row?
  verdict: no
  summary: >-
    No combination of effects gives two Time Bending turns back to back: the Spell does nothing
    if cast during its own extra turn.
  points:
    - >-
      Using Maximal Effect on Magic Talent to cast Time Bending from the Spell Offer several times
      still gives just one extra turn, since it all counts as one effect.
  standing: official
  asks:
    - >-
      Can I take two Time Bending turns in a row? | Can you take two Time Bending turns in a row?
      | Can I cast Time Bending again during the extra turn? | time bending infinite turns | Can
      I chain extra turns forever with Time Bending? | No. Time Bending does nothing if cast during
      its own extra turn, so nothing gives two such turns back to back.
    - >-
      Does Maximal Effect on Magic Talent give several Time Bending turns? | No. Using Maximal
      Effect on Magic Talent to cast Time Bending several times still gives just one extra turn.
    - >-
      What if Maximal Effect repeats Magic Talent on Time Bending? | Can Maximal Effect on Magic
      Talent cast Time Bending several times? | Using Maximal Effect on Magic Talent to cast Time
      Bending several times still gives just one extra turn.
  subjects: [magic-talent]
  references: [time-bending-s5]
  cites: [Lost Legion p. 9]
  threads: [article 9264950 official]
  added: true

- id: time-bending-s14
  title: Skills in the extra turn
  question: Can you use your Skills again in the extra turn from Time Bending?
  verdict: depends
  summary: >-
    Once-a-turn Skills are available again in the Time Bending turn. Once-a-Round Skills that
    you flipped stay face down.
  points:
    - >-
      A lasting Skill played in the turn just before ends when the Time Bending turn starts.
    - >-
      Cooperative Skills are the exception: they can be used as usual in the Time Bending turn.
  standing: consensus
  asks:
    - >-
      Can I reuse Skills in the Time Bending turn? | Can you use your Skills again in the extra
      turn from Time Bending? | time bending skills refresh | Depends. Once-a-turn Skills are
      available again in the Time Bending turn, but flipped once-a-Round Skills stay face down.
    - >-
      Do once-a-Round Skills flip back with Time Bending? | No. Once-a-Round Skills that you flipped
      stay face down in the Time Bending turn.
    - >-
      Do once-a-turn Skills refresh with Time Bending? | Do once-a-turn Skills refresh for the
      Time Bending turn? | Yes. Once-a-turn Skills are available again in the Time Bending turn.
    - >-
      Does a lasting Skill end at the Time Bending turn? | Does a Skill that lasts until my next
      turn end when the Time Bending turn starts? | Depends. A lasting Skill played in the turn
      just before ends when the Time Bending turn starts, but cooperative Skills can be used as
      usual.
  subjects: [skill-tokens]
  references: [skill-tokens-s5]
  cites: [Lost Legion p. 6]
  threads: [thread 1913411]
  added: true
