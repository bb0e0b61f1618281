section: Healing Ritual
kind: skill
hero: Arythea
filed_under: [healing-ritual]

rulings:
- id: healing-ritual-q1
  title: Finding the closest hero
  question: How is the closest Mage Knight determined for Healing Ritual?
  summary: >-
    For Healing Ritual, the closest Mage Knight is the one fewest hexes away in a straight count.
    Move costs, impassable terrain and gaps with no tile yet make no difference.
  standing: consensus
  asks:
    - >-
      Who is closest for Healing Ritual? | How is the closest Mage Knight determined for Healing
      Ritual? | healing ritual closest player | One rival is two hexes off across a lake and another
      three by land, who gets the Healing Ritual Wound? | For Healing Ritual, the closest Mage
      Knight is the one fewest hexes away in a straight count.
    - >-
      Does terrain affect distance for Healing Ritual? | Does terrain matter when measuring distance
      for Healing Ritual? | No. Move costs, impassable terrain and gaps with no tile make no difference
      to who is closest for Healing Ritual.
    - >-
      Is Healing Ritual's distance a straight count of hexes? | Is nearest for Healing Ritual
      as the crow flies, even over unexplored map? | Yes. For Healing Ritual, the closest Mage
      Knight is the one fewest hexes away, even across gaps with no tile.
  threads: [article 13417257, thread 962032]

- id: healing-ritual-q2
  title: Removing just one Wound
  question: Can Healing Ritual remove only one Wound when I hold more?
  verdict: yes
  summary: >-
    With Healing Ritual you can choose to remove a single Wound even when you hold several.
  standing: consensus
  asks:
    - >-
      Can Healing Ritual remove just one Wound? | Can Healing Ritual remove only one Wound when
      I hold more? | healing ritual only one wound | I have three Wounds and want to keep two,
      can I still use Healing Ritual? | Yes. With Healing Ritual you can choose to remove a single
      Wound even when you hold several.
    - >-
      Must Healing Ritual remove two Wounds? | Must Healing Ritual throw away two Wounds if possible?
      | Do I have to use the full amount of Healing Ritual? | No. With Healing Ritual you can
      choose to remove a single Wound even when you hold several.
  subjects: [wounds]
  threads: [thread 1615940]
  printed_as: Healing Ritual S2

- id: healing-ritual-q3
  title: Where a single Wound goes
  question: If Healing Ritual removes one Wound, can I choose where it goes?
  verdict: yes
  summary: >-
    When Healing Ritual removes just one Wound, you choose between the Wound pile and the nearest
    Mage Knight.
  standing: disputed
  dissent: A few players require that Wound to go to the other Mage Knight's hand.
  asks:
    - >-
      Can I choose where Healing Ritual's single Wound goes? | If Healing Ritual removes one Wound,
      can I choose where it goes? | healing ritual give wound optional | I have one Wound, can
      Healing Ritual pass it to my neighbour instead of the pile? | Can I use Healing Ritual without
      hurting anyone else? | Yes. Most players hold that when Healing Ritual removes just one
      Wound, you choose between the Wound pile and the nearest Mage Knight.
    - >-
      Must Healing Ritual's single Wound go to another player? | Must a single Wound from Healing
      Ritual go to the closest Mage Knight? | No. Most players hold that when Healing Ritual removes
      just one Wound, you choose between the Wound pile and the nearest Mage Knight.
  subjects: [wounds]
  threads: [thread 1615940]

- id: healing-ritual-q4
  title: Not during combat
  question: Can Healing Ritual be used during combat?
  verdict: no
  summary: >-
    Healing Ritual is a healing effect, as the hand symbol on its description card shows, so it
    cannot be used in combat.
  standing: consensus
  asks:
    - >-
      Can I use Healing Ritual in combat? | Can Healing Ritual be used during combat? | healing
      ritual in combat | I just took Wounds from an orc, can I use Healing Ritual before attacking?
      | Can Arythea dump wounds with Healing Ritual mid-fight? | No. Healing Ritual is a healing
      effect, so the Skill cannot be used in combat.
    - >-
      Is Healing Ritual a healing effect? | Does Healing Ritual count as a healing effect? | Yes.
      Healing Ritual bears the hand symbol of a healing effect, so the Skill cannot be used in
      combat.
  subjects: [healing, combat]
  references: [cure-o3]
  threads: [thread 1380018]

- id: healing-ritual-o5
  title: After the End of the Round Is Announced
  question: Can Healing Ritual be used after the end of the Round has been announced?
  verdict: yes
  summary: >-
    The lean is that Healing Ritual still works once the end of the Round is announced, with both
    Wounds going back to the Wound pile and none to another hero. As with most interactive Skills,
    the owner's benefit does not depend on the harm to others.
  standing: open
  dissent: >-
    It can be argued that the second Wound may be thrown away only by putting it into another
    hero's hand.
  asks:
    - >-
      Can I use Healing Ritual after End of Round is called? | Can Healing Ritual be used after
      the end of the Round has been announced? | healing ritual end of round | End of Round was
      called, can Arythea still throw away two Wounds with Healing Ritual? | Yes. The lean is
      that Healing Ritual still works once the end of the Round is announced, with both Wounds
      going to the Wound pile.
    - >-
      Where do Healing Ritual's Wounds go after End of Round? | Where does the second Healing
      Ritual Wound go in the last turns of a Round? | The lean is that once the end of the Round
      is announced, both Wounds from Healing Ritual go to the Wound pile.
  subjects: [end-of-round]
  references: [end-of-round-s2]
  cites: [Lost Legion p. 10]
  threads: [thread 1615940]
  added: true
