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
