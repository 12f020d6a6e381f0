"""Links between the manual's pages, and the settings and commands that they show."""

import argparse
import re
import shlex
from importlib import import_module

import pytest
import yaml
from standins.manual import FENCE, PAGES, ROOT, blocks

from cartobench.config.params import Params

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """The file and the anchor of each link that stays in the repository."""
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_and_anchors_resolve(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert not broken


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(ROOT / "README.md")}


@each_page
def test_the_settings_and_commands_shown_are_accepted(page):
    for language, text in blocks(page):
        if language == "yaml":
            Params.model_validate(yaml.safe_load(text))
        for line in re.findall(r"^cartobench (.*)", text.replace("\\\n", ""), re.MULTILINE):
            name, *options = shlex.split(line, comments=True)
            parser = argparse.ArgumentParser()
            import_module(f"cartobench.cli.{name.replace('-', '_')}").configure(parser)
            arguments, unknown = parser.parse_known_args(options)
            assert not unknown or "passed_on" in arguments, line
