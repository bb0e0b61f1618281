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
  standing: consensus
  asks:
    - Must I spend the Influence to gain Fame from Noble Manners?
    - noble manners fame without buying
    - I am in a village and want nothing, can I play Noble Manners for the fame?
    - Can Noble Manners give free xp and rep if I hire nobody?
  subjects: [interaction-with-locals, fame, reputation]

- id: noble-manners-q2
  title: No locals, no interaction
  question: Can you interact on a space without locals in order to use Noble Manners?
  verdict: no
  summary: >-
    You cannot choose to interact on a space that has no locals, so Noble Manners cannot earn
    its interaction bonus there.
  standing: consensus
  asks:
    - Is Interaction for Noble Manners allowed at any site?
    - noble manners empty hex
    - I am on open plains, can I declare interaction and play Noble Manners?
    - Can Norowas get the Noble Manners xp with nobody around to talk to?
  subjects: [interaction-with-locals]
