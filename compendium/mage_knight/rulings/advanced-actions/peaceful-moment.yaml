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
    - How many Units can Peaceful Moment ready?
    - peaceful moment refresh two units
    - I have Influence to spare with Peaceful Moment, can I ready a second Unit?
    - Can I untap all my troops with Peaceful Moment?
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
    - Must Peaceful Moment's Heal and Refresh be used immediately when it is my Action?
    - peaceful moment timing
    - I am interacting at a Village, can I play Peaceful Moment just for its Influence?
    - Can I use a Unit first and untap it later in the same Peaceful Moment action?
    - Does Peaceful Moment always take up my action?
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
    - Does Peaceful Moment as an Action count as Interaction with the Locals?
    - peaceful moment rep bonus
    - I took Peaceful Moment as my Action, can I add Promise to buy more Healing?
    - Does my bad rep hurt Peaceful Moment?
    - Can other Influence cards be stacked on Peaceful Moment?
  subjects: [reputation, influence, interaction-with-locals]
  threads: [article 17973013, article 18922428]
