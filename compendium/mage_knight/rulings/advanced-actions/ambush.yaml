section: Ambush
kind: advanced-action
filed_under: [ambush]

rulings:
- id: ambush-s1
  title: No bonus for Units, Skills
  question: Does Ambush boost an Attack or Block from a Unit or Skill?
  verdict: no
  summary: The Ambush bonus goes only to Deed cards, never to Units or Skills.
  standing: consensus
  asks:
    - >-
      Does Ambush boost Units or Skills? | Does Ambush boost an Attack or Block from a Unit or
      Skill? | ambush unit attack bonus | I played Ambush and attack with a skill, do I add the
      bonus? | Do my troops hit harder after Ambush? | No. The Ambush bonus never goes to Units
      or Skills.
    - >-
      Does Ambush work only on Deed cards? | Does Ambush apply only to Deed cards? | Yes. The
      Ambush bonus goes only to Deed cards, never to Units or Skills.
  subjects: [units, skill-tokens]
  threads: [article 17364489, article 8066857]

- id: ambush-s2
  title: Sideways cards qualify
  question: Does Ambush boost a card played sideways?
  verdict: yes
  summary: A card played sideways as Attack or Block can receive the Ambush bonus.
  standing: consensus
  asks:
    - >-
      Does Ambush boost a sideways card? | Does Ambush boost a card played sideways? | Is a sideways
      card an Attack or Block card for Ambush? | ambush sideways | After Ambush I turned a card
      for Block 1, does it get the extra? | Does Ambush work on any old card used as a plain Attack
      1? | Yes. A card played sideways as Attack or Block can receive the Ambush bonus.
  subjects: [sideways-card]
  threads: [article 24737694, thread 3312673]

- id: ambush-s3
  title: Units acting first
  question: Does the Ambush bonus remain available after a Unit attacks or blocks first?
  verdict: yes
  summary: >-
    Attacks and Blocks from Units or Skills do not use up Ambush. The bonus waits for the first
    Attack or Block card you play.
  standing: consensus
  asks:
    - >-
      Do I keep the Ambush bonus if a Unit acts first? | Does the Ambush bonus remain available
      after a Unit attacks or blocks first? | My guardsmen blocked first, does my next card still
      get Ambush? | Yes. The Ambush bonus waits for your first Attack or Block card, even if Units
      or Skills act first.
    - >-
      Does a Unit or Skill use up Ambush? | Does a Unit's Attack count as the first Attack for
      Ambush? | ambush unit first lose bonus | Is Ambush wasted if my troops go before me? | No.
      Attacks and Blocks from Units or Skills do not use up Ambush.
  subjects: [units, skill-tokens]
  threads: [article 24087067, thread 914044]

- id: ambush-s4
  title: Playing it mid-combat
  question: Can Ambush be played during combat?
  verdict: yes
  summary: >-
    Ambush can be played in combat, even with no use for its Move. It need not come before your
    first Attack or Block: play it right before whichever one you want to boost.
  points:
    - >-
      Once Ambush is played, its bonus goes to the next Attack or Block from a card other than
      a Unit, whichever of the two comes first; you cannot hold it back.
  standing: consensus
  asks:
    - >-
      Can I play Ambush in combat? | Can Ambush be played during combat? | ambush in combat timing
      | I already blocked, can I play Ambush now for my attack? | Can I use Ambush without walking
      anywhere? | Yes. Ambush can be played in combat, even with no use for its Move, right before
      the Attack or Block that you want to boost.
    - >-
      Must Ambush come before my first Attack or Block? | Must Ambush be played before my first
      Attack or Block of the turn? | No. Ambush can be played right before whichever Attack or
      Block you want to boost.
    - >-
      Can I save the Ambush bonus for a later card? | can i choose which card gets ambush after
      playing it | No. Once Ambush is played, its bonus goes to the next Attack or Block card,
      whichever comes first.
  subjects: [combat]
  threads: [article 13691848, article 9453548]

