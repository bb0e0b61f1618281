section: Basic Rule Misunderstandings
kind: topic
filed_under: [basic-rule-misunderstandings]

rulings:
- id: basic-rule-misunderstandings-n1
  title: Mana to buy a Spell
  question: Must you pay mana to buy a Spell at a Mage Tower?
  verdict: yes
  summary: >-
    Buying a Spell at a Mage Tower costs one mana of the Spell's color on top of the 7 Influence.
  standing: official
  asks:
    - >-
      Must I pay mana for a Spell at a Mage Tower? | Must you pay mana to buy a Spell at a Mage
      Tower? | buy spell mana cost | Yes. Buying a Spell at a Mage Tower costs one mana of its
      color on top of the 7 Influence.
    - >-
      Is Influence alone enough for a Mage Tower's Spell? | I have 7 Influence at a tower but
      no mana, can I get a spell? | Is influence alone enough to shop for magic at the wizard
      tower? | No. Buying a Spell at a Mage Tower takes one mana of its color as well as 7 Influence.
    - >-
      What does a Spell cost at a Mage Tower? | What does learning a Spell at a Mage Tower cost?
      | A Spell at a Mage Tower costs 7 Influence plus one mana of the Spell's color.
  subjects: [mage-tower, spell-cards, interaction-with-locals]
  dropped: true

- id: basic-rule-misunderstandings-n2
  title: Monastery Advanced Actions
  question: When are Monastery Advanced Actions added to and removed from the Unit offer?
  summary: >-
    Add an Advanced Action to the Unit offer whenever a Monastery is revealed. Remove any left
    unbought when the round ends, then start the new round with one for each unburned Monastery
    on the map.
  standing: official
  asks:
    - >-
      When are Monastery Advanced Actions dealt? | When are Monastery Advanced Actions added to
      and removed from the Unit offer? | One Advanced Action joins the Unit offer when a Monastery
      is revealed, and each new Round deals one per unburned Monastery.
    - >-
      Do I add a card when a Monastery is revealed? | monastery revealed add card | I just explored
      a tile with a monastery, do we deal a card for it? | Yes. Add an Advanced Action to the
      Unit offer whenever a Monastery is revealed.
    - >-
      Do Monastery Advanced Actions stay between Rounds? | Do Monastery Advanced Actions stay
      in the Unit offer between rounds? | No. Unbought Monastery Advanced Actions are removed
      when the Round ends, and one is dealt for each unburned Monastery.
    - >-
      Are Monastery Advanced Actions replaced each Round? | Nobody bought what the monks were
      teaching, does it get swapped next round? | Yes. Each new Round starts with a fresh Advanced
      Action in the Unit offer for each unburned Monastery.
  subjects: [monastery, unit-offer]
  dropped: true

- id: basic-rule-misunderstandings-n3
  title: Cycling offers each round
  question: Do the Spell and Advanced Action offers change between rounds?
  verdict: yes
  summary: >-
    As each round after the first begins, take the lowest card from the Spell offer and from the
    Advanced Action offer and put each under its own deck.
  standing: official
  asks:
    - >-
      Do the Spell and Advanced Action offers change each Round? | Do the Spell and Advanced Action
      offers change between rounds? | new round remove bottom spell | Does the card market rotate
      when day turns to night? | Yes. As each later Round begins, the lowest Spell and the lowest
      Advanced Action on offer go under their decks.
    - >-
      How do I refresh the Spell and Advanced Action offers? | How are the Spell and Advanced
      Action offers refreshed for a new Round? | We are starting round two, do we replace all
      three spells or one? | As each later Round begins, put the lowest Spell and the lowest Advanced
      Action on offer under their own decks.
    - >-
      Do I replace the whole Spell offer each Round? | are all advanced actions replaced each
      round | No. Only the lowest card leaves the Spell offer and the Advanced Action offer as
      a new Round begins.
  subjects: [spell-offer, advanced-action-offer, end-of-round]
  dropped: true

- id: basic-rule-misunderstandings-n4
  title: Resistance and card effects
  question: >-
    Are enemies with Fire or Ice Resistance immune to the special effects of red or blue cards?
  verdict: yes
  summary: >-
    Fire Resistance makes an enemy immune to the special effects of red cards, and Ice Resistance
    to those of blue cards.
  standing: official
  asks:
    - >-
      Does Fire Resistance stop a red card's effect other than Attack or Block? | Are enemies
      with Fire or Ice Resistance immune to the special effects of red or blue cards? | Yes. Fire
      Resistance makes an enemy immune to red cards' special effects, and Ice Resistance to those
      of blue cards.
    - >-
      Do blue effects besides Attack and Block work on Ice Resistant enemies? | My blue card lowers
      Armor, does it work on an ice resistant enemy? | No. An enemy with Ice Resistance is immune
      to the effects of blue cards other than Attack and Block.
    - >-
      What does resistance do besides halving Attacks? | ice resistance blue card effect | Does
      resistance do anything besides halve damage? | Fire Resistance also makes an enemy immune
      to red cards' special effects, and Ice Resistance to those of blue cards.
  subjects: [fire-resistance, ice-resistance]
  same_rule: [easily-forgotten-rules-n23]
  dropped: true

