"""The catalog of messages, and what `web` makes of a title and a translation."""

import json
import re
from pathlib import Path

import pytest

from player.messages import english
from player.messages.translations import load_catalog, shipped_languages
from tests.player.trees import small_tree
from tests.support import ROOT, player
from tests.translations import pseudo_catalog, saved

SOURCE = "\n".join(
    path.read_text("utf-8")
    for package in ("player", "treebuilder")
    for ending in ("py", "js", "html")
    for path in (ROOT / package).rglob(f"*.{ending}")
)
SECTIONS = english().keys() - {"language"}
KEYS = {f"{section}.{name}" for section in SECTIONS for name in english()[section]}


def web(*options, status=0):
    return player("web", "--tree", small_tree("cat bat"), *options, status=status).stderr


def refusal(*options):
    said = web("--site", "public", *options, status=2)
    assert not Path("public").exists()
    return said


def test_the_code_names_every_message_and_no_other():
    of_a_section = rf'(?:{"|".join(SECTIONS)})\.(?!(?:html|css|js|jsonl?)")\w+'
    named = {
        *re.findall(r'\bmessage\(\s*"([^"]*)"', SOURCE),
        *re.findall(rf'"({of_a_section})"', SOURCE),
        *re.findall(r"\$\{(\w+\.\w+)\}", (ROOT / "player/page/page.html").read_text("utf-8")),
    }
    assert named == KEYS


@pytest.mark.parametrize("language", shipped_languages())
def test_a_shipped_language_is_written_out_as_a_file_that_passes_every_check(language):
    web("--language", language, "--messages", "copy.json")
    assert load_catalog("copy.json") == load_catalog(language)
    assert load_catalog(language)["language"].startswith(language)


def test_a_translation_is_never_overwritten():
    name = saved(pseudo_catalog())
    assert "would be lost" in web("--messages", name, status=2)
    assert "would be lost" in web("--language", name, "--out", name, status=2)
    assert load_catalog(name) == pseudo_catalog()


RUSSIAN_WORDS = pseudo_catalog()["count"]["words"]


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("dock.done", None, 'it is missing. In English it is "Done"'),
        ("dock.dome", "x", "there is no such message"),
        ("dock.done", 3, "it must be text, not 3"),
        ("dock.done", " ", "it must be text"),
        ("dock.done", "\0", "it holds the unprintable character U+0000"),
        ("dock.done", {"other": "x"}, "it must be text"),
        ("dock.play", "x", "it leaves out {word}"),
        ("dock.play", "{word} {wort}", "there is no placeholder {wort}"),
        ("dock.play", "{word} {word.upper}", "it has a brace"),
        ("count.words", {"one": "{count}"}, 'it lacks the plural form "other"'),
        ("count.words", {"one": "{count}", "other": "{count}"}, 'it lacks the plural form "few"'),
        ("count.words", RUSSIAN_WORDS | {"one": "x"}, 'under "one", it leaves out {count}'),
        ("count.words", RUSSIAN_WORDS | {"some": "x"}, '"some" is none of the plural forms'),
    ],
)
def test_a_faulty_message_is_named(key, text, cause):
    catalog, (section, name) = pseudo_catalog(), key.split(".")
    catalog[section][name] = text
    if text is None:
        del catalog[section][name]
    assert f"{key}: {cause}" in refusal("--language", saved(catalog))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"language": "de",\n}', "is not JSON: .* line [12]"),
        (b"[" * 100_000, "is not JSON"),
        (b"[]", "is not a catalog"),
        ('{"language": "é"}'.encode("cp1252"), "save it as UTF-8"),
        (b'{"dock": {"done": "a", "done": "b"}}', '"done" is given twice'),
        (b"{}", "language: it must be the tag of a language"),
        (b'{"language": "pt_BR"}', 'not "pt_BR"'),
        (b'{"language": "qq"}', 'not "qq"'),
        (b'{"language": "de", "dock": "x"}', r'(?s)"dock": there is no such.*and \d+ more'),
    ],
    ids=range(9),
)
def test_a_faulty_file_is_named(content, cause):
    Path("bad.json").write_bytes(content)
    assert re.search(cause, refusal("--language", "bad.json"))


def test_an_unknown_language_or_an_empty_title_is_refused():
    assert "no shipped language (en" in refusal("--language", "klingon")
    assert "a title must be text" in refusal("--title", " ")


def test_a_form_for_just_one_count_may_spell_it_out_and_one_text_may_serve_all_counts():
    catalog = pseudo_catalog("he")
    catalog["count"]["words"] |= {"one": "מילה אחת", "two": "שתי מילים", "many": "{count}"}
    catalog["explorer"]["branches"] = "ענפים: {count}"
    Path("he.json").write_text(json.dumps(catalog, ensure_ascii=False), "utf-16")
    assert load_catalog("he.json") == catalog


def test_a_site_has_its_title_and_language_and_is_known_as_ours():
    Path("public").mkdir()
    Path("public/index.html").write_text("<title>wordle-trees</title>")  # of an earlier release
    workers = set()
    for title in ("One", '"{Two}" $data'):
        web("--site", "public", "--title", title, "--language", saved(pseudo_catalog("he")))
        manifest = json.loads(Path("public/manifest.webmanifest").read_bytes())
        assert manifest["name"] == manifest["short_name"] == title
        workers.add(Path("public/offline.js").read_bytes())
    assert (manifest["lang"], manifest["dir"], len(workers)) == ("he", "rtl", 2)
    assert '<html lang="he" dir="rtl">' in Path("public/index.html").read_text("utf-8")


def test_a_module_is_translated_too():
    web("--module", "module", "--language", saved(pseudo_catalog()))
    assert '"language":"ru"' in Path("module/index.js").read_text("utf-8")
