import os
import stat

import pytest

from kb.storage.atomic import write_atomically
from kb.storage.table_key import table_key

if os.name == "nt":
    pytest.skip("needs modes and links", allow_module_level=True)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("kept", [0o600, 0o664])
def test_a_save_follows_a_link_and_keeps_the_mode(tmp_path, kept):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(kept)
    link.symlink_to("real")
    write_atomically(link, b"new")
    assert link.is_symlink() and (real.read_bytes(), mode(real)) == (b"new", kept)
    assert set(tmp_path.iterdir()) == {real, link}


def test_a_new_file_follows_the_umask_but_the_key_is_private(tmp_path):
    before = os.umask(0o027)
    try:
        write_atomically(tmp_path / "new", b"")
        table_key(tmp_path)
    finally:
        os.umask(before)
    assert (mode(tmp_path / "new"), mode(tmp_path / "table-key")) == (0o640, 0o600)


def test_a_pipe_is_written_to_and_stays_one(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new" and pipe.is_fifo()
