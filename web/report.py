"""A report as one HTML file that needs nothing else, and fetches nothing."""

from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader

from analysis.handoff.claim_report import claim_report
from analysis.handoff.community_report import community_report
from analysis.handoff.telling import ReportOptions
from core.case import Case
from graph_models.graph import Graph
from web import formatting

_CONTENTS = {"claim": claim_report, "community": community_report}


def render_report(
    case: Case, graph: Graph, thing: str, thing_id: str, options: ReportOptions, nonce: str | None = None
) -> str:
    """`nonce` lets its styles pass the web app's content-security policy."""
    report = _CONTENTS[thing](case, graph, thing_id, options)
    templates = Environment(
        loader=PackageLoader("web"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    formatting.add_formats(templates)
    templates.globals["options"] = options
    if options.pseudonymise:
        templates.filters["moment"] = partial(_vague_moment, report.get("timeline"))
    return templates.get_template(f"reports/{thing}.html").render(report, nonce=nonce)


def _vague_moment(timeline: dict[str, Any] | None, value: str | int | None, form: str = "") -> str:
    """A minute would single out a post. Dates lose their time, and the timeline counts from its start."""
    if timeline and isinstance(value, int):
        hours, minutes = divmod((value - timeline["start"]) // 60, 60)
        return f"+{hours:,} h {minutes:02} min" if hours < 96 else f"+{hours / 24:,.1f} days"
    return formatting.moment(value, "%Y-%m-%d")
