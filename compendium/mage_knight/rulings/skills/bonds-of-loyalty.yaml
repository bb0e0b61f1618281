section: Bonds of Loyalty
kind: skill
hero: Norowas
filed_under: [bonds-of-loyalty]

rulings:
- id: bonds-of-loyalty-q1
  title: Sites that restrict Units
  question: Can the Bonds of Loyalty Unit be used at sites that restrict Units?
  verdict: depends
  summary: >-
    The Bonds of Loyalty Unit can fight in a Dungeon or Tomb and when burning a Monastery. In
    a Maze or Labyrinth it cannot come along in addition to another Unit.
  standing: consensus
  asks:
    - >-
      Can the Bonds of Loyalty Unit enter a Dungeon? | Can the Bonds of Loyalty Unit enter a Dungeon
      or Tomb? | can my bonds of loyalty unit fight in a tomb | Yes. The Bonds of Loyalty Unit
      can fight in a Dungeon or Tomb.
    - >-
      Can the Bonds of Loyalty Unit help burn a Monastery? | I am burning a Monastery, can my
      Bonds of Loyalty Unit help? | Yes. The Bonds of Loyalty Unit can fight when you burn a Monastery.
    - >-
      Can Bonds of Loyalty bring a second Unit into a Maze? | bonds of loyalty maze second unit
      | Can I take my Bonds of Loyalty troop plus one more into a Labyrinth? | No. In a Maze or
      Labyrinth the Bonds of Loyalty Unit cannot come along in addition to another Unit.
    - >-
      Does Bonds of Loyalty ignore a site's Unit limits? | Can the Bonds of Loyalty Unit be used
      at sites that restrict Units? | Depends. The Bonds of Loyalty Unit can fight in a Dungeon,
      Tomb or Monastery burning, but cannot be a second Unit in a Maze or Labyrinth.
  subjects: [dungeon-and-tomb, maze-and-labyrinth, monastery]
  threads: [thread 2254161, thread 923575]

- id: bonds-of-loyalty-q2
  title: Gained as the Round ends
  question: >-
    If I gain Bonds of Loyalty on my last turn of a Round, can its two Units join the offer next
    Round instead?
  verdict: no
  summary: >-
    Bonds of Loyalty adds its two Units to the offer at once, even on your last turn of the Round,
    and the next Round's offer gets no replacements for them.
  standing: disputed
  dissent: >-
    Some players hold the two Units until the next Round so that Norowas has a chance to recruit
    them, which is fair but has little support in the rules.
  asks:
    - >-
      When does Bonds of Loyalty add its two Units? | When are the two extra Units from Bonds
      of Loyalty added to the Unit offer? | bonds of loyalty end of round | I picked Bonds of
      Loyalty on my final turn of the Round, are the two new Units wasted? | Most players hold
      that Bonds of Loyalty adds its two Units to the offer at once, even on your last turn of
      the Round.
    - >-
      Can the Bonds of Loyalty Units wait for next Round? | If I gain Bonds of Loyalty on my last
      turn of a Round, can its two Units join the offer next Round instead? | Can I postpone dealing
      the extra Bonds of Loyalty troops until the offer refreshes? | No. Most players hold that
      Bonds of Loyalty adds its two Units at once, and the next Round's offer gets no replacements.
  subjects: [end-of-round, unit-offer]
  cites: [Lost Legion p. 6]
  threads: [article 10176010]

- id: bonds-of-loyalty-q3
  title: Replacing a destroyed Unit
  question: Can I recruit a new Unit under Bonds of Loyalty after the first is destroyed?
  verdict: yes
  summary: >-
    If Paralyze destroys the Bonds of Loyalty Unit, you can recruit another into that slot, again
    for 5 less Influence. Some groups ban this by house rule because the Skill is so strong.
  standing: consensus
  asks:
    - >-
      Can I replace a destroyed Bonds of Loyalty Unit? | Can I recruit a new Unit under Bonds
      of Loyalty after the first is destroyed? | bonds of loyalty unit dies | Medusa paralyzed
      my Bonds of Loyalty Unit, can I refill the slot? | Yes. If Paralyze destroys the Bonds of
      Loyalty Unit, you can recruit another into that slot.
    - >-
      Does the Bonds of Loyalty discount apply again? | Does the 5 Influence discount of Bonds
      of Loyalty apply a second time? | Do I get another cheap hire if my Bonds of Loyalty troop
      is killed? | Yes. After the Bonds of Loyalty Unit is destroyed, a Unit recruited into that
      slot again costs 5 less Influence.
  subjects: [paralyze, recruiting]
  threads: [article 17706439]

