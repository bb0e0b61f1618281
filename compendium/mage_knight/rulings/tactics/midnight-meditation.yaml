section: Midnight Meditation
kind: tactic
filed_under: [midnight-meditation]

rulings:
- id: midnight-meditation-s1
  title: In Response to Mind Read
  question: Can Midnight Meditation be used in response to Mind Read or Mind Steal?
  verdict: yes
  summary: >-
    You may use Midnight Meditation once an opponent has announced Mind Read or Mind Steal, before
    they name the color.
  standing: official
  asks:
    - >-
      Can I use Midnight Meditation in response to Mind Read? | Can Midnight Meditation be used
      in response to Mind Read or Mind Steal? | Can Midnight Meditation be used before the Mind
      Steal color is chosen? | My opponent just cast Mind Steal, can I reshuffle with Midnight
      Meditation first? | Yes. You may use Midnight Meditation once an opponent has announced
      Mind Read or Mind Steal, before they name the color.
    - >-
      When can Midnight Meditation respond to Mind Steal? | Can Midnight Meditation hide my good
      cards from a mind spell? | You may use Midnight Meditation once an opponent has announced
      Mind Read or Mind Steal, before they name the color.
  subjects: [mind-read, mind-steal]
  cites: [Lost Legion p. 10]
  threads: [thread 1067489]

- id: midnight-meditation-s2
  title: You Pick the Cards
  question: Do you choose which cards Midnight Meditation shuffles into your deck?
  verdict: yes
  summary: >-
    You pick the cards that Midnight Meditation shuffles back into your Deed deck; they are not
    taken at random.
  standing: consensus
  asks:
    - >-
      Do I choose the cards for Midnight Meditation? | Do you choose which cards Midnight Meditation
      shuffles into your deck? | midnight meditation pick cards | Can I keep my good cards and
      shuffle back only the bad ones with Midnight Meditation? | Yes. You pick the cards that
      Midnight Meditation shuffles back into your deck.
    - >-
      Are Midnight Meditation's cards random? | does midnight meditation take cards at random
      | No. You pick the cards that Midnight Meditation shuffles back into your deck.
    - >-
      Which cards does Midnight Meditation shuffle back? | Are the cards for Midnight Meditation
      chosen or random? | You pick the cards that Midnight Meditation shuffles back into your
      deck.
  threads: [thread 2968553]
  added: true
