section: Circlet of Proficiency
kind: artifact
filed_under: [circlet-of-proficiency]

rulings:
- id: circlet-of-proficiency-s1
  title: Using a Skill twice
  question: How does Circlet of Proficiency use a once-a-turn Skill twice?
  summary: >-
    Basic Circlet of Proficiency is one effect: resolve the once-a-turn Skill twice as you play
    the card, normally choosing targets then and staying in that phase. Lasting or follow-up effects
    work as usual. As a rule, the Attack points all go against one group and the Block points
    against one target.
  points:
    - >-
      Through Circlet of Proficiency, Cold Swordsmanship gives Attack 4 or Ice Attack 4 against
      a single target.
    - >-
      Through Circlet of Proficiency, Shield Mastery gives one Block, of 6 if physical or of 4
      if elemental.
  standing: consensus
  asks:
    - >-
      How does Circlet of Proficiency work? | How does Circlet of Proficiency use a once-a-turn
      Skill twice? | circlet of proficiency skill twice how | Basic Circlet of Proficiency resolves
      a once-a-turn Skill twice as you play the card, normally choosing targets then and staying
      in that phase.
    - >-
      Is basic Circlet of Proficiency one effect? | Is the basic effect of Circlet of Proficiency
      resolved as a single effect? | Yes. Basic Circlet of Proficiency is one effect that resolves
      a once-a-turn Skill twice as you play the card.
    - >-
      Can I save Circlet of Proficiency's second use for later? | I copied a Skill with Circlet
      of Proficiency, can I save the second use for a later phase? | Depends. Both uses from Circlet
      of Proficiency normally resolve at once, in one phase, but a Skill's lasting or follow-up
      effects work as usual.
    - >-
      Must both Circlet of Proficiency uses share a target? | Do both uses from the Circlet have
      to hit the same target? | Depends. As a rule, Attack points from Circlet of Proficiency
      all go against one group, and Block points against one target.
    - >-
      What does Circlet of Proficiency give with Cold Swordsmanship? | How much Attack does Cold
      Swordsmanship give through Circlet of Proficiency? | Through Circlet of Proficiency, Cold
      Swordsmanship gives Attack 4 or Ice Attack 4 against a single target.
    - >-
      What does Circlet of Proficiency give with Shield Mastery? | Through Circlet of Proficiency,
      Shield Mastery gives one Block, of 6 if physical or 4 if elemental.
  subjects: [skill-tokens, cold-swordsmanship]
  references: [basic-action-cards-s2]
  cites: [Lost Legion p. 9]
  threads: [article 26023782]

- id: circlet-of-proficiency-s2
  title: Battle Frenzy, Shield Mastery and Forked Lightning
  question: Can Circlet of Proficiency split Battle Frenzy or Shield Mastery between targets?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, both Attack 2s of Battle Frenzy go against one enemy group,
    and both Blocks of Shield Mastery go against one enemy attack.
  points:
    - >-
      Through Circlet of Proficiency, Forked Lightning gives six Attack 1s, of which at most two
      can fall on any one enemy.
  standing: consensus
  asks:
    - >-
      Can the Circlet split Battle Frenzy or Shield Mastery? | Can Circlet of Proficiency split
      Battle Frenzy or Shield Mastery between targets? | I doubled Shield Mastery with Circlet
      of Proficiency, can I block two different attacks? | Can the Circlet spread Shield Mastery
      over two monsters? | No. Through Circlet of Proficiency, Battle Frenzy goes against one
      enemy group and Shield Mastery against one enemy attack.
    - >-
      Must the Circlet's two Battle Frenzy Attacks hit one group? | Must both uses of Battle Frenzy
      from Circlet of Proficiency hit the same group? | circlet battle frenzy | Yes. Through Circlet
      of Proficiency, both Attack 2s of Battle Frenzy go against one enemy group.
    - >-
      How does the Circlet work with Forked Lightning? | How does Forked Lightning stack through
      Circlet of Proficiency? | Through Circlet of Proficiency, Forked Lightning gives six Attack
      1s, at most two on any one enemy.
  subjects: [battle-frenzy, shield-mastery, forked-lightning]
  threads: [article 26023782]

