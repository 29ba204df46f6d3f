"""A case has the dtypes that its id names."""

import pytest

import specs
from conformance.cases.sweeps import suite_entries
from refops.interface import dtype_of


@pytest.mark.parametrize("api", ["Gather", "PreluBackward", "Mm", "GroupedMatmulV4"])
def test_every_dtype_in_an_id_is_in_its_case(api):
    spec = specs.lookup(api)
    entries = [entry for entry in suite_entries(spec, "atlas-a2", "standard") if "=" in entry.id.split("/")[2]]
    assert entries
    for entry in entries:
        first, *others = entry.id.split("/")[2].split(",")
        named = {spec.inputs[0].name: first} | dict(other.split("=") for other in others)
        args = entry.build().args
        assert {name: dtype_of(args[name]) for name in named} == named, entry.id