- id: basic-rule-misunderstandings-n5
  title: No mid-turn level-up
  question: Can you level up mid-turn and recruit with the new Command token?
  verdict: no
  summary: >-
    Level-ups are processed after your turn, so a Command token from one cannot be used to recruit
    a Unit during that turn.
  standing: official
  asks:
    - >-
      Can I level up in the middle of my turn? | Can you level up mid-turn and recruit with the
      new Command token? | My Fame just crossed the line, can I hire a second unit right now?
      | Do I get my new level's perks as soon as I earn the xp? | No. Level-ups are processed
      after your turn, so a new Command token cannot be used to recruit during that turn.
    - >-
      When do I level up? | When does a Level up take effect? | level up immediately or end of
      turn | Level-ups are processed after your turn.
    - >-
      Do I wait until my turn ends to level up? | Yes. Level-ups are processed after your turn.
  subjects: [level-up, recruiting, end-of-turn]
  dropped: true

- id: basic-rule-misunderstandings-n6
  title: Next-card bonuses and Units
  question: Does a bonus to the next card you play apply to a Unit's ability?
  verdict: no
  summary: An effect that adds to the next card you play does nothing for a Unit's ability.
  standing: official
  asks:
    - >-
      Does a "next card" bonus apply to a Unit? | Does a bonus to the next card you play apply
      to a Unit's ability? | next card bonus unit | I have a bonus on my next card, can I put
      it on my unit's attack? | Do next-card boosts work on troops? | No. An effect that adds
      to the next card you play does nothing for a Unit's ability.
    - >-
      Does activating a Unit count as playing a card for bonuses? | Does activating a Unit count
      as playing a card for a +X bonus? | No. A bonus to the next card you play does not apply
      to a Unit's ability.
  subjects: [units]
  dropped: true

- id: basic-rule-misunderstandings-n7
  title: Survivors that are discarded
  question: >-
    Does an undefeated enemy stay in a Dungeon, Tomb, Monastery or another player's Keep?
  verdict: no
  summary: >-
    An enemy you fail to defeat is discarded if you fought it in a Dungeon, a Tomb, a Monastery
    or another player's Keep.
  standing: official
  asks:
    - >-
      Does an undefeated enemy stay in a Dungeon or Tomb? | Does an undefeated enemy stay in a
      Dungeon, Tomb, Monastery or another player's Keep? | I did not kill the tomb's dragon, will
      I face the same one next time? | No. An enemy you fail to defeat in a Dungeon, Tomb, Monastery
      or another player's Keep is discarded.
    - >-
      Is a new enemy drawn after a failed Dungeon? | Is a new enemy drawn after a failed Dungeon
      or Tomb combat? | failed dungeon enemy discarded | Yes. An enemy you fail to defeat in a
      Dungeon or Tomb is discarded, so the next attempt faces a new one.
    - >-
      What happens to a Monastery's defender if I lose? | What happens to the defender if I fail
      to burn a monastery? | A Monastery's defender that you fail to defeat is discarded.
  subjects: [dungeon-and-tomb, monastery, keep, enemy-tokens]
  dropped: true

- id: basic-rule-misunderstandings-n8
  title: Survivors that stay
  question: Does an undefeated enemy stay in a Monster Den, Spawning Grounds or Ruins?
  verdict: yes
  summary: >-
    An enemy you fail to defeat at a Monster Den, Spawning Grounds or Ruins stays on that site.
  standing: official
  asks:
    - >-
      Does an undefeated enemy stay in a Monster Den? | Does an undefeated enemy stay in a Monster
      Den, Spawning Grounds or Ruins? | failed monster den enemy stays | I lost at the ruins,
      do I fight the same tokens next time? | Is the beast still in its lair if I do not kill
      it? | Yes. An enemy you fail to defeat at a Monster Den, Spawning Grounds or Ruins stays
      on that site.
    - >-
      What happens to survivors at Spawning Grounds? | What happens to surviving enemies at Spawning
      Grounds? | An enemy you fail to defeat at a Monster Den, Spawning Grounds or Ruins stays
      on that site.
    - >-
      Are surviving enemies at Ruins discarded? | No. An enemy you fail to defeat at Ruins stays
      on that site.
  subjects: [monster-den-and-spawning-ground, ancient-ruins, enemy-tokens]
  dropped: true

