section: Call to Arms
kind: spell
filed_under: [call-to-arms]

rulings:
- id: call-to-arms-s1
  title: Cast now, use later
  question: Can you cast Call to Arms and use the Unit's ability later in the turn?
  verdict: yes
  summary: >-
    Call to Arms may be cast early and the Unit's ability used at a later point of that turn.
  points:
    - >-
      Call to Arms can be cast in the middle of combat, since it bears the special effect icon.
    - >-
      The delay is allowed because Call to Arms grants the ability for 'this turn'; most effects
      must be used at once.
  standing: consensus
  asks:
    - >-
      Can I use the Call to Arms Unit later that turn? | Can you cast Call to Arms and use the
      Unit's ability later in the turn? | call to arms delay effect | I cast Call to Arms while
      moving, can I use the Unit in the fight afterwards? | Can I hold the borrowed unit from
      Call to Arms until I need it? | Yes. Call to Arms may be cast early and the Unit's ability
      used at a later point of that turn.
    - >-
      Must Call to Arms be resolved immediately? | No. Call to Arms may be cast early and the
      Unit's ability used at a later point of that turn.
    - >-
      Can I cast Call to Arms during combat? | does call to arms work mid fight | Yes. Call to
      Arms bears the special effect icon, so the Spell can be cast in the middle of combat.
  subjects: [combat]
  threads: [article 29361937, article 17095779]

- id: call-to-arms-s2
  title: Where Units are barred
  question: >-
    Can Call to Arms be used in a Dungeon, a Tomb or another fight where Units are barred?
  verdict: no
  summary: >-
    Call to Arms gives you nothing in a Dungeon or Tomb, when burning a Monastery, or in a Maze
    or Labyrinth where you have already picked a Unit to come along.
  points:
    - >-
      If you entered a Maze or Labyrinth alone, the suggestion is to allow Call to Arms, even
      after the enemy is drawn.
    - >-
      If your one Unit in a Maze or Labyrinth has just been destroyed by Paralyze, the suggestion
      is to allow Call to Arms, though some may object that the site card ties you to one Unit
      for the whole action.
  standing: consensus
  asks:
    - >-
      Does Call to Arms work in a Dungeon? | Can Call to Arms be used in a Dungeon, a Tomb or
      another fight where Units are barred? | call to arms dungeon | I am burning a Monastery,
      can Call to Arms lend me a Unit? | Can I borrow troops underground in a tomb with Call to
      Arms? | No. Call to Arms gives you nothing in a Dungeon or Tomb, or when burning a Monastery.
    - >-
      Does Call to Arms work in a Maze? | Does Call to Arms work in a Maze or Labyrinth? | Depends.
      Call to Arms gives nothing in a Maze or Labyrinth if you brought a Unit; if you entered
      alone, the suggestion is to allow it.
    - >-
      Can Call to Arms replace a Unit destroyed in a Maze? | My Unit died to Paralyze in the Labyrinth,
      can I cast Call to Arms now? | Yes. The suggestion is to allow Call to Arms once Paralyze
      has destroyed your one Unit in a Maze or Labyrinth, though some object.
  subjects: [dungeon-and-tomb, maze-and-labyrinth, monastery]
  references: [call-to-arms-s13]
  threads: [thread 1172796]

