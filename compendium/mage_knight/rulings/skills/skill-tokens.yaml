section: Skill Tokens
kind: skill
filed_under: [skill-tokens]

rulings:
- id: skill-tokens-s1
  title: When Skills can be used
  question: Can I use a Skill during another player's turn?
  verdict: depends
  summary: >-
    A Skill is usable only in your own turn unless its text says otherwise, as Motivation does.
    Using one does not take your Action unless its text says so.
  standing: consensus
  asks:
    - Does using a Skill count as my Action for the turn?
    - use skill out of turn
    - I used a Skill this turn, can I still fight?
    - Can I trigger my hero's abilities while someone else is playing?
  subjects: [motivation]
  threads: [article 9145434, article 22157360]

- id: skill-tokens-s2
  title: One use at a time
  question: Can one activation of a Skill apply to several cards, Units or mana?
  verdict: no
  summary: >-
    Activating a Skill gives a single use of it. Polarization changes one mana, Deadly Aim boosts
    one card, Regenerate removes one Wound from hand per turn, and Leadership helps one Unit per
    turn.
  standing: consensus
  asks:
    - Does a flipped Skill keep applying for the rest of the turn?
    - skill more than once per turn
    - I activated two Units, does Leadership boost both?
    - Can Polarization convert several mana in one turn?
    - Can I pay for Regenerate twice to lose two Wounds?
  subjects: [polarization, deadly-aim, regenerate, leadership]
  threads: [article 16121040]

- id: skill-tokens-s3
  title: Your own Skills on offer
  question: Can I take one of my own Skills from the Common Skill offer?
  verdict: no
  summary: >-
    As a general rule, your own hero's Skills in the Common Skill offer are off limits to you.
  standing: official
  asks:
    - Is the Common Skill offer limited to other heroes' Skills?
    - own skill from common offer
    - I passed on a Skill last level, can I pick it up now?
    - Can I get back an ability I rejected from the shared pool?
  subjects: [common-skill-offer, level-up]
  same_rule: [basic-rule-misunderstandings-n13, easily-forgotten-rules-n55]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 27230848]

- id: skill-tokens-s4
  title: When interactive Skills expire
  question: >-
    When does an interactive Skill in the center expire if my Round Order token is flipped?
  summary: >-
    A competitive or cooperative Skill in the center expires when your usual place in the turn
    order comes up, even if your Round Order token is face down after fully attending PvP or joining
    a cooperative assault. Source Freeze is an exception: it need not be retrieved at the very
    start of the turn.
  points:
    - >-
      Every Skill in the center expires when the Round ends, even if its owner's next turn has
      not come.
  standing: official
  asks:
    - Does a skipped turn extend an interactive Skill?
    - interactive skill expiry
    - I took my turn early in a cooperative assault, when does my Skill in the center end?
    - Does my skill in the middle of the table last longer because I defended in PvP?
  subjects: [round-order, player-versus-player-combat, cooperative-assault]
  references: [source-freeze-s3]
  cites: [Lost Legion p. 6, Rulebook p. 5]
  threads: [thread 2308764]

- id: skill-tokens-s5
  title: Competitive Skills in final turns
  question: >-
    Can a competitive Skill be used on other players after the end of the Round is announced?
  verdict: no
  summary: >-
    Once the end of the Round is announced or the scenario's end is triggered, you cannot use
    a competitive Skill against other players; Skills already in play carry on as normal.
  points:
    - >-
      Each hero has eleven Skills, two of them interactive: a competitive one with a black helmet
      and a cooperative one with a white helmet.
    - >-
      The scenario uses just one of the two interactive Skills, leaving each hero a pool of ten.
    - >-
      Competitive scenarios use each hero's competitive Skill; cooperative and solo scenarios
      use the cooperative one. This holds even where a scenario says nothing of interactive Skills.
    - >-
      Under the Team Rules, teammates ignore the harmful effects of your competitive Skill.
    - >-
      In a solo game, you get a cooperative Skill's secondary benefit yourself, on your next turn;
      in a cooperative game, other players get it.
    - >-
      The interactive Skills named in the Team Rules are the competitive ones, as the base rulebook
      predates the cooperative Skills.
  standing: consensus
  asks:
    - >-
      Does an interactive Skill already in play keep working after End of Round is declared?
    - competitive skill last turn
    - The scenario's end was just triggered, can I still hurt the others with my Skill?
    - What do the black and white helmets on skills mean?
    - Why does my hero have eleven Skill tokens instead of ten?
  subjects: [end-of-round]
  references: [end-of-round-s2]
  cites: [Lost Legion p. 6]
  threads: [thread 1246166, thread 3271807]

- id: skill-tokens-s6
  title: Interactive Skills in PvP
  question: Do interactive Skills affect a player who only partially attends PvP combat?
  verdict: depends
  summary: >-
    Interactive Skills limited to a player's own turn, such as Mana Suppression and Mana Exploit,
    spare someone partially attending PvP, while those with no such limit, such as Wolf's Howl,
    still apply. Fully attending PvP or joining a cooperative assault is a turn taken early, so
    all of them apply.
  standing: consensus
  asks:
    - Does Mana Suppression apply while I partially attend PvP combat?
    - mana exploit pvp defender
    - I was attacked by a player while Wolf's Howl is out, are my Units weakened?
    - Do other people's nasty skills hit me when I act early in a cooperative assault?
    - Does fully attending PvP count as my turn for interactive Skills?
  subjects: [player-versus-player-combat, cooperative-assault, mana-suppression, mana-exploit,
    wolfs-howl]
  threads: [article 33333982]

- id: skill-tokens-s7
  title: Skills that flip back
  question: How do Krang's flip-back Skills work?
  summary: >-
    Krang has three flip-back Skills: each can be turned face up once a turn by meeting its condition,
    and also turns face up when a Round starts. Only Shamanic Ritual can be used, flipped back
    and used again in one turn, because the other two are limited to once a turn.
  points:
    - Krang's flip-back Skills are Arcane Disguise, Battle Frenzy and Shamanic Ritual.
  standing: consensus
  asks:
    - Can a flip-back Skill be used twice in one turn?
    - flip back skills
    - I used Shamanic Ritual and flipped it back, can I use it again now?
    - How do Krang's abilities recharge?
  subjects: [krang, shamanic-ritual]
  threads: [article 14955486, article 33047453]
