/* Losses. */
#include "checks.h"

static int loss(Job *job, const Tensor *x, const Tensor *y, int64_t mode, const Tensor *out, uint64_t dtypes, int least_rank) {
    PRESENT(x && y && out);
    TRY(admit(&job->in[0], x, dtypes, least_rank));
    TRY(admit(&job->in[1], y, dtypes, least_rank));
    TRY(admit(&job->out[0], out, dtypes, 0));
    NEED(mode >= NONE && mode <= SUM, "the reduction must be 0, 1 or 2");
    job->reduction = mode;
    return broadcast(job, 2);
}

static void sum_losses(Job *job, float (*term)(const Job *, float)) {
    EACH_ROW {
        float *x = stage(job, row);
        EACH_COLUMN x[i] = term(job, step(job, x[i] - load_float(job, 1, row, i)));
        float total = job->reduction == NONE ? x[0] : step(job, hooks.sum(job, x, n));
        store_float(job, 0, row, job->reduction == MEAN ? total / n : total);
    }
}

static int mse_out_checks(Job *job, const Tensor *x, const Tensor *y, int64_t mode, const Tensor *out) {
    TRY(loss(job, x, y, mode, out, FLOATS | (product == TRAINING ? 0 : BIT(BF16)), 0));
    ON(TRAINING | MODERN);
    job->reduced[0] = mode != NONE;
    return expect_shape(job, out, DROPPED);
}

/* The vendor squares in one kernel and sums in the next. */
static float stored_square(const Job *job, float d) { return hooks.stored(job, d * d); }
static void mse_out_kernel(Job *job) { sum_losses(job, stored_square); }

static int mse_checks(Job *job, const Tensor *x, const Tensor *y, int64_t mode, const Tensor *out) {
    TRY(loss(job, x, y, mode, out, FLOATS | BIT(BF16), 1));
    if (mode != NONE) mark_axes(job, NULL, 0);
    return expect_shape(job, out, DROPPED);
}

static float square(const Job *job, float d) { return step(job, d * d); }
static void mse_kernel(Job *job) { sum_losses(job, square); }

static int smooth_l1_checks(Job *job, const Tensor *x, const Tensor *y, int64_t mode, float beta, const Tensor *out) {
    TRY(loss(job, x, y, mode, out, FLOATS | BIT(BF16), 1));
    NEED(beta >= 0, "beta is negative");
    job->scalar = beta;
    if (mode == NONE) return expect_shape(job, out, WHOLE);
    NEED(out->rank == 1 && out->shape[0] == 1, "a reduced result has shape [1]");
    return mark_axes(job, NULL, 0);
}

static float smoothed(const Job *job, float d) {
    float beta = job->scalar;
    return step(job, fabsf(d) < beta ? 0.5f * d * d / beta : fabsf(d) - 0.5f * beta);
}

static void smooth_l1_kernel(Job *job) { sum_losses(job, smoothed); }

OPERATOR(MseLossOut, mse_out_kernel, STAGED, mse_out_checks, (T x, T y, int64_t mode, T out), (x, y, mode, out))
OPERATOR(MseLoss, mse_kernel, STAGED, mse_checks, (T x, T y, int64_t mode, T out), (x, y, mode, out))
OPERATOR(SmoothL1Loss, smooth_l1_kernel, STAGED, smooth_l1_checks, (T x, T y, int64_t mode, float beta, T out),
         (x, y, mode, beta, out))
