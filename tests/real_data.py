"""Research data that may not be committed. Tests that need it skip where it is absent."""

import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("WHOSPREAD_DATA", Path(__file__).parents[2] / "shared" / "data"))


def real_data(name):
    path = FOLDER / f"{name}.tar.xz"
    if not path.exists():
        pytest.skip(f"{path} is absent; point WHOSPREAD_DATA at the folder of research data")
    return path
