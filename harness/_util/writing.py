"""Writing files without harm to what is there.

A file is replaced whole or not at all, keeps its permissions, and has nothing left beside it if
the process is killed. A path that the user named goes through `check_out` before the work begins.
"""

from __future__ import annotations

import glob
import os
import re
import shutil
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from harness.errors import HarnessError

Contents = str | bytes | Iterable[str]

_HEAD_BYTES = 2**18
_OPEN_FILES = Path("/proc/self/fd")


class FileKind(NamedTuple):
    """A kind of file that a command makes afresh each time, and so may replace unasked."""

    name: str
    """As in "the file is not a report"."""
    opening: str
    """A regular expression for how such a file starts. Its `.` also matches a line end."""


def check_out(path: Path, kind: FileKind | None = None, *, force: bool | None = None) -> None:
    """Refuse a path that can't be written, or that holds anything but an earlier file of `kind`.

    Give no `kind` for a file that people go on to edit. `force` is the command's `--force`, and
    None if it has no such flag. Nothing is created.
    """
    with _explained(path):
        _check_writable(path)
        if force or not path.is_file() or not path.stat().st_size:
            return
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES).decode("utf-8-sig", "replace")
    if not (kind and re.match(kind.opening, head, re.DOTALL)):
        other = f", and is not {kind.name}" if kind else ""
        cure = "remove this one" if force is None else "add --force to overwrite it"
        raise HarnessError(f"{path}: already exists{other}.\nChoose another place, or {cure}.")


def check_folder(folder: Path) -> None:
    """Make the folder, and find out before any long work whether it can be written to."""
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not os.access(folder, os.W_OK):
            raise PermissionError("Permission denied")


def write_atomically(
    path: Path, contents: Contents, *, private: bool = False, like: Path | None = None
) -> None:
    """Replace `path` with `contents`, or leave it as it was. Text is written in UTF-8.

    A new file is for its owner alone if `private`. With `like`, it has that file's permissions.
    """
    with _explained(path), ExitStack() as cleanup:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            _write(cleanup.enter_context(path.open("wb")), contents)
        else:
            _Draft(path, contents, cleanup, private=private, like=like).put_in_place()


def write_together(files: Mapping[Path, Contents]) -> None:
    """Replace several files, and none of them until all have been written in full."""
    with ExitStack() as cleanup:
        drafts = {}
        for path, contents in files.items():
            with _explained(path):
                drafts[path] = _Draft(path, contents, cleanup)
        for path, draft in drafts.items():
            with _explained(path):
                draft.put_in_place()


class _Draft:
    """A file's next contents. On Linux they have no name until they are put in place."""

    def __init__(
        self,
        path: Path,
        contents: Contents,
        cleanup: ExitStack,
        *,
        private: bool = False,
        like: Path | None = None,
    ) -> None:
        _check_writable(path)
        self._target = target = path.resolve()
        self._name = target.with_name(f".{target.name}.{os.getpid()}-{threading.get_ident()}.tmp")
        target.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(target)
        cleanup.callback(self._name.unlink, missing_ok=True)
        model = next((each for each in (target, like) if each and each.is_file()), None)
        descriptor, self._path = self._create(0o600 if private or model else 0o666)
        self._file = cleanup.enter_context(os.fdopen(descriptor, "wb"))
        if model:
            _copy_permissions(model, self._path)
        _write(self._file, contents)
        os.utime(self._path)
        os.fsync(descriptor)

    def _create(self, mode: int) -> tuple[int, Path]:
        if hasattr(os, "O_TMPFILE") and _OPEN_FILES.is_dir():
            with suppress(OSError):  # not every file system has it
                descriptor = os.open(self._target.parent, os.O_TMPFILE | os.O_WRONLY, mode)
                return descriptor, _OPEN_FILES / str(descriptor)
        self._name.touch(mode)
        return os.open(
            self._name, os.O_WRONLY | os.O_TRUNC | getattr(os, "O_BINARY", 0)
        ), self._name

    def put_in_place(self) -> None:
        if self._path != self._name:
            self._name.unlink(missing_ok=True)
            # Only with a folder's descriptor, which an absolute path ignores, is the link followed.
            os.link(self._path, self._name, src_dir_fd=self._file.fileno())
        self._file.close()
        self._name.replace(self._target)


def _check_writable(path: Path) -> None:
    nearest = next(each for each in (path, *path.absolute().parents) if each.exists())
    if nearest.is_dir() == (nearest == path):
        raise OSError("it is a folder" if nearest == path else f"{nearest} is not a folder")
    if not os.access(nearest, os.W_OK):
        raise PermissionError("it is read-only" if nearest == path else "Permission denied")


def _copy_permissions(model: Path, draft: Path) -> None:
    status = model.stat()
    if os.name == "posix":
        for owner in (status.st_uid, -1):  # only root may give a file away
            with suppress(OSError):
                os.chown(draft, owner, status.st_gid)
    with suppress(OSError):  # where the file system keeps none, the draft stays its owner's alone
        shutil.copystat(model, draft)  # with any access control list
        if draft.stat().st_gid != status.st_gid:  # what one group was allowed is not for another
            draft.chmod(status.st_mode & 0o707)


def _remove_abandoned_drafts(target: Path) -> None:
    """Those that a process had named when it was killed."""
    for draft in target.parent.glob(f".{glob.escape(target.name)}.*.tmp"):
        if os.name == "posix" and (writer := re.search(r"\.(\d{1,9})-\d+\.tmp$", draft.name)):
            try:
                os.kill(int(writer[1]), 0)
            except ProcessLookupError:
                draft.unlink(missing_ok=True)
            except PermissionError:
                pass  # another user's process, and still alive


def _write(file: IO[bytes], contents: Contents) -> None:
    if isinstance(contents, bytes):
        file.write(contents)
    else:
        # A lone surrogate becomes its \u escape, which JSON reads back as it was.
        pieces = [contents] if isinstance(contents, str) else contents
        file.writelines(piece.encode(errors="backslashreplace") for piece in pieces)
    file.flush()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HarnessError(
            f"{path}: cannot be written: {error.strerror or error}.\n"
            "Choose a place that you can write to and that has free space."
        ) from error
