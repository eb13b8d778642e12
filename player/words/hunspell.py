"""The stems of a Hunspell dictionary that are words by themselves, as hunspell(5) defines them."""

import re
from pathlib import Path

from player.errors import InputError
from player.words.rows import Row
from player.words.textfile import read_text

# A stem, in which "\/" is a slash; its flags; then perhaps fields such as "po:noun".
ENTRY = re.compile(r"(?P<stem>(?:\\/|[^/\t])+?)(?:/(?P<flags>\S*).*|\t.*| +\w\w:.*| *)")
# A rule that adds just what it strips: its side, flag, those letters, further flags and condition.
ZERO_AFFIX = re.compile(r"^([PS]FX) +(\S+) +(\S+) +\3(?:/(\S*))?(?: +(\S+)|\s*$)", re.MULTILINE)
FLAG_FORMS = {"long": "..", "num": r"\d+"}
CODECS = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}


def read_stems(path: Path) -> tuple[list[Row], int]:
    """With the number of other stems. The .aff file beside it says what the flags mean."""
    affixes, encoding = _read_affixes(path.with_suffix(".aff"))

    def values(*names: str) -> list[str]:
        return re.findall(rf"^(?:{'|'.join(names)}) +(\S+)", affixes, re.MULTILINE)

    def flags_in(text: str) -> set[str]:
        is_alias = text.isdecimal() and int(text[:9]) < len(aliases)
        return set(re.findall(form, aliases[int(text[:9])] if is_alias else text))

    form, aliases = FLAG_FORMS.get("".join(values("FLAG")), "."), values("AF")
    forbidding, needy = set(values("FORBIDDENWORD")), set(values("NEEDAFFIX", "PSEUDOROOT"))
    compounding = set(values("ONLYINCOMPOUND"))
    incomplete = needy.union(compounding, values("CIRCUMFIX"))
    zero_affixes: dict[str, list[str]] = {}  # for each flag, the stems that it leaves as they are
    for side, flag, letters, further, condition in ZERO_AFFIX.findall(affixes):
        if incomplete.isdisjoint(flags_in(further)):
            zero_affixes.setdefault(flag, []).append(_stems_like(side, letters, condition))
    stems, forbidden, others = [], set(), 0
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        entry = ENTRY.fullmatch(line.rstrip("\r"))
        if entry and not line.startswith(("#", " ")) and not (number == 1 and line[0].isdigit()):
            stem, flags = entry["stem"].replace("\\/", "/"), flags_in(entry["flags"] or "")
            ways = (re.search(like, stem) for flag in flags for like in zero_affixes.get(flag, ()))
            if flags & forbidding:
                forbidden.add(stem)
            if flags & compounding or (flags & needy and not any(ways)):
                others += 1
            else:
                stems.append(Row(number, [stem]))
    words = [row for row in stems if row.cells[0] not in forbidden]
    return words, others + len(stems) - len(words)


def _read_affixes(path: Path) -> tuple[str, str | None]:
    """The text, if there is such a file, and the encoding that it names for both files."""
    text = read_text(path, "latin-1").replace("\t", " ") if path.exists() else ""
    named = re.search(r"^(?:ï»¿)?SET\s+(\S+)", text, re.MULTILINE)
    encoding = CODECS.get(named[1], named[1]) if named else None
    try:
        return text.encode("latin-1").decode(encoding or "latin-1", "replace"), encoding
    except LookupError as error:
        raise InputError(f"{path}: the encoding {encoding} is unknown") from error


def _stems_like(side: str, letters: str, condition: str) -> str:
    """A pattern for the stems that a rule applies to. A condition knows only [ ], [^ ] and a dot."""
    parts = re.findall(r"\[(\^?)([^]^][^]]*)\]|(.)", condition)
    like = "".join(
        "." if one == "." else f"[{no}{re.escape(any_of or one)}]" for no, any_of, one in parts
    )
    letters = "" if letters == "0" else re.escape(letters)
    return f"^(?={like}){letters}" if side == "PFX" else f"{letters}$(?<={like})"
