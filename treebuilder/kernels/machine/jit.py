"""The decorators that compile a kernel with numba, and where compiled code is kept."""

import functools
import hashlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np

from player.files import cache_folder
from treebuilder.kernels.machine.cache import DiskCache
from treebuilder.kernels.machine.linking import Helper, Inlined, Kernel, widen_integers

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS = Path(__file__).parent.parent

# Gives a value the one integer type of the kernels, where numba would keep a narrower one.
int64 = cast(Callable[[Any], int], np.int64)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, and keep its code on disk."""
    dispatcher: Any = _compiled(function, pipeline_class=Kernel)
    dispatcher._cache = DiskCache(function.__name__, _folder)
    return cast(Function, dispatcher)


def helper(function: Function, compiler: type = Helper) -> Function:
    """Compile a function that only other kernels may call."""
    dispatcher = _compiled(function, no_cpython_wrapper=True, pipeline_class=compiler)
    widen_integers(dispatcher)
    return dispatcher


def inlined(function: Function) -> Function:
    """A helper so small or so hot that its machine code is copied into its callers."""
    return helper(function, Inlined)


def _compiled(function: Function, **options: Any) -> Function:
    # Kernels never allocate, so they need no reference counts (`_nrt`). They release the
    # interpreter lock so that Ctrl-C and timers are heard while they run.
    options |= {"_nrt": False, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(nogil=True, error_model="numpy", **options)(function))


@functools.cache
def _folder() -> Path | None:
    """A folder of its own for each version of the kernels and of their compiler."""
    version = hashlib.sha256(f"{numba.__version__} {sys.version}".encode())
    for source in sorted(KERNELS.rglob("*.py")):
        version.update(source.read_bytes())
    return cache_folder(f"kernels/{version.hexdigest()[:16]}")
