# What each kind of subject is to the product, and how its facts are put into words.
# The patterns are Jinja: `it` is the subject. See docs/formats.md.
basic-action: &action
  role: piece
  says: >-
    {{ name }} is {{ it.heroes | join(" and ") ~ "'s" if it.heroes else "a" }}
    {{ it.colours | join(" and ") }} {{ it.kind | replace("-", " ") | title }}.
  asks: ["What is the strong effect of {{ name }}?", "What color is {{ name }}?"]
  printed: card basic strong top bottom power color mana cost need whose replace
advanced-action: *action
spell:
  role: piece
  says: >-
    {{ name }} is a {{ it.colours | join(" and ") }} Spell, on one card with
    {{ subjects[it.other_side].name }}.
  asks: ["What mana does {{ name }} cost?"]
  printed: card basic strong top bottom power color mana cost need side other version cast
artifact:
  role: piece
  says: "{{ name }} is an Artifact."
  asks: ["What is the strong effect of {{ name }}?"]
  printed: card basic strong top bottom power throw away
tactic:
  role: piece
  says: "{{ name }} is {{ it.variants[0].time | title }} Tactic number {{ it.variants[0].number }}."
  asks: ["Which number is the Tactic {{ name }}?"]
  printed: card number day night
skill:
  role: piece
  says: >-
    {% set use = it.variants[0].frequency %}{{ name }} is a Skill of {{ it.heroes | join(", ") }}
    {%- if use in ("turn", "round") %}, used once a {{ "Round" if use == "round" else use }}{% endif %}.
  asks: ["How often can {{ name }} be used?", "Whose Skill is {{ name }}?"]
  printed: token whose often once per turn round
faction-token:
  role: piece
  says: >-
    {{ name }} is a reward token of the
    {{ it.variants[0].faction | replace("-", " ") | title }} faction.
  printed: reward
unit:
  role: ally
  question: What can the {{ name }} Unit do?
  says: >-
    {% set v = it.variants[0] %}{{ name }} is a level {{ v.level }} {{ v.tier | title }} Unit that
    costs {{ v.cost }} Influence.
    {% for v in it.variants %}{{ "The " ~ v.label ~ " one" if v.label else "It" }} has Armor {{ v.armor }}
    {%- for trait in it.traits + v.traits %}{{ " and" if loop.last else "," }} {{ subjects[trait].name }}{% endfor %}.
    {% endfor %}Recruited at: {{ facts.recruited_at | join(", ") }}.
  asks:
    - >-
      How much do {{ name }} cost? | How much Influence to recruit {{ name }}? | {{ name }} cost
      {{ it.variants[0].cost }} Influence to recruit.
    - >-
      Where can I recruit {{ name }}? | Where do I get {{ name }}? | {{ name }} can be recruited at:
      {{ facts.recruited_at | join(", ") }}.
    - What are the level and Armor of {{ name }}?
  printed: >-
    card cost price influence level armor resistance recruit where buy attack block move mana elite
    regular
enemy:
  role: opponent
  question: "{{ name }}: what are this enemy's numbers and abilities?"
  says: >-
    {% for v in it.variants if v.armor %}{{ name }}{{ " (" ~ v.label ~ ")" if v.label }}: a
    {{ v.pile }} enemy with Armor {{ v.armor }}
    {%- if v.elusive_armor %} ({{ v.elusive_armor }} unless blocked){% endif %},
    {% for a in v.attacks %}{{ " and " if not loop.first }}
    {%- if a.summons %}an attack that summons a {{ a.summons }} monster
    {%- else %}{{ a.element | replace("-", " ") | title if a.element != "physical" else "physical" }} Attack {{ a.value }}{% endif %}
    {%- else %}no attack{% endfor %}, worth {{ v.fame }} Fame.
    {% for trait in it.traits + v.traits if trait not in ("fire-attack", "ice-attack", "cold-fire", "multiple-attacks", "summoner") %}
    {{- "It has " if loop.first else " and " if loop.last else ", " }}{{ subjects[trait].name }}
    {{- " " ~ v.defend if trait == "defend" and v.defend }}{{ "." if loop.last }}
    {%- endfor %}
    {% endfor %}
  asks: ["What are the Armor and Attack of {{ name }}?", "How much Fame is {{ name }} worth?"]
  printed: token armor attack fame worth resistance trait color pile value element
trait: {role: trait}
site: {role: place, question: "{{ name }}: what are the rules of this site?",
  printed: reward loot conquer enemy defender level draw color token bonus}
terrain: {role: ground, question: "{{ name }}: what does it cost to enter?",
  printed: move cost enter point day night space}
scenario:
  role: mode
  printed: >-
    setup set up goal round tile countryside core map player solo cooperative competitive city level
    two three four long
hero: {role: player, question: "What are {{ name }}'s own cards and Skills?"}
mechanic: {role: rule}
topic: {role: rule}
