import json

import pytest

from harness import HarnessError, ToolCall, ToolResult, Turn
from harness.planning.tracking.offline.weights import (
    SHIPPED_PATH,
    Weights,
    read_weights,
    shipped,
)

EAGER = Weights({}, {}, {"base": (20.0, 20.0)})
IDLE = Weights({}, {}, {"base": (-20.0, -20.0)})


@pytest.fixture
def file(tmp_path):
    return tmp_path / "weights.json"


def active_after_three_calls(**keywords):
    turn = Turn("Do it", tasks=["Wash up", "Dry up", "Tidy up", "Report"], label="act", **keywords)
    turn.open()
    for _ in range(3):
        turn.before_batch([ToolCall("x")])
        turn.after_batch([ToolResult()])
    return [task.state for task in turn.tasks].index("active") + 1


@pytest.mark.parametrize("policy", ["follow", "evidence"])
def test_a_turn_uses_the_file_as_it_is_now(file, policy):
    for weights, task in [(EAGER, 3), (IDLE, 1)]:
        file.write_text(weights.to_json())
        assert active_after_three_calls(policy=policy, weights=str(file)) == task


def test_a_policy_that_has_no_weights_refuses_them(file):
    with pytest.raises(ValueError, match="streak policy has no weights"):
        Turn("Do it", policy="streak", weights=file)


def test_the_shipped_file_is_as_it_is_written():
    assert shipped().to_json() == SHIPPED_PATH.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_the_same(file, encoding):
    weights = Weights({"word 删 & 工具": (0.5, -1)}, {}, {})
    text = json.dumps(json.loads(weights.to_json()), indent=4, ensure_ascii=False)
    file.write_text(text, encoding, newline="\r\n")
    assert read_weights(file) == weights


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "of version 2, and this plan-harness reads version 1"),
        ('"version": 1,', '"version": 1', r"weights.json:4: not JSON"),
        ("tracker weights", "turn", "not a file of tracker weights"),
        ('"start"', '"begin"', 'the table "start" is missing'),
        *(
            ("[20.0, 20.0]", pair, '"base" in "leave" is not two numbers')
            for pair in ("[NaN, 1]", "[1e9, 1]", '["1", 1]', "[true, 1]", "[1]", "1")
        ),
    ],
)
def test_a_bad_file_is_refused_at_once_with_the_cause(file, old, new, cause):
    file.write_text(EAGER.to_json().replace(old, new))
    with pytest.raises(HarnessError, match=cause):
        Turn("Do it", weights=file)
