"""The numbers that tune the advice. They stand in constants.json, which the page reads too."""

from pathlib import Path
from typing import Any

import orjson

_CONSTANTS = orjson.loads(Path(__file__).with_suffix(".json").read_bytes())


def __getattr__(name: str) -> Any:
    if name not in _CONSTANTS:
        raise AttributeError(f"constants.json has no {name}")
    return _CONSTANTS[name]["value"]
