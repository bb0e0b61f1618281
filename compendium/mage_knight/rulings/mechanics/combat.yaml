section: Combat
kind: mechanic
filed_under: [combat]

rulings:
- id: combat-q1
  title: The moment combat starts
  question: When exactly does combat begin?
  summary: >-
    Combat begins as you draw or reveal the enemies you will fight, so once you see a hidden defender
    it is too late for a Healing card such as Tranquility.
  points:
    - >-
      At night, a Keep's or Mage Tower's hidden defender is seen only once you commit to the assault.
      A Dungeon's enemy is seen only when drawn.
    - >-
      Standing next to a rampaging enemy is not combat; it begins when you declare the challenge.
    - >-
      Provoking a rampaging enemy ends your move and starts combat as you arrive. That fight is
      a mandatory Action.
    - >-
      Moving into an unconquered fortified site, an opponent's Keep or an opponent's space starts
      combat at once, also as a mandatory Action.
    - At an adventure site, combat starts as you declare that you are entering.
    - >-
      Entering a Maze or Labyrinth starts your Action but not combat, even once the 2, 4 or 6
      Move is paid; combat waits until you draw the enemy. Until then you can ready the Unit you
      brought, which had to be ready and unwounded on entry.
    - >-
      Move points from the Movement phase are lost on entering a Maze or Labyrinth, but those
      generated inside carry into the combat.
    - >-
      Heal points from the Movement phase last into the Action phase, even inside a Maze or Labyrinth,
      and are lost when combat starts.
  standing: consensus
  asks:
    - At what point am I considered to be in combat?
    - when does combat start
    - I paid the Move for a maze path, can I still heal or ready my unit?
    - Has the fight begun if I am just standing next to an orc?
    - Do unspent Heal points last until the battle starts?
  subjects: [healing, maze-and-labyrinth, adventure-site, rampaging-enemy]
  references: [miscellaneous-s9]

- id: combat-q2
  title: Healing after seeing the monster
  question: >-
    Can you play Healing effects after a Dungeon's monster is revealed but before the Ranged and
    Siege Attack phase?
  verdict: no
  summary: >-
    You are in combat from the instant the Dungeon's monster is revealed, so there is no gap for
    Healing effects before the Ranged and Siege Attack phase.
  standing: consensus
  asks:
    - Is there a window for Healing between entering a Dungeon and combat?
    - heal after dungeon reveal
    - I just drew the dungeon monster, can I quickly heal first?
    - Can I patch up once I see what I am fighting?
  subjects: [dungeon-and-tomb, healing]
  references: [combat-q1, energy-steal-q1]

- id: combat-s3
  title: Other uses of Healing effects
  question: Can the non-healing options of a Healing card or Skill be used during combat?
  verdict: no
  summary: >-
    The hand icon bars the whole card or Skill from combat. None of Rejuvenate's options can be
    used there, and neither can Inspiration's readying of a Unit.
  standing: consensus
  asks:
    - Can Rejuvenate or Inspiration ready a Unit during combat?
    - rejuvenate in combat
    - I am mid-fight, can I play Rejuvenate only for its mana or card draw?
    - Can I untap a troop with a hand-symbol skill during a battle?
  subjects: [healing, rejuvenate, inspiration, refresh-unit]

