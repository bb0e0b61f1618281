section: Sword of Justice
kind: artifact
filed_under: [sword-of-justice]

rulings:
- id: sword-of-justice-s1
  title: Doubling in the Attack phase
  question: Does strong Sword of Justice double attacks in the Ranged and Siege Attack phase?
  verdict: no
  summary: >-
    Strong Sword of Justice doubles physical attacks in the Attack phase alone, not in the Ranged
    and Siege Attack phase.
  points:
    - >-
      Strong Sword of Justice removes Physical Resistance for the whole turn, the Ranged and Siege
      Attack phase included, except from enemies with Arcane Immunity.
    - >-
      Sword of Justice thrown away in the Ranged and Siege Attack phase still doubles physical
      attacks once the Attack phase comes.
  standing: consensus
  asks:
    - >-
      Does Sword of Justice double attacks in the Ranged phase? | Does strong Sword of Justice
      double attacks in the Ranged and Siege Attack phase? | sword of justice double ranged |
      No. Strong Sword of Justice doubles physical attacks in the Attack phase alone.
    - >-
      When does Sword of Justice double attacks? | In which phase does Sword of Justice double
      physical Attacks? | I broke Sword of Justice at the start of combat, is my Siege Attack
      doubled? | Strong Sword of Justice doubles physical attacks in the Attack phase alone, even
      if played in the Ranged and Siege Attack phase.
    - >-
      Does Sword of Justice double only in the Attack phase? | Is the Sword's doubling melee only?
      | Yes. Strong Sword of Justice doubles physical attacks in the Attack phase alone.
    - >-
      Does Sword of Justice remove Physical Resistance all turn? | Yes. Strong Sword of Justice
      removes Physical Resistance for the whole turn, except from enemies with Arcane Immunity.
  subjects: [attack-phase, ranged-attack, siege-attack, physical-resistance]
  threads: [thread 1091361, article 45982557]

- id: sword-of-justice-s2
  title: Playing before a knockout
  question: Can I play strong Sword of Justice before being knocked out?
  verdict: yes
  summary: >-
    Strong Sword of Justice can be played before a knockout empties your hand, and the physical
    attacks of your Units and Skills are then doubled in the Attack phase. Early play is legal
    because removing Physical Resistance already matters in the Ranged and Siege phase.
  points:
    - >-
      Basic Sword of Justice has to wait for the Attack phase, unless an effect such as the black
      mana Siege ability of Altem Mages lets it be played earlier.
  standing: consensus
  asks:
    - >-
      Can I play strong Sword of Justice before a knockout? | Can I play strong Sword of Justice
      before being knocked out? | sword of justice knockout | I will lose my hand to damage, can
      I break Sword of Justice now so my Units hit double? | Yes. Strong Sword of Justice can
      be played before a knockout, and still doubles your Units' and Skills' physical attacks
      in the Attack phase.
    - >-
      Can I play Sword of Justice before blocking? | Can Sword of Justice be played before the
      Block phase? | Depends. Strong Sword of Justice can be played in the Ranged and Siege phase,
      but the basic effect normally waits for the Attack phase.
    - >-
      When can I play basic Sword of Justice? | How early in a fight can I use the basic Sword
      of Justice? | Basic Sword of Justice waits for the Attack phase, unless an effect such as
      the Altem Mages' Siege ability allows it earlier.
    - >-
      Does Sword of Justice remove Physical Resistance in the Ranged phase? | Does Sword of Justice
      remove Physical Resistance for Ranged Attacks? | Yes. Strong Sword of Justice's removal
      of Physical Resistance already counts in the Ranged and Siege Attack phase.
  subjects: [knockout, physical-resistance]
  references: [sword-of-justice-s6, soul-harvester-s2]
  threads: [article 27958366]

