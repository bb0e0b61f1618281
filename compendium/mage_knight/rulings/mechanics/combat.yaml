section: Combat
kind: mechanic
filed_under: [combat]

rulings:
- id: combat-q1
  title: The moment combat starts
  question: When exactly does combat begin?
  summary: >-
    Combat begins the moment you commit to it: by paying the Move for an assault, challenging
    or provoking a rampaging enemy, or entering an adventure site (in a Maze or Labyrinth, only
    when you draw the enemy). From then it is too late for a Healing card such as Tranquility,
    so you cannot see a hidden defender first and then heal.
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
    - >-
      At an adventure site other than a Maze or Labyrinth, combat starts as you declare that you
      are entering.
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
    - >-
      When does combat start? | When exactly does combat begin? | At what point am I considered
      to be in combat? | when does combat start | Combat begins when you commit: paying the Move
      for an assault, challenging or provoking a rampager, or entering an adventure site other
      than a Maze or Labyrinth.
    - >-
      When does combat start in a Maze? | when does a labyrinth fight begin | In a Maze or Labyrinth,
      combat starts only when you draw the enemy, even once the Move is paid.
    - >-
      Can I heal in a Maze before drawing the enemy? | I paid the Move for a maze path, can I
      still heal or ready my unit? | Yes. Combat in a Maze or Labyrinth waits until you draw the
      enemy, so until then you can heal or ready the Unit you brought.
    - >-
      Does standing next to an orc start combat? | do i have to fight an adjacent rampaging enemy
      | Has the fight begun if I am just standing next to an orc? | No. Merely standing next to
      a rampaging enemy is not combat; the fight begins when you challenge or provoke it.
    - >-
      Must I fight a rampaging enemy that I provoke? | Yes. Provoking a rampaging enemy ends your
      move and starts combat as a mandatory Action.
    - >-
      Can I heal before fighting once my assault reveals the defender? | No. A hidden defender
      is seen only once you commit to the combat, and by then it is too late for Healing.
    - >-
      Do Heal points last until combat starts? | Do unspent Heal points last until the battle
      starts? | Yes. Heal points from the Movement phase last into the Action phase, and are lost
      when combat starts.
  subjects: [healing, maze-and-labyrinth, adventure-site, rampaging-enemy]
  references: [miscellaneous-s9, combat-q2, combat-s3, combat-s14, combat-s18, movement-s8, movement-s1,
    movement-q5, movement-s11]
  threads: [article 24540919, article 20465485]

- id: combat-q2
  title: Healing after seeing the monster
  question: >-
    Can you play Healing effects after a Dungeon's monster is revealed but before the Ranged and
    Siege Attack phase?
  verdict: no
  summary: >-
    You are in combat from the instant the Dungeon's monster is revealed, so there is no gap for
    Healing effects before the Ranged and Siege Attack phase.
  points:
    - Once the combat is over, you no longer count as being inside the Dungeon.
  standing: consensus
  asks:
    - >-
      Can I heal after seeing the Dungeon monster? | Can you play Healing effects after a Dungeon's
      monster is revealed but before the Ranged and Siege Attack phase? | Is there a window for
      Healing between entering a Dungeon and combat? | heal after dungeon reveal | I just drew
      the dungeon monster, can I quickly heal first? | Can I patch up before the fight once I
      see the Dungeon monster? | No. You are in combat from the instant a Dungeon's monster is
      revealed, so there is no gap for Healing effects.
    - >-
      Am I still inside the Dungeon after combat? | No. Once the combat is over, you no longer
      count as being inside the Dungeon.
  subjects: [dungeon-and-tomb, healing]
  references: [combat-q1, energy-steal-q1]
  threads: [article 8558430]

- id: combat-s3
  title: Other uses of Healing effects
  question: Can the non-healing options of a Healing card or Skill be used during combat?
  verdict: no
  summary: >-
    The hand icon bars the whole card or Skill from combat. None of Rejuvenate's options can be
    used there, and neither can Inspiration's readying of a Unit.
  standing: consensus
  asks:
    - >-
      Can I use a Healing card's other options in combat? | Can the non-healing options of a Healing
      card or Skill be used during combat? | No. The hand icon bars the whole card or Skill from
      combat, including options that do not heal.
    - >-
      Can I play Rejuvenate in combat? | rejuvenate in combat | I am mid-fight, can I play Rejuvenate
      only for its mana or card draw? | No. Rejuvenate has the hand icon, so none of its options
      can be used in combat.
    - >-
      Can Inspiration ready a Unit in combat? | Can Rejuvenate or Inspiration ready a Unit during
      combat? | Can I untap a troop with a hand-symbol skill during a battle? | No. Inspiration
      and Rejuvenate have the hand icon, so neither can ready a Unit in combat.
  subjects: [healing, rejuvenate, inspiration, refresh-unit]
  references: [rejuvenate-q1]
  threads: [article 21961444, article 22612610]

- id: combat-s4
  title: 'Combat phases and elements: worked examples'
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
    - >-
      A Fire Attack, an Ice Attack or a Cold Fire Attack keeps its full value against Physical
      Resistance, and Fire Resistance alone halves only Fire Attacks.
    - >-
      However many enemies you face, combat runs once through four phases: Ranged and Siege Attack,
      Block, Assign Damage and Attack. Only assigning damage is compulsory.
    - You cannot back out of a combat that has started.
    - >-
      Each enemy attack is blocked by itself, even where one enemy makes several, and all blocking
      comes before any damage. You pick the order in which unblocked attacks deal their damage.
    - >-
      In the Attack phase you may group the surviving enemies afresh, whatever groups you made
      for Ranged and Siege Attacks.
  standing: official
  asks:
    - >-
      How do elements work in combat? | How do elements affect blocking, damage and your own attacks?
      | An enemy attack's element decides which Blocks count in full; your own attack's element
      matters only when the enemy resists it, which halves that part.
    - >-
      What blocks a Fire Attack? | how do i block fire | Which Blocks are efficient against a
      Fire Attack? | Against a Fire Attack, Ice and Cold Fire Blocks count in full, and physical
      and Fire Blocks count half.
    - >-
      What blocks an Ice Attack? | how do i block ice | Against an Ice Attack, Fire and Cold Fire
      Blocks count in full, and any other Block counts half.
    - >-
      What blocks a Cold Fire Attack? | how do i block cold fire | Against a Cold Fire Attack
      only Cold Fire Block counts in full, and any other Block counts half.
    - >-
      Does elemental Block work fully against a physical attack? | can ice block stop a normal
      attack | Yes. Every kind of Block counts in full against a physical attack.
    - >-
      Does my Armor help with blocking? | does armor add to block | No. Armor plays no part in
      blocking, so a physical Attack 4 takes Block 4.
    - >-
      Do elemental attacks deal extra damage? | is fire damage doubled | cold fire damage doubled
      | Does ice do bonus damage to enemies? | No. An element never increases an attack's damage;
      it matters only for Blocks and Resistances.
    - >-
      Can I combine different Attack elements? | can i add fire attack to normal attack | Can
      I mix different kinds of block or attack together? | Yes. Attacks of different elements
      add together, as do Blocks, with any resisted or inefficient part counting half.
    - >-
      How do I total mixed Attacks against a Resistance? | I have Fire Attack 3 and Attack 2 against
      Physical Resistance, what is my total? | Only the resisted part is halved, so Fire Attack
      3 plus Attack 2 makes 4 against Physical Resistance.
    - >-
      Does Physical Resistance halve Fire or Ice Attacks? | does physical resistance affect elemental
      attacks | No. Fire, Ice and Cold Fire Attacks keep their full value against Physical Resistance.
    - >-
      Can I back out of a combat? | can i run away from a fight | No. You cannot back out of a
      combat that has started.
    - >-
      Does combat go on for several rounds? | do combat phases repeat for each enemy | No. However
      many enemies you face, combat runs once through Ranged and Siege Attack, Block, Assign Damage
      and Attack.
    - >-
      Can I choose the order of unblocked attacks? | Yes. You pick the order in which unblocked
      attacks deal their damage.
    - >-
      Can I regroup enemies in the Attack phase? | Yes. In the Attack phase you may group the
      surviving enemies afresh.
  subjects: [blocking, elements, fire-attack, ice-attack, cold-fire, physical-resistance, fire-resistance,
    ice-resistance]
  references: [combat-s34, combat-s18, cities-s23, orc-summoners-s1]
  cites: ['Rulebook, Block Phase', 'Rulebook, Combat with Enemies']
  threads: [article 8129643 official, thread 1818129]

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
    - >-
      An Attack or Block that names no element is physical, even if mana powers it. The Ranged
      Attack 3 of the Swiftness card is physical.
  standing: consensus
  asks:
    - >-
      What does type of Attack mean? | What does 'type' of Attack or Block mean on a card? | Does
      'any type of Attack' include Ranged, Siege and elemental Attacks? | attack type definition
      | When a card says same type, is that fire and ice or ranged and siege? | Type can mean
      element, reach or both: both for Concentration, Will Focus, Ambush and Deadly Aim, but only
      element for Shapeshift and Spirit Guides.
    - >-
      Does attack reduction work on elemental attacks? | My card reduces an enemy attack by 1,
      does that work on an ice attack? | Yes. An effect that lowers an enemy attack without naming
      a kind works on every kind.
    - >-
      Is an Attack with no element physical? | is a plain ranged attack physical | Yes. An Attack
      or Block that names no element is physical, even if it is Ranged or powered by mana.
    - >-
      Does mana make an Attack elemental? | Is an Attack powered by red or blue mana elemental?
      | No. An Attack or Block that names no element is physical, even if mana powers it.
  subjects: [elements, concentration, will-focus, ambush, deadly-aim, shapeshift, spirit-guides]
  references: [cold-toughness-s1, mana-s11]
  threads: [article 21708861, thread 2797454]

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
    - >-
      Can I use Ranged Attacks in the Attack phase? | can i use siege attack in melee | Are Ranged
      and Siege Attacks treated as regular Attacks in the Attack phase? | ranged attack in melee
      phase | Can I save my arrows for close combat and add them to the rest? | Yes. In the Attack
      phase, Ranged, Siege and plain Attacks all count simply as Attacks.
    - >-
      Are Ranged Attacks any different in the Attack phase? | Do Ranged and Siege Attacks differ
      from plain Attacks in the Attack phase? | No. In the Attack phase, Ranged, Siege and plain
      Attacks all count simply as Attacks.
    - >-
      Does Leadership give Ranged Units +2 in the Attack phase? | My unit uses Ranged Attack in
      the Attack phase, does Leadership give +2? | Yes. In the Attack phase Leadership adds 2
      to a Unit's Attack, whether plain, Ranged or Siege.
  subjects: [attack-phase, ranged-attack, siege-attack, leadership, vial-of-toxin]
  same_rule: [basics-ranged-in-attack-phase]
  references: [combat-s5]
  threads: [thread 830700]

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
    - >-
      What color is a card boosted by Concentration? | Which card's color counts against Resistance
      when Concentration, Will Focus or Maximal Effect plays another card? | concentration card
      color resistance | When one card boosts another, whose color matters? | A card played through
      Concentration, Will Focus or Maximal Effect keeps its own color against Resistances.
    - >-
      Does Maximal Effect make the other card red? | Does Maximal Effect make the other card red
      for Fire Resistance? | No. A card played through Maximal Effect keeps its own color against
      Resistances.
    - >-
      Does Ice Resistance stop a boosted Ice Shield's effect? | I played Ice Shield through Concentration,
      does an ice resistant enemy ignore its effect? | Yes. Ice Shield stays blue when another
      card boosts it, so it loses its special effect against Ice Resistance.
  subjects: [concentration, will-focus, maximal-effect, fire-resistance, ice-resistance, ice-shield]
  alike: [concentration, will-focus, maximal-effect]
  same_rule: [maximal-effect-q3]
  references: [combat-s33]
  threads: [article 8822344]

