PYTHON ?= python3
BIN := .venv/bin

.PHONY: verify test test-slow test-oldest lint bench generated

verify: .venv/installed
	@$(BIN)/replay verify

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto

test-slow: .venv/installed-dev
	$(BIN)/pytest -q -n auto -m slow

test-oldest:
	$(PYTHON) -m venv --clear .venv-oldest
	sed -n 's/^ *"\([^"]*\)>=\([^"]*\)",.*/\1==\2/p' pyproject.toml > .venv-oldest/oldest.txt
	.venv-oldest/bin/pip install --quiet --constraint .venv-oldest/oldest.txt --editable ".[dev]"
	.venv-oldest/bin/pytest -q -n auto

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python benchmarks/speed.py

generated: .venv/installed
	$(BIN)/python -m tests.generated

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/installed
