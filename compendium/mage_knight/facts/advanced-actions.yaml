# What each Advanced Action does in the Ultimate Edition. Model-written from the sources named.

fire-bolt:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives one red crystal.
    - label: Strong effect
      mana: [red]
      text: Gives Ranged Fire Attack 3.
      plays:
        - {attack: 3, type: ranged, element: fire}

ice-bolt:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives one blue crystal.
    - label: Strong effect
      mana: [blue]
      text: Gives Ranged Ice Attack 3.
      plays:
        - {attack: 3, type: ranged, element: ice}

swift-bolt:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives one white crystal.
    - label: Strong effect
      mana: [white]
      text: Gives Ranged Attack 4.
      plays:
        - {attack: 4, type: ranged}

crushing-bolt:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives one green crystal.
    - label: Strong effect
      mana: [green]
      text: Gives Siege Attack 3.
      plays:
        - {attack: 3, type: siege}

blood-rage:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Attack 2, or Attack 5 if you choose to take a Wound.
      plays:
        - {attack: 2}
        - {attack: 5, when: if you take a Wound, uncounted: You take a Wound into your hand.}
    - label: Strong effect
      mana: [red]
      text: Gives Attack 4, or Attack 9 if you choose to take a Wound.
      plays:
        - {attack: 4}
        - {attack: 9, when: if you take a Wound, uncounted: You take a Wound into your hand.}

intimidate:
  sources: [wiki, digital, scans]
  first_printing: The Reputation was lost only at the end of your turn.
  abilities:
    - label: Basic effect
      text: Gives Influence 4 or Attack 3, and either way costs you 1 Reputation.
      plays:
        - {influence: 4, uncounted: You lose 1 Reputation.}
        - {attack: 3, uncounted: You lose 1 Reputation.}
    - label: Strong effect
      mana: [red]
      text: Gives Influence 8 or Attack 7, and either way costs you 2 Reputation.
      plays:
        - {influence: 8, uncounted: You lose 2 Reputation.}
        - {attack: 7, uncounted: You lose 2 Reputation.}

blood-ritual:
  sources: [digital, reprint-list, scans]
  first_printing: >-
    The basic effect gave a red mana token in place of the red crystal, and the strong effect
    offered no crystal.
  abilities:
    - label: Basic effect
      text: >-
        Costs you a Wound, and gives a red crystal plus one mana token in a color of your choice,
        even gold or black.
    - label: Strong effect
      mana: [red]
      text: >-
        Costs you a Wound, and gives three mana tokens in colors of your choice, even gold or
        black. You can also turn one mana that you pay, of a basic color, into a crystal of the
        same color.

into-the-heat:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Played as a combat begins, Into the Heat adds 2 to the Attack and Block values of every
        Unit of yours for that combat. In return, none of your Units can be assigned damage by you
        this turn.
      plays:
        - uncounted: >-
            Played as combat begins, it adds 2 to your Units' Attack and Block values, and you
            cannot assign damage to Units.
    - label: Strong effect
      mana: [red]
      text: >-
        Played as a combat begins, Into the Heat adds 3 to the Attack and Block values of every
        Unit of yours for that combat. In return, none of your Units can be assigned damage by you
        this turn.
      plays:
        - uncounted: >-
            Played as combat begins, it adds 3 to your Units' Attack and Block values, and you
            cannot assign damage to Units.

decompose:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Trades an Action card, thrown away from your hand, for two crystals of its color.
    - label: Strong effect
      mana: [red]
      text: >-
        Trades an Action card, thrown away from your hand, for one crystal in each basic color
        other than that card's.

