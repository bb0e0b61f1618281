section: Forced Withdrawal
kind: mechanic
filed_under: [forced-withdrawal]

rulings:
- id: forced-withdrawal-s1
  title: When Forced Withdrawal applies
  question: Is retreating from a failed assault a Forced Withdrawal?
  verdict: no
  summary: >-
    After a failed assault you go back to the space you attacked from, which is not Forced Withdrawal.
    That rule applies only when your turn ends on an unsafe space.
  points:
    - >-
      Forced Withdrawal typically follows assaulting or attacking a player from a lake, or exploring
      from a lake and finding no way off.
    - >-
      Where PvP is not allowed, ending your movement on another player's space, say after exploring
      from it, causes Forced Withdrawal and also costs you that turn's Action.
    - >-
      Forced Withdrawal can also follow an attack made from a mountain, or a pursuing enemy moving
      into the space that you assaulted from.
  standing: official
  asks:
    - >-
      When does Forced Withdrawal happen? | What triggers Forced Withdrawal? | Forced Withdrawal
      applies only when your turn ends on an unsafe space.
    - >-
      Is retreating from an assault a Forced Withdrawal? | Is retreating from a failed assault
      a Forced Withdrawal? | No. Going back after a failed assault is not a Forced Withdrawal,
      which applies only when your turn ends on an unsafe space.
    - >-
      What if I end my turn on a lake? | what if i'm stuck on a mountain | end turn on lake what
      happens | Ending your turn on an unsafe space, such as a lake or mountain, causes a Forced
      Withdrawal.
    - >-
      What if I am stuck on my teammate's space? | I explored from my teammate's space and cannot
      move on, what now? | Where PvP is not allowed, ending your movement on another player's
      space causes a Forced Withdrawal and costs you that turn's Action.
    - >-
      Where do I go after a failed assault? | Where do I go if I fail to take a castle? | After
      a failed assault you go back to the space that you attacked from.
  subjects: [safe-space, lake]
  same_rule: [combat-s19]
  references: [cities-s3, combat-s32]
  cites: [Rulebook p. 6, 'Official FAQ, Commonly Missed Rules']
  threads: [article 8027196 official]

- id: forced-withdrawal-s2
  title: No Wound for retreating
  question: Do you take a Wound for retreating from a failed assault?
  verdict: no
  summary: >-
    Falling back from a City, Keep or Mage Tower you failed to conquer costs no Wound. Wounds
    come only if that leaves you on an unsafe space and Forced Withdrawal takes you farther.
  standing: official
  asks:
    - >-
      Do I take a Wound for a failed assault retreat? | Do you take a Wound for retreating from
      a failed assault? | Does withdrawing from an unconquered fortified site cause a Wound? |
      failed assault retreat wound | I did not beat the Mage Tower and step back, do I get a Wound
      for that? | Do I get hurt for being bounced out of a castle? | No. Falling back from a failed
      assault costs no Wound, unless you land on an unsafe space and a Forced Withdrawal follows.
  subjects: [wounds, keep, mage-tower, cities]
  same_rule: [basic-rule-misunderstandings-n26]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 33608601, article 33637916]

- id: forced-withdrawal-s3
  title: Retreats are free and unnoticed
  question: >-
    Does a Forced Withdrawal or a retreat from a failed assault provoke rampaging enemies?
  verdict: no
  summary: >-
    Neither Forced Withdrawal nor falling back from a failed assault provokes rampaging enemies,
    and neither costs Move points.
  standing: consensus
  asks:
    - >-
      Does Forced Withdrawal provoke rampaging enemies? | Does a Forced Withdrawal or a retreat
      from a failed assault provoke rampaging enemies? | retreat provoke orc | I failed at a Keep
      and step back alongside an orc, does it attack? | Do I pay movement or wake up monsters
      when I am pushed back? | No. Neither a Forced Withdrawal nor falling back from a failed
      assault provokes rampaging enemies or costs Move.
    - >-
      Does Forced Withdrawal cost Move? | does retreating cost movement | Does Forced Withdrawal
      cost Move points? | No. Neither a Forced Withdrawal nor falling back from a failed assault
      costs Move points.
  subjects: [rampaging-enemy, movement]
  threads: [article 33845624]

- id: forced-withdrawal-s4
  title: The way back
  question: Which route does a Forced Withdrawal take?
  summary: >-
    In a Forced Withdrawal you go back along your own path, one space at a time, to the first
    safe space, even if that path spans several turns.
  points:
    - >-
      If an effect let you skip spaces, your group must choose between reversing those jumps for
      free and withdrawing through the skipped spaces. Failed City assaults undo the last jump,
      which favors reversing the jumps.
  standing: consensus
  asks:
    - >-
      Where do I go in a Forced Withdrawal? | Which route does a Forced Withdrawal take? | forced
      withdrawal route | In a Forced Withdrawal you go back along your own path, one space at
      a time, to the first safe space.
    - >-
      Can I choose my Forced Withdrawal route? | Can I choose where I go in a Forced Withdrawal?
      | No. In a Forced Withdrawal you go back along your own path to the first safe space.
    - >-
      How do I withdraw after flying or teleporting? | I flew over two spaces and ended somewhere
      unsafe, how do I backtrack? | If an effect let you skip spaces, your group chooses whether
      a Forced Withdrawal reverses those jumps or goes through the skipped spaces.
  subjects: [safe-space, movement]
  references: [cities-s23, mountain-lore-o3]
  threads: [thread 736385]
  added: true