- id: circlet-of-proficiency-s3
  title: With Battle Hardened or Elemental Resistance
  question: How does Circlet of Proficiency work with Battle Hardened?
  summary: >-
    Through Circlet of Proficiency, both uses of Battle Hardened go to the attack being resolved.
    If that attack deals at most 2 physical damage, or just 1 damage of another kind, the second
    use carries over to the next damage your Mage Knight would be assigned.
  points:
    - >-
      Through Circlet of Proficiency, Elemental Resistance is handled likewise: both uses go to
      one attack, unless the first already absorbs all its damage.
  standing: consensus
  formerly: >-
    The 2020 edition held that the second use carried over after any attack of 1 or 2 damage,
    physical or not.
  asks:
    - >-
      How does the Circlet work with Battle Hardened? | How does Circlet of Proficiency work with
      Battle Hardened? | circlet battle hardened | Through Circlet of Proficiency, both uses of
      Battle Hardened go to one attack, unless the first absorbs all its damage.
    - >-
      Can the Circlet's second Battle Hardened go to another attack? | Can Circlet of Proficiency
      split Battle Hardened between two attacks? | Can I save one Battle Hardened soak from the
      Circlet for later? | Depends. Through Circlet of Proficiency, the second Battle Hardened
      carries over only if the attack deals at most 2 physical damage, or 1 of another kind.
    - >-
      Is the Circlet's second Battle Hardened wasted on a small hit? | I doubled Battle Hardened
      with the Circlet and the hit was only 2, is the second use wasted? | No. Through Circlet
      of Proficiency, an unneeded second Battle Hardened carries over to the next damage that
      your Hero would be assigned.
    - >-
      How does the Circlet work with Elemental Resistance? | How does Circlet of Proficiency work
      with Elemental Resistance? | Through Circlet of Proficiency, both uses of Elemental Resistance
      go to one attack, unless the first absorbs all its damage.
  subjects: [battle-hardened, elemental-resistance]
  threads: [article 26023782]

- id: circlet-of-proficiency-o4
  title: With Bonds of Loyalty
  question: Can basic Circlet of Proficiency be used on Bonds of Loyalty?
  verdict: no
  summary: >-
    The lean is that basic Circlet of Proficiency cannot be used on Bonds of Loyalty, which is
    a one-off Skill rather than a once-a-turn one.
  standing: open
  dissent: >-
    A generous reading uses it once: add two regular Units to the offer, recruit one Unit for
    5 less Influence with the Skill as its Command token, and discard that Unit at the end of
    the turn.
  asks:
    - >-
      Can basic Circlet of Proficiency use Bonds of Loyalty? | Can basic Circlet of Proficiency
      be used on Bonds of Loyalty? | Can the Circlet borrow Bonds of Loyalty for a temporary troop?
      | No. The lean is that basic Circlet of Proficiency cannot use Bonds of Loyalty, which is
      a one-off Skill.
    - >-
      How does the Circlet work with Bonds of Loyalty? | How does the basic effect of Circlet
      of Proficiency treat Bonds of Loyalty? | circlet bonds of loyalty | Bonds of Loyalty is
      in the Common Skill offer, can my Circlet get me a discounted Unit? | The lean is that basic
      Circlet of Proficiency cannot use Bonds of Loyalty; a generous reading allows a discounted
      Unit for that turn only.
  subjects: [bonds-of-loyalty]
  same_rule: [bonds-of-loyalty-s4]
  threads: [article 16308039, article 17950437]

- id: circlet-of-proficiency-s5
  title: With Burning Power
  question: Can Circlet of Proficiency take both kinds of attack from Burning Power?
  verdict: yes
  summary: >-
    Through Circlet of Proficiency, Burning Power can give one Siege Attack 1 and one Fire Siege
    Attack 1. Both must go against the group you are attacking, so mixing them gains nothing.
  standing: consensus
  asks:
    - >-
      Can the Circlet mix Burning Power's two Attacks? | Can Circlet of Proficiency take both
      kinds of attack from Burning Power? | circlet burning power | I doubled Burning Power with
      the Circlet, can I take one Fire Siege and one plain Siege? | Yes. Through Circlet of Proficiency,
      Burning Power can give Siege Attack 1 and Fire Siege Attack 1, both against one group.
    - >-
      Must the Circlet's Burning Power Attacks hit one group? | Must both Burning Power attacks
      from Circlet of Proficiency target the same group? | Yes. Through Circlet of Proficiency,
      both Attacks of Burning Power go against one group.
    - >-
      Can the Circlet split Burning Power between targets? | Can the Circlet aim Burning Power
      at two separate targets? | No. Through Circlet of Proficiency, both Attacks of Burning Power
      go against one group.
  subjects: [burning-power]
  cites: [Lost Legion p. 9]
  threads: [article 26023328]