maximal-effect:
  sources: [wiki, digital, scans]
  first_printing: >-
    The other card was played along with Maximal Effect, and thrown away only afterward.
  abilities:
    - label: Basic effect
      text: >-
        Gives the basic effect of another Action card three times over. That card comes from your
        hand and is thrown away.
      plays:
        - uncounted: >-
            Gives three times the basic effect of another Action card, which you throw away.
    - label: Strong effect
      mana: [red]
      text: >-
        Gives the strong effect of another Action card twice, without the mana that powers it.
        That card comes from your hand and is thrown away.
      plays:
        - uncounted: Gives twice the strong effect of another Action card, which you throw away.

ice-shield:
  sources: [wiki, digital, Official FAQ]
  abilities:
    - label: Basic effect
      text: Gives Ice Block 3.
      plays:
        - {block: 3, element: ice}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Ice Block 3, and one enemy that it is used to block loses 3 Armor, but keeps at
        least 1.
      plays:
        - block: 3
          element: ice
          changes:
            - {does: lowers-armor, amount: 3, phase: block}

frost-bridge:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Move 2, and swamps cost only 1 Move this turn.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Move 4. This turn you can pass through lakes, and both lakes and swamps cost only 1
        Move.
      plays:
        - {move: 4}

pure-magic:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Costs one mana, whose color sets the result: green gives Move 4, white Influence 4, blue
        Block 4 and red Attack 4.
      plays:
        - {move: 4, when: if you pay one green mana}
        - {influence: 4, when: if you pay one white mana}
        - {block: 4, when: if you pay one blue mana}
        - {attack: 4, when: if you pay one red mana}
    - label: Strong effect
      mana: [blue]
      text: >-
        Costs one more mana, whose color sets the result: green gives Move 7, white Influence 7,
        blue Block 7 and red Attack 7.
      plays:
        - {move: 7, when: if you pay one more green mana}
        - {influence: 7, when: if you pay one more white mana}
        - {block: 7, when: if you pay one more blue mana}
        - {attack: 7, when: if you pay one more red mana}

steady-tempo:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Gives Move 2. As your turn ends, you can put Steady Tempo under your Deed deck rather than
        discard it, provided the deck still has a card.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Move 4. As your turn ends, you can make Steady Tempo the top card of your Deed deck
        rather than discard it.
      plays:
        - {move: 4}

crystal-mastery:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives one more crystal in a color that you already have in your Inventory.
    - label: Strong effect
      mana: [blue]
      text: Every crystal that you spend during this turn comes back to you as the turn ends.

magic-talent:
  sources: [wiki, digital, reprint-list, scans, 'Compendium, Magic Talent Q1']
  first_printing: >-
    The basic effect let you discard any card and cast any Spell in the offer, whatever their
    colors.
  abilities:
    - label: Basic effect
      text: >-
        Discard a card that has a color. This turn you can cast one Spell of that color from the
        Spell offer as though you held it, paying its mana as usual. The Spell stays in the offer.
      plays:
        - uncounted: >-
            Lets you cast one Spell from the offer that matches the color of a card you discard,
            for that Spell's usual mana.
    - label: Strong effect
      mana: [blue]
      text: >-
        Costs one more mana, of any color, and moves a Spell of that color from the offer to your
        discard pile.

agility:
  sources: [digital, reprint-list, scans]
  first_printing: Only Move points left over from the Movement phase could become Attack.
  abilities:
    - label: Basic effect
      text: Gives Move 2. In combat this turn, each Move point that you spend buys Attack 1.
      plays:
        - {move: 2, uncounted: 'In combat this turn, each Move point can become Attack 1.'}
        - attack: 2
          converted: true
          when: if you spend its Move 2 in combat
          uncounted: Each further Move point can also become Attack 1.
    - label: Strong effect
      mana: [white]
      text: >-
        Gives Move 4. In combat this turn, you can buy Attack 1 for each Move point and Ranged
        Attack 1 for every 2 Move points, in any mix.
      plays:
        - move: 4
          uncounted: In combat this turn, 1 Move can become Attack 1, and 2 Move Ranged Attack 1.
        - attack: 4
          converted: true
          when: if you spend its Move 4 in combat
          uncounted: Any Move can be split between Attack (1 for 1) and Ranged Attack (2 for 1).
        - attack: 2
          converted: true
          type: ranged
          when: if you spend its Move 4 in combat
          uncounted: Any Move can be split between Attack (1 for 1) and Ranged Attack (2 for 1).

