"""The right answers of aclnn operators, in NumPy."""

from refops.call import AclnnError
from refops.custom import define_elementwise, define_reduction
from refops.functions import batch_norm_stats, check, evaluate, inplace_rsqrt, mse_loss_out, norm, rsqrt, var_mean

__all__ = [
    "AclnnError",
    "batch_norm_stats",
    "check",
    "define_elementwise",
    "define_reduction",
    "evaluate",
    "inplace_rsqrt",
    "mse_loss_out",
    "norm",
    "rsqrt",
    "var_mean",
]
