"""The fields that a column can hold, and the names under which people keep them, likeliest first."""

MAPPABLE_FIELDS = {
    "id": "the post's id; in a table of claims, one or more ids or links",
    "url": "the link to the post itself",
    "text": "the post's text",
    "created_at": "when it was posted",
    "platform": "the network that it is from",
    "lang": "its language code",
    "author_id": "the author's id",
    "handle": "the author's handle",
    "name": "the author's display name",
    "followers": "the author's number of followers",
    "retweet_of": "the id of the post that it retweets",
    "reply_to": "the id of the post that it replies to",
    "quote_of": "the id of the post that it quotes",
    "refers_to": "the id of a post that it refers to, without saying how",
    "is_retweet": "yes or no, where the original is not named",
    "links": "the links that it shares",
    "hashtags": "its hashtags, if they are not in the text",
    "mentions": "the accounts that it mentions",
    "media": "links to its pictures or videos",
    "retweet_count": "its number of retweets",
    "reply_count": "its number of replies",
    "quote_count": "its number of quotes",
    "like_count": "its number of likes",
    "claim": "the claim's text",
    "claim_id": "the claim's id",
    "verdict": "true, false, misleading or unverified",
    "verdict_at": "when the verdict was reached",
    "stance": "whether the post expresses or denies the claim",
    "category": "the claim's topic",
    "source": "who gave the verdict",
    "event": "the story that the claim belongs to",
    "evidence": "links that support the verdict",
    "amplifier": "in an edge list, the account that retweeted",
    "amplified": "in an edge list, the account that was retweeted",
    "count": "in an edge list, how many times",
    "follower": "in a list of follows, the account that follows",
    "followed": "in a list of follows, the account that is followed",
}

# Names that can only be a post's, even in a table that is mostly about claims.
PLAINLY_OF_A_POST = {
    "id": "tweet_id post_id status_id id_str message_id tweet_ids post_ids",
    "url": "tweet_url post_url tweet_link post_link status_url permalink tweet_urls post_urls tweet_links "
    "post_links",
    "text": "full_text tweet_text post_text tweet_content post_content",
    "created_at": "post_created_at tweet_created_at posted_at post_time tweet_time post_date tweet_date",
    "author_id": "author_id user_id user_id_str account_id from_user_id",
    "handle": "screen_name user_screen_name author_handle author_username user_handle username handle "
    "post_author tweet_author",
    "platform": "platform",
}

_ALSO_OF_A_POST = {
    "id": "id uri",
    "url": "url link",
    "text": "text raw_content tweet content body message post",
    "created_at": "created_at timestamp datetime date_time created_utc created published_at publish_date "
    "published date time",
    "time_of_day": "time",
    "handle": "author user account from_user author_name",
    "name": "display_name author_name author_fullname user_display_name",
    "followers": "followers followers_count follower_count user_followers user_followers_count",
    "lang": "lang language",
    "retweet_of": "retweet_of retweeted_status_id retweeted_tweet_id retweeted_id retweet_id repost_of "
    "repost_id reposted_id",
    "reply_to": "reply_to_id in_reply_to_status_id in_reply_to_status_id_str in_reply_to_tweet_id "
    "in_reply_to_id reply_to_status_id replied_to_id reply_to in_reply_to reply_id",
    "quote_of": "quote_of quoted_status_id quoted_status_id_str quoted_tweet_id quote_tweet_id "
    "quoted_id quote_id",
    "refers_to": "refers_to parent_id parent_tweet_id referenced_tweet_id original_tweet_id",
    "is_retweet": "is_retweet is_repost",
    "links": "expanded_urls urls links outlinks",
    "hashtags": "hashtags",
    "mentions": "mentions user_mentions",
    "media": "media_urls images photos",
    "retweet_count": "retweet_count retweets retweets_count repost_count reposts shares",
    "reply_count": "reply_count replies replies_count",
    "quote_count": "quote_count quotes",
    "like_count": "like_count favorite_count likes likes_count favorites",
}

OF_A_POST = {
    field: f"{PLAINLY_OF_A_POST.get(field, '')} {_ALSO_OF_A_POST.get(field, '')}"
    for field in PLAINLY_OF_A_POST | _ALSO_OF_A_POST
}

OF_A_CLAIM = {
    "claim": "claim claim_text statement rumour rumor",
    "claim_id": "claim_id rumour_id rumor_id",
    "verdict": "verdict veracity claim_verdict claim_label rating label",
    "verdict_at": "verdict_at verdict_date checked_at checked_on fact_check_date review_date",
    "stance": "stance",
    "category": "category topic",
    "source": "source fact_checker checked_by",
    "event": "event",
    "evidence": "evidence evidence_url evidence_urls fact_check_url source_url",
}
