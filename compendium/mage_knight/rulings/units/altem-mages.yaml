section: Altem Mages
kind: unit
filed_under: [altem-mages]

rulings:
- id: altem-mages-q1
  title: Siege for Every Attack
  question: Does the Altem Mages' Siege ability apply to Units' Attacks and sideways cards?
  verdict: yes
  summary: >-
    The Altem Mages' Siege ability improves every Attack you make, including those of Units and
    of cards played sideways.
  standing: consensus
  asks:
    - >-
      Can Altem Mages make sideways cards and Units Siege? | Does the Altem Mages' Siege ability
      apply to Units' Attacks and sideways cards? | Do Altem Mages turn Unit Attacks into Siege
      Attacks? | altem mages sideways siege | I paid black for Altem Mages, can I play cards sideways
      as siege? | Can my melee troops hit over castle walls with Altem Mages? | Yes. The Altem
      Mages' Siege ability covers every Attack that you make, including those of Units and sideways
      cards.
  subjects: [siege-attack, sideways-card, units]
  threads: [article 8166598, article 28626722]

- id: altem-mages-q2
  title: Covers Units and Skills
  question: Does the Altem Mages' black mana ability cover Attacks from your Units and Skills?
  verdict: yes
  summary: >-
    Attacks from your Units and your Skills count as yours, so the Altem Mages' black mana ability
    affects them.
  points:
    - >-
      The Altem Mages' black mana ability does not change Attacks that you played before activating
      it.
  standing: consensus
  asks:
    - >-
      Does the Altem Mages' black ability affect Units and Skills? | Does the Altem Mages' black
      mana ability cover Attacks from your Units and Skills? | Do Skill Attacks count as attacks
      I play for Altem Mages? | altem mages skills | I chose Cold Fire with the Altem Mages' black
      ability, does my skill's attack get it? | Yes. The Altem Mages' black mana ability affects
      Attacks from your Units and Skills too.
    - >-
      Does the Altem Mages' black ability affect only cards? | Is the Altem Mages' black power
      only for cards from my hand? | No. The Altem Mages' black mana ability affects Attacks from
      your Units and Skills too.
    - >-
      Do Altem Mages change Attacks already played? | is the altem mages ability retroactive |
      No. The Altem Mages' black mana ability does not change Attacks played before you activate
      it.
  subjects: [skill-tokens, units]
  threads: [article 36342692, thread 3122840]

- id: altem-mages-q3
  title: Black Mana by Day
  question: Can Altem Mages make black mana by day for use in a Dungeon or Tomb?
  verdict: yes
  summary: >-
    Altem Mages can make a black mana token by day, and you can spend it on a strong Spell in
    a Dungeon or Tomb. Gaining black mana by day is generally allowed; using it needs special
    circumstances, such as Polarization.
  standing: consensus
  asks:
    - >-
      Can Altem Mages make black mana by day? | Can Altem Mages gain black mana during the Day?
      | Yes. Altem Mages can make a black mana token by day, though using it needs special circumstances.
    - >-
      Can I take Altem Mages' black mana into a Dungeon? | Can Altem Mages make black mana by
      day for use in a Dungeon or Tomb? | altem mages black mana dungeon | It's day, can I make
      black with Altem Mages and then enter the tomb? | Can I carry the Altem Mages' dark mana
      underground for a big spell? | Yes. A black token made by Altem Mages, even by day, can
      power a strong Spell in a Dungeon or Tomb.
  subjects: [black-mana, dungeon-and-tomb, day-and-night]
  threads: [thread 1287375]

