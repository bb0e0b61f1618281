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
      Where PvP is not allowed, ending your turn on another player's space, say after exploring
      from it, causes Forced Withdrawal and also costs you that turn's Action.
  standing: consensus
  asks:
    - What triggers Forced Withdrawal?
    - end turn on lake what happens
    - I explored from my teammate's space and cannot move on, what now?
    - Where do I go if I fail to take a castle?
  subjects: [safe-space, lake]
  same_rule: [combat-s19]
  cites: [Rulebook p. 6]

- id: forced-withdrawal-s2
  title: No Wound for retreating
  question: Do you take a Wound for retreating from a failed assault?
  verdict: no
  summary: >-
    Falling back from a City, Keep or Mage Tower you failed to conquer costs no Wound. Wounds
    come only if that leaves you on an unsafe space and Forced Withdrawal takes you farther.
  standing: consensus
  asks:
    - Does withdrawing from an unconquered fortified site cause a Wound?
    - failed assault retreat wound
    - I did not beat the Mage Tower and step back, do I get a Wound for that?
    - Do I get hurt for being bounced out of a castle?
  subjects: [wounds, keep, mage-tower, cities]
  same_rule: [basic-rule-misunderstandings-n26]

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
