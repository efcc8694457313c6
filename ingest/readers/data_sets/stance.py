"""The stance of a post that a data set files under a claim without saying which side it takes."""

import re

DOUBTED = "source tweets that may debunk their claim, so are not counted as spreading it"

_DENIAL = re.compile(
    r"\b(no|not|never|cannot|false|fake|hoax|myths?|untrue|incorrect|misstated|correction|den(y|ying|ies|ied)"
    r"|(debunk|quash|retract|refut)\w*|nicht|kein\w*|falsch\w*)\b|n['’]t\b",
    re.IGNORECASE,
)


def may_deny(text: str | None) -> bool:
    return bool(text and _DENIAL.search(text))


def assumed_stance(text: str | None, verdict: str | None) -> str:
    """Sets file debunks with the rumour. In doubt it is `other`, lest a debunker be called a spreader."""
    return "other" if verdict != "true" and may_deny(text) else "expresses"
