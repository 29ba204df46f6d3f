"""One call whose inputs and outputs were dumped to files, from NAME=VALUE words on the command line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from conformance.golden.call import TensorWords, is_bare_raw_file, read_arguments, values_by_name
from conformance.golden.tensor_files import read_tensor
from refops.interface import (
    Array,
    Review,
    codec_for,
    gather_lists,
    name_of,
    named_tensors,
    read_args,
    resized_names,
    review,
    targets_of,
)
from specs.documents import at
from specs.errors import InputError
from specs.model import Spec

_NEEDS_A_FILE = "needs the file that holds it, as in x.npy or float16:2x3:x.bin"


def read_dumped(
    spec: Spec, product: str, arguments: Sequence[str], outputs: Sequence[str]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The inputs and the outputs, as `assert_conforms` takes them."""
    inputs = TensorWords()
    given, out_dtypes = read_arguments(spec, arguments, inputs)
    for name in inputs.recipes:
        raise InputError(f"--arg {name} {_NEEDS_A_FILE}")
    args = read_args(spec, given, product, outputs=False)
    given |= gather_lists(args, spec.inputs, inputs.from_files)
    words = values_by_name(spec, outputs, "--output")
    return given, _read_outputs(spec, words, review(spec, product, args, out_dtypes), inputs.from_files, out_dtypes)


def _read_outputs(
    spec: Spec, words: Mapping[str, list[str]], planned: Review, inputs: dict[str, Array], dtypes: Mapping[str, str]
) -> dict[str, Any]:
    described = TensorWords()

    def read(name: str, word: str) -> Array:
        if is_bare_raw_file(word):
            return _read_as_planned(Path(word), name, spec, planned, inputs)
        described.read(name, word)
        if name in described.recipes:
            raise InputError(_NEEDS_A_FILE)
        values = described.from_files[name]
        if name in dtypes and name_of(values.dtype) != dtypes[name]:
            raise InputError(f"holds {name_of(values.dtype)}, but --arg says {dtypes[name]}")
        return values

    outputs = {}
    for name, values in words.items():
        parameter = spec.parameter(name)
        with at(f"--output {name}"):
            if parameter not in spec.outputs:
                raise InputError(f"is an input; the outputs are {', '.join(output.name for output in spec.outputs)}")
            outputs[name] = codec_for(parameter).from_words(name, values, read)
    return outputs


def _read_as_planned(path: Path, name: str, spec: Spec, planned: Review, inputs: dict[str, Array]) -> Array:
    """A raw file does not say what it holds, so the call does."""
    plan, tensors = planned.accepted(), named_tensors(planned.args)
    if plan.sized_by_caller:
        _, targets = plan.with_real_shapes(inputs, targets_of(spec, planned.args))
        tensors |= {target.name: target for target in targets if target}
    if name not in tensors:
        raise InputError(f"this call has no {name}")
    return read_tensor(path, name, tensors[name].dtype, tensors[name].shape, name in resized_names(spec, plan))
