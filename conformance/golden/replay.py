"""TTK's replay layout. Tensors, scalars and goldens each go by position, and a list stands as its members."""

from collections.abc import Iterator, Mapping, Sequence

from conformance.cases.case import Case
from conformance.cases.sketch import shape_word
from conformance.golden.ttk_outputs import picked_by_name
from conformance.targets.marshalling import scalar_bytes
from conformance.targets.memory import device_image
from refops.interface import Args, Array, Scalar, ScalarList, Tensor, pack, tensors_in
from specs.model import Parameter, Spec

File = tuple[str, bytes]
# Where TTK's name differs from ours. It holds a complex32 as a last axis of two float16.
_TTK_DTYPES = {"complex32": "float16", "float8_e8m0fnu": "float8_e8m0", "float4_e2m1fn": "float4_e2m1"}


def replay_files(spec: Spec, case: Case, data: Mapping[str, Array], outputs: Mapping[str, Array]) -> Iterator[File]:
    """The whole buffer of every tensor, outputs included; then the scalars; then the goldens that TTK compares."""
    args = case.args
    compared = list(map(spec.parameter, case.compared)) or picked_by_name(spec)
    for position, tensor in enumerate(_slots(spec.tensors, args)):
        if tensor is None:
            yield f"input_{position}_none.bin", b""
        else:
            image = device_image(spec.name, tensor, data.get(tensor.name), poison=0, padding=0)
            yield f"input_{position}_{_ttk_dtype(tensor.dtype)}.bin", image.storage_bytes.tobytes()
    for position, scalar in enumerate(_scalars(args)):
        yield f"scalar_{position}_{_ttk_dtype(scalar.dtype)}.bin", scalar_bytes(scalar)
    for position, tensor in enumerate(_slots(compared, args)):
        if tensor is None or tensor.name not in outputs:
            yield f"golden_{position}_none.bin", b""
        else:
            shape = outputs[tensor.name].shape
            if tensor.dtype == "complex32":
                shape = (*shape, 2)
            name = f"golden_{position}_{_ttk_dtype(tensor.dtype)}__shape_{shape_word(shape)}.bin"
            yield name, pack(outputs[tensor.name]).tobytes()


def _ttk_dtype(dtype: str) -> str:
    return _TTK_DTYPES.get(dtype, dtype)


def _slots(parameters: Sequence[Parameter], args: Args) -> Iterator[Tensor | None]:
    for parameter in parameters:
        if args[parameter.name] is None:
            yield None
        else:
            yield from tensors_in(parameter.name, args[parameter.name])


def _scalars(args: Args) -> Iterator[Scalar]:
    for value in args.values():
        if isinstance(value, Scalar):
            yield value
        elif isinstance(value, ScalarList):
            yield from value
