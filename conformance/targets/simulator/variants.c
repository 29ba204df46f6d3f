/* Other ways to be right. A suite that fails one of these accuses a correct device. */
#include "sim.h"

static float sequential(const Job *job, const float *x, int64_t n) {
    float total = 0;
    for (int64_t i = 0; i < n; i++) total += x[i];
    return total;
}

static float backwards(const Job *job, const float *x, int64_t n) {
    float total = 0;
    while (n--) total += x[n];
    return total;
}

static float laned(const Job *job, const float *x, int64_t n) {
    float lanes[64] = {0};
    for (int64_t i = 0; i < n; i++) lanes[i % 64] += x[i];
    return sequential(job, lanes, 64);
}

static float blocked(const Job *job, const float *x, int64_t n) {
    enum { BLOCK = 256 };
    float total = 0;
    for (int64_t start = 0; start < n; start += BLOCK) total += sequential(job, x + start, n - start < BLOCK ? n - start : BLOCK);
    return total;
}

static void welford(const Job *job, const float *x, int64_t n, float *mean, float *squares) {
    *mean = *squares = n ? 0 : NAN;
    for (int64_t i = 0; i < n; i++) {
        float distance = x[i] - *mean;
        *mean += distance / (i + 1);
        *squares += distance * (x[i] - *mean);
    }
}

/* Inside a kernel, an intermediate may have a 16-bit type's precision, but has float32's range. */
static float half_precision(const Job *job, float x) {
    return job->dtype == F16 ? round_fraction(x, F16_FRACTION) : round_to(job->dtype, x);
}

static float half_stored(const Job *job, float x) { return round_to(job->dtype, x); }

static float flush_below(float tiny, float x) { return fabsf(x) < tiny ? copysignf(0, x) : x; }
static float flush_step(const Job *job, float x) { return flush_below(F32_TINY, x); }

/* A float16 subnormal is an ordinary float32 number, so only an operator that never widens may flush it. */
static Value flush_input(const Job *job, Value v) {
    if (!is_narrow(job->dtype)) return v;
    return flush_below(job->dtype == F16 && job->kind == ELEMENTWISE ? F16_TINY : F32_TINY, v);
}

static Value flush_output(const Job *job, int output, int64_t index, Value v) { return flush_input(job, v); }

/* A kernel owns the rest of its output's last 32-byte block. */
static void fill_padding(Job *job) {
    const Tensor *t = &job->out[0];
    int64_t used = (count_of(t) * bits_of(t->dtype) + 7) / 8, rest = -used & 31;
    if (t->rank == 1 && t->stride[0] == 1 && !t->offset && rest) memset(device_bytes(t->data + used, rest), 0, rest);
}

const Behaviour VARIANTS[] = {
    {"pairwise-sum", NULL, "order of summation", {0}},
    {"sequential-sum", NULL, "order of summation", {.sum = sequential}},
    {"laned-sum", NULL, "order of summation", {.sum = laned}},
    {"blocked-sum", NULL, "order of summation", {.sum = blocked}},
    {"welford", NULL, "variance", {.moments = welford}},
    {"half-intermediates", NULL, "rounding", {.step = half_precision, .stored = half_stored, .sum = backwards}},
    {"flushing", NULL, "subnormals", {.step = flush_step, .read = flush_input, .write = flush_output}},
    {"writes-padding", NULL, "memory", {.after = fill_padding}},
    {0},
};
