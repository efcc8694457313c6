"""What a post says of a claim, and what a reply says of its thread. See docs/stance.md."""
