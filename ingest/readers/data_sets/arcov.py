"""ArCOV19-Rumors: Arabic claims, tweets labelled by their own veracity, and retweets and replies by id."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from ingest.files import File
from ingest.output import BadRecordError, Output
from ingest.reader import Reader
from ingest.readers.data_sets.text_files import header, matched_lines, parent_of, read_rows, side_files
from ingest.rows import REFERENCE, About, Claim, Post

_PART = re.compile(
    r"(?:^|/)(?:(?P<claims>claims)"
    r"|(?P<tweets>Tweets\.txt|relevant_tweets/claim\d+\.txt)"
    r"|(?P<folds>baselines_folds/split\d+)"
    r"|prop[ao]gation_networks/(?:(?P<replies>replies)|(?P<retweets>retweets))(?:/claim\d+)?)$"
)
_HEADERS = {
    "claims": ["ClaimID", "Claim", "ClaimLabel", "Category", "ClaimSource"],
    "tweets": ["tweetID", "label", "tweetText"],
    "folds": ["tweetID"],
}
_VERACITIES = ("true", "false")


def _parts(files: Sequence[File]) -> defaultdict[str, list[File]]:
    parts = defaultdict(list)
    for file in files:
        if (found := _PART.search(file.name)) and (part := found.lastgroup):
            fits = header(file) == _HEADERS[part] if part in _HEADERS else file.head_text(2) in ("##", "")
            if fits:
                parts[part].append(file)
    return parts


def _select(files: Sequence[File]) -> list[File]:
    parts = _parts(files)
    subsets = {f.folder for f in parts["claims"] + parts["tweets"] if f.folder.endswith("_verification")}
    roots = {parent_of(file.folder) for file in parts["folds"]}
    papers = side_files(files, subsets | roots, "README.md", "annotations_guidelines.md")
    return [*(file for part in parts.values() for file in part), *papers]


def _read(files: Sequence[File], out: Output) -> None:
    parts = _parts(files)
    verdicts: dict[str, str] = {}
    for file in parts["claims"]:
        read_rows(file, partial(_add_claim, verdicts, out), out)
    with_text: set[str] = set()
    for file in parts["tweets"]:
        claim = re.fullmatch(r"claim(\d+)\.txt", file.basename)
        read_rows(file, partial(_add_tweet, claim and _claim_id(claim[1]), verdicts, with_text, out), out)
    for file in parts["folds"]:
        for (tweet_id,) in matched_lines(file, r"tweetID|(\d+)", "a tweet id", out):
            if tweet_id:
                out.add(Post(id=tweet_id, fold=file.basename.removeprefix("split"), richness=REFERENCE))
    for retweet, original in dict.fromkeys(_listed(parts["retweets"], out)):
        out.add(Post(id=retweet, platform="x", retweet_of=original))
    _add_replies(parts["replies"], with_text, out)


def _claim_id(number: str) -> str:
    return f"arcov:{number.zfill(3)}"


def _add_claim(verdicts: dict[str, str], out: Output, row: list[str]) -> None:
    number, text, label, category, source = (field.strip() for field in row)
    if not number or (verdict := label.lower()) not in _VERACITIES:
        raise BadRecordError("a claim needs an id, and TRUE or FALSE as its label")
    verdicts[_claim_id(number)] = verdict
    out.add(Claim(id=_claim_id(number), text=text, verdict=verdict, category=category, source=source))


def _add_tweet(
    claim_id: str | None, verdicts: dict[str, str], with_text: set[str], out: Output, row: list[str]
) -> None:
    tweet_id, label, text = row[0].strip(), row[1].strip().lower(), row[2]
    if not tweet_id.isdecimal():
        raise BadRecordError(f"{tweet_id} is no tweet id; a spreadsheet may have rounded it")
    if label not in (*_VERACITIES, "other", ""):
        raise BadRecordError(f"the label {row[1]} is not True, False or Other")
    veracity = label if label in _VERACITIES else None
    with_text.add(tweet_id)
    out.add(Post(id=tweet_id, platform="x", text=text, escaped=True, label_veracity=veracity))
    if claim_id in verdicts:
        stance = "other" if not veracity else "expresses" if veracity == verdicts[claim_id] else "denies"
        out.add(About(post_id=tweet_id, claim_id=claim_id, stance=stance))
    elif claim_id:
        out.note("tweets left without their claim, which the claims file does not give")


def _listed(files: Sequence[File], out: Output) -> Iterator[tuple[str, str]]:
    """Each id with the `##id##` heading that it stands under."""
    for file in files:
        heading = None
        # A damaged heading is matched too, so that its ids do not pass to the tweet above.
        for opens, listed in matched_lines(file, r"(##.*)|(\d+)", "a tweet id", out):
            if opens:
                heading = opens.strip("#") if opens.strip("#").isdecimal() else None
            elif heading:
                yield listed, heading
            else:
                out.skip(file, None, f"{listed} stands under no readable ##id## heading")


def _add_replies(files: Sequence[File], with_text: set[str], out: Output) -> None:
    """A block is a whole conversation. Its oldest labelled tweet is the likeliest ancestor of the rest."""
    oldest: dict[str, str] = {}
    for listed, heading in _listed(files, out):
        oldest[listed] = min(oldest.get(listed, heading), heading, key=int)
    for listed, heading in oldest.items():
        if int(listed) > int(heading):
            out.add(Post(id=listed, platform="x", reply_to=heading, reply_inferred=True))
        elif listed not in with_text and listed != heading:
            out.note("ids from earlier in a tweet's conversation, left out for want of text or parent")


READER = Reader("ArCOV19-Rumors", _select, _read)
