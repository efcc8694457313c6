"""Twitter15 and Twitter16: labelled source tweets, their trees, and the events and splits published later."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ingest.files import File
from ingest.output import Output
from ingest.reader import Reader
from ingest.readers.data_sets.stance import DOUBTED, assumed_stance, may_deny
from ingest.readers.data_sets.text_files import matched_lines, parent_of, side_files
from ingest.readers.data_sets.twitter15_trees import NAMESPACE, add_trees, source_of
from ingest.rows import REFERENCE, SPARSE, About, Claim, Post

_TREE = re.compile(r"/tree/\d+\.txt$")
_LATER_FILE = re.compile(r"Twitter1[56](_label_All\.txt|_eventsep\.(train|dev|test)|\.txt)")
_FOLDS = ("train", "dev", "test")
_FROM_PHEME = "PLOS_ONE"  # such an event is a news story with many claims


def _trees(files: Sequence[File]) -> list[File]:
    return [file for file in files if _TREE.search(file.name)]


def _select(files: Sequence[File]) -> list[File]:
    trees = _trees(files)
    folders: set[str] = set()
    for tree in trees:
        if parent_of(tree.folder) not in folders and tree.head_text(2) == "['":
            folders.add(parent_of(tree.folder))
    labelled = {file.folder for file in files if file.basename == "label.txt"}
    folders |= {file.folder for file in side_files(files, labelled, "source_tweets.txt")}
    if not folders:
        return []
    releases = [above for above in map(parent_of, folders) if above.endswith("rumor_detection_acl2017")]
    return [
        *(tree for tree in trees if parent_of(tree.folder) in folders),
        *side_files(files, folders, "label.txt", "source_tweets.txt"),
        *side_files(files, releases, "README.txt"),
        *(file for file in files if _LATER_FILE.fullmatch(file.basename)),
    ]


def _read(files: Sequence[File], out: Output) -> None:
    trees = _trees(files)
    add_trees(trees, out)
    sources = {source_of(tree): Post(id=source_of(tree), platform="x", richness=REFERENCE) for tree in trees}
    out.note("trees that are in both Twitter15 and Twitter16", len(trees) - len(sources))
    for file in files:
        if file.basename == "source_tweets.txt":
            for tweet_id, text in matched_lines(file, r"(\d+)\t(.+)", "a tweet id, a tab and a text", out):
                sources[tweet_id] = Post(id=tweet_id, platform="x", text=text, richness=SPARSE)
    for file in files:
        if file.basename == "label.txt":
            _label(file, sources, out)
    stories = _file_under_events(files, sources, out)
    _assign_folds(files, sources, out)

    claims = defaultdict(list)
    for source in sources.values():
        out.add(source)
        if source.label_rumour == "rumour":
            is_own_claim = not source.event or source.id in stories
            claims[source.id if is_own_claim else source.event].append(source)
    for name, posts in claims.items():
        _add_claim(f"{NAMESPACE}:{name}", posts, out)


def _label(file: File, sources: dict[str, Post], out: Output) -> None:
    for label, tweet_id in matched_lines(file, r"(true|false|unverified|non-rumor):(\d+)", "label:id", out):
        source = sources.setdefault(tweet_id, Post(id=tweet_id, platform="x", richness=REFERENCE))
        source.label_thread = label.replace("rumor", "rumour")
        source.label_rumour = "non-rumour" if label == "non-rumor" else "rumour"


def _rows_on(
    sources: dict[str, Post], file: File, pattern: str, form: str, out: Output
) -> list[tuple[Post, tuple[str, ...]]]:
    """Nothing from the file of a set that is not being read, though it shares some tweets with the other."""
    rows = list(matched_lines(file, pattern, form, out))
    held = [(sources[tweet_id], row) for row in rows if (tweet_id := row[1]) in sources]
    return held if 2 * len(held) > len(rows) else []


def _file_under_events(files: Sequence[File], sources: dict[str, Post], out: Output) -> set[str]:
    """Gives the ids of the sources whose event is a whole news story."""
    stories = set()
    for file in files:
        if file.name.endswith("_label_All.txt"):
            pattern, form = r"\S+\t([^\t]+)\t(\d+)\b(.*)", "a label, an event and a tweet id"
            for source, (event, _, rest) in _rows_on(sources, file, pattern, form, out):
                source.event = event
                if _FROM_PHEME in rest:
                    stories.add(source.id)
    return stories


def _assign_folds(files: Sequence[File], sources: dict[str, Post], out: Output) -> None:
    """Where the two sets put one event in different parts, all of it goes to the one more held out."""
    published = [
        (source, author_id, fold)
        for fold in _FOLDS
        for file in files
        if file.name.endswith(f"_eventsep.{fold}")
        for source, (author_id, _) in _rows_on(
            sources, file, r"(\d+)\t(\d+)\t.*", "an account id and a tweet id", out
        )
    ]
    folds = {source.event or source.id: fold for source, _, fold in published}
    for source, author_id, _ in published:
        source.fold = folds[source.event or source.id]
        source.author_id = author_id  # a few trees leave their source out
    moved = {source.id for source, _, fold in published if source.fold != fold}
    out.note(
        "sources moved to another part of the split, as the two sets disagree on their event", len(moved)
    )


def _add_claim(claim_id: str, sources: list[Post], out: Output) -> None:
    """The set words no claims, so the earliest source that does not read as a denial stands in."""
    first = min(sources, key=lambda source: (may_deny(source.text), int(source.id)))
    verdict = first.label_thread
    out.add(Claim(id=claim_id, text=first.text, verdict=verdict, event=first.event, source="Twitter15/16"))
    for source in sources:
        stance = assumed_stance(source.text, verdict)
        out.add(About(post_id=source.id, claim_id=claim_id, stance=stance))
        out.note(DOUBTED, stance != "expresses")


READER = Reader("Twitter15/16", _select, _read)