- id: sword-of-justice-s3
  title: Attacks from any source
  question: Does strong Sword of Justice affect attacks from Units and Skills?
  verdict: yes
  summary: >-
    Strong Sword of Justice doubles the physical attacks of Deed cards, Skills and Units alike.
  standing: consensus
  asks:
    - >-
      Does Sword of Justice double Units and Skills? | Does strong Sword of Justice affect attacks
      from Units and Skills? | sword of justice doubles units | I broke Sword of Justice, do my
      Swordsmen attack for double? | Do my troops and skill tokens hit harder with the strong
      Sword? | Yes. Strong Sword of Justice doubles the physical attacks of Deed cards, Skills
      and Units alike.
    - >-
      Does Sword of Justice double only cards? | Is the doubling of Sword of Justice limited to
      Deed cards? | No. Strong Sword of Justice doubles the physical attacks of Deed cards, Skills
      and Units alike.
  subjects: [units, skill-tokens]
  threads: [article 14343971, article 11825704]

- id: sword-of-justice-q4
  title: One combined attack
  question: Can the Attack from basic Sword of Justice be split between separate attacks?
  verdict: no
  summary: >-
    All the Attack from basic Sword of Justice goes into a single attack on one enemy or group.
  points:
    - >-
      With strong Sword of Justice, the doubled Attacks of separate cards, Units and Skills can
      go against different targets.
  standing: consensus
  asks:
    - >-
      Can I split basic Sword of Justice into separate attacks? | Can the Attack from basic Sword
      of Justice be split between separate attacks? | split sword of justice attack | I discarded
      three cards to Sword of Justice, can I attack two enemies separately? | No. All the Attack
      from basic Sword of Justice goes into a single attack on one enemy or group.
    - >-
      Must basic Sword of Justice hit one group? | Must the basic Sword of Justice points be used
      against one group? | Yes. All the Attack from basic Sword of Justice goes into a single
      attack on one enemy or group.
    - >-
      Can Sword of Justice hit several targets separately? | Can the Sword take several swings
      at different targets? | Depends. Basic Sword of Justice makes one attack, but separate Attacks
      doubled by the strong Sword can go against different targets.
    - >-
      Can Attacks doubled by Sword of Justice go to different targets? | Can attacks doubled by
      strong Sword of Justice hit different enemies? | Yes. With strong Sword of Justice, the
      doubled Attacks of separate cards, Units and Skills can go against different targets.
  subjects: [grouping-enemies]
  threads: [article 27958366]

- id: sword-of-justice-s5
  title: Which kills give Fame
  question: Does Sword of Justice give Fame for enemies defeated before it was played?
  verdict: yes
  summary: >-
    Sword of Justice gives 1 extra Fame per enemy you defeat during the turn, however you do it
    and even before the Sword was played. Summoned monsters and Volkare are excluded.
  standing: consensus
  asks:
    - >-
      Do earlier kills give Sword of Justice Fame? | Does Sword of Justice give Fame for enemies
      defeated before it was played? | I killed an orc with Ranged Attack and played Sword of
      Justice later, is that +1 Fame? | Do I get the Sword's bonus xp for kills made with other
      cards? | Yes. Sword of Justice gives 1 Fame per enemy that you defeat that turn, by any
      means and even before the Sword was played.
    - >-
      Which kills give Sword of Justice Fame? | Which defeated enemies count for the Fame of Sword
      of Justice? | Sword of Justice gives 1 Fame for every enemy that you defeat that turn, except
      summoned monsters and Volkare.
    - >-
      Do summoned monsters or Volkare give Sword of Justice Fame? | sword of justice fame summoned
      monster | Does Volkare give the extra Fame of Sword of Justice? | No. Summoned monsters
      and Volkare give no extra Fame for Sword of Justice.
  subjects: [fame, summoner, volkare]
  references: [soul-harvester-o3]
  threads: [article 14137357]

