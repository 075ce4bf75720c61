PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary -c constraints.txt
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: run test lint schema bench stress dev

run: $(VENV)/.installed
	$(BIN)/cardleague serve --demo $(ARGS)

# With no cached bytecode, every worker and every server that a test starts compiles the source again.
test stress: export PYTHONDONTWRITEBYTECODE =

test: dev
	$(PYTEST) $(ARGS)

lint: dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint web --check --lint --quiet
	npm run --silent lint

schema: dev
	$(BIN)/cardleague spectacular --validate --fail-on-warn --file docs/openapi.yaml

bench: dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

stress: dev
ifndef ARGS
	$(PYTEST) -m stress
	$(BIN)/python -m tests.postgres $(PYTEST) -m 'stress and database'
endif
	$(BIN)/python -m benchmarks.stress $(ARGS)

dev: $(VENV)/.installed-dev

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"Cardleague needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	touch $@ $(VENV)/.installed

node_modules/.installed: package.json package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
	touch $@
