"""Files as people save them, and doing what a message about one says to do."""

import re
import shlex
from pathlib import Path

FILES = Path(__file__).parent / "fixtures/files"


def saved(content, name="file.txt"):
    path = Path(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def offered(message, sample):
    """The flag that a question offers for the column whose cells start so."""
    (flag,) = re.findall(rf"--column (?:'[^']*'|\S+)(?= \({re.escape(sample)})", message)
    return shlex.split(flag)


def with_hash(path, message):
    """Put # before the line that a message names."""
    lines = path.read_text("utf-8").split("\n")
    line = int(re.search(r"line (\d+)", message)[1]) - 1
    lines[line] = f"#{lines[line]}"
    return saved("\n".join(lines), path)
