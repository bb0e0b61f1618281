# What each Basic Action does in the Ultimate Edition. Model-written from the sources named.

rage:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Attack 2 or Block 2.
      plays:
        - {attack: 2}
        - {block: 2}
    - label: Strong effect
      mana: [red]
      text: Gives Attack 4.
      plays:
        - {attack: 4}

determination:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Attack 2 or Block 2.
      plays:
        - {attack: 2}
        - {block: 2}
    - label: Strong effect
      mana: [blue]
      text: Gives Block 5.
      plays:
        - {block: 5}

swiftness:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Move 2.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [white]
      text: Gives Ranged Attack 3.
      plays:
        - {attack: 3, type: ranged}

march:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Move 2.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [green]
      text: Gives Move 4.
      plays:
        - {move: 4}

stamina:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Move 2.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [blue]
      text: Gives Move 4.
      plays:
        - {move: 4}

tranquility:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Heal 1, or lets you draw one card.
      plays:
        - {heal: 1}
    - label: Strong effect
      mana: [green]
      text: Gives Heal 2, or lets you draw two cards.
      plays:
        - {heal: 2}

promise:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives Influence 2.
      plays:
        - {influence: 2}
    - label: Strong effect
      mana: [white]
      text: Gives Influence 4.
      plays:
        - {influence: 4}

threaten:
  sources: [wiki, digital, scans]
  first_printing: The Reputation was lost only at the end of your turn.
  abilities:
    - label: Basic effect
      text: Gives Influence 2.
      plays:
        - {influence: 2}
    - label: Strong effect
      mana: [red]
      text: Gives Influence 5 and costs you 1 Reputation.
      plays:
        - {influence: 5, uncounted: You lose 1 Reputation.}

crystallize:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Turns one mana that you pay, of a basic color, into a crystal of the same color.
    - label: Strong effect
      mana: [blue]
      text: Gives one crystal in the basic color of your choice.

mana-draw:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Lets you use one more Source die than usual this turn.
    - label: Strong effect
      mana: [white]
      text: >-
        Turn one Source die, which you take, to a color of your choice other than gold, and get
        two mana tokens in that color. The die goes back to the Source without a reroll.

concentration:
  sources: [wiki, digital]
  abilities:
    - label: Basic effect
      text: Gives one mana token, your choice of red, white or blue.
    - label: Strong effect
      mana: [green]
      text: >-
        Play a second Action card along with this one, and use its strong effect without the mana
        that powers it. Any Move, Influence, Block or Attack (of any type) that the second card
        gives is 2 higher.
      plays:
        - uncounted: >-
            Powers another Action card for free and adds 2 to that card's Move, Influence, Block
            or Attack.

improvisation:
  sources: [wiki, digital, 'Rulebook, Deed Cards']
  abilities:
    - label: Basic effect
      text: >-
        Gives Move 3, Influence 3, Attack 3 or Block 3, at the price of discarding one other card
        from hand, which cannot be a Wound.
      plays:
        - {move: 3, when: if you discard a non-Wound card}
        - {influence: 3, when: if you discard a non-Wound card}
        - {attack: 3, when: if you discard a non-Wound card}
        - {block: 3, when: if you discard a non-Wound card}
    - label: Strong effect
      mana: [red]
      text: >-
        Gives Move 5, Influence 5, Attack 5 or Block 5, at the price of discarding one other card
        from hand, which cannot be a Wound.
      plays:
        - {move: 5, when: if you discard a non-Wound card}
        - {influence: 5, when: if you discard a non-Wound card}
        - {attack: 5, when: if you discard a non-Wound card}
        - {block: 5, when: if you discard a non-Wound card}

battle-versatility:
  sources: [wiki, digital, tannoiser]
  text: Battle Versatility takes the place of one Rage in Arythea's starting deck.
  abilities:
    - label: Basic effect
      text: Gives Attack 2, Ranged Attack 1 or Block 2.
      plays:
        - {attack: 2}
        - {attack: 1, type: ranged}
        - {block: 2}
    - label: Strong effect
      mana: [red]
      text: >-
        Gives one of Attack 4, Fire Attack 3, Ranged Attack 3, Siege Attack 2, Block 4 or Fire
        Block 3.
      plays:
        - {attack: 4}
        - {attack: 3, element: fire}
        - {attack: 3, type: ranged}
        - {attack: 2, type: siege}
        - {block: 4}
        - {block: 3, element: fire}

