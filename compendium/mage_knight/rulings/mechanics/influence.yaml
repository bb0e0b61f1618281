section: Influence
kind: mechanic
filed_under: [influence]

rulings:
- id: influence-s1
  title: When Influence and Reputation apply
  question: Can you play Influence outside an Interaction?
  verdict: yes
  summary: >-
    Since Lost Legion, Influence may be played at any time, even in combat, though it is wasted
    with nothing to spend it on. Reputation and City Shield tokens modify it only in an Interaction.
  points:
    - >-
      Reputation adjusts your Influence once per Interaction, and Reputation changes after the
      Interaction begins have no effect on it that turn.
    - Unspent Influence is lost when you pass from the Movement phase to the Action phase.
    - >-
      Learning played while moving ignores Reputation: from 7 Influence you can spend 6, but the
      last point is gone if you then Interact, where a -1 modifier turns a fresh 3 Influence into
      2.
    - >-
      With Diplomacy in combat, Influence from any cards or Skills can become Block (elemental
      with the stronger effect), divided as you like.
    - >-
      The base game alone allowed Influence only in an Interaction or for particular effects such
      as Learning.
  standing: consensus
  asks:
    - >-
      Can I play Influence without Interacting? | Can you play Influence outside an Interaction?
      | Can I play Influence cards in combat? | Yes. Since Lost Legion, Influence may be played
      at any time, even in combat, though it is wasted with nothing to spend it on.
    - >-
      Does Reputation apply outside an Interaction? | Does my Reputation modifier apply to Influence
      played outside Interaction? | No. Reputation and City Shield tokens modify Influence only
      in an Interaction.
    - >-
      How often does my Reputation bonus apply? | rep bonus once or per purchase | Reputation
      adjusts your Influence once per Interaction.
    - >-
      Does Reputation apply to each purchase? | do i get the rep bonus for every card | No. Reputation
      adjusts your Influence once per Interaction.
    - >-
      Does Reputation gained mid-Interaction change my bonus? | My Reputation changed in the middle
      of an Interaction, does my bonus change now? | No. Reputation changes after an Interaction
      begins have no effect on it that turn.
    - >-
      Does Influence carry from the Movement phase into Interaction? | Does leftover influence
      from while I was moving carry into shopping? | No. Unspent Influence is lost when you pass
      from the Movement phase to the Action phase.
  subjects: [reputation, interaction-with-locals, learning, diplomacy]
  references: [miscellaneous-s9]
  threads: [article 24738406]

- id: influence-s2
  title: Paying with Reputation alone
  question: Can your Reputation bonus pay for something without any Influence being played?
  verdict: yes
  summary: >-
    Your Reputation bonus arrives as soon as you declare an Interaction and can pay for Healing,
    Units or anything else by itself. You get it even if you buy nothing from the site, so it
    can go towards an Advanced Action through Learning.
  standing: consensus
  asks:
    - >-
      Can I pay with just my Reputation bonus? | Can your Reputation bonus pay for something without
      any Influence being played? | recruit with only rep bonus | I am at a Village with a +3
      Reputation bonus, can I heal without playing a card? | Yes. Your Reputation bonus arrives
      when you declare an Interaction, and can pay for Healing, Units or anything else by itself.
    - >-
      Must I play a card to use my Reputation bonus? | No. Your Reputation bonus arrives when
      you declare an Interaction, and can pay for things by itself.
    - >-
      Can my Reputation bonus pay for Learning? | Do I get the Reputation bonus if I Interact
      without buying from the site? | Can I talk to the locals just to put my good name towards
      Learning? | Yes. Declaring an Interaction gives your Reputation bonus even if you buy nothing
      from the site, so it can go toward Learning.
  subjects: [reputation, interaction-with-locals, learning]
  threads: [article 10163672, article 10082660]

