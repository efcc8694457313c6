"""Runs Neo4j with OpenGDS from plain jars, on the Java that pip installs."""
