# What each side of each Spell does, in the Ultimate Edition.
# Model-written from the sources that each entry names.

fireball:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [red]
      text: Gives Ranged Fire Attack 5.
      plays:
        - {attack: 5, type: ranged, element: fire}

firestorm:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [red, black]
      text: Gives Siege Fire Attack 8, and you take a Wound.
      plays:
        - attack: 8
          type: siege
          element: fire
          uncounted: You take a Wound.

flame-wall:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [red]
      text: Gives either Fire Attack 5 or Fire Block 7.
      plays:
        - {attack: 5, element: fire}
        - {block: 7, element: fire}

flame-wave:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [red, black]
      text: Gives either Fire Attack 5 or Fire Block 7, plus 2 more per enemy token that you face.
      plays:
        - attack: 5
          element: fire
          uncounted: Add 2 per enemy token that you face.
        - block: 7
          element: fire
          uncounted: Add 2 per enemy token that you face.

burning-shield:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [red]
      text: >-
        Gives Fire Block 4. When the Block that it joins succeeds, the card can also give Fire
        Attack 4 in your Attack phase.
      plays:
        - block: 4
          element: fire
          uncounted: If the Block succeeds, you also get Fire Attack 4 in the Attack phase.

exploding-shield:
  sources: [digital, wiki, 'Compendium, Exploding Shield Q2', 'Compendium, Exploding Shield S3']
  abilities:
    - label: Strong side
      mana: [red, black]
      text: >-
        Gives Fire Block 4. When the Block that it joins succeeds, the enemy that you blocked is
        destroyed.
      plays:
        - block: 4
          element: fire
          changes:
            - {does: destroys, needs_block: true}

demolish:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [red]
      text: >-
        Site fortifications do not count this turn, and every enemy loses 1 Armor but keeps at least
        1.
      plays:
        - changes:
            - {does: ignores-site-fortification, reach: all}
            - {does: lowers-armor, amount: 1, reach: all}

disintegrate:
  sources: [digital, wiki, 'Compendium, Disintegrate S3']
  abilities:
    - label: Strong side
      mana: [red, black]
      text: >-
        Destroys one enemy, and every other enemy loses 1 Armor but keeps at least 1. Disintegrate
        is playable only in the Attack phase.
      plays:
        - changes:
            - {does: destroys, phase: attack}
            - {does: lowers-armor, amount: 1, reach: others, phase: attack}
  points:
    - Disintegrate lowers the Armor of the other enemies only if it really destroys an enemy.

mana-meltdown:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells']
  text: Mana Meltdown is a competitive (interactive) Spell.
  abilities:
    - label: Basic side
      mana: [red]
      text: >-
        Every other player loses one random crystal from their Inventory, and you may put one of the
        lost crystals in yours. A player whose Inventory was empty when you cast the Spell takes a
        Wound instead.

mana-radiance:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells']
  text: Mana Radiance is a competitive (interactive) Spell.
  abilities:
    - label: Strong side
      mana: [red, black]
      text: >-
        Name a basic color as you cast the Spell. Every player, you too, takes one Wound per crystal
        they own in that color. You then gain two crystals of that color.

snowstorm:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [blue]
      text: Gives Ranged Ice Attack 5.
      plays:
        - {attack: 5, type: ranged, element: ice}

blizzard:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [blue, black]
      text: Gives Siege Ice Attack 8, and you take a Wound.
      plays:
        - attack: 8
          type: siege
          element: ice
          uncounted: You take a Wound.

mana-bolt:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [blue]
      text: >-
        Pay one more mana as you cast the Spell: blue gives Ice Attack 8, red gives Cold Fire Attack
        7, white gives Ranged Ice Attack 6, and green gives Siege Ice Attack 5.
      plays:
        - {attack: 8, element: ice, when: if you pay an extra blue mana}
        - {attack: 7, element: cold-fire, when: if you pay an extra red mana}
        - {attack: 6, type: ranged, element: ice, when: if you pay an extra white mana}
        - {attack: 5, type: siege, element: ice, when: if you pay an extra green mana}

