"""What the operators that take a seed and an offset share."""

from typing import Any

from refops.calls.arguments import Shape
from refops.calls.call import Call
from refops.operators import Values
from refops.operators.samples import leading_axes
from refops.plans.draws import OFFSET_STEP, generator

STREAMS = {"seed": Values(1234, others=(0, 2**32 + 5, 2**63 - 1)), "offset": Values(8, others=(0, 2**32 + 4, 5))}
CHANCES = Values(0.3, others=(0.5, 0.01, 0.9, 0.0, 1.0, -0.1, 1.5))
LARGE_SAMPLE = 2**14 + 3  # enough elements to show an error of some percent in a moment


def check_offset(call: Call, offset: int, on_every_product: bool = False) -> None:
    applies = on_every_product or call.product == "ascend-950"
    call.mark_unspecified("unaligned-offset", applies and offset % OFFSET_STEP != 0)


def require_chance(call: Call, chance: float) -> None:
    call.require(0 <= chance <= 1, "prob", f"must lie in [0, 1], but is {chance}")


def sample_shape(rank: int, n: int) -> Shape:
    return (*leading_axes(rank, 3), n) if rank else ()


def torch_generator(torch: Any, device: Any, seed: int, offset: int) -> Any:
    """PyTorch's CPU generator has no offset, so each pair picks a seed."""
    return torch.Generator(device).manual_seed(int(generator(seed, offset).integers(2**63)))