- id: basic-rule-misunderstandings-n9
  title: Monastery defender unfortified
  question: Does the defender gain fortification when you burn a Monastery?
  verdict: no
  summary: The enemy defending a Monastery you try to burn gets no fortification from the site.
  standing: official
  asks:
    - >-
      Is a Monastery's defender fortified by the site? | does a monastery count as fortified |
      Does the defender gain fortification when you burn a Monastery? | No. The enemy defending
      a Monastery gets no fortification from the site.
    - >-
      Can I use Ranged Attack when burning a Monastery? | burn monastery ranged attack | Can I
      shoot arrows at the monastery's guard? | Yes. A Monastery does not fortify its defender,
      so Ranged Attack works unless the token itself is Fortified.
    - >-
      Do I need Siege Attack against a Monastery's defender? | I am burning a monastery, do I
      need Siege to hit first? | Depends. A Monastery gives no fortification, so the first phase
      needs Siege Attack only if the token itself is Fortified.
  subjects: [monastery, fortified]
  dropped: true

- id: basic-rule-misunderstandings-n10
  title: City Hand limit bonus
  question: Does the Hand limit bonus from a City stack with the one from Keeps?
  verdict: no
  summary: >-
    In or next to a conquered City that bears one of your Shield tokens, your Hand limit is 1
    higher, or 2 higher if you lead that City. This does not add to the Keep bonus; use whichever
    is greater.
  standing: official
  asks:
    - >-
      Do City and Keep Hand limit bonuses stack? | Does the Hand limit bonus from a City stack
      with the one from Keeps? | city keep hand size stack | No. The City and Keep Hand limit
      bonuses do not add together; use whichever is greater.
    - >-
      How much does a City raise my Hand limit? | city hand size bonus | How much does a conquered
      City raise my Hand limit? | In or next to a conquered City bearing your Shield token, your
      Hand limit is 1 higher, or 2 if you lead it.
    - >-
      What is my Hand limit beside both a Keep and a City? | I ended next to both my keep and
      my city, how many cards do I draw? | Beside both your Keep and a City, use whichever Hand
      limit bonus is greater.
    - >-
      Does the City leader get a higher Hand limit? | Does the city leader draw extra cards? |
      Yes. In or next to a conquered City that you lead, your Hand limit is 2 higher.
  subjects: [cities, hand-limit, keep]
  same_rule: [end-of-turn-s8, basics-hand-limit-bonus]
  dropped: true

- id: basic-rule-misunderstandings-n11
  title: Assaulting a player's Keep
  question: What do you fight, and for how much Fame, when assaulting another player's Keep?
  summary: >-
    You fight a gray enemy token worth half its Fame, rounded up, and it is discarded if you fail
    to defeat it. In Conquer and Hold, other players' Mage Towers work the same way.
  standing: official
  note: >-
    In Conquer and Hold the rulebook has a violet token defend a Mage Tower, and adds more defenders
    in later rounds.
  asks:
    - >-
      What defends another player's Keep? | What do you fight, and for how much Fame, when assaulting
      another player's Keep? | How much Fame is the garrison of an opponent's Keep worth? | enemy
      keep half fame rounding | Another player's Keep is defended by a gray enemy worth half its
      Fame, rounded up, and discarded if you fail.
    - >-
      Do I get full Fame at another player's Keep? | I beat the guard in my rival's keep, do I
      get full Fame? | No. The defender of another player's Keep is worth half its Fame, rounded
      up.
    - >-
      Is Fame halved at another player's Keep? | Do I get less xp for stealing someone's castle?
      | Yes. The defender of another player's Keep is worth half its Fame, rounded up.
    - >-
      Is Fame halved for a rival's Mage Tower in Conquer and Hold? | Is Fame halved for an opponent's
      Mage Tower in Conquer and Hold? | Yes. In Conquer and Hold, the defender of another player's
      Mage Tower is worth half its Fame, rounded up.
  subjects: [keep, fame, conquer-and-hold, mage-tower]
  dropped: true

- id: basic-rule-misunderstandings-n12
  title: Taking a common Skill
  question: Can you take another player's Skill from the Common Skill offer when you level up?
  verdict: yes
  summary: >-
    When a level-up gives you a Skill, you may pick another player's from the Common Skill offer.
    Your Advanced Action must then be the bottom card of its offer.
  standing: official
  asks:
    - >-
      Can I take another player's Skill when I level up? | Can you take another player's Skill
      from the Common Skill offer when you level up? | take skill from common offer | I reached
      level 4 and like a skill my friend passed on, can I have it? | Can I learn another character's
      leftover ability? | Yes. When a level-up gives you a Skill, you may pick another player's
      from the Common Skill offer.
    - >-
      How does the Common Skill offer work? | How does choosing from the Common Skill offer work?
      | At a Skill level-up you may take another player's Skill from the Common Skill offer, along
      with the bottom Advanced Action on offer.
  subjects: [common-skill-offer, level-up, advanced-action-offer, skill-tokens]
  same_rule: [easily-forgotten-rules-n54]
  dropped: true

