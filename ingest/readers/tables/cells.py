"""Numbers, flags and lists, as they are spelt in cells."""

import polars as pl

# Anything but what separates or encloses the items of a list, in JSON, Python, R or by hand.
_ITEM = r"""[^\s,;|\[\]'"]+"""


def with_fields(frame: pl.DataFrame, *fields: str) -> pl.DataFrame:
    """With an empty column for each field that the table lacks."""
    return frame.with_columns(pl.lit(None, pl.String).alias(name) for name in fields if name not in frame)


def count(cell: pl.Expr) -> pl.Expr:
    """A whole number, with or without thousands separators. A rounded one such as 1.2K is left out."""
    whole = cell.str.normalize("NFKC").str.replace(r"[.,]0{1,2}$", "")
    is_number = whole.str.contains(r"^(\d+|\d{1,3}([,.\s'’]\d{3})+)$")
    with_exponent = (
        pl.when(whole.str.contains(r"^\d(\.\d+)?[eE]\+?0?\d$")).then(whole).cast(pl.Float64, strict=False)
    )
    digits = pl.when(is_number).then(whole.str.replace_all(r"\D", "")).cast(pl.Int64, strict=False)
    return digits.fill_null(with_exponent.round().cast(pl.Int64))


def flag(cell: pl.Expr) -> pl.Expr:
    yes = dict.fromkeys(["true", "yes", "y", "t", "1", "1.0", "wahr", "vrai", "verdadero"], True)
    no = dict.fromkeys(["false", "no", "n", "f", "0", "0.0", "falsch", "faux", "falso"], False)
    return cell.str.to_lowercase().replace_strict(yes | no, default=None, return_dtype=pl.Boolean)


def items(cell: pl.Expr) -> pl.Expr:
    return cell.str.extract_all(_ITEM)


def addresses(cell: pl.Expr) -> pl.Expr:
    """A comma or semicolon ends an address only before the next one, since addresses may hold both."""
    spaced = cell.str.replace_all(r"[,;|](https?://)", " $1")
    found = spaced.str.extract_all(r'(?:https?://|www\.)[^\s"]+|\b[\w.-]+\.[a-z]{2,}/[^\s"]*')
    return found.list.eval(pl.element().str.strip_chars_end(",;|]}'")).list.unique(maintain_order=True)
