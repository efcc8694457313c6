"""shares."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from core.errors import WhospreadError
from whospread.commands.options import case_option, json_option, workbench_for
from whospread.commands.scope import scope_options
from whospread.terminal import show, table

if TYPE_CHECKING:
    from analysis.scope import Scope


@click.command()
@case_option
@json_option
@scope_options
def shares(folder: Path | None, as_json: bool, scope: Scope) -> None:
    """Estimate the shares of posts that people and machines wrote, corrected for the model's errors."""
    from analysis.profiles.generated import TASK, generated_shares

    with workbench_for(folder) as workbench:
        posts = scope.posts(workbench.case, workbench.graph)  # refuses a wrong scope before any training
        workbench.run([("predict", {"task": TASK, "scope": scope.as_json()})])
        found = generated_shares(workbench.case, workbench.graph, lambda: posts)
    if not found:
        raise WhospreadError("The scores were withdrawn while this ran. Run it again.")
    show(found | {"scope": scope.as_json()}, as_json, _described)


def _described(found: dict[str, Any]) -> str:
    rows = [
        {
            "written by": " or ".join([share["label"], *found["unrecognised"] * (share["label"] == "human")]),
            "model says": share["count"],
            "corrected": f"{share['share']:.1%}",
            "95% interval": f"{share['low']:.1%} to {share['high']:.1%}",
        }
        for share in found["shares"]
    ]
    counts = f"The model judged {found['answered']:,} posts and abstained on {found['abstained']:,}."
    return "\n".join([table(rows, "No share can be estimated."), counts, *found["notes"]])


COMMANDS = (shares,)
