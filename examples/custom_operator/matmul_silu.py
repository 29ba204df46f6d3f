"""A matrix product with a bias and an activation, as two stages."""

import numpy as np

import refops


@refops.implements("aclnnMatmulSilu")
class MatmulSilu(refops.Operator):
    def plan(self, call, x, weight, bias):
        call.require(x.rank == weight.rank == 2 and x.shape[1] == weight.shape[0], weight, "must fit x", "shape")
        call.require_shape(bias, weight.shape[1:])
        out = [((x.shape[0], weight.shape[1]), x.dtype)]

        def activate(product, bias):
            total = product if bias is None else product + bias
            return total * total.sigmoid()

        stages = refops.Stages()
        (product,) = stages.add(refops.BilinearPlan(np.matmul, [x, weight], x.shape[1], x.dtype, out))
        return stages.giving(*stages.add(refops.RowPlan(activate, [product, bias], (), x.dtype, out)))

    def samples(self, m=17, n=9, k=37):
        yield refops.Sample("matrices", x=(m, k), weight=(k, n), biasOptional=(n,))
