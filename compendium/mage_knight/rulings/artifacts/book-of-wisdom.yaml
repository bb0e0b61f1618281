section: Book of Wisdom
kind: artifact
filed_under: [book-of-wisdom]

rulings:
- id: book-of-wisdom-s1
  title: Gaining a dual-colored card
  question: Can Book of Wisdom gain a dual-colored Advanced Action?
  verdict: yes
  summary: >-
    The compendium's author lets Book of Wisdom gain a dual-colored Advanced Action when the card
    that you throw away matches either one of its two colors.
  standing: consensus
  asks:
    - >-
      Can Book of Wisdom take a dual-colored card? | Can Book of Wisdom gain a dual-colored Advanced
      Action? | book of wisdom dual color | I throw away a red card with Book of Wisdom, can I
      take a two-color card that is half red? | Yes. The compendium's author lets Book of Wisdom
      gain a dual-colored Advanced Action when the card thrown away matches either color.
    - >-
      Must Book of Wisdom match both of a card's colors? | Must Book of Wisdom match both colors
      of a dual-colored Advanced Action? | No. The compendium's author lets Book of Wisdom gain
      a dual-colored Advanced Action when the card thrown away matches either color.
  subjects: [ultimate-edition-dual-colored-action-cards]
  threads: [thread 3445563]
  added: true
