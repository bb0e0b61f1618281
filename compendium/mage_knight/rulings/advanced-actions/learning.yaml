section: Learning
kind: advanced-action
filed_under: [learning]

rulings:
- id: learning-s1
  title: Timing and Reputation
  question: Can Learning be played outside an interaction?
  verdict: yes
  summary: >-
    Learning is a Special Effect, playable at any point in your turn. Reputation and City shield
    bonuses count only if you play it while interacting with the locals.
  points:
    - >-
      Played outside interaction, Learning ignores Reputation and shield tokens, even inside a
      conquered City. That helps when your Reputation is negative.
    - >-
      Played during interaction, Learning's Influence joins all your other Influence, with the
      Reputation modifier.
    - >-
      You may play Learning in the Movement phase, for instance to use the new card while moving,
      but Influence left from before the Action phase is lost when it starts.
    - >-
      With Reputation on the X space, Learning is still playable, just not as part of an interaction.
  standing: consensus
  asks:
    - >-
      Can I play Learning without interacting? | Can Learning be played outside an interaction?
      | learning card outside interaction | can i use learning anywhere | Yes. Learning is a Special
      Effect, playable at any point in your turn.
    - >-
      Does Reputation affect Learning? | Does Reputation modify the Influence for Learning? |
      Do my city shields help pay for Learning? | Depends. Reputation and City shield bonuses
      count for Learning only if you play it while interacting with the locals.
    - >-
      Can I play Learning at Reputation X? | My reputation is on the X, can I still play Learning?
      | Yes. With Reputation on X, Learning is still playable, just not as part of an interaction.
    - >-
      Can Learning's Influence carry from movement into an interaction? | Can I use Learning on
      the road and keep the spare influence for the village? | No. Learning can be played in the
      Movement phase, but Influence left over is lost when the Action phase starts.
    - >-
      Can I add other Influence to Learning in an interaction? | does learning stack with promise
      at a village | Yes. Played during interaction, Learning's Influence joins all your other
      Influence, with the Reputation modifier.
  subjects: [reputation, interaction-with-locals, influence, special-effects]
  threads: [article 31916201, article 21042583]