- id: call-to-arms-s3
  title: Limits on the borrowed Unit
  question: Can you ready a Unit used through Call to Arms and use it again?
  verdict: no
  summary: >-
    A Unit used through Call to Arms cannot be readied for a second use. Nor does an empty Bonds
    of Loyalty Command token let you bring it where it is barred or make it help burn a Monastery.
  points:
    - >-
      Call to Arms cannot ready a spent Unit of your own or renew an ability that you have already
      used.
    - >-
      Call to Arms cannot use an Advanced Action card that lies in the Unit Offer because of a
      Monastery.
    - >-
      Against an enemy with Arcane Immunity, a Call to Arms Unit's abilities work within the same
      limits as those of any Unit.
  standing: consensus
  asks:
    - >-
      Can I ready the Call to Arms Unit? | Can you ready a Unit used through Call to Arms and
      use it again? | call to arms refresh unit | I used a Unit from the offer with Call to Arms,
      can I ready it and go again? | Can I untap the unit I borrowed with Call to Arms? | No.
      A Unit used through Call to Arms cannot be readied for a second use.
    - >-
      Can Bonds of Loyalty take a Call to Arms Unit underground? | Can a free Bonds of Loyalty
      token take the Call to Arms Unit where Units are prohibited? | No. An empty Bonds of Loyalty
      Command token does not let you bring a Call to Arms Unit where Units are barred.
    - >-
      Can Call to Arms use a Monastery's Advanced Action? | Can Call to Arms use a Monastery Advanced
      Action in the Unit Offer? | No. Call to Arms cannot use an Advanced Action that lies in
      the Unit Offer because of a Monastery.
    - >-
      Can Call to Arms ready my own Unit? | can call to arms reuse my spent unit | No. Call to
      Arms cannot ready a spent Unit of your own or renew an ability that you have already used.
    - >-
      How does Call to Arms work against Arcane Immunity? | Against an enemy with Arcane Immunity,
      a Call to Arms Unit's abilities work within the same limits as those of any Unit.
  subjects: [refresh-unit, bonds-of-loyalty]
  references: [call-to-arms-s13, call-to-arms-s14]
  threads: [article 18140546, thread 2796320]

- id: call-to-arms-q4
  title: Shocktroops take the damage
  question: >-
    If you use the Shocktroops' attack-reducing ability through Call to Arms, is the damage assigned
    to them?
  verdict: yes
  summary: >-
    When Call to Arms uses the Shocktroops ability that lowers an enemy attack by 3, that attack's
    damage goes to the Shocktroops first, although the Spell normally bars damage to its Unit.
    The designer says the ability was meant to override any such bar, not just Assassination.
  points:
    - >-
      Shocktroops used through Call to Arms can be wounded by that damage, even though they still
      lie in the Unit Offer.
  standing: official
  asks:
    - >-
      Do Call to Arms Shocktroops take the reduced attack's damage? | If you use the Shocktroops'
      attack-reducing ability through Call to Arms, is the damage assigned to them? | call to
      arms shocktroops damage | Yes. When Call to Arms uses the Shocktroops ability that lowers
      an attack by 3, that attack's damage goes to the Shocktroops first.
    - >-
      Can damage be assigned to Shocktroops used through Call to Arms? | Can Shocktroops borrowed
      with Call to Arms soak a hit? | Depends. Call to Arms bars damage to its Unit, but Shocktroops
      take the damage of an attack that their own ability lowered by 3.
    - >-
      Who takes the damage after Call to Arms on Shocktroops? | I used Call to Arms on Shocktroops
      to cut an attack by 3, who takes the rest? | When Call to Arms uses the Shocktroops ability
      that lowers an attack by 3, that attack's damage goes to the Shocktroops first.
    - >-
      Can Call to Arms Shocktroops be wounded in the offer? | Yes. Shocktroops used through Call
      to Arms can be wounded by the attack that they lowered, even in the Unit Offer.
  subjects: [shocktroops, assigning-damage]
  references: [call-to-arms-q6, shocktroops-s4]
  threads: [article 12673668 official, article 46393562]

