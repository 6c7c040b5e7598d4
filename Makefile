# Each target makes the environment that it needs. PYTHON picks the interpreter (3.11 or later).
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BENCHMARKS := scenario report comparisons rollouts cards weaknesses upgrades building playout deck \
	chaos campaign dice blackjack contest instant heavy crowd cold memory

.PHONY: run test quick lint benchmark check-sites

run: $(VENV)/.app
	$(BIN)/streamlit run dashboard.py --server.address=127.0.0.1 $(ARGS)

# xdist would leave the files with fewest tests to the end, and those are long ones in the browser.
test: $(VENV)/.tools
	$(BIN)/python -m tests.browser.install
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder $(ARGS)

quick: $(VENV)/.tools
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile -q -m 'not slow and not install' \
		--ignore tests/browser --ignore-glob 'tests/pages/test_*' $(ARGS)

lint: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# The only target that asks ArkhamDB and arkham.build. ARGS may give a published decklist's number.
check-sites: $(VENV)/.tools
	$(BIN)/python -m tests.engine.deck.check_sites $(ARGS)

benchmark: $(VENV)/.tools
	set -e; for name in $(or $(ARGS),$(BENCHMARKS)); do \
		$(BIN)/python -m benchmarks.$$name; done

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

$(VENV)/.tools: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@
