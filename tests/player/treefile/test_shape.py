"""The reader checks a tree's shape by hand, for speed. The published schema must say the same."""

import json

from player.treefile.shape import SHAPE
from player.treefile.tiled import TILES_SHAPE
from tests.support import ROOT

SCHEMA = json.loads((ROOT / "docs/tree.schema.json").read_bytes())
TYPES = {
    "string": {str},
    "integer": {int},
    "number": {int, float},
    "boolean": {bool},
    "null": {type(None)},
    "object": {dict},
}


def shape_of(schema):
    """In the notation of SHAPE, with each type or choice of types as a set."""
    if reference := schema.get("$ref"):
        name = reference.rpartition("/")[2]
        return {dict} if name == "node" else shape_of(SCHEMA["$defs"][name])
    if "properties" in schema:
        required = schema.get("required", ())
        return {
            name + "?" * (name not in required): shape_of(inner)
            for name, inner in schema["properties"].items()
        }
    if "items" in schema:
        return [shape_of(schema["items"])]
    if "type" in schema:
        names = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        return set().union(*map(TYPES.get, names))
    return set(map(type, schema.get("enum") or [schema["const"]]))


def with_sets(shape):
    if isinstance(shape, dict):
        return {name: with_sets(inner) for name, inner in shape.items()}
    if isinstance(shape, list):
        return list(map(with_sets, shape))
    return set(shape) if isinstance(shape, tuple) else {shape}


def test_the_reader_and_the_schema_have_the_same_fields_and_types():
    checked_first = {"format": str, "version": int}
    assert with_sets(checked_first | SHAPE | {"tiles?": TILES_SHAPE}) == shape_of(SCHEMA)
