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
    - >-
      Which fortifications does Demolish remove? | Demolish cancels all site fortifications, including
      a Wall's, but not an enemy's own Fortified ability.
    - >-
      Does Demolish cancel a Wall's fortification? | Does Demolish negate the fortification from
      a Wall? | I am assaulting a Keep across a Wall, does Demolish cancel both? | Yes. Demolish
      cancels all site fortifications, so an enemy in a fortified site behind a Wall loses both.
    - >-
      Does Demolish remove an enemy's own Fortified ability? | demolish fortified token | Does
      Demolish remove the castle icon printed on the enemy? | No. Demolish cancels site fortifications
      only, not an enemy's own Fortified ability.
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
    - >-
      What does Demolish do against Fire Resistance? | What does Demolish do against an enemy
      with Fire Resistance? | demolish fire resist | Demolish still cancels site fortifications
      for an enemy with Fire Resistance, but that enemy does not lose the 1 Armor.
    - >-
      Does Demolish work against Fire Resistance? | Does Demolish work on fireproof defenders?
      | Depends. Demolish still cancels site fortifications for an enemy with Fire Resistance,
      but that enemy does not lose the 1 Armor.
    - >-
      Does Fire Resistance keep site fortifications against Demolish? | Does Fire Resistance prevent
      Demolish from ignoring site fortifications? | No. Demolish still cancels site fortifications
      for an enemy with Fire Resistance, since that part targets the site.
    - >-
      Does Demolish lower a Fire Resistant enemy's Armor? | I cast Demolish on a tower held by
      Fire Mages, do they get -1 Armor? | No. An enemy with Fire Resistance does not lose the
      1 Armor to Demolish.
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
    - >-
      Does Demolish remove site fortifications despite Arcane Immunity? | Does Demolish cancel
      site fortifications for an enemy with Arcane Immunity? | I cast Demolish on a Mage Tower
      with Sorcerers, can I use Ranged Attacks? | Yes. Demolish takes site fortifications away
      from enemies with Arcane Immunity as well.
    - >-
      Does Arcane Immunity stop Demolish? | does demolish work against arcane immunity | demolish
      arcane immune | Depends. Enemies with Arcane Immunity lose their site fortifications to
      Demolish, but not the 1 Armor.
    - >-
      Do Arcane Immune enemies keep site fortifications against Demolish? | Do magic-immune defenders
      keep their castle's protection after Demolish? | No. Demolish takes site fortifications
      away from enemies with Arcane Immunity as well.
    - >-
      Does Demolish lower an Arcane Immune enemy's Armor? | No. An enemy with Arcane Immunity
      does not lose the 1 Armor to Demolish.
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
    - >-
      Does Demolish cancel City bonuses? | Does Demolish cancel the bonuses that a City gives
      its defenders? | demolish city bonus | No. A City's defenders keep its bonus after Demolish,
      whether extra Armor, a stronger elemental attack, Brutal or Poison.
    - >-
      Do defenders keep their City bonus after Demolish? | Are the red City defenders still Brutal
      after Demolish? | I cast Demolish on the white City, do its defenders keep their extra Armor?
      | Yes. A City's defenders keep its bonus after Demolish, whether extra Armor, a stronger
      elemental attack, Brutal or Poison.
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
    - >-
      Is Demolish permanent? | Do fortifications canceled by Demolish stay down on later turns?
      | demolish next turn permanent | No. Demolish lasts only for the turn in which it is cast,
      and the fortifications are back on later turns.
    - >-
      Do fortifications come back after Demolish? | I failed to take the City after Demolish,
      is it fortified when I try again? | Yes. Demolish lasts only for the turn in which it is
      cast, and the fortifications are back on later turns.
    - >-
      Does Demolish help allies in a cooperative assault? | Does my Demolish help the other players
      in a cooperative assault? | No. In a cooperative assault, Demolish helps only its caster.
  subjects: [cooperative-assault]
  cites: [Rulebook p. 5, Rulebook p. 11]
  threads: [article 10440624, thread 1910399]
  added: true
