section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-arcane-immunity
  title: Arcane Immunity
  question: What does Arcane Immunity do?
  summary: >-
    Only Attacks and Blocks work on an enemy with Arcane Immunity, and they work as usual. Other
    effects cannot destroy it, lower its Armor or stop it from attacking. Effects aimed at its
    attack, such as one that weakens the attack, do still work.
  standing: official
  asks:
    - >-
      What does Arcane Immunity do? | How does the Arcane Immunity ability work? | arcane immunity
      meaning | My enemy has Arcane Immunity, what can I still use on it? | What does it mean
      when a monster is immune to magic? | Only Attacks, Blocks and effects aimed at its attack
      work on an enemy with Arcane Immunity.
    - >-
      Do Spell Attacks work against Arcane Immunity? | can i fireball an arcane immune enemy |
      can i block an arcane immune enemy with a spell | do attack spells work on arcane immunity
      | Yes. Attacks and Blocks from any source work as usual on an enemy with Arcane Immunity.
    - >-
      Does Arcane Immunity stop Attacks from Spells? | does arcane immunity stop elemental attacks
      | No. Attacks and Blocks from any source work as usual on an enemy with Arcane Immunity.
    - >-
      Can I lower the Armor of an Arcane Immune enemy? | does armor reduction work against arcane
      immunity | can i reduce armor against arcane immunity | No. Effects cannot lower the Armor
      of an enemy with Arcane Immunity.
    - >-
      Does Arcane Immunity stop Armor reduction? | is an arcane immune enemy safe from armor lowering
      | Yes. Effects cannot lower the Armor of an enemy with Arcane Immunity.
    - >-
      Can I stop an Arcane Immune enemy from attacking? | does "does not attack" work on arcane
      immunity | No. An effect that stops an enemy from attacking does not work on one with Arcane
      Immunity.
    - >-
      Can an effect destroy an Arcane Immune enemy? | do instant kills work on arcane immunity
      | No. An enemy with Arcane Immunity can be defeated by Attacks, but not destroyed by other
      effects.
    - >-
      Can I reduce an Arcane Immune enemy's attack? | does attack reduction work against arcane
      immunity | Yes. Effects aimed at an enemy's attack, such as weakening it, work despite Arcane
      Immunity.
    - >-
      Does Arcane Immunity stop attack reduction? | does arcane immunity protect the enemy's attack
      value | No. Effects aimed at an enemy's attack, such as weakening it, work despite Arcane
      Immunity.
  subjects: [arcane-immunity]
  same_rule: [arcane-immunity-s1, easily-forgotten-rules-n45]
  references: [arcane-immunity-s1, arcane-immunity-s2, easily-forgotten-rules-n45]
  cites: ['Rulebook, Defensive Abilities']

- id: basics-assassination
  title: Assassination
  question: What does Assassination do?
  summary: >-
    Your Hero takes all the damage of an unblocked attack with Assassination; you may not put
    any of it on Units. The attack is blocked in the usual way, and Units may help with that Block.
  standing: official
  asks:
    - >-
      What does Assassination do? | assassination meaning | I failed to block an assassin, who
      takes the hit? | How does the assassinate ability work? | Your Hero takes all the damage
      of an unblocked attack with Assassination; none of it can go on Units.
    - >-
      Can Units take Assassination damage? | Can Units be assigned damage from an enemy with Assassination?
      | can a unit soak an assassin's hit | can i assign assassination damage to units | No. Your
      Hero takes all the damage of an unblocked attack with Assassination.
    - >-
      Must my Hero take Assassination damage? | does assassin damage have to go to me | does assassination
      damage go to my hero | Yes. Your Hero takes all the damage of an unblocked attack with Assassination.
    - >-
      Can Units block an attack with Assassination? | can my units help block an assassin | can
      units block assassination | Yes. An attack with Assassination is blocked in the usual way,
      and Units may help.
    - >-
      Can I block Assassination? | is an assassin's attack blockable | can assassination be blocked
      | Yes. An attack with Assassination is blocked in the usual way.
  subjects: [assassination, assigning-damage]
  references: [shocktroops-s6]
  cites: ['Rulebook, Offensive Abilities']

