/* Dtypes: their sizes, their promotion, and single elements as bytes. */
#include "sim.h"

int bits_of(int dtype) {
    switch (dtype) {
    case S4: case E2M1: case E1M2: return 4;
    case S8: case U8: case BOOL: case HIF8: case E5M2: case E4M3: case E8M0: return 8;
    case F16: case BF16: case S16: case U16: return 16;
    case F32: case S32: case U32: case C32: return 32;
    case C128: return 128;
    default: return 64;
    }
}

int size_of(int dtype) { return (bits_of(dtype) + 7) / 8; }
bool is_narrow(int dtype) { return dtype == F16 || dtype == BF16 || dtype == F32; }
static bool is_unsigned(int dtype) { return dtype == U8 || dtype == U16 || dtype == U32 || dtype == U64; }

int category(int dtype) {
    if (dtype == C32 || dtype == C64 || dtype == C128) return COMPLEX;
    if (is_narrow(dtype) || dtype == F64 || is_minifloat(dtype)) return REAL;
    return dtype == BOOL ? BOOLEAN : INTEGER;
}

static bool mixes(int dtype) {
    if (dtype == NO_DTYPE || dtype == S4 || is_minifloat(dtype)) return false;
    return dtype == U8 || !is_unsigned(dtype);
}

/* NO_DTYPE if the two do not mix. No operator here promotes complex32. */
int promote(int a, int b) {
    if (a == b) return a;
    if (!mixes(a) || !mixes(b)) return NO_DTYPE;
    if (category(a) > category(b)) return promote(b, a);
    if (category(a) < REAL && category(a) < category(b)) return b;
    if (category(b) == COMPLEX) return a == F64 || a == C128 ? C128 : b;
    if (size_of(a) == size_of(b)) return category(a) == REAL ? F32 : S16;
    return size_of(a) > size_of(b) ? a : b;
}

typedef union { float value; uint32_t bits; } Single;
enum { F16_SIGN = 0x8000, F16_INFINITY = 0x7C00, F16_NAN = 0x7E00, BF16_NAN = 0x7FC0 };
#define F16_SHIFT (F32_FRACTION - F16_FRACTION)
#define F16_REBIAS ((127 - 15) << F16_FRACTION)
#define F16_SUBNORMAL 0x1p-24f

static float largest(int dtype) {
    if (dtype == F16) return 65504;
    return dtype == BF16 ? 0x1.fep127f : 0x1.fffffep127f;
}

float round_fraction(float x, int fraction_bits) {
    if (isnan(x)) return x;
    uint32_t bits = (Single){x}.bits, unit = 1u << (F32_FRACTION - fraction_bits), odd = (bits & unit) != 0;
    return (Single){.bits = (bits + unit / 2 - 1 + odd) & ~(unit - 1)}.value;
}

float round_to(int dtype, float x) {
    if (dtype == BF16) return round_fraction(x, BF16_FRACTION);
    if (dtype != F16) return x;
    if (fabsf(x) < F16_TINY) return rintf(x / F16_SUBNORMAL) * F16_SUBNORMAL;
    float rounded = round_fraction(x, F16_FRACTION);
    return fabsf(rounded) > largest(F16) ? copysignf(INFINITY, x) : rounded;
}

static float from_bfloat16(uint16_t bits) { return (Single){.bits = (uint32_t)bits << 16}.value; }

static inline float from_half(uint16_t bits) {
    uint32_t rest = bits & ~F16_SIGN, sign = (uint32_t)(bits & F16_SIGN) << 16;
    Single size = {.bits = (rest + F16_REBIAS) << F16_SHIFT};
    if (rest < 1 << F16_FRACTION) size.value = rest * F16_SUBNORMAL;
    if (rest >= F16_INFINITY) size.value = rest == F16_INFINITY ? INFINITY : NAN;
    return (Single){.bits = size.bits | sign}.value;
}

static uint16_t to_half(float x) { /* x is a float16 value already */
    float size = fabsf(x);
    uint16_t sign = (Single){x}.bits >> 16 & F16_SIGN;
    if (!isfinite(x)) return sign | (isnan(x) ? F16_NAN : F16_INFINITY);
    if (size < F16_TINY) return sign | (uint16_t)(size / F16_SUBNORMAL);
    return sign | (((Single){size}.bits >> F16_SHIFT) - F16_REBIAS);
}

