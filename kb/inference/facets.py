"""What is known of a subject, as the steps that an inference may take from it."""

from collections.abc import Iterator, Mapping

from compendium.records import Subject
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
    doer = f"The {subject.name} {subject.kind.title()}" if subject.role == "ally" else subject.name
    steps += [
        Step(subject.slug, f"does:{name}", f"{doer} {effect.says}", shown_by=shown_by)
        for name, effect in effects.items()
        if (shown_by := effect.cards.get(subject.slug))
    ]
    return facets | {step.facet: step for step in steps}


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
