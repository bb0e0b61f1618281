section: End of Round
kind: mechanic
filed_under: [end-of-round]

rulings:
- id: end-of-round-s1
  title: Announcing takes the whole turn
  question: Can you do anything else on the turn you announce the end of the Round?
  verdict: no
  summary: >-
    Announcing the end of the Round is your entire turn: you use no cards, Skills or Units and
    have no end-of-turn sequence. Your cooperative or competitive Skills in the center do come
    back to you.
  points:
    - >-
      Announcing the end of the Round on a Magical Glade does not let you throw away a Wound.
  standing: consensus
  asks:
    - >-
      Can I act and announce the end of the Round? | can i play cards when calling end of round
      | Can you do anything else on the turn you announce the end of the Round? | declare end
      of round use skills | Can I use my troops before calling the day over? | No. Announcing
      the end of the Round is your entire turn, with no cards, Skills or Units.
    - >-
      Does announcing the end of the Round take my turn? | Yes. Announcing the end of the Round
      is your entire turn.
    - >-
      Do I get a Mine crystal when announcing the Round's end? | can i use the glade when i call
      end of round | Do I get an end-of-turn sequence when declaring End of the Round? | I am
      calling the end of the Round on a Mine, do I get a crystal? | No. Announcing the end of
      the Round has no end-of-turn sequence, so a Mine gives no crystal and a Magical Glade removes
      no Wound.
  subjects: [end-of-turn, skill-tokens, magical-glade]
  references: [skill-tokens-s4, turn-start-s1]
  threads: [thread 1918115]

- id: end-of-round-s2
  title: Interactive effects after the announcement
  question: >-
    Can competitive Skills and interactive Spells affect other players once the end of the Round
    is announced?
  verdict: no
  summary: >-
    Once the end of the Round is announced or the game's end is triggered, a newly played competitive
    Skill or interactive Spell gives its owner's benefit only and leaves other players alone.
    Those played earlier and still active carry on.
  points:
    - After the announcement, the Spell Mind Read cannot be used to steal a card.
    - >-
      After the announcement, Mana Meltdown has no effect and Mana Radiance affects only its caster.
  standing: official
  asks:
    - >-
      Do interactive Spells affect others after the Round's end is announced? | Can competitive
      Skills and interactive Spells affect other players once the end of the Round is announced?
      | Can I steal a card or mess with opponents in the final turns? | No. Once the end of the
      Round is announced, a newly played competitive Skill or interactive Spell leaves other players
      alone.
    - >-
      What do interactive Spells do in the last turns? | Do interactive Spells work after End
      of the Round is declared? | Once the end of the Round is announced, a newly played interactive
      Spell or competitive Skill gives only its owner's benefit.
    - >-
      What does Mana Meltdown do after the Round's end is announced? | mana meltdown after end
      of round called | The Round end was called and I cast Mana Radiance, who takes Wounds? |
      After the end of the Round is announced, Mana Meltdown has no effect and Mana Radiance affects
      only its caster.
    - >-
      Does announcing the Round's end stop active competitive Skills? | Does a competitive Skill
      already in play stop when the Round end is announced? | No. Competitive Skills played before
      the end of the Round is announced carry on while still active.
  subjects: [mana-meltdown, mana-radiance, mind-read, mind-steal, skill-tokens, spell-cards]
  cites: [Lost Legion p. 10]
  threads: [thread 1246166]

- id: end-of-round-s3
  title: Every step is compulsory
  question: Can you skip any of the end-of-Round steps?
  verdict: no
  summary: >-
    All end-of-Round steps are mandatory, including readying your Units and turning your Skill
    tokens back over.
  standing: consensus
  asks:
    - >-
      Can I skip an end-of-Round step? | Can you skip any of the end-of-Round steps? | Is readying
      Units at the end of the Round optional? | The Round is over, can I leave my Skill face down?
      | No. All end-of-Round steps are mandatory, including readying your Units and turning your
      Skills back over.
    - >-
      Must I ready my Units between Rounds? | end of round steps mandatory | Do I have to untap
      my troops between rounds? | Yes. All end-of-Round steps are mandatory, including readying
      your Units and turning your Skills back over.
  subjects: [refresh-unit]
  threads: [article 13496732]