- id: combat-q8
  title: Spells have a color
  question: Is a Spell powered by red mana a red card for the purposes of Resistance?
  verdict: yes
  summary: >-
    A Spell powered by red mana is a red card. An enemy with Fire Resistance halves its Fire Attack
    and ignores its special effects.
  standing: consensus
  asks:
    - >-
      Does a red Spell count as a red card? | Is a Spell powered by red mana a red card for the
      purposes of Resistance? | Do Spells count as red or blue cards against Fire or Ice Resistance?
      | spell color resistance | Yes. A Spell takes the color of the mana that powers it, so Fire
      Resistance ignores a red Spell's special effects.
    - >-
      Do a red Spell's special effects work against Fire Resistance? | I cast a red spell at a
      fire resistant enemy, does the extra effect work? | No. An enemy with Fire Resistance ignores
      a red Spell's special effects and halves its Fire Attack.
    - >-
      What color is a Spell? | What decides which color a spell is? | A Spell has the color of
      the mana that powers it, so a Spell powered by red mana is a red card.
  subjects: [spell-cards, fire-resistance, ice-resistance]
  same_rule: [spell-cards-s1]
  threads: [thread 969846]

- id: combat-s9
  title: Which sites are fortified
  question: Which sites are fortified?
  summary: Keeps, Mage Towers and Cities are fortified sites. Monasteries are not.
  standing: official
  asks:
    - >-
      Which sites are fortified? | fortified sites list | Which places have defenders behind walls?
      | Keeps, Mage Towers and Cities are fortified sites, and Monasteries are not.
    - >-
      Is a Monastery fortified? | Is a Monastery a fortified site? | No. A Monastery is not a
      fortified site.
    - >-
      Is a Mage Tower fortified? | Is a Keep fortified? | Is a City fortified? | I am attacking
      a mage tower, does it count as fortified? | Yes. Keeps, Mage Towers and Cities are fortified
      sites.
  subjects: [fortified, monastery, keep, mage-tower, cities]
  cites: ['Official FAQ, Commonly Missed Rules', 'Rulebook, Combat with Enemies']
  threads: [thread 1759672]

- id: combat-s10
  title: Heroes inside fortified sites
  question: Does standing in a fortified site protect you from enemy tokens?
  verdict: no
  summary: >-
    A fortified site gives you and your Units no benefit against enemy tokens, or against an attack
    by Volkare. It helps only in PvP: against a defender in a Keep or Mage Tower, the aggressor
    is limited to Siege Attacks in the ranged phase. By extension, the defender's Units there
    should also be safe from the aggressor's Illusionists stopping their attacks.
  standing: official
  asks:
    - >-
      Does my Keep protect me in combat against enemy tokens? | Does standing in a fortified site
      protect you from enemy tokens? | fortified vs volkare attack | Does being in a castle help
      me in a fight with monsters? | No. A fortified site gives you and your Units no benefit
      against enemy tokens or an attack by Volkare.
    - >-
      Am I fortified in my Keep? | Is a Mage Knight fortified while in a Keep? | Depends. A Keep
      protects you only in PvP, where the aggressor is limited to Siege Attacks in the ranged
      phase.
    - >-
      Can a player use Ranged Attacks on me in my Keep? | Another player attacks me in my keep,
      can he use Ranged Attacks? | No. In PvP against a defender in a Keep or Mage Tower, the
      aggressor is limited to Siege Attacks in the ranged phase.
  subjects: [fortified, keep, mage-tower, player-versus-player-combat, volkare, illusionists]
  cites: [Rulebook p. 10, Lost Legion p. 7]
  threads: [thread 1518516]

- id: combat-s11
  title: Unfortified enemies behind Walls
  question: Can Ranged Attacks hit an Unfortified rampaging enemy across a Wall?
  verdict: yes
  summary: >-
    A rampaging enemy with Unfortified gains nothing from a Wall, so Ranged Attacks work on it.
    By contrast, an ordinary defender of a fortified site such as a Keep is doubly fortified when
    you attack across a Wall.
  points:
    - >-
      A site defender with Unfortified that you attack across a Wall loses both fortifications,
      the site's and the Wall's.
  standing: official
  asks:
    - >-
      Can I shoot an Unfortified enemy across a Wall? | Can Ranged Attacks hit an Unfortified
      rampaging enemy across a Wall? | Does Unfortified ignore a Wall's fortification? | I challenge
      an unfortified orc over a wall, can I shoot it? | Yes. An enemy with Unfortified gains nothing
      from a Wall or a site, so Ranged Attacks work on it.
    - >-
      Is a Keep behind a Wall doubly fortified? | keep behind wall double fortified | Yes. An
      ordinary defender of a Keep or other fortified site is doubly fortified when you attack
      across a Wall.
    - >-
      What happens when I assault across a Wall? | What does attacking a castle across a wall
      do to my siege attacks? | An ordinary defender of a fortified site is doubly fortified when
      you attack across a Wall; one with Unfortified loses both fortifications.
  subjects: [wall, unfortified, rampaging-enemy, ranged-attack, fortified]
  references: [combat-s12, combat-s13]
  cites: [Lost Legion p. 4]
  threads: [thread 1887833, thread 2716794]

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
    - >-
      Cold Fire Attacks on a group are halved only if one of its members has Fire and Ice Resistance
      together.
    - >-
      Elusive, Defend, Unfortified, Cumbersome and Arcane Immunity do not spread to the others
      in the group.
    - >-
      The immunity that Fire or Ice Resistance gives against red or blue effects other than Attack
      and Block does not spread either.
  standing: official
  asks:
    - >-
      Do grouped enemies share abilities? | Do enemies grouped for one attack share their abilities?
      | grouped enemies share elusive | No. Grouped enemies do not share abilities; only fortification
      and Resistances affect an attack on the group as a whole.
    - >-
      Does one enemy's Resistance apply to the whole group? | Does one enemy's Resistance apply
      to the whole group I attack? | One of my two targets resists fire, is my whole Fire Attack
      halved? | Yes. One resistant enemy in a group halves every Attack of the resisted type against
      the whole group.
    - >-
      Does one fortified enemy protect the whole group? | Yes. One fortified enemy in a group
      limits you to Siege Attacks in the Ranged and Siege Attack phase.
    - >-
      Can I attack a resistant enemy separately? | can i attack enemies separately | Yes. You
      may attack fortified or resistant enemies separately, to avoid their penalties on the rest.
    - >-
      When is Cold Fire halved against a group? | Cold Fire Attacks on a group are halved only
      if one member has both Fire and Ice Resistance.
    - >-
      Do grouped enemies protect each other? | If I hit several monsters at once, do their powers
      cover each other? | Depends. One enemy's fortification and Resistances affect an attack
      on its whole group, but its other abilities do not spread.
  subjects: [grouping-enemies, fortified, fire-resistance, ice-resistance, physical-resistance,
    elusive, defend, unfortified]
  references: [combat-s13]
  cites: [Rulebook p. 8]
  threads: [article 29444766, article 11727962]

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
  points:
    - >-
      Two enemies that are each fortified once, one by a site and the other by a Wall or its own
      icon, do not make a doubly fortified group: Siege Attacks work on that group.
    - >-
      A group falls whole or not at all. After Siege Attack 4 on a group of a fortified Armor
      3 enemy and an unfortified Armor 5 enemy, you cannot add a Ranged Attack to finish the unfortified
      one.
    - >-
      Lost Legion lets you play most effects without using their benefit, but it kept the ban
      on attacking doubly fortified enemies in the Ranged and Siege Attack phase.
  standing: official
  asks:
    - >-
      Can I siege a group with a doubly fortified enemy? | Can a group containing a doubly fortified
      enemy be attacked in the Ranged and Siege Attack phase? | double fortified in group | One
      city guard is fortified twice and one not at all, can I siege both together? | No. One doubly
      fortified enemy bars all attacks on its group in the Ranged and Siege Attack phase.
    - >-
      Can I siege Fortified and Unfortified defenders together? | Can I group a Fortified and
      an Unfortified defender for a Siege Attack? | Depends. Siege Attacks work on a group in
      the ranged phase unless a member is doubly fortified, as a Fortified defender of a fortified
      site is.
    - >-
      Can Ranged Attacks hit a group with one fortified enemy? | Can I shoot at a bunch of enemies
      when just one is behind cover? | No. In the Ranged and Siege Attack phase, Ranged Attacks
      cannot be played against a group with any fortified member.
    - >-
      Do two fortified enemies make a doubly fortified group? | No. Enemies that are each fortified
      once do not make a doubly fortified group, so Siege Attacks work.
    - >-
      Can one attack kill just part of its target group? | Can I kill only part of a group with
      a single attack on that group? | No. A group of enemies that you target with one attack
      falls whole or not at all.
  subjects: [grouping-enemies, fortified, unfortified, siege-attack, ranged-attack]
  references: [cities-q2, combat-s11, miscellaneous-s1, vial-of-toxin-s2]
  cites: [Rulebook p. 8]
  threads: [article 28204866, thread 2689440]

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
    - >-
      Can I see a night defender before challenging rampagers? | In a night assault, can you see
      the defender before deciding to challenge adjacent rampaging enemies? | I flipped the keep's
      guard in a night assault and it is weak, can I add the orc next door now? | Can I peek at
      the tower's defender at night before pulling in more enemies? | No. In a night assault on
      a Keep or Mage Tower, you choose whether to challenge adjacent rampaging enemies before
      the defender is revealed.
    - >-
      When do I challenge rampagers in a night assault? | When do I declare challenges to rampaging
      enemies during a night assault? | night assault challenge orc timing | In a night assault
      on a Keep or Mage Tower, you choose whether to challenge adjacent rampaging enemies before
      the defender is revealed.
  subjects: [rampaging-enemy, keep, mage-tower, day-and-night]
  references: [cities-s3]
  threads: [thread 1066749, thread 2674502]

