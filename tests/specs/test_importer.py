import pytest
import yaml

import specs
from specs.documents import parse_yaml
from specs.importer import import_pages
from specs.importer.page import read_page
from specs.schema import read_spec
from tests.helpers import ROOT

A2, OLD = "<term>Atlas A2 训练系列产品/Atlas A2 推理系列产品</term>", "<term>Atlas 训练系列产品</term>"
TABLE = """<table><tr><th>参数名</th><th>输入/输出</th><th>数据类型</th><th>维度(shape)</th></tr>
<tr><td>x</td><td>输入</td><td>FLOAT、FLOAT16、BFLOAT16</td><td>1-8</td></tr>
<tr><td>index</td><td>输入</td><td>INT32、INT64</td><td>1</td></tr>
<tr><td>y</td><td>输出</td><td>与x一致</td><td>-</td></tr></table>"""
BULLETS = f"""- x(aclTensor*，计算输入)：支持非连续的Tensor。
  - {A2}：数据类型支持FLOAT、BFLOAT16。
- index(aclTensor*，计算输入)：数据类型支持INT32、INT64。
- y(aclTensor*，计算输出)：数据类型与x一致。"""
ALL, INDEX = ("float32", "float16", "bfloat16"), ("int32", "int64")


def page(body):
    return f"""## 产品支持情况
- {A2}：支持
- {OLD}：支持
- <term>Atlas 推理系列产品</term>：不支持
## 函数原型
aclnnStatus aclnnPickGetWorkspaceSize(const aclTensor *x, const aclTensor *index, aclTensor* y, uint64_t* s, aclOpExecutor** e)
## aclnnPickGetWorkspaceSize
{body}
- 返回值：161001
## 调用示例
- {OLD}：不支持FLOAT。
aclnnStatus aclnnOtherGetWorkspaceSize(int a, int b, int c)
"""


def dtypes(body, product="atlas-training"):
    (imported,) = read_page(page(body), "pick.md")
    spec = read_spec(parse_yaml(yaml.safe_dump(imported.document)), "test")
    return [each.dtypes.get(product) for each in spec.parameters]


@pytest.mark.parametrize(
    ("note", "x", "index"),
    [
        ("不支持BFLOAT16数据类型。", ALL[:2], INDEX),
        ("数据类型支持FLOAT。", ALL[:1], INDEX),
        ("参数`index`的数据类型仅支持INT32。", ALL, INDEX[:1]),
        ("x额外支持DOUBLE，index不支持INT64。", (*ALL, "float64"), INDEX[:1]),
        ("x在某种配置中可以支持BFLOAT16以外的内容。", None, INDEX),
        ("当index为INT32时，x仅支持FLOAT。", None, INDEX),
        ("FLOAT16输入超过1000会损失精度。", ALL, INDEX),
    ],
)
def test_a_note_touches_only_its_product_and_parameters(note, x, index):
    body = f"{TABLE}\n- {OLD}：{note}"
    assert dtypes(body) == [x, index, x]
    assert dtypes(body, "atlas-a2") == [ALL, INDEX, ALL]


def test_the_bullet_layout():
    assert dtypes(BULLETS, "atlas-a2") == [("float32", "bfloat16"), INDEX, ("float32", "bfloat16")]
    assert dtypes(BULLETS) == [None, INDEX, None]


def test_an_imported_edition_can_be_queried(aclref, tmp_path):
    (tmp_path / "aclnnPick.md").write_text("\ufeff" + page(TABLE).replace("\n", "\r\n"), encoding="utf-8")
    assert "settled for 1 (100.0%)" in aclref("spec import . --edition mine")
    assert "edition mine" in aclref("spec supports aclnnPick --product a2 --dtype bf16 --spec-dir editions")
    aclref("spec supports aclnnPick --product a3 --spec-dir editions", status=4)
    assert "--force" in aclref("spec import . --edition mine", status=2)


def test_the_shipped_edition_is_what_the_importer_writes(vendor):
    edition = import_pages(vendor / "pages/2026-08")
    assert edition.files == {path.stem: path.read_text() for path in (ROOT / "specs/2026-08").glob("*.yaml")}
    assert sum(map(len, edition.unsettled.values())) <= len(edition.files) / 10


def test_the_shipped_edition_holds_no_sentence_of_the_pages():
    for api in specs.apis("2026-08"):
        assert specs.lookup(api, edition="2026-08").parameters
        assert not any("\u4e00" <= each <= "\u9fff" for each in (ROOT / f"specs/2026-08/{api}.yaml").read_text())
