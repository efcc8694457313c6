"""A share's closing prices, from a table as Yahoo Finance or yfinance writes it."""

import io
import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import numpy as np
import polars as pl

from analysis.narrative.tables import Sheet
from analysis.narrative.timeline import Seconds
from core.errors import InputError, UnavailableError
from ingest.files import File

USUAL_ZONE = "America/New_York"

# Yahoo's page adds a remark to these headings. A dividend lowers the plain close, and is no news.
_PRICES = (r"adj(usted)? ?close.*", r"close.*")
_DATE = r"date|datetime|timestamp"
_OFFSET = r"(:\d\d(?:\.\d+)?) ?(?:Z|[+-]\d\d:?\d\d)$"
_NO_PRICE = r"(?i)^(null|nan|n/?a|#n/a|none|-|–|—|.*dividend.*|.*split.*)$"


@dataclass(frozen=True)
class Prices:
    name: str
    days: pl.DataFrame  # each trading `day`, its `price`, and the `offset` from UTC that the file gives
    zone: ZoneInfo | None  # None if the offsets say where the exchange is

    @classmethod
    def read(cls, file: File, zone_name: str | None = None) -> Prices:
        sheet = Sheet.find(file, "|".join(_PRICES))
        if not sheet:
            raise InputError(
                f"{file.name} has no column Close or Adj Close. Give prices as Yahoo or yfinance saves them."
            )
        rows = _priced_rows(sheet)
        days, zone = _trading_days(sheet, rows, _zone(zone_name) if zone_name else None)
        return cls(file.name, days, zone)

    @property
    def place(self) -> str:
        return self.zone.key if self.zone else "the file's time zone"

    def closings(self, days: list[date], at: time) -> Seconds:
        """When the exchange closes on each of these days, or would if it were open."""
        return np.array(
            [
                int(datetime.combine(day, at, zone).timestamp())
                for day, zone in zip(days, self._zones(days), strict=True)
            ]
        )

    def _zones(self, days: list[date]) -> list[tzinfo]:
        if self.zone:
            return [self.zone] * len(days)
        offsets = pl.DataFrame({"day": days}).join_asof(self.days, on="day", strategy="nearest")["offset"]
        return [timezone(offset) for offset in offsets]


def download_prices(ticker: str) -> File:
    """Asks Yahoo Finance, through the optional yfinance."""
    if not re.fullmatch(r"[A-Za-z0-9^][\w.=&-]{0,19}", ticker):
        raise InputError(
            f"{ticker!r} is not a ticker. Write it as Yahoo Finance does, such as MCD or SAP.DE."
        )
    try:
        import yfinance
    except ImportError:
        raise InputError("Fetching prices needs `pip install yfinance`. Or give a file of prices.") from None
    try:
        history = yfinance.Ticker(ticker).history(period="max")
    except Exception as error:  # its own, and those of whichever HTTP library this version uses
        raise UnavailableError(f"Yahoo Finance did not answer ({error}). Give a file of prices.") from error
    if history.empty:
        raise InputError(f"Yahoo Finance gave no prices for {ticker}. Check the ticker.")
    content = history.to_csv().encode()
    return File(f"{ticker.upper()}.csv", lambda: io.BytesIO(content))


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except KeyError, ValueError, OSError:
        raise InputError(f"{name!r} is not a time zone. Name one as in {USUAL_ZONE}.") from None


def _priced_rows(sheet: Sheet) -> pl.DataFrame:
    columns = next(found for column in _PRICES if (found := sheet.positions(column)))
    if len(columns) > 1:
        raise InputError(f"{sheet.file.name} holds the prices of {len(columns)} tickers. Save one to a file.")
    # yfinance's `download` heads its table with three rows, and the first column's name is in the last.
    rows = sheet.read({"date": [*sheet.positions(_DATE), 0][0], "price": columns[0]})
    is_heading = pl.col("date").fill_null("").str.contains(rf"(?i)^({_DATE}|ticker|price|total:?)$")
    rows = rows.filter(~is_heading, ~pl.col("price").str.contains(_NO_PRICE))
    if rows.is_empty():
        raise InputError(f"{sheet.file.name} holds no prices.")
    return rows.with_columns(price=_numbers(sheet, rows))


def _numbers(sheet: Sheet, rows: pl.DataFrame) -> pl.Series:
    """The column as a whole shows whether a comma marks decimals or thousands."""
    text = rows["price"].str.normalize("NFKC").str.replace_all(r"[\s'’\p{Sc}]", "")
    if text.str.contains(r",(\d{1,2}|\d{4,})$|(\.\d{3}|^0|\d{4}),\d+$").any():
        grouped, digits = (
            r"\d{1,3}(\.\d{3})+(,\d+)?",
            text.str.replace_all(".", "", literal=True).str.replace(",", "."),
        )
        is_plain = ~text.str.contains(".", literal=True)
    else:
        grouped, digits = r"\d{1,3}(,\d{2,3})+(\.\d+)?", text.str.replace_all(",", "")
        is_plain = ~text.str.contains(",")
        if not text.str.contains(".", literal=True).any():
            unclear = "could have a decimal comma. Save prices without thousands separators, as 1234.5."
            sheet.require(rows, is_plain, "price", unclear)
    numbers = digits.cast(pl.Float64, strict=False)
    is_price = (is_plain | text.str.contains(f"^{grouped}$")) & numbers.is_finite() & (numbers > 0)
    sheet.require(rows, is_price, "price", "is not a price above zero, written like the others.")
    return numbers


def _trading_days(
    sheet: Sheet, rows: pl.DataFrame, named: ZoneInfo | None
) -> tuple[pl.DataFrame, ZoneInfo | None]:
    instant = sheet.times(rows, "date")
    local = sheet.times(rows.with_columns(pl.col("date").str.replace(_OFFSET, "${1}")), "date")
    offset, zone = local - instant, named or ZoneInfo(USUAL_ZONE)
    has_offsets = rows["date"].str.contains(_OFFSET).all()
    # yfinance stamps a day with the exchange's midnight. One stamped otherwise has been converted.
    is_intraday = local.n_unique() > local.dt.date().n_unique()
    is_own_clock = has_offsets and (offset != timedelta()).any() and (is_intraday or _is_midnight(local))
    if has_offsets and not is_own_clock and not _is_midnight(local):
        local = instant.dt.convert_time_zone(zone.key)
        if not named and not _is_midnight(local):
            raise InputError(
                f"{sheet.file.name} does not show the exchange's clock. Name its time zone, such as {zone}."
            )
    rows = rows.with_columns(instant=instant, day=local.dt.date(), offset=offset)
    rows = rows.unique(["instant", "price"]).sort("instant", "line")
    is_only = rows["instant"].is_first_distinct()
    sheet.require(rows, is_only, "date", "has two prices. Save one ticker to a file.")
    days = rows.unique("day", keep="last", maintain_order=True).select("day", "price", "offset")
    return days, None if is_own_clock and not named else zone


def _is_midnight(times: pl.Series) -> bool:
    return (times.dt.time() == time()).all()
