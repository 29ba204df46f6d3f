"""Captures three public models, forward and backward. Runs each capture on PyTorch, and with sums in 16 bits.

Needs torch, transformers and timm, and downloads the models. Usage: python benchmarks/capture.py DIRECTORY [NAME...]
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
import torch

import conformance
from conformance.cases.selection import Selection
from conformance.run.in_process import NumpyWorker
from conformance.run.trial import Settings

BASELINE = Path(__file__).parent.parent / "reports/baselines/torch-cpu.yaml"
MAX_ELEMENTS = 2**25  # the embeddings
TEXT = "The tide went out at six, and the boats lay on their sides in the mud until it came back after midnight."


def text_step(name, model_class, dtype):
    import transformers

    model = getattr(transformers, model_class).from_pretrained(name, dtype=dtype)
    tokens = transformers.AutoTokenizer.from_pretrained(name)(TEXT, return_tensors="pt")
    return lambda: model(**tokens, labels=tokens["input_ids"]).loss.backward()


def image_step(name):
    import timm

    model, images, labels = timm.create_model(name, pretrained=True), torch.randn(2, 3, 224, 224), torch.tensor([1, 2])
    return lambda: torch.nn.functional.cross_entropy(model(images), labels).backward()


SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
STEPS = {
    "smollm2-float16": lambda: text_step(SMOL, "AutoModelForCausalLM", torch.float16),
    "smollm2-bfloat16": lambda: text_step(SMOL, "AutoModelForCausalLM", torch.bfloat16),
    "resnet18": lambda: image_step("resnet18.a1_in1k"),
    "distilbert": lambda: text_step("distilbert/distilbert-base-uncased", "AutoModelForMaskedLM", torch.float32),
}


def with_16_bit_accumulator(left, right, start):
    """Blocks of 16 products are summed exactly, as on a matrix unit. Only the running sum is narrow."""
    dtype = left.dtype if left.itemsize == 2 else np.float16
    total = start.astype(dtype)
    for first in range(0, len(right), 16):
        block = left[:, first : first + 16].astype(np.float32) @ right[first : first + 16].astype(np.float32)
        total = (total.astype(np.float32) + block).astype(dtype)
    return total.astype(left.dtype)


FAULTS = {
    "aclnnMm": lambda args, given, right: {
        "out": with_16_bit_accumulator(given["self"], given["mat2"], np.zeros_like(right["out"]))
    },
    "aclnnAddmm": lambda args, given, right: {
        "out": with_16_bit_accumulator(given["mat1"], given["mat2"], given["self"])
    },
}


def main(directory, names):
    for name in names or STEPS:
        torch.manual_seed(0)
        step, folder = STEPS[name](), directory / name
        with conformance.capture(folder):
            step()
        words = ["--cases", folder, "--max-elements", MAX_ELEMENTS, "--baseline", BASELINE, "--out", folder / "report"]
        subprocess.run([sys.executable, "-m", "conformance", "run", "--target", "torch", *map(str, words)])

        cases = [lazy.build() for lazy in Selection("atlas-a2", files=[folder]).entries() if lazy.api in FAULTS]
        worker = NumpyWorker(Settings(product="atlas-a2"), FAULTS)
        outcomes = [worker.run(case).outcome for case in cases if not case.skip]
        print(f"{name}: a 16-bit accumulator fails {outcomes.count('fail')} of {len(outcomes)} matrix products\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
