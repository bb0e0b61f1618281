section: Amulet of Reawakening
kind: faction-token
filed_under: [amulet-of-reawakening]

rulings:
- id: amulet-of-reawakening-s1
  title: With an Empty Discard Pile
  question: Can you play Amulet of Reawakening with an empty discard pile?
  verdict: yes
  summary: >-
    Amulet of Reawakening is playable with an empty discard pile. All it does then is raise your
    Hand limit by 1 for your next draw.
  standing: consensus
  asks:
    - >-
      Can I use Amulet of Reawakening with no discards? | Can you play Amulet of Reawakening with
      an empty discard pile? | amulet of reawakening no discards | It's my first turn and nothing
      is discarded, can I use Amulet of Reawakening? | Can I use Amulet of Reawakening just to
      draw one more card? | Yes. Amulet of Reawakening is playable with an empty discard pile,
      and then only raises your Hand limit by 1 for your next draw.
    - >-
      Does Amulet of Reawakening need a discard pile? | Does Amulet of Reawakening require a discard
      pile? | No. Amulet of Reawakening is playable with an empty discard pile, and then only
      raises your Hand limit by 1 for your next draw.
  subjects: [hand-limit]

- id: amulet-of-reawakening-s2
  title: Knowing the Random Card
  question: Can you find out which card Amulet of Reawakening put under your deck?
  verdict: yes
  summary: >-
    Your discard pile is open information, so you may look through it to learn which random card
    Amulet of Reawakening moved to the bottom of your Deed deck.
  standing: consensus
  asks:
    - >-
      Can I check which card Amulet of Reawakening moved? | Can you find out which card Amulet
      of Reawakening put under your deck? | amulet of reawakening look at card | I used Amulet
      of Reawakening, may I check my discards to see what is missing? | Yes. You may look through
      your discard pile to learn which card Amulet of Reawakening moved under your Deed deck.
    - >-
      Is the Amulet of Reawakening card secret? | Is the card moved by Amulet of Reawakening secret?
      | No. Your discard pile is open, so you may look through it to learn which card Amulet of
      Reawakening moved.
  references: [miscellaneous-s2]
  added: true
