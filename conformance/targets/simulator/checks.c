/* The argument checks that operators share. */
#include "checks.h"

#define MAX_RANK 8
/* NCHW, NHWC, ND, HWCN, NDHWC, NCDHW, NC and NCL */
#define PLAIN_FORMATS (BIT(0) | BIT(1) | BIT(2) | BIT(16) | BIT(27) | BIT(30) | BIT(35) | BIT(47))

uint64_t only_on(int products, uint64_t dtypes) { return product & products ? dtypes : 0; }
uint64_t bf16_on(int products) { return only_on(products, BIT(BF16)); }
bool is_among(int code, uint64_t set) { return code >= 0 && code < 64 && set & BIT(code); }

bool is_contiguous(const Tensor *t) {
    int64_t dense = 1;
    for (int axis = t->rank - 1; axis >= 0; dense *= t->shape[axis--])
        if (t->shape[axis] > 1 && t->stride[axis] != dense) return !count_of(t);
    return true;
}

bool has_shape(const Tensor *t, int rank, const int64_t *shape) {
    return t->rank == rank && !memcmp(t->shape, shape, rank * sizeof *shape);
}

int admit(Tensor *slot, const Tensor *t, uint64_t dtypes, int least_rank) {
    if (!t) return OK;
    *slot = *t;
    NEED(is_among(t->dtype, dtypes), "the dtype is not supported");
    NEED(t->rank >= least_rank && t->rank <= MAX_RANK, "the rank is not supported");
    NEED(is_among(t->format, PLAIN_FORMATS), "private formats are not supported");
    return OK;
}

int broadcast(Job *job, int count) {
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

int choose_axis(Job *job, int64_t dim, int rank) {
    NEED(dim >= -rank && dim < rank, "dim is out of range");
    job->axis = (dim + rank) % rank;
    return OK;
}

int mark_axes(Job *job, const int64_t *dims, uint64_t count) {
    int span = job->rank ? job->rank : 1;
    for (int axis = 0; axis < span; axis++) job->reduced[axis] = !count;
    for (uint64_t i = 0; i < count; i++) {
        NEED(dims[i] >= -span && dims[i] < span, "a dim is out of range");
        NEED(!job->reduced[(dims[i] + span) % span], "a dim is repeated");
        job->reduced[(dims[i] + span) % span] = true;
    }
    return OK;
}

int expect_shape(const Job *job, const Tensor *t, int reduced_axes) {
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

int elementwise(Job *job, const Tensor *x, const Tensor *y, const Tensor *out, uint64_t ins, uint64_t outs) {
    TRY(admit(&job->in[0], x, ins, 0));
    TRY(admit(&job->in[1], y, ins, 0));
    TRY(admit(&job->out[0], out, outs, 0));
    TRY(broadcast(job, y ? 2 : 1));
    return expect_shape(job, out, WHOLE);
}

int castable(const Job *job) {
    NEED(category(job->dtype) <= category(job->out[0].dtype), "the result cannot be cast to the output");
    return OK;
}

int conclude(Job *job, int status, uint64_t *size, Job **executor) {
    job->rows = job->length = 1;
    for (int axis = 0; axis < job->rank; axis++) {
        if (job->reduced[axis]) job->length *= job->shape[axis];
        else job->rows *= job->shape[axis];
    }
    if (job->kind == STAGED) job->workspace_size = 2 * job->length * sizeof(float);
    use_hooks_for(job->api);
    status = size && executor ? hooks.checked(job, status) : refuse(NULL_POINTER, "workspaceSize or executor is null");
    if (status) {
        free(job->members);
        return status;
    }
    *size = job->workspace_size;
    *executor = track(memcpy(malloc(sizeof *job), job, sizeof *job));
    return OK;
}
