PYTHON ?= python3
BIN := .venv/bin
MODELS := $(BIN)/python scripts/serve_models.py --

.PHONY: run test lint gate reports record record-shop round

# Replay the shipped suite, print the leaderboard and write reports/latest/index.html.
run: .venv/installed
	$(BIN)/harness run

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto tests

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

gate: .venv/installed
	$(BIN)/harness run --baseline reports/baseline.json

# Regenerate the baseline, the example report and, where Chromium is installed, its pictures.
reports: .venv/installed-dev
	$(BIN)/harness run
	$(BIN)/harness baseline reports/latest
	cp reports/latest/index.html reports/example.html
	if command -v chromium; then $(BIN)/python scripts/screenshot_report.py reports/example.html; fi

# Serve the four models on this machine, and record what the cassettes lack.
record: .venv/installed-record
	$(MODELS) $(BIN)/harness run --record missing

# The same for the agent in examples/shop.
record-shop: .venv/installed-record .venv/installed-dev
	$(BIN)/python scripts/serve_models.py --model smollm3:3b -- $(BIN)/harness run --config examples/shop/harness.toml --record missing

# Export, train, serve, record and promote a tuned SmolLM2-360M, as docs/training.md describes.
round: .venv/installed-record .venv/installed-train
	$(BIN)/python scripts/serve_models.py --model smollm2:360m -- $(BIN)/python scripts/training_round.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

# The release of torch that the round was run with.
.venv/installed-train: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q torch==2.13.0 -e '.[train]'
	@touch $@ .venv/installed

.venv/installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[$*]'
	@touch $@ .venv/installed