- id: combat-s4
  title: 'Elements: worked examples'
  question: How do elements affect blocking, damage and your own attacks?
  summary: >-
    An enemy attack's element decides which Blocks count in full but never increases its damage.
    The element of your own attack matters only when the enemy resists it, which halves that part.
  points:
    - >-
      Every kind of Block counts in full against a physical attack, so Attack 4 takes Block 4.
      Armor plays no part in blocking.
    - >-
      Against a Fire Attack, Ice and Cold Fire Blocks count in full, and physical and Fire Blocks
      count half. Fire Attack 4 takes Ice Block 4, Cold Fire Block 4, plain Block 8 or a mix worth
      4.
    - >-
      An Ice Attack is stopped at full value by Fire or Cold Fire Block, and a Cold Fire Attack
      by Cold Fire Block alone. Any other Block counts half.
    - >-
      An unblocked Cold Fire Attack 9 deals 9 damage, not 18. Its element matters only to a Unit
      with both Fire and Ice Resistance, which subtracts its Armor once before being wounded and
      once more after.
    - >-
      An enemy with no resistance falls to any mix of attacks that reaches its Armor. Fire Attack
      3 plus Attack 2 beats Armor 5, but makes only 4 against Physical Resistance.
    - >-
      Ranged Fire Attack 6 plus Siege Ice Attack 4 totals 10 against an unfortified enemy: 8 if
      it resists Ice, 7 if it resists Fire and 5 if it resists both.
    - >-
      Ice Attack 2 is worth the same as plain Attack 2, except that Physical Resistance cuts the
      plain one to 1 and Ice Resistance cuts the Ice one to 1.
  standing: consensus
  asks:
    - Which Blocks are efficient against a Fire Attack?
    - cold fire damage doubled
    - I have Fire Attack 3 and Attack 2 against Physical Resistance, what is my total?
    - Does ice do bonus damage to enemies?
    - Can I mix different kinds of block or attack together?
  subjects: [blocking, elements, fire-attack, ice-attack, cold-fire, physical-resistance, fire-resistance,
    ice-resistance]

- id: combat-s5
  title: Meaning of attack type
  question: What does 'type' of Attack or Block mean on a card?
  summary: >-
    The word is used loosely: it can mean the element, the reach (Siege, Ranged or melee), the
    attack modes shown on an enemy token (elements, summoning, multiple attacks), or all of these.
  points:
    - >-
      For Concentration, Will Focus, Ambush and Deadly Aim, type covers both element and reach.
    - For Shapeshift and Spirit Guides, type means only the element.
    - An effect that lowers an enemy attack without naming a kind works on every kind.
    - >-
      An effect limited to non-elemental Attacks or Blocks says 'physical', as the strong Sword
      of Justice does.
  standing: consensus
  asks:
    - Does 'any type of Attack' include Ranged, Siege and elemental Attacks?
    - attack type definition
    - My card reduces an enemy attack by 1, does that work on an ice attack?
    - When a card says same type, is that fire and ice or ranged and siege?
  subjects: [elements, concentration, will-focus, ambush, deadly-aim, shapeshift, spirit-guides]
  references: [cold-toughness-s1]

- id: combat-s6
  title: Ranged and Siege in melee
  question: Do Ranged and Siege Attacks differ from plain Attacks in the Attack phase?
  verdict: no
  summary: >-
    In the Attack phase, Ranged, Siege and plain Attacks all count simply as Attacks. Leadership
    then adds 2 whichever kind the Unit has, and Vial of Toxin adds 3 to any of them as long as
    the Attack is physical.
  standing: consensus
  asks:
    - Are Ranged and Siege Attacks treated as regular Attacks in the Attack phase?
    - ranged attack in melee phase
    - My unit uses Ranged Attack in the Attack phase, does Leadership give +2?
    - Can I save my arrows for close combat and add them to the rest?
  subjects: [attack-phase, ranged-attack, siege-attack, leadership, vial-of-toxin]
  same_rule: [basics-ranged-in-attack-phase]
  references: [combat-s5]

- id: combat-q7
  title: Color of a boosted card
  question: >-
    Which card's color counts against Resistance when Concentration, Will Focus or Maximal Effect
    plays another card?
  summary: >-
    The color of the second card counts, since Concentration, Will Focus or Maximal Effect merely
    improves it. Ice Shield played through the red Maximal Effect keeps its special effect against
    Fire Resistance, but loses it against Ice Resistance.
  standing: consensus
  asks:
    - Does Maximal Effect make the other card red for Fire Resistance?
    - concentration card color resistance
    - >-
      I played Ice Shield through Concentration, does an ice resistant enemy ignore its effect?
    - When one card boosts another, whose color matters?
  subjects: [concentration, will-focus, maximal-effect, fire-resistance, ice-resistance, ice-shield]
  alike: [concentration, will-focus, maximal-effect]
  same_rule: [maximal-effect-q3]
  references: [combat-s33]