- id: sword-of-justice-s6
  title: Combined with Altem Mages
  question: Can Sword of Justice be combined with the abilities of Altem Mages?
  verdict: depends
  summary: >-
    Altem Mages can turn the Attack of basic Sword of Justice into Siege or Cold Fire, and can
    make the attacks doubled by the strong Sword Cold Fire. Their black mana Siege ability does
    not combine with the strong Sword, whose doubling is confined to the Attack phase.
  standing: consensus
  asks:
    - >-
      Does Sword of Justice combine with Altem Mages? | Can Sword of Justice be combined with
      the abilities of Altem Mages? | Depends. Altem Mages can make basic Sword of Justice Siege
      or Cold Fire, but attacks doubled by the strong Sword only Cold Fire.
    - >-
      Can Altem Mages make Sword of Justice's doubled attacks Siege? | Can Altem Mages make attacks
      doubled by Sword of Justice into Siege Attacks? | No. Strong Sword of Justice doubles only
      in the Attack phase, so it does not combine with the Altem Mages' Siege ability.
    - >-
      Can Altem Mages make Sword of Justice Cold Fire? | I broke Sword of Justice, can Altem Mages
      turn the doubled attacks into Cold Fire? | Yes. Altem Mages can give Cold Fire to basic
      Sword of Justice and to attacks doubled by the strong Sword.
    - >-
      Can Altem Mages make basic Sword of Justice Siege? | Can Altem Mages let me use the basic
      Sword as siege? | Yes. Altem Mages can turn the Attack of basic Sword of Justice into Siege.
  subjects: [altem-mages]
  references: [bow-of-starsdawn-o5]
  threads: [article 27958366, article 10683275]

- id: sword-of-justice-s7
  title: Doubling comes last
  question: Does strong Sword of Justice double bonuses such as that of Ambush?
  verdict: yes
  summary: >-
    Strong Sword of Justice doubles last, after bonuses are added. Basic Rage (2) with strong
    Ambush (+2) makes 4, doubled to Attack 8, all against one enemy group.
  points:
    - >-
      A further physical Attack played afterward, such as a second Rage, is also doubled by strong
      Sword of Justice and can go against another enemy or group.
  standing: consensus
  asks:
    - >-
      Does Sword of Justice double the Ambush bonus? | Does strong Sword of Justice double bonuses
      such as that of Ambush? | Yes. Strong Sword of Justice doubles last, after bonuses such
      as Ambush's are added.
    - >-
      Which comes first, bonuses or Sword of Justice's doubling? | In what order do Ambush and
      Sword of Justice modify an Attack? | sword of justice ambush | I have strong Ambush, strong
      Sword of Justice and basic Rage, is that 6 or 8? | Do I add extras first or double first
      with the Sword? | Strong Sword of Justice doubles last, so basic Rage with strong Ambush
      makes 4, doubled to Attack 8.
  subjects: [ambush]
  threads: [article 20609878]

- id: sword-of-justice-s8
  title: No discarding Wounds
  question: Can Wounds be discarded for basic Sword of Justice?
  verdict: no
  summary: >-
    Wounds cannot be among the cards that you discard for the Attack of basic Sword of Justice.
  standing: consensus
  asks:
    - >-
      Can I discard Wounds for Sword of Justice? | Can Wounds be discarded for basic Sword of
      Justice? | Do Wounds count as cards to discard for Sword of Justice? | sword of justice
      discard wounds | My hand is full of Wounds, can I pitch them to the Sword for Attack 3 each?
      | No. Wounds cannot be discarded for basic Sword of Justice.
  subjects: [wounds]
  threads: [thread 2427802]
  added: true

- id: sword-of-justice-s9
  title: Against Arcane Immunity
  question: >-
    Does strong Sword of Justice remove Physical Resistance from an enemy with Arcane Immunity?
  verdict: no
  summary: >-
    An enemy with Arcane Immunity keeps its Physical Resistance against strong Sword of Justice.
  standing: consensus
  asks:
    - >-
      Does Sword of Justice strip an Arcane Immune enemy's Resistance? | Does strong Sword of
      Justice remove Physical Resistance from an enemy with Arcane Immunity? | sword of justice
      arcane immunity | No. An enemy with Arcane Immunity keeps its Physical Resistance against
      strong Sword of Justice.
    - >-
      Do Arcane Immune enemies keep Physical Resistance against Sword of Justice? | I broke the
      Sword against a magic-immune enemy, does it still resist physical attacks? | Yes. An enemy
      with Arcane Immunity keeps its Physical Resistance against strong Sword of Justice.
    - >-
      What does Arcane Immunity do against Sword of Justice? | Does Arcane Immunity protect an
      enemy from strong Sword of Justice? | An enemy with Arcane Immunity keeps its Physical Resistance
      against strong Sword of Justice.
  subjects: [arcane-immunity, physical-resistance]
  threads: [article 19690989]
  added: true
