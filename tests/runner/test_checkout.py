from pathlib import Path

import pytest
from support.gating import enter_project
from support.git import commit, git
from support.suite import scenarios, write_suite

import harness
from harness.results import Checkout
from harness.runner.merge import merge


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    enter_project(tmp_path, monkeypatch, {"greeting": scenarios()["greeting"]})


def checkout(**options):
    return harness.run(**options).run.checkout


def test_there_is_none_before_the_first_commit_or_without_git(monkeypatch):
    assert checkout() is None
    git("init", "--quiet")
    assert checkout() is None
    commit("Start")
    monkeypatch.setenv("PATH", "")
    assert checkout() is None


def test_an_edit_or_an_untracked_scenario_is_dirty_and_an_untracked_report_is_not():
    git("init", "--quiet", "--initial-branch", "trunk")
    head = commit("Start")
    assert checkout(out="reports") == checkout() == Checkout(commit=head, branch="trunk")
    write_suite(Path("scenarios/more.yaml"), {"x": scenarios()["greeting"] | {"id": "x"}})
    assert checkout().dirty
    commit("Add a scenario")
    Path("harness.toml").write_text("version = 1")
    assert checkout().dirty


def test_ci_names_the_branch_of_a_detached_commit(monkeypatch):
    git("init", "--quiet")
    git("checkout", "--quiet", commit("Start"))
    monkeypatch.setenv("GITHUB_HEAD_REF", "feature")
    assert checkout().branch == "feature"


def test_merged_shards_keep_only_a_commit_that_they_share():
    git("init", "--quiet")
    head = commit("Start")
    first = harness.run(shard="1/2")
    assert merge([first, harness.run(shard="2/2")]).run.checkout.commit == head
    commit("Go on")
    assert merge([first, harness.run(shard="2/2")]).run.checkout is None
