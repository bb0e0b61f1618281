section: Orb of Twilight
kind: faction-token
filed_under: [orb-of-twilight]

rulings:
- id: orb-of-twilight-s1
  title: By Day or Night
  question: Can both options of Orb of Twilight be chosen by day and by night?
  verdict: yes
  summary: >-
    Both options of Orb of Twilight are open by day and by night. Under the Friendly Mana variant,
    you might require a player who makes a die black by day or gold by night to use that die.
  standing: consensus
  asks:
    - >-
      Can Orb of Twilight make a die black by day? | Can both options of Orb of Twilight be chosen
      by day and by night? | orb of twilight black during day | It's night, can I set a die to
      gold with Orb of Twilight? | Yes. Both options of Orb of Twilight are open by day and by
      night.
    - >-
      Is Orb of Twilight limited by day or night? | Is Orb of Twilight restricted by Day or Night?
      | No. Both options of Orb of Twilight are open by day and by night.
    - >-
      How does Orb of Twilight work with Friendly Mana? | How does the Orb work with Friendly
      Mana? | Under Friendly Mana, you might require a player whose Orb of Twilight makes a die
      black by day or gold by night to use that die.
  subjects: [day-and-night]