- id: combat-s15
  title: Draconum in Tombs and Labyrinths
  question: Does defeating a Draconum in a Tomb or Labyrinth give Reputation?
  verdict: no
  summary: >-
    A Draconum defeated in a Tomb or Labyrinth gives Fame and possibly the site's reward, but
    no Reputation.
  standing: official
  asks:
    - >-
      Does a Tomb's Draconum give Reputation? | Does defeating a Draconum in a Tomb or Labyrinth
      give Reputation? | Is there a Reputation bonus for a Labyrinth's Draconum? | tomb dragon
      rep | I just killed the dragon in a tomb, do I get +2 Reputation? | Do underground dragons
      improve my standing? | No. A Draconum defeated in a Tomb or Labyrinth gives Fame and possibly
      the site's reward, but no Reputation.
  subjects: [reputation, draconum, dungeon-and-tomb, maze-and-labyrinth]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 35258997, thread 1704037]

- id: combat-q16
  title: When Reputation changes
  question: When is Reputation adjusted for an assault or for defeating enemies?
  summary: >-
    The 1 Reputation for an assault is lost as soon as you move into the fortified site. Changes
    for defeating rampaging enemies, Heroes or Thugs apply as each is defeated, together with
    its Fame.
  points:
    - >-
      An assault costs no further Reputation if you are already on the X space of the track.
  standing: consensus
  asks:
    - >-
      When do I lose Reputation for an assault? | When is Reputation adjusted for an assault or
      for defeating enemies? | Is the assault Reputation loss applied before or after combat?
      | rep change timing | When do I take the rep hit for storming a castle? | The 1 Reputation
      for an assault is lost on moving into the site; changes for defeating enemies apply as each
      is defeated.
    - >-
      When do I gain Reputation for killing an orc? | I just killed an orc mid-fight, do I move
      my reputation now or at end of turn? | Reputation for a rampaging enemy, Heroes or Thugs
      changes as each is defeated, together with its Fame.
    - >-
      Do I lose Reputation even if the assault fails? | Yes. The 1 Reputation for an assault is
      lost as soon as you move into the fortified site, unless you are already at X.
  subjects: [reputation, rampaging-enemy, heroes-enemy, thugs-enemy]
  references: [heroes-s3, influence-o3, thugs-o3, heroes-s1]
  threads: [article 21740480]

- id: combat-s17
  title: Monastery burning and rampagers
  question: Can you burn a Monastery and fight rampaging enemies in the same combat?
  verdict: no
  summary: >-
    Burning a Monastery cannot be combined with fighting rampaging enemies, challenged or provoked.
    If your move provokes one, you cannot try to burn the Monastery that turn.
  points:
    - >-
      A burned Monastery counts as an empty space of its terrain: any Hero may enter, and nobody
      can Interact there.
  standing: consensus
  asks:
    - >-
      Can I burn a Monastery and fight a rampager together? | Can you burn a Monastery and fight
      rampaging enemies in the same combat? | Can I challenge a rampaging enemy while burning
      a Monastery? | burn monastery plus orc | Can I torch the monks and fight the dragon next
      door in one go? | No. Burning a Monastery cannot be combined with fighting rampaging enemies,
      challenged or provoked.
    - >-
      Can I burn a Monastery after provoking an orc? | I provoked an orc stepping onto the monastery,
      can I still burn it? | No. If your move provokes a rampaging enemy, you cannot try to burn
      the Monastery that turn.
    - >-
      Can I enter a burned Monastery's space? | Can I enter the space of a burned Monastery? |
      Yes. A burned Monastery counts as an empty space of its terrain, which any Hero may enter.
    - >-
      Can I Interact at a burned Monastery? | can i heal at a burnt monastery | No. A burned Monastery
      counts as an empty space, where nobody can Interact.
  subjects: [monastery, rampaging-enemy]
  threads: [thread 1046680, thread 1999804]

- id: combat-s18
  title: Staying on an adventure site
  question: Can you stay on an adventure site after failing to defeat all its enemies?
  verdict: yes
  summary: >-
    If enemies survive at an adventure site, even one with two enemies such as Spawning Grounds
    or Ruins, you stay on the space. Next turn you can enter the site again, or stay there without
    doing so.
  standing: consensus
  asks:
    - >-
      Can I stay on an adventure site after failing? | can i retry a dungeon next turn | Can you
      stay on an adventure site after failing to defeat all its enemies? | failed spawning grounds
      stay | I killed one of two monsters at the ruins, can I try again next turn from here? |
      Yes. If enemies survive at an adventure site you stay on the space, and may enter the site
      again next turn.
    - >-
      Must I retreat from a failed adventure site? | do i move back after losing in a dungeon
      | Must I withdraw from an adventure site I failed to conquer? | No. If enemies survive at
      an adventure site, you stay on the space.
    - >-
      Must I fight again if I stay on an adventure site? | Do the leftover monsters attack if
      I hang around on their hex? | No. After failing at an adventure site you may stay on its
      space without entering again.
  subjects: [adventure-site, monster-den-and-spawning-ground, ancient-ruins]
  references: [miscellaneous-s14]
  threads: [article 8161005, article 15100226]

- id: combat-s19
  title: Failed assault is not Forced Withdrawal
  question: Is falling back after a failed assault a Forced Withdrawal?
  verdict: no
  summary: >-
    Going back to your previous space after a failed assault is not a Forced Withdrawal. That
    happens only in the end-of-turn sequence, and only if the space you went back to is unsafe.
  points:
    - >-
      Neither falling back from a failed assault nor a Forced Withdrawal costs Move points or
      provokes rampaging enemies.
  standing: consensus
  asks:
    - >-
      Is a failed assault a Forced Withdrawal? | Is falling back after a failed assault a Forced
      Withdrawal? | failed assault forced withdrawal | Does getting bounced out of a castle count
      as being forced to withdraw? | No. Going back after a failed assault is not a Forced Withdrawal,
      which follows only if that space is unsafe.
    - >-
      What if I fall back onto an unsafe space? | When does a failed assault lead to Forced Withdrawal?
      | I attacked a keep from a lake and lost, what happens when I fall back? | If a failed assault
      puts you back on an unsafe space, a Forced Withdrawal follows in the end-of-turn sequence.
    - >-
      Does retreating from an assault provoke rampagers? | Does retreating from a failed assault
      provoke a rampaging enemy? | No. Neither falling back from a failed assault nor a Forced
      Withdrawal provokes rampaging enemies or costs Move.
  subjects: [forced-withdrawal, safe-space]
  same_rule: [forced-withdrawal-s1]
  references: [forced-withdrawal-s1, forced-withdrawal-s2]
  threads: [thread 2441872, thread 2737250]

- id: combat-s20
  title: Poison and knockout
  question: Do the extra Wounds from Poison count toward a knockout?
  verdict: no
  summary: Wounds that Poison puts in your discard pile do not count toward a knockout.
  standing: official
  asks:
    - >-
      Do Poison's extra Wounds count toward a knockout? | Do the extra Wounds from Poison count
      toward a knockout? | Are Wounds placed in the discard pile counted for knockout? | poison
      knockout | Does venom make me get KO'd faster? | No. Wounds that Poison puts in your discard
      pile do not count toward a knockout.
    - >-
      How does Poison affect a knockout? | I took three wounds to hand and three more from poison,
      am I knocked out? | Wounds that Poison puts in your discard pile do not count toward a knockout.
  subjects: [poison, knockout, wounds]
  references: [blood-ritual-s3]
  cites: ['Rulebook, Assign Damage Phase']
  threads: [article 8468626, thread 2724914]

