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
  standing: consensus
  asks:
    - Is the basic effect of Circlet of Proficiency resolved as a single effect?
    - circlet of proficiency skill twice how
    - >-
      I copied a Skill with Circlet of Proficiency, can I save the second use for a later phase?
    - Do both uses from the Circlet have to hit the same target?
  subjects: [skill-tokens]
  references: [basic-action-cards-s2]

- id: circlet-of-proficiency-s2
  title: Battle Frenzy and Shield Mastery
  question: Can Circlet of Proficiency split Battle Frenzy or Shield Mastery between targets?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, both Attack 2s of Battle Frenzy go against one enemy group,
    and both Blocks of Shield Mastery go against one enemy attack.
  standing: consensus
  asks:
    - Must both uses of Battle Frenzy from Circlet of Proficiency hit the same group?
    - circlet battle frenzy
    - >-
      I doubled Shield Mastery with Circlet of Proficiency, can I block two different attacks?
    - Can the Circlet spread Shield Mastery over two monsters?
  subjects: [battle-frenzy, shield-mastery]

- id: circlet-of-proficiency-s3
  title: With Battle Hardened
  question: How does Circlet of Proficiency work with Battle Hardened?
  summary: >-
    Through Circlet of Proficiency, both uses of Battle Hardened go to the attack being resolved.
    If that attack deals just 1 or 2 damage, the second use carries over to the next damage your
    Mage Knight would be assigned.
  standing: consensus
  asks:
    - Can Circlet of Proficiency split Battle Hardened between two attacks?
    - circlet battle hardened
    - >-
      I doubled Battle Hardened with the Circlet and the hit was only 2, is the second use wasted?
    - Can I save one Battle Hardened soak from the Circlet for later?
  subjects: [battle-hardened]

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
    5 less Influence with no Command token, and discard that Unit at the end of the turn.
  asks:
    - How does the basic effect of Circlet of Proficiency treat Bonds of Loyalty?
    - circlet bonds of loyalty
    - >-
      Bonds of Loyalty is in the Common Skill offer, can my Circlet get me a discounted Unit?
    - Can the Circlet borrow Bonds of Loyalty for a temporary troop?
  subjects: [bonds-of-loyalty]
  same_rule: [bonds-of-loyalty-s4]

- id: circlet-of-proficiency-s5
  title: With Burning Power
  question: Can Circlet of Proficiency take both kinds of attack from Burning Power?
  verdict: yes
  summary: >-
    Through Circlet of Proficiency, Burning Power can give one Siege Attack 1 and one Fire Siege
    Attack 1. Both must go against the group you are attacking, so mixing them gains nothing.
  standing: consensus
  asks:
    - Must both Burning Power attacks from Circlet of Proficiency target the same group?
    - circlet burning power
    - >-
      I doubled Burning Power with the Circlet, can I take one Fire Siege and one plain Siege?
    - Can the Circlet aim Burning Power at two separate targets?
  subjects: [burning-power]
  cites: [Lost Legion p. 9]

- id: circlet-of-proficiency-s6
  title: With Curse
  question: Can Circlet of Proficiency apply Curse to two different enemies?
  verdict: yes
  summary: >-
    Through Circlet of Proficiency, Curse can hit two enemies, or two attacks of one enemy, and
    you can pick the second target later. Unlike Taunt, Curse is playable in the Ranged and Siege,
    Block or Attack phase.
  standing: consensus
  asks:
    - Must I name both Curse targets when I play Circlet of Proficiency?
    - circlet curse two targets
    - I doubled Curse with the Circlet, can I weaken two attacks of the same enemy?
    - Can the Circlet put Curse on one monster now and another later?
  subjects: [curse]
  references: [circlet-of-proficiency-s15]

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
    - How much Move does Circlet of Proficiency give with Dark Paths?
    - circlet dark paths
    - I doubled Dark Paths with the Circlet, can I keep half the Move for combat?
    - Do I get all the Dark Paths movement from the Circlet in one go?
  subjects: [dark-paths]

- id: circlet-of-proficiency-s8
  title: With Deadly Aim
  question: How does Circlet of Proficiency work with Deadly Aim?
  summary: >-
    Through Circlet of Proficiency, Deadly Aim boosts two different cards at once, by +1 each
    in the Ranged and Siege phase or +2 each in the Attack phase. Both cards have to attack the
    same enemy group.
  standing: consensus
  asks:
    - Can Circlet of Proficiency apply Deadly Aim twice to one card?
    - circlet deadly aim
    - I doubled Deadly Aim with the Circlet, can the two cards attack different enemies?
    - Can I hold the Circlet's second Deadly Aim bonus for melee?
  subjects: [deadly-aim]
  cites: [Lost Legion p. 9]

