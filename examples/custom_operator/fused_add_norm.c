/* A stand-in for the library that CANN builds from an operator's project. It computes on the host, and reaches the
 * simulator's memory through aclrtMemcpy. With -DSKIP_TAIL it has a common fault: the sum misses a row's last block. */
#include "sim.h" /* the simulator's aclTensor, and its names for dtypes and statuses */

int aclrtMemcpy(void *to, size_t room, const void *from, size_t count, int32_t kind);
enum { HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2, FORMAT_ND = 2, BLOCK = 8 };

typedef struct { Tensor x, residual, gamma, y, rstd, sum; float epsilon; } Executor;
typedef union { float value; uint32_t bits; } Float;

static size_t width(const Tensor *t) { return t->dtype == F32 ? 4 : 2; }
static void *address(const Tensor *t, int64_t index) { return (char *)t->data + (t->offset + index) * width(t); }

static void read_row(const Tensor *t, int64_t row, int64_t n, float *to) {
    aclrtMemcpy(to, n * width(t), address(t, row * n), n * width(t), DEVICE_TO_HOST);
    for (int64_t i = n - 1; t->dtype == BF16 && i >= 0; i--) {
        uint16_t half;
        memcpy(&half, (char *)to + 2 * i, 2);
        to[i] = (Float){.bits = (uint32_t)half << 16}.value;
    }
}

static void write_row(const Tensor *t, int64_t row, int64_t n, const float *from) {
    uint16_t *halves = malloc(2 * n);
    for (int64_t i = 0; i < n; i++) {
        uint32_t bits = (Float){from[i]}.bits;
        halves[i] = isnan(from[i]) ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16; /* to nearest-even */
    }
    const void *bytes = t->dtype == F32 ? (const void *)from : halves;
    aclrtMemcpy(address(t, row * n), n * width(t), bytes, n * width(t), HOST_TO_DEVICE);
    free(halves);
}

/* Whether t is dense, and has these extents but for a last one of `last`. */
static bool fits(const Tensor *t, int dtype, int rank, const int64_t *shape, int64_t last) {
    if (t->dtype != dtype || t->rank != rank || t->format != FORMAT_ND) return false;
    int64_t stride = 1;
    for (int axis = rank - 1; axis >= 0; axis--) {
        if (t->shape[axis] != (axis == rank - 1 ? last : shape[axis])) return false;
        if (t->shape[axis] > 1 && t->stride[axis] != stride) return false;
        stride *= t->shape[axis];
    }
    return true;
}

int aclnnFusedAddNormGetWorkspaceSize(const Tensor *x, const Tensor *residual, const Tensor *gamma, double epsilon,
                                      const Tensor *y, const Tensor *rstd, const Tensor *sum, uint64_t *size,
                                      Executor **executor) {
    static Executor only; /* aclref has one call under way at a time */
    if (!x || !residual || !gamma || !y || !rstd || !sum) return NULL_POINTER;
    if ((x->dtype != F32 && x->dtype != BF16) || !x->rank) return INVALID;
    int64_t n = x->shape[x->rank - 1];
    const Tensor *alike[] = {x, residual, y, sum};
    for (int i = 0; i < 4; i++)
        if (!fits(alike[i], x->dtype, x->rank, x->shape, n)) return INVALID;
    if (!n || !fits(gamma, x->dtype, 1, NULL, n) || !fits(rstd, F32, x->rank, x->shape, 1)) return INVALID;
    only = (Executor){*x, *residual, *gamma, *y, *rstd, *sum, epsilon};
    *executor = &only;
    *size = 0;
    return OK;
}

int aclnnFusedAddNorm(void *workspace, uint64_t size, Executor *call, void *stream) {
    int64_t n = call->gamma.shape[0], rows = 1, summed = n;
    for (int axis = 0; axis < call->x.rank - 1; axis++) rows *= call->x.shape[axis];
#ifdef SKIP_TAIL
    if (n > BLOCK) summed = n / BLOCK * BLOCK;
#endif
    float *total = malloc(3 * n * sizeof(float)), *residual = total + n, *gamma = residual + n;
    read_row(&call->gamma, 0, n, gamma);
    for (int64_t row = 0; row < rows; row++) {
        read_row(&call->x, row, n, total);
        read_row(&call->residual, row, n, residual);
        for (int64_t i = 0; i < n; i++) total[i] += residual[i];
        write_row(&call->sum, row, n, total);
        double squares = 0;
        for (int64_t i = 0; i < summed; i++) squares += total[i] * total[i];
        float rstd = 1 / sqrtf((float)squares / n + call->epsilon);
        write_row(&call->rstd, row, 1, &rstd);
        for (int64_t i = 0; i < n; i++) total[i] = total[i] * rstd * gamma[i];
        write_row(&call->y, row, n, total);
    }
    free(total);
    return OK;
}
