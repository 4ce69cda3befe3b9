import doctest
import importlib.metadata
import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", "docs/python.md"]


def fenced(kind, path):
    return "\n".join(re.findall(rf"```{kind}\n(.*?)```", path.read_text(encoding="utf-8"), re.DOTALL))


def run_examples(page, left_out=frozenset()):
    test = doctest.DocTestParser().get_doctest(fenced("pycon", page), {}, page.name, str(page), 0)
    test.examples = [example for example in test.examples if left_out.isdisjoint(example.source.splitlines())]
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 0 and result.failed == 0


@pytest.mark.parametrize("page", [*PAGES, "docs/tutorial.md", "docs/tables.md", "docs/kos.md"])
def test_the_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(ROOT / page)


@pytest.mark.skipif("ONSIDE_LAST_RELEASE" not in os.environ, reason="needs the source of the last release")
@pytest.mark.parametrize("page", PAGES)
def test_those_of_the_last_release_do_too_unless_the_changelog_names_them(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    named = set(fenced("text", ROOT / "CHANGELOG.md").splitlines())
    run_examples(Path(os.environ["ONSIDE_LAST_RELEASE"]) / page, left_out=named)


def test_the_distribution_has_a_name_of_its_own_and_the_licences():
    names = {file.name for file in importlib.metadata.files("onside-cgt")}
    assert {"LICENSE-MIT", "LICENSE-APACHE", "_native.pyi"} <= names
