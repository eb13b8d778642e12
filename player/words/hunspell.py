"""The stems of a Hunspell dictionary that are words by themselves, as hunspell(5) defines them."""

import re
from pathlib import Path

from player.errors import InputError
from player.words.rows import Row
from player.words.textfile import read_text

NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
# A stem, in which "\/" is a slash; its flags; then perhaps fields such as "po:noun".
ENTRY = re.compile(r"(?P<stem>(?:\\/|[^/\t])+?)(?:/(?P<flags>\S*).*|\t.*| +\w\w:.*| *)")
FLAG_FORMS = {"long": "..", "num": r"\d+"}
CODECS = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}


def read_stems(path: Path) -> list[Row]:
    """The .aff file beside it, if there is one, gives the encoding and what the flags mean."""
    affix_path = path.with_suffix(".aff")
    affixes = read_text(affix_path, "latin-1") if affix_path.exists() else ""
    named = re.search(r"^(?:ï»¿)?SET\s+(\S+)", affixes, re.MULTILINE)
    encoding = CODECS.get(named[1], named[1]) if named else None
    try:
        affixes = affixes.encode("latin-1").decode(encoding or "latin-1", "replace")
    except LookupError as error:
        raise InputError(f"{affix_path}: the encoding {encoding} is unknown") from error

    def values(name: str) -> list[str]:
        return re.findall(rf"^{name}[ \t]+(\S+)", affixes, re.MULTILINE)

    form, aliases = FLAG_FORMS.get("".join(values("FLAG")), "."), values("AF")
    forbidding = set(values("FORBIDDENWORD"))
    excluding = forbidding.union(*map(values, NOT_ALONE))
    stems, forbidden = [], set()
    for number, line in enumerate(read_text(path, encoding).split("\n"), 1):
        entry = ENTRY.fullmatch(line.rstrip("\r"))
        if entry and not line.startswith(("#", " ")) and not (number == 1 and line[0].isdigit()):
            stem, flags = entry["stem"].replace("\\/", "/"), entry["flags"] or ""
            if flags.isdecimal() and int(flags[:9]) < len(aliases):
                flags = aliases[int(flags[:9])]
            if forbidding.intersection(re.findall(form, flags)):
                forbidden.add(stem)
            elif excluding.isdisjoint(re.findall(form, flags)):
                stems.append(Row(number, [stem]))
    return [row for row in stems if row.cells[0] not in forbidden]