- id: call-to-arms-s5
  title: Shocktroops hit by Paralyze
  question: >-
    Are Shocktroops used through Call to Arms removed from the offer if they take Paralyze damage?
  verdict: yes
  summary: >-
    Shocktroops used through Call to Arms should leave the Unit Offer if they absorb damage from
    a Paralyze attack. A Unit that can be wounded in the offer can be destroyed there too.
  standing: consensus
  asks:
    - >-
      Does Paralyze destroy Call to Arms Shocktroops? | Are Shocktroops used through Call to Arms
      removed from the offer if they take Paralyze damage? | Does Paralyze destroy Shocktroops
      called with Call to Arms? | call to arms shocktroops paralyze | Do Call to Arms Shocktroops
      die when petrified? | Yes. Shocktroops used through Call to Arms should leave the Unit Offer
      if they absorb damage from a Paralyze attack.
    - >-
      Do Paralyzed Call to Arms Shocktroops stay in the offer? | Medusa hit the Shocktroops I
      borrowed with Call to Arms, do they stay in the offer? | No. Shocktroops used through Call
      to Arms should leave the Unit Offer if they absorb damage from a Paralyze attack.
  subjects: [shocktroops, paralyze, unit-offer]
  references: [call-to-arms-q4, call-to-arms-q6]

- id: call-to-arms-q6
  title: Utem Swordsmen wound themselves
  question: Can Call to Arms use the Utem Swordsmen ability that wounds them?
  verdict: yes
  summary: >-
    Call to Arms can use the Utem Swordsmen's Attack or Block 6, since wounding themselves is
    not assigning damage. They stay wounded in the offer and cannot be used that way again, but
    are healed when someone recruits them, as all recruits arrive ready and unwounded.
  standing: official
  asks:
    - >-
      Can Call to Arms use Utem Swordsmen's self-wounding ability? | Can Call to Arms use the
      Utem Swordsmen ability that wounds them? | Can swordsmen borrowed with Call to Arms hurt
      themselves for the big hit? | Yes. Call to Arms can use the Utem Swordsmen's Attack or Block
      6, since wounding themselves is not assigning damage.
    - >-
      Do Call to Arms Swordsmen stay wounded in the offer? | Do Utem Swordsmen stay wounded in
      the Unit Offer after Call to Arms? | Yes. Utem Swordsmen wounded through Call to Arms stay
      wounded in the offer and cannot be used that way again.
    - >-
      Do Swordsmen keep a Call to Arms Wound when recruited? | I am recruiting Swordsmen that
      were wounded through Call to Arms, do they keep the Wound? | No. Utem Swordsmen wounded
      through Call to Arms are healed when recruited, as all recruits arrive ready and unwounded.
  subjects: [utem-swordsmen, unit-offer]
  cites: [Official FAQ]
  threads: [article 9011713]

- id: call-to-arms-s7
  title: Illusionists paying for themselves
  question: >-
    Can Influence from Illusionists used through Call to Arms recruit those same Illusionists?
  verdict: yes
  summary: >-
    You may take the Illusionists' Influence through Call to Arms and spend it on recruiting that
    very Unit, provided you are interacting at a site that recruits them. You can then activate
    them that same turn to help recruit another Unit.
  standing: consensus
  asks:
    - >-
      Can Illusionists pay for themselves with Call to Arms? | Can Influence from Illusionists
      used through Call to Arms recruit those same Illusionists? | call to arms illusionists recruit
      themselves | Can a unit borrowed with Call to Arms pay its own hiring cost? | Yes. The Illusionists'
      Influence taken through Call to Arms can recruit that very Unit, if you are interacting
      at a site that recruits them.
    - >-
      Can I recruit the Unit I used with Call to Arms? | Can I recruit the Unit I just used with
      Call to Arms? | Yes. A Unit used through Call to Arms, such as Illusionists, can be recruited
      that turn if you are interacting at a site that recruits it.
    - >-
      Can Call to Arms Illusionists act again once recruited? | I hired Illusionists with their
      own Call to Arms Influence, can I spend them again now? | Yes. Illusionists recruited with
      their own Call to Arms Influence can be activated that same turn to help recruit another
      Unit.
  subjects: [illusionists, recruiting]
  threads: [article 20915503]

