import doctest
import importlib.metadata
import re
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (Path(__file__).parents[2] / page).read_text(encoding="utf-8")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, page, page, 0))
    assert result.attempted > 0 and result.failed == 0


def test_the_distribution_has_a_name_of_its_own_and_the_licences():
    names = {file.name for file in importlib.metadata.files("onside-cgt")}
    assert {"LICENSE-MIT", "LICENSE-APACHE", "_native.pyi"} <= names
