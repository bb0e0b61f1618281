section: Explosive Bolt
kind: advanced-action
filed_under: [explosive-bolt]

rulings:
- id: explosive-bolt-s1
  title: What the card does
  question: What does Explosive Bolt do?
  summary: >-
    Explosive Bolt is red and white, and one mana of either color powers it. Its basic effect
    costs you a Wound and gives two crystals, one red and one white. Powered, it is Ranged Attack
    3, and every enemy that attack defeats takes 1 Armor off some other enemy, never below 1.
  standing: consensus
  asks:
    - What are the basic and stronger effects of Explosive Bolt?
    - explosive bolt card text
    - I see Explosive Bolt in the offer, which mana powers it?
    - Which gems does Explosive Bolt give me?

- id: explosive-bolt-q2
  title: Stacking the Armor loss
  question: Can several Armor reductions from Explosive Bolt go on the same enemy?
  verdict: yes
  summary: >-
    Explosive Bolt's Armor reductions may all go on one enemy: defeating two enemies can take
    2 Armor off a single other one.
  standing: consensus
  asks:
    - Must Explosive Bolt's Armor reductions go to different enemies?
    - explosive bolt stack -1 armor
    - I killed two with Explosive Bolt, can I give the third -2 Armor?
    - Can I pile all the Explosive Bolt splash on one guy?
  subjects: [armor]
  threads: [article 34878447, thread 1956733]

- id: explosive-bolt-s3
  title: Against Fire Resistance
  question: Can Explosive Bolt reduce the Armor of an enemy with Fire Resistance?
  verdict: no
  summary: >-
    Explosive Bolt cannot lower the Armor of an enemy with Fire Resistance, whether you paid red
    or white mana. Defeating such an enemy with it does still earn a reduction to use on another
    enemy.
  standing: consensus
  asks:
    - Does defeating a Fire Resistant enemy trigger Explosive Bolt's Armor reduction?
    - explosive bolt fire resist
    - I killed a fire resistant enemy with Explosive Bolt, does another lose Armor?
    - Does Explosive Bolt's splash weaken fireproof monsters?
  subjects: [fire-resistance, armor]
  threads: [thread 2474314]

- id: explosive-bolt-s4
  title: Combined with other attacks
  question: >-
    Does every enemy defeated count for Explosive Bolt when it is combined with other attacks?
  verdict: yes
  summary: >-
    When Explosive Bolt's Ranged Attack 3 is one part of a combined attack that defeats a group,
    every enemy in that group earns a reduction of 1 Armor.
  standing: consensus
  asks:
    - How many Armor reductions does Explosive Bolt give for a defeated group?
    - explosive bolt group kill
    - I added Swiftness to Explosive Bolt and killed three at once, do all three count?
    - Does Explosive Bolt have to make the kill alone to splash?
  subjects: [grouping-enemies]
  threads: [article 34878447]

- id: explosive-bolt-o5
  title: Crystals outside combat
  question: Can the basic effect of Explosive Bolt be played outside combat?
  verdict: yes
  summary: >-
    The lean is that Explosive Bolt's basic effect can be played outside combat. The card shows
    only a Combat icon, but should probably be read as having a Special icon too.
  standing: open
  asks:
    - Does Explosive Bolt's Combat icon restrict it to combat?
    - explosive bolt out of combat
    - I am only moving this turn, can I take the Wound and crystals from Explosive Bolt?
    - Do I need a fight to get gems from Explosive Bolt?
  references: [ultimate-edition-dual-colored-action-cards-o4]
  threads: [thread 2823021, thread 2187418]

- id: explosive-bolt-s6
  title: When and how long Armor drops
  question: Does the Armor reduction from Explosive Bolt last for the rest of the combat?
  verdict: yes
  summary: >-
    Explosive Bolt's Armor reduction applies at once and lasts for the whole combat. It helps
    a later attack in the same phase, and one earned in the Ranged and Siege Attack phase still
    counts in the Attack phase.
  standing: consensus
  asks:
    - When does Explosive Bolt's Armor reduction take effect?
    - explosive bolt armor duration
    - I killed one enemy with Explosive Bolt, is the other still weaker in melee?
    - Can I use the Explosive Bolt reduction for a second ranged attack?
  subjects: [armor]
  threads: [thread 2677547]
  added: true

- id: explosive-bolt-o7
  title: With Maximal Effect
  question: How does Explosive Bolt work with Maximal Effect?
  summary: >-
    This is unsettled. The lean is that Maximal Effect joins the Ranged Attacks of strong Explosive
    Bolt into one attack, and that each enemy it defeats still takes only 1 Armor off another,
    not 2. Tripling the basic effect gives you 3 Wounds and 6 crystals.
  standing: open
  asks:
    - Does Maximal Effect double Explosive Bolt's Armor reduction?
    - maximal effect explosive bolt
    - How many Wounds and crystals do I get from Explosive Bolt used three times?
  subjects: [maximal-effect]
  added: true
