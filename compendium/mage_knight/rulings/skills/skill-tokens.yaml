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
    - >-
      Can I use a Skill on another player's turn? | Can I use a Skill during another player's
      turn? | use skill out of turn | Can I trigger my hero's abilities while someone else is
      playing? | Depends. A Skill is usable only in your own turn unless its text says otherwise,
      as Motivation does.
    - >-
      When can I use a Skill? | when can skills be played | A Skill is usable only in your own
      turn unless its text says otherwise, as Motivation does.
    - >-
      Does using a Skill take my Action? | Does using a Skill count as my Action for the turn?
      | is a skill an action | No. Using a Skill does not take your Action unless the Skill's
      text says so.
    - >-
      Can I use a Skill and still take an Action? | I used a Skill this turn, can I still fight?
      | Yes. Using a Skill does not take your Action unless the Skill's text says so.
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
    - >-
      Does one Skill use apply to several cards? | Can one activation of a Skill apply to several
      cards, Units or mana? | No. Activating a Skill gives a single use: Polarization changes
      one mana, Deadly Aim boosts one card and Leadership helps one Unit.
    - >-
      How often does an activated Skill apply? | Does a flipped Skill keep applying for the rest
      of the turn? | skill more than once per turn | Activating a Skill gives a single use: Polarization
      changes one mana, Deadly Aim boosts one card and Leadership helps one Unit.
    - >-
      Does Leadership boost every Unit I activate? | I activated two Units, does Leadership boost
      both? | No. Leadership helps one Unit per turn.
    - >-
      Can Polarization convert several mana in one turn? | can i polarize twice in a turn | No.
      Activating Polarization changes one mana only.
    - >-
      Can I use Regenerate twice in a turn? | Can I pay for Regenerate twice to lose two Wounds?
      | No. Regenerate removes one Wound from your hand per turn.
    - >-
      Can Deadly Aim boost several cards? | does deadly aim add to every attack card | No. Activating
      Deadly Aim boosts one card only.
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
    - >-
      Can I take my own Skill from the Common offer? | Can I take one of my own Skills from the
      Common Skill offer? | own skill from common offer | I passed on a Skill last level, can
      I pick it up now? | Can I get back an ability I rejected from the shared pool? | No. As
      a general rule, your own hero's Skills in the Common Skill offer are off limits to you.
    - >-
      Is the Common offer only for other heroes' Skills? | Is the Common Skill offer limited to
      other heroes' Skills? | Yes. As a general rule, your own hero's Skills in the Common Skill
      offer are off limits to you.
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
    - >-
      When does an interactive Skill expire? | When does an interactive Skill in the center expire
      if my Round Order token is flipped? | interactive skill expiry | I took my turn early in
      a cooperative assault, when does my Skill in the center end? | A Skill in the center expires
      when your usual place in the turn order comes up, even with your Round Order token face
      down; Source Freeze aside.
    - >-
      Does a skipped turn extend an interactive Skill? | Does my skill in the middle of the table
      last longer because I defended in PvP? | No. An interactive Skill expires when your usual
      place in the turn order comes up, even if your Round Order token is face down.
    - >-
      Do interactive Skills last into the next Round? | does my skill stay in the center after
      the round ends | No. Every Skill in the center expires when the Round ends, even if its
      owner's next turn has not come.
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
      Can I use a competitive Skill against others after End of Round? | Can a competitive Skill
      be used on other players after the end of the Round is announced? | competitive skill last
      turn | The scenario's end was just triggered, can I still hurt the others with my Skill?
      | No. Once the end of the Round is announced or the scenario's end is triggered, you cannot
      use a competitive Skill against other players.
    - >-
      Do Skills in play continue after End of Round is announced? | Does an interactive Skill
      already in play keep working after End of Round is declared? | Yes. Interactive Skills already
      in play carry on as normal after the end of the Round is announced.
    - >-
      What do the helmets on Skills mean? | What do the black and white helmets on skills mean?
      | A black helmet marks a hero's competitive Skill, and a white helmet marks the cooperative
      one.
    - >-
      Why does my hero have eleven Skills? | Why does my hero have eleven Skill tokens instead
      of ten? | Each hero has eleven Skills, two of them interactive, and the scenario uses just
      one of those two, leaving a pool of ten.
    - >-
      Which interactive Skill do I use? | which skill do i remove for solo | competitive or cooperative
      skill | Competitive scenarios use each hero's competitive Skill, while cooperative and solo
      scenarios use the cooperative one.
    - >-
      Do competitive Skills harm my teammates? | does my competitive skill hit my team | No. Under
      the Team Rules, teammates ignore the harmful effects of your competitive Skill.
    - >-
      How do cooperative Skills work in solo? | who gets the second part of a coop skill | In
      a solo game you get a cooperative Skill's secondary benefit yourself, on your next turn;
      in a cooperative game, other players get it.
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
    - >-
      Do interactive Skills apply when partially attending PvP? | Do interactive Skills affect
      a player who only partially attends PvP combat? | Depends. Interactive Skills limited to
      a player's own turn spare someone partially attending PvP, while others, such as Wolf's
      Howl, still apply.
    - >-
      Does Mana Suppression apply when partially attending PvP? | Does Mana Suppression apply
      while I partially attend PvP combat? | does mana exploit apply when partially attending
      pvp | No. Mana Suppression and Mana Exploit are limited to a player's own turn, and spare
      someone partially attending PvP.
    - >-
      When does Mana Exploit affect a PvP defender? | mana exploit pvp defender | Mana Exploit
      applies to a player who fully attends PvP, but spares one who attends partially.
    - >-
      Does Wolf's Howl apply to a PvP defender? | I was attacked by a player while Wolf's Howl
      is out, are my Units weakened? | Yes. An opponent's Wolf's Howl applies whether you attend
      PvP partially or fully.
    - >-
      Do interactive Skills apply when fully attending PvP? | Does fully attending PvP count as
      my turn for interactive Skills? | Do other people's nasty skills hit me when I act early
      in a cooperative assault? | Yes. Fully attending PvP or joining a cooperative assault is
      a turn taken early, so all interactive Skills apply.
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
    - >-
      How do Krang's flip-back Skills work? | flip back skills | How do Krang's abilities recharge?
      | Each of Krang's flip-back Skills can be turned face up once a turn by meeting its condition,
      and also turns face up when a Round starts.
    - >-
      Can a flip-back Skill be used twice in one turn? | Depends. Only Shamanic Ritual can be
      used, flipped back and used again in one turn; Arcane Disguise and Battle Frenzy are limited
      to once a turn.
    - >-
      Can I use Shamanic Ritual twice in one turn? | I used Shamanic Ritual and flipped it back,
      can I use it again now? | Yes. Shamanic Ritual can be used, flipped back and used again
      in one turn.
    - >-
      Which Skills flip back? | what are krang's flip back skills | Krang's flip-back Skills are
      Arcane Disguise, Battle Frenzy and Shamanic Ritual.
  subjects: [krang, shamanic-ritual]
  threads: [article 14955486, article 33047453]
