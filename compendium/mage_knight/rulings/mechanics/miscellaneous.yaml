section: Miscellaneous
kind: mechanic
filed_under: [miscellaneous]

rulings:
- id: miscellaneous-s1
  title: Effects need a use
  question: Can you play an effect at a time when what it produces cannot be used?
  verdict: no
  summary: >-
    In general a card, Unit, Artifact or other effect may be played only when what it produces
    can be used, so Maximal Effect cannot throw away Rage outside combat. Move and Influence may
    be generated and then left unspent.
  points:
    - >-
      In combat you may generate more Attack or Block than needed, or too little to defeat or
      block the enemy.
    - You may play a card for Move and then decide not to spend the points.
    - >-
      Peasants may be activated for Influence 2 to hold for later that turn, in the same Interaction
      or for other cards, whether or not you end up spending it.
  standing: consensus
  asks:
    - Can I generate Attack or Block outside combat?
    - play card for no effect
    - I played Move points but changed my mind, must I spend them?
    - Can I burn a card just to get it out of my hand when it does nothing?
    - May I play too little or too much Attack to kill an enemy?
  subjects: [maximal-effect]
  references: [mana-draw-s2, mana-draw-q3, basic-action-cards-s5, miscellaneous-s9]

- id: miscellaneous-s2
  title: Discards are public
  question: Can you look through another player's discard pile?
  verdict: yes
  summary: All discard piles are public, and any player may look through them.
  standing: consensus
  asks:
    - Are discard piles open information?
    - look at opponent discard
    - My opponent wants to check my discards, can I refuse?
    - Are the cards someone already used secret?

- id: miscellaneous-s3
  title: Over the Hand limit
  question: Must you discard down to your Hand limit?
  verdict: no
  summary: >-
    Holding more cards than your Hand limit never makes you discard; it only stops you from drawing
    up.
  standing: consensus
  asks:
    - What happens if I exceed my Hand limit?
    - over hand limit discard?
    - I have seven cards at end of turn with a limit of five, do I lose two?
    - Can I hold on to too many cards?
  subjects: [hand-limit]

- id: miscellaneous-s4
  title: Draws are compulsory
  question: Can you choose to skip drawing cards?
  verdict: no
  summary: Drawing cards is mandatory; a draw you are due cannot be declined.
  standing: consensus
  asks:
    - Are card draws mandatory?
    - skip draw
    - I do not want my deck to run out, can I draw fewer cards?
    - Do I have to refill my hand?
  subjects: [hand-limit]

- id: miscellaneous-s5
  title: Plundering as first player
  question: Can you plunder a Village when you take the first turn of a Round?
  verdict: yes
  summary: Going first in a Round does not stop you from plundering a Village before that turn.
  standing: consensus
  asks:
    - May the first player in Round order plunder before their first turn?
    - plunder village start of round
    - I start the new Round on a Village and go first, can I plunder?
    - Can I raid a town for cards before anyone has played?
  subjects: [village]

- id: miscellaneous-s6
  title: Clearing a Ruins token
  question: What happens to a Ruins token once you complete it?
  summary: >-
    After you pay an altar's mana or defeat every enemy at Ancient Ruins, discard the Ruins token
    and put your Shield token on the site. The token icons can be worked out from Walkthrough
    page 16, and Ultimate Edition rulebook page 10 covers them briefly.
  standing: official
  asks:
    - Do I place a Shield token after activating an Ancient Altar?
    - ruins token removed after use
    - I paid the mana at the altar, can someone else use it later?
    - Where are the symbols on the ruins tokens explained?
  subjects: [ancient-ruins, shield-tokens]
  cites: [Walkthrough p. 16, Ultimate Edition p. 10]

- id: miscellaneous-s7
  title: When offers refill
  question: Are the Spell and Advanced Action offers refilled as soon as a card is taken?
  verdict: yes
  summary: >-
    The Spell and Advanced Action offers refill at once, however the card was taken, so a second
    Spell bought in one Interaction is again a choice of three. The Unit offer and the Monastery
    Advanced Actions in it do not refill this way.
  standing: consensus
  asks:
    - Is the Unit offer replenished after recruiting?
    - when refill spell offer
    - I am buying two Spells at a Mage Tower, do I see a new one before the second?
    - Does a new card come out right after I take one from the market?
    - Is an Advanced Action bought at a Monastery replaced?
  subjects: [spell-offer, advanced-action-offer, unit-offer]
  same_rule: [easily-forgotten-rules-n1]

