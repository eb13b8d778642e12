"""A disk cache of compiled code, which leans on numba's private attributes.

numba's own cache stops on a damaged entry, lets several processes compile the same kernel at once,
and loads the whole compiler before it reads an entry.
"""

import contextlib
import functools
import hashlib
import logging
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
from numba.core import caching, compiler, serialize

from player.files import write_atomically

LOCK_SECONDS = 120
DIGEST_SIZE = hashlib.sha256().digest_size

log = logging.getLogger(__name__)


@functools.cache
def _announce_compiling() -> None:
    log.warning("compiling for this machine: up to a minute, on the first run only")


class DiskCache(caching.NullCache):  # type: ignore[misc]
    """One checksummed file for each kernel, signature and processor.

    Whatever goes wrong in it, such as a full disk, only costs compiling again.
    """

    def __init__(self, name: str, folder: Callable[[], Path | None]) -> None:
        self.name, self.folder = name, folder
        self.held = contextlib.ExitStack()  # the lock, from a miss until the kernel is saved

    def load_overload(self, signature: Any, context: Any) -> Any:
        """The cached kernel, or None to have numba compile it and then call `save_overload`."""
        if compiled := self._read(signature, context):
            return compiled
        _announce_compiling()
        from filelock import FileLock

        # If another process is compiling it already, waiting is faster than racing.
        with contextlib.suppress(Exception):
            lock = FileLock(f"{self._path(signature, context)}.lock", timeout=LOCK_SECONDS)
            self.held.enter_context(lock)
        if compiled := self._read(signature, context):
            self.held.close()
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with self.held, contextlib.suppress(Exception):
            code = serialize.dumps(_machine_code_only(compiled))
            path = self._path(signature, compiled.target_context)
            write_atomically(path, hashlib.sha256(code).digest() + code)

    def _read(self, signature: Any, context: Any) -> Any:
        with contextlib.suppress(Exception):
            stored = self._path(signature, context).read_bytes()
            digest, code = stored[:DIGEST_SIZE], stored[DIGEST_SIZE:]
            if hashlib.sha256(code).digest() == digest:
                return compiler.CompileResult._rebuild(context, *pickle.loads(code))
        return None

    def _path(self, signature: Any, context: Any) -> Path:
        if not (folder := self.folder()):
            raise FileNotFoundError("there is no writable cache folder")
        key = hashlib.sha256(f"{signature} {context.codegen().magic_tuple()}".encode())
        return folder / f"{self.name}-{key.hexdigest()[:16]}"


def _machine_code_only(compiled: Any) -> tuple[Any, ...]:
    """numba's record of a kernel, less what only compiling a caller needs: a quarter of start-up.

    That is the kernel's LLVM form, of which the loader reads just the names, and its callees'
    environments, which import most of the compiler.
    """
    (name, kind, (machine_code, _llvm_form)), description, *rest, _environments = compiled._reduce()
    symbols = (description.llvm_func_name, description.llvm_cpython_wrapper_name)
    names = llvm.parse_assembly("".join(f'@"{symbol}" = global i8 0\n' for symbol in symbols))
    return (name, kind, (machine_code, names.as_bitcode())), description, *rest, ()
