/* Phase 1 of each operator: its argument checks, and the job that they yield. */
#include "sim.h"

#define BIT(dtype) (1ull << (dtype))
#define FLOATS (BIT(F32) | BIT(F16))
#define COMPLEXES (BIT(C64) | BIT(C128))
#define INTEGERS (BIT(S8) | BIT(U8) | BIT(S16) | BIT(S32) | BIT(S64) | BIT(BOOL))
#define EVERYTHING (FLOATS | BIT(F64) | COMPLEXES | INTEGERS)
#define NEED(condition, message) if (!(condition)) return refuse(INVALID, message)
#define PRESENT(pointers) if (!(pointers)) return refuse(NULL_POINTER, "a required argument is null")
#define ON(products) NEED(product & (products), "this product lacks the operator")
#define TRY(check) do { int status = (check); if (status) return status; } while (0)

static uint64_t bf16_on(int products) { return product & products ? BIT(BF16) : 0; }

static int admit(Tensor *slot, const Tensor *t, uint64_t dtypes, int least_rank) {
    if (!t) return OK;
    *slot = *t;
    NEED(t->dtype >= 0 && t->dtype < 64 && dtypes & BIT(t->dtype), "the dtype is not supported");
    NEED(t->rank >= least_rank && t->rank <= 8, "the rank is not supported");
    uint64_t plain = BIT(0) | BIT(1) | BIT(2) | BIT(16) | BIT(27) | BIT(30) | BIT(35) | BIT(47);
    NEED(t->format >= 0 && plain & BIT(t->format), "private formats are not supported");
    return OK;
}

static int promote(int a, int b) {
    if (category(a) > category(b)) return promote(b, a);
    if (a == b || (category(a) < 2 && category(a) < category(b))) return b;
    if (category(b) == 3) return a == F64 || a == C128 ? C128 : b;
    if (size_of(a) == size_of(b)) return category(a) == 2 ? F32 : S16;
    return size_of(a) > size_of(b) ? a : b;
}

/* Takes the job's shape and dtype from its first `count` inputs. */
static int broadcast(Job *job, int count) {
    job->dtype = job->in[0].dtype;
    for (Tensor *t = job->in; t < job->in + count; t++) {
        if (t->rank > job->rank) job->rank = t->rank;
        job->dtype = promote(job->dtype, t->dtype);
    }
    for (int back = 1; back <= job->rank; back++) {
        int64_t *extent = &job->shape[job->rank - back];
        *extent = 1;
        for (Tensor *t = job->in; t < job->in + count; t++) {
            int64_t own = back <= t->rank ? t->shape[t->rank - back] : 1;
            NEED(own == 1 || *extent == 1 || own == *extent, "the shapes do not broadcast");
            if (own != 1) *extent = own;
        }
    }
    return OK;
}

static int mark_axes(Job *job, const int64_t *dims, uint64_t count) {
    int span = job->rank ? job->rank : 1;
    for (int axis = 0; axis < span; axis++) job->reduced[axis] = !count;
    for (uint64_t i = 0; i < count; i++) {
        NEED(dims[i] >= -span && dims[i] < span, "a dim is out of range");
        NEED(!job->reduced[(dims[i] + span) % span], "a dim is repeated");
        job->reduced[(dims[i] + span) % span] = true;
    }
    return OK;
}

enum { DROPPED, KEPT, WHOLE };

static int expect_shape(const Job *job, const Tensor *t, int reduced_axes) {
    if (!t) return OK;
    int own = 0;
    for (int axis = 0; axis < job->rank; axis++) {
        if (job->reduced[axis] && reduced_axes == DROPPED) continue;
        int64_t extent = job->reduced[axis] && reduced_axes == KEPT ? 1 : job->shape[axis];
        NEED(own < t->rank && t->shape[own++] == extent, "an output has the wrong shape");
    }
    NEED(own == t->rank, "an output has the wrong rank");
    return OK;
}

static int elementwise(Job *job, const Tensor *x, const Tensor *y, const Tensor *out, uint64_t ins, uint64_t outs) {
    TRY(admit(&job->in[0], x, ins, 0));
    TRY(admit(&job->in[1], y, ins, 0));
    TRY(admit(&job->out[0], out, outs, 0));
    TRY(broadcast(job, y ? 2 : 1));
    return expect_shape(job, out, WHOLE);
}

static int castable(const Job *job) {
    NEED(category(job->dtype) <= category(job->out[0].dtype), "the result cannot be cast to the output");
    return OK;
}

static int reduction(Job *job, const Tensor *x, const IntArray *dim, bool keepdim, const Tensor *out, uint64_t dtypes) {
    TRY(admit(&job->in[0], x, dtypes, 0));
    TRY(admit(&job->out[0], out, dtypes, 0));
    TRY(broadcast(job, 1));
    TRY(mark_axes(job, dim ? dim->at : NULL, dim ? dim->size : 0));
    job->keepdim = keepdim;
    return expect_shape(job, out, keepdim ? KEPT : DROPPED);
}

