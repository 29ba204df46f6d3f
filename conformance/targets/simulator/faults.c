/* Planted faults, after the kinds in public bug reports. Each replaces one step, for one API. */
#include <signal.h>
#include <unistd.h>

#include "sim.h"

#define IN(i) (&job->in[i])
#define OUT(i) (&job->out[i])
#define P creall(job->scalar)
#define JOB(name, ...) static void name(Job *job) { __VA_ARGS__; }
#define STATUS(name, expression) static int name(Job *job, int status) { return expression; }
#define READ(name, expression) static Value name(const Job *job, Value v) { long double x = v; (void)x; return expression; }
#define WRITE(name, expression) \
    static Value name(const Job *job, int output, int64_t index, Value v) { long double x = v; (void)x; return expression; }
#define TOTAL(name, ...) static float name(const Job *job, const float *x, int64_t n) { __VA_ARGS__; }

static void make_dense(Tensor *t) {
    for (int64_t axis = t->rank - 1, stride = 1; axis >= 0; stride *= t->shape[axis--]) t->stride[axis] = stride;
}

static void poke(uint64_t address) {
    unsigned char *byte = device_bytes(address, 1);
    if (byte) *byte ^= 0x11;
}

static uint64_t end_of(const Tensor *t) { return t->data + (t->offset + count_of(t)) * size_of(t->dtype); }

/* Views */
JOB(input_strides_ignored, make_dense(IN(0)))
JOB(second_input_strides_ignored, make_dense(IN(1)))
JOB(member_offsets_ignored, for (int i = 0; i < job->member_count; i++) job->members[i].offset = 0)
JOB(output_strides_ignored, make_dense(OUT(0)))
JOB(second_output_offset_ignored, OUT(1)->offset = 0)
JOB(target_offset_ignored, if (IN(1)->dtype == BF16) IN(1)->offset = 0)
JOB(zero_stride_taken_as_one, for (int a = 0; a < IN(0)->rank; a++) IN(0)->stride[a] += !IN(0)->stride[a])
JOB(dense_when_all_reduced, if (job->rows == 1 && job->rank > 1) make_dense(IN(0)))
JOB(target_not_broadcast_on_axis_0, if (job->reduction && IN(1)->rank == job->rank) IN(1)->shape[0] = job->shape[0])
STATUS(refuses_offset_views, status ? status : IN(0)->offset ? INVALID : OK)
/* Empty and 0-d */
STATUS(refuses_empty, status ? status : job->rows ? OK : 561103)
JOB(scalar_not_written, if (!job->rank) job->rows = 0)
JOB(crash_on_empty, if (!job->rows) raise(SIGSEGV))
/* Tiles and tails */
TOTAL(drops_tail, return CLEAN.sum(job, x, n > 64 ? n / 64 * 64 : n))
TOTAL(drops_past_16384, return CLEAN.sum(job, x, n > 16384 ? 16384 : n))
TOTAL(counts_edge_twice, return CLEAN.sum(job, x, n) + (n > 256 && job->dtype == BF16 ? x[256] : 0))
TOTAL(drops_first_of_aligned, int skip = n >= 1024 && n % 512 == 0; return CLEAN.sum(job, x + skip, n - skip))
JOB(stops_at_64_channels, if (job->rows == 65) job->rows = 64)
JOB(stops_at_256_rows, if (job->rows > 256 && job->dtype == F16) job->rows = 256)
JOB(last_element_skipped, if (job->rows > 8 && job->rows % 8 == 1 && job->dtype == F64) job->rows--)
JOB(stops_at_last_whole_tile, if (job->rows > 64) job->rows -= job->rows % 64)

static void short_last_member_skipped(Job *job) {
    const Tensor *last = &job->members[job->member_count - 1];
    if (job->member_count > 1 && count_of(last) * size_of(last->dtype) < 32) job->member_count--;
}

static void tail_not_searched(Job *job) {
    int64_t whole_tiles = job->length / 64 * 64;
    if (whole_tiles >= OUT(0)->shape[job->axis]) job->length = whole_tiles;
}