- id: ambush-q5
  title: Shield of the Fallen Kings
  question: Does Ambush boost both Blocks from the Shield of the Fallen Kings?
  verdict: no
  summary: >-
    When the Shield of the Fallen Kings gives two or three Blocks, Ambush raises only the first,
    by 2 (basic) or 4 (strong), as the designer confirmed. The bonus is added once per card, not
    to each part of it.
  standing: official
  asks:
    - >-
      Does Ambush boost every Block of Shield of the Fallen Kings? | Does Ambush boost both Blocks
      from the Shield of the Fallen Kings? | I played Ambush and block two enemies with the Shield
      artifact, do both get the bonus? | Does Ambush count twice when one card stops two attackers?
      | No. Ambush adds its bonus once per card, so only the first Block of Shield of the Fallen
      Kings is raised.
    - >-
      How does Ambush work with Shield of the Fallen Kings? | How does Ambush apply to the two
      Blocks of Shield of the Fallen Kings? | ambush shield fallen kings | Ambush raises only
      the first Block of Shield of the Fallen Kings, by 2 (basic) or 4 (strong).
  subjects: [shield-of-the-fallen-kings]
  same_rule: [shield-of-the-fallen-king-s1]
  threads: [article 12673668 official]
  printed_as: Ambush Q7

- id: ambush-s6
  title: Powered by Will Focus
  question: Which part of Ambush is increased by Will Focus or Concentration?
  summary: >-
    Only the Move of Ambush is increased: Will Focus makes it 7 (4 + 3), and Concentration works
    the same way with its own bonus. The Attack or Block bonus is unchanged, as Ambush gives no
    Attack or Block itself.
  standing: consensus
  asks:
    - >-
      What does Concentration or Will Focus add to Ambush? | Which part of Ambush is increased
      by Will Focus or Concentration? | ambush concentration | I played Ambush through Concentration,
      where does the +2 go? | Concentration and Will Focus increase only the Move of Ambush; Will
      Focus makes it Move 7.
    - >-
      Does Concentration raise Ambush's Attack or Block bonus? | Does Concentration boost the
      Attack or Block bonus of Ambush? | Does Ambush hit harder when Will Focus powers it? | No.
      Concentration and Will Focus increase only the Move of Ambush, not its Attack or Block bonus.
  subjects: [will-focus, concentration]
  same_rule: [will-focus-s1]
  references: [will-focus-s1]
  threads: [article 25466734]
  printed_as: Ambush S5

- id: ambush-s7
  title: With Diplomacy or Agility
  question: Does Ambush boost Blocks made through Diplomacy?
  verdict: no
  summary: >-
    Ambush does not apply to Diplomacy, which is not a Block card. If you made no Ranged or Siege
    Attacks and blocked only with Influence, the bonus is still there for an Attack card in the
    Attack phase.
  points:
    - >-
      Agility is likewise no Attack card, so Attack converted from Move neither gets the Ambush
      bonus nor uses it up.
  standing: consensus
  asks:
    - >-
      Does Ambush boost Diplomacy? | Does Ambush boost Blocks made through Diplomacy? | Is Diplomacy
      a Block card for Ambush? | ambush diplomacy | No. Diplomacy is not a Block card, so the
      Ambush bonus does not apply to it.
    - >-
      Does blocking with Diplomacy use up Ambush? | Does talking my way out of a hit with Diplomacy
      use up Ambush? | No. Blocking only with Influence through Diplomacy leaves the Ambush bonus
      unused.
    - >-
      Can Ambush boost my Attack after I block with Diplomacy? | I blocked only with influence
      from Diplomacy, can Ambush still go on my attack? | Yes. If you made no Ranged or Siege
      Attacks and blocked only with Influence, Ambush still boosts an Attack card in the Attack
      phase.
    - >-
      Does Ambush boost Agility? | Does Ambush boost Attack made with Agility? | No. Attack converted
      from Move with Agility neither gets the Ambush bonus nor uses it up.
  subjects: [diplomacy, agility]
  references: [fire-gem-q2]
  threads: [article 19000838, thread 3266537]
  printed_as: Ambush S6

