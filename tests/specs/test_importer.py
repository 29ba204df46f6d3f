import pytest
from hypothesis import given
from hypothesis import strategies as st

from specs.documents import parse_yaml
from specs.importer import import_pages
from specs.importer.differences import differences, with_differences
from specs.importer.draft import Draft
from specs.importer.markup import html_rows
from specs.importer.page import Page
from specs.importer.ranks import read_ranks
from specs.importer.values import read_values
from specs.importer.writing import to_document, to_yaml
from specs.schema import read_spec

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


def read(markdown):
    found = Page(markdown)
    return read_spec(parse_yaml(to_yaml(to_document(found.read(found.apis[0]), "pick.md"))), "test")


def dtypes(body, product="atlas-training"):
    return [parameter.dtypes.get(product) for parameter in read(page(body)).parameters]


@pytest.mark.parametrize(
    ("note", "x", "index"),
    [
        ("不支持BFLOAT16数据类型。", ALL[:2], INDEX),
        ("数据类型支持FLOAT。", ALL[:1], INDEX),
        ("参数`index`的数据类型仅支持INT32。", ALL, INDEX[:1]),
        ("x额外支持DOUBLE，index不支持INT64。", (*ALL, "float64"), INDEX[:1]),
        ("x在某种配置中可以支持BFLOAT16以外的内容。", None, INDEX),
        ("当index为INT32时，x仅支持FLOAT。", None, INDEX),
        ("x、index不支持INT32、INT64。", ALL, None),
        ("FLOAT16输入超过1000会损失精度。", ALL, INDEX),
    ],
)
def test_a_note_touches_only_its_product_and_parameters(note, x, index):
    body = f"{TABLE}\n- {OLD}：{note}"
    assert dtypes(body) == [x, index, x]
    assert dtypes(body, "atlas-a2") == [ALL, INDEX, ALL]


def test_a_note_under_a_parameters_label_concerns_that_parameter_alone():
    assert dtypes(f"{TABLE}\n- index输入，功能使用限制如下：\n  - {OLD}：数据类型支持INT32、FLOAT。") == [
        ALL,
        ("int32", "float32"),
        ALL,
    ]


def test_two_lists_for_one_product_that_disagree_leave_it_unknown():
    assert dtypes(f"{TABLE}\n- {OLD}：\n  - x支持FLOAT\n  - x支持FLOAT16") == [None, INDEX, None]


def test_a_tensor_that_one_product_does_not_use():
    spec = read(page(f"{TABLE}\n- {OLD}：index 为预留参数，当前版本不支持，传空指针即可。"))
    assert spec.parameter("index").optional and (spec.dtypes("index", "910"), spec.dtypes("index", "a2")) == ((), INDEX)


@pytest.mark.parametrize(
    ("note", "optional", "listed"),
    [
        ("- indexOptional不能为空。", False, INDEX),
        ("- indexOptional必须为空。", True, ()),
        ("- 当x很大时：\n  - indexOptional不能为空。", True, INDEX),
        (f"- {OLD}：indexOptional必须为空。", True, INDEX),
    ],
)
def test_only_a_constraint_on_all_calls_settles_an_optional_parameter(note, optional, listed):
    index = read(page(f"{TABLE}\n{note}").replace("*index", "*indexOptional")).parameter("indexOptional")
    assert (index.optional, index.dtypes["atlas-a2"]) == (optional, listed)


@pytest.mark.parametrize(
    ("constraint", "values"),
    [
        ("- mode只支持0和2。", (0, 2)),
        (f"- {OLD}：mode只支持0。", (0, 1, 2)),
        ("- 当x很大时：\n  - mode只支持0。", (0, 1, 2)),
    ],
)
def test_only_a_constraint_on_all_calls_narrows_the_values(constraint, values):
    body = f"{BULLETS}\n- mode(int64_t，计算输入)：支持0、1、2。\n## 约束说明\n{constraint}"
    assert read(page(body).replace("aclTensor* y", "int64_t mode, aclTensor* y")).parameter("mode").values == values