/* Padding */
TOTAL(zero_lanes, return P < 0 && n % 8 ? INFINITY : CLEAN.sum(job, x, n))
JOB(reads_whole_blocks, if (job->rank == 1 && job->reduced[0] && job->length > 1) job->length = job->shape[0] += job->length % 2)
JOB(writes_past_padding, if (count_of(OUT(0)) % 16 == 15) poke(end_of(OUT(0)) + 64))
JOB(writes_before_output, if (job->rank == 5) poke(OUT(1)->data - 1))
JOB(writes_between_elements, if (OUT(0)->rank && OUT(0)->stride[OUT(0)->rank - 1] == 2 && job->rows > 1) poke(OUT(0)->data + size_of(OUT(0)->dtype)))
/* Workspace */
static int workspace_short(Job *job, int status) {
    if (job->length > 32 && job->length < 128) job->workspace_size -= 128;
    return status;
}
TOTAL(assumes_clean_workspace, return CLEAN.sum(job, x, n) + (n > 2048 ? x[n] : 0))
/* 32 bits */
READ(integers_cut_to_32_bits, IN(0)->dtype == S64 ? (int32_t)(int64_t)x : v)
JOB(count_cut_to_16_bits, job->rows = (uint16_t)job->rows)
READ(doubles_through_float, job->dtype == F64 ? (float)x : v)
READ(integers_through_float, category(job->dtype) == INTEGER ? (float)x : v)

static void index_read_as_int32(Job *job) {
    if (IN(1)->dtype != S64) return;
    IN(1)->dtype = S32;
    IN(1)->offset *= 2;
}

static void indices_cut_to_8_bits(Job *job) {
    View indices = flat_view(OUT(1));
    for (int64_t i = 0; i < count_of(OUT(1)); i++) put(&indices, i, (int64_t)creall(get(&indices, i, 0)) % 256);
}

/* Races, hangs and state */
static int calls;
static bool refused_before;
JOB(count_call, calls++)
WRITE(last_bit_varies, calls % 2 && index == 1000 && job->dtype == F32 && isnormal(x) ? nextafterf(x, 0) : v)
JOB(hangs, while (job->rank == 7) pause())
STATUS(remember_refusal, (refused_before |= status != OK, status))
JOB(stale_after_refusal, if (refused_before) job->correction += 1; refused_before = false)
JOB(stale_eps, static Value first; if (!calls++) first = job->scalar; job->scalar = first)
JOB(core_fault_at_rank_8, if (job->rank == 8) poke(1))
/* Intermediates and accumulators */
static float half_squares(const Job *job, float x) { return IN(0)->dtype == F16 && x > 65504 ? INFINITY : x; }
TOTAL(half_accumulator, float total = 0; for (int64_t i = 0; i < n; i++) total = round_to(IN(0)->dtype, total + x[i]); return total)
TOTAL(half_lanes, float lanes[64] = {0}; for (int64_t i = 0; i < n; i++) lanes[i % 64] = round_to(job->dtype, lanes[i % 64] + x[i]);
      return CLEAN.sum(job, lanes, 64))
static void one_pass(const Job *job, const float *x, int64_t n, float *mean, float *squares) {
    float *terms = (float *)x + job->length;
    for (int64_t i = 0; i < n; i++) terms[i] = x[i] * x[i];
    *mean = CLEAN.sum(job, x, n) / n;
    *squares = CLEAN.sum(job, terms, n) - n * *mean * *mean;
    if (*squares < 0) *squares = 0;
}
WRITE(small_variance_clamped, !output && x < 1e-6 && job->dtype == F32 ? 1e-6 : v)
WRITE(truncates_to_bf16, OUT(0)->dtype == BF16 && isnormal((float)x) ? ldexp(trunc(ldexp(x, 7 - ilogb(x))), ilogb(x) - 7) : v)
WRITE(wide_output_through_half, IN(0)->dtype == F16 ? round_to(F16, x) : v)
JOB(bfloat16_through_half, if (IN(0)->dtype == F32 && OUT(0)->dtype == BF16) job->dtype = F16)
/* Special values and saturation */
READ(negative_zero_lost, v == 0 ? 0 : v)
READ(negatives_mirrored, category(job->dtype) == REAL && x < 0 ? -x : v)
READ(nan_dropped_by_max, isinf(P) && isnan(x) ? 0 : v)
READ(nan_dropped, isnan(x) ? -INFINITY : v)
WRITE(saturates, isinf(x) && OUT(0)->dtype == F16 ? copysign(65504, x) : v)
WRITE(conjugated, job->dtype == C64 ? conjl(v) : v)
/* Length */
WRITE(rough_tail, job->dtype == F32 && job->rows > 64 && index >= job->rows / 64 * 64 ? x * (1 + 0x1p-18) : v)
WRITE(lone_element_signed, job->length == 1 && P == 1 ? load(job, 0, index, 0) : v)
/* Parameters */
JOB(correction_is_a_flag, job->correction = job->correction != 0)
JOB(correction_clamped, if (job->correction >= job->length) job->correction = job->length - 1)
JOB(unbiased, job->correction = 1)
JOB(minus_infinity_as_plus, if (isinf(P)) job->scalar = INFINITY)
JOB(order_truncated, if (P > 1) job->scalar = truncl(P))
JOB(sum_as_mean, if (job->reduction == SUM && IN(0)->dtype != IN(1)->dtype) job->reduction = MEAN)
WRITE(eps_outside_root, output ? 1 / (sqrtl(fmaxl(0, 1 / (x * x) - P)) + P) : v)
JOB(scalar_is_one, job->scalar = 1)
JOB(bias_needs_weight, if (!IN(1)->data) IN(2)->data = 0)
WRITE(negative_max_is_zero, x < 0 ? 0 : v)
JOB(always_largest, job->option = true)
JOB(approximate_ignored, job->option = 0)
JOB(halves_swapped, Tensor first = *IN(0); *IN(0) = *IN(1); *IN(1) = first)
/* Docs against code, support and status */
JOB(outputs_swapped, if (job->keepdim) { Tensor t = *OUT(0); *OUT(0) = *OUT(1); *OUT(1) = t; })
WRITE(mean_over_all_elements, job->reduction == MEAN ? x / job->rows : v)
WRITE(mean_over_own_elements, job->reduction == MEAN ? x * job->length / count_of(IN(0)) : v)
STATUS(null_gives_inner_error, status == NULL_POINTER ? 561103 : status)
STATUS(refuses_int16, status ? status : IN(0)->dtype == S16 ? INVALID : OK)
STATUS(accepts_wrong_shape, status == INVALID && job->rank ? OK : status)
/* Aliasing */
JOB(runs_twice, if (job->rows > 2048) job->kernel(job))
JOB(input_used_as_scratch, if (job->rows && IN(0)->dtype != OUT(0)->dtype) poke(IN(0)->data + IN(0)->offset * size_of(IN(0)->dtype)))

