section: End of Turn
kind: mechanic
filed_under: [end-of-turn]

rulings:
- id: end-of-turn-s1
  title: Effects after your Action
  question: Can you play Healing and Special Effects after your Action?
  verdict: yes
  summary: >-
    Between your Action, even a combat, and the end-of-turn sequence you may play Special and
    Healing effects. Move and Influence cards may be played then too, but you cannot move, reveal
    tiles or Interact.
  standing: official
  asks:
    - >-
      Can I heal after combat? | can i heal right after a fight | Can you play Healing and Special
      Effects after your Action? | heal after combat same turn | I just finished a fight and took
      Wounds, can I heal before ending my turn? | Yes. You may play Healing and Special effects
      between your Action, even a combat, and the end-of-turn sequence.
    - >-
      What can I play after combat? | What can I still play once the battle is over? | After your
      Action you may play Special, Healing, Move and Influence effects, but cannot move, reveal
      tiles or Interact.
    - >-
      Can I play Move cards after my Action? | Can Move or Influence cards be played after the
      Action phase? | Yes. Move and Influence cards may be played after your Action, but you cannot
      move, reveal tiles or Interact.
  subjects: [healing, special-effects]
  cites: [Lost Legion p. 9]
  threads: [article 22328235, thread 2726354]

- id: end-of-turn-s2
  title: Nothing once cleanup starts
  question: Can you use Skills or Spells during your end-of-turn sequence?
  verdict: no
  summary: >-
    After you declare your turn finished and begin the end-of-turn sequence, it is too late for
    Skills, Spells and other effects.
  standing: official
  asks:
    - >-
      Can I play effects during my end of turn? | Can you use Skills or Spells during your end-of-turn
      sequence? | May effects be played after announcing the end of my turn? | use skill during
      end of turn | Can I cast something after I have started cleaning up and drawing? | No. Once
      you begin the end-of-turn sequence, it is too late for Skills, Spells and other effects.
    - >-
      Can I use a new Skill the turn I level up? | I declared my turn over and gained a Skill
      by leveling up, can I still use it this turn? | No. A Skill gained by leveling up arrives
      in the end-of-turn sequence, when it is too late to use Skills.
  subjects: [skill-tokens]
  cites: [Lost Legion p. 10]
  threads: [article 25256944, article 29396453]

- id: end-of-turn-s3
  title: Level up after partial attendance
  question: Do you level up straight after a PvP combat that you only partially attended?
  verdict: no
  summary: >-
    Partial attendance has no end-of-turn sequence, so a level earned in that PvP combat waits
    for your own normal turn.
  standing: consensus
  asks:
    - >-
      Do I level up right after partially attending PvP? | Do you level up straight after a PvP
      combat that you only partially attended? | I defended against a player without giving up
      my turn and crossed a Fame line, do I level now? | No. A level earned while partially attending
      PvP waits for the end of your own normal turn.
    - >-
      When do I level up after partially attending PvP? | When do I Level Up from Fame earned
      while Partially Attending PvP? | partial pvp level up when | Does xp from being attacked
      by a rival pay off immediately? | A level earned while partially attending PvP waits for
      the end of your own normal turn.
  subjects: [player-versus-player-combat, level-up]
  threads: [thread 1420277]

- id: end-of-turn-q4
  title: Rolling for several crystals
  question: >-
    When gaining several random crystals, must you settle each roll before making the next?
  verdict: yes
  summary: >-
    As written, random crystals (Monster Den, Spawning Grounds, Endless Gem Pouch) are rolled
    one at a time, presumably choosing the color for a gold result before the next roll. Rolling
    all together is a house shortcut that gives slightly more control.
  points:
    - >-
      To roll together and stay exact, read the dice from nearest to farthest, breaking ties towards
      your dominant hand. At a gold, choose its color and reroll the dice beyond it.
  standing: consensus
  note: The source prints 'Endless Game Pouch' for Endless Gem Pouch.
  asks:
    - >-
      Are random crystals rolled one at a time? | When gaining several random crystals, must you
      settle each roll before making the next? | Are crystal reward dice rolled one at a time?
      | Yes. As written, random crystals are rolled one at a time, presumably choosing the color
      for a gold result before the next roll.
    - >-
      Can I roll all my crystal rewards together? | roll crystal rewards together | I rolled gold
      for my first Monster Den crystal, can I see the second roll before choosing? | Can I throw
      all the dice at once for my random gems? | No. As written, random crystals are rolled one
      at a time; rolling together is a house shortcut that gives slightly more control.
  subjects: [crystals, rewards, monster-den-and-spawning-ground, endless-gem-pouch]
  threads: [thread 2008313]

