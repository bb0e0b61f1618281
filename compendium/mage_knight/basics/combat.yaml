section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-combat-phases
  title: The four combat phases
  question: What are the phases of a combat?
  summary: After the enemies are revealed, a combat runs through four phases, once each.
  points:
    - 'First, Ranged and Siege Attack: try to defeat enemies before they strike.'
    - 'Second, Block: the survivors attack and you may block them.'
    - 'Third, Assign Damage: unblocked attacks wound your Units or Hero.'
    - 'Fourth, Attack: use any kind of Attack on the enemies left. The combat then ends.'
  standing: official
  asks:
    - >-
      How does combat work? | what is the order of combat | steps of a fight | What are the phases
      of a combat? | combat order | Combat has four phases, once each: Ranged and Siege Attack,
      Block, Assign Damage, and Attack.
    - >-
      Who attacks first in combat? | who goes first in a fight | Who strikes first, me or the
      enemy? | Your Ranged and Siege Attacks come first, then the surviving enemies attack, and
      your other Attacks come last.
    - >-
      Does combat last several rounds? | do the combat phases repeat | do i keep fighting until
      the enemy is dead | Does a fight go on for several rounds until someone dies? | are there
      multiple rounds of combat | does combat have more than one round | No. A combat against
      enemies runs through its four phases once and then ends.
    - >-
      Is there only one round of combat? | does combat end after the attack phase | is combat
      only one round | Yes. A combat against enemies runs through its four phases once and ends
      after the Attack phase.
    - >-
      Do I block before I attack? | does the enemy hit before my melee attack | does block come
      before attack | does the enemy attack before melee | Yes. Blocking comes before the Attack
      phase; only Ranged and Siege Attacks come earlier.
    - >-
      Can I use a normal Attack before blocking? | can i melee before the enemy attacks | No.
      Only Ranged and Siege Attacks come before the Block phase.
    - >-
      Do I take damage before the Attack phase? | do i get wounds before my melee attack | Yes.
      Unblocked attacks wound your Units or Hero before the Attack phase.
    - >-
      Can I attack after taking damage? | can i still attack after getting wounds | can i attack
      after being wounded | can i attack after i take wounds | Yes. The Attack phase follows the
      Assign Damage phase.
    - >-
      Do enemies attack again after my Attack phase? | does a surviving enemy hit me a second
      time | does the enemy attack again after melee | No. The combat ends after your Attack phase.
  subjects: [combat]
  references: [combat-q1]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-starting-combat
  title: Ways to start a combat
  question: How do you start a combat with enemies?
  summary: >-
    You start a combat by moving into an unconquered Keep, Mage Tower or City, or an opponent's
    Keep; by declaring that you enter the adventure site or burn the Monastery you stand on; by
    challenging an adjacent rampaging enemy; or by provoking one, stepping between two spaces
    that both touch it.
  standing: official
  asks:
    - >-
      How do I start a combat? | when does a fight happen | How do you start a combat with enemies?
      | What initiates combat? | how to start a fight | In what ways can I get into a battle?
      | You start a combat by assaulting a fortified site, entering an adventure site, burning
      a Monastery, or challenging or provoking a rampaging enemy.
    - >-
      How do I attack a rampaging enemy? | how do i fight an orc on the map | how do i challenge
      a draconum | I am next to an orc, how do I attack it? | Challenge a rampaging enemy from
      an adjacent space, or provoke it by stepping between two spaces that both touch it.
    - >-
      Can I attack a rampaging enemy from an adjacent space? | can i fight an orc next to me |
      can i attack an adjacent orc | can i challenge an orc next to me | Yes. You may challenge
      a rampaging enemy that is adjacent to you.
    - >-
      Do I move onto an orc's space to fight it? | do i have to enter a rampaging enemy's hex
      to attack | do i move into an orc to attack | No. You challenge a rampaging enemy from an
      adjacent space.
    - >-
      How do I attack a Keep, Mage Tower or City? | how do i start an assault | You start an assault
      by moving into an unconquered Keep, Mage Tower or City, or an opponent's Keep.
    - >-
      Can I assault a Keep from an adjacent space? | can i attack a mage tower without moving
      in | can i attack a keep from next to it | No. An assault starts when you move into the
      site's space.
    - >-
      How do I enter an adventure site? | how do i start a dungeon fight | Stand on the adventure
      site's space and declare that you enter it, which starts the combat.
  subjects: [combat]
  references: [combat-q1]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-one-combat-per-turn
  title: One combat a turn
  question: Can you fight more than one combat in a turn?
  verdict: no
  summary: >-
    A turn allows a single combat, although several enemies may take part in it. Fighting enemy
    tokens and fighting another player are different actions, so they never share a turn.
  standing: official
  asks:
    - >-
      Can I fight twice in one turn? | can i attack again after a combat | can i have two battles
      in a turn | Can you fight more than one combat in a turn? | two fights one turn | I just
      killed an orc and have cards left, can I start another fight? | can i have two combats in
      one turn | can i fight twice per turn | No. A turn allows a single combat, although several
      enemies may take part in it.
    - >-
      How many combats can I have per turn? | how many fights in a turn | How many combats are
      allowed per turn? | A turn allows one combat, although several enemies may take part in
      it.
    - >-
      Am I limited to one combat per turn? | only one fight a turn | is it one combat per turn
      | Yes. A turn allows a single combat, although several enemies may take part in it.
    - >-
      Can I fight enemies and another player in one turn? | can i do pvp and fight a monster the
      same turn | Can I battle monsters and another player at once? | No. Fighting enemy tokens
      and fighting another player are different actions, so they never share a turn.
  subjects: [combat]
  references: [easily-forgotten-rules-n25]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-enemies-joining-combat
  title: Enemies from several spaces
  question: Can enemies from several spaces take part in one combat?
  verdict: yes
  summary: >-
    You may challenge any or all of the rampaging enemies next to you, and you must fight all
    that your move provokes. Rampaging enemies can also join an assault; the site does not fortify
    them, and you can conquer it without beating them. None may be added when you enter an adventure
    site or burn a Monastery.
  standing: official
  asks:
    - >-
      Can I fight two rampaging enemies at once? | can i attack two orcs in the same combat |
      Can enemies from several spaces take part in one combat? | Can I challenge two rampaging
      enemies at once? | fight two orcs together | can i fight two orcs at once | Yes. You may
      challenge any or all of the rampaging enemies next to you in one combat.
    - >-
      Do I have to challenge every adjacent rampaging enemy? | must i fight both orcs next to
      me | do i have to fight both adjacent orcs | No. You choose which adjacent rampaging enemies
      to challenge; only those that your move provokes must be fought.
    - >-
      Can I challenge just one of two adjacent orcs? | I am beside two orcs, may I pick just one?
      | Yes. You may challenge any of the adjacent rampaging enemies, though you must fight all
      that your move provokes.
    - >-
      Do I have to fight every enemy I provoke? | if i provoke two orcs do i fight both | Yes.
      You must fight all the rampaging enemies that your move provokes.
    - >-
      Can rampaging enemies join an assault? | can i fight an orc and a keep together | My assault
      on a Keep provoked an orc, do I fight both? | Yes. Rampaging enemies can join an assault,
      and any that your move provokes must be fought along with the defenders.
    - >-
      Must I defeat a joining orc to conquer the site? | do i need to kill the rampager too to
      take the keep | No. You can conquer a site without beating the rampaging enemies that joined
      the assault.
    - >-
      Is a rampaging enemy fortified when it joins an assault? | does the keep fortify a provoked
      orc | are orcs fortified when they join an assault | No. The site does not fortify rampaging
      enemies that join an assault.
    - >-
      Can I add a rampaging enemy to an adventure site fight? | can i fight an orc and a dungeon
      together | No. Rampaging enemies cannot be added when you enter an adventure site or burn
      a Monastery.
  subjects: [combat, rampaging-enemy]
  references: [easily-forgotten-rules-n25, easily-forgotten-rules-n44, combat-s14]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-ranged-and-siege-phase
  title: The Ranged and Siege phase
  question: How does the Ranged and Siege Attack phase work?
  summary: >-
    Pick one or more enemies and play Ranged and Siege Attacks that together reach their Armor.
    A fortified target allows only Siege Attacks, and a doubly fortified one allows none. Enemies
    defeated this way leave at once and never attack you. You may make several attacks or none;
    ordinary Attacks and sideways cards cannot be used.
  standing: official
  asks:
    - >-
      How do Ranged Attacks work? | what happens in the ranged phase | How does the Ranged and
      Siege Attack phase work? | how do ranged attacks work | In the first combat phase, Ranged
      and Siege Attacks that reach an enemy's Armor defeat it before it attacks.
    - >-
      Does an enemy killed by Ranged Attack still attack? | do i have to block an enemy i killed
      at range | does an enemy killed at range hit back | No. Enemies defeated in the Ranged and
      Siege Attack phase leave at once and never attack you.
    - >-
      Can I kill an enemy before it attacks? | do i avoid damage by killing it with ranged | Can
      I shoot a monster before it hits me? | can i kill enemies before blocking | Yes. An enemy
      defeated in the Ranged and Siege Attack phase never attacks you.
    - >-
      Can I use normal Attack in the ranged phase? | can melee attack be played in the first phase
      | Can I add a normal Attack to my Ranged Attack in the first phase? | can i use melee in
      the ranged phase | No. Ordinary Attacks and sideways cards cannot be used in the Ranged
      and Siege Attack phase.
    - >-
      Can I combine Ranged and Siege Attack? | do siege and ranged add together | Depends. Ranged
      and Siege Attacks add together, except that in the first phase a fortified target allows
      only Siege Attacks.
    - >-
      Can I use Ranged Attack on fortified enemies in the first phase? | does ranged hit a fortified
      enemy in the ranged phase | No. In the Ranged and Siege Attack phase, a fortified target
      allows only Siege Attacks.
    - >-
      Can I skip the ranged phase? | is the ranged phase optional | can i skip ranged attacks
      | Yes. You may make several attacks or none in the Ranged and Siege Attack phase.
    - >-
      Can I make several attacks in the ranged phase? | can i shoot two enemies separately | Yes.
      You may make several attacks in the Ranged and Siege Attack phase.
  subjects: [ranged-attack, siege-attack, combat]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-ranged-versus-siege
  title: Ranged compared with Siege
  question: What is the difference between Ranged Attack and Siege Attack?
  summary: >-
    Both work in the first phase of combat, but Siege Attack can also hit fortified enemies there,
    which Ranged Attack cannot. Neither can hit a doubly fortified enemy in that phase. Against
    enemies with no fortification, and in the Attack phase, the two are alike.
  standing: official
  asks:
    - >-
      How do Ranged and Siege Attack differ? | what is siege attack | What is the difference between
      Ranged Attack and Siege Attack? | What does Siege Attack do? | ranged vs siege | Why is
      siege better than ranged? | Both Ranged and Siege Attack work in the first combat phase,
      but only Siege Attack can hit fortified enemies there.
    - >-
      Can I use Siege Attack on unfortified enemies? | does siege work as ranged | can siege be
      used on any normal enemy | Can I use Siege Attack on an orc in the open? | can i use siege
      as ranged attack | can i use siege against orcs | Yes. Against enemies with no fortification,
      Siege Attack works just like Ranged Attack.
    - >-
      Is Siege Attack only for fortified enemies? | is siege only for keeps and cities | No. Siege
      Attack also works against enemies with no fortification, just like Ranged Attack.
    - >-
      Can Siege Attack hit a fortified enemy? | does siege get past fortification | does siege
      work against fortified enemies | can i siege a fortified enemy | Yes. Siege Attack hits
      a fortified enemy in the first phase, unless that enemy is doubly fortified.
    - >-
      Can Ranged Attack hit a fortified enemy? | can i use ranged against a keep | Depends. Ranged
      Attack cannot hit a fortified enemy in the first phase, but works normally in the Attack
      phase.
  subjects: [siege-attack, ranged-attack]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase']

