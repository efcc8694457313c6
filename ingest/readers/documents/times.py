"""For the few readers that must compare times. The others pass them on as text, which is far quicker."""

from datetime import UTC, datetime


def parse_time(text: str | None) -> datetime | None:
    """From ISO 8601 or the X API v1.1 spelling; None if it is neither."""
    try:
        if text and text[0].isalpha():
            return datetime.strptime(text, "%a %b %d %H:%M:%S %z %Y")
        time = datetime.fromisoformat(text or "")
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def from_epoch(value: object, per_second: int = 1) -> datetime | None:
    """None for anything that is not a plausible time."""
    if isinstance(value, int | float) and 0 < value < 1e11 * per_second:
        return datetime.fromtimestamp(value / per_second, UTC)
    return None
