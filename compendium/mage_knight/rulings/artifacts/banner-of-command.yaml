section: Banner of Command
kind: artifact
filed_under: [banner-of-command]

rulings:
- id: banner-of-command-s1
  title: Serving as a Command token
  question: What happens to the Unit when Banner of Command leaves it?
  summary: >-
    Banner of Command stands in for a Command token and so supports one extra Unit; if the Banner
    leaves that Unit, the Unit is out of the game.
  points:
    - >-
      The Unit is lost if Banner of Command is stolen, discarded, replaced by another Banner or
      taken back when the Round ends.
    - A free Command token cannot be used to save the Unit as it loses Banner of Command.
    - You cannot replace the Unit under Banner of Command with a newly recruited Unit.
    - A Unit under Banner of Command is spent and wounded in the normal way.
  standing: official
  formerly: >-
    The 2020 edition held that you could dismiss the Unit, which sent Banner of Command to your
    discard pile.
  asks:
    - >-
      What happens when a Unit loses Banner of Command? | What happens to the Unit when Banner
      of Command leaves it? | A Unit leaves the game if its Banner of Command is stolen, discarded,
      replaced or taken back when the Round ends.
    - >-
      Can a free Command token save the Banner of Command Unit? | Can I move a Unit from Banner
      of Command to a free Command token? | No. A free Command token cannot save a Unit that loses
      Banner of Command.
    - >-
      Does Banner of Command give an extra Unit slot? | banner of command extra unit slot | Yes.
      Banner of Command stands in for a Command token and so supports one extra Unit.
    - >-
      Do I lose the Unit if I take back Banner of Command? | I want Banner of Command back in
      my deck at the end of the Round, do I lose the Unit? | Yes. Taking back Banner of Command
      when the Round ends puts its Unit out of the game.
    - >-
      Can I replace the Unit under Banner of Command? | Can I disband the Unit under Banner of
      Command and recruit another in its place? | No. The Unit under Banner of Command cannot
      be replaced with a newly recruited Unit.
    - >-
      Is the Banner of Command Unit spent and wounded normally? | Can the Unit under Banner of
      Command be spent and wounded? | Yes. A Unit under Banner of Command is spent and wounded
      in the normal way.
  subjects: [units, banners]
  cites: [Lost Legion p. 5, Rulebook p. 4]
  threads: [article 28576469]

- id: banner-of-command-s2
  title: Recruiting and assigning together
  question: >-
    Can Banner of Command's Influence recruit a Unit that then takes the Banner in the same turn?
  verdict: yes
  summary: >-
    In a single turn you can play Banner of Command for Influence, recruit with it, and put the
    Banner on the Unit you just recruited.
  standing: consensus
  asks:
    - >-
      Can Banner of Command pay for a Unit and hold it? | Can Banner of Command's Influence recruit
      a Unit that then takes the Banner in the same turn? | Can I both use the Influence of Banner
      of Command and assign it? | banner of command influence and assign same turn | I paid for
      a Unit with Banner of Command, can it hold that Banner right away? | Can Banner of Command
      pay for a hire and be its slot too? | Yes. In one turn you can play Banner of Command for
      Influence, recruit with it, and put the Banner on that new Unit.
  subjects: [recruiting, influence]
  threads: [article 28576469]

- id: banner-of-command-s3
  title: Recruiting away from sites
  question: Must I be at a site with locals to recruit through Banner of Command?
  verdict: no
  summary: >-
    The recruitment that strong Banner of Command grants works anywhere, like that of Call to
    Glory: no site with locals is needed.
  points:
    - >-
      Recruiting with strong Banner of Command is not an interaction with locals, so it can be
      done while resting.
  standing: consensus
  asks:
    - >-
      Does strong Banner of Command need a recruiting site? | Must I be at a site with locals
      to recruit through Banner of Command? | Does Banner of Command's free recruit have a location
      restriction? | Do I have to be in a town for Banner of Command's free Unit? | No. Strong
      Banner of Command recruits anywhere, with no site needed.
    - >-
      Can strong Banner of Command recruit anywhere? | banner of command recruit anywhere | I
      am on an empty plain, can I throw away Banner of Command to get a Unit? | Yes. Strong Banner
      of Command recruits anywhere, with no site needed.
    - >-
      Can Banner of Command recruit while I rest? | Can I break Banner of Command for a Unit on
      a turn when I rest? | Yes. Recruiting with strong Banner of Command is no interaction, so
      it can be done while resting.
  subjects: [recruiting, interaction-with-locals, resting]
  references: [banner-of-command-s4]
  threads: [article 11427370, thread 3206516]

- id: banner-of-command-s4
  title: Recruiting during combat
  question: Can strong Banner of Command recruit a Unit during combat?
  verdict: yes
  summary: >-
    Strong Banner of Command recruits in the same words as Call to Glory and should work the same
    way: during combat too, and from any space on the map.
  points:
    - Banner of Command's Influence icon does not keep it out of combat.
  standing: consensus
  asks:
    - >-
      Can Banner of Command recruit during combat? | Can strong Banner of Command recruit a Unit
      during combat? | Does strong Banner of Command work like Call to Glory? | banner of command
      in combat | I am in a fight and need a blocker, can I throw away Banner of Command for a
      Unit? | Yes. Strong Banner of Command should work like Call to Glory, recruiting during
      combat too and from any space.
  subjects: [combat, recruiting, call-to-glory]
  references: [call-to-glory-s2, call-to-glory-s5]
  cites: [Lost Legion p. 9]
  threads: [thread 3173826]
  added: true
