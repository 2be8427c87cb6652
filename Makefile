PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test bench

demo: .venv/installed-demo
	$(BIN)/landalike demo

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 --dist loadfile

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

.venv/installed-%: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[$*]"
	touch $@
