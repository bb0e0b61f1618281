# What each Unit does. Model-written from the sources that each entry names.

peasants:
  sources: [wiki, digital, scans]
  recruited_at: [Village]
  abilities:
    - text: Gives Attack 2 or Block 2.
      plays:
        - {attack: 2}
        - {block: 2}
    - text: Gives Influence 2.
      plays:
        - {influence: 2}
    - text: Gives Move 2.
      plays:
        - {move: 2}

herbalists:
  sources: [wiki, digital, scans, 'Compendium, Herbalist']
  recruited_at: [Village, Monastery]
  abilities:
    - mana: [green]
      text: Gives Heal 2.
      plays:
        - {heal: 2}
    - text: Readies one of your Units of level 1 or 2, outside combat.
    - text: Gives a green mana token.

foresters:
  sources: [wiki, digital, scans]
  recruited_at: [Village]
  abilities:
    - text: >-
        Gives Move 2, and for this turn forests, hills and swamps each cost 1 less Move, down to
        0.
      plays:
        - {move: 2}
    - text: Gives Block 3.
      plays:
        - {block: 3}

utem-crossbowmen:
  sources: [wiki, digital, scans]
  recruited_at: [Village, Keep]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - text: Gives Ranged Attack 2.
      plays:
        - {attack: 2, type: ranged}

utem-guardsmen:
  sources: [wiki, digital, scans, reprint-list]
  recruited_at: [Village, Keep]
  abilities:
    - text: Gives Attack 2.
      plays:
        - {attack: 2}
    - text: Gives Block 4, which is doubled to 8 against a Swift attack.
      plays:
        - {block: 4, doubles_against_swiftness: true}
  first_printing: The Block was not doubled; instead, the enemy that it blocked lost Swiftness.

utem-swordsmen:
  sources: [wiki, digital, scans]
  recruited_at: [Keep]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - text: Gives Attack 6 or Block 6, and the Utem Swordsmen become Wounded.
      plays:
        - {attack: 6, uncounted: The Utem Swordsmen become Wounded.}
        - {block: 6, uncounted: The Utem Swordsmen become Wounded.}

guardian-golems:
  sources: [wiki, digital, scans]
  recruited_at: [Keep, Mage Tower]
  abilities:
    - text: Gives Attack 2 or Block 2.
      plays:
        - {attack: 2}
        - {block: 2}
    - mana: [red]
      text: Gives Fire Block 4.
      plays:
        - {block: 4, element: fire}
    - mana: [blue]
      text: Gives Ice Block 4.
      plays:
        - {block: 4, element: ice}

illusionists:
  sources: [wiki, digital, scans]
  recruited_at: [Mage Tower, Monastery]
  abilities:
    - text: Gives Influence 4.
      plays:
        - {influence: 4}
    - mana: [white]
      text: One unfortified enemy makes no attack in this combat.
      plays:
        - {changes: [{does: stops-attacking, unless: [fortified]}]}
    - text: Gives a white crystal.

northern-monks:
  sources: [wiki, digital, scans]
  recruited_at: [Monastery]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - mana: [blue]
      text: Gives Ice Attack 4 or Ice Block 4.
      plays:
        - {attack: 4, element: ice}
        - {block: 4, element: ice}

red-cape-monks:
  sources: [wiki, digital, scans]
  recruited_at: [Monastery]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - mana: [red]
      text: Gives Fire Attack 4 or Fire Block 4.
      plays:
        - {attack: 4, element: fire}
        - {block: 4, element: fire}

savage-monks:
  sources: [wiki, digital, scans]
  recruited_at: [Monastery]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - mana: [green]
      text: Gives Siege Attack 4.
      plays:
        - {attack: 4, type: siege}

scouts:
  sources: [wiki, digital, tannoiser, 'Compendium, Scouts']
  recruited_at: [Village, Keep, Mage Tower, Monastery, City]
  abilities:
    - text: Gives Siege Attack 1.
      plays:
        - {attack: 1, type: siege}
    - text: >-
        Peek at one face-down token up to 3 spaces away, or at the top enemy token of any unused
        pile. Defeating that enemy in the same turn earns Fame +1.
      plays:
        - {uncounted: Defeating the enemy that the Scouts peeked at this turn earns Fame +1.}
    - text: Gives Move 2, and lets you explore one tile from 2 spaces away rather than 1.
      plays:
        - {move: 2}

