"""Fit the scenario pilot's lessons to games that are played out both ways."""
