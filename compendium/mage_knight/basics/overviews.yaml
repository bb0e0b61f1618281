section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-day-tactics
  title: The six Day Tactics
  question: What are the Day Tactics, and what does each do?
  summary: >-
    The Day Tactics, numbered 1 to 6, are Early Bird, Rethink, Mana Steal, Planning, Great Start
    and The Right Moment. The lowest number plays first.
  tables:
    - columns: [Tactic, Effect]
      rows:
        - [1 Early Bird, No effect]
        - [2 Rethink, 'When taken, discard and redraw as many as 3 cards, then shuffle your discards
            into your deck']
        - [3 Mana Steal, 'When taken, reserve a Source die of a basic color for one of your turns']
        - [4 Planning, Hand limit +1 whenever you end a turn holding 2 or more cards]
        - [5 Great Start, 'When taken, draw 2 cards']
        - [6 The Right Moment, 'Once this Day, take two turns in a row']
  standing: official
  asks:
    - >-
      What are the Day Tactics? | list of day tactics | which tactic cards are there by day | The
      Day Tactics, numbered 1 to 6, are Early Bird, Rethink, Mana Steal, Planning, Great Start and
      The Right Moment.
    - >-
      How many Day Tactics are there? | number of day tactic cards | There are six Day Tactics,
      numbered 1 to 6.
    - >-
      Which Day Tactic goes first? | first day tactic | Early Bird, number 1, goes first by Day
      and has no other effect.
    - >-
      Which Tactic gives an extra turn? | tactic for two turns in a row | The Right Moment, Day
      Tactic 6, lets you take two turns in a row once that Day.
  subjects: [tactic-cards]
  references: [basics-night-tactics, basics-choosing-tactics, facts-early-bird, facts-rethink,
    facts-mana-steal, facts-planning, facts-great-start, facts-the-right-moment]
  cites: ['Rulebook, One Round of the Game (Day or Night)', 'mage-knight-digital, Tactic cards']

- id: basics-night-tactics
  title: The six Night Tactics
  question: What are the Night Tactics, and what does each do?
  summary: >-
    The Night Tactics, numbered 1 to 6, are From the Dusk, Long Night, Mana Search, Midnight
    Meditation, Preparation and Sparing Power. The lowest number plays first.
  tables:
    - columns: [Tactic, Effect]
      rows:
        - [1 From the Dusk, No effect]
        - [2 Long Night, 'Once this Night, refill your empty deck with 3 random discards']
        - [3 Mana Search, 'Once a turn, before using the Source, reroll 1 or 2 of its dice, gold
            ones first']
        - [4 Midnight Meditation, 'Once this Night, before a turn, shuffle as many as 5 cards from
            hand into your deck and redraw']
        - [5 Preparation, 'When taken, fetch any one card from your deck, then shuffle']
        - [6 Sparing Power, 'Before each turn, store the top card of your deck, or (once) take all
            stored cards into hand']
  standing: official
  asks:
    - >-
      What are the Night Tactics? | list of night tactics | which tactic cards are there at night
      | The Night Tactics, numbered 1 to 6, are From the Dusk, Long Night, Mana Search, Midnight
      Meditation, Preparation and Sparing Power.
    - >-
      How many Night Tactics are there? | number of night tactic cards | There are six Night
      Tactics, numbered 1 to 6.
    - >-
      Which Night Tactic goes first? | first night tactic | From the Dusk, number 1, goes first at
      Night and has no other effect.
  subjects: [tactic-cards]
  references: [basics-day-tactics, basics-choosing-tactics, facts-from-the-dusk, facts-long-night,
    facts-mana-search, facts-midnight-meditation, facts-preparation, facts-sparing-power]
  cites: ['Rulebook, One Round of the Game (Day or Night)', 'mage-knight-digital, Tactic cards']

- id: basics-starting-deck
  title: What the starting deck holds
  question: Which cards are in a Hero's starting deck?
  summary: >-
    The standard starting deck is 16 Basic Actions, four of each color. It has two each of Rage,
    March, Stamina and Swiftness, and one each of Threaten, Improvisation, Tranquility,
    Concentration, Determination, Crystallize, Promise and Mana Draw. In the Ultimate Edition, two
    of the 16 are replaced by the Hero's own cards.
  tables:
    - columns: [Color, Two copies, One copy]
      rows:
        - [Red, Rage, 'Threaten, Improvisation']
        - [Green, March, 'Tranquility, Concentration']
        - [Blue, Stamina, 'Determination, Crystallize']
        - [White, Swiftness, 'Promise, Mana Draw']
  means: {Swiftness: swiftness}
  standing: official
  asks:
    - >-
      Which cards are in the starting deck? | starting deck list | what cards do i start with |
      The standard deck has two each of Rage, March, Stamina and Swiftness, plus Threaten,
      Improvisation, Tranquility, Concentration, Determination, Crystallize, Promise and Mana
      Draw; your Hero's own cards replace two.
    - >-
      How many cards are in the starting deck? | starting deck size | A starting deck holds 16
      Basic Actions.
    - >-
      How many cards of each color are in the starting deck? | starting deck colors | The standard
      starting deck has four red, four green, four blue and four white cards.
    - >-
      Which starting cards come in two copies? | duplicates in the starting deck | The standard
      starting deck has two each of Rage, March, Stamina and Swiftness, before a Hero's own cards
      replace any.
  subjects: [basic-action-cards]
  references: [basics-unique-basic-actions, basics-starting-hero]
  cites: [Walkthrough p. 4, 'mage-knight-digital, Basic Action cards']

- id: basics-hero-death
  title: Wounds never kill a Hero
  question: Can a Hero die?
  verdict: no
  summary: >-
    A Hero cannot die, however many Wounds they take. Too many Wounds in one combat only knock the
    Hero out: you discard every non-Wound card in your hand and stay in the game.
  points:
    - A hand of nothing but Wounds is cleared by healing, or one Wound a turn by Slow Recovery.
    - >-
      In One to Return and Volkare's Quest, a Hero who is on the Portal when it closes is out of
      the game.
  standing: official
  asks:
    - >-
      Can a Hero die? | can i die | can my mage knight be killed | No. A Hero cannot die; too many
      Wounds in one combat only knock the Hero out.
    - >-
      Is there a limit to the Wounds a Hero can survive? | do i lose the game if i take too many
      wounds | No. A Hero stays in the game however many Wounds they take.
    - >-
      Am I out of the game when knocked out? | does a knockout kill my hero | No. A knocked-out
      Hero discards every non-Wound card in hand and stays in the game.
    - >-
      Can a player be eliminated from the game? | is there player elimination | Depends. Wounds
      never eliminate a Hero, but in One to Return and Volkare's Quest a Hero on the Portal when
      it closes is out.
  note: This follows from the knockout rule, since no rule removes a Hero for Wounds.
  subjects: [knockout]
  references: [basics-knockout, basics-slow-recovery, basics-one-to-return,
    basics-volkare-portal-closes]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, One to Return', Lost Legion p. 16]

- id: basics-joint-assault-targets
  title: What Heroes can assault together
  question: Which sites can Heroes assault together?
  summary: >-
    Heroes can join in a cooperative assault only on a City, on Volkare (also in his Camp) or on a
    faction leader. Keeps, Mage Towers, adventure sites and rampaging enemies are fought by one
    Hero at a time.
  points:
    - A Megapolis is assaulted together like a City, by Heroes next to either of its spaces.
    - Heroes who share a space that Volkare attacks may also defend against him together.
  standing: official
  asks:
    - >-
      Which sites can Heroes assault together? | what can we attack jointly | where are
      cooperative assaults allowed | Heroes can join in a cooperative assault only on a City, on
      Volkare (also in his Camp) or on a faction leader.
    - >-
      Can two players assault a Keep together? | can we team up on a keep | No. A Keep is
      assaulted by one Hero at a time; cooperative assaults are for Cities, Volkare and faction
      leaders.
    - >-
      Can two players assault a Mage Tower together? | can we team up on a mage tower | No. A Mage
      Tower is assaulted by one Hero at a time; cooperative assaults are for Cities, Volkare and
      faction leaders.
    - >-
      Can two players enter a Dungeon or Tomb together? | can we team up in a dungeon | No. An
      adventure site such as a Dungeon or Tomb is fought by one Hero at a time.
    - >-
      Can two players fight one rampaging enemy together? | can we team up on a rampaging draconum
      | No. A rampaging enemy is fought by one Hero at a time.
  note: The books give rules for a joint assault on these targets and on no others.
  subjects: [cooperative-assault]
  references: [basics-cooperative-assault-outline, basics-cooperative-assault-competitive,
    basics-volkare-cooperative-assault, basics-faction-leader-cooperative,
    basics-volkares-camp-assault, basics-volkare-cooperative-defense]
  cites: ['Rulebook, Cooperative City Assault', Lost Legion p. 8, Shades of Tezla p. 5]

- id: basics-round-outline
  title: A Round from start to end
  question: How does a Round work?
  summary: >-
    A Round is one Day or one Night. Each player picks a Tactic, and turns then cycle from the
    lowest Tactic number to the highest. A player whose deck is empty may announce the End of the
    Round instead of taking a turn, and everyone else then gets one last turn.
  points:
    - >-
      Before every Round but the first, switch between Day and Night, renew the Source and the
      offers, ready all Units, and shuffle each Hero's cards to draw a new hand.
  standing: official
  asks:
    - >-
      How does a Round work? | what happens in a round | round sequence | Players pick Tactics,
      then take turns in Tactic order until one with an empty deck announces the End of the Round
      and the others take a last turn.
    - >-
      What is the difference between a Round and a turn? | round vs turn | A Round is one whole Day
      or Night, during which the players take turn after turn in Tactic order.
    - >-
      Is a Round one Day plus one Night? | do day and night together count as one round | No. Each
      Day is one Round, and each Night is another.
  subjects: [round-order]
  references: [basics-choosing-tactics, basics-turn-order, basics-announce-end-of-round,
    basics-new-round]
  cites: ['Rulebook, One Round of the Game (Day or Night)']

- id: basics-fame-and-reputation
  title: Fame and Reputation compared
  question: How do Fame and Reputation differ?
  summary: >-
    Fame is your experience and your score: it raises your level, and the most Fame normally wins a
    competitive game. Reputation, on a track of its own, is what the locals think of you: it adds to
    or subtracts from your Influence when you interact. Purchases are paid in Influence, not in Fame
    or Reputation, and both tracks carry over from Round to Round.
  standing: official
  asks:
    - >-
      How do Fame and Reputation differ? | What is the difference between Fame and Reputation? |
      fame vs reputation | Fame raises your level and is your score; Reputation changes your
      Influence when you interact with the locals.
    - >-
      Are Fame and Reputation the same thing? | is rep the same as fame | does reputation count as
      fame | No. Fame raises your level and is your score, while Reputation has its own track and
      changes your Influence in interactions.
    - >-
      Is Fame my experience? | does fame work like experience points | is fame my score | Yes. Fame
      is both the experience that raises your level and your score.
    - >-
      Do I spend Fame to level up? | does leveling up cost fame | does my fame reset when i gain a
      level | No. You gain a level when your Fame passes a line on the track, and you keep all that
      Fame.
    - >-
      Can I buy things with Fame? | can i pay for units or cards with fame | is fame a currency |
      No. Units, cards and Healing are bought with Influence, not with Fame.
    - >-
      Do I spend Reputation to buy things? | is reputation used up when i recruit | can i pay with
      reputation | No. Reputation adjusts your Influence in an interaction, and it is the Influence
      that you spend.
    - >-
      Do Fame and Reputation reset between Rounds? | does my reputation go back to zero in a new
      round | does fame reset every round | No. Your Fame and Reputation stay where they are when a
      new Round begins.
    - >-
      Do I keep my Fame and Reputation between Rounds? | does reputation carry over to the next
      round | does my fame carry over to the next round | Yes. Your Fame and Reputation stay where
      they are when a new Round begins.
    - >-
      How do Influence and Reputation differ? | What is the difference between Influence and
      Reputation? | influence vs reputation | Influence is points that you play and spend within one
      turn; Reputation is a lasting track that adjusts your Influence in each interaction.
  subjects: [fame, reputation]
  references: [basics-leveling-up, basics-reputation-effect, basics-reputation-changes, basics-achievements]
  cites:
    - Rulebook, End of the Turn
    - Rulebook, Interacting with Locals
    - Rulebook, One Round of the Game (Day or Night)
    - Rulebook, Full Conquest

- id: basics-offers
  title: The offers
  question: What are the offers?
  summary: >-
    An offer is a row of face-up cards that all players gain from. There are three: the Unit Offer,
    the Spell Offer and the Advanced Action Offer. The last two hold three cards each. The Unit
    Offer normally starts with two Units more than there are players, and Monasteries add Advanced
    Actions to it. Artifacts have no offer.
  standing: official
  asks:
    - >-
      What are the offers? | what is an offer | what does offer mean | An offer is a shared row of
      face-up cards to be gained; Units, Spells and Advanced Actions each have one.
    - >-
      Is there an Artifact offer? | do i lay out artifacts face up | are artifacts displayed like
      spells | No. Artifacts stay in a face-down deck and have no offer.
  subjects: [unit-offer, spell-offer, advanced-action-offer]
  references: [basics-offers-cycle, basics-unit-offer-refill]
  cites:
    - Rulebook, Main Game Area
