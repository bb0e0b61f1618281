# What each Skill does. Model-written from the sources that each entry names.

dark-paths:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Move 1 by Day, or Move 2 at Night.
      plays:
        - {move: 1, when: by Day}
        - {move: 2, when: at Night}

burning-power:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Siege Attack 1 or Siege Fire Attack 1.
      plays:
        - {attack: 1, type: siege}
        - {attack: 1, type: siege, element: fire}

hot-swordsmanship:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Attack 2 or Fire Attack 2.
      plays:
        - {attack: 2}
        - {attack: 2, element: fire}

dark-negotiation:
  sources: [digital, tannoiser, 'Compendium, Dark Negotiation']
  abilities:
    - text: >-
        Gives Influence 2 by Day, or Influence 3 at Night. A Dungeon or Tomb always counts as
        Night.
      plays:
        - {influence: 2, when: 'by Day, outside a Dungeon or Tomb'}
        - {influence: 3, when: 'at Night, or in a Dungeon or Tomb'}

dark-fire-magic:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Flip the Skill to gain a red crystal, plus a mana token that is red or black as you
        choose.

power-of-pain:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Lets you play one Wound sideways like any other card, and the Wound is worth Move,
        Influence, Attack or Block 2 rather than 1. That Wound goes to your discard pile when the
        turn ends.
      plays:
        - {attack: 2, when: if you play a Wound sideways}
        - {block: 2, when: if you play a Wound sideways}
        - {move: 2, when: if you play a Wound sideways}
        - {influence: 2, when: if you play a Wound sideways}

invocation:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Discard a Wound for a red or black mana token, or discard any other card for a white or
        green mana token.
  points:
    - Invocation can be used only if you spend its mana at once.

polarization:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Lets you spend one mana as its opposite color: red and blue are opposites, and so are
        green and white.
  points:
    - >-
      By Day, Polarization lets a black mana serve as any color but black; this does not let you
      cast a strong Spell.
    - >-
      At Night, Polarization lets a gold mana serve as black to power a strong Spell, but as no
      other color.

motivation:
  sources: [digital, tannoiser, 'Compendium, Motivation']
  text: It draws two cards, and works on any player's turn.
  abilities:
    - variant: Arythea
      text: >-
        Flip the Skill to draw two cards. If your Fame is the lowest, with no tie, you also gain a
        red mana token.
    - variant: Goldyx
      text: >-
        Flip the Skill to draw two cards. If your Fame is the lowest, with no tie, you also gain a
        green mana token.
    - variant: Norowas
      text: >-
        Flip the Skill to draw two cards. If your Fame is the lowest, with no tie, you also gain a
        white mana token.
    - variant: Tovak
      text: >-
        Flip the Skill to draw two cards. If your Fame is the lowest, with no tie, you also gain a
        blue mana token.
    - variant: Wolfhawk
      text: >-
        Flip the Skill to draw two cards. If your Fame is the lowest, with no tie, you also gain
        Fame +1.
  points:
    - >-
      As printed, after using one Motivation Skill you must wait until your next turn has ended to
      use another; the compendium takes the likely intent to be just one Motivation per turn.
    - >-
      In a solo game, you count as having the lowest Fame, so Motivation gives its mana or Fame.

healing-ritual:
  sources: [digital, tannoiser, 'Compendium, Healing Ritual']
  text: >-
    It is a competitive interactive Skill, used once a Round by flipping it; it turns face up for
    the next Round.
  abilities:
    - text: >-
        Outside combat, flip the Skill to throw away one or two Wounds from your hand. One of them
        goes into the hand of the nearest other Mage Knight on the map instead of the Wound pile;
        you choose if several are equally near.
  points:
    - >-
      If Healing Ritual removes just one Wound, the favored reading lets you choose between the
      Wound pile and the nearest Mage Knight, though a few players insist on the Mage Knight.