static int loss(Job *job, const Tensor *x, const Tensor *y, int64_t mode, const Tensor *out, uint64_t dtypes, int least_rank) {
    PRESENT(x && y && out);
    TRY(admit(&job->in[0], x, dtypes, least_rank));
    TRY(admit(&job->in[1], y, dtypes, least_rank));
    TRY(admit(&job->out[0], out, dtypes, 0));
    NEED(mode >= NONE && mode <= SUM, "the reduction must be 0, 1 or 2");
    job->reduction = mode;
    return broadcast(job, 2);
}

static int rsqrt_checks(Job *job, const Tensor *x, const Tensor *out) {
    PRESENT(x && out);
    uint64_t outs = FLOATS | BIT(F64) | COMPLEXES | bf16_on(MODERN);
    return elementwise(job, x, NULL, out, outs | INTEGERS, outs);
}

static int exp_checks(Job *job, const Tensor *x, const Tensor *out) {
    PRESENT(x && out);
    uint64_t outs = FLOATS | BIT(F64) | COMPLEXES | BIT(BF16);
    TRY(elementwise(job, x, NULL, out, outs | BIT(BOOL) | BIT(S64), outs));
    return castable(job);
}

static int neg_checks(Job *job, const Tensor *x, const Tensor *out) {
    PRESENT(x && out);
    uint64_t dtypes = (EVERYTHING & ~(BIT(U8) | BIT(S16) | BIT(BOOL))) | bf16_on(MODERN | INFERENCE);
    TRY(elementwise(job, x, NULL, out, dtypes, dtypes));
    return castable(job);
}

static int mul_checks(Job *job, const Tensor *x, const Tensor *y, const Tensor *out) {
    PRESENT(x && y && out);
    TRY(elementwise(job, x, y, out, EVERYTHING | bf16_on(MODERN), EVERYTHING | bf16_on(MODERN)));
    return castable(job);
}

static int add_checks(Job *job, const Tensor *x, const Tensor *y, const Scalar *alpha, const Tensor *out) {
    PRESENT(alpha);
    TRY(mul_checks(job, x, y, out));
    NEED((EVERYTHING | bf16_on(MODERN)) & BIT(alpha->dtype), "the dtype of alpha is not supported");
    NEED(category(alpha->dtype) <= fmax(1, category(job->dtype)), "alpha cannot be cast to the promoted dtype");
    job->scalar = alpha->value;
    return OK;
}

static int mse_out_checks(Job *job, const Tensor *x, const Tensor *y, int64_t mode, const Tensor *out) {
    TRY(loss(job, x, y, mode, out, FLOATS | (product == TRAINING ? 0 : BIT(BF16)), 0));
    ON(TRAINING | MODERN);
    job->reduced[0] = mode != NONE;
    return expect_shape(job, out, DROPPED);
}

static int mse_checks(Job *job, const Tensor *x, const Tensor *y, int64_t mode, const Tensor *out) {
    TRY(loss(job, x, y, mode, out, FLOATS | BIT(BF16), 1));
    if (mode != NONE) mark_axes(job, NULL, 0);
    return expect_shape(job, out, DROPPED);
}

static int smooth_l1_checks(Job *job, const Tensor *x, const Tensor *y, int64_t mode, float beta, const Tensor *out) {
    TRY(loss(job, x, y, mode, out, FLOATS | BIT(BF16), 1));
    NEED(beta >= 0, "beta is negative");
    job->scalar = beta;
    if (mode == NONE) return expect_shape(job, out, WHOLE);
    NEED(out->rank == 1 && out->shape[0] == 1, "a reduced result has shape [1]");
    return mark_axes(job, NULL, 0);
}

static int norm_checks(Job *job, const Tensor *x, const Scalar *p, const IntArray *dim, bool keepdim, const Tensor *out) {
    PRESENT(x && p && dim && out);
    ON(ANY & ~EDGE);
    NEED(p->dtype == F32, "p must be a float32");
    job->scalar = fabsl(creall(p->value)) == 0x1p31L && product != A950 ? creall(p->value) * INFINITY : p->value;
    return reduction(job, x, dim, keepdim, out, FLOATS | bf16_on(MODERN));
}

static int var_mean_checks(Job *job, const Tensor *x, const IntArray *dim, int64_t correction, bool keepdim,
                           const Tensor *var, const Tensor *mean) {
    PRESENT(x && var && mean);
    ON(TRAINING | MODERN);
    job->correction = correction;
    TRY(admit(&job->out[1], mean, FLOATS | bf16_on(A950), 0));
    TRY(reduction(job, x, dim, keepdim, var, FLOATS | bf16_on(A950)));
    return expect_shape(job, mean, keepdim ? KEPT : DROPPED);
}

