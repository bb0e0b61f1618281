section: Bow of Starsdawn
kind: artifact
filed_under: [bow-of-starsdawn]

rulings:
- id: bow-of-starsdawn-q1
  title: The Bow does not count
  question: Does Bow of Starsdawn count itself among the cards discarded for its bonus?
  verdict: no
  summary: >-
    Bow of Starsdawn is not one of its own discards; only the other cards you discard add to the
    attack.
  points:
    - Time Bending does not return the cards discarded for Bow of Starsdawn.
    - Wounds cannot be discarded for Bow of Starsdawn.
  standing: consensus
  asks:
    - >-
      Does Bow of Starsdawn count itself as a discard? | Does Bow of Starsdawn count itself among
      the cards discarded for its bonus? | Is Bow of Starsdawn itself a discarded card for its
      basic effect? | bow of starsdawn counts itself | No. Only the other cards that you discard
      add to Bow of Starsdawn's attack.
    - >-
      Which discards count for Bow of Starsdawn? | I play Bow of Starsdawn and discard two cards,
      is that Ranged Attack 4 or 6? | Only the other non-Wound cards that you discard add to Bow
      of Starsdawn's attack, not the Bow itself.
    - >-
      Can I discard Wounds for Bow of Starsdawn? | can i pitch wounds to the bow | No. Wounds
      cannot be discarded for Bow of Starsdawn.
    - >-
      Does Time Bending return Bow of Starsdawn's discards? | Does Time Bending give back the
      cards I discarded to Bow of Starsdawn? | No. Time Bending does not return the cards discarded
      for Bow of Starsdawn.
  subjects: [wounds, time-bending]
  threads: [article 29013807, thread 1006279]

- id: bow-of-starsdawn-q2
  title: Attacks from Units and Skills
  question: Does strong Bow of Starsdawn affect Ranged and Siege Attacks from Units and Skills?
  verdict: yes
  summary: >-
    Strong Bow of Starsdawn covers the Ranged and Siege Attacks of your Units and Skills as well
    as those of your cards.
  points:
    - >-
      Strong Bow of Starsdawn does not include the basic effect's discarding of cards for Ranged
      Attack.
  standing: consensus
  asks:
    - >-
      Does strong Bow of Starsdawn boost Units and Skills? | Does strong Bow of Starsdawn affect
      Ranged and Siege Attacks from Units and Skills? | bow of starsdawn doubles units | I broke
      Bow of Starsdawn, is my Crossbowmen's Ranged Attack doubled? | Do my troops and skill tokens
      shoot harder with the strong Bow? | Yes. Strong Bow of Starsdawn covers the Ranged and Siege
      Attacks of your Units and Skills as well as your cards.
    - >-
      Does strong Bow of Starsdawn affect only cards? | Is the strong effect of Bow of Starsdawn
      limited to Deed cards? | No. Strong Bow of Starsdawn covers the Ranged and Siege Attacks
      of your Units and Skills as well as your cards.
    - >-
      Does strong Bow of Starsdawn include the basic effect? | Can I also discard cards for Ranged
      Attack with strong Bow of Starsdawn? | No. Strong Bow of Starsdawn does not let you discard
      cards for Ranged Attack.
  subjects: [units, skill-tokens, ranged-attack, siege-attack]
  threads: [thread 1568263, thread 3307518]
  printed_as: Bow of Starsdawn S2

- id: bow-of-starsdawn-q3
  title: One combined attack
  question: >-
    Can the Ranged Attack from basic Bow of Starsdawn be split between enemy groups or phases?
  verdict: no
  summary: >-
    All the Ranged Attack from basic Bow of Starsdawn goes into one attack on one enemy or group.
    You make every discard as you play the Bow, so none can be saved for a later phase.
  standing: consensus
  asks:
    - >-
      Can I split basic Bow of Starsdawn into separate attacks? | Can the Ranged Attack from basic
      Bow of Starsdawn be split between enemy groups or phases? | split bow of starsdawn attack
      | I discarded four cards to Bow of Starsdawn, can I use half on each of two separate attacks?
      | Can the basic Bow fire separate shots at different targets? | No. All the Ranged Attack
      from basic Bow of Starsdawn goes into one attack on one enemy or group.
    - >-
      Can I save Bow of Starsdawn discards for a later phase? | Can I discard for Bow of Starsdawn
      in both the Ranged phase and the Attack phase? | No. Every discard for Bow of Starsdawn
      is made as you play the card.
  subjects: [grouping-enemies, ranged-attack]
  threads: [article 25734999]

