section: Mass Expose
kind: spell
filed_under: [mass-expose]

rulings:
- id: mass-expose-q1
  title: After Earthquake
  question: >-
    Can you cast Earthquake for its fortified bonus and then remove the fortifications with Mass
    Expose?
  verdict: yes
  summary: >-
    In a City assault you may cast Earthquake first, taking 4 Armor off every fortified defender,
    and then remove their fortifications with Mass Expose. The lower Armor stays.
  standing: consensus
  asks:
    - >-
      Can I cast Earthquake and then Mass Expose? | Can you cast Earthquake for its fortified
      bonus and then remove the fortifications with Mass Expose? | mass expose + earthquake |
      I cast Earthquake on the City, can I follow with Mass Expose and shoot everyone? | Is it
      legal to leave a whole garrison weak and unprotected with Earthquake and Mass Expose? |
      Yes. You may cast Earthquake first, taking 4 Armor off every fortified defender, and then
      remove their fortifications with Mass Expose.
    - >-
      Does Earthquake's reduction stay after Mass Expose? | Does Earthquake's larger Armor reduction
      remain after Mass Expose? | Yes. The Armor that fortified defenders lost to Earthquake stays
      lost after Mass Expose removes their fortifications.
  subjects: [earthquake, fortified]
  references: [earthquake-q2, expose-s1]
  threads: [article 21973188, article 9045874]
  printed_as: Mass Expose S1