- id: basics-brutal
  title: Brutal
  question: What does Brutal do?
  summary: >-
    A Brutal attack that you leave unblocked deals double damage: Attack 4 becomes 8 damage. The
    Block needed to stop it is not doubled.
  standing: official
  asks:
    - >-
      What does Brutal do? | How much damage does a Brutal enemy deal? | brutal meaning | Does
      Brutal double the attack or only the damage? | Which ability makes a monster hit twice as
      hard? | An unblocked Brutal attack deals double damage, but the Block needed to stop it
      is not doubled.
    - >-
      Do I need double Block against Brutal? | is a brutal enemy harder to block | does brutal
      double the block needed | is brutal harder to block | does brutal need double block | No.
      Brutal doubles only the damage of an unblocked attack, not the Block needed.
    - >-
      Does Brutal double the damage? | do i take twice the damage from an unblocked brutal enemy
      | does brutal do double damage | is brutal damage doubled | Yes. An unblocked Brutal attack
      deals double damage, so Attack 4 becomes 8.
    - >-
      How much Block stops a Brutal attack? | A Brutal enemy attacks for 4, how much Block do
      I need? | Brutal does not change the Block needed, so efficient Block 4 stops a Brutal Attack
      4.
    - >-
      Does Brutal matter if I block? | do i take damage from a blocked brutal attack | does brutal
      apply if i block | No. Brutal doubles the damage only of an attack that you leave unblocked.
  subjects: [brutal, assigning-damage]
  references: [combat-s34]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-cold-fire
  title: Cold Fire Attacks by enemies
  question: How do you block a Cold Fire Attack?
  summary: >-
    Cold Fire Block is the one kind that counts in full against a Cold Fire Attack. Physical,
    Fire and Ice Block are added together and halved, rounding down. Unblocked, the attack deals
    its normal damage, and a Unit needs both Fire and Ice Resistance to resist it.
  standing: official
  asks:
    - >-
      How do I block Cold Fire? | How do you block a Cold Fire Attack? | Which Blocks are efficient
      against Cold Fire? | what is cold fire | Only Cold Fire Block counts in full against a Cold
      Fire Attack; all other Block is added together and halved, rounding down.
    - >-
      Is Ice or Fire Block efficient against Cold Fire? | An enemy has Cold Fire Attack 5, does
      my Ice Block count in full? | does fire block count in full against coldfire | is ice block
      efficient against cold fire | No. Fire, Ice and physical Block all count half against a
      Cold Fire Attack.
    - >-
      Can I block Cold Fire with normal Block? | can ice block be used against coldfire at all
      | does normal block work against cold fire | Yes. Physical, Fire and Ice Block work against
      a Cold Fire Attack at half value, rounded down.
    - >-
      How much normal Block stops Cold Fire? | How much ordinary block stops a coldfire hit? |
      Physical Block counts half against a Cold Fire Attack, so you need twice the attack's value.
    - >-
      Do Fire Block and Ice Block combine into Cold Fire Block? | does ice plus fire block make
      coldfire | No. Fire and Ice Block are added together and halved against a Cold Fire Attack.
    - >-
      Does an unblocked Cold Fire Attack deal extra damage? | is coldfire damage doubled | does
      cold fire do double damage | No. An unblocked Cold Fire Attack deals its normal damage.
    - >-
      Which Units resist Cold Fire? | what resistance does a unit need against coldfire | A Unit
      needs both Fire and Ice Resistance to resist a Cold Fire Attack.
  subjects: [cold-fire, blocking]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-cumbersome
  title: Cumbersome
  question: What does Cumbersome do?
  summary: >-
    During the Block phase, each Move point you spend takes 1 off a Cumbersome enemy's attack
    for the remainder of the turn. That lowers both the Block needed and the damage dealt, and
    bringing the attack down to 0 counts as blocking it.
  standing: official
  asks:
    - >-
      What does Cumbersome do? | How does the Cumbersome ability work? | cumbersome meaning |
      I have spare Move cards against a Cumbersome enemy, how do they help? | In the Block phase,
      each Move point you spend takes 1 off a Cumbersome enemy's attack.
    - >-
      Can I spend Move against a Cumbersome enemy? | can i use movement cards to block cumbersome
      | can i use move against cumbersome | Yes. In the Block phase, each Move point you spend
      takes 1 off a Cumbersome enemy's attack.
    - >-
      Which enemies can I dodge with Move? | Can I dodge a slow monster with movement? | Move
      points spent in the Block phase lower the attack of an enemy with Cumbersome, by 1 each.
    - >-
      Does Move reduce a Cumbersome enemy's damage without a Block? | does partial move help against
      cumbersome | Yes. Move spent on a Cumbersome attack lowers both the Block needed and the
      damage dealt.
    - >-
      Does reducing a Cumbersome attack to 0 count as blocking? | is a cumbersome enemy blocked
      at zero attack | Yes. Bringing a Cumbersome attack down to 0 counts as blocking it.
    - >-
      Can I combine Move and Block against Cumbersome? | can i lower a cumbersome attack and block
      the rest | can i use move and block on cumbersome | Yes. Move spent on a Cumbersome attack
      lowers the Block needed to stop it.
  subjects: [cumbersome, blocking]
  same_rule: [easily-forgotten-rules-n50]
  references: [combat-s25, easily-forgotten-rules-n50, miscellaneous-s9]
  cites: ['Rulebook, Offensive Abilities']

- id: basics-defend
  title: Defend
  question: What does the Defend ability do?
  summary: >-
    When you attack, an enemy with Defend adds its Defend value (1 or 2) to the Armor of an attacked
    enemy, which may be itself. Each Defend is used once in a combat and each attacked enemy gets
    at most one, with you choosing among them. The bonus stays for that combat even if the enemy
    that gave it dies.
  standing: official
  asks:
    - >-
      What does the Defend ability do? | How does Defend work on an enemy token? | defend ability
      meaning | One of the enemies has Defend 1, what happens when I attack? | Which ability lets
      monsters protect each other? | When you attack, an enemy with Defend adds its Defend value
      to the Armor of an attacked enemy, which may be itself.
    - >-
      Can an enemy with Defend protect itself? | does defend work when the enemy is alone | can
      an enemy defend itself | Yes. An enemy's Defend value can be added to its own Armor when
      you attack it.
    - >-
      Do two Defend bonuses stack on one enemy? | can an enemy be defended twice | does defend
      stack on one enemy | No. Each attacked enemy gets at most one Defend bonus.
    - >-
      Does a Defend bonus last after the defender dies? | does the defend armor stay if i kill
      the enemy that gave it | Yes. A Defend bonus stays for that combat even if the enemy that
      gave it dies.
    - >-
      Can an enemy use Defend twice in one combat? | does defend trigger on every attack | No.
      Each Defend is used once in a combat.
    - >-
      Who chooses which Defend applies? | several enemies with defend, who picks | When several
      Defend abilities could apply, you choose among them.
  subjects: [defend, armor]
  references: [combat-s26, combat-s27, combat-s28, combat-q29]
  cites: ['Rulebook, Defensive Abilities', Shades of Tezla p. 2]