- id: ambush-q8
  title: Bow, Sword and Disintegrate
  question: Are the Bow of Starsdawn and Sword of Justice Attack cards for Ambush?
  verdict: yes
  summary: >-
    The Bow of Starsdawn and Sword of Justice both qualify for Ambush, but the bonus is added
    once: +1, or +2 from strong Ambush, however many cards you discard.
  points:
    - Disintegrate is not an Attack card for Ambush.
  standing: consensus
  asks:
    - >-
      Does Ambush boost Bow of Starsdawn or Sword of Justice? | Are the Bow of Starsdawn and Sword
      of Justice Attack cards for Ambush? | ambush bow of starsdawn | Does Ambush work with the
      bow and sword artifacts? | Yes. Bow of Starsdawn and Sword of Justice both take the Ambush
      bonus, once.
    - >-
      Does Ambush count per card discarded to the Bow or Sword? | Does Ambush add its bonus per
      card discarded to Sword of Justice? | No. Ambush adds its bonus once to Bow of Starsdawn
      or Sword of Justice, however many cards you discard.
    - >-
      How much does Ambush add to Sword of Justice? | I discarded three cards to the Sword after
      Ambush, how much extra do I get? | Ambush adds 1 to Sword of Justice or Bow of Starsdawn,
      or 2 when strong, however many cards you discard.
    - >-
      Is Disintegrate an Attack card for Ambush? | does ambush apply to disintegrate | No. Disintegrate
      is not an Attack card for Ambush.
  subjects: [bow-of-starsdawn, sword-of-justice, disintegrate]
  threads: [article 29008305, thread 2884064]

- id: ambush-s9
  title: With Dodge and Weave
  question: Is Dodge and Weave an Attack card for Ambush?
  verdict: depends
  summary: >-
    Basic Dodge and Weave played after Ambush is an Attack card, and so can take the Ambush bonus,
    only if no Wound reaches your hand ahead of the Attack phase.
  points:
    - >-
      If a Block card follows Dodge and Weave, you cannot tell which of the two came first for
      Ambush until the Attack phase shows whether Dodge and Weave gives its Attack.
    - >-
      A suggested house rule avoids redoing the combat: for Ambush, treat Dodge and Weave as played
      at the start of the Attack phase, however early it hit the table.
  standing: consensus
  asks:
    - >-
      Does Ambush boost Dodge and Weave? | Is Dodge and Weave an Attack card for Ambush? | Does
      Ambush boost the Attack from Dodge and Weave? | ambush dodge and weave | Depends. Basic
      Dodge and Weave can take the Ambush bonus only if no Wound reaches your hand before the
      Attack phase.
    - >-
      Which gets Ambush, Dodge and Weave or a later Block? | I played Ambush, Dodge and Weave
      and then a Block card, which gets the bonus? | That is unknown until Dodge and Weave gives
      its Attack; a suggested house rule treats it, for Ambush, as played when the Attack phase
      starts.
  subjects: [dodge-and-weave]
  references: [ambush-s4]
  threads: [article 34533947, thread 796137]
  added: true

- id: ambush-o10
  title: Cards used from an offer
  question: Does Ambush boost a card that you use from an offer?
  verdict: yes
  summary: >-
    On the favored reading, an Advanced Action or Spell used from its offer through Blood of Ancients,
    Magic Talent or the Tome of All Spells can take the bonus of an Ambush played earlier.
  standing: open
  asks:
    - >-
      Does Ambush boost a card used from an offer? | Does Ambush boost a card that you use from
      an offer? | Does a Spell cast with Magic Talent get the Ambush bonus? | ambush magic talent
      | After Ambush I cast Fireball from the offer with the Tome, do I add the bonus? | Yes.
      On the favored reading, a card used through Blood of Ancients, Magic Talent or Tome of All
      Spells can take an earlier Ambush bonus.
  subjects: [blood-of-ancients, magic-talent, tome-of-all-spells]
  references: [tome-of-all-spells-s2, blood-of-ancients-s3]
  threads: [thread 1449389]
  added: true
