"""The page as one file, or as the files of a site that can be installed and used offline."""

import base64
import hashlib
import html
from collections.abc import Sequence
from pathlib import Path
from string import Template

import orjson

from player.messages import Catalog, text_of
from player.messages.translations import direction
from player.page.bundle import FOLDER, bundle, script_json
from player.page.data import page_data
from player.treefile.tree import Tree

MANIFEST, SERVICE_WORKER = "manifest.webmanifest", "offline.js"
ICONS = ("icon-192.png", "icon-512.png")
SITE_LINKS = (
    f'<link rel="manifest" href="{MANIFEST}">\n<link rel="apple-touch-icon" href="{ICONS[0]}">'
)


class PageTemplate(Template):
    braceidpattern = r"\w+\.\w+"  # ${section.name} is a message, and $name is any other part


def page(trees: Sequence[Tree], avoid: Sequence[str], catalog: Catalog) -> bytes:
    return _versioned_page(trees, avoid, catalog, {})[0]


def _versioned_page(
    trees: Sequence[Tree], avoid: Sequence[str], catalog: Catalog, site_files: dict[str, bytes]
) -> tuple[bytes, str]:
    """The version is a digest of the page, and of any files that go with it."""
    in_site = bool(site_files)
    script = bundle("main.js", catalog)
    # The page may run its own script and worker, and load nothing but a site's own files.
    own = " 'self'" * in_site
    policy = (
        f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; "
        f"script-src 'sha256-{_base64(hashlib.sha256(script.encode()).digest())}'; "
        f"worker-src blob:{own}; img-src data:{own}" + "; manifest-src 'self'" * in_site
    )
    template = PageTemplate(_text("page.html"))
    labels = {key: text_of(catalog, key) for key in template.get_identifiers() if "." in key}
    labels |= _about(trees, catalog)
    parts = {
        **{name: html.escape(label) for name, label in labels.items()},
        "policy": policy,
        "icon": f"data:image/svg+xml;base64,{_base64(_text('site/icon.svg').encode())}",
        "links": SITE_LINKS * in_site,
        "style": "".join(map(_text, [FOLDER / "page.css", *sorted(FOLDER.glob("*/*.css"))])),
        "data": script_json(page_data(trees, avoid)),
        "worker": bundle("advice/worker.js", catalog),
        "script": script,
    }
    content = "".join([template.template, *parts.values()]).encode() + b"".join(site_files.values())
    version = hashlib.sha256(content).hexdigest()[:16]
    return template.substitute(parts, version=version).encode(), version


def site(trees: Sequence[Tree], avoid: Sequence[str], catalog: Catalog) -> dict[str, bytes]:
    """Each file by its name. The service worker is last: once it changes, browsers fetch the rest."""
    icons = {name: (FOLDER / "site" / name).read_bytes() for name in ICONS}
    files = {MANIFEST: _manifest(trees, catalog), **icons}
    front, version = _versioned_page(trees, avoid, catalog, files)
    constants = f'const VERSION = "{version}";\nconst FILES = {["./", *files]};\n\n'
    worker = constants + _text(f"site/{SERVICE_WORKER}")
    return {"index.html": front, **files, SERVICE_WORKER: worker.encode()}


def _manifest(trees: Sequence[Tree], catalog: Catalog) -> bytes:
    title = text_of(catalog, "page.title")
    named = {"name": title, "short_name": title, **_about(trees, catalog)}
    return orjson.dumps(named | orjson.loads(_text(f"site/{MANIFEST}")), option=orjson.OPT_INDENT_2)


def _about(trees: Sequence[Tree], catalog: Catalog) -> dict[str, str]:
    """What both the page and its manifest say of the site."""
    is_wordle = any(tree.lists.is_wordle for tree in trees)
    description = text_of(catalog, "page.description" if is_wordle else "page.otherDescription")
    return {"description": description, "lang": catalog["language"], "dir": direction(catalog)}


def _text(name: str | Path) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
