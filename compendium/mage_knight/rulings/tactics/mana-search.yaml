section: Mana Search
kind: tactic
filed_under: [mana-search]

rulings:
- id: mana-search-s1
  title: Choose Dice Before Rolling
  question: Can you reroll one die with Mana Search and then decide on a second?
  verdict: no
  summary: With Mana Search, settle how many dice to reroll before rolling any.
  standing: consensus
  asks:
    - >-
      Can I reroll Mana Search dice one at a time? | Can you reroll one die with Mana Search and
      then decide on a second? | mana search one at a time | I rerolled one die with Mana Search
      and don't like it, can I roll another? | No. With Mana Search, settle how many dice to reroll
      before rolling any.
    - >-
      Must I choose both Mana Search dice before rolling? | Must both Mana Search dice be picked
      up front? | Yes. With Mana Search, settle how many dice to reroll before rolling any.
    - >-
      When do I choose how many dice Mana Search rerolls? | When is the number of Mana Search
      rerolls chosen? | With Mana Search, settle how many dice to reroll before rolling any.
  subjects: [source]
  threads: [thread 946633]

- id: mana-search-s2
  title: Reroll Before Using a Die
  question: Can you use Mana Search after using a Source die that turn?
  verdict: no
  summary: >-
    The Mana Search reroll must come before you use any Source die that turn, whether your regular
    die or one allowed by an effect.
  points:
    - You may reroll with Mana Search even if you mean to use no Source die that turn.
    - >-
      The result of a Mana Search reroll stands, even if it leaves no die that you can use.
  standing: consensus
  asks:
    - >-
      Can I use Mana Search after using a die? | Can you use Mana Search after using a Source
      die that turn? | No. The Mana Search reroll must come before you use any Source die that
      turn.
    - >-
      When can I use Mana Search? | When in my turn can I use Mana Search? | mana search timing
      | The Mana Search reroll must come before you use any Source die that turn.
    - >-
      Can I reroll with Mana Search without taking a die? | Yes. You may reroll with Mana Search
      even if you mean to use no Source die that turn.
    - >-
      Must I use a die after Mana Search? | does mana search force me to take a die | No. You
      may reroll with Mana Search even if you mean to use no Source die that turn.
    - >-
      Can I undo a Mana Search reroll? | Mana Search gave me nothing usable, can I undo the roll?
      | No. The result of a Mana Search reroll stands, even if it leaves no die that you can use.
  subjects: [source]
  threads: [thread 3198195, thread 3699109]
  added: true
