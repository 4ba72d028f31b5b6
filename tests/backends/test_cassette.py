"""Cassette files that were damaged, saved by an editor or cut off in mid-write."""

import json

import pytest

from harness.backends.cassettes.cassette import JOURNAL, Cassette, folder_name
from harness.backends.cassettes.interaction import Label, request_key

DAMAGE = {
    "empty": (lambda text: "", "the cassette is empty"),
    "truncated": (lambda text: text[: len(text) // 2], "is cut short"),
    "conflict": (
        lambda text: text.replace("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", 1),
        ":2: the cassette has a merge conflict",
    ),
    "pointer": (lambda text: "version https://git-lfs.github.com/spec/v1\n", "not valid JSON"),
    "other JSON": (lambda text: "{}", "it has no 'version'"),
    "deep": (lambda text: "[" * 100_000, "not a readable vcrpy cassette"),
    "error": (lambda text: text.replace('"code": 200', '"code": 429'), "with status 429"),
    "latency": (lambda text: text.replace('_s": ', '_s": NaN, "was": '), "a latency is no time"),
    "surrogate": (lambda text: text.replace("Job 0", "\\ud800"), "not a readable vcrpy cassette"),
    "newer": (lambda text: text.replace('     "version": 1', '"version": 2'), "upgrade"),
}


@pytest.fixture
def file(bench, server):
    bench.scenarios(2)
    bench.backend(server)
    bench.record()
    return bench.folder / "kind.json"


@pytest.mark.parametrize(("damage", "words"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_cassette_is_named_and_left_alone(bench, server, file, damage, words):
    file.write_text(damage(file.read_text()))
    before = bench.files("cassettes")
    for mode in ("none", "missing", "all"):
        run = bench.record(mode=mode)
        assert run.exit_code == 2
        assert "kind.json" in run.stderr and words in run.stderr
    assert (bench.files("cassettes"), len(server.requests)) == (before, 2)


def test_damage_during_a_run_overwrites_nothing_and_loses_nothing(bench, server, file):
    sound = file.read_text()
    server.answer = lambda seen: str(file.write_text("<<<<<<< HEAD\n"))
    bench.scenarios(3)
    run = bench.record()
    assert run.exit_code == 3 and "merge conflict" in run.stderr
    assert file.read_text() == "<<<<<<< HEAD\n"
    file.write_text(sound)
    assert bench.recorded == ["s0", "s1", "s2"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_cassette_saved_on_windows_replays(bench, file, encoding):
    file.write_text(file.read_text(), encoding, newline="\r\n")
    assert bench.replay().exit_code == 0


def test_a_journal_cut_at_any_byte_loses_only_its_last_call(bench, file):
    cassette = Cassette(bench.root / "cut")
    first, second = Cassette(bench.folder)
    cassette.add(first)
    journal = cassette.folder / JOURNAL
    whole = journal.read_bytes()
    line = json.dumps(second.to_vcr()).encode()
    for cut in (*range(20), *range(20, len(line), 97), len(line) - 1):
        for padding in (b"", b"\0\0"):
            journal.write_bytes(whole + b"\n" + line[:cut] + padding)
            assert list(Cassette(cassette.folder)) == [first]
    cassette.add(second)
    (cassette.folder / ".kind.json.1-2.tmp").write_text("{")
    cassette.fold()
    assert bench.files("cut") == {"kind.json": file.read_bytes()}


@pytest.mark.parametrize("line", ["<<<<<<< HEAD", "{}", "null", "[" * 100_000], ids=lambda s: s[:4])
def test_a_journal_that_no_crash_explains_is_named(bench, file, line):
    (bench.folder / JOURNAL).write_text(f"\n{line}\n")
    run = bench.record()
    assert run.exit_code == 2 and f"{JOURNAL}:2: " in run.stderr
    assert (bench.folder / JOURNAL).exists()


def test_a_folder_that_cannot_be_written_is_found_before_any_call(bench, server):
    bench.backend(server)
    (bench.root / "cassettes").write_text("")
    run = bench.record()
    assert (run.exit_code, server.requests) == (2, [])
    assert "cassettes" in run.stderr


def test_folder_names_are_safe_and_distinct():
    names = ["a:b", "a/b", "a-b", "..", "", "../up", "é", "è", "x" * 300]
    folders = [folder_name(name) for name in names]
    assert len(set(folders)) == len(names)
    assert all(f and f[0] != "." and "/" not in f and len(f) < 100 for f in folders)


def test_matching_ignores_host_spacing_and_order_and_nothing_else():
    key = request_key("POST", "http://a/v1", '{"a": 1, "b": 2}', Label())
    assert key == request_key("post", "https://b:9/v1?x=1", '{"b":2,"a":1}', Label())
    assert key not in (
        request_key("POST", "http://a/v2", '{"a": 1, "b": 2}', Label()),
        request_key("POST", "http://a/v1", '{"a": 1, "b": 3}', Label()),
        request_key("POST", "http://a/v1", '{"a": 1, "b": 2}', Label(repeat=2)),
    )
