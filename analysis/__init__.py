"""The investigator's questions: spread, communities and scores."""