instinct:
  sources: [tannoiser, digital, listings]
  text: Instinct takes the place of Improvisation in Tovak's starting deck.
  first_printing: The base game had no Instinct, so Tovak kept Improvisation.
  abilities:
    - label: Basic effect
      text: Gives Move 2, Influence 2, Attack 2 or Block 2.
      plays:
        - {move: 2}
        - {influence: 2}
        - {attack: 2}
        - {block: 2}
    - label: Strong effect
      mana: [red]
      text: Gives Move 4, Influence 4, Attack 4 or Block 4.
      plays:
        - {move: 4}
        - {influence: 4}
        - {attack: 4}
        - {block: 4}

cold-toughness:
  sources: [tannoiser, wiki, scans, reprint-list, Official FAQ, 'Compendium, Cold Toughness S1']
  text: Cold Toughness takes the place of Determination in Tovak's starting deck.
  first_printing: >-
    The basic effect gave Ice Attack 2, and the strong effect made no exception for Arcane
    Immunity.
  doubt: >-
    Transcriptions of the reprint disagree on whether the basic Attack 2 is still Ice, so follow
    your copy.
  abilities:
    - label: Basic effect
      text: Gives Attack 2 (Ice Attack 2 if your copy says so) or Ice Block 3.
      plays:
        - attack: 2
          uncounted: Some copies, including the first printing, make this Ice Attack 2.
        - {block: 3, element: ice}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Ice Block 5, and 1 more per ability, resistance and attack color printed on the
        token of the enemy that you block (Cold Fire is two colors). There is no
        bonus against an enemy with Arcane Immunity. Against another player, the bonus is 1 per
        mana that the opponent spent on the attack.
      plays:
        - block: 5
          element: ice
          uncounted: >-
            Add Ice Block 1 per ability, resistance and attack color on the blocked token, but
            none against Arcane Immunity.

noble-manners:
  sources: [wiki, digital, tannoiser, scans]
  text: Noble Manners takes the place of Promise in Norowas's starting deck.
  first_printing: The Fame and Reputation came only at the end of your turn.
  abilities:
    - label: Basic effect
      text: Gives Influence 2, and also Fame +1 when used in an interaction.
      plays:
        - {influence: 2}
    - label: Strong effect
      mana: [white]
      text: Gives Influence 4, and also Fame +1 and Reputation +1 when used in an interaction.
      plays:
        - {influence: 4}

will-focus:
  sources: [wiki, digital, tannoiser]
  text: Will Focus takes the place of Concentration in Goldyx's starting deck.
  abilities:
    - label: Basic effect
      text: Gives either a green crystal or one mana token, your choice of red, white or blue.
    - label: Strong effect
      mana: [green]
      text: >-
        Play a second Action card along with this one, and use its strong effect without the mana
        that powers it. Any Move, Influence, Block or Attack (of any type) that the second card
        gives is 3 higher.
      plays:
        - uncounted: >-
            Powers another Action card for free and adds 3 to that card's Move, Influence, Block
            or Attack.

crystal-joy:
  sources: [tannoiser, listings, 'Compendium, Crystal Joy S1']
  text: Crystal Joy takes the place of Crystallize in Goldyx's starting deck.
  first_printing: The base game had no Crystal Joy, so Goldyx kept Crystallize.
  abilities:
    - label: Basic effect
      text: >-
        Turns one mana that you pay, of a basic color, into a crystal of the same color. As your
        turn ends, you can return Crystal Joy to your hand by discarding another card that is not
        a Wound.
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives one crystal in the basic color of your choice. As your turn ends, you can return
        Crystal Joy to your hand by discarding any other card, even a Wound.

mana-pull:
  sources: [tannoiser, digital, listings]
  text: Mana Pull takes the place of Mana Draw in Arythea's starting deck.
  first_printing: The base game had no Mana Pull, so Arythea kept Mana Draw.
  abilities:
    - label: Basic effect
      text: >-
        Lets you use one more Source die than usual this turn. If that extra die is black, it can
        give mana of any color.
    - label: Strong effect
      mana: [white]
      text: >-
        Turn two Source dice, which you take, to colors of your choice other than gold, and get
        one mana token matching each die. Both dice go back to the Source without a reroll.

