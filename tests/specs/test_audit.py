import json
from pathlib import Path

import pytest

import specs
from conformance.audit.calls import find_calls
from conformance.audit.sources import read_sources

LAUNCH = """\
#  define LAUNCH(CTX, OP, ...) /* both phases,
    in turn */ \\
    do { aclnn##OP##GetWorkspaceSize(__VA_ARGS__); \\
         aclnn ## OP(CTX.stream()); } while (0)
"""


def calls_in(directory, files):
    for name, text in files.items():
        (directory / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return find_calls(read_sources([directory / name for name in files]), specs.apis())


@pytest.mark.parametrize(
    ("code", "apis"),
    [
        ("aclnnAddGetWorkspaceSize(a); aclnnAdd(w); f(&aclnnMul);", "Add Mul"),
        ('// aclnnAdd(a)\n/* aclnnSub(\n) */ log("aclnnMul failed // "); char c = \'"\'; aclnnCos(a);', "Cos"),
        ('#include <aclnnop/aclnn_add.h>\n#include "aclnnop/aclnn_mul.h"\naclnn_add(a);', ""),
        ("aclnnStatus aclnnRet = aclnnInit(0); aclnnFinalize(); CHECK(aclnnRet);", ""),
        ("aclnnStatus aclnnAddGetWorkspaceSize(aclTensor *x);\nACLNN_API aclnnStatus aclnnAdd(void *w);", ""),
        ("aclnnMineGetWorkspaceSize(a); aclnnMine(w);", "Mine"),
        ('dlsym(lib, "aclnnAddGetWorkspaceSize");', "Add"),
        ("EXEC(aclnnAdd, a); EXEC(aclnnMine, aclnnResult);", "Add Mine"),
        ("#if 0\naclnnAdd(a);\n#ifdef X\n#else\naclnnSub(a);\n#endif\n#else\naclnnMul(a);\n#endif", "Mul"),
        (LAUNCH + "LAUNCH(get(a, b), Add, x);\nLAUNCH(c,\n  Mine, x);", "Add Mine"),
        (LAUNCH + "#define UNARY(NAME) LAUNCH(c, NAME, x); LAUNCH(c, Inplace##NAME)\nUNARY(Cos)", "Cos InplaceCos"),
        (LAUNCH + "#define FORWARD(...) LAUNCH(c, __VA_ARGS__)\nFORWARD(Sin, x)", "Sin"),
        (LAUNCH + "#define WIDEN(x) LAUNCH(c, Cast, x)", "Cast"),
        ("#define JOIN(a, b) a##b\n#define RUN(op) JOIN(aclnn, op)()\nRUN(Neg); JOIN(my, Add);", "Neg"),
        ('#define FIND(op) dlsym(h, "aclnn" #op "GetWorkspaceSize")\nFIND(Exp);', "Exp"),
        ('#define EXEC(api, ...) find(#api "GetWorkspaceSize")\nEXEC(aclnnMine, a);', "Mine"),
        ("DEFINED_ELSEWHERE_ACLNN_OP(c, Add, x); REGISTER(Mul);", "Add"),
        ("#define A(x) B(x##x)\n#define B(x) A(x##x) aclnn##x\nA(1)", ""),
    ],
)
def test_calls_in_c(tmp_path, code, apis):
    assert list(calls_in(tmp_path, {"a.cpp": code}).places) == [f"aclnn{api}" for api in apis.split()]


def test_calls_in_scripts_and_tables(tmp_path):
    script = '"""aclnnSub(a)\n"""\nlib.aclnnAdd(w)  # aclnnMul\ngetattr(lib, f"aclnn{name}")\naclnnThing = 1'
    calls = calls_in(tmp_path, {"a.py": script, "ops.yaml": "- exec: aclnnCos, self\n- exec: aclnnMine"})
    assert list(calls.places) == ["aclnnAdd", "aclnnCos", "aclnnMine"]
    assert (calls.built_at_run_time, calls.other_names) == ([f"{tmp_path}/a.py:4"], {"aclnnThing"})


def test_a_header_that_was_not_given_lends_its_macros_but_not_its_calls(tmp_path):
    (tmp_path / "launch.h").write_text(LAUNCH + '#include "launch.h"\naclnnMul(w);')
    calls = calls_in(tmp_path, {"a.cpp": '#include "launch.h"\n/*\n*/\n#define F(x) \\\n x\nLAUNCH(c, Add);'})
    assert calls.places == {"aclnnAdd": [f"{tmp_path}/a.cpp:6"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_list_as_people_save_it(tmp_path, encoding):
    lines = [
        "Abs",
        "# 算子 aclnnSub",
        "",
        " ACLNNADD ",
        "aclnnCos,aclnnMine;3",
        "    U aclnnMulGetWorkspaceSize",
        "U aclnnInit",
    ]
    calls = calls_in(tmp_path, {"list.txt": "\r\n".join(lines).encode(encoding)})
    assert list(calls.places) == ["aclnnAbs", "aclnnAdd", "aclnnCos", "aclnnMine", "aclnnMul"]


def test_the_exit_status_is_the_worst_answer(aclref):
    Path("src/.git").mkdir(parents=True)
    Path("src/.git/old.c").write_text("aclnnMineGetWorkspaceSize();")
    Path("src/README.md").write_text("aclnnMineGetWorkspaceSize")
    Path("src/a.cc").write_text("aclnnSigmoid(w);\naclnnAdd(w);")
    Path("own.txt").write_text("aclnnMine")
    assert "2 APIs on atlas-a2: 2 yes" in aclref("spec audit src --product a2")
    assert "no edition has aclnnMine" in aclref("spec audit src own.txt --product a2", status=4)
    aclref("spec audit src own.txt --product a2 --ignore mi*")
    assert "src/a.cc:2: no: atlas-inference lacks aclnnAdd" in aclref("spec audit src own.txt --product 310p", status=1)
    assert "does not cover aclnnAdd" in aclref("spec audit src --product a2 --edition baseline", status=4)


def test_json(aclref):
    Path("a.c").write_text("aclnnSigmoid(w);\naclnnPermute(w);")
    report = json.loads(aclref("spec audit a.c --product 310p --json", status=1))
    permute, sigmoid = report["apis"]
    assert (report["answer"], permute["answer"], permute["accepted_beyond_page"]) == ("no", "no", True)
    assert (sigmoid["answer"], sigmoid["reference"], sigmoid["places"]) == ("yes", True, ["a.c:1"])
    assert "float16" in sigmoid["dtypes"] and "bfloat16" not in sigmoid["dtypes"]
    assert "refuses bfloat16" in sigmoid["errata"][0]
    aclref("spec audit a.c --product 310p --ignore aclnnPermute --dtype bf16", status=1)


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "a.c: No such file"), (b"\x7fELF\0", "not a text file"), (b"int main();", "found no aclnn call")],
)
def test_an_audit_of_nothing_is_an_error(aclref, content, words):
    if content:
        Path("a.c").write_bytes(content)
    assert words in aclref("spec audit a.c --product a2", status=2)
