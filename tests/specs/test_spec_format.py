import pytest

import specs
from specs.documents import parse_yaml
from specs.schema import read_spec
from tests.helpers import FROZEN

SAMPLE = (FROZEN / "specs-with-combinations" / "aclnnScaledRound.yaml").read_text()


def read(text):
    return read_spec(parse_yaml(text), "test")


def test_the_frozen_sample_opens_whole():
    spec = read(SAMPLE)
    assert spec.url == "https://example.com/aclnnScaledRound.md"
    assert spec.excepted_models == {"atlas-a2": ("Atlas 800I A2", "A200I A2 Box")}
    assert spec.limits == ("x", "constraints")
    assert [parameter.values for parameter in spec.parameters] == [(), ("rint", "floor"), (-1, 0, 2), (0.5, 2.0), ()]
    assert list(spec.combinations) == ["atlas-a2"]
    table = spec.combinations["atlas-a2"]
    assert table.parameters == ("x", "out")
    assert table.rows == (("float16", "float16"), ("bfloat16", "float16"), ("float32", None))


@pytest.mark.parametrize(
    ("dtypes", "allowed"),
    [
        ({"x": "bfloat16", "out": "float16"}, True),
        ({"x": "bfloat16", "out": "float32"}, False),
        ({"x": "float32", "out": "float16"}, True),
        ({"x": "int8"}, False),
        ({"out": "float32"}, True),
    ],
)
def test_combinations_leave_free_what_a_row_or_a_call_omits(dtypes, allowed):
    assert read(SAMPLE).combinations["atlas-a2"].allows(dtypes) is allowed


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("https://example.com/", "javascript:", "url: expected an address that starts with https://"),
        ("[x, constraints]", "[xx]", "limits: unknown place 'xx'"),
        ("{x: float32}", "{y: float32}", "combinations: atlas-a2: row 2: unknown parameter 'y'"),
        ("{x: float32}", "{x: float33}", "row 2: x: unknown dtype 'float33'"),
        ("{x: float32}", "{x: []}", "row 2: x: expected a dtype"),
        ("[-1, 0, 2]", "[1.5]", "digits: values: expected a 64-bit whole number"),
    ],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(specs.InputError) as error:
        read(SAMPLE.replace(old, new))
    assert message in str(error.value)


def test_combinations_that_would_multiply_out_of_hand_are_refused():
    names = [f"x{position}" for position in range(40)]
    parameters = ", ".join(f"{{name: {name}, ctype: aclTensor*, role: input}}" for name in names)
    row = ", ".join(f"{name}: [float16, float32]" for name in names)
    with pytest.raises(specs.InputError, match="more combinations than the limit"):
        read(f"{{format: 1, api: a, source: s, support: yes, parameters: [{parameters}], combinations: [{{{row}}}]}}")