- id: bow-of-starsdawn-q4
  title: Not in the Attack phase
  question: Does strong Bow of Starsdawn apply during the Attack phase?
  verdict: no
  summary: >-
    Strong Bow of Starsdawn does nothing in the Attack phase, where Ranged and Siege Attacks count
    simply as Attacks.
  standing: consensus
  asks:
    - >-
      Does strong Bow of Starsdawn work in the Attack phase? | Does strong Bow of Starsdawn apply
      during the Attack phase? | bow of starsdawn attack phase | I broke Bow of Starsdawn and
      saved a Ranged Attack until after blocking, is it doubled? | Does the Bow's doubling carry
      on into melee? | No. Strong Bow of Starsdawn does nothing in the Attack phase, where Ranged
      and Siege Attacks count simply as Attacks.
    - >-
      When does strong Bow of Starsdawn work? | In which phase does the strong effect of Bow of
      Starsdawn work? | Strong Bow of Starsdawn works in the Ranged and Siege Attack phase, and
      does nothing in the Attack phase.
  subjects: [attack-phase]
  references: [combat-s6, leadership-s2]
  threads: [thread 3263154]

- id: bow-of-starsdawn-o5
  title: Combined with Altem Mages
  question: Can strong Bow of Starsdawn be combined with the black mana ability of Altem Mages?
  verdict: yes
  summary: >-
    The suggested ruling is that strong Bow of Starsdawn and the Altem Mages' black mana ability
    can be combined, each applying once per Attack in the order you pick for that Attack, with
    no looping. Neither matters in the Attack phase, where Ranged and Siege count as plain Attacks.
  points:
    - >-
      Strong Bow of Starsdawn and the Altem Mages' ability should both be played before the Attack
      points that they change.
    - >-
      With both in play, a Ranged Attack can be aimed at a fortified enemy, doubled by Bow of
      Starsdawn, and then made a Siege Attack by Altem Mages.
    - >-
      The Altem Mages' ability that makes all Attacks Cold Fire works with either effect of Bow
      of Starsdawn.
  standing: open
  dissent: >-
    Other players allow no doubling by the Bow between aiming a Ranged Attack at a fortified enemy
    and its conversion to Siege by Altem Mages.
  asks:
    - >-
      Can Bow of Starsdawn combine with Altem Mages? | Can strong Bow of Starsdawn be combined
      with the black mana ability of Altem Mages? | bow of starsdawn altem mages | Altem Mages
      made my attacks Siege, can Bow of Starsdawn now double them? | Yes. The suggested ruling
      lets strong Bow of Starsdawn and the Altem Mages' black ability each apply once per Attack,
      in the order you pick.
    - >-
      Which applies first, Bow of Starsdawn or Altem Mages? | In what order do Bow of Starsdawn
      and Altem Mages apply to an Attack? | By the suggested ruling, you pick the order of strong
      Bow of Starsdawn and Altem Mages for each Attack, each applying once.
    - >-
      Can Bow of Starsdawn and Altem Mages double repeatedly? | Can I loop the Bow and Altem Mages
      for infinite damage? | No. By the suggested ruling, strong Bow of Starsdawn and Altem Mages
      each apply only once per Attack.
    - >-
      Can Altem Mages make Bow of Starsdawn Cold Fire? | Can Altem Mages make the Attack from
      Bow of Starsdawn Cold Fire? | Yes. The Altem Mages' Cold Fire ability works with either
      effect of Bow of Starsdawn.
  subjects: [altem-mages]
  references: [combat-s6, leadership-s2, combat-s13, combat-s49]
  threads: [thread 3122840, article 13998693]

- id: bow-of-starsdawn-s6
  title: A choice for each Attack
  question: Can strong Bow of Starsdawn double one Ranged Attack and turn another into Siege?
  verdict: yes
  summary: >-
    Strong Bow of Starsdawn lets you choose separately for each card's Attack. Of two Ranged Attacks,
    one can be doubled while the other becomes a Siege Attack.
  points:
    - >-
      Of two Siege Attacks, strong Bow of Starsdawn can double one into a Ranged Attack and leave
      the other as Siege.
  standing: consensus
  asks:
    - >-
      Can I choose Bow of Starsdawn's option for each Attack? | Can strong Bow of Starsdawn double
      one Ranged Attack and turn another into Siege? | bow of starsdawn mix double and siege |
      I broke Bow of Starsdawn with two Siege cards, can I double just one of them? | Yes. Strong
      Bow of Starsdawn lets you choose separately for each card's Attack, doubling one while another
      becomes or stays Siege.
    - >-
      Must Bow of Starsdawn treat all Attacks alike? | Must all my Attacks take the same option
      of strong Bow of Starsdawn? | No. Strong Bow of Starsdawn lets you choose separately for
      each card's Attack.
  subjects: [ranged-attack, siege-attack]
  threads: [thread 2677387]
  added: true