ritual-of-pain:
  sources:
    - digital
    - tannoiser
    - Rulebook, Using Skills
    - Compendium, Ritual of Pain
    - Walkthrough p. 17
  text: >-
    It is a cooperative interactive Skill, used once a Round by putting its token in the center.
    It comes back face down once another player has used it, or else when your next turn starts or
    the Round ends, and turns face up for the next Round.
  abilities:
    - text: >-
        Outside combat, throw away as many as two Wounds from your hand and put the Skill in the
        center.
    - text: >-
        On their own turn, one other player may return the Skill to play one Wound sideways, even
        in combat, for Move, Influence, Attack or Block 3.
      plays:
        - {attack: 3, when: for another player who returns the Skill and plays a Wound sideways}
        - {block: 3, when: for another player who returns the Skill and plays a Wound sideways}
        - {move: 3, when: for another player who returns the Skill and plays a Wound sideways}
        - {influence: 3, when: for another player who returns the Skill and plays a Wound sideways}
  points:
    - >-
      In a solo game, you may use the cooperative effect of Ritual of Pain yourself, on your next
      turn only, and only within the same Round.

freezing-power:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Siege Attack 1 or Siege Ice Attack 1.
      plays:
        - {attack: 1, type: siege}
        - {attack: 1, type: siege, element: ice}

potion-making:
  sources: [digital, tannoiser]
  abilities:
    - text: Outside combat, flip the Skill for Heal 2.
      plays:
        - {heal: 2}

white-crystal-craft:
  sources: [digital, tannoiser]
  abilities:
    - text: Flip the Skill to gain a blue crystal and a white mana token.

green-crystal-craft:
  sources: [digital, tannoiser]
  abilities:
    - text: Flip the Skill to gain a blue crystal and a green mana token.

red-crystal-craft:
  sources: [digital, tannoiser]
  abilities:
    - text: Flip the Skill to gain a blue crystal and a red mana token.

glittering-fortune:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        During an interaction, gives Influence 1 for every color among the crystals in your
        Inventory. That Influence can be spent only in the interaction.
      plays:
        - {influence: 0, when: during an interaction}

flight:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Flip the Skill to move one space at no cost, or two spaces for 2 Move points. The flight
        must end on a safe space, and provokes no rampaging enemies.

universal-power:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Spend one mana on a card played sideways to make it worth 3 rather than 1. The card is
        worth 4 if it is an Action or Spell whose color matches that mana.
      plays:
        - {attack: 3, when: if you spend a mana on a sideways card}
        - {block: 3, when: if you spend a mana on a sideways card}
        - {move: 3, when: if you spend a mana on a sideways card}
        - {influence: 3, when: if you spend a mana on a sideways card}
        - {attack: 4, when: if you spend a mana on a sideways Action or Spell of its color}
        - {block: 4, when: if you spend a mana on a sideways Action or Spell of its color}
        - {move: 4, when: if you spend a mana on a sideways Action or Spell of its color}
        - {influence: 4, when: if you spend a mana on a sideways Action or Spell of its color}

source-freeze:
  sources: [digital, 'Compendium, Source Freeze']
  text: >-
    It is a competitive interactive Skill, used once a Round by putting its token in the Source.
    Take it back face down at any point in your next turn; if the Round ends first, you get no
    crystal.
  abilities:
    - text: >-
        While the Skill lies in the Source, other players cannot take their one standard Source
        die. Effects that grant additional dice still work.
    - text: >-
        On your next turn, gain a crystal of any one basic color that a Source die shows; that die
        is not rerolled.

source-opening:
  sources: [digital, tannoiser, 'Rulebook, Using Skills', 'Compendium, Source Opening']
  text: >-
    It is a cooperative interactive Skill, used once a Round by putting its token in the center.
    It comes back face down once another player has used it, or else when your next turn starts or
    the Round ends, and turns face up for the next Round.
  abilities:
    - text: Put the Skill in the center, and reroll one Source die if you wish.
    - text: >-
        On their own turn, one other player may return the Skill to use an extra Source die
        showing a basic color. You then gain a crystal of that die's color from the bank, and that
        player chooses whether the die is rerolled.
  points:
    - >-
      In a solo game, you may use the extra die of Source Opening yourself on your next turn in
      the same Round, and gain the crystal too.

