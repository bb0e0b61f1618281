section: Mind Read
kind: spell
filed_under: [mind-read]

rulings:
- id: mind-read-s1
  title: No stealing in final turns
  question: >-
    Can Mind Read or Mind Steal take a card after the end of the round has been announced?
  verdict: no
  summary: >-
    The Mind Read / Mind Steal Spell cannot steal a card once someone has announced the end of
    the round, or once the game's end has been triggered.
  standing: consensus
  asks:
    - >-
      Can Mind Steal take a card after End of Round? | Can Mind Read or Mind Steal take a card
      after the end of the round has been announced? | mind read end of round steal | My opponent
      just called End of Round, can I still steal with Mind Steal? | Can I nick a card with Mind
      Read on the last turn? | No. The Mind Read / Mind Steal Spell cannot steal a card once someone
      has announced the end of the Round.
    - >-
      Can Mind Steal take a card in the game's final turns? | Can Mind Steal take a card after
      the end of the game is triggered? | No. The Mind Read / Mind Steal Spell cannot steal a
      card once the game's end has been triggered.
  subjects: [mind-steal, end-of-round]
  threads: [article 13493793]

- id: mind-read-s2
  title: Responding to the Spell
  question: >-
    Can an opponent use Motivation or Midnight Meditation in response to Mind Read or Mind Steal?
  verdict: depends
  summary: >-
    An opponent may use Motivation or Midnight Meditation after you announce Mind Read or Mind
    Steal, but only until you name the color. Some groups close that window by house rule.
  standing: official
  asks:
    - >-
      Can I use Motivation in response to Mind Read? | Can an opponent use Motivation or Midnight
      Meditation in response to Mind Read or Mind Steal? | respond to mind steal motivation |
      My opponent announced Mind Read, can I use Motivation before they pick a color? | Can I
      change my hand to dodge Mind Steal? | Yes. An opponent may use Motivation or Midnight Meditation
      after Mind Read or Mind Steal is announced, but only until the color is named.
    - >-
      Can I respond after Mind Read's color is named? | Can Midnight Meditation be used after
      the color for Mind Read is named? | No. Motivation or Midnight Meditation can answer Mind
      Read or Mind Steal only until the caster names the color.
  subjects: [mind-steal, motivation, midnight-meditation]
  alike: [mind-steal]
  cites: [Lost Legion p. 10]
  threads: [thread 1067489]

- id: mind-read-s3
  title: What an Action card is
  question: Do both Basic and Advanced Actions count as Action cards for Mind Read?
  verdict: yes
  summary: >-
    For Mind Read and Mind Steal, 'Action card' covers Basic Actions as well as Advanced Actions.
  standing: official
  asks:
    - >-
      Do Basic Actions count for Mind Read? | Do both Basic and Advanced Actions count as Action
      cards for Mind Read? | My opponent cast Mind Read, can I discard a Basic Action? | Yes.
      For Mind Read and Mind Steal, 'Action card' covers Basic Actions as well as Advanced Actions.
    - >-
      Can Mind Steal take an Advanced Action? | Yes. For Mind Read and Mind Steal, 'Action card'
      covers Advanced Actions as well as Basic Actions.
    - >-
      What is an Action card for Mind Read? | mind read action card meaning | For Mind Read and
      Mind Steal, 'Action card' covers Basic Actions as well as Advanced Actions.
  subjects: [mind-steal, basic-action-cards, advanced-action-cards]
  alike: [mind-steal]
  cites: [Rulebook p. 4]
  added: true
