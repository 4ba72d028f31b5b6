"""Agents' logs and tables of requests to scenarios.

A log's events are cut into `episodes`, get their `task_labels`, are made into scenarios by
`convert`, and reach the scenario file through `merging`.
"""
