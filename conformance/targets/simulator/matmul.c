/* A matrix product is a reduction: [..., M, 1, K] times [..., 1, N, K], summed over K. */
#include "checks.h"

enum { KEEP_DTYPE, ALLOW_DOWN_PRECISION, USE_FP16, USE_HF32, USE_FP32_ADD }; /* cubeMathType */
enum { AS_GIVEN, TO_FLOAT16, TO_HFLOAT32 };                                  /* what becomes of the inputs */
enum { MAX_MATMUL_RANK = 6, HFLOAT32_FRACTION = 11 };

static void insert_axis(Tensor *t, int position) {
    for (int axis = t->rank++; axis > position; axis--) {
        t->shape[axis] = t->shape[axis - 1];
        t->stride[axis] = t->stride[axis - 1];
    }
    t->shape[position] = 1;
}

static void swap_last_axes(Tensor *t) {
    int last = t->rank - 1;
    Tensor before = *t;
    t->shape[last] = before.shape[last - 1];
    t->stride[last] = before.stride[last - 1];
    t->shape[last - 1] = before.shape[last];
    t->stride[last - 1] = before.stride[last];
}

static int choose_precision(Job *job, int mode) {
    bool single = job->dtype == F32, modern = product & MODERN;
    NEED(mode >= KEEP_DTYPE && mode <= USE_FP32_ADD, "cubeMathType must be 0 to 4");
    NEED((mode != KEEP_DTYPE && mode != USE_FP32_ADD) || modern || !single, "this product cannot multiply in float32");
    NEED(mode != USE_FP16 || job->dtype != BF16, "bfloat16 cannot be multiplied as float16");
    NEED(mode != USE_HF32 || (modern && single), "only float32 can be multiplied as hfloat32, on the newer products");
    if (single && mode == ALLOW_DOWN_PRECISION) job->option = modern ? TO_HFLOAT32 : TO_FLOAT16;
    if (single && mode == USE_FP16) job->option = TO_FLOAT16;
    if (mode == USE_HF32) job->option = TO_HFLOAT32;
    return OK;
}

static int matmul_checks(Job *job, T a, T b, T out, int8_t mode) {
    PRESENT(a && b && out);
    ON(ANY & ~EDGE);
    uint64_t dtypes = FLOATS | bf16_on(MODERN);
    Tensor *left = &job->in[0], *right = &job->in[1];
    TRY(admit(left, a, dtypes, 1));
    TRY(admit(right, b, dtypes, 1));
    TRY(admit(&job->out[0], out, dtypes, 0));
    NEED(a->rank <= MAX_MATMUL_RANK && b->rank <= MAX_MATMUL_RANK, "the rank is not supported");
    bool promotes = a->dtype == b->dtype || a->dtype == F32 || b->dtype == F32;
    NEED(product == A950 || promotes, "bfloat16 does not mix with float16");

    /* A vector on either side brings no axis to the result. */
    if (b->rank > 1) swap_last_axes(right);
    if (a->rank > 1 && b->rank > 1) {
        insert_axis(left, left->rank - 1);
        insert_axis(right, right->rank - 2);
    }
    NEED(left->shape[left->rank - 1] == right->shape[right->rank - 1], "the inner extents differ");
    TRY(broadcast(job, 2));
    job->reduced[job->rank - 1] = true;
    TRY(expect_shape(job, out, DROPPED));
    bool dot_product = a->rank == 1 && b->rank == 1;
    return dot_product ? OK : choose_precision(job, mode);
}

static void matmul_kernel(Job *job) {
    EACH_ROW {
        float *x = stage(job, row), *y = x + n;
        load_row(job, 1, row, y);
        if (job->option == TO_FLOAT16)
            for (int64_t i = 0; i < 2 * n; i++) x[i] = round_to(F16, x[i]);
        if (job->option == TO_HFLOAT32)
            for (int64_t i = 0; i < 2 * n; i++) x[i] = round_fraction(x[i], HFLOAT32_FRACTION);
        EACH_COLUMN x[i] *= y[i];
        store_float(job, 0, row, hooks.sum(job, x, n));
    }
}

OPERATOR(Matmul, matmul_kernel, STAGED, matmul_checks, (T a, T b, T out, int8_t mode), (a, b, out, mode))
