"""The agent in examples/shop, replayed from its recordings as docs/trials.md tells."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "trials.md").read_text()
FAILURE = re.findall(r"\n\n```\n(.*?)```", PAGE, re.DOTALL)[0]


@pytest.fixture(autouse=True)
def shop(pytester, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    shutil.copytree(ROOT / "examples" / "shop", pytester.path, dirs_exist_ok=True)


def test_pytest_fails_once_a_tool_is_broken(pytester):
    test = "scenarios/trials.yaml::refund-by-number[bare]"
    pytester.runpytest_subprocess(test).assert_outcomes(passed=1)

    agent = Path("agent.py")
    agent.write_text(agent.read_text().replace("database.commit()", ""))
    red = pytester.runpytest_subprocess(test)
    red.assert_outcomes(failed=1)
    assert all(line in red.outlines for line in FAILURE.splitlines())
