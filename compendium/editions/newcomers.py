"""Square the ids that a user's imports took with those that we have given out since."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from compendium.editions.fingerprints import SKETCH_BYTES, unpack

_SAME_ENTRY = 0.5


class Settlement(NamedTuple):
    displaced: dict[str, str]
    """The built-in ids that the user's own entries hold, and what ours are called instead."""
    aliases: dict[str, str]
    """The user's ids for entries that we now restate, and our id for each."""
    strangers: dict[str, str]
    """The fingerprints of the user's entries that we do not have."""
    year: str

    def renamed(self, id_: str) -> str:
        return self.displaced.get(id_, id_)


def settle(newcomers: Mapping[str, str], published: Mapping[str, str], year: str) -> Settlement:
    """The user's id always keeps its meaning, since their house rules and links rest on it."""
    if not newcomers:
        return Settlement({}, {}, {}, year)
    ids = list(published)
    sketches = np.array([unpack(text).sketch for text in published.values()])
    twins = {}
    for id_, text in newcomers.items():
        likeness = (sketches.reshape(-1, SKETCH_BYTES) == unpack(text).sketch).mean(axis=1)
        alike = {ids[n]: likeness[n] for n in np.flatnonzero(likeness >= _SAME_ENTRY)}
        if alike:
            twins[id_] = id_ if id_ in alike else max(alike, key=alike.__getitem__)
    displaced = {}
    for id_ in (id_ for id_ in newcomers if id_ in published and twins.get(id_) != id_):
        displaced[id_] = f"{id_}-{year}"
        while displaced[id_] in newcomers or displaced[id_] in published:
            displaced[id_] += "-2"
    aliases = {id_: displaced.get(twin, twin) for id_, twin in twins.items() if twin != id_}
    strangers = {id_: text for id_, text in newcomers.items() if id_ not in twins}
    return Settlement(displaced, aliases, strangers, year)