thugs:
  sources: [wiki, digital, tannoiser, Lost Legion p. 5]
  recruited_at: [Village, Keep]
  abilities:
    - text: Gives Block 3.
      plays:
        - {block: 3}
    - text: Gives Attack 3, with Reputation -1.
      plays:
        - {attack: 3, uncounted: You get Reputation -1.}
    - text: Gives Influence 4, with Reputation -1.
      plays:
        - {influence: 4}
  points:
    - Damage can be assigned to Thugs only if you pay 2 Influence in that combat.
    - >-
      In an interaction where you recruit Thugs, your Reputation modifier is reversed: a penalty
      becomes a bonus, and a bonus a penalty. The reversal applies once, however many Thugs you
      recruit.
    - Thugs and Heroes cannot be recruited in the same interaction.

shocktroops:
  sources: [wiki, digital, tannoiser, 'Compendium, Shocktroops']
  recruited_at: [Keep]
  abilities:
    - text: Gives Ranged Attack 1, and every Attack of your other Units is 1 higher for this turn.
      plays:
        - attack: 1
          type: ranged
          uncounted: Every Attack of your other Units is 1 higher this turn.
    - text: One enemy loses 1 Armor, keeping at least 1, and one of its attacks is lowered by 1.
      plays:
        - {changes: [{does: lowers-armor, amount: 1}, {does: weakens-attack, amount: 1}]}
    - text: >-
        Lowers one enemy attack by 3. The Shocktroops must be first to take that attack's damage,
        even against Assassination.
      plays:
        - changes: [{does: weakens-attack, amount: 3}]
          uncounted: >-
            That attack's damage goes to the Shocktroops first, even against Assassination.

magic-familiars:
  sources: [wiki, digital, tannoiser, Lost Legion p. 5, 'Compendium, Magic Familiars']
  recruited_at: [Mage Tower, Monastery, Magical Glade]
  abilities:
    - text: Gives Attack 3, or Attack 5 if their mana token is red.
      plays:
        - {attack: 3}
        - {attack: 5, when: if their mana token is red}
    - text: Gives Block 4, or Block 7 if their mana token is blue.
      plays:
        - {block: 4}
        - {block: 7, when: if their mana token is blue}
    - text: Gives Move 3 or Influence 3, raised to 5 if their mana token is white.
      plays:
        - {move: 3}
        - {influence: 3}
        - {move: 5, when: if their mana token is white}
        - {influence: 5, when: if their mana token is white}
    - text: Gives Heal 2, or Heal 3 if their mana token is green.
      plays:
        - {heal: 2}
        - {heal: 3, when: if their mana token is green}
  points:
    - >-
      Recruiting Magic Familiars also costs one mana of a basic color. A token of that color stays
      on their card, and using them does not spend it.
    - >-
      At the start of each Round, before Tactics are chosen, pay a crystal or the Magic Familiars
      leave the game. The color of that crystal replaces their old token.
    - >-
      Recruiting Magic Familiars at a Magical Glade takes your action but is no interaction, so
      Reputation does not count.
    - >-
      Magic Familiars cannot be gained as a reward or through Call to Glory or Banner of Command,
      and Call to Arms cannot use them.

fire-golems:
  sources: [wiki, digital, scans]
  recruited_at: [Keep, Mage Tower]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - mana: [red]
      text: Gives Ranged Fire Attack 4.
      plays:
        - {attack: 4, type: ranged, element: fire}

ice-golems:
  sources: [wiki, digital, scans]
  recruited_at: [Keep, Mage Tower]
  abilities:
    - text: Gives Attack 3 or Block 3.
      plays:
        - {attack: 3}
        - {block: 3}
    - mana: [blue]
      text: Gives Ice Attack 6.
      plays:
        - {attack: 6, element: ice}