- id: bonds-of-loyalty-s4
  title: Through Circlet of Proficiency
  question: Does playing Bonds of Loyalty through Circlet of Proficiency do anything?
  verdict: no
  summary: >-
    Borrowing Bonds of Loyalty with the basic effect of Circlet of Proficiency has no effect.
    This is the preferred reading; a more generous one would lend you a discounted Unit for the
    turn.
  standing: consensus
  asks:
    - >-
      Does Circlet of Proficiency's basic effect work on Bonds of Loyalty? | I used the Circlet's
      basic effect on Bonds of Loyalty, do I gain a Unit slot? | No. On the preferred reading,
      borrowing Bonds of Loyalty with the basic effect of Circlet of Proficiency has no effect.
    - >-
      What does Circlet of Proficiency do with Bonds of Loyalty? | Does playing Bonds of Loyalty
      through Circlet of Proficiency do anything? | What happens if Bonds of Loyalty is played
      with Circlet of Proficiency? | bonds of loyalty via circlet | Is copying Bonds of Loyalty
      with the Circlet a waste? | On the preferred reading, borrowing Bonds of Loyalty with the
      basic effect of Circlet of Proficiency has no effect.
  subjects: [circlet-of-proficiency]
  same_rule: [circlet-of-proficiency-o4]
  references: [circlet-of-proficiency-o4]

- id: bonds-of-loyalty-s5
  title: Regular or elite Units
  question: Can an elite Unit be recruited under Bonds of Loyalty?
  verdict: yes
  summary: >-
    Bonds of Loyalty can hold a regular (silver) or an elite (gold) Unit. Apart from the Influence
    discount, the normal recruiting rules apply.
  standing: consensus
  asks:
    - >-
      Can Bonds of Loyalty hold an elite Unit? | Can an elite Unit be recruited under Bonds of
      Loyalty? | bonds of loyalty gold unit | Yes. Bonds of Loyalty can hold a regular (silver)
      or an elite (gold) Unit.
    - >-
      Is Bonds of Loyalty only for regular Units? | Is Bonds of Loyalty only for silver troops?
      | No. Bonds of Loyalty can hold a regular (silver) or an elite (gold) Unit.
    - >-
      Do normal recruiting rules apply to Bonds of Loyalty? | Do the normal recruiting rules apply
      to the Bonds of Loyalty Unit? | I just took Bonds of Loyalty, do I still have to visit the
      right site to recruit? | Yes. Apart from the Influence discount, the normal recruiting rules
      apply to the Bonds of Loyalty Unit.
  subjects: [recruiting, gold-units, silver-units]
  threads: [thread 765393]

- id: bonds-of-loyalty-q6
  title: When wounded or spent
  question: Can the Bonds of Loyalty Unit be used while wounded or spent?
  verdict: no
  summary: >-
    The Bonds of Loyalty Unit cannot be activated while it is wounded or while it is spent.
  standing: consensus
  asks:
    - >-
      Can a wounded Bonds of Loyalty Unit be used? | Can the Bonds of Loyalty Unit be used while
      wounded or spent? | bonds of loyalty wounded unit | Does my Bonds of Loyalty troop still
      fight when tapped or injured? | No. The Bonds of Loyalty Unit cannot be activated while
      it is wounded or while it is spent.
    - >-
      Can a spent Bonds of Loyalty Unit act again? | I already used my Bonds of Loyalty Unit this
      Round, can it act again? | No. The Bonds of Loyalty Unit cannot be activated while it is
      spent.
    - >-
      Must the Bonds of Loyalty Unit be ready to act? | Must the Bonds of Loyalty Unit be ready
      and unwounded to act? | Yes. The Bonds of Loyalty Unit must be ready and unwounded to be
      activated.
  subjects: [wounds, units]
  threads: [article 22612610]
  printed_as: Bonds of Loyalty S6

