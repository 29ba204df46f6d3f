/* Activations and their gradients. */
#include "checks.h"

/* The two halves of x become the job's two inputs. */
static int swi_glu_checks(Job *job, T x, int64_t dim, T out) {
    PRESENT(x && out);
    ON(INFERENCE | MODERN);
    TRY(admit(&job->in[0], x, FLOATS | bf16_on(MODERN), 1));
    TRY(admit(&job->out[0], out, BIT(x->dtype), 1));
    TRY(choose_axis(job, dim, x->rank));
    NEED(x->shape[job->axis] % 2 == 0, "the axis cannot be halved");
    NEED(is_contiguous(out), "out must be contiguous");
    NEED(product != INFERENCE || count_of(x), "this product takes no empty tensor");
    NEED(product != INFERENCE || x->shape[x->rank - 1] * bits_of(x->dtype) % 512 == 0, "a row is not a multiple of 64 bytes");
    int64_t half = job->in[0].shape[job->axis] /= 2;
    job->in[1] = job->in[0];
    job->in[1].offset += half * x->stride[job->axis];
    TRY(broadcast(job, 2));
    return expect_shape(job, out, WHOLE);
}

static void swi_glu_kernel(Job *job) {
    EACH_ROW {
        float gate = load_float(job, 0, row, 0), swish = step(job, gate / (1 + expf(-gate)));
        store_float(job, 0, row, swish * load_float(job, 1, row, 0));
    }
}

enum { BY_ERF, BY_TANH };

static int gelu_backward_checks(Job *job, T gradient, T x, const char *approximate, T out) {
    PRESENT(gradient && x && approximate && out);
    ON(ANY & ~EDGE);
    uint64_t dtypes = FLOATS | bf16_on(MODERN);
    TRY(elementwise(job, gradient, x, out, dtypes, dtypes));
    NEED(out->dtype == job->dtype, "gradInput must have the promoted dtype");
    NEED(!strcmp(approximate, "none") || !strcmp(approximate, "tanh"), "approximate must be none or tanh");
    job->option = strcmp(approximate, "tanh") ? BY_ERF : BY_TANH;
    return OK;
}

#define ROOT_HALF 0.70710678f
#define ROOT_TWO_OVER_PI 0.79788456f
#define CUBIC 0.044715f

static float gelu_slope(float x) {
    return 0.5f * (1 + erff(x * ROOT_HALF)) + x * (0.5f * ROOT_TWO_OVER_PI) * expf(-0.5f * x * x);
}

static float tanh_gelu_slope(float x) {
    float t = tanhf(ROOT_TWO_OVER_PI * (x + CUBIC * x * x * x));
    return 0.5f * (1 + t) + 0.5f * x * (1 - t * t) * ROOT_TWO_OVER_PI * (1 + 3 * CUBIC * x * x);
}

static void gelu_backward_kernel(Job *job) {
    float (*slope)(float) = job->option == BY_TANH ? tanh_gelu_slope : gelu_slope;
    EACH_ROW store_float(job, 0, row, load_float(job, 0, row, 0) * step(job, slope(load_float(job, 1, row, 0))));
}

OPERATOR(SwiGlu, swi_glu_kernel, ELEMENTWISE, swi_glu_checks, (T x, int64_t dim, T out), (x, dim, out))
OPERATOR(GeluBackwardV2, gelu_backward_kernel, ELEMENTWISE, gelu_backward_checks,
         (T gradient, T x, char *approximate, T out), (gradient, x, approximate, out))