static int sum_checks(Job *job, const Tensor *x, const IntArray *dim, bool keepdim, int32_t dtype, const Tensor *out) {
    PRESENT(x && dim && out);
    TRY(reduction(job, x, dim, keepdim, out, EVERYTHING | bf16_on(MODERN | EDGE)));
    NEED(dtype == out->dtype, "dtype must be that of the output");
    NEED(count_of(x) || category(dtype) < 3, "an empty input cannot have a complex sum");
    job->dtype = dtype;
    return OK;
}

static int amax_checks(Job *job, const Tensor *x, const IntArray *dim, bool keepdim, const Tensor *out) {
    PRESENT(x && dim && out);
    TRY(reduction(job, x, dim, keepdim, out, (EVERYTHING & ~COMPLEXES) | bf16_on(MODERN | EDGE)));
    NEED(x->dtype == out->dtype, "the dtypes differ");
    for (int axis = 0; axis < job->rank; axis++) NEED(!job->reduced[axis] || job->shape[axis], "a reduced axis is empty");
    return OK;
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

static int softmax_checks(Job *job, const Tensor *x, int64_t dim, const Tensor *out) {
    PRESENT(x && out);
    uint64_t dtypes = FLOATS | BIT(F64) | bf16_on(MODERN);
    TRY(elementwise(job, x, NULL, out, dtypes, dtypes));
    return mark_axes(job, &dim, 1);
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

static int conclude(Job *job, int status, uint64_t *size, Job **executor) {
    if (!size || !executor) return refuse(NULL_POINTER, "workspaceSize or executor is null");
    job->rows = job->length = 1;
    for (int axis = 0; axis < job->rank; axis++) *(job->reduced[axis] ? &job->length : &job->rows) *= job->shape[axis];
    job->workspace_size *= 2 * job->length * sizeof(float);
    use_hooks_for(job->api);
    if ((status = hooks.checked(job, status))) return status;
    *size = job->workspace_size;
    *executor = track(memcpy(malloc(sizeof *job), job, sizeof *job));
    return OK;
}

#define LIST(...) __VA_ARGS__
#define OPERATOR(name, kernel_, staged, checks, parameters, arguments)                             \
    EXPORT int aclnn##name##GetWorkspaceSize(LIST parameters, uint64_t *size, Job **executor) {    \
        Job job = {.api = "aclnn" #name, .kernel = kernel_, .workspace_size = staged};             \
        return conclude(&job, checks(&job, LIST arguments), size, executor);                       \
    }                                                                                              \
    EXPORT int aclnn##name(void *workspace, uint64_t size, Job *executor, void *stream) {          \
        return launch("aclnn" #name, workspace, size, executor, stream);                           \
    }

typedef const Tensor *T;
typedef const IntArray *Ints;
OPERATOR(Rsqrt, rsqrt_kernel, false, rsqrt_checks, (T x, T out), (x, out))
OPERATOR(InplaceRsqrt, rsqrt_kernel, false, rsqrt_checks, (T x), (x, x))
OPERATOR(MseLossOut, mse_kernel, true, mse_out_checks, (T x, T y, int64_t mode, T out), (x, y, mode, out))
OPERATOR(Norm, norm_kernel, true, norm_checks, (T x, const Scalar *p, Ints dim, bool keep, T out), (x, p, dim, keep, out))
OPERATOR(VarMean, var_mean_kernel, true, var_mean_checks, (T x, Ints dim, int64_t correction, bool keep, T var, T mean),
         (x, dim, correction, keep, var, mean))
OPERATOR(BatchNormStats, stats_kernel, true, stats_checks, (T x, double eps, T mean, T invstd), (x, eps, mean, invstd))
OPERATOR(Exp, exp_kernel, false, exp_checks, (T x, T out), (x, out))
OPERATOR(Neg, neg_kernel, false, neg_checks, (T x, T out), (x, out))
OPERATOR(InplaceAdd, add_kernel, false, add_checks, (T x, T y, const Scalar *alpha), (x, y, alpha, x))
OPERATOR(Mul, mul_kernel, false, mul_checks, (T x, T y, T out), (x, y, out))
OPERATOR(ReduceSum, sum_kernel, true, sum_checks, (T x, Ints dim, bool keep, int32_t dtype, T out), (x, dim, keep, dtype, out))
OPERATOR(Amax, amax_kernel, false, amax_checks, (T x, Ints dim, bool keep, T out), (x, dim, keep, out))
OPERATOR(MseLoss, mse_kernel, true, mse_checks, (T x, T y, int64_t mode, T out), (x, y, mode, out))
OPERATOR(SmoothL1Loss, smooth_l1_kernel, true, smooth_l1_checks, (T x, T y, int64_t mode, float beta, T out),
         (x, y, mode, beta, out))
OPERATOR(Softmax, softmax_kernel, true, softmax_checks, (T x, int64_t dim, T out), (x, dim, out))
OPERATOR(LayerNorm, layer_norm_kernel, true, layer_norm_checks,
         (T x, Ints extents, T weight, T bias, double eps, T out, T mean, T rstd), (x, extents, weight, bias, eps, out, mean, rstd))