song-of-wind:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Move 2. This turn, plains, deserts and wastelands cost 1 less Move, down to 0.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [white]
      text: >-
        Gives Move 2. This turn, plains, deserts and wastelands cost 2 less Move, down to 0. If
        you also pay a blue mana, you can pass through lakes this turn for 0 Move.
      plays:
        - {move: 2}

heroic-tale:
  sources: [wiki, digital, scans]
  first_printing: The Fame and Reputation came only at the end of your turn.
  abilities:
    - label: Basic effect
      text: Gives Influence 3, and every Unit recruited by you this turn earns Reputation +1.
      plays:
        - {influence: 3}
    - label: Strong effect
      mana: [white]
      text: >-
        Gives Influence 6, and every Unit recruited by you this turn earns Fame +1 and Reputation
        +1.
      plays:
        - {influence: 6}

diplomacy:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Influence 2, and for this turn your Influence can be spent as Block.
      plays:
        - {influence: 2}
        - block: 2
          converted: true
          uncounted: >-
            Other Influence played in the Action phase can also be Block, split among attacks.
    - label: Strong effect
      mana: [white]
      text: >-
        Gives Influence 4, and for this turn your Influence can be spent as Ice Block or as Fire
        Block; you pick one of the two elements.
      plays:
        - {influence: 4}
        - block: 4
          converted: true
          element: ice
          uncounted: >-
            Other Influence played in the Action phase can also be Block of the chosen element, split
            among attacks.
        - block: 4
          converted: true
          element: fire
          uncounted: >-
            Other Influence played in the Action phase can also be Block of the chosen element, split
            among attacks.

mana-storm:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Gives a crystal matching one Source die of your choice that shows a basic color. That die
        is rerolled at once and goes back to the Source.
    - label: Strong effect
      mana: [white]
      text: >-
        Rerolls every die in the Source and lets you use three more Source dice than usual. Black
        and gold dice can then give you any basic color, by Day or Night.

learning:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Gives Influence 2. One time this turn, 6 Influence buys you a card from the Advanced
        Action offer, which goes to your discard pile.
      plays:
        - {influence: 2}
    - label: Strong effect
      mana: [white]
      text: >-
        Gives Influence 4. One time this turn, 9 Influence buys you a card from the Advanced
        Action offer, which goes to your hand.
      plays:
        - {influence: 4}

refreshing-walk:
  sources: [wiki, digital, reprint-list, scans]
  first_printing: The card said nothing about being played in combat.
  abilities:
    - label: Basic effect
      text: Gives both Move 2 and Heal 1, but only the Move when played in combat.
      plays:
        - {move: 2, heal: 1, when: outside combat}
        - {move: 2, when: in combat}
    - label: Strong effect
      mana: [green]
      text: Gives both Move 4 and Heal 2, but only the Move when played in combat.
      plays:
        - {move: 4, heal: 2, when: outside combat}
        - {move: 4, when: in combat}

path-finding:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Move 2, and every terrain costs 1 less Move this turn, but never less than 2.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [green]
      text: Gives Move 4, and lowers the cost of every terrain to 2 Move this turn.
      plays:
        - {move: 4}

regeneration:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Heal 1 and readies one of your Units of level I or II.
      plays:
        - {heal: 1}
    - label: Strong effect
      mana: [green]
      text: Gives Heal 2 and readies one of your Units of level I to III.
      plays:
        - {heal: 2}