- id: basics-double-fortification
  title: Fortified twice
  question: Can Siege Attack hit a doubly fortified enemy in the Ranged and Siege Attack phase?
  verdict: no
  summary: >-
    A doubly fortified enemy is out of reach for the whole Ranged and Siege Attack phase, Siege
    Attacks included. That covers a fortified site's defender that has the Fortified icon too,
    or that you assault across a Wall. You can attack it normally in the Attack phase.
  standing: official
  asks:
    - >-
      What does double fortification mean? | when is an enemy fortified twice | A fortified site's
      defender with the Fortified icon, or assaulted across a Wall, cannot be attacked at all
      in the Ranged and Siege phase.
    - >-
      Can Siege Attack hit a doubly fortified enemy in the first phase? | does siege work on double
      fortified in the ranged phase | Can Siege Attack hit a doubly fortified enemy in the Ranged
      and Siege Attack phase? | No. A doubly fortified enemy is out of reach for the whole Ranged
      and Siege Attack phase.
    - >-
      Can I use Siege Attack on a doubly fortified enemy? | double fortified siege | The Keep's
      defender has its own Fortified icon, can I siege it? | Depends. Siege Attack cannot hit
      a doubly fortified enemy in the first phase, but works normally in the Attack phase.
    - >-
      How do I kill a doubly fortified enemy? | How do I kill a fortified guard inside a castle?
      | You attack a doubly fortified enemy normally in the Attack phase.
    - >-
      Can I attack a doubly fortified enemy in melee? | can double fortified enemies be killed
      in the attack phase | Yes. A doubly fortified enemy can be attacked normally in the Attack
      phase.
    - >-
      Is a Fortified enemy in a Keep doubly fortified? | does the fortified icon stack with the
      site | Yes. A fortified site's defender that also has the Fortified icon is doubly fortified.
    - >-
      Does assaulting across a Wall make defenders doubly fortified? | does a wall stack with
      a keep's fortification | Yes. A fortified site's defender that you assault across a Wall
      is doubly fortified.
  subjects: [fortified, siege-attack]
  references: [combat-s13, combat-s11]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase']

