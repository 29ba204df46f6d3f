/* An operator that takes every C type. Phase 1 writes down what it got; phase 2 copies one list into the other. */
#include <inttypes.h>
#include <stdio.h>

#include "sim.h"

int aclrtMemcpy(void *, size_t, const void *, size_t, int32_t);

static char report[2000];
static const TensorList *sources, *targets;
#define SAY(...) snprintf(report + strlen(report), sizeof report - strlen(report), __VA_ARGS__)
#define SAY_MEMBERS(sequence, ...)                                  \
    SAY(#sequence "%s", sequence ? "" : " null");                   \
    for (uint64_t i = 0; sequence && i < sequence->size; i++) SAY(__VA_ARGS__); \
    SAY("\n")

const char *probeReport(void) { return report; }

int aclnnProbeGetWorkspaceSize(const Tensor *tensor, const TensorList *tensors, const Scalar *scalar,
                               const ScalarList *scalars, const IntArray *ints, const FloatArray *floats,
                               const BoolArray *bools, char *text, int32_t dtype, int32_t format, bool flag, float f32,
                               double f64, int plain, int8_t s8, int32_t s32, int64_t s64, uint8_t u8,
                               uint32_t u32, uint64_t u64, const TensorList *outs, uint64_t *size,
                               void **executor) {
    report[0] = 0;
    SAY("tensor %d\n", tensor ? tensor->dtype : -1);
    SAY_MEMBERS(tensors, " %d", tensors->at[i]->dtype);
    SAY("scalar %Lg%+Lgj\n", creall(scalar->value), cimagl(scalar->value));
    SAY_MEMBERS(scalars, " %d:%.20Lg", scalars->at[i]->dtype, creall(scalars->at[i]->value));
    SAY_MEMBERS(ints, " %" PRId64, ints->at[i]);
    SAY_MEMBERS(floats, " %.9g", floats->at[i]);
    SAY_MEMBERS(bools, " %d", bools->at[i]);
    SAY("text %s\n%d %d %d %.9g %.17g\n", text ? text : "null", dtype, format, flag, f32, f64);
    SAY("%d %d %d %" PRId64 " %u %u %" PRIu64 "\n", plain, s8, s32, s64, u8, u32, u64);
    sources = tensors;
    targets = outs;
    *size = 0;
    *executor = report;
    return OK;
}

/* The members are rows of 32-bit elements. */
int aclnnProbe(void *workspace, uint64_t size, void *executor, void *stream) {
    for (uint64_t i = 0; i < targets->size; i++) {
        size_t bytes = 4 * sources->at[i]->shape[0];
        aclrtMemcpy((void *)targets->at[i]->data, bytes, (void *)sources->at[i]->data, bytes, 3);
    }
    return OK;
}
