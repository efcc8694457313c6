"""Files to canonical tables to the graph."""