- id: basics-attack-phase
  title: The Attack phase
  question: How do you defeat an enemy in the Attack phase?
  summary: >-
    Play Attack at least equal to the enemy's Armor, after halving whatever it resists. You can
    add together cards, Units, Skills and sideways cards, in any mix of elements, and fortification
    is ignored. The enemy need not have been blocked.
  standing: official
  asks:
    - >-
      How do I defeat an enemy? | how much attack do i need | How do you defeat an enemy in the
      Attack phase? | how to kill an enemy | How does melee work? | Play Attack at least equal
      to the enemy's Armor, after halving whatever the enemy resists.
    - >-
      Is Attack equal to the enemy's Armor enough? | does matching armor kill the enemy | I have
      Attack 4 against Armor 4, is that enough? | does attack equal to armor kill | is matching
      the enemy's armor enough | Yes. Attack equal to the enemy's Armor defeats it, after halving
      whatever it resists.
    - >-
      Must my Attack exceed the enemy's Armor? | do i need more attack than its armor | does attack
      have to exceed armor | do i have to exceed the enemy's armor | No. Attack equal to the enemy's
      Armor is enough, after halving whatever it resists.
    - >-
      Do I need to match or beat the enemy's Armor? | Does my Attack have to equal or exceed the
      enemy's Armor? | Your Attack must be at least equal to the enemy's Armor, after halving
      whatever the enemy resists.
    - >-
      Can I attack an enemy I did not block? | can i attack without blocking | Can I still attack
      an enemy I did not block? | can i attack if i didn't block | can i kill an unblocked enemy
      | Yes. An enemy need not have been blocked for you to attack it.
    - >-
      Does fortification matter in the Attack phase? | does fortified affect melee | does fortified
      matter in melee | No. Fortification is ignored in the Attack phase.
    - >-
      Can I combine different elements in one attack? | can i add fire attack to physical attack
      | can i combine fire and ice attacks | can i mix attack types in melee | Yes. Attacks of
      any mix of elements add together, after halving whatever the enemy resists.
    - >-
      Can I play cards sideways in the Attack phase? | can sideways cards add to a melee attack
      | can i attack with sideways cards in melee | Yes. Sideways cards add to cards, Units and
      Skills in the Attack phase.
    - >-
      Can Units and cards attack together? | can i add my unit's attack to mine | can i attack
      with units and cards | Yes. In the Attack phase, Attack from cards, Units, Skills and sideways
      cards all adds together.
  subjects: [attack-phase, combat]
  references: [combat-s6]
  cites: ['Rulebook, Attack Phase']

