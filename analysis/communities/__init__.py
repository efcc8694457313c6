"""Communities, ranks, suspicion and people's flags. docs/communities.md gives the method."""
