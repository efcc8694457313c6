"""Tells the ids that a spreadsheet has rounded from whole ones, and finds ids in links."""

import polars as pl

RUINED = "was rounded by a spreadsheet. Export the table again with ids as text, or add the posts' links"

_KEPT_DIGITS = 15
_X_POST = (
    r"(?i)^(?:https?://)?(?:www\.|mobile\.)?(?:twitter|x)\.com/(?:#!/)?(\w+)(?:/web)?/status(?:es)?/(\d+)"
)
_BLUESKY_POST = r"^https://bsky\.app/profile/(did:[^/]+)/post/(\w+).*"
_WITH_EXPONENT = r"^\d+(\.\d+[eE]\+?|[eE]\+)\d{1,2}$"


def x_id_in(link: pl.Expr) -> pl.Expr:
    return link.str.extract(_X_POST, 2)


def x_handle_in(link: pl.Expr) -> pl.Expr:
    """Null where the link has a stand-in for the handle."""
    handle = link.str.extract(_X_POST, 1)
    return pl.when(~handle.is_in(["i", "twitter", "user", "x", "_", "anyuser"])).then(handle)


def id_in(link: pl.Expr) -> pl.Expr:
    at_uri = link.str.replace(_BLUESKY_POST, "at://$1/app.bsky.feed.post/$2")
    return pl.coalesce(x_id_in(link), pl.when(at_uri != link).then(at_uri))


def unwrapped(cell: pl.Expr) -> pl.Expr:
    """Without what people put around a long number to protect it, or a locale puts inside it."""
    bare = cell.str.replace(r"""^(?:="|['"])(\d+)['"]?$""", "$1").str.replace(
        r"\b(\d),(\d+[eE]\+\d)", "$1.$2"
    )
    is_grouped = bare.str.contains(r"^\d{1,3}([,.\s]\d{3}){5,6}$")
    return pl.when(is_grouped).then(bare.str.replace_all(r"\D", "")).otherwise(bare)


def tidy(cells: pl.Series) -> pl.Series:
    """The id that each cell holds, with a float that lost nothing written as the whole number that it is."""
    ids = cells.to_frame("id").select(unwrapped(pl.col("id")).alias("id"))
    cell = pl.col("id")
    number = cell.cast(pl.Float64, strict=False)
    whole = number.cast(pl.Int64, strict=False).cast(pl.String)
    has_every_digit = cell.str.contains(r"^\d\.\d+[eE]") & (_precision(cell) >= whole.str.len_chars())
    is_exact = (number < 10**_KEPT_DIGITS) & (cell.str.contains(r"^\d+\.0+$") | has_every_digit)
    tidied = pl.when(is_exact).then(whole).otherwise(pl.coalesce(id_in(cell), cell))
    return ids.select(tidied.alias(cells.name)).to_series()


def ruined(ids: pl.Series) -> pl.Series:
    """Which of a column's tidy ids have lost digits."""
    is_float = ids.str.contains(rf"{_WITH_EXPONENT}|^\d+\.0+$")
    return (is_float | ids.is_in(_zeroed(ids).implode())).fill_null(False)


def _zeroed(ids: pl.Series) -> pl.Series:
    """Excel turns every digit after the 15th to 0. About one real id in a thousand ends that way too.

    So zeros count only where the column has more of them than chance allows, and either most of it has them
    or the id's last 12 bits, which X uses as a small counter, are too large.
    """
    cell = pl.col("id")
    long = ids.filter(ids.str.contains(r"^\d{16,20}$")).unique().to_frame("id")
    if long.is_empty():
        return ids.clear()
    chance = long.select((0.1 ** (cell.str.len_chars() - _KEPT_DIGITS)).sum()).item()
    zeroed = long.filter(cell.str.slice(_KEPT_DIGITS).str.contains("^0+$"))
    if len(zeroed) <= len(long) / 2:
        zeroed = zeroed.filter(cell.cast(pl.UInt64, strict=False) % 4096 >= 256)
    return zeroed["id"] if len(zeroed) > chance + 5 * chance**0.5 else ids.clear()


def rounds_to(whole: pl.Expr, rounded: pl.Expr) -> pl.Expr:
    """Whether `rounded` is what could be left of the id `whole`."""
    exact, left = whole.cast(pl.Float64, strict=False), rounded.cast(pl.Float64, strict=False)
    digits = _precision(rounded).clip(1, _KEPT_DIGITS).cast(pl.Float64)
    return (left >= 1 << 24) & ((exact - left).abs() <= left * 10 ** (1 - digits))


def _precision(number: pl.Expr) -> pl.Expr:
    mantissa = number.str.replace(r"[eE].*", "")
    # 1600000000000000000 is what 1.6E+18 becomes when its format is changed.
    significant = (
        pl.when(mantissa.str.contains(r"^\d\.")).then(mantissa).otherwise(mantissa.str.strip_chars_end("0."))
    )
    return significant.str.replace(".", "", literal=True).str.len_chars()
