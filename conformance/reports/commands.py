"""The command lines that a report offers for one case."""

import re
import shlex

from conformance.run.records import Header, Result
from conformance.run.results import FILE_NAME

_WORD = r"(?:'[^']*'|[^\s'])+"  # as a shell reads it
_VARIABLES = re.compile(rf"(?:\w+={_WORD} )*")
_DEVICE_OPTIONS = re.compile(rf" --(?:device|lib-dir|timeout) {_WORD}")


def rerun_case(header: Header, result: Result) -> str:
    return f"{header.rerun} --case {shlex.quote(result.id)}"


def repro_case(header: Header, result: Result, results: str = FILE_NAME) -> str | None:
    """By default, for the folder that the report is in. None if there is no target to shrink the case on."""
    if header.target == "files":
        return None
    variables = _VARIABLES.findall(header.rerun)[0]
    options = "".join(_DEVICE_OPTIONS.findall(header.rerun))
    return f"{variables}aclref repro {shlex.join([results, result.id])}{options}"
