section: Banner of Courage
kind: artifact
filed_under: [banner-of-courage]

rulings:
- id: banner-of-courage-s1
  title: On a wounded Unit
  question: Can Banner of Courage be used while its Unit is wounded?
  verdict: yes
  summary: Banner of Courage can ready the Unit carrying it even while that Unit is wounded.
  standing: consensus
  asks:
    - >-
      Does Banner of Courage work on a wounded Unit? | Can Banner of Courage be used while its
      Unit is wounded? | Can Banner of Courage ready a wounded Unit? | banner of courage wounded
      unit | The Unit holding Banner of Courage took a Wound, can I still flip the Banner? | Does
      Banner of Courage untap an injured troop? | Yes. Banner of Courage can ready the Unit carrying
      it even while that Unit is wounded.
  subjects: [wounds, units]
  threads: [article 13345745]
