"""Reading which rules each page's error list names: `python -m specs.importer.error_lists PAGES/2026-08`."""

import json
import re
import sys
from pathlib import Path

import specs
from specs.error_lists import EDITION, PATH
from specs.model import Spec

_WORDS_BY_RULE = {
    "dtype": "类型|type",
    "format": "格式|format",
    "rank": "维|dim",
    "shape": "shape|形状|维|轴|广播|broadcast|大小|长度|个数|数量|size|dim",
}
_BOUND_ON_RANK = r"(超过|超出|大于|小于|高于)\s*\d"
_RELATION = "一致|相等|相同|不同|等于|满足|符合|匹配|广播|broadcast"
_FIRST_CODE_AFTER_NULLS = "161002"


def error_list(page: str, api: str) -> list[str]:
    """The sentences under status 161002 in the API's first phase."""
    section = re.search(rf"^#+ *{api}GetWorkspaceSize\s*$(.*?)(?=^#+ *aclnn|\Z)", page, re.M | re.S)
    if section is None:
        return []
    listed = section[1].partition(_FIRST_CODE_AFTER_NULLS)[2]
    return [sentence for sentence in re.split(r"</?t[dr][^>]*>|\n", listed) if sentence.strip()]


def named_rules(spec: Spec, sentences: list[str]) -> dict[str, str]:
    """For each rule, the parameters of which some sentence states it. A sentence that names none is about all."""
    names = [parameter.name for parameter in spec.parameters]
    rules = {}
    for rule, words in _WORDS_BY_RULE.items():
        covered: set[str] = set()
        for sentence in sentences:
            if re.search(words, sentence, re.I) and not (rule == "shape" and _only_bounds_rank(sentence)):
                mentioned = {_stem(word) for word in re.findall(r"[A-Za-z_][A-Za-z0-9_]*", sentence)}
                covered.update([name for name in names if _stem(name) in mentioned] or names)
        rules[rule] = " ".join(name for name in names if name in covered)
    return rules


def _only_bounds_rank(sentence: str) -> bool:
    return bool(re.search(_BOUND_ON_RANK, sentence)) and not re.search(_RELATION, sentence, re.I)


def _stem(name: str) -> str:
    return name.lower().removesuffix("optional").removesuffix("ref")


def read_error_lists(pages: Path) -> dict[str, dict[str, str]]:
    found = {}
    for api in specs.apis(EDITION):
        spec = specs.lookup(api, edition=EDITION)
        if sentences := error_list((pages / spec.source).read_text(encoding="utf-8"), api):
            found[api] = named_rules(spec, sentences)
    return found


if __name__ == "__main__":
    lines = [f"{json.dumps(api)}: {json.dumps(rules)}" for api, rules in read_error_lists(Path(sys.argv[1])).items()]
    PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
