section: Chivalry
kind: advanced-action
filed_under: [chivalry]

rulings:
- id: chivalry-s1
  title: Faction leaders
  question: Does a faction leader count as a defeated enemy for Chivalry?
  verdict: depends
  summary: >-
    A faction leader counts for Chivalry only if that attack actually defeats it, taking it below
    level 1.
  points:
    - General Volkare does not count as a defeated enemy for Chivalry.
  standing: official
  asks:
    - Does Chivalry reward defeating an Avatar?
    - chivalry faction leader
    - I knocked some levels off the faction leader with Chivalry, do I get the bonus?
    - Does killing the boss give Chivalry rep?
  subjects: [faction-leader, volkare]
  cites: ['Shades of Tezla, FAQ']
  threads: [article 16211757]

- id: chivalry-s2
  title: Bonus for each grouped enemy
  question: Does Chivalry reward every enemy in a group defeated by the attack?
  verdict: yes
  summary: >-
    Chivalry's Reputation and Fame bonuses apply for each token in a group beaten by an Attack
    that Chivalry was part of.
  standing: consensus
  asks:
    - Is the Chivalry bonus per enemy token when grouping?
    - chivalry multiple enemies
    - I killed three orcs in one attack with Chivalry and other cards, how many bonuses?
    - Do I get Chivalry rep and xp for each kill?
  subjects: [grouping-enemies, fame, reputation]
  threads: [article 13727448]

- id: chivalry-s3
  title: Defeating Heroes
  question: How does Reputation change when Chivalry defeats enemy Heroes?
  summary: >-
    Defeating enemy Heroes with Chivalry leaves your Reputation where it was: Chivalry's +1 and
    the Heroes' -1 happen together. Reputation for a defeated enemy changes at the moment of its
    defeat.
  standing: consensus
  asks:
    - When do I get the Reputation from Chivalry?
    - chivalry heroes reputation
    - I killed Heroes with Chivalry, which Reputation change comes first?
  subjects: [heroes-enemy, reputation]
  references: [combat-q16, heroes-s1]
  threads: [thread 2946363]
  added: true
