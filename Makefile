PYTHON ?= python3
VENV ?= .venv
PRODUCTS = atlas-training atlas-inference atlas-200i-500-a2 atlas-a2 atlas-a3 ascend-950
BIN = $(VENV)/bin

.PHONY: report test lint docs

# Every product is run even if one fails; the index then sets the exit status.
report: $(VENV)/installed
	@for product in $(PRODUCTS); do \
		$(BIN)/aclref run --target sim --product $$product --out reports/$$product \
			--baseline reports/baselines/sim-$$product.yaml || [ $$? = 1 ] || exit 2; \
	done
	$(BIN)/aclref report $(addprefix reports/,$(PRODUCTS)) --out reports

test: $(VENV)/installed
	$(BIN)/python -m pytest -q -n 2

lint: $(VENV)/installed
	$(BIN)/python -m pip install -q -e '.[dev]'
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: $(VENV)/installed
	$(BIN)/python docs/list_operators.py > docs/operators.md

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q -e '.[test]'
	touch $@
