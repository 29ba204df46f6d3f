"""The values that a page lists for an attribute."""

import re

from specs.importer.blocks import Block
from specs.importer.draft import Draft
from specs.importer.phrases import has_condition, sentences
from specs.importer.spellings import PRODUCT
from specs.model import AttributeValue

_INTEGER_TYPES = ("int", "int8_t", "uint8_t", "int32_t", "uint32_t", "int64_t", "uint64_t")
_ENUM_NAME = re.compile(r"mode|type|reduc|approx|layout|precise|alg", re.IGNORECASE)
# What makes a list hold in some cases only, or for some other name.
_WHEN = re.compile(r"当(?!前)|若|如果|否则|时(?!间|生效)|场景|情况下|^在.*模式|输出仅|[A-Za-z0-9][为是]|[A-Z]$")
_OPEN_ENDED = re.compile(r"非0|非零|其[他它余]值?(?:表示|代表|时|为)|以上")

_NUMBER = r"-?\d+"
_QUOTED = re.compile(r'"([A-Za-z]\w*)"(?!-)', re.ASCII)
_WORD = r"\"[A-Za-z][A-Za-z0-9_]*\"|'[A-Za-z][A-Za-z0-9_]*'|(?!nullptr)[A-Za-z][A-Za-z0-9_]*"
_GLOSS = r"(?:[(（][^()（）]*[)）])?"
_LIST_OPENING = (
    r"(?:(?P<only>[仅只]能?(?:支持|为|取))|(?<!不)支持|可(?:配置|取值|选)|(?:取值|数值|输入|值)(?:范围)?[为是：])"
    r"(?:的|以下|配置|传入?|输入|枚举|取|值|范围|为|是|有|[：: {])*"
)
_LIST_END = r"\}?(?:[二两三四五]种?个?(?:值|模式)|的输入|模式)? ?(?:$|[，）)]|, ?[^\d\"' -])"
# "0：none", "1表示...", "2（USE_FP16）", "3=half"
_LABELLED = re.compile(
    rf"(?:^|[。；;，,、：:（(\[ |]|支持|[为是]|传入)({_NUMBER})"
    r" ?时?[，,]? ?(?:[：:=]|表示|代表|[(（]['\"A-Za-z]|-[A-Z对])"
)
_ONLY_BY_MEANING = re.compile(r"(?:^|。)(?:目前|当前)仅支持[^。，]+，取值为(\d+)(?:。|$)")
_SPAN = re.compile(r"(?:^|。)(?:支持配置值?|取值范围)为?(\d)[~-](\d)(?:[。，]|$)")


def read_values(draft: Draft, prose: str) -> tuple[AttributeValue, ...]:
    prose = re.split(PRODUCT, prose)[0]  # what follows holds for some products only
    if draft.ctype == "char*":
        return _words(prose)
    if draft.ctype in _INTEGER_TYPES and not _OPEN_ENDED.search(prose):
        return _numbers(prose, is_enum=bool(_ENUM_NAME.search(draft.name)))
    return ()


def with_values_of_notes(draft: Draft, notes: str) -> tuple[AttributeValue, ...]:
    """A product's note, such as "cubeMathType=4 ...", may know a value that the attribute's description omits."""
    numbers = {value for value in draft.values if isinstance(value, int)}
    if len(numbers) < 2:
        return draft.values
    return tuple(sorted(numbers.union(map(int, re.findall(rf"(?<!不支持){draft.name}=(\d+)[，时]", notes)))))


def within_constraints(draft: Draft, constraints: list[Block]) -> tuple[AttributeValue, ...]:
    """A description may explain every value, where a constraint on all calls allows only some of them."""
    for block in constraints:
        found = re.match(rf"{draft.name} ?(?:当前|目前)?([仅只]支持.*)", block.text)
        if not found or block.products or any(has_condition(parent.text) for parent in block.ancestors()):
            continue
        allowed = read_values(draft, found[1])
        if allowed and set(allowed) < set(draft.values):
            return allowed
    return draft.values


def _words(prose: str) -> tuple[str, ...]:
    for sentence in sentences(prose):
        closed = re.match(r'(?:当前|目前)?[仅只]支持(?=")', sentence)
        if closed and (quoted := _QUOTED.findall(sentence)):
            return tuple(dict.fromkeys(quoted))
    listed, is_closed = _listed(prose, _WORD)
    words = [word.strip("\"'") for word in listed]
    quoted = _QUOTED.findall(prose)
    if not is_closed and (words or len(set(quoted)) > 1):  # a single quoted word is only a default
        words += quoted
    return tuple(dict.fromkeys(words))


def _numbers(prose: str, is_enum: bool) -> tuple[int, ...]:
    listed, is_closed = _listed(prose, _NUMBER)
    if only := _ONLY_BY_MEANING.search(prose):
        return (int(only[1]),)
    if is_enum and not is_closed:
        listed += _LABELLED.findall(prose)
        for low, high in _SPAN.findall(prose):
            listed += map(str, range(int(low), int(high) + 1))
    numbers = sorted(set(map(int, listed)))
    return tuple(numbers) if is_closed or len(numbers) > 1 else ()


def _listed(prose: str, item: str) -> tuple[list[str], bool]:
    """The items of the lists that hold without a condition, and whether the page says that there are no others."""
    glossed = rf"(?:{item}){_GLOSS}"
    pattern = rf"{_LIST_OPENING}(?P<items>{glossed}(?: ?(?:[、，,/和或]|或者) ?{glossed})*){_LIST_END}"
    listed: list[str] = []
    for sentence in sentences(prose):
        for found in re.finditer(pattern, sentence):
            if _WHEN.search(sentence[: found.start()]):
                continue
            items = re.findall(item, re.sub(_GLOSS, "", found["items"]))
            if found["only"]:
                return items, True
            if len(items) > 1 or not re.fullmatch(_NUMBER, items[0]):
                listed += items
    return listed, False
