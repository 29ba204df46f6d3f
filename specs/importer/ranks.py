"""The ways in which the pages give a tensor's ranks."""

import re

from specs.importer.phrases import AND, has_condition

_NUMERALS = str.maketrans("一二两三四五六七八", "122345678")
_AXIS = r"[A-Za-z0-9_*+/-]+"
_SHAPE = rf"[(\[（]{_AXIS}(?:[,，]{_AXIS})*[,，]?[)\]）]"
_SPAN = r"(?P<low>\d\d?)[维D]?(?:[-~～到至](?P<high>\d\d?)[维D]?)?"
_INTERVAL = r"[(\[（]\d+[,，]\d+[)\]）]"  # [1, 8] may be one shape, or eight ranks


def read_ranks(cell: str) -> tuple[int, ...] | None:
    cell = re.sub(r"^(?:shape|维度|支持|要求|为|最大)+|Tensor$", "", cell.replace(" ", ""))
    cell = re.sub("[一二两三四五六七八](?=维)", lambda numeral: numeral[0].translate(_NUMERALS), cell)
    if most := re.fullmatch(r"(?:不超过|不大于|不高于|小于等于|≤|<=)(\d)维?|不支持(\d)维以上", cell):
        return tuple(range(int(most[1] or most[2]) + 1))
    if from_zero := re.fullmatch(r"\[0[,，](\d)\]", cell):
        return tuple(range(int(from_zero[1]) + 1))
    cell = _without_explanation(cell)
    ranks = _of_shapes(cell) or _of_numbers(cell)
    return tuple(sorted(ranks)) or None


def _without_explanation(cell: str) -> str:
    """Cells such as "4维，为(N,C,H,W)", "2维：(T,D)" and "(N,C)。N为批大小" go on to name the axes."""
    if has_condition(cell) or re.search("ND|NZ", cell):
        return cell
    cell = re.sub(r"(?<=\d维)：?\([^()]*(?:\([^()]*\))?\)", "", cell)
    if re.search(r"）或|\)[或、].*维", cell):
        return cell
    cell = re.sub(r"(?<=[\d维])(?:，(?:shape|维度为|为|其中|形如)|[(（][\[A-Z]).*", "", cell)
    return re.sub(r"(?<=\))[。，](?:其中)?\w+?(?:为|表示)[^()（）\[\]]*$", "", cell)


def _of_shapes(cell: str) -> set[int]:
    if re.fullmatch(_INTERVAL, cell) or not re.fullmatch(rf"{_SHAPE}(?:(?:{AND}|。){_SHAPE})*", cell):
        return set()
    shapes = [re.findall(_AXIS, shape) for shape in re.findall(_SHAPE, cell)]
    if any("*" in axes for axes in shapes):  # any number of axes
        return set()
    return {len(axes[0]) if _is_layout(axes) else len(axes) for axes in shapes}


def _is_layout(axes: list[str]) -> bool:
    """[BSND] has a letter for each axis."""
    return len(axes) == 1 and bool(re.fullmatch("[BSNDTHCWL]{3,}", axes[0]))


def _of_numbers(cell: str) -> set[int]:
    ranks: set[int] = set()
    for item in re.split(AND, cell):
        span = re.fullmatch(_SPAN, item)
        if not span:
            return set()
        ranks.update(range(int(span["low"]), int(span["high"] or span["low"]) + 1))
    return ranks
