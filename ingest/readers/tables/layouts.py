"""Every layout, in the order in which they are tried. A new tool is one more entry."""

from ingest.readers.tables import quirks
from ingest.readers.tables.fields import OF_A_CLAIM, OF_A_POST, PLAINLY_OF_A_POST
from ingest.readers.tables.layout import Layout

_TOOLS = [
    Layout(
        "twarc-csv",
        "posts",
        marks="author.username public_metrics.retweet_count",
        needs=("id", "text"),
        platform="x",
        prepare=quirks.twarc_csv,
        columns={
            "id": "id",
            "text": "text",
            "long_text": "note_tweet.text",
            "created_at": "created_at",
            "seen_at": "__twarc.retrieved_at",
            "lang": "lang",
            "author_id": "author_id",
            "handle": "author.username",
            "name": "author.name",
            "description": "author.description",
            "joined_at": "author.created_at",
            "followers": "author.public_metrics.followers_count",
            "following": "author.public_metrics.following_count",
            "post_count": "author.public_metrics.tweet_count",
            "verified": "author.verified",
            "retweet_of": "referenced_tweets.retweeted.id",
            "reply_to": "referenced_tweets.replied_to.id",
            "quote_of": "referenced_tweets.quoted.id",
            "references": "referenced_tweets",
            "retweeted_author": "retweeted_user_id",
            "versions": "edit_history_tweet_ids",
            "links": "entities.urls",
            "mentions": "entities.mentions",
            "attachments": "attachments.media",
            "retweet_count": "public_metrics.retweet_count",
            "reply_count": "public_metrics.reply_count",
            "quote_count": "public_metrics.quote_count",
            "like_count": "public_metrics.like_count",
        },
    ),
    Layout(
        "twarc v1 CSV",
        "posts",
        marks="tweet_type retweet_or_quote_id",
        needs=("text",),
        platform="x",
        prepare=quirks.twarc_v1,
        columns=OF_A_POST
        | {
            "type": "tweet_type",
            "parent": "retweet_or_quote_id",
            "retweeted_author": "retweet_or_quote_user_id",
            "original_text": "rt_text",
            "handle": "user_screen_name",
            "name": "user_name",
            "description": "user_description",
            "joined_at": "user_created_at",
            "following": "user_friends_count",
            "post_count": "user_statuses_count",
            "verified": "user_verified",
            "media": "media",
        },
    ),
    Layout(
        "4CAT",
        "posts",
        marks="thread_id body author is_retweet",
        platform="x",
        prepare=quirks.four_cat,
        columns=OF_A_POST
        | {
            "created_at": "unix_timestamp timestamp",
            "lang": "language_guess",
            "thread": "thread_id",
            "is_reply": "is_reply",
            "followers": "author_followers",
        },
    ),
    Layout(
        "DMI-TCAT",
        "posts",
        marks="from_user_name from_user_id",
        needs=("text",),
        platform="x",
        columns=OF_A_POST
        | {
            "created_at": "time created_at",
            "handle": "from_user_name",
            "name": "from_user_realname",
            "description": "from_user_description",
            "joined_at": "from_user_created_at",
            "followers": "from_user_followercount",
            "following": "from_user_friendcount",
            "post_count": "from_user_tweetcount",
            "verified": "from_user_verified",
            "links": "urls_expanded urls",
        },
    ),
    Layout(
        "InVID",
        "posts",
        marks="tweetLink total_posts",
        needs=("text",),
        platform="x",
        columns=OF_A_POST
        | {"joined_at": "account_created", "post_count": "total_posts", "media": "imageLink"},
    ),
    Layout(
        "Twitter's information-operations archive",
        "posts",
        marks="tweetid userid tweet_text tweet_time",
        platform="x",
        prepare=quirks.information_operations,
        columns=OF_A_POST
        | {
            "lang": "tweet_language",
            "description": "user_profile_description",
            "joined_at": "account_creation_date",
            "following": "following_count",
            "retweet_of": "retweet_tweetid",
            "retweeted_author": "retweet_userid",
            "quote_of": "quoted_tweet_tweetid",
        },
    ),
    Layout(
        "coordination toolkit",
        "posts",
        marks="message_id user_id repost_id reply_id message timestamp",
        epoch_seconds=True,
        columns=OF_A_POST,
    ),
    Layout(
        "CooRTweet",
        "posts",
        needs=("id", "author_id", "object", "created_at"),
        marks="object_id content_id",
        epoch_seconds=True,
        prepare=quirks.coortweet,
        columns={
            "id": "content_id",
            "author_id": "account_id id_user",
            "object": "object_id",
            "created_at": "timestamp_share",
        },
    ),
    Layout(
        "FiveThirtyEight IRA tweets",
        "posts",
        marks="content publish_date harvested_date post_type",
        platform="x",
        prepare=quirks.five_thirty_eight,
        columns={
            "id": "tweet_id",
            "url": "article_url",
            "text": "content",
            "created_at": "publish_date",
            "handle": "author author_id",
            "language": "language",
            "followers": "followers",
            "following": "following",
            "post_count": "updates",
            "type": "post_type",
        },
    ),
    Layout(
        "Ukraine day files",
        "posts",
        marks="userid tweetid text author_id original_tweet_id",
        platform="x",
        columns={"id": "tweetid", "text": "text", "author_id": "author_id", "refers_to": "original_tweet_id"},
    ),
    *(
        Layout(
            "TweepFake",
            "posts",
            marks="screen_name text",
            needs=needs,
            only=not needs,
            platform="x",
            prepare=quirks.tweepfake,
            columns={"text": "text", "handle": "screen_name", "class": "class_type", "type": "account.type"},
        )
        for needs in [("class",), ()]
    ),
]

