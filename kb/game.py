"""One game's rulings, ready to be asked. It never changes, so threads can share it."""

from collections.abc import Collection, Sequence
from typing import get_args

from compendium.errors import InputError, NotFoundError
from compendium.games import shipped_vectors
from compendium.records import HouseRule, Ruling, RulingKind, Subject
from compendium.words import title_case
from kb.catalog.merging import Catalog
from kb.indexes.graph import Chain, RulingGraph
from kb.indexes.numbering import Numbering
from kb.indexes.semantic import Meaning, Model
from kb.indexes.subject_masks import Ties
from kb.indexes.wordings import Wordings
from kb.indexes.words import Search
from kb.inference.reasoner import Reasoner
from kb.language.mentions import Resolver
from kb.lookup import Lookup
from kb.questions.fight_cues import CueReader
from kb.questions.guides import Guides
from kb.questions.reader import QuestionReader
from kb.questions.search_spelling import Spelling, spelling_of
from kb.storage.cache import Cache


class Game(Lookup):
    def __init__(
        self,
        slug: str,
        catalog: Catalog,
        cache: Cache,
        model: Model,
        house_rules: Sequence[HouseRule] = (),
        problems: Sequence[str] = (),
        name: str = "",
    ) -> None:
        super().__init__(catalog)
        self.house_rules = house_rules
        self.problems = problems
        """What is wrong with the stored files, for the user to mend."""
        self.slug = slug
        self.about = catalog.lore.about
        self.combat = catalog.lore.combat
        self.immunities = catalog.lore.inference.immunities
        self.effects = catalog.lore.inference.effects
        self.name = self.about.name or name or title_case(slug.replace("-", " "))
        self.sources = catalog.sources
        self.has_original_text = any(r.original and r.is_restated for r in self.rulings.values())
        self.resolver = Resolver(self.names, catalog.subjects, catalog.lore.lexicon)
        self.graph = RulingGraph(catalog)
        self.numbering = Numbering(catalog.rulings.values())
        self.search = Search(catalog, cache, self.numbering)
        self.ties = Ties(catalog, self.numbering)
        self.reasoner = Reasoner(catalog)
        self.reader = QuestionReader(catalog, self.names)
        self.cues = CueReader(catalog, self.names)
        self.guides = Guides(catalog.lore.guides, self.reader)
        self.wordings = Wordings(self.numbering.rulings, self.reader, cache)
        self.meaning = Meaning(model, self.numbering.rulings, cache, shipped_vectors(slug))
        self.kinds = [*get_args(RulingKind), *sorted({s.kind for s in self.subjects.values()})]

    def subject(self, name: str) -> Subject:
        return self.subjects[self.slugs_for(name)[0]]

    def node(self, name: str) -> str:
        """The id or slug of the ruling or subject with this name."""
        ruling = self.find_ruling(name)
        return ruling.id if ruling else self.subject(name).slug

    def rulings_on(self, slug: str) -> list[Ruling]:
        """Those in the subject's own section come first."""
        rulings = [self.rulings[id_] for id_ in self.graph.pointing_at(slug, "belongs_to")]
        return sorted(
            rulings,
            key=lambda ruling: (slug not in ruling.filed_under, self.ties.is_outranked(ruling)),
        )

    def explanation(self, slug: str) -> Ruling | None:
        return (
            self.rulings.get(self.subjects[slug].explained_by or "")
            if slug in self.subjects
            else None
        )

    def label(self, node: str) -> str:
        return self.rulings[node].label if node in self.rulings else self.subjects[node].name

    def path(self, start: str, end: str) -> Chain:
        return self.paths(start, end)[0]

    def paths(self, start: str, end: str, prefer_cited: bool = False) -> tuple[Chain, Chain | None]:
        nodes = self.node(start), self.node(end)
        chain, cited = self.graph.paths(*nodes, prefer_cited)
        if chain is None:
            raise NotFoundError("Nothing links {} to {}.".format(*map(self.label, nodes)))
        return chain, cited

    def spelling(self, text: str) -> Spelling:
        """Of a search, since `find` takes its words as they are."""
        return spelling_of(text, self.reader, self.search.has)

    def find(
        self, text: str, kind: str = "", subject: str = "", standing: Collection[str] = ()
    ) -> list[Ruling]:
        """Full-text search. A kind that has no sections finds the rulings on its subjects."""
        if kind and kind not in self.kinds:
            raise InputError(f"There is no kind “{kind}”.", self.kinds)
        found = self.search.find(
            text, kind or None, self.subject(subject).slug if subject else None
        )
        return [ruling for ruling in found if not standing or ruling.standing in standing]
