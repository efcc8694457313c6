// Who spread several false claims?
// With 2, this is the Repeat spreaders page. Candidates are left out, and one post counts once.
// $at_least: number = 2
MATCH (c:Claim)<-[s:SPREAD]-(account:User)
WHERE c.verdict IN ['false', 'misleading'] AND s.run = c.run AND s.candidate IS NULL
WITH account, count(c) AS claims, count(DISTINCT s.first_post) AS posts, sum(s.reach) AS reach
WHERE posts >= $at_least
RETURN account, claims, reach
ORDER BY claims DESC, reach DESC, account.id