- id: end-of-turn-s5
  title: Drawing your Artifacts
  question: When and how do you take Artifacts won in combat or bought in the red City?
  summary: >-
    Artifacts won or bought arrive in your end-of-turn sequence. Draw one more than the total
    you are owed, keep all but one, and put that one under the Artifact deck.
  points:
    - The Artifacts that you keep go on top of your Deed deck.
  standing: consensus
  asks:
    - >-
      When do I get my Artifact? | When and how do you take Artifacts won in combat or bought
      in the red City? | I just won an Artifact, do I get it now or at end of turn? | Artifacts
      won or bought arrive in your end-of-turn sequence: draw one more than you are owed and put
      one under the Artifact deck.
    - >-
      How many Artifacts do I draw? | How many cards do I draw for an Artifact reward? | two artifacts
      draw 3 or 4 | Draw one more Artifact than the total you are owed, and keep all but one.
    - >-
      Where does the Artifact I don't pick go? | Where does the treasure card I do not pick go?
      | The Artifact that you do not keep goes under the Artifact deck.
    - >-
      Where does a new Artifact go? | does an artifact go to my hand or deck | The Artifacts that
      you keep go on top of your Deed deck.
  subjects: [artifact-cards, rewards]
  same_rule: [easily-forgotten-rules-n20]
  references: [silver-units-q3, cities-s20]
  threads: [thread 3237088, thread 982570]

- id: end-of-turn-q6
  title: Reward first, then level
  question: >-
    Can you choose the order in which a combat reward and a level-up card go on your deck?
  verdict: no
  summary: >-
    Combat rewards come in step 5 of the end of turn and leveling up in step 6, so the new Advanced
    Action goes on your Deed deck above the Spell or Artifact you won.
  standing: official
  asks:
    - >-
      Do combat rewards come before leveling up? | Are combat rewards taken before Level Up? |
      Yes. Combat rewards come in step 5 of the end of turn, and leveling up in step 6.
    - >-
      Can I level up before taking my Spell or Artifact reward? | Can you choose the order in
      which a combat reward and a level-up card go on your deck? | Can I stack my loot above my
      new level card? | No. Combat rewards come before leveling up, so the new Advanced Action
      goes on your deck above the card you won.
    - >-
      Which goes on top, reward or level-up card? | reward vs level up card order | I won a Spell
      and levelled in the same fight, which card is on top of my deck? | The Advanced Action from
      leveling up goes on your Deed deck above the Spell or Artifact that you won.
  subjects: [rewards, level-up]
  threads: [article 9224957 official, article 18990347]
  printed_as: End of Turn S6

- id: end-of-turn-s7
  title: Level-up gains are compulsory
  question: Can you decline the Advanced Action from a level up?
  verdict: no
  summary: >-
    When a level grants an Advanced Action and a Skill you must take both, even if you would rather
    draw the cards already in your deck.
  standing: consensus
  asks:
    - >-
      Must I take an Advanced Action when leveling up? | Is gaining an Advanced Action and Skill
      on Level Up mandatory? | Yes. When a level grants an Advanced Action and a Skill, you must
      take both.
    - >-
      Can I skip the level-up card? | Can you decline the Advanced Action from a level up? | skip
      level up card | I levelled but dislike everything on offer, can I take just the Skill? |
      Can I refuse a new card when I rank up to keep my deck thin? | No. When a level grants an
      Advanced Action and a Skill, you must take both.
  subjects: [level-up, advanced-action-cards]
  references: [influence-s8, influence-s11]
  threads: [article 34051902]

