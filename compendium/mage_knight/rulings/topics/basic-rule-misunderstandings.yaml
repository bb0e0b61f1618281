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
    - What does learning a Spell at a Mage Tower cost?
    - buy spell mana cost
    - I have 7 Influence at a tower but no mana, can I get a spell?
    - Is influence alone enough to shop for magic at the wizard tower?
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
    - Do Monastery Advanced Actions stay in the Unit offer between rounds?
    - monastery revealed add card
    - I just explored a tile with a monastery, do we deal a card for it?
    - Nobody bought what the monks were teaching, does it get swapped next round?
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
    - How are the Spell and Advanced Action offers refreshed for a new Round?
    - new round remove bottom spell
    - We are starting round two, do we replace all three spells or one?
    - Does the card market rotate when day turns to night?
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
    - Does Fire Resistance stop a red card's special effect?
    - ice resistance blue card effect
    - My blue card lowers Armor, does it work on an ice resistant enemy?
    - Does resistance do anything besides halve damage?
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
    - When does a Level up take effect?
    - level up immediately or end of turn
    - My Fame just crossed the line, can I hire a second unit right now?
    - Do I get my new level's perks as soon as I earn the xp?
  subjects: [level-up, recruiting, end-of-turn]
  dropped: true

- id: basic-rule-misunderstandings-n6
  title: Next-card bonuses and Units
  question: Does a bonus to the next card you play apply to a Unit's ability?
  verdict: no
  summary: An effect that adds to the next card you play does nothing for a Unit's ability.
  standing: official
  asks:
    - Does activating a Unit count as playing a card for a +X bonus?
    - next card bonus unit
    - I have a bonus on my next card, can I put it on my unit's attack?
    - Do card boosts work on troops?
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
    - Is a new enemy drawn after a failed Dungeon or Tomb combat?
    - failed dungeon enemy discarded
    - I did not kill the tomb's dragon, will I face the same one next time?
    - What happens to the defender if I fail to burn a monastery?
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
    - What happens to surviving enemies at Spawning Grounds?
    - failed monster den enemy stays
    - I lost at the ruins, do I fight the same tokens next time?
    - Is the beast still in its lair if I do not kill it?
  subjects: [monster-den-and-spawning-ground, ancient-ruins, enemy-tokens]
  dropped: true

