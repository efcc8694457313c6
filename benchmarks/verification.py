"""Reproduce the figures for verifying posts and claims, from the data sets' own files.

python -m benchmarks.verification DATA [ROW...] [-- OPTIONS]

DATA holds the unpacked folders pheme9, arcov19-rumors and twitter15-16. Each data set is imported into a case
of its own, once. OPTIONS go to `whospread evaluate`, as in `-- --model bigcn`.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

# Nothing else may be imported beside PHEME: its scheme release has retweets for rumours alone.
DATA_SETS = {
    "pheme": ["pheme9"],
    "arcov": ["arcov19-rumors"],
    **{
        f"twitter{year}": [
            f"twitter15-16/rumor_detection_acl2017/twitter{year}",
            f"twitter15-16/bigcn/Twitter{year}",
        ]
        for year in (15, 16)
    },
}
ROWS = {
    "arcov-veracity": "veracity --split published",
    "arcov-earlier": "veracity --split published --earlier",
    "arcov-claim": "claim --split claim",
    "pheme-rumour": "rumour --split event",
    "pheme-thread": "thread --split event",
    "twitter15-random": "thread --split random",
    "twitter16-random": "thread --split random",
    "twitter15-event": "thread --split event",
    "twitter16-event": "thread --split event",
}
FIGURES = (
    "model",
    "items",
    "macro_f1",
    "accuracy",
    "calibration_error",
    "abstained",
    "spread",
    "baselines",
    "over_time",
)


def whospread(case: Path, *arguments: str) -> Any:
    command = [sys.executable, "-m", "whospread", *arguments, "--case", str(case), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def case_of(name: str, data: Path, cases: Path) -> Path:
    """The folders are copied into one, since a tree's event is in another file than its label."""
    case, gathered = cases / name, cases / f"{name}-files"
    if not (case / "imported").exists():
        for folder in DATA_SETS[name]:
            shutil.copytree(data / folder, gathered / Path(folder).name, dirs_exist_ok=True)
        whospread(case, "import", str(gathered))
        shutil.rmtree(gathered)
        (case / "imported").touch()
    return case


def main() -> None:
    ours = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--cases", type=Path, default=Path("whospread-benchmarks"))
    arguments = parser.parse_args(ours)
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row called {min(unknown)}")
    for row in arguments.rows or ROWS:
        case = case_of(row.partition("-")[0], arguments.data, arguments.cases)
        result = whospread(case, "evaluate", *ROWS[row].split(), *sys.argv[len(ours) + 2 :])
        figures = {name: result[name] for name in FIGURES if name in result}
        print(json.dumps({"row": row} | figures), flush=True)


if __name__ == "__main__":
    main()