forward-march:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Move 1 per Unit of yours that is both ready and unwounded, up to Move 3.
      plays:
        - {move: 0}

day-sharpshooting:
  sources: [digital, tannoiser, 'Compendium, Day Sharpshooting']
  abilities:
    - text: >-
        Gives Ranged Attack 2 by Day, or Ranged Attack 1 at Night. A Dungeon or Tomb always counts
        as Night.
      plays:
        - {attack: 2, type: ranged, when: 'by Day, outside a Dungeon or Tomb'}
        - {attack: 1, type: ranged, when: 'at Night, or in a Dungeon or Tomb'}

inspiration:
  sources: [digital, tannoiser, 'Compendium, Inspiration']
  abilities:
    - text: Outside combat, flip the Skill to ready one Unit, or to heal one Wound from a Unit.
      plays:
        - {heal: 0, when: for one Wound on a Unit}

bright-negotiation:
  sources: [digital, tannoiser, 'Compendium, Bright Negotiation']
  abilities:
    - text: >-
        Gives Influence 3 by Day, or Influence 2 at Night. A Dungeon or Tomb always counts as
        Night.
      plays:
        - {influence: 3, when: 'by Day, outside a Dungeon or Tomb'}
        - {influence: 2, when: 'at Night, or in a Dungeon or Tomb'}

leaves-in-the-wind:
  sources: [digital, tannoiser]
  abilities:
    - text: Flip the Skill to gain a green crystal and a white mana token.

whispers-in-the-treetops:
  sources: [digital, tannoiser]
  abilities:
    - text: Flip the Skill to gain a white crystal and a green mana token.

leadership:
  sources: [digital, tannoiser, 'Compendium, Leadership']
  abilities:
    - text: >-
        As you activate one Unit, add 3 to its Block, 2 to its Attack, or 1 to its Ranged Attack
        (not Siege), whatever the element.
      plays:
        - uncounted: >-
            Adds 3 to one Unit's Block, 2 to its Attack in the Attack phase, or 1 to its Ranged
            Attack.
  points:
    - Leadership raises only a value that the Unit already has.
    - In the Attack phase, Leadership adds 2 to any Attack of a Unit, Ranged and Siege included.

bonds-of-loyalty:
  sources: [digital, tannoiser, 'Compendium, Bonds of Loyalty']
  text: It is always in effect, and serves as an extra Command token.
  abilities:
    - text: >-
        The Skill is an extra Command token. A Unit recruited under it costs 5 less Influence,
        down to 0.
    - text: >-
        The Unit under Bonds of Loyalty can be used even where Units are barred, such as a Dungeon
        or Tomb.
      plays:
        - {uncounted: 'Its Unit can fight where Units are barred, such as a Dungeon or Tomb.'}
  points:
    - When you gain Bonds of Loyalty, add two Regular Units to the Unit offer.
    - You cannot disband the Unit under Bonds of Loyalty.
    - >-
      In a Maze or Labyrinth, the Bonds of Loyalty Unit cannot come along in addition to another
      Unit.

prayer-of-weather:
  sources: [digital, tannoiser, 'Rulebook, Using Skills']
  text: >-
    It is a competitive interactive Skill, used once a Round by putting its token in the center.
    Take it back face down when your next turn starts or the Round ends; it turns face up for the
    next Round.
  abilities:
    - text: Until your next turn starts, every terrain costs you 2 less Move, but at least 1.
    - text: >-
        Until your next turn starts, every terrain costs the other players 1 more Move, but the
        increase takes no cost above 5.

calming-the-weather:
  sources: [digital, tannoiser, 'Rulebook, Using Skills', Walkthrough p. 17]
  text: >-
    It is a cooperative interactive Skill, used once a Round by putting its token in the center.
    It comes back face down once another player has used it, or else when your next turn starts or
    the Round ends, and turns face up for the next Round.
  abilities:
    - text: Every terrain costs you 2 less Move this turn, but at least 1.
    - text: >-
        On their own turn, one other player may return the Skill to make every terrain cost them 1
        less Move, but at least 1.
  points:
    - >-
      In a solo game, you may use the cooperative effect of Calming the Weather yourself, on your
      next turn only, and only within the same Round.

