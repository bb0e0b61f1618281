section: Beguile
kind: skill
hero: Braevalar
filed_under: [beguile]

rulings:
- id: beguile-s1
  title: At a fortified site
  question: How much Influence does Beguile give at a fortified site?
  summary: At a fortified site Beguile gives Influence 2 instead of 3.
  standing: consensus
  asks:
    - >-
      How much Influence does Beguile give at a fortified site? | beguile fortified site influence
      | I am recruiting at a Keep, what is Beguile worth? | At a fortified site Beguile gives
      Influence 2 instead of 3.
    - >-
      Does Beguile give Influence 3 at a fortified site? | No. At a fortified site Beguile gives
      Influence 2 instead of 3.
    - >-
      Does Beguile give less at a fortified site? | Is Beguile weaker in a castle or city? | Yes.
      At a fortified site Beguile gives Influence 2 instead of 3.
  subjects: [influence, keep, mage-tower, cities]
  threads: [article 20044907]
