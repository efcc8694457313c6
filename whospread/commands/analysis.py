"""analyze, communities, train, evaluate and cypher."""

import json
from pathlib import Path
from typing import Any

import click

from analysis.tasks import MODELS, SPLITS, TRAINABLE
from whospread.commands.options import case_option, json_option, workbench_for
from whospread.terminal import show, table

_PRINTED_COMMUNITIES = 25


@click.command()
@case_option
@json_option
def analyze(folder: Path | None, as_json: bool) -> None:
    """Bring the search index, matches, spreaders, communities and scores up to date."""
    from workers.catalogue import ANALYSIS

    with workbench_for(folder) as workbench:
        results = dict(zip((name for name, _ in ANALYSIS), workbench.run(ANALYSIS), strict=True))
    show(results, as_json, lambda _: "\n".join(result["summary"] for result in results.values()))


@click.command()
@click.option(
    "--algorithm", type=click.Choice(["louvain", "leiden"]), help="[default: as last time, or louvain]"
)
@case_option
@json_option
def communities(algorithm: str | None, folder: Path | None, as_json: bool) -> None:
    """List the communities, largest first."""
    from graph_models.queries.communities import list_communities

    with workbench_for(folder) as workbench:
        result, _ = workbench.run([("communities", {"algorithm": algorithm}), ("spread", {})])
        found = list_communities(workbench.graph)
    rows = [
        {name: community[name] for name in ("number", "id", "size")}
        | {"leaders": ", ".join(leader["handle"] or leader["id"] for leader in community["leaders"])}
        for community in found[:_PRINTED_COMMUNITIES]
    ]
    show(found, as_json, lambda _: f"{table(rows, '')}\n{result['summary']}".strip())


def _model_command(name: str, description: str) -> click.Command:
    @click.command(name, help=description)
    @click.argument("task", type=click.Choice(TRAINABLE))
    @click.option(
        "--model", type=click.Choice(MODELS), default=MODELS[0], show_default=True, expose_value=False
    )
    @click.option(
        "--split", type=click.Choice(SPLITS), help="What no two folds share.  [default: event, else claim]"
    )
    @click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
    @case_option
    @json_option
    def command(folder: Path | None, as_json: bool, **parameters: Any) -> None:
        with workbench_for(folder) as workbench:
            from workers.catalogue import training

            result, *_ = workbench.run(training(**parameters) if name == "train" else [(name, parameters)])
        show(result, as_json, _describe_evaluation)

    return command


train = _model_command("train", "Train a model, store it and write its scores to the graph.")
evaluate = _model_command("evaluate", "Cross-validate a model beside baselines. Nothing is stored.")


def _describe_evaluation(result: dict[str, Any]) -> str:
    if result["synthetic"]:
        return str(result["summary"])
    rows = [
        {"model": name, "accuracy": f"{figures['accuracy']:.3f}", "macro-F1": f"{figures['macro_f1']:.3f}"}
        for name, figures in {result.get("model", "model"): result, **result["baselines"]}.items()
    ]
    return f"{result['summary']}\n{table(rows, '')}"


def _parameters(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    """Values stay text, as ids must. `NAME:=JSON` gives a number or a list."""
    values = {}
    for name, equals, value in (text.partition("=") for text in given):
        if not equals:
            raise click.BadParameter("write it as NAME=TEXT or NAME:=JSON")
        try:
            values[name.removesuffix(":")] = json.loads(value) if name.endswith(":") else value
        except ValueError as error:
            raise click.BadParameter(f"{value} is not JSON") from error
    return values


@click.command()
@click.argument("query")
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="NAME=TEXT",
    callback=_parameters,
    help="A value for $NAME; NAME:=JSON for other types.",
)
@click.option(
    "--timeout", type=click.FloatRange(min=0.01), default=120, show_default=True, help="In seconds."
)
@case_option
@json_option
def cypher(
    query: str, parameters: dict[str, Any], timeout: float, folder: Path | None, as_json: bool
) -> None:
    """Run a read-only Cypher query."""
    from graph_models.console import run_read_only

    with workbench_for(folder) as workbench:
        rows = run_read_only(workbench.graph, query, parameters, timeout)
    show(rows, as_json, lambda _: table(rows, "No rows."))
