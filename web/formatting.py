"""How templates show numbers, times and addresses."""

from datetime import UTC, datetime
from typing import Any

from flask import Flask, request, url_for
from jinja2 import Environment

from analysis.tasks import TASKS
from core.wording import counted, span
from graph_models.queries.cards import PAGE_ROWS
from ingest.links import permalink, web_address
from ingest.rows import VERDICTS
from ingest.store import describe_counts


def register(app: Flask) -> None:
    add_formats(app.jinja_env)
    app.jinja_env.globals.update(
        url_with=url_with,
        PAGE_ROWS=PAGE_ROWS,
        VERDICTS=VERDICTS,
        describe_counts=describe_counts,
        TASKS=TASKS,
    )


def add_formats(templates: Environment) -> None:
    """Those that need no request, so that reports have them too."""
    templates.filters.update(
        number=number, counted=counted, chance=chance, moment=moment, span=span, web_address=web_address
    )
    templates.globals.update(permalink=permalink, seconds_between=seconds_between)


def number(value: Any, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}" if isinstance(value, int | float) else "–"


def chance(probability: float) -> str:
    """Never rounds to certainty."""
    return ">99%" if probability > 0.99 else "<1%" if probability < 0.01 else f"{probability:.0%}"


def moment(value: str | int | None, form: str = "%Y-%m-%d %H:%M") -> str:
    """From ISO text or epoch seconds, in UTC."""
    if value is None:
        return "–"
    time = datetime.fromtimestamp(value, UTC) if isinstance(value, int) else datetime.fromisoformat(value)
    return time.astimezone(UTC).strftime(form)


def seconds_between(earlier: str, later: str) -> int:
    return round((datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds())


def url_with(**changes: Any) -> str:
    """This page's address with some of its parameters changed. None removes one."""
    kept = {
        name: given for name, given in request.args.lists() if not name.startswith("_") and name != "endpoint"
    }
    values: dict[str, Any] = kept | changes | (request.view_args or {})
    return url_for(str(request.endpoint), **values)