- id: basics-ranged-in-attack-phase
  title: Ranged Attack in melee
  question: Can Ranged and Siege Attacks be played in the Attack phase?
  verdict: yes
  summary: >-
    Ranged and Siege Attacks played in the Attack phase count as ordinary Attack and add to any
    other Attack, even against fortified enemies. Points already played in the first phase do
    not carry over.
  standing: official
  asks:
    - >-
      Can I use Ranged Attack in the Attack phase? | can ranged be used as a normal attack | can
      i use ranged attack in melee | Can Ranged and Siege Attacks be played in the Attack phase?
      | ranged in melee | Do bows work in close combat? | does ranged attack work in melee | can
      ranged attack be used as melee | Yes. Ranged and Siege Attacks played in the Attack phase
      count as ordinary Attack.
    - >-
      Can I use Siege Attack in the Attack phase? | can siege be used in melee | I held back a
      Siege Attack card, can I use it after blocking? | does siege attack work in melee | can
      i use siege as normal attack | Yes. Siege Attack played in the Attack phase counts as ordinary
      Attack.
    - >-
      Can I add Ranged Attack to normal Attack in melee? | Can I combine Ranged Attack with normal
      Attack in the last phase? | can i combine ranged and melee in the attack phase | Yes. In
      the Attack phase, Ranged and Siege Attacks add to any other Attack.
    - >-
      Is Ranged Attack only for the first phase? | must ranged attacks be used in the ranged phase
      | No. Ranged and Siege Attacks can also be played in the Attack phase, as ordinary Attack.
    - >-
      Does Ranged Attack work on fortified enemies in melee? | can i use ranged on a keep in the
      attack phase | Yes. In the Attack phase, Ranged Attack counts as ordinary Attack, even against
      fortified enemies.
    - >-
      Does Ranged Attack carry over to the Attack phase? | do points from the ranged phase count
      in melee | does played ranged damage carry into melee | No. Attack points already played
      in the first phase do not carry over to the Attack phase.
  subjects: [ranged-attack, attack-phase, siege-attack]
  same_rule: [combat-s6]
  references: [combat-s6]
  cites: ['Rulebook, Attack Phase']

- id: basics-grouping-enemies
  title: Attacking several enemies together
  question: Can one attack defeat several enemies?
  verdict: yes
  summary: >-
    In either attack phase you may target a group and defeat it all by reaching its combined Armor,
    or make separate attacks instead. A resistance on any member halves that element for the whole
    attack, and in the first phase one fortified member rules out Ranged Attacks.
  standing: official
  asks:
    - >-
      Can one attack defeat several enemies? | can i attack multiple enemies at once | can i group
      enemies for an attack | kill two enemies one attack | can i attack two enemies at once |
      can i kill two enemies with one attack | Yes. You may target a group of enemies and defeat
      them all by reaching their combined Armor.
    - >-
      How do I attack several enemies? | how does grouping enemies work | How do I attack a group
      of enemies? | Either target a group of enemies and reach their combined Armor, or make separate
      attacks.
    - >-
      Do I add up the Armor of grouped enemies? | I have Attack 7 against Armor 3 and Armor 4,
      do both die? | Yes. A group of enemies is defeated by Attack that reaches their combined
      Armor, after halving for any resistance in the group.
    - >-
      Can I split one Attack card between enemies? | can i divide my attack among monsters | Can
      I split one big attack card between monsters? | Depends. One Attack can defeat several enemies
      only if you target them as a group and reach their combined Armor.
    - >-
      Do I have to attack all the enemies together? | must i group the enemies | do i have to
      attack every enemy together | No. You may make separate attacks instead of targeting the
      enemies as a group.
    - >-
      Can I attack enemies one at a time? | can i make separate attacks on each enemy | can i
      attack enemies separately | Yes. In either attack phase you may make separate attacks instead
      of grouping the enemies.
    - >-
      Does one enemy's resistance apply to the whole group? | are resistances shared when grouping
      enemies | Yes. A resistance on any member of a group halves that element for the whole attack.
    - >-
      Can I group enemies in the ranged phase? | can one ranged attack kill two enemies | Yes.
      Enemies can be grouped in the first phase, but one fortified member rules out Ranged Attacks
      against that group.
  subjects: [grouping-enemies, combat]
  references: [combat-s12, easily-forgotten-rules-n47]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Attack Phase']