mana-thunderbolt:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [blue, black]
      text: >-
        Pay one more mana as you cast the Spell: blue gives Ice Attack 11, red gives Cold Fire
        Attack 10, white gives Ranged Ice Attack 9, and green gives Siege Ice Attack 8.
      plays:
        - {attack: 11, element: ice, when: if you pay an extra blue mana}
        - {attack: 10, element: cold-fire, when: if you pay an extra red mana}
        - {attack: 9, type: ranged, element: ice, when: if you pay an extra white mana}
        - {attack: 8, type: siege, element: ice, when: if you pay an extra green mana}

chill:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [blue]
      text: >-
        One enemy makes no attack in this combat, and loses any Fire Resistance until the turn ends.
      plays:
        - {changes: [{does: stops-attacking}, {does: removes-traits, traits: [fire-resistance]}]}

lethal-chill:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [blue, black]
      text: >-
        One enemy makes no attack in this combat, and loses 4 Armor until the turn ends but keeps at
        least 1.
      plays:
        - {changes: [{does: stops-attacking}, {does: lowers-armor, amount: 4}]}

space-bending:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [blue]
      text: >-
        For this turn, spaces and new tiles 2 spaces from you count as adjacent for moving and
        exploring, and whatever you jump over is ignored. No move of yours this turn provokes
        rampaging enemies.

time-bending:
  sources: [digital, wiki, scans, reprint-list]
  first_printing: Time Bending was not set aside until the end of the Round.
  abilities:
    - label: Strong side
      mana: [blue, black]
      text: >-
        When this turn ends, every other card that you played in it returns to your hand, except
        those discarded or thrown away. You skip drawing new cards and take another turn at once.
        Time Bending itself is set aside until the Round ends.

mana-claim:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells']
  text: Mana Claim is a competitive (interactive) Spell.
  abilities:
    - label: Basic side
      mana: [blue]
      text: >-
        Move one Source die showing a basic color to your Play area, where it stays until the Round
        ends. Choose either 3 mana tokens of its color this turn, or 1 such token on each of your
        later turns this Round.

mana-curse:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells']
  text: Mana Curse is a competitive (interactive) Spell.
  abilities:
    - label: Strong side
      mana: [blue, black]
      text: >-
        Move one Source die showing a basic color to your Play area, where it stays until the Round
        ends. Choose either 3 mana tokens of its color this turn, or 1 such token on each of your
        later turns this Round. Until the Round ends, any other player who uses mana of that color
        on their own turn, wherever the mana came from, takes a Wound, at most one per turn.

expose:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [white]
      text: >-
        Gives Ranged Attack 2, and strips one enemy of every fortification and resistance for this
        combat.
      plays:
        - attack: 2
          type: ranged
          changes:
            - {does: removes-traits, traits: [fortified, fire-resistance, ice-resistance, physical-resistance]}

mass-expose:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [white, black]
      text: >-
        Gives Ranged Attack 3, and for this combat strips all enemies either of every fortification
        or of every resistance, as you choose.
      plays:
        - attack: 3
          type: ranged
          changes:
            - {does: removes-traits, reach: all, traits: [fortified]}
        - attack: 3
          type: ranged
          changes:
            - {does: removes-traits, reach: all, traits: [fire-resistance, ice-resistance, physical-resistance]}

whirlwind:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [white]
      text: One enemy makes no attack in this combat.
      plays:
        - {changes: [{does: stops-attacking}]}

tornado:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [white, black]
      text: Destroys one enemy. Tornado is playable only in the Attack phase.
      plays:
        - {changes: [{does: destroys, phase: attack}]}

wings-of-wind:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [white]
      text: >-
        Pay 1 to 5 Move points as you cast the Spell, and travel one revealed space per point. The
        move has to finish on a safe space, and provokes no rampaging enemies.

wings-of-night:
  sources: [digital, wiki, scans, reprint-list]
  first_printing: >-
    Wings of Night skipped the Block and Assign Damage phases, provided you began the combat with at
    least one unspent Move point per enemy.
  abilities:
    - label: Strong side
      mana: [white, black]
      text: >-
        One enemy makes no attack in this combat. You can stop more enemies with Move points: the
        second costs 1, the third another 2, and so on.
      plays:
        - changes:
            - {does: stops-attacking, most_targets: null}
          uncounted: >-
            More enemies can be stopped for Move points, 1 for the second, another 2 for the third,
            and so on.

