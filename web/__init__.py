"""Flask pages and their JSON twins."""