- id: basics-elusive
  title: Elusive
  question: What does Elusive do?
  summary: >-
    An Elusive enemy has two Armor values. The higher one applies unless you block every attack
    it makes, in which case the lower one applies in the Attack phase. The Ranged and Siege Attack
    phase always uses the higher value, and changes to Armor alter both.
  standing: official
  asks:
    - >-
      What does Elusive do? | Which Armor value do I use for an Elusive enemy? | elusive meaning
      | Why does this monster show two armor numbers? | An Elusive enemy uses its higher Armor,
      unless you block all its attacks; then the lower one applies in the Attack phase.
    - >-
      Which Elusive Armor applies after I block? | I blocked the Elusive enemy, how much Attack
      do I need now? | Once you block every attack of an Elusive enemy, its lower Armor applies
      in the Attack phase.
    - >-
      Which Elusive Armor counts against Ranged Attacks? | elusive armor in the siege phase |
      An Elusive enemy always uses its higher Armor in the Ranged and Siege Attack phase.
    - >-
      Does blocking an Elusive enemy lower its Armor? | do i use the lower number after blocking
      elusive | does blocking elusive lower its armor | Yes. Blocking every attack of an Elusive
      enemy makes its lower Armor apply in the Attack phase.
    - >-
      Do I use the lower Elusive Armor without blocking? | do i get the low armor if i just take
      the elusive enemy's damage | No. An Elusive enemy keeps its higher Armor unless you block
      every attack it makes.
    - >-
      Must I block an Elusive enemy to kill it? | do i have to block elusive before attacking
      | do i have to block elusive enemies | No. An unblocked Elusive enemy can still be defeated,
      against its higher Armor.
    - >-
      Must I block all of an Elusive enemy's attacks for the lower Armor? | elusive with multiple
      attacks block every one | Yes. The lower Armor applies only if you block every attack that
      the Elusive enemy makes.
    - >-
      Does Armor reduction affect both Elusive values? | do armor changes apply to both elusive
      numbers | Yes. Changes to an Elusive enemy's Armor alter both values.
  subjects: [elusive, armor]
  references: [banner-of-fear-q1, combat-s26, cities-s7]
  cites: ['Rulebook, Defensive Abilities', Lost Legion p. 5]

