import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.goal_command import goal

from harness.stop_hook import settings_text
from harness.stop_hook.install import own_command

PLACES = {
    "claude-code": (".claude/settings.json", "Stop", 600),
    "codex": (".codex/hooks.json", "Stop", 600),
    "gemini-cli": (".gemini/settings.json", "AfterAgent", 600_000),
    "cursor": (".cursor/hooks.json", "stop", 600),
}
THEIRS = {"type": "command", "command": "say done"}


@pytest.fixture
def claude(tmp_path):
    path = tmp_path / "home/.claude/settings.json"
    path.parent.mkdir(parents=True)
    return path


@pytest.mark.parametrize("host", PLACES)
def test_each_host_gets_a_command_that_works_in_its_own_unit(tmp_path, host):
    file, event, timeout = PLACES[host]
    assert "Installed" in goal("install", host).stdout
    assert "Already" in goal("install", host).stdout
    written = json.loads((tmp_path / "home" / file).read_text())
    [entry] = written["hooks"][event]
    [handler] = entry.get("hooks", [entry])
    assert handler["timeout"] == timeout
    if host == "cursor":
        assert (written["version"], handler["loop_limit"]) == (1, None)
        goal("set", "Never", "--check", "false")
        done = subprocess.run(handler["command"], shell=True, input=b"{}", capture_output=True)
        assert b"Never" in done.stdout
    assert "Removed" in goal("uninstall", host).stdout
    assert "hooks" not in json.loads((tmp_path / "home" / file).read_text())


@pytest.mark.parametrize(
    "text",
    [
        "{}\n",
        '{"model":"é","n":1.50}',
        '{"hooks": {}}',
        '{\n  "hooks": {\n    "Stop": [\n    ]\n  }\n}',
        '{\n  "hooks": {\n    // "Stop": [{"command": "old"}]\n  }\n}\n',
        "{ // nothing yet\n}\n",
        "{\n\n}\n",
        '\ufeff{\r\n\t"env": {"URL": "http://x/*"}\r\n}\r\n',
        '{\n  // mine\n  "theme": "dark" // yes\n  /* "hooks": {} */\n}\n',
        json.dumps({"hooks": {"PreToolUse": [{"hooks": [THEIRS]}]}, "z": 1}, indent=4),
        json.dumps({"hooks": {"Stop": [{"hooks": [THEIRS]}]}}, indent=2),
    ],
)
def test_the_rest_of_the_file_is_kept_to_the_byte(claude, text):
    claude.write_bytes(text.encode())
    claude.chmod(0o640)
    goal("install", "claude")
    installed = settings_text.parse(claude.read_bytes().decode())
    assert "goal hook" in installed["hooks"]["Stop"][-1]["hooks"][0]["command"]
    goal("uninstall", "claude")
    assert claude.read_bytes().decode() == text
    assert claude.stat().st_mode & 0o777 == 0o640


def test_an_earlier_entry_is_updated_where_it_stands(claude):
    ours = {"command": "/old/bin/harness goal hook", "timeout": 77, "statusMessage": "Checking"}
    text = json.dumps({"hooks": {"Stop": [{"matcher": "", "hooks": [ours, THEIRS]}]}})
    claude.write_text(text)
    goal("install", "claude")
    assert claude.read_text() == text.replace(ours["command"], own_command())
    goal("install", "claude", "--timeout", "900")
    assert '"timeout": 900, "statusMessage"' in claude.read_text()
    goal("uninstall", "claude")
    assert json.loads(claude.read_text())["hooks"]["Stop"] == [{"matcher": "", "hooks": [THEIRS]}]


@pytest.mark.parametrize(
    "command",
    [
        "./notify.sh && harness goal hook",
        "A=1 uv run harness goal hook",
        "harness goal hook 2>>log",
    ],
)
def test_the_user_s_own_command_for_the_hook_is_never_touched(claude, command):
    text = json.dumps({"hooks": {"Stop": [{"hooks": [{"command": command}]}]}})
    claude.write_text(text)
    assert "Already installed" in goal("install", "claude").stdout
    assert f"still runs the hook: {command}" in goal("uninstall", "claude").stdout
    assert claude.read_text() == text


@pytest.mark.parametrize("before", ['"Stop"', '"type"', '"timeout"'])
def test_a_comment_added_to_our_entry_outlives_it(claude, before):
    goal("install", "claude")
    claude.write_text(claude.read_text().replace(before, f"// keep me\n{before}"))
    goal("uninstall", "claude")
    text = claude.read_text()
    assert "// keep me" in text and "goal hook" not in json.dumps(settings_text.parse(text))


@pytest.mark.parametrize("data", [b'{"a": 1,}', b"[]", b'{"hooks": {"Stop": {}}}', b"\xff\xfe{\0"])
def test_a_file_that_is_not_understood_is_left_alone(claude, data):
    claude.write_bytes(data)
    result = goal("install", "claude")
    assert result.exit_code == 2 and str(claude) in result.stderr
    assert claude.read_bytes() == data


def test_a_linked_file_stays_linked(claude, tmp_path):
    (tmp_path / "dotfile").write_text("{}")
    claude.symlink_to(tmp_path / "dotfile")
    goal("install", "claude")
    assert claude.is_symlink() and "goal hook" in (tmp_path / "dotfile").read_text()


def test_other_places(project, tmp_path, monkeypatch):
    monkeypatch.chdir(project / "src")
    goal("install", "gemini", "--project")
    assert '"harness goal hook"' in (project / ".gemini/settings.json").read_text()
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "moved"))
    goal("install", "codex")
    assert (tmp_path / "moved/hooks.json").exists()
    assert "Not installed" in goal("uninstall", "cursor").stdout
    assert not (tmp_path / "home").exists()
    assert "claude-code, codex" in goal("install", "emacs").stderr


TEXTS = st.text('a"/\\*,]}', max_size=4)
VALUES = st.recursive(
    TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=4
)


@settings(max_examples=60, derandomize=True)
@given(st.dictionaries(TEXTS, VALUES, max_size=3), st.sampled_from([None, 2]))
def test_one_member_comes_and_goes_and_no_other(members, indent):
    text = json.dumps(members, indent=indent).replace("\n", " // note, }\n")
    added = settings_text.add(text, [], "new", [1])
    assert settings_text.parse(added) == members | {"new": [1]}
    for key in members:
        left = {other: value for other, value in members.items() if other != key}
        assert settings_text.parse(settings_text.remove(text, [key])) == left