- id: combat-s21
  title: Knocked out by Blood Rage
  question: Do you still get Blood Rage's Attack if its Wound knocks you out?
  verdict: yes
  summary: >-
    If Blood Rage's Wound knocks you out, you still get its Attack 5 or 9, but can add no further
    Attack cards. Played through Maximal Effect it can give up to three Wounds as one effect,
    so you may pass your Hand limit before the knockout applies.
  points:
    - >-
      If you manage to draw new cards after the knockout, you can play those for more Attack.
  standing: consensus
  asks:
    - >-
      Do I get Blood Rage's Attack if it knocks me out? | Do you still get Blood Rage's Attack
      if its Wound knocks you out? | blood rage knockout | Blood Rage's wound is my fifth this
      fight, does the attack still happen? | Yes. If Blood Rage's Wound knocks you out, you still
      get its Attack 5 or 9.
    - >-
      Does a knockout interrupt a Maximal Effect Blood Rage? | Does a knockout interrupt Blood
      Rage played with Maximal Effect? | No. Blood Rage played through Maximal Effect gives up
      to three Wounds as one effect, before the knockout applies.
    - >-
      Can I add cards after Blood Rage knocks me out? | Can I play more cards after Blood Rage
      KOs me? | Depends. After Blood Rage knocks you out, you can add Attack cards only if you
      manage to draw new ones.
  subjects: [blood-rage, knockout, maximal-effect]
  alike: [blood-rage]
  threads: [article 25468246, article 18546764]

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
      You can be knocked out no more than once in a turn, even if you draw new cards. A second
      knockout, or the hero's death, is a house rule.
  standing: consensus
  asks:
    - >-
      What can I still use after a knockout? | what can i do when knocked out | What can I still
      use after being knocked out? | A knockout only discards your non-Wound cards: Skills, Units,
      mana and the lasting effects of played cards all still work.
    - >-
      Can I use Units after being knocked out? | can i use skills when knocked out | I just got
      knocked out, can my units and skills keep fighting? | Yes. Skills, Units and mana remain
      usable after a knockout or Paralyze.
    - >-
      Can I use Motivation after a knockout? | Can you draw cards with Motivation after being
      knocked out or Paralyzed? | motivation after paralyze | Yes. Motivation and I Feel No Pain
      can still draw you new cards after a knockout or Paralyze.
    - >-
      Can I be knocked out twice in one turn? | Can I be KO'd twice in one fight? | No. You can
      be knocked out only once in a turn, even if you draw new cards.
    - >-
      Can my Hero die? | can you die | Can my hero die from too many wounds? | No. A knockout
      only makes you discard your non-Wound cards; a Hero's death is a house rule.
  subjects: [knockout, paralyze, motivation, i-feel-no-pain]
  alike: [motivation, i-feel-no-pain]
  same_rule: [motivation-s4]
  threads: [article 12044691]

- id: combat-s23
  title: Canceling a summoner's attack
  question: Can a summoner's attack be canceled after the summoned monster is drawn?
  verdict: no
  summary: >-
    To cancel the attack of a summoner (Orc Summoners, Illusionists, Dragon Summoner, Shrouded
    Necromancers), act at the very start of the Block phase, before the monster is drawn. Once
    it is revealed, its attack cannot be canceled or prevented.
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
    - >-
      A summoned monster's Vampiric ability should not raise the summoner's Armor, though that
      too is opinion.
  standing: official
  asks:
    - >-
      When can I cancel a summoner's attack? | When must I play an effect that prevents a summoner
      from attacking? | Cancel or prevent a summoner's attack at the very start of the Block phase,
      before the monster is drawn.
    - >-
      Can I cancel a summoned monster's attack? | Can a summoner's attack be canceled after the
      summoned monster is drawn? | cancel summon after draw | The summoner drew a nasty brown
      token, can I stop it attacking now? | No. Once a summoned monster is revealed, its attack
      cannot be canceled or prevented, though it can be blocked, reduced or modified.
    - >-
      Can I reduce a summoned monster's attack? | can i block a summoned monster | Yes. You can
      block, reduce or modify a summoned monster's attack.
    - >-
      Do I get Fame for a summoned monster? | Do I get xp for killing the conjured monster? |
      No. You gain no Fame for a summoned monster, even if an effect kills it outright.
    - >-
      Is a summoned monster a separate enemy? | No. A summoned monster is the summoner's attack,
      not a second enemy.
  subjects: [summoner, orc-summoners, illusionists-enemy, dragon-summoner, exploding-shield]
  alike: [exploding-shield]
  references: [dueling-s2, ice-shield-s3, shield-bash-q6, banner-of-fear-q6, orc-summoners-s1,
    taunt-o2-2026]
  threads: [article 9018021, article 9018207]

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
    - >-
      Can blue effects weaken an Ice Resistant enemy's attack? | can a red card reduce a fire
      resistant enemy's attack | Can a blue card or blue-mana ability alter the attack of an enemy
      with Ice Resistance? | reduce attack of ice resistant enemy blue card | My red card lowers
      an enemy attack, does it work on a fire resistant one? | I can weaken a magic immune enemy's
      hit, so can a blue card weaken an ice resistant one's too? | No. Ice Resistance shields
      an enemy's attacks from blue effects other than Attack and Block, and Fire Resistance from
      red ones.
    - >-
      How does Arcane Immunity differ from Resistance? | How does Arcane Immunity differ from
      Fire or Ice Resistance? | Fire or Ice Resistance shields both an enemy and its attacks from
      red or blue effects, while Arcane Immunity leaves the attacks open to effects.
  subjects: [ice-resistance, fire-resistance, arcane-immunity]
  references: [arcane-immunity-s6]
  threads: [thread 1984685, thread 1361939]

- id: combat-s25
  title: Spending Move against Cumbersome
  question: How are Move points spent against Cumbersome attacks?
  summary: >-
    Each Move point lowers one Cumbersome attack by 1, even if the enemy is Swift, and a partial
    reduction still lessens the damage. Unlike Block, one card's Move can be split between attacks,
    so 3 Move in total fully blocks the Zombie Horde.
  points:
    - >-
      Move points come off a Cumbersome attack before Swiftness doubles the Block needed, which
      matters when Nature's Vengeance makes a Swift enemy Cumbersome.
  standing: consensus
  asks:
    - >-
      How do I spend Move against Cumbersome? | How are Move points spent against Cumbersome attacks?
      | Each Move point lowers one Cumbersome attack by 1, and one card's Move can be split between
      attacks.
    - >-
      Does Swiftness double the Move needed against Cumbersome? | Does Swiftness double the Move
      needed against a Cumbersome attack? | No. Move points come off a Cumbersome attack before
      Swiftness doubles the Block needed.
    - >-
      Can one Move card stop the whole Zombie Horde? | zombie horde move points | I have one Move
      4 card, can it stop all three zombie attacks? | Yes. One card's Move can be split between
      Cumbersome attacks, so 3 Move in total fully blocks the Zombie Horde.
    - >-
      Does partly reducing a Cumbersome attack lessen the damage? | Does partly dodging a slow
      enemy cut the damage? | Yes. Each Move point lowers a Cumbersome attack by 1, and a partial
      reduction still lessens the damage.
  subjects: [cumbersome, zombie-horde, swiftness-trait, multiple-attacks, blocking]
  references: [miscellaneous-s9]
  threads: [thread 2350720, thread 2433625]

- id: combat-s26
  title: Defend and Elusive icons
  question: How do you tell the Defend icon from the Elusive icon?
  summary: >-
    Go by the number: an Elusive value is always exactly twice the Armor, while a Defend value
    is always 1 or 2. Crystal Sprites carry both icons and are a handy comparison.
  standing: consensus
  asks:
    - >-
      How do I tell Defend from Elusive? | How do you tell the Defend icon from the Elusive icon?
      | Which symbol on an enemy token is Defend and which is Elusive? | defend vs elusive icon
      | This token has a second number by its armor, which ability is it? | What are the two similar
      shield symbols on Crystal Sprites? | An Elusive value is always exactly twice the Armor,
      while a Defend value is always 1 or 2.
  subjects: [defend, elusive, crystal-sprites]
  references: [crystal-sprites-s1]
  threads: [thread 1724602]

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
    - >-
      Does Defend stack? | can one enemy get two defend bonuses | Can more than one Defend bonus
      apply to the same attacked enemy? | defend stack | No. Each attacked enemy gets only one
      Defend bonus.
    - >-
      Who chooses which Defend applies? | Who chooses which Defend ability applies? | I face three
      enemies with Defend and attack two, which bonuses count? | You choose which Defend abilities
      are used, one for each attacked enemy, so you may pick the smallest.
    - >-
      Can a defeated enemy still use Defend? | Can a dead enemy still protect one I have not attacked
      yet? | No. An enemy that has been defeated, or has already used its Defend, cannot provide
      a new Defend bonus.
    - >-
      How does the Crystal Sprites Defend example work? | How does the third Defend example in
      Shades of Tezla work? | Both Crystal Sprites use their Defend in the ranged phase and the
      Elven Protectors die there, so the remaining Sprites get no bonus later.
  subjects: [defend, crystal-sprites, elven-protectors]
  references: [combat-q29]
  cites: [Shades of Tezla p. 2]
  threads: [article 25145298, article 23814914]

