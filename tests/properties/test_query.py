import random
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from analysis.scope import Scope
from core.errors import InputError
from core.query import QueryError, parse_query, spelt_out
from tests.cases import START, tweet
from tests.properties.profiles import examples
from tests.properties.texts import AWKWARD

# Each word, and the ways in which people write it.
SPELLINGS = {
    "dam": ["dam", "DAM", "ｄａｍ"],
    "damage": ["damage", "Damage"],
    "cafe": ["cafe", "Café", "cafe\u0301"],
    "strasse": ["strasse", "Straße"],
    "order": ["order", "ORDER"],
    "not": ["not", "Not"],
    "لقاح": ["لقاح", "لَقَاح", "لـقاح"],
    "5g": ["5g", "5G"],
}
WORDS, AUTHORS, HOSTS = [*SPELLINGS], ["ann", "anna", "bo"], ["rt.example", "art.example"]


@dataclass
class Written:
    number: int  # also the minute at which it was posted
    author: str
    words: list
    tags: list
    host: str | None
    retweets: Written | None = None
    answers: Written | None = None

    @property
    def original(self):
        return self.retweets or self


def corpus(count=80):
    chance, posts, records = random.Random(0), [], []
    for number in range(1, count + 1):
        words = chance.choices(WORDS, k=chance.randint(1, 5))
        tagged = [chance.random() < 0.2 for _ in words]
        tags = [word for word, is_tag in zip(words, tagged, strict=True) if is_tag]
        post = Written(number, chance.choice(AUTHORS), words, tags, chance.choice([None, None, *HOSTS]))
        text = "".join(
            "#" * is_tag + chance.choice(SPELLINGS[word]) + chance.choice([" ", ", ", " - ", "!\n"])
            for word, is_tag in zip(words, tagged, strict=True)
        )
        text += f"https://{post.host}/dam" if post.host else ""
        parents = {}
        if posts and (how := chance.choice([None, None, "retweets", "answers"])):
            setattr(post, how, parent := chance.choice(posts).original)
            parents = {"retweets" if how == "retweets" else "replies_to": records[parent.number - 1]}
        posts.append(post)
        records.append(tweet(number, post.author, text, **parents))
    return posts, records


@dataclass
class Asked:
    """A query as it is typed, and what it means."""

    text: str
    holds: object
    is_compound: bool = False

    @property
    def enclosed(self):
        return f"({self.text})" if self.is_compound else self.text

    def __repr__(self):
        return repr(self.text)


@st.composite
def terms(draw):
    word, other = draw(st.sampled_from(WORDS)), draw(st.sampled_from(WORDS))
    typed, typed_other = (draw(st.sampled_from(SPELLINGS[one])) for one in (word, other))
    who, host, minute = draw(st.sampled_from(AUTHORS)), draw(st.sampled_from(HOSTS)), draw(st.integers(0, 81))
    time = f"{START + timedelta(minutes=minute):%Y-%m-%dT%H:%M}"

    def has_phrase(post):
        return f" {word} {other} " in f" {' '.join(post.original.words)} "

    meanings = {
        typed: lambda post: word in post.original.words,
        f"{word[:3]}*": lambda post: any(one.startswith(word[:3]) for one in post.original.words),
        f'"{typed} {typed_other}"': has_phrase,
        f"{typed}-{typed_other}": has_phrase,
        f"#{typed}": lambda post: word in post.original.tags,
        f"from:{who.upper()}": lambda post: post.author == who,
        f"to:@{who}": lambda post: post.answers and post.answers.author == who,
        f"url:{host}": lambda post: post.original.host == host,
        f"since:{time}": lambda post: post.number >= minute,
        f"until:{time}": lambda post: post.number < minute,
        "is:retweet": lambda post: post.retweets,
        "filter:replies": lambda post: post.answers,
        "has:links": lambda post: post.original.host,
    }
    return Asked(*draw(st.sampled_from([*meanings.items()])))


@st.composite
def compounds(draw, parts):
    first, second = draw(parts), draw(parts)
    match draw(st.sampled_from(["-", "NOT ", " ", " AND ", " and ", " OR ", " or ", ", "])):
        case "-" | "NOT " as sign:
            return Asked(sign + first.enclosed, lambda post: not first.holds(post), True)
        case " " | " AND " | " and " as sign:
            text = first.enclosed + sign + second.enclosed
            return Asked(text, lambda post: first.holds(post) and second.holds(post), True)
        case sign:  # OR binds least, so its parts need no parentheses
            return Asked(first.text + sign + second.text, lambda p: first.holds(p) or second.holds(p), True)


_SYNTAX = (
    *("(", ")", "（", '"', "“", " ", " ", "-", "-(", "*", "#", "$", "@", ":", ",", "OR", "or", "AND", "NOT"),
    *(
        "a",
        "b",
        "1,000",
        "İ",
        "™",
        "㎏",
        "from:",
        'from:"a b"',
        "url:",
        "is:reply",
        "lang:",
        "has:",
        "https://a.b/",
    ),
    *("www.", "since:2024-03-01", 'until:"2024-03-01 10:00"', "since:0001-01-01T00:00+01:00", "\ud83d"),
)
_soup = st.lists(st.sampled_from(_SYNTAX) | st.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join)
_queries = st.recursive(terms(), compounds, max_leaves=6)


def test_a_query_finds_what_reading_every_post_finds(bench):
    posts, records = corpus()
    bench.load_tweets(*records)

    def found(query):
        return sorted(map(int, Scope(query=query).post_ids(bench.case, bench.graph)))

    @examples(25)
    @given(_queries, _soup)
    def agrees(asked, anything):
        assert found(asked.text) == [post.number for post in posts if asked.holds(post)]
        if anything.strip():
            with suppress(InputError):
                both = found(anything) + found(f"NOT ({spelt_out(parse_query(anything))})")
                assert sorted(both) == [post.number for post in posts]

    agrees()


@examples(100)
@given(_soup | _queries.map(lambda asked: asked.text))
def test_any_text_is_refused_at_a_place_or_reads_the_same_when_spelt_out(text):
    try:
        query = parse_query(text)
    except QueryError as error:
        assert 0 <= error.position <= len(text)
        assert str(error).encode().endswith(b"^")
    else:
        assert parse_query(spelt_out(query)) == query
