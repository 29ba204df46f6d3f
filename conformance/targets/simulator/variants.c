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

static void welford(const Job *job, const float *x, int64_t n, float *mean, float *squares) {
    *mean = *squares = n ? 0 : NAN;
    for (int64_t i = 0; i < n; i++) {
        float distance = x[i] - *mean;
        *mean += distance / (i + 1);
        *squares += distance * (x[i] - *mean);
    }
}

static float half_step(const Job *job, float x) { return round_to(job->dtype, x); }

static float flush(const Job *job, float x) { return fabsf(x) < (job->dtype == F16 ? 0x1p-14f : 0x1p-126f) ? x * 0 : x; }
static Value flush_input(const Job *job, Value v) { return is_narrow(job->dtype) ? flush(job, v) : v; }
static Value flush_output(const Job *job, int output, int64_t index, Value v) { return flush_input(job, v); }

/* A kernel owns the rest of its output's last 32-byte block. */
static void fill_padding(Job *job) {
    const Tensor *t = &job->out[0];
    int64_t used = count_of(t) * size_of(t->dtype);
    if (t->rank == 1 && t->stride[0] == 1 && !t->offset && used % 32) memset(device_bytes(t->data + used, 32 - used % 32), 0, 32 - used % 32);
}

const Behaviour VARIANTS[] = {
    {"pairwise-sum", NULL, "order of summation", {0}},
    {"sequential-sum", NULL, "order of summation", {.sum = sequential}},
    {"laned-sum", NULL, "order of summation", {.sum = laned}},
    {"welford", NULL, "variance", {.moments = welford}},
    {"half-intermediates", NULL, "rounding", {.step = half_step, .sum = backwards}},
    {"flushing", NULL, "subnormals", {.step = flush, .read = flush_input, .write = flush_output}},
    {"writes-padding", NULL, "memory", {.after = fill_padding}},
    {0},
};
