/* Reading and writing single elements of device tensors. */
#include "sim.h"

int size_of(int dtype) {
    switch (dtype) {
    case S8: case U8: case BOOL: return 1;
    case F16: case BF16: case S16: return 2;
    case F32: case S32: return 4;
    case C128: return 16;
    default: return 8;
    }
}

bool is_narrow(int dtype) { return dtype == F16 || dtype == BF16 || dtype == F32; }
int category(int dtype) { return dtype == C64 || dtype == C128 ? 3 : is_narrow(dtype) || dtype == F64 ? 2 : dtype != BOOL; }

static float largest(int dtype) { return dtype == F16 ? 65504 : dtype == BF16 ? 0x1.fep127f : 0x1.fffffep127f; }

float round_to(int dtype, float x) {
    if ((dtype != F16 && dtype != BF16) || !isfinite(x) || x == 0) return x;
    int last_place = dtype == F16 ? fmax(ilogbf(x), -14) - 10 : fmax(ilogbf(x), -126) - 7;
    double rounded = ldexp(rint(ldexp(x, -last_place)), last_place);
    return fabs(rounded) > largest(dtype) ? copysignf(INFINITY, x) : rounded;
}

typedef union { float value; uint32_t bits; } Single;

static float from_half(uint16_t bits) {
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    float size = exponent == 31 ? (fraction ? NAN : INFINITY) : exponent ? (1024 + fraction) * 0x1p-25f * (1u << exponent)
                                                                         : fraction * 0x1p-24f;
    return bits >> 15 ? -size : size;
}

static uint16_t to_half(float x) { /* x is a float16 value already */
    float size = fabsf(x);
    uint32_t bits = isnan(x) ? 0x7E00 : isinf(x) ? 0x7C00 : size < 0x1p-14f ? (uint32_t)(size * 0x1p24f)
                                                                            : ((Single){size}.bits >> 13) - (112 << 10);
    return bits | (signbit(x) ? 0x8000 : 0);
}

Value decode(int dtype, const void *p) {
    switch (dtype) {
    case F32: return *(const float *)p;
    case F16: return from_half(*(const uint16_t *)p);
    case BF16: return (Single){.bits = (uint32_t)*(const uint16_t *)p << 16}.value;
    case F64: return *(const double *)p;
    case S8: return *(const int8_t *)p;
    case U8: case BOOL: return *(const uint8_t *)p;
    case S16: return *(const int16_t *)p;
    case S32: return *(const int32_t *)p;
    case S64: return *(const int64_t *)p;
    case C64: return *(const float complex *)p;
    case C128: return *(const double complex *)p;
    default: return 0;
    }
}

static void encode(int dtype, void *p, Value v) {
    long double real = creall(v);
    if (is_narrow(dtype)) {
        float x = round_to(dtype, real);
        if (!(product & MODERN) && !isfinite(x)) x = isnan(x) ? 0 : copysignf(largest(dtype), x);
        if (dtype == F32) *(float *)p = x;
        else *(uint16_t *)p = dtype == F16 ? to_half(x) : isnan(x) ? 0x7FC0 : (Single){x}.bits >> 16;
    } else if (dtype == F64) *(double *)p = real;
    else if (dtype == C64) *(float complex *)p = v;
    else if (dtype == C128) *(double complex *)p = v;
    else if (dtype == BOOL) *(uint8_t *)p = v != 0;
    else {
        int64_t whole = real >= -0x1p63L && real < 0x1p63L ? (int64_t)real : 0;
        memcpy(p, &whole, size_of(dtype)); /* little-endian, so this wraps */
    }
}

int64_t count_of(const Tensor *t) {
    int64_t count = 1;
    for (int axis = 0; axis < t->rank; axis++) count *= t->shape[axis];
    return count;
}

/* The next coordinate, from the last axis backwards. */
static int64_t take(int64_t *index, int64_t extent) {
    if (*index < extent) {
        int64_t coordinate = *index;
        *index = 0;
        return coordinate;
    }
    int64_t coordinate = *index % extent;
    *index /= extent;
    return coordinate;
}

Value load(const Job *job, int input, int64_t row, int64_t column) {
    const Tensor *t = &job->in[input];
    int64_t place = t->offset;
    for (int axis = job->rank - 1, own = t->rank - 1; own >= 0; axis--, own--) {
        int64_t coordinate = take(job->reduced[axis] ? &column : &row, job->shape[axis]);
        if (t->shape[own] != 1) place += coordinate * t->stride[own];
    }
    const void *p = device_bytes(t->data + place * size_of(t->dtype), size_of(t->dtype));
    return p ? hooks.read(job, decode(t->dtype, p)) : 0;
}

int64_t flat_index(const Job *job, int64_t row, int64_t column) {
    int64_t index = 0, stride = 1;
    for (int axis = job->rank - 1; axis >= 0; stride *= job->shape[axis--])
        index += take(job->reduced[axis] ? &column : &row, job->shape[axis]) * stride;
    return index;
}

void store(const Job *job, int output, int64_t index, Value v) {
    const Tensor *t = &job->out[output];
    if (!t->data) return;
    v = hooks.write(job, output, index, v);
    int64_t place = t->offset;
    for (int axis = t->rank - 1; axis >= 0; axis--) place += take(&index, t->shape[axis]) * t->stride[axis];
    void *p = device_bytes(t->data + place * size_of(t->dtype), size_of(t->dtype));
    if (p) encode(t->dtype, p, v);
}