- id: basics-fire-resistance
  title: Fire Resistance on enemies
  question: What does an enemy's Fire Resistance do?
  summary: >-
    Fire Attacks count half, rounded down, against an enemy with Fire Resistance. It also ignores
    whatever red cards and red-mana Unit abilities do other than Attack and Block. Physical and
    Ice Attacks are not reduced by it.
  standing: official
  asks:
    - >-
      What does Fire Resistance do? | What does an enemy's Fire Resistance do? | How does Fire
      Resistance work on an enemy token? | fire resistance meaning | An enemy with Fire Resistance
      halves Fire Attacks and ignores what red cards and red-mana Unit abilities do other than
      Attack and Block.
    - >-
      Can Fire Attack hurt a Fire Resistant enemy? | Can flames hurt a fireproof monster? | does
      fire attack work on fire resistance | Yes. Fire Attacks count half, rounded down, against
      an enemy with Fire Resistance.
    - >-
      Is a Fire Resistant enemy immune to Fire Attack? | does fire resistance cancel fire damage
      completely | does fire resistance make it immune to fire | No. Fire Attacks count half,
      rounded down, against an enemy with Fire Resistance.
    - >-
      How much is Fire Attack worth against Fire Resistance? | I have Fire Attack 5 and the enemy
      resists fire, what is it worth? | Fire Attacks count half against Fire Resistance, rounded
      down, so Fire Attack 5 is worth 2.
    - >-
      Do red card effects work on a Fire Resistant enemy? | do red spells affect fire resistant
      monsters | Depends. Attacks and Blocks from red cards work on an enemy with Fire Resistance,
      Fire Attacks at half; their other effects do not.
    - >-
      Does Fire Resistance reduce physical or Ice Attacks? | is a plain attack from a red card
      halved by fire resistance | does fire resistance halve ice attacks | No. Fire Resistance
      does not reduce physical or Ice Attacks.
  subjects: [fire-resistance, elements]
  references: [combat-s33, easily-forgotten-rules-n23, basic-rule-misunderstandings-n4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Combat with Enemies', 'Rulebook,
      Defensive Abilities']

- id: basics-fortified
  title: Fortified enemies
  question: What does Fortified do?
  summary: >-
    In the Ranged and Siege Attack phase, a fortified enemy can be hit by Siege Attacks alone,
    not Ranged Attacks. An enemy is fortified by its own Fortified icon, by defending a Keep,
    Mage Tower or City, or by a Wall you attack across. If it is fortified twice over, even Siege
    Attacks are barred in that phase. In the Attack phase fortification has no effect.
  standing: official
  asks:
    - >-
      What does Fortified do? | fortified meaning | In the Ranged and Siege Attack phase, a fortified
      enemy can be hit only by Siege Attacks; in the Attack phase fortification has no effect.
    - >-
      Can I use Ranged Attack on a fortified enemy? | does ranged work against fortified | Depends.
      Ranged Attacks cannot hit a fortified enemy in the Ranged and Siege Attack phase, but fortification
      has no effect in the Attack phase.
    - >-
      Can Ranged Attack hit a fortified enemy in the first phase? | I am assaulting a Keep, can
      my archers shoot first? | does ranged attack hit fortified enemies in the ranged phase |
      No. In the Ranged and Siege Attack phase, only Siege Attacks can hit a fortified enemy.
    - >-
      Do I need Siege to hit a fortified enemy before it attacks? | Do I need siege to hit a castle's
      defenders early? | Yes. In the Ranged and Siege Attack phase, only Siege Attacks can hit
      a fortified enemy.
    - >-
      Do I need Siege Attack to defeat a fortified enemy? | do i need siege to take a keep | do
      i need siege to kill fortified enemies | No. Fortification has no effect in the Attack phase,
      so any Attack works then.
    - >-
      Does fortification matter in the Attack phase? | Does fortification matter in melee? | does
      fortified apply in the attack phase | No. Fortification has no effect in the Attack phase.
    - >-
      Can I use a normal Attack on a fortified enemy? | does melee work against fortified | can
      i melee a fortified enemy | do normal attacks work on fortified enemies | Yes. Fortification
      has no effect in the Attack phase, so any Attack works then.
    - >-
      What makes an enemy fortified? | which sites are fortified | An enemy is fortified by its
      own icon, by defending a Keep, Mage Tower or City, or by a Wall you attack across.
    - >-
      What does double fortification do? | fortified enemy in a keep | An enemy fortified twice
      cannot be hit in the Ranged and Siege Attack phase, even by Siege Attacks.
    - >-
      Can Siege hit a doubly fortified enemy in the first phase? | does siege work in the ranged
      phase against double fortification | No. An enemy fortified twice cannot be hit in the Ranged
      and Siege Attack phase, even by Siege Attacks.
  subjects: [fortified, siege-attack, ranged-attack]
  references: [combat-s9, combat-s13]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase', 'Rulebook, Defensive
      Abilities']

- id: basics-ice-resistance
  title: Ice Resistance on enemies
  question: What does an enemy's Ice Resistance do?
  summary: >-
    Ice Attacks count half, rounded down, against an enemy with Ice Resistance. It also ignores
    whatever blue cards and blue-mana Unit abilities do other than Attack and Block. Physical
    and Fire Attacks are not reduced by it.
  standing: official
  asks:
    - >-
      What does Ice Resistance do? | What does an enemy's Ice Resistance do? | How does Ice Resistance
      work on an enemy token? | ice resistance meaning | An enemy with Ice Resistance halves Ice
      Attacks and ignores what blue cards and blue-mana Unit abilities do other than Attack and
      Block.
    - >-
      Can Ice Attack hurt an Ice Resistant enemy? | Can frost hurt a monster that resists cold?
      | does ice attack work on ice resistance | Yes. Ice Attacks count half, rounded down, against
      an enemy with Ice Resistance.
    - >-
      Is an Ice Resistant enemy immune to Ice Attack? | does ice resistance cancel ice damage
      completely | does ice resistance make it immune to ice | No. Ice Attacks count half, rounded
      down, against an enemy with Ice Resistance.
    - >-
      How much is Ice Attack worth against Ice Resistance? | I have Ice Attack 5 and the enemy
      resists ice, what is it worth? | Ice Attacks count half against Ice Resistance, rounded
      down, so Ice Attack 5 is worth 2.
    - >-
      Do blue card effects work on an Ice Resistant enemy? | do blue spells affect ice resistant
      monsters | Depends. Attacks and Blocks from blue cards work on an enemy with Ice Resistance,
      Ice Attacks at half; their other effects do not.
    - >-
      Does Ice Resistance reduce physical or Fire Attacks? | is a plain attack from a blue card
      halved by ice resistance | does ice resistance halve fire attacks | No. Ice Resistance does
      not reduce physical or Fire Attacks.
  subjects: [ice-resistance, elements]
  references: [combat-s33, easily-forgotten-rules-n23, basic-rule-misunderstandings-n4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Combat with Enemies', 'Rulebook,
      Defensive Abilities']

- id: basics-multiple-attacks
  title: Multiple Attacks
  question: How do enemies with Multiple Attacks work?
  summary: >-
    You block, or take damage from, each of the enemy's attacks on its own. The enemy counts as
    blocked only when every one of them is blocked. An effect that stops the enemy from attacking
    stops them all.
  standing: official
  asks:
    - >-
      How do Multiple Attacks work? | How do enemies with Multiple Attacks work? | multiple attacks
      meaning | You block, or take damage from, each of an enemy's Multiple Attacks on its own.
    - >-
      Can one Block cover all of an enemy's attacks? | Can one Block cover all of an enemy's Multiple
      Attacks? | The token shows three attack numbers, do I add them up? | do i add multiple attacks
      together | No. Each of an enemy's Multiple Attacks is blocked, or deals its damage, on its
      own.
    - >-
      Do I block each of an enemy's attacks separately? | are multiple attacks handled one by
      one | do i block multiple attacks separately | Yes. Each of an enemy's Multiple Attacks
      is blocked, or deals its damage, on its own.
    - >-
      Can I block just one of an enemy's attacks? | Can I block just one hit of a monster that
      strikes twice? | can i block only one of multiple attacks | Yes. You may block some of an
      enemy's Multiple Attacks and take damage from the rest.
    - >-
      Is an enemy blocked if I stop only one of its attacks? | does blocking some of its attacks
      count as blocking the enemy | No. An enemy with Multiple Attacks counts as blocked only
      when every one of them is blocked.
    - >-
      Does "does not attack" stop all Multiple Attacks? | does stopping an enemy from attacking
      cancel all its attacks | Yes. An effect that stops an enemy from attacking stops all of
      its attacks.
  subjects: [multiple-attacks, blocking]
  references: [shield-bash-s4, arcane-immunity-s1]
  cites: ['Rulebook, Multiple Attacks', Lost Legion p. 5]

- id: basics-paralyze
  title: Paralyze
  question: What does Paralyze do?
  summary: >-
    If a Paralyze attack gives your Hero a Wound, you at once discard your whole hand apart from
    Wounds. A Unit that it would wound is destroyed instead. A blocked attack does neither.
  standing: official
  asks:
    - >-
      What does Paralyze do? | What happens when my Hero is wounded by Paralyze? | paralyze meaning
      | What happens if I get petrified or stunned? | If Paralyze wounds your Hero, you at once
      discard all non-Wound cards in hand; a Unit that it would wound is destroyed.
    - >-
      Do I discard my hand when Paralyze wounds me? | I took one Wound from a paralyzing enemy,
      do I lose my hand? | does a paralyze wound discard my hand | Yes. Even one Wound from a
      Paralyze attack makes you discard your whole hand apart from Wounds.
    - >-
      Do I discard Wounds when paralyzed? | does paralyze dump my wound cards too | does paralyze
      discard my wounds | No. Paralyze makes you discard your whole hand apart from Wounds.
    - >-
      Does Paralyze destroy a Unit? | does my unit die if paralyze wounds it | does paralyze kill
      units | Yes. A Unit that a Paralyze attack would wound is destroyed instead.
    - >-
      Does Paralyze work if I block? | am i paralyzed by a blocked attack | does paralyze apply
      if i block | No. A blocked Paralyze attack has no effect.
    - >-
      Do I discard my hand if a Unit takes all the Paralyze damage? | am i paralyzed if my unit
      soaks the whole hit | No. Paralyze makes you discard your hand only if it gives your Hero
      a Wound.
  subjects: [paralyze, assigning-damage]
  references: [combat-q22]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-physical-resistance
  title: Physical Resistance on enemies
  question: What does an enemy's Physical Resistance do?
  summary: >-
    Against an enemy with Physical Resistance, add up all your Attacks that have no element, sideways
    cards included, and halve the sum, rounding down. Fire, Ice and Cold Fire Attacks are not
    reduced by it.
  standing: official
  asks:
    - >-
      What does Physical Resistance do? | What does an enemy's Physical Resistance do? | How does
      Physical Resistance work on an enemy token? | physical resistance meaning | How do I kill
      a monster that resists normal weapons? | Against an enemy with Physical Resistance, Attacks
      with no element are added up and halved, rounding down; elemental Attacks are not reduced.
    - >-
      How much Attack do I need against Physical Resistance? | The enemy has Armor 4 and Physical
      Resistance, how much plain Attack kills it? | Physical Attack counts half against Physical
      Resistance, so Armor 4 takes plain Attack 8.
    - >-
      Are sideways cards halved by Physical Resistance? | Are sideways cards halved against a
      physically resistant enemy? | does physical resistance halve sideways cards | Yes. Sideways
      cards give physical Attack, which is added up and halved against Physical Resistance.
    - >-
      Can normal Attack kill an enemy with Physical Resistance? | do plain attacks hurt a physically
      resistant monster | do normal attacks work on physical resistance | Yes. Physical Attacks
      still work against Physical Resistance, at half their total, rounded down.
    - >-
      Is an enemy with Physical Resistance immune to normal Attack? | do i need an elemental attack
      against physical resistance | No. Physical Attacks still work against Physical Resistance,
      at half their total, rounded down.
    - >-
      Does Physical Resistance reduce Fire or Ice Attacks? | is elemental attack halved by physical
      resistance | does physical resistance halve fire attacks | No. Physical Resistance does
      not reduce Fire, Ice or Cold Fire Attacks.
    - >-
      Does Physical Resistance halve plain Ranged and Siege Attacks? | is ranged attack with no
      element halved by physical resistance | Yes. Physical Resistance halves every Attack that
      has no element.
  subjects: [physical-resistance, elements]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Defensive Abilities']

- id: basics-poison
  title: Poison
  question: What does Poison do?
  summary: >-
    Each Wound that a Poison attack puts in your hand comes with a second Wound, which goes to
    your discard pile. A Unit wounded by the attack gets two Wounds instead of one. The Block
    needed and the damage dealt do not change.
  standing: official
  asks:
    - >-
      What does Poison do? | poison meaning | How does venom work? | Each Wound that Poison puts
      in your hand adds another to your discard pile, and a Unit it wounds gets two Wounds.
    - >-
      Where do Poison Wounds go? | Where do my Hero's extra Wounds from Poison go? | I took two
      Wounds from a poisonous enemy, what else happens? | For each Wound that a Poison attack
      puts in your hand, a second Wound goes to your discard pile.
    - >-
      Do Poison's extra Wounds go into my hand? | do both poison wounds go to hand | do extra
      poison wounds go in my hand | No. Poison's extra Wounds go to your discard pile.
    - >-
      Do Poison's extra Wounds go to my discard pile? | does poison add wounds to discard | do
      extra poison wounds go to discard | Yes. For each Wound that a Poison attack puts in your
      hand, a second Wound goes to your discard pile.
    - >-
      Does a poisoned Unit get two Wounds? | does poison wound a unit twice | does poison give
      units two wounds | Yes. A Unit wounded by a Poison attack gets two Wounds instead of one.
    - >-
      Does Poison double the damage? | is a poison attack harder to block | does poison do double
      damage | No. Poison changes neither the damage dealt nor the Block needed; it adds extra
      Wounds.
    - >-
      Does Poison work if I block? | am i poisoned by a blocked attack | does poison apply if
      i block | No. Poison adds Wounds only when the attack wounds your Hero or a Unit.
  subjects: [poison, wounds]
  references: [combat-s20]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-summoner
  title: Summon attacks
  question: How does an enemy's Summon attack work?
  summary: >-
    As the Block phase opens, draw a token, normally a brown one, for each Summon icon; a faction's
    summoner draws from its own faction. That monster, with its own abilities, stands in for the
    summoner while you block and assign damage, and the summoner cannot be targeted meanwhile.
    The monster is then discarded for no Fame, and you face the summoner again in the Attack phase.
  standing: official
  asks:
    - >-
      How does summoning work? | How does an enemy's Summon attack work? | summon meaning | What
      do I do when an enemy calls in a creature? | As the Block phase opens, a summoner draws
      a monster, normally brown, that replaces it while you block and assign damage, then is discarded.
    - >-
      When do I draw the summoned monster? | When do I draw the token for a summoning enemy? |
      Draw a summoned monster as the Block phase opens, one for each Summon icon.
    - >-
      Do I have to kill the summoned monster? | I blocked the summoned monster, do I have to kill
      it too? | do i need to kill summoned monsters | No. A summoned monster is discarded after
      damage is assigned, and you face the summoner in the Attack phase.
    - >-
      Do I get Fame for a summoned monster? | does the summoned creature give xp | do i get fame
      for summons | No. A summoned monster is discarded for no Fame.
    - >-
      Does a summoned monster use its own abilities? | does a summoned creature's poison or swift
      apply | do summoned monsters keep their abilities | Yes. A summoned monster attacks with
      its own abilities.
    - >-
      Does the summoned monster stay after combat? | is it the same summoned monster next time
      | do summoned monsters stay on the map | No. A summoned monster is discarded once damage
      has been assigned.
    - >-
      Can I kill a summoner before it summons? | does killing the summoner in the ranged phase
      stop the summon | Yes. The monster is drawn only as the Block phase opens, so a summoner
      defeated earlier summons nothing.
    - >-
      Which pile does a summoned monster come from? | what color token is summoned | A summoned
      monster is normally a brown token; a faction's summoner draws from its own faction.
  subjects: [summoner, monster]
  references: [combat-s23]
  cites: ['Rulebook, Block Phase', 'Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-swiftness
  title: Swift enemies
  question: What does Swiftness on an enemy do?
  summary: >-
    Blocking a Swift enemy takes double its Attack value, so a Swift Attack 3 needs Block 6. Swiftness
    does not raise the damage: unblocked, that attack deals 3.
  standing: official
  asks:
    - >-
      What does Swift do? | What does Swiftness on an enemy do? | How much Block do I need against
      a Swift enemy? | swift meaning | How do I stop a fast monster's attack? | Blocking a Swift
      enemy takes double its Attack value, so Swift Attack 3 needs Block 6.
    - >-
      Do I need double Block against Swift? | is a swift enemy twice as hard to block | does swift
      need double block | does swift double the block needed | Yes. Blocking a Swift enemy takes
      double its Attack value.
    - >-
      Does Swift double the damage? | I did not block a Swift enemy, is the damage doubled? |
      do swift enemies hit twice as hard | does swift do double damage | is swift damage doubled
      | No. Swiftness doubles only the Block needed, so an unblocked Swift Attack 3 deals 3.
    - >-
      Can I block a Swift enemy? | is a swift attack blockable | can swift attacks be blocked
      | Yes. A Swift attack is blocked by Block of double its Attack value.
    - >-
      How much damage does a Swift enemy deal? | unblocked swift damage | An unblocked Swift attack
      deals its normal damage, so Swift Attack 3 deals 3.
  subjects: [swiftness-trait, blocking]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-vampiric
  title: Vampiric
  question: What does Vampiric do?
  summary: >-
    A Vampiric enemy gains 1 Armor for every Unit it wounds and 1 for every Wound it puts in a
    player's hand. The extra Armor lasts until the combat ends.
  standing: official
  asks:
    - >-
      What does Vampiric do? | How much Armor does a Vampiric enemy gain? | vampiric meaning |
      Which monsters get tougher by drawing blood? | A Vampiric enemy gains 1 Armor for every
      Unit it wounds and every Wound it puts in a player's hand, until the combat ends.
    - >-
      Does a Vampiric enemy gain Armor by wounding me? | A Vampiric enemy gave me two Wounds,
      is it harder to kill now? | does vampiric gain armor from my wounds | Yes. A Vampiric enemy
      gains 1 Armor for every Wound it puts in a player's hand.
    - >-
      Does a Vampiric enemy gain Armor by wounding Units? | do unit wounds count for vampiric
      | Yes. A Vampiric enemy gains 1 Armor for every Unit it wounds.
    - >-
      Does a Vampiric enemy keep its Armor after combat? | is the vampiric bonus permanent | does
      vampiric armor stay after combat | No. A Vampiric enemy's extra Armor lasts only until the
      combat ends.
    - >-
      Do Wounds sent to my discard pile count for Vampiric? | do extra poison wounds raise vampiric
      armor | No. Vampiric counts only wounded Units and Wounds put in a player's hand.
  subjects: [vampiric, armor]
  references: [banner-of-fortitude-s2]
  cites: ['Rulebook, Offensive Abilities']

- id: basics-unfortified
  title: Unfortified
  question: What does Unfortified do?
  summary: >-
    An enemy with the Unfortified icon gets no fortification from the site it defends or from
    a Wall. You can therefore hit it with Ranged Attacks in the first phase of combat, even at
    a Keep, Mage Tower or City.
  standing: official
  asks:
    - >-
      What does Unfortified do? | unfortified meaning | Which defenders get no benefit from their
      castle? | An enemy with the Unfortified icon gets no fortification from its site or from
      a Wall, so Ranged Attacks can hit it.
    - >-
      Can Ranged Attack hit an Unfortified enemy in a Keep? | can i shoot an unfortified defender
      in a city | can i use ranged on unfortified enemies | Yes. Ranged Attacks can hit an Unfortified
      enemy in the first phase, even at a Keep, Mage Tower or City.
    - >-
      Do I need Siege against an Unfortified enemy? | The garrison has the Unfortified icon, do
      I still need Siege? | do i need siege for unfortified enemies | No. Ranged Attacks can hit
      an Unfortified enemy in the first phase, even at a Keep, Mage Tower or City.
    - >-
      Does a site fortify an Unfortified enemy? | is an unfortified enemy protected by its keep
      | No. An Unfortified enemy gets no fortification from its site or from a Wall.
  subjects: [unfortified, fortified, ranged-attack]
  references: [combat-s11, combat-s13]
  cites: ['Rulebook, Defensive Abilities']

- id: basics-pursuit
  title: Pursuit
  question: What does a pursuing enemy do?
  summary: >-
    A pursuing enemy is a rampaging enemy that chases one Hero, moving closer at the end of that
    Hero's Movement phase. If it is already adjacent and would step into the Hero's space, it
    attacks, and that fight is the Hero's action. It does not attack across a Wall or where the
    Hero could interact with locals.
  standing: consensus
  asks:
    - >-
      How does Pursuit work? | What does a pursuing enemy do? | pursuit meaning | A pursuing enemy
      chases one Hero, moving closer at the end of that Hero's Movement phase and attacking if
      already adjacent.
    - >-
      When does a pursuing enemy move? | An enemy is chasing me, when does it move? | A pursuing
      enemy moves closer at the end of the Movement phase of the Hero it chases.
    - >-
      When does a pursuing enemy attack? | What happens when a monster following me catches up?
      | A pursuing enemy attacks when it is already adjacent and would step into your space; that
      fight is your action.
    - >-
      Does a pursuer's attack use my action? | is fighting the enemy chasing me my action | Yes.
      The fight with a pursuing enemy that attacks you is your action for the turn.
    - >-
      Can a pursuing enemy attack across a Wall? | can a chasing monster hit me over a wall |
      No. A pursuing enemy does not attack across a Wall.
    - >-
      Can a pursuing enemy attack me in a Village? | does a pursuer attack where i can interact
      | No. A pursuing enemy does not attack where your Hero could interact with locals.
  subjects: [pursuit, rampaging-enemy]
  same_rule: [combat-s31]
  references: [combat-s31]
  cites: ['Compendium, Combat']

- id: basics-fire-attack
  title: Fire Attacks by enemies
  question: How do you block a Fire Attack?
  summary: >-
    Ice Block and Cold Fire Block count in full against a Fire Attack. Physical Block and Fire
    Block count half, rounded down, so Fire Attack 4 takes Ice Block 4 or plain Block 8.
  standing: official
  asks:
    - >-
      How do I block a Fire Attack? | How do you block a Fire Attack? | Which Blocks are efficient
      against a Fire Attack? | What stops an enemy's flames? | What does Fire Attack on an enemy
      token mean? | Ice and Cold Fire Block count in full against a Fire Attack; physical and
      Fire Block count half, rounded down.
    - >-
      Is Fire Block efficient against a Fire Attack? | fire block vs fire attack | does fire block
      count in full against fire | is fire block full value against fire | No. Fire Block counts
      half against a Fire Attack; Ice and Cold Fire Block count in full.
    - >-
      Is Ice Block efficient against a Fire Attack? | does ice block count in full against fire
      | is ice block good against fire | does ice block work on fire attacks | Yes. Ice Block
      and Cold Fire Block count in full against a Fire Attack.
    - >-
      Can I block a Fire Attack with normal Block? | A dragon attacks with fire, can I use ordinary
      Block? | does normal block work against fire | can i block fire with physical block | Yes.
      Physical Block works against a Fire Attack at half value, so Fire Attack 4 takes plain Block
      8.
    - >-
      Is normal Block halved against a Fire Attack? | do i need double plain block against fire
      | is physical block halved against fire | Yes. Physical Block counts half against a Fire
      Attack, rounded down.
    - >-
      Do I need Ice Block to stop a Fire Attack? | is ice the only way to block fire | do i need
      ice block against fire | No. Physical and Fire Block also work against a Fire Attack, at
      half value.
  subjects: [fire-attack, blocking, elements]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-ice-attack
  title: Ice Attacks by enemies
  question: How do you block an Ice Attack?
  summary: >-
    Fire Block and Cold Fire Block count in full against an Ice Attack. Physical Block and Ice
    Block count half, rounded down, so Ice Attack 4 takes Fire Block 4 or plain Block 8.
  standing: official
  asks:
    - >-
      How do I block an Ice Attack? | How do you block an Ice Attack? | Which Blocks are efficient
      against an Ice Attack? | What stops an enemy's frost? | What does Ice Attack on an enemy
      token mean? | Fire and Cold Fire Block count in full against an Ice Attack; physical and
      Ice Block count half, rounded down.
    - >-
      Is Ice Block efficient against an Ice Attack? | ice block vs ice attack | does ice block
      count in full against ice | is ice block full value against ice | No. Ice Block counts half
      against an Ice Attack; Fire and Cold Fire Block count in full.
    - >-
      Is Fire Block efficient against an Ice Attack? | does fire block count in full against ice
      | is fire block good against ice | does fire block work on ice attacks | Yes. Fire Block
      and Cold Fire Block count in full against an Ice Attack.
    - >-
      Can I block an Ice Attack with normal Block? | An enemy attacks with ice, can I use ordinary
      Block? | does normal block work against ice | can i block ice with physical block | Yes.
      Physical Block works against an Ice Attack at half value, so Ice Attack 4 takes plain Block
      8.
    - >-
      Is normal Block halved against an Ice Attack? | do i need double plain block against ice
      | is physical block halved against ice | Yes. Physical Block counts half against an Ice
      Attack, rounded down.
    - >-
      Do I need Fire Block to stop an Ice Attack? | is fire the only way to block ice | do i need
      fire block against ice | No. Physical and Ice Block also work against an Ice Attack, at
      half value.
  subjects: [ice-attack, blocking, elements]
  references: [combat-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Offensive Abilities']

- id: basics-ambush
  title: Enemies with Ambush
  question: What does Ambush on an enemy do?
  summary: >-
    A rampaging enemy with Ambush is provoked from up to 2 spaces away: by a step that both starts
    and ends within 2 spaces of it. If the step does not end adjacent to the enemy, a revealed
    space that is neither mountain nor lake must lie between you.
  points:
    - An Ambush enemy is not provoked if its route to your Hero would cross a Wall.
    - You can still challenge an Ambush enemy only from an adjacent space.
    - >-
      Movement that provokes no rampaging enemies, such as Wings of Wind, also avoids an Ambush.
    - >-
      Enemies get Ambush from a scenario, such as The Hidden Valley, or from the Ambush variant,
      which gives it to every rampaging enemy that is not on a starting tile.
  standing: official
  asks:
    - >-
      What does Ambush on an enemy do? | How does the Ambush ability of rampaging enemies work?
      | ambush trait meaning | How close can I walk past an enemy with Ambush? | A rampaging enemy
      with Ambush is provoked by a step that both starts and ends within 2 spaces of it.
    - >-
      Can an ambushing enemy attack me from two spaces away? | Yes. An Ambush enemy is provoked
      from 2 spaces away, if a revealed space that is neither mountain nor lake lies between you.
    - >-
      Can an enemy ambush me across a Wall? | does an ambushing enemy cross walls | No. An Ambush
      enemy is not provoked if its route to your Hero would cross a Wall.
    - >-
      Can I challenge an Ambush enemy from two spaces away? | can i attack an ambushing enemy
      at range 2 | No. You can challenge an Ambush enemy only from an adjacent space.
    - >-
      Does Wings of Wind avoid an enemy's Ambush? | can i fly past an ambushing enemy | Yes. Movement
      that provokes no rampaging enemies, such as Wings of Wind, also avoids an Ambush.
    - >-
      Which enemies have Ambush? | when do rampaging enemies get ambush | Enemies get Ambush from
      a scenario, such as The Hidden Valley, or from the Ambush variant, which covers rampaging
      enemies off the starting tiles.
  subjects: [ambush-trait, rampaging-enemy]
  same_rule: [basics-ambush-trait]
  references: [combat-q30, basics-ambush-trait]
  cites: [Shades of Tezla p. 2, Shades of Tezla p. 3, Shades of Tezla p. 10]

- id: basics-summoned-monster-limits
  title: What can be done to a summoned monster
  question: What can and cannot be done to a summoned monster?
  summary: >-
    A summoned monster is present only in the Block and Assign Damage phases, so you cannot attack
    it in either attack phase, and it never gives Fame. You can block or weaken its attack, but
    once it is drawn you can no longer cancel that attack.
  points:
    - No effect can target the summoner while its summoned monster stands in for it.
    - >-
      An effect that destroys the blocked enemy, such as Exploding Shield, destroys the summoned
      monster and leaves the summoner alive.
    - A monster summoned by a City's defender gets that City's bonus.
    - A summoner from a Shades of Tezla faction summons tokens of its own faction.
  standing: official
  asks:
    - >-
      What can I do to a summoned monster? | What can and cannot be done to a summoned monster?
      | summoned monster limits | Which effects work on a summoned creature? | You can block or
      weaken a summoned monster's attack, but cannot attack the monster or cancel its attack once
      it is drawn.
    - >-
      Can I attack a summoned monster? | can i shoot the summoned creature | can i attack the
      summoned enemy | No. A summoned monster is present only in the Block and Assign Damage phases,
      so you cannot attack it.
    - >-
      Can I reduce a summoned monster's attack? | can i block a summoned monster | can i block
      the summoned enemy | Yes. You can block or weaken a summoned monster's attack.
    - >-
      Can I cancel a summoned monster's attack? | can i stop the summoned creature from attacking
      after seeing it | No. Once a summoned monster is drawn, its attack can no longer be canceled.
    - >-
      Can I target the summoner while its monster is out? | can i use an effect on the summoner
      after it summons in the block phase | No. No effect can target the summoner while its summoned
      monster stands in for it.
    - >-
      Does destroying a summoned monster kill the summoner? | does exploding shield kill the summoner
      | No. An effect that destroys the blocked enemy destroys the summoned monster and leaves
      the summoner alive.
    - >-
      Does a summoned monster get the City's bonus? | do city bonuses apply to summons | Yes.
      A monster summoned by a City's defender gets that City's bonus.
    - >-
      What does a faction's summoner summon? | tezla summoner which pile | A summoner from a Shades
      of Tezla faction summons tokens of its own faction.
  subjects: [summoner, monster]
  references: [basics-summoner, combat-s23, cities-s4]
  cites: ['Rulebook, Block Phase', 'Rulebook, Assign Damage Phase', 'Official FAQ, Combat', 'Official
      FAQ, Cities', 'Compendium, Combat S23', Shades of Tezla p. 2]

- id: basics-enemy-colors
  title: Enemy token colors
  question: What does each color of enemy token stand for?
  summary: >-
    Green tokens are Orcs, red ones Draconum and brown ones monsters. Gray tokens garrison Keeps,
    violet ones Mage Towers and white ones Cities.
  points:
    - Shades of Tezla adds green, brown and red tokens that belong to its two factions.
    - Ancient Ruins can call for enemy tokens of any of the six colors.
    - Volkare's army is drawn from the green, gray, red and white piles.
  standing: official
  tables: [{columns: [Color, Where it is met], rows: [[Green, Rampaging Orcs], [Gray, 'Keeps;
            the Blue, Green and White Cities'], [Violet, 'Mage Towers, burning a Monastery; the
            Blue and Red Cities'], [Brown, 'Dungeons, Monster Dens, Spawning Grounds, Mazes, summons;
            the Green and Red Cities'], [Red, 'Rampaging Draconum, Tombs, Labyrinths'], [White,
          All four Cities]]}]
  asks:
    - >-
      What do the enemy token colors mean? | What does each color of enemy token stand for? |
      enemy pile colors | Which enemy pile do I draw from for each site? | Green tokens are Orcs,
      red Draconum and brown monsters; gray tokens garrison Keeps, violet Mage Towers and white
      Cities.
    - >-
      What are the purple enemy tokens? | where are violet tokens used | Violet enemies defend
      Mage Towers, Monasteries being burned, and the Blue and Red Cities.
    - >-
      Where are brown enemies used? | what are the brown tokens | Brown enemies appear in Dungeons,
      Monster Dens, Spawning Grounds, Mazes and the Green and Red Cities, and as summoned monsters.
    - >-
      What are the gray enemy tokens? | where are grey enemies used | Gray enemies defend Keeps
      and the Blue, Green and White Cities.
    - >-
      What are the red enemy tokens? | which tokens are the dragons | Red enemies are Draconum,
      met rampaging and in Tombs and Labyrinths.
    - >-
      What are the white enemy tokens? | where are white enemies used | White enemies defend all
      four Cities.
    - >-
      What are the green enemy tokens? | which tokens are the orcs | Green enemies are Orcs, usually
      met rampaging.
    - >-
      Which colors make up Volkare's army? | what piles does volkare draw from | Volkare's army
      is drawn from the green, gray, red and white piles.
  subjects: [enemy-tokens]
  cites: ['Rulebook, Combat with Enemies', Site description cards, Lost Legion p. 5, Lost Legion
      pp. 7-9, Shades of Tezla p. 2]
