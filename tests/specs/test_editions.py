"""The shipped editions: facts read from the vendor's pages, and checks over all of them."""

import os
import random
import re
import tarfile

import pytest

import specs
from specs import catalog
from specs.fallback import Borrowed, with_fallback
from specs.importer import shipped
from specs.importer.page import Page
from specs.importer.prototypes import find_prototypes, read_arguments
from specs.importer.writing import to_document, to_yaml
from specs.index import INDEX_PATH
from specs.schema import read_spec

EDITIONS = ["baseline", "8.5.0", "9.0.0", "9.1.0", "transformer", "2026-08"]
WRITE_NOTHING = {"aclnnSleep", "aclnnElasticReceivableTest", "aclnnMoeDistributeBufferReset"}
# Declared without const, although their pages describe them as inputs.
WRITABLE_INPUTS = {
    "BatchNormElemt.mean", "BatchNormElemt.invstd", "BatchNormElemtBackward.counter", "IndexCopy.selfRef",
    "InplaceAtan2.other", "NLLLoss2dBackward.totalWeight", "QuantizedBatchNorm.weight", "QuantizedBatchNorm.bias",
    "SoftmaxCrossEntropyWithLogits.labels", "GroupedMatmulFinalizeRouting.w", "GroupedMatmulFinalizeRoutingV2.x2",
    "GroupedMatmulFinalizeRoutingWeightNzV2.x2",
}  # fmt: skip


@pytest.fixture(scope="module")
def documents():
    return shipped.read_editions()


@pytest.fixture(scope="module")
def every_spec():
    return [specs.lookup(api, edition=edition) for edition in EDITIONS for api in specs.apis(edition)]


def test_the_index_is_current(documents):
    assert shipped.compile_index(documents) == INDEX_PATH.read_bytes(), "run python -m specs.importer.shipped"


@pytest.mark.parametrize(
    ("edition", "api"),
    [
        ("baseline", "aclnnBatchNormStats"),
        ("8.5.0", "aclnnRmsNorm"),
        ("2026-08", "aclnnMatmul"),
        ("transformer", "aclnnFlashAttentionScore"),
        ("transformer", "aclnnGroupedMatmulV4"),
    ],
)
def test_the_index_gives_what_the_yaml_says(documents, edition, api):
    from_yaml, from_index = read_spec(documents[edition][api], edition), specs.lookup(api, edition=edition)
    assert vars(from_yaml) | {"url": from_index.url, "errata": from_index.errata} == {
        name: getattr(from_index, name) for name in vars(from_yaml)
    }


def test_no_file_holds_a_sentence_of_the_pages():
    for path in shipped.DIRECTORY.rglob("*.yaml"):
        assert not re.search("[\u4e00-\u9fff]", path.read_text(encoding="utf-8")), path


def test_every_api_writes_something(every_spec):
    assert {spec.name for spec in every_spec if not spec.outputs} == WRITE_NOTHING


def test_roles_fit_names_and_types(every_spec):
    for spec in every_spec:
        for parameter in spec.parameters:
            place = (spec.edition, spec.name, parameter.name)
            if parameter.name == "out":
                assert parameter.role == "output", place
            if not parameter.ctype.endswith("*"):
                assert parameter.role == "input", place
        if "Inplace" in spec.name:
            assert any(parameter.role == "inout" for parameter in spec.parameters), (spec.edition, spec.name)


def test_a_required_tensor_takes_some_dtype(every_spec):
    empty = {
        (spec.name, tensor.name)
        for spec in every_spec
        for tensor in spec.tensors
        if not tensor.optional and () in tensor.dtypes.values()
    }
    assert not empty


def test_combinations_use_only_listed_dtypes(every_spec):
    for spec in every_spec:
        for product, table in spec.combinations.items():
            for row in table.rows:
                for name, dtype in zip(table.parameters, row, strict=True):
                    listed = spec.parameter(name).dtypes.get(product)
                    assert dtype is None or listed is None or dtype in listed, (spec.edition, spec.name, product, name)


