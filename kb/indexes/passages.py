"""The stretch of a ruling that bears on a query, as plain text."""

from compendium.records import Ruling
from indexer import fulltext
from indexer.query import parse_query


def plain(markdown: str) -> str:
    return " ".join(markdown.replace("\n- ", " ").replace("*", "").replace("~~", "").split())


def passage_of(ruling: Ruling, query: str) -> list[fulltext.Run]:
    """From the summary, unless the original has more of the words."""
    wanted = set(parse_query(query).terms)
    texts = [plain(ruling.body), *([plain(ruling.original.whole)] if ruling.original else [])]
    texts += [plain(ruling.house_rule.text)] if ruling.house_rule else []
    best = max(texts, key=lambda text: len(wanted.intersection(fulltext.terms(text))))
    return fulltext.passage(best, wanted)