- id: basics-excess-attack
  title: Leftover Attack
  question: Can leftover Attack points be saved for another attack?
  verdict: no
  summary: >-
    Attack beyond what the target needs is lost; it cannot pass to a separate attack or a later
    phase. To use one large Attack on several enemies, target them as a group from the start.
  standing: official
  asks:
    - >-
      Does leftover Attack carry over? | can i use excess attack on another enemy | Can leftover
      Attack points be saved for another attack? | Does excess Attack carry over? | I played Attack
      6 on Armor 3, can the rest go to the next enemy? | Can I bank spare attack for later? |
      does extra attack carry over | does overkill damage carry over | No. Attack beyond what
      the target needs is lost; to hit several enemies, target them as a group from the start.
    - >-
      Is excess Attack lost? | is extra damage wasted | do i lose leftover attack | Yes. Attack
      beyond what the target needs cannot pass to a separate attack or a later phase.
    - >-
      What happens to leftover Attack? | what if i have more attack than i need | overkill | Attack
      beyond what the target needs is lost.
    - >-
      How do I use one big Attack on two enemies? | how do i avoid wasting a large attack | Target
      the enemies as a group from the start to use one large Attack on several of them.
  subjects: [combat, attack-phase]
  references: [miscellaneous-s9, miscellaneous-s1]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-insufficient-attack
  title: Attacks that fall short
  question: Does an enemy keep damage from an attack that fails to defeat it?
  verdict: no
  summary: >-
    An attack below the target's Armor does no harm at all, and its points do not carry over to
    a later phase or turn. Ordinary enemies are never partly hurt; a faction leader can be worn
    down, but only by whole levels.
  standing: official
  asks:
    - >-
      Does damage on enemies carry over? | do enemies stay damaged between turns | Does an enemy
      keep damage from an attack that fails to defeat it? | Does partial damage on an enemy carry
      over? | do enemies keep damage | does damage stay on enemies | No. An attack below an enemy's
      Armor does no harm, and its points do not carry over to a later phase or turn.
    - >-
      Can I partly damage an enemy? | can i wound an enemy without killing it | do enemies have
      hit points | Can I wear a monster down over several turns? | can enemies be partly damaged
      | do monsters have health | No. Ordinary enemies are never partly hurt; only a faction leader
      can be worn down, by whole levels.
    - >-
      Do I have to kill an enemy in one attack? | is attacking all or nothing | must one attack
      total reach the full armor | Yes. An ordinary enemy falls only to a single attack that reaches
      its Armor; a smaller attack does no harm.
    - >-
      Can I damage an enemy at range and finish it in melee? | does ranged damage add to my later
      melee attack | I did Ranged Attack 2 to Armor 5, do I need only 3 in melee? | No. A Ranged
      Attack below the enemy's Armor does no harm, and its points do not carry over to the Attack
      phase.
    - >-
      What happens if my Attack is less than the Armor? | what if i don't have enough attack |
      An attack below the target's Armor does no harm at all.
    - >-
      Can a faction leader be worn down? | Yes. A faction leader can be worn down, but only by
      whole levels.
  subjects: [combat, armor]
  references: [combat-s28]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-attack-against-resistance
  title: Totaling resisted Attacks
  question: How is Attack totaled against an enemy with resistances?
  summary: >-
    Add up every Attack the target resists, halve that sum once and round down, then add the other
    Attacks in full. Against Physical Resistance, Attack 3 plus Attack 2 plus Fire Attack 3 comes
    to 5.
  standing: official
  asks:
    - >-
      How do I total Attack against resistance? | how is attack halved by resistance | How is
      Attack totaled against an enemy with resistances? | I play two resisted Attack cards, do
      I halve each or the sum? | Add up every Attack the target resists, halve that sum once and
      round down, then add the other Attacks in full.
    - >-
      Is a resisted Attack rounded up or down? | how do i round halved attack | How are inefficient
      Attacks rounded? | resistance round up or down | The sum of all resisted Attacks is halved
      and rounded down.
    - >-
      Do I halve each resisted Attack separately? | do i halve attack card by card | No. Add up
      all the resisted Attacks first, then halve the sum once, rounding down.
    - >-
      Can I mix resisted and unresisted Attacks? | Can I mix fire, ice and normal attacks on one
      monster? | Yes. Attacks of different elements combine: halve the resisted sum, rounding
      down, and add the rest in full.
    - >-
      Can I hurt an enemy with an element it resists? | can physical attack kill a physical resistant
      enemy | can i damage a resistant enemy | Yes. Resisted Attack still counts, at half its
      total, rounded down.
    - >-
      Does resistance make an enemy immune to that Attack? | does resistance cancel my attack
      completely | does resistance mean immune | No. Resistance only halves the Attacks of that
      element, rounding down.
  subjects: [elements, combat]
  references: [combat-s4]
  cites: ['Rulebook, Ranged and Siege Attack Phase']

- id: basics-cold-fire-against-resistance
  title: Your Cold Fire Attacks
  question: When is your Cold Fire Attack halved?
  summary: >-
    Your Cold Fire Attack is halved only if one targeted enemy has Fire Resistance and Ice Resistance
    together. Either resistance alone, or Physical Resistance, leaves it at full strength.
  standing: official
  asks:
    - >-
      When is my Cold Fire Attack halved? | how does cold fire attack work against resistance
      | When is your Cold Fire Attack halved? | what resists cold fire | What if a monster has
      both Fire and Ice Resistance? | Your Cold Fire Attack is halved only if one targeted enemy
      has both Fire Resistance and Ice Resistance.
    - >-
      Does Fire Resistance alone halve Cold Fire? | Does Fire Resistance alone halve a Cold Fire
      Attack? | No. Fire Resistance alone leaves a Cold Fire Attack at full strength.
    - >-
      Does Ice Resistance alone halve Cold Fire? | No. Ice Resistance alone leaves a Cold Fire
      Attack at full strength.
    - >-
      Does Cold Fire count in full against a single resistance? | The enemy resists only ice,
      does my Cold Fire Attack count in full? | Yes. Cold Fire Attack is at full strength unless
      one targeted enemy has both Fire and Ice Resistance.
    - >-
      Does Physical Resistance halve Cold Fire? | does physical resistance affect cold fire attack
      | No. Physical Resistance leaves a Cold Fire Attack at full strength.
    - >-
      Is Cold Fire halved by Fire and Ice Resistance together? | does an enemy with both resistances
      resist cold fire | Yes. An enemy with both Fire and Ice Resistance halves your Cold Fire
      Attack.
  subjects: [cold-fire, fire-resistance, ice-resistance]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Defensive Abilities']

- id: basics-fame-for-enemies
  title: Fame for defeated enemies
  question: When do you gain Fame for defeating an enemy?
  summary: >-
    You score the Fame printed at the bottom of an enemy token the moment you defeat it, even
    if other enemies survive. The garrison of an opponent's Keep is worth half, rounded up, and
    a summoned monster nothing. Any level this earns waits until your turn ends.
  standing: official
  asks:
    - >-
      How much Fame do I get for an enemy? | where is the fame on an enemy token | How much Fame
      is an enemy worth? | xp for kills | A defeated enemy gives the Fame printed at the bottom
      of its token.
    - >-
      When do I get Fame for a kill? | when do i move my fame marker | When do you gain Fame for
      defeating an enemy? | You score an enemy's Fame the moment you defeat it, even if other
      enemies survive.
    - >-
      Do I get Fame if I kill only some enemies? | do i keep fame from a failed assault | I killed
      one of two enemies, do I get its Fame? | do i get fame for killing just one enemy | Yes.
      You score each defeated enemy's Fame, even if other enemies survive.
    - >-
      Must I defeat all the enemies to get Fame? | do i need to win the fight to get xp | No.
      You score each enemy's Fame as you defeat it, even if other enemies survive.
    - >-
      Do I level up during combat? | do i level up immediately | Do I level up in the middle of
      a fight? | can i level up mid combat | do i level up right away | No. Any level that you
      earn waits until your turn ends.
    - >-
      Do summoned monsters give Fame? | do i get xp for a summoned enemy | do i get fame for summoned
      enemies | do summons give fame | No. A summoned monster is worth no Fame.
    - >-
      How much Fame is an opponent's Keep garrison worth? | fame for taking another player's keep
      | The garrison of an opponent's Keep is worth half its Fame, rounded up.
  subjects: [fame, combat]
  references: [combat-s36, basic-rule-misunderstandings-n5]
  cites: ['Rulebook, Ranged and Siege Attack Phase', 'Rulebook, End of the Turn']

