from concurrent.futures import ThreadPoolExecutor

import pytest

from analysis.search import Finder
from core.errors import InputError, NotFoundError
from nlp.encoder import Encoder
from tests.analysis.search.invented import CARRIERS, CHATTER, CLAIM, everything, ids
from tests.cases import tweet

PAGE = {"urls": [{"url": "https://t.co/a", "expanded_url": "https://www.news.example/story?utm_source=x"}]}


def photo(number, alt=None, kind="photo"):
    media = {"id_str": str(number), "type": kind, "media_url_https": f"https://img.example/{number}"}
    return {"extended_entities": {"media": [media | {"ext_alt_text": alt}]}}


def test_finds_paraphrases_and_debunks_but_not_retweets(indexed):
    finder = indexed(*CARRIERS, *CHATTER, tweet(9, "dan", retweets=CARRIERS[0]))
    found = finder.first(CLAIM, 10)
    assert ids(found) == {"1", "2", "3"}
    assert found["score"].is_sorted(descending=True)
    assert found.filter(id="2")["text"].item() == CARRIERS[1]["full_text"]
    assert sorted(everything(finder, CLAIM)) == ["1", "2", "3"]
    assert len(finder.first(CLAIM, 2)) == 2
    assert len(finder.first(CLAIM, 1000, cutoff=0)) == len(CARRIERS + CHATTER)
    with ThreadPoolExecutor(4) as pool:
        assert all(other.equals(found) for other in pool.map(finder.first, [CLAIM] * 4, [10] * 4))


def test_an_absent_claim_finds_nothing(indexed):
    finder = indexed(*CARRIERS, *CHATTER)
    for claim in ("Vaccines contain tracking microchips", "The mayor opened a new library", "!!!", "@ann"):
        assert finder.first(claim, 10).is_empty()
        assert [(len(batch), done) for batch, done in finder.all(claim)] == [(0, 1.0)]


def test_finds_translations(indexed):
    german = tweet(4, "eva", "Der Bürgermeister hat das Trinkwasser der Stadt mit Bleichmittel vergiftet")
    russian = tweet(5, "fay", "Мэр отравил питьевую воду в городе отбеливателем")
    assert ids(indexed(*CARRIERS, *CHATTER, german, russian).first(CLAIM, 10)) == {"1", "2", "3", "4", "5"}


def test_arabic_matches_across_spellings(indexed):
    posts = [
        tweet(1, "ann", "أَعْلَنَتِ الوِزَارَةُ إِغْلَاقَ المَدَارِسِ بِسَبَبِ العَاصِفَةِ"),
        tweet(2, "bob", "#اغلاق_المدارس اعلنت الوزاره اغـــلاق المدارس بسبب العاصفه"),
        tweet(3, "cat", "فاز الفريق بالمباراة النهائية أمس"),
    ]
    assert ids(indexed(*posts).first("أعلنت الوزارة إغلاق المدارس بسبب العاصفة", 10)) == {"1", "2"}


def test_no_cap_cuts_a_viral_claim_short(indexed):
    viral = [tweet(1000 + n, f"fan{n}", f"Mayor poisoned drinking water with bleach {n}") for n in range(700)]
    batches = list(indexed(*viral, *CHATTER).all(CLAIM))
    assert sorted(post for batch, _ in batches for post in batch["id"]) == [post["id_str"] for post in viral]
    shares = [done for _, done in batches]
    assert shares == sorted(shares) and shares[-1] == 1 and 0 < shares[-2] < 1


def test_a_second_search_encodes_only_the_claim(bench, indexed, monkeypatch):
    before = everything(indexed(*CARRIERS, *CHATTER), CLAIM)
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, texts: encoded.extend(texts) or encode(self, texts))
    assert everything(Finder(bench.case, bench.graph), CLAIM) == before
    assert encoded == [CLAIM]


