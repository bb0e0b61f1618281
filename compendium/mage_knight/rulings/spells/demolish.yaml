section: Demolish
kind: spell
filed_under: [demolish]

rulings:
- id: demolish-s1
  title: Every site fortification goes
  question: Which fortifications does Demolish remove?
  summary: >-
    Demolish cancels all site fortifications, so an enemy in a fortified site behind a Wall loses
    both. It does not remove an enemy's own Fortified ability.
  standing: consensus
  asks:
    - Does Demolish negate the fortification from a Wall?
    - demolish fortified token
    - I am assaulting a Keep across a Wall, does Demolish cancel both?
    - Does Demolish remove the castle icon printed on the enemy?
  subjects: [fortified, wall]

- id: demolish-q2
  title: Against Fire Resistance
  question: What does Demolish do against an enemy with Fire Resistance?
  summary: >-
    Demolish still cancels site fortifications for an enemy with Fire Resistance, since that part
    targets the site and resistances do not stop it. The enemy does not lose the 1 Armor.
  standing: official
  asks:
    - Does Fire Resistance prevent Demolish from ignoring site fortifications?
    - demolish fire resist
    - I cast Demolish on a tower held by Fire Mages, do they get -1 Armor?
    - Does Demolish work on fireproof defenders?
  subjects: [fire-resistance, fortified]
  cites: [Rulebook p. 8]

- id: demolish-s3
  title: Against Arcane Immunity
  question: Does Demolish cancel site fortifications for an enemy with Arcane Immunity?
  verdict: yes
  summary: >-
    Demolish takes site fortifications away from enemies with Arcane Immunity as well. They do
    not lose the 1 Armor, since Arcane Immunity blocks every Armor reduction.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Demolish?
    - demolish arcane immune
    - I cast Demolish on a Mage Tower with Sorcerers, can I use Ranged Attacks?
    - Do magic-immune defenders keep their castle's protection after Demolish?
  subjects: [arcane-immunity, fortified]
