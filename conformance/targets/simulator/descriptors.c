/* Tensors, scalars, arrays and lists, as a caller creates and destroys them. */
#include "sim.h"

EXPORT Tensor *aclCreateTensor(const int64_t *shape, uint64_t rank, int32_t dtype, const int64_t *stride, int64_t offset,
                               int32_t format, const int64_t *storage, uint64_t storage_rank, void *data) {
    if (rank > MAX_AXES || (rank && !shape) || (uint64_t)data % 32) return NULL;
    Tensor t = {.dtype = dtype, .format = format, .rank = rank, .offset = offset, .data = (uint64_t)data};
    int64_t dense = 1, last = offset, held = 1;
    for (int axis = t.rank - 1; axis >= 0; dense *= shape[axis--]) {
        t.shape[axis] = shape[axis];
        t.stride[axis] = stride ? stride[axis] : dense;
        last += (shape[axis] - 1) * t.stride[axis];
    }
    for (uint64_t axis = 0; axis < storage_rank; axis++) held *= storage[axis];
    if (dense && last >= held) return NULL;
    return track(memcpy(malloc(sizeof t), &t, sizeof t));
}

/* The caller frees the extents. */
EXPORT int aclGetViewShape(const Tensor *t, int64_t **shape, uint64_t *rank) {
    if (!is_live(t) || !shape || !rank) return refuse(NULL_POINTER, "the tensor is not live, or an argument is null");
    *shape = memcpy(malloc(sizeof t->shape), t->shape, sizeof t->shape);
    *rank = t->rank;
    return OK;
}

EXPORT Scalar *aclCreateScalar(const void *value, int32_t dtype) {
    Scalar s = {dtype, decode(dtype, value)};
    return track(memcpy(malloc(sizeof s), &s, sizeof s));
}

#define SEQUENCE(Type, Member)                                                \
    EXPORT Type *aclCreate##Type(Member const *members, uint64_t size) {      \
        Type *sequence = malloc(sizeof *sequence + size * sizeof *members);   \
        sequence->size = size;                                                \
        for (uint64_t i = 0; i < size; i++) sequence->at[i] = members[i];     \
        return track(sequence);                                               \
    }
SEQUENCE(IntArray, int64_t)
SEQUENCE(FloatArray, float)
SEQUENCE(BoolArray, bool)
SEQUENCE(TensorList, Tensor *)
SEQUENCE(ScalarList, Scalar *)

EXPORT int aclDestroyTensor(void *handle) { return release(handle); }
EXPORT int aclDestroyScalar(void *handle) { return release(handle); }
EXPORT int aclDestroyIntArray(void *handle) { return release(handle); }
EXPORT int aclDestroyFloatArray(void *handle) { return release(handle); }
EXPORT int aclDestroyBoolArray(void *handle) { return release(handle); }

/* Destroying a list destroys its members. */
EXPORT int aclDestroyTensorList(TensorList *list) {
    if (is_live(list))
        for (uint64_t i = 0; i < list->size; i++) release(list->at[i]);
    return release(list);
}

EXPORT int aclDestroyScalarList(ScalarList *list) {
    if (is_live(list))
        for (uint64_t i = 0; i < list->size; i++) release(list->at[i]);
    return release(list);
}