double-time:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Move 2 by Day, or Move 1 at Night.
      plays:
        - {move: 2, when: by Day}
        - {move: 1, when: at Night}

night-sharpshooting:
  sources: [digital, tannoiser, 'Compendium, Night Sharpshooting']
  abilities:
    - text: >-
        Gives Ranged Attack 1 by Day, or Ranged Attack 2 at Night. A Dungeon or Tomb always counts
        as Night.
      plays:
        - {attack: 1, type: ranged, when: 'by Day, outside a Dungeon or Tomb'}
        - {attack: 2, type: ranged, when: 'at Night, or in a Dungeon or Tomb'}

cold-swordsmanship:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Attack 2 or Ice Attack 2.
      plays:
        - {attack: 2}
        - {attack: 2, element: ice}

shield-mastery:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives your choice of Block 3, Ice Block 2 or Fire Block 2.
      plays:
        - {block: 3}
        - {block: 2, element: ice}
        - {block: 2, element: fire}

resistance-break:
  sources: [digital, tannoiser]
  abilities:
    - text: One enemy loses 1 Armor per Resistance that it has, but keeps at least 1.
      plays:
        - changes: [{does: lowers-armor, amount_per: resistance}]

i-feel-no-pain:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Outside combat, move one Wound from your hand to your discard pile and draw a card in its
        place.

i-dont-give-a-damn:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        One card played sideways is worth 2 rather than 1, or 3 if that card is an Artifact, a
        Spell or an Advanced Action.
      plays:
        - {attack: 2, when: if you play a card sideways}
        - {block: 2, when: if you play a card sideways}
        - {move: 2, when: if you play a card sideways}
        - {influence: 2, when: if you play a card sideways}
        - {attack: 3, when: 'if the sideways card is an Artifact, Spell or Advanced Action'}
        - {block: 3, when: 'if the sideways card is an Artifact, Spell or Advanced Action'}
        - {move: 3, when: 'if the sideways card is an Artifact, Spell or Advanced Action'}
        - {influence: 3, when: 'if the sideways card is an Artifact, Spell or Advanced Action'}

who-needs-magic:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        One card played sideways is worth 2 rather than 1, or 3 if you use no Source die during
        the whole turn.
      plays:
        - {attack: 2, when: if you play a card sideways}
        - {block: 2, when: if you play a card sideways}
        - {move: 2, when: if you play a card sideways}
        - {influence: 2, when: if you play a card sideways}
        - {attack: 3, when: if you play a card sideways and use no Source die this turn}
        - {block: 3, when: if you play a card sideways and use no Source die this turn}
        - {move: 3, when: if you play a card sideways and use no Source die this turn}
        - {influence: 3, when: if you play a card sideways and use no Source die this turn}

mana-exploit:
  sources: [digital, tannoiser, 'Rulebook, Using Skills', 'Compendium, Skill Tokens S6']
  text: >-
    It is a competitive interactive Skill, used once a Round by putting its token in the center.
    Take it back face down when your next turn starts or the Round ends; it turns face up for the
    next Round.
  abilities:
    - text: Take a mana token in any color but gold, and mark the Skill with that color.
    - text: >-
        Until your next turn starts, another player who spends mana of a different color on their
        own turn takes a Wound, at most one per color for each player. Gold mana counts as the
        color that it is spent as.

mana-overload:
  sources:
    - digital
    - tannoiser
    - Rulebook, Using Skills
    - Compendium, Mana Overload
    - Walkthrough p. 17
  text: >-
    It is a cooperative interactive Skill, used once a Round by putting its token in the center.
    It comes back face down once another player has used it, or else when your next turn starts or
    the Round ends, and turns face up for the next Round.
  abilities:
    - text: Take a mana token in any color but gold, and mark the Skill with that color.
    - text: >-
        The first player to power a Deed card with the marked color gets +4 from it and returns
        the Skill, provided that the card gives Move, Influence, or an Attack or Block of any
        kind.
      plays:
        - uncounted: >-
            Adds 4 to the first card powered with the marked color for Move, Influence, Attack or
            Block.
  points:
    - >-
      In a solo game, you may use the cooperative effect of Mana Overload yourself, on your next
      turn only, and only within the same Round.

