import pytest

from refops.dtypes.scalars import promote_scalar


@pytest.mark.parametrize(
    ("tensor", "scalar", "before_950", "on_950"),
    [
        ("float16", "float64", "float16", "float16"),
        ("int8", "int64", "int8", "int8"),
        ("uint32", "int64", "uint32", "uint32"),
        ("bool", "int16", "int16", "int16"),
        ("int32", "float64", "float64", "float32"),
        ("int64", "float16", "float16", "float32"),
        ("float32", "complex128", "complex128", "complex64"),
        ("float64", "complex64", "complex128", "complex128"),
        ("float16", "complex64", "complex64", "complex64"),
        ("uint16", "float32", None, None),
        ("bool", "uint64", None, None),
    ],
)
def test_a_scalar_counts_only_if_its_category_is_higher(tensor, scalar, before_950, on_950):
    assert promote_scalar(tensor, scalar, "atlas-a2") == before_950
    assert promote_scalar(tensor, scalar, "ascend-950") == on_950
