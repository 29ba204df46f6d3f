"""Finding where a page sets limits that its spec does not hold, so that a lookup can send its user there."""

import re

from specs.importer.blocks import Block
from specs.importer.phrases import (
    DTYPES,
    FORMATS,
    clauses,
    has_condition,
    read_noncontiguous,
    read_rule,
    read_same_dtype,
    sentences,
)

# must, needs, only, cannot, range, at most, greater, less, satisfies, the same, a multiple
_LIMIT = re.compile(
    r"必须|[需须]|要求|仅|只[能支]|不支持|不能|不可|范围|超过|大于|小于|满足|一致|相同|整除|倍数|[<>≤≥]"
)
_NO_CONSTRAINT = re.compile(r"无|暂无|.*(?:确定性|一致性).*|.{0,20}[：:]")  # none, determinism, or only a label


def sets_other_limit(text: str) -> bool:
    """Whether a parameter's description, or a note, limits more than dtypes, formats, ranks and strides."""
    for sentence in sentences(text):
        for clause in clauses(sentence):
            if _LIMIT.search(clause) and (has_condition(sentence) or not _is_held(clause)):
                return True
    return False


def is_other_constraint(block: Block) -> bool:
    """Whether a line of the constraints section says something that the spec has no place for."""
    if any(re.search("确定性|一致性", parent.text) for parent in block.ancestors()):
        return False
    if block.rows:
        return True
    if _NO_CONSTRAINT.fullmatch(block.text):
        return False
    return any(
        has_condition(sentence) or not all(map(_is_held, clauses(sentence))) for sentence in sentences(block.text)
    )


def _is_held(clause: str) -> bool:
    if read_same_dtype(clause):
        return not re.search("[sS]hape|维度|格式", clause)
    if read_rule(clause, DTYPES) or read_rule(clause, FORMATS):
        return True
    return read_noncontiguous(clause) is not None
