"""The fields that replies copy from a record as they stand, each with its API description.

Payloads pick these, and the API's schemas take their types from the record. So a field that is
added here appears in the API, its OpenAPI description and `--json`.
"""

RULING = {
    "id": "",
    "label": "How to cite it",
    "section": "",
    "section_kind": "",
    "hero": "",
    "kind": "",
    "title": "",
    "question": "What the verdict answers. It may be the reverse of yours",
    "verdict": "",
    "points": "The several things that a long entry settles",
    "standing": "",
    "dissent": "The other view",
    "note": "Where the source slips, what it means",
    "subjects": "Slugs of what it rules on",
    "mentions": "Slugs of what it only names",
    "references": "Ids of the rulings that it cites",
    "same_rule": "Ids of the entries that state this very rule",
    "corrections": "Slips of the source that were mended",
    "edition_note": "Set where the imported edition has reworded or dropped it",
    "states_facts": "Whether it says what is printed on a piece or a board",
    "printed_as": "Its label in the current edition, where that differs",
    "formerly": "What the earlier edition held, where the answer has changed",
}
ORIGINAL = {
    "question": "",
    "answer": "",
    "asides": "What stands in square brackets",
    "lines": "First and last, in the file",
    "new": "",
    "title": "Its author's heading, where the ruling has one of ours",
    "edition": "",
}
RESULT = {
    "settles": "Whether it is part of the answer, and not merely near it",
    "point": "The sentence that applies. Lead with it, and not the verdict",
    "about": "Where it concerns just one of the subjects, that one's slug",
    "voids": "Whether it says that the card, or a part of it, does not work here",
}
NAME = {"slug": "", "name": "", "kind": ""}
SUBJECT = {
    "gist": "For a trait, what it does in one line",
    "explained_by": "The id of the ruling that says what it is",
    "expansion": "",
    "colours": "Its mana colours",
    "icons": "The icons in its corner",
    "other_side": "A spell's other name, as a slug",
    "doubtful_traits": "Those traits on which our sources disagree",
    "traits_partial": "Whether it may have traits that are not listed",
    "aliases": "Other names",
    "heroes": "Whose card or skill it is",
    "traits": "Slugs of the traits that all its variants have",
    "see_also": "Ids from its “Cross References” list",
    "see_sections": "Slugs of whole sections in that list",
    "corrections": "Slips in that list that were mended",
}
STORED_SOURCE = {"file_name": "", "rulings": ""}