- id: call-to-arms-s8
  title: Not with Magic Familiars
  question: Can Call to Arms use Magic Familiars?
  verdict: no
  summary: Magic Familiars cannot be used through Call to Arms.
  standing: official
  asks:
    - >-
      Can Call to Arms use Magic Familiars? | Are Magic Familiars a legal target for Call to Arms?
      | call to arms familiars | Magic Familiars are in the offer, can I cast Call to Arms on
      them? | Can I borrow the familiars with Call to Arms? | No. Magic Familiars cannot be used
      through Call to Arms.
  subjects: [magic-familiars]
  references: [magic-familiars-s2]
  cites: [Lost Legion p. 5]
  threads: [article 19196591]

- id: call-to-arms-s9
  title: Not with Delphana Masters
  question: Can Call to Arms use Delphana Masters?
  verdict: no
  summary: Delphana Masters cannot be used through Call to Arms.
  standing: official
  asks:
    - >-
      Can Call to Arms use Delphana Masters? | Are Delphana Masters a legal target for Call to
      Arms? | call to arms delphana | Delphana Masters are in the offer, can I cast Call to Arms
      on them? | Can I borrow the Delphana guys with Call to Arms? | No. Delphana Masters cannot
      be used through Call to Arms.
  subjects: [delphana-masters]
  references: [delphana-masters-s1]
  cites: [Lost Legion p. 5]
  threads: [article 19196591]

- id: call-to-arms-s10
  title: With Into the Heat
  question: Does Into the Heat boost a Unit used through Call to Arms?
  verdict: yes
  summary: >-
    Into the Heat raises the Attack and Block of a Unit that you use from the offer through Call
    to Arms.
  standing: consensus
  asks:
    - >-
      Does Into the Heat boost a Call to Arms Unit? | Does Into the Heat boost a Unit used through
      Call to Arms? | Can Call to Arms be combined with Into the Heat? | call to arms + into the
      heat | I played Into the Heat, does my Call to Arms Unit get the bonus? | Does Into the
      Heat buff a borrowed unit? | Yes. Into the Heat raises the Attack and Block of a Unit that
      you use from the offer through Call to Arms.
  subjects: [into-the-heat]
  threads: [article 12408462]

- id: call-to-arms-s11
  title: With Leadership
  question: Can Norowas use Leadership on a Unit used through Call to Arms?
  verdict: yes
  summary: >-
    The lean is that Norowas can apply his Leadership Skill to the Unit he uses through Call to
    Arms, raising its Attack or Block.
  standing: open
  asks:
    - >-
      Can Call to Arms be combined with Leadership? | Can Norowas use Leadership on a Unit used
      through Call to Arms? | call to arms + leadership | I am Norowas and cast Call to Arms,
      can I add my Leadership bonus? | Does Leadership buff a borrowed unit? | Yes. The lean is
      that Norowas can apply Leadership to the Unit he uses through Call to Arms, raising its
      Attack or Block.
  subjects: [leadership]
  same_rule: [leadership-q3]
  threads: [article 16401257]
  printed_as: Call to Arms O11

- id: call-to-arms-s12
  title: Counted as an enemy in PvP
  question: >-
    Can a Call to Arms Unit count toward the number of enemies in Player versus Player combat?
  verdict: yes
  summary: >-
    In PvP, a Call to Arms Unit can add to the enemy count for effects such as Flame Wave. That
    count is the opposing Hero, their ready unwounded Units, and any Units taking part in the
    attack or block at hand.
  standing: official
  asks:
    - >-
      Can a Call to Arms Unit count as an enemy in PvP? | Can a Call to Arms Unit count toward
      the number of enemies in Player versus Player combat? | Does Flame Wave count the opponent's
      Call to Arms Unit in PvP? | call to arms pvp enemy count | Is a borrowed unit an extra foe
      when fighting another player? | Yes. In PvP, a Call to Arms Unit taking part in the attack
      or block at hand counts as an enemy for effects such as Flame Wave.
    - >-
      How are enemies counted in PvP with Call to Arms? | My opponent attacks with a Call to Arms
      Unit, how many enemies am I facing? | In PvP, count the opposing Hero, their ready unwounded
      Units, and any Units taking part in the attack or block, including through Call to Arms.
  subjects: [player-versus-player-combat, flame-wave]
  cites: [Rulebook p. 11]