refreshing-bath:
  sources: [digital, tannoiser]
  abilities:
    - text: Outside combat, flip the Skill to gain a blue crystal and Heal 1.
      plays:
        - {heal: 1}

refreshing-breeze:
  sources: [digital, tannoiser]
  abilities:
    - text: Outside combat, flip the Skill to gain a white crystal and Heal 1.
      plays:
        - {heal: 1}

hawk-eyes:
  sources: [digital, tannoiser, 'Compendium, Hawk Eyes']
  abilities:
    - text: >-
        Gives Move 1. For the whole turn, exploring is also 1 Move cheaper if it is Night; if it
        is Day, you may reveal the garrisons of fortified sites from 2 spaces away.
      plays:
        - {move: 1}

on-her-own:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Gives Influence 1, or Influence 3 in a turn when you spend no Influence on recruiting a
        Unit.
      plays:
        - {influence: 1}
        - {influence: 3, when: if you recruit no Unit with Influence this turn}

deadly-aim:
  sources: [digital, tannoiser, 'Compendium, Deadly Aim']
  abilities:
    - text: >-
        Raises the Attack of one card, of any kind, by 1 in the Ranged and Siege Attack phase or
        by 2 in the Attack phase. The +2 works on a card played sideways too.
      plays:
        - uncounted: >-
            Adds 1 to one card's Attack in the Ranged and Siege Attack phase, or 2 in the Attack
            phase.
  points:
    - Deadly Aim cannot raise the Attack of a Unit.

know-your-prey:
  sources: [digital, tannoiser, 'Compendium, Know Your Prey']
  abilities:
    - text: >-
        In combat, flip the Skill to cancel one ability, offensive or defensive, printed on an
        enemy's token.
      plays:
        - changes:
            - does: removes-traits
              traits:
                - swiftness-trait
                - brutal
                - poison
                - paralyze
                - vampiric
                - assassination
                - elusive
                - defend
                - fortified
                - physical-resistance
                - fire-resistance
                - ice-resistance
                - cumbersome
                - unfortified
              pick_one: true
              only_on: token
              unless: [arcane-immunity]
    - text: >-
        Or flip the Skill to take one element off one enemy attack: a Fire or Ice attack turns
        physical, and a Cold Fire attack turns into Fire or Ice as you choose.
      plays:
        - changes: [{does: other, unless: [arcane-immunity]}]
          uncounted: >-
            One Fire or Ice attack turns physical, or one Cold Fire attack turns Fire or Ice.
  points:
    - Know Your Prey cannot target an enemy that has Arcane Immunity.
    - >-
      Each Resistance is a separate ability, so Know Your Prey removes just one of them. It cannot
      remove a Summon attack, Multiple Attacks, a site fortification or a City bonus.

taunt:
  sources: [digital, tannoiser]
  abilities:
    - text: In the Block phase, lower one enemy attack by 1.
      plays:
        - {changes: [{does: weakens-attack, amount: 1, phase: block}]}
    - text: >-
        Or, in the Block phase, raise one enemy attack by 2, and that enemy loses 2 Armor, keeping
        at least 1. The enemy loses no Armor if it is kept from attacking.
      plays:
        - changes: [{does: lowers-armor, amount: 2, phase: block}]
          uncounted: >-
            One of the enemy's attacks rises by 2, and it loses no Armor if it does not attack.

dueling:
  sources: [digital, tannoiser, 'Compendium, Dueling']
  abilities:
    - text: >-
        Gives Block 1 in the Block phase, and later Attack 1 on that same enemy in the Attack
        phase.
      plays:
        - block: 1
          uncounted: >-
            Also gives Attack 1 on that enemy in the Attack phase, and Fame +1 for defeating it
            with no Unit involved.
  points:
    - >-
      Defeating the Dueling enemy earns 1 extra Fame, provided that no Unit ability blocked,
      attacked or affected it and no Unit was assigned its damage.
    - >-
      In PvP, Dueling gives Block 1 in the melee phase and Attack 1 in your next attack, and Fame
      +1 if no Unit ability helped that Block.
    - >-
      Dueling gives its Attack 1 and its Fame even if the block fails.

