"""Runs each side-by-side benchmark that the input allows. Each says for itself what it needs."""

import subprocess
import sys
from pathlib import Path

from benchmarks.everything.run import Run
from tests.command_line import ROOT

_MOST_MERGED = 1_000_000  # the baseline takes three minutes for each million


def compare(run: Run, source: Path | int) -> None:
    case = run.cli.case
    rivals: list[tuple[object, ...]] = [("coordination_speed", "toolkit", case)]
    if isinstance(source, Path):
        rivals += [("encoding", source, "--texts", 500)]
        rivals += [("itemsets", source)] * any(source.rglob("day_*.csv"))
        rivals += [("bigcn_epoch", case), ("model_speed", case)] * any(case.glob("models/rumour-bigcn"))
    elif source <= _MOST_MERGED:
        rivals += [("import_speed", "--posts", source)]
    for name, *arguments in rivals:
        command = [sys.executable, "-m", f"benchmarks.{name}", *map(str, arguments)]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        cause = done.stderr.strip().rpartition("\n")[2]
        print(f"\n### {name}\n\n{f'Not run: {cause}' if done.returncode else done.stdout}", flush=True)