- id: combat-s28
  title: What triggers Defend
  question: What triggers Defend, and how does Tremor fit around it?
  summary: >-
    Defend is assigned once at least 1 point of Attack, even an inefficient one, is irrevocably
    committed against an enemy or group. An attack too weak to win is legal and still fixes the
    bonus there.
  points:
    - Tremor is not an Attack and does not trigger Defend.
    - >-
      You may assign some Attack points, play Tremor and then add more, but that does not draw
      Defend out early. Tremor lowers Armor at once, and Defend comes in afterward, when the Attack
      points are applied together.
    - >-
      On the preferred reading, an enemy can be attacked only once per phase, so you cannot trigger
      Defend with a weak attack, play Tremor and attack that enemy anew in the same phase.
    - >-
      You can fix Defend with a failed attack in the Ranged and Siege Attack phase, play Tremor,
      then attack the lowered Armor in the Attack phase.
    - >-
      A failed attack fixes Defend only if it could have harmed that enemy, so a Ranged Attack
      on a fortified enemy does not.
  standing: disputed
  dissent: Some players allow a second, separate attack on the same enemy within one phase.
  formerly: >-
    The 2020 edition held that an attack cannot be paused to play Tremor and then be given more
    Attack points.
  asks:
    - >-
      What triggers Defend? | What triggers Defend, and how does Tremor fit around it? | When
      is the Defend Armor bonus assigned? | Defend is assigned once at least 1 point of Attack
      is irrevocably committed against an enemy or group; Tremor alone does not trigger it.
    - >-
      Does Tremor trigger Defend? | does tremor trigger defend | No. Tremor is not an Attack and
      does not trigger Defend.
    - >-
      Can a weak attack use up Defend? | Can I poke an enemy with Attack 1 just to use up Defend?
      | Yes. An attack too weak to win is legal and fixes the Defend bonus there, provided it
      could have harmed that enemy.
    - >-
      Can I attack the same enemy twice in one phase? | No. On the preferred reading an enemy
      can be attacked only once per phase, though some players allow a second attack.
    - >-
      Can I play Tremor mid-attack after Defend applies? | Can I cast Tremor in the middle of
      an attack after Defend kicks in? | No. On the preferred reading, Tremor played in mid-attack
      lowers Armor first, and Defend comes in only when the Attack points are applied.
  subjects: [defend, tremor]
  alike: [tremor]
  references: [basic-action-cards-s2, combat-o46, combat-s49, sacrifice-s4]
  cites: [Rulebook p. 8, Lost Legion p. 9]
  threads: [article 20075341, thread 1432726]

- id: combat-q29
  title: Defend outlasts its giver
  question: Does a Defend bonus remain after the enemy that gave it is defeated?
  verdict: yes
  summary: >-
    An enemy that received a Defend bonus in the Ranged and Siege Attack phase keeps it in the
    Attack phase, even if the enemy that gave it has been defeated.
  points:
    - >-
      If you face Elven Protectors (Armor 4, Defend 2) and a Shadow (Armor 4, Elusive 8) and attack
      the Protectors first, they have Armor 6 for the rest of the combat.
    - >-
      Defend adds to both Armor values of an Elusive enemy. A Shadow that Elven Protectors defend
      has Armor 10 in the Ranged and Siege Attack phase, and Armor 6 in the Attack phase once
      blocked, even with the Protectors dead.
  standing: official
  asks:
    - >-
      Does an assigned Defend bonus last after its giver dies? | Does a Defend bonus remain after
      the enemy that gave it is defeated? | Does a Defend Armor bonus persist into the Attack
      phase? | defend bonus after defender dies | If I kill the bodyguard, does his buddy keep
      the Defend bonus he already got? | Yes. An enemy keeps its Defend bonus into the Attack
      phase, even if the enemy that gave it has been defeated.
    - >-
      Does killing the giver remove a Defend bonus? | I shot the enemy that was defending the
      other one, does the extra armor go away? | No. An enemy keeps a Defend bonus already received,
      even if the enemy that gave it has been defeated.
    - >-
      How does Defend work with Elusive? | How does Defend combine with Elusive Armor? | Defend
      adds to both Armor values of an Elusive enemy.
  subjects: [defend, elusive]
  cites: [Shades of Tezla p. 2]
  threads: [article 34536299, thread 3317015]
  printed_as: Combat S29

- id: combat-q30
  title: Moves that avoid Ambush
  question: Does movement that cannot provoke rampaging enemies trigger the Ambush trait?
  verdict: no
  summary: >-
    A special move that does not provoke rampaging enemies, such as Wings of Wind, does not set
    off enemies with Ambush either.
  points:
    - >-
      An enemy with Ambush cannot cross a Wall, but from two spaces away it attacks if any one
      route to you is clear of Walls, mountains and lakes.
    - >-
      An enemy with Ambush that is next to you across a Wall still attacks if it has a valid two-space
      route around that Wall.
  standing: official
  asks:
    - >-
      Does flying past an ambushing enemy trigger it? | Does movement that cannot provoke rampaging
      enemies trigger the Ambush trait? | wings of wind ambush enemy | I am flying past an ambushing
      orc, does it attack? | No. A special move that does not provoke rampaging enemies, such
      as Wings of Wind, does not set off enemies with Ambush.
    - >-
      Do moves that never provoke also avoid Ambush? | Does an effect that ignores provoking also
      ignore Ambush? | Yes. A special move that does not provoke rampaging enemies does not set
      off enemies with Ambush either.
    - >-
      How do I avoid an ambushing enemy? | How can I sneak by enemies lying in wait? | A special
      move that does not provoke, such as Wings of Wind, avoids enemies with Ambush, which also
      cannot cross Walls, mountains or lakes.
    - >-
      Can an ambushing enemy go around a Wall? | Can an ambushing enemy go around a Wall to attack
      me? | Yes. An enemy with Ambush attacks if it has any two-space route to you that is clear
      of Walls, mountains and lakes.
  subjects: [ambush-trait, rampaging-enemy, movement, wings-of-wind, wall]
  references: [movement-s6]
  cites: [Shades of Tezla p. 2]
  threads: [thread 1412436, article 37977573]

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
      accept an invitation to a cooperative assault on a City, Volkare or a faction leader, or
      announce the end of the round. Your move into a cooperative assault can still provoke them
      as usual.
    - On a normal turn in which you simply stay put, pursuers still move.
    - >-
      Several pursuers can share a space, and you may challenge just one of them. If both are
      chasing you, you can single one out only across a Wall.
    - >-
      Pursuers that share a space may be chasing different heroes, and can split up again later.
    - Pursuers can join in when you attack the Necropolis or the Hidden Valley.
    - >-
      If a pursuer moves into the space from which you launched an assault, you may challenge
      it. Should the assault fail and that pursuer live, you fall back to an unsafe space and
      must make a Forced Withdrawal.
    - >-
      A pursuer that fights as an ordinary rampaging enemy and survives is still flipped, though
      some players leave it face up. A flipped pursuer can be challenged.
    - In a scenario, a pursuer first moves on the turn after its token is placed.
    - >-
      Some scenarios give enemies Pursuit, and players can add it to any scenario as a variant.
    - >-
      Only by house rule does a pursuer attack a Resting hero, who then attends fully or partially,
      or join an assault automatically after moving into the space it was launched from.
  standing: consensus
  asks:
    - >-
      How do pursuing enemies work? | How do pursuing enemies move and attack? | A pursuer moves
      at the end of its target's Movement phase, and attacks only if already adjacent and its
      move would enter the target's space.
    - >-
      Where am I safe from a pursuer? | Where is a hero safe from enemies with Pursuit? | You
      are safe from a pursuer's attack behind a Wall, or anywhere that interaction is possible.
    - >-
      Can pursuers cross Walls? | pursuing enemy cross wall | Yes. Pursuing enemies cross Walls
      to get closer, but never attack across one.
    - >-
      Can a pursuer attack across a Wall? | No. Pursuing enemies never attack across a Wall, though
      you may challenge them across one.
    - >-
      Do pursuers move while I Rest? | can a pursuer attack me when resting | I am resting with
      an orc chasing me, does it move or attack? | No. Pursuing enemies neither move nor attack
      on a turn when you Rest.
    - >-
      Do pursuers move if I stand still? | Does the monster following me catch up if I stand still?
      | Yes. On a normal turn in which you simply stay put, pursuing enemies still move.
    - >-
      Can pursuers share a space? | Yes. Several pursuing enemies can share a space, even while
      chasing different Heroes.
    - >-
      Can I fight just one of two pursuers? | Can two pursuing enemies share a space, and can
      I fight only one? | Depends. You may challenge just one of the pursuers sharing a space,
      but if both are chasing you, only across a Wall.
    - >-
      Does a pursuer join my assault? | Depends. A pursuer chasing you joins your assault on a
      fortified site next to it, unless a Wall is in the way.
    - >-
      Can other players provoke my pursuer? | Yes. Any Hero can provoke a pursuing enemy as usual,
      whoever it is chasing, unless a Wall intervenes.
    - >-
      When does a new pursuer first move? | In a scenario, a pursuing enemy first moves on the
      turn after its token is placed.
    - >-
      Does a pursuer's attack use up my Action? | Yes. The fight with a pursuing enemy that attacks
      you is your Action for the turn.
    - >-
      Can I challenge a pursuer across a Wall? | Yes. You may challenge a pursuing enemy across
      a Wall, though it never attacks across one.
    - >-
      Can I enter a pursuer's space? | No. Pursuing enemies are rampaging enemies, so nobody can
      enter their space.
    - >-
      Do pursuers move when I announce the Round's end? | Do pursuers move when I fully attend
      PvP as defender? | No. Pursuers neither move nor attack on a turn when you announce the
      end of the Round or fully attend PvP as defender.
    - >-
      Do pursuers move when I accept a cooperative assault invitation? | No. Pursuers neither
      move nor attack when you accept an invitation to a cooperative assault, though your move
      into it can still provoke them.
    - >-
      Can pursuers sharing a space split up again? | Yes. Pursuers that share a space may be chasing
      different Heroes, and can split up again later.
    - >-
      Can pursuers join a fight at the Necropolis? | Can pursuers join a fight at the Hidden Valley?
      | Yes. Pursuing enemies can join in when you attack the Necropolis or the Hidden Valley.
    - >-
      What if a pursuer enters the space I assaulted from? | You may challenge a pursuer in the
      space you assaulted from; if it lives and the assault fails, you must make a Forced Withdrawal.
    - >-
      Is a pursuer flipped after surviving as an ordinary rampager? | Yes. A pursuer that fights
      as an ordinary rampaging enemy and survives is still flipped, though some players leave
      it face up.
    - >-
      Can I challenge a flipped pursuer? | Yes. A flipped pursuing enemy can be challenged.
    - >-
      Can we add Pursuit to any scenario? | Yes. Some scenarios give enemies Pursuit, and players
      can add it to any scenario as a variant.
  subjects: [pursuit, rampaging-enemy, wall]
  same_rule: [basics-pursuit]
  references: [forced-withdrawal-s1, combat-q1]
  cites: [Shades of Tezla p. 3, Shades of Tezla p. 8]
  threads: [thread 1412436, thread 1567556]