wolfs-howl:
  sources: [digital, tannoiser, 'Rulebook, Using Skills']
  text: >-
    It is a competitive interactive Skill, used once a Round by putting its token in the center.
    Take it back face down when your next turn starts or the Round ends; it turns face up for the
    next Round.
  abilities:
    - text: >-
        Outside interaction, one card played sideways is worth 4 rather than 1, and 1 more per
        Command token of yours that holds no Unit.
      plays:
        - attack: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
        - block: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
        - move: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
        - influence: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
    - text: >-
        Until your next turn starts, every Attack and Block of the other players' Units is 1
        lower.
      plays:
        - uncounted: >-
            Until its owner's next turn, the other players' Units have 1 less Attack and Block.

howl-of-the-pack:
  sources: [tannoiser, 'Rulebook, Using Skills', 'Compendium, Howl of the Pack', Walkthrough p. 17]
  text: >-
    It is a cooperative interactive Skill, used once a Round by putting its token in the center.
    It comes back face down once another player has used it, or else when your next turn starts or
    the Round ends, and turns face up for the next Round.
  abilities:
    - text: >-
        Outside interaction, one card played sideways is worth 4 rather than 1, and 1 more per
        Command token of yours that holds no Unit.
      plays:
        - attack: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
        - block: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
        - move: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
        - influence: 4
          when: if you play a card sideways, outside interaction
          uncounted: Add 1 per Command token of yours that holds no Unit.
    - text: >-
        The next player to fight returns the Skill to lower one enemy's Armor by 1 (keeping at
        least 1) and one attack, of that enemy or another, by 1.
      plays:
        - changes: [{does: lowers-armor, amount: 1}, {does: weakens-attack, amount: 1}]
          when: for the next player to fight
          uncounted: The Armor and the attack that are lowered may belong to different enemies.
  points:
    - >-
      In a solo game, you may use the cooperative effect of Howl of the Pack yourself, on your
      next turn only, and only within the same Round.

spirit-guides:
  sources: [digital, tannoiser, Krang p. 2]
  abilities:
    - text: >-
        Gives Move 1, and in that turn's Block phase you may also raise one Block of any kind by
        1, whether it comes from a card, a Skill or a Unit.
      plays:
        - {move: 1, uncounted: Also adds 1 to one Block of any kind in the Block phase.}

battle-hardened:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Your Hero takes 2 less damage from one physical attack, or 1 less from one attack of any
        other kind.
      plays:
        - uncounted: >-
            Your Hero takes 2 less damage from one physical attack, or 1 less from another attack.

battle-frenzy:
  sources: [digital, tannoiser, Krang p. 1]
  abilities:
    - text: Gives Attack 2, or Attack 4 if you flip the Skill face down.
      plays:
        - {attack: 2}
        - {attack: 4, when: if you flip the Skill}
  points:
    - >-
      Once flipped, Battle Frenzy cannot be used until you spend a turn resting or a new Round
      starts, which turns it face up.

shamanic-ritual:
  sources: [digital, tannoiser, Krang p. 1, Krang p. 2]
  abilities:
    - text: Flip the Skill to take one mana token in a color of your choice.
  points:
    - >-
      You may spend your turn's action to turn Shamanic Ritual face up and use it again in the
      same Round, but not on a turn when you rest.

regenerate:
  sources: [digital, tannoiser, Krang p. 2]
  abilities:
    - variant: Krang
      text: >-
        Spend one mana, of whichever color, to throw away one Wound in your hand. You also draw a
        card if the mana was red, or if your Fame is the lowest with no tie.
    - variant: Braevalar
      text: >-
        Spend one mana, of whichever color, to throw away one Wound in your hand. You also draw a
        card if the mana was green, or if your Fame is the lowest with no tie.
  points:
    - Regenerate draws no card unless you throw away a Wound.

