section: Peaceful Moment
kind: advanced-action
filed_under: [peaceful-moment]

rulings:
- id: peaceful-moment-s1
  title: One Unit refreshed at most
  question: Can Peaceful Moment refresh more than one Unit?
  verdict: no
  summary: Peaceful Moment refreshes a single Unit at most.
  standing: official
  asks:
    - >-
      Can Peaceful Moment ready two Units? | Can Peaceful Moment refresh more than one Unit? |
      peaceful moment refresh two units | I have Influence to spare with Peaceful Moment, can
      I ready a second Unit? | Can I untap all my troops with Peaceful Moment? | No. Peaceful
      Moment readies a single Unit at most.
    - >-
      How many Units can Peaceful Moment refresh? | How many Units can Peaceful Moment ready?
      | Peaceful Moment readies a single Unit at most.
  subjects: [refresh-unit]
  threads: [article 12685691 official, article 12685796]

- id: peaceful-moment-s2
  title: When its options are usable
  question: When can you use the effects of Peaceful Moment?
  summary: >-
    Played as your Action, Peaceful Moment lets you spend Influence on Healing and on refreshing
    one Unit at any point in that Action, as is usual for cards played that way. Played otherwise,
    it simply gives its Influence 3 or 6 at once, which is allowed even during Interaction with
    the Locals.
  standing: consensus
  asks:
    - >-
      How does Peaceful Moment work? | When can you use the effects of Peaceful Moment? | peaceful
      moment timing | As your Action, Peaceful Moment lets Influence buy Healing and one Unit
      refresh throughout that Action; otherwise it just gives Influence 3 or 6.
    - >-
      Must I heal at once with Peaceful Moment? | Must Peaceful Moment's Heal and Refresh be used
      immediately when it is my Action? | No. Peaceful Moment played as your Action lets you buy
      Healing and one Unit refresh at any point in that Action.
    - >-
      Can I play Peaceful Moment just for Influence? | I am interacting at a Village, can I play
      Peaceful Moment just for its Influence? | Yes. Peaceful Moment can simply give Influence
      3 or 6, even during an interaction.
    - >-
      Can Peaceful Moment ready a Unit used during that Action? | Can I use a Unit first and untap
      it later in the same Peaceful Moment action? | Yes. Peaceful Moment played as your Action
      lets you refresh one Unit at any point in that Action.
    - >-
      Does Peaceful Moment always use my action? | Does Peaceful Moment always take up my action?
      | No. Peaceful Moment can be played simply for Influence 3 or 6, without being your Action.
  subjects: [interaction-with-locals]
  threads: [article 32027859, thread 3158530]

- id: peaceful-moment-s3
  title: Reputation and extra Influence
  question: Does your Reputation modify the Influence of Peaceful Moment played as your Action?
  verdict: no
  summary: >-
    Peaceful Moment played as your Action is no Interaction with the Locals, so Reputation neither
    adds to nor subtracts from your Influence. You may play further Influence cards to pay for
    its Healing and its Unit refresh.
  standing: consensus
  asks:
    - >-
      Does Reputation affect Peaceful Moment as my Action? | Does your Reputation modify the Influence
      of Peaceful Moment played as your Action? | peaceful moment rep bonus | No. Peaceful Moment
      played as your Action is no interaction, so Reputation does not change your Influence.
    - >-
      Is Peaceful Moment an interaction? | Does Peaceful Moment as an Action count as Interaction
      with the Locals? | No. Peaceful Moment played as your Action is not an interaction with
      the locals.
    - >-
      When does Reputation matter for Peaceful Moment? | Does my bad rep hurt Peaceful Moment?
      | Reputation neither adds nor subtracts when Peaceful Moment is played as your Action, since
      that is no interaction.
    - >-
      Can I add other Influence to Peaceful Moment? | I took Peaceful Moment as my Action, can
      I add Promise to buy more Healing? | Can other Influence cards be stacked on Peaceful Moment?
      | Yes. Further Influence cards may pay for Peaceful Moment's Healing and Unit refresh.
  subjects: [reputation, influence, interaction-with-locals]
  threads: [article 17973013, article 18922428]
