import pytest

import specs
from specs.dtypes import dtype_name, format_name
from specs.products import PRODUCTS, product_name


@pytest.mark.parametrize(
    ("typed", "product"),
    [
        ("A2", "atlas-a2"),
        ("ascend910b3", "atlas-a2"),
        ("Ascend910_9391", "atlas-a3"),
        ("Ascend950PR_9599", "ascend-950"),
        ("Atlas 推理系列产品", "atlas-inference"),
        ("Atlas A2 训练系列产品/Atlas A2 推理系列产品", "atlas-a2"),
        ("Atlas A3 训练系列产品/Atlas 800I A3 推理产品", "atlas-a3"),
        ("Atlas 200I/500 A2 推理产品", "atlas-200i-500-a2"),
        ("昇腾310P", "atlas-inference"),
        ("华为昇腾 ９１０Ｂ４", "atlas-a2"),
        ("Atlas 300I Duo", "atlas-inference"),
        ("300i-duo inference card", "atlas-inference"),
        ("Atlas 800T A2", "atlas-a2"),
        ("Atlas 800I A3 超节点服务器", "atlas-a3"),
        ("Atlas 300T Pro 训练卡（型号：9000）", "atlas-training"),
        ("Atlas 200I DK A2", "atlas-200i-500-a2"),
        ("Atlas 200I SoC A1", "atlas-inference"),
        ("Atlas 350 加速卡", "ascend-950"),
    ],
)
def test_product_names(typed, product):
    assert product_name(typed) == product


def test_no_name_belongs_to_two_products():
    for name, product in PRODUCTS.items():
        assert {product_name(spelling) for spelling in (product.title, *product.aliases, *product.models)} == {name}


@pytest.mark.parametrize(("typed", "product"), [("Ascend910B", "atlas-training"), ("ascend910b", "atlas-a2")])
def test_the_vendors_two_spellings_of_910b_say_how_they_were_read(typed, product):
    with pytest.warns(UserWarning, match=f"reading {typed} as [^;]*{product};"):
        assert product_name(typed) == product


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("910b", "ambiguous"),
        ("昇腾910B", "ambiguous"),
        ("Atlas 300I 推理卡", "Atlas 300I Pro or Atlas 300I Duo"),  # an Ascend 310, which has no aclnn
        ("Atlas 800", "Atlas 800T A2"),
        ("server", "choose from atlas-training"),
    ],
)
def test_a_name_that_leaves_the_product_open_is_refused(typed, words):
    with pytest.raises(specs.InputError, match=words):
        product_name(typed)


def test_names_of_dtypes_and_formats():
    assert {dtype_name(typed) for typed in ("FLOAT16", "fp16", "DT_FLOAT16")} == {"float16"}
    assert (dtype_name("BF16"), dtype_name("ACL_FLOAT")) == ("bfloat16", "float32")
    assert (format_name("nz"), format_name("ACL_FORMAT_NCHW")) == ("FRACTAL_NZ", "NCHW")