- id: circlet-of-proficiency-s6
  title: With Curse
  question: Can Circlet of Proficiency apply Curse to two different enemies?
  verdict: yes
  summary: >-
    Through Circlet of Proficiency, each of the two uses of Curse can lower an attack or an Armor
    value, in any mix, on one enemy or on two.
  points:
    - >-
      Through Circlet of Proficiency, Curse can lower one attack twice, two attacks of one enemy,
      or one attack each of two enemies.
    - >-
      Through Circlet of Proficiency, Curse can lower one enemy's Armor twice, or the Armor of
      two enemies once each.
    - >-
      Through Circlet of Proficiency, Curse can lower one attack and also the Armor of that enemy
      or of another.
  standing: consensus
  formerly: >-
    The 2020 edition held that the two uses went to two enemies or to two attacks of one enemy,
    and that the second target could be picked later.
  asks:
    - >-
      Can the Circlet put Curse on two enemies? | Can Circlet of Proficiency apply Curse to two
      different enemies? | circlet curse two targets | Yes. Through Circlet of Proficiency, the
      two uses of Curse can go on one enemy or on two.
    - >-
      Can the Circlet put Curse on one enemy twice? | Can Circlet of Proficiency use Curse twice
      on the same attack? | I doubled Curse with the Circlet, can I weaken two attacks of the
      same enemy? | Yes. Through Circlet of Proficiency, Curse can lower one attack twice, two
      attacks of one enemy, or one enemy's Armor twice.
    - >-
      Can the Circlet Curse both an attack and Armor? | Can the Circlet use Curse once on an attack
      and once on Armor? | Yes. Through Circlet of Proficiency, Curse can lower one attack and
      also the Armor of that enemy or another.
  subjects: [curse]
  references: [circlet-of-proficiency-s15]
  threads: [article 26023782]

- id: circlet-of-proficiency-s7
  title: With Dark Paths
  question: >-
    Can Circlet of Proficiency use Dark Paths once in the Movement phase and once in the Action
    phase?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, both lots of Dark Paths Move (1 each by day, 2 each by night)
    arrive together. Spend them as you like, but they cannot be divided between the Movement and
    Action phases.
  standing: consensus
  asks:
    - >-
      Can the Circlet split Dark Paths between phases? | Can Circlet of Proficiency use Dark Paths
      once in the Movement phase and once in the Action phase? | I doubled Dark Paths with the
      Circlet, can I keep half the Move for combat? | No. Dark Paths Move from Circlet of Proficiency
      cannot be divided between the Movement and Action phases.
    - >-
      What does the Circlet give with Dark Paths? | How much Move does Circlet of Proficiency
      give with Dark Paths? | circlet dark paths | Through Circlet of Proficiency, Dark Paths
      gives Move 2 by day or Move 4 by night, all at once.
    - >-
      Does the Circlet give all Dark Paths Move at once? | Do I get all the Dark Paths movement
      from the Circlet in one go? | Yes. Through Circlet of Proficiency, both lots of Dark Paths
      Move arrive together.
  subjects: [dark-paths]
  threads: [thread 1789311]

- id: circlet-of-proficiency-s8
  title: With Deadly Aim
  question: How does Circlet of Proficiency work with Deadly Aim?
  summary: >-
    Through Circlet of Proficiency, Deadly Aim boosts two different cards at once, by +1 each
    in the Ranged and Siege phase or +2 each in the Attack phase. Both cards should attack the
    same enemy group.
  standing: consensus
  dissent: >-
    One could argue for both bonuses on one card, or on cards in two separate attacks of the same
    phase, though that fits the other Circlet rulings less well.
  asks:
    - >-
      How does the Circlet work with Deadly Aim? | How does Circlet of Proficiency work with Deadly
      Aim? | circlet deadly aim | Through Circlet of Proficiency, Deadly Aim boosts two different
      cards at once, by +1 each in the Ranged phase or +2 in the Attack phase.
    - >-
      Can the Circlet stack Deadly Aim on one card? | Can Circlet of Proficiency apply Deadly
      Aim twice to one card? | No. Through Circlet of Proficiency, Deadly Aim boosts two different
      cards, though one could argue otherwise.
    - >-
      Can the Circlet split Deadly Aim between separate attacks? | I doubled Deadly Aim with the
      Circlet, can the two cards attack different enemies? | Can I hold the Circlet's second Deadly
      Aim bonus for melee? | No. Through Circlet of Proficiency, Deadly Aim boosts two cards at
      once, and both should attack the same enemy group.
  subjects: [deadly-aim]
  references: [circlet-of-proficiency-s14, circlet-of-proficiency-s16]
  cites: [Lost Legion p. 9]
  threads: [thread 1789311]

