"""What each command that writes does with a file that is already there."""

import shutil
from pathlib import Path

import pytest
from support.command import harness
from support.suite import write_suite

MINE = "# My notes\n\nNot to be lost.\n"
RUN = "run scenarios --metric jargon_filter"
# Each command, the file that it writes, and whether it may replace one that it wrote before.
COMMANDS = [
    (f"{RUN} --out x", "x/index.html", True),
    (f"{RUN} --out x", "x/results.json", True),
    (f"{RUN} --out y --junit x", "x", True),
    (f"{RUN} --out y --markdown x", "x", True),
    (f"{RUN} --out y --csv x", "x", True),
    ("report ran --out x", "x/index.html", True),
    ("compare ran ran --out x.html", "x.html", True),
    ("baseline ran --out x", "x", True),
    ("history ran ran --out x", "x", True),
    ("schema --out x", "x", True),
    ("label page scenarios --out x", "x/index.html", True),
    ("import a.csv --out x", "x", True),
    ("label draft scenarios -b offline --out x", "x", True),
    ("export sft --labels scenarios --out x", "x", False),
    ("generate --seed 1 --count 1 --out x", "x", False),
    ("prompts plan --out x", "x/plan.txt", False),
]


@pytest.fixture(scope="module")
def top(tmp_path_factory):
    top = tmp_path_factory.mktemp("out")
    suite = write_suite(top / "suite.yaml")
    assert harness("run", suite, "--metric", "jargon_filter", "--out", top / "ran").exit_code == 0
    return top


@pytest.mark.parametrize(("command", "name", "replaces_its_own"), COMMANDS)
def test_a_persons_file_is_kept_and_so_are_permissions(
    top, tmp_path, monkeypatch, command, name, replaces_its_own
):
    monkeypatch.chdir(tmp_path)
    write_suite(tmp_path / "scenarios/suite.yaml")
    shutil.copytree(top / "ran", "ran")
    Path("a.csv").write_text("request,kind\nFix the disk,goal\n")
    (file := Path(name)).parent.mkdir(exist_ok=True)
    file.write_text(MINE)
    assert (harness(*command.split()).exit_code, file.read_text()) == (2, MINE)

    file.unlink()
    assert harness(*command.split()).exit_code == 0
    file.chmod(0o600)
    assert harness(*command.split()).exit_code == (0 if replaces_its_own else 2)
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_draft_is_replaced_only_if_no_correction_in_it_is_lost(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("s.yaml").write_text("scenarios: [{id: a, request: 'What is an inode?'}]")
    draft = ["label", "draft", "s.yaml", "-b", "offline", "--out", "draft.json"]
    assert harness(*draft).exit_code == harness(*draft).exit_code == 0
    drafted = (file := Path("draft.json")).read_text()
    file.write_text(corrected := drafted.replace('"question"', '"statement"'))
    assert (harness(*draft).exit_code, file.read_text()) == (2, corrected)
    assert (harness(*draft, "--force").exit_code, file.read_text()) == (0, drafted)
