section: Fire Gem
kind: faction-token
filed_under: [fire-gem]

rulings:
- id: fire-gem-s1
  title: Adding an Element
  question: Does Fire Gem turn an Ice Attack or Block into Cold Fire?
  verdict: yes
  summary: >-
    Fire Gem adds Fire to whatever element an Attack or Block has, so basic Ice Shield's Ice Block
    3 becomes Cold Fire Block 3. Ice Shard adds Ice likewise: strong Rage becomes Ice Attack 4.
  standing: official
  asks:
    - >-
      What does Fire Gem do to an element? | Does Fire Gem add to or replace an element? | I played
      Ice Shield with a Fire Gem, what block is that? | What does the Fire Gem do to a normal
      attack? | Fire Gem adds Fire to whatever element an Attack or Block has, so basic Ice Shield's
      Ice Block 3 becomes Cold Fire Block 3.
    - >-
      Does Fire Gem turn Ice into Cold Fire? | Does Fire Gem turn an Ice Attack or Block into
      Cold Fire? | fire gem cold fire | Yes. Fire Gem adds Fire to the element already there,
      so Ice Block 3 becomes Cold Fire Block 3.
  subjects: [elements, cold-fire, ice-shard]
  alike: [ice-shard]
  same_rule: [ice-shard-s1]
  cites: ['Shades of Tezla, FAQ']
  threads: [article 19640966]

- id: fire-gem-q2
  title: With Diplomacy or Agility
  question: >-
    Can Fire Gem or Ice Shard add an element to points converted by Diplomacy or Agility?
  verdict: no
  summary: >-
    Fire Gem and Ice Shard do not work on Block from Diplomacy or Attack from Agility. The Influence
    or Move first enters a pool and loses its tie to any card, so the result does not come from
    one Action card alone.
  points:
    - >-
      Spells and Artifacts are not Action cards, so Fire Gem and Ice Shard do not work on them.
  standing: consensus
  asks:
    - >-
      Does Fire Gem work with Agility or Diplomacy? | Does Fire Gem work with Agility? | Does
      Ice Shard work with Diplomacy? | Can Fire Gem or Ice Shard add an element to points converted
      by Diplomacy or Agility? | Is Diplomacy's Block from a single Action card for Fire Gem?
      | ice shard agility | I'm turning move into attack with Agility, can Fire Gem make it fire?
      | Can Ice Shard make my influence-based block icy? | No. Fire Gem and Ice Shard do not work
      on Block from Diplomacy or Attack from Agility.
    - >-
      Does Fire Gem work on a Spell? | Does Ice Shard work on an Artifact? | Can Fire Gem or Ice
      Shard be used on a Spell or an Artifact? | No. Fire Gem and Ice Shard do not work on Spells
      or Artifacts, which are not Action cards.
  subjects: [ice-shard, diplomacy, agility, spell-cards, artifact-cards]
  alike: [ice-shard]
  references: [miscellaneous-s9]
  threads: [thread 2245044]

- id: fire-gem-s3
  title: With Concentration or Maximal Effect
  question: >-
    Can Fire Gem or Ice Shard be used on a card played through Concentration or Maximal Effect?
  verdict: no
  summary: >-
    Attack or Block made with the strong Concentration or with Maximal Effect does not come from
    one Action card alone, so Fire Gem and Ice Shard cannot be used on it. They do work on Improvisation,
    whose discarded card is only a cost.
  standing: consensus
  asks:
    - >-
      Does Fire Gem work with Concentration? | Does Fire Gem work with Maximal Effect? | Can Fire
      Gem or Ice Shard be used on a card played through Concentration or Maximal Effect? | Does
      a Concentration combo count as one Action card for Fire Gem? | ice shard maximal effect
      | I boosted Rage with Concentration, can Ice Shard make it an ice attack? | No. Fire Gem
      and Ice Shard cannot be used on Attack or Block made with the strong Concentration or Maximal
      Effect.
    - >-
      Does Fire Gem work with Improvisation? | Does Ice Shard work with Improvisation? | Can Fire
      Gem be used with Improvisation? | Yes. Fire Gem and Ice Shard work on Improvisation, whose
      discarded card is only a cost.
  subjects: [ice-shard, concentration, maximal-effect, improvisation]
  alike: [ice-shard]
  threads: [thread 2965982, thread 1717282]
  added: true

- id: fire-gem-o4
  title: On Ranged and Siege Attacks
  question: Can Fire Gem or Ice Shard add its element to a Ranged or Siege Attack?
  verdict: yes
  summary: >-
    The suggested ruling, though not a settled one, is that Fire Gem and Ice Shard work on Ranged
    and Siege Attacks, as the similarly worded Into the Heat does.
  standing: open
  asks:
    - >-
      Does Fire Gem work on a Ranged Attack? | Does Ice Shard work on a Siege Attack? | Can Fire
      Gem or Ice Shard add its element to a Ranged or Siege Attack? | Is Fire Gem usable in the
      Ranged and Siege Attack phase? | ice shard ranged attack | I played Swiftness for a ranged
      attack, can Fire Gem make it fire? | Yes. The suggested ruling, not a settled one, is that
      Fire Gem and Ice Shard work on Ranged and Siege Attacks.
  subjects: [ice-shard, ranged-attack, siege-attack]
  alike: [ice-shard]
  references: [into-the-heat-s2, into-the-heat-s5]
  threads: [thread 2692772]
  added: true

- id: fire-gem-o5
  title: On a Sideways Card
  question: Can Fire Gem or Ice Shard be used on a card played sideways?
  verdict: no
  summary: >-
    The suggested ruling, though not a settled one, is that Fire Gem and Ice Shard do not work
    on a sideways card, just as Ghostly Elixir does not. They certainly do not work on a sideways
    Spell, Artifact or Wound, none of which is an Action card.
  standing: open
  dissent: A case can also be made for allowing them on an Action card played sideways.
  asks:
    - >-
      Does Fire Gem work on a sideways card? | Can Fire Gem or Ice Shard be used on a card played
      sideways? | Does Fire Gem turn a sideways Attack 1 into Fire? | ice shard sideways card
      | I played a card sideways for Block 1, can Ice Shard make it ice? | No. The suggested ruling,
      not a settled one, is that Fire Gem and Ice Shard do not work on a sideways card.
  subjects: [ice-shard, sideways-card]
  alike: [ice-shard]
  references: [ghostly-elixir-s3]
  threads: [article 35259468]
  added: true