_NOTES = "Community Notes"
_FACT_CHECK = {
    "claim": "claimReviewed claim claim_text",
    "url": "url review_url link",
    "title": "title headline",
    "text": "reviewBody",
    "rating": "alternativeName reviewRating.alternateName alternateName textualRating rating",
    "publisher": "publisher publisher_name author.name author",
    "created_at": "datePublished reviewDate date",
    "lang": "inLanguage languageCode lang",
}
_FACT_CHECKS = [
    Layout(
        _NOTES,
        "notes",
        marks="noteId tweetId summary",
        columns={
            "note": "noteId",
            "post": "tweetId",
            "text": "summary",
            "rating": "classification",
            "created_at": "createdAtMillis",
        },
    ),
    Layout(
        _NOTES,
        "note statuses",
        marks="noteId currentStatus",
        columns={"note": "noteId", "status": "currentStatus", "seen_at": "timestampMillisOfCurrentStatus"},
    ),
    Layout(_NOTES, "note ratings", marks="noteId helpful notHelpful", columns={"note": "noteId"}),
    Layout("ClaimReview table", "fact-checks", _FACT_CHECK, marks="claimReviewed"),
    Layout("ClaimReview table", "fact-checks", _FACT_CHECK, marks="textualRating", needs=("claim",)),
]

_CLAIMS_TABLE = "table of claims"
_POST_LISTS = "post_ids tweet_ids posts tweets"
_ALONE = (
    OF_A_CLAIM
    | PLAINLY_OF_A_POST
    | {
        "id": f"{PLAINLY_OF_A_POST['id']} {_POST_LISTS}",
        "claim_id": f"{OF_A_CLAIM['claim_id']} id",
        # Only their cells tell what these hold.
        "some_link": "url link urls links",
        "some_post": "post tweet",
    }
)
# Beside a post's text, a plain `id`, `author` or `date` is the post's too.
_WITH_POSTS = OF_A_CLAIM | OF_A_POST | {"text": f"{PLAINLY_OF_A_POST['text']} text"}
_CLAIMS = [
    Layout(_CLAIMS_TABLE, "claims", _WITH_POSTS, needs=("claim", "text")),
    Layout(_CLAIMS_TABLE, "claims", _ALONE, needs=("claim",)),
    # Without a claim column, `text` is a post's if it has an author or a time, and otherwise the claim's.
    Layout(
        _CLAIMS_TABLE,
        "claims",
        OF_A_CLAIM | OF_A_POST,
        needs=("claim_id", "text", "author_id handle created_at", "id url"),
    ),
    Layout(_CLAIMS_TABLE, "claims", _ALONE | {"claim": "text"}, marks="claim_id", needs=("claim", "verdict")),
    Layout(_CLAIMS_TABLE, "claims", OF_A_CLAIM | OF_A_POST, needs=("claim_id", "id url")),
    Layout(_CLAIMS_TABLE, "claims", _ALONE | {"claim": "text"}, marks="claim_id", needs=("claim",)),
    Layout(
        _CLAIMS_TABLE,
        "claims",
        OF_A_CLAIM | {"claim": "text", "claim_id": "id", "id": _POST_LISTS},
        marks="verdict",
        needs=("claim",),
        only=True,
    ),
]

_POSTS_TABLE = "table of posts"
_AUTHOR = "author_id handle"
_POSTS = [
    Layout(_POSTS_TABLE, "posts", OF_A_POST, needs=("text", f"id url created_at {_AUTHOR}")),
    Layout(_POSTS_TABLE, "posts", OF_A_POST, needs=("retweet_of reply_to quote_of refers_to", _AUTHOR)),
    Layout(_POSTS_TABLE, "posts", OF_A_POST, needs=("retweet_of reply_to quote_of", "id", "created_at")),
    Layout(_POSTS_TABLE, "posts", OF_A_POST, needs=("links", "id", _AUTHOR)),
    # Alone, a `content` or a `message` could be anything.
    Layout(
        _POSTS_TABLE,
        "posts",
        OF_A_POST | {"text": f"{PLAINLY_OF_A_POST['text']} text tweet"},
        needs=("text",),
    ),
]

_EDGE_DETAILS = {
    "platform": "platform",
    "count": "count weight retweets n",
    "relation": "relation relationship interaction edge_type type",
}
_EDGES = [
    Layout(
        "list of follows",
        "follows",
        needs=("follower", "followed"),
        columns={
            "follower": "follower follower_id",
            "followed": "followed followee followed_id followee_id following following_id friend friend_id",
        },
    ),
    Layout(
        "edge list",
        "edges",
        needs=("amplifier", "amplified"),
        columns=_EDGE_DETAILS
        | {
            "amplifier": "amplifier retweeter retweeter_id",
            "amplified": "amplified retweeted retweeted_user retweeted_user_id original_author "
            "author author_id",
        },
    ),
    Layout(
        "edge list",
        "edges",
        needs=("amplifier", "amplified"),
        only=True,
        columns=_EDGE_DETAILS
        | {
            "amplifier": "source source_id source_user from src user_id",
            "amplified": "target target_id target_user to dst retweeted_user_id author_id",
            # Columns that may be there, unread.
            "edge_id": "id tweet_id post_id",
            "edge_label": "label",
            "edge_times": "timeset timestamp created_at time date",
        },
    ),
]

LAYOUTS = [*_FACT_CHECKS, *_TOOLS, *_CLAIMS, *_POSTS, *_EDGES]
