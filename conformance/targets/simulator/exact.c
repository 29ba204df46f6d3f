/* Operators that convert, move or choose elements. They do no arithmetic, so no hook changes their values. */
#include "checks.h"

#define FLOAT8S (BIT(HIF8) | BIT(E5M2) | BIT(E4M3))
#define FLOAT4S (BIT(E2M1) | BIT(E1M2))

static int64_t product_after(const Tensor *t, int axis) {
    int64_t count = 1;
    while (++axis < t->rank) count *= t->shape[axis];
    return count;
}

/* Whether `t` is shaped as `like`, but for its extent on one axis. */
static bool shaped_like(const Tensor *t, const Tensor *like, int axis, int64_t extent) {
    Tensor expected = *like;
    expected.shape[axis] = extent;
    return has_shape(t, expected.rank, expected.shape);
}

/* One element from `from` to `to`, by way of the dtype `through`. */
static void move(const View *to, int64_t to_index, const View *from, int64_t from_index, int through) {
    if (from->dtype == through && to->dtype == through) {
        copy_element(to, to_index, from, from_index, 0);
        return;
    }
    Value v = get(from, from_index, 0);
    if (from->dtype != through) v = convert(v, from->dtype, through);
    put(to, to_index, to->dtype == through ? v : convert(v, through, to->dtype));
}

/* On Ascend 950, the rarer dtypes convert only along these routes. */
static bool has_route(int from, int to) {
    uint64_t reals = FLOATS | BIT(BF16);
    const uint64_t both_ways[][2] = {
        {BIT(C32), BIT(C64) | BIT(F16)}, {BIT(C64), BIT(F32) | BIT(BF16)}, {FLOAT4S, reals | FLOAT8S}, {FLOAT8S, reals},
    };
    for (size_t i = 0; i < sizeof both_ways / sizeof *both_ways; i++) {
        const uint64_t *ends = both_ways[i];
        if ((ends[0] & BIT(from) && ends[1] & BIT(to)) || (ends[0] & BIT(to) && ends[1] & BIT(from))) return true;
    }
    if (to == S4) return from == S32;
    return from == to || !((BIT(from) | BIT(to)) & (BIT(C32) | BIT(C64) | FLOAT8S | FLOAT4S));
}

static int cast_checks(Job *job, T x, int32_t dtype, T out) {
    PRESENT(x && out);
    ON(ANY & ~EDGE);
    uint64_t ins = EVERYTHING | WIDE_UNSIGNED | bf16_on(MODERN) | only_on(~(A2 | A3), BIT(C32) | FLOAT8S | FLOAT4S);
    TRY(elementwise(job, x, NULL, out, ins, ins | only_on(A950, BIT(S4))));
    NEED(dtype == out->dtype, "dtype must be that of the output");
    NEED(product != A950 || has_route(x->dtype, dtype), "there is no such conversion");
    NEED(is_contiguous(x) || !(BIT(x->dtype) & (BIT(BOOL) | BIT(C32) | COMPLEXES | FLOAT4S)), "this dtype must be contiguous");
    if ((BIT(x->dtype) | BIT(dtype)) & FLOAT4S) NEED(x->rank && x->shape[x->rank - 1] % 2 == 0, "4-bit rows must fill whole bytes");
    if (dtype == S4) {
        NEED(is_contiguous(x) && is_contiguous(out), "a cast to int4 takes contiguous tensors");
        if (!x->rank || x->shape[x->rank - 1] % 2) return refuse(TILING_ERROR, "a cast to int4 takes an even last axis");
    }
    return OK;
}

static void cast_kernel(Job *job) { EACH_ROW move(&job->outputs[0], row, &job->inputs[0], row, job->dtype); }

static int cat_checks(Job *job, const TensorList *list, int64_t dim, T out) {
    PRESENT(list && out);
    for (uint64_t i = 0; i < list->size; i++) PRESENT(list->at[i]);
    ON(ANY & ~EDGE);
    NEED(list->size, "the list is empty");
    uint64_t dtypes = (EVERYTHING & ~BIT(C128)) | bf16_on(MODERN);
    dtypes |= only_on(~(A2 | A3), WIDE_UNSIGNED | FLOAT8S | BIT(E8M0) | FLOAT4S);
    TRY(admit(&job->out[0], out, dtypes, 1));
    TRY(choose_axis(job, dim, out->rank));
    job->members = calloc(list->size, sizeof *job->members);
    job->member_count = list->size;
    job->dtype = list->at[0]->dtype;
    int64_t total = 0;
    for (int i = 0; i < job->member_count; i++) {
        Tensor *t = &job->members[i];
        TRY(admit(t, list->at[i], dtypes, 1));
        job->dtype = promote(job->dtype, t->dtype);
        if (t->rank == 1 && !t->shape[0]) continue; /* as in PyTorch, such a member goes with any shape */
        NEED(shaped_like(t, out, job->axis, t->shape[job->axis]), "the shapes differ off the axis");
        NEED(bits_of(t->dtype) > 4 || product_after(t, job->axis - 1) % 2 == 0, "4-bit runs must fill whole bytes");
        total += t->shape[job->axis];
    }
    NEED(total == out->shape[job->axis], "out has the wrong extent on the axis");
    NEED(is_among(job->dtype, dtypes), "the dtypes do not promote");
    return castable(job);
}

