import json
import zipfile

import pytest

from core import decisions
from core.case import Case
from core.errors import InputError
from core.progress import silent
from ingest.output import ReadOptions
from ingest.staging import stage
from ingest.store import ImportStore
from tests.cases import tweet
from tests.ingest.reading import write_lines
from whospread import backups


@pytest.fixture
def backup(tmp_path):
    case = Case.open_or_create(tmp_path / "case")
    stage(case, [write_lines(tmp_path / "posts.jsonl", tweet(1, "ann"))], ReadOptions(), silent)
    decisions.record(case, [decisions.Decision("note", "post:1", "a", "Seen")])
    backups.back_up(case, tmp_path / "case.zip", silent)
    return tmp_path / "case.zip"


def rewritten(path, change):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    contents = json.loads(files["backup.json"])
    change(files, contents)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (files | {"backup.json": json.dumps(contents)}).items():
            archive.writestr(name, content)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda files, contents: files.update({"case.sqlite": b"other"}),
            "case.sqlite is not as it was saved",
        ),
        (lambda files, contents: files.pop("case.sqlite"), "is damaged"),
        (lambda files, contents: contents.update(format=2, files=None), "Upgrade whospread"),
        (lambda files, contents: contents["files"].update({"models/../../x": ""}), "no part of a case"),
        (lambda files, contents: contents["files"].update({"secrets/web": ""}), "no part of a case"),
    ],
)
def test_a_changed_or_newer_backup_is_refused(backup, change, message):
    rewritten(backup, change)
    with pytest.raises(InputError, match=message):
        backups.verify(backup, silent)


def test_a_backup_that_was_cut_short_makes_no_case(backup, cli):
    backup.write_bytes(backup.read_bytes()[:-30])
    cli.case = cli.case.with_name("copy")
    assert "is damaged" in cli.run("restore", backup).stderr
    assert not cli.case.exists()


def test_a_backup_holds_no_password_and_never_replaces_a_case(backup, tmp_path):
    case, copy = Case.open(tmp_path / "case"), Case.open_or_create(tmp_path / "copy")
    assert not [
        name for name in ("neo4j", "web", "broker") if case.secret(name).encode() in backup.read_bytes()
    ]
    backups.restore(backup, copy, silent)
    assert ImportStore(copy).manifests() == ImportStore(case).manifests()
    assert ImportStore(copy).changed_folders() and decisions.history(copy) == decisions.history(case)
    with pytest.raises(InputError, match="holds a case already"):
        backups.restore(backup, copy, silent)
