/* What phase 1 of every operator is made of. A check returns a status. */
#pragma once
#include "sim.h"

#define BIT(code) (1ull << (code))
#define FLOATS (BIT(F32) | BIT(F16))
#define COMPLEXES (BIT(C64) | BIT(C128))
#define INTEGERS (BIT(S8) | BIT(U8) | BIT(S16) | BIT(S32) | BIT(S64) | BIT(BOOL))
#define WIDE_UNSIGNED (BIT(U16) | BIT(U32) | BIT(U64))
#define EVERYTHING (FLOATS | BIT(F64) | COMPLEXES | INTEGERS)

#define NEED(condition, message) if (!(condition)) return refuse(INVALID, message)
#define PRESENT(pointers) if (!(pointers)) return refuse(NULL_POINTER, "a required argument is null")
#define ON(products) NEED(product & (products), "this product lacks the operator")
#define TRY(check) do { int status = (check); if (status) return status; } while (0)

enum { DROPPED, KEPT, WHOLE }; /* what an output does with the reduced axes */

uint64_t only_on(int products, uint64_t dtypes);
uint64_t bf16_on(int products);
bool is_among(int code, uint64_t set);
bool is_contiguous(const Tensor *);
bool has_shape(const Tensor *, int rank, const int64_t *shape);
int admit(Tensor *slot, const Tensor *, uint64_t dtypes, int least_rank);
int broadcast(Job *, int count); /* takes the job's shape and dtype from its first `count` inputs */
int choose_axis(Job *, int64_t dim, int rank);
int mark_axes(Job *, const int64_t *dims, uint64_t count);
int expect_shape(const Job *, const Tensor *, int reduced_axes);
int elementwise(Job *, const Tensor *x, const Tensor *y, const Tensor *out, uint64_t ins, uint64_t outs);
int castable(const Job *);
int conclude(Job *, int status, uint64_t *size, Job **executor);

#define LIST(...) __VA_ARGS__
#define OPERATOR(name, kernel_, kind_, checks, parameters, arguments)                              \
    EXPORT int aclnn##name##GetWorkspaceSize(LIST parameters, uint64_t *size, Job **executor) {    \
        Job job = {.api = "aclnn" #name, .kernel = kernel_, .kind = kind_};                        \
        return conclude(&job, checks(&job, LIST arguments), size, executor);                       \
    }                                                                                              \
    EXPORT int aclnn##name(void *workspace, uint64_t size, Job *executor, void *stream) {          \
        return launch("aclnn" #name, workspace, size, executor, stream);                           \
    }

typedef const Tensor *T;
typedef const IntArray *Ints;
