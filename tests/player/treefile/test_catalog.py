"""Which tree the player is given, and what it says of that tree's age."""

import datetime
import json
from pathlib import Path

from player.treefile.catalog import choose_tree, history_notice, load_tree
from tests.support import ROOT


def test_update_is_suggested_only_when_the_history_is_months_old():
    tree = json.loads((ROOT / "trees/everyday.json").read_bytes())
    Path("data/updated").mkdir(parents=True)
    for age, is_stale in ((30, False), (120, True)):
        until = str(datetime.date.today() - datetime.timedelta(age))
        tree["options"]["history"]["until"] = until
        Path("data/updated/my-everyday.json").write_text(json.dumps(tree))
        notice = history_notice(choose_tree(None, False))
        assert (until in notice, "update" in notice) == (True, is_stale)
    assert history_notice(load_tree("optimal")) == ""