- id: combat-q8
  title: Spells have a color
  question: Is a Spell powered by red mana a red card for the purposes of Resistance?
  verdict: yes
  summary: >-
    A Spell powered by red mana is a red card. An enemy with Fire Resistance halves its Fire Attack
    and ignores its special effects.
  standing: consensus
  asks:
    - Do Spells count as red or blue cards against Fire or Ice Resistance?
    - spell color resistance
    - I cast a red spell at a fire resistant enemy, does the extra effect work?
    - What decides which color a spell is?
  subjects: [spell-cards, fire-resistance, ice-resistance]
  same_rule: [spell-cards-s1]

- id: combat-s9
  title: Which sites are fortified
  question: Which sites are fortified?
  summary: Keeps, Mage Towers and Cities are fortified sites. Monasteries are not.
  standing: consensus
  asks:
    - Is a Monastery a fortified site?
    - fortified sites list
    - I am attacking a mage tower, does it count as fortified?
    - Which places have defenders behind walls?
  subjects: [fortified, monastery, keep, mage-tower, cities]

- id: combat-s10
  title: Heroes inside fortified sites
  question: Does standing in a fortified site protect you from enemy tokens?
  verdict: no
  summary: >-
    A fortified site gives you and your Units no benefit against enemy tokens, or against an attack
    by Volkare. It helps only in PvP: against a defender in a Keep or Mage Tower, the aggressor
    is limited to Siege Attacks in the ranged phase. By extension, the defender's Units there
    should also be safe from the aggressor's Illusionists stopping their attacks.
  standing: consensus
  asks:
    - Is a Mage Knight fortified while in a Keep?
    - fortified vs volkare attack
    - Another player attacks me in my keep, can he use Ranged Attacks?
    - Do castle walls help me when monsters come for me?
  subjects: [fortified, keep, mage-tower, player-versus-player-combat, volkare, illusionists]
  cites: [Rulebook p. 10, Lost Legion p. 7]

- id: combat-s11
  title: Unfortified enemies behind Walls
  question: Can Ranged Attacks hit an Unfortified rampaging enemy across a Wall?
  verdict: yes
  summary: >-
    A rampaging enemy with Unfortified gains nothing from a Wall, so Ranged Attacks work on it.
    By contrast, an ordinary defender of a fortified site such as a Keep is doubly fortified when
    you attack across a Wall.
  standing: consensus
  asks:
    - Does Unfortified ignore a Wall's fortification?
    - keep behind wall double fortified
    - I challenge an unfortified orc over a wall, can I shoot it?
    - What does attacking a castle across a wall do to my siege attacks?
  subjects: [wall, unfortified, rampaging-enemy, ranged-attack, fortified]
  cites: [Lost Legion p. 4]

- id: combat-s12
  title: What grouped enemies share
  question: Do enemies grouped for one attack share their abilities?
  verdict: no
  summary: >-
    Grouped enemies do not share abilities; only fortification and Resistances affect an attack
    on the group as a whole.
  points:
    - >-
      One fortified enemy in the group limits you to Siege Attacks in the Ranged and Siege Attack
      phase.
    - >-
      One resistant enemy in the group halves every Attack of the resisted type against the whole
      group.
    - >-
      You may attack fortified or resistant enemies separately to avoid these penalties on the
      rest.
    - Elusive, Defend and Unfortified do not spread to the others in the group.
    - >-
      The immunity that Fire or Ice Resistance gives against red or blue effects other than Attack
      and Block does not spread either.
  standing: official
  note: >-
    The source's own list names only Fire and Ice Resistance, but the rulebook passage it quotes
    covers every Resistance, Physical included.
  asks:
    - Does one enemy's Resistance apply to the whole group I attack?
    - grouped enemies share elusive
    - One of my two targets resists fire, is my whole Fire Attack halved?
    - If I hit several monsters at once, do their powers cover each other?
  subjects: [grouping-enemies, fortified, fire-resistance, ice-resistance, physical-resistance,
    elusive, defend, unfortified]
  references: [combat-s13]
  cites: [Rulebook p. 8]

