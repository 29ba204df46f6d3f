"""From a failure to a bug report: a small case, and a C++ program that shows it."""

from pathlib import Path
from typing import Any

import numpy as np

import specs
from conformance.cases import written
from conformance.cases.case import Case
from conformance.cases.data import generate, literal
from conformance.cases.sketch import pick
from conformance.markup import c_string, template
from conformance.reports import details
from conformance.results import Record, Run
from conformance.selection import matches
from conformance.shrink import shrink
from conformance.targets.acl import scalar_bytes
from conformance.targets.memory import GUARD, OUTPUT_POISON, POISONS
from conformance.trial import Result
from conformance.worker import Worker
from refops.arguments import Scalar, Tensor, read_args
from refops.bounds import Bound, bounds
from refops.dtypes import COMPLEX, HALVES, Array, numpy_dtype
from refops.review import review
from specs.dtypes import DTYPE_CODES, FORMAT_CODES
from specs.errors import InputError
from specs.model import Parameter, Spec
from specs.products import PRODUCTS


def find_failure(run: Run, pattern: str) -> Record:
    found = next((each for each in run if "args" in each and matches(each["id"], pattern)), None)
    if found is None:
        raise InputError(f"{run.paths[0]}: no failing case matches {pattern}")
    return found


def write_repro(run: Run, record: Record, worker: Worker, out: Path) -> tuple[Case, Case] | None:
    """The original case and the shrunk one; None if it does not fail again."""
    product, settings = run.header["product"], worker.settings
    spec = specs.lookup(record["api"], product, settings.edition)
    given, recipes = written.split_args(record["args"], spec)
    original = Case(record["id"], spec.name, read_args(spec, given, product), recipes)
    seen: list[Result] = []

    def fails_alike(case: Case) -> bool:
        result = worker.run(case)
        alike = all(result.get(key) == record.get(key) for key in ("outcome", "kind"))
        seen.extend([result] * alike)
        return alike

    if not any(fails_alike(original) for _ in range(3)):
        return None
    plan = review(spec, product, original.args).plan
    case, data = shrink(spec, product, original, generate(original, plan, settings.seed) if plan else {}, fails_alike)
    out.mkdir(parents=True, exist_ok=True)
    (out / "case.yaml").write_text(written.render(case), encoding="utf-8")
    (out / "repro.cpp").write_text(_program(spec, run, case, data, seen[-1]), encoding="utf-8")
    return original, case


def _c_real(value: Any) -> str:
    if not np.isfinite(value):
        return "NAN" if np.isnan(value) else "INFINITY" if value > 0 else "-INFINITY"
    return np.format_float_scientific(value, unique=True) + "L" * isinstance(value, np.longdouble)


def _c_argument(parameter: Parameter, value: Any) -> str:
    if isinstance(value, Tensor):
        return f"{parameter.name}_tensor"
    if isinstance(value, Scalar):
        return f"aclCreateScalar({c_string(scalar_bytes(value))} /* {value.value} */, {DTYPE_CODES[value.dtype]})"
    if isinstance(value, tuple):
        return f"aclCreateIntArray(Ints{{{', '.join(map(str, value))}}}.data(), {len(value)})"
    if isinstance(value, float):
        return _c_real(value)
    return "nullptr" if value is None else str(DTYPE_CODES.get(value, value)).lower()


def _c_tensor(
    parameter: Parameter, tensor: Tensor, values: Array | None, bound: Bound | None, poison: int
) -> dict[str, Any]:
    part, item = COMPLEX.get(tensor.dtype, tensor.dtype), numpy_dtype(tensor.dtype).itemsize
    ctype = {"float32": "float", "float64": "double", "bool": "uint8_t"}.get(part, f"{part}_t")
    accepted = []
    if bound:
        flat = Bound(*(each.reshape(-1) for each in bound))
        for i in np.flatnonzero(flat.judged):
            reals, flags = (flat.value, flat.low, flat.high), (flat.flushable, flat.wild, flat.signed)
            accepted.append(", ".join([str(i), *(_c_real(e[i]) for e in reals), *(str(int(e[i])) for e in flags)]))
    return {
        "name": parameter.name,
        "tensor": tensor,
        "written": parameter.role != "input",
        "bytes": tensor.storage_size * item,
        "item": item,
        "fill": OUTPUT_POISON if parameter.role == "output" else poison,
        "dtype": DTYPE_CODES[tensor.dtype],
        "format": FORMAT_CODES[tensor.format],
        "data": None if values is None else values.tobytes(),
        "preview": values is not None and values.size <= 16 and literal(values)["values"],
        "reader": f"load_{part}" if part in HALVES else f"load<{ctype}>",
        "parts": 1 + (tensor.dtype in COMPLEX),
        "accepted": accepted,
    }


def _program(spec: Spec, run: Run, case: Case, data: dict[str, Array], result: Result) -> str:
    header, poison = run.header, pick(POISONS, case.id)
    verdict = review(spec, header["product"], case.args)
    judged = verdict.plan and verdict.expectation == "valid"
    accepted = (
        bounds(spec, case.args, verdict.accepted(), data, header["saturates"], header["allowances"]) if judged else {}
    )
    ctypes = [
        "void *" if each.ctype.endswith("*") else each.ctype.replace("aclDataType", "int") for each in spec.parameters
    ]
    with np.errstate(all="ignore"):
        tensors = [
            _c_tensor(each, case.args[each.name], data.get(each.name), accepted.get(each.name), poison)
            for each in spec.tensors
            if case.args[each.name]
        ]
    return template("repro.cpp").render(
        api=spec.name,
        case_id=case.id,
        seen=f"{'; '.join(details(result))}, on {run.title}, CANN {header.get('cann')}",
        ctypes=ctypes,
        arguments=[_c_argument(each, case.args[each.name]) for each in spec.parameters],
        tensors=tensors,
        refusal=verdict.error and str(verdict.error),
        status=verdict.error and verdict.error.status in spec.statuses and verdict.error.status,
        deterministic=spec.deterministic.get(header["product"]),
        guard=GUARD,
        padding=PRODUCTS[header["product"]].padding,
        poison=poison,
    )
