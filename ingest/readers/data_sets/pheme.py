"""PHEME: the nine-event release, and the annotation-scheme release with retweets, follows and stances."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import msgspec

from ingest.files import File
from ingest.ids import content_id
from ingest.json_records import NO_ID, read_records
from ingest.output import BadRecordError, Output
from ingest.reader import Reader
from ingest.readers.data_sets.stance import DOUBTED, assumed_stance, may_deny
from ingest.readers.data_sets.text_files import matched_lines, name_of, parent_of, side_files
from ingest.readers.data_sets.threads import Thread, find_threads, records_in, tweets_of
from ingest.readers.documents.x_v1 import Tweet, post_of
from ingest.rows import FULL, REFERENCE, SPARSE, About, Claim, Follow, Post

_STANCE_FILE = "-scheme-annotations.json"
_RUMOUR_LABELS = {"rumour": "rumour", "nonrumour": "non-rumour", "non-rumour": "non-rumour"}
_RUMOUR_FOLDERS = {"rumours": "rumour", "non-rumours": "non-rumour"}
_SUPPORT = {"supporting": "support", "denying": "deny", "underspecified": "comment"}
_RESPONSE = {
    "agreed": "support",
    "disagreed": "deny",
    "appeal-for-more-information": "query",
    "comment": "comment",
}
_OPPOSITE = {"support": "deny", "deny": "support"}


class Evidence(msgspec.Struct):
    link: str | None = None


class Annotation(msgspec.Struct):
    is_rumour: str = ""
    category: str | None = None
    misinformation: int | None = None
    true: int | None = None
    is_turnaround: int | None = None
    links: list[Evidence] | None = None

    @property
    def verdict(self) -> str:
        return "false" if self.misinformation == 1 else "true" if self.true == 1 else "unverified"

    @property
    def debunks(self) -> bool:
        return self.is_turnaround == 1 and self.verdict == "false"


class Judgement(msgspec.Struct):
    threadid: str
    tweetid: str
    support: str = ""
    response: str = msgspec.field(name="responsetype-vs-source", default="")


@dataclass
class Rumour:
    source: Post
    annotation: Annotation


def _select(files: Sequence[File]) -> list[File]:
    threads = find_threads(files, "source-tweets")
    stances = [file for file in files if file.name.endswith(_STANCE_FILE)]
    roots = {parent_of(file.folder) for file in stances}
    roots |= {
        parent_of(parent_of(_event_folder(t))) for t in threads if "all-rnr-annotated-threads/" in t.folder
    }
    papers = side_files(files, roots, "README", "annotation-scheme.json", "convert_veracity_annotations.py")
    return [*(file for thread in threads for file in thread.files), *stances, *papers]


def _read(files: Sequence[File], out: Output) -> None:
    stances: dict[str, str] = {}
    for file in files:
        if file.name.endswith(_STANCE_FILE):
            stances |= _stances(file, out)
    for post_id, stance in stances.items():
        out.add(Post(id=post_id, label_stance=stance, richness=REFERENCE))

    claims: dict[tuple[str | None, str], list[Rumour]] = {}
    for thread in find_threads(files, "source-tweets"):
        for rumour in _read_thread(thread, out):
            if text := (rumour.annotation.category or "").strip():
                claims.setdefault((rumour.source.event, text), []).append(rumour)
    for (event, text), rumours in claims.items():
        _add_claim(event, text, rumours, stances, out)


def _read_thread(thread: Thread, out: Output) -> list[Rumour]:
    sources, replies = tweets_of(thread, out)
    annotations = [a for file in thread.parts["annotation.json"] for a in records_in(file, Annotation, out)]
    annotation = annotations[0] if annotations else None
    verdict = annotation.verdict if annotation else None
    filed_as = _RUMOUR_FOLDERS.get(name_of(parent_of(thread.folder)))
    label = _RUMOUR_LABELS.get(annotation.is_rumour, filed_as) if annotation else filed_as
    event = name_of(_event_folder(thread)).removesuffix("-all-rnr-threads") or None
    out.note("threads given without their event's folder, so with no event", not event)
    for source in sources:
        source.event, source.label_rumour = event, label
        source.label_thread = verdict if label == "rumour" else label
        for file in thread.parts["retweets.json"]:
            read_records(file, Tweet, partial(_add_retweet, source.id), out)
    for post in (*sources, *replies):
        out.add(post)
    for file in thread.parts["who-follows-whom.dat"]:
        for follower, followed in matched_lines(file, r"(\d+)\s+(\d+)", "two account ids", out):
            out.add(Follow(source=follower, target=followed))
    return [Rumour(source, annotation) for source in sources] if annotation and label == "rumour" else []


def _event_folder(thread: Thread) -> str:
    above = parent_of(thread.folder)
    return parent_of(above) if name_of(above) in _RUMOUR_FOLDERS else above


def _add_retweet(source_id: str, tweet: Tweet, out: Output) -> None:
    if not (post := post_of(tweet, tweet.created_at, out)):
        raise BadRecordError(NO_ID)
    post.retweet_of = post.retweet_of or source_id
    out.add(post)


def _stances(file: File, out: Output) -> dict[str, str]:
    """Each tweet's stance to the rumour: to agree with a source that denies it is to deny it."""
    judgements = []
    for number, line in enumerate(file.read_text().split("\n"), 1):
        if line.strip() and not line.startswith("#"):
            try:
                judgements.append(msgspec.json.decode(line, type=Judgement))
            except ValueError as error:
                out.skip(file, number, str(error))
    sources = {j.tweetid: _SUPPORT[j.support] for j in judgements if j.support in _SUPPORT}
    replies = {
        j.tweetid: _OPPOSITE.get(stance, stance) if sources.get(j.threadid) == "deny" else stance
        for j in judgements
        if (stance := _RESPONSE.get(j.response))
    }
    return replies | sources


def _add_claim(
    event: str | None, text: str, rumours: list[Rumour], stances: dict[str, str], out: Output
) -> None:
    claim_id = content_id("pheme", event, text)
    for annotation in (rumour.annotation for rumour in rumours):
        evidence = list(dict.fromkeys(item.link for item in annotation.links or () if item.link))
        verdict = annotation.verdict
        out.add(
            Claim(id=claim_id, text=text, verdict=verdict, event=event, source="PHEME", evidence=evidence)
        )
    debunked_at = min((_age(r.source) for r in rumours if r.annotation.debunks), default=None)
    for rumour in rumours:
        source, annotation = rumour.source, rumour.annotation
        assumed = assumed_stance(source.text, annotation.verdict)
        # The stance labels call several plain debunks "supporting", so that label alone names no spreader.
        if annotation.debunks:
            stance, richness = "denies", FULL
        elif source.id in stances:
            stance, richness = {"support": assumed, "deny": "denies"}.get(stances[source.id], "other"), FULL
        # Only the first debunk is marked. Most of what follows it repeats it, or jokes about it.
        elif debunked_at and _age(source) > debunked_at:
            stance, richness = "denies" if may_deny(source.text) else "other", SPARSE
        else:
            stance, richness = assumed, SPARSE
        out.add(About(post_id=source.id, claim_id=claim_id, stance=stance, richness=richness))
        if richness == SPARSE and stance != "expresses":
            out.note(DOUBTED)


def _age(post: Post) -> tuple[int, str]:
    """X ids grow with time."""
    return len(post.id), post.id


READER = Reader("PHEME", _select, _read)