in-need:
  sources: [digital, reprint-list, scans]
  first_printing: >-
    The basic effect started from Influence 2, and the strong effect from Influence 4.
  abilities:
    - label: Basic effect
      text: >-
        Gives Influence 3, plus 1 per Wound, counting those in your hand and those on your Units.
      plays:
        - {influence: 3, uncounted: Add Influence 1 per Wound in your hand or on your Units.}
    - label: Strong effect
      mana: [green]
      text: >-
        Gives Influence 5, plus 2 per Wound, counting those in your hand and those on your Units.
      plays:
        - {influence: 5, uncounted: Add Influence 2 per Wound in your hand or on your Units.}

ambush:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Gives Move 2, and boosts the first Attack or Block card, of whatever type, that you play
        this turn: an Attack by 1 or a Block by 2. Only one of the two bonuses applies.
      plays:
        - move: 2
          uncounted: Your first Attack or Block card this turn gets +1 Attack or +2 Block.
    - label: Strong effect
      mana: [green]
      text: >-
        Gives Move 4, and boosts the first Attack or Block card, of whatever type, that you play
        this turn: an Attack by 2 or a Block by 4. Only one of the two bonuses applies.
      plays:
        - move: 4
          uncounted: Your first Attack or Block card this turn gets +2 Attack or +4 Block.

training:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: >-
        Trades an Action card, thrown away from your hand, for a card of its color in the Advanced
        Action offer. The new card goes to your discard pile.
    - label: Strong effect
      mana: [green]
      text: >-
        Trades an Action card, thrown away from your hand, for a card of its color in the Advanced
        Action offer. The new card goes to your hand.

counterattack:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: Gives Attack 2, plus 2 per enemy that you blocked this turn.
      plays:
        - {attack: 2, uncounted: Add Attack 2 per enemy blocked this turn.}
    - label: Strong effect
      mana: [red]
      text: Gives Attack 4, plus 3 per enemy that you blocked this turn.
      plays:
        - {attack: 4, uncounted: Add Attack 3 per enemy blocked this turn.}

ritual-attack:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: >-
        Throw away one other Action card from hand, whose color sets the result. Red gives Attack
        5, blue gives Ice Attack 3, white gives Ranged Attack 3, and green gives Siege Attack 2.
      plays:
        - {attack: 5, when: if you throw away a red Action card}
        - {attack: 3, element: ice, when: if you throw away a blue Action card}
        - {attack: 3, type: ranged, when: if you throw away a white Action card}
        - {attack: 2, type: siege, when: if you throw away a green Action card}
    - label: Strong effect
      mana: [red]
      text: >-
        Throw away one other Action card from hand, whose color sets the result. Red gives Fire
        Attack 6, blue gives Cold Fire Attack 4, white gives Ranged Fire Attack 4, and green gives
        Siege Fire Attack 3.
      plays:
        - {attack: 6, element: fire, when: if you throw away a red Action card}
        - {attack: 4, element: cold-fire, when: if you throw away a blue Action card}
        - {attack: 4, type: ranged, element: fire, when: if you throw away a white Action card}
        - {attack: 3, type: siege, element: fire, when: if you throw away a green Action card}

blood-of-ancients:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: >-
        Costs you a Wound and one mana of any color. An Advanced Action of that mana's color goes
        from the offer to your hand.
    - label: Strong effect
      mana: [red]
      text: >-
        Costs you a Wound, put in your hand or your discard pile as you choose. You get the strong
        effect of any one Advanced Action in the offer without the mana that powers it, and that
        card stays in the offer.
      plays:
        - uncounted: >-
            Gives the strong effect of one Advanced Action in the offer, for a Wound to your hand
            or discard pile.

shield-bash:
  sources: [wiki, digital, tannoiser, 'Compendium, Shield Bash S3', 'Compendium, Shield Bash S4']
  abilities:
    - label: Basic effect
      text: Gives Block 3, which is worth double against a Swift attack.
      plays:
        - {block: 3, doubles_against_swiftness: true}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Block 5, which is worth double against a Swift attack. The blocked enemy loses 1
        Armor per point of Block beyond what was needed, but keeps at least 1.
      plays:
        - block: 5
          changes:
            - {does: lowers-armor, amount_per: surplus-block, needs_block: true, phase: block}
          doubles_against_swiftness: true