- id: influence-o3
  title: Declaring Heroes or Thugs
  question: >-
    Can you wait until partway through an Interaction to decide on recruiting Heroes or Thugs?
  verdict: yes
  summary: >-
    This is unsettled, but the lean is that you may put off doubling (Heroes) or reversing (Thugs)
    your Reputation modifier until just before you recruit them.
  points:
    - >-
      All agree that Reputation is fixed when the Interaction begins, that Heroes or Thugs modify
      this fixed value, and that you cannot take the modification without recruiting the Unit.
    - >-
      A late decision is allowed only if all your purchases would still have been affordable with
      the changed modifier. On that view you may even recruit Heroes or Thugs added to the offer
      mid-Interaction.
    - >-
      The stricter view, better supported by the Lost Legion wording, has you declare at the outset,
      usually with proof that you can recruit and no change of mind. Heroes or Thugs added later,
      as by the white City, are then off limits even at Reputation 0.
    - >-
      An unofficial shortcut applies Reputation normally, then subtracts your modifier from the
      cost of the turn's first Heroes, or adds twice the modifier to the cost of the first Thugs.
      Heroes and Thugs still cannot be recruited in one Interaction.
    - >-
      With a -3 modifier reversed for Thugs, you need 2 more Influence to recruit them, and Shocktroops
      recruited next cost their plain 6.
  standing: open
  dissent: >-
    On a strict reading you must commit to recruiting Heroes or Thugs at the moment the Interaction
    starts.
  asks:
    - >-
      When must I declare recruiting Heroes or Thugs? | When must I declare the Reputation modification
      for recruiting Heroes or Thugs? | thugs reverse rep timing | The lean, though unsettled,
      is that you may delay changing your Reputation modifier until just before you recruit Heroes
      or Thugs.
    - >-
      Can I decide on Heroes or Thugs mid-Interaction? | Can you wait until partway through an
      Interaction to decide on recruiting Heroes or Thugs? | I paid the white City to add a Unit
      and Heroes came up, can I recruit them now? | Yes. The lean, though unsettled, allows a
      late decision on Heroes or Thugs if all your purchases stay affordable with the changed
      modifier.
    - >-
      Can I reverse my Reputation without recruiting Thugs? | Can I flip my bad rep for Thugs
      and then not hire them? | No. You cannot take the Reputation modification for Heroes or
      Thugs without recruiting that Unit.
    - >-
      Can I recruit Heroes and Thugs together? | No. Heroes and Thugs cannot be recruited in one
      Interaction.
  subjects: [heroes, thugs, reputation, recruiting]
  cites: [Lost Legion p. 9, Lost Legion p. 5]
  threads: [thread 1219487]

- id: influence-s4
  title: Several recruits at once
  question: Can you recruit more than one Unit in a single Interaction?
  verdict: yes
  summary: >-
    One Interaction can recruit several Units, and a Unit you have just recruited may be spent
    to help pay for the next.
  standing: consensus
  asks:
    - >-
      Can I recruit two Units in one turn? | Can you recruit more than one Unit in a single Interaction?
      | recruit two units same turn | Yes. One Interaction can recruit several Units.
    - >-
      Can a new Unit help pay for another? | Can a newly recruited Unit provide Influence for
      a second recruit? | I just hired Peasants, can I use them to help hire another Unit? | Yes.
      A Unit that you have just recruited may be spent to help pay for the next.
    - >-
      Am I limited to one recruit per turn? | No. One Interaction can recruit several Units.
    - >-
      How many Units can I recruit at once? | Is there a limit on how many troops I can buy in
      one visit? | One Interaction can recruit several Units, and a new Unit may help pay for
      the next.
  subjects: [recruiting, units, interaction-with-locals]
  same_rule: [silver-units-q3]
  references: [silver-units-q3]
  threads: [thread 831467, thread 1363333]

- id: influence-s5
  title: Misdeeds at Reputation X
  question: Can you do things that cost Reputation while on the X space?
  verdict: yes
  summary: >-
    At X on the Reputation track you may still do things that lose Reputation, including plundering
    a Village, burning a Monastery and assaulting a fortified site.
  standing: consensus
  asks:
    - >-
      Can I plunder at Reputation X? | can i assault a keep at reputation x | Can you do things
      that cost Reputation while on the X space? | May I plunder a Village at Reputation X? |
      rep X still burn monastery | My Reputation is at the very bottom, can I still assault a
      Keep? | Can I keep being evil when I have no rep left to lose? | Yes. At Reputation X you
      may still plunder a Village, burn a Monastery or assault a fortified site.
  subjects: [reputation]
  threads: [article 20552366, thread 2467356]

