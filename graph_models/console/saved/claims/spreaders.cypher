// Who spread this claim furthest?
// The list on the claim's page. Only a model links a candidate to the claim.
// $claim: claim
MATCH (c:Claim {id: $claim})<-[s:SPREAD]-(account:User)
WHERE s.run = c.run
RETURN s.rank AS rank, account, s.posts AS posts, s.retweets AS retweets, s.reach AS reach,
       s.reported AS retweeted, coalesce(s.candidate, false) AS candidate
ORDER BY rank
