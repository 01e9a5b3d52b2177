PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
TORCH := $(shell grep '^torch==' constraints.txt)
CPU_WHEELS := https://download.pytorch.org/whl/cpu

.PHONY: run test lint types
run: .venv/run.stamp
	$(BIN)/memtrap adapters run --backend chroma --skill $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest -q -n 2 $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict memtrap adapters
	$(BIN)/lint-imports

types: .venv/dev.stamp
	$(BIN)/python scripts/api_types.py

# On Linux, PyPI's torch brings gigabytes of CUDA, so look for a CPU build first: one that pip
# can already see, then PyTorch's own.
.venv/torch.stamp: constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "memtrap needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@if [ "$$(uname)" = Linux ]; then \
		echo "Installing the CPU build of torch"; \
		$(PIP) install -q --no-deps '$(TORCH)+cpu' 2>/dev/null \
		|| $(PIP) install -q --no-deps --retries 1 --index-url $(CPU_WHEELS) '$(TORCH)' \
		|| echo "No CPU build of torch is to be had; the default one follows."; \
	fi
	@touch $@

.venv/run.stamp: .venv/torch.stamp pyproject.toml
	$(PIP) install -q -c constraints.txt -e .
	@touch $@

.venv/dev.stamp: .venv/torch.stamp pyproject.toml
	$(PIP) install -q -c constraints.txt -e '.[dev]'
	@touch $@ .venv/run.stamp
