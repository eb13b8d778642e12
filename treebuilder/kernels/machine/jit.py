"""The decorators that compile a kernel with numba, and where compiled code is kept.

cache.py and linking.py save time in starting and in compiling, but are built on numba's internals. On
a numba that they have not been tested with, or whose internals differ, plain numba takes their place.
"""

import contextlib
import functools
import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

from player.files import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS = Path(__file__).parent.parent
IS_TESTED_NUMBA = tuple(map(int, numba.__version__.split(".")[:2])) <= (0, 68)

# Gives a value the one integer type of the kernels, where numba would keep a narrower or a literal.
int64 = cast(Callable[[Any], int], np.int64)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep its code on disk."""
    if IS_TESTED_NUMBA:
        with contextlib.suppress(ImportError, AttributeError):
            from treebuilder.kernels.machine.cache import with_disk_cache

            return cast(Function, with_disk_cache(_compiled(function), _folder))
    return _with_numbas_cache(function, _folder())


def helper(function: Function) -> Function:
    """Compile a function that only other kernels may call."""
    return _compiled(function, **_for_callers_only())


def inlined(function: Function) -> Function:
    """A helper so small or so hot that its machine code is copied into its callers."""
    return _compiled(function, **_for_callers_only(), **_if_known(forceinline=True))


def pasted(function: Function) -> Function:
    """A helper whose source is copied into its callers, so that it may call one of them back, or
    return an array, which numba otherwise allows only with reference counts.

    Cached code crashes if two functions call each other, but survives one that calls itself, as
    long as each argument keeps its type. So constants passed round such a loop are wrapped in int64.
    """
    return _compiled(function, inline="always")


def _compiled(function: Function, **options: Any) -> Function:
    # Kernels never allocate, so they need no reference counts (`_nrt`). They release the
    # interpreter lock so that Ctrl-C and timers are heard while they run.
    options |= _if_known(_nrt=False, no_cfunc_wrapper=True)
    return cast(Function, numba.njit(nogil=True, error_model="numpy", **options)(function))


@functools.cache
def _for_callers_only() -> dict[str, Any]:
    options: dict[str, Any] = _if_known(no_cpython_wrapper=True)
    if IS_TESTED_NUMBA:
        with contextlib.suppress(ImportError, AttributeError):
            from treebuilder.kernels.machine.linking import LinkOnly

            options["pipeline_class"] = LinkOnly
    return options


def _if_known(**options: bool) -> dict[str, bool]:
    """Those of numba's private options that it still has. They only save time."""
    try:
        from numba.core.cpu import CPUTargetOptions
    except ImportError:
        return {}
    return {name: value for name, value in options.items() if hasattr(CPUTargetOptions, name)}


def _with_numbas_cache(function: Function, folder: Path | None) -> Function:
    """In our own folder, as numba would write beside the source and miss an edit to a callee."""
    if folder is None:
        return _compiled(function)
    config: Any = numba.config
    before, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return _compiled(function, cache=True)
    finally:
        config.CACHE_DIR = before


@functools.cache
def _folder() -> Path | None:
    """A folder of its own for each version of the kernels and of their compiler."""
    version = hashlib.sha256(f"{numba.__version__} {sys.version}".encode())
    for source in sorted(KERNELS.rglob("*.py")):
        version.update(source.read_bytes())
    return cache_folder(f"kernels/{version.hexdigest()[:16]}")