- id: influence-q6
  title: Climbing back from X
  question: How can you regain Reputation from X when no Orc Marauders or Draconum are left?
  summary: >-
    It is hard. Noble Manners and Heroic Tale are the two cards that raise Reputation directly,
    but the stronger Noble Manners needs an Interaction, which X forbids, and Heroic Tale needs
    you to recruit a Unit, which is difficult at X.
  points:
    - >-
      At X, Heroic Tale will probably raise your Reputation only if you recruit through Call to
      Glory.
  standing: consensus
  asks:
    - >-
      How do I recover from Reputation X? | How can you regain Reputation from X when no Orc Marauders
      or Draconum are left? | stuck at rep X | I am at X and all the orcs and dragons are dead,
      can I recover? | How do I get my good name back once nobody will talk to me? | With no Orc
      Marauders or Draconum left to defeat, leaving Reputation X is hard, and probably takes Heroic
      Tale with Call to Glory.
    - >-
      Can Noble Manners raise my Reputation from X? | No. The stronger Noble Manners needs an
      Interaction, which Reputation X forbids.
    - >-
      Can Heroic Tale raise my Reputation from X? | Can Noble Manners or Heroic Tale raise my
      Reputation from X? | Depends. Heroic Tale probably works at X only if you recruit through
      Call to Glory; Noble Manners needs an Interaction, which X forbids.
  subjects: [reputation, noble-manners, heroic-tale, call-to-glory]
  threads: [article 9605972, thread 3093392]

- id: influence-s7
  title: Interact or fight
  question: Can you Interact and fight in the same turn?
  verdict: no
  summary: >-
    A turn has one Action, so Interaction and combat exclude each other in either order, whether
    the fight is voluntary or forced and even if you win it.
  points:
    - >-
      You cannot Interact on a turn in which you assault a Keep, Mage Tower or City, try to burn
      a Monastery or fight rampaging enemies.
  standing: consensus
  asks:
    - >-
      Can I fight and Interact in one turn? | can i interact after combat | Can you Interact and
      fight in the same turn? | interact and combat same turn | I beat an orc, can I still shop
      at the Village? | No. A turn has one Action, so Interaction and combat exclude each other
      in either order.
    - >-
      Can I recruit at a Keep I just conquered? | can i buy a spell the turn i take a mage tower
      | Can I recruit at a Keep on the turn I conquer it? | No. You cannot Interact on a turn
      in which you assault a Keep, Mage Tower or City.
    - >-
      Can I Interact at a Monastery and burn it the same turn? | Can I buy Healing at a Monastery
      and then burn it that turn? | No. You cannot Interact on a turn in which you try to burn
      a Monastery.
  subjects: [interaction-with-locals, combat]
  references: [combat-s14, combat-s17, combat-s40]
  threads: [article 32413162, article 14999276]
  added: true

- id: influence-s8
  title: When purchases arrive
  question: When do you receive what you buy with Influence?
  summary: >-
    Units, Spells, Advanced Actions and Healing bought with Influence are yours at once. Bought
    Artifacts, like combat rewards, wait for your end-of-turn sequence.
  points:
    - >-
      A Unit that you have just recruited can be used straight away, even for more Influence.
    - >-
      A bought Spell or Advanced Action goes face down on your Deed deck, even an empty one, and
      an effect such as Motivation can draw it that turn.
    - >-
      Bought Healing points may be used now or kept for later in the turn, but are lost if you
      enter combat.
    - >-
      Combat rewards, such as those of a Tomb or Ancient Ruins, are taken in step 5 of the end
      of turn.
    - >-
      A Unit won as a combat reward may wait for a level up that gives a Command token, but a
      bought Unit may not.
    - A reward Unit cannot wait for a level up at which you might gain Bonds of Loyalty.
  standing: consensus
  asks:
    - >-
      When do I get what I buy? | When do you receive what you buy with Influence? | Do I get
      a purchased Spell immediately or at end of turn? | when do bought cards arrive | Units,
      Spells, Advanced Actions and Healing bought with Influence are yours at once; bought Artifacts
      wait for your end-of-turn sequence.
    - >-
      Can I use a Unit the turn I recruit it? | can i use a new unit right away | Yes. A Unit
      that you have just recruited can be used straight away, even for more Influence.
    - >-
      Where does a bought Spell go? | where does a bought advanced action go | A bought Spell
      or Advanced Action goes face down on top of your Deed deck.
    - >-
      Can I draw a bought card the same turn? | I bought an Advanced Action, can I draw it with
      Motivation this turn? | Yes. A bought Spell or Advanced Action goes on your Deed deck at
      once, so an effect such as Motivation can draw it.
    - >-
      Can a reward Unit wait for my level up? | Can a reward Unit wait until I level up? | Yes.
      A Unit won as a combat reward may wait for a level up that gives a Command token, but a
      bought Unit may not.
  subjects: [interaction-with-locals, rewards, recruiting]
  references: [end-of-turn-s5, silver-units-q3]
  threads: [article 26371591, article 33647066]
  added: true

