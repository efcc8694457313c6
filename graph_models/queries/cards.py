"""Cypher for the short forms in which pages show a post, an account or a claim."""

from graph_models.case_node import is_finished

PAGE_ROWS = 50
IS_UNTRUE = "c.verdict IN ['false', 'misleading']"
IS_CONFIRMED = "r.run = c.run AND r.candidate IS NULL"  # of a SPREAD or DEBUNKED `r` to the claim `c`


def window(page: int) -> dict[str, int]:
    """The parameters of `SKIP $skip LIMIT $limit`, for pages numbered from 1."""
    return {"skip": (page - 1) * PAGE_ROWS, "limit": PAGE_ROWS}


def in_current_run(variable: str, result: str) -> str:
    return f"{variable}.run = COLLECT {{ MATCH (result:Result {{id: '{result}'}}) RETURN result.run }}[0]"


def pagerank(user: str) -> str:
    return f"CASE WHEN {is_finished('communities')} THEN {user}.pagerank END"


def _scores(post: str) -> str:
    return ", ".join(
        f"score_{task}: CASE WHEN {post}.score_{task} IS NOT NULL AND {is_finished(f'score_{task}')} "
        f"THEN {post}.score_{task} END, .doubt_{task}"
        for task in ("rumour", "thread", "veracity")
    )


def account_card(user: str) -> str:
    return f"{user} {{.id, .handle, .name, .followers, pagerank: {pagerank(user)}}}"


def community_of(user: str) -> str:
    found = f"({user})-[:MEMBER_OF]->(home) WHERE {in_current_run('home', 'communities')}"
    return f"[{found} | home {{.id, .number, .size}}][0]"


def post_card(post: str) -> str:
    """A retweet shows the words of its original."""
    return f"""{post} {{.id, .kind, .platform, .url, .stub, .time_doubtful, .withheld, .deleted, .advert,
        .superseded, .retweet_count, .stance, .label_stance,
        {_scores(post)},
        created_at: toString({post}.created_at),
        text: coalesce({post}.text, [({post})-[:RETWEETS]->(original) | original.text][0]),
        text_cut: coalesce({post}.text_cut, [({post})-[:RETWEETS]->(original) | original.text_cut][0]),
        original_author: [({post})-[:RETWEETS]->()<-[:POSTED]-(author) | {account_card("author")}][0],
        author: [(author)-[:POSTED]->({post}) | {account_card("author")}][0]}}"""


def claim_card(claim: str) -> str:
    return f"{claim} {{.id, .text, .verdict, .category, .event}}"


def role_card(role: str) -> str:
    """Of a SPREAD or DEBUNKED relationship."""
    return f"""{role} {{.rank, .posts, .retweets, .reach, .reported, .candidate, .before_check, .corrected,
        .first_post, first_at: toString({role}.first_at),
        role: CASE type({role}) WHEN 'SPREAD' THEN 'spread' ELSE 'debunked' END}}"""
