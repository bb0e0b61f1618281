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
    - Dismissing the Unit sends Banner of Command to your discard pile.
    - A Unit under Banner of Command is spent and wounded in the normal way.
  standing: official
  asks:
    - Can I move a Unit from Banner of Command to a free Command token?
    - banner of command extra unit slot
    - >-
      I want Banner of Command back in my deck at the end of the Round, do I lose the Unit?
    - Where does Banner of Command go if I fire the troop holding it?
    - Can the Unit under Banner of Command be spent and wounded?
  subjects: [units, banners]
  cites: [Lost Legion p. 5]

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
    - Can I both use the Influence of Banner of Command and assign it?
    - banner of command influence and assign same turn
    - I paid for a Unit with Banner of Command, can it hold that Banner right away?
    - Can Banner of Command pay for a hire and be its slot too?
  subjects: [recruiting, influence]

- id: banner-of-command-s3
  title: Recruiting away from sites
  question: Must I be at a site with locals to recruit through Banner of Command?
  verdict: no
  summary: >-
    The recruitment that Banner of Command itself grants works anywhere, like that of Call to
    Glory: no site with locals is needed.
  standing: consensus
  asks:
    - Does Banner of Command's free recruit have a location restriction?
    - banner of command recruit anywhere
    - I am on an empty plain, can I throw away Banner of Command to get a Unit?
    - Do I have to be in a town to hire with Banner of Command?
  subjects: [recruiting, interaction-with-locals]
