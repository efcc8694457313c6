"""The graph: its schema, writes, reads and algorithms."""

import importlib
import sys

# The driver imports these if it can, only to accept their types as parameters, and that would take a third
# of a quick command's time. So they are hidden from it.
_hidden = [name for name in ("pandas", "pyarrow") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    importlib.import_module("neo4j")
finally:
    for _name in _hidden:
        del sys.modules[_name]
