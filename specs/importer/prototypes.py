"""The C prototypes of a page, and what they say of each parameter's role."""

import re

from specs.errors import InputError
from specs.importer.draft import Draft
from specs.importer.phrases import NAME

_PROTOTYPE = re.compile(r"aclnnStatus\s+(aclnn\w+?)GetWorkspaceSize\s*\(([^()]*)\)")
# Some pages were committed in the middle of a merge. Their first side is read.
_MERGE_CONFLICT = re.compile(r"^<{7} [^\n]*\n(.*?)^={7}\s*\n.*?^>{7} [^\n]*\n", re.S | re.M)
_OUTPUT_NAME = re.compile(r"(?!gradOut)(?:out|output|result|gradInput|\w+Out)")
_TRAILING_ARGUMENTS = 2  # workspaceSize and executor


def without_merge_conflicts(page: str) -> str:
    return _MERGE_CONFLICT.sub(r"\1", page)


def find_prototypes(page: str) -> dict[str, str]:
    """The argument list of each API's first phase, by API."""
    prototypes: dict[str, str] = {}
    for api, arguments in _PROTOTYPE.findall(page):
        prototypes.setdefault(api, arguments)
    return prototypes


def read_arguments(arguments: str) -> list[Draft]:
    declarations = re.sub(r"/\*.*?\*/|//[^\n]*", "", arguments).split(",")
    return [_read_declaration(declaration) for declaration in declarations[:-_TRAILING_ARGUMENTS]]


def _read_declaration(declaration: str) -> Draft:
    words = re.findall(NAME, declaration)
    if not words:
        raise InputError("the prototype has an empty argument")
    name = words[-1]
    ctype = re.sub(r"\bconst\b|[\s\\]", "", declaration[: declaration.rindex(name)])
    ctype = re.sub(r"^(?:a?clTensor\*)+$", "aclTensor*", ctype)  # misprints
    draft = Draft(name, ctype, is_const="const" in words)
    draft.optional = "optional" in name.lower() and ctype.endswith("*")
    if draft.is_tensor and (not draft.is_const or re.fullmatch(r"out|(?!grad)\w+Out", name)):
        draft.role = "output"
    return draft


def correct_roles(api: str, drafts: list[Draft]) -> None:
    """Many pages call a tensor an input although the API writes it. Its name and its constness tell."""
    tensors = [draft for draft in drafts if draft.is_tensor]
    in_place = "Inplace" in api
    for draft in tensors:
        if draft.name.endswith("Ref") and (draft.role == "input" or in_place):
            draft.role = "inout"
        elif draft.role == "input" and not draft.is_const and _OUTPUT_NAME.fullmatch(draft.name):
            draft.role = "output"
    if in_place and tensors and tensors[0].role == "output":
        tensors[0].role = "inout"
    if tensors and all(draft.role == "input" for draft in tensors):
        if in_place:
            tensors[0].role = "inout"
        elif not tensors[-1].is_const or _OUTPUT_NAME.fullmatch(tensors[-1].name):
            tensors[-1].role = "output"
