"""Tables that can be studied without learning who is in them."""

import hashlib
import json
import secrets
from collections.abc import Iterable

import polars as pl
from filelock import FileLock

from analysis.handoff.selection import PARENTS
from analysis.scope import Scope
from core.atomic import write_atomically
from core.case import Case

# Whatever is not named here is dropped, so a column that is added later cannot leak by oversight.
_KEPT = ("kind", "stance", "candidate", "role", "reach", "posts", "community", "weight", *PARENTS.values())
_ROUNDED = ("followers", "retweet_count")
_ACCOUNTS = ("author_id", "source", "target")


class Pseudonyms:
    """Exports of one scope share their names, so that their tables join. Those of two scopes do not."""

    def __init__(self, case: Case, scope: Scope) -> None:
        self._key = hashlib.sha256(_secret(case) + json.dumps(scope.as_json()).encode()).digest()

    def table(self, parts: Iterable[pl.DataFrame], of: str) -> pl.DataFrame:
        """`of` is what its `id` names. Rows are sorted anew, since the order of ids is that of time."""
        masked = pl.concat(self._masked(part, of) for part in parts)
        order = masked.select(pl.arg_sort_by(masked.columns[:2])).to_series()
        # A column at a time, so that the table is never held twice.
        for name in masked.columns:
            masked = masked.with_columns(masked[name].gather(order))
        return masked

    def _masked(self, table: pl.DataFrame, of: str) -> pl.DataFrame:
        columns: list[pl.Series | pl.Expr] = []
        for column in table:
            name = column.name
            if name in ("id", *_ACCOUNTS, *PARENTS):
                columns.append(
                    self._names(of if name == "id" else "post" if name in PARENTS else "account", column)
                )
            elif name == "created_at" and of == "post":
                columns.append(column.dt.date().alias("day"))
            elif name in _ROUNDED:
                digits = pl.when(pl.col(name) > 0).then(pl.col(name).cast(pl.String).str.len_bytes())
                floor = pl.when(pl.col(name) == 0).then(0).otherwise(pl.lit(10, pl.Int64).pow(digits - 1))
                columns.append(floor.alias(f"{name}_at_least"))
            elif name in _KEPT:
                columns.append(column)
        return table.select(columns)

    def _names(self, kind: str, ids: pl.Series) -> pl.Series:
        def name(real: str) -> str:
            digest = hashlib.blake2b(f"{kind} {real}".encode(), digest_size=8, key=self._key)
            return f"{kind}-{digest.hexdigest()}"

        names = {real: name(real) for real in ids.drop_nulls().unique().to_list()}
        return ids.replace_strict(names, default=None, return_dtype=pl.String)


def _secret(case: Case) -> bytes:
    """Without it, anyone could hash the ids that they know and compare."""
    path = case.secret_file("pseudonyms")
    with FileLock(case.secret_file("lock")):
        if not path.exists():
            write_atomically(path, secrets.token_hex(32).encode())
    return path.read_bytes()