float decode_float(int dtype, const void *p) {
    if (dtype == F32) return *(const float *)p;
    uint16_t bits = *(const uint16_t *)p;
    return dtype == F16 ? from_half(bits) : from_bfloat16(bits);
}

void decode_floats(int dtype, const void *p, int64_t stride, int64_t n, float *to) {
    const float *singles = p;
    const uint16_t *halves = p;
    if (dtype == F32) EACH_COLUMN to[i] = singles[i * stride];
    else if (dtype == F16) EACH_COLUMN to[i] = from_half(halves[i * stride]);
    else EACH_COLUMN to[i] = from_bfloat16(halves[i * stride]);
}

void encode_float(int dtype, void *p, float x) {
    x = round_to(dtype, x);
    bool saturates = !(product & MODERN);
    if (saturates && !isfinite(x)) x = isnan(x) ? 0 : copysignf(largest(dtype), x);
    if (dtype == F32) *(float *)p = x;
    else if (dtype == F16) *(uint16_t *)p = to_half(x);
    else *(uint16_t *)p = isnan(x) ? BF16_NAN : (Single){x}.bits >> 16;
}

/* A 4-bit element is the low half of its byte here; views.c packs them. */
Value decode(int dtype, const void *p) {
    if (is_narrow(dtype)) return decode_float(dtype, p);
    if (is_minifloat(dtype)) return decode_minifloat(dtype, *(const uint8_t *)p);
    switch (dtype) {
    case F64: return *(const double *)p;
    case S4: return (*(const uint8_t *)p & 7) - (*(const uint8_t *)p & 8);
    case S8: return *(const int8_t *)p;
    case S16: return *(const int16_t *)p;
    case S32: return *(const int32_t *)p;
    case S64: return *(const int64_t *)p;
    case U8: case BOOL: return *(const uint8_t *)p;
    case U16: return *(const uint16_t *)p;
    case U32: return *(const uint32_t *)p;
    case U64: return *(const uint64_t *)p;
    case C32: return __builtin_complex(decode_float(F16, p), decode_float(F16, (const uint16_t *)p + 1));
    case C64: return *(const float complex *)p;
    case C128: return *(const double complex *)p;
    default: return 0;
    }
}

/* With the last bit set if inexact, so that rounding again to 16 bits gives what a single rounding would. */
static float round_to_odd(long double x) {
    Single single = {x};
    if (isnan(x) || single.value == x) return single.value;
    if (fabsf(single.value) > fabsl(x)) single.bits--;
    single.bits |= 1;
    return single.value;
}

uint64_t low_bits(long double x) {
    uint64_t whole = fabsl(x) < 0x1p64L ? (uint64_t)fabsl(x) : 0;
    return x < 0 ? -whole : whole;
}

/* The host is little-endian, so an integer's first bytes are its low ones. */
Value wrap(int dtype, uint64_t whole) { return decode(dtype, &whole); }

static void encode_integer(int dtype, void *p, long double x) {
    uint64_t whole = low_bits(x);
    memcpy(p, &whole, size_of(dtype));
}

void encode(int dtype, void *p, Value v) {
    long double real = creall(v);
    switch (dtype) {
    case F16: case BF16: encode_float(dtype, p, round_to_odd(real)); break;
    case F32: encode_float(dtype, p, real); break;
    case F64: *(double *)p = real; break;
    case C32: encode(F16, p, real); encode(F16, (uint16_t *)p + 1, cimagl(v)); break;
    case C64: *(float complex *)p = v; break;
    case C128: *(double complex *)p = v; break;
    case BOOL: *(uint8_t *)p = v != 0; break;
    default:
        if (is_minifloat(dtype)) *(uint8_t *)p = encode_minifloat(dtype, real);
        else encode_integer(dtype, p, real);
    }
}

/* As a cast does it: an integer wraps, and a float is clamped into an integer's range. */
Value convert(Value v, int from, int to) {
    if (category(from) >= REAL && category(to) == INTEGER) {
        long double span = ldexpl(1, bits_of(to)), lowest = is_unsigned(to) ? 0 : -span / 2, x = creall(v);
        v = isnan(x) ? 0 : fminl(fmaxl(x, lowest), lowest + span - 1);
    }
    _Alignas(16) char bytes[16];
    encode(to, bytes, v);
    return decode(to, bytes);
}
