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
    - Can the Bonds of Loyalty Unit enter a Dungeon or Tomb?
    - bonds of loyalty maze second unit
    - I am burning a Monastery, can my Bonds of Loyalty Unit help?
    - Can I take my Bonds of Loyalty troop plus one more into a Labyrinth?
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
    - When are the two extra Units from Bonds of Loyalty added to the Unit offer?
    - bonds of loyalty end of round
    - >-
      I picked Bonds of Loyalty on my final turn of the Round, are the two new Units wasted?
    - Can I postpone dealing the extra Bonds of Loyalty troops until the offer refreshes?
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
    - Does the 5 Influence discount of Bonds of Loyalty apply a second time?
    - bonds of loyalty unit dies
    - Medusa paralyzed my Bonds of Loyalty Unit, can I refill the slot?
    - Do I get another cheap hire if my Bonds of Loyalty troop is killed?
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
    - What happens if Bonds of Loyalty is played with Circlet of Proficiency?
    - bonds of loyalty via circlet
    - I pointed my Circlet at Bonds of Loyalty, do I gain a Unit slot?
    - Is copying Bonds of Loyalty with the Circlet a waste?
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
    - Do the normal recruiting rules apply to the Bonds of Loyalty Unit?
    - bonds of loyalty gold unit
    - I just took Bonds of Loyalty, do I still have to visit the right site to recruit?
    - Is Bonds of Loyalty only for silver troops?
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
    - Must the Bonds of Loyalty Unit be ready and unwounded to act?
    - bonds of loyalty wounded unit
    - I already used my Bonds of Loyalty Unit this Round, can it act again?
    - Does my Bonds of Loyalty troop still fight when tapped or injured?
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
      Does Bonds of Loyalty count as the new Command token for postponing a combat reward Unit?
    - bonds of loyalty reward unit level up
    - I won a Unit at the Ruins with no free slot, can I take Bonds of Loyalty first?
    - Can a prize troop wait until I pick Bonds of Loyalty?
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
    - Can other players recruit the Units added by Bonds of Loyalty?
    - bonds of loyalty any unit in offer
    - I dislike both Units that Bonds of Loyalty dealt, can I recruit a different one?
    - Are the two extra Bonds of Loyalty troops mine alone?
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
    - Does Bonds of Loyalty stop unpaid Magic Familiars from leaving?
    - bonds of loyalty magic familiars
    - >-
      I have a crystal, can I refuse it to my Magic Familiars to free the Bonds of Loyalty slot?
    - Am I forced to feed Familiars held by Bonds of Loyalty?
  subjects: [magic-familiars]
  threads: [thread 922609, article 34690857]