- id: circlet-of-proficiency-s9
  title: With Dueling
  question: How does Circlet of Proficiency work with Dueling?
  summary: >-
    Through Circlet of Proficiency, both uses of Dueling go against one enemy attack in the Block
    phase. That yields Block 2, later Attack 2 on that same enemy, and Fame +2 as Dueling's bonus.
  standing: consensus
  asks:
    - >-
      What does the Circlet give with Dueling? | How does Circlet of Proficiency work with Dueling?
      | circlet dueling | How much block, attack and xp does Dueling give through the Circlet?
      | Through Circlet of Proficiency, Dueling gives Block 2 against one attack, later Attack
      2 on that enemy, and Fame +2 as its bonus.
    - >-
      Can the Circlet split Dueling between two enemies? | Can Circlet of Proficiency use Dueling
      against two different enemies? | No. Through Circlet of Proficiency, both uses of Dueling
      go against one enemy attack.
    - >-
      Does the Circlet double Dueling's Fame? | I doubled Dueling with the Circlet, do I get 2
      extra Fame? | Yes. Through Circlet of Proficiency, Dueling's bonus is Fame +2.
  subjects: [dueling]
  threads: [thread 1789311]

- id: circlet-of-proficiency-s10
  title: With Feral Allies or Hawk Eyes
  question: How does Circlet of Proficiency work with Feral Allies?
  summary: >-
    Through Circlet of Proficiency, Feral Allies gives either two attack reductions or two Attack
    1s in one phase, never one of each. The reductions can fall on one enemy or two; the Attacks
    must hit one group. Exploring gets only 1 cheaper, since that part is not a once-a-turn effect.
  points:
    - >-
      Circlet of Proficiency does not double the exploring discount of Hawk Eyes either: exploring
      is only 1 cheaper.
  standing: consensus
  asks:
    - >-
      How does the Circlet work with Feral Allies? | How does Circlet of Proficiency work with
      Feral Allies? | circlet feral allies | Through Circlet of Proficiency, Feral Allies gives
      either two attack reductions or two Attack 1s on one group, in one phase.
    - >-
      Does the Circlet double a Skill's exploring discount? | Does Circlet of Proficiency double
      the exploring discount of Feral Allies? | Is exploring 2 cheaper with Hawk Eyes through
      Circlet of Proficiency? | No. Through Circlet of Proficiency, Feral Allies or Hawk Eyes
      makes exploring only 1 cheaper.
    - >-
      Can the Circlet mix Feral Allies' Attack and reduction? | I doubled Feral Allies with the
      Circlet, can I lower one attack and also take Attack 1? | No. Through Circlet of Proficiency,
      Feral Allies gives two attack reductions or two Attack 1s, never one of each.
    - >-
      Can the Circlet split Feral Allies' reductions between enemies? | Can the Circlet weaken
      two monsters with Feral Allies? | Yes. Through Circlet of Proficiency, the two attack reductions
      of Feral Allies can fall on one enemy or two.
  subjects: [feral-allies, hawk-eyes]
  threads: [thread 1789311, thread 1529786]

- id: circlet-of-proficiency-s11
  title: With Leadership
  question: Can Circlet of Proficiency give one Unit the Leadership bonus twice?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, Leadership boosts two different Units once each. They can
    act at different times in the turn, say one blocking and one attacking, and the second need
    not be named in advance.
  standing: consensus
  asks:
    - >-
      Can the Circlet stack Leadership on one Unit? | Can Circlet of Proficiency give one Unit
      the Leadership bonus twice? | Can the Circlet stack Leadership on a single troop? | No.
      Through Circlet of Proficiency, Leadership boosts two different Units once each.
    - >-
      Must the Circlet's Leadership bonuses come in one phase? | Must both Leadership bonuses
      from Circlet of Proficiency be used in the same phase? | No. The two Units that Leadership
      boosts through Circlet of Proficiency can act at different times in the turn.
    - >-
      Can the Circlet's Leadership boost a Block and a later Attack? | circlet leadership | I
      doubled Leadership with the Circlet, can one Unit block with it and another attack later?
      | Yes. Through Circlet of Proficiency, Leadership can boost one Unit's Block and later a
      different Unit's Attack.
  subjects: [leadership]
  threads: [thread 1789311]

