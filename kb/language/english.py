"""The little English grammar that reading a question takes. None of it is about any game."""

import re

ASKS_FOR_A_VALUE = re.compile(r"(?:^|[.?!,] )(?:how (?:much|many|big|far)|which|what)\b", re.I)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FILLER = _set(
    """a an the i im ive id me my we our us you your u he she his her it its they them their is are
    am was were be been do does did can could may would should shall of to for in on at by and or
    if so that this there then what whats which who how hows with about as have has had just please
    ok okay really actually like get got"""
)
"""Words that say nothing of what a question is about."""

LISTING = _set(
    """vs versus v plus x with and against the a an how what does do is are interact interacts
    interaction between work works together combine combined combo mean means explain rules
    rulings"""
)
"""All that may stand around the names in "X vs Y" or "how does X interact with Y"."""

AROUND_NAMES = FILLER | LISTING | _set("happens when affect affects use used using play card cards")
"""All that may stand around the names in "can I use X on Y"."""

BEFORE_A_NAME = _set(
    """a an the my his her their our your another other own owned opponents enemy each per two
    play plays played playing use uses used using cast casts casting with vs versus does is and
    strong powered basic recruit hire conquered unconquered"""
)
AFTER_A_NAME = _set("card skill spell unit tactic token ability trait vs versus with and")

BEFORE_A_VERB = _set("i we you u he she they just still")
AFTER_A_VERB = _set("my his her their our your it them")

LOOKING_UP = _set(
    """mean means meaning explain rule rules work works text say says wording give gives effect
    effects ability abilities stats numbers much many exactly again tell"""
)
"""What may stand beside any name in a request for its facts."""

MODALS = {
    **dict.fromkeys(("can", "could", "may"), "can"),
    **dict.fromkeys(("must", "need", "should"), "must"),
    **dict.fromkeys(("do", "does", "did", "will", "would", "have", "has"), "do"),
    **dict.fromkeys(("is", "are", "am", "was", "were"), "is"),
    **dict.fromkeys(("cant", "dont", "doesnt", "isnt", "arent", "wont"), "not"),
}
"""The words that open a yes-or-no question, by what they ask."""

_NUMBERS = "two three four five six seven eight nine ten"
NUMBERS = {word: number for number, word in enumerate(_NUMBERS.split(), 2)}
"""Without "one", which is seldom a quantity: "in one go", "this one"."""

PERSONS = _set("i we you u they")
ASKS_LEAVE = re.compile(r"\b(?:ok|okay|allowed|legal|possible|(?:can|do|must) (?:i|we|you|u))\b")
OPENS_A_CONDITION = _set("if when while in at on during after before")

PARAPHRASES = [
    (re.compile(rf" (?:{pattern})(?= )"), f" {plain}")
    for pattern, plain in (
        ("(?:have|has|need|needs|required|forced) to|gotta", "must"),
        ("(?:is it )?(?:allowed|able|ok|okay|legal|possible)(?: to)?", "can"),
        ("in order to", "to"),
        ("cannot|can not", "cant"),
        ("when in|while in|while on|while at|when on|when at", "in"),
    )
]

WEIGHTLESS = _set(
    """a an the i im ive me my we our us you your u of that this there then so just please really
    actually still also even ever some"""
)
"""Words that can come and go while a question stays the same."""

ALIKE = {
    **dict.fromkeys(("at", "on", "into", "onto", "to", "during", "inside", "against", "vs"), "in"),
    **dict.fromkeys(("play", "cast"), "use"),
    **dict.fromkeys(("played", "casted"), "used"),
    **dict.fromkeys(("gain", "earn", "receive"), "get"),
    **dict.fromkeys(("when", "while"), "if"),
    **dict.fromkeys(("it", "them"), "it"),
    **dict.fromkeys(("each", "per"), "every"),
}

ASKING_HOW = _set(
    "work works rules explain overview outline summary guide steps sequence procedure exactly"
)
"""What stands around a topic in a request for all of it."""

OWNING = _set("my our recruit recruited hire hired")
"""Before a name that a Unit and an enemy share, these mean the Unit."""
