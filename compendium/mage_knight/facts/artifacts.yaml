# What each Artifact does, in the Ultimate Edition.
# Model-written from the sources that each entry names.

amulet-of-darkness:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Gives one mana token in any color. By Day, deserts also cost 3 to enter, and black mana is
        usable as at Night.
    - label: Strong effect
      text: >-
        Throw this card away for three mana tokens in any colors. By Day, deserts also cost 3 to
        enter, and black mana is usable as at Night.

amulet-of-the-sun:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Gives one gold mana token. At Night, forests also cost 3 to enter, gold mana is usable, and
        ruins and the garrisons of nearby fortified sites are revealed to you as by Day.
    - label: Strong effect
      text: >-
        Throw this card away for three gold mana tokens. At Night, forests also cost 3 to enter,
        gold mana is usable, and ruins and the garrisons of nearby fortified sites are revealed to
        you as by Day.

banner-of-courage:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Goes on one of your Units. Once per Round, outside combat, you can flip the Banner to ready
        that Unit. The Banner turns face up again when a Round starts.
    - label: Strong effect
      text: Throw this card away to ready all your Units, at any time outside combat.

banner-of-fear:
  sources: [digital, wiki, scans, reprint-list]
  first_printing: The strong effect skipped the Block and Assign Damage phases of the combat.
  abilities:
    - label: Basic effect
      text: >-
        Goes on one of your Units. In the Block phase, spending that Unit cancels one enemy attack
        and earns Fame +1.
      plays:
        - changes:
            - {does: cancels-attack, phase: block}
          when: if you spend the Unit that carries it
          uncounted: You gain 1 Fame.
    - label: Strong effect
      text: Throw this card away to keep as many as 3 enemies from attacking in this combat.
      plays:
        - changes:
            - {does: stops-attacking, most_targets: 3}

banner-of-glory:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Goes on one of your Units. That Unit has 1 more Armor and adds 1 to each of its Attacks and
        Blocks, and you earn Fame +1 every time it attacks or blocks.
      plays:
        - uncounted: >-
            The Unit that carries it has +1 Armor, Attack and Block, and earns 1 Fame whenever it
            attacks or blocks.
    - label: Strong effect
      text: >-
        Throw this card away to give all your Units 1 more Armor and 1 more on each of their Attacks
        and Blocks this turn. Every Unit that attacks or blocks this turn earns you Fame +1.
      plays:
        - uncounted: >-
            All your Units have +1 Armor, Attack and Block, and each that attacks or blocks earns 1
            Fame.

banner-of-protection:
  sources: [digital, wiki, 'Compendium, Banner of Protection Q1']
  abilities:
    - label: Basic effect
      text: >-
        Goes on one of your Units. That Unit has 1 more Armor and gains both Fire Resistance and Ice
        Resistance.
      plays:
        - uncounted: The Unit that carries it has +1 Armor, Fire Resistance and Ice Resistance.
    - label: Strong effect
      text: >-
        Throw this card away and, when your turn ends, you may throw away every Wound that you took
        during it. Wounds on Units stay.
      plays:
        - uncounted: >-
            When the turn ends, you may throw away every Wound that your Hero took during it.

book-of-wisdom:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Trade an Action card in your hand, which is thrown away, for an Advanced Action of its color
        from the offer. The new card goes to your hand.
    - label: Strong effect
      text: >-
        Throw this card away together with an Action card from hand. You take a Spell of that
        Action's color from the offer into your hand, and gain a crystal of that color.

diamond-ring:
  sources: [digital, wiki, 'Compendium, Diamond Ring, Emerald Ring, Ruby Ring, Sapphire Ring S1']
  abilities:
    - label: Basic effect
      text: Gives one white crystal, one white mana token and Fame +1.
    - label: Strong effect
      text: >-
        Throw this card away for unlimited white and black mana this turn, and Fame +1 per white
        Spell that you cast during it. The black mana is usable only when black mana normally is.

emerald-ring:
  sources: [digital, wiki, 'Compendium, Diamond Ring, Emerald Ring, Ruby Ring, Sapphire Ring S1']
  abilities:
    - label: Basic effect
      text: Gives one green crystal, one green mana token and Fame +1.
    - label: Strong effect
      text: >-
        Throw this card away for unlimited green and black mana this turn, and Fame +1 per green
        Spell that you cast during it. The black mana is usable only when black mana normally is.