- id: combat-s13
  title: Groups with fortified members
  question: >-
    Can a group containing a doubly fortified enemy be attacked in the Ranged and Siege Attack
    phase?
  verdict: no
  summary: >-
    A single doubly fortified enemy in a group bars all attacks on that group in the Ranged and
    Siege Attack phase, even if another member is Unfortified; you may not even play them. If
    any member is singly fortified after site and ability effects, Ranged Attacks cannot be played
    against the group.
  standing: consensus
  asks:
    - Can I group a Fortified and an Unfortified defender for a Siege Attack?
    - double fortified in group
    - One city guard is fortified twice and one not at all, can I siege both together?
    - Can I shoot at a bunch of enemies when just one is behind cover?
  subjects: [grouping-enemies, fortified, unfortified, siege-attack, ranged-attack]
  references: [cities-q2]

- id: combat-s14
  title: Challenging before a night assault
  question: >-
    In a night assault, can you see the defender before deciding to challenge adjacent rampaging
    enemies?
  verdict: no
  summary: >-
    When you assault a Keep or Mage Tower at night, you must choose whether to challenge adjacent
    rampaging enemies before its defender is revealed.
  standing: consensus
  asks:
    - When do I declare challenges to rampaging enemies during a night assault?
    - night assault challenge orc timing
    - I flipped the keep's guard and it is weak, can I add the orc next door now?
    - Can I peek at the tower's defender before pulling in more enemies?
  subjects: [rampaging-enemy, keep, mage-tower, day-and-night]

- id: combat-s15
  title: Draconum in Tombs and Labyrinths
  question: Does defeating a Draconum in a Tomb or Labyrinth give Reputation?
  verdict: no
  summary: >-
    A Draconum defeated in a Tomb or Labyrinth gives Fame and possibly the site's reward, but
    no Reputation.
  standing: consensus
  asks:
    - Is there a Reputation bonus for a Labyrinth's Draconum?
    - tomb dragon rep
    - I just killed the dragon in a tomb, do I get +2 Reputation?
    - Do underground dragons improve my standing?
  subjects: [reputation, draconum, dungeon-and-tomb, maze-and-labyrinth]

- id: combat-q16
  title: When Reputation changes
  question: When is Reputation adjusted for an assault or for defeating enemies?
  summary: >-
    The 1 Reputation for an assault is lost as soon as you move into the fortified site. Changes
    for defeating rampaging enemies, Heroes or Thugs apply as each is defeated, together with
    its Fame.
  standing: consensus
  asks:
    - Is the assault Reputation loss applied before or after combat?
    - rep change timing
    - I just killed an orc mid-fight, do I move my reputation now or at end of turn?
    - When do I take the rep hit for storming a castle?
  subjects: [reputation, rampaging-enemy, heroes-enemy, thugs-enemy]
  references: [heroes-s3, influence-o3, thugs-o3]

- id: combat-s17
  title: Monastery burning and rampagers
  question: Can you burn a Monastery and fight rampaging enemies in the same combat?
  verdict: no
  summary: >-
    Burning a Monastery cannot be combined with fighting rampaging enemies, challenged or provoked.
    If your move provokes one, you cannot try to burn the Monastery that turn.
  standing: consensus
  asks:
    - Can I challenge a rampaging enemy while burning a Monastery?
    - burn monastery plus orc
    - I provoked an orc stepping onto the monastery, can I still burn it?
    - Can I torch the monks and fight the dragon next door in one go?
  subjects: [monastery, rampaging-enemy]

- id: combat-s18
  title: Staying on an adventure site
  question: Can you stay on an adventure site after failing to defeat all its enemies?
  verdict: yes
  summary: >-
    If enemies survive at Spawning Grounds or Ruins, you may stay on the space. Next turn you
    can enter the site again, or stay there without doing so.
  standing: consensus
  asks:
    - Must I withdraw from an adventure site I failed to conquer?
    - failed spawning grounds stay
    - I killed one of two monsters at the ruins, can I try again next turn from here?
    - Do the leftover monsters attack if I hang around on their hex?
  subjects: [adventure-site, monster-den-and-spawning-ground, ancient-ruins]

