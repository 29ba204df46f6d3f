"""The attention APIs: for inference, with many queries (prefill) or one (decode), and for training."""

from collections.abc import Iterator
from typing import Any

from refops.calls.call import Call
from refops.operators import Sample, implements
from refops.ops.attention import samples
from refops.ops.attention.arguments import DEFAULT_MASK, FIELDS, Arguments
from refops.ops.attention.aten import from_fused_attention
from refops.ops.attention.base import AttentionOperator, checked_plan
from refops.ops.attention.checks import Checks
from refops.ops.attention.pytorch import attention_in_torch
from refops.ops.attention.samples import USUAL, USUAL_DECODE, Fields, Sizes
from refops.plans.attention import LOG_SUM_EXP, MAXIMUM, OUTPUT, TOTAL, AttentionPlan
from refops.plans.attention_problem import UNLIMITED, Attention

DEPTH_ALIGNMENT = 16
STATISTICS_WIDTH = 8  # training repeats each statistic to fill 32 bytes
PREFIX_MODES = (5, 6)


def _as_decoded(arguments: Arguments) -> Arguments:
    ignored: dict[str, Any] = {"query_lengths": None, "before": UNLIMITED, "after": UNLIMITED}
    return arguments._replace(decodes=True, sparse_mode=DEFAULT_MASK, **ignored)


def _problem(checks: Checks, precisions: int) -> Attention:
    precision = checks.arguments.precision
    checks.require(0 <= precision < precisions, "precision", f"must be 0 to {precisions - 1}, not {precision}")
    return checks.problem()


@implements("aclnnPromptFlashAttentionV3")
class PromptFlashAttention(AttentionOperator):
    """Attention for the prefill of inference: softmax(scale * query @ key.T + pseShift) @ value, under a mask."""

    chinese = "全量推理的注意力：在掩码下计算 softmax(scale * query @ key.T + pseShift) @ value。"
    rules = (
        "numKeyValueHeads divides numHeads, at most 64 times; neighbouring query heads share a key head.",
        "A true mask hides a key. Sparse modes 2 to 4 take the 2048 by 2048 mask that is true above its diagonal.",
        "Modes 3 and 4 count from the ends of the actual lengths. Without a mask there is no band.",
        "A row that sees no key is zero. If only the mask makes it so, it is judged only with bit 1 of innerPrecise.",
        "Bit 0 of innerPrecise lets a device keep scores and sums in float16, unless there is a pseShift.",
        "Rows past the actual length are zero in the reference, and not judged.",
        "Not modelled: quantisation and the layout TND.",
    )
    open_points = {"band-outside": "A band that misses all the keys of a sequence gives zeros."}
    api = "aclnnPromptFlashAttentionV3"
    features = (samples.prefill,)
    layout_names = ("BSH", "BSND", "BNSD", "BNSD_BSND")

    def plan(self, call: Call, *inputs: Any) -> AttentionPlan:
        checks = self.checks(call, inputs)
        attention = _problem(checks, precisions=4)
        return checked_plan(checks, attention, [(attention.out_shape, attention.query.dtype)], [OUTPUT])

    def in_torch(self, torch: Any, *inputs: Any) -> Any:
        return attention_in_torch(torch, self.arguments(inputs), statistics=False).out


@implements("aclnnIncreFlashAttentionV4")
class IncreFlashAttention(AttentionOperator):
    """Attention for the decoding steps of inference, with one query for each sequence and head."""

    chinese = "增量推理的注意力，每个序列的每个头只有一个 query。"
    rules = (
        "numKeyValueHeads divides numHeads, at most 64 times; neighbouring query heads share a key head.",
        "key and value hold one tensor, one for each sequence, or the blocks that blocktable names.",
        "actualSeqLengths counts keys; a sequence with none gives zeros.",
        "A true mask hides a key. A row of which it leaves nothing is zero in the reference, and not judged.",
        "An innerPrecise of 1 lets a device keep scores and sums in float16.",
        "Not modelled: quantisation and left padding.",
    )
    api = "aclnnIncreFlashAttentionV4"
    features = (samples.decode,)
    layout_names = ("BSH", "BSND", "BNSD")
    fields = FIELDS | {"actualSeqLengths": "key_lengths"}
    size_values = {
        **AttentionOperator.size_values,
        "queries": (),
        "batch": (1, 27, 67),
    }  # a server decodes many at once
    model_sizes = [{"keys": 2049, "depth": 128, "group": 4, "key_heads": 8, "batch": 1}]

    def as_read(self, arguments: Arguments) -> Arguments:
        return _as_decoded(arguments)

    def plan(self, call: Call, *inputs: Any) -> AttentionPlan:
        checks = self.checks(call, inputs)
        attention = _problem(checks, precisions=2)
        checks.require(attention.queries == 1, attention.query, f"must hold one token, not {attention.queries}")
        return checked_plan(checks, attention, [(attention.out_shape, attention.query.dtype)], [OUTPUT])

    def samples(
        self, keys: int = 37, queries: int = 1, depth: int = 32, group: int = 4, key_heads: int = 2, batch: int = 2
    ) -> Iterator[Sample]:
        return self.samples_of(
            samples.calls_at(Sizes(keys, queries, depth, group, key_heads, batch), USUAL_DECODE, self.features)
        )

    def invalid_samples(self) -> Iterator[Sample]:
        yield from self.samples_of(samples.mistakes(USUAL_DECODE))
        yield from self.samples_of([("many-queries", USUAL.call("BSH"))])

    def in_torch(self, torch: Any, *inputs: Any) -> Any:
        return attention_in_torch(torch, self.arguments(inputs), statistics=False).out