temporal-portal:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: >-
        Takes your action for the turn. You can step to a neighboring space that is revealed and
        safe, provoking no rampaging enemy. Even if you stay put, your Hand limit is 1 higher when
        you next draw.
    - label: Strong effect
      mana: [blue]
      text: >-
        Takes your action for the turn. Either move up to two spaces and have a Hand limit 1
        higher when you next draw, or move up to one space and have it 2 higher. The move must end
        on a revealed, safe space and provokes no rampaging enemy.

spell-forge:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: Gives one crystal that matches the color of a Spell of your choice in the offer.
    - label: Strong effect
      mana: [blue]
      text: >-
        Pick two different Spells in the offer, and get one crystal matching the color of each.

chivalry:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: Gives either Attack 3, or Attack 2 that earns Reputation +1 per enemy it defeats.
      plays:
        - {attack: 3}
        - {attack: 2, uncounted: You get Reputation +1 per enemy that this attack defeats.}
    - label: Strong effect
      mana: [white]
      text: >-
        Gives either Attack 6, or Attack 4 that earns Fame +1 and Reputation +1 per enemy it
        defeats.
      plays:
        - {attack: 6}
        - attack: 4
          uncounted: You get Fame +1 and Reputation +1 per enemy that this attack defeats.

peaceful-moment:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: >-
        Gives Influence 3. If you make Peaceful Moment your turn's action, you can buy Healing at
        2 Influence per Heal 1.
      plays:
        - {influence: 3}
        - {heal: 0, when: 'as your action, at 2 Influence per Heal 1'}
    - label: Strong effect
      mana: [white]
      text: >-
        Gives Influence 6. If you make Peaceful Moment your turn's action, you can buy Healing at
        2 Influence per Heal 1, ready one Unit at 2 Influence per level, or do both.
      plays:
        - {influence: 6}
        - {heal: 0, when: 'as your action, at 2 Influence per Heal 1'}

dodge-and-weave:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: >-
        Lowers one enemy attack by 2. You also get Attack 1 in the Attack phase, provided no Wound
        went into your hand in the earlier phases of the combat.
      plays:
        - changes:
            - {does: weakens-attack, amount: 2}
          uncounted: >-
            You also get Attack 1 in the Attack phase, provided no Wound went into your hand in
            the earlier phases of the combat.
    - label: Strong effect
      mana: [white]
      text: >-
        Lowers one enemy attack by 4, or two attacks by 2 each, whether from one enemy or two. You
        also get Attack 2 in the Attack phase, provided no Wound went into your hand in the
        earlier phases of the combat.
      plays:
        - changes:
            - {does: weakens-attack, amount: 4}
          uncounted: >-
            You also get Attack 2 in the Attack phase, provided no Wound went into your hand in
            the earlier phases of the combat.
        - changes:
            - {does: weakens-attack, amount: 2}
            - {does: weakens-attack, amount: 2}
          when: on two different attacks
          uncounted: >-
            You also get Attack 2 in the Attack phase, provided no Wound went into your hand in
            the earlier phases of the combat.

stout-resolve:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: Gives one of Move, Influence, Attack or Block, worth 2, or 3 if you discard a Wound.
      plays:
        - {move: 2}
        - {influence: 2}
        - {attack: 2}
        - {block: 2}
        - {move: 3, when: if you discard a Wound}
        - {influence: 3, when: if you discard a Wound}
        - {attack: 3, when: if you discard a Wound}
        - {block: 3, when: if you discard a Wound}
    - label: Strong effect
      mana: [green]
      text: >-
        Gives one of Move, Influence, Attack or Block, worth 3, plus 2 per card that you choose to
        discard. At most one of those cards can be a Wound.
      plays:
        - {move: 3, uncounted: 'Add 2 per card that you discard, one Wound at most.'}
        - {influence: 3, uncounted: 'Add 2 per card that you discard, one Wound at most.'}
        - {attack: 3, uncounted: 'Add 2 per card that you discard, one Wound at most.'}
        - {block: 3, uncounted: 'Add 2 per card that you discard, one Wound at most.'}

