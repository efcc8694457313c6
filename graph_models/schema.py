"""Every label and relationship, declared once. Constraints, both writers and the docs derive from this."""

from dataclasses import dataclass, field

Properties = dict[str, tuple[str, str]]  # name -> (Neo4j type, description)


@dataclass(frozen=True, eq=False)
class Node:
    label: str
    description: str
    imported: Properties = field(default_factory=dict)  # besides `id`; an import replaces exactly these
    derived: Properties = field(default_factory=dict)
    unique: bool = True  # false where two runs may briefly hold the same id
    indexed: tuple[str, ...] = ()  # besides `id`


@dataclass(frozen=True, eq=False)
class Relationship:
    start: Node
    type: str
    end: Node
    description: str
    properties: Properties = field(default_factory=dict)
    derived: bool = False
    owned_by_end: bool = False  # an import replaces the relationships of the owning node as a set
    imported_where: str = "true"  # tells an imported `r` from one that a person or a model made

    @property
    def owner(self) -> Node:
        return self.end if self.owned_by_end else self.start

    @property
    def other(self) -> Node:
        return self.start if self.owned_by_end else self.end


_STUB = {"stub": ("boolean", "Present only on what is known by reference alone. Counts leave these out.")}
_PLATFORM = {"platform": ("string", "`x`, `bluesky`, `mastodon`, `telegram` or `reddit`, where known.")}
_INFERRED = {"inferred": ("boolean", "Present where the file suggests the parent without stating it.")}
_SOURCE = {"source": ("string", "`person`, `dataset` or `model`. They win in that order.")}
_MARKS = {"tags": ("string[]", "People's tags."), "flag": ("string", "Why a person flagged it.")}
_JUDGED = {**_MARKS, "verdict": ("string", "A person's verdict on it.")}
_RUN = {"run": ("string", "The run that derived it. `Result` or the `Claim` names the current one.")}


def _scored(task: str, meaning: str) -> Properties:
    return {
        f"score_{task}": ("double", f"A model's probability that {meaning}."),
        f"doubt_{task}": ("string", "Present where that model abstains: why its score is not to be used."),
    }


