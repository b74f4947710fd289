PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
CPP_FILES = $(shell find cpp -name '*.cpp' -o -name '*.hpp')
KERNEL_TESTS = tests/wheel/test_kernels.py tests/wheel/planning/test_search.py \
  tests/bag/play/test_twin.py \
  tests/pangram/test_against_brute_force.py tests/pangram/test_listing.py \
  tests/pangram/sentences/test_kernels.py tests/pangram/anagrams/test_against_brute_force.py

.PHONY: install compiler demo test test-slow lint format messages bench sanitize check-wheel check-sdist check-installed

install: compiler $(UV)
	@$(UV) sync --quiet --locked --inexact --compile-bytecode --extra all $(GROUPS)
	@$(BIN)/python -m compileall -q src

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
	$(BIN)/litera bag design --brief
	$(BIN)/litera pangram search --limit 5

test: install
	$(BIN)/pytest -n auto -m "not slow"

test-slow: install
	$(BIN)/pytest -n auto -m slow

node_modules: package-lock.json
	@command -v npm >/dev/null || { \
	  echo "Checking the JavaScript needs Node 18.18 or later (Debian or Ubuntu: apt install npm)." >&2; \
	  exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund

lint: install node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(BIN)/clang-format --dry-run --Werror $(CPP_FILES)
	npm run --silent lint

format: install
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	@$(BIN)/clang-format -i $(CPP_FILES)

messages: install
	$(BIN)/python tests/catalogue.py

# The kernels' tests again, on a build with AddressSanitizer and UBSan in its own environment.
sanitize: compiler $(UV)
	UV_PROJECT_ENVIRONMENT=build/sanitize/venv $(UV) sync --quiet --locked --extra all \
	  --config-settings-package litera:cmake.define.LITERA_SANITIZE=ON \
	  --config-settings-package litera:build-dir=build/sanitize/cmake
	LD_PRELOAD="$$($(CXX) -print-file-name=libasan.so) $$($(CXX) -print-file-name=libstdc++.so)" \
	  ASAN_OPTIONS=detect_leaks=0 build/sanitize/venv/bin/pytest -n auto --capture=sys $(KERNEL_TESTS)

# Each builds a package into dist/, and runs it from an empty environment outside the checkout.
check-wheel: install
	rm -f dist/*.whl
	$(UV) build --quiet --wheel --no-build-isolation
	$(MAKE) check-installed PACKAGE="$$(echo dist/*.whl)[all]"

check-sdist: compiler $(UV)
	rm -f dist/*.tar.gz
	$(UV) build --quiet --sdist --no-config
	$(MAKE) check-installed PACKAGE="$$(echo dist/*.tar.gz)[all]"

check-installed: compiler $(UV)
	$(UV) venv --quiet --no-config --clear --python $(PYTHON) build/installed
	$(UV) pip install --quiet --no-config --python build/installed "$(PACKAGE)"
	build/installed/bin/python tests/installed.py

bench: GROUPS = --group bench
bench: install
	$(BIN)/python -m benchmarks $(ARGS)
