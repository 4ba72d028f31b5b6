import os
import subprocess
import sys

import pytest

from harness._util.writing import FileKind, check_out, write_atomically, write_together
from harness.errors import HarnessError

REPORT = FileKind("a report", r"<!doctype html>.*<title>Ours")


@pytest.fixture(params=["unnamed drafts", "named drafts"])
def folder(request, tmp_path, monkeypatch):
    if request.param == "named drafts":
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    before = os.umask(0o022)
    yield tmp_path
    os.umask(before)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def mode(path):
    return path.stat().st_mode & 0o777


@pytest.mark.parametrize("bits", [0o600, 0o640, 0o664, 0o755])
def test_a_replaced_file_keeps_its_permissions(folder, bits):
    (path := folder / "a").write_text("old")
    path.chmod(bits)
    os.utime(path, (0, 0))
    write_atomically(path, ["n", "ew"])
    assert (path.read_text(), mode(path), names(folder)) == ("new", bits, ["a"])
    assert path.stat().st_mtime > 0


def test_a_new_file_is_ordinary_or_private_or_like_another(folder):
    write_atomically(folder / "a", "x")
    write_atomically(folder / "b", b"x", private=True)
    write_atomically(folder / "c", "x", like=folder / "b")
    assert [mode(folder / name) for name in "abc"] == [0o644, 0o600, 0o600]


def test_a_link_is_written_through(folder):
    (folder / "link").symlink_to("real")
    write_atomically(folder / "link", "new")
    assert (folder / "link").is_symlink() and (folder / "real").read_text() == "new"


def test_no_file_changes_if_one_of_several_cannot_be_written(folder):
    def full_disk():
        yield "half"
        raise OSError(28, "No space left on device")

    (folder / "a").write_text("old")
    with pytest.raises(HarnessError, match="b: cannot be written: No space left"):
        write_together({folder / "a": "new", folder / "b": full_disk()})
    assert (names(folder), (folder / "a").read_text()) == (["a"], "old")


KILLED = """
import os, pathlib, sys
from harness._util.writing import write_together
if sys.argv[1] == "named":
    del os.O_TMPFILE
def pieces():
    yield "half"
    os.kill(os.getpid(), 9)
write_together({pathlib.Path("a"): "new", pathlib.Path("b"): pieces()})
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has files with no name")
def test_a_kill_leaves_nothing_or_what_the_next_write_removes(tmp_path):
    (tmp_path / "a").write_text("old")
    assert subprocess.run([sys.executable, "-c", KILLED, "unnamed"], cwd=tmp_path).returncode == -9
    assert (names(tmp_path), (tmp_path / "a").read_text()) == (["a"], "old")
    subprocess.run([sys.executable, "-c", KILLED, "named"], cwd=tmp_path)
    assert len(names(tmp_path)) == 3
    write_together({tmp_path / "a": "new", tmp_path / "b": "new"})
    assert names(tmp_path) == ["a", "b"]


def test_only_an_earlier_file_of_the_same_kind_may_be_replaced_unasked(tmp_path):
    path = tmp_path / "new" / "index.html"
    check_out(path, REPORT)
    assert not path.parent.exists()
    write_atomically(path, "<!doctype html>\n<title>Ours</title>")
    check_out(path, REPORT)
    with pytest.raises(HarnessError, match=r"already exists\.\n.*add --force"):
        check_out(path, force=False)
    path.write_text("<!doctype html>\n<title>My site</title>")
    with pytest.raises(HarnessError, match=r"is not a report\.\n.*remove this one"):
        check_out(path, REPORT)
    check_out(path, REPORT, force=True)


def test_a_place_that_cannot_hold_a_file_is_refused_even_with_force(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HarnessError, match="it is a folder"):
        check_out(tmp_path, force=True)
    with pytest.raises(HarnessError, match="file is not a folder"):
        check_out(tmp_path / "file" / "a" / "b", force=True)
