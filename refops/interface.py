"""All that `conformance` may take from `refops`. It is internal: users have the names in `refops.__all__`."""

from refops.calls.arguments import (
    REDUCTIONS,
    Args,
    Scalar,
    ScalarList,
    Shape,
    Tensor,
    TensorList,
    Value,
    argument_word,
    codec_for,
    default_format,
    dense_strides,
    flatten_lists,
    gather_lists,
    member_name,
    named_tensors,
    parameter_name,
    plain_number,
    read_args,
    read_argument,
    tensors_in,
    why_not_passable,
    write_argument,
)
from refops.calls.call import AclnnError, Call, NotModelledError
from refops.calls.codecs import TensorCodec
from refops.calls.fractal import (
    as_fractals,
    fractal_shape,
    from_fractals,
    is_fractal,
    is_transposed,
    storage_shape,
    stored_matrix,
    to_fractals,
    transposed_strides,
    with_room_for_fractals,
)
from refops.calls.review import MAX_RANK, Review, dtype_of, infer_outputs, output_for, review, review_by_page
from refops.calls.torch_tensors import to_array, torch_dtype_name
from refops.dtypes.packing import byte_size, is_packed, pack, unpack
from refops.dtypes.rounding import all_patterns, bits, cast, join, round_to, ulp, widen
from refops.dtypes.table import (
    COMPLEX,
    HALVES,
    MINIFLOATS,
    NUMERIC,
    WIDE_UNSIGNED,
    Array,
    Category,
    can_hold,
    category,
    describe,
    is_whole,
    limits,
    name_of,
    numpy_dtype,
    promote,
)
from refops.functions import spec_with_reference, with_arrays
from refops.numerics.allowances import DEFAULT, Allowances, read_allowances
from refops.numerics.behaviour import Device
from refops.numerics.tiling import TILE, cuts
from refops.operators import Operator, Sample, Values
from refops.operators.aten import AtenForm
from refops.operators.custom import FormulaOperator
from refops.operators.families import Family, Form
from refops.operators.registry import input_values, is_shipped, make_plan, operator, operators, why_plan_does_not_fit
from refops.operators.samples import ReducedLength
from refops.ops.attention.arguments import TRIANGLE
from refops.ops.layout.cast import HARD_VALUES
from refops.plans.acceptance import Accepted, Comparison, Piece
from refops.plans.attention import LOG_SUM_EXP, MAXIMUM, OUTPUT, TOTAL, AttentionPlan
from refops.plans.attention_problem import BY_HEAD
from refops.plans.draws import OFFSET_STEP, RandomPlan
from refops.plans.exact import ExactPlan
from refops.plans.golden import STANDARDS
from refops.plans.listing import ElementBound, list_bounds
from refops.plans.plan import Data, MeaninglessDataError, Plan, Reading, Targets
from refops.plans.reference import reference, resized_names, targets_of
from refops.plans.truncation import signed_errors
