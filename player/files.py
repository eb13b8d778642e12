"""Where this user's files go, and how any file is written: whole or not at all."""

import contextlib
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from player.errors import InputError

APP_NAME = "wordle-trees"


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a kill, a full disk or a rival writer cannot tear it."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be renamed over
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_not_an_input(path: Path, inputs: Iterable[Path]) -> None:
    if path.is_file() and any(source.exists() and path.samefile(source) for source in inputs):
        raise InputError(f"{path} is also an input, which would be overwritten")


def check_writable(path: Path) -> None:
    """Fail now, not after a long build, if a result could not be written there."""
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if path.exists() and not path.is_file():
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def saved_trees_folder() -> Path:
    """Where trees saved under a name live."""
    chosen = os.environ.get("WORDLE_TREES_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder(kind: str) -> Path | None:
    """A writable folder for things that can be made again, or None if there is none."""
    chosen = os.environ.get("WORDLE_TREES_CACHE")
    home = Path(chosen) if chosen else platformdirs.user_cache_path(APP_NAME, appauthor=False)
    with contextlib.suppress(OSError):
        return _writable(home / kind)
    with contextlib.suppress(OSError):
        return _writable(_private_temporary_folder() / kind)
    return None


def _writable(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return folder


def _private_temporary_folder() -> Path:
    """The cache holds machine code, so a folder that another user could fill is refused."""
    if not hasattr(os, "getuid"):  # Windows gives each user a temporary folder of their own
        return Path(tempfile.gettempdir(), APP_NAME)
    folder = Path(tempfile.gettempdir(), f"{APP_NAME}-{os.getuid()}")
    folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    if status.st_uid != os.getuid() or status.st_mode & 0o077:
        raise PermissionError(folder)
    return folder