- id: basics-winning-combat
  title: After winning a combat
  question: What do you get for defeating all the enemies in a combat?
  summary: >-
    Besides each enemy's Fame, the result depends on what you fought; site rewards are collected
    as your turn ends.
  points:
    - >-
      Rampaging enemies: Reputation +1 per Orc Marauder and +2 per Draconum, and no Shield token.
    - 'Adventure site: place your Shield token and take the site''s reward.'
    - >-
      Keep or Mage Tower: stay there and place your Shield token; a Mage Tower also gives a Spell.
    - >-
      City: each defender you defeated earns a Shield token on its card, and whoever has the most
      there leads the City.
    - 'Monastery: it is burned; place your Shield token and take an Artifact.'
  standing: official
  asks:
    - >-
      What do I get for winning a combat? | what happens after i win a fight | What do you get
      for defeating all the enemies in a combat? | What are the outcomes of a won combat? | won
      fight now what | I beat every enemy, what happens next? | What loot comes from winning a
      battle? | You get each enemy's Fame, plus Reputation for rampaging enemies or a Shield token
      and any reward for a site.
    - >-
      What do I get for killing a rampaging enemy? | reward for killing an orc | Besides its Fame,
      a rampaging enemy gives Reputation: +1 for Orc Marauders and +2 for a Draconum.
    - >-
      Do I place a Shield for killing a rampaging enemy? | do i put a shield where the orc was
      | do i put a shield on dead orcs | No. Defeating a rampaging enemy earns no Shield token.
    - >-
      Do I place a Shield on an adventure site I beat? | do i mark a cleared dungeon | Yes. Conquering
      an adventure site lets you place your Shield token and take the site's reward.
    - >-
      Do I stay on a Keep after conquering it? | do i stay in a mage tower after winning | Yes.
      After conquering a Keep or Mage Tower you stay there and place your Shield token.
    - >-
      What do I get for conquering a Mage Tower? | mage tower reward | Conquering a Mage Tower
      gives you a Spell as well as the defender's Fame, and you place your Shield token there.
    - >-
      What do I get for burning a Monastery? | reward for burning a monastery | Winning the fight
      burns the Monastery: you place your Shield token and take an Artifact.
    - >-
      What do I get for defeating City defenders? | Each City defender you defeat gives its Fame
      and a Shield token on the City card; whoever has the most there leads the City.
    - >-
      When do I collect a site's reward? | when do i get the loot | Site rewards are collected
      as your turn ends.
  subjects: [rewards, combat, shield-tokens]
  references: [combat-s36, basic-rule-misunderstandings-n20]
  cites: ['Rulebook, Combat Outcomes']

- id: basics-failing-combat
  title: Enemies left undefeated
  question: What happens if you fail to defeat the enemies in a combat?
  summary: >-
    The combat simply ends: you keep your Wounds and the Fame for any kills, but a site with defenders
    left gives no reward.
  points:
    - A surviving rampaging enemy stays where it is.
    - >-
      Survivors in a Dungeon, Tomb or Monastery are discarded, and the next attempt draws afresh.
    - Survivors in a Monster Den, Spawning Grounds or Ruins stay for the next attempt.
    - >-
      After a failed assault you go back to the space you came from, taking no Wound for that
      step.
  standing: official
  asks:
    - >-
      What happens if I don't defeat the enemy? | what happens if i lose a combat | What happens
      if you fail to defeat the enemies in a combat? | lost a fight | I could not kill the monster,
      what now? | Is there a penalty for losing a battle? | The combat ends: you keep your Wounds
      and the Fame for any kills, but a site with defenders left gives no reward.
    - >-
      What happens to enemies that survive a combat? | do undefeated enemies stay or get discarded
      | What happens to undefeated enemies after combat? | Survivors stay if rampaging or in a
      Monster Den, Spawning Grounds or Ruins, and are discarded in a Dungeon, Tomb or Monastery.
    - >-
      Does an undefeated rampaging enemy stay on the map? | does the orc stay if i fail to kill
      it | does an orc stay if i lose | Yes. A surviving rampaging enemy stays where it is.
    - >-
      Do I get the reward if a defender survives? | do i get loot for killing only one of the
      enemies | No. A site with defenders left gives no reward, though you keep the Fame for your
      kills.
    - >-
      Do I face the same enemy after failing a Dungeon? | does the monster stay in the tomb if
      i lose | No. Survivors in a Dungeon, Tomb or Monastery are discarded, and the next attempt
      draws afresh.
    - >-
      Do survivors stay in a Monster Den or Ruins? | same enemies next time at the spawning grounds
      | Yes. Survivors in a Monster Den, Spawning Grounds or Ruins stay for the next attempt.
    - >-
      What happens if my assault fails? | where do i go if i fail to take a keep | After a failed
      assault you go back to the space you came from, taking no Wound for that step.
    - >-
      Do I have to retreat after a failed assault? | do i move back if i don't conquer the keep
      | do i retreat if my assault fails | do i go back after a failed assault | Yes. After a
      failed assault you go back to the space you came from.
    - >-
      Can I stay on the site after a failed assault? | can i remain in the city if defenders survive
      | No. After a failed assault you go back to the space you came from.
  subjects: [combat, adventure-site]
  references: [basic-rule-misunderstandings-n7, basic-rule-misunderstandings-n8, basic-rule-misunderstandings-n26,
    basic-rule-misunderstandings-n33]
  cites: ['Rulebook, Combat Outcomes']

