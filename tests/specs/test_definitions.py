"""Specs from OpDefs and msopgen's JSON."""

import json
from pathlib import Path

import pytest

from specs.documents import parse_yaml
from specs.importer.custom import import_definitions
from specs.schema import read_spec

A2, INFERENCE = "atlas-a2", "atlas-inference"
X_AND_Y = 'this->Input("x").DataType({ge::DT_FLOAT}); this->Output("y").DataType({ge::DT_FLOAT});'
ON_A2 = 'this->AICore().AddConfig("ascend910b");'


def op_def(body, before="", name="My"):
    return f"""#include "register/op_def_registry.h"
    namespace ops {{ {before}
    class {name} : public OpDef {{
    public:
        explicit {name}(const char *name) : OpDef(name) {{ {body} }}
    }};
    OP_ADD({name});
    }}"""


@pytest.fixture
def imported(tmp_path):
    def read(source, name="my_def.cpp"):
        (tmp_path / name).write_bytes(source.encode())
        return import_definitions([tmp_path / name])

    return read


def specs_of(result):
    assert not result.unread
    return {api: read_spec(parse_yaml(text), "") for api, text in result.files.items()}


def prototype(spec):
    return ", ".join(f"{parameter.ctype} {parameter.name}" for parameter in spec.parameters)


def test_the_signature_is_the_generators(imported):
    body = """
        this->Input("kv_cache").DataType({ge::DT_FLOAT});
        this->Input("Bias").ParamType(OPTIONAL).DataType({ge::DT_FLOAT}).AutoContiguous();
        this->Input("parts").ParamType(DYNAMIC).DataType({ge::DT_FLOAT});
        this->Input("lengths").ValueDepend(REQUIRED).DataType({ge::DT_INT64});
        this->Input("alpha").Scalar().To("kv_cache");
        this->Output("kv_cache").DataType({ge::DT_FLOAT});
        this->Output("row_sum").ParamType(OPTIONAL).Follow("kv_cache");
        this->Attr("scale").AttrType(OPTIONAL).Float(1.0 / 8);
        this->Attr("layout").AttrType(OPTIONAL).String("B;{S");
        this->Attr("axes").ListInt();
        this->Attr("fast").AttrType(OPTIONAL).Version(2).Bool(false);
    """
    found = specs_of(imported(op_def(body + ON_A2)))
    inputs = (
        "aclTensor* kvCacheRef, aclTensor* biasOptional, aclTensorList* parts, aclIntArray* lengths, "
        "aclScalar* alpha, double scale, char* layoutOptional, aclIntArray* axes"
    )
    assert {api: prototype(spec) for api, spec in found.items()} == {
        "aclnnMy": f"{inputs}, aclTensor* rowSumOutOptional",
        "aclnnMyV2": f"{inputs}, bool fast, aclTensor* rowSumOutOptional",
    }
    spec = found["aclnnMy"]
    assert [output.name for output in spec.outputs] == ["kvCacheRef", "rowSumOutOptional"]
    assert [p.name for p in spec.parameters if p.optional] == [p.name for p in spec.parameters if "Optional" in p.name]
    assert [parameter.name for parameter in spec.parameters if parameter.noncontiguous] == ["biasOptional"]
    assert not spec.parameter("alpha").dtypes


