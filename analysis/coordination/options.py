"""What can be asked of communities and coordination. Light enough for `--help` to import."""

ALGORITHMS = ("louvain", "leiden", "walktrap")
INTERACTIONS = ("retweet", "reply", "quote", "mention")
DEFAULT_INTERACTIONS = ("retweet", "reply", "quote")

# In the order in which they describe a post that matches in several ways.
ACTIONS = {
    "retweet": "retweeted the same post",
    "text": "posted the same text",
    "similar": "posted nearly the same text",
    "link": "shared the same link",
    "reply": "replied to the same post",
    "quote": "quoted the same post",
    "hashtags": "used the same run of hashtags",
}
WINDOWS = (60, 300, 1200, 3600, 21600)  # seconds; each tie is tried at all of them
LONGEST_WINDOW = 7 * 86400
FEWEST_OCCASIONS = 3  # for a tie or a group
