PYTHON ?= python3
# For test-heavy: EverOS needs Python 3.12 or later, and LightMem 3.11.
PYTHON_3_11 ?= python3.11
PYTHON_3_12 ?= python3.12
# What pip installs as LightMem. A clone's path will do.
LIGHTMEM ?= -r requirements/lightmem.txt
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip --disable-pip-version-check install -q --no-compile
# pip compiles on one core, which is most of its time. A few packages hold files that do not compile.
COMPILE := $(BIN)/python -m compileall -qq -j0 -x '/tests?/' $(VENV)/lib >/dev/null 2>&1 || true
TORCH := $(shell grep '^torch==' constraints.txt)
CPU_WHEELS := https://download.pytorch.org/whl/cpu

.PHONY: install run compiled test test-fast test-heavy lint types reference
run: install
	$(BIN)/memtrap adapters run --backend chroma --skill $(ARGS)

install: $(VENV)/run.stamp

# Three workers keep two cores busy, since many tests wait for a process. With worksteal, each
# takes whole runs of files, so a browser or a cluster is seldom started twice.
test: compiled
	$(BIN)/pytest -q -n 3 --dist worksteal $(ARGS)

# The hub's cache is empty and offline, so a test that needs a model and does not say so fails.
test-fast: compiled
	HF_HUB_OFFLINE=1 HF_HUB_CACHE="$$PWD/$(VENV)/no-models" \
	$(BIN)/pytest -q -n 2 -m "not (model or browser or ray or slow)" $(ARGS)

# Other people's memory systems, and a real light install. `make test` skips these tests.
# llama-index-core ships the tiktoken vocabularies that EverOS and LightMem would download.
test-heavy: .venv-everos/stamp .venv-hindsight/stamp .venv-lightmem/stamp
	$(MAKE) VENV=.venv-heavy .venv-heavy/extras.stamp
	HEAVY_TESTS=1 PYTHON_EVEROS="$$PWD/.venv-everos" PYTHON_LIGHTMEM="$$PWD/.venv-lightmem" \
	PYTHON_HINDSIGHT="$$PWD/.venv-hindsight" \
	TIKTOKEN_CACHE_DIR="$$(echo "$$PWD"/.venv-heavy/lib/*/site-packages/llama_index/core/_static/tiktoken_cache)" \
	.venv-heavy/bin/pytest -q -rs tests/test_light_install.py \
		$(patsubst %,tests/adapters/test_%.py,extracting_systems graphiti hindsight llamaindex mcp_servers mem0_hybrid mempalace) $(ARGS)

# With PYTHONDONTWRITEBYTECODE, as in many containers, each process would compile memtrap anew.
compiled: $(VENV)/dev.stamp
	@$(BIN)/python -m compileall -q memtrap adapters

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict memtrap adapters
	$(BIN)/lint-imports
	$(BIN)/python scripts/reference.py --check

types: $(VENV)/dev.stamp
	$(BIN)/python scripts/api_types.py

reference: $(VENV)/dev.stamp
	$(BIN)/python scripts/reference.py

# On Linux, PyPI's torch brings gigabytes of CUDA, so look for a CPU build first: one that pip
# can already see, then PyTorch's own.
$(VENV)/torch.stamp: constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "memtrap needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@if [ "$$(uname)" = Linux ]; then \
		echo "Installing the CPU build of torch"; \
		$(INSTALL) --no-deps '$(TORCH)+cpu' 2>/dev/null \
		|| $(INSTALL) --no-deps --retries 1 --index-url $(CPU_WHEELS) '$(TORCH)' \
		|| echo "No CPU build of torch is to be had; the default one follows."; \
	fi
	@touch $@

$(VENV)/run.stamp: $(VENV)/torch.stamp pyproject.toml
	$(INSTALL) -c constraints.txt -e .
	@$(COMPILE)
	@touch $@

$(VENV)/dev.stamp: $(VENV)/torch.stamp pyproject.toml
	$(INSTALL) -c constraints.txt -e '.[dev]'
	@$(COMPILE)
	@touch $@ $(VENV)/run.stamp

$(VENV)/extras.stamp: $(VENV)/dev.stamp
	$(INSTALL) -c constraints.txt -e '.[graphiti,langmem,llamaindex,mem0-hybrid,mempalace]' uv
	@$(COMPILE)
	@touch $@

.venv-everos/stamp: requirements/everos.txt
	$(PYTHON_3_12) -m venv $(@D)
	$(@D)/bin/python -m pip install -q -r $<
	@touch $@

.venv-hindsight/stamp: requirements/hindsight.txt
	$(MAKE) VENV=$(@D) $(@D)/torch.stamp
	$(@D)/bin/python -m pip install -q -r $<
	@touch $@

.venv-lightmem/stamp: requirements/lightmem.txt
	$(PYTHON_3_11) -m venv $(@D)
	$(@D)/bin/python -m pip install -q $(LIGHTMEM)
	@touch $@
