section: Heroic Tale
kind: advanced-action
filed_under: [heroic-tale]

rulings:
- id: heroic-tale-s1
  title: Recruit, then disband
  question: Does Heroic Tale reward a Unit you recruit and then disband in the same interaction?
  verdict: yes
  summary: >-
    Heroic Tale gives its Fame and Reputation for both recruits, even if you disband the first
    to make room for the second in the same interaction.
  standing: official
  asks:
    - >-
      Does Heroic Tale count a Unit that I then disband? | Does Heroic Tale reward a Unit you
      recruit and then disband in the same interaction? | Does Heroic Tale count each Unit recruited,
      even a disbanded one? | heroic tale disband | I have one slot and hired two units in a row
      with Heroic Tale, do I score both? | Do I keep the Heroic Tale rep and xp for a troop I
      fired straight away? | Yes. Heroic Tale rewards both recruits, even if you disband the first
      to make room for the second in the same interaction.
  subjects: [recruiting, fame, reputation]
  cites: ['Official FAQ, Cards']
  threads: [article 8495557]
