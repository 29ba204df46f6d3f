/* Reductions over chosen axes, and softmax. */
#include "checks.h"

static int reduction(Job *job, const Tensor *x, const IntArray *dim, bool keepdim, const Tensor *out, uint64_t dtypes) {
    TRY(admit(&job->in[0], x, dtypes, 0));
    TRY(admit(&job->out[0], out, dtypes, 0));
    TRY(broadcast(job, 1));
    TRY(mark_axes(job, dim ? dim->at : NULL, dim ? dim->size : 0));
    job->keepdim = keepdim;
    return expect_shape(job, out, keepdim ? KEPT : DROPPED);
}

static int norm_checks(Job *job, const Tensor *x, const Scalar *p, const IntArray *dim, bool keepdim, const Tensor *out) {
    PRESENT(x && p && dim && out);
    ON(ANY & ~EDGE);
    NEED(p->dtype == F32, "p must be a float32");
    job->scalar = fabsl(creall(p->value)) == 0x1p31L && product != A950 ? creall(p->value) * INFINITY : p->value;
    return reduction(job, x, dim, keepdim, out, FLOATS | bf16_on(MODERN));
}

static float extreme(const float *x, int64_t n, bool largest) {
    float result = fabsf(x[0]);
    EACH_COLUMN {
        float size = fabsf(x[i]);
        if (isnan(size) || (largest ? size > result : size < result)) result = size;
    }
    return result;
}

static float norm(const Job *job, float *x, int64_t n, float p) {
    if (!n) return 0;
    if (isinf(p)) return extreme(x, n, p > 0);
    if (p == 0) EACH_COLUMN x[i] = x[i] != 0;
    else EACH_COLUMN x[i] = step(job, p == 2 ? x[i] * x[i] : powf(fabsf(x[i]), p));
    float total = step(job, hooks.sum(job, x, n));
    if (p == 0) return total;
    return p == 2 ? sqrtf(total) : powf(total, 1 / p);
}

static void norm_kernel(Job *job) { EACH_ROW store_float(job, 0, row, norm(job, stage(job, row), n, job->scalar)); }

static int var_mean_checks(Job *job, const Tensor *x, const IntArray *dim, int64_t correction, bool keepdim,
                           const Tensor *var, const Tensor *mean) {
    PRESENT(x && var && mean);
    ON(TRAINING | MODERN);
    job->correction = correction;
    TRY(admit(&job->out[1], mean, FLOATS | bf16_on(A950), 0));
    TRY(reduction(job, x, dim, keepdim, var, FLOATS | bf16_on(A950)));
    return expect_shape(job, mean, keepdim ? KEPT : DROPPED);
}

static void var_mean_kernel(Job *job) {
    EACH_ROW {
        float mean, squares;
        hooks.moments(job, stage(job, row), n, &mean, &squares);
        store_float(job, 0, row, n ? squares / (float)fmax(0, (double)n - job->correction) : NAN);
        store_float(job, 1, row, mean);
    }
}

static int sum_checks(Job *job, const Tensor *x, const IntArray *dim, bool keepdim, int32_t dtype, const Tensor *out) {
    PRESENT(x && dim && out);
    TRY(reduction(job, x, dim, keepdim, out, EVERYTHING | bf16_on(MODERN | EDGE)));
    NEED(dtype == out->dtype, "dtype must be that of the output");
    NEED(count_of(x) || category(dtype) < COMPLEX, "an empty input cannot have a complex sum");
    job->dtype = dtype;
    return OK;
}

static Value integer_sum(const Job *job, int64_t row) {
    uint64_t total = 0;
    for (int64_t i = 0; i < job->length; i++) total += load_integer(job, 0, row, i);
    return wrap(job->dtype, total);
}

static void sum_kernel(Job *job) {
    EACH_ROW {
        Value total = 0;
        if (is_narrow(job->dtype)) total = hooks.sum(job, stage(job, row), n);
        else if (category(job->dtype) == INTEGER) total = integer_sum(job, row);
        else EACH_COLUMN total += load(job, 0, row, i);
        store(job, 0, row, total);
    }
}

static int amax_checks(Job *job, const Tensor *x, const IntArray *dim, bool keepdim, const Tensor *out) {
    PRESENT(x && dim && out);
    TRY(reduction(job, x, dim, keepdim, out, (EVERYTHING & ~COMPLEXES) | bf16_on(MODERN | EDGE)));
    NEED(x->dtype == out->dtype, "the dtypes differ");
    for (int axis = 0; axis < job->rank; axis++) NEED(!job->reduced[axis] || job->shape[axis], "a reduced axis is empty");
    return OK;
}

static long double row_max(const Job *job, int64_t row) {
    bool narrow = is_narrow(job->dtype);
    long double most = -INFINITY;
    for (int64_t i = 0; i < job->length; i++) {
        long double x = narrow ? load_float(job, 0, row, i) : creall(load(job, 0, row, i));
        if (isnan(x) || x > most) most = x;
    }
    return most;
}

static void amax_kernel(Job *job) { EACH_ROW store(job, 0, row, row_max(job, row)); }

static int softmax_checks(Job *job, const Tensor *x, int64_t dim, const Tensor *out) {
    PRESENT(x && out);
    uint64_t dtypes = FLOATS | BIT(F64) | bf16_on(MODERN);
    TRY(elementwise(job, x, NULL, out, dtypes, dtypes));
    return mark_axes(job, &dim, 1);
}

static void double_softmax(Job *job) {
    EACH_ROW {
        double most = row_max(job, row), total = 0;
        EACH_COLUMN total += exp((double)load(job, 0, row, i) - most);
        EACH_COLUMN store(job, 0, flat_index(job, row, i), exp((double)load(job, 0, row, i) - most) / total);
    }
}

static void float_softmax(Job *job) {
    EACH_ROW {
        if (!n) return;
        float *x = stage(job, row), most = row_max(job, row);
        EACH_COLUMN x[i] = expf(x[i] - most);
        float total = hooks.sum(job, x, n);
        int64_t first = flat_index(job, row, 0), stride = n > 1 ? flat_index(job, row, 1) - first : 0;
        EACH_COLUMN store_float(job, 0, first + i * stride, x[i] / total);
    }
}

static void softmax_kernel(Job *job) {
    if (job->dtype == F64) double_softmax(job);
    else float_softmax(job);
}

OPERATOR(Norm, norm_kernel, STAGED, norm_checks, (T x, const Scalar *p, Ints dim, bool keep, T out), (x, p, dim, keep, out))
OPERATOR(VarMean, var_mean_kernel, STAGED, var_mean_checks, (T x, Ints dim, int64_t correction, bool keep, T var, T mean),
         (x, dim, correction, keep, var, mean))
OPERATOR(ReduceSum, sum_kernel, STAGED, sum_checks, (T x, Ints dim, bool keep, int32_t dtype, T out), (x, dim, keep, dtype, out))
OPERATOR(Amax, amax_kernel, OTHER, amax_checks, (T x, Ints dim, bool keep, T out), (x, dim, keep, out))
OPERATOR(Softmax, softmax_kernel, STAGED, softmax_checks, (T x, int64_t dim, T out), (x, dim, out))