force-of-nature:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: Gives one Unit of your choice Physical Resistance for this combat.
      plays:
        - {uncounted: One Unit has Physical Resistance for this combat.}
    - label: Strong effect
      mana: [green]
      text: Gives Siege Attack 3 or Block 6.
      plays:
        - {attack: 3, type: siege}
        - {block: 6}

mountain-lore:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: >-
        Gives Move 3. Ending this turn in hills makes your Hand limit 1 higher when you next draw.
      plays:
        - {move: 3}
    - label: Strong effect
      mana: [green]
      text: >-
        Gives Move 5, and lets you enter mountains for 5 Move; they count as safe for you when
        this turn ends. When you next draw, your Hand limit is 2 higher if you ended this turn in
        mountains, or 1 higher if in hills.
      plays:
        - {move: 5}

chilling-stare:
  sources: [wiki, tannoiser, 'Compendium, Chilling Stare S1', 'Compendium, Chilling Stare S2']
  abilities:
    - label: Basic effect
      text: >-
        Gives Influence 3, or strips every attack ability from one enemy attack, which keeps its
        element.
      plays:
        - {influence: 3}
        - changes:
            - does: removes-traits
              only_on: one-attack
              traits: [swiftness-trait, brutal, poison, paralyze, vampiric, assassination, cumbersome]
    - label: Strong effect
      mana: [blue or white]
      text: Gives Influence 5, or stops one enemy of your choice from attacking this turn.
      plays:
        - {influence: 5}
        - {changes: [{does: stops-attacking}]}

explosive-bolt:
  sources: [wiki, digital, tannoiser]
  abilities:
    - label: Basic effect
      text: Costs you a Wound, and gives two crystals, one red and one white.
    - label: Strong effect
      mana: [red or white]
      text: >-
        Gives Ranged Attack 3. Every enemy that this attack defeats takes 1 Armor off some other
        enemy, which keeps at least 1.
      plays:
        - attack: 3
          type: ranged
          changes:
            - {does: lowers-armor, amount: 0}
          uncounted: Each enemy that this attack defeats takes 1 Armor off one other enemy.

power-of-crystals:
  sources: [wiki, digital, tannoiser, 'Compendium, Power of Crystals O2']
  doubt: >-
    The card leaves open whether each set's bonus must be of the kind that you chose first. The Q&A
    compendium leans slightly toward saying that it must.
  abilities:
    - label: Basic effect
      text: Gives one crystal in a basic color of which you have none.
    - label: Strong effect
      mana: [blue or green]
      text: >-
        Gives Move 4, Heal 2 or two cards drawn. Every full set of all four crystal colors that
        you hold adds Move 2, Heal 1 or one card.
      plays:
        - {move: 4, uncounted: Add Move 2 per full set of four crystal colors that you hold.}
        - {heal: 2, uncounted: Add Heal 1 per full set of four crystal colors that you hold.}

rush-of-adrenaline:
  sources: [digital, tannoiser, 'Compendium, Rush of Adrenaline S1']
  abilities:
    - label: Basic effect
      text: >-
        You draw one card per Wound taken into your hand this turn, for the first three such
        Wounds.
      plays:
        - {uncounted: 'You draw a card per Wound taken into your hand this turn, up to three.'}
    - label: Strong effect
      mana: [red or green]
      text: >-
        This turn's first Wound taken into your hand is thrown away and draws you a card. The
        following three Wounds draw you one card each.
      plays:
        - uncounted: >-
            The first Wound taken into your hand this turn is thrown away, and it and the next
            three draw a card each.
