"""The class that every operator derives from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from refops.dtypes.table import Array, can_hold
from refops.operators.aten import AtenForm
from refops.operators.samples import Sample, Values, usual_values
from refops.plans.plan import Plan
from specs.model import Parameter


class Operator:
    """Everything that aclref knows of an operator beyond its spec. Its docstring says in one sentence what it does.

    `plan`, `make_inputs` and `in_torch` take the API's inputs in C order. A tensor comes as a `Tensor`, which has
    a name and no contents; an aclScalar as a `Scalar`; a null pointer as None.

    Lookups read the docstring, `chinese`, `rules` and `open_points` from the source, so write them as literals.
    """

    chinese: str = ""  # the docstring's sentence, in Chinese
    rules: Sequence[str] = ()  # what a call must satisfy beyond the spec's lists
    # Points that the page leaves open, each with what the reference does there. See Call.mark_unspecified.
    open_points: Mapping[str, str] = {}

    attributes: Mapping[str, Values] = {}  # by C name; the rest get values that suit their C type
    domain: str = "real"  # of most inputs; or "positive", "unit" (-1 to 1), "above-one", "extended" (inf and NaN too)
    patterns: Mapping[str, str] = {}  # by C name, the data pattern of an input that always needs the same one
    patterned: Sequence[str] = ()  # by C name, the inputs beside the first that get a case's data pattern
    only_patterns: Sequence[str] | None = None  # the data patterns that its cases may have, if not all
    main_dtypes: Sequence[str] = ("float32", "float16", "bfloat16")  # these get every sweep, the rest fewer
    reduces: bool = False  # whether it combines the elements of a row, so that data should mark each row's edges
    takes_masks: bool = True  # if it reduces: whether rows that are mostly -inf have results worth checking
    size_values: Mapping[str, Sequence[int]] = {}  # for sizes of `samples` that are no lengths, such as a kernel's
    shares: Mapping[str, int] = {}  # by sweep, for many samples or sizes: the standard suite has one case in this many
    model_sizes: Sequence[Mapping[str, int]] = ()  # sizes for `samples`, as real models have them
    leaves_fractals: bool = False  # whether it rewrites the tensor that it updates in FRACTAL_NZ, which takes more room
    null_if_empty: Sequence[str] = ()  # by C name, optional inputs for which an empty tensor of any dtype means null

    aten: Mapping[str, AtenForm] = {}  # the ATen operators that it serves, for `capture`; a subclass inherits none

    # plan(call, *inputs): applies the rules, and says how to compute the outputs.
    plan: Callable[..., Plan]
    # in_torch(torch, *inputs): the outputs as PyTorch computes them, from torch's tensors and Python's numbers.
    # If it has a parameter called `out`, that gets the first output's Tensor, for its shape and dtype; one called
    # `product` gets the product that the run is for, or None.
    in_torch: Callable[..., Any] | None = None
    # make_inputs(rng, *inputs): arrays by tensor name, for inputs that no pattern can fill, such as indices.
    make_inputs: Callable[..., Mapping[str, Array]] | None = None
    # samples(rows=3, n=37): yields Samples. Its parameters are the named sizes, which sweeps and shrinking vary one
    # or two at a time, down to 0. The one with the largest default is the length of a row; one called `rank` goes
    # through the spec's ranks. Leave out a sample that cannot have the sizes asked for. Add new samples last.
    samples: Callable[..., Iterable[Sample]] | None = None

    def invalid_samples(self) -> Iterable[Sample]:
        """Calls that break one rule each."""
        return ()

    def takes(self, dtype: str) -> bool:
        """Whether the reference can work on a dtype that the spec lists. Cases of any other show as not run."""
        return can_hold(dtype)

    def values_of(self, parameter: Parameter) -> Values | None:
        if parameter.name in self.attributes:
            return self.attributes[parameter.name]
        return usual_values(parameter)
