"""The graph: its schema, writes, reads and algorithms."""
