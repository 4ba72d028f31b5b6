name: Planning

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  scenarios:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: $folder
    env:
      # What pip installs plan-harness from: a git URL with a commit, or the path of a wheel.
      # The package is not on PyPI, so its bare name is no source.
      PLAN_HARNESS: $source
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "$python"
      # Also install whatever your conftest.py, agent, planner or metrics import.
      - name: Install
        run: python -m pip install pytest "$${PLAN_HARNESS:?Set PLAN_HARNESS in this workflow}"$own
      - name: Replay the scenarios
        run: $command
      - name: Keep the report
        if: $${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: planning-report
          path: $report
