"""Whether a share's price moves with a thematic field. docs/trends.md explains the models."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Any

import numpy as np
import polars as pl

from analysis.narrative.count_files import CountFile
from analysis.narrative.prices import Prices
from analysis.narrative.regression import Days, Posterior, fit
from analysis.narrative.timeline import Seconds, Timeline, Values, rolling_mean
from analysis.scope import Scope
from analysis.snapshot import Snapshot
from core.case import Case
from core.errors import InputError
from graph_models.graph import Graph

FEWEST_DAYS = 30
MOST_DAYS = 6000
_LEVELS = {"q01": 0.01, "q05": 0.05, "median": 0.5, "q95": 0.95, "q99": 0.99}
_BARS = 40
_CARRIES_OVER = 0.3  # errors this autocorrelated leave an interval too narrow to rely on


@dataclass(frozen=True)
class Study:
    model: str = "autocorrelated"
    window: int = 7  # days in the field's rolling mean
    closes_at: str = "16:00"  # by the exchange's clock
    continuous: bool = False  # as for a trend

    @property
    def closing_time(self) -> time:
        try:
            return time.fromisoformat(self.closes_at.zfill(5)).replace(second=0, microsecond=0, tzinfo=None)
        except ValueError:
            raise InputError(f"{self.closes_at!r} is not a time of day. Write it as 16:00.") from None


def impact(
    case: Case, graph: Graph, scope: Scope, prices: Prices, study: Study, file: CountFile | None = None
) -> dict[str, Any]:
    """Of the posts in scope or, in their place, of a file of counts."""
    if file and scope.timeless():
        raise InputError("A file of counts takes the place of a query. Give one or the other.")

    def count_posts(edges: Seconds) -> Values:
        snapshot = Snapshot(case, graph)
        timeline = Timeline.of(snapshot)
        tally, _ = timeline.tally(scope.mask(case, graph, snapshot))
        found = timeline.counts(tally, edges, study.continuous)
        return found if study.continuous else np.where(timeline.was_collecting(edges), found, np.nan)

    table = aligned(prices, file.counts if file else count_posts, scope, study)
    return regress(table, prices, study) | {"scope": scope.as_json()}


def aligned(prices: Prices, counts: Callable[[Seconds], Values], scope: Scope, study: Study) -> pl.DataFrame:
    """Each trading `day` with its `price` and the `field`'s rolling mean, which is null in a gap.

    A day's posts are those since the same time on the day before, up to the close: a later post cannot have
    moved that price. Weekends and holidays have posts too, and they count towards the mean.
    """
    first, last = prices.days["day"][0], prices.days["day"][-1]
    days: list[date] = pl.date_range(first - timedelta(study.window), last, eager=True).to_list()
    edges = prices.closings(days, study.closing_time)
    since, until = scope.span()
    is_inside = (edges[:-1] >= since) & (edges[1:] <= until)
    daily = np.where(is_inside, counts(edges), np.nan)
    known = np.flatnonzero(~np.isnan(daily))
    means = rolling_mean(daily, study.window)
    means = np.where(np.arange(len(daily)) <= known.max(initial=-1), means, np.nan)
    field = pl.DataFrame({"day": days[1:], "field": pl.Series(means, nan_to_null=True)})
    return prices.days.select("day", "price").join(field, on="day", maintain_order="left")


def regress(table: pl.DataFrame, prices: Prices, study: Study) -> dict[str, Any]:
    """`table` is what `aligned` gives."""
    table = table.with_columns(price_before=pl.col("price").shift(), field_before=pl.col("field").shift())
    # A day after a gap has no day before it, which only the paper's model can do without.
    table = table.drop_nulls(["price", "field"] if study.model == "paper" else None).fill_null(0)
    _require_enough(table, prices)
    days = _z_scores(table, table)
    posterior = fit(days, study.model)
    prediction = _with_quantiles(table, table, posterior)
    beta = _summary(posterior.draws["beta"])
    diagnostics = posterior.diagnostics | {"autocorrelation": posterior.autocorrelation(days)}
    finding, verdict = _verdict(beta, diagnostics)
    return {
        "prices": prices.name,
        "model": study.model,
        "window": study.window,
        "closes_at": f"{study.closing_time:%H:%M} in {prices.place}",
        "days": len(table),
        "finding": finding,
        "verdict": verdict,
        "beta": beta | _shape(posterior.draws["beta"]),
        "parameters": {name: _summary(draws) for name, draws in posterior.draws.items()},
        "value_at_risk": _value_at_risk(table, prediction, posterior),
        "diagnostics": diagnostics,
        "prediction": prediction.to_dicts(),
    }


def _z_scores(rows: pl.DataFrame, table: pl.DataFrame) -> Days:
    """Of `rows`, by the means and deviations of the whole `table`."""

    def scored(column: str, like: str) -> Values:
        usual = table[like].to_numpy()
        return np.asarray((rows[column].to_numpy() - usual.mean()) / usual.std())

    return Days(
        y=scored("price", "price"),
        x=scored("field", "field"),
        y_before=scored("price_before", "price"),
        x_before=scored("field_before", "field"),
    )


def _with_quantiles(rows: pl.DataFrame, table: pl.DataFrame, posterior: Posterior) -> pl.DataFrame:
    usual = table["price"].to_numpy()
    quantiles = (
        posterior.predicted(_z_scores(rows, table), list(_LEVELS.values())) * usual.std() + usual.mean()
    )
    named = dict(zip(_LEVELS, quantiles, strict=True))
    return rows.select(pl.col("day").cast(pl.String).alias("time"), "price", "field", **named)


def _value_at_risk(table: pl.DataFrame, prediction: pl.DataFrame, posterior: Posterior) -> dict[str, Any]:
    """For one more day, on which the field stays as it was."""
    ahead = table.tail(1).with_columns(price_before="price", field_before="field")
    last = _with_quantiles(ahead, table, posterior).row(0, named=True)
    return {
        "after": last["time"],
        "last_price": last["price"],
        "price": last["q05"],
        "loss": 1 - last["q05"] / last["price"],
        "days_below": (prediction["price"] < prediction["q05"]).mean(),
    }


def _require_enough(table: pl.DataFrame, prices: Prices) -> None:
    if len(table) < FEWEST_DAYS:
        raise InputError(
            f"Only {len(table)} trading days have both a price and collected posts, and the regression needs "
            f"{FEWEST_DAYS}. {prices.name} runs from {prices.days['day'][0]} to {prices.days['day'][-1]}."
        )
    if len(table) > MOST_DAYS:
        raise InputError(f"The regression takes {MOST_DAYS:,} trading days. Narrow it with since and until.")
    if np.ptp(table["field"].to_numpy()) < 1e-9:
        raise InputError("The field has the same number of posts every day, perhaps none. Check the query.")
    if table["price"].n_unique() == 1:
        raise InputError(f"The price in {prices.name} never changes on those days. Check the file.")


def _summary(draws: Values) -> dict[str, float]:
    quantiles = np.quantile(draws, list(_LEVELS.values())).tolist()
    return {
        "mean": float(draws.mean()),
        "sd": float(draws.std()),
        **dict(zip(_LEVELS, quantiles, strict=True)),
    }


def _shape(draws: Values) -> dict[str, Any]:
    heights, edges = np.histogram(draws, _BARS)
    histogram = {"edges": edges.tolist(), "draws": heights.tolist()}
    return {"above_zero": float((draws > 0).mean()), "histogram": histogram}


def _verdict(beta: dict[str, float], diagnostics: dict[str, Any]) -> tuple[str, str]:
    interval = f"β's 90% interval, {beta['q05']:.3f} to {beta['q95']:.3f},"
    if not diagnostics["converged"]:
        return "unreliable", "The sampler did not converge, so these figures cannot be relied on."
    if beta["q05"] <= 0 <= beta["q95"]:
        return "none", f"The data shows no link between this field and the price: {interval} includes zero."
    if diagnostics["autocorrelation"] > _CARRIES_OVER:
        return "unreliable", (
            f"This is no evidence of a link. {interval} excludes zero, but each day's error carries over to "
            f"the next (autocorrelation {diagnostics['autocorrelation']:.2f}), and then the intervals of "
            "unrelated series mostly do so too."
        )
    finding, way = ("positive", "higher") if beta["mean"] > 0 else ("negative", "lower")
    return finding, (
        f"The price tends to be {way} when the field is busier: {interval} excludes zero. That does not show "
        "which moves which, and one unrelated field in ten would pass this test."
    )
