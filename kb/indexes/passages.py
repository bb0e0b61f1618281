"""The stretch of a ruling that bears on a query, as plain text."""

from compendium.records import Ruling
from indexer import fulltext
from indexer.query import parse_query, unquoted
from kb.language.english import FILLER

_FILLER = frozenset(fulltext.terms(" ".join(FILLER)))


def plain(markdown: str) -> str:
    return " ".join(markdown.replace("\n- ", " ").replace("*", "").replace("~~", "").split())


def passage_of(ruling: Ruling, query: str) -> list[fulltext.Run]:
    """From the summary, unless another of its texts has more of the phrases or the words."""
    phrases, words = parse_query(query).phrases, set(fulltext.terms(unquoted(query)))
    wanted = words - _FILLER or (set() if phrases else words)
    texts = [ruling.body, *([ruling.original.whole] if ruling.original else [])]
    texts += [ruling.house_rule.text] if ruling.house_rule else []
    # These are shown only for a phrase that the main texts lack.
    asides = [ruling.dissent, ruling.note, ruling.formerly, ruling.title] if phrases else []
    texts += [text for text in asides if text and fulltext.phrase_spans(text, phrases)]

    def bearing(text: str) -> tuple[int, int]:
        quoted = sum(bool(fulltext.phrase_spans(text, [phrase])) for phrase in phrases)
        return quoted, len(wanted.intersection(fulltext.terms(text)))

    return fulltext.passage(max(map(plain, texts), key=bearing), wanted, phrases)