rejuvenate:
  sources: [tannoiser, digital, listings]
  text: Rejuvenate takes the place of Tranquility in Norowas's starting deck.
  first_printing: The base game had no Rejuvenate, so Norowas kept Tranquility.
  abilities:
    - label: Basic effect
      text: >-
        Gives one of these: Heal 1, one card drawn, a green mana token, or one Unit of level I or
        II readied.
      plays:
        - {heal: 1}
    - label: Strong effect
      mana: [green]
      text: >-
        Gives one of these: Heal 2, two cards drawn, a green crystal, or one Unit of level I to
        III readied.
      plays:
        - {heal: 2}

swift-reflexes:
  sources: [tannoiser, digital]
  text: Swift Reflexes takes the place of one Swiftness in Wolfhawk's starting deck.
  abilities:
    - label: Basic effect
      text: Gives Move 2 or Ranged Attack 1, or lowers one enemy attack by 1.
      plays:
        - {move: 2}
        - {attack: 1, type: ranged}
        - {changes: [{does: weakens-attack, amount: 1}]}
    - label: Strong effect
      mana: [white]
      text: Gives Move 4 or Ranged Attack 3, or lowers one enemy attack by 2.
      plays:
        - {move: 4}
        - {attack: 3, type: ranged}
        - {changes: [{does: weakens-attack, amount: 2}]}

tirelessness:
  sources: [tannoiser, digital]
  text: Tirelessness takes the place of one Stamina in Wolfhawk's starting deck.
  abilities:
    - label: Basic effect
      text: >-
        Gives Move 2, and your next card that gives Move this turn, even one played sideways,
        gives 1 more.
      plays:
        - {move: 2, uncounted: Your next card that gives Move this turn gives 1 more.}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Move 4, and every later card that gives Move this turn, even one played sideways,
        gives 1 more.
      plays:
        - {move: 4, uncounted: Every later card that gives Move this turn gives 1 more.}

savage-harvesting:
  sources: [tannoiser, digital, 'Rulebook, Deed Cards']
  text: Savage Harvesting takes the place of one March in Krang's starting deck.
  abilities:
    - label: Basic effect
      text: >-
        Gives Move 2. Once this turn, on entering a space, you can give up a non-Wound card from
        hand, as a discard, for a crystal of its color (you pick the color for an Artifact).
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [green]
      text: >-
        Gives Move 4. On every space that you enter this turn, you can give up a non-Wound card
        from hand, as a discard, for a crystal of its color (you pick the color for an Artifact).
      plays:
        - {move: 4}

ruthless-coercion:
  sources: [tannoiser, digital]
  text: Ruthless Coercion takes the place of Threaten in Krang's starting deck.
  abilities:
    - label: Basic effect
      text: >-
        Gives Influence 2 and an optional discount of 2 on recruiting one Unit. Recruiting with
        that discount this turn costs you 1 Reputation.
      plays:
        - {influence: 2}
    - label: Strong effect
      mana: [red]
      text: >-
        Gives Influence 6 and costs you 1 Reputation. You can also ready your Units of level I and
        II, at 2 Influence per level of each.
      plays:
        - {influence: 6, uncounted: You lose 1 Reputation.}

one-with-the-land:
  sources: [tannoiser, digital, 'Compendium, One with the Land S1']
  text: One with the Land takes the place of one March in Braevalar's starting deck.
  abilities:
    - label: Basic effect
      text: Gives Move 2, Heal 1 or Block 2.
      plays:
        - {move: 2}
        - {heal: 1}
        - {block: 2}
    - label: Strong effect
      mana: [green]
      text: >-
        Gives Move 4, Heal 2, or a Block as large as your space's unmodified Move cost, with
        mountains counting 5 and lakes 2. That Block is Fire Block by Day, and Ice Block at Night
        or in a Dungeon or Tomb.
      plays:
        - {move: 4}
        - {heal: 2}
        - block: 0
          element: fire
          when: by Day, outside a Dungeon or Tomb
          uncounted: >-
            The Block equals the unmodified Move cost of your space (mountains 5, lakes 2).
        - block: 0
          element: ice
          when: at Night, or in a Dungeon or Tomb
          uncounted: >-
            The Block equals the unmodified Move cost of your space (mountains 5, lakes 2).

druidic-paths:
  sources: [tannoiser, digital]
  text: Druidic Paths takes the place of one Stamina in Braevalar's starting deck.
  abilities:
    - label: Basic effect
      text: Gives Move 2, and one space costs 1 less Move this turn, but never less than 2.
      plays:
        - {move: 2}
    - label: Strong effect
      mana: [blue]
      text: >-
        Gives Move 4, and one type of terrain costs 1 less Move this turn, but never less than 2.
      plays:
        - {move: 4}