TWEET = Node(
    "Tweet",
    "A post on any platform. A retweet is a Tweet of its own, without the original's text.",
    {
        "text": ("string", "In full, with HTML entities decoded."),
        "created_at": ("datetime", "UTC; absent if unknown."),
        "kind": (
            "string",
            "`post`, `retweet`, `reply`, `quote`, or `reference` where the file does not say.",
        ),
        **_PLATFORM,
        **_STUB,
        "imports": ("string[]", "Ids of the imports that hold it."),
        "lang": ("string", "As the platform reported it."),
        "url": ("string", "Its address, where the id does not give it."),
        "retweet_count": ("long", "As the platform reported it, not as held here."),
        "reply_count": ("long", "Likewise."),
        "quote_count": ("long", "Likewise."),
        "like_count": ("long", "Likewise."),
        "text_cut": ("boolean", "Only the start of the text is known."),
        "indexed_at": ("datetime", "When the platform saw it, where the author's client sets `created_at`."),
        "time_doubtful": ("boolean", "`created_at` contradicts the id or `indexed_at`."),
        "superseded": ("boolean", "A later edit has been collected. Counts leave these out."),
        "withheld": ("boolean", "The platform hid it. Its notice is never stored as text."),
        "advert": ("boolean", "A paid placement, left out of analysis."),
        "deleted": ("boolean", "The platform reported its deletion."),
        "unavailable": ("boolean", "The platform would not return it."),
        "event": ("string", "The story that a data set files it under."),
        "fold": ("string", "Its part in a data set's published split."),
        "label_rumour": ("string", "Given label: `rumour` or `non-rumour`."),
        "label_thread": ("string", "Given label: `non-rumour`, `true`, `false` or `unverified`."),
        "label_veracity": ("string", "Given label: `true` or `false`."),
        "label_stance": ("string", "Given label: `support`, `deny`, `query` or `comment`."),
        "label_generated": ("string", "Given label: `human`, `gpt2`, `rnn` or `others`."),
    },
    {
        "stance": ("string", "A model's reading of a reply: `support`, `deny`, `query` or `comment`."),
        **_scored("rumour", "the thread is a rumour"),
        **_scored("thread", "the thread is a false rumour"),
        **_scored("veracity", "the post is false"),
        **_scored("generated", "a machine wrote it"),
        **_JUDGED,
    },
    indexed=("stub", "superseded"),
)
USER = Node(
    "User",
    "An account.",
    {
        "handle": ("string", "The latest seen, without the @."),
        "former_handles": ("string[]", "Other handles seen on this id."),
        "name": ("string", "Display name."),
        **_PLATFORM,
        **_STUB,
        "description": ("string", "Profile text."),
        "lang": ("string", "Profile language."),
        "created_at": ("datetime", "When the account was made."),
        "followers": ("long", "As last seen."),
        "following": ("long", "As last seen."),
        "post_count": ("long", "As the platform reported it."),
        "verified": ("boolean", "As last seen."),
        "geo_enabled": ("boolean", "As last seen."),
        "label_spreader": ("string", "Given label: `spreader` or `other`."),
    },
    {
        "pagerank": ("double", "PageRank in the interaction graph, scaled so that the mean is 1."),
        "hub": ("double", "How much it acts on authorities (HITS), scaled so that the highest is 1."),
        "authority": ("double", "How much hubs act on it, scaled likewise."),
        "betweenness": (
            "double",
            "The shortest paths through it, from a sample of accounts in a large graph.",
        ),
        **_JUDGED,
    },
    indexed=("stub", "pagerank"),
)
CLAIM = Node(
    "Claim",
    "A statement that can be checked.",
    {
        "text": ("string", "The statement."),
        "verdict": ("string", "`true`, `false`, `misleading` or `unverified`; never set by a model."),
        "verdict_at": ("datetime", "When the verdict was reached."),
        "category": ("string", "Its topic."),
        "source": ("string", "Where the claim or its verdict comes from."),
        "event": ("string", "The story that a data set files it under."),
        "evidence": ("string[]", "Addresses of pages that cover it."),
        **_STUB,
    },
    {
        **_scored("claim", "the claim is false"),
        "query": ("string", "The sentence, link or post id by which a person traces it."),
        "searched": ("double", "How complete the search for its posts is, from 0 to 1."),
        "matched": ("string", "The run of the search index that it was last matched against."),
        "version": ("long", "Rises whenever its posts, their stances or its verdict change."),
        "run": ("string", "The run whose `Summary`, `SPREAD` and `DEBUNKED` are current."),
        **_MARKS,
    },
)
FACT_CHECK = Node(
    "FactCheck",
    "A published review or a Community Note. Its rating is not a verdict.",
    {
        "kind": ("string", "`fact-check` or `community-note`."),
        "claim": ("string", "The statement that it checks."),
        "title": ("string", "Its headline."),
        "text": ("string", "Its own words."),
        "rating": ("string", "As the publisher wrote it."),
        "status": ("string", "Whether raters found a note helpful."),
        "publisher": ("string", "Who published it."),
        "url": ("string", "Its address."),
        "lang": ("string", "Its language."),
        "created_at": ("datetime", "When it was published."),
        **_STUB,
    },
)
HASHTAG = Node("Hashtag", "A hashtag. Its id is in lower case, without the #.")
LINK = Node(
    "Link",
    "A page. Its id is its canonical address.",
    {
        "domain": ("string", "Without www."),
        "title": ("string", "As the platform showed it."),
        "unresolved": ("boolean", "A shortener's address. Links are never fetched."),
    },
)
MEDIA = Node(
    "Media",
    "A picture, video or file.",
    {
        "kind": ("string", "`photo`, `video`, `gif`, `audio` or `file`."),
        "url": ("string", "Its address."),
        "alt": ("string", "Its description."),
    },
)
IMPORT = Node(
    "Import",
    "A file, archive or folder that was imported. Its id is the start of its SHA-256.",
    derived={
        "sha256": ("string", "Of the file; for a folder, of its `sha256sum` listing."),
        "name": ("string", "As it was given."),
        "synthetic": ("boolean", "Invented data from the example generator."),
    },
)
COMMUNITY = Node(
    "Community",
    "Accounts that mostly interact with each other, or a suspicious group. Its id changes with its members.",
    derived={
        "number": ("long", "1 for the largest."),
        "size": ("long", "Its members."),
        "inner": ("long", "Interactions between members."),
        "outer": ("long", "Interactions between a member and anyone else."),
        "leaders": ("string[]", "Ids of the members with the highest PageRank."),
        "suspicion": ("double", "From 0 to 1: how like a campaign it behaves. It is triage, not a finding."),
        "suspicious": ("boolean", "Its suspicion is 0.5 or more."),
        "reasons": ("string[]", "What makes up its suspicion, in words."),
        **_RUN,
    },
    unique=False,
)
FLAG = Node(
    "Flag",
    "An analyst's finding that some accounts are a campaign.",
    derived={
        "note": ("string", "The latest review's."),
        "who": ("string", "Who made that review."),
        "at": ("datetime", "When."),
    },
)
SUMMARY = Node(
    "Summary",
    "The totals of one claim's spread. Its id is the claim's.",
    derived={
        "posts": ("long", "Posts and retweets that express the claim."),
        "denials": ("long", "Posts and retweets that deny it."),
        "replies": ("long", "Other replies and quotes under its posts."),
        "missing": ("long", "Posts named for the claim that no import holds."),
        "spreaders": ("long", "Accounts that spread it, candidates included."),
        "candidates": ("long", "Spreaders that only a model links to it."),
        "debunkers": ("long", "Accounts that denied it."),
        "retweets_held": ("long", "Retweets of the expressing posts that the case holds."),
        "retweets_reported": ("long", "Retweets of those posts by the platform's count."),
        "first_at": ("datetime", "The earliest expressing post in this data."),
        "details": ("string", "JSON: its timeline, earliest posts, cascades and communities."),
        "made_from": ("string", "The state of the case and the claim that it reflects."),
        **_RUN,
    },
    unique=False,
)
RESULT = Node(
    "Result",
    "Points at the finished run of one analysis.",
    derived={
        **_RUN,
        "revision": ("long", "The `Case.revision` that the run started from."),
        "details": ("string", "JSON: its settings and figures."),
        "at": ("datetime", "When the run ended."),
    },
)
CASE = Node(
    "Case",
    "One node, for the case itself.",
    derived={
        "format": ("long", "The format in which the case is stored."),
        "revision": ("long", "Rises whenever imported data changes."),
        "stamp": ("string", "Changes with `revision`, and names the folder of cached tables."),
        "decided": ("long", "The last of people's decisions that the graph reflects."),
        "counts": ("string", "JSON: what the case holds."),
        "unfinished": (
            "string[]",
            "What is partly written: `imports`, `communities` (ranks), `score_<task>`.",
        ),
        "storage": ("string", "Names the shared storage that remote workers must use."),
    },
)
JOB = Node("Job", "A job's record. See [architecture](architecture.md#jobs).")

