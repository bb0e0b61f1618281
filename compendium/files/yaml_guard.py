"""Look a YAML text over before it is built, since a few lines of it can fill any memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import yaml

from compendium import limits
from compendium.errors import InputError, TooLargeError


@dataclass
class _Open:
    anchor: str | None
    values_before: int
    keys: set[str] | None = None
    children: int = 0


@dataclass
class _Tally:
    values: int = 0
    aliased: int = 0
    sizes: dict[str | None, int] = field(default_factory=dict)
    open: list[_Open] = field(default_factory=list)

    def count(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self.values += 1
            if event.anchor:
                self.sizes[event.anchor] = 1 + len(event.value) // 100
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = self.open.pop()
            self.sizes[closed.anchor] = self.values + self.aliased - closed.values_before
        elif isinstance(event, yaml.AliasEvent):
            # An anchor that is still open would contain itself.
            self.aliased += self.sizes.get(event.anchor, limits.YAML_ALIASED_VALUES + 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            keys = set[str]() if isinstance(event, yaml.MappingStartEvent) else None
            self.open.append(_Open(event.anchor, self.values + self.aliased, keys))
            self.values += 1


def guard(events: Iterable[yaml.Event], name: str) -> None:
    tally = _Tally()
    for event in events:
        if isinstance(event, yaml.NodeEvent) and tally.open:
            _refuse_a_repeated_key(tally.open[-1], event, name)
        tally.count(event)
        if len(tally.open) > limits.YAML_DEPTH:
            raise too_deep(_place(event, name))
        if tally.values > limits.YAML_VALUES:
            raise TooLargeError(f"{name}: YAML can hold {limits.YAML_VALUES:,} values at most.")
        if tally.aliased > limits.YAML_ALIASED_VALUES:
            raise TooLargeError(
                f"{_place(event, name)}: YAML aliases must follow their anchors, and can "
                f"stand for {limits.YAML_ALIASED_VALUES:,} values at most."
            )


def too_deep(place: str) -> TooLargeError:
    return TooLargeError(f"{place}: YAML can be nested {limits.YAML_DEPTH} deep at most.")


def _place(event: yaml.Event, name: str) -> str:
    return f"{name}, line {event.start_mark.line + 1 if event.start_mark else 1}"


def _refuse_a_repeated_key(parent: _Open, event: yaml.Event, name: str) -> None:
    """PyYAML would keep the last and drop the first without a word."""
    if parent.keys is not None and parent.children % 2 == 0 and isinstance(event, yaml.ScalarEvent):
        if event.value in parent.keys:
            raise InputError(f"{_place(event, name)}: “{event.value[:80]}” is given twice.")
        parent.keys.add(event.value)
    parent.children += 1