def test_combinations_go_by_product(imported):
    before = """
        #define HALVES ge::DT_FLOAT16, \\
                       ge::DT_BF16  // }
        static const std::vector<ge::DataType> inputs = {HALVES, ge::DT_INT8, ge::DT_INT8};
        static OpAICoreConfig Older() {
            OpAICoreConfig config;
            for (auto name : {"x", "scale"}) { config.Input(name).DataType({ge::DT_FLOAT16}).FormatList({FORMAT_ND}); }
            config.Output("y").DataType({ge::DT_FLOAT16}).Format({ge::FORMAT_ND});
            return config;
        }"""
    body = """
        std::vector<ge::Format> formats(inputs.size(), ge::FORMAT_ND);
        this->Input("x").DataType(inputs).Format(formats);
        this->Input("scale").DataTypeList({ge::DT_FLOAT, ge::DT_FLOAT16});
        /* this->Input("unused"); */
        this->Output("y").DataType({HALVES, HALVES}).Format({FORMAT_ND, FORMAT_ND, FORMAT_ND, FORMAT_FRACTAL_NZ});
        this->AICore().SetTiling(optiling::Tiling).AddConfig("ascend910b").AddConfig("kirinx90");
        this->AICore().AddConfig("ascend310p", Older());
    """
    result = imported("\ufeff" + op_def(body, before).replace("\n", "\r\n"))
    spec = specs_of(result)["aclnnMy"]
    assert [product for product, supported in spec.supported.items() if supported] == [INFERENCE, A2]
    pairs = [("float16", "float16"), ("bfloat16", "bfloat16"), ("int8", "float16")]
    assert set(spec.combinations[A2].rows) == {(x, scale, y) for x, y in pairs for scale in ("float32", "float16")}
    assert [spec.dtypes(name, INFERENCE) for name in ("x", "scale", "out")] == [("float16",)] * 3
    assert result.notes == ["My: left out combinations with a private format"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (op_def(X_AND_Y + "if (newer) { Add(); }" + ON_A2), "line 5: aclref cannot follow this `if`"),
        (op_def(X_AND_Y + "\n#ifdef NEW\n" + ON_A2 + "\n#endif\n"), "conditional compilation"),
        (op_def(X_AND_Y + "AddInputs(*this);" + ON_A2), "AddInputs is not defined in this file"),
        (op_def(X_AND_Y + 'this->Input("z").DataType(TYPES);' + ON_A2), "TYPES is not defined in this file"),
        (op_def("auto t = {DT_FLOAT}; t.push_back(DT_BF16);" + ON_A2), "cannot follow push_back()"),
        (op_def(X_AND_Y + 'Input("z").DataType({DT_FLOAT, DT_BF16});' + ON_A2), "1 dtypes for x but 2 dtypes for z"),
        (op_def(X_AND_Y + 'Attr("shapes").ListListInt();' + ON_A2), "shapes is of type 'listlistint'"),
        (op_def(X_AND_Y + 'this->AICore().AddConfig("kirinx90");'), "names only kirinx90"),
        (op_def(X_AND_Y.replace('"x"', '""') + ON_A2), "the name '' is not a C identifier"),
        (op_def(X_AND_Y), "no AICore() configuration"),
        (op_def("Again();" + ON_A2, "void Again() { Again(); }"), "past the limit"),
        (op_def(X_AND_Y + ON_A2)[:-1], "line 2: this { is never closed"),
        ("(" * 10_000, "nested deeper than the limit"),
        ("int main() {}", "no class derives from OpDef"),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_followed_is_not_guessed(imported, source, cause):
    result = imported(source)
    assert not result.files
    assert "my_def.cpp: " in result.unread[0]
    assert cause in result.unread[0]


MSOPGEN = {
    "op": "My",
    "language": "cpp",
    "input_desc": [
        {"name": "x", "param_type": "dynamic", "format": ["ND", "ND"], "type": ["fp16", "int8"]},
        {"name": "row_index", "param_type": "optional", "format": ["ND"], "type": ["int32"]},
    ],
    "attr": [{"name": "axes", "param_type": "optional", "type": "list_int", "default_value": [0]}],
    "output_desc": [{"name": "y", "param_type": "required", "format": "ND, ND", "type": "float, int32"}],
}


def test_msopgen_json(imported):
    spec = specs_of(imported(json.dumps([MSOPGEN]), "my.json"))["aclnnMy"]
    assert prototype(spec) == "aclTensorList* x, aclTensor* rowIndexOptional, aclIntArray* axesOptional, aclTensor* out"
    assert spec.combinations[A2].rows == (("float16", "float32"), ("int8", "int32"))
    assert spec.dtypes("rowIndexOptional", INFERENCE) == ("int32",)


def test_one_bad_definition_does_not_stop_the_rest(aclref):
    bad = json.loads(json.dumps(MSOPGEN).replace("fp16", "fp61").replace("My", "Bad"))
    Path("ops.json").write_text(json.dumps([bad, MSOPGEN]))
    Path("op_host").mkdir()
    Path("op_host/own.cpp").write_text(op_def(X_AND_Y + ON_A2, name="Own"))
    Path("op_host/gbk_def.cpp").write_bytes("// 算子".encode("gbk"))
    output = aclref("spec import . --edition mine")
    assert "ops.json: operator 1: input_desc: x: type: unknown dtype 'fp61'" in output
    assert "gbk_def.cpp: byte 3 is not UTF-8" in output
    assert "read 2 of 4 operators" in output
    assert "float32" in aclref("spec show aclnnOwn --spec-dir editions")

    assert "--force" in aclref("spec import ops.json --edition mine", status=2)
    assert "unknown dtype" in aclref("spec import ops.json --edition mine --force", status=2)
    assert sorted(path.name for path in Path("editions/mine").iterdir()) == ["aclnnMy.yaml", "aclnnOwn.yaml"]
