import csv
import json

from ingest.readers.tables import spill
from ingest.rows import REFERENCE
from tests.ingest.reading import Read
from tests.ingest.tables.writing import A, B, C, read, skips, utc, values, write

TWARC = {"author_id": "1", "author.id": "1", "author.username": "ana", "public_metrics.retweet_count": "4"}


def read_rows(folder, layout, *rows):
    path = folder / "export.csv"
    with path.open("w", newline="", encoding="utf-8") as stream:
        writer = csv.DictWriter(stream, dict.fromkeys(name for row in rows for name in row))
        writer.writeheader()
        writer.writerows(rows)
    result = Read(path)
    assert (result.report.formats[layout], result.report.skips) == (1, [])
    return result


def holds(row, **expected):
    assert {field: row.get(field) for field in expected} == expected


def test_twarc_csv(tmp_path):
    links = [{"url": "https://t.co/a", "expanded_url": "https://a.example/x?utm_source=1"}]
    links += [{"expanded_url": f"https://twitter.com/bo/status/{A}"}]
    quote = {
        "id": B,
        "text": r"A &amp;amp; B\n@bo",
        "referenced_tweets.quoted.id": A,
        "entities.urls": json.dumps(links),
        "entities.mentions": json.dumps([{"username": "bo", "id": "2"}]),
        "attachments.media": json.dumps([{"media_key": "3_1", "type": "photo", "alt_text": "a dam"}]),
    }
    retweet = quote | {"id": C, "referenced_tweets.retweeted.id": B, "entities.urls": '[{"cut'}
    result = read_rows(tmp_path, "twarc-csv", TWARC | quote, TWARC | retweet)
    holds(result.posts[B], text="A &amp; B\n@bo", quote_of=A, mentions=["2"], media=["3_1"], retweet_count=4)
    holds(result.posts[C], retweet_of=B, quote_of=None, mentions=None, text=None, retweet_count=None)
    holds(result.media["3_1"], kind="photo", alt="a dam")
    assert list(result.links) == ["https://a.example/x"]
    assert result.posts[A]["richness"] == REFERENCE


def test_twarc_csv_with_plain_lists_edits_long_text_and_a_withheld_post(tmp_path):
    edited = {
        "id": B,
        "text": "Short…",
        "note_tweet.text": "Short no more",
        "edit_history_tweet_ids": json.dumps([A, B]),
        "entities.urls": '["https://a.example/x", "https://a.example/x"]',
        "entities.mentions": '["@Bo"]',
    }
    withheld = {"id": C, "text": "@ana's account has been withheld in Narnia in response to a legal demand."}
    result = read_rows(tmp_path, "twarc-csv", TWARC | edited, TWARC | withheld)
    holds(result.posts[B], text="Short no more", edit_of=A, mentions=["x:@bo"])
    holds(result.posts[A], superseded=True)
    holds(result.posts[C], withheld=True, text=None)
    assert list(result.links) == ["https://a.example/x"]


def test_earliest_twarc_csv(tmp_path):
    row = {
        "id": B,
        "text": json.dumps("can’t\nwait"),
        "referenced_tweets": json.dumps([{"type": "replied_to", "id": A}]),
    }
    holds(read_rows(tmp_path, "twarc-csv", TWARC | row).posts[B], text="can’t\nwait", reply_to=A)


def test_twarc_v1_gives_a_retweets_whole_text_to_its_original(tmp_path):
    shared = {
        "user_screen_name": "ana",
        "user_id": "1",
        "retweet_or_quote_id": A,
        "retweet_or_quote_user_id": "2",
    }
    retweet = {"id": B, "tweet_type": "retweet", "text": "RT @bo: half…", "rt_text": "half and half"}
    result = read_rows(
        tmp_path, "twarc v1 CSV", shared | retweet, shared | {"id": C, "tweet_type": "quote", "text": "no"}
    )
    holds(result.posts[A], text="half and half", text_cut=False, author_id="2")
    holds(result.posts[B], retweet_of=A, quote_of=None)
    holds(result.posts[C], retweet_of=None, quote_of=A)


