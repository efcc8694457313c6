"""How each analysis was last run. It is kept outside the graph, so that a new graph gets the same results."""

import json
from pathlib import Path
from typing import Any

from core.atomic import write_atomically
from core.case import Case


def remember(case: Case, name: str, choice: dict[str, Any] | None) -> None:
    if choice is None:
        _path(case, name).unlink(missing_ok=True)
    elif choice != recall(case, name):
        write_atomically(_path(case, name), json.dumps(choice).encode())


def recall(case: Case, name: str) -> dict[str, Any]:
    path = _path(case, name)
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def _path(case: Case, name: str) -> Path:
    # Among the models, which reach every machine and every backup.
    return case.folder("models", "choices") / f"{name}.json"
