section: Shrouded Necromancer
kind: enemy
filed_under: [shrouded-necromancers]

rulings:
- id: shrouded-necromancer-s1
  title: Summons from Its Own Faction
  question: Does a Shrouded Necromancer summon from its own faction?
  verdict: yes
  summary: >-
    A Shrouded Necromancer summons a green (marauding Orc) token, drawn from its own faction,
    the Dark Crusaders, if any is available.
  points:
    - >-
      With no green Dark Crusader token available, a Shrouded Necromancer may draw Orc Summoners,
      which then summon a brown monster to make the attack.
    - >-
      Which pile that second summon comes from is arguable; the compendium's author draws a Dark
      Crusader monster if there is one.
  standing: official
  asks:
    - >-
      What does a Shrouded Necromancer summon? | Which tokens does a Shrouded Necromancer summon?
      | shrouded necromancer summon pile | I'm fighting Shrouded Necromancers, do I draw a regular
      token or a faction one? | Which stack do the necromancer's minions come from? | A Shrouded
      Necromancer summons a green token, drawn from its own faction, the Dark Crusaders, if any
      is available.
    - >-
      Does a Shrouded Necromancer summon Dark Crusaders? | Does a Shrouded Necromancer summon
      from its own faction? | Yes. A Shrouded Necromancer summons a green Dark Crusader token
      if any is available.
    - >-
      What if a Shrouded Necromancer summons Orc Summoners? | What happens when a Summoner summons
      another Summoner? | Orc Summoners drawn by a Shrouded Necromancer summon a brown monster
      to make the attack; which pile that monster comes from is arguable.
  subjects: [summoner, orc-summoners]
  references: [orc-summoners-s1]
  cites: [Shades of Tezla p. 2]
  threads: [thread 2435653]
