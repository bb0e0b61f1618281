import pytest

from compendium.errors import InputError
from kb.importing import Upload, import_file
from kb.library import Library


def test_an_import_is_kept_byte_for_byte_and_survives_a_restart(library, home, sample_file):
    import_file(library, Upload(sample_file.read_bytes(), "sample.txt"))
    assert Library(library.settings).game().ruling("Wading S1").title == "Depth"
    assert [f.read_bytes() for f in home.glob("games/*/files/*")] == [sample_file.read_bytes()]


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b" \n", "empty"), (bytes(range(256)) * 4, "binary"), (b"eggs, milk", "not recognised")],
)
def test_a_bad_file_is_refused_and_changes_nothing(library, home, data, reason):
    with pytest.raises(InputError, match=reason):
        import_file(library, Upload(data, "bad.txt"))
    assert not (home / "games").exists()
