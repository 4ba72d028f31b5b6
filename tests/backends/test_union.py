"""Cassettes on two branches, and the edition of a folder."""

import json
import shlex
import subprocess
import sys

import pytest
from support.command import harness

from harness.backends.cassettes.cassette import EDITION, JOURNAL, Cassette
from harness.backends.cassettes.storage import journal_line
from harness.planning.prompts import NEWEST_EDITION


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return subprocess.run(["git", *identity, *arguments], capture_output=True).returncode


@pytest.fixture
def branches(bench, server):
    """Each adds a scenario and records s3 again, and "theirs" also records s0 again."""

    def commit(answer, *scenarios):
        server.answer = lambda seen: answer
        for each in scenarios:
            assert bench.record("-k", each, mode="all").exit_code == 0
        assert git("add", "cassettes") == git("commit", "-m", answer) == 0

    bench.scenarios(4)
    bench.backend(server, "ollama")
    git("init", "-b", "ours")
    commit("base", "s0", "s3")
    git("checkout", "-b", "theirs")
    commit("theirs", "s0", "s1", "s3")
    git("checkout", "ours")
    commit("ours", "s2", "s3")


def replies(bench):
    assert bench.replay().exit_code == 0
    return [case["exchanges"][0]["reply"] for case in bench.results["cases"]]


@pytest.mark.parametrize(("style", "staged"), [("merge", False), ("merge", True), ("diff3", True)])
def test_a_conflict_is_resolved_with_the_replies_of_both_sides(bench, branches, style, staged):
    assert git("-c", f"merge.conflictStyle={style}", "merge", "theirs") == 1
    if staged:  # only the markers are left to go by
        git("add", "cassettes")
    assert "harness cassettes merge" in bench.replay().stderr
    merged = harness("cassettes", "merge")
    assert "kind.json: kept 4 recordings, with our reply to " in merged.stdout
    assert replies(bench)[1:] == ["theirs", "ours", "ours"]
    assert staged or replies(bench)[0] == "theirs"
    assert "No cassette has a conflict" in harness("cassettes", "merge").stdout


def test_as_a_merge_driver_it_leaves_no_conflict(bench, branches):
    (bench.root / ".gitattributes").write_text("cassettes/** merge=harness\n")
    driver = f"{shlex.quote(sys.executable)} -m harness cassettes merge --driver %O %A %B"
    assert git("-c", f"merge.harness.driver={driver}", "merge", "theirs", "--no-edit") == 0
    assert replies(bench) == ["theirs", "theirs", "ours", "ours"]


@pytest.fixture
def old(bench, server):
    """A folder as the first release left it, with no edition file."""
    bench.backend(server, "ollama")
    bench.folder.mkdir(parents=True)
    (bench.folder / EDITION).write_text("1")
    bench.record()
    (bench.folder / EDITION).unlink()


def test_a_side_that_is_no_cassette_leaves_the_file_alone(bench, old):
    file = bench.folder / "kind.json"
    file.write_text(text := f"<<<<<<< a\n{file.read_text()}=======\n{{\n>>>>>>> b\n")
    assert (harness("cassettes", "merge").exit_code, file.read_text()) == (2, text)


def test_conflicting_editions_become_the_newer(bench, old):
    (bench.folder / EDITION).write_text("<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n")
    assert harness("cassettes", "merge").exit_code == 0
    assert Cassette(bench.folder).edition == 2


def test_upgrading_changes_the_edition_and_loses_no_reply(bench, old):
    before = bench.files("cassettes")
    assert "harness cassettes upgrade" in harness("cassettes", "status").stdout
    assert f"edition 1 is now {NEWEST_EDITION}" in harness("cassettes", "upgrade").stdout
    assert (Cassette(bench.folder).edition, bench.files("cassettes")) == (NEWEST_EDITION, before)
    assert "Nothing in" in harness("cassettes", "upgrade", "-b", "m").stdout


def test_an_emptied_folder_starts_again_in_the_newest_edition(bench, old):
    (bench.folder / EDITION).write_text("1")
    cassette = Cassette(bench.folder)
    cassette.remove({each.key for each in cassette})
    assert Cassette(bench.folder).edition == NEWEST_EDITION


def theirs(status):
    """A cassette of pytest-recording, whose headers and repeated calls matter."""
    request = {"method": "GET", "uri": "http://a/", "body": None, "headers": {}}
    response = {"status": {"code": status}, "headers": {"etag": ["1"]}, "body": {"string": ""}}
    calls = [{"request": request, "response": response}] * 2
    return json.dumps({"version": 1, "interactions": calls}, indent=1) + "\n"


def test_another_tools_cassette_is_neither_merged_nor_upgraded(bench, old):
    (folder := bench.root / "cassettes/test_api").mkdir()
    (folder / "a.json").write_text(theirs(200))
    harness("cassettes", "upgrade")
    assert [path.name for path in folder.iterdir()] == ["a.json"]
    (folder / "a.json").write_text(
        text := f"<<<<<<< a\n{theirs(200)}=======\n{theirs(201)}>>>>>>> b\n"
    )
    merged = harness("cassettes", "merge")
    assert (merged.exit_code, (folder / "a.json").read_text()) == (1, text)


def test_the_driver_leaves_both_sides_of_what_it_cannot_join(bench):
    for name, status in (("base", 200), ("ours", 201), ("theirs", 202)):
        (bench.root / name).write_text(theirs(status))
    assert harness("cassettes", "merge", "--driver", "base", "ours", "theirs").exit_code == 1
    assert all(each in (bench.root / "ours").read_text() for each in ("<<<<<<<", "201", "202"))


def test_the_journals_of_two_killed_runs_are_joined(bench, server):
    bench.scenarios(2)
    bench.backend(server, "ollama")
    bench.record()
    one, other = (journal_line(each).decode() for each in Cassette(bench.folder))
    (bench.folder / "kind.json").unlink()
    (bench.folder / JOURNAL).write_text(f"<<<<<<< a\n{one}=======\n{other}>>>>>>> b\n")
    assert "kept 2 recordings" in harness("cassettes", "merge").stdout
    assert bench.replay().exit_code == 0
