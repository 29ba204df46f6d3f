/* A software stand-in for the CANN libraries. It shares nothing with the Python side. */
#pragma once
#include <complex.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))
#define MAX_AXES 32
#define MAX_OPERANDS 3

enum {
    NO_DTYPE = -1, F32 = 0, F16 = 1, S8 = 2, S32 = 3, U8 = 4, S16 = 6, U16 = 7, U32 = 8, S64 = 9, U64 = 10, F64 = 11,
    BOOL = 12, C64 = 16, C128 = 17, BF16 = 27, S4 = 29, C32 = 33, HIF8 = 34, E5M2 = 35, E4M3 = 36, E8M0 = 37,
    E2M1 = 40, E1M2 = 41,
};
enum { BOOLEAN, INTEGER, REAL, COMPLEX }; /* categories of dtypes, in the order in which they may be cast */
enum {
    OK = 0, BAD_ARGUMENT = 100000, NOT_INITIALISED = 100001, INITIALISED_TWICE = 100002, NO_SUCH_DEVICE = 107001,
    NO_CONTEXT = 107002, NULL_POINTER = 161001, INVALID = 161002, OUT_OF_MEMORY = 207001, CORE_FAULT = 507035,
    TILING_ERROR = 561002,
};
enum { TRAINING = 1, INFERENCE = 2, EDGE = 4, A2 = 8, A3 = 16, A950 = 32, MODERN = A2 | A3 | A950, ANY = 63 };
enum { NONE, MEAN, SUM };

typedef long double complex Value; /* holds every dtype exactly */

typedef struct {
    int dtype, format, rank;
    int64_t shape[MAX_AXES], stride[MAX_AXES], offset;
    uint64_t data; /* a device address; 0 in a Job for an absent tensor */
} Tensor;
typedef struct { int dtype; Value value; } Scalar;
typedef struct { uint64_t size; int64_t at[]; } IntArray;
typedef struct { uint64_t size; float at[]; } FloatArray;
typedef struct { uint64_t size; bool at[]; } BoolArray;
typedef struct { uint64_t size; Tensor *at[]; } TensorList;
typedef struct { uint64_t size; Scalar *at[]; } ScalarList;

/* Some axes of a tensor, innermost first, with neighbours merged where one stride serves both. */
typedef struct { int count; int64_t extent[MAX_AXES], stride[MAX_AXES]; } Axes;
/* A tensor as a kernel reaches it: by row and column, in the host memory that stands for the device's. */
typedef struct {
    int dtype, bits;
    char *bytes;
    int64_t offset, room; /* elements; `room` is how many the allocation holds from `bytes` on */
    Axes rows, columns;
} View;

/* An elementwise operator may flush float16 subnormals. A staged one keeps two rows of floats in the workspace. */
typedef enum { ELEMENTWISE, STAGED, OTHER } Kind;

/* The executor. The inputs broadcast to `shape`, which is seen as `rows` runs of `length` reduced elements. */
typedef struct Job {
    const char *api;
    void (*kernel)(struct Job *);
    Kind kind;
    Tensor in[MAX_OPERANDS], out[MAX_OPERANDS];
    Tensor *members; /* of a list; the job owns this copy */
    int member_count;
    Tensor *resized; /* the caller's own descriptor of an output whose length the kernel reports */
    int dtype, rank, reduction, axis;
    int64_t shape[MAX_AXES], rows, length, correction;
    bool reduced[MAX_AXES], keepdim;
    Value scalar; /* p, eps, alpha or beta */
    int option;   /* any other choice that the operator offers */
    uint64_t workspace, workspace_size;
    View inputs[MAX_OPERANDS], outputs[MAX_OPERANDS]; /* made just before the kernel runs */
} Job;

#define EACH_ROW for (int64_t row = 0, n = job->length; (void)n, row < job->rows && !core_fault; row++)
#define EACH_COLUMN for (int64_t i = 0; i < n; i++)

/* The steps that a variant or a fault may replace (variants.c, faults.c). */
typedef struct {
    float (*sum)(const Job *, const float *, int64_t);
    void (*moments)(const Job *, const float *, int64_t, float *mean, float *squares);
    float (*step)(const Job *, float);                 /* between two steps of a formula */
    float (*stored)(const Job *, float);               /* between two kernels of the vendor's own chain */
    Value (*read)(const Job *, Value);                 /* each input element that is computed with */
    Value (*write)(const Job *, int output, int64_t index, Value);
    int (*checked)(Job *, int status);                 /* at the end of phase 1 */
    void (*before)(Job *), (*after)(Job *);            /* around the kernel */
} Hooks;
typedef struct { const char *name, *api, *kind; Hooks hooks; } Behaviour;
extern const Behaviour FAULTS[], VARIANTS[];
extern const Hooks CLEAN;
extern Hooks hooks;

/* runtime.c */
extern int product;
extern bool core_fault;
int refuse(int status, const char *message);
void *track(void *handle);
bool is_live(const void *handle);
int release(void *handle);
void *device_bytes(uint64_t address, uint64_t count); /* NULL, and a core fault, outside every allocation */
char *allocation_from(uint64_t address, uint64_t *room);
int launch(const char *api, void *workspace, uint64_t size, Job *job, void *stream);

/* behaviour.c */
bool choose_behaviour(const char *name);
void use_hooks_for(const char *api);

/* dtypes.c */
enum { F32_FRACTION = 23, F16_FRACTION = 10, BF16_FRACTION = 7 };
#define F16_TINY 0x1p-14f
#define F32_TINY 0x1p-126f
int bits_of(int dtype);
int size_of(int dtype); /* in bytes, rounded up */
int category(int dtype);
bool is_narrow(int dtype); /* float32 or one of its halves */
int promote(int a, int b);
float round_to(int dtype, float x);
float round_fraction(float x, int fraction_bits); /* keeps float32's range */
float decode_float(int dtype, const void *bytes); /* of a narrow dtype, as are the next two */
void decode_floats(int dtype, const void *bytes, int64_t stride, int64_t count, float *to);
void encode_float(int dtype, void *bytes, float x);
Value decode(int dtype, const void *bytes);
void encode(int dtype, void *bytes, Value);
uint64_t low_bits(long double); /* of the whole part, for integer arithmetic that wraps */
Value wrap(int dtype, uint64_t);
Value convert(Value, int from, int to);

/* minifloats.c */
bool is_minifloat(int dtype);
float decode_minifloat(int dtype, uint8_t code);
uint8_t encode_minifloat(int dtype, long double x);

/* views.c */
int64_t count_of(const Tensor *);
View flat_view(const Tensor *); /* each element is a row */
void make_views(Job *);
int64_t flat_index(const Job *, int64_t row, int64_t column);
Value get(const View *, int64_t row, int64_t column);
void put(const View *, int64_t index, Value);
void copy_element(const View *to, int64_t index, const View *from, int64_t row, int64_t column);
/* These pass through the hooks. Those for floats are the fast ones. */
Value load(const Job *, int input, int64_t row, int64_t column);
void store(const Job *, int output, int64_t index, Value);
uint64_t load_integer(const Job *, int input, int64_t row, int64_t column);
float load_float(const Job *, int input, int64_t row, int64_t column);
void store_float(const Job *, int output, int64_t index, float);
void load_row(const Job *, int input, int64_t row, float *to);
float *stage(const Job *, int64_t row); /* a row of the first input, followed by as much scratch */

static inline float step(const Job *job, float x) { return hooks.step == CLEAN.step ? x : hooks.step(job, x); }