- id: end-of-round-s4
  title: All cards are reshuffled
  question: Can you keep any cards in hand or on top of your deck for the next Round?
  verdict: no
  summary: >-
    When a Round ends, your hand, remaining Deed deck and discards are all shuffled together,
    including all Wounds and cards you just gained as rewards or from leveling up.
  standing: consensus
  asks:
    - >-
      Can I keep my hand for the next Round? | Can you keep any cards in hand or on top of your
      deck for the next Round? | keep hand between rounds | Do my unplayed cards carry over into
      the night? | No. When a Round ends, your hand, Deed deck and discards are all shuffled together.
    - >-
      Is my hand reshuffled at the end of a Round? | do wounds get shuffled back in at end of
      round | Yes. When a Round ends, your hand, Deed deck and discards are all shuffled together,
      including all Wounds.
    - >-
      Which cards are reshuffled between Rounds? | Which cards are shuffled into the Deed deck
      at the end of the Round? | When a Round ends, your hand, Deed deck and discards are all
      shuffled together, including Wounds and newly gained cards.
    - >-
      Does a new card stay on top for the next Round? | I won an Artifact on my last turn of the
      Round, does it stay on top? | No. Cards just gained as rewards or from leveling up are shuffled
      in with the rest when a Round ends.
  threads: [thread 1570905, thread 3074603]

- id: end-of-round-s5
  title: A level delayed into next Round
  question: >-
    When do you level up if you earn the Fame partially attending PvP and then announce the end
    of the Round?
  summary: >-
    You level up only when your first turn of the new Round ends, since neither partial attendance
    nor announcing the end of the Round has an end-of-turn sequence.
  standing: consensus
  asks:
    - >-
      When do I level up after PvP if I end the Round? | When do you level up if you earn the
      Fame partially attending PvP and then announce the end of the Round? | pvp level up then
      end round | I earned a level defending against a player and now call the Round, when do
      I get it? | If you earn a level partially attending PvP and then announce the Round's end,
      you level up after your first turn of the new Round.
    - >-
      Do I level up when announcing the Round's end? | Does a pending Level Up from PvP resolve
      when I declare End of the Round? | No. Announcing the end of the Round has no end-of-turn
      sequence, so a pending level waits for your first turn of the new Round.
    - >-
      Can a PvP level up wait until the next Round? | Can a rank-up from a duel slip into the
      next day? | Depends. A level earned partially attending PvP waits for the next Round if
      your only remaining turn is spent announcing the Round's end.
  subjects: [level-up, player-versus-player-combat]
  references: [end-of-turn-s3, end-of-round-s1]
  threads: [thread 1183380]

- id: end-of-round-s6
  title: Reveals at daybreak
  question: Are map tokens revealed before Tactics are chosen at the start of a Day Round?
  verdict: yes
  summary: >-
    As a Day Round begins, and before anyone takes a Tactic, turn up all Ruins tokens and the
    enemies in fortified sites adjacent to a Mage Knight.
  standing: consensus
  asks:
    - >-
      What is revealed when a Day Round starts? | what flips at dawn | Which tokens are revealed
      at the start of a Day Round? | Do face-down things on the map flip when the sun comes up?
      | As a Day Round begins, turn up all Ruins tokens and the enemies in fortified sites adjacent
      to a Mage Knight.
    - >-
      Are tokens revealed at dawn before choosing Tactics? | Are map tokens revealed before Tactics
      are chosen at the start of a Day Round? | reveal ruins at dawn before tactics | I ended
      the night beside a Keep, do I see its defender before picking a Tactic? | Yes. As a Day
      Round begins, Ruins tokens and garrisons adjacent to a Mage Knight are revealed before anyone
      takes a Tactic.
  subjects: [ancient-ruins, day-and-night, tactic-cards, enemy-tokens]
  cites: [Rulebook p. 14]
  threads: [article 34454999, thread 3134521]
