"""CSV that a spreadsheet opens without running a formula or rounding an id."""

import polars as pl
import polars.selectors as cs

_FORMULA = r"^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r\n]"
# A spreadsheet shows 12 digits or more as 1.2E+11, keeps only 15, drops leading zeros and reads 12e3.
_CHANGED_AS_A_NUMBER = r"^(\d{12,}|0\d+|\d+[eE]\d+)$"


def safe_csv(table: pl.DataFrame, header: bool = True) -> bytes:
    """An apostrophe goes before each text at risk, and before one that starts with an apostrophe.

    So removing one leading apostrophe from each cell gives the data back. Lists are joined by spaces, times
    are ISO 8601 in UTC, and a byte-order mark makes Excel read UTF-8. Without `header`, it continues a file.
    """
    table = table.with_columns(
        cs.list().cast(pl.List(pl.String)).list.join(" "),
        (cs.categorical() | cs.enum()).cast(pl.String),
        cs.datetime(time_zone="*").dt.convert_time_zone("UTC"),
    ).with_columns(_marked_if_long(cs.integer()), _marked(cs.string()))
    names = pl.Series(table.columns, dtype=pl.String).to_frame().select(_marked(pl.first())).to_series()
    text = table.rename(dict(zip(table.columns, names, strict=True))).write_csv(
        include_header=header, datetime_format="%Y-%m-%dT%H:%M:%S%.fZ", line_terminator="\r\n"
    )
    return text.encode("utf-8-sig" if header else "utf-8")


def _marked(text: pl.Expr) -> pl.Expr:
    return text.str.replace(f"(?s)({_FORMULA}|{_CHANGED_AS_A_NUMBER}|^')", "'${1}")


def _marked_if_long(number: pl.Expr) -> pl.Expr:
    return number.cast(pl.String).str.replace(r"^(-?\d{16,})$", "'${1}")