def test_4cat_marks_a_reply_to_the_thread_as_inferred(tmp_path):
    shared = {"thread_id": A, "author": "ana", "author_id": "1", "unix_timestamp": "1678008600"}
    reply = {
        "id": B,
        "body": "no",
        "is_retweet": "no",
        "is_reply": "yes",
        "urls": "https://a.example/1,2,https://b.example",
    }
    result = read_rows(
        tmp_path, "4CAT", shared | reply, shared | {"id": C, "body": "RT @bo: cut…", "is_retweet": "yes"}
    )
    holds(result.posts[B], reply_to=A, reply_inferred=True, created_at=utc(2023, 3, 5, 10, 30))
    holds(result.posts[C], is_retweet=True, retweet_of=None, reply_to=None, text_cut=True)
    assert set(result.links) == {"https://a.example/1,2", "https://b.example"}


def test_a_retweet_of_an_unnamed_original_neither_mentions_nor_quotes(tmp_path):
    result = read(tmp_path, f"tweet_id,text,mentions,quote_of\n{B},RT @ana: hi @bo,ana bo,{A}\n")
    holds(result.posts[B], is_retweet=True, mentions=None, quote_of=None)
    assert result.accounts == {}


def test_dmi_tcat(tmp_path):
    row = {"id": "7", "time": "1678012200", "created_at": "2023-03-05 11:30:00", "from_user_name": "ana"}
    row |= {"text": "hi", "in_reply_to_status_id": "6", "from_user_id": "1", "from_user_followercount": "12"}
    result = read_rows(tmp_path, "DMI-TCAT", row)
    holds(result.posts["7"], created_at=utc(2023, 3, 5, 10, 30), reply_to="6", author_id="1")
    holds(result.accounts["1"], handle="ana", followers=12)


def test_invid(tmp_path):
    row = {"id": A, "username": "Ana", "total_posts": "9", "text": "missing", "quotes": "missing"}
    row |= {"imageLink": "None", "tweetLink": f"https://x.com/Ana/status/{A}"}
    holds(
        read_rows(tmp_path, "InVID", row).posts[A],
        author_id="x:@ana",
        text="missing",
        quote_count=None,
        media=None,
    )


def test_information_operations_archive(tmp_path):
    hashed = "ab" * 32
    row = {
        "tweetid": B,
        "userid": hashed,
        "user_screen_name": hashed,
        "tweet_text": "hi",
        "in_reply_to_tweetid": A,
    }
    row |= {
        "tweet_time": "2023-03-05 10:30",
        "urls": "[http://a.example/x, http://b.example]",
        "user_mentions": "[5]",
    }
    result = read_rows(tmp_path, "Twitter's information-operations archive", row)
    holds(result.posts[B], reply_to=A, mentions=["5"], author_id=hashed)
    holds(result.accounts[hashed], handle=None)
    assert set(result.links) == {"https://a.example/x", "https://b.example"}


def test_coordination_toolkit_counts_from_any_origin_and_empty_links_are_none(tmp_path):
    result = read(
        tmp_path,
        ",message_id,user_id,username,repost_id,reply_id,message,timestamp,urls\n"
        "0,0,u0,ana,,,a,0,[]\n1,1,u1,bo,0,,a,45000.5,\n2,2,u1,bo,,0,b,60,\"['http://a.example']\"\n",
    )
    holds(result.posts["1"], retweet_of="0", created_at=utc(1970, 1, 1, 12, 30, 0, 500_000), platform=None)
    holds(result.posts["0"], links=[])
    assert list(result.links) == ["https://a.example"]


def test_coortweet(tmp_path):
    result = read(
        tmp_path,
        "object_id,account_id,content_id,timestamp_share\no1,a1,c1,60\n"
        "https://a.example,a1,c2,61\nhttps://b.example,a1,c2,61\n",
    )
    holds(result.posts["c1"], retweet_of="o1", author_id="a1", created_at=utc(1970, 1, 1, 0, 1))
    holds(result.posts["c2"], retweet_of=None, links=["https://a.example", "https://b.example"])


def test_five_thirty_eight(tmp_path):
    shared = {
        "author_id": "Ana",
        "language": "German",
        "publish_date": "2017-08-11 09:26:00",
        "harvested_date": "",
    }
    rows = [{"content": "'@bo hi'", "post_type": "R"}, {"content": "wow", "post_type": "Q"}]
    posts = read_rows(tmp_path, "FiveThirtyEight IRA tweets", *(shared | row for row in rows)).posts.values()
    assert {(post["text"], post.get("is_retweet"), post["author_id"], post["lang"]) for post in posts} == {
        ("@bo hi", True, "x:@ana", "de"),
        ("wow", None, "x:@ana", "de"),
    }


