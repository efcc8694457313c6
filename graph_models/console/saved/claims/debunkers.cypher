// Who denied this claim?
// An account that ever denied a claim is never among its spreaders.
// $claim: claim
MATCH (c:Claim {id: $claim})<-[d:DEBUNKED]-(account:User)
WHERE d.run = c.run
RETURN d.rank AS rank, account, d.posts AS posts, d.retweets AS retweets, d.reach AS reach,
       d.reported AS retweeted, coalesce(d.corrected, false) AS corrected_itself,
       coalesce(d.candidate, false) AS candidate
ORDER BY rank
