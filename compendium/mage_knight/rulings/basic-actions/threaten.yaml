section: Threaten
kind: basic-action
filed_under: [threaten]

rulings:
- id: threaten-s1
  title: Reputation drops at once
  question: Is the Reputation for strong Threaten lost immediately?
  verdict: yes
  summary: >-
    Strong Threaten costs its 1 Reputation right away, and the Ultimate Edition card no longer
    delays the loss to the turn's end. Played during an interaction, it leaves that interaction's
    Reputation modifier unchanged, since the modifier was applied at the start.
  points:
    - >-
      If you play strong Threaten before the interaction, such as with Learning in the Movement
      phase, the interaction uses your lowered Reputation.
    - >-
      Older copies of Threaten put the loss at the end of the turn; prefer the Ultimate Edition's
      wording.
  standing: official
  asks:
    - >-
      Does Threaten cost Reputation immediately? | Is the Reputation for strong Threaten lost
      immediately? | Yes. Strong Threaten costs its 1 Reputation right away.
    - >-
      When do I lose Reputation for Threaten? | threaten rep timing | Strong Threaten costs its
      1 Reputation right away; older copies that say the end of the turn are superseded.
    - >-
      Does Threaten's Reputation loss wait until end of turn? | My Threaten says end of turn,
      is that still right? | No. Strong Threaten costs its 1 Reputation right away; older copies
      that say the end of the turn are superseded.
    - >-
      Does Threaten worsen the current interaction's modifier? | Does Threaten worsen my Reputation
      modifier for the Unit that I am recruiting now? | No. Strong Threaten played during an interaction
      leaves its Reputation modifier unchanged, since that was applied at the start.
    - >-
      Does Threaten played before an interaction lower its Reputation? | does threaten in the
      movement phase affect my rep when i then interact | Yes. If you play strong Threaten before
      an interaction, that interaction uses your lowered Reputation.
  subjects: [reputation, interaction-with-locals]
  references: [combat-q16, noble-manners-s3, thugs-o3]
  cites: [Lost Legion p. 9]
  threads: [thread 3320595, thread 3577066]
  added: true