- id: basic-rule-misunderstandings-n13
  title: Your own common Skills
  question: Can you take one of your own hero's Skills from the Common Skill offer?
  verdict: no
  summary: Your own hero's Skills in the Common Skill offer are off limits to you.
  standing: official
  asks:
    - >-
      Are my own Skills in the Common Skill offer available? | Can you take one of your own hero's
      Skills from the Common Skill offer? | Are my own Skills in the Common Skill offer available
      to me? | own skill common offer | One of my hero's skills is in the shared area, can I choose
      it? | No. Your own Hero's Skills in the Common Skill offer are off limits to you.
    - >-
      Is the Common Skill offer only for other Heroes' Skills? | Is the shared skill pool only
      for other people's tokens? | Yes. You may take only other Heroes' Skills from the Common
      Skill offer.
  subjects: [common-skill-offer, skill-tokens]
  same_rule: [skill-tokens-s3, easily-forgotten-rules-n55]
  dropped: true

- id: basic-rule-misunderstandings-n14
  title: Who leads a City
  question: Who becomes the leader of a City?
  summary: >-
    Each City defender you defeat lets you put one Shield token on the City, and whoever has the
    most there is its leader. Among tied players, the one who placed a token first leads.
  standing: official
  asks:
    - >-
      Who becomes the leader of a City? | who owns a conquered city | The player with the most
      Shield tokens on a City leads it, each defeated defender earning one token.
    - >-
      How is a tie for City leader broken? | city leader tie | We each killed two defenders, who
      gets the city? | Among players tied for Shield tokens on a City, the one who placed a token
      first leads.
    - >-
      How many Shields do I put on a City? | How many shields do I put on a city? | You put one
      Shield token on a City for each of its defenders that you defeat.
    - >-
      Does the last kill decide who leads a City? | Does the player who lands the last kill own
      the city? | No. A City's leader is whoever has the most Shield tokens there, with ties going
      to whoever placed one first.
  subjects: [cities, shield-tokens]
  dropped: true

- id: basic-rule-misunderstandings-n15
  title: Shields give City Influence
  question: Do your Shield tokens on a City add Influence there?
  verdict: yes
  summary: >-
    When you interact in a City, each of your Shield tokens on its card gives 1 extra Influence.
  standing: official
  asks:
    - >-
      Do my Shields on a City give Influence? | Do your Shield tokens on a City add Influence
      there? | city shields influence | Do I get a discount shopping in a city I helped take?
      | Yes. When you interact in a City, each of your Shield tokens on its card gives 1 extra
      Influence.
    - >-
      What is the Influence bonus in a City? | What is the Influence bonus for interacting in
      a conquered City? | I have three shields on this city, how much extra Influence is that?
      | Interacting in a City gives you 1 extra Influence for each of your Shield tokens on its
      card.
  subjects: [cities, influence, shield-tokens, interaction-with-locals]
  dropped: true

- id: basic-rule-misunderstandings-n16
  title: Empty tile deck
  question: Which tile is used if you explore when the map tile deck is empty?
  summary: >-
    Use a random countryside tile from those left out at setup; when all of those are on the map,
    use the left-out non-City core tiles. A tile of either kind explored like this needs three
    or more neighbouring tiles.
  standing: official
  asks:
    - >-
      Which tile do I use when the tile deck is empty? | Which tile is used if you explore when
      the map tile deck is empty? | no map tiles left which tile | With the tile deck empty, use
      a random left-out countryside tile, then left-out non-City core tiles; each needs three
      neighboring tiles.
    - >-
      Can tiles left out at setup be explored? | Can tiles removed during setup be explored? |
      The tile deck is gone and I want to explore, do I take one from the box? | Yes. Once the
      tile deck is empty, left-out countryside and then non-City core tiles can be explored, each
      touching three or more tiles.
    - >-
      Can a spare City tile be explored? | Can a spare city tile come out once the map pile is
      empty? | No. Once the tile deck is empty, only left-out countryside and non-City core tiles
      are used.
  subjects: [map-revealing]
  same_rule: [map-revealing-s4, easily-forgotten-rules-n29]
  dropped: true

- id: basic-rule-misunderstandings-n17
  title: Magical Glade and Wounds
  question: Can a Magical Glade remove a Wound from your discard pile?
  verdict: yes
  summary: >-
    Ending your turn on a Magical Glade lets you throw away one Wound, from either your hand or
    your discard pile. It does not count as Healing.
  standing: official
  asks:
    - >-
      Can a Magical Glade remove a Wound from my discard pile? | Can a Magical Glade remove a
      Wound from your discard pile? | glade wound discard pile | Yes. Ending your turn on a Magical
      Glade lets you throw away one Wound from your hand or discard pile.
    - >-
      Does a Magical Glade count as Healing? | Is the Magical Glade's effect Healing? | No. Throwing
      away a Wound at a Magical Glade does not count as Healing.
    - >-
      How does a Magical Glade remove Wounds? | I ended my turn on a glade, which wounds can I
      get rid of? | How does the magic grove cure injuries? | Ending your turn on a Magical Glade
      lets you throw away one Wound from your hand or discard pile.
  subjects: [magical-glade, wounds, healing, throw-away]
  dropped: true

