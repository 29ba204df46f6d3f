"""The right answers of aclnn operators, in NumPy."""

from refops.calls.arguments import Tensor
from refops.calls.call import AclnnError
from refops.calls.spec_only import NotCheckedWarning
from refops.functions import batch_norm_stats, check, evaluate, inplace_rsqrt, mse_loss_out, norm, rsqrt, var_mean
from refops.operators import Operator, Sample, Values, implements
from refops.operators.custom import define_elementwise, define_reduction
from refops.operators.golden import define_golden
from refops.plans.bilinear import BilinearPlan
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages

__all__ = [
    "AclnnError",
    "BilinearPlan",
    "NotCheckedWarning",
    "Operator",
    "RowPlan",
    "Sample",
    "Stages",
    "Tensor",
    "Values",
    "batch_norm_stats",
    "check",
    "define_elementwise",
    "define_golden",
    "define_reduction",
    "evaluate",
    "implements",
    "inplace_rsqrt",
    "mse_loss_out",
    "norm",
    "rsqrt",
    "var_mean",
]
