"""Scores over time: from stored runs, or from the versions of the baseline in git."""
