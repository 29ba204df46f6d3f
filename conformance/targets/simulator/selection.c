/* An operator whose output has a length that depends on the data. It reports that in the caller's descriptor. */
#include "checks.h"

static int masked_select_checks(Job *job, T x, T mask, Tensor *out) {
    PRESENT(x && mask && out);
    ON(ANY & ~EDGE);
    uint64_t dtypes = (EVERYTHING & ~COMPLEXES) | bf16_on(MODERN) | only_on(A950, WIDE_UNSIGNED);
    TRY(admit(&job->in[0], x, dtypes, 0));
    TRY(admit(&job->in[1], mask, BIT(U8) | BIT(BOOL), 0));
    TRY(admit(&job->out[0], out, dtypes, 0));
    TRY(broadcast(job, 2));
    int64_t most = 1;
    for (int axis = 0; axis < job->rank; axis++) most *= job->shape[axis];
    NEED(has_shape(out, 1, &most), "out must be a vector with room for every element");
    NEED(is_contiguous(out), "out must be contiguous");
    job->resized = out;
    return OK;
}

static void masked_select_kernel(Job *job) {
    const View *x = &job->inputs[0], *out = &job->outputs[0];
    int64_t count = 0;
    EACH_ROW {
        if (get(&job->inputs[1], row, 0) == 0) continue;
        if (x->dtype == out->dtype) copy_element(out, count++, x, row, 0);
        else put(out, count++, convert(get(x, row, 0), x->dtype, out->dtype));
    }
    if (is_live(job->resized)) job->resized->shape[0] = count;
}

OPERATOR(MaskedSelect, masked_select_kernel, OTHER, masked_select_checks, (T x, T mask, Tensor *out), (x, mask, out))