- id: miscellaneous-s8
  title: Rules only in the Walkthrough
  question: Which rules appear in the Walkthrough but not in the base rulebook?
  summary: >-
    The base rulebook omits several rules that the Walkthrough gives; the Ultimate Edition rulebook
    restores some.
  points:
    - First Reconnaissance uses only Advanced Actions 1 to 16 (Walkthrough page 4).
    - >-
      The Ruins icons (page 16), final scoring (pages 18-19) and the Special Effects icon on Units
      (page 9) are in the Walkthrough and were added to the Ultimate Edition rulebook. Mana color
      icons are on Walkthrough page 6.
    - >-
      A debated rule ties the timing of a Unit ability to the icon in front of it (page 9).
    - Burning a Monastery removes no Advanced Action from the Unit offer (page 15).
    - A Ruins token is removed once someone completes it (page 16).
    - >-
      Level 10 is the highest level, but Fame keeps counting by wrapping to the start of the track
      (page 17).
    - >-
      Defeating the gray defender of an already conquered Keep earns half its Fame, rounded up
      (page 14).
    - A Unit cannot be readied in combat to act a second time in that fight (page 10).
    - Turn your Tactic face down after using its ability (page 13).
    - Black mana is not wild at Night the way gold is by Day (page 18).
    - >-
      In solo play you may use your own cooperative Skill's secondary effect on your next turn
      only. It is lost if unused then, or if the Skill was played on your last turn of the Round.
      This is in Lost Legion (page 6) and the Ultimate Edition Walkthrough (page 17), but seemingly
      not that edition's rulebook.
  standing: official
  asks:
    - What rules are missing from the rulebook and found only in the Walkthrough?
    - max level, fame past end of track
    - I burned a Monastery, does its Advanced Action leave the offer?
    - How much xp do I get for the guard of another player's castle?
    - Can I ready a Unit during combat and use it twice?
  subjects: [level-up, fame, monastery, keep, refresh-unit, black-mana, tactic-cards, solo-play]
  references: [silver-units-o8]
  cites: [Walkthrough p. 4, Walkthrough p. 16, Ultimate Edition p. 10, Walkthrough p. 9, Walkthrough
      p. 18, Walkthrough p. 19, Walkthrough p. 6, Walkthrough p. 15, Walkthrough p. 17, Walkthrough
      p. 14, Walkthrough p. 10, Walkthrough p. 13, Lost Legion p. 6, Ultimate Edition p. 17]

- id: miscellaneous-s9
  title: Which points are pooled
  question: Which kinds of points can be saved and spent bit by bit during a turn?
  summary: >-
    Move, Influence and Healing points each gather in their own pool, spent as you like until
    it empties or expires. Attack and Block are not pooled: they almost always go at once on the
    current enemy or attack, and any excess cannot be moved to another.
  points:
    - >-
      Pooled Move and Influence expire when the Movement phase gives way to the Action phase,
      Healing expires when combat begins, and all pools expire as the end-of-turn sequence starts.
    - >-
      Effects that directly discard or throw away a Wound, such as I Feel No Pain and Healing
      Ritual, give no Healing points.
    - >-
      Because they are pooled, Influence used with Diplomacy and Move used against Cumbersome
      can be spread over several attacks, even when one card supplied it all.
  standing: consensus
  asks:
    - When do unspent Move, Influence and Healing points disappear?
    - leftover block carry to next enemy
    - I have a Heal point left from before combat, can I use it afterwards?
    - Can I split one move card between two Cumbersome attacks?
    - Does overkill damage spill over to another attack?
  subjects: [movement, influence, healing, blocking, cumbersome, diplomacy]

- id: miscellaneous-s10
  title: What night rules mean
  question: What changes when night rules are in effect?
  summary: >-
    Night rules hold in Night Rounds and inside Dungeons and Tombs: black mana can be used, notably
    for strong Spells, gold mana cannot, and Skills such as Bright Negotiation and Night Sharpshooting
    take their Night values.
  points:
    - >-
      In actual Night Rounds, Magical Glades also give black mana in place of gold, moving beside
      an unconquered Keep or Mage Tower does not reveal its enemy, forest and desert costs change,
      and Night Tactics are used.
  standing: consensus
  asks:
    - Which night rules apply in a Dungeon or Tomb?
    - day vs night differences
    - I entered a Dungeon by day, can I use gold or black mana?
    - Do my skills use their after-dark numbers underground?
  subjects: [day-and-night, dungeon-and-tomb, black-mana, gold-mana]
  references: [mana-pull-s1, blood-ritual-s2, amulet-of-darkness-s1, endless-bag-of-gold-s3, dark-fire-magic-q1,
    invocation-s1, polarization-s1, regenerate-s2, universal-power-s4, orb-of-twilight-s1, altem-mages-q3]

- id: miscellaneous-s11
  title: Four-color altar and Unit rewards
  question: How do the four-color altar and the Unit reward on Ancient Ruins tokens work?
  summary: >-
    The Lost Legion altar showing four colors costs one mana of each basic color, despite the
    site card's three mana. Ruins that award a Unit (three Orc Marauders, or a gray and a violet
    enemy) let you take any Regular or Elite Unit on offer other than Delphana Masters and Magic
    Familiars.
  standing: consensus
  asks:
    - What does the Ancient Ruins altar with four mana colors cost?
    - ruins unit reward elite?
    - I beat three orcs at the Ruins, can I take Delphana Masters or Magic Familiars?
    - Do I pay three or four mana at the rainbow shrine?
  subjects: [ancient-ruins, rewards, delphana-masters, magic-familiars]
