import psutil
import pytest

from harness._util.shell import run_shell


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("(echo 1 failed; exit 3) | tail -20", 3),
        ("true && false 2>&1 | tee log | cat && true", 1),
        ("(echo 1 failed, 4 passed; exit 1) | grep -q passed", 1),
        ("(false | cat)", 1),
        ("echo fine | cat", 0),
        ("false | cat || true", 0),
        ("! sh -c 'echo FAILED && exit 1' | grep FAILED", 1),
        ("! echo fine | grep FAILED", 0),
        ("seq 1000000 | grep -q 5", 0),
        ("seq 1000000 | grep -q 5 && false", 141),
        ("seq 1000000 | head -1", 141),
    ],
)
def test_a_pipe_takes_the_status_of_the_part_that_failed(tmp_path, command, status):
    assert run_shell(command, tmp_path, 60).status == status


def test_a_timeout_ends_all_that_the_command_started(tmp_path):
    sleeper = "sh -c 'echo $$ >> pids; exec sleep 60'"
    ways = ("timeout 60 {} &", "(setsid {} &);", "env -i setsid {} &", "{}; true")
    result = run_shell(" ".join(way.format(sleeper) for way in ways), tmp_path, 1.5)
    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    assert result.timed_out and len(pids) == len(ways)
    left = [psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)]
    _, alive = psutil.wait_procs(left, timeout=0.5)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


def test_the_output_is_its_last_lines_without_colours(tmp_path):
    result = run_shell(r'seq 500; printf "\033[31m$WORD\033[0m" >&2', tmp_path, 60, {"WORD": "red"})
    assert result.tail.split() == [*map(str, range(462, 501)), "red"]