- id: circlet-of-proficiency-q12
  title: With Master of Chaos
  question: How does Circlet of Proficiency work with Master of Chaos?
  summary: >-
    With basic Circlet of Proficiency on Master of Chaos, roll a spare mana die for the starting
    position, then take the two effects that follow it clockwise. They come in order, and you
    can pass on one or both. Remove your Shield token afterwards.
  standing: consensus
  asks:
    - >-
      How does the Circlet work with Master of Chaos? | How does Circlet of Proficiency work with
      Master of Chaos? | Which Master of Chaos effects does Circlet of Proficiency give? | circlet
      master of chaos | Master of Chaos is in the Common Skill offer and I play the Circlet, where
      does my Shield start? | With Circlet of Proficiency on Master of Chaos, roll a spare mana
      die for the starting position, then take the next two effects clockwise.
    - >-
      Can I pass on a Master of Chaos effect with the Circlet? | Can I skip a step of the chaos
      wheel when borrowing it with the Circlet? | Yes. Through Circlet of Proficiency, the two
      Master of Chaos effects come in order, and you can pass on one or both.
  subjects: [master-of-chaos]
  threads: [article 14074090]

- id: circlet-of-proficiency-s13
  title: With Shapeshift
  question: How does Circlet of Proficiency work with Shapeshift?
  summary: >-
    Through Circlet of Proficiency, Shapeshift applies to two different cards, each playable whenever
    you like that turn. On a strict reading both uses are compulsory, so the combination is unplayable
    if you cannot make both.
  standing: consensus
  asks:
    - >-
      How does the Circlet work with Shapeshift? | How does Circlet of Proficiency work with Shapeshift?
      | circlet shapeshift | Through Circlet of Proficiency, Shapeshift applies to two different
      cards, each playable whenever you like that turn.
    - >-
      Must I use Shapeshift twice with the Circlet? | Must I use Shapeshift exactly twice with
      Circlet of Proficiency? | Yes. On a strict reading, both uses of Shapeshift through Circlet
      of Proficiency are compulsory.
    - >-
      Can the Circlet Shapeshift two cards in different phases? | I doubled Shapeshift with the
      Circlet, can I convert one card while moving and one in combat? | Does the Circlet let Shapeshift
      morph two cards? | Yes. Through Circlet of Proficiency, Shapeshift applies to two different
      cards, each playable whenever you like that turn.
  subjects: [shapeshift]
  threads: [thread 1789311]

- id: circlet-of-proficiency-s14
  title: With Spirit Guides
  question: How does Circlet of Proficiency work with Spirit Guides?
  summary: >-
    Through basic Circlet of Proficiency, Spirit Guides gives Move 2 in the phase you play it,
    Movement or Action, and +1 to each of two separate Blocks in combat. Those two Blocks can
    be combined against one enemy attack.
  points:
    - >-
      Through Circlet of Proficiency, the two +1 Block bonuses of Spirit Guides cannot both go
      on one card, Skill or Unit ability.
    - >-
      Through Circlet of Proficiency, the Move 2 of Spirit Guides cannot be divided between the
      Movement and Action phases.
  standing: consensus
  asks:
    - >-
      What does the Circlet give with Spirit Guides? | How does Circlet of Proficiency work with
      Spirit Guides? | circlet spirit guides | How much movement and defence does Spirit Guides
      give through the Circlet? | Through Circlet of Proficiency, Spirit Guides gives Move 2 in
      the phase you play it, and +1 to each of two separate Blocks.
    - >-
      Can the Circlet stack Spirit Guides on one Block? | Can both Spirit Guides Block bonuses
      from Circlet of Proficiency go on one Block? | No. Through Circlet of Proficiency, Spirit
      Guides boosts two separate Blocks, though those can be combined against one attack.
    - >-
      Do the Circlet's Spirit Guides Block bonuses last until combat? | I doubled Spirit Guides
      with the Circlet while moving, do I still get the Block bonuses in combat? | Yes. Spirit
      Guides used through Circlet of Proficiency while moving still gives +1 to two separate Blocks
      in combat.
  subjects: [spirit-guides]
  references: [circlet-of-proficiency-s8, circlet-of-proficiency-s11, who-needs-magic-s2]
  threads: [thread 1789311, thread 2903905]