def test_the_bullet_layout():
    assert dtypes(BULLETS, "atlas-a2") == [("float32", "bfloat16"), INDEX, ("float32", "bfloat16")]
    assert dtypes(BULLETS) == [None, INDEX, None]


def test_an_imported_edition_can_be_queried(aclref, tmp_path):
    (tmp_path / "aclnnPick.md").write_text("\ufeff" + page(TABLE).replace("\n", "\r\n"), encoding="utf-8")
    assert "settled for 1 (100.0%)" in aclref("spec import . --edition mine")
    assert "edition mine" in aclref("spec supports aclnnPick --product a2 --dtype bf16 --spec-dir editions")
    aclref("spec supports aclnnPick --product a3 --spec-dir editions", status=4)
    assert "--force" in aclref("spec import . --edition mine", status=2)


def test_a_bare_list_under_a_parameter_is_its_dtypes():
    assert dtypes(BULLETS.replace("：数据类型支持FLOAT、BFLOAT16", "：FLOAT、INT8"), "atlas-a2")[0] == (
        "float32",
        "int8",
    )


def test_a_condition_in_a_description_does_not_reach_the_lists_under_it():
    body = BULLETS.replace("支持非连续的Tensor。", "当输入为空时，输出为0。支持非连续的Tensor。")
    assert dtypes(body, "atlas-a2")[0] == ("float32", "bfloat16")


@pytest.mark.parametrize("product", ["Atlas 200/300/500 推理产品", "Kirin X90 处理器系列产品", "昇腾910_95 AI处理器"])
def test_a_note_on_another_product_reaches_no_other(product):
    assert dtypes(f"{TABLE}\n- <term>{product}</term>：不支持BFLOAT16。") == [ALL, INDEX, ALL]


def test_a_products_details_outlast_those_inside_them():
    body = f"{TABLE}\n<details>\n<summary>{OLD}</summary>\n<details>\n</details>\n- 不支持BFLOAT16。\n</details>"
    assert (dtypes(body)[0], dtypes(body, "atlas-a2")[0]) == (ALL[:2], ALL)


@pytest.mark.parametrize("level", ["#", "###", "####"])
def test_sections_are_found_at_any_heading_level(level):
    markdown = page(TABLE).replace("aclTensor* y", "const aclTensor* y").replace("## ", f"{level} ")
    spec = read(markdown)
    assert (spec.parameter("y").role, spec.dtypes("y", "a2"), spec.statuses) == ("output", ALL, (161001,))


@pytest.mark.parametrize(
    ("declaration", "role"),
    [
        ("aclTensor* out", "output"),
        ("const aclTensor* out", "output"),
        ("aclTensor* y", "output"),
        ("aclTensor* yRef", "inout"),
    ],
)
def test_an_output_that_the_table_calls_an_input(declaration, role):
    name = declaration.split()[-1]
    markdown = (
        page(TABLE).replace("aclTensor* y", declaration).replace("<td>y</td><td>输出", f"<td>{name}</td><td>输入")
    )
    assert [parameter.role for parameter in read(markdown).parameters] == ["input", "input", role]


@pytest.mark.parametrize("order", [1, -1])
def test_a_product_has_an_api_if_one_of_its_models_does(order):
    rows = ["| Atlas A2 训练系列产品 | √ |", "| Atlas 800I A2 推理产品 | × |", "| A200I A2 Box 异构组件 | × |"][::order]
    spec = read(page(TABLE).replace(f"- {A2}：支持", "\n".join(["| 产品 | 是否支持 |", *rows])))
    assert spec.support("a2") == "yes"
    assert set(spec.excepted_models["atlas-a2"]) == {"Atlas 800I A2", "A200I A2 Box"}


def test_a_stray_cell_after_the_mark_does_not_count():
    table = "| 产品 | 是否支持 |\n| Atlas A2 训练系列产品 | √ | × |"
    assert read(page(TABLE).replace(f"- {A2}：支持", table)).support("a2") == "yes"