- id: basics-city-assault-bonuses
  title: City defenders' bonuses
  question: What bonuses do the defenders get in a City assault?
  summary: A City's defenders are fortified and get a bonus set by its color.
  points:
    - 'White City: each defender has 1 more Armor.'
    - 'Blue City: Fire and Ice Attacks are 2 higher, Cold Fire Attacks 1 higher.'
    - 'Red City: physical attacks become Brutal.'
    - 'Green City: physical attacks gain Poison.'
  standing: official
  asks:
    - >-
      What bonuses do City defenders get? | what do the city colors do in combat | What bonuses
      do the defenders get in a City assault? | What does each City card add to its garrison?
      | city color combat bonus | What makes each city harder to storm? | City defenders are fortified;
      White adds 1 Armor, Blue strengthens elemental attacks, and physical attacks gain Brutal
      in Red and Poison in Green.
    - >-
      What bonus do White City defenders get? | white city combat bonus | Each defender of the
      White City has 1 more Armor.
    - >-
      What bonus do Blue City defenders get? | blue city combat bonus | I am attacking the blue
      City, what do its defenders get? | In the Blue City, defenders' Fire and Ice Attacks are
      2 higher, and their Cold Fire Attacks 1 higher.
    - >-
      What bonus do Red City defenders get? | red city combat bonus | In the Red City, defenders'
      physical attacks become Brutal.
    - >-
      What bonus do Green City defenders get? | green city combat bonus | In the Green City, defenders'
      physical attacks gain Poison.
    - >-
      Are City defenders fortified? | does a city fortify its garrison | are enemies in a city
      fortified | Yes. A City's defenders are fortified and also get a bonus set by its color.
    - >-
      Do elemental attacks become Brutal in the Red City? | does the red city make fire attacks
      brutal | No. The Red City makes only physical attacks Brutal.
    - >-
      Do elemental attacks gain Poison in the Green City? | does the green city add poison to
      ice attacks | No. The Green City gives Poison only to physical attacks.
  subjects: [cities, combat]
  same_rule: [basics-city-defense-bonuses]
  references: [cities-s4, cities-s5, cities-s7]
  cites: ['Rulebook, City Assaults']

- id: basics-cooperative-assault-outline
  title: Cooperative assault in outline
  question: How does a cooperative City assault work?
  summary: >-
    A Hero next to a City invites others who are next to it, and they agree how many defenders
    each will face, at least one apiece. The tokens are dealt at random. Starting with the initiator,
    each moves in and fights a whole combat against that share alone. Invited players give up
    their next turn, and unless every defender falls, all withdraw.
  standing: official
  asks:
    - >-
      How does a cooperative City assault work? | how do we attack a city together | What are
      the steps of a cooperative assault? | coop city attack | How do we team up to storm a city?
      | Heroes next to the City agree how many defenders each will face, deal the tokens at random,
      and fight their shares in turn.
    - >-
      Can two players attack a City together? | can we team up against a city | My friend and
      I are both beside a City, can we attack together? | can we attack a city together | can
      we assault a city together | Yes. A Hero next to a City can invite others who are next to
      it to a cooperative assault.
    - >-
      Do we choose our enemies in a cooperative assault? | can we pick who fights which defender
      | No. Players agree only how many defenders each will face; the tokens are dealt at random.
    - >-
      Does joining a cooperative assault cost my next turn? | do i skip a turn for helping attack
      a city | Yes. Players invited to a cooperative assault give up their next turn.
    - >-
      Who fights first in a cooperative assault? | The initiator of a cooperative assault fights
      first, and each player fights a whole combat against their own share.
    - >-
      Can I join a cooperative assault without facing an enemy? | can one player take all the
      defenders in a joint assault | No. Each player in a cooperative assault faces at least one
      defender.
    - >-
      What happens if a cooperative assault fails? | what if a defender survives our joint attack
      | Unless every defender falls, all players in a cooperative assault withdraw.
  subjects: [cooperative-assault, cities]
  same_rule: [rule-summaries-n1]
  references: [rule-summaries-n1, cities-s10, cities-s11, basic-rule-misunderstandings-n23]
  cites: ['Rulebook, Cooperative City Assault']

