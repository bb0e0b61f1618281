import pytest
from click.testing import CliRunner

from kb.importing import Upload, import_file
from mkrules.cli.main import main


@pytest.mark.parametrize(
    ("a", "b", "first"),
    [
        ("Concentration", "Improvisation", {"concentration-q1", "improvisation-q1"}),
        ("Earthquake", "Demolish", {"earthquake-q2"}),
        ("Banner of Fear", "Arcane Immunity", {"banner-of-fear-q7"}),
    ],
)
def test_interactions(imported_client, a, b, first):
    one, other = (
        imported_client.get("/api/v1/interactions", query_string=query).json
        for query in ({"a": a, "b": b}, {"a": b, "b": a})
    )
    assert one == other
    assert one["status"] == "answered"
    leading = one["results"][: len(first)]
    assert first <= {id_ for result in leading for id_ in (result["id"], *result["same_rule"])}


def test_a_reference_is_a_link_where_it_stands(imported_client):
    page = imported_client.get("/rulings/banner-of-fear-q6").text
    assert '/rulings/combat-s23">S7</a>' in page
    assert "The source cites Combat S7 for Combat S23" in page


def test_check_passes_on_the_real_compendium(imported_library):
    environment = {"MKRULES_HOME": str(imported_library.settings.home)}
    result = CliRunner().invoke(main, ["check"], env=environment)
    assert result.exit_code == 0
    assert "1,249 references in lists" in result.output
    assert "corrected: Brutal" in result.output


def test_check_fails_on_an_unresolved_reference(library, sample_file):
    import_file(
        library, Upload(sample_file.read_bytes().replace(b"Wading 3", b"Wading S9"), "sample.txt")
    )
    result = CliRunner().invoke(main, ["check"])
    assert result.exit_code == 1
    assert "“Wading S9” points at nothing" in result.output


def test_a_game_is_named_as_people_type_it(home, tmp_path):
    (file := tmp_path / "faq.txt").write_text("Q: Is the marsh wet?\nA: Very.")

    def output(*arguments):
        return CliRunner().invoke(main, arguments).output

    assert "into X-Wing." in output("import", str(file), "--game", "X-Wing")
    assert "Very." in output("ask", "is the marsh wet", "--game", "x wing")
    assert "1 ruling (1 answered question)" in output("check", "--game", "X-Wing")
    assert "  1 ruling  " in output("sources", "--game", "X-Wing")
