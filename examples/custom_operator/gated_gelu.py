"""A gated activation: the GELU of each row's first half, times its second half."""

import refops


@refops.implements("aclnnGatedGelu")
class GatedGelu(refops.Operator):
    def plan(self, call, x):
        call.require(x.rank > 0 and x.shape[-1] % 2 == 0, x, "needs a last axis of even length", "shape")

        def formula(x):
            gate, value = x.split(2)
            return gate * 0.5 * (1 + (gate * 0.5**0.5).erf()) * value

        halved = (*x.shape[:-1], x.shape[-1] // 2)
        return refops.RowPlan(formula, [x], call.axes(-1, x.rank), x.dtype, [(halved, x.dtype)])

    def samples(self, rows=3, half=37):
        yield refops.Sample("tokens", x=(rows, 2 * half))
        yield refops.Sample("batches", x=(2, rows, 2 * half))

    def invalid_samples(self):
        yield refops.Sample("odd", x=(3, 7))
