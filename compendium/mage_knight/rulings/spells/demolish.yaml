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
  threads: [article 8610182]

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
  cites: [Rulebook p. 8, Official FAQ]
  threads: [article 21407595]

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
  references: [demolish-q2]
  threads: [article 15993747, article 19191528]

- id: demolish-s4
  title: City bonuses remain
  question: Does Demolish cancel the bonuses that a City gives its defenders?
  verdict: no
  summary: >-
    Demolish touches only site fortifications and enemy Armor. A City's defenders keep its bonus,
    whether that is extra Armor, a stronger elemental attack, Brutal or Poison.
  standing: consensus
  asks:
    - Are the red City defenders still Brutal after Demolish?
    - demolish city bonus
    - I cast Demolish on the white City, do its defenders keep their extra Armor?
  subjects: [cities]
  threads: [article 34133385]
  added: true

- id: demolish-s5
  title: Only for you, only this turn
  question: Do fortifications canceled by Demolish stay down on later turns?
  verdict: no
  summary: >-
    Demolish lasts only for the turn in which it is cast. If defenders survive and you assault
    again on a later turn, the fortifications of the site and of any Wall are back.
  points:
    - >-
      In a cooperative assault, Demolish helps only its caster: the other Mage Knights gain nothing
      from it.
  standing: official
  asks:
    - Does my Demolish help the other players in a cooperative assault?
    - demolish next turn permanent
    - I failed to take the City after Demolish, is it fortified when I try again?
  subjects: [cooperative-assault]
  cites: [Rulebook p. 5, Rulebook p. 11]
  threads: [article 10440624, thread 1910399]
  added: true