- id: combat-s32
  title: Stopping in another hero's space
  question: What happens if you end your movement in another hero's space?
  summary: >-
    Outside Cities and the Portal, which heroes can share, you must start PvP combat if the scenario
    allows it and can take no other Action. If PvP is not allowed, you get no Action and must
    make a Forced Withdrawal. The move is illegal altogether if it provokes a rampaging enemy.
  points:
    - >-
      Where PvP is allowed, stopping on another hero rules out Interacting, entering an adventure
      site, challenging rampaging enemies, and using a card or Skill as your Action, such as Peaceful
      Moment or flipping back Shamanic Ritual.
  standing: official
  asks:
    - >-
      What if I stop on another player's space? | What happens if you end your movement in another
      hero's space? | two players same hex | Outside Cities and the Portal, stopping on another
      Hero starts PvP if allowed; otherwise you get no Action and must make a Forced Withdrawal.
    - >-
      Can two Heroes share a space? | can two players be on the same hex | Can we share a spot
      without fighting? | Depends. Heroes can share a City or the Portal; elsewhere, stopping
      on another Hero means PvP or a Forced Withdrawal.
    - >-
      Must I fight if I stop on another Hero? | Is PvP mandatory when I end my Movement on another
      Mage Knight? | Depends. Stopping on another Hero forces PvP if the scenario allows it, except
      in a City or on the Portal.
    - >-
      Can I take an Action on my teammate's space? | In co-op I stopped on my partner's space,
      can I still take an action? | Depends. Without PvP, stopping on another Hero costs your
      Action and forces a withdrawal, except in a City or on the Portal.
  subjects: [movement, player-versus-player-combat, forced-withdrawal, rampaging-enemy]
  references: [temporal-portal-o7]
  cites: [Rulebook p. 10, Rulebook p. 6]
  threads: [article 8582862]

- id: combat-s33
  title: Cards that Resistance stops
  question: Which cards have effects that Fire or Ice Resistance stops?
  summary: >-
    Fire or Ice Resistance stops the red or blue effects, other than Attack and Block, of nine
    cards: Chilling Stare, the strong Explosive Bolt, the strong Ice Shield, the strong Shield
    Bash, Exploding Shield, Chill/Lethal Chill, Demolish/Disintegrate, Amotep Freezers (blue mana)
    and Delphana Masters (blue and red mana).
  points:
    - >-
      Chilling Stare and Explosive Bolt come with the Ultimate Edition; without them, Fire or
      Ice Resistance affects seven cards.
    - >-
      Against a mix of enemies you may still play an effect that covers them all, such as Demolish;
      it works on just those without the matching Resistance.
  standing: consensus
  asks:
    - >-
      Which cards does Fire or Ice Resistance stop? | Which cards have effects that Fire or Ice
      Resistance stops? | Which red and blue cards are limited by Fire and Ice Resistance? | list
      of cards blocked by resistance | Which of my cards fizzle against elemental resistant monsters?
      | Fire or Ice Resistance stops effects of Chilling Stare, Explosive Bolt, Ice Shield, Shield
      Bash, Exploding Shield, Chill, Demolish, Amotep Freezers and Delphana Masters.
    - >-
      Does Demolish work on the others if one enemy resists? | Only one of my enemies resists
      fire, does Demolish still work on the others? | Yes. An effect that covers all enemies,
      such as Demolish, still works on those without the matching Resistance.
  subjects: [fire-resistance, ice-resistance, ice-shield, shield-bash, exploding-shield, chill,
    lethal-chill, demolish, disintegrate, amotep-freezers, delphana-masters, chilling-stare, explosive-bolt]
  threads: [article 24761601, article 31758003]

- id: combat-s34
  title: Damage to a resistant Unit
  question: How is damage assigned to a Unit that resists the attack?
  summary: >-
    A resistant Unit first subtracts its Armor from the damage without being wounded. If any is
    left, it takes a Wound and subtracts its Armor again.
  points:
    - >-
      Units take an attack's damage before the hero; once the hero takes any, no more of that
      attack can go to Units.
    - A Unit is assigned damage only once per combat, even if it escapes a Wound.
    - >-
      Without Resistance, the Wound comes first and Armor then reduces what remains. The hero
      repeats this until no damage is left.
    - >-
      For example, Brutal Ironclads with Attack 4 deal 8. Illusionists (Armor 2, Physical Resistance)
      cut it to 6, take a Wound and cut it to 4. A hero with Armor 3 then takes two Wounds into
      hand.
  standing: official
  asks:
    - >-
      How does Unit Resistance work? | How is damage assigned to a Unit that resists the attack?
      | How does a Unit's Resistance work in the Assign Damage phase? | resistant unit armor twice
      | How much can a tough troop soak? | A resistant Unit first subtracts its Armor from the
      damage unwounded; if any is left, it takes a Wound and subtracts its Armor again.
    - >-
      How much does a resistant Armor 2 Unit absorb? | My physically resistant unit with Armor
      2 faces 8 damage, how much gets through? | A resistant Unit with Armor 2 absorbs 2 unwounded
      and 2 more with a Wound, so 4 of 8 damage gets through.
    - >-
      Why do I take a Wound below my Armor? | Why do I take a Wound when the damage is less than
      my Armor? | Without Resistance the Wound comes first, and Armor only then reduces the damage
      that remains.
    - >-
      Can a Unit take the rest of my Hero's damage? | No. Once your Hero takes any of an attack's
      damage, no more of that attack can go to Units.
    - >-
      Can one Unit take damage twice in a combat? | No. A Unit is assigned damage only once per
      combat, even if it escapes a Wound.
  subjects: [assigning-damage, units, physical-resistance, armor]
  same_rule: [basics-resistant-unit-damage]
  references: [combat-s38]
  cites: ['Official FAQ, Commonly Missed Rules', 'Rulebook, Assign Damage Phase']
  threads: [article 7445792 official, thread 2708948]

- id: combat-s35
  title: Acting after absorbing damage
  question: Can a resistant Unit still be activated after absorbing damage without a Wound?
  verdict: yes
  summary: >-
    An unspent Unit whose Resistance absorbs all the damage unwounded can still use its abilities
    later in that combat. It cannot be assigned damage again in the same combat.
  points:
    - >-
      A wounded Unit cannot be assigned damage at all, even damage that its Resistance and Armor
      would absorb.
  standing: consensus
  asks:
    - >-
      Can a resistant Unit attack after absorbing damage unwounded? | Can a resistant Unit still
      be activated after absorbing damage without a Wound? | unit absorb then attack | My golems
      took the hit with no wound, can they attack now? | Yes. An unspent Unit whose Resistance
      absorbs all the damage unwounded can still use its abilities later in that combat.
    - >-
      Does taking damage spend a Unit? | Does assigning damage to a resistant Unit spend it? |
      Does soaking damage tap my troop? | No. Assigning damage does not spend a Unit, so one that
      escapes a Wound can still act in that combat.
    - >-
      Can a wounded resistant Unit absorb damage? | No. A wounded Unit cannot be assigned damage
      at all, even damage that its Resistance would absorb.
  subjects: [assigning-damage, units]
  references: [silver-units-s9]
  cites: [Rulebook p. 8]
  threads: [article 37117759, thread 2629802]

- id: combat-s36
  title: Defeating only some enemies
  question: Do you earn anything for defeating only some of the enemies in a combat?
  verdict: yes
  summary: >-
    Each enemy you defeat still gives its Fame, plus a Shield token on the City card for a City
    defender or Reputation for a rampaging enemy. A site's reward needs all of that site's own
    enemies defeated, but a surviving rampaging enemy does not matter: beating a Mage Tower's
    defender wins the tower's reward regardless.
  points:
    - >-
      A defeated enemy gives its full Fame, including the defender of a Monastery that you burn.
      The garrison of another player's Keep, or of their Mage Tower in Conquer and Hold, gives
      only half, rounded up.
  standing: consensus
  asks:
    - >-
      Do I get Fame for killing only some enemies? | Do you earn anything for defeating only some
      of the enemies in a combat? | Do I gain Fame if I fail to defeat all enemies at a site?
      | Yes. Each enemy that you defeat gives its Fame, even if others survive.
    - >-
      What do I get for a partial win? | partial kill fame reward | Do I get xp or loot for killing
      one of two monsters? | Each defeated enemy gives its Fame, but a site's reward needs all
      of that site's own enemies defeated.
    - >-
      Do I get the site's reward if a defender survives? | No. A site's reward needs all of that
      site's own enemies defeated.
    - >-
      Do I get the reward if only a rampager survives? | I beat the tower's guard but not the
      orc I provoked, do I get the spell? | Yes. Defeating a site's own enemies wins its reward,
      even if a rampaging enemy in the fight survives.
    - >-
      Does a Monastery's defender give Fame? | Do I get Fame for the defender when I burn a Monastery?
      | Yes. The defeated defender of a Monastery that you burn gives its full Fame.
  subjects: [rewards, fame, reputation, cities, shield-tokens, rampaging-enemy]
  references: [combat-s39, combat-s40, cities-s3]
  threads: [article 15837252, article 16612950]