@implements("aclnnFusedInferAttentionScoreV2")
class FusedInferAttentionScore(AttentionOperator):
    """Attention for inference, prefill or decode, and the log-sum-exp of each row of scores."""

    chinese = "全量与增量推理的注意力，并可输出每行分数的 log-sum-exp。"
    rules = (
        "With one query it follows aclnnIncreFlashAttentionV4, and ignores sparseMode, the band and actualSeqLengths.",
        "With more it follows aclnnPromptFlashAttentionV3, and takes blocks of 128, 256, 384 or 512 tokens.",
        "softmaxLse is written only with softmaxLseFlag. For a row that sees no key it is inf, and not judged.",
        "Not modelled: quantisation, a shared prefix, left padding and the layout TND.",
    )
    open_points = {
        "band-outside": "A band that misses all the keys of a sequence gives zeros.",
        "unaligned-depth": "A prefill whose depth is no multiple of 16 is computed; the page says both yes and no.",
    }
    api = "aclnnFusedInferAttentionScoreV2"
    features = (samples.prefill, samples.decode, samples.as_in_ggml)
    layout_names = ("BSH", "BSND", "BNSD", "BNSD_BSND")

    def as_read(self, arguments: Arguments) -> Arguments:
        named = dict(zip(arguments.in_layout, arguments.query.shape, strict=False))
        return _as_decoded(arguments) if named.get("S") == 1 else arguments

    def plan(self, call: Call, *inputs: Any) -> AttentionPlan:
        checks = self.checks(call, inputs)
        attention, arguments = _problem(checks, precisions=4), checks.arguments
        if arguments.decodes:
            checks.require(attention.out_layout == attention.layout, "layout", "cannot be BNSD_BSND for one query")
        else:
            call.mark_unspecified("unaligned-depth", attention.depth % DEPTH_ALIGNMENT != 0)
        out = attention.out_shape, attention.query.dtype
        if not arguments.wants_lse:
            return checked_plan(checks, attention, [out, ((1,), "float32")], [OUTPUT, None])
        checks.require(call.args.get("softmaxLse", True), "softmaxLse", "must be given with softmaxLseFlag")
        lse = (len(attention.key_lengths), attention.heads, attention.queries, 1), "float32"
        return checked_plan(checks, attention, [out, lse], [OUTPUT, LOG_SUM_EXP])

    def sample(self, name: str, fields: Fields) -> Sample | None:
        sample = super().sample(name, fields)
        if sample and not fields.get("wants_lse"):
            sample.arguments["softmaxLse"] = None
        return sample

    def in_torch(self, torch: Any, *inputs: Any) -> Any:
        arguments = self.arguments(inputs)
        out, maximum, total = attention_in_torch(torch, arguments, arguments.wants_lse)
        return out, maximum + total.log()


@implements("aclnnFlashAttentionScore")
class FlashAttentionScore(AttentionOperator):
    """Attention for training, softmax(scale * (query @ key.T + pse)) @ value, with the softmax's maxima and sums."""

    chinese = "训练的注意力 softmax(scale * (query @ key.T + pse)) @ value，并输出 softmax 的最大值与和。"
    rules = (
        "The key heads, which follow from the shapes, divide headNum. value may be shallower than key.",
        "A true mask hides a key. Sparse modes 2 to 4 take the 2048 by 2048 mask that is true above its diagonal.",
        "Without a mask, sparseMode and the band are ignored. In mode 0 the mask must hide all that the band does.",
        "A row that sees no key is zero. If only the mask makes it so, it is judged only with an innerPrecise of 2.",
        "Each maximum and sum stands 8 times. Those of a row that sees no key are not judged.",
        "Not modelled: dropout, the prefix modes, a padding mask and a compressed ALiBi shift.",
    )
    open_points = {"band-outside": "A band that misses all the keys of a sequence gives zeros."}
    api = "aclnnFlashAttentionScore"
    features = (samples.training,)
    layout_names = ("BSH", "SBH", "BSND", "BNSD")
    main_dtypes = ("float16", "bfloat16", "float32")
    shares = {"view": 3, "tile": 2}
    aten = {"_scaled_dot_product_flash_attention_for_cpu": from_fused_attention}

    def as_read(self, arguments: Arguments) -> Arguments:
        query, key = (
            dict(zip(arguments.layout, tensor.shape, strict=False)) for tensor in (arguments.query, arguments.keys[0])
        )
        key_heads = key.get("N") or arguments.heads * key.get("H", 0) // max(1, query.get("H", 0))
        return arguments._replace(trains=True, key_heads=key_heads)

    def plan(self, call: Call, *inputs: Any) -> AttentionPlan:
        checks = self.checks(call, inputs)
        arguments = checks.arguments
        checks.require(0 < arguments.keep_probability <= 1, "keep_probability", "must be above 0 and at most 1")
        call.not_modelled("dropout (keepProb)", when=arguments.keep_probability < 1)
        call.not_modelled("a prefix (sparseMode)", when=arguments.sparse_mode in PREFIX_MODES)
        for tensor in (arguments.query, *arguments.keys, *arguments.values):
            checks.require(tensor.size, tensor, "must not be empty")
        attention = _problem(checks, precisions=3)
        dtype = attention.query.dtype
        statistic = (len(attention.key_lengths), attention.heads, attention.queries, STATISTICS_WIDTH), "float32"
        outputs = [statistic, statistic, ((0,), dtype), (attention.out_shape, dtype)]
        return checked_plan(checks, attention, outputs, [MAXIMUM, TOTAL, None, OUTPUT])

    def in_torch(self, torch: Any, *inputs: Any) -> Any:
        out, maximum, total = attention_in_torch(torch, self.arguments(inputs), statistics=True)
        repeated = [statistic.expand(-1, -1, -1, STATISTICS_WIDTH) for statistic in (maximum, total)]
        return *repeated, out.new_empty(0), out