- id: basic-rule-misunderstandings-n18
  title: Too much black and gold
  question: Is the Source rerolled if most dice show black or gold at the start of a round?
  verdict: yes
  summary: >-
    If black and gold make up more than half of the Source as a round starts, reroll the black
    and gold dice.
  standing: official
  asks:
    - >-
      Do I reroll a Source that starts mostly black and gold? | Is the Source rerolled if most
      dice show black or gold at the start of a round? | source mostly black gold reroll | Yes.
      If more than half of the Source shows black or gold as a Round starts, reroll the black
      and gold dice.
    - >-
      How many Source dice must start as basic colors? | How many Source dice must show basic
      colors at the start of a Round? | At least half of the Source dice must show basic colors
      as a Round starts.
    - >-
      Do we keep a starting Source that is mostly black and gold? | We rolled three gold and black
      out of four dice, do we keep that? | No. If more than half of the Source shows black or
      gold as a Round starts, those dice are rerolled.
    - >-
      Can the Source's opening roll be redone? | Do we redo a bad opening roll of the mana pool?
      | Depends. Only if more than half the dice show black or gold as a Round starts are those
      dice rerolled.
  subjects: [source, black-mana, gold-mana, setup]
  same_rule: [basic-rule-misunderstandings-n30]
  dropped: true

- id: basic-rule-misunderstandings-n19
  title: Discarding at turn's end
  question: Can you discard unwanted cards at the end of your turn?
  verdict: yes
  summary: As your turn ends you may discard as many cards as you like, other than Wounds.
  standing: official
  asks:
    - >-
      Can I discard cards at the end of my turn? | Can you discard unwanted cards at the end of
      your turn? | May I discard non-Wound cards before drawing? | discard at end of turn | My
      hand is useless, can I dump it before I draw? | Yes. As your turn ends you may discard as
      many cards as you like, other than Wounds.
    - >-
      Do I have to keep the cards I did not play? | No. As your turn ends you may discard any
      cards other than Wounds.
    - >-
      How many cards can I discard at the end of my turn? | You may discard as many cards as you
      like as your turn ends, other than Wounds.
  subjects: [end-of-turn]
  dropped: true

- id: basic-rule-misunderstandings-n20
  title: Reputation for rampagers
  question: Does defeating a rampaging enemy raise your Reputation?
  verdict: yes
  summary: >-
    Defeating rampaging Orc Marauders gives 1 Reputation, and defeating a rampaging Draconum gives
    2.
  standing: official
  asks:
    - >-
      Does defeating a rampaging enemy raise my Reputation? | Does defeating a rampaging enemy
      raise your Reputation? | orc kill rep | I just killed an orc on the map, does my reputation
      go up? | Do people like me more for slaying a roaming dragon? | Yes. Defeating rampaging
      Orc Marauders gives 1 Reputation, and a rampaging Draconum 2.
    - >-
      How much Reputation does a rampaging enemy give? | How much Reputation is a rampaging Draconum
      worth? | Rampaging Orc Marauders give 1 Reputation when defeated, and a rampaging Draconum
      gives 2.
  subjects: [rampaging-enemy, reputation, orc, draconum]
  dropped: true

- id: basic-rule-misunderstandings-n21
  title: Orcs and Draconum at sites
  question: Do Orcs and Draconum that are not rampaging give Reputation?
  verdict: no
  summary: >-
    Orc Marauders and Draconum that are not rampaging, such as those met in Ruins, give no Reputation
    when defeated.
  standing: official
  asks:
    - >-
      Do Orcs in Ruins give Reputation? | do i get rep for a draconum in a tomb | Do Orcs and
      Draconum that are not rampaging give Reputation? | Is there a Reputation bonus for Orc Marauders
      defeated in Ruins? | ruins orc rep | I killed a green token inside the ruins, do I gain
      reputation? | No. Orc Marauders and Draconum that are not rampaging give no Reputation when
      defeated.
    - >-
      Which Orcs and Draconum give Reputation? | Does every orc or dragon give rep, or only the
      roaming ones? | Only rampaging Orc Marauders and Draconum give Reputation, not those met
      at sites such as Ruins.
  subjects: [reputation, orc, draconum, ancient-ruins]
  dropped: true

- id: basic-rule-misunderstandings-n22
  title: Wedge scenarios and coastlines
  question: In a wedge-shaped scenario, may core tiles be placed on a coastline?
  verdict: no
  summary: >-
    When the scenario uses the wedge shape, coastline positions are closed to core tiles.
  standing: official
  asks:
    - >-
      Can core tiles go on the coastline in a wedge scenario? | In a wedge-shaped scenario, may
      core tiles be placed on a coastline? | wedge coastline brown tile | Our scenario uses the
      wedge, can the city tile end up on the shore? | No. In a scenario with the wedge shape,
      coastline positions are closed to core tiles.
    - >-
      Does the wedge shape restrict core tiles? | Does a wedge scenario restrict where core tiles
      go? | Yes. In a scenario with the wedge shape, coastline positions are closed to core tiles.
    - >-
      Can any tile go along the coastline? | Can the later map pieces go along the waterline?
      | Depends. Coastline positions are closed to core tiles when the scenario uses the wedge
      shape.
  subjects: [map-revealing]
  same_rule: [map-revealing-s3, easily-forgotten-rules-n30]
  dropped: true

