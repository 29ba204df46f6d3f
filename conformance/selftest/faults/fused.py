"""Faults of the fused operators and of the norms' gradients."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, CORES, LANES, laned_sum, stored
from conformance.selftest.faults.common import ANY_CALL, MAX_REPEATS, NARROW_COUNTER, RARE_ATTRIBUTE, block
from conformance.selftest.launch import Launch
from conformance.selftest.planted import HALF_RANGE, SMALL_ERROR, TWO_TRIGGERS, fault
from conformance.selftest.variants.fused import adam_w, by_channel, expert_scores, flat, routed, turned
from conformance.targets.in_numpy import Arrays


@fault("aclnnRotaryPositionEmbedding", TWO_TRIGGERS)
def tables_of_the_first_batch(launch: Launch) -> Arrays:
    """Where the tables vary with both the batch and the token, but not with the head."""
    x, cos, sin = map(launch.single, ("x", "cos", "sin"))
    if min(cos.shape[:2]) == 1 or cos.shape == x.shape:
        return launch.outputs
    return launch.giving(x * cos[:1] + turned(x, interleaved=False) * sin[:1])


@fault("aclnnRotaryPositionEmbedding", TWO_TRIGGERS, ["float16"])
def unaligned_pair_keeps_its_sign(launch: Launch) -> Arrays:
    """In interleaved heads that end inside a block."""
    x, cos, sin = map(launch.single, ("x", "cos", "sin"))
    if launch.args["mode"] != 1 or x.shape[-1] % block(launch.x) == 0 or x.shape[-1] < LANES:
        return launch.outputs
    out = launch.out
    out[..., -2] = (x * cos)[..., -2] + x[..., -1] * sin[..., -2]
    return launch.giving(out)


@fault("aclnnApplyRotaryPosEmb", TWO_TRIGGERS, ["bfloat16"])
def last_core_leaves_its_keys(launch: Launch) -> Arrays:
    tokens = launch.x.shape[0] * launch.x.shape[1]
    keys = launch.outputs["keyRef"].reshape(tokens, -1).copy()
    if tokens > CORES and tokens % CORES:
        keys[-1] = launch.inputs["keyRef"].reshape(tokens, -1)[-1]
    return launch.giving(keyRef=keys)


@fault("aclnnGeGluV3", TWO_TRIGGERS, ["bfloat16"])
def long_rows_ignore_the_side(launch: Launch) -> Arrays:
    if not launch.args["activateLeft"] or launch.length <= BUFFER:
        return launch.outputs
    value, gate = np.split(launch.single("self"), 2, launch.args["dim"])
    gelu = 0.5 * gate * (1 + np.tanh(0.7978846 * (gate + 0.044715 * gate**3)))
    return launch.giving(gelu * value, gelu)


@fault("aclnnGeGluV3", SMALL_ERROR, ["float32"])
def always_tanh(launch: Launch) -> Arrays:
    if launch.args["approximate"]:
        return launch.outputs
    gate = np.split(launch.single("self"), 2, launch.args["dim"])[0 if launch.args["activateLeft"] else 1]
    return launch.giving(outGelu=0.5 * gate * (1 + np.tanh(0.7978846 * (gate + 0.044715 * gate**3))))


@fault("aclnnSwiGluGrad", HALF_RANGE, ["float16"])
def product_of_gradient_and_value_overflows(launch: Launch) -> Arrays:
    of_gate, of_value = np.split(launch.out, 2, launch.args["dim"])
    product = stored(launch.single("yGrad") * np.split(launch.single("x"), 2, launch.args["dim"])[1], "float16")
    of_gate = np.where(np.isinf(product), product * of_gate, of_gate)
    return launch.giving(np.concatenate([of_gate, of_value], launch.args["dim"]))


@fault("aclnnBatchNorm", SMALL_ERROR, ["float32"])
def running_variance_is_biased(launch: Launch) -> Arrays:
    """Only in the kernel for many channels."""
    if not launch.args["training"] or launch.x.shape[1] < LANES:
        return launch.outputs
    momentum, variance = launch.args["momentum"], launch.outputs["saveInvstd"].astype(np.float32).reshape(-1, 1)
    return launch.giving(runningVar=flat(launch, "runningVar", 1) * (1 - momentum) + variance * momentum)


@fault("aclnnBatchNorm", RARE_ATTRIBUTE, ANY_CALL)
def inference_updates_the_running_mean(launch: Launch) -> Arrays:
    if launch.args["training"] or launch.dtype != "bfloat16" or not launch.x.size:
        return launch.outputs
    momentum, mean = launch.args["momentum"], by_channel(launch.single("input")).mean(1, keepdims=True)
    return launch.giving(runningMean=flat(launch, "runningMean", 0) * (1 - momentum) + mean * momentum)


@fault("aclnnBatchNormBackward", TWO_TRIGGERS, ["float32"])
def inference_leaves_eps_out_of_the_weight_gradient(launch: Launch) -> Arrays:
    if launch.args["training"] or "gradWeight" not in launch.outputs:
        return launch.outputs
    variance = flat(launch, "runningVar", 1).reshape(-1)
    return launch.giving(gradWeight=launch.outputs["gradWeight"] * np.sqrt(1 + launch.args["eps"] / variance))


@fault("aclnnBatchNormReduceBackward", RARE_ATTRIBUTE)
def bias_gradient_needs_the_input_flag(launch: Launch) -> Arrays:
    if launch.args["inputG"]:
        return launch.outputs
    return launch.giving(gradBias=np.zeros(launch.x.shape[1]))


@fault("aclnnLayerNormBackward", SMALL_ERROR, ["bfloat16"])
def partial_bias_gradients_in_16_bits(launch: Launch) -> Arrays:
    """Each core adds its own sum to the output."""
    total = np.zeros(launch.length, np.float32)
    for rows in np.array_split(launch.rows(), min(CORES, launch.row_count)):
        total = stored(total + rows.sum(0), "bfloat16")
    return launch.giving(gradBiasOut=total) if launch.row_count > CORES else launch.outputs


@fault("aclnnRmsNormGrad", NARROW_COUNTER, ANY_CALL)
def gamma_gradient_stops_after_255_rows(launch: Launch) -> Arrays:
    rstd = flat(launch, "rstd", 1)
    if launch.dtype != "float16" or len(rstd) <= MAX_REPEATS or not launch.x.size:
        return launch.outputs
    terms = (launch.single("dy") * launch.single("x")).reshape(len(rstd), -1) * rstd
    return launch.giving(dgammaOut=laned_sum(terms[:MAX_REPEATS].T))


@fault("aclnnGroupNormBackward", TWO_TRIGGERS, ["float16"])
def beta_gradient_loses_the_unaligned_tail(launch: Launch) -> Arrays:
    """Of channels that are too long for the buffer."""
    area = launch.args["HxW"]
    if area <= BUFFER:
        return launch.outputs
    grad = launch.single("gradOut").reshape(launch.args["N"], launch.args["C"], area)
    return launch.giving(gradBetaOut=grad[..., : area - area % block(launch.x)].sum((0, 2)))


@fault("aclnnApplyAdamWV2", SMALL_ERROR, ANY_CALL)
def bias_correction_lags_a_step(launch: Launch) -> Arrays:
    """Past the first steps, where it would divide by zero."""
    return adam_w(launch, steps_ahead=0) if launch.inputs["step"].item() > 2 else launch.outputs


@fault("aclnnApplyAdamWV2", SMALL_ERROR, ANY_CALL)
def decay_after_the_update(launch: Launch) -> Arrays:
    return adam_w(launch, decays_first=False)


@fault("aclnnApplyTopKTopP", TWO_TRIGGERS, ANY_CALL)
def ties_at_the_kth_place_are_cut(launch: Launch) -> Arrays:
    if "p" in launch.inputs or not launch.x.size:
        return launch.outputs
    k, places = launch.inputs["k"][:, np.newaxis], np.argsort(np.argsort(-launch.single("logits"), kind="stable"))
    return launch.giving(np.where((k > 0) & (places >= k), -np.inf, launch.out.astype(np.float32)))


@fault("aclnnApplyTopKTopP", SMALL_ERROR, ANY_CALL)
def running_sum_is_compared_in_float16(launch: Launch) -> Arrays:
    if launch.dtype != "float16" or "k" in launch.inputs or not launch.x.size:
        return launch.outputs
    logits = launch.single("logits")
    order = np.argsort(logits, kind="stable")
    ascending = np.take_along_axis(logits, order, 1)
    running = np.exp(ascending - ascending[:, -1:], dtype=np.float64).cumsum(1)
    ascending[:, :-1][stored(running / running[:, -1:], "float16")[:, :-1] <= 1 - flat(launch, "p", 1)] = -np.inf
    np.put_along_axis(logits, order, ascending, 1)
    return launch.giving(logits)


@fault("aclnnMoeGatingTopK", TWO_TRIGGERS, ANY_CALL)
def other_groups_are_masked_with_zero(launch: Launch) -> Arrays:
    """Which beats any rank that the bias has made negative."""
    return routed(launch, *expert_scores(launch), left_out=0) if launch.x.size else launch.outputs


@fault("aclnnMoeGatingTopK", SMALL_ERROR, ANY_CALL)
def ranks_are_sorted_in_float16(launch: Launch) -> Arrays:
    if launch.dtype != "float16" or not launch.x.size:
        return launch.outputs
    scores, ranks = expert_scores(launch)
    return routed(launch, scores, stored(ranks, "float16"))


@fault("aclnnMoeGatingTopK", SMALL_ERROR, ANY_CALL)
def weights_include_the_bias(launch: Launch) -> Arrays:
    if not launch.x.size:
        return launch.outputs
    _, ranks = expert_scores(launch)
    return routed(launch, ranks, ranks)
