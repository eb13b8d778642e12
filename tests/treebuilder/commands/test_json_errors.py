"""The builder gives its errors as JSON too, however that is asked for."""

import json

import pytest

from tests.support import builder


@pytest.mark.parametrize("flags", ["--json", "--format json", "--format=json"])
def test_the_builders_errors(flags):
    result = builder("compare", "missing.json", *flags.split(), status=2)
    assert "missing.json" in json.loads(result.stdout)["error"]
