import re

from core.settings import PREFIX, Settings
from scripts import schema_page
from tests.command_line import ROOT
from whospread.cli import cli

RUNNING = (ROOT / "docs" / "running.md").read_text()


def test_every_command_and_setting_is_documented():
    assert [name for name in cli.commands if not re.search(f"`{name}[` ]", RUNNING)] == []
    assert [name for name in Settings.__struct_fields__ if f"`{PREFIX}{name.upper()}`" not in RUNNING] == []


def test_the_schema_page_is_current():
    assert schema_page.PAGE.read_text(encoding="utf-8") == schema_page.page()


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
