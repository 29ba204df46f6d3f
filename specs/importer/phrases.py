"""The stock phrases of the pages. Each reader takes a whole phrase or returns None."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from specs.dtypes import dtype_name, format_name
from specs.errors import InputError

NAME = r"[A-Za-z_][A-Za-z0-9_]*(?![A-Za-z0-9_])"
AND = r"[、，,/和与及或以者]+"
CONDITION = r"当(?!前)|若|如果|场景|时(?!间)|情况|模式|否则"  # when, if, scenario, case, mode, otherwise

# What stands in a list without changing it: footnote marks, enum codes, and remarks on one item's other limits.
_ASIDE = (
    r"\^\d(?:[、,]\d)*|（\d+）|(?<=\d)_t\b|。注：$|（且与输入\w+一致）|（(?:暂不)?支持非连续Tensor）|（输入只能是\w+）"
    r"|、nullptr$|\.$"
)
_MARKS = {"√": True, "✓": True, "支持": True, "×": False, "x": False, "X": False, "不支持": False}


@dataclass(frozen=True)
class Vocabulary:
    """How the pages write one kind of fact: its noun, and its values."""

    fact: str
    noun: str
    token: str
    canonical: Callable[[str], str]

    def mentioned(self, text: str) -> bool:
        return bool(self._tokens(text))

    def values_in(self, text: str) -> tuple[str, ...]:
        """Every value that a text names, whatever it says of them."""
        return tuple(value for token in self._tokens(text) for value in self.read_list(token) or ())

    def read_list(self, text: str) -> tuple[str, ...] | None:
        text = _with_packed_int4(re.sub(_ASIDE, "", text))
        items = [item for item in re.split(rf"{AND}|[。 ]", text) if item]
        try:
            return tuple(dict.fromkeys(map(self.canonical, items))) or None
        except InputError:
            return None

    def _tokens(self, text: str) -> list[str]:
        return re.findall(rf"(?<![A-Za-z0-9_])(?<!sizeof\()(?:{self.token})(?![A-Za-z0-9_])", text)


def _with_packed_int4(text: str) -> str:
    """INT4（INT32） means int4, or eight of them packed in each int32."""
    return re.sub(r"INT4[(（]INT32[)）]", "INT4、INT32", text)


def _dtype_of_token(token: str) -> str:
    token = re.sub("^FP([48])_", r"FLOAT\1_", token.upper())
    return dtype_name(re.sub("E4M3$", "E4M3FN", token))  # ACL has no other E4M3


DTYPES = Vocabulary(
    "dtypes",
    r"(?:数据)?类型|[dD]type",
    r"(?:ACL_|DT_)?(?i:B?FLOAT\d*(?:_E\dM\d(?:FN)?)?|U?INT\d+|BOOL|DOUBLE(?! ring)|COMPLEX\d+|[BF][FP]\d\d"
    r"|HIF(?:LOAT)?8|FP[48]_E\dM\d(?:FN)?)",
    _dtype_of_token,
)
FORMATS = Vocabulary(
    "formats", r"(?:数据)?格式|[fF]ormat", r"ND|NZ|FRACTAL_\w+|NCL|NCD?HW|ND?HWC|HWCN|ND?C1HWC0", format_name
)


class Verb(Enum):
    WITHOUT = "does not take"
    ALSO = "also takes"
    ONLY = "takes only"
    EXCLUSIVE = "is taken on these products and no others"


class Rule(NamedTuple):
    names: list[str]
    verb: Verb
    values: tuple[str, ...]


_VERBS_AFTER_VALUES = {Verb.EXCLUSIVE: "仅(?:支持该产品|在该型号支持)", Verb.WITHOUT: "在该型号中不支持"}
_VERBS_BEFORE_VALUES = {
    Verb.WITHOUT: r"(?:暂|均|都)?不支持",
    Verb.ALSO: r"(?:额外|还|另外|也)支持",
    Verb.ONLY: r"(?:当前|目前)?(?:仅|只|均)?支持|(?:必须|只能|固定|仅|需要?|要求)?[为是]",
}
_ROLE = r"(?:可选)?(?:参数|入参|出参|输入|输出)*"


def read_rule(clause: str, words: Vocabulary) -> Rule | None:
    """A clause such as 'x and y take only A, B'."""
    for verb, spelling in _VERBS_AFTER_VALUES.items():
        found = re.fullmatch(rf"(?P<values>[A-Z0-9_、和]+)等?(?:数据类型)?{spelling}", clause)
        if found and (values := words.read_list(found["values"])):
            return Rule([], verb, values)
    bare = re.sub(rf"^(?:{words.noun})?：|下列类型| |（输入只能是\w+）|\.$", "", _with_packed_int4(clause))
    for verb, spelling in _VERBS_BEFORE_VALUES.items():
        found = re.fullmatch(
            rf"(?:其中|且|并且)?(?P<names>(?:{_ROLE}{NAME}(?:参数)?(?:{AND})?)*?)(?:中，|：|的)?(?:{words.noun})?：?"
            rf"(?:{spelling})(?:的?(?:{words.noun})[为有]?)?：?"
            rf"(?P<values>[A-Za-z0-9_、，,/和与及或以者]+)(?:{words.noun})?",
            bare,
        )
        if found and (values := words.read_list(found["values"])):
            return Rule(re.findall(NAME, found["names"]), verb, values)
    return None


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in re.split(r"[。；;]", text) if sentence.strip()]


def clauses(sentence: str) -> list[str]:
    """Split at commas, except those between the items of a list of names or values."""
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, re.split(r"[，,]", sentence))):
        if pieces and _continues(pieces[-1], piece):
            separator = "，" if pieces[-1].endswith("中") else "、"
            pieces[-1] += separator + piece
        else:
            pieces.append(piece)
    return pieces


def _continues(earlier: str, piece: str) -> bool:
    only_names = re.fullmatch(r"(?:参数|入参|出参|[A-Za-z0-9_、 ])+|.*参数中", earlier)
    only_values = re.fullmatch(r"[A-Z][A-Z0-9_、 和]+(?:(?:数据)?类型)?", piece)
    ends_in_value = re.search(r"[A-Z0-9]$", earlier)
    return bool(only_names or (only_values and ends_in_value))


def has_condition(text: str) -> bool:
    return bool(re.search(CONDITION, text))


def read_reference(cell: str) -> str | None:
    """The X of a cell that says 'the same as X'."""
    found = re.fullmatch(
        rf"(?:数据类型|维度|shape)?(?:需要|需|必须|要求)?[与和同](?:输入|入参)?({NAME})(?:参数|\.shape)?的?"
        r"(?:(?:数据)?类型(?:范围)?|shape|维度)?(?:保持)?(?:一致|相同)?(?:（[A-Z0-9、/]+）)?",
        cell.replace(" ", ""),
    )
    return found[1] if found else None


def read_same_dtype(clause: str) -> str | None:
    """The X of 'its dtype (and shape) must be that of X'."""
    nouns = r"(?:(?:数据类型|类型|dtype|[sS]hape|数据格式|维度)[、和与及]?)"
    must = r"(?:需要|需|必须|应该?|要求|要|须)?"
    found = re.fullmatch(
        rf"[且其]?(?P<before>{nouns}*)(?:均|都)?{must}[与和跟](?:输入|输出|入参|出参|参数)?(?P<name>{NAME})"
        rf"(?:[、/]{NAME})*的?(?P<after>{nouns}*){must}(?:保持)?(?:一致|相同)",
        clause.replace(" ", ""),
    )
    if found and re.search("类型|dtype", found["before"] + found["after"]):
        return found["name"]
    return None


def read_noncontiguous(clause: str) -> bool | None:
    found = re.fullmatch(r"(不)?支持非连续的? ?[Tt]ensor", clause)
    return not found[1] if found else None


def read_mark(cell: str) -> bool | None:
    return _MARKS.get(cell)
