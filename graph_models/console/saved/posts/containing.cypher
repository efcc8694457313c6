// Which posts first used these words?
// The words as written, in any case. To match by meaning, trace a claim instead.
// A time can be backdated, so a doubtful one counts as unknown.
// $words: text
// $limit: number = 100
MATCH (post:Tweet)
WHERE toLower(post.text) CONTAINS toLower($words) AND post.stub IS NULL AND post.superseded IS NULL
WITH post, CASE WHEN post.time_doubtful IS NULL THEN post.created_at END AS created_at
ORDER BY created_at, post.id LIMIT $limit
OPTIONAL MATCH (author:User)-[:POSTED]->(post)
RETURN created_at, post, author
ORDER BY created_at, post.id