def test_every_imported_spec_links_to_its_page_at_a_commit(every_spec):
    for spec in every_spec:
        if spec.edition != "baseline":
            assert re.fullmatch(r"https://gitcode\.com/cann/ops-\w+/blob/[0-9a-f]{40}/[\w/%.-]+\.md", spec.url)
    assert specs.lookup("aclnnTril").url.endswith("/conversion/tril/docs/aclnnTril%26aclnnInplaceTril.md")
    assert "/ops-math/blob/f1a42c538" in specs.lookup("aclnnTril", edition="8.5.0").url


def test_an_override_does_not_rewrite_an_older_page():
    assert "ascend-950" in specs.lookup("aclnnQuantMatmulV4").combinations
    assert not specs.lookup("aclnnQuantMatmulV4", edition="8.5.0").combinations


def test_facts_that_are_easy_to_misread():
    assert specs.lookup("aclnnTril").parameter("out").role == "output"
    assert specs.lookup("aclnnAminmax").parameter("minOut").role == "output"
    cast = specs.lookup("aclnnCast")
    assert "int64" in cast.dtypes("self", "950") and "int4" in cast.dtypes("out", "950")
    assert not cast.combinations and "constraints" in cast.limits
    assert specs.lookup("aclnnMatmul").parameter("cubeMathType").values == (0, 1, 2, 3, 4)
    assert specs.lookup("aclnnGeluBackwardV2").parameter("approximate").values == ("none", "tanh")
    assert specs.lookup("aclnnAddRmsNorm").parameter("rstdOut").optional
    mixed = {"x": "float16", "gamma": "float32"}
    rms_norm = specs.lookup("aclnnRmsNorm").combinations
    assert rms_norm["atlas-a2"].allows(mixed) and not rms_norm["atlas-inference"].allows(mixed)


def test_the_transformer_apis_answer_by_default():
    attention = specs.lookup("FlashAttentionScore", "a2")
    assert (attention.edition, attention.support("a2"), attention.support("a3")) == ("transformer", "yes", "no")
    assert attention.excepted_models == {"atlas-a2": ("Atlas 800I A2", "A200I A2 Box")}
    assert "int4" in specs.lookup("GroupedMatmulV4").dtypes("weight", "a2")
    assert specs.lookup("aclnnMlaProlog").parameter("kvCacheRef").role == "inout"
    assert specs.lookup("aclnnNsaCompressAttentionInfer").parameter("query").ranks["atlas-a2"] == (3, 4)


def test_defaults_pass_over_the_releases():
    assert list(catalog.editions()) == EDITIONS
    assert [specs.lookup(api).edition for api in ("aclnnNorm", "aclnnAdd")] == ["baseline", "2026-08"]
    assert specs.lookup("aclnnCoalesceSparse").edition == "9.0.0"  # no other has it


def test_a_users_spec_is_the_newest_even_if_named_like_a_release(tmp_path, monkeypatch):
    (tmp_path / "9.0.0").mkdir()
    (tmp_path / "9.0.0" / "aclnnAdd.yaml").write_text(
        "{format: 1, api: aclnnAdd, source: mine, support: yes, parameters: []}"
    )
    monkeypatch.setenv(catalog.PATH_VARIABLE, str(tmp_path))
    assert (specs.lookup("aclnnAdd").source, specs.lookup("aclnnSub").edition) == ("mine", "2026-08")


@pytest.mark.parametrize(
    ("version", "release"),
    [
        ("8.5.0", "8.5.0"),
        ("9.0.0.beta1", "9.0.0"),
        ("v9.1.0-beta.3", "9.1.0"),
        ("9.0.1", "9.0.0"),
        ("8.1.RC1", None),
        ("8.5.RC1", None),
        ("7.8.5.0", None),
        ("19.0.0", None),
        ("", None),
    ],
)
def test_the_release_of_a_version(version, release):
    assert catalog.release_of(version) == release


@pytest.mark.parametrize(
    ("api", "answers", "first"),
    [
        ("aclnnAdd", "yes yes yes", "8.5.0"),
        ("aclnnCdist", "no yes yes", "9.0.0"),
        ("aclnnSleep", "no no no", None),
        ("aclnnHansEncode", "unknown yes yes", "9.0.0"),  # its page in 8.5.0 is a placeholder
        ("aclnnGroupedMatmulV4", "unknown unknown unknown", None),
        ("aclnnMine", "unknown unknown unknown", None),
    ],
)
def test_which_releases_have_an_api(api, answers, first):
    assert [catalog.in_release(api, release) for release in catalog.releases()] == answers.split()
    assert catalog.first_release(api) == first


