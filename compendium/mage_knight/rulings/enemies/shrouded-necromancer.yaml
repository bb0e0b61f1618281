section: Shrouded Necromancer
kind: enemy
filed_under: [shrouded-necromancers]

rulings:
- id: shrouded-necromancer-s1
  title: Summons from Its Own Faction
  question: Does a Shrouded Necromancer summon from its own faction?
  verdict: yes
  summary: >-
    A Shrouded Necromancer draws its summoned enemy from its own faction's tokens, following the
    Shades of Tezla rule for Summoners.
  standing: official
  asks:
    - Which tokens does a Shrouded Necromancer summon?
    - shrouded necromancer summon pile
    - I'm fighting Shrouded Necromancers, do I draw a regular token or a faction one?
    - Which stack do the necromancer's minions come from?
  subjects: [summoner]
  cites: [Shades of Tezla p. 2]