- id: combat-s37
  title: Resistances in the ranged phase
  question: Do enemy Resistances apply in the Ranged and Siege Attack phase?
  verdict: yes
  summary: >-
    An enemy's Physical, Fire, Ice and Cold Fire Resistances are always in force. They halve matching
    Ranged and Siege Attacks just as they halve matching attacks in the Attack phase.
  standing: official
  asks:
    - >-
      Do Resistances apply to Ranged and Siege Attacks? | Do enemy Resistances apply in the Ranged
      and Siege Attack phase? | Does Physical Resistance halve a Ranged Attack? | resistance vs
      siege attack | I am shooting a fire resistant enemy with a Ranged Fire Attack, is it halved?
      | Yes. An enemy's Resistances halve matching Ranged and Siege Attacks, just as in the Attack
      phase.
    - >-
      Do Ranged Attacks ignore Physical Resistance? | do siege attacks ignore resistance | Do
      resistances only count in melee? | No. An enemy's Resistances are always in force, and halve
      matching Ranged and Siege Attacks too.
  subjects: [ranged-attack, siege-attack, physical-resistance, fire-resistance, ice-resistance]
  cites: ['Rulebook, Ranged and Siege Attack Phase']
  threads: [thread 2224237, thread 2700667]
  added: true

- id: combat-s38
  title: Each attack wounds separately
  question: Is the damage from several enemies added together before your Hero takes Wounds?
  verdict: no
  summary: >-
    Damage is assigned one attack at a time, never as a total. Attacks of 3, 4, 5 and 6 on a Hero
    with Armor 4 give 1, 1, 2 and 2 Wounds: 6 in all, not the 5 that a total of 18 would give.
  points:
    - >-
      Each Wound that a Hero or Unit takes removes damage equal to its Armor from what remains
      of the attack. Attack 5 on a Hero with Armor 2 drops to 3, then 1, then nothing, for three
      Wounds.
    - A Brutal enemy's attack is doubled before any Armor is subtracted.
  standing: official
  asks:
    - >-
      Is damage from several enemies added together? | Is the damage from several enemies added
      together before your Hero takes Wounds? | Do I sum all unblocked attacks and then divide
      by my Armor? | combine damage from two enemies | No. Damage is assigned one attack at a
      time, never as a total.
    - >-
      Is each enemy's damage assigned separately? | Does my Armor apply to each attack separately?
      | Yes. Damage is assigned one attack at a time, with your Armor applied to each attack separately.
    - >-
      How many Wounds do I take from two enemies? | Two unblocked enemies each hit me for 3 and
      I have Armor 2, how many Wounds? | Work out each attack separately: every Wound removes
      damage equal to your Armor, so two attacks of 3 on Armor 2 give four Wounds.
    - >-
      Is Brutal doubled before Armor? | Yes. A Brutal enemy's attack is doubled before any Armor
      is subtracted.
  subjects: [assigning-damage, armor, wounds]
  references: [combat-s34, basics-hero-damage]
  cites: ['Rulebook, Assign Damage Phase']
  threads: [thread 2351904, article 31105581]
  added: true

- id: combat-s39
  title: Enemies that you fail to defeat
  question: Does an enemy that you fail to defeat stay at its site?
  verdict: depends
  summary: >-
    An undefeated enemy is discarded at a Dungeon, a Tomb, a Monastery or another player's Keep.
    An undefeated enemy stays at a Monster Den, Spawning Grounds or Ruins.
  points:
    - >-
      Assaulting another player's Keep means fighting a gray enemy that gives half its Fame, rounded
      up.
    - >-
      In Conquer and Hold, another player's Mage Tower works like their Keep: its defender gives
      half Fame, rounded up, and is discarded if it survives.
  standing: official
  asks:
    - >-
      Does an undefeated enemy stay at its site? | Does an enemy that you fail to defeat stay
      at its site? | Depends. An undefeated enemy stays at a Monster Den, Spawning Grounds or
      Ruins, but is discarded at a Dungeon, Tomb, Monastery or another player's Keep.
    - >-
      What happens to an enemy I fail to defeat? | undefeated enemy token discard or stay | An
      undefeated enemy stays at a Monster Den, Spawning Grounds or Ruins, but is discarded at
      a Dungeon, Tomb, Monastery or another player's Keep.
    - >-
      Does an undefeated Dungeon monster stay there? | I lost in a Dungeon, is the same monster
      there next time? | No. An undefeated enemy is discarded at a Dungeon or Tomb.
    - >-
      Do I draw a new monster after failing a Monster Den? | Do I draw a new enemy after failing
      at a Monster Den? | No. An undefeated enemy stays at a Monster Den for the next attempt.
    - >-
      How much Fame for another player's Keep garrison? | How much Fame does the garrison of an
      opponent's Keep give? | The gray defender of another player's Keep gives half its Fame,
      rounded up.
  subjects: [adventure-site, dungeon-and-tomb, monastery, keep, monster-den-and-spawning-ground,
    ancient-ruins, conquer-and-hold]
  references: [combat-s18, basics-failing-combat]
  cites: ['Official FAQ, Commonly Missed Rules']
  added: true

- id: combat-s40
  title: Adventure sites and rampagers
  question: Can you fight a rampaging enemy and enter an adventure site in the same turn?
  verdict: no
  summary: >-
    A fight with rampaging enemies can never be combined with entering an adventure site. If your
    move onto the site provokes one, your movement ends, that fight is your Action, and the site
    must wait for a later turn.
  points:
    - >-
      When you enter an adventure site, you cannot challenge adjacent rampaging enemies into that
      combat.
    - >-
      Orc Marauders and Draconum met inside an adventure site are not rampaging, so defeating
      them gives no Reputation.
  standing: official
  asks:
    - >-
      Can I fight a rampager and enter a Dungeon together? | Can you fight a rampaging enemy and
      enter an adventure site in the same turn? | challenge orc while entering ruins | Can I pull
      an adjacent Draconum into my Monster Den fight? | No. A fight with rampaging enemies can
      never be combined with entering an adventure site.
    - >-
      Can I enter an adventure site after provoking an orc? | I provoked an orc by moving onto
      a Dungeon, can I still go in? | No. If your move onto an adventure site provokes a rampaging
      enemy, that fight is your Action and the site waits for a later turn.
    - >-
      Do orcs in adventure sites give Reputation? | Do orcs in Ruins give Reputation? | No. Orc
      Marauders and Draconum inside an adventure site are not rampaging, so they give no Reputation.
  subjects: [rampaging-enemy, adventure-site]
  references: [combat-q1, combat-s15, combat-s17, influence-s7]
  cites: [Rulebook p. 5, Rulebook p. 7]
  threads: [article 25594749, article 37002715]
  added: true

- id: combat-s41
  title: No advance after beating a rampager
  question: Do you move into a rampaging enemy's space after defeating it?
  verdict: no
  summary: >-
    You stay in your own space after defeating a rampaging enemy, whether you challenged it or
    provoked it.
  standing: consensus
  asks:
    - >-
      Do I move into a defeated rampager's space? | Do you move into a rampaging enemy's space
      after defeating it? | I killed the orc next to me, do I take its hex? | No. You stay in
      your own space after defeating a rampaging enemy.
    - >-
      Where do I stand after killing an orc? | move after defeating rampaging enemy | Where does
      my figure end up after I beat a Draconum on the map? | You stay in your own space after
      defeating a rampaging enemy, whether you challenged or provoked it.
  subjects: [rampaging-enemy]
  threads: [thread 2727165]
  added: true

- id: combat-q42
  title: Using a Unit and damaging it
  question: Can a Unit be activated and also be assigned damage in the same combat?
  verdict: depends
  summary: >-
    A Unit that you activate in the Ranged and Siege Attack phase or the Block phase can still
    be assigned damage afterward. A Unit that takes damage first can act later only if it is still
    ready and escaped a Wound, which needs a Resistance to that attack and damage no higher than
    its Armor.
  standing: consensus
  asks:
    - >-
      Can a Unit block and then take damage? | Can a Unit be activated and also be assigned damage
      in the same combat? | My Unit blocked one enemy, can it take the damage from another? |
      Can a Unit use its Ranged Attack and then soak a hit? | Yes. A Unit activated in the Ranged
      and Siege Attack phase or the Block phase can still be assigned damage afterward.
    - >-
      Can a Unit take damage and then attack? | unit attack and take damage same combat | Depends.
      A Unit can act after taking damage only if it is still ready and its Resistance spared it
      a Wound.
    - >-
      Can a Unit attack after being wounded? | Can a Unit take a Wound and still attack in the
      Attack phase? | No. A Unit that takes damage can act later in the combat only if it escaped
      a Wound.
  subjects: [units, assigning-damage]
  references: [combat-s35, basics-spent-unit-damage]
  threads: [thread 2727013]
  added: true

