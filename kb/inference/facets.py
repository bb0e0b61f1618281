"""What is known of a subject, as the steps that an inference may take from it."""

from collections.abc import Iterator, Mapping

from compendium.records import Play, Subject
from compendium.records.profile import Effect
from kb.inference.steps import Step

Facets = dict[str, Step | None]
"""Each facet, and the step to it. What a subject is itself takes no step."""


def facets_of(
    subject: Subject, subjects: Mapping[str, Subject], effects: Mapping[str, Effect]
) -> Facets:
    facets: Facets = {f"is:{subject.slug}": None}
    if subject.role == "trait":
        return facets | {f"trait:{subject.slug}": None}
    steps = [*_printed(subject), *_traits(subject, subjects)]
    done = _deeds(subject)
    steps += [
        doing(subject, name, effect)
        for name, effect in effects.items()
        if name in done or subject.slug in effect.cards
    ]
    return facets | {step.facet: step for step in steps}


def doing(subject: Subject, name: str, effect: Effect) -> Step:
    doer = f"{subject.name} ({subject.kind})" if subject.role == "ally" else subject.name
    shown_by = effect.cards.get(subject.slug, subject.explained_by)
    return Step(subject.slug, f"does:{name}", f"{doer} {effect.says}", shown_by=shown_by)


def _deeds(subject: Subject) -> set[str]:
    """The names of the effects that its facts show."""
    abilities = subject.facts.abilities if subject.facts else ()
    return {deed for ability in abilities for play in ability.plays for deed in _deeds_of(play)}


def _deeds_of(play: Play) -> Iterator[str]:
    yield from (change.does for change in play.changes)
    if play.attack is not None:
        yield from ("attacks", f"{play.type}-attack", f"{play.element}-attack")
    amounts = {"blocks": play.block, "moves": play.move, "heals": play.heal}
    amounts["influences"] = play.influence
    yield from (name for name, amount in amounts.items() if amount is not None)


def _printed(subject: Subject) -> Iterator[Step]:
    slug, name, kind = subject.slug, subject.name, subject.kind.replace("-", " ").title()
    is_a = f"{'are' if subject.role == 'ally' else 'is'} {'an' if kind[0] in 'AEIO' else 'a'}"
    yield Step(slug, f"kind:{subject.kind}", f"{name} {is_a} {kind}")
    for colour in subject.colours:
        yield Step(slug, f"colour:{colour}", f"{name} is {colour}")
    for icon in subject.icons:
        for facet in ("icon", "only-icon") if len(subject.icons) == 1 else ("icon",):
            yield Step(slug, f"{facet}:{icon}", f"{name} has the {icon.title()} icon")


def _traits(subject: Subject, subjects: Mapping[str, Subject]) -> Iterator[Step]:
    # A unit's resistance protects the unit. The rulings on traits are about enemies.
    if subject.role != "opponent":
        return
    has = "have" if subject.name.endswith("s") else "has"
    holders = [(subject.name, subject.traits)]
    holders += [(f"{subject.name} ({v.label} token)", v.traits) for v in subject.variants]
    for holder, traits in holders:
        for trait in filter(subjects.__contains__, traits):
            doubtful = trait in subject.doubtful_traits
            text = f"{holder} {has} {subjects[trait].name}" + (
                " (not confirmed)" if doubtful else ""
            )
            yield Step(subject.slug, f"trait:{trait}", text, doubtful)
