import numpy as np
import pytest

from core import model_store
from core.errors import InputError, NotFoundError


def save(folder, number):
    model_store.save(folder, {"word": "جسر", "number": number}, {"w": np.full(3, number)})


def test_saving_replaces_the_earlier_model(tmp_path):
    save(tmp_path, 1)
    save(tmp_path, 2)
    description, weights = model_store.load(tmp_path)
    assert (description, weights["w"].tolist()) == ({"word": "جسر", "number": 2}, [2, 2, 2])
    assert len(list(tmp_path.glob("*.safetensors"))) == 1


@pytest.mark.parametrize("writes", [0, 1])
def test_a_full_disk_leaves_the_earlier_model_whole(tmp_path, monkeypatch, writes):
    save(tmp_path, 1)
    room = [None] * writes

    def fsync(descriptor):
        if not room:
            raise OSError("No space left on device")
        room.pop()

    monkeypatch.setattr("os.fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        save(tmp_path, 2)
    description, weights = model_store.load(tmp_path)
    assert description["number"] == weights["w"][0] == 1


@pytest.mark.parametrize("pattern", ["*.json", "*.safetensors"])
def test_a_file_cut_short_is_noticed(tmp_path, pattern):
    save(tmp_path, 1)
    [path] = tmp_path.glob(pattern)
    path.write_bytes(path.read_bytes()[:-4])
    with pytest.raises(InputError, match="damaged"):
        model_store.load(tmp_path)


def test_no_model(tmp_path):
    with pytest.raises(NotFoundError, match="Train one"):
        model_store.load(tmp_path)
