/* A software stand-in for the CANN libraries. It shares nothing with the Python side. */
#include <complex.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))
#define MAX_AXES 32

enum { F32 = 0, F16 = 1, S8 = 2, S32 = 3, U8 = 4, S16 = 6, S64 = 9, F64 = 11, BOOL = 12, C64 = 16, C128 = 17, BF16 = 27 };
enum { OK = 0, BAD_ARGUMENT = 100000, NO_CONTEXT = 107002, NULL_POINTER = 161001, INVALID = 161002, CORE_FAULT = 507035 };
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

/* The executor. The inputs broadcast to `shape`, which is seen as `rows` runs of `length` reduced elements. */
typedef struct Job {
    const char *api;
    void (*kernel)(struct Job *);
    Tensor in[3], out[3];
    int dtype, rank, reduction;
    int64_t shape[MAX_AXES], rows, length, correction;
    bool reduced[MAX_AXES], keepdim;
    Value scalar; /* p, eps, alpha or beta */
    uint64_t workspace, workspace_size;
} Job;

/* The steps that a variant or a fault may replace (variants.c, faults.c). */
typedef struct {
    float (*sum)(const Job *, const float *, int64_t);
    void (*moments)(const Job *, const float *, int64_t, float *mean, float *squares);
    float (*step)(const Job *, float);                 /* between two steps of a formula */
    Value (*read)(const Job *, Value);                 /* each input element */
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
void *device_bytes(uint64_t address, uint64_t count);
int launch(const char *api, void *workspace, uint64_t size, Job *job, void *stream);

/* behaviour.c */
bool choose_behaviour(const char *name);
void use_hooks_for(const char *api);

/* values.c */
int size_of(int dtype);
int category(int dtype); /* 0 bool, 1 integer, 2 float, 3 complex */
bool is_narrow(int dtype);
float round_to(int dtype, float x);
Value decode(int dtype, const void *bytes);
int64_t count_of(const Tensor *);
Value load(const Job *, int input, int64_t row, int64_t column);
void store(const Job *, int output, int64_t index, Value);
int64_t flat_index(const Job *, int64_t row, int64_t column);

/* kernels.c */
void rsqrt_kernel(Job *), exp_kernel(Job *), neg_kernel(Job *), add_kernel(Job *), mul_kernel(Job *);
void mse_kernel(Job *), smooth_l1_kernel(Job *), norm_kernel(Job *), var_mean_kernel(Job *), stats_kernel(Job *);
void sum_kernel(Job *), amax_kernel(Job *), softmax_kernel(Job *), layer_norm_kernel(Job *);