- id: basic-rule-misunderstandings-n23
  title: Dealing out City defenders
  question: Can players choose which enemies each faces in a cooperative City assault?
  verdict: no
  summary: >-
    In a cooperative City assault you agree only on how many enemies each player faces. The tokens
    themselves are dealt at random.
  standing: official
  asks:
    - >-
      Can players pick their enemies in a cooperative assault? | Can players choose which enemies
      each faces in a cooperative City assault? | coop assault pick enemies | We are attacking
      the city together, can I take the fire resistant one? | Do we get to decide who fights which
      guard in a joint attack? | No. In a cooperative City assault you agree only how many enemies
      each player faces; the tokens are dealt at random.
    - >-
      How are defenders divided in a cooperative assault? | How are enemy tokens distributed in
      a cooperative assault? | Players in a cooperative City assault agree how many enemies each
      faces, and the tokens are dealt at random.
  subjects: [cooperative-assault, cities]
  same_rule: [cities-s11]
  dropped: true

- id: basic-rule-misunderstandings-n24
  title: Units take damage first
  question: Can you take a Wound yourself and then assign the remaining damage to a Unit?
  verdict: no
  summary: >-
    Damage goes to Units before your hero. You cannot take a Wound to shrink the attack and then
    have a resistant Unit absorb what is left.
  standing: official
  asks:
    - >-
      Can my Hero take damage first and a Unit the rest? | Can you take a Wound yourself and then
      assign the remaining damage to a Unit? | damage hero first then unit | I want to take one
      wound and let my golems absorb the rest, is that legal? | Can my troop soak the leftover
      after I get hit? | No. Any damage that you give to Units is assigned before your Hero takes
      the rest.
    - >-
      Who takes damage first, Units or the Hero? | In what order is damage assigned to Units and
      the hero? | Any damage that you give to Units is assigned before your Hero takes the rest.
  subjects: [assigning-damage, units]
  dropped: true

- id: basic-rule-misunderstandings-n25
  title: One damage assignment per Unit
  question: Can the same Unit be assigned damage twice in one combat?
  verdict: no
  summary: >-
    A Unit can be assigned damage only once per combat. With two unblocked Prowlers, for example,
    your Ice Golems can take the damage from one but not from both.
  standing: official
  asks:
    - >-
      Can the same Unit be assigned damage twice in a combat? | Can the same Unit be assigned
      damage twice in one combat? | same unit absorb twice | Can one troop soak for several enemies
      in a fight? | No. A Unit can be assigned damage only once per combat.
    - >-
      Can a resistant Unit absorb two attacks in one combat? | Can a resistant Unit be assigned
      damage from two attacks in one combat? | My golems shrugged off one orc's hit, can they
      take the second too? | No. Even a resistant Unit that took no Wound can be assigned damage
      only once per combat.
  subjects: [assigning-damage, units]
  dropped: true

- id: basic-rule-misunderstandings-n26
  title: Retreat costs no Wound
  question: Do you take a Wound for retreating from a failed assault?
  verdict: no
  summary: >-
    Falling back from a City, Keep or Mage Tower you failed to conquer causes no Wound. Wounds
    come only from Forced Withdrawal, when the space you fall back to is unsafe and you have to
    go further.
  standing: official
  asks:
    - >-
      Do I take a Wound for retreating from a failed assault? | Do you take a Wound for retreating
      from a failed assault? | Does withdrawing from an unconquered fortified site give a Wound?
      | failed assault wound | I did not take the keep and step back, do I get hurt? | No. Falling
      back from a failed assault causes no Wound, unless the space you return to is unsafe and
      forces you further.
    - >-
      When does retreating from an assault cause Wounds? | Is there a penalty for running away
      from a castle? | Retreating from a failed assault causes Wounds only if the space you fall
      back to is unsafe and you must go further.
  subjects: [forced-withdrawal, wounds, keep, mage-tower, cities]
  same_rule: [forced-withdrawal-s2]
  dropped: true

- id: basic-rule-misunderstandings-n27
  title: Basic effects need no mana
  question: Does the top effect of an Action card cost mana?
  verdict: no
  summary: >-
    The top effect of a Basic or Advanced Action is free of mana. Only the stronger, bottom effect
    has to be powered.
  standing: official
  asks:
    - >-
      Does an Action card's top effect cost mana? | Does the top effect of an Action card cost
      mana? | top half needs mana | Do I pay for the weak side of a regular card? | No. The top
      effect of a Basic or Advanced Action needs no mana.
    - >-
      Can I play Action cards with no mana? | I have no mana, can I still play my action cards?
      | Yes. The top effect of a Basic or Advanced Action needs no mana.
    - >-
      Which effect of an Action card needs mana? | Which effect of an Action card must be powered
      by mana? | Only the stronger, bottom effect of an Action card has to be powered with mana.
  subjects: [basic-action-cards, advanced-action-cards, mana]
  same_rule: [basics-powering-action-cards]
  dropped: true