ruby-ring:
  sources: [digital, wiki, 'Compendium, Diamond Ring, Emerald Ring, Ruby Ring, Sapphire Ring S1']
  abilities:
    - label: Basic effect
      text: Gives one red crystal, one red mana token and Fame +1.
    - label: Strong effect
      text: >-
        Throw this card away for unlimited red and black mana this turn, and Fame +1 per red Spell
        that you cast during it. The black mana is usable only when black mana normally is.

sapphire-ring:
  sources: [digital, wiki, 'Compendium, Diamond Ring, Emerald Ring, Ruby Ring, Sapphire Ring S1']
  abilities:
    - label: Basic effect
      text: Gives one blue crystal, one blue mana token and Fame +1.
    - label: Strong effect
      text: >-
        Throw this card away for unlimited blue and black mana this turn, and Fame +1 per blue Spell
        that you cast during it. The black mana is usable only when black mana normally is.

endless-bag-of-gold:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: Gives Influence 4 and Fame +2.
      plays:
        - {influence: 4}
    - label: Strong effect
      text: Throw this card away for Influence 9 and Fame +3.
      plays:
        - {influence: 9}

endless-gem-pouch:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Roll a mana die twice. Each basic color gives a crystal of that color, gold gives a crystal
        of your choice, and black gives Fame +1 and no crystal.
    - label: Strong effect
      text: >-
        Throw this card away for one mana token in each of the four basic colors, plus a gold token
        by Day or a black token at Night.

golden-grail:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: Gives Heal 2, and Fame +1 for each of those two points that you spend this turn.
      plays:
        - {heal: 2}
    - label: Strong effect
      text: >-
        Throw this card away for Heal 6. Each Wound that you heal from your hand this turn also
        draws you a card.
      plays:
        - {heal: 6}

horn-of-wrath:
  sources: [digital, wiki, scans, reprint-list]
  first_printing: >-
    Both effects gave Siege Attack 6, and the strong effect could be raised by as much as 6.
  abilities:
    - label: Basic effect
      text: Gives Siege Attack 5. You then roll a mana die, and take a Wound on red or black.
      plays:
        - attack: 5
          type: siege
          uncounted: Roll a mana die, and take a Wound on red or black.
    - label: Strong effect
      text: >-
        Throw this card away for Siege Attack 5, which you may raise by as much as 5. Roll one mana
        die per point added, and take a Wound for every red or black result.
      plays:
        - attack: 5
          type: siege
          uncounted: >-
            You may add as much as 5, rolling a mana die per point and taking a Wound for every red
            or black.

sword-of-justice:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        As you play the Sword, discard as many cards from hand as you like, for Attack 3 each. Every
        enemy that you defeat this turn earns Fame +1.
      plays:
        - attack: 0
          uncounted: >-
            Gives Attack 3 per card that you discard, and 1 more Fame per enemy defeated this turn.
    - label: Strong effect
      text: >-
        Throw this card away to double every physical Attack that you play in this turn's Attack
        phase. For this turn, enemies also lose Physical Resistance, and every enemy that you defeat
        earns Fame +1.
      plays:
        - changes:
            - {does: removes-traits, reach: all, traits: [physical-resistance]}
          uncounted: >-
            Physical Attacks in the Attack phase are doubled, and each enemy defeated this turn
            gives 1 more Fame.

banner-of-command:
  sources: [digital, wiki, 'Lost Legion p. 5']
  abilities:
    - label: Basic effect
      text: >-
        Gives Influence 4. The Banner can serve as the Command token of a Unit that you recruited
        this turn: it lies face down on top while that Unit is spent, and face up beneath while the
        Unit is ready.
      plays:
        - {influence: 4}
    - label: Strong effect
      text: >-
        Throw this card away to gain Fame +2 and recruit one Unit of your choice from the Units
        offer at no cost. With no room under your Command limit, you have to disband a Unit first.
  points:
    - >-
      A Unit that loses Banner of Command leaves the game, even if you have a free Command token.
    - Banner of Command's strong effect cannot recruit Magic Familiars or Delphana Masters.

banner-of-fortitude:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Goes on one of your Units. Once per Round, as that Unit would be wounded, flip the Banner to
        ignore the Wound and its extra effects. Damage can still go to that Unit only once per
        combat.
      plays:
        - uncounted: >-
            Once per Round, the Unit that carries it ignores a Wound and its extra effects.
    - label: Strong effect
      text: Throw this card away to heal every Wound on all your Units, at any time outside combat.