- id: end-of-turn-s8
  title: City and Keep Hand bonuses
  question: Do the Hand limit bonuses from a City and a Keep stack?
  verdict: no
  summary: >-
    Only the larger of the City and Keep Hand limit bonuses applies. On or beside a conquered
    City holding your Shield token the bonus is +1, or +2 for its leader. Being next to two of
    your Keeps gives the Keep bonus just once.
  standing: official
  asks:
    - >-
      Do Keep and City Hand limit bonuses stack? | Do the Hand limit bonuses from a City and a
      Keep stack? | keep + city hand size stack | No. Only the larger of the City and Keep Hand
      limit bonuses applies.
    - >-
      What Hand limit bonus does a City give? | What Hand limit bonus does a conquered City give
      its leader? | On or beside a conquered City holding your Shield token, your Hand limit is
      +1, or +2 if you are its leader.
    - >-
      Does being next to two Keeps double the Keep bonus? | I ended my turn between two of my
      Keeps, do I get the bonus twice? | No. The Keep Hand limit bonus, +1 for each Keep that
      you own, applies just once even next to two of your Keeps.
    - >-
      What is my Hand limit beside a Keep and a City? | How many extra cards do I draw next to
      both my castle and a city? | Beside both your Keep and a City, only the larger of the two
      Hand limit bonuses applies.
  subjects: [hand-limit, keep, cities]
  same_rule: [basic-rule-misunderstandings-n10, basics-hand-limit-bonus]
  references: [cities-s19]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 11572234]

- id: end-of-turn-s9
  title: Crystals stay, despite the misprint
  question: Do you return your crystals to the bank at the end of your turn?
  verdict: no
  summary: >-
    Mana tokens go back to the bank at the end of your turn, and the crystals in your Inventory
    stay. Step 3a on page 11 of the Ultimate Edition rulebook says crystals by mistake.
  standing: consensus
  asks:
    - >-
      Do I lose crystals at the end of my turn? | Do you return your crystals to the bank at the
      end of your turn? | The rulebook says to return all mana crystals at end of turn, is that
      right? | lose crystals end of turn? | No. The crystals in your Inventory stay at the end
      of your turn; only mana tokens go back to the bank.
    - >-
      Do I keep crystals between turns? | Yes. The crystals in your Inventory stay at the end
      of your turn; only mana tokens go back to the bank.
    - >-
      Is the rule about returning crystals a misprint? | Is step 3a of the end of turn a misprint?
      | Yes. Step 3a on page 11 of the Ultimate Edition rulebook says crystals where it means
      mana tokens.
  subjects: [crystals]
  cites: [Ultimate Edition p. 11]
  threads: [article 34421826]
  added: true

- id: end-of-turn-s10
  title: Ending a turn with extra cards
  question: Do you keep cards above your Hand limit at the end of your turn?
  verdict: yes
  summary: >-
    You keep any cards above your Hand limit at the end of your turn, and draw none if you are
    at or over the limit.
  points:
    - >-
      Over your Hand limit, you may still choose to discard non-Wound cards, or throw away a Wound
      at a Magical Glade.
    - >-
      Nearby Keeps or Cities, and effects such as the Planning Tactic, can raise your Hand limit
      for the time being.
  standing: official
  asks:
    - >-
      Can I keep cards above my Hand limit? | Do you keep cards above your Hand limit at the end
      of your turn? | Yes. You keep any cards above your Hand limit at the end of your turn, and
      draw none.
    - >-
      What if I end my turn over my Hand limit? | What happens if I end my turn with more cards
      than my Hand limit? | too many cards end of turn | You keep any cards above your Hand limit
      at the end of your turn, and draw none.
    - >-
      Must I discard when my Hand limit drops? | I moved away from my Keep and hold six cards,
      must I discard one? | No. You keep any cards above your Hand limit, though you may choose
      to discard non-Wound cards.
  subjects: [hand-limit]
  same_rule: [miscellaneous-s3]
  cites: [Rulebook p. 9]
  threads: [thread 2935241]
  added: true