arcane-disguise:
  sources: [digital, tannoiser, Krang p. 1]
  abilities:
    - text: >-
        Gives Influence 2. Or flip the Skill instead, and your place on the Reputation track has
        no effect for this turn.
      plays:
        - {influence: 2}
  points:
    - >-
      Once flipped, Arcane Disguise turns face up when you pay a green mana on any turn, or when a
      new Round starts.

puppet-master:
  sources: [digital, tannoiser, Krang p. 2, 'Compendium, Puppet Master']
  abilities:
    - text: >-
        Either keep the token of one enemy that you defeated this turn, or discard one token kept
        earlier for Attack or Block.
    - text: >-
        A discarded token gives half of each of its attacks as Attack, rounded up, with the
        attack's element.
      plays:
        - attack: 0
          uncounted: >-
            The Attack is half of each of the kept token's attacks, rounded up, with its element.
    - text: >-
        Or a discarded token gives half its Armor as Block, rounded up. That is Ice Block if the
        token has Fire Resistance, Fire Block if it has Ice Resistance, and Cold Fire Block if it
        has both.
      plays:
        - block: 0
          uncounted: >-
            The Block is half the kept token's Armor, rounded up, in the element opposite to its
            Fire or Ice Resistance, Cold Fire if it has both, and physical if it has neither.
  points:
    - >-
      A token kept with Puppet Master has only its attacks, Armor and elements; an Elusive token
      uses its lower Armor.
    - >-
      A Summoner kept with Puppet Master attacks with the attacks of a randomly drawn token, and
      blocks with its own Armor.

master-of-chaos:
  sources: [digital, tannoiser, 'Compendium, Master of Chaos']
  abilities:
    - text: >-
        Move the Skill's shield token one step clockwise and take what it lands on: Block 3
        (blue), Move 1 (green), Ranged Cold Fire Attack 1 (black), Influence 2 (white), Attack 2
        (red), or any one of these (gold).
      plays:
        - {block: 3, when: on blue or gold}
        - {move: 1, when: on green or gold}
        - {attack: 1, type: ranged, element: cold-fire, when: on black or gold}
        - {influence: 2, when: on white or gold}
        - {attack: 2, when: on red or gold}
  points:
    - When you gain Master of Chaos, roll a mana die to find where its shield token starts.
    - >-
      After a turn in which you did not use Master of Chaos, you may move its shield token one
      step before your next turn.
    - Master of Chaos costs no mana.
  doubt: >-
    Two transcriptions agree on what each color gives but list the colors in different orders, so
    the order here may not be the clockwise one.

curse:
  sources: [digital, tannoiser]
  abilities:
    - text: Lowers one enemy attack by 1, or lowers one enemy's Armor by 1, keeping at least 1.
      plays:
        - {changes: [{does: weakens-attack, amount: 1}]}
        - changes: [{does: lowers-armor, amount: 1}]
          uncounted: Cannot target a fortified enemy in the Ranged and Siege Attack phase.
  points:
    - In the Ranged and Siege Attack phase, Curse cannot target a fortified enemy.
  doubt: Two transcriptions say that Curse lowers an attack by 1, and one says by 2.

mana-suppression:
  sources:
    - tannoiser
    - Rulebook, Using Skills
    - Compendium, Mana Suppression
    - Compendium, Skill Tokens S6
  text: >-
    It is a competitive interactive Skill, used once a Round by putting its token in the center.
    Take it back face down when your next turn starts or the Round ends; it turns face up for the
    next Round.
  abilities:
    - text: >-
        Until your next turn starts, each other player owes one extra mana of the same color the
        first time they spend basic mana on their turn. Put a mana token of that color on the
        Skill, unless one is there already.
    - text: >-
        On your next turn, gain a crystal in the color of one token on the Skill, or in any basic
        color if the Skill holds none.

