PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
CPP_FILES = $(shell find cpp -name '*.cpp' -o -name '*.hpp')

.PHONY: install compiler demo test lint format bench

install: compiler $(UV)
	@$(UV) sync --quiet --locked --inexact --extra all $(GROUPS)

compiler:
	@command -v $(firstword $(CXX)) >/dev/null || command -v c++ >/dev/null || { \
	  echo "Litera needs a C++ compiler: install g++ (Debian or Ubuntu: apt install g++;" \
	    "Fedora: dnf install gcc-c++; macOS: xcode-select --install)." >&2; exit 1; }

$(UV):
	@echo "Fetching uv into .tools; the first build then takes a minute or two." >&2
	@$(PYTHON) -m pip --version >/dev/null 2>&1 || { \
	  echo "Litera needs pip to fetch uv: install it (Debian or Ubuntu: apt install python3-pip)." >&2; \
	  exit 1; }
	@$(PYTHON) -m pip install --quiet --root-user-action=ignore --target .tools "uv>=0.9"

demo: install
	$(BIN)/litera wheel generate --seed 1

test: install
	$(BIN)/pytest -n auto

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(BIN)/clang-format --dry-run --Werror $(CPP_FILES)

format: install
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	@$(BIN)/clang-format -i $(CPP_FILES)

bench: GROUPS = --group bench
bench: install
	$(BIN)/python -m benchmarks $(ARGS)
