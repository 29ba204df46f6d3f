"""Attention through PyTorch's fused kernel, one sequence at a time. It shares no indexing with the reference."""

from typing import Any, NamedTuple

from refops.ops.attention.arguments import Arguments, for_each_sequence


class TorchResults(NamedTuple):
    out: Any
    maximum: Any  # these have the axes batch, heads, queries and 1
    total: Any


def _by_head(tensor: Any, layout: str, heads: int) -> Any:
    if "H" in layout:
        tensor, layout = tensor.unflatten(-1, (heads, tensor.shape[-1] // heads)), layout.replace("H", "ND")
    return tensor.permute([layout.index(axis) for axis in "BNSD"])


def _cached(arguments: Arguments, tensors: Any, sequence: int, length: int) -> Any:
    heads = [_by_head(tensor, arguments.key_layout, arguments.key_heads) for tensor in tensors]
    if arguments.block_table is not None:
        blocks = arguments.block_table[sequence, : -(-length // arguments.block_size)].long()
        whole = heads[0][blocks].transpose(0, 1).flatten(1, 2)
    else:
        whole = heads[sequence][0] if len(heads) > 1 else heads[0][sequence]
    return whole[:, :length].contiguous()


def _bias(torch: Any, arguments: Arguments, sequence: int, query: Any, keys: int) -> Any:
    """What is added to the scaled scores, with the axes heads, queries and keys. None if nothing is."""
    shift, mask, band = arguments.shift, arguments.mask, arguments.band
    if shift is None and mask is None:
        return None
    queries = query.shape[1]
    diagonal = keys - queries if band.from_end else 0
    seen = torch.ones(1, queries, keys, dtype=torch.bool, device=query.device)
    seen = seen.tril(min(diagonal + band.after, keys)).triu(max(diagonal - band.before, -queries))
    if mask is not None and not arguments.has_triangle:
        if mask.dim() == 2:
            mask = mask[:, None] if arguments.decodes else mask[None]
        seen = seen & (mask[sequence % len(mask)][..., :queries, :keys] == 0)
    bias = torch.zeros((), dtype=torch.promote_types(query.dtype, torch.float32), device=query.device)
    if shift is not None:
        bias = shift[sequence % len(shift), :, :queries, :keys].to(bias.dtype)
        bias = bias * arguments.scale if arguments.trains else bias
    return torch.where(seen, bias, -torch.inf)


def attention_in_torch(torch: Any, arguments: Arguments, statistics: bool) -> TorchResults:
    query = _by_head(arguments.query, arguments.in_layout, arguments.heads)
    batch, heads, queries, _ = query.shape
    depth = _by_head(arguments.values[0], arguments.key_layout, arguments.key_heads).shape[-1]
    wide = torch.promote_types(query.dtype, torch.float32)
    out = query.new_zeros(batch, heads, queries, depth)
    maximum, total = query.new_zeros((2, batch, heads, queries, 1), dtype=wide)
    query_lengths = for_each_sequence(arguments.query_lengths, [queries] * batch)
    key_lengths = for_each_sequence(arguments.key_lengths, arguments.stored_lengths)
    for sequence, (rows, length) in enumerate(zip(query_lengths, key_lengths, strict=True)):
        if not rows or not length:
            continue
        q = query[sequence, :, :rows].contiguous()
        k, v = (_cached(arguments, tensors, sequence, length) for tensors in (arguments.keys, arguments.values))
        bias = _bias(torch, arguments, sequence, q, length)
        out[sequence, :, :rows] = torch.nn.functional.scaled_dot_product_attention(
            q[None], k[None], v[None], None if bias is None else bias[None], scale=arguments.scale, enable_gqa=True
        )[0]
        if statistics:
            scores = q.to(wide) @ k.to(wide).repeat_interleave(heads // len(k), 0).mT * arguments.scale
            scores = scores if bias is None else scores + bias
            maximum[sequence, :, :rows] = top = scores.amax(-1, keepdim=True)
            total[sequence, :, :rows] = (scores - top).exp().sum(-1, keepdim=True)
    axes = arguments.out_layout.replace("H", "ND")
    out = out.permute(["BNSD".index(axis) for axis in axes])
    return TorchResults(out.flatten(2) if "H" in arguments.out_layout else out, maximum, total)