- id: basics-pvp-outline
  title: PvP in outline
  question: How does combat between players work?
  summary: >-
    You attack another Hero by ending your move in their space, except in a City or on the Portal.
    The two of you trade attacks until one is forced to retreat or both pass in melee, in which
    case the aggressor withdraws.
  points:
    - >-
      You cannot attack a Hero whose Round Order token is face down, or anyone once the end of
      the round is announced or the game's end is triggered.
    - >-
      You cannot attack a teammate, attack in a cooperative scenario, or enter a Hero's space
      with a move that provokes a rampaging enemy.
    - >-
      The defender first chooses to attend fully, spending their next turn early, or partially,
      without the Source die, most Skills or a fresh draw. Attending fully needs a non-Wound card
      in hand.
    - >-
      Ranged and Siege Attacks come first, the defender starting; every 2 Block cancel 1 Attack.
      Against a defender in a Keep or Mage Tower, only Siege Attacks work in that phase.
    - Melee follows, the aggressor starting; each Block point cancels 1 Attack.
    - >-
      The attacker assigns what gets through, paying a target's full Armor for each Wound, or
      twice the Armor of a Unit that resists any element in the attack.
    - >-
      Melee damage can also force a retreat to an adjacent safe space, for its unmodified Move
      cost, or for 5 steal an Artifact from the discard pile, the play area or a wounded Unit.
    - >-
      Forcing a retreat earns Fame only if the loser has more Fame than you: 1, plus 2 for each
      level they are above you.
  standing: official
  asks:
    - >-
      How does PvP combat work? | How does combat between players work? | What are the phases
      of Player versus Player combat? | pvp rules | How do two heroes fight each other? | In PvP,
      two Heroes trade Ranged and Siege Attacks, then melee attacks, until one is forced to retreat
      or both pass in melee.
    - >-
      How do I attack another player? | how do i start pvp | I want to attack another player,
      how do I do it? | You attack another Hero by ending your move in their space, except in
      a City or on the Portal.
    - >-
      Can I attack a player in a City or on the Portal? | is pvp allowed in a city | can i attack
      a hero in a city | No. You cannot attack another Hero in a City or on the Portal.
    - >-
      Can I attack a player after End of Round is announced? | is pvp allowed on the last turn
      of the round | No. Nobody can be attacked once the end of the Round is announced or the
      game's end is triggered.
    - >-
      Can I attack a teammate? | is there pvp in a cooperative game | can i attack my ally | No.
      You cannot attack a teammate, or anyone in a cooperative scenario.
    - >-
      What is full or partial attendance in PvP? | what are my options when a player attacks me
      | A PvP defender attends fully, spending their next turn early, or partially, without the
      Source die, most Skills or a fresh draw.
    - >-
      Who attacks first in PvP? | who goes first when players fight | In PvP, the defender starts
      the Ranged and Siege phase, and the aggressor starts melee.
    - >-
      How does blocking work in PvP? | In PvP, every 2 Block cancel 1 Attack in the Ranged and
      Siege phase, and each Block point cancels 1 Attack in melee.
    - >-
      Who assigns damage in PvP? | how are wounds dealt in pvp | The PvP attacker assigns damage,
      paying a target's full Armor per Wound, or twice the Armor of a Unit that resists the attack.
    - >-
      Can I take another player's artifact in pvp? | Yes. For 5 melee damage you steal an Artifact
      from the opponent's discard pile, play area or a wounded Unit.
    - >-
      How do I force a player to retreat? | In PvP, spend melee damage equal to an adjacent safe
      space's unmodified Move cost to force the opponent there.
    - >-
      How much Fame do I get for winning PvP? | fame for beating another player | Forcing a retreat
      earns Fame only if the loser has more Fame than you: 1, plus 2 per level they are above
      you.
  subjects: [player-versus-player-combat]
  same_rule: [rule-summaries-n2]
  references: [rule-summaries-n2, player-versus-player-combat-q1]
  cites: ['Rulebook, Player versus Player Combat', 'Rulebook, Ranged and Siege Attacks (PvP)',
    'Rulebook, Melee Attacks (PvP)', 'Rulebook, Combat Outcome (PvP)']

- id: basics-ranged-reach
  title: Ranged Attacks and distance on the map
  question: Do Ranged and Siege Attacks give extra reach on the map?
  summary: >-
    Ranged and Siege say when in a combat an Attack can be used, not how far it carries on the map.
    Like any Attack, they target only the enemies in your current combat. A rampaging enemy is
    challenged from the next space whatever Attacks you hold, and a site's defenders are fought on
    the site's own space.
  standing: official
  asks:
    - >-
      Do Ranged and Siege Attacks give extra reach on the map? | can i shoot an enemy two spaces
      away | can i use a ranged attack without starting a combat | does ranged mean i can attack
      from far away | No. Ranged and Siege Attacks let you strike earlier in a combat, but give no
      extra reach on the map.
    - >-
      Can Ranged or Siege Attacks hit an enemy on another space? | can i use a ranged attack on a
      neighboring hex | does siege reach the next space | Depends. Ranged and Siege Attacks target
      only enemies in your combat: that includes a rampaging enemy challenged from the next space,
      but not the defenders of a neighboring site.
    - >-
      What is the range of a Ranged Attack? | how far can ranged attacks shoot | how many spaces
      does a siege attack reach | Ranged and Siege Attacks have no range in spaces; they strike the
      enemies in your combat before those enemies attack.
    - >-
      Can I use Siege Attack on a Keep without moving in? | can i shoot at a keep from outside | can
      i siege a city from the next hex | No. To fight the garrison of a Keep, Mage Tower or City you
      must move into its space, even with Siege Attacks.
  subjects: [ranged-attack, siege-attack]
  references: [basics-starting-combat, basics-ranged-and-siege-phase, basics-ranged-versus-siege]
  cites:
    - Rulebook, Combat with Enemies
    - Rulebook, Ranged and Siege Attack Phase

- id: basics-no-combat-dice
  title: Combat without dice
  question: Are dice rolled to attack or block?
  summary: >-
    Attacks and Blocks are not rolled. You total the points from your cards, Units and Skills and
    compare them with the enemy's printed Armor or Attack. The dice are mana dice, and you roll one
    in a fight only where a particular effect or rule calls for it, as Horn of Wrath does.
  standing: official
  asks:
    - >-
      Are dice rolled to attack or block? | do i roll to hit | does combat use dice rolls | do
      enemies roll for damage | No. Attacks and Blocks are totals compared with the enemy's printed
      numbers; a die is rolled only where a particular effect or rule calls for it.
  subjects: [combat]
  references: [basics-combat-phases, basics-source-die]
  cites:
    - Rulebook, Ranged and Siege Attack Phase
    - Rulebook, Block Phase
    - Rulebook, Assign Damage Phase
    - Horn of Wrath card
