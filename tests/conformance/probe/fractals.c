/* aclnnTransMatmulWeight for one dense float16 matrix. With KEEP_LAYOUT defined it moves nothing, which is wrong. */
#include <stdlib.h>

#include "sim.h"

enum { HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2, SIDE = 16 };
int aclrtMemcpy(void *, size_t, const void *, size_t, int32_t);

static Tensor weight;

int aclnnTransMatmulWeightGetWorkspaceSize(const Tensor *given, uint64_t *size, void **executor) {
    weight = *given;
    *size = 0;
    *executor = &weight;
    return OK;
}

int aclnnTransMatmulWeight(void *workspace, uint64_t size, void *executor, void *stream) {
#ifndef KEEP_LAYOUT
    size_t rows = weight.shape[0], columns = weight.shape[1], height = (rows + SIDE - 1) / SIDE * SIDE;
    size_t count = height * ((columns + SIDE - 1) / SIDE * SIDE);
    uint16_t *plain = calloc(count, 2), *fractals = calloc(count, 2);
    aclrtMemcpy(plain, 2 * count, (void *)weight.data, 2 * rows * columns, DEVICE_TO_HOST);
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            fractals[(column / SIDE * height + row) * SIDE + column % SIDE] = plain[row * columns + column];
    aclrtMemcpy((void *)weight.data, 2 * count, fractals, 2 * count, HOST_TO_DEVICE);
    free(plain);
    free(fractals);
#endif
    return OK;
}
