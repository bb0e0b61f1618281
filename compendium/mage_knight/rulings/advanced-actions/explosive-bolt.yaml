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
    - >-
      What does Explosive Bolt do? | What are the basic and stronger effects of Explosive Bolt?
      | explosive bolt card text | Explosive Bolt trades a Wound for a red and a white crystal;
      powered, it is Ranged Attack 3, and each kill takes 1 Armor off another enemy.
    - >-
      Which mana powers Explosive Bolt? | I see Explosive Bolt in the offer, which mana powers
      it? | One red or white mana powers Explosive Bolt.
    - >-
      Which crystals does Explosive Bolt give? | Which gems does Explosive Bolt give me? | Basic
      Explosive Bolt gives one red and one white crystal, at the cost of a Wound.

- id: explosive-bolt-q2
  title: Stacking the Armor loss
  question: Can several Armor reductions from Explosive Bolt go on the same enemy?
  verdict: yes
  summary: >-
    Explosive Bolt's Armor reductions may all go on one enemy: defeating two enemies can take
    2 Armor off a single other one.
  standing: consensus
  asks:
    - >-
      Can Explosive Bolt's Armor reductions stack on one enemy? | Can several Armor reductions
      from Explosive Bolt go on the same enemy? | explosive bolt stack -1 armor | I killed two
      with Explosive Bolt, can I give the third -2 Armor? | Can I pile all the Explosive Bolt
      splash on one guy? | Yes. Explosive Bolt's Armor reductions may all go on one enemy.
    - >-
      Must Explosive Bolt's reductions go on different enemies? | Must Explosive Bolt's Armor
      reductions go to different enemies? | No. Explosive Bolt's Armor reductions may all go on
      one enemy.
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
    - >-
      Can Explosive Bolt lower a Fire Resistant enemy's Armor? | Can Explosive Bolt reduce the
      Armor of an enemy with Fire Resistance? | explosive bolt fire resist | Does Explosive Bolt's
      splash weaken fireproof monsters? | No. Explosive Bolt cannot lower the Armor of an enemy
      with Fire Resistance, whether you paid red or white mana.
    - >-
      Does killing a Fire Resistant enemy trigger Explosive Bolt? | Does defeating a Fire Resistant
      enemy trigger Explosive Bolt's Armor reduction? | I killed a fire resistant enemy with Explosive
      Bolt, does another lose Armor? | Yes. Defeating an enemy with Fire Resistance with Explosive
      Bolt still earns an Armor reduction to use on another enemy.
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
    - >-
      Do all kills of a combined attack count for Explosive Bolt? | Does every enemy defeated
      count for Explosive Bolt when it is combined with other attacks? | explosive bolt group
      kill | I added Swiftness to Explosive Bolt and killed three at once, do all three count?
      | Yes. Every enemy defeated by a combined attack that includes Explosive Bolt earns a reduction
      of 1 Armor.
    - >-
      How many Armor reductions does Explosive Bolt give? | How many Armor reductions does Explosive
      Bolt give for a defeated group? | Explosive Bolt gives a reduction of 1 Armor for every
      enemy in the group that its attack defeats.
    - >-
      Must Explosive Bolt kill alone to lower Armor? | Does Explosive Bolt have to make the kill
      alone to splash? | No. Explosive Bolt earns its Armor reductions even as one part of a combined
      attack.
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
    - >-
      Can I play Explosive Bolt for crystals outside combat? | Can the basic effect of Explosive
      Bolt be played outside combat? | explosive bolt out of combat | I am only moving this turn,
      can I take the Wound and crystals from Explosive Bolt? | Yes. The lean is that basic Explosive
      Bolt can be played outside combat, although the card shows only a Combat icon.
    - >-
      Is Explosive Bolt for combat only? | Does Explosive Bolt's Combat icon restrict it to combat?
      | Do I need a fight to get gems from Explosive Bolt? | No. The lean is that basic Explosive
      Bolt can be played outside combat, although the card shows only a Combat icon.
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
    - >-
      Does Explosive Bolt's Armor reduction last the whole combat? | Does the Armor reduction
      from Explosive Bolt last for the rest of the combat? | explosive bolt armor duration | I
      killed one enemy with Explosive Bolt, is the other still weaker in melee? | Yes. Explosive
      Bolt's Armor reduction lasts for the whole combat, the Attack phase included.
    - >-
      When does Explosive Bolt lower Armor? | When does Explosive Bolt's Armor reduction take
      effect? | Explosive Bolt's Armor reduction applies at once and lasts for the whole combat.
    - >-
      Does Explosive Bolt's reduction help in the same phase? | Can I use the Explosive Bolt reduction
      for a second ranged attack? | Yes. Explosive Bolt's Armor reduction applies at once, so
      it helps a later attack in the same phase.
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
    - >-
      How does Maximal Effect work with Explosive Bolt? | How does Explosive Bolt work with Maximal
      Effect? | maximal effect explosive bolt | The lean is that Maximal Effect joins strong Explosive
      Bolt's Ranged Attacks into one, each kill still taking only 1 Armor off another enemy.
    - >-
      Does Maximal Effect double Explosive Bolt's Armor loss? | Does Maximal Effect double Explosive
      Bolt's Armor reduction? | No. The lean is that under Maximal Effect each enemy that Explosive
      Bolt defeats still takes only 1 Armor off another.
    - >-
      What does a tripled basic Explosive Bolt give? | How many Wounds and crystals do I get from
      Explosive Bolt used three times? | Basic Explosive Bolt tripled by Maximal Effect gives
      3 Wounds and 6 crystals.
  subjects: [maximal-effect]
  added: true