- id: circlet-of-proficiency-s9
  title: With Dueling
  question: How does Circlet of Proficiency work with Dueling?
  summary: >-
    Through Circlet of Proficiency, both uses of Dueling go against one enemy attack in the Block
    phase. That yields Block 2, later Attack 2 on that same enemy, and Fame +2 as Dueling's bonus.
  standing: consensus
  asks:
    - Can Circlet of Proficiency use Dueling against two different enemies?
    - circlet dueling
    - I doubled Dueling with the Circlet, do I get 2 extra Fame?
    - How much block, attack and xp does Dueling give through the Circlet?
  subjects: [dueling]

- id: circlet-of-proficiency-s10
  title: With Feral Allies
  question: How does Circlet of Proficiency work with Feral Allies?
  summary: >-
    Through Circlet of Proficiency, Feral Allies gives either two attack reductions or two Attack
    1s in one phase, never one of each. The reductions can fall on one enemy or two; the Attacks
    must hit one group. Exploring gets only 1 cheaper, since that part is not a once-a-turn effect.
  standing: consensus
  asks:
    - Does Circlet of Proficiency double the exploring discount of Feral Allies?
    - circlet feral allies
    - >-
      I doubled Feral Allies with the Circlet, can I lower one attack and also take Attack 1?
    - Can the Circlet weaken two monsters with Feral Allies?
  subjects: [feral-allies]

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
    - Must both Leadership bonuses from Circlet of Proficiency be used in the same phase?
    - circlet leadership
    - >-
      I doubled Leadership with the Circlet, can one Unit block with it and another attack later?
    - Can the Circlet stack Leadership on a single troop?
  subjects: [leadership]

- id: circlet-of-proficiency-q12
  title: With Master of Chaos
  question: How does Circlet of Proficiency work with Master of Chaos?
  summary: >-
    With basic Circlet of Proficiency on Master of Chaos, roll a spare mana die for the starting
    position, then take the two effects that follow it clockwise. They come in order, and you
    can pass on one or both. Remove your Shield token afterwards.
  standing: consensus
  asks:
    - Which Master of Chaos effects does Circlet of Proficiency give?
    - circlet master of chaos
    - >-
      Master of Chaos is in the Common Skill offer and I play the Circlet, where does my Shield
      start?
    - Can I skip a step of the chaos wheel when borrowing it with the Circlet?
  subjects: [master-of-chaos]

- id: circlet-of-proficiency-s13
  title: With Shapeshift
  question: How does Circlet of Proficiency work with Shapeshift?
  summary: >-
    Through Circlet of Proficiency, Shapeshift applies to two different cards, each playable whenever
    you like that turn. On a strict reading both uses are compulsory, so the combination is unplayable
    if you cannot make both.
  standing: consensus
  asks:
    - Must I use Shapeshift exactly twice with Circlet of Proficiency?
    - circlet shapeshift
    - >-
      I doubled Shapeshift with the Circlet, can I convert one card while moving and one in combat?
    - Does the Circlet let Shapeshift morph two cards?
  subjects: [shapeshift]

- id: circlet-of-proficiency-s14
  title: With Spirit Guides
  question: How does Circlet of Proficiency work with Spirit Guides?
  summary: >-
    Through basic Circlet of Proficiency, Spirit Guides gives Move 2 in the phase you play it,
    Movement or Action, and +1 to each of two separate Blocks in combat. Those two Blocks can
    be combined against one enemy attack.
  standing: consensus
  asks:
    - Can both Spirit Guides Block bonuses from Circlet of Proficiency go on one Block?
    - circlet spirit guides
    - >-
      I doubled Spirit Guides with the Circlet while moving, do I still get the Block bonuses
      in combat?
    - How much movement and defence does Spirit Guides give through the Circlet?
  subjects: [spirit-guides]

- id: circlet-of-proficiency-s15
  title: With Taunt
  question: Can Circlet of Proficiency apply Taunt to two different enemies?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, both uses of Taunt fall on the enemy you are dealing with.
    The possible totals are Attack -2; Attack +4 with Armor -4; or, taking each option once, Attack
    +1 with Armor -2.
  standing: consensus
  asks:
    - What totals can Taunt reach with Circlet of Proficiency?
    - circlet taunt
    - I doubled Taunt with the Circlet, can I pick one of each option?
    - Can the Circlet strip 4 armor off a monster with Taunt?
  subjects: [taunt]
  references: [circlet-of-proficiency-s6]

- id: circlet-of-proficiency-s16
  title: With sideways card Skills
  question: >-
    Can Circlet of Proficiency apply a Skill that boosts sideways cards twice to the same card?
  verdict: no
  summary: >-
    Through Circlet of Proficiency, I Don't Give a Damn, Power of Pain or Who Needs Magic applies
    to two different cards or Wounds. The second can wait until later in the turn, since such
    cards can also give Move or Influence.
  standing: consensus
  asks:
    - How does Circlet of Proficiency work with Who Needs Magic?
    - circlet power of pain two wounds
    - >-
      I doubled I Don't Give a Damn with the Circlet, can I play the second sideways card later?
    - Do both boosted sideways cards from the Circlet have to go down right away?
  subjects: [i-dont-give-a-damn, power-of-pain, who-needs-magic, sideways-card]
  references: [circlet-of-proficiency-s8, circlet-of-proficiency-s1]
