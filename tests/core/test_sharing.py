"""The rules of exchange, with a folder for the storage. tests/faults has a real object store."""

import shutil

import pytest

from core import decisions, sharing
from core.case import Case
from core.errors import InputError, OutageError
from core.settings import Settings
from core.storage import Storage


@pytest.fixture
def settings(tmp_path):
    return Settings(storage_url=f"file://{tmp_path}/bucket")


@pytest.fixture
def home(tmp_path, settings):
    return Case(Case.open_or_create(tmp_path / "home").path, settings)


@pytest.fixture
def remote(tmp_path, settings):
    return Case(Case.for_remote_worker(tmp_path / "remote").path, settings)


def model(case):
    return case.folder("models", "one") / "model.json"


def sync(*cases):
    for case in cases:
        sharing.sync(case)


def test_models_go_both_ways_and_the_history_goes_out(home, remote):
    model(home).write_text("first")
    decisions.record(home, [decisions.Decision("tag", "post:1", "seen", True)])
    sync(home, remote)
    assert (model(remote).read_text(), decisions.history(remote)) == ("first", decisions.history(home))
    model(remote).write_text("the second")
    sync(remote, home)
    assert model(home).read_text() == "the second"
    model(remote).unlink()
    sync(remote, home)
    assert not model(home).exists()


def test_what_a_worker_left_unsent_never_replaces_a_later_model(home, remote):
    model(home).write_text("first")
    sync(home, remote)
    model(remote).write_text("from a job that was given to another")
    sharing.sync(remote, discard_own=True)
    assert model(remote).read_text() == "first"
    model(remote).write_text("likewise")
    model(home).write_text("later")
    sync(home, remote, home)
    assert model(home).read_text() == model(remote).read_text() == "later"


def test_an_emptied_storage_costs_the_home_nothing(home, remote, tmp_path):
    model(home).write_text("mine")
    (home.folder("results", "run") / "table").write_text("found")
    sync(home)
    shutil.rmtree(tmp_path / "bucket")
    with pytest.raises(OutageError, match="No case uses"):
        sync(remote)
    sync(home, remote)
    assert model(home).read_text() == model(remote).read_text() == "mine"
    assert Storage(remote).fetch_run(remote.path / "results" / "run")
    assert not Storage(remote).fetch_run(remote.path / "results" / "ru")


def test_a_storage_with_other_files_or_a_missing_address_is_refused(home, settings, tmp_path):
    (tmp_path / "bucket").mkdir()
    (thesis := tmp_path / "bucket" / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="holds other files"):
        sync(home)
    thesis.unlink()
    sync(home)
    with pytest.raises(InputError, match="holds other files"):
        sync(Case(Case.open_or_create(tmp_path / "another").path, settings))
    with pytest.raises(InputError, match="Set WHOSPREAD_STORAGE_URL"):
        sync(Case.open(home.path))
    with pytest.raises(InputError, match="holds a case"):
        Case.for_remote_worker(home.path)
