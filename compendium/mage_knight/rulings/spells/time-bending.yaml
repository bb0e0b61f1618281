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
  standing: consensus
  asks:
    - Is Magic Talent set aside after casting Time Bending?
    - time bending set aside
    - I cast Time Bending from the offer with Magic Talent, do I get Magic Talent back?
    - Does Time Bending itself come back to my hand?
  subjects: [magic-talent]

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
    - Do once-a-turn Skills refresh for the Time Bending turn?
    - time bending end of round
    - The dummy called End of Round, can I still take two turns with Time Bending?
    - Can Time Bending get me another go after my last turn?
  subjects: [end-of-round, skill-tokens]

- id: time-bending-s3
  title: Not with Maximal Effect
  question: Can Maximal Effect multiply Time Bending?
  verdict: no
  summary: >-
    Maximal Effect works only on Action cards, so it cannot repeat the Spell Time Bending.
  standing: consensus
  asks:
    - Is Time Bending a legal card for Maximal Effect?
    - time bending + maximal effect
    - I hold Maximal Effect and Time Bending, can I get two extra turns?
    - Can I double Time Bending with Maximal Effect?
  subjects: [maximal-effect]

- id: time-bending-s4
  title: In a Dungeon by day
  question: Can you cast Time Bending in a Dungeon or Tomb during the Day?
  verdict: yes
  summary: Time Bending can be cast by Day while you are inside a Dungeon or Tomb.
  standing: consensus
  asks:
    - Do a Dungeon's Night rules let me cast Time Bending by Day?
    - time bending dungeon day
    - I am fighting in a Tomb in daytime with black mana, can I cast Time Bending?
    - Can I get the extra turn from Time Bending while underground?
  subjects: [dungeon-and-tomb]

- id: time-bending-s5
  title: Twice in one round
  question: Can Time Bending be cast twice in one round?
  verdict: depends
  summary: >-
    The compendium knows one way to cast Time Bending twice in a round: cast it from the Spell
    Offer with Magic Talent, then gain the Spell in the ordinary way and cast it on a later turn.
  standing: consensus
  asks:
    - Is there a way to use Time Bending more than once per round?
    - time bending twice a round
    - >-
      I cast Time Bending with Magic Talent and then gained it, can I cast it again this round?
    - Can I chain extra turns forever with Time Bending?
  subjects: [magic-talent]

- id: time-bending-q6
  title: Plundering between the turns
  question: Can you plunder a Village between your turn and the extra turn from Time Bending?
  verdict: yes
  summary: >-
    You may plunder a Village before the extra turn from Time Bending. Effects meant for other
    players' turns are allowed between any two turns of yours, back-to-back ones included.
  standing: official
  asks:
    - Can between-turn effects be used before the Time Bending turn?
    - time bending plunder village
    - I ended on a Village and cast Time Bending, can I plunder before going again?
    - Can I loot a town between my two Time Bending turns?
  subjects: [village]
  cites: [Rulebook p. 5, Lost Legion p. 10]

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
  standing: consensus
  asks:
    - Do discarded or thrown-away cards return to hand with Time Bending?
    - time bending draw new cards?
    - >-
      I gained a level on the turn I cast Time Bending, do I level up before the extra turn?
    - What happens to my wounds and banners when I go again with Time Bending?
    - Is the Time Bending turn a new turn or part of the same one?
  subjects: [level-up, banners, banner-of-courage, hand-limit, end-of-turn, wounds]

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
      Time Bending cast while you take part in a cooperative assault works the same way as attending
      fully.
    - >-
      If you attend partially, it is better to save Time Bending for your own turn. If you cast
      it anyway, leave your played cards in your play area, collect them when your next full turn
      ends, and take the extra turn right then.
  standing: consensus
  asks:
    - What does Time Bending do when I fully or partially attend a combat?
    - time bending pvp
    - Volkare attacked me and I cast Time Bending, when is my extra turn?
    - Do I get another go from Time Bending when I join a friend's city assault?
  subjects: [player-versus-player-combat, volkare, cooperative-assault]

- id: time-bending-s9
  title: Stolen Artifacts stay lost
  question: Does Time Bending return an Artifact stolen from you in PvP combat?
  verdict: no
  summary: >-
    An Artifact that another player took from you in PvP combat does not come back with Time Bending.
  standing: consensus
  asks:
    - Are Artifacts lost in PvP returned to hand by Time Bending?
    - time bending stolen artifact
    - My opponent took the Artifact I played, does Time Bending bring it back?
    - Can Time Bending undo a theft?
  subjects: [player-versus-player-combat, artifact-cards]
