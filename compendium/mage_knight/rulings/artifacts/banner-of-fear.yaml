section: Banner of Fear
kind: artifact
filed_under: [banner-of-fear]

rulings:
- id: banner-of-fear-q1
  title: Canceling is not blocking
  question: Does canceling an attack with Banner of Fear count as blocking it?
  verdict: no
  summary: >-
    Banner of Fear cancels an attack rather than blocking it, so an Elusive enemy keeps its higher
    Armor in the Attack phase. The lower Armor applies only once all its attacks are blocked;
    an attack reduced to 0 in the Block phase does count as blocked.
  standing: official
  asks:
    - >-
      Does Banner of Fear count as a Block? | Does canceling an attack with Banner of Fear count
      as blocking it? | Is scaring an enemy off with Banner of Fear a successful block? | No.
      Banner of Fear cancels an attack rather than blocking it.
    - >-
      Which Armor does an Elusive enemy use after Banner of Fear? | Which Armor value does an
      Elusive enemy use after Banner of Fear cancels its attack? | banner of fear elusive | An
      Elusive enemy whose attack is canceled by Banner of Fear keeps its higher Armor.
    - >-
      Does Banner of Fear lower an Elusive enemy's Armor? | I stopped an Elusive enemy with Banner
      of Fear, do I attack the lower Armor? | No. Banner of Fear cancels rather than blocks, so
      an Elusive enemy keeps its higher Armor.
  subjects: [elusive, blocking]
  cites: [Lost Legion p. 5]
  threads: [article 26629350, thread 1151742]

- id: banner-of-fear-q2
  title: Against Multiple Attacks
  question: Does basic Banner of Fear cancel every attack of an enemy with Multiple Attacks?
  verdict: no
  summary: >-
    A Unit using Banner of Fear cancels just one attack of an enemy with Multiple Attacks. The
    strong effect, playable only from your hand, stops every attack of as many as three enemies.
  standing: official
  asks:
    - >-
      Does basic Banner of Fear cancel all Multiple Attacks? | Does basic Banner of Fear cancel
      every attack of an enemy with Multiple Attacks? | No. A Unit using Banner of Fear cancels
      just one attack of an enemy with Multiple Attacks.
    - >-
      Does Banner of Fear stop all of an enemy's attacks? | A Hydra attacks three times, does
      Banner of Fear stop all three? | Does Banner of Fear shut down a multi-hit monster completely?
      | Depends. Banner of Fear on a Unit cancels one attack, while its strong effect stops every
      attack of up to three enemies.
    - >-
      How many attacks does Banner of Fear cancel? | How many of an enemy's Multiple Attacks does
      Banner of Fear cancel? | banner of fear multiple attacks | Banner of Fear on a Unit cancels
      one attack, while its strong effect stops every attack of up to three enemies.
    - >-
      Does strong Banner of Fear stop Multiple Attacks? | Does strong Banner of Fear stop all
      the attacks of an enemy? | Yes. Strong Banner of Fear, playable only from your hand, stops
      every attack of up to three enemies.
  subjects: [multiple-attacks]
  cites: [Lost Legion p. 5]
  threads: [thread 1416332]

- id: banner-of-fear-s3
  title: Using it spends the Unit
  question: Can Banner of Fear be used again if its Unit is readied?
  verdict: yes
  summary: >-
    Canceling an attack with Banner of Fear spends the Unit but not the Banner, so readying the
    Unit lets you cancel again. It is one more ability of that Unit, and normally cannot be used
    together with the Unit's other abilities.
  points:
    - >-
      The compendium's author lets Delphana Masters use their own abilities along with Banner
      of Fear, but is not sure of that exception.
  standing: consensus
  asks:
    - >-
      Can I reuse Banner of Fear after readying its Unit? | Can Banner of Fear be used again if
      its Unit is readied? | banner of fear reuse | Yes. Banner of Fear spends the Unit but not
      the Banner, so readying the Unit lets you cancel again.
    - >-
      Does Banner of Fear spend the Unit? | Does using Banner of Fear spend the Unit? | Yes. Canceling
      an attack with Banner of Fear spends the Unit.
    - >-
      Can a Unit use Banner of Fear and its own ability? | My Unit canceled an attack with Banner
      of Fear, can it also use its own Block? | No. Banner of Fear is one more ability of its
      Unit, and normally cannot be used together with the Unit's others.
    - >-
      How often can I use Banner of Fear? | Is Banner of Fear used up, or does it come back when
      I untap the troop? | Banner of Fear spends the Unit but not the Banner, so it works again
      whenever the Unit is readied.
    - >-
      Can Delphana Masters add Banner of Fear to their abilities? | Can Delphana Masters use Banner
      of Fear along with their own abilities? | Yes. The compendium's author, though unsure, lets
      Delphana Masters use their own abilities along with Banner of Fear.
  subjects: [units, refresh-unit, delphana-masters]
  cites: [Lost Legion p. 5]
  threads: [thread 2660988, thread 2187158]