- id: combat-s19
  title: Failed assault is not Forced Withdrawal
  question: Is falling back after a failed assault a Forced Withdrawal?
  verdict: no
  summary: >-
    Going back to your previous space after a failed assault is not a Forced Withdrawal. That
    happens only in the end-of-turn sequence, and only if the space you went back to is unsafe.
  standing: consensus
  asks:
    - When does a failed assault lead to Forced Withdrawal?
    - failed assault forced withdrawal
    - I attacked a keep from a lake and lost, what happens when I fall back?
    - Does getting bounced out of a castle count as being forced to withdraw?
  subjects: [forced-withdrawal, safe-space]
  same_rule: [forced-withdrawal-s1]
  references: [forced-withdrawal-s1, forced-withdrawal-s2]

- id: combat-s20
  title: Poison and knockout
  question: Do the extra Wounds from Poison count toward a knockout?
  verdict: no
  summary: Wounds that Poison puts in your discard pile do not count toward a knockout.
  standing: consensus
  asks:
    - Are Wounds placed in the discard pile counted for knockout?
    - poison knockout
    - I took three wounds to hand and three more from poison, am I knocked out?
    - Does venom make me get KO'd faster?
  subjects: [poison, knockout, wounds]

- id: combat-s21
  title: Knocked out by Blood Rage
  question: Do you still get Blood Rage's Attack if its Wound knocks you out?
  verdict: yes
  summary: >-
    If Blood Rage's Wound knocks you out, you still get its Attack 5 or 9, but can add no further
    Attack cards. Played through Maximal Effect it can give up to three Wounds as one effect,
    so you may pass your Hand limit before the knockout applies.
  standing: consensus
  asks:
    - Does a knockout interrupt Blood Rage played with Maximal Effect?
    - blood rage knockout
    - Blood Rage's wound is my fifth this fight, does the attack still happen?
    - Can I play more cards after Blood Rage KOs me?
  subjects: [blood-rage, knockout, maximal-effect]
  alike: [blood-rage]

- id: combat-q22
  title: Skills after knockout or Paralyze
  question: Can you draw cards with Motivation after being knocked out or Paralyzed?
  verdict: yes
  summary: >-
    Knockout and Paralyze only make you discard your non-Wound cards, so Motivation and I Feel
    No Pain can still draw you new ones.
  points:
    - >-
      Skills, Units and mana remain usable, and lasting effects of cards already played go on.
    - You can still plunder a Village between turns.
    - >-
      The rules do not provide for a second knockout after you draw new cards. A second knockout,
      or the hero's death, is a house rule.
  standing: consensus
  asks:
    - What can I still use after being knocked out?
    - motivation after paralyze
    - I just got knocked out, can my units and skills keep fighting?
    - Can I be KO'd twice in one fight?
    - Can my hero die from too many wounds?
  subjects: [knockout, paralyze, motivation, i-feel-no-pain]
  alike: [motivation, i-feel-no-pain]
  same_rule: [motivation-s4]

- id: combat-s23
  title: Canceling a summoner's attack
  question: Can a summoner's attack be canceled after the summoned monster is drawn?
  verdict: no
  summary: >-
    To cancel the attack of a summoner (Orc Summoners, Illusionists, Dragon Summoner), act at
    the very start of the Block phase, before the monster is drawn. Once it is revealed, its attack
    cannot be canceled or prevented.
  points:
    - The summoned monster is the summoner's attack, not a second enemy.
    - You can still block, reduce or modify the summoned monster's attack.
    - >-
      You can kill the summoned monster outright, as with Exploding Shield, but gain no Fame for
      it.
    - >-
      Effects that defeat or alter the summoned monster end when it leaves. A follow-up that targets
      the same enemy in the Attack phase should be usable on the summoner, though that part is
      opinion.
  standing: official
  asks:
    - When must I play an effect that prevents a summoner from attacking?
    - cancel summon after draw
    - The summoner drew a nasty brown token, can I stop it attacking now?
    - Do I get xp for killing the conjured monster?
    - Is a summoned monster a separate enemy?
  subjects: [summoner, orc-summoners, illusionists-enemy, dragon-summoner, exploding-shield]
  alike: [exploding-shield]
  references: [dueling-s2, ice-shield-s3, shield-bash-q6]

