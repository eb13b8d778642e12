"""Where this user's files go, how much of a file is read, and how one is written: whole or not at all."""

import codecs
import contextlib
import errno
import functools
import os
import re
import stat
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO

from player.errors import InputError

APP_NAME = "wordle-trees"
STANDARD_OUTPUT = Path("/dev/stdout")
IN_USE_ERRORS = (5, 32)  # Windows' numbers for "access is denied" and "used by another process"
IN_USE_TRIES = 9  # which take two and a half seconds


def read_capped(path: Path, most_bytes: int, kind: str, stream: IO[bytes] | None = None) -> bytes:
    """A whole file, or an open `stream` that stands for it. A huge or endless one is refused."""
    try:
        with contextlib.nullcontext(stream) if stream else path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(content) > most_bytes:
        raise InputError(f"{path}: a {kind} file may hold at most {most_bytes >> 20} MB")
    return content


def as_utf8(content: bytes) -> bytes:
    """One of our own files as we wrote it, though Notepad or PowerShell has saved it since."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace").encode()
    return content.removeprefix(codecs.BOM_UTF8)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a kill, a full disk or a rival writer cannot tear it."""
    try:
        if path == STANDARD_OUTPUT:  # it may lead to a file that the shell is appending to
            with open(1, "wb", closefd=False) as stream:
                stream.write(content)
        elif path.exists() and not path.is_file():  # a device or a pipe must not be renamed over
            path.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(path)), content)  # `resolve` fails on a loop of links
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _new_draft(path)
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            _when_free(lambda: draft.replace(path))
        except FileNotFoundError:
            # A rival has just written the file and removed our draft. It counts as the later writer.
            if not path.exists():
                raise
    finally:
        draft.unlink(missing_ok=True)
    _remove_drafts(path)


def _new_draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")


def _remove_drafts(path: Path) -> None:
    """A writer that is killed leaves its draft behind, perhaps in a folder that is published."""
    is_draft = re.compile(rf"\.{re.escape(path.name)}\.[0-9a-f]+\.tmp").fullmatch
    with contextlib.suppress(OSError):  # the file itself is written, so this is no failure
        for name in filter(is_draft, os.listdir(path.parent)):
            path.with_name(name).unlink(missing_ok=True)


def _when_free(change: Callable[[], object]) -> None:
    """Windows will not move or delete a file while a virus scanner or the indexer has it open."""
    try:
        change()
    except PermissionError:
        import tenacity  # slow to load, and seldom needed

        tenacity.Retrying(
            retry=tenacity.retry_if_exception(_is_in_use),
            wait=tenacity.wait_exponential(multiplier=0.01),
            stop=tenacity.stop_after_attempt(IN_USE_TRIES),
            reraise=True,
        )(change)


def _is_in_use(error: BaseException) -> bool:
    return getattr(error, "winerror", None) in IN_USE_ERRORS


def check_writable(path: Path) -> None:
    """Fail now, not after a long build, if a result could not be written there."""
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if path == STANDARD_OUTPUT or (path.exists() and not path.is_file()):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _try_writing(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _try_writing(path: Path) -> None:
    """Not `tempfile`, which on Windows takes a refusal for a name in use and tries for ever."""
    probe = _new_draft(path)
    probe.touch(exist_ok=False)
    _when_free(lambda: probe.unlink(missing_ok=True))


def saved_trees_folder() -> Path:
    """Where trees saved under a name live."""
    if chosen := os.environ.get("WORDLE_TREES_DATA"):
        return Path(chosen)
    import platformdirs  # a shipped tree is found without it

    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def update_folder() -> Path:
    """Where `wordle-builder update` keeps its history and trees, apart from those saved by name."""
    return saved_trees_folder() / "updated"


def cache_folder(kind: str) -> Path | None:
    """A writable folder for things that can be made again, or None if there is none.

    The cache holds machine code, so a folder that another user could fill is passed over.
    """
    import platformdirs

    chosen = os.environ.get("WORDLE_TREES_CACHE")
    home = Path(chosen) if chosen else platformdirs.user_cache_path(APP_NAME, appauthor=False)
    try:
        return _own_folder(home, kind)
    except OSError as error:
        if chosen:  # the user would otherwise wonder why the setting does nothing
            _warn_once(f"not using WORDLE_TREES_CACHE: {error.filename}: {error.strerror}")
    with contextlib.suppress(OSError):
        return _own_folder(_temporary_home(), kind)
    return None


@functools.cache
def _warn_once(message: str) -> None:
    import logging

    logging.getLogger(__name__).warning(message)


def _temporary_home() -> Path:
    import tempfile

    # Windows has no user numbers, and gives each user a temporary folder of their own.
    name = f"{APP_NAME}-{os.getuid()}" if hasattr(os, "getuid") else APP_NAME
    return Path(tempfile.gettempdir(), name)


def _own_folder(home: Path, kind: str) -> Path:
    """Make `home/kind`, checking each level from `home` down."""
    home.parent.mkdir(parents=True, exist_ok=True)
    for level in reversed([Path(kind), *Path(kind).parents]):
        folder = home / level
        folder.mkdir(mode=0o700, exist_ok=True)
        if _others_can_fill(folder):
            raise PermissionError(errno.EPERM, "another user can write there", str(folder))
    _try_writing(folder / "probe")
    return folder


def _others_can_fill(folder: Path) -> bool:
    if sys.platform == "win32":
        return False  # its folders have access lists, which the standard library cannot read
    status = folder.stat()
    owners = {status.st_uid, folder.lstat().st_uid}  # a link's owner can point it elsewhere
    return (
        owners != {os.getuid()}
        or bool(status.st_mode & stat.S_IWOTH)
        or (bool(status.st_mode & stat.S_IWGRP) and not _is_private_group(status.st_gid))
    )


def _is_private_group(number: int) -> bool:
    """Many systems give each user a group of their own name, and let it write by default."""
    import grp
    import pwd

    try:
        group = grp.getgrgid(number)
        return {group.gr_name, *group.gr_mem} == {pwd.getpwuid(os.getuid()).pw_name}
    except KeyError:
        return False