- id: influence-s9
  title: Recruiting without an Interaction
  question: Does an effect that recruits from anywhere count as an Interaction?
  verdict: no
  summary: >-
    Recruiting through an effect that works on any space, such as the strong Banner of Command,
    is generally not an Interaction. You keep your Action for the turn, and may even play the
    effect while Resting.
  standing: consensus
  asks:
    - >-
      Is recruiting with a card effect an Interaction? | Does an effect that recruits from anywhere
      count as an Interaction? | free recruit effect uses action? | No. Recruiting through an
      effect that works on any space is generally not an Interaction, so you keep your Action.
    - >-
      Can I recruit with Banner of Command while Resting? | Can I use the strong Banner of Command
      while Resting? | Yes. The strong Banner of Command is not an Interaction, so it may be played
      while Resting.
    - >-
      Can I recruit by card effect and still fight? | I recruited with a card effect, can I still
      fight this turn? | Yes. Recruiting through an effect that works on any space is generally
      not an Interaction, so you keep your Action.
  subjects: [recruiting, banner-of-command, resting, interaction-with-locals]
  threads: [thread 3206516]
  added: true

- id: influence-s10
  title: Heroes or Thugs in a City
  question: Is your City Shield bonus doubled for Heroes or reversed for Thugs?
  verdict: no
  summary: >-
    Heroes and Thugs alter only your Reputation modifier. In a City, work that out first, then
    add the unchanged Influence for your Shield tokens there.
  standing: consensus
  asks:
    - >-
      Do Heroes double the City Shield bonus? | Is your City Shield bonus doubled for Heroes or
      reversed for Thugs? | Do city shields count double when I recruit Heroes? | thugs city shield
      bonus reversed? | No. Heroes and Thugs alter only your Reputation modifier, not the Influence
      for your Shield tokens on a City.
    - >-
      How do I total Influence for Heroes in a City? | How do I total Reputation and Shields when
      hiring Heroes in a City? | Work out the Reputation modifier for Heroes or Thugs first, then
      add the unchanged Influence for your City Shield tokens.
  subjects: [heroes, thugs, cities, shield-tokens]
  references: [influence-o3]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [thread 3207955]
  added: true

- id: influence-s11
  title: Recruiting before a level up
  question: Can you recruit a Unit with the Command token from a level earned this turn?
  verdict: no
  summary: >-
    You level up only after your turn, so a new Command token cannot take a Unit bought that turn.
    Nor can you hold a bought Unit back until the level up.
  standing: official
  asks:
    - >-
      Can I recruit with a Command token earned this turn? | Can you recruit a Unit with the Command
      token from a level earned this turn? | Can I level up mid-turn and recruit with the new
      Command token? | recruit with new command token same turn | My Fame reached level 3 this
      turn, can I hire a second Unit before the turn ends? | No. You level up only after your
      turn, so a new Command token cannot take a Unit bought that turn.
    - >-
      Can I level up in the middle of my turn? | do i level up immediately | No. You level up
      only after your turn.
  subjects: [level-up, recruiting]
  references: [influence-s8]
  cites: ['Official FAQ, Commonly Missed Rules']
  added: true