def test_ukraine_day_files(tmp_path):
    result = read(
        tmp_path,
        f"Unnamed: 0,userid,tweetid,text,hashtags,author_id,original_tweet_id\n"
        f"5,1,{A},a,[],1,{A}\n6,2,{B},b,[],2,{A}\n",
    )
    assert values(result.posts, "refers_to") == {A: None, B: A}
    holds(result.posts[B], created_at=utc(2023, 3, 5, 10, 30), retweet_of=None)


def test_tweepfake_with_and_without_labels(tmp_path):
    labelled = read(
        tmp_path, "screen_name;text;account.type;class_type\nana;hi, all;bot;rnn\n", "validation.csv"
    )
    ((post_id, post),) = labelled.posts.items()
    holds(post, label_generated="rnn", fold="dev", author_id="x:@ana")
    holds(
        read(tmp_path, "screen_name;text\nana;hi, all\n", "test.csv").posts[post_id],
        label_generated=None,
        fold="test",
    )


def test_claim_reviews_set_no_verdict(tmp_path):
    shared = {
        "URL": "https://www.desk.example/a",
        "Author": "https:www.desk.example",
        "datePublished": "2019-07-22",
    }
    rows = [
        {"claimReviewed": "Dam", "alternativeName": "Falso"},
        {"claimReviewed": "Vote", "reviewBody": "Empty"},
    ]
    result = read_rows(tmp_path, "ClaimReview table", *(shared | row for row in rows))
    checks = {check["claim"]: check for check in result.fact_checks.values()}
    holds(
        checks["Dam"],
        rating="Falso",
        publisher="desk.example",
        kind="fact-check",
        created_at=utc(2019, 7, 22),
    )
    holds(checks["Vote"], text=None)
    assert result.claims == {}


def test_community_notes_are_joined_to_their_status_and_set_no_verdict(tmp_path):
    write(
        tmp_path / "notes.tsv",
        f"noteId\tcreatedAtMillis\ttweetId\tclassification\tsummary\n{B}\t1678012200000\t{A}\tnot_misleading\t&quot;No&quot;\n",
    )
    write(
        tmp_path / "history.tsv",
        f"noteId\tcurrentStatus\n{B}\tCURRENTLY_RATED_HELPFUL\n{C}\tNEEDS_MORE_RATINGS\n",
    )
    write(tmp_path / "ratings.tsv", f"noteId\thelpful\tnotHelpful\n{B}\t1\t0\n")
    result = Read(tmp_path)
    note = result.fact_checks[f"community-note:{B}"]
    holds(
        note,
        kind="community-note",
        post_ids=[A],
        text='"No"',
        rating="NOT_MISLEADING",
        status="CURRENTLY_RATED_HELPFUL",
    )
    assert (result.count("fact_checks"), result.count("posts"), result.claims) == (1, 0, {})
    assert ["ratings, not imported" in what for what in result.report.notes] == [True]


def test_edge_counts_are_summed_over_files(tmp_path, monkeypatch):
    monkeypatch.setattr(spill, "_PART_ROWS", 2)
    write(tmp_path / "a.csv", "user_id,author_id\n1,2\n1,2\n3,2\n1.59E+18,2\n4,\n")
    write(
        tmp_path / "b.csv",
        "Source,Target,Type,Weight\n1,2,Directed,5.0\n3,1,follows,\n1,3,mention,1\n1,3,,0.4\n",
    )
    result = Read(tmp_path)
    assert values(result.amplifications, "count") == {("1", "2"): 7, ("3", "2"): 1}
    assert list(result.follows) == [("3", "1")]
    assert (result.count("accounts"), len(result.accounts), result.report.skipped) == (3, 3, 4)


def test_follows(tmp_path):
    result = read(tmp_path, "follower,followee\n@Ana,@bo\n@ana,\n")
    assert (list(result.follows), result.amplifications) == ([("table:@ana", "table:@bo")], {})
    assert skips(result) == {3: "an edge needs two accounts"}