POSTED = Relationship(USER, "POSTED", TWEET, "Wrote it.", owned_by_end=True)
RETWEETS = Relationship(TWEET, "RETWEETS", TWEET, "Passes on the original unchanged.")
VIA = Relationship(TWEET, "VIA", TWEET, "The retweet through which a retweeter saw the original.", _INFERRED)
REPLIES_TO = Relationship(TWEET, "REPLIES_TO", TWEET, "Answers it.", _INFERRED)
QUOTES = Relationship(TWEET, "QUOTES", TWEET, "Embeds it under words of its own.")
REFERS_TO = Relationship(TWEET, "REFERS_TO", TWEET, "Retweets, answers or quotes it; the file does not say.")
EDITS = Relationship(TWEET, "EDITS", TWEET, "Is a later version of it.")
MENTIONS = Relationship(TWEET, "MENTIONS", USER, "Names the account. A retweet mentions nobody.")
TAGGED = Relationship(TWEET, "TAGGED", HASHTAG, "Carries the hashtag.")
LINKS_TO = Relationship(
    TWEET, "LINKS_TO", LINK, "Links to the page.", {"raw": ("string", "As written, if that differs.")}
)
SHOWS = Relationship(TWEET, "SHOWS", MEDIA, "Has it attached.")
ABOUT = Relationship(
    TWEET,
    "ABOUT",
    CLAIM,
    "Concerns the claim.",
    {
        "stance": ("string", "`expresses`, `denies` or `other`."),
        **_SOURCE,
        "score": ("double", "For a match that a model found, the chance that it concerns the claim."),
        **_RUN,
    },
    imported_where="r.source = 'dataset'",
)
REJECTED = Relationship(TWEET, "REJECTED", CLAIM, "A person found that it does not concern the claim.")
REVIEWS = Relationship(
    FACT_CHECK,
    "REVIEWS",
    CLAIM,
    "Checks the claim.",
    _SOURCE,
    imported_where="r.source = 'dataset'",
)
ANSWERS = Relationship(FACT_CHECK, "ANSWERS", TWEET, "Is a note on the post, or a check of what it says.")
FOLLOWS = Relationship(USER, "FOLLOWS", USER, "Follows it.")
AMPLIFIED = Relationship(
    USER, "AMPLIFIED", USER, "Retweeted it, by an untimed edge list.", {"count": ("long", "How often.")}
)

