import subprocess
import sys

import pytest

from compendium.files.decoding import decode

FAQ = "Q: Who starts?\nA: {}\n"
WESTERN = FAQ.format("Zoë’s café rule — “the host” starts.")
UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (
            FAQ.format("Zaczyna gospodarz, a później każdy, kto usiądzie po jego lewej ręce."),
            "cp1250",
        ),
        (FAQ.format("Začíná hostitel, potom hráč, který přišel dřív než ostatní."), "cp1250"),
        (FAQ.format("Начинает хозяин дома, затем его сосед слева."), "cp1251"),
        (WESTERN, "cp1252"),
        *((WESTERN, encoding) for encoding in UNICODE),
    ],
)
def test_each_saved_form_gives_the_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["é", "Zoë", "🎲", "£5", "a ~{ab~} b", "C++ +AGE- x", "ID3 starts"]
)
def test_short_utf8_is_never_taken_for_something_else(text):
    assert decode(text.encode()) == text
    assert decode(FAQ.format(text).encode()) == FAQ.format(text)


def test_the_only_accent_may_come_late():
    text = FAQ.format("The host.") * 20_000 + "Zoë\n"
    assert decode(text.encode())[-4:] == "Zoë\n"


@pytest.mark.parametrize(
    ("encoding", "last"),
    [
        *((encoding, "🎲") for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32-le")),
        *((encoding, "’") for encoding in ("utf-16-le", "utf-16-be")),
    ],
)
def test_a_file_cut_in_a_character_loses_only_that(encoding, last):
    assert decode(f"{WESTERN}{last}".encode(encoding)[:-1]) == WESTERN


def test_a_stray_byte_spoils_only_itself():
    assert decode(WESTERN.encode("utf-8-sig") + b"\xff end") == f"{WESTERN}\ufffd end"
    assert (
        decode(FAQ.format("The host").encode() + b"It\x92s so.")
        == FAQ.format("The host") + "It’s so."
    )


def test_terminal_colours_are_not_binary_data():
    assert decode(b"\x1b[1mQ:\x1b[0m Who starts?") == "Q: Who starts?"


def test_help_does_not_load_chardet():
    command = [sys.executable, "-X", "importtime", "-m", "mkrules", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imports
    assert "chardet" not in imports


@pytest.mark.parametrize("encoding", UNICODE[2:])
@pytest.mark.parametrize("lost", [1, 2, 3])
def test_a_wide_file_cut_inside_a_character_opens(encoding, lost):
    assert decode((WESTERN + "End").encode(encoding)[:-lost]).startswith(WESTERN + "E")