def test_newer_spellings_of_products():
    spec = read(page(TABLE).replace(A2, "<term>Ascend 950PR&950DT系列产品</term>、<term>Atlas A3/A2 系列产品</term>"))
    assert [spec.support(product) for product in ("950", "a3", "a2", "310b")] == ["yes", "yes", "yes", "unlisted"]


COMBINATIONS = "  | x数据类型 | index数据类型 |\n  |-|-|\n  | FLOAT/FLOAT16 | INT32 |\n  | FLOAT | INT64/null |"


def test_a_products_table_narrows_its_lists_and_gives_its_combinations():
    spec = read(page(f"{TABLE}\n- {OLD}：支持以下组合：\n{COMBINATIONS}"))
    assert spec.dtypes("x", "910") == spec.dtypes("y", "910") == ALL[:2] and spec.dtypes("x", "a2") == ALL
    assert list(spec.combinations) == ["atlas-training"]
    assert spec.combinations["atlas-training"].rows == (
        ("float32", "int32"),
        ("float16", "int32"),
        ("float32", "int64"),
    )
    assert spec.parameter("index").optional


@pytest.mark.parametrize("introduction", ["涉及FLOAT的，只支持如下表格：", "量化场景下的组合："])
def test_a_table_for_some_calls_is_not_the_whole_list(introduction):
    spec = read(page(f"{TABLE}\n- {OLD}：{introduction}\n{COMBINATIONS}"))
    assert spec.dtypes("x", "910") == ALL and not spec.combinations and spec.limits


def test_a_table_that_contradicts_a_list_leaves_it_unknown():
    assert dtypes(f"{TABLE}\n- 组合：\n{COMBINATIONS.replace('INT32', 'INT8')}") == [ALL, None, ALL]


@pytest.mark.parametrize(
    ("note", "limits"),
    [
        ("", ()),
        (f"- {OLD}：不支持BFLOAT16。", ()),
        (f"- {OLD}：x的最后一维必须是32的倍数。", ("x",)),
        ("- 返回值：161002\n## 约束说明\n- 确定性计算：\n  - aclnnPick默认确定性实现。\n## 其他", ()),
        ("- 返回值：161002\n## 约束说明\n- 各轴长度之积小于65536。\n## 其他", ("constraints",)),
    ],
)
def test_limits_name_only_what_the_spec_cannot_hold(note, limits):
    assert read(page(f"{TABLE}\n{note}")).limits == limits


@pytest.mark.parametrize(
    ("cell", "ranks"),
    [
        ("2-4", (2, 3, 4)),
        ("不超过3维", (0, 1, 2, 3)),
        ("[0,2]", (0, 1, 2)),
        ("[1,8]", None),
        ("(B, N, S, D)。(B, S, H)", (3, 4)),
        ("[BSND]、[TND]", (3, 4)),
        ("2维：(T,D)、3维：(B,S,D)", (2, 3)),
        ("shape为4维(B*W, N, S, S)或5维(B, W, N, S, S)", (4, 5)),
        ("(N,C)。N为批大小", (2,)),
        ("(*, m, n)", None),
        ("2-8（ND）、4-8（NZ）", None),
        ("大于1维", None),
    ],
)
def test_ranks(cell, ranks):
    assert read_ranks(cell) == ranks