- id: combat-q24
  title: Resistance versus Arcane Immunity
  question: >-
    Can a blue card or blue-mana ability alter the attack of an enemy with Ice Resistance?
  verdict: no
  summary: >-
    Ice Resistance shields an enemy's attacks as well as the enemy from blue cards and blue-mana
    abilities, other than their Attack and Block; Fire Resistance does the same against red ones.
    Arcane Immunity is different: it protects the enemy but leaves its attacks open to effects.
  standing: consensus
  asks:
    - How does Arcane Immunity differ from Fire or Ice Resistance?
    - reduce attack of ice resistant enemy blue card
    - My red card lowers an enemy attack, does it work on a fire resistant one?
    - >-
      I can weaken a magic immune enemy's hit, so does that go for elemental resistance too?
  subjects: [ice-resistance, fire-resistance, arcane-immunity]

- id: combat-s25
  title: Spending Move against Cumbersome
  question: How are Move points spent against Cumbersome attacks?
  summary: >-
    Each Move point lowers one Cumbersome attack by 1, even if the enemy is Swift, and a partial
    reduction still lessens the damage. Unlike Block, one card's Move can be split between attacks,
    so 3 Move in total fully blocks the Zombie Horde.
  standing: consensus
  asks:
    - Does Swiftness double the Move needed against a Cumbersome attack?
    - zombie horde move points
    - I have one Move 4 card, can it stop all three zombie attacks?
    - Does partly dodging a slow enemy cut the damage?
  subjects: [cumbersome, zombie-horde, swiftness-trait, multiple-attacks, blocking]
  references: [miscellaneous-s9]

- id: combat-s26
  title: Defend and Elusive icons
  question: How do you tell the Defend icon from the Elusive icon?
  summary: >-
    Go by the number: an Elusive value is always exactly twice the Armor, while a Defend value
    is always 1 or 2. Crystal Sprites carry both icons and are a handy comparison.
  standing: consensus
  asks:
    - Which symbol on an enemy token is Defend and which is Elusive?
    - defend vs elusive icon
    - This token has a second number by its armor, which ability is it?
    - What are the two similar shield symbols on Crystal Sprites?
  subjects: [defend, elusive, crystal-sprites]

- id: combat-s27
  title: Several enemies with Defend
  question: Can more than one Defend bonus apply to the same attacked enemy?
  verdict: no
  summary: >-
    Each attacked enemy gets only one Defend bonus, and you choose which Defend abilities are
    used, so you may pick the smallest. An enemy that has already used its Defend, or has been
    defeated, cannot provide it later.
  points:
    - >-
      In the Shades of Tezla example you face two Crystal Sprites and Elven Protectors, and defeat
      the Protectors and one Sprites in the Ranged and Siege Attack phase, using both Sprites'
      Defend. The remaining Sprites then get no bonus in the Attack phase.
  standing: consensus
  asks:
    - Who chooses which Defend ability applies?
    - defend stack
    - I face three enemies with Defend and attack two, which bonuses count?
    - Can a dead enemy still protect one I have not attacked yet?
    - How does the third Defend example in Shades of Tezla work?
  subjects: [defend, crystal-sprites, elven-protectors]
  references: [combat-q29]
  cites: [Shades of Tezla p. 2]

