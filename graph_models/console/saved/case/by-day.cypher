// Which days does the data cover?
// A gap here is a gap in every timeline.
MATCH (t:Tweet)
WHERE t.stub IS NULL AND t.superseded IS NULL
RETURN CASE WHEN t.time_doubtful IS NULL THEN date(t.created_at) END AS day, count(*) AS posts,
       count(CASE t.kind WHEN 'retweet' THEN 1 END) AS retweets
ORDER BY day
