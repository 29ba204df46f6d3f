"""Finding APIs by a Chinese word."""

import click

from conformance.cli.references import description, referenced_apis

# The field's words for whole families, as parts of names or globs. They find APIs that have no reference too.
FAMILIES = {
    "归一化": ("*norm", "*norm[!a]*"),
    "卷积": ("*conv[!e]*",),
    "池化": ("pool",),
    "量化": ("quant",),
    "注意力": ("attention",),
    "矩阵乘": ("matmul", "*mm", "*mv"),
    "损失": ("loss", "crossentropy"),
    "排序": ("sort", "topk"),
    "上采样": ("upsample",),
    "插值": ("upsample", "resize", "interpolate"),
    "反向": ("backward", "*grad", "*gradv?"),
    "激活": ("elu", "glu", "silu", "sigmoid", "swish", "mish", "softplus", "softmax"),
    "专家": ("moe",),
    "位置编码": ("rotary", "rope"),
}


def patterns_for(word: str) -> list[str]:
    """Also the name of each API whose own description holds the word."""
    if word.isascii():
        return [word]
    patterns = list(FAMILIES.get(word, ()))
    for api in referenced_apis():
        described = description(api)
        if described and word in described.chinese:
            patterns.append(f"[a]{api[1:]}")  # as a glob, since a plain name matches longer ones
    return patterns or [word]


def read_names(_context: click.Context, _option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(pattern for word in typed for pattern in patterns_for(word.strip()))