- id: combat-s28
  title: What triggers Defend
  question: What triggers Defend, and how does Tremor fit around it?
  summary: >-
    Defend is assigned once at least 1 point of Attack, even an inefficient one, is irrevocably
    committed against an enemy or group. An attack too weak to win is legal and still fixes the
    bonus there.
  points:
    - Tremor is not an Attack and does not trigger Defend.
    - You cannot pause an attack to play Tremor and then add more Attack points to it.
    - >-
      On the preferred reading, an enemy can be attacked only once per phase, so you cannot trigger
      Defend with a weak attack, play Tremor and attack that enemy anew in the same phase.
    - >-
      You can fix Defend with a failed attack in the Ranged and Siege Attack phase, play Tremor,
      then attack the lowered Armor in the Attack phase.
  standing: disputed
  dissent: Some players allow a second, separate attack on the same enemy within one phase.
  asks:
    - When is the Defend Armor bonus assigned?
    - does tremor trigger defend
    - Can I poke an enemy with Attack 1 just to use up Defend?
    - Can I attack the same enemy twice in one phase?
    - Can I cast Tremor in the middle of an attack after Defend kicks in?
  subjects: [defend, tremor]
  alike: [tremor]
  references: [basic-action-cards-s2]
  cites: [Rulebook p. 8]

- id: combat-q29
  title: Defend outlasts its giver
  question: Does a Defend bonus remain after the enemy that gave it is defeated?
  verdict: yes
  summary: >-
    An enemy that received a Defend bonus in the Ranged and Siege Attack phase keeps it in the
    Attack phase, even if the enemy that gave it has been defeated.
  standing: official
  asks:
    - Does a Defend Armor bonus persist into the Attack phase?
    - defend bonus after defender dies
    - I shot the enemy that was defending the other one, does the extra armor go away?
    - If I kill the bodyguard, is his buddy still boosted?
  subjects: [defend]
  cites: [Shades of Tezla p. 2]

- id: combat-q30
  title: Moves that avoid Ambush
  question: Does movement that cannot provoke rampaging enemies trigger the Ambush trait?
  verdict: no
  summary: >-
    A special move that does not provoke rampaging enemies, such as Wings of Wind, does not set
    off enemies with Ambush either.
  standing: official
  asks:
    - Does an effect that ignores provoking also ignore Ambush?
    - wings of wind ambush enemy
    - I am flying past an ambushing orc, does it attack?
    - How can I sneak by enemies lying in wait?
  subjects: [ambush-trait, rampaging-enemy, movement, wings-of-wind]
  cites: [Shades of Tezla p. 2]

- id: combat-s31
  title: Pursuing enemies
  question: How do pursuing enemies move and attack?
  summary: >-
    A pursuing enemy moves at the end of its target's Movement phase, and attacks only if it is
    already adjacent and its move would take it into the target's space. That fight is the target's
    Action for the turn.
  points:
    - >-
      Pursuers cross Walls to get closer but never attack across one. You may challenge them across
      a Wall.
    - >-
      Pursuers are rampaging enemies: nobody can enter their space, and any hero can provoke them
      as usual, whoever they are chasing, unless a Wall intervenes.
    - >-
      If you assault a fortified site next to an enemy pursuing you, it joins the fight even unprovoked,
      unless a Wall is in the way.
    - >-
      You are safe from a pursuer's attack behind a Wall or anywhere interaction is possible,
      including a fortified site you are not assaulting.
    - >-
      Pursuers neither move nor attack on a turn when you Rest, fully attend PvP as defender,
      agree to join a cooperative assault or an attack on a faction leader, or announce the end
      of the round.
    - On a normal turn in which you simply stay put, pursuers still move.
    - >-
      Several pursuers can share a space, and you may challenge just one of them. If both are
      chasing you, you can single one out only across a Wall.
  standing: consensus
  asks:
    - Where is a hero safe from enemies with Pursuit?
    - pursuing enemy cross wall
    - I am resting with an orc chasing me, does it move or attack?
    - Does the monster following me catch up if I stand still?
    - Can two pursuing enemies share a space, and can I fight only one?
  subjects: [pursuit, rampaging-enemy, wall]
  same_rule: [basics-pursuit]

- id: combat-s32
  title: Stopping in another hero's space
  question: What happens if you end your movement in another hero's space?
  summary: >-
    Outside Cities and the Portal, which heroes can share, you must start PvP combat if the scenario
    allows it and can take no other Action. If PvP is not allowed, you get no Action and must
    make a Forced Withdrawal. The move is illegal altogether if it provokes a rampaging enemy.
  standing: official
  asks:
    - Is PvP mandatory when I end my Movement on another Mage Knight?
    - two players same hex
    - In co-op I stopped on my partner's space, can I still take an action?
    - Can we share a spot without fighting?
  subjects: [movement, player-versus-player-combat, forced-withdrawal, rampaging-enemy]
  cites: [Rulebook p. 10, Rulebook p. 6]

