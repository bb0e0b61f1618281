# What each Tactic does, in the Ultimate Edition.
# Model-written from the sources that each entry names.

early-bird:
  sources: [digital]
  abilities:
    - text: Early Bird has no effect. Its number, 1, puts you first in the turn order.

rethink:
  sources: [digital]
  abilities:
    - text: >-
        On taking Rethink, discard as many as 3 cards from hand, Wounds allowed, and draw the same
        number. Then shuffle your discard pile into your Deed deck.

mana-steal:
  sources: [digital, 'Compendium, Mana Steal Q1']
  abilities:
    - text: >-
        On taking Mana Steal, move one Source die showing a basic color onto it. That mana is yours
        to use on any one of your turns this Day. When that turn ends, the die is rerolled and goes
        back to the Source.

planning:
  sources: [digital, scans, reprint-list, 'Compendium, Planning S2']
  first_printing: Planning had you draw up to your Hand limit and then draw one more card.
  abilities:
    - text: >-
        Whenever your turn ends with two or more cards still in your hand, your Hand limit counts as
        1 higher for that draw.

great-start:
  sources: [digital]
  abilities:
    - text: On taking Great Start, draw 2 cards at once.

the-right-moment:
  sources: [digital, 'Compendium, The Right Moment S1']
  abilities:
    - text: >-
        Once this Day, on your own turn, you can declare an extra turn that directly follows it. The
        Tactic is then flipped face down.

from-the-dusk:
  sources: [digital]
  abilities:
    - text: From the Dusk has no effect. Its number, 1, puts you first in the turn order.

long-night:
  sources: [digital, 'Compendium, Long Night Q1']
  abilities:
    - text: >-
        Once this Night, when your Deed deck has run out, you can shuffle your discard pile and
        return 3 random cards from it to the deck. The Tactic is then flipped face down.

mana-search:
  sources: [digital, 'Compendium, Mana Search S1']
  abilities:
    - text: >-
        Once each turn, before using any Source mana, you can reroll one or two Source dice. Any
        gold (depleted) dice have to be picked before others.

midnight-meditation:
  sources: [digital, 'Compendium, Midnight Meditation S1']
  abilities:
    - text: >-
        Once this Night, ahead of one of your turns, you can shuffle as many as 5 cards from hand,
        Wounds allowed, into your Deed deck and draw the same number. The Tactic is then flipped
        face down.

preparation:
  sources: [digital, 'Compendium, Preparation S2']
  abilities:
    - text: >-
        On taking Preparation, look through your Deed deck, take one card of your choice into your
        hand, and shuffle the deck.

sparing-power:
  sources: [digital, 'Compendium, Sparing Power S2']
  abilities:
    - text: >-
        Ahead of each of your turns, until the Tactic is flipped, do one of two things: store your
        Deed deck's top card face down beneath Sparing Power, or flip the Tactic face down and take
        every stored card into your hand.
