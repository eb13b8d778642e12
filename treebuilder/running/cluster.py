"""Running tasks on a Dask cluster, and only on workers whose code is the same as ours."""

import contextlib
import hashlib
import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent import futures
from pathlib import Path
from typing import Any

from player.errors import InputError, WordleError

Submit = Callable[..., futures.Future[Any]]

log = logging.getLogger(__name__)


def _fingerprint() -> str:
    """A version number would miss a changed checkout, whose "exact" totals may be wrong."""
    root, digest = Path(__file__).parents[2], hashlib.sha256()
    for pattern in ("player/**/*.py", "player/words/data/*.txt", "treebuilder/**/*.py"):
        for path in sorted(root.glob(pattern), key=Path.as_posix):
            if "scripts" not in path.relative_to(root).parts:  # a wheel leaves those out
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


FINGERPRINT = _fingerprint()


@contextlib.contextmanager
def cluster(address: str) -> Iterator[tuple[Submit, Callable[[], int]]]:
    """A way to submit calls, and to count threads. Dask runs a lost worker's calls again."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise InputError('--scheduler needs Dask: pip install ".[cluster]" in a clone') from error
    try:
        client: Any = Client(address, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        if not client.nthreads():
            log.info("waiting for workers to join %s", address)
        executor, guarded = client.get_executor(pure=False), _guard(FINGERPRINT)
        try:
            # Every call is checked, since a worker may join at any time.
            yield (
                lambda *call: executor.submit(guarded, pickle.dumps(call)),
                lambda: sum(client.nthreads().values()),
            )
        except ImportError as error:
            raise InputError(str(error)) from error
        except (KilledWorker, futures.CancelledError, OSError) as error:
            why = str(error) or "its scheduler has gone"  # a cancelled future has no message
            raise WordleError(f"the cluster failed: {why}") from error


def _guard(ours: str) -> Callable[[bytes], Any]:
    """Dask sends a nested function whole, so this one runs even where the package is missing."""

    def guarded(call: bytes) -> Any:
        from distributed import get_worker

        try:
            from treebuilder.running.cluster import FINGERPRINT
        except ImportError as error:
            problem = f"lacks this version of wordle-trees ({error})"
        else:
            if ours == FINGERPRINT:
                function, *arguments = pickle.loads(call)
                return function(*arguments)
            problem = f"has another version of wordle-trees (code {FINGERPRINT}, not {ours})"
        worker = get_worker()
        name = " at ".join(dict.fromkeys([str(worker.name), worker.address]))
        raise ImportError(f"the Dask worker {name} {problem}; install this one and restart it")

    return guarded
