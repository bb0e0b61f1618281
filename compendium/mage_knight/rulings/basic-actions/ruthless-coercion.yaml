section: Ruthless Coercion
kind: basic-action
hero: Krang
filed_under: [ruthless-coercion]

rulings:
- id: ruthless-coercion-s1
  title: Readying happens immediately
  question: Can you delay or repeat the Unit readying of strong Ruthless Coercion?
  verdict: no
  summary: >-
    Strong Ruthless Coercion readies Units only at the moment you play it, so you cannot ready
    a Unit, use it for Influence and ready it again in a loop. Influence generated before the
    card can help pay. Playtesters reportedly played it this way.
  standing: consensus
  asks:
    - >-
      Can Ruthless Coercion ready the same Unit repeatedly? | Can you delay or repeat the Unit
      readying of strong Ruthless Coercion? | ruthless coercion infinite loop | I readied my Peasants
      with Ruthless Coercion and used them, can I ready them again? | No. Strong Ruthless Coercion
      readies Units only at the moment you play it, so it cannot be looped.
    - >-
      When does Ruthless Coercion ready Units? | When must Units be readied with Ruthless Coercion?
      | Strong Ruthless Coercion readies Units only at the moment you play it.
    - >-
      Can earlier Influence pay for Ruthless Coercion's readying? | Can influence I played earlier
      pay to untap with Ruthless Coercion? | Yes. Influence generated before strong Ruthless Coercion
      can help pay to ready Units.
  subjects: [refresh-unit]
  references: [regeneration-s2, rebirth-s2, ruthless-coercion-s2]
  threads: [article 18974187, thread 1059590]

- id: ruthless-coercion-s2
  title: Declining the discount
  question: Can you decline the recruiting discount of Ruthless Coercion?
  verdict: yes
  summary: >-
    The 2 Influence discount of basic Ruthless Coercion is optional. Recruit at full price and
    you lose no Reputation.
  standing: consensus
  asks:
    - >-
      Can I decline Ruthless Coercion's discount? | Can you decline the recruiting discount of
      Ruthless Coercion? | ruthless coercion avoid rep loss | Can Krang pay full price with Ruthless
      Coercion to keep his good name? | Yes. Basic Ruthless Coercion's discount is optional, and
      recruiting at full price loses no Reputation.
    - >-
      Must I use Ruthless Coercion's discount? | Is the discount on Ruthless Coercion mandatory?
      | No. Basic Ruthless Coercion's discount is optional, and recruiting at full price loses
      no Reputation.
    - >-
      Does basic Ruthless Coercion cost Reputation? | I played Ruthless Coercion but can afford
      the unit anyway, do I lose reputation? | Depends. Basic Ruthless Coercion costs Reputation
      only if you take its discount; recruiting at full price loses none.
  subjects: [recruiting, reputation]
  threads: [article 23778911]

- id: ruthless-coercion-o3
  title: Playing it in combat
  question: Can Ruthless Coercion be played for Influence during combat?
  verdict: yes
  summary: >-
    The compendium leans toward allowing Ruthless Coercion in combat for everything but readying
    Units, despite its Healing icon, because Threaten, which it upgrades, is allowed. Its Influence
    could then pay for Thugs to take damage or Heroes to join an assault.
  standing: open
  asks:
    - >-
      Can I play Ruthless Coercion in combat? | Can Ruthless Coercion be played for Influence
      during combat? | ruthless coercion in combat | Yes. The lean is that Ruthless Coercion is
      allowed in combat for everything but readying Units.
    - >-
      Does the Healing icon bar Ruthless Coercion from combat? | No. The lean is that Ruthless
      Coercion is allowed in combat for everything but readying Units, despite its Healing icon.
    - >-
      Can Ruthless Coercion pay Thugs or Heroes in combat? | I am assaulting a keep, can Ruthless
      Coercion pay my Heroes? | Can Ruthless Coercion bribe Thugs to soak a hit? | Yes. The lean
      is that Ruthless Coercion's Influence can pay for Thugs to take damage or Heroes to join
      an assault.
    - >-
      Can Ruthless Coercion ready Units in combat? | untap a unit mid fight with ruthless coercion
      | No. The lean is that Ruthless Coercion is allowed in combat for everything but readying
      Units.
  subjects: [combat, thugs, heroes]
  threads: [article 31760701]
