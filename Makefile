PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUILDER := $(BIN)/wordle-builder
ESLINT := .ci/eslint
CHECKPOINT ?= build/proof-all.jsonl
RANK_ALL = $(BUILDER) openers --words all --top 10 --below 61307 --checkpoint $(CHECKPOINT) \
	$(if $(SCHEDULER),--scheduler $(SCHEDULER)) $(if $(MEMORY),--memory $(MEMORY))
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: trees site test lint proof proof-all daily-openers report bench

# Build what is out of date, verify everything, and say which trees win within six.
# FORCE=1 rebuilds; TREES="a b" picks trees.
trees: $(VENV)/installed
	$(BUILDER) make trees/manifest.toml $(TREES) $(if $(FORCE),--force)

# Fetch the missing days, rebuild and check the daily trees, and write build/site: see docs/site.md.
site: $(VENV)/installed
	$(BUILDER) site --out build/site --work build/site-work $(if $(SOURCE),--source '$(SOURCE)')

# PART=NAME runs one of these. Each leaves out only what others hold, so a new test is always in one.
without = $(addprefix --ignore=,$(1))
TESTS_kernels = tests/treebuilder/kernels
TESTS_goals = $(patsubst %,tests/treebuilder/search/test_%.py,goals goal_trees daily everyday)
TESTS_search = tests/treebuilder/search $(call without,$(TESTS_goals))
TESTS_reports = $(addprefix tests/treebuilder/,certificate foreign reports)
TESTS_builder = tests/treebuilder $(call without,$(TESTS_kernels) tests/treebuilder/search $(TESTS_reports))
TESTS_logic = tests/player/page/test_logic.py
TESTS_site = $(patsubst %,tests/player/page/test_%.py,site record safekeeping)
TESTS_reading = $(patsubst %,tests/player/page/test_%.py,picture_reader picture_input friends planner)
TESTS_page = tests/player/page $(call without,$(TESTS_logic) $(TESTS_site) $(TESTS_reading))
TESTS_player = tests/player $(call without,tests/player/page)
TESTS_docs = $(call without,tests/player tests/treebuilder)
PART_TESTS = $(or $(TESTS_$(PART)),$(error PART is one of $(sort $(patsubst TESTS_%,%,$(filter TESTS_%,$(.VARIABLES))))))

# Without bytecode on disk, each process that a test starts would compile our source again.
test: $(VENV)/installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal \
		$(if $(PART),$(PART_TESTS))

lint: $(VENV)/installed-dev $(ESLINT)/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(ESLINT)/node_modules/.bin/eslint --config $(ESLINT)/config.js --max-warnings 0 player/page tests/player/page
	$(ESLINT)/node_modules/.bin/tsc --project $(ESLINT)

# Find the best of all 12,972 openers, and check that it gives the very tree that is shipped.
# Then certify that no opener is better, and check the certificate without the search.
proof: $(VENV)/installed
	$(BUILDER) build --strategy optimal --out build/proof.json
	$(BUILDER) export build/proof.json --format paths > build/proof.txt
	$(BUILDER) export trees/optimal.json --format paths | cmp - build/proof.txt
	$(BUILDER) certify build/proof.json --out build/proof.cert.gz
	$(BUILDER) verify trees/optimal.json --certificate build/proof.cert.gz

# The ten best openers when every word can be the answer. It takes hours, and resumes from CHECKPOINT.
# SCHEDULER=ADDRESS runs it on Dask. The first pass only brings the cutoff down early, as does --below:
# any total will do that ten openers are under.
proof-all: $(VENV)/installed
	mkdir -p $(dir $(CHECKPOINT))
	$(RANK_ALL) --shortlist 600 > /dev/null
	$(RANK_ALL)

# The best openers for the daily trees under today's weights. trees/manifest.toml pins one for each.
daily-openers: $(VENV)/installed
	mkdir -p build
	$(BUILDER) openers --strategy daily --familiar --shortlist 60 --beam 3 --top 5
	$(BUILDER) openers --strategy daily --shortlist 150 --beam 3 --top 5 --format csv > build/finalists.csv
	$(BUILDER) openers --strategy daily --list build/finalists.csv --shortlist 150 --exact --top 1
	$(BUILDER) openers --strategy daily --hard --shortlist 2000 --beam 8 --top 3
	$(BUILDER) openers --strategy daily --hard --familiar --shortlist 600 --beam 8 --top 3

report: $(VENV)/installed-dev
	$(BIN)/python -m treebuilder.scripts.results docs

# Peers and data that are not shipped are given by path: see docs/benchmarks.md.
bench: $(VENV)/installed
	$(BIN)/python -m benchmarks $(ONLY) $(if $(SELBY),--selby $(SELBY)) \
		$(if $(DODDLE),--doddle $(DODDLE)) $(if $(LIKELY),--likely $(LIKELY)) \
		$(if $(OLDER),--older $(OLDER)) $(if $(DAYS),--days $(DAYS)) \
		$(if $(PICTURES),--pictures $(PICTURES)) $(if $(wildcard $(CHECKPOINT)),--checkpoint $(CHECKPOINT))

$(ESLINT)/node_modules: $(ESLINT)/package.json
	npm install --prefix $(ESLINT) --no-package-lock --no-audit --no-fund
	touch $@

# venv keeps the links to an older Python that it finds, so those go first.
$(VENV)/installed: pyproject.toml
	@test -x $(BIN)/pip && $(BIN)/python $(IS_NEW_ENOUGH) || { \
		$(PYTHON) $(IS_NEW_ENOUGH) || { echo "Python 3.11 or later is needed, and $(PYTHON) is not:" \
			"name one, as in make PYTHON=python3.12" >&2; exit 1; }; \
		test ! -f $(VENV)/pyvenv.cfg || rm -f $(BIN)/python*; \
		$(PYTHON) -m venv $(VENV); }
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
