"""demo, up, down and status."""

import time
from pathlib import Path
from typing import Any

import click

from core.case import Case
from core.errors import InputError, WhospreadError
from web.listening import LOOPBACK, require_logins_if_shared
from whospread.commands.imports import describe_report
from whospread.commands.options import DEMO_CASE, case_option, case_to_fill, existing_case, json_option
from whospread.commands.services import host_option
from whospread.terminal import say, show, showing_progress

detach_option = click.option(
    "--detach", is_flag=True, help="Return when the analysis is done, and keep running."
)


@click.command()
@click.option("--posts", type=click.IntRange(min=1000), default=20_000, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@detach_option
@case_option
@json_option
def demo(posts: int, seed: int, detach: bool, folder: Path | None, as_json: bool) -> None:
    """Open an example case of invented accounts and claims, in ./whospread-demo."""
    from core.scratch import scratch_folder
    from ingest.example import write_example
    from ingest.store import ImportStore

    case = case_to_fill(folder or DEMO_CASE)
    store = ImportStore(case)
    name = f"example-{posts}-posts-seed-{seed}"
    earlier = store.manifests()
    if not all(manifest.report.synthetic for manifest in earlier):
        raise InputError(f"{case.path} holds real data, which the example would pollute. Name a new --case.")
    if [manifest.name for manifest in earlier] != [name]:
        for manifest in earlier:
            store.retire(manifest.sha256)
        with scratch_folder(case) as scratch:
            with showing_progress() as progress:
                (scratch / name).mkdir()
                write_example(scratch / name, posts, seed, progress=progress)
            _stage(case, (scratch / name,))
    _serve(case, detach, as_json)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@host_option
@click.option("--port", type=click.IntRange(1, 65535), help="The web app's.  [default: a free one]")
@detach_option
@case_option
@json_option
def up(
    paths: tuple[Path, ...], host: str, port: int | None, detach: bool, folder: Path | None, as_json: bool
) -> None:
    """Start the case, import any PATHS, analyse it and serve it until Ctrl-C."""
    case = case_to_fill(folder)
    require_logins_if_shared(case, host)
    if paths:
        _stage(case, paths)
    _serve(case, detach, as_json, host, port)


@click.command()
@case_option
@json_option
def down(folder: Path | None, as_json: bool) -> None:
    """Stop the case. Its data stays."""
    from whospread import supervisor

    case = existing_case(folder)
    supervisor.stop_stack(case)
    show(supervisor.status(case), as_json, _describe_status)


@click.command()
@case_option
@json_option
def status(folder: Path | None, as_json: bool) -> None:
    """Show the link that signs you in, the Bolt address and the processes."""
    from whospread import supervisor

    show(supervisor.status(existing_case(folder)), as_json, _describe_status)


def _stage(case: Case, paths: tuple[Path, ...]) -> None:
    from ingest.output import ReadOptions
    from ingest.staging import stage
    from whospread.commands.imports import report

    with showing_progress() as progress:
        manifests = stage(case, paths, ReadOptions(), progress)
    for manifest in manifests:
        say(describe_report(report(case, manifest)), err=True)


def _serve(case: Case, detach: bool, as_json: bool, host: str = LOOPBACK, port: int | None = None) -> None:
    from whospread import supervisor
    from whospread.stack_state import StackState

    # Ctrl-C stops only what this command started.
    starts_it = not supervisor.status(case)["up"]
    if not starts_it and (host != LOOPBACK or port not in (None, StackState.read(case).web_port)):
        raise InputError("This case is up already. To change its address, stop it with `whospread down`.")
    try:
        if starts_it:
            with showing_progress() as progress:
                supervisor.start_stack(case, progress, host, port)
        status = supervisor.status(case)
        say(f"Open {status['web']} to watch the analysis.", err=True)
        if host != LOOPBACK:
            say(f"It also listens on {host}, unencrypted. docs/team.md shows how to add HTTPS.", err=True)
        _analyse(case, keep_going=not detach)
        show(status, as_json, _describe_status)
        if starts_it and not detach:
            say("Press Ctrl-C to stop.", err=True)
            while StackState.read(case).is_up:
                time.sleep(0.5)
    except KeyboardInterrupt:
        if starts_it and StackState.read(case).supervisor:
            supervisor.stop_stack(case)
            say("Stopped.", err=True)
        else:
            raise


def _analyse(case: Case, keep_going: bool) -> None:
    from whospread.workbench import open_workbench
    from workers.catalogue import ANALYSIS

    try:
        with showing_progress() as progress, open_workbench(case, progress) as workbench:
            results = workbench.run(ANALYSIS)
        say("\n".join(result["summary"] for result in results), err=True)
    except WhospreadError as error:
        if not keep_going:
            raise
        say(f"The analysis did not finish: {error}", err=True)


def _describe_status(status: dict[str, Any]) -> str:
    running = ", ".join(f"{name} {pid}" for name, pid in status["processes"].items())
    if not status["up"]:
        return f"{status['case']} is not up." + (f" Running for it: {running}." if running else "")
    password = f", password in {status['bolt_password_file']}" if status["bolt_password_file"] else ""
    lines = [
        f"Case       {status['case']}",
        f"Web        {status['web']}",
        f"Bolt       {status['bolt']} (user {status['bolt_user']}{password})",
    ]
    return "\n".join(lines + [f"Processes  {running}"] * bool(running))


COMMANDS = (demo, up, down, status)