- id: circlet-of-proficiency-s15
  title: With Taunt
  question: Can Circlet of Proficiency apply Taunt to two different enemies?
  verdict: yes
  summary: >-
    Through Circlet of Proficiency, Taunt can be used on two different enemies, or twice on one
    enemy attack. Used twice on one attack, it totals Attack -2; Attack +4 with Armor -4; or,
    taking each option once, Attack +1 with Armor -2.
  points:
    - >-
      Through Circlet of Proficiency, Taunt cannot raise an enemy's attack after you have blocked
      that attack.
  standing: consensus
  formerly: The 2020 edition held that both uses of Taunt had to fall on the same enemy.
  asks:
    - >-
      Can the Circlet Taunt two enemies? | Can Circlet of Proficiency apply Taunt to two different
      enemies? | Yes. Through Circlet of Proficiency, Taunt can be used on two different enemies,
      or twice on one attack.
    - >-
      What does the Circlet give with Taunt? | What totals can Taunt reach with Circlet of Proficiency?
      | circlet taunt | Taunt used twice on one attack through Circlet of Proficiency totals Attack
      -2, Attack +4 with Armor -4, or Attack +1 with Armor -2.
    - >-
      Can the Circlet mix Taunt's two options? | I doubled Taunt with the Circlet, can I pick
      one of each option? | Yes. Through Circlet of Proficiency, each Taunt option once on one
      attack totals Attack +1 with Armor -2.
    - >-
      Can the Circlet's Taunt give Armor -4? | Can the Circlet strip 4 armor off a monster with
      Taunt? | Yes. Through Circlet of Proficiency, Taunt used twice on one attack can give Attack
      +4 with Armor -4.
  subjects: [taunt]
  references: [circlet-of-proficiency-s6]
  threads: [article 26024547]

- id: circlet-of-proficiency-s16
  title: With sideways card Skills
  question: >-
    Can Circlet of Proficiency apply a Skill that boosts sideways cards twice to the same card?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, I Don't Give a Damn, Power of Pain or Who Needs Magic applies
    to two different cards or Wounds. The second can wait until later in the turn, since such
    cards can also give Move or Influence.
  points:
    - >-
      Through Circlet of Proficiency, Universal Power also applies to two different sideways cards.
  standing: consensus
  asks:
    - >-
      Can the Circlet boost one sideways card twice? | Can Circlet of Proficiency apply a Skill
      that boosts sideways cards twice to the same card? | No. Through Circlet of Proficiency,
      a Skill that boosts sideways cards applies to two different cards or Wounds.
    - >-
      How does the Circlet work with sideways card Skills? | How does Circlet of Proficiency work
      with Who Needs Magic? | circlet power of pain two wounds | How does Circlet of Proficiency
      work with Universal Power? | Through Circlet of Proficiency, I Don't Give a Damn, Power
      of Pain, Who Needs Magic or Universal Power applies to two different cards.
    - >-
      Can the Circlet's second sideways card wait? | I doubled I Don't Give a Damn with the Circlet,
      can I play the second sideways card later? | Yes. The second sideways card boosted through
      Circlet of Proficiency can wait until later in the turn.
    - >-
      Must I play the Circlet's two sideways cards together? | Do both boosted sideways cards
      from the Circlet have to go down right away? | No. The second sideways card boosted through
      Circlet of Proficiency can wait until later in the turn.
  subjects: [i-dont-give-a-damn, power-of-pain, who-needs-magic, sideways-card, universal-power]
  references: [circlet-of-proficiency-s8, circlet-of-proficiency-s1]
  threads: [article 12128352, article 26023782]

