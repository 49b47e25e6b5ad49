from scripts import generate_docs
from scripts.generate_docs import DOCS

REFRESH = "stale: run python scripts/generate_docs.py"


def test_the_api_reference_and_the_cookbook_are_current():
    for name, text in (*generate_docs.api_pages(), generate_docs.cookbook_page()):
        assert (DOCS / name).read_text(encoding="utf-8") == text, REFRESH


def test_the_rule_set_pages_are_current(maps):
    on_disk = {
        f"rulesets/{page.name}": page.read_text(encoding="utf-8")
        for page in (DOCS / "rulesets").iterdir()
    }
    assert on_disk == dict(generate_docs.ruleset_pages(maps)), REFRESH
