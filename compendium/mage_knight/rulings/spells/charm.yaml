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
    - >-
      Can I get Charm's crystal without buying anything? | Can you gain Charm's crystal without
      buying anything? | charm just for crystal | I am at a Village and want nothing, can I cast
      Charm for the crystal? | Can I waste Charm's influence and still get the gem? | Yes. Charm
      gives its crystal even if its Influence buys nothing, provided you take Interaction with
      the Locals as your Action.
    - >-
      Must I be interacting to get Charm's crystal? | Must I be interacting with the Locals to
      gain a crystal from Charm? | Yes. Charm gives its crystal only if you are at a site where
      you can interact and take Interaction as your Action.
    - >-
      Can I use Charm's crystal right away? | can i spend the charm crystal the same turn | Yes.
      The crystal from Charm can be used at once.
  subjects: [interaction-with-locals, crystals]
  threads: [article 19247563, article 13050322]
