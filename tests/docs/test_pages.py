import ast
import re

import pytest

from houserules import rules
from tests.cli.sandbox import write
from tests.docs.pages import PAGES, ROOT, blocks, commands, tokens

PYTHON = [(page, block) for page in PAGES for block in blocks(page) if block.info == "python"]


def examples(test):
    found = [(page, block) for page, block in PYTHON if test(block.content)]
    return [pytest.param(b.content, id=f"{page.name}:{b.map[0]}") for page, b in found]


def test_the_readmes_commands_work(run, installation, monkeypatch):
    monkeypatch.setenv("HOUSERULES_TRIPLEA", str(installation.jar))
    assert run("build", "classic+sf").status == 0
    (console,) = (block for block in blocks(ROOT / "README.md") if block.info == "console")
    for arguments, _ in commands(console.content):
        result = run(*arguments)
        assert result.status == (arguments[0] == "diff"), result.out + result.err


@pytest.mark.parametrize("source", examples(lambda source: "@ruleset(" in source))
def test_a_rule_file_builds(source, run):
    assert run("build", f"classic+{write('rule.py', source).resolve()}", "--xml-only").status == 0


@pytest.mark.parametrize("source", examples(lambda s: s.partition("(")[0] in rules.__all__))
def test_a_list_of_effects_is_well_formed(source):
    units = {name: rules.LandUnit(name) for name in ("commando", "marines", "officer", "rangers")}
    for line in source.splitlines():
        assert isinstance(eval(line, vars(rules) | units), rules.Effect)


def anchors(page):
    found = tokens(page)
    headings = (found[n + 1].content for n, t in enumerate(found) if t.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    links = {child.attrs.get("href") or child.attrs.get("src") for child in inline} - {None}
    for link in (link for link in links if "://" not in link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_page_on_the_compiler_shows_the_xml_that_it_writes(run):
    shown = {block.info: block.content for block in blocks(ROOT / "docs/compiler.md")}
    write("tribute.py", shown["python"])
    assert shown["xml"] in run("explain", "classic+tribute.py", "T-1").out


def test_the_shipped_scenarios_name_only_steps_that_the_page_lists():
    """`advance` passes over a step that a build lacks, and so over a misspelt one too."""
    page = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
    listed = re.findall("`(.+?)`", re.search(r"A step is named .*?\n\n", page, re.S)[0])
    files = [*(ROOT / "rulesets").rglob("*.py"), *(ROOT / "examples").rglob("*.py")]
    named = {
        argument.value
        for file in files
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "advance"
        for argument in call.args
        if isinstance(argument, ast.Constant)
    }
    assert "bombing" in named
    assert named - set(listed) == set()