fire-mages:
  sources: [wiki, digital, scans]
  recruited_at: [Mage Tower, Monastery]
  abilities:
    - text: Gives Ranged Fire Attack 3.
      plays:
        - {attack: 3, type: ranged, element: fire}
    - mana: [red]
      text: Gives Fire Attack 6 or Fire Block 6.
      plays:
        - {attack: 6, element: fire}
        - {block: 6, element: fire}
    - text: Gives one red crystal and one red mana token.

ice-mages:
  sources: [wiki, digital, scans]
  recruited_at: [Mage Tower, Monastery]
  abilities:
    - text: Gives Ice Attack 4 or Ice Block 4.
      plays:
        - {attack: 4, element: ice}
        - {block: 4, element: ice}
    - mana: [blue]
      text: Gives Siege Ice Attack 4.
      plays:
        - {attack: 4, type: siege, element: ice}
    - text: Gives one blue crystal and one blue mana token.

amotep-gunners:
  sources: [wiki, digital, scans]
  recruited_at: [Keep, City]
  abilities:
    - text: Gives Attack 5 or Block 5.
      plays:
        - {attack: 5}
        - {block: 5}
    - mana: [red]
      text: Gives Ranged Fire Attack 6.
      plays:
        - {attack: 6, type: ranged, element: fire}

amotep-freezers:
  sources: [wiki, digital, scans, 'Compendium, Amotep Freezers']
  recruited_at: [Keep, City]
  abilities:
    - text: Gives Attack 5 or Block 5.
      plays:
        - {attack: 5}
        - {block: 5}
    - mana: [blue]
      text: One enemy makes no attack in this combat and loses 3 Armor, keeping at least 1.
      plays:
        - {changes: [{does: stops-attacking}, {does: lowers-armor, amount: 3}]}
  points:
    - >-
      The Amotep Freezers' blue mana ability does nothing to an enemy with Ice Resistance.

catapults:
  sources: [wiki, digital, scans]
  recruited_at: [Keep, City]
  abilities:
    - text: Gives Siege Attack 3.
      plays:
        - {attack: 3, type: siege}
    - mana: [red]
      text: Gives Siege Fire Attack 5.
      plays:
        - {attack: 5, type: siege, element: fire}
    - mana: [blue]
      text: Gives Siege Ice Attack 5.
      plays:
        - {attack: 5, type: siege, element: ice}

altem-mages:
  sources: [wiki, digital, scans, 'Compendium, Altem Mages']
  recruited_at: [City]
  abilities:
    - text: Gives two mana tokens, in colors of your choice.
    - text: Gives Cold Fire Attack 5 or Cold Fire Block 5.
      plays:
        - {attack: 5, element: cold-fire}
        - {block: 5, element: cold-fire}
    - mana: [blue]
      text: Gives Cold Fire Attack 7 or Cold Fire Block 7.
      plays:
        - {attack: 7, element: cold-fire}
        - {block: 7, element: cold-fire}
    - mana: [red]
      text: Gives Cold Fire Attack 7 or Cold Fire Block 7.
      plays:
        - {attack: 7, element: cold-fire}
        - {block: 7, element: cold-fire}
    - mana: [blue, red]
      text: Gives Cold Fire Attack 9 or Cold Fire Block 9.
      plays:
        - {attack: 9, element: cold-fire}
        - {block: 9, element: cold-fire}
    - mana: [black]
      text: >-
        For this combat, either every Attack of yours turns Cold Fire, or every Attack of yours
        turns Siege and keeps its element.
      plays:
        - uncounted: >-
            Every Attack of yours in this combat turns Cold Fire, or every one turns Siege.
  points:
    - >-
      The Altem Mages' black mana ability covers the Attacks of your Units, Skills and sideways
      cards too.

altem-guardians:
  sources: [wiki, digital, scans, reprint-list]
  recruited_at: [City]
  abilities:
    - text: Gives Attack 5.
      plays:
        - {attack: 5}
    - text: Gives Block 8, which is doubled to 16 against a Swift attack.
      plays:
        - {block: 8, doubles_against_swiftness: true}
    - mana: [green]
      text: For this turn, each of your Units has Physical, Fire and Ice Resistance.
      plays:
        - {uncounted: Each of your Units has every Resistance this turn.}
  first_printing: The Block was not doubled; instead, the enemy that it blocked lost Swiftness.