- id: bonds-of-loyalty-q7
  title: Delaying a reward Unit
  question: >-
    Can I delay a reward Unit until after leveling up, to place it under a newly gained Bonds
    of Loyalty?
  verdict: no
  summary: >-
    The rule that lets a Unit won in combat wait for a level up's new Command token does not extend
    to a slot you would get by choosing Bonds of Loyalty.
  standing: consensus
  asks:
    - >-
      Can a reward Unit wait for Bonds of Loyalty? | Can I delay a reward Unit until after leveling
      up, to place it under a newly gained Bonds of Loyalty? | bonds of loyalty reward unit level
      up | I won a Unit at the Ruins with no free slot, can I take Bonds of Loyalty first? | Can
      a prize troop wait until I pick Bonds of Loyalty? | No. A Unit won in combat cannot wait
      for a slot that you would get by choosing Bonds of Loyalty at a level up.
    - >-
      Is Bonds of Loyalty a new Command token for reward Units? | Does Bonds of Loyalty count
      as the new Command token for postponing a combat reward Unit? | No. The rule that lets a
      reward Unit wait for a level up's new Command token does not extend to Bonds of Loyalty.
  subjects: [rewards, level-up]
  cites: [Rulebook p. 9]
  threads: [article 10193513, thread 1716702]
  printed_as: Bonds of Loyalty S7

- id: bonds-of-loyalty-s8
  title: The two added Units
  question: Must the Bonds of Loyalty Unit be one of the two that the Skill adds to the offer?
  verdict: no
  summary: >-
    You are not limited to the two Units that Bonds of Loyalty adds to the offer. Nor are they
    reserved: other players can recruit them in the usual way.
  points:
    - >-
      If the two Units added by Bonds of Loyalty are still in the offer when the Round ends, they
      leave it, and the next Round's offer has no extra Units.
  standing: consensus
  asks:
    - >-
      Can Bonds of Loyalty recruit a Unit it didn't add? | bonds of loyalty any unit in offer
      | I dislike both Units that Bonds of Loyalty dealt, can I recruit a different one? | Yes.
      You are not limited to the two Units that Bonds of Loyalty adds to the offer.
    - >-
      Must I pick one of the two Bonds of Loyalty Units? | Must the Bonds of Loyalty Unit be one
      of the two that the Skill adds to the offer? | No. You are not limited to the two Units
      that Bonds of Loyalty adds to the offer.
    - >-
      Can others recruit the Units Bonds of Loyalty adds? | Can other players recruit the Units
      added by Bonds of Loyalty? | Yes. Other players can recruit the two Units added by Bonds
      of Loyalty in the usual way.
    - >-
      Are the two Bonds of Loyalty Units reserved for me? | Are the two extra Bonds of Loyalty
      troops mine alone? | No. Other players can recruit the two Units added by Bonds of Loyalty
      in the usual way.
    - >-
      Do Bonds of Loyalty's extra Units stay for next Round? | is the offer bigger every round
      with bonds of loyalty | No. Units added by Bonds of Loyalty leave the offer when the Round
      ends, and the next offer has no extra Units.
  subjects: [unit-offer, recruiting]
  threads: [thread 981323, thread 765393]

- id: bonds-of-loyalty-s9
  title: Holding Magic Familiars
  question: >-
    Can I decline to pay the crystal for Magic Familiars that are under Bonds of Loyalty?
  verdict: yes
  summary: >-
    Paying the crystal for Magic Familiars under Bonds of Loyalty is optional even when you have
    one, but unpaid Familiars still leave the game.
  standing: consensus
  asks:
    - >-
      Must I pay Magic Familiars under Bonds of Loyalty? | Am I forced to feed Familiars held
      by Bonds of Loyalty? | No. Paying the crystal for Magic Familiars under Bonds of Loyalty
      is optional, but unpaid Familiars leave the game.
    - >-
      Can I let Magic Familiars leave Bonds of Loyalty? | Can I decline to pay the crystal for
      Magic Familiars that are under Bonds of Loyalty? | bonds of loyalty magic familiars | I
      have a crystal, can I refuse it to my Magic Familiars to free the Bonds of Loyalty slot?
      | Yes. You may refuse the crystal to Magic Familiars under Bonds of Loyalty, and unpaid
      Familiars leave the game.
    - >-
      Does Bonds of Loyalty keep unpaid Magic Familiars? | Does Bonds of Loyalty stop unpaid Magic
      Familiars from leaving? | No. Unpaid Magic Familiars leave the game even under Bonds of
      Loyalty.
  subjects: [magic-familiars]
  threads: [thread 922609, article 34690857]
