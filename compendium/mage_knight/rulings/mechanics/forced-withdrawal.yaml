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
    - What triggers Forced Withdrawal?
    - end turn on lake what happens
    - I explored from my teammate's space and cannot move on, what now?
    - Where do I go if I fail to take a castle?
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
    - Does withdrawing from an unconquered fortified site cause a Wound?
    - failed assault retreat wound
    - I did not beat the Mage Tower and step back, do I get a Wound for that?
    - Do I get hurt for being bounced out of a castle?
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
    - Does Forced Withdrawal cost Move points?
    - retreat provoke orc
    - I failed at a Keep and step back alongside an orc, does it attack?
    - Do I pay movement or wake up monsters when I am pushed back?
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
    - Can I choose where I go in a Forced Withdrawal?
    - forced withdrawal route
    - I flew over two spaces and ended somewhere unsafe, how do I backtrack?
  subjects: [safe-space, movement]
  references: [cities-s23, mountain-lore-o3]
  threads: [thread 736385]
  added: true
