"""The family of operators that reduce a whole tensor to one number."""

from collections.abc import Iterator

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators import Sample
from refops.operators.families import Family, Form

MOST_ROWS = 9  # all elements go into one result, so more rows add nothing to a long one


class WholeReduction(Family):
    open_points = {"padded-output": "An output of one element may have any rank."}

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((length,), None), ((min(rows, MOST_ROWS), length), None)]

    def matrix(self, rows: int, length: int) -> Form:
        return (min(rows, MOST_ROWS), length), None

    def out_shape(self, call: Call) -> Shape:
        """The pages give it as (1,), and frameworks pass a 0-d tensor."""
        out = call.args.get("out")
        if not isinstance(out, Tensor) or out.size != 1:
            return ()
        call.mark_unspecified("padded-output", out.rank > 1)
        return out.shape

    def samples(self) -> Iterator[Sample]:
        yield Sample("vector-out", self=(3, 37), out=(1,))
