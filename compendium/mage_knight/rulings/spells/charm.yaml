section: Charm
kind: spell
filed_under: [charm]

rulings:
- id: charm-s1
  title: The crystal without a purchase
  question: Can you gain Charm's crystal without buying anything?
  verdict: yes
  summary: >-
    Charm gives its crystal even if its Influence buys nothing, provided you are at a site where
    you can interact and take Interaction with the Locals as your Action.
  points:
    - You may cast Charm and leave its Influence unspent.
    - The crystal from Charm can be used at once.
  standing: consensus
  asks:
    - Must I be interacting with the Locals to gain a crystal from Charm?
    - charm just for crystal
    - I am at a Village and want nothing, can I cast Charm for the crystal?
    - Can I waste Charm's influence and still get the gem?
  subjects: [interaction-with-locals, crystals]
  threads: [article 19247563, article 13050322]
