"""Catalogs in other languages: finding one, and checking it against the English one.

docs/languages.md describes the file. What a language needs comes from Unicode's CLDR, through Babel.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from player.errors import InputError
from player.files import read_capped
from player.messages import FOLDER, Catalog, english

if TYPE_CHECKING:
    from babel import Locale

MOST_BYTES = 1 << 20
MOST_FAULTS_NAMED = 20
MOST_TITLE_CHARACTERS = 100
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
USUAL_COUNTS = range(200)  # enough to meet every form but those for fractions and millions
TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?", re.ASCII | re.IGNORECASE)
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)\}", re.ASCII)  # as page/game/messages.js reads it
CONTROL = re.compile("[\0-\b\v-\x1f\ud800-\udfff]")


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("??.json"))


def load_catalog(language: str) -> Catalog:
    """A shipped language, or a file. Its faults are named all at once."""
    if language == "en":
        return english()
    path = FOLDER / f"{language}.json" if language in shipped_languages() else Path(language)
    if not path.exists():
        raise InputError(
            f"{language} is no file, and no shipped language ({', '.join(shipped_languages())}); "
            "`web --messages FILE` writes one to translate"
        )
    catalog = _read(path)
    if faults := list(_faults(catalog)):
        lines = faults[:MOST_FAULTS_NAMED]
        if more := len(faults) - len(lines):
            lines.append(f"and {more:,} more")
        raise InputError("\n  ".join([f"{path} cannot be used:", *lines]))
    return catalog


def with_title(catalog: Catalog, title: str) -> Catalog:
    if not 0 < len(title.strip()) <= MOST_TITLE_CHARACTERS or CONTROL.search(title):
        raise InputError(f"a title must be text, of 1 to {MOST_TITLE_CHARACTERS} characters")
    text = " ".join(title.split()).replace("{", "{{").replace("}", "}}")
    return catalog | {"page": catalog["page"] | {"title": text}}


def direction(catalog: Catalog) -> str:
    """Whether its script runs "ltr" or "rtl"."""
    locale = catalog["language"] != "en" and _locale(catalog["language"])
    return locale.text_direction if locale else "ltr"


def _read(path: Path) -> Catalog:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Catalog:
        for name, count in Counter(name for name, _ in pairs).items():
            if count > 1:
                raise InputError(f'{path}: "{name}" is given twice, and one would be lost')
        return dict(pairs)

    content = read_capped(path, MOST_BYTES, "language")
    try:  # orjson would keep the last of a repeated key
        catalog = json.loads(content, object_pairs_hook=without_repeats)
    except InputError:
        raise
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: the encoding is unknown; save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not JSON: {error}") from error
    if not isinstance(catalog, dict):
        raise InputError(f"{path} is not a catalog, such as `web --messages FILE` writes")
    return catalog


def _locale(tag: object) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(tag, sep="-") if isinstance(tag, str) and TAG.fullmatch(tag) else None
    except (UnknownLocaleError, ValueError):
        return None


def _faults(catalog: Catalog) -> Iterator[str]:
    locale = _locale(catalog.get("language"))
    if not locale:
        yield (
            'language: it must be the tag of a language, such as "de" or "pt-BR", '
            f"not {_shown(catalog.get('language'))}"
        )
        return
    needed = Counter(map(locale.plural_form, USUAL_COUNTS))
    given, originals = _by_key(catalog), _by_key(english())
    yield from (f"{key}: there is no such message" for key in given if key not in originals)
    for key, original in originals.items():
        if key in given:
            yield from (f"{key}: {each}" for each in _message_faults(given[key], original, needed))
        else:
            yield f"{key}: it is missing. In English it is {_shown(original)}"


def _by_key(catalog: Catalog) -> dict[str, Any]:
    """Each message under SECTION.NAME. A section that is no object stays under its own name."""
    messages: dict[str, Any] = {}
    for section, content in catalog.items():
        if isinstance(content, dict):
            messages |= {f"{section}.{name}": each for name, each in content.items()}
        elif section != "language":
            messages[f'"{section}"'] = content
    return messages


def _message_faults(given: object, original: Any, needed: Counter[str]) -> Iterator[str]:
    """`needed` has the language's plural forms, each with how many counts it stands for."""
    originals = {"other": original} if isinstance(original, str) else original
    in_any = set[str]().union(*map(_placeholders, originals.values()))
    allowed = in_any if isinstance(original, str) else in_any | {"count"}
    required = _placeholders(originals["other"])
    if not isinstance(given, dict) or "count" not in allowed:
        yield from _text_faults(given, required, allowed)
        return
    for form in PLURAL_FORMS:
        if form not in given and (form in needed or form == "other"):
            yield f'it lacks the plural form "{form}"'
    # "one" may be spelt out in Spanish, but not in Russian, where it also stands for 21.
    for_one_count = required & _placeholders(originals.get("one", originals["other"])) - {"count"}
    for form, text in given.items():
        if form in PLURAL_FORMS:
            faults = _text_faults(text, for_one_count if needed[form] == 1 else required, allowed)
            yield from (f'under "{form}", {fault}' for fault in faults)
        else:
            yield f'"{form}" is none of the plural forms: {", ".join(PLURAL_FORMS)}'


def _text_faults(text: object, required: set[str], allowed: set[str]) -> Iterator[str]:
    if not isinstance(text, str) or not text.strip():
        yield f"it must be text, not {_shown(text)}"
        return
    if control := CONTROL.search(text):
        yield f"it holds the unprintable character U+{ord(control[0]):04X}"
    used = _placeholders(text)
    yield from (f"there is no placeholder {{{name}}}" for name in sorted(used - allowed))
    yield from (f"it leaves out {{{name}}}" for name in sorted(required - used))
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        yield "it has a brace that is no part of a placeholder: to show one, double it"


def _placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text)) - {""}


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[:300]
