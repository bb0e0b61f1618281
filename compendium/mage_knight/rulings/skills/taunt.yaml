section: Taunt
kind: skill
hero: Wolfhawk
filed_under: [taunt]

rulings:
- id: taunt-q1
  title: Against Arcane Immunity
  question: Can Taunt reduce the attack of an enemy with Arcane Immunity?
  verdict: yes
  summary: >-
    Taunt can lower the attack of an enemy with Arcane Immunity, since effects on attacks get
    through. It cannot lower that enemy's Armor.
  standing: official
  asks:
    - >-
      Does Taunt work against Arcane Immunity? | taunt arcane immunity | Can Wolfhawk use Taunt
      on a magic-immune monster? | Depends. Taunt can lower the attack of an enemy with Arcane
      Immunity, but not its Armor.
    - >-
      Can Taunt lower an Arcane Immune enemy's attack? | Can Taunt reduce the attack of an enemy
      with Arcane Immunity? | Yes. Taunt can lower the attack of an enemy with Arcane Immunity.
    - >-
      Can Taunt lower an Arcane Immune enemy's Armor? | Can Taunt reduce the Armor of an enemy
      with Arcane Immunity? | No. Taunt cannot lower the Armor of an enemy with Arcane Immunity.
    - >-
      Which part of Taunt works against Arcane Immunity? | I'm fighting an arcane immune enemy,
      which half of Taunt works? | Taunt can lower the attack of an enemy with Arcane Immunity,
      but not its Armor.
  subjects: [arcane-immunity, armor]
  cites: [Lost Legion p. 6]

- id: taunt-q2
  title: Too Late for Ranged Attacks
  question: Can Taunt lower an enemy's Armor for the Ranged and Siege Attack phase?
  verdict: no
  summary: >-
    Taunt must be used in the Block phase, so the enemy still has full Armor in the Ranged and
    Siege Attack phase before it.
  points:
    - Taunt cannot raise an enemy's attack after you have blocked that attack.
  standing: consensus
  asks:
    - >-
      Can Taunt lower Armor for the ranged phase? | Can Taunt lower an enemy's Armor for the Ranged
      and Siege Attack phase? | taunt ranged phase | Can I use Taunt and shoot the monster before
      it hits me? | No. Taunt must be used in the Block phase, so the enemy still has full Armor
      in the Ranged and Siege Attack phase.
    - >-
      When do I use Taunt? | In which combat phase is Taunt used? | Can I Taunt an armor 5 enemy
      down to 3 and kill it with Ranged Attack 3? | Taunt must be used in the Block phase, too
      late to lower Armor for the Ranged and Siege Attack phase.
    - >-
      Can I use Taunt after blocking the attack? | can i block first and then taunt | No. Taunt
      cannot raise an enemy's attack after you have blocked that attack.
  subjects: [ranged-attack, siege-attack, armor]
  threads: [thread 1789311]
  printed_as: Taunt Q3

- id: taunt-o2-2026
  title: Against Summoners
  question: Can Taunt raise a summoned monster's attack to lower the Summoner's Armor?
  verdict: yes
  summary: >-
    The lean is that Taunt can give the summoned monster's attack +2 and take 2 Armor from the
    Summoner, since the monster's attack is the Summoner's own. Taunt's other option, lowering
    an attack by 1, does work on a summoned monster.
  points:
    - >-
      Whichever way you rule on Taunt against a Summoner, rule the same way for Dueling, Howl
      of the Pack and Shocktroops.
  standing: open
  dissent: >-
    Other players leave the Summoner's Armor alone, because it is a different enemy from the monster,
    or because both halves of Taunt happen at once, while the Summoner cannot be targeted.
  asks:
    - >-
      Can Taunt lower a Summoner's Armor? | Can Taunt raise a summoned monster's attack to lower
      the Summoner's Armor? | taunt summoner | If I taunt the summoned monster, does the Summoner
      lose Armor? | Yes. The lean is that Taunt can give the summoned monster's attack +2 and
      take 2 Armor from the Summoner.
    - >-
      Does Taunt work on a summoned monster? | Yes. Taunt can lower a summoned monster's attack
      by 1, and the lean is that its other option works too, taking Armor from the Summoner.
  subjects: [summoner]
  references: [combat-s23, dueling-s2, howl-of-the-pack-s2, shocktroops-o9]
  threads: [thread 922723]
  printed_as: Taunt O2
  added: true

- id: taunt-q4
  title: With Possess
  question: Can Possess use an attack that Taunt has raised?
  verdict: no
  summary: >-
    Possess gives only the Attack printed on the enemy token, without the +2 from Taunt. The possessed
    enemy does not attack, so it also loses no Armor to Taunt.
  standing: consensus
  asks:
    - >-
      Does Possess gain the +2 from Taunt? | Can Possess use an attack that Taunt has raised?
      | taunt possess | Does the +2 from Taunt carry over when I possess the enemy? | No. Possess
      gives the enemy's Attack without the +2 from Taunt.
    - >-
      Does a possessed enemy still lose Armor from Taunt? | No. A possessed enemy does not attack,
      so that enemy loses no Armor to Taunt.
  subjects: [possess]
  added: true
