/* The plain way to take each step, and switching one fault or variant on, by the name in ACLREF_SIM_BEHAVIOUR. */
#include "sim.h"

static float pairwise_sum(const Job *job, const float *x, int64_t n) {
    if (n < 2) return n ? x[0] : 0;
    /* For speed, the shortest sums are written out, in the order that halving gives. */
    if (n == 2) return x[0] + x[1];
    if (n == 3) return x[0] + (x[1] + x[2]);
    if (n == 4) return (x[0] + x[1]) + (x[2] + x[3]);
    return pairwise_sum(job, x, n / 2) + pairwise_sum(job, x + n / 2, n - n / 2);
}

static void two_pass(const Job *job, const float *x, int64_t n, float *mean, float *squares) {
    float *terms = (float *)x + job->length;
    *mean = step(job, step(job, hooks.sum(job, x, n)) / n);
    EACH_COLUMN {
        float distance = step(job, x[i] - *mean);
        terms[i] = step(job, distance * distance);
    }
    *squares = step(job, hooks.sum(job, terms, n));
}

static float keep_float(const Job *job, float x) { return x; }
static Value keep_input(const Job *job, Value v) { return v; }
static Value keep_output(const Job *job, int output, int64_t index, Value v) { return v; }
static int keep_status(Job *job, int status) { return status; }
static void nothing(Job *job) {}

const Hooks CLEAN = {
    .sum = pairwise_sum, .moments = two_pass, .step = keep_float, .stored = step, .read = keep_input,
    .write = keep_output, .checked = keep_status, .before = nothing, .after = nothing,
};
Hooks hooks;
static const Behaviour *chosen;

/* Name, API (none for a variant) and kind; a null name ends the list. */
EXPORT const Behaviour *aclrefSimBehaviour(bool fault, int index) { return (fault ? FAULTS : VARIANTS) + index; }

bool choose_behaviour(const char *name) {
    chosen = NULL;
    for (int fault = 0; name && fault < 2; fault++)
        for (const Behaviour *b = aclrefSimBehaviour(fault, 0); b->name; b++)
            if (!strcmp(b->name, name)) chosen = b;
    return chosen || !name || !*name;
}

void use_hooks_for(const char *api) {
    hooks = CLEAN;
    if (!chosen || (chosen->api && strcmp(chosen->api, api))) return;
#define REPLACE(hook) if (chosen->hooks.hook) hooks.hook = chosen->hooks.hook
    REPLACE(sum); REPLACE(moments); REPLACE(step); REPLACE(stored); REPLACE(read);
    REPLACE(write); REPLACE(checked); REPLACE(before); REPLACE(after);
}
