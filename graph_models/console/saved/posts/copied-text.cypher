// Which texts did several accounts post as their own?
// Retweets are left out, and so are references, which may be retweets.
// $accounts: number = 3
MATCH (u:User)-[:POSTED]->(t:Tweet)
WHERE t.kind IN ['post', 'reply', 'quote'] AND size(t.text) >= 30
WITH u, t.text AS text, CASE WHEN t.time_doubtful IS NULL THEN t.created_at END AS at
WITH text, count(DISTINCT u) AS accounts, min(at) AS first, max(at) AS last
WHERE accounts >= $accounts
RETURN text, accounts, first, last
ORDER BY accounts DESC, text