call-to-arms:
  sources: [digital, wiki, 'Lost Legion p. 5']
  abilities:
    - label: Basic side
      mana: [white]
      text: >-
        Borrow one ability of a Unit in the Units offer for this turn, as though the Unit were
        yours. No damage can be assigned to that Unit.
      plays:
        - uncounted: >-
            You can use one ability of a Unit in the offer, but cannot assign damage to that Unit.
  points:
    - >-
      Call to Arms cannot use Magic Familiars or Delphana Masters.

call-to-glory:
  sources: [digital, wiki, 'Lost Legion p. 5']
  abilities:
    - label: Strong side
      mana: [white, black]
      text: >-
        Recruit one Unit of your choice from the Units offer at no cost. With no room under your
        Command limit, you have to disband a Unit first.
      plays:
        - uncounted: You recruit one Unit from the offer at no cost.
  points:
    - >-
      Call to Glory cannot recruit Magic Familiars or Delphana Masters.

mind-read:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells']
  text: Mind Read is a competitive (interactive) Spell.
  abilities:
    - label: Basic side
      mana: [white]
      text: >-
        Name a color and gain a crystal of it. Every other player discards an Action or Spell card
        of that color from hand, or shows their hand to prove that it holds none.

mind-steal:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells', 'Compendium, Mind Read S1']
  text: Mind Steal is a competitive (interactive) Spell.
  abilities:
    - label: Strong side
      mana: [white, black]
      text: >-
        Name a color and gain a crystal of it. Every other player discards an Action or Spell card
        of that color from hand, or shows their hand to prove that it holds none. You may take one
        of the discarded Action cards, never a Spell, into your hand and keep it for good.
  points:
    - >-
      Mind Steal cannot take a card once the end of the Round has been announced or the game's end
      has been triggered.

tremor:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [green]
      text: >-
        Either one enemy loses 3 Armor, or every enemy loses 2. An enemy always keeps at least 1
        Armor.
      plays:
        - {changes: [{does: lowers-armor, amount: 3}]}
        - {changes: [{does: lowers-armor, amount: 2, reach: all}]}

earthquake:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [green, black]
      text: >-
        Either one enemy loses 3 Armor (6 if fortified), or every enemy loses 2 (4 if fortified). An
        enemy always keeps at least 1 Armor.
      plays:
        - {changes: [{does: lowers-armor, amount: 3, amount_if_fortified: 6}]}
        - {changes: [{does: lowers-armor, amount: 2, amount_if_fortified: 4, reach: all}]}

underground-travel:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [green]
      text: >-
        Travel up to 3 revealed spaces, never into or across a swamp or lake, and finish on a safe
        space. The move provokes no rampaging enemies.

underground-attack:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [green, black]
      text: >-
        Travel up to 3 revealed spaces, never into or across a swamp or lake and provoking no
        rampaging enemies, and finish on a fortified site or another player's space. Your movement
        ends there, as an assault or as an attack on that player, and site fortifications do not
        count. If you withdraw after the combat, you go back to the space where you cast the Spell.
      plays:
        - changes:
            - {does: ignores-site-fortification, reach: all}
          when: if you began the assault with this Spell

restoration:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [green]
      text: Gives Heal 3, or Heal 5 when you stand in a forest.
      plays:
        - {heal: 3}
        - {heal: 5, when: in a forest}

rebirth:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [green, black]
      text: >-
        Gives Heal 3 and readies Units whose levels total at most 3. When you stand in a forest,
        Rebirth gives Heal 5 and readies up to 5 levels instead.
      plays:
        - {heal: 3}
        - {heal: 5, when: in a forest}

meditation:
  sources: [digital, wiki, scans]
  first_printing: Meditation drew two cards beyond your Hand limit at the end of the same turn.
  abilities:
    - label: Basic side
      mana: [green]
      text: >-
        Two random cards go from your discard pile to the top or the bottom of your Deed deck. For
        your next draw, your Hand limit is 2 higher.

