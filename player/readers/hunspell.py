"""The stems of a Hunspell dictionary that are words by themselves, as hunspell(5) defines them."""

import re
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

from player.errors import InputError
from player.readers.table import Row
from player.readers.textfile import read_text

# A stem, in which "\/" is a slash; its flags; then perhaps fields such as "po:noun".
ENTRY = re.compile(r"(?P<stem>(?:\\/|[^/\t])+?)(?:/(?P<flags>\S*).*|\t.*| +\w\w:.*| *)")
# A rule that adds just what it strips: its side, flag, those letters, further flags and its condition.
ZERO_AFFIX = re.compile(r"^([PS]FX) +(\S+) +(\S+) +\3(?:/(\S*))?(?: +(\S+)|\s*$)", re.MULTILINE)
FLAG_FORMS = {"long": "..", "num": r"\d+"}
CODECS = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}


def read_stems(path: Path) -> tuple[list[Row], int, set[str]]:
    """With the number of other stems, and those never to suggest, by the flags of the .aff file."""
    affix_path = path.with_suffix(".aff")
    affixes = read_text(affix_path, "latin-1").replace("\t", " ") if affix_path.exists() else ""
    named = re.search(r"^(?:ï»¿)?SET\s+(\S+)", affixes, re.MULTILINE)
    encoding = CODECS.get(named[1], named[1]) if named else None
    try:
        affixes = affixes.encode("latin-1").decode(encoding or "latin-1", "replace")
    except LookupError as error:
        raise InputError(f"{affix_path}: the encoding {encoding} is unknown") from error

    def values(names: str) -> list[str]:
        return re.findall(rf"^(?:{names}) +(\S+)", affixes, re.MULTILINE)

    def flags_in(text: str) -> set[str]:
        is_alias = text.isdecimal() and int(text[:9]) < len(aliases)
        return set(re.findall(form, aliases[int(text[:9])] if is_alias else text))

    form, aliases = FLAG_FORMS.get("".join(values("FLAG")), "."), values("AF")
    forbidding, compounding = set(values("FORBIDDENWORD")), set(values("ONLYINCOMPOUND"))
    needy, circumfix = set(values("NEEDAFFIX|PSEUDOROOT")), set(values("CIRCUMFIX"))
    shunning = set(values("NOSUGGEST"))
    left_alone = defaultdict(list)  # for each flag, globs of the stems that it leaves as they are
    for side, flag, letters, further, condition in ZERO_AFFIX.findall(affixes):
        glob = (condition.strip(".") and condition) or letters.strip("0")
        glob = glob.replace("[^", "[!").replace(".", "?")
        if flags_in(further).isdisjoint(needy | compounding | circumfix):
            left_alone[flag].append(f"{glob}*" if side == "PFX" else f"*{glob}")
    stems, forbidden, shunned = [], set(), set()
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        entry = ENTRY.fullmatch(line.rstrip("\r"))
        if entry and not line.startswith(("#", " ")) and not (number == 1 and line[0].isdigit()):
            stem, flags = entry["stem"].replace("\\/", "/"), flags_in(entry["flags"] or "")
            ways = (fnmatchcase(stem, glob) for flag in flags for glob in left_alone[flag])
            is_word = not flags & compounding and (not flags & needy or any(ways))
            stems.append((Row(number, [stem]), is_word))
            forbidden |= {stem} if flags & forbidding else set()
            shunned |= {stem} if is_word and flags & shunning else set()
    words = [row for row, is_word in stems if is_word and row.cells[0] not in forbidden]
    return words, len(stems) - len(words), shunned