- id: basic-rule-misunderstandings-n28
  title: What drawing a card means
  question: Where do you draw from when told to draw a card?
  summary: >-
    To draw a card is to take the top one of your own face-down Deed deck, unless the rule names
    some other place.
  standing: official
  asks:
    - >-
      What does "draw a card" mean? | Where do you draw from when told to draw a card? | draw
      a card from where | Which pile do I pick up cards from? | To draw a card is to take the
      top card of your own Deed deck, unless the rule names another place.
    - >-
      Do I draw cards from my own Deed deck? | Does 'draw a card' refer to my Deed deck? | Yes.
      You draw from the top of your own Deed deck, unless the rule names another place.
    - >-
      Can "draw a card" take from an offer or my discards? | An effect says draw a card, can I
      take one from the offer or my discards? | No. You draw from the top of your own Deed deck,
      unless the rule names another place.
  dropped: true

- id: basic-rule-misunderstandings-n29
  title: Basic Spell effects at night
  question: Can a Spell's basic effect be played at night?
  verdict: yes
  summary: >-
    A Spell's basic effect is playable by day and by night, like that of any other Deed card.
  standing: official
  asks:
    - >-
      Can a Spell's basic effect be played at night? | spell top half at night | It is night and
      I have no black mana, can I cast the weaker version? | Does the weak side of a spell work
      after dark? | Yes. A Spell's basic effect is playable by day and by night.
    - >-
      Is a Spell's basic effect only for the day? | Is the basic effect of a Spell restricted
      to Day rounds? | No. A Spell's basic effect is playable by day and by night.
  subjects: [spell-cards, day-and-night]
  dropped: true

- id: basic-rule-misunderstandings-n30
  title: Which Source dice to reroll
  question: >-
    Which dice are rerolled when the Source has too few basic colors at the start of a round?
  summary: >-
    Half or more of the dice must show basic colors. If they do not, reroll every black and gold
    die together, and keep repeating that with the dice then showing black or gold until the condition
    is met.
  standing: official
  asks:
    - >-
      Which dice are rerolled when the Source lacks basic colors? | Which dice are rerolled when
      the Source has too few basic colors at the start of a round? | Are all black and gold dice
      rerolled, or only enough to reach half? | reroll all black and gold or one | We rerolled
      the source and still have too few basic colors, what now? | If under half the starting Source
      shows basic colors, reroll all black and gold dice together, repeating until at least half
      do.
    - >-
      Are basic colors rerolled when fixing the starting Source? | When fixing the starting mana
      pool, do the normal colors get rolled again? | No. Only the black and gold dice are rerolled
      when the starting Source has too few basic colors.
  subjects: [source, black-mana, gold-mana, setup]
  same_rule: [basic-rule-misunderstandings-n18]
  dropped: true

- id: basic-rule-misunderstandings-n31
  title: Wounds as a discard cost
  question: Can you discard a Wound to pay for Improvisation?
  verdict: no
  summary: >-
    A Wound cannot be the card you discard for Improvisation, or for any similar discard cost.
  standing: official
  asks:
    - >-
      Can I discard a Wound for Improvisation? | Can you discard a Wound to pay for Improvisation?
      | improvisation discard wound | I hold only Improvisation and wounds, can I play its effect?
      | Can I dump an injury card to fuel Improvisation? | No. A Wound cannot be the card you
      discard for Improvisation.
    - >-
      Can a Wound pay a discard cost? | Can a Wound be discarded when an effect requires discarding
      a card? | No. A Wound cannot be the card you discard for Improvisation or any similar discard
      cost.
  subjects: [improvisation, wounds]
  dropped: true

- id: basic-rule-misunderstandings-n32
  title: Facing every defender
  question: Can you fight only some of a City's defenders?
  verdict: no
  summary: >-
    An assault on a City pits you against all its defenders at once, under the normal rules for
    multiple enemies. The same holds at an adventure site with several enemies.
  standing: official
  asks:
    - >-
      Can I fight only some of a City's defenders? | Can you fight only some of a City's defenders?
      | face only one city defender | Can I pick off a single city guard without the others hitting
      me? | No. An assault on a City pits you against all its defenders at once.
    - >-
      Must I face all the enemies at a site at once? | Must I fight all enemies at a City or adventure
      site? | Yes. You face all the defenders of a City or adventure site at once.
    - >-
      Can I fight just one enemy at Ruins with two? | The ruins have two enemies, can I take on
      just one? | No. At an adventure site with several enemies, you face them all at once.
  subjects: [cities, adventure-site, combat]
  same_rule: [cities-s1]
  dropped: true

