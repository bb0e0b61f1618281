# What each trait does on an enemy, in one line. The full rules are in basics/traits.yaml.

ambush-trait:
  gist: It can be provoked from up to 2 spaces away, but challenged only from an adjacent space.
arcane-immunity:
  gist: It ignores effects other than Attack and Block, though effects on its attack still work.
assassination:
  gist: Unblocked, all its damage goes to your Hero, never to Units.
brutal:
  gist: Unblocked, its attack deals double damage.
cold-fire:
  gist: Only Cold Fire Block counts in full against its Cold Fire Attack; other Block is halved.
cumbersome:
  gist: Each Move point spent in the Block phase lowers one of its attacks by 1; 0 counts as blocked.
defend:
  gist: Once per combat, it adds its Defend value to the Armor of the first enemy you attack that has no Defend bonus yet, possibly itself.
elusive:
  gist: Its higher Armor applies, except in the Attack phase after you have blocked all its attacks.
fire-attack:
  gist: Only Ice and Cold Fire Block count in full against its Fire Attack; other Block is halved.
fire-resistance:
  gist: Fire Attacks are halved; it ignores red cards' and red-mana Unit abilities' effects on it, except Attack and Block.
fortified:
  gist: In the Ranged and Siege phase only Siege Attacks reach it, and none if it is fortified twice.
ice-attack:
  gist: Only Fire and Cold Fire Block count in full against its Ice Attack; other Block is halved.
ice-resistance:
  gist: Ice Attacks are halved; it ignores blue cards' and blue-mana Unit abilities' effects on it, except Attack and Block.
multiple-attacks:
  gist: Each attack is blocked or deals damage separately; it counts as blocked only if all are blocked.
paralyze:
  gist: A Unit it would wound is destroyed; if it wounds your Hero, discard every non-Wound card in hand.
physical-resistance:
  gist: Physical Attacks against it, sideways cards included, are halved.
poison:
  gist: Units it wounds take two Wounds; each Wound to your hand adds another to your discard pile.
pursuit:
  gist: It moves one space toward its chosen Hero after that Hero's movement, or, if already adjacent, attacks where it legally can.
summoner:
  gist: A drawn enemy token replaces it while you block and take damage, then is discarded for no Fame.
swiftness-trait:
  gist: Blocking it takes double its Attack value; its damage is not doubled.
unfortified:
  gist: Sites and Walls do not fortify it, so Ranged Attacks reach it even there.
vampiric:
  gist: It gains 1 Armor this combat per Unit it wounds and per Wound it puts in a hand.
