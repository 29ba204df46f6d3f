"""Digests of what cases denote, as tests/frozen/ids holds them."""

import hashlib
import json


def _plain(value):
    if hasattr(value, "storage_size"):
        return value.dtype, tuple(value.shape), value.format, tuple(value.steps), value.offset, value.storage_size
    if hasattr(value, "dtype"):
        return value.value, value.dtype
    return value


def arguments_digest(cases):
    digest = hashlib.sha256()
    for case in cases:
        arguments = [(name, _plain(value)) for name, value in case.args.items()]
        digest.update(repr((case.id, arguments, list(case.data.items()))).encode())
    return digest.hexdigest()[:10]


def data_digest(inputs_of_cases):
    digest = hashlib.sha256()
    for inputs in inputs_of_cases:
        for values in inputs.values():
            digest.update(values.tobytes())
    return digest.hexdigest()[:10]


def written_digest(cases):
    """Of the arguments as a case file has them."""
    return hashlib.sha256(json.dumps([case.written() for case in cases]).encode()).hexdigest()[:10]
