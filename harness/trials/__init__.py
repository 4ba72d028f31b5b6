"""Letting an agent do a job: its folder, its check, and its conversation with its model."""
