section: On Her Own
kind: skill
hero: Wolfhawk
filed_under: [on-her-own]

rulings:
- id: on-her-own-s1
  title: A House Rule to Strengthen It
  question: Is there a suggested house rule to make On Her Own stronger?
  verdict: yes
  summary: >-
    The compendium finds On Her Own weak and suggests a house rule: Influence 2, plus 2 more in
    a turn when you recruit no Unit with Influence. This is only an optional change, not the Skill's
    printed effect.
  standing: consensus
  asks:
    - >-
      Is there a house rule for On Her Own? | Is there a suggested house rule to make On Her Own
      stronger? | on her own house rule | Yes. An optional house rule makes On Her Own give Influence
      2, plus 2 more in a turn when you recruit no Unit with Influence.
    - >-
      How can we strengthen On Her Own? | Is On Her Own too weak? | How could we buff Wolfhawk's
      On Her Own? | The compendium finds On Her Own weak and suggests a house rule: Influence
      2, plus 2 more if you recruit no Unit with Influence that turn.
  added: true