- id: basic-rule-misunderstandings-n33
  title: City defenders stay dead
  question: Are defeated City defenders replaced after you retreat?
  verdict: no
  summary: >-
    City defenders you defeat are never replaced, so a City can be taken over several assaults.
  standing: official
  asks:
    - >-
      Are defeated City defenders replaced? | Are defeated City defenders replaced after you retreat?
      | Does a City's garrison refill after a failed assault? | city enemies respawn | I killed
      one defender and withdrew, is it back next time? | No. City defenders you defeat are never
      replaced.
    - >-
      Can I conquer a City over several turns? | do city defenders stay dead | Can I wear a city
      down over multiple turns? | Yes. Defeated City defenders are never replaced, so a City can
      be taken over several assaults.
  subjects: [cities, enemy-tokens]
  dropped: true

- id: basic-rule-misunderstandings-n34
  title: Dots on the Hero card
  question: What are the three colored circles at the bottom of a Hero card?
  summary: >-
    The three colored circles matter only for the dummy player in solo and cooperative games:
    they show its starting crystals.
  standing: official
  asks:
    - >-
      What are the colored dots on the Hero card? | What are the three colored circles at the
      bottom of a Hero card? | What do the colored dots on the Hero card indicate? | three dots
      hero card | What are the little circles under my character's picture for? | The three colored
      circles on a Hero card show the dummy player's starting crystals in solo and cooperative
      games.
    - >-
      Do I start with the crystals shown on my Hero card? | My character card shows three colors,
      do I start with those crystals? | No. The three colored circles on a Hero card give starting
      crystals only to the dummy player.
  subjects: [dummy-player]
  dropped: true

- id: basic-rule-misunderstandings-n35
  title: Rivals' Keeps and Mage Towers
  question: Is entering a Keep that another Mage Knight conquered an assault?
  verdict: yes
  summary: >-
    Entering another Mage Knight's Keep is an assault, except under the team rules: you fight
    a random gray enemy, worth half Fame. A Mage Tower that someone else conquered can be entered
    freely.
  standing: official
  asks:
    - >-
      Is entering another player's Keep an assault? | Is entering a Keep that another Mage Knight
      conquered an assault? | My route goes through my opponent's keep, do I have to fight? |
      Yes. Except under the team rules, entering another player's Keep is an assault against a
      random gray enemy worth half Fame.
    - >-
      Can I freely enter another player's Mage Tower? | Can I freely enter a Mage Tower conquered
      by another player? | Yes. A Mage Tower that someone else conquered can be entered freely.
    - >-
      What happens if I enter a site another player conquered? | enter other player's keep | Can
      I walk into a castle or tower that someone else took? | Entering another player's Keep is
      an assault, except under the team rules, but their Mage Tower can be entered freely.
  subjects: [keep, mage-tower, movement, team-play]
  cites: [Rulebook p. 13]
  dropped: true

- id: basic-rule-misunderstandings-n36
  title: Burned Monasteries
  question: Can you interact at a burned Monastery?
  verdict: no
  summary: >-
    A burned Monastery, marked with the burner's Shield token, is an empty space of its terrain.
    Anyone may enter, but nobody can interact there.
  standing: official
  asks:
    - >-
      Can I interact at a burned Monastery? | Can you interact at a burned Monastery? | burned
      monastery recruit heal | Is anything left to do at a destroyed monastery? | No. Nobody can
      interact at a burned Monastery.
    - >-
      Can I move through a burned Monastery? | My friend torched the monastery, can I still move
      through it? | Yes. A burned Monastery is an empty space of its terrain that anyone may enter.
    - >-
      What happens to a Monastery after it is burned? | How is a burned Monastery's space treated?
      | A burned Monastery is marked with the burner's Shield token and counts as an empty space
      of its terrain.
  subjects: [monastery, interaction-with-locals]
  dropped: true

- id: basic-rule-misunderstandings-n37
  title: Returning used dice
  question: When do used mana dice go back to the Source?
  summary: >-
    Every Source die you used is rerolled and put back during your end-of-turn sequence, unless
    a rule or effect specifically says otherwise.
  standing: official
  asks:
    - >-
      When do used mana dice go back to the Source? | when reroll mana die | I just used a die,
      do I roll it back in now or later? | Used Source dice are rerolled and put back as your
      turn ends, unless a rule or effect says otherwise.
    - >-
      Are used Source dice rerolled at the end of the turn? | Yes. Used Source dice are rerolled
      and put back as your turn ends, unless a rule or effect says otherwise.
    - >-
      Does a used die go back showing the same color? | Does a spent die return to the pool with
      the same color? | No. A used die is rerolled before it returns to the Source, unless a rule
      or effect says otherwise.
  subjects: [source, end-of-turn]
  same_rule: [basics-returning-source-dice]
  dropped: true
