"""From a pasted claim to its posts, their stances and their spreaders."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import polars as pl

from analysis import casework
from analysis.scope import Scope
from analysis.search import CUTOFF, Finder, suggest_claims
from analysis.spread.roles import DENIES, EXPRESSES, Spread
from core.case import Case
from core.errors import InputError
from core.progress import Progress, silent
from core.wording import counted
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries import matches
from graph_models.queries.accounts import account_cards
from graph_models.results import Run, current_results, fresh_details

FIRST_RESULTS = 100
_STANCE_BATCH = 1000


@dataclass(frozen=True)
class Tracer:
    """Keep one for as long as the process lives: its first use loads the models and the index."""

    case: Case
    graph: Graph
    finder: Finder

    @classmethod
    def of(cls, case: Case, graph: Graph) -> Tracer:
        return cls(case, graph, Finder(case, graph))

    def trace(
        self,
        query: str,
        limit: int | None,
        progress: Progress = silent,
        weaker: bool = False,
        scope: Scope | None = None,
    ) -> dict[str, Any]:
        """The best `limit` matches, or all of them, and the accounts behind those. Nothing is stored.

        With `weaker`, the best `limit` posts whether or not they pass for matches.
        """
        text, claim_id = self.finder.query_text(query), casework.traced_claim_id(query)
        in_scope = pl.col("id").is_in(scope.post_ids(self.case, self.graph)) if scope else pl.lit(True)
        # The first results might all lie outside a scope.
        is_quick = weaker or (limit is not None and limit <= FIRST_RESULTS and not scope)
        if is_quick:
            found = self.finder.first(query, limit or FIRST_RESULTS, 0 if weaker else CUTOFF).filter(in_scope)
        else:
            found = pl.concat(batch for batch, _ in self.finder.all(query, progress)).filter(in_scope)
            found = found.sort("score", "id", descending=[True, False]).slice(0, limit)
        progress("Reading stances")
        posts = (
            self._with_stances(text, found)
            .join(matches.decided_stances(self.graph, claim_id), on="id", how="left")
            .with_columns(stance=pl.coalesce("decided", "stance"), guess=pl.col("decided").is_null())
            .filter(pl.col("stance") != matches.REJECTED)
            .sort("score", "id", descending=[True, False])
        )
        roles = Spread.of(self.graph, posts.with_columns(claim=pl.lit(claim_id))).roles()
        is_saved = not matches.absent(self.graph, "Claim", [claim_id])
        return {
            "query": query,
            "text": text,
            "claim": claim_id if is_saved else None,
            "complete": not is_quick and len(found) != limit,
            "tweets": posts.select("id", "score", "stance", "text", confirmed=~pl.col("guess")).to_dicts(),
            "spreaders": self._accounts(roles.filter(EXPRESSES)),
            "debunkers": self._accounts(roles.filter(DENIES)),
        }

    def save(self, query: str, text: str | None = None, claim_id: str | None = None) -> str:
        """Keeps the claim with its first results. `update_matches` finds the rest."""
        text = (text or "").strip() or self.finder.query_text(query)
        first = self._with_stances(text, self.finder.first(query, FIRST_RESULTS))
        claim_id = claim_id or casework.traced_claim_id(query)
        casework.save_claim(self.case, self.graph, claim_id, text, query)
        matches.store_matches(self.graph, claim_id, first, run="first", searched=0.0)
        matches.forget_matching(self.graph, claim_id)
        return claim_id

    def update_matches(self, progress: Progress) -> dict[str, Any]:
        """Searches the whole case for each claim that has not been matched against the present data."""
        index = current_results(self.graph).get("index")
        if not index:
            return {"summary": "There is no search index, so no claim was matched."}
        done, total, refusals = 0, 0, []
        # Asked again after each claim, so that one traced meanwhile goes ahead of imported ones.
        while waiting := matches.claims_to_match(self.graph, index.run):
            claim, run = waiting[0], secrets.token_hex(4)
            try:
                total += self._match(claim, run, _within(progress, done, done + len(waiting)))
            except InputError as reason:  # such as a traced post whose import has been undone
                refusals.append(f" {reason}")
            matches.finish_matching(self.graph, claim["id"], run, index.run)
            done += 1
        found = f"{counted(total, 'match', 'matches')} for {counted(done, 'claim')}.{''.join(refusals[:3])}"
        return {"summary": found if done else "Matches are up to date."}

    def _match(self, claim: dict[str, Any], run: str, progress: Progress) -> int:
        from analysis.stance import reply_stances

        total = 0
        for batch, searched in self.finder.all(claim["query"], progress):
            # The replies are still to come, so this stops short of 1.
            matches.store_matches(
                self.graph, claim["id"], self._with_stances(claim["text"], batch), run, min(searched, 0.99)
            )
            total += len(batch)
        replies = matches.replies_below(self.graph, claim["id"])
        for number, batch in enumerate(replies.iter_slices(_STANCE_BATCH)):
            progress("Reading replies", number * _STANCE_BATCH / len(replies))
            matches.store_reply_stances(
                self.graph, batch.with_columns(reply_stances(self.case, batch)["stance"])
            )
        return total

    def _with_stances(self, text: str, found: pl.DataFrame) -> pl.DataFrame:
        """A post too weak to be a match takes no side, so it names nobody."""
        from analysis.stance import claim_stances  # brings scikit-learn, which would delay the first page

        texts = found.filter(pl.col("score") >= CUTOFF)["text"].drop_nulls().unique()
        stances = claim_stances(self.case, text, texts.to_list())["stance"] if len(texts) else texts
        stance = pl.col("text").replace_strict(texts, stances, default="other", return_dtype=pl.String)
        return found.with_columns(stance=stance)

    def _accounts(self, roles: pl.DataFrame) -> list[dict[str, Any]]:
        cards = account_cards(self.graph, roles["author"].to_list())
        rows = roles.with_columns(
            pl.col("first_at").dt.to_string("%FT%TZ"), pl.col("candidate").fill_null(False)
        )
        return [cards[row.pop("author")] | row for row in rows.drop("claim", "stance").to_dicts()]


def update_matches(case: Case, graph: Graph, progress: Progress) -> dict[str, Any]:
    return Tracer.of(case, graph).update_matches(progress)


def update_suggestions(case: Case, graph: Graph, progress: Progress, wanted: bool = False) -> dict[str, Any]:
    """Unless `wanted`, only for a case that has no claims yet."""
    if details := fresh_details(graph, "suggestions"):
        return details
    if not wanted and (case_node.counts(graph)["claims"] or "index" not in current_results(graph)):
        return {"suggestions": [], "summary": "No stories need suggesting."}
    run = Run(graph, "suggestions")
    found = [row | {"first_at": str(row["first_at"])} for row in suggest_claims(case, graph, progress)]
    return run.publish({"suggestions": found, "summary": f"{len(found)} stories may be worth tracing."})


def _within(progress: Progress, done: int, claims: int) -> Callable[..., None]:
    def report(message: str, fraction: float | None = None) -> None:
        progress(f"Claim {done + 1:,} of {claims:,}: {message}", (done + (fraction or 0)) / claims)

    return report