- id: combat-s33
  title: Cards that Resistance stops
  question: Which cards have effects that Fire or Ice Resistance stops?
  summary: >-
    Fire or Ice Resistance stops the red or blue effects, other than Attack and Block, of seven
    cards: the strong Ice Shield, the strong Shield Bash, Exploding Shield, Chill/Lethal Chill,
    Demolish/Disintegrate, Amotep Freezers (blue mana) and Delphana Masters (blue and red mana).
  points:
    - The Ultimate Edition adds Chilling Stare and Explosive Bolt to the list.
    - >-
      Against a mix of enemies you may still play an effect that covers them all, such as Demolish;
      it works on just those without the matching Resistance.
  standing: consensus
  asks:
    - Which red and blue cards are limited by Fire and Ice Resistance?
    - list of cards blocked by resistance
    - Only one of my enemies resists fire, does Demolish still work on the others?
    - Which of my cards fizzle against elemental resistant monsters?
  subjects: [fire-resistance, ice-resistance, ice-shield, shield-bash, exploding-shield, chill,
    lethal-chill, demolish, disintegrate, amotep-freezers, delphana-masters, chilling-stare, explosive-bolt]

- id: combat-s34
  title: Damage to a resistant Unit
  question: How is damage assigned to a Unit that resists the attack?
  summary: >-
    A resistant Unit first subtracts its Armor from the damage without being wounded. If any is
    left, it takes a Wound and subtracts its Armor again.
  points:
    - Units take damage before the hero; once the hero takes any, no more can go to Units.
    - A Unit is assigned damage only once per combat, even if it escapes a Wound.
    - >-
      Without Resistance, the Wound comes first and Armor then reduces what remains. The hero
      repeats this until no damage is left.
    - >-
      For example, Brutal Ironclads with Attack 4 deal 8. Illusionists (Armor 2, Physical Resistance)
      cut it to 6, take a Wound and cut it to 4. A hero with Armor 3 then takes two Wounds into
      hand.
  standing: consensus
  asks:
    - How does a Unit's Resistance work in the Assign Damage phase?
    - resistant unit armor twice
    - My physically resistant unit with Armor 2 faces 8 damage, how much gets through?
    - How much can a tough troop soak?
    - Why do I take a Wound when the damage is less than my Armor?
  subjects: [assigning-damage, units, physical-resistance, armor]
  same_rule: [basics-resistant-unit-damage]

- id: combat-s35
  title: Acting after absorbing damage
  question: Can a resistant Unit still be activated after absorbing damage without a Wound?
  verdict: yes
  summary: >-
    An unspent Unit whose Resistance absorbs all the damage unwounded can still use its abilities
    later in that combat. It cannot be assigned damage again in the same combat.
  standing: consensus
  asks:
    - Does assigning damage to a resistant Unit spend it?
    - unit absorb then attack
    - My golems took the hit with no wound, can they attack now?
    - Does soaking damage tap my troop?
  subjects: [assigning-damage, units]
  references: [silver-units-s9]

- id: combat-s36
  title: Defeating only some enemies
  question: Do you earn anything for defeating only some of the enemies in a combat?
  verdict: yes
  summary: >-
    Each enemy you defeat still gives its Fame, plus a Shield token on the City card for a City
    defender or Reputation for a rampaging enemy. A site's reward needs all of that site's own
    enemies defeated, but a surviving rampaging enemy does not matter: beating a Mage Tower's
    defender wins the tower's reward regardless.
  standing: consensus
  asks:
    - Do I gain Fame if I fail to defeat all enemies at a site?
    - partial kill fame reward
    - I beat the tower's guard but not the orc I provoked, do I get the spell?
    - Do I get xp or loot for killing one of two monsters?
  subjects: [rewards, fame, reputation, cities, shield-tokens, rampaging-enemy]
