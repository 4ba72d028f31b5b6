"""Following a call that was only started to the later result that tells how it ended.

A host answers a slow or background command with a handle. The end comes as the result of a
polling call that names the handle, or as a notification.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from harness.planning.tracking.calls import ToolCall, ToolResult, ToolUse

_Handle = tuple[str, str]  # a sort of handle, and its id

_NOTIFICATION = "task_notification"
_BACKGROUND_FLAGS = ("run_in_background", "is_background", "background")
# Each polling tool's sort of handle, and the arguments that may hold the id.
_POLLS = {
    "write_stdin": ("session", ("session_id",)),  # Codex
    "wait": ("cell", ("cell_id",)),  # Codex in code mode
    "read_background_output": ("pid", ("pid",)),  # Gemini CLI
    **dict.fromkeys(  # Claude Code
        ("BashOutput", "TaskOutput", "KillShell", "KillBash", "TaskStop", _NOTIFICATION),
        ("task", ("task_id", "bash_id", "shell_id")),
    ),
}
_KILLS = ("KillShell", "KillBash", "TaskStop")
_STARTS = {
    "session": re.compile(r"^Process running with session ID (\w+)", re.MULTILINE),
    "cell": re.compile(r"\AScript running with cell ID (\S+)"),
    "pid": re.compile(r"\ACommand (?:moved to|is running in) background\W+PID: (\d+)"),
    "task": re.compile(
        r"(?:^Command [^\n]{0,120}background[^\n]{0,20}?\bID"
        r"|\AAsync agent launched.{0,200}?agentId): ([\w-]+)",
        re.MULTILINE | re.DOTALL,
    ),
}
_SESSION_IN_SCRIPT = re.compile(r'"session_id": ?(\d+)')
_EXIT_IN_SCRIPT = re.compile(r'"exit_code": ?(-?\d{1,9})')
# What follows one of these is the command's own output, which may say anything.
_OUTPUT = re.compile(r"^Output:\n?|<(?:output|stdout|stderr|result)>", re.MULTILINE)
_EXIT = re.compile(
    r"(?:^Process exited with code |<exit_code>|exit code (?=-?\d+\)?</summary>))(-?\d{1,9})",
    re.MULTILINE,
)
_STATUS = re.compile(r"<status>(completed|failed|killed|stopped)</status>|\AScript (\w+)")
_LISTED_END = re.compile(
    r"^- \[PID (\d+)\] EXITED: .*?`(?: \(Exit Code: (-?\d{1,9})\))?( \(Signal: \w+\))?$",
    re.MULTILINE | re.DOTALL,
)


@dataclass
class _Job:
    """Started calls that end together: one, or those of one script."""

    uses: list[ToolUse]
    output: list[str] = field(default_factory=list)
    is_process: bool = False  # only its exit code ends it, and not the end of a script

    def add(self, text: str) -> None:
        self.output.append(text)
        for use in self.uses:
            use.result = ToolResult("\n".join(self.output), id=use.call.id)

    def end(self, code: int | None, failed: bool, at: float | None) -> None:
        status = [] if code is None else [f"Exit code: {code}"]
        for use in filter(lambda each: each.running, self.uses):
            text = "\n".join([*status, *filter(None, self.output)])
            use.result = ToolResult(text, failed or bool(code), id=use.call.id)
            use.running, use.ended_at = False, at


def follow_background(uses: Iterable[ToolUse]) -> list[ToolUse]:
    """The calls without those that only polled, and each started one with all that came of it.

    A call stays where it was started, and is `running` until its end has been seen.
    """
    followed: list[ToolUse] = []
    jobs: dict[_Handle, _Job] = {}
    for use in uses:
        text = use.result.text if use.result else ""
        if use.call.tool == "list_background_processes":
            for pid, code, signal in _LISTED_END.findall(text):
                if job := jobs.pop(("pid", pid), None):
                    job.end(int(code) if code else None, bool(signal) or not code, use.ended_at)
        elif job := jobs.get(_polled(use.call)):
            _poll(job, use, text, jobs)
            followed += [use] if _argument(use.call, "chars") else []  # typing may do anything
        elif use.call.tool != _NOTIFICATION:
            followed.append(_started(use, text, jobs))
    return followed


def notification(text: str, at: float | None = None) -> list[ToolUse]:
    """Claude Code's word that background work has ended, as polling calls. Other text has none."""
    notes = text.split("<task-notification>")[1:] if text.lstrip().startswith("<") else []
    ids = (note.partition("<task-id>")[2].partition("<")[0] for note in notes)
    return [
        ToolUse(ToolCall(_NOTIFICATION, {"task_id": name}), ToolResult(note), ended_at=at)
        for name, note in zip(ids, notes, strict=True)
    ]


def _started(use: ToolUse, text: str, jobs: dict[_Handle, _Job]) -> ToolUse:
    handles = list(_handles(text))
    asked = any(_argument(use.call, flag) in (True, "true") for flag in _BACKGROUND_FLAGS)
    if not handles and (not asked or (use.result and use.result.error) or _has_exit_line(text)):
        return use
    use = replace(use, running=True, ended_at=None)
    for handle in handles:
        job = jobs.get(handle)
        if not job or job.uses[-1].batch != use.batch or use.batch is None:  # ids are used again
            job = jobs[handle] = _Job([], [_own_output(text)], is_process=handle[0] != "cell")
        job.uses.append(use)
    return use


def _poll(job: _Job, poll: ToolUse, text: str, jobs: dict[_Handle, _Job]) -> None:
    header = _OUTPUT.split(text, maxsplit=1)[0]
    status = found[1] or found[2] if (found := _STATUS.search(header)) else ""
    in_script = text.startswith("Script ")
    codes = list(map(int, _EXIT_IN_SCRIPT.findall(text) if in_script else _EXIT.findall(header)))
    job.add(_own_output(text))
    if handles := list(_handles(text)):
        job.is_process |= any(sort != "cell" for sort, _ in handles)
        jobs.update(dict.fromkeys(handles, job))
    elif poll.call.tool in _KILLS:
        if poll.result and not poll.result.error:
            job.end(None, True, poll.ended_at)
    elif codes or (status and not (in_script and job.is_process)):
        code = next(filter(None, codes), codes[0] if codes else None)
        job.end(code, status not in ("", "completed"), poll.ended_at)


def _handles(text: str) -> Iterator[_Handle]:
    header = _OUTPUT.split(text, maxsplit=1)[0]
    for sort, start in _STARTS.items():
        if found := start.search(text[-2000:] if sort == "task" else header[:2000]):
            yield sort, found[1]
    if text.startswith("Script "):
        yield from (("session", name) for name in _SESSION_IN_SCRIPT.findall(text))


def _polled(call: ToolCall) -> _Handle:
    sort, keys = _POLLS.get(call.tool.rpartition(".")[2], ("", ()))
    return sort, next((str(name) for key in keys if (name := _argument(call, key)) is not None), "")


def _argument(call: ToolCall, name: str) -> object:
    return call.args.get(name) if isinstance(call.args, Mapping) else None


def _own_output(text: str) -> str:
    parts = _OUTPUT.split(text, maxsplit=1)
    return parts[1].strip() if len(parts) > 1 else "" if any(_handles(text)) else text.strip()


def _has_exit_line(text: str) -> bool:
    """As when `follow_background` has already been over the call."""
    return text.startswith("Exit code: ")