def test_a_post_stands_for_its_text(indexed):
    finder = indexed(*CARRIERS, *CHATTER, tweet(9, "dan", retweets=CARRIERS[0]))
    for given in (" 1 ", "9", "https://twitter.com/ann/status/1?s=20", "x.com/i/web/status/1/photo/1"):
        assert finder.query_text(given) == CARRIERS[0]["full_text"]
    assert sorted(everything(finder, "1")) == ["1", "2", "3"]
    assert finder.query_text(CLAIM) == CLAIM
    for given in ("1234567890123", "https://x.com/ann/status/77", "https://bsky.app/profile/a.b/post/3k"):
        with pytest.raises(InputError, match="does not hold"):
            finder.first(given, 5)
    for given, message in (("  ", "Give a sentence"), ("word " * 3000, "characters long")):
        with pytest.raises(InputError, match=message):
            finder.first(given, 5)


def test_addresses_on_other_platforms_name_their_posts(bench, indexed):
    bench.graph.write(
        """CREATE (:User {id: 'did:plc:a', handle: 'ann.example', platform: 'bluesky'}),
            (:Tweet {id: 'at://did:plc:a/app.bsky.feed.post/3k', text: 'blue'}),
            (:Tweet {id: 'https://m.example/5', url: 'https://m.example/@a/5', text: 'toot'})"""
    )
    finder = indexed()
    assert finder.query_text("https://bsky.app/profile/ann.example/post/3k") == "blue"
    assert finder.query_text("https://m.example/@a/5") == "toot"


def test_a_link_finds_the_posts_that_share_it(indexed):
    finder = indexed(*CARRIERS, *(tweet(n, "dan", "https://t.co/a", entities=PAGE) for n in (7, 8)))
    link = finder.query_text("http://news.example/story/#top")
    assert finder.first(link, 10)["id"].to_list() == everything(finder, link) == ["7", "8"]
    assert finder.first("https://news.example/other", 10).is_empty()


def test_titles_alt_text_and_shared_media_count(bench, indexed):
    bench.load_tweets(
        *CHATTER,
        tweet(1, "ann", "Look https://t.co/a", entities=PAGE),
        tweet(2, "bob", "Unbelievable", **photo(1, alt=CLAIM)),
        tweet(3, "cat", CLAIM, **photo(2)),
        tweet(4, "dan", "Wow", **photo(2)),
        tweet(5, "eva", CLAIM, **photo(3, kind="animated_gif")),
        tweet(6, "fay", "Wow", **photo(3, kind="animated_gif")),
    )
    bench.graph.write("MATCH (l:Link {domain: 'news.example'}) SET l.title = $title", title=CLAIM)
    assert ids(indexed().first(CLAIM, 10)) == {"1", "2", "3", "4", "5"}


def test_adverts_and_withheld_posts_are_left_out(bench, indexed):
    bench.load_tweets(*(tweet(n, "ann", CLAIM, entities=PAGE) for n in (1, 2, 3)))
    bench.graph.write("MATCH (a:Tweet {id: '1'}), (b:Tweet {id: '2'}) SET a.advert = true, b.withheld = true")
    assert everything(indexed(), CLAIM) == everything(indexed(), "https://news.example/story") == ["3"]


@pytest.mark.parametrize(
    "typed", ['"open AND (', "text:* OR NOT ~ /[/ \\", "'}) DETACH DELETE n //", "水" * 5000]
)
def test_what_is_typed_is_never_syntax(indexed, typed):
    finder = indexed(*CARRIERS)
    assert finder.first(typed, 5).is_empty()
    assert len(finder.first(typed, 5, cutoff=0)) == 3


def test_searching_needs_an_index_but_no_posts(bench, indexed):
    with pytest.raises(NotFoundError, match="no search index"):
        Finder(bench.case, bench.graph).first(CLAIM, 5)
    assert indexed().first(CLAIM, 5).is_empty()
    assert indexed().fact_checks([CLAIM]) == [[]]
