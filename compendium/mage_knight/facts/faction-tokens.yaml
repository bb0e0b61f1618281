# What each Shades of Tezla faction token does.
# Model-written from the sources that each entry names.

cloak-of-shielding:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Cloak of Shielding S1']
  abilities:
    - label: One use
      text: As your Hero would be wounded, ignore one Wound along with its extra effects.
      plays:
        - uncounted: Your Hero ignores one Wound and its extra effects.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Cloak of Shielding is discarded once used, and you can use only one Cloak of Shielding per
      turn. Left unused, the token is worth 1 Fame in final scoring.
    - A faction token is usable only on your own turn, unless its effect says otherwise.

fire-gem:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Fire Gem S1']
  abilities:
    - label: One use
      text: >-
        One Action card's Attack or Block gains the Fire element, on top of any element that it has.
      plays:
        - {adds_element: fire}
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Fire Gem is discarded once used, and you can use only one Fire Gem per turn. Left unused, the
      token is worth 1 Fame in final scoring.
    - Fire Gem is usable only on your own turn.

ice-shard:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Ice Shard S1']
  abilities:
    - label: One use
      text: >-
        One Action card's Attack or Block gains the Ice element, on top of any element that it has.
      plays:
        - {adds_element: ice}
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Ice Shard is discarded once used, and you can use only one Ice Shard per turn. Left unused,
      the token is worth 1 Fame in final scoring.
    - Ice Shard is usable only on your own turn.

healing-herbs:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Healing Herbs S1']
  abilities:
    - label: One use
      text: Either gives Heal 1, or throws away one Wound that is in your discard pile.
      plays:
        - {heal: 1}
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Healing Herbs is discarded once used, and you can use only one Healing Herbs per turn. Left
      unused, the token is worth 1 Fame in final scoring.
    - Healing Herbs is usable only on your own turn.

mystical-map:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Mystical Map S1']
  abilities:
    - label: One use
      text: While moving, reveal a new tile as far as 3 spaces away, for no Move points.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Mystical Map is discarded once used, and you can use only one Mystical Map per turn. Left
      unused, the token is worth 1 Fame in final scoring.
    - Mystical Map is usable only on your own turn.

tome-of-relearning:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Tome of Relearning S1']
  abilities:
    - label: One use
      text: >-
        Outside combat on your own turn, exchange one of your Skills with one in the Common Skills
        offer.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Tome of Relearning is discarded once used, and you can use only one Tome of Relearning per
      turn. Left unused, the token is worth 1 Fame in final scoring.
    - Tome of Relearning is usable only on your own turn.

amulet-of-reawakening:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Amulet of Reawakening S1']
  abilities:
    - label: One use
      text: >-
        One random card goes from your discard pile to the bottom of your Deed deck. Your Hand limit
        counts as 1 higher for the draw that ends your turn.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Amulet of Reawakening is discarded once used, and you can use only one Amulet of Reawakening
      per turn. Left unused, the token is worth 1 Fame in final scoring.
    - Amulet of Reawakening is usable only on your own turn.

ghostly-elixir:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Ghostly Elixir S1']
  abilities:
    - label: One use
      text: Turns one Attack from one Action card into a Ranged Attack.
      plays:
        - uncounted: One Attack from one Action card becomes Ranged.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Ghostly Elixir is discarded once used, and you can use only one Ghostly Elixir per turn. Left
      unused, the token is worth 1 Fame in final scoring.
    - Ghostly Elixir is usable only on your own turn.

orb-of-twilight:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Orb of Twilight S1']
  abilities:
    - label: One use
      text: Turns one Source die from black to gold, or from gold to black.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Orb of Twilight is discarded once used, and you can use only one Orb of Twilight per turn.
      Left unused, the token is worth 1 Fame in final scoring.
    - Orb of Twilight is usable only on your own turn.

staff-of-concealment:
  sources: [buddy, 'Shades of Tezla p. 3']
  doubt: >-
    This effect comes from a single transcription, which was not checked against the printed token.
  abilities:
    - label: One use
      text: >-
        Gives Move 2. For this turn, your moves provoke neither rampaging nor ambushing enemies, and
        enemies that pursue you neither move nor attack you.
      plays:
        - {move: 2}
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Staff of Concealment is discarded once used, and you can use only one Staff of Concealment per
      turn. Left unused, the token is worth 1 Fame in final scoring.
    - Staff of Concealment is usable only on your own turn.

vampiric-chalice:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Vampiric Chalice S2']
  abilities:
    - label: One use
      text: >-
        After this turn's combat, you may discard one Wound from your hand per enemy that you
        defeated, 4 at most.
      plays:
        - uncounted: >-
            After the combat, you may discard one Wound from hand per enemy defeated, 4 at most.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Vampiric Chalice is discarded once used, and you can use only one Vampiric Chalice per turn.
      Left unused, the token is worth 1 Fame in final scoring.
    - Vampiric Chalice is usable only on your own turn.

vial-of-toxin:
  sources: [buddy, 'Shades of Tezla p. 3', 'Compendium, Vial of Toxin S3']
  abilities:
    - label: One use
      text: >-
        Adds 3 to one source of physical Attack; in the Ranged and Siege Attack phase, it adds only
        2 to a Ranged Attack or 1 to a Siege Attack. The bonus disappears if that Attack stops being
        physical.
      plays:
        - uncounted: >-
            One physical Attack gets +3 in the Attack phase, or before that +2 if Ranged or +1 if
            Siege.
    - label: Instead
      text: Discard the token during an interaction for either 1 Fame or Influence 3.
      plays:
        - {influence: 3, when: during an interaction}
  points:
    - >-
      Vial of Toxin is discarded once used, and you can use only one Vial of Toxin per turn. Left
      unused, the token is worth 1 Fame in final scoring.
    - Vial of Toxin is usable only on your own turn.