- id: call-to-arms-s13
  title: Not when burning a Monastery
  question: Can you use Call to Arms when burning a Monastery?
  verdict: no
  summary: >-
    Call to Arms lends you no Unit for burning a Monastery. The borrowed Unit is treated like
    one of your own, and your own Units stay out of that fight.
  standing: consensus
  asks:
    - >-
      Does Call to Arms work when burning a Monastery? | Can you use Call to Arms when burning
      a Monastery? | Will a Unit from the offer help me burn a Monastery? | call to arms burn
      monastery | I am torching the Monastery, can I borrow a Unit with Call to Arms? | No. Call
      to Arms lends you no Unit for burning a Monastery, since the borrowed Unit is treated like
      one of your own.
  subjects: [monastery]
  references: [call-to-arms-s2, call-to-arms-s3]
  threads: [thread 1667352]
  added: true

- id: call-to-arms-s14
  title: Inspiration cannot ready it
  question: Can Inspiration ready a Unit used through Call to Arms?
  verdict: no
  summary: The Inspiration Skill cannot ready a Unit that you used through Call to Arms.
  standing: consensus
  asks:
    - >-
      Can Inspiration ready a Call to Arms Unit? | Can Inspiration ready a Unit used through Call
      to Arms? | Does Inspiration give a second use of the Call to Arms Unit? | call to arms +
      inspiration | I am Norowas and borrowed a Unit from the offer, can I refresh it with Inspiration?
      | No. The Inspiration Skill cannot ready a Unit that you used through Call to Arms.
  subjects: [inspiration]
  references: [call-to-arms-s3]
  threads: [article 18140546]
  added: true

- id: call-to-arms-s15
  title: The ability's mana is still due
  question: Must you pay the mana for a Unit's ability used through Call to Arms?
  verdict: yes
  summary: >-
    A Unit ability that needs mana still needs it when you use it through Call to Arms, on top
    of the mana for the Spell.
  standing: consensus
  asks:
    - >-
      Must I pay the Call to Arms Unit's mana cost? | Must you pay the mana for a Unit's ability
      used through Call to Arms? | call to arms unit mana cost | I borrowed Fire Mages with Call
      to Arms, do I need red mana for their powered ability? | Yes. A Unit ability that needs
      mana still needs it through Call to Arms, on top of the mana for the Spell.
    - >-
      Does Call to Arms cover the Unit's mana cost? | Does Call to Arms cover the mana cost of
      the Unit's ability? | No. A Unit ability that needs mana still needs it through Call to
      Arms, on top of the mana for the Spell.
  subjects: [mana]
  threads: [thread 3333550]
  added: true

- id: call-to-arms-s16
  title: Heroes paying for themselves
  question: Can Influence from Heroes used through Call to Arms recruit those same Heroes?
  verdict: yes
  summary: >-
    You may take the Influence of a Heroes Unit through Call to Arms and put it toward recruiting
    that very Unit. The Heroes then join you ready, not spent.
  standing: consensus
  asks:
    - >-
      Can Heroes pay for themselves with Call to Arms? | Can Influence from Heroes used through
      Call to Arms recruit those same Heroes? | call to arms heroes recruit themselves | Can Heroes
      in the offer help pay their own cost with Call to Arms? | Yes. You may take the Influence
      of a Heroes Unit through Call to Arms and put it toward recruiting that very Unit.
    - >-
      Are Heroes recruited after Call to Arms spent? | Do Heroes arrive spent if I used them with
      Call to Arms before recruiting them? | No. Heroes used through Call to Arms and then recruited
      join you ready, not spent.
  subjects: [heroes, recruiting]
  references: [call-to-arms-s7]
  threads: [thread 3480794]
  added: true
