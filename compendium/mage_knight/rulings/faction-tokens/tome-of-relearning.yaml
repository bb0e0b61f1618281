section: Tome of Relearning
kind: faction-token
filed_under: [tome-of-relearning]

rulings:
- id: tome-of-relearning-s1
  title: Which Skills Can Be Swapped
  question: Can Tome of Relearning swap out a Skill you have already flipped?
  verdict: yes
  summary: >-
    Tome of Relearning can trade away a flipped Skill, or even a competitive or cooperative Skill
    now in the center. The replacement arrives face up, and may be one of your own hero's Skills
    in the Common Skill offer.
  points:
    - >-
      The swap made by Tome of Relearning is permanent: the Skills are not traded back after one
      use.
  standing: official
  asks:
    - >-
      Can Tome of Relearning swap a flipped Skill? | can i trade a used skill with tome of relearning
      | Can Tome of Relearning swap out a Skill you have already flipped? | tome of relearning
      flipped skill | My interactive skill is in the center, can I trade it with Tome of Relearning?
      | Yes. Tome of Relearning can trade away a flipped Skill, or even an interactive Skill now
      in the center.
    - >-
      Can Tome of Relearning take my own Hero's Skill? | Can Tome of Relearning take my own Skill
      from the Common Skill offer? | Yes. Tome of Relearning can take one of your own Hero's Skills
      from the Common Skill offer.
    - >-
      Does the Tome of Relearning Skill arrive face up? | Is the new skill from Tome of Relearning
      ready to use? | Yes. The Skill gained through Tome of Relearning arrives face up.
    - >-
      Is the Tome of Relearning swap permanent? | Is the Skill swap from Tome of Relearning permanent?
      | Yes. The Skill swap made by Tome of Relearning is permanent.
  subjects: [skill-tokens, common-skill-offer]
  cites: ['Shades of Tezla, FAQ']
  threads: [thread 1500828, thread 3312675]

- id: tome-of-relearning-s2
  title: With Circlet of Proficiency
  question: >-
    Can Tome of Relearning and Circlet of Proficiency let you use one Skill twice in a turn?
  verdict: yes
  summary: >-
    In a single turn you can use a once-a-turn Skill, trade it away with Tome of Relearning, regain
    it unused with Circlet of Proficiency and use it again.
  points:
    - Regaining the Skill takes the strong effect of Circlet of Proficiency.
    - >-
      The compendium's author would allow Tome of Relearning with Circlet of Proficiency as an
      exception to the usual ban on using one Skill twice in a turn.
  standing: consensus
  asks:
    - >-
      Can Circlet of Proficiency regain a Skill swapped by Tome of Relearning? | Can Tome of Relearning
      and Circlet of Proficiency let you use one Skill twice in a turn? | Is a Skill swapped by
      Tome of Relearning fresh when relearned with Circlet of Proficiency? | tome of relearning
      circlet | I used a skill and swapped it with the Tome, can the Circlet get it back for another
      go? | Is there a Tome of Relearning combo for repeating a skill? | Yes. In one turn you
      can use a Skill, trade it with Tome of Relearning, regain it with the strong Circlet of
      Proficiency and use it again.
  subjects: [circlet-of-proficiency, skill-tokens]
  threads: [thread 1500828]