- id: combat-s43
  title: Units that are left outside
  question: Can damage be assigned to a Unit that is not allowed into the combat?
  verdict: no
  summary: >-
    Only Units that are with you in the combat can be assigned damage. That rules out all Units
    in a Dungeon or Tomb or when you burn a Monastery, and any Unit that you left outside a Maze
    or Labyrinth.
  points:
    - >-
      The Heroes Unit can be assigned damage in an assault even if you have not paid its 2 Influence.
  standing: official
  asks:
    - >-
      Can Units take damage in a Dungeon? | can units soak damage in a tomb | Can damage be assigned
      to a Unit that is not allowed into the combat? | Can my Units take Wounds for me in a Dungeon?
      | No. Only Units with you in the combat can be assigned damage, which rules out all Units
      in a Dungeon or Tomb.
    - >-
      Can Units take damage when burning a Monastery? | assign damage to unit burning monastery
      | No. Units cannot be assigned damage when you burn a Monastery.
    - >-
      Can a Unit left outside a Maze take damage? | I left a Unit outside the Maze, can it absorb
      the hit? | No. A Unit left outside a Maze or Labyrinth cannot be assigned damage.
    - >-
      Can unpaid Heroes take damage in an assault? | Yes. The Heroes Unit can be assigned damage
      in an assault even if you have not paid its 2 Influence.
  subjects: [units, assigning-damage, dungeon-and-tomb, monastery, maze-and-labyrinth, heroes]
  references: [call-to-arms-s2]
  cites: [Walkthrough p. 15, Lost Legion p. 4, Lost Legion p. 5]
  added: true

- id: combat-s44
  title: Spare and wasted Attack points
  question: Do Attack points carry over to another group of enemies or to the Attack phase?
  verdict: no
  summary: >-
    Attack points above the total Armor of the group that you attack are lost. They cannot go
    to another group, and spare Ranged or Siege points cannot be kept for the Attack phase.
  points:
    - >-
      A Ranged or Siege Attack too weak to defeat its target leaves no damage behind, so that
      enemy is no easier to defeat in the Attack phase.
  standing: official
  asks:
    - >-
      Does extra Attack carry over to another group? | Do Attack points carry over to another
      group of enemies or to the Attack phase? | Can overkill from one attack be put on a separate
      attack? | No. Attack points above the total Armor of the group that you attack are lost.
    - >-
      Does Ranged damage carry over to the Attack phase? | does damage stay on an enemy | leftover
      ranged attack to melee | My Ranged Attack 3 did not beat Armor 5, do I need only 2 more
      in the Attack phase? | Can I soften an enemy with arrows and finish it later? | No. A Ranged
      or Siege Attack too weak to defeat its target leaves no damage, and spare points cannot
      be kept.
    - >-
      Is a failed Ranged Attack wasted? | Yes. A Ranged or Siege Attack too weak to defeat its
      target leaves no damage behind.
  subjects: [ranged-attack, siege-attack, attack-phase, grouping-enemies]
  references: [combat-s13, basics-excess-attack, basics-insufficient-attack]
  cites: [Lost Legion p. 9, 'Rulebook, Ranged and Siege Attack Phase']
  threads: [thread 3047585]
  added: true

- id: combat-s45
  title: Damage after a knockout
  question: Can you still assign damage to Units after being knocked out?
  verdict: yes
  summary: >-
    A knockout changes nothing about assigning damage: each further attack may go to your Units
    or your Hero, as you choose. As always, once your Hero takes part of an attack, the rest of
    that attack goes to the Hero too.
  standing: consensus
  asks:
    - >-
      Can Units take damage after I am knocked out? | Can you still assign damage to Units after
      being knocked out? | knocked out units absorb damage | Can my troops take the next hit after
      I am KO'd? | Yes. After a knockout, each further attack may still go to your Units or your
      Hero, as you choose.
    - >-
      Must a knocked out Hero take all remaining damage? | I am knocked out, must my Hero take
      all the remaining attacks? | No. After a knockout, each further attack may still go to your
      Units or your Hero, as you choose.
  subjects: [knockout, assigning-damage, units]
  references: [combat-q22]
  cites: [Rulebook p. 8]
  threads: [thread 3072829]
  added: true

- id: combat-o46
  title: Spreading effects over several groups
  question: >-
    Can the separate effects of one card, Skill or Unit be aimed at different groups of enemies?
  summary: >-
    This is unsettled, but no rule clearly forbids it: the separate effects of one card, such
    as Expose, can probably go to different groups of enemies. Forked Lightning supports that
    reading.
  points:
    - >-
      No rule clearly forbids playing Attack on one group, then on a second group, and then adding
      more Attack to the first.
    - >-
      The Attack points from one card, Skill or Unit must normally all go to one group, and its
      Block points to one attack.
  standing: open
  asks:
    - >-
      Can one card's separate effects target different enemies? | Can the separate effects of
      one card, Skill or Unit be aimed at different groups of enemies? | Can Expose strip one
      enemy while its Ranged Attack hits another? | Yes. The lean, though unsettled, is that the
      separate effects of one card, such as Expose, can go to different groups of enemies.
    - >-
      Can I split one card's Attack between two attacks? | Can I divide one card's Attack points
      between two separate attacks? | No. The Attack points from one card, Skill or Unit must
      normally all go to one group of enemies.
    - >-
      What can I split between enemy groups? | split one card between enemy groups | One card's
      Attack points must normally all go to one group, but its separate effects can probably go
      to different groups.
    - >-
      Can I add Attack to an earlier group? | Can I go back and add Attack to a group after attacking
      a different one? | Yes. Though unsettled, no rule clearly forbids playing Attack on one
      group, then on another, then adding more to the first.
  subjects: [grouping-enemies, expose]
  references: [combat-s28, combat-s49, sacrifice-s4, forked-lightning-q3]
  cites: [Rulebook p. 7, Lost Legion p. 9]
  threads: [thread 2893515, thread 3122556]
  added: true

- id: combat-s47
  title: A paralyzed Unit still absorbs
  question: Does a Unit destroyed by Paralyze still absorb damage?
  verdict: yes
  summary: >-
    A Unit that Paralyze destroys still takes its Armor off the damage, as a wounded Unit would.
  points:
    - >-
      A Unit that resists the type of a Paralyze attack is destroyed only if the damage exceeds
      its Armor.
    - A resistant Unit that Paralyze destroys takes twice its Armor off the damage.
  standing: consensus
  asks:
    - >-
      Does a paralyzed Unit still absorb damage? | Does a Unit destroyed by Paralyze still absorb
      damage? | Medusa kills my Unit, is the damage still reduced by its Armor? | paralyze unit
      armor absorb | Yes. A Unit that Paralyze destroys still takes its Armor off the damage.
    - >-
      How does Paralyze work on a resistant Unit? | How much of a Paralyze attack does a resistant
      Unit soak up before it dies? | A resistant Unit is destroyed by Paralyze only if the damage
      exceeds its Armor, and then takes twice its Armor off the damage.
  subjects: [paralyze, units, assigning-damage]
  references: [combat-s34, combat-s35, combat-s38, basics-paralyzed-unit]
  threads: [thread 3085257, thread 3159075]
  added: true

- id: combat-s48
  title: Effects other than Attack and Block
  question: >-
    Which parts of a red or blue effect does an enemy with Fire or Ice Resistance ignore?
  summary: >-
    An enemy with Fire Resistance ignores everything but the Attack or Block points of a red card
    or of an effect powered by red mana, and Ice Resistance does the same for blue. The ignored
    parts include destroying the enemy, lowering its Armor and stopping it from attacking.
  points:
    - >-
      Attack and Block points from a red or blue effect work as usual on a resistant enemy, whatever
      their element or reach, though they are halved where inefficient.
  standing: consensus
  asks:
    - >-
      Which effects does Fire or Ice Resistance ignore? | Which parts of a red or blue effect
      does an enemy with Fire or Ice Resistance ignore? | What counts as a non-Attack effect for
      Fire Resistance? | ice resistance ignores which effects | Fire Resistance ignores everything
      but the Attack or Block points of red cards and red-mana effects, and Ice Resistance does
      the same for blue.
    - >-
      Does a blue card's Block work against Ice Resistance? | Does the Block on my blue card still
      work against an ice resistant enemy? | Yes. Attack and Block points from a red or blue effect
      work as usual on a resistant enemy, halved only where inefficient.
    - >-
      Can a red effect destroy a Fire Resistant enemy outright? | Can a red effect destroy a fire
      resistant enemy outright? | No. An enemy with Fire Resistance ignores red effects that would
      destroy it, lower its Armor or stop it from attacking.
  subjects: [fire-resistance, ice-resistance]
  references: [combat-q8, combat-s12, combat-s33, cold-toughness-s3]
  cites: ['Rulebook, Combat with Enemies']
  threads: [thread 1707626, thread 3106992]
  added: true

- id: combat-s49
  title: Building up an attack
  question: >-
    Can you play other effects after assigning Attack points but before the attack resolves?
  verdict: yes
  summary: >-
    Attack points get a target as you play them, but are applied only when you choose. Until then
    you can add more Attack and play other effects, such as lowering Armor, which usually work
    at once.
  points:
    - >-
      On the easier reading, Attack points must be legal only when applied. You could aim Siege
      Attack at a doubly fortified enemy and remove a fortification before the attack resolves.
  standing: disputed
  dissent: >-
    Some players require Attack points to be legal when assigned, so that a fortification must
    be removed first.
  asks:
    - >-
      Can I lower Armor after playing Attack cards? | Can you play other effects after assigning
      Attack points but before the attack resolves? | I already played Attack on an enemy, can
      I still lower its Armor? | Yes. Until you choose to apply your Attack points, you can add
      more Attack and play other effects, such as lowering Armor.
    - >-
      When are Attack points applied? | order of attack and armor reduction | When are Attack
      points actually applied? | Attack points get a target as you play them, but are applied
      only when you choose, so other effects can come between.
    - >-
      Must I remove fortification before playing a Ranged Attack? | Must I remove a fortification
      before I play my Ranged Attack? | Depends. On the easier reading Attack points need be legal
      only when applied, but some players require the fortification to be removed first.
  subjects: [armor]
  references: [combat-s28, combat-o46, sacrifice-s4, bow-of-starsdawn-o5, ghostly-elixir-s1, combat-s13]
  cites: [Lost Legion p. 9]
  threads: [thread 3122556]
  added: true