- id: banner-of-fear-s4
  title: On a wounded Unit
  question: Can a wounded Unit use Banner of Fear?
  verdict: no
  summary: Banner of Fear's ability is unavailable while the Unit carrying it is wounded.
  standing: consensus
  asks:
    - >-
      Does Banner of Fear work on a wounded Unit? | Can a wounded Unit use Banner of Fear? | banner
      of fear wounded unit | My Peasants with Banner of Fear have a Wound, can they still cancel
      an attack? | Does Banner of Fear work on an injured troop? | No. Banner of Fear's ability
      is unavailable while its Unit is wounded.
    - >-
      Must the Unit be unwounded for Banner of Fear? | Does Banner of Fear need an unwounded Unit?
      | Yes. Banner of Fear's ability is unavailable while its Unit is wounded.
  subjects: [wounds, units]
  threads: [thread 1035579]

- id: banner-of-fear-q5
  title: Canceling a summon
  question: Can Banner of Fear stop a Summoner from summoning?
  verdict: yes
  summary: >-
    Summoning is a kind of attack, so Banner of Fear can cancel it and no monster is summoned,
    unless the Summoner has Arcane Immunity.
  standing: official
  asks:
    - >-
      Can Banner of Fear cancel a summon? | Can Banner of Fear stop a Summoner from summoning?
      | Is a Summon Attack a legal target for Banner of Fear? | banner of fear cancel summon |
      I face Orc Summoners, can I use Banner of Fear before the brown token is drawn? | Can Banner
      of Fear keep an enemy from calling in a monster? | Yes. Banner of Fear can cancel a summon,
      so that no monster is drawn, unless the Summoner has Arcane Immunity.
  subjects: [summoner]
  references: [banner-of-fear-q7]
  cites: [Lost Legion p. 5]
  threads: [article 28019490, thread 3093478]

- id: banner-of-fear-q6
  title: After the monster is summoned
  question: Can Banner of Fear cancel the attack of a monster that has already been summoned?
  verdict: no
  summary: >-
    Once the monster is summoned it is too late for Banner of Fear: the summoning and the monster's
    attack are a single attack by the Summoner, with one chance to cancel. You can still block
    or reduce the monster's attack.
  standing: official
  note: The 2020 edition points to Combat S7; the discussion meant is Combat S23.
  asks:
    - >-
      Can Banner of Fear cancel a monster already summoned? | Can Banner of Fear cancel the attack
      of a monster that has already been summoned? | Can Banner of Fear target a summoned monster's
      attack? | banner of fear summoned monster | I let the summon happen and drew a Medusa, can
      I cancel her with Banner of Fear now? | Can I wait to see the brown token before using Banner
      of Fear? | No. Once the monster is summoned it is too late for Banner of Fear, though you
      can still block or reduce the attack.
  subjects: [summoner, monster]
  references: [combat-s23]
  threads: [article 28019490, thread 1405206]

- id: banner-of-fear-q7
  title: Against Arcane Immunity
  question: Can Banner of Fear cancel the attack of an enemy with Arcane Immunity?
  verdict: no
  summary: >-
    Banner of Fear cannot cancel an attack by an enemy with Arcane Immunity, such as the Dragon
    Summoner. That immunity shuts out effects that keep an enemy from attacking, and canceling
    is read as one of them.
  standing: disputed
  dissent: >-
    Some players allow it, since Arcane Immunity lets through effects that reduce or otherwise
    act on an enemy's attack.
  asks:
    - >-
      Does Banner of Fear work against Arcane Immunity? | Can Banner of Fear cancel the attack
      of an enemy with Arcane Immunity? | banner of fear arcane immunity | I am fighting a Dragon
      Summoner, can Banner of Fear stop its attack? | Does Banner of Fear scare magic-immune enemies?
      | No. Banner of Fear cannot cancel the attack of an enemy with Arcane Immunity, though some
      players allow it.
    - >-
      Does Arcane Immunity stop Banner of Fear? | Does Arcane Immunity protect an enemy from Banner
      of Fear? | Yes. Banner of Fear cannot cancel the attack of an enemy with Arcane Immunity,
      though some players allow it.
  subjects: [arcane-immunity, dragon-summoner]
  references: [arcane-immunity-s1]
  cites: [Lost Legion p. 6]
  threads: [article 16636429]

- id: banner-of-fear-q8
  title: Against Volkare
  question: Can Banner of Fear cancel Volkare's attack?
  verdict: no
  summary: Banner of Fear does not work on Volkare, because he has Arcane Immunity.
  standing: disputed
  dissent: >-
    Some players let Banner of Fear cancel attacks despite Arcane Immunity, which would include
    Volkare's.
  asks:
    - >-
      Does Banner of Fear work on Volkare? | Can Banner of Fear cancel Volkare's attack? | banner
      of fear volkare | Volkare is about to hit me, can my Unit with Banner of Fear stop him?
      | Does Banner of Fear scare the general himself? | No. Volkare's Arcane Immunity shuts out
      Banner of Fear, though some players allow it.
    - >-
      Does Volkare ignore Banner of Fear? | Is Volkare immune to Banner of Fear? | Yes. Volkare's
      Arcane Immunity shuts out Banner of Fear, though some players disagree.
  subjects: [volkare]
  references: [banner-of-fear-q7]
  cites: [Lost Legion p. 7]
  printed_as: Banner of Fear S8