trance:
  sources: [digital, wiki, scans]
  first_printing: Trance drew two cards beyond your Hand limit at the end of the same turn.
  abilities:
    - label: Strong side
      mana: [green, black]
      text: >-
        Two cards of your choice go from your discard pile to the top or the bottom of your Deed
        deck. For your next draw, your Hand limit is 2 higher.

energy-flow:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells']
  text: Energy Flow is a competitive (interactive) Spell.
  abilities:
    - label: Basic side
      mana: [green]
      text: >-
        Readies one Unit. If a Unit was readied, you may also spend one Unit of level I or II
        belonging to each other player.

energy-steal:
  sources: [digital, wiki, 'Rulebook, No Interactive Spells', 'Compendium, Energy Steal S3']
  text: Energy Steal is a competitive (interactive) Spell.
  abilities:
    - label: Strong side
      mana: [green, black]
      text: >-
        Readies one Unit. If a Unit was readied, that Unit is also healed, and you may spend one
        Unit of level I, II or III belonging to each other player.
  points:
    - >-
      Energy Steal removes only one Wound from a Unit that has two.

offering:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [red]
      text: >-
        Gives a red crystal. You may also discard as many as 3 cards other than Wounds from hand,
        each for a crystal of the card's color; for an Artifact, you pick the color.

sacrifice:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [red, black]
      text: >-
        Pick two colors, one of green and white and one of red and blue. Every pair of crystals in
        your Inventory, one of each picked color, adds Siege Attack 4 (green) or Ranged Attack 6
        (white), with the element Fire (red) or Ice (blue). All those pairs then become mana tokens.
      plays:
        - attack: 0
          type: siege
          element: fire
          uncounted: >-
            Gives 4 per pair of one green and one red crystal that you own, and those crystals
            become mana tokens.
        - attack: 0
          type: siege
          element: ice
          uncounted: >-
            Gives 4 per pair of one green and one blue crystal that you own, and those crystals
            become mana tokens.
        - attack: 0
          type: ranged
          element: fire
          uncounted: >-
            Gives 6 per pair of one white and one red crystal that you own, and those crystals
            become mana tokens.
        - attack: 0
          type: ranged
          element: ice
          uncounted: >-
            Gives 6 per pair of one white and one blue crystal that you own, and those crystals
            become mana tokens.

mist-form:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [blue]
      text: >-
        Gives Move 4. Until the turn ends, every terrain costs 2 to enter, lakes too, but hills and
        mountains are closed to you.
      plays:
        - {move: 4}

veil-of-mist:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [blue, black]
      text: >-
        Each of your Units gains every resistance. The first Wound that enemies would give your Hero
        this turn is ignored, along with any extra effects of that Wound.
      plays:
        - uncounted: >-
            Your Units have every resistance, and your Hero ignores the first Wound from enemies and
            its extra effects.

charm:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [white]
      text: >-
        Gives Influence 4. Used in an interaction, Charm also gives your choice of a crystal in any
        color or 3 off one Unit's cost.
      plays:
        - {influence: 4}

possess:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [white, black]
      text: >-
        One enemy makes no attack. In the Attack phase you get that enemy's Attack value as your own
        Attack, with its elements but none of its special abilities, to use against other enemies
        only.
      plays:
        - attack: 0
          changes:
            - {does: stops-attacking}
          uncounted: >-
            The Attack has the stopped enemy's value and elements, and can be used only against
            other enemies.

cure:
  sources: [digital, wiki]
  abilities:
    - label: Basic side
      mana: [green]
      text: >-
        Gives Heal 2. Every Wound that you heal from your hand this turn draws you a card, and every
        Unit that you heal this turn is readied.
      plays:
        - {heal: 2}

disease:
  sources: [digital, wiki]
  abilities:
    - label: Strong side
      mana: [green, black]
      text: Every enemy that you blocked in the Block phase drops to Armor 1.
      plays:
        - {changes: [{does: sets-armor, amount: 1, reach: all, needs_block: true}]}
