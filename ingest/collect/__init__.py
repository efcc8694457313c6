"""Live collection: pages are fetched, saved as they came, and then imported like any other file."""
