"""The vendor's faulty kernels in NumPy, as faults for the NumPy target."""

import numpy as np


def like(outputs, values):
    return {name: np.asarray(own).astype(old.dtype).reshape(old.shape) for (name, old), own in zip(outputs.items(), values, strict=False)}  # fmt: skip


def log1p_as_log(args, inputs, outputs):
    (x,) = inputs.values()
    if x.dtype.name not in ("float16", "bfloat16", "float32"):
        return outputs
    return like(outputs, [np.log(1 + x.astype(np.float32))])


def log2_with_float32_constant(args, inputs, outputs):
    (x,) = inputs.values()
    return like(outputs, [np.log(x) / float(np.log(np.float32(2)))]) if x.dtype == np.complex128 else outputs


def compared_after_the_cast(choose):
    def kernel(args, inputs, outputs):
        x, y = inputs.values()
        dtype = outputs["out"].dtype
        if x.dtype != y.dtype or x.dtype.kind not in "iu" or dtype.kind not in "iu":
            return outputs
        return like(outputs, [choose(x.astype(dtype), y.astype(dtype))])

    return kernel


def group_norm_in_one_pass(args, inputs, outputs):
    x = inputs["self"].astype(np.float32)
    if not x.size or not {"gamma", "beta"} <= inputs.keys():
        return outputs
    rows = x.reshape(args["N"], args["group"], -1)
    mean = rows.mean(-1, keepdims=True)
    rstd = 1 / np.sqrt((rows * rows).mean(-1, keepdims=True) - mean * mean + np.float32(args["eps"]))
    gamma, beta = (inputs[name].astype(np.float32)[:, None] for name in ("gamma", "beta"))
    out = ((rows - mean) * rstd).reshape(args["N"], args["C"], -1) * gamma + beta
    values = dict(zip(("out", "meanOut", "rstdOut"), (out, mean, rstd), strict=True))
    return like(outputs, [values[name] for name in outputs])
