"""One address for one page, however it was shared. Nothing is fetched."""

from collections.abc import Mapping
from typing import Any

import polars as pl

_SHORTENERS = (
    "t.co bit.ly tinyurl.com goo.gl ow.ly buff.ly dlvr.it ift.tt fb.me is.gd trib.al shorturl.at lnkd.in "
    "wp.me j.mp cutt.ly rb.gy t.ly tiny.cc amzn.to bbc.in cnn.it nyti.ms reut.rs wapo.st apne.ws"
)
_TRACKING = r"(?i)^(utm_\w*|fbclid|gclid|dclid|msclkid|igshid|igsh|mc_cid|mc_eid|ref_src|ref_url|_ga)(=|$)"
_PARTS = r"^(?:(?i:https?)://)?(?<host>[^/?#:\s]+(?::\d+)?)(?<path>/[^?#]*)?(?:\?(?<query>[^#]*))?(?:#(?<fragment>.*))?$"


def canonical(address: pl.Expr) -> pl.Expr:
    """Drops what never changes the page: scheme, www, tracking parameters, an anchor, a final slash."""
    parts = address.str.extract_groups(_PARTS).struct
    host = parts.field("host").str.to_lowercase().str.replace(r"^www\.", "").str.replace(r":(80|443)$", "")
    host = host.replace(
        {"twitter.com": "x.com", "mobile.twitter.com": "x.com", "m.youtube.com": "youtube.com"}
    )
    path = parts.field("path").fill_null("").str.strip_chars_end("/")
    kept = (
        parts.field("query")
        .str.split("&")
        .list.filter((pl.element() != "") & ~pl.element().str.contains(_TRACKING))
    )
    # X's `s` and `t` say who shared a post and from where.
    query = pl.when((kept.list.len() > 0) & ~((host == "x.com") & path.str.contains("/status/"))).then(
        "?" + kept.list.sort().list.join("&")
    )
    # Single-page sites keep the page's name in the fragment.
    route = pl.when(parts.field("fragment").str.contains("^[!/]")).then("#" + parts.field("fragment"))
    whole = pl.lit("https://") + host + path + query.fill_null("") + route.fill_null("")
    return whole.fill_null(address)


def domain(link: pl.Expr) -> pl.Expr:
    return link.str.extract(r"^https://([^/?#]+)")


def is_shortened(link: pl.Expr) -> pl.Expr:
    return domain(link).is_in(_SHORTENERS.split())


def web_address(address: str | None) -> str | None:
    """Addresses come from imported files, and `javascript:` would run."""
    return address if address and address.lower().startswith(("https://", "http://")) else None


def permalink(post: Mapping[str, Any]) -> str | None:
    """From a post's `id`, `platform` and `url`."""
    if post["platform"] == "x" and post["id"].isdigit():
        return f"https://x.com/i/status/{post['id']}"
    return web_address(post["url"])