- id: circlet-of-proficiency-s17
  title: Using the gained Skill at once
  question: Can a Skill gained with strong Circlet of Proficiency be used in the same turn?
  verdict: yes
  summary: >-
    A Skill gained with strong Circlet of Proficiency is usable right away. Although the card
    likens the gain to a level up, you do not wait for the end of the turn.
  standing: consensus
  asks:
    - >-
      Can I use the Skill from strong Circlet at once? | Can a Skill gained with strong Circlet
      of Proficiency be used in the same turn? | circlet strong use skill immediately | Yes. A
      Skill gained with strong Circlet of Proficiency is usable right away.
    - >-
      When does strong Circlet give me the Skill? | When do I get the Skill from strong Circlet
      of Proficiency? | Strong Circlet of Proficiency gives the Skill right away, not at the end
      of the turn.
    - >-
      Must I wait to use the Skill from strong Circlet? | I threw away the Circlet for a Skill,
      must I wait until my turn ends to use it? | No. A Skill gained with strong Circlet of Proficiency
      is usable right away.
  subjects: [skill-tokens, level-up]
  threads: [thread 921066]
  added: true

- id: circlet-of-proficiency-s18
  title: Mixing the Blocks of Shield Mastery
  question: >-
    Does Shield Mastery give Cold Fire Block if Circlet of Proficiency takes Ice Block and Fire
    Block?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, both Blocks of Shield Mastery go into one combined Block.
    Ice Block 2 and Fire Block 2 keep their own elements and do not become Cold Fire Block 4;
    each is efficient or not by itself.
  standing: consensus
  asks:
    - >-
      Can the Circlet make Cold Fire Block from Shield Mastery? | Does Shield Mastery give Cold
      Fire Block if Circlet of Proficiency takes Ice Block and Fire Block? | circlet shield mastery
      cold fire | I took Ice Block 2 and Fire Block 2 from Shield Mastery with the Circlet, is
      that Cold Fire Block 4? | No. Ice Block 2 and Fire Block 2 from Shield Mastery through Circlet
      of Proficiency keep their own elements.
    - >-
      Can the Circlet mix Shield Mastery's Blocks? | Can Circlet of Proficiency take two different
      Blocks from Shield Mastery? | Yes. Through Circlet of Proficiency, Shield Mastery can give
      two different Blocks, which keep their elements in one combined Block.
  subjects: [shield-mastery, cold-fire]
  references: [combat-s4]
  threads: [thread 2734865]
  added: true

- id: circlet-of-proficiency-s19
  title: With Resistance Break
  question: Can Circlet of Proficiency apply Resistance Break to two different enemies?
  verdict: yes
  summary: >-
    Through Circlet of Proficiency, the compendium's author lets Resistance Break lower the Armor
    of two enemies once each, or of one enemy twice, as with Taunt.
  standing: consensus
  asks:
    - >-
      Can the Circlet split Resistance Break between two enemies? | Can Circlet of Proficiency
      apply Resistance Break to two different enemies? | circlet resistance break | I doubled
      Resistance Break with the Circlet, can I split it between two monsters? | Yes. The compendium's
      author lets Resistance Break through Circlet of Proficiency lower the Armor of two enemies
      once each.
    - >-
      Can the Circlet stack Resistance Break on one enemy? | Can Circlet of Proficiency use Resistance
      Break twice on one enemy? | Yes. The compendium's author lets Resistance Break through Circlet
      of Proficiency lower one enemy's Armor twice.
  subjects: [resistance-break]
  references: [circlet-of-proficiency-s15]
  threads: [thread 1789311]
  added: true

- id: circlet-of-proficiency-s20
  title: With Puppet Master
  question: How does Circlet of Proficiency work with Puppet Master?
  summary: >-
    Through Circlet of Proficiency, Puppet Master can take one enemy that you defeat in the Ranged
    and Siege, Block or Attack phase and use its token against a different enemy or group in the
    Attack phase.
  standing: consensus
  asks:
    - >-
      How does the Circlet work with Puppet Master? | How does Circlet of Proficiency work with
      Puppet Master? | circlet puppet master | Through Circlet of Proficiency, Puppet Master takes
      one enemy that you defeat and uses its token against another in the Attack phase.
    - >-
      Can the Circlet's Puppet Master use a token that same combat? | Can Circlet of Proficiency
      keep an enemy with Puppet Master and use it in the same combat? | I killed an orc at range
      and play the Circlet on Puppet Master, can the orc attack for me? | Yes. Through Circlet
      of Proficiency, Puppet Master can take an enemy that you defeat and use it against another
      in the Attack phase.
  subjects: [puppet-master]
  added: true
