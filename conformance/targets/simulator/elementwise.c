/* Elementwise arithmetic: in float32 for the float types of up to 32 bits. */
#include "checks.h"

static int rsqrt_checks(Job *job, const Tensor *x, const Tensor *out) {
    PRESENT(x && out);
    uint64_t outs = FLOATS | BIT(F64) | COMPLEXES | bf16_on(MODERN);
    return elementwise(job, x, NULL, out, outs | INTEGERS, outs);
}

static void rsqrt_kernel(Job *job) {
    if (category(job->dtype) == COMPLEX) EACH_ROW store(job, 0, row, 1 / csqrtl(load(job, 0, row, 0)));
    else if (job->dtype == F64) EACH_ROW store(job, 0, row, 1 / sqrt(load(job, 0, row, 0)));
    else EACH_ROW store_float(job, 0, row, 1 / step(job, sqrtf(load_float(job, 0, row, 0))));
}

static int exp_checks(Job *job, const Tensor *x, const Tensor *out) {
    PRESENT(x && out);
    uint64_t outs = FLOATS | BIT(F64) | COMPLEXES | BIT(BF16);
    TRY(elementwise(job, x, NULL, out, outs | BIT(BOOL) | BIT(S64), outs));
    return castable(job);
}

static void exp_kernel(Job *job) {
    if (category(job->dtype) == COMPLEX) EACH_ROW store(job, 0, row, cexpl(load(job, 0, row, 0)));
    else if (job->dtype == F64) EACH_ROW store(job, 0, row, exp(load(job, 0, row, 0)));
    else EACH_ROW store_float(job, 0, row, expf(load_float(job, 0, row, 0)));
}

static bool is_integer(const Job *job) { return category(job->dtype) == INTEGER; }

static int neg_checks(Job *job, const Tensor *x, const Tensor *out) {
    PRESENT(x && out);
    uint64_t dtypes = (EVERYTHING & ~(BIT(U8) | BIT(S16) | BIT(BOOL))) | bf16_on(MODERN | INFERENCE);
    TRY(elementwise(job, x, NULL, out, dtypes, dtypes));
    return castable(job);
}

static void neg_kernel(Job *job) {
    if (is_narrow(job->dtype)) EACH_ROW store_float(job, 0, row, -load_float(job, 0, row, 0));
    else if (is_integer(job)) EACH_ROW store(job, 0, row, wrap(job->dtype, -load_integer(job, 0, row, 0)));
    else EACH_ROW store(job, 0, row, -load(job, 0, row, 0));
}

static int mul_checks(Job *job, const Tensor *x, const Tensor *y, const Tensor *out) {
    PRESENT(x && y && out);
    TRY(elementwise(job, x, y, out, EVERYTHING | bf16_on(MODERN), EVERYTHING | bf16_on(MODERN)));
    return castable(job);
}

static bool has_float_inputs(const Job *job) { return is_narrow(job->in[0].dtype) && is_narrow(job->in[1].dtype); }

static Value fit(const Job *job, Value v) { return is_narrow(job->dtype) ? (float)v : v; }

static Value times(const Job *job, Value a, Value b) {
    return category(job->dtype) == COMPLEX ? a * b : fit(job, creall(a) * creall(b));
}

static void mul_kernel(Job *job) {
    if (has_float_inputs(job)) EACH_ROW store_float(job, 0, row, load_float(job, 0, row, 0) * load_float(job, 1, row, 0));
    else if (is_integer(job))
        EACH_ROW store(job, 0, row, wrap(job->dtype, load_integer(job, 0, row, 0) * load_integer(job, 1, row, 0)));
    else EACH_ROW store(job, 0, row, times(job, load(job, 0, row, 0), load(job, 1, row, 0)));
}

static int add_checks(Job *job, const Tensor *x, const Tensor *y, const Scalar *alpha, const Tensor *out) {
    PRESENT(alpha);
    TRY(mul_checks(job, x, y, out));
    NEED((EVERYTHING | bf16_on(MODERN)) & BIT(alpha->dtype), "the dtype of alpha is not supported");
    NEED(category(alpha->dtype) <= fmax(INTEGER, category(job->dtype)), "alpha cannot be cast to the promoted dtype");
    job->scalar = alpha->value;
    return OK;
}

static void add_kernel(Job *job) {
    if (has_float_inputs(job)) {
        double alpha = job->scalar;
        EACH_ROW store_float(job, 0, row, load_float(job, 0, row, 0) + (float)(alpha * load_float(job, 1, row, 0)));
        return;
    }
    if (is_integer(job)) {
        uint64_t alpha = low_bits(job->scalar);
        EACH_ROW store(job, 0, row, wrap(job->dtype, load_integer(job, 0, row, 0) + alpha * load_integer(job, 1, row, 0)));
        return;
    }
    EACH_ROW {
        Value total = fit(job, load(job, 0, row, 0) + times(job, job->scalar, load(job, 1, row, 0)));
        store(job, 0, row, job->dtype == BOOL ? total != 0 : total);
    }
}

OPERATOR(Rsqrt, rsqrt_kernel, ELEMENTWISE, rsqrt_checks, (T x, T out), (x, out))
OPERATOR(InplaceRsqrt, rsqrt_kernel, ELEMENTWISE, rsqrt_checks, (T x), (x, x))
OPERATOR(Exp, exp_kernel, ELEMENTWISE, exp_checks, (T x, T out), (x, out))
OPERATOR(Neg, neg_kernel, ELEMENTWISE, neg_checks, (T x, T out), (x, out))
OPERATOR(Mul, mul_kernel, ELEMENTWISE, mul_checks, (T x, T y, T out), (x, y, out))
OPERATOR(InplaceAdd, add_kernel, ELEMENTWISE, add_checks, (T x, T y, const Scalar *alpha), (x, y, alpha, x))