bow-of-starsdawn:
  sources: [digital, wiki, 'Compendium, Bow of Starsdawn Q4']
  abilities:
    - label: Basic effect
      text: >-
        As you play the Bow, discard as many cards from hand as you like, for Ranged Attack 2 each.
        Every enemy that you defeat in the same combat phase earns Fame +1.
      plays:
        - attack: 0
          type: ranged
          uncounted: >-
            Gives Ranged Attack 2 per card that you discard, and 1 more Fame per enemy defeated in
            this phase.
    - label: Strong effect
      text: >-
        Throw this card away and, for this turn, choose for each Ranged Attack of yours whether to
        double it or make it a Siege Attack. Any Siege Attack may also be doubled, which turns it
        into a Ranged Attack. Elements do not change.
      plays:
        - uncounted: >-
            In the Ranged and Siege Attack phase, each Ranged Attack is doubled or becomes Siege,
            and a Siege Attack may be doubled by becoming Ranged.
  points:
    - >-
      Strong Bow of Starsdawn does nothing in the Attack phase, where Ranged and Siege Attacks count
      as plain Attacks.

circlet-of-proficiency:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Borrow one Skill from the Common Skills offer, even one of your own Hero's, but not an
        interactive one. A Skill that works every turn, without flipping, gives its effect twice.
      plays:
        - uncounted: >-
            You can use a non-interactive Skill from the Common Skills offer, twice if it works
            every turn.
    - label: Strong effect
      text: >-
        Throw this card away to gain one Skill from the Common Skills offer for good, even one of
        your own Hero's, just as though it came from a level up.
      plays:
        - uncounted: You gain one Skill from the Common Skills offer.

druidic-staff:
  sources: [digital, wiki, 'Compendium, Druidic Staff S4']
  abilities:
    - label: Basic effect
      text: >-
        Discard one card, whose color sets the effect. White moves you as far as 2 revealed spaces,
        ending on a safe one; blue gives 2 crystals in a single color of your choice; red readies a
        Unit of level I, II or III; green gives Heal 3.
      plays:
        - {heal: 3, when: if you discard a green card}
    - label: Strong effect
      text: >-
        Throw this card away for two different effects out of these four, with no discard: move as
        far as 2 revealed spaces, ending on a safe one; gain 2 crystals in a single color of your
        choice; ready a Unit of level I, II or III; Heal 3.
      plays:
        - {heal: 3}

shield-of-the-fallen-kings:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: Gives either Block 6, or Block 4 against each of two different attacks.
      plays:
        - {block: 6}
        - block: 4
          uncounted: A second, different attack also gets Block 4.
    - label: Strong effect
      text: >-
        Throw this card away for either Cold Fire Block 8, or Cold Fire Block 4 against each of as
        many as three different attacks.
      plays:
        - {block: 8, element: cold-fire}
        - block: 4
          element: cold-fire
          uncounted: As many as two other attacks also get Cold Fire Block 4 each.

soul-harvester:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Gives Attack 3, and a crystal for one enemy that this attack defeats. The crystal can always
        be white, or else match a resistance of that enemy: red for Fire, blue for Ice, green for
        Physical.
      plays:
        - attack: 3
          uncounted: You gain a crystal for one enemy that this attack defeats.
    - label: Strong effect
      text: >-
        Throw this card away for Attack 8, and a crystal for every enemy defeated in the same combat
        phase. Each crystal can always be white, or else match a resistance of that enemy: red for
        Fire, blue for Ice, green for Physical.
      plays:
        - attack: 8
          uncounted: You gain a crystal for every enemy defeated in this phase.

tome-of-all-spells:
  sources: [digital, wiki]
  abilities:
    - label: Basic effect
      text: >-
        Discard a card of any color to cast the basic side of a Spell in the offer that shares its
        color. The Spell's casting cost is waived.
      plays:
        - uncounted: >-
            Discarding a card casts the basic side of an offered Spell of its color for no mana.
    - label: Strong effect
      text: >-
        Throw this card away and discard a card of any color to cast the strong side of a Spell in
        the offer that shares its color. The casting cost is waived. The strong side can be cast
        this way by Day too.
      plays:
        - uncounted: >-
            Discarding a card casts the strong side of an offered Spell of its color for no mana,
            even by Day.

mysterious-box:
  sources: [digital, wiki, 'Compendium, Mysterious Box S2']
  abilities:
    - label: Effect
      text: >-
        Turn up the Artifact deck's top card. For this turn the Box can act as that Artifact, and
        using it so earns Fame +1. When the turn ends, the revealed card goes under the Artifact
        deck; an unused Box returns to your hand, and a Box placed on a Unit as a Banner is
        discarded.
      plays:
        - uncounted: The Box can act as the top card of the Artifact deck this turn, for 1 Fame.
  points:
    - >-
      Mysterious Box has no strong effect of its own, but is thrown away if you use the revealed
      Artifact's strong effect.