mana-enhancement:
  sources: [digital, tannoiser, 'Rulebook, Using Skills', Walkthrough p. 17]
  text: >-
    It is a cooperative interactive Skill, used once a Round by putting its token in the center.
    It comes back face down once another player has used it, or else when your next turn starts or
    the Round ends, and turns face up for the next Round.
  abilities:
    - text: >-
        As you spend a mana of a basic color, take a crystal of the same color, and put the Skill
        in the center with a mana token of that color on it.
    - text: On their own turn, one other player may return the Skill to take its mana token.
  points:
    - >-
      In a solo game, you may use the cooperative effect of Mana Enhancement yourself, on your
      next turn only, and only within the same Round.

elemental-resistance:
  sources: [digital, tannoiser, 'Compendium, Elemental Resistance']
  abilities:
    - text: >-
        Your Hero takes 2 less damage from one Fire or Ice attack, or 1 less from one physical or
        Cold Fire attack.
      plays:
        - uncounted: >-
            Your Hero takes 2 less damage from one Fire or Ice attack, or 1 less from another
            attack.

feral-allies:
  sources: [digital, tannoiser]
  abilities:
    - text: Gives Attack 1, or lowers one enemy attack by 1.
      plays:
        - {attack: 1}
        - {changes: [{does: weakens-attack, amount: 1}]}
  points:
    - Feral Allies also makes exploring 1 Move cheaper, at all times and not just once a turn.

thunderstorm:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Flip the Skill for two mana tokens: the first is green or blue, and the second is green or
        white.

lightning-storm:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Flip the Skill for two mana tokens: the first is blue or green, and the second is blue or
        red.

beguile:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Gives Influence 4 at a Magical Glade, Influence 2 at a fortified site, and Influence 3
        anywhere else.
      plays:
        - {influence: 3, when: away from fortified sites and Magical Glades}
        - {influence: 2, when: at a fortified site}
        - {influence: 4, when: at a Magical Glade}

forked-lightning:
  sources: [digital, tannoiser, 'Compendium, Forked Lightning']
  abilities:
    - text: >-
        Choose as many as three different enemies; each is hit by Ranged Cold Fire Attack 1, all
        in one phase.
      plays:
        - attack: 1
          type: ranged
          element: cold-fire
          uncounted: The Attack 1 goes against each of as many as three different enemies.

shapeshift:
  sources: [digital, tannoiser]
  abilities:
    - text: >-
        Turns the fixed Move, Attack or Block of one Basic Action card into an equal amount of
        either of the other two. An element carries over between Attack and Block.
      plays:
        - uncounted: >-
            Turns one Basic Action's fixed Move, Attack or Block into either of the other two.

secret-ways:
  sources: [digital, tannoiser, 'Compendium, Secret Ways']
  abilities:
    - text: Gives Move 1. Mountains cost you 5 Move to enter, and are safe spaces for you.
      plays:
        - {move: 1}
    - mana: [blue]
      text: >-
        For this turn, lakes cost you 2 Move to enter, and a lake is a safe space for you when
        this turn ends.

natures-vengeance:
  sources:
    - digital
    - tannoiser
    - Rulebook, Using Skills
    - Compendium, Nature's Vengeance
    - Walkthrough p. 17
  text: >-
    It is an interactive Skill with a competitive and a cooperative version, used once a Round by
    putting its token in the center. Take it back face down when your next turn starts or the
    Round ends; it turns face up for the next Round.
  abilities:
    - text: Lowers one enemy attack by 1, and makes that enemy Cumbersome for this turn.
      plays:
        - changes: [{does: weakens-attack, amount: 1}]
          uncounted: >-
            The enemy also becomes Cumbersome, so each Move point spent in the Block phase lowers
            one of its attacks by 1 more. A Summoner cannot be the target, but its monster can.
  points:
    - >-
      While the competitive Nature's Vengeance is in the center, every enemy attack on another
      player is 1 higher in the Block phase, but not when damage is assigned.
    - >-
      While the cooperative Nature's Vengeance is in the center, one other player may return it on
      their own turn to lower one enemy attack by 1 and make that enemy Cumbersome for the turn.
    - >-
      In a solo game, you may use the cooperative effect of Nature's Vengeance yourself, on your
      next turn only, and only within the same Round.
    - >-
      Nature's Vengeance cannot target a Summoner, but can target the monster that it summons.
