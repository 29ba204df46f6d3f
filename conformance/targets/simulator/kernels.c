/* The arithmetic: float32 for types of up to 32 bits, with each row staged in the workspace. */
#include "sim.h"

#define EACH_ROW for (int64_t row = 0, n = job->length; (void)n, row < job->rows && !core_fault; row++)
#define EACH_COLUMN for (int64_t i = 0; i < n; i++)

static float step(const Job *job, float x) { return hooks.step(job, x); }

static float pairwise_sum(const Job *job, const float *x, int64_t n) {
    return n < 2 ? (n ? x[0] : 0) : pairwise_sum(job, x, n / 2) + pairwise_sum(job, x + n / 2, n - n / 2);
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
const Hooks CLEAN = {pairwise_sum, two_pass, keep_float, keep_input, keep_output, keep_status, nothing, nothing};

/* One row of the first input, followed by as much scratch. */
static float *stage(const Job *job, int64_t row) {
    static float nowhere[1];
    int64_t n = job->length;
    float *x = n ? device_bytes(job->workspace, 2 * n * sizeof *x) : nowhere;
    if (!x) abort();
    EACH_COLUMN x[i] = load(job, 0, row, i);
    return x;
}

static Value fit(const Job *job, Value v) { return is_narrow(job->dtype) ? (float)v : v; }

void rsqrt_kernel(Job *job) {
    EACH_ROW {
        Value x = load(job, 0, row, 0);
        store(job, 0, row, category(job->dtype) == 3 ? 1 / csqrtl(x) : job->dtype == F64 ? 1 / sqrt(x)
                                                                                         : 1 / step(job, sqrtf(x)));
    }
}

void exp_kernel(Job *job) {
    EACH_ROW {
        Value x = load(job, 0, row, 0);
        store(job, 0, row, category(job->dtype) == 3 ? cexpl(x) : job->dtype == F64 ? exp(x) : expf(x));
    }
}

void neg_kernel(Job *job) { EACH_ROW store(job, 0, row, -load(job, 0, row, 0)); }

static Value times(const Job *job, Value a, Value b) {
    return category(job->dtype) == 3 ? a * b : fit(job, creall(a) * creall(b));
}

void mul_kernel(Job *job) { EACH_ROW store(job, 0, row, times(job, load(job, 0, row, 0), load(job, 1, row, 0))); }

void add_kernel(Job *job) {
    EACH_ROW {
        Value total = fit(job, load(job, 0, row, 0) + times(job, job->scalar, load(job, 1, row, 0)));
        store(job, 0, row, job->dtype == BOOL ? total != 0 : total);
    }
}

static void loss(Job *job, float (*term)(const Job *, float)) {
    EACH_ROW {
        float *x = stage(job, row);
        EACH_COLUMN x[i] = step(job, term(job, step(job, x[i] - (float)load(job, 1, row, i))));
        float total = job->reduction == NONE ? x[0] : step(job, hooks.sum(job, x, n));
        store(job, 0, row, job->reduction == MEAN ? total / n : total);
    }
}

static float squared(const Job *job, float d) { return d * d; }

static float smoothed(const Job *job, float d) {
    float beta = job->scalar;
    return fabsf(d) < beta ? 0.5f * d * d / beta : fabsf(d) - 0.5f * beta;
}

void mse_kernel(Job *job) { loss(job, squared); }
void smooth_l1_kernel(Job *job) { loss(job, smoothed); }

void norm_kernel(Job *job) {
    float p = job->scalar;
    EACH_ROW {
        float *x = stage(job, row), result = n ? fabsf(x[0]) : 0;
        if (isinf(p)) {
            EACH_COLUMN if (isnan(x[i]) || (p > 0 ? fabsf(x[i]) > result : fabsf(x[i]) < result)) result = fabsf(x[i]);
        } else if (n) {
            EACH_COLUMN x[i] = p == 0 ? x[i] != 0 : step(job, p == 2 ? x[i] * x[i] : powf(fabsf(x[i]), p));
            float total = step(job, hooks.sum(job, x, n));
            result = p == 0 ? total : p == 2 ? sqrtf(total) : powf(total, 1 / p);
        }
        store(job, 0, row, result);
    }
}

void var_mean_kernel(Job *job) {
    EACH_ROW {
        float mean, squares;
        hooks.moments(job, stage(job, row), n, &mean, &squares);
        store(job, 0, row, n ? squares / (float)fmax(0, (double)n - job->correction) : NAN);
        store(job, 1, row, mean);
    }
}

static float inverse_deviation(const Job *job, float squares) {
    return 1 / sqrtf(squares / (job->length - job->correction) + (float)job->scalar);
}

void stats_kernel(Job *job) {
    EACH_ROW {
        float mean, squares;
        hooks.moments(job, stage(job, row), n, &mean, &squares);
        store(job, 0, row, n ? mean : 0);
        store(job, 1, row, inverse_deviation(job, squares));
    }
}

void layer_norm_kernel(Job *job) {
    EACH_ROW {
        float *x = stage(job, row), mean, squares;
        hooks.moments(job, x, n, &mean, &squares);
        float rstd = inverse_deviation(job, squares);
        EACH_COLUMN {
            float y = step(job, step(job, x[i] - mean) * rstd);
            if (job->in[1].data) y = step(job, y * (float)load(job, 1, row, i));
            store(job, 0, row * n + i, job->in[2].data ? y + (float)load(job, 2, row, i) : y);
        }
        store(job, 1, row, mean);
        store(job, 2, row, rstd);
    }
}

void sum_kernel(Job *job) {
    EACH_ROW {
        Value total = 0;
        if (is_narrow(job->dtype)) total = hooks.sum(job, stage(job, row), n);
        else EACH_COLUMN total += load(job, 0, row, i);
        store(job, 0, row, total);
    }
}

static long double row_max(const Job *job, int64_t row) {
    long double most = -INFINITY;
    for (int64_t i = 0; i < job->length; i++) {
        long double x = load(job, 0, row, i);
        if (isnan(x) || x > most) most = x;
    }
    return most;
}

void amax_kernel(Job *job) { EACH_ROW store(job, 0, row, row_max(job, row)); }

static double shifted_exp(const Job *job, double x, double most) {
    return job->dtype == F64 ? exp(x - most) : expf((float)x - (float)most);
}

void softmax_kernel(Job *job) {
    EACH_ROW {
        float *x = stage(job, row);
        double most = row_max(job, row), total = 0;
        EACH_COLUMN {
            double power = shifted_exp(job, load(job, 0, row, i), most);
            total += power;
            x[i] = power;
        }
        if (job->dtype != F64) total = hooks.sum(job, x, n);
        EACH_COLUMN store(job, 0, flat_index(job, row, i), shifted_exp(job, load(job, 0, row, i), most) / total);
    }
}
