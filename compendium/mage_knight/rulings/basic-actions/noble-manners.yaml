section: Noble Manners
kind: basic-action
hero: Norowas
filed_under: [noble-manners]

rulings:
- id: noble-manners-s1
  title: Bonus without spending
  question: Does Noble Manners give its Fame and Reputation if you leave the Influence unspent?
  verdict: yes
  summary: >-
    Noble Manners gives its Fame (and Reputation) bonus even when you spend none of the Influence,
    provided you play it while using your action to interact with the locals.
  standing: official
  asks:
    - >-
      Does Noble Manners give Fame if I buy nothing? | Does Noble Manners give its Fame and Reputation
      if you leave the Influence unspent? | noble manners fame without buying | I am in a village
      and want nothing, can I play Noble Manners for the fame? | Can Noble Manners give free xp
      and rep if I hire nobody? | Yes. Noble Manners gives its bonus even if you spend no Influence,
      provided you play it while interacting with locals.
    - >-
      Must I spend the Influence for Noble Manners' Fame? | Must I spend the Influence to gain
      Fame from Noble Manners? | No. Noble Manners gives its bonus even if you spend no Influence,
      provided you play it while interacting with locals.
  subjects: [interaction-with-locals, fame, reputation]
  cites: [Official FAQ]
  threads: [article 9223802]

- id: noble-manners-q2
  title: No locals, no interaction
  question: Can you interact on a space without locals in order to use Noble Manners?
  verdict: no
  summary: >-
    You cannot choose to interact on a space that has no locals, so Noble Manners cannot earn
    its interaction bonus there.
  standing: consensus
  asks:
    - >-
      Does Noble Manners give Fame on an empty space? | Can you interact on a space without locals
      in order to use Noble Manners? | Is Interaction for Noble Manners allowed at any site? |
      noble manners empty hex | I am on open plains, can I declare interaction and play Noble
      Manners? | Can Norowas get the Noble Manners xp with nobody around to talk to? | No. You
      cannot interact on a space without locals, so Noble Manners earns no interaction bonus there.
    - >-
      Do I need locals for the Noble Manners bonus? | must i be interacting at a site for noble
      manners fame | Yes. Noble Manners earns its bonus only in an interaction, which needs a
      space with locals.
  subjects: [interaction-with-locals]
  threads: [article 9084404]
  printed_as: Noble Manners S2

- id: noble-manners-s3
  title: Fame and Reputation come at once
  question: Are the Fame and Reputation from Noble Manners gained immediately?
  verdict: yes
  summary: >-
    Noble Manners gives its Fame and Reputation right away, and the Ultimate Edition card no longer
    delays them to the turn's end. The new Reputation does not help the interaction under way,
    whose modifier was applied when you began it.
  standing: official
  asks:
    - >-
      Does Noble Manners give its Fame and Reputation immediately? | Are the Fame and Reputation
      from Noble Manners gained immediately? | Yes. Noble Manners gives its Fame and Reputation
      right away, though too late to change that interaction's Reputation modifier.
    - >-
      When do I gain Noble Manners' Reputation? | When do I gain the Reputation from Noble Manners?
      | noble manners rep timing | Why does my older Noble Manners mention the end of the turn?
      | Noble Manners gives its Fame and Reputation right away; the Ultimate Edition card no longer
      delays them to the turn's end.
    - >-
      Does Noble Manners' Reputation help the same interaction? | Does Noble Manners improve my
      Reputation bonus for this same purchase? | No. Reputation from Noble Manners does not help
      the interaction under way, whose modifier was applied when you began it.
  subjects: [reputation, fame]
  references: [combat-q16, threaten-s1]
  cites: [Lost Legion p. 9]
  threads: [thread 3320595]
  added: true
