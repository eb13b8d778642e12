"""The page as one file, or as the files of a site that can be installed and used offline."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path
from string import Template

from player.page.bundle import FOLDER, bundle, script_json
from player.page.data import page_data
from player.treefile.tree import Tree

MANIFEST, SERVICE_WORKER = "manifest.webmanifest", "offline.js"
ICONS = ("icon-192.png", "icon-512.png")
SITE_LINKS = (
    f'<link rel="manifest" href="{MANIFEST}">\n<link rel="apple-touch-icon" href="{ICONS[0]}">'
)


def page(trees: Sequence[Tree], avoid: Sequence[str]) -> bytes:
    return _versioned_page(trees, avoid, {})[0]


def _versioned_page(
    trees: Sequence[Tree], avoid: Sequence[str], site_files: dict[str, bytes]
) -> tuple[bytes, str]:
    """The version is a digest of the page, and of any files that go with it."""
    in_site = bool(site_files)
    script = bundle("main.js")
    # The page may run its own script and worker, and load nothing but a site's own files.
    own = " 'self'" * in_site
    policy = (
        f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; "
        f"script-src 'sha256-{_base64(hashlib.sha256(script.encode()).digest())}'; "
        f"worker-src blob:{own}; img-src data:{own}" + "; manifest-src 'self'" * in_site
    )
    template = _text("page.html")
    parts = {
        "policy": policy,
        "icon": f"data:image/svg+xml;base64,{_base64(_text('site/icon.svg').encode())}",
        "links": SITE_LINKS * in_site,
        "style": "".join(map(_text, [FOLDER / "page.css", *sorted(FOLDER.glob("*/*.css"))])),
        "data": script_json(page_data(trees, avoid)),
        "worker": bundle("advice/worker.js"),
        "script": script,
    }
    content = [text.encode() for text in (template, *parts.values())] + [*site_files.values()]
    version = hashlib.sha256(b"".join(content)).hexdigest()[:16]
    return Template(template).substitute(parts, version=version).encode(), version


def site(trees: Sequence[Tree], avoid: Sequence[str]) -> dict[str, bytes]:
    """Each file by its name. The service worker is last: once it changes, browsers fetch the rest."""
    copied = {name: (FOLDER / "site" / name).read_bytes() for name in (MANIFEST, *ICONS)}
    html, version = _versioned_page(trees, avoid, copied)
    constants = f'const VERSION = "{version}";\nconst FILES = {["./", *copied]};\n\n'
    worker = constants + _text(f"site/{SERVICE_WORKER}")
    return {"index.html": html, **copied, SERVICE_WORKER: worker.encode()}


def _text(name: str | Path) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
