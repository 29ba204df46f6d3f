"""A residual addition fused with RmsNorm: three outputs, one of them a float32 statistic of each row."""

import refops


@refops.implements("aclnnFusedAddNorm")
class FusedAddNorm(refops.Operator):
    attributes = {"epsilon": refops.Values(1e-6, 0.25)}
    reduces = True

    def plan(self, call, x, residual, gamma, epsilon):
        call.require_shape(residual, x.shape)
        call.require_shape(gamma, x.shape[-1:])

        def formula(x, residual, gamma):
            total = x + residual
            rstd = (total.square().mean() + epsilon).rsqrt()
            return total * rstd * gamma, rstd, total

        whole, per_row = (x.shape, x.dtype), ((*x.shape[:-1], 1), "float32")
        return refops.RowPlan(formula, [x, residual, gamma], call.axes(-1, x.rank), x.dtype, [whole, per_row, whole])

    def samples(self, rows=3, n=37):
        if n:
            yield refops.Sample("tokens", x=(rows, n), gamma=(n,))
