"""The items that a request is about, with the labels that it gives, and their tables."""

import hashlib
import pkgutil
from dataclasses import replace
from functools import cached_property

import polars as pl

from analysis.learning.request import Request
from analysis.learning.source import Source
from analysis.tasks import TASKS
from core.case import Case
from core.errors import InputError
from core.learning.tables import COMMUNITY, ITEMS, Tables, completed
from core.learning.workspace import Workspace
from core.progress import Progress, silent
from core.query import parse_time
from graph_models.graph import Graph

_RULES = {"by": pl.String, "value": pl.String, "label": pl.String}


def source_of(case: Case, graph: Graph, task: str) -> Source:
    source: Source = pkgutil.resolve_name(TASKS[task].source)(case, graph, task)
    return source


class Selection:
    def __init__(self, source: Source, request: Request) -> None:
        self.source, self.request, self.task = source, request, TASKS[request.task]
        value = pl.col("value")
        plain = pl.when(by="id").then(value).otherwise(value.str.strip_chars_start("@#").str.to_lowercase())
        self._rules = pl.DataFrame(request.labels, _RULES, orient="row").with_columns(value=plain)

    def workspace(self, progress: Progress = silent) -> Workspace:
        return Workspace(self.source.case.settings, self.source.snapshot.folder / "texts", progress)

    @cached_property
    def items(self) -> pl.DataFrame:
        """Those of the whole case. A label that the request gives wins over the case's own."""
        items = completed(self.source.items, ITEMS).with_columns(pl.col("derived").fill_null(False))
        for kinds, derived in ((("account", "hashtag"), self.task.thing != "account"), (("id",), False)):
            if len(rules := self._rules.filter(pl.col("by").is_in(kinds))):
                given = (
                    rules.join(self._names(items, kinds), on=["by", "value"]).select("id", "label").unique()
                )
                # An item that two rules disagree on keeps what it had.
                given = given.filter(pl.col("id").is_unique()).with_columns(derived=derived)
                items = items.update(given, on="id")
        return items

    def within(self, scope: dict[str, str]) -> pl.DataFrame:
        if not scope:
            return self.items
        ids = self.source.touching(self.source.posts_in(scope))
        return self.items.filter(pl.col("id").is_in(ids.implode()))

    @cached_property
    def labelled(self) -> pl.DataFrame:
        """What there is to learn from."""
        return self.within(self.request.scope).drop_nulls("label").sort("id")

    @cached_property
    def fingerprint(self) -> str:
        """Changes with what there is to learn from, and so tells whether a model is out of date."""
        return hashlib.sha256(self.labelled.select(*ITEMS, "size").write_csv().encode()).hexdigest()

    def check_given_labels(self) -> None:
        """One that names nothing is likelier a slip than meant."""
        if self._rules.is_empty():
            return
        names = self._names(self.items, tuple(self._rules["by"].unique()))
        if len(absent := self._rules.join(names, on=["by", "value"], how="anti")):
            by, value, _ = absent.row(0)
            raise InputError(
                f"None of this case's {self.task.noun} has the {by} {value}. Leave that label out."
            )

    def require_labels(self) -> None:
        if self.labelled["label"].n_unique() < 2:
            where = "that part of the case" if self.request.scope else "this case"
            raise InputError(
                f"The {self.task.name} task needs {self.task.needs}, and {where} has too few. "
                + self.task.obtain
            )

    def lessons(self) -> Tables:
        """The labelled items, as they stood when the request's time range ended."""
        tables = self.tables(self.labelled)
        if not (until := self.request.scope.get("until")):
            return tables
        # A cut spares each item's first post, and the first of an account's latest may itself be too late.
        end = parse_time(until)
        begun = tables.roots.filter((pl.col("created_at") < end).fill_null(True))
        return tables.only(begun["item"]).before(end)

    def tables(self, items: pl.DataFrame) -> Tables:
        request = self.request
        tables = self.source.tables(items).early(request.first_posts, request.first_minutes)
        tables = tables if request.with_earlier else tables.without_earlier()
        if request.communities:
            tables = replace(
                tables, posts=tables.posts.join(self._measures, "author", "left", maintain_order="left")
            )
        # A model that saw the hashtags that give the labels would learn nothing else.
        if tags := self._rules.filter(by="hashtag")["value"].str.escape_regex().to_list():
            text = pl.col("text").str.replace_all(rf"(?i)[#＃](?:{'|'.join(tags)})\b", "")
            tables = replace(tables, posts=tables.posts.with_columns(text))
        return tables

    @cached_property
    def _measures(self) -> pl.DataFrame:
        from analysis.communities.reading import account_measures  # slow to import, and seldom wanted

        if (measures := account_measures(self.source.case, self.source.graph)) is None:
            raise InputError(
                "This model reads communities, which are out of date. Run `whospread communities`."
            )
        return measures.select(pl.exclude("id").cast(pl.Float64).name.prefix(COMMUNITY), author="id")

    def _names(self, items: pl.DataFrame, kinds: tuple[str, ...]) -> pl.DataFrame:
        """Each `value` that names an item's `id`, `by` these kinds of rule."""
        snapshot, ids = self.source.snapshot, items.lazy().select("id", "account")
        authors = ids.join(snapshot.accounts.select("handle", account="id"), on="account")
        tagged = ids.join(snapshot.posts.select("id", "node"), on="id").join(snapshot.hashtags, on="node")
        names = [
            ("id", ids.select("id", value="id")),
            ("account", ids.select("id", value=pl.col("account").str.to_lowercase())),
            ("account", authors.select("id", value=pl.col("handle").str.to_lowercase())),
            ("hashtag", tagged.select("id", value="hashtag")),
        ]
        return pl.concat(frame.with_columns(by=pl.lit(by)) for by, frame in names if by in kinds).collect()