_ROLE = {
    "rank": ("long", "1 for the greatest reach; ties go to the earlier."),
    "posts": ("long", "Its own posts with this stance."),
    "retweets": ("long", "Its retweets of such posts."),
    "reach": ("long", "Retweets, replies and quotes by others downstream of those."),
    "reported": ("long", "Retweets of its own posts by the platform's count."),
    "candidate": ("boolean", "Present while only a model links the account to the claim."),
    "before_check": ("boolean", "Its first post came before the claim's first fact-check or verdict."),
    "corrected": ("boolean", "Present on a debunker that had expressed the claim before."),
    "first_at": ("datetime", "The time of the first."),
    "first_post": ("string", "The id of the first."),
    **_RUN,
}
PROBABLY_SAW = Relationship(
    TWEET,
    "PROBABLY_SAW",
    TWEET,
    "Inferred: the last copy that a retweeter's followees had posted.",
    _RUN,
    derived=True,
)
MEMBER_OF = Relationship(USER, "MEMBER_OF", COMMUNITY, "Belongs to it.", _RUN, derived=True)
FLAGGED = Relationship(USER, "FLAGGED", FLAG, "A person reviewed it and has not cleared it.", derived=True)
COORDINATES_WITH = Relationship(
    USER,
    "COORDINATES_WITH",
    USER,
    "They act together beyond chance, as fans do too. Once for each pair; each account's 50 strongest.",
    {
        "weight": ("long", "How often."),
        "expected": ("double", "How often chance would have them."),
        "p": ("double", "The probability of that weight or more by chance."),
        "window": ("double", "Seconds within which they acted."),
        "actions": ("string[]", "`retweet`, `text`, `similar`, `link`, `reply`, `quote` or `hashtags`."),
        "posts": ("string[]", "Ids of the first ten of its posts."),
        "partner_posts": ("string[]", "Ids of the other's posts that match those."),
        **_RUN,
    },
    derived=True,
)
SPREAD = Relationship(
    USER, "SPREAD", CLAIM, "Expressed it and never denied it. Mind `candidate`.", _ROLE, derived=True
)
DEBUNKED = Relationship(USER, "DEBUNKED", CLAIM, "Denied the claim.", _ROLE, derived=True)

NODES = [value for value in list(globals().values()) if isinstance(value, Node)]
RELATIONSHIPS = [value for value in list(globals().values()) if isinstance(value, Relationship)]


def collected(post: str) -> str:
    """Cypher that is true for a post that counts."""
    return f"{post}.stub IS NULL AND {post}.superseded IS NULL"
