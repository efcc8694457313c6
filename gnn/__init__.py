"""Models that read cascades."""
