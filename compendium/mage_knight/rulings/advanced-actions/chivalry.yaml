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
    - >-
      Does a faction leader count for Chivalry? | Does a faction leader count as a defeated enemy
      for Chivalry? | chivalry faction leader | Depends. A faction leader counts for Chivalry
      only if that attack defeats it, taking it below level 1.
    - >-
      Does killing a faction leader give the Chivalry bonus? | Does Chivalry reward defeating
      an Avatar? | Yes. A faction leader counts for Chivalry when that attack takes it below level
      1.
    - >-
      Does lowering a faction leader's level count for Chivalry? | I knocked some levels off the
      faction leader with Chivalry, do I get the bonus? | No. Chivalry's bonus needs the faction
      leader to be defeated outright, by going below level 1.
    - >-
      Which bosses count for Chivalry? | Does killing the boss give Chivalry rep? | A faction
      leader counts for Chivalry if that attack defeats it, but General Volkare does not count.
    - >-
      Does Volkare count for Chivalry? | chivalry bonus for beating volkare | No. General Volkare
      does not count as a defeated enemy for Chivalry.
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
    - >-
      Does Chivalry reward each enemy in a group? | Does Chivalry reward every enemy in a group
      defeated by the attack? | Is the Chivalry bonus per enemy token when grouping? | chivalry
      multiple enemies | Do I get the Chivalry bonus for each kill in its attack? | Yes. Chivalry's
      bonuses apply for each token in a group beaten by an Attack that Chivalry was part of.
    - >-
      How many Chivalry bonuses do I get for a group? | I killed three orcs in one attack with
      Chivalry and other cards, how many bonuses? | Chivalry gives its bonuses once for each enemy
      token beaten by the Attack that it was part of.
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
    - >-
      What happens to Reputation when Chivalry defeats Heroes? | How does Reputation change when
      Chivalry defeats enemy Heroes? | chivalry heroes reputation | I killed Heroes with Chivalry,
      which Reputation change comes first? | Defeating enemy Heroes with Chivalry leaves Reputation
      unchanged, since Chivalry's +1 and the Heroes' -1 happen together.
    - >-
      When does Chivalry raise my Reputation? | When do I get the Reputation from Chivalry? |
      Chivalry changes your Reputation at the moment the enemy is defeated.
  subjects: [heroes-enemy, reputation]
  references: [combat-q16, heroes-s1]
  threads: [thread 2946363]
  added: true