sorcerers:
  sources: [wiki, digital, tannoiser, 'Compendium, Sorcerers']
  recruited_at: [Mage Tower, Monastery]
  abilities:
    - text: Gives Ranged Attack 3.
      plays:
        - {attack: 3, type: ranged}
    - mana: [white]
      text: Strips one enemy of every fortification, and gives Ranged Attack 3.
      plays:
        - attack: 3
          type: ranged
          changes: [{does: removes-traits, traits: [fortified]}]
          uncounted: The Ranged Attack 3 may go against a different enemy.
    - mana: [green]
      text: Strips one enemy of every Resistance, and gives Ranged Attack 3.
      plays:
        - attack: 3
          type: ranged
          changes:
            - does: removes-traits
              traits: [physical-resistance, fire-resistance, ice-resistance]

delphana-masters:
  sources: [wiki, digital, tannoiser, Lost Legion p. 5, 'Compendium, Delphana Masters']
  recruited_at: [City]
  abilities:
    - mana: [blue]
      text: One enemy makes no attack.
      plays:
        - changes: [{does: stops-attacking}]
          uncounted: The same activation can also pay for each of their other three abilities.
    - mana: [red]
      text: One enemy is destroyed if you block it.
      plays:
        - changes: [{does: destroys, needs_block: true}]
          uncounted: The same activation can also pay for each of their other three abilities.
    - mana: [green]
      text: One enemy loses 5 Armor, keeping at least 1.
      plays:
        - changes: [{does: lowers-armor, amount: 5}]
          uncounted: The same activation can also pay for each of their other three abilities.
    - mana: [white]
      text: Strips one enemy of every fortification and every Resistance.
      plays:
        - changes:
            - does: removes-traits
              traits: [fortified, physical-resistance, fire-resistance, ice-resistance]
          uncounted: The same activation can also pay for each of their other three abilities.
  points:
    - >-
      One activation of Delphana Masters lets you use each of their four abilities once in that
      combat, paying its mana and choosing its target separately, as long as they are unwounded.
    - >-
      Delphana Masters are recruited only by interaction, at a City or a Refugee Camp. They cannot
      be gained as a reward or through Call to Glory or Banner of Command, and Call to Arms cannot
      use them.
    - >-
      The Delphana Masters' blue mana ability does nothing to an enemy with Ice Resistance, nor
      their red one to an enemy with Fire Resistance. None of the four works against Arcane
      Immunity.

heroes:
  sources: [wiki, digital, tannoiser, Lost Legion p. 5, 'Compendium, Heroes']
  recruited_at: [Village, Keep, City]
  abilities:
    - text: Gives Attack 5 or Block 5.
      plays:
        - attack: 5
          uncounted: Heroes must be paid 2 Influence to act in an assault or an attack on a player.
        - block: 5
          uncounted: Heroes must be paid 2 Influence to act in an assault or an attack on a player.
    - text: Gives Influence 5, with Reputation +1 when used in an interaction.
      plays:
        - {influence: 5}
    - variant: red
      mana: [red]
      text: Gives Cold Fire Attack 6.
      plays:
        - attack: 6
          element: cold-fire
          uncounted: Heroes must be paid 2 Influence to act in an assault or an attack on a player.
    - variant: blue
      mana: [blue]
      text: Gives Cold Fire Block 8.
      plays:
        - block: 8
          element: cold-fire
          uncounted: Heroes must be paid 2 Influence to act in an assault or an attack on a player.
    - variant: white
      mana: [white]
      text: Gives Ranged Attack 7.
      plays:
        - attack: 7
          type: ranged
          uncounted: Heroes must be paid 2 Influence to act in an assault or an attack on a player.
    - variant: green
      mana: [green]
      text: Gives Heal 4.
      plays:
        - {heal: 4}
  points:
    - >-
      In an assault, or when you attack another player, Heroes can be activated only if you pay 2
      Influence. Heroes can be assigned damage without that payment.
    - >-
      In an interaction where you recruit Heroes, your Reputation modifier is doubled, once,
      however many Heroes you recruit.
    - Heroes and Thugs cannot be recruited in the same interaction.
    - >-
      Attacking Volkare is an assault, so Heroes need the 2 Influence; they need none when Volkare
      attacks you.