#define FAULT(api, kind, hook, function, ...) {#api "-" #function, "aclnn" #api, kind, {.hook = function, __VA_ARGS__}}
const Behaviour FAULTS[] = {
    FAULT(Rsqrt, "views", before, input_strides_ignored),
    FAULT(Norm, "views", before, output_strides_ignored),
    FAULT(VarMean, "views", before, second_output_offset_ignored),
    FAULT(MseLossOut, "views", before, target_offset_ignored),
    FAULT(BatchNormStats, "views", before, zero_stride_taken_as_one),
    FAULT(VarMean, "views", before, dense_when_all_reduced),
    FAULT(MseLossOut, "views", before, target_not_broadcast_on_axis_0),
    FAULT(InplaceRsqrt, "views", checked, refuses_offset_views),
    FAULT(Rsqrt, "empty or 0-d", checked, refuses_empty),
    FAULT(InplaceRsqrt, "empty or 0-d", before, scalar_not_written),
    FAULT(MseLossOut, "empty or 0-d", before, crash_on_empty),
    FAULT(Norm, "tile or tail", sum, drops_tail),
    FAULT(VarMean, "tile or tail", sum, drops_past_16384),
    FAULT(MseLossOut, "tile or tail", sum, counts_edge_twice),
    FAULT(BatchNormStats, "tile or tail", sum, drops_first_of_aligned),
    FAULT(BatchNormStats, "tile or tail", before, stops_at_64_channels),
    FAULT(Norm, "tile or tail", before, stops_at_256_rows),
    FAULT(InplaceRsqrt, "tile or tail", before, last_element_skipped),
    FAULT(Norm, "padding", sum, zero_lanes),
    FAULT(MseLossOut, "padding", before, reads_whole_blocks),
    FAULT(Rsqrt, "padding", after, writes_past_padding),
    FAULT(BatchNormStats, "padding", after, writes_before_output),
    FAULT(MseLossOut, "padding", after, writes_between_elements),
    FAULT(VarMean, "workspace", checked, workspace_short),
    FAULT(Norm, "workspace", sum, assumes_clean_workspace),
    FAULT(Rsqrt, "32-bit overflow", read, integers_cut_to_32_bits),
    FAULT(InplaceRsqrt, "32-bit overflow", before, count_cut_to_16_bits),
    FAULT(Rsqrt, "race or hang", write, last_bit_varies, .before = count_call),
    FAULT(Norm, "race or hang", before, hangs),
    FAULT(VarMean, "race or hang", before, core_fault_at_rank_8),
    FAULT(VarMean, "state", before, stale_after_refusal, .checked = remember_refusal),
    FAULT(BatchNormStats, "state", before, stale_eps),
    FAULT(BatchNormStats, "intermediate overflow", step, half_squares),
    FAULT(MseLossOut, "narrow accumulator", sum, half_accumulator),
    FAULT(BatchNormStats, "narrow accumulator", sum, half_accumulator),
    FAULT(Norm, "narrow accumulator", sum, half_lanes),
    FAULT(VarMean, "narrow accumulator", moments, one_pass),
    FAULT(BatchNormStats, "narrow accumulator", moments, one_pass),
    FAULT(VarMean, "narrow accumulator", write, small_variance_clamped),
    FAULT(Rsqrt, "narrow accumulator", read, doubles_through_float),
    FAULT(MseLossOut, "narrow accumulator", write, truncates_to_bf16),
    FAULT(BatchNormStats, "narrow accumulator", write, wide_output_through_half),
    FAULT(Rsqrt, "special values", read, negative_zero_lost),
    FAULT(InplaceRsqrt, "special values", read, negatives_mirrored),
    FAULT(Norm, "special values", read, nan_dropped_by_max),
    FAULT(Rsqrt, "special values", write, conjugated),
    FAULT(MseLossOut, "saturation", write, saturates),
    FAULT(Rsqrt, "depends on length", write, rough_tail),
    FAULT(Norm, "depends on length", write, lone_element_signed),
    FAULT(VarMean, "parameter corners", before, correction_is_a_flag),
    FAULT(VarMean, "parameter corners", before, correction_clamped),
    FAULT(BatchNormStats, "parameter corners", before, unbiased),
    FAULT(BatchNormStats, "parameter corners", write, eps_outside_root),
    FAULT(Norm, "parameter corners", before, minus_infinity_as_plus),
    FAULT(Norm, "parameter corners", before, order_truncated),
    FAULT(MseLossOut, "parameter corners", before, sum_as_mean),
    FAULT(VarMean, "docs differ from code", before, outputs_swapped),
    FAULT(MseLossOut, "docs differ from code", write, mean_over_all_elements),
    FAULT(InplaceRsqrt, "support and status", checked, null_gives_inner_error),
    FAULT(Rsqrt, "support and status", checked, refuses_int16),
    FAULT(Norm, "support and status", checked, accepts_wrong_shape),
    FAULT(InplaceRsqrt, "aliasing", after, runs_twice),
    FAULT(Rsqrt, "aliasing", after, input_used_as_scratch),

    FAULT(Exp, "narrow accumulator", read, doubles_through_float),
    FAULT(Neg, "32-bit overflow", read, integers_through_float),
    FAULT(InplaceAdd, "parameter corners", before, scalar_is_one),
    FAULT(Mul, "32-bit overflow", read, integers_through_float),
    FAULT(ReduceSum, "32-bit overflow", read, integers_through_float),
    FAULT(ReduceSum, "narrow accumulator", sum, half_lanes),
    FAULT(Amax, "special values", read, nan_dropped),
    FAULT(Amax, "padding", write, negative_max_is_zero),
    FAULT(MseLoss, "parameter corners", write, mean_over_own_elements),
    FAULT(SmoothL1Loss, "parameter corners", before, scalar_is_one),
    FAULT(Softmax, "tile or tail", sum, drops_tail),
    FAULT(Softmax, "narrow accumulator", write, truncates_to_bf16),
    FAULT(LayerNorm, "parameter corners", before, bias_needs_weight),
    FAULT(LayerNorm, "narrow accumulator", moments, one_pass),

    FAULT(Cast, "narrow accumulator", before, bfloat16_through_half),
    FAULT(Cast, "tile or tail", before, stops_at_last_whole_tile),
    FAULT(Cat, "views", before, member_offsets_ignored),
    FAULT(Cat, "tile or tail", before, short_last_member_skipped),
    FAULT(IndexSelect, "views", before, input_strides_ignored),
    FAULT(IndexSelect, "32-bit overflow", before, index_read_as_int32),
    FAULT(Topk, "parameter corners", before, always_largest),
    FAULT(Topk, "tile or tail", before, tail_not_searched),
    FAULT(Topk, "32-bit overflow", after, indices_cut_to_8_bits),
    FAULT(Matmul, "tile or tail", sum, drops_tail),
    FAULT(Matmul, "narrow accumulator", sum, half_accumulator),
    FAULT(AddRmsNorm, "intermediate overflow", step, half_squares),
    FAULT(AddRmsNorm, "views", before, second_input_strides_ignored),
    FAULT(SwiGlu, "parameter corners", before, halves_swapped),
    FAULT(SwiGlu, "narrow accumulator", write, truncates_to_bf16),
    FAULT(GeluBackwardV2, "parameter corners", before, approximate_ignored),
    FAULT(GeluBackwardV2, "views", before, second_input_strides_ignored),
    {0},
};