static void cat_kernel(Job *job) {
    int64_t out_run = product_after(&job->out[0], job->axis - 1), start = 0;
    for (const Tensor *t = job->members; t < job->members + job->member_count; t++) {
        int64_t count = count_of(t), run = product_after(t, job->axis - 1);
        if (!count) continue;
        View member = flat_view(t);
        for (int64_t i = 0; i < count; i++) move(&job->outputs[0], i / run * out_run + start + i % run, &member, i, job->dtype);
        start += run;
    }
}

static int index_select_checks(Job *job, T x, int64_t dim, T index, T out) {
    PRESENT(x && index && out);
    ON(ANY & ~EDGE);
    TRY(admit(&job->in[0], x, EVERYTHING | WIDE_UNSIGNED | bf16_on(MODERN), 0));
    TRY(admit(&job->in[1], index, BIT(S32) | BIT(S64), 0));
    TRY(admit(&job->out[0], out, BIT(x->dtype), 0));
    TRY(choose_axis(job, dim, x->rank ? x->rank : 1));
    NEED(index->rank <= 1, "index has more than one axis");
    NEED(x->rank || count_of(index) == 1, "a 0-d tensor takes one index");
    NEED(shaped_like(out, x, job->axis, count_of(index)), "out has the wrong shape");
    return OK;
}

static void index_select_kernel(Job *job) {
    const Tensor *x = &job->in[0];
    View values = flat_view(x), index = flat_view(&job->in[1]);
    int64_t extent = x->rank ? x->shape[job->axis] : 1, inner = product_after(x, job->axis), taken = count_of(&job->in[1]);
    for (int64_t run = 0, count = count_of(&job->out[0]); run * inner < count && !core_fault; run++) {
        int64_t chosen = get(&index, run % taken, 0), start = (run / taken * extent + chosen) * inner;
        if (chosen < 0 || chosen >= extent) core_fault = true;
        else for (int64_t i = 0; i < inner; i++) copy_element(&job->outputs[0], run * inner + i, &values, start + i, 0);
    }
}

static int topk_checks(Job *job, T x, int64_t k, int64_t dim, bool largest, bool sorted, T values, T indices) {
    PRESENT(x && values && indices);
    ON(ANY & ~EDGE);
    uint64_t dtypes = (EVERYTHING & ~(COMPLEXES | BIT(BOOL))) | BIT(BF16) | only_on(~(A2 | A3), WIDE_UNSIGNED);
    TRY(admit(&job->in[0], x, dtypes, 1));
    TRY(admit(&job->out[0], values, BIT(x->dtype), 1));
    TRY(admit(&job->out[1], indices, BIT(S64), 1));
    TRY(choose_axis(job, dim, x->rank));
    NEED(k >= 0 && k <= x->shape[job->axis], "k is out of range");
    NEED(shaped_like(values, x, job->axis, k) && shaped_like(indices, x, job->axis, k), "an output has the wrong shape");
    job->reduced[job->axis] = true;
    job->option = largest;
    return broadcast(job, 1);
}

typedef struct { long double value; int64_t index; } Candidate;

/* NaN is the largest value. */
static int compare_values(long double a, long double b) {
    if (isnan(a) || isnan(b)) return !isnan(b) - !isnan(a);
    return (a > b) - (a < b);
}

static int in_order(const Candidate *a, const Candidate *b, int direction) {
    int order = direction * compare_values(a->value, b->value);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static int ascending(const void *a, const void *b) { return in_order(a, b, 1); }
static int descending(const void *a, const void *b) { return in_order(a, b, -1); }

/* Puts the row's best k first, in order. Whenever 2k are held, the worse half goes, and the kth is the threshold. */
static void choose_best(const Job *job, int64_t row, int64_t k, Candidate *held) {
    int (*order)(const void *, const void *) = job->option ? descending : ascending;
    int64_t n = job->length, count = 0;
    bool has_threshold = false;
    EACH_COLUMN {
        Candidate next = {get(&job->inputs[0], row, i), i};
        if (has_threshold && order(&next, &held[k - 1]) > 0) continue;
        held[count++] = next;
        if (count == 2 * k) {
            qsort(held, count, sizeof *held, order);
            count = k;
            has_threshold = true;
        }
    }
    qsort(held, count, sizeof *held, order);
}

static void topk_kernel(Job *job) {
    int64_t k = job->out[0].shape[job->axis], inner = product_after(&job->in[0], job->axis);
    Candidate *candidates = calloc(job->length + 1, sizeof *candidates);
    EACH_ROW {
        choose_best(job, row, k, candidates);
        for (int64_t i = 0; i < k; i++) {
            int64_t index = (row / inner * k + i) * inner + row % inner;
            copy_element(&job->outputs[0], index, &job->inputs[0], row, candidates[i].index);
            put(&job->outputs[1], index, candidates[i].index);
        }
    }
    free(candidates);
}

OPERATOR(Cast, cast_kernel, OTHER, cast_checks, (T x, int32_t dtype, T out), (x, dtype, out))
OPERATOR(Cat, cat_kernel, OTHER, cat_checks, (const TensorList *list, int64_t dim, T out), (list, dim, out))
OPERATOR(IndexSelect, index_select_kernel, OTHER, index_select_checks, (T x, int64_t dim, T index, T out), (x, dim, index, out))
OPERATOR(Topk, topk_kernel, OTHER, topk_checks, (T x, int64_t k, int64_t dim, bool largest, bool sorted, T values, T indices),
         (x, k, dim, largest, sorted, values, indices))