- id: altem-mages-o4
  title: Black Mana Ability in PvP
  question: >-
    Can the Altem Mages' black mana ability be used while blocking in player-versus-player combat?
  summary: >-
    This is unsettled. If you treat Unit icons as timing rules, the shield icon on the Altem Mages'
    black mana ability suggests it can be used while blocking in player-versus-player combat,
    perhaps before the opponent can wound them.
  standing: open
  dissent: The favored reading takes Unit icons as mere reminders with no bearing on timing.
  asks:
    - >-
      Can Altem Mages use their black ability while blocking in PvP? | Can the Altem Mages' black
      mana ability be used while blocking in player-versus-player combat? | altem mages pvp |
      Another player is attacking me, can I use Altem Mages before they get wounded? | Can Altem
      Mages fire their black power while I defend in a duel? | Depends. If Unit icons are timing
      rules, the Altem Mages' shield icon suggests using the black ability while blocking in PvP;
      the question is unsettled.
    - >-
      What does the Altem Mages' shield icon mean? | What does the shield icon on the Altem Mages'
      black mana ability allow in PvP? | The favored reading takes the Altem Mages' shield icon
      as a mere reminder; read as timing, it suggests use while blocking in PvP.
  subjects: [player-versus-player-combat]
  references: [silver-units-o8]
  threads: [article 16699242]

- id: altem-mages-q5
  title: Black ability by Day
  question: Can the Altem Mages' black mana ability be powered during the Day?
  verdict: depends
  summary: >-
    Black mana normally cannot power the Altem Mages' last ability by Day. It can with the Amulet
    of Darkness, or while you stand on a Graveyard or the Necropolis under Night rules. A Dungeon
    or Tomb does not help, as Units cannot go in.
  standing: consensus
  asks:
    - >-
      Can Altem Mages use their black ability by Day? | Can the Altem Mages' black mana ability
      be powered during the Day? | Can Altem Mages use black mana in daytime? | altem mages black
      ability day | It is Day and I hold a black token, can my Altem Mages make my attacks Siege?
      | No. Black mana cannot power Altem Mages by Day, except with Amulet of Darkness or under
      Night rules at a Graveyard or the Necropolis.
  subjects: [black-mana, day-and-night, amulet-of-darkness, graveyard]
  references: [altem-mages-q3]
  threads: [article 31335419]
  added: true

- id: altem-mages-s6
  title: Cold Fire at range
  question: Can Altem Mages make Ranged and Siege Attacks Cold Fire?
  verdict: yes
  summary: >-
    The Altem Mages' black mana ability can turn Ranged and Siege Attacks into Cold Fire. Its
    other option, making Attacks Siege, gains you nothing in the Attack phase.
  standing: consensus
  asks:
    - >-
      Can Altem Mages make Ranged Attacks Cold Fire? | Can Altem Mages make Ranged and Siege Attacks
      Cold Fire? | Does the Altem Mages' Cold Fire option apply to Ranged Attacks? | altem mages
      cold fire siege | Yes. The Altem Mages' black mana ability can turn Ranged and Siege Attacks
      into Cold Fire.
    - >-
      Does the Altem Mages' Siege help in the Attack phase? | Is the Altem Mages' Siege option
      any use in the Attack phase? | No. Making Attacks Siege with Altem Mages gains nothing in
      the Attack phase.
  subjects: [cold-fire, ranged-attack, siege-attack]
  references: [combat-s6]
  threads: [article 42652133, thread 3516144]
  added: true

- id: altem-mages-s7
  title: Plain Attacks become Siege
  question: Can Altem Mages turn ordinary Attacks into Siege Attacks?
  verdict: yes
  summary: >-
    In the Ranged and Siege Attack phase, the Altem Mages' black mana ability makes Siege Attacks
    of ordinary Attacks as well as of Ranged Attacks.
  standing: consensus
  asks:
    - >-
      Can Altem Mages turn melee Attacks into Siege? | Can Altem Mages turn ordinary Attacks into
      Siege Attacks? | altem mages melee to siege | I paid black for Altem Mages, can I play Rage
      in the ranged phase? | Yes. In the Ranged and Siege Attack phase, the Altem Mages' black
      ability can make ordinary and Ranged Attacks Siege.
    - >-
      Do Altem Mages make only Ranged Attacks Siege? | Does the Altem Mages' Siege option work
      only on Ranged Attacks? | No. The Altem Mages' black ability makes Siege Attacks of ordinary
      Attacks as well as Ranged ones.
  subjects: [siege-attack, ranged-attack]
  references: [bow-of-starsdawn-o5, altem-mages-q1]
  threads: [article 10683275]
  added: true
