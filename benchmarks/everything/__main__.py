"""Times every command, page and API route, with the memory of all the case's processes together.

    python -m benchmarks.everything --posts 10000 1000000 10000000 --real ARCHIVE... [--peers]

Neo4j gets the memory that it takes by default on a machine of 16 GB. Each input ends with a list of whatever
was not timed, so a new command or route cannot go unnoticed. Ten million posts need 30 GB of disk.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.everything import commands, peers, routes
from benchmarks.everything.run import Run
from benchmarks.everything.subjects import Subjects

HEADING = "| What | Seconds | 95th percentile | Peak GB | Processor seconds | |\n" + "|---" * 6 + "|"
PARTS = {
    "commands": commands.on_a_running_case,
    "routes": routes.every_route,
    "crowd": routes.crowd,
    "changes": commands.changes,
    "whole": commands.whole_case,
}


def measure(name: str, source: Path | int, given: argparse.Namespace) -> Run:
    print(f"\n## {name}\n\n{HEADING}", flush=True)
    with tempfile.TemporaryDirectory() as temporary, Run(given.keep or Path(temporary)) as run:
        if not run.cli.case.exists():
            commands.first_analysis(run, source, given.seed)
        if parts := [work for name, work in PARTS.items() if name not in given.skip]:
            commands.warm_start(run)
            subjects = Subjects.of(run)
            for work in parts:
                work(run, subjects)
            print(f"\nNot timed: {', '.join(commands.untimed(run) + routes.untimed(run)) or 'nothing'}.")
        if given.peers:
            run.cli.run("down")
            peers.compare(run, source)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--posts", type=int, nargs="*", default=[], help="sizes of generated cases")
    parser.add_argument("--real", type=Path, nargs="*", default=[], help="exports, each of which is a case")
    parser.add_argument("--seed", type=int, default=77)
    parser.add_argument("--skip", nargs="*", default=[], choices=PARTS)
    parser.add_argument("--peers", action="store_true", help="also the side-by-side benchmarks")
    parser.add_argument(
        "--keep", type=Path, help="a folder for one input's case, from which a later run goes on"
    )
    parser.add_argument("--json", type=Path, help="also keep the rows in this file")
    given = parser.parse_args()
    sources = {f"{posts:,} generated posts": posts for posts in given.posts}
    sources |= {path.name: path.resolve() for path in given.real}
    if not sources or (given.keep and len(sources) > 1):
        parser.error("give --posts or --real, and with --keep just one input")
    rows = {}
    for name, source in sources.items():
        rows[name] = [row._asdict() for row in measure(name, source, given).rows]
        if given.json:
            given.json.write_text(json.dumps(rows, indent=1))


main()