@pytest.mark.parametrize(
    ("ctype", "prose", "values"),
    [
        ("int64_t", "支持0(none)|1(mean)|2(sum)", (0, 1, 2)),
        ("int64_t", "0：甲。1：乙。2：丙", (0, 1, 2)),
        ("int64_t", "取值0或1。当前仅支持0", (0,)),
        ("int64_t", "有x时生效，取值0或1，当前仅支持1", (1,)),
        ("int64_t", "支持配置值0~3", (0, 1, 2, 3)),
        ("int64_t", "0表示甲，1表示乙，其他表示丙", ()),
        ("int64_t", "在MX量化模式，仅支持32", ()),
        ("int64_t", "仅支持2维", ()),
        ("int64_t", "Atlas A2系列产品：支持16、32。Atlas A3系列产品：不大于768", ()),
        ("char*", "当前支持BSH、BNSD", ("BSH", "BNSD")),
        ("char*", '当类型为40时，支持{"rint", "floor"}。否则仅支持{"rint"}', ("rint", "floor")),
        ("char*", '建议传入"BSH"', ()),
        ("char*", '当前取值只支持"ab,bc->ac"、"a,b->ab"', ()),
    ],
)
def test_the_values_of_an_attribute(ctype, prose, values):
    assert read_values(Draft("mode", ctype), prose) == values


@pytest.mark.parametrize(
    ("span", "second_row"),
    [
        ('rowspan="2"', ["a", "c"]),
        ("rowspan=0", ["a", "c"]),
        ('rowspan="999999999"', ["a", "c"]),
        ('rowspan="x" colspan="0"', ["c"]),
    ],
)
def test_merged_cells(span, second_row):
    assert html_rows(f"<table><tr><td {span}>a</td><td>b</td></tr><tr><td>c</td></tr></table>") == [
        ["a", "b"],
        second_row,
    ]


def test_rows_that_ran_together_come_apart():
    assert dtypes(TABLE.replace("</tr>\n<tr><td>index", "<td>index")) == [ALL, INDEX, ALL]


def test_a_bad_page_is_reported_alone(tmp_path, monkeypatch):
    (tmp_path / "aclnnPick.md").write_text(page(TABLE), encoding="utf-8")
    (tmp_path / "aclnnGbk.md").write_bytes(page(TABLE).encode("gbk"))
    (tmp_path / "aclnnType.md").write_text(
        page(TABLE).replace("Pick", "Type").replace("aclTensor *x", "Thing x"), encoding="utf-8"
    )
    (tmp_path / "aclnnFault.md").write_text(page(TABLE).replace("Pick", "Fault"), encoding="utf-8")
    read_api = Page.read
    monkeypatch.setattr(Page, "read", lambda self, api: [][0] if api == "aclnnFault" else read_api(self, api))
    edition = import_pages(tmp_path)
    assert list(edition.files) == ["aclnnPick"]
    for ignored, cause in zip(edition.ignored, ["not UTF-8", "IndexError", "unknown C type 'Thing'"], strict=True):
        assert cause in ignored


@given(st.data())
def test_a_page_with_a_piece_missing_still_gives_a_valid_spec(data):
    body = f"{TABLE}\n- {OLD}：支持以下组合：\n{COMBINATIONS}\n{BULLETS}"
    start = data.draw(st.integers(0, len(body)))
    end = data.draw(st.integers(start, len(body)))
    assert read(page(body[:start] + body[end:])).outputs


def test_an_api_on_no_product_is_not_settled(tmp_path):
    (tmp_path / "aclnnPick.md").write_text(page(TABLE).replace("：支持", "：不支持"), encoding="utf-8")
    assert import_pages(tmp_path).unsettled == {"no supported product": ["aclnnPick"]}


def test_differences_hold_only_what_differs():
    x, y = {"name": "x", "ranks": "0-8", "optional": True}, {"name": "y"}
    base = {api: {"api": api, "parameters": [x, y]} for api in ("same", "gone", "changed", "reordered")}
    edition = {
        "same": base["same"],
        "new": {"api": "new", "parameters": [y]},
        "changed": {"api": "changed", "parameters": [{"name": "x", "ranks": "1-8"}, y]},
        "reordered": {"api": "reordered", "parameters": [y, x]},
    }
    changes = differences(base, edition)
    assert changes == {
        "gone": None,
        "new": edition["new"],
        "changed": {"parameters": {"x": {"ranks": "1-8", "optional": None}}},
        "reordered": {"parameters": [y, x]},
    }
    assert with_differences(base, changes) == edition