def test_an_api_of_another_edition_is_pointed_to():
    with pytest.raises(specs.InputError, match="it is in 9.0.0, 9.1.0, 2026-08"):
        specs.lookup("cdist", edition="8.5.0")


def test_what_an_old_page_leaves_open_stays_unknown_until_a_fallback_is_asked_for():
    old = specs.lookup("aclnnInplaceSub", edition="8.5.0")
    with pytest.raises(specs.UnknownFactError):
        old.dtypes("selfRef", "a2")
    filled, borrowed = with_fallback(old, "a2")
    assert filled.dtypes("selfRef", "a2") == specs.lookup("aclnnInplaceSub", edition="9.0.0").dtypes("selfRef", "a2")
    assert Borrowed("selfRef", "dtypes", "9.0.0") in borrowed
    assert filled.edition == "8.5.0" and filled.dtypes("selfRef", "a3") == old.dtypes("selfRef", "a3")


def test_a_fallback_settles_an_unlisted_product_and_follows_errata():
    filled, borrowed = with_fallback(specs.lookup("aclnnSigmoid", edition="8.5.0"), "310p")
    assert filled.support("310p") == "yes" and borrowed[0] == Borrowed(None, "support", "9.0.0")
    assert "float16" in filled.dtypes("self", "310p") and "bfloat16" not in filled.dtypes("self", "310p")


def test_only_a_release_falls_back():
    baseline = specs.lookup("aclnnInplaceRsqrt", "950")
    assert with_fallback(baseline, "950") == (baseline, ())


def test_roles_agree_with_the_constness_of_the_prototypes(vendor):
    """The vendor often declares an output const, so only this direction holds, and with these exceptions."""
    writable_inputs = set()
    for edition in ("2026-08", "transformer"):
        for api in specs.apis(edition):
            spec = specs.lookup(api, edition=edition)
            page = vendor / "pages" / edition / spec.source
            arguments = find_prototypes(page.read_text()).get(api) if page.exists() else None
            for draft in read_arguments(arguments or ""):
                declared = [parameter for parameter in spec.inputs if parameter.name == draft.name]
                if draft.is_tensor and not draft.is_const and declared and declared[0].role == "input":
                    writable_inputs.add(f"{api.removeprefix('aclnn')}.{draft.name}")
    assert writable_inputs == WRITABLE_INPUTS


@pytest.mark.parametrize("edition", ["2026-08", "transformer"])
def test_a_sample_of_the_shipped_specs_is_what_the_importer_writes(vendor, edition):
    paths = sorted((shipped.DIRECTORY / edition).glob("*.yaml"))
    for path in random.Random(0).sample(paths, 40):
        source = specs.lookup(path.stem, edition=edition).source
        page = Page((vendor / "pages" / edition / source).read_text(encoding="utf-8-sig"))
        assert to_yaml(to_document(page.read(path.stem), source)) == path.read_text(encoding="utf-8")


@pytest.mark.skipif(not os.environ.get("ACLREF_ALL_PAGES"), reason="takes half a minute; set ACLREF_ALL_PAGES=1")
def test_the_shipped_editions_are_what_the_importer_writes(vendor, tmp_path):
    pages = {name: vendor / "pages" / name for name in ("2026-08", "transformer")}
    for release in catalog.releases():
        with tarfile.open(vendor / "pages" / "releases" / f"{release}.tar.xz") as archive:
            archive.extractall(tmp_path, filter="data")
        pages[release] = tmp_path / release
    on_disk = [
        *shipped.DIRECTORY.glob("[0-9]*.yaml"),
        *(path for name in pages for path in shipped.DIRECTORY.glob(f"{name}/*.yaml")),
    ]
    assert shipped.imported_files(pages) == {path: path.read_text(encoding="utf-8") for path in on_disk}