- id: basic-rule-misunderstandings-n9
  title: Monastery defender unfortified
  question: Does the defender gain fortification when you burn a Monastery?
  verdict: no
  summary: The enemy defending a Monastery you try to burn gets no fortification from the site.
  standing: official
  asks:
    - Is a Monastery's defender fortified by the site?
    - burn monastery ranged attack
    - I am burning a monastery, do I need Siege to hit first?
    - Can I shoot arrows at the monastery's guard?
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
    - How much does a conquered City raise my Hand limit?
    - city keep hand size stack
    - I ended next to both my keep and my city, how many cards do I draw?
    - Does the city leader draw extra cards?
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
    - How much Fame is the garrison of an opponent's Keep worth?
    - enemy keep half fame rounding
    - I beat the guard in my rival's keep, do I get full Fame?
    - Do I get less xp for stealing someone's castle?
    - Is Fame halved for an opponent's Mage Tower in Conquer and Hold?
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
    - How does choosing from the Common Skill offer work?
    - take skill from common offer
    - I reached level 4 and like a skill my friend passed on, can I have it?
    - Can I learn another character's leftover ability?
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
    - Are my own Skills in the Common Skill offer available to me?
    - own skill common offer
    - One of my hero's skills is in the shared area, can I choose it?
    - Is the shared skill pool only for other people's tokens?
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
    - How is a tie for City leader broken?
    - city leader tie
    - We each killed two defenders, who gets the city?
    - How many shields do I put on a city?
    - Does the player who lands the last kill own the city?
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
    - What is the Influence bonus for interacting in a conquered City?
    - city shields influence
    - I have three shields on this city, how much extra Influence is that?
    - Do I get a discount shopping in a city I helped take?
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
    - Can tiles removed during setup be explored?
    - no map tiles left which tile
    - The tile deck is gone and I want to explore, do I take one from the box?
    - Can a spare city tile come out once the map pile is empty?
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
    - Is the Magical Glade's effect Healing?
    - glade wound discard pile
    - I ended my turn on a glade, which wounds can I get rid of?
    - How does the magic grove cure injuries?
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
    - How many Source dice must show basic colors at the start of a Round?
    - source mostly black gold reroll
    - We rolled three gold and black out of four dice, do we keep that?
    - Do we redo a bad opening roll of the mana pool?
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
    - May I discard non-Wound cards before drawing?
    - discard at end of turn
    - My hand is useless, can I dump it before I draw?
    - Do I have to keep the cards I did not play?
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
    - How much Reputation is a rampaging Draconum worth?
    - orc kill rep
    - I just killed an orc on the map, does my reputation go up?
    - Do people like me more for slaying a roaming dragon?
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
    - Is there a Reputation bonus for Orc Marauders defeated in Ruins?
    - ruins orc rep
    - I killed a green token inside the ruins, do I gain reputation?
    - Does every orc or dragon give rep, or only the roaming ones?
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
    - Does a wedge scenario restrict where core tiles go?
    - wedge coastline brown tile
    - Our scenario uses the wedge, can the city tile end up on the shore?
    - Can the later map pieces go along the waterline?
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
    - How are enemy tokens distributed in a cooperative assault?
    - coop assault pick enemies
    - We are attacking the city together, can I take the fire resistant one?
    - Do we get to decide who fights which guard in a joint attack?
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
    - In what order is damage assigned to Units and the hero?
    - damage hero first then unit
    - I want to take one wound and let my golems absorb the rest, is that legal?
    - Can my troop soak the leftover after I get hit?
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
    - Can a resistant Unit be assigned damage from two attacks?
    - same unit absorb twice
    - My golems shrugged off one orc's hit, can they take the second too?
    - Can one troop soak for several enemies in a fight?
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
    - Does withdrawing from an unconquered fortified site give a Wound?
    - failed assault wound
    - I did not take the keep and step back, do I get hurt?
    - Is there a penalty for running away from a castle?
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
    - Which effect of an Action card must be powered by mana?
    - top half needs mana
    - I have no mana, can I still play my action cards?
    - Do I pay for the weak side of a regular card?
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
    - Does 'draw a card' refer to my Deed deck?
    - draw a card from where
    - An effect says draw a card, can I take one from the offer or my discards?
    - Which pile do I pick up cards from?
  dropped: true

- id: basic-rule-misunderstandings-n29
  title: Basic Spell effects at night
  question: Can a Spell's basic effect be played at night?
  verdict: yes
  summary: >-
    A Spell's basic effect is playable by day and by night, like that of any other Deed card.
  standing: official
  asks:
    - Is the basic effect of a Spell restricted to Day rounds?
    - spell top half at night
    - It is night and I have no black mana, can I cast the weaker version?
    - Does the weak side of a spell work after dark?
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
    - Are all black and gold dice rerolled, or only enough to reach half?
    - reroll all black and gold or one
    - We rerolled the source and still have too few basic colors, what now?
    - When fixing the starting mana pool, do the normal colors get rolled again?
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
    - Can a Wound be discarded when an effect requires discarding a card?
    - improvisation discard wound
    - I hold only Improvisation and wounds, can I play its effect?
    - Can I dump an injury card to fuel Improvisation?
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
    - Must I fight all enemies at a City or adventure site?
    - attack city one enemy at a time
    - The ruins have two enemies, can I take on just one?
    - Can I pick off a single city guard without the others hitting me?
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
    - Does a City's garrison refill after a failed assault?
    - city enemies respawn
    - I killed one defender and withdrew, is it back next time?
    - Can I wear a city down over multiple turns?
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
    - What do the colored dots on the Hero card indicate?
    - three dots hero card
    - My character card shows three colors, do I start with those crystals?
    - What are the little circles under my character's picture for?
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
    - Can I freely enter a Mage Tower conquered by another player?
    - enter other player's keep
    - My route goes through my opponent's keep, do I have to fight?
    - Can I walk into a castle or tower that someone else took?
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
    - How is a burned Monastery's space treated?
    - burned monastery recruit heal
    - My friend torched the monastery, can I still move through it?
    - Is anything left to do at a destroyed monastery?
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
    - Are used Source dice rerolled at the end of the turn?
    - when reroll mana die
    - I just used a die, do I roll it back in now or later?
    - Does a spent die return to the pool with the same color?
  subjects: [source, end-of-turn]
  same_rule: [basics-returning-source-dice]
  dropped: true
