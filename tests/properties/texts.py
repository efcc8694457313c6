"""Any text that a post could hold, with what has broken parsers made likely."""

from hypothesis import strategies as st

AWKWARD = (
    *("dam", "the bridge", " ", "\n", "\t", ",", ";", "|", '"', '""', "'", "\\", "\\n", "{}", "[", "$1"),
    *("&", "&amp;", "&#10;", "<", ">", "<b>", "]]>", "<!--", "</script>", "<img src=x>", "{{ 7 * 7 }}"),
    *("=1+1", "+", "-", "@", "＝", "007", "1e5", "1294030472427835393", "null", "NA", "TRUE", "_x0041_"),
    *("שלום", "كورونا", "新冠", "é", "e\u0301", "🌴", "👩‍👧", "\u202e", "\u200b", "\u2028", "\x85", "\ufeff"),
    *("\x08", "\x0b", "\x1f", "\ufffe"),
)

_pieces = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=3)
any_texts = st.lists(_pieces | st.sampled_from(["\r", "\r\n", "\0"]), max_size=6).map("".join)
# Platforms trim a post, and have one way to end a line.
post_texts = st.lists(_pieces, min_size=1, max_size=6).map(
    lambda pieces: "".join(pieces).replace("\r", "").replace("\0", "").strip() or "dam"
)
