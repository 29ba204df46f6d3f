"""Whether outputs are ones that a correct device may give."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conformance import standards
from refops.allowances import DEFAULT, Allowances
from refops.arguments import Args, plain_number
from refops.bounds import Bound, bounds, components
from refops.call import Plan
from refops.dtypes import COMPLEX, Array, is_whole, limits, name_of
from refops.rounding import round_to, ulp, widen
from specs.model import Spec

WORST = 3


@dataclass(frozen=True)
class Judge:
    saturates: bool
    standard: str = "bound"
    allowances: Allowances = field(default_factory=lambda: DEFAULT)

    def verdict(
        self, spec: Spec, args: Args, plan: Plan, data: Mapping[str, Array], outputs: Mapping[str, Array]
    ) -> dict[str, Any]:
        """The fields of a result: outcome, and kind and reason unless it is a pass; errors; the standards' verdicts."""
        for name, actual in outputs.items():
            wanted, found = (args[name].dtype, args[name].shape), (name_of(actual.dtype), actual.shape)
            if wanted != found:
                return failure(
                    "shape", f"{name} must be {wanted[0]} {list(wanted[1])}, but is {found[0]} {list(found[1])}"
                )
        accepted = bounds(spec, args, plan, data, self.saturates, self.allowances)
        with np.errstate(all="ignore"):
            scores = [_score(name, actual, accepted[name], plan.dtype) for name, actual in outputs.items()]
        result: dict[str, Any] = {"outcome": "pass", "bits": digest(outputs)}
        result |= {key: sum(each[key] for each in scores) for key in ("judged", "unjudged", "wrong")}
        result |= {key: float(f"{max(each[key] for each in scores):.3g}") for key in ("ulp", "share")}
        result["standards"] = {name: all(each["standards"][name] for each in scores) for name in standards.NAMES}
        result["standards"]["bound"] = not result["wrong"]
        if not result["standards"][self.standard]:
            blamed = [each for each in scores if not each["standards"].get(self.standard, not each["wrong"])]
            worst = sorted((w for each in blamed for w in each["worst"]()), key=lambda w: -w.pop("rank"))[:WORST]
            counted = f"{result['wrong']} of {result['judged']} elements are outside the bound"
            reason = counted if self.standard == "bound" else f"fails the {self.standard} standard"
            return result | failure(worst[0]["kind"], reason) | {"worst": worst}
        if result["unjudged"] and not result["judged"]:
            return result | {"outcome": "observed", "reason": "no element can be judged"}
        return result


def failure(kind: str, reason: str) -> dict[str, Any]:
    return {"outcome": "fail", "kind": kind, "reason": reason}


def digest(outputs: Mapping[str, Array]) -> str:
    return hashlib.sha256(b"".join(each.tobytes() for each in outputs.values())).hexdigest()[:16]


def _score(name: str, output: Array, bound: Bound, computed_in: str) -> dict[str, Any]:
    dtype = COMPLEX.get(name_of(output.dtype), name_of(output.dtype))
    actual = components(output, bound.value.dtype).reshape(-1)
    places = np.flatnonzero(bound.judged)
    whole = len(places) == actual.size
    value, low, high, _, flushable, wild, signed = (
        each.reshape(-1) if whole else each.reshape(-1)[places] for each in bound
    )
    unjudged, actual = actual.size - len(places), actual if whole else actual[places]

    inside = ((low <= actual) & (actual <= high)) | (np.isnan(low) & np.isnan(actual))
    excused = (flushable & (actual == 0)) | (wild & ~np.isfinite(actual))
    wrong_sign = signed & (actual == 0) & (np.signbit(actual) != np.signbit(value))
    wrong = ~(inside | excused) | wrong_sign

    nearest, spacing = widen(round_to(value, dtype), value.dtype), ulp(value, dtype)
    coarser = max(dtype, computed_in, key=lambda each: limits(each).eps)
    measured = np.isfinite(actual) & np.isfinite(nearest) & (inside | ~excused)
    error = np.where(measured, np.abs(actual - value) / ulp(value, coarser), 0)
    room = np.fmax(np.abs(np.where(actual > nearest, high, low) - nearest), spacing / 2)
    share = np.where(measured, np.abs(actual - nearest) / room, 0)

    def worst() -> list[dict[str, Any]]:
        # NaN and infinity come first, then sign, then value.
        rank = np.where(wrong & ~measured, 3e9, np.where(wrong_sign, 2e9, np.minimum(share, 1e9) + wrong))
        show = int if is_whole(dtype) else lambda each: plain_number(float(each))
        return [
            {
                "output": name,
                "index": [int(each) for each in np.unravel_index(places[i], bound.value.shape)],
                "kind": "not finite" if rank[i] == 3e9 else "sign" if rank[i] == 2e9 else "value",
                "expected": show(nearest[i]),
                "actual": show(actual[i]),
                "accepted": [show(low[i]), show(high[i])],
                "rank": float(rank[i]),
            }
            for i in np.argsort(-rank, kind="stable")[: min(WORST, max(1, int(wrong.sum())))]
        ]

    return {
        "judged": len(places),
        "unjudged": unjudged,
        "wrong": int(np.count_nonzero(wrong)),
        "ulp": min(error.max(initial=0), 1e30),
        "share": min(share.max(initial=0), 1e30),
        "standards": standards.verdicts(actual, value, dtype),
        "worst": worst,
    }


def describe(element: Mapping[str, Any]) -> str:
    low, high = element["accepted"]
    return (
        f"{element['output']}{element['index']} is {element['actual']}, expected {element['expected']} "
        f"(accepted: {low} to {high})"
    )
