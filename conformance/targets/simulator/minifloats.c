/* Floats of 8 and 4 bits. */
#include "sim.h"

enum { HIF8_INFINITY = 0x6F, HIF8_NAN = 0x80, E5M2_INFINITY = 0x7C, E5M2_NAN = 0x7E, E4M3_NAN = 0x7F, E8M0_NAN = 0xFF };

bool is_minifloat(int dtype) {
    return dtype == HIF8 || dtype == E5M2 || dtype == E4M3 || dtype == E8M0 || dtype == E2M1 || dtype == E1M2;
}

static float binary(int code, int fraction_bits, int bias) {
    int exponent = code >> fraction_bits, one = 1 << fraction_bits, fraction = code % one;
    if (!exponent) return ldexpf(fraction, 1 - bias - fraction_bits);
    return ldexpf(one + fraction, exponent - bias - fraction_bits);
}

/* The leading bits say how wide the exponent is. It has a sign, and a leading 1 that is not stored. */
static float hifloat(int code) {
    if (code < 0x08) return code ? ldexpf(1, code - 23) : 0;
    if (code < 0x10) return 1 + code % 8 / 8.0f;
    int width = code / 0x20 + 1, fraction_bits = width < 3 ? 3 : 5 - width;
    int top = 1 << (width - 1), one = 1 << fraction_bits, field = code / one % (2 * top);
    int exponent = field & top ? -field : top + field;
    return ldexpf(one + code % one, exponent - fraction_bits);
}

/* The value of a code without its sign. The codes of infinities and NaNs count as the numbers that they would be. */
static float magnitude(int dtype, int code) {
    switch (dtype) {
    case HIF8: return hifloat(code);
    case E5M2: return binary(code, 2, 15);
    case E4M3: return binary(code, 3, 7);
    case E2M1: return binary(code, 1, 1);
    default: return binary(code, 2, 1);
    }
}

static int sign_bit(int dtype) { return 1 << (bits_of(dtype) - 1); }

float decode_minifloat(int dtype, uint8_t code) {
    if (dtype == E8M0) return code == E8M0_NAN ? NAN : ldexpf(1, code - 127);
    int rest = code % sign_bit(dtype);
    float size = magnitude(dtype, rest);
    if ((dtype == HIF8 && rest == HIF8_INFINITY) || (dtype == E5M2 && rest == E5M2_INFINITY)) size = INFINITY;
    if (dtype == HIF8 && code == HIF8_NAN) size = NAN;
    if ((dtype == E5M2 && rest > E5M2_INFINITY) || (dtype == E4M3 && rest == E4M3_NAN)) size = NAN;
    return code & sign_bit(dtype) ? -size : size;
}

typedef struct { float size; int code; } Rung;

static int by_size(const void *a, const void *b) { return ((const Rung *)a)->size < ((const Rung *)b)->size ? -1 : 1; }

static int nearest_code(int dtype, long double size) {
    static Rung ladder[128];
    static int ladder_dtype = NO_DTYPE;
    int count = dtype == E5M2 ? E5M2_INFINITY + 1 : sign_bit(dtype);
    if (ladder_dtype != dtype) {
        for (int code = 0; code < count; code++) ladder[code] = (Rung){magnitude(dtype, code), code};
        qsort(ladder, count, sizeof *ladder, by_size);
        ladder_dtype = dtype;
    }
    int low = 0, high = count - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (ladder[middle].size <= size) low = middle;
        else high = middle;
    }
    float tie = (ladder[low].size + ladder[high].size) / 2;
    bool tie_goes_up = dtype == HIF8 || low % 2;
    return ladder[size > tie || (size == tie && tie_goes_up) ? high : low].code;
}

uint8_t encode_minifloat(int dtype, long double x) {
    if (dtype == E8M0) return x > 0 && isfinite(x) ? fmax(0, fmin(E8M0_NAN, ilogbl(x / 0.75L) + 127)) : E8M0_NAN;
    if (isnan(x)) {
        if (bits_of(dtype) == 4) return 0;
        if (dtype == HIF8) return HIF8_NAN;
        return dtype == E5M2 ? E5M2_NAN : E4M3_NAN;
    }
    int code = nearest_code(dtype, fabsl(x));
    bool has_sign = code || dtype != HIF8;
    return signbit(x) && has_sign ? code | sign_bit(dtype) : code;
}
