"""Opening a log: from a pipe, compressed, or in an archive."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, cast

from harness._util.reading import MIB, open_text
from harness.errors import HarnessError

# A compressed file may unpack to the larger of these.
MAX_UNPACKED = 256 * MIB
MAX_RATIO = 200

_GZIP, _ZSTD, _ZIP = b"\x1f\x8b", b"\x28\xb5\x2f\xfd", b"PK\x03\x04"
_OTHER_FILES = {
    b"SQLite format 3": "is a database.\nExport a session first, as with `opencode export`.",
    b"\xd0\xcf\x11\xe0": "is a workbook.\nSave the sheet as CSV UTF-8.",
    b"PAR1": "is a Parquet file.\nConvert it to JSON Lines or CSV.",
}


def texts_in(path: Path, encoding: str | None) -> Iterator[io.TextIOWrapper]:
    """The file as seekable text. Inspect's archive gives one text for each sample."""
    try:
        with ExitStack() as stack:
            file = stack.enter_context(path.open("rb"))
            if not file.seekable():
                file = stack.enter_context(_copied(file, _SizeLimit(path, sys.maxsize)))
            head = file.peek(16)
            for mark, what in _OTHER_FILES.items():
                if head.startswith(mark):
                    raise HarnessError(f"{path}: {what}")
            for each in _unpacked(path, file) if head.startswith((_GZIP, _ZSTD, _ZIP)) else [file]:
                with open_text(each, encoding) as text:
                    yield text
    except OSError as error:
        raise HarnessError(
            f"{path}: cannot be read: {error.strerror or error}.\n"
            "Check the path and its permissions."
        ) from error


class _SizeLimit:
    """The bytes that a file may still unpack to."""

    def __init__(self, path: Path, limit: int) -> None:
        self._path, self._limit, self._used = path, limit, 0

    def take(self, size: int) -> None:
        self._used += size
        if self._used > self._limit:
            raise HarnessError(
                f"{self._path}: unpacks to more than {self._limit // MIB:,} MiB, which is the "
                "limit for a file of its size.\nIf you trust it, unpack it and import that."
            )


def _unpacked(path: Path, file: io.BufferedReader) -> Iterator[io.BufferedReader]:
    # These are imported here because the Stop hook's logs are never compressed.
    import gzip
    import zlib

    if sys.version_info >= (3, 14):
        import zipfile

        from compression import zstd
    else:
        from backports import zstd
        from backports.zstd import zipfile

    room = _SizeLimit(path, max(MAX_UNPACKED, MAX_RATIO * file.seek(0, io.SEEK_END)))
    file.seek(0)
    broken = (EOFError, RuntimeError, gzip.BadGzipFile, zlib.error, zstd.ZstdError)
    try:
        if file.peek(4).startswith(_ZIP):
            archive = zipfile.ZipFile(file)
            for name in _samples(path, archive.namelist()):
                yield _copied(archive.open(name), room)
        elif file.peek(4).startswith(_ZSTD):
            yield _copied(zstd.ZstdFile(file), room)
        else:
            yield _copied(gzip.GzipFile(fileobj=file), room)
    except (*broken, zipfile.BadZipFile) as error:
        raise HarnessError(
            f"{path}: cannot be unpacked: {str(error).rstrip('.')}.\nCopy it again, whole."
        ) from None


def _samples(path: Path, names: list[str]) -> list[str]:
    if "[Content_Types].xml" in names or "mimetype" in names:
        raise HarnessError(f"{path}: is a workbook or a document.\nSave the sheet as CSV UTF-8.")
    samples = [name for name in names if name.startswith("samples/") and name.endswith(".json")]
    if not samples:
        raise HarnessError(f"{path}: is an archive with no Inspect samples.\nUnpack it first.")
    return list(dict.fromkeys(samples))


def _copied(source: IO[bytes] | io.BufferedIOBase, room: _SizeLimit) -> io.BufferedReader:
    import tempfile

    with ExitStack() as stack:
        copy = stack.enter_context(tempfile.TemporaryFile())
        while chunk := source.read(MIB):
            room.take(len(chunk))
            copy.write(chunk)
        copy.seek(0)
        stack.pop_all()
    return cast(io.BufferedReader, copy)
