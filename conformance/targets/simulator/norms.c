/* Normalisation. */
#include "checks.h"

static float inverse_deviation(const Job *job, float squares) {
    return 1 / sqrtf(squares / (job->length - job->correction) + (float)job->scalar);
}

static int stats_checks(Job *job, const Tensor *x, double eps, const Tensor *mean, const Tensor *invstd) {
    PRESENT(x && mean && invstd);
    ON(TRAINING | MODERN);
    TRY(admit(&job->in[0], x, FLOATS | bf16_on(A950), 2));
    TRY(admit(&job->out[0], mean, BIT(F32), 1));
    TRY(admit(&job->out[1], invstd, BIT(F32), 1));
    TRY(broadcast(job, 1));
    NEED(x->shape[1], "there are no channels");
    for (int axis = 0; axis < job->rank; axis++) job->reduced[axis] = axis != 1;
    job->dtype = F32;
    job->scalar = eps;
    TRY(expect_shape(job, mean, DROPPED));
    return expect_shape(job, invstd, DROPPED);
}

static void stats_kernel(Job *job) {
    EACH_ROW {
        float mean, squares;
        hooks.moments(job, stage(job, row), n, &mean, &squares);
        store_float(job, 0, row, n ? mean : 0);
        store_float(job, 1, row, inverse_deviation(job, squares));
    }
}

static int layer_norm_checks(Job *job, const Tensor *x, const IntArray *extents, const Tensor *weight, const Tensor *bias,
                             double eps, const Tensor *out, const Tensor *mean, const Tensor *rstd) {
    PRESENT(x && extents && out);
    TRY(admit(&job->in[0], x, FLOATS | bf16_on(MODERN | INFERENCE), 1));
    TRY(broadcast(job, 1));
    int first = x->rank - (int)extents->size;
    size_t bytes = extents->size * sizeof(int64_t);
    NEED(extents->size && first >= 0 && !memcmp(x->shape + first, extents->at, bytes), "normalizedShape does not match");
    for (int axis = first; axis < x->rank; axis++) job->reduced[axis] = true;
    const Tensor *affine[] = {weight, bias}, *outputs[] = {out, mean, rstd};
    for (int i = 0; i < 2; i++) {
        const Tensor *t = affine[i];
        TRY(admit(&job->in[i + 1], t, BIT(x->dtype) | BIT(F32), 1));
        NEED(!t || (t->rank == x->rank - first && !memcmp(t->shape, extents->at, bytes)), "weight or bias does not match");
    }
    NEED(!weight || !bias || weight->dtype == bias->dtype, "weight and bias differ in dtype");
    for (int i = 0; i < 3; i++) {
        TRY(admit(&job->out[i], outputs[i], BIT(x->dtype), 1));
        TRY(expect_shape(job, outputs[i], i ? KEPT : WHOLE));
    }
    job->scalar = eps;
    return OK;
}

static void layer_norm_kernel(Job *job) {
    EACH_ROW {
        float *x = stage(job, row), mean, squares;
        hooks.moments(job, x, n, &mean, &squares);
        float rstd = inverse_deviation(job, squares);
        EACH_COLUMN {
            float y = step(job, step(job, x[i] - mean) * rstd);
            if (job->in[1].data) y = step(job, y * load_float(job, 1, row, i));
            store_float(job, 0, row * n + i, job->in[2].data ? y + load_float(job, 2, row, i) : y);
        }
        store_float(job, 1, row, mean);
        store_float(job, 2, row, rstd);
    }
}

static int add_rms_norm_checks(Job *job, T x1, T x2, T gamma, double eps, T y, T rstd, T sum) {
    PRESENT(x1 && x2 && gamma && y);
    /* Two fused forms leave out rstd, and perhaps the sum. They take 16-bit inputs and a gamma of [1, n]. */
    bool short_form = !rstd && x1->dtype != F32 && gamma->rank == 2 && gamma->shape[0] == 1;
    PRESENT(short_form || (rstd && sum));
    ON(INFERENCE | MODERN);
    TRY(admit(&job->in[0], x1, FLOATS | bf16_on(MODERN), 1));
    TRY(broadcast(job, 1));
    TRY(admit(&job->in[1], x2, BIT(x1->dtype), 1));
    TRY(admit(&job->in[2], gamma, BIT(x1->dtype), 1));
    TRY(admit(&job->out[0], y, BIT(x1->dtype), 1));
    TRY(admit(&job->out[1], rstd, BIT(F32), 1));
    TRY(admit(&job->out[2], sum, BIT(x1->dtype), 1));
    NEED(has_shape(x2, x1->rank, x1->shape), "x1 and x2 differ in shape");
    NEED(eps >= 0, "epsilon is negative");
    int first = x1->rank - (short_form ? 1 : gamma->rank);
    if (short_form) {
        NEED(gamma->shape[1] == x1->shape[first], "gamma does not match the last axis");
    } else {
        NEED(first >= 0 && has_shape(gamma, gamma->rank, x1->shape + first), "gamma does not match the last axes");
    }
    for (int axis = first; axis < x1->rank; axis++) job->reduced[axis] = true;
    job->scalar = eps;
    TRY(expect_shape(job, y, WHOLE));
    TRY(expect_shape(job, rstd, KEPT));
    return expect_shape(job, sum, WHOLE);
}

static void add_rms_norm_kernel(Job *job) {
    EACH_ROW {
        float *x = stage(job, row), *squares = x + n;
        EACH_COLUMN {
            x[i] = step(job, x[i] + load_float(job, 1, row, i));
            squares[i] = step(job, x[i] * x[i]);
        }
        float rstd = inverse_deviation(job, hooks.sum(job, squares, n));
        EACH_COLUMN {
            store_float(job, 0, row * n + i, step(job, x[i] * rstd) * load_float(job, 2, row, i));
            store_float(job, 2, row * n + i, x[i]);
        }
        store_float(job, 1, row, rstd);
    }
}

OPERATOR(BatchNormStats, stats_kernel, STAGED, stats_checks, (T x, double eps, T mean, T invstd), (x, eps, mean, invstd))
OPERATOR(LayerNorm, layer_norm_kernel, STAGED, layer_norm_checks,
         (T x, Ints extents, T weight, T bias, double eps, T out, T mean, T rstd), (x, extents, weight, bias, eps, out, mean, rstd))
OPERATOR(AddRmsNorm, add_rms_norm_kernel, STAGED, add_rms_norm_checks,
         (T x1, T x2, T gamma, double eps, T y, T rstd, T sum), (x1, x2, gamma, eps, y, rstd, sum))
