"""Encoders and models that read text."""
