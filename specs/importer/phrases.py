"""The stock phrases of the pages. Each reader takes a whole phrase or returns None."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from specs.dtypes import dtype_name, format_name
from specs.errors import InputError

NAME = r"[A-Za-z_][A-Za-z0-9_]*(?![A-Za-z0-9_])"
AND = r"[、，,/和与及或以者]+"
CONDITION = r"当(?!前)|若|如果|场景|时(?!间)|情况|模式|否则"

_ASIDE = r"\^\d(?:[、,]\d)*|（\d+）|(?<=\d)_t\b|。注：$|（且与输入\w+一致）"


@dataclass(frozen=True)
class Vocabulary:
    """How the pages write one kind of fact: its noun, and its values."""

    fact: str
    noun: str
    token: str
    canonical: Callable[[str], str]

    def find(self, text: str) -> list[str]:
        return re.findall(rf"(?<![A-Za-z0-9_])(?:{self.token})(?![A-Za-z0-9_])", text)

    def read_list(self, text: str) -> tuple[str, ...] | None:
        items = [each for each in re.split(rf"{AND}|[。 ]", re.sub(_ASIDE, "", text)) if each]
        try:
            return tuple(dict.fromkeys(map(self.canonical, items))) or None
        except InputError:
            return None


DTYPES = Vocabulary(
    "dtypes",
    r"(?:数据)?类型|[dD]type",
    r"(?:ACL_|DT_)?(?i:B?FLOAT\d*(?:_E\dM\d(?:FN)?)?|U?INT\d+|BOOL|DOUBLE|COMPLEX\d+|[BF][FP]\d\d|HIF(?:LOAT)?8)",
    lambda token: dtype_name(re.sub("E4M3$", "E4M3FN", token)),  # ACL has no other E4M3
)
FORMATS = Vocabulary(
    "formats", r"(?:数据)?格式|[fF]ormat", r"ND|NZ|FRACTAL_\w+|NCL|NCD?HW|ND?HWC|HWCN|ND?C1HWC0", format_name
)

_VERBS = {
    "without": r"(?:暂|均|都)?不支持",
    "also": r"(?:额外|还|另外|也)支持",
    "only": r"(?:当前|目前)?(?:仅|只|均)?支持|(?:必须|只能|固定|仅|需要?|要求)?[为是]",
}


def read_rule(clause: str, words: Vocabulary) -> tuple[list[str], str, tuple[str, ...]] | None:
    """'x and y take only A, B' as (names, verb, values); the verb is only, without, also, or exclusive (to these)."""
    listed = r"(?P<values>[A-Z0-9_、和]+)等?(?:数据类型)?"
    for verb, phrase in (("exclusive", "仅(?:支持该产品|在该型号支持)"), ("without", "在该型号中不支持")):
        if (rule := re.fullmatch(listed + phrase, clause)) and (values := words.read_list(rule["values"])):
            return [], verb, values
    role = r"(?:可选)?(?:参数|入参|出参|输入|输出)*"
    for verb, spelling in _VERBS.items():
        rule = re.fullmatch(
            rf"(?:其中|且|并且)?(?P<names>(?:{role}{NAME}(?:参数)?(?:{AND})?)*?)(?:中，|：|的)?(?:{words.noun})?：?"
            rf"(?:{spelling})(?:的?(?:{words.noun})[为有]?)?：?(?P<values>[A-Za-z0-9_、，,/和与及或以者]+)(?:{words.noun})?",
            re.sub(rf"^(?:{words.noun})?：|下列类型| ", "", clause),
        )
        if rule and (values := words.read_list(rule["values"])):
            return re.findall(NAME, rule["names"]), verb, values
    return None


def sentences(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"[。；;]", text) if each.strip()]


def clauses(sentence: str) -> list[str]:
    """Split at commas, except those between the items of a list of names or values."""
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, re.split(r"[，,]", sentence))):
        last = pieces[-1] if pieces else ""
        more_values = re.fullmatch(r"[A-Z][A-Z0-9_、 和]+(?:(?:数据)?类型)?", piece) and re.search(r"[A-Z0-9]$", last)
        more_names = re.fullmatch(r"(?:参数|入参|出参|[A-Za-z0-9_、 ])+|.*参数中", last)
        if more_values or more_names:
            pieces[-1] += ("，" if last.endswith("中") else "、") + piece
        else:
            pieces.append(piece)
    return pieces


def read_reference(cell: str) -> str | None:
    """The X of a cell that says 'the same as X'."""
    found = re.fullmatch(
        rf"(?:数据类型|维度|shape)?(?:需要|需|必须)?[与和同](?:输入|入参)?({NAME})(?:参数|\.shape)?的?"
        r"(?:(?:数据)?类型(?:范围)?|shape|维度)?(?:保持)?(?:一致|相同)?(?:（[A-Z0-9、]+）)?",
        cell.replace(" ", ""),
    )
    return found[1] if found else None


def read_same_dtype(clause: str) -> str | None:
    """The X of 'its dtype (and shape) must be that of X'."""
    nouns = r"(?:(?:数据类型|类型|dtype|[sS]hape|数据格式|维度)[、和与及]?)"
    found = re.fullmatch(
        rf"[且其]?(?P<before>{nouns}*)(?:均|都)?(?:需要|需|必须|应该?|要求|要|须)?[与和跟](?:输入|输出|入参|出参|参数)?(?P<name>{NAME})"
        rf"(?:[、/]{NAME})*的?(?P<after>{nouns}*)(?:保持)?(?:一致|相同)",
        clause.replace(" ", ""),
    )
    return found["name"] if found and re.search("类型|dtype", found["before"] + found["after"]) else None


def read_ranks(cell: str) -> tuple[int, ...] | None:
    cell = re.sub(r"^(?:shape|维度|支持|为|最大)+", "", cell.replace(" ", ""))
    if most := re.fullmatch(r"(?:不超过|不大于|不高于|小于等于|≤|<=)(\d)维?|不支持(\d)维以上", cell):
        return tuple(range(int(most[1] or most[2]) + 1))
    # "4维，为(N,C,H,W)" and "2或3([T,H]或[B,S,H])" go on to explain the axes.
    if not re.search(r"当|时|ND|NZ|）或|\)或.*维", cell):
        cell = re.sub(r"(?<=[\d维])(?:，(?:shape|为|其中|形如)|[(（][\[A-Z]).*", "", cell)
    shape = r"[(\[（][A-Za-z0-9_,，]+[)\]）]"
    if re.fullmatch(rf"{shape}(?:(?:{AND}){shape})*", cell):
        return tuple(sorted({len(re.findall(r"\w+", each)) for each in re.findall(shape, cell)}))
    ranks: set[int] = set()
    for item in re.split(AND, cell):
        span = re.fullmatch(r"(\d\d?)维?(?:[-~～到至](\d\d?)维?)?", item)
        if not span:
            return None
        ranks.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ranks)) or None


def read_mark(cell: str) -> bool | None:
    return {"√": True, "✓": True, "支持": True, "×": False, "x": False, "X": False, "不支持": False}.get(cell)
