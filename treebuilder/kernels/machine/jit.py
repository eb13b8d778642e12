"""The decorators that compile a kernel, and the disk cache of compiled code.

numba's own cache is not used: it misses an edit to a callee in another file, writes beside the
source, stops on a damaged entry, and loads the whole compiler before it reads one.
"""

import contextlib
import functools
import hashlib
import logging
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.core import caching, compiler, serialize

from player.errors import InputError
from player.files import cache_folder, write_atomically

Function = TypeVar("Function", bound=Callable[..., Any])

log = logging.getLogger(__name__)

# Kernels never allocate, so they run without reference counts; they release the interpreter lock
# so that Ctrl-C and timers are heard while they run.
OPTIONS = {"_nrt": False, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
# Gives a value the one integer type of the kernels, where numba would keep a narrower or a literal.
int64 = cast(Callable[[Any], int], np.int64)
LOCK_SECONDS = 120
DIGEST_SIZE = hashlib.sha256().digest_size


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep its code on disk."""
    dispatcher = numba.njit(**OPTIONS)(function)
    dispatcher._cache = DiskCache(function.__name__)
    return cast(Function, dispatcher)


def helper(function: Function) -> Function:
    """Compile a function that only other kernels may call."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A helper so small or so hot that it is copied into its callers."""
    return cast(
        Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **OPTIONS)(function)
    )


@functools.cache
def _folder() -> Path | None:
    """A folder of its own for each version of the kernels and of their compiler."""
    version = hashlib.sha256(f"{numba.__version__} {sys.version}".encode())
    for source in sorted(Path(__file__).parent.parent.rglob("*.py")):
        version.update(source.read_bytes())
    return cache_folder(f"kernels/{version.hexdigest()[:16]}")


@functools.cache
def _announce_compiling() -> None:
    log.warning("compiling for this machine: up to a minute, on the first run only")


class DiskCache(caching.NullCache):  # type: ignore[misc]
    """One checksummed file for each kernel, signature and processor."""

    def __init__(self, name: str) -> None:
        self.name = name

    def _path(self, signature: Any, context: Any) -> Path | None:
        folder = _folder()
        key = hashlib.sha256(f"{signature} {context.codegen().magic_tuple()}".encode())
        return folder / f"{self.name}-{key.hexdigest()[:16]}" if folder else None

    def load_overload(self, signature: Any, context: Any) -> Any:
        """The cached kernel, or None to have numba compile it and then call `save_overload`."""
        path = self._path(signature, context)
        if compiled := _read(path, context):
            return compiled
        _announce_compiling()
        if path:
            from filelock import FileLock

            # If another process is compiling it already, waiting is faster than racing.
            self.lock = FileLock(f"{path}.lock", timeout=LOCK_SECONDS)
            with contextlib.suppress(OSError):
                self.lock.acquire()
            if compiled := _read(path, context):
                self.lock.release()
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if path := self._path(signature, compiled.target_context):
            code = serialize.dumps(_machine_code_only(compiled))
            with contextlib.suppress(InputError):  # a full disk only costs the next run time
                write_atomically(path, hashlib.sha256(code).digest() + code)
            self.lock.release()


def _read(path: Path | None, context: Any) -> Any:
    with contextlib.suppress(OSError):
        stored = path.read_bytes() if path else b""
        digest, code = stored[:DIGEST_SIZE], stored[DIGEST_SIZE:]
        if hashlib.sha256(code).digest() == digest:
            return compiler.CompileResult._rebuild(context, *pickle.loads(code))
    return None


def _machine_code_only(compiled: Any) -> tuple[Any, ...]:
    """numba's record of a kernel, less what only compiling a caller needs: a quarter of start-up.

    That is the kernel's LLVM form, of which the loader reads just the names, and its callees'
    environments, which import most of the compiler.
    """
    (name, kind, (machine_code, _llvm_form)), description, *rest, _environments = compiled._reduce()
    symbols = (description.llvm_func_name, description.llvm_cpython_wrapper_name)
    names = llvm.parse_assembly("".join(f'@"{symbol}" = global i8 0\n' for symbol in symbols))
    return (name, kind, (machine_code, names.as_bitcode())), description, *rest, ()
