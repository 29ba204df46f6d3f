/* Reading and writing the elements of device tensors. */
#include "sim.h"

int64_t count_of(const Tensor *t) {
    int64_t count = 1;
    for (int axis = 0; axis < t->rank; axis++) count *= t->shape[axis];
    return count;
}

static void add_outer_axis(Axes *axes, int64_t extent, int64_t stride) {
    int last = axes->count - 1;
    if (extent <= 1) return;
    if (axes->count && stride == axes->extent[last] * axes->stride[last]) {
        axes->extent[last] *= extent;
        return;
    }
    axes->extent[axes->count] = extent;
    axes->stride[axes->count++] = stride;
}

static inline int64_t distance(const Axes *axes, int64_t index) {
    int64_t total = 0;
    int axis = 0;
    for (; axis < axes->count - 1 && index >= axes->extent[axis]; axis++) {
        total += index % axes->extent[axis] * axes->stride[axis];
        index /= axes->extent[axis];
    }
    return total + index * axes->stride[axis];
}

/* The tensor broadcast to a shape, whose reduced axes become the columns. */
static View view_of(const Tensor *t, int rank, const int64_t *shape, const bool *reduced) {
    View view = {.dtype = t->dtype, .bits = bits_of(t->dtype), .offset = t->offset};
    uint64_t room;
    view.bytes = allocation_from(t->data, &room);
    view.room = room * 8 / view.bits;
    for (int axis = rank - 1, own = t->rank - 1; axis >= 0; axis--, own--) {
        int64_t stride = own >= 0 && t->shape[own] != 1 ? t->stride[own] : 0;
        add_outer_axis(reduced && reduced[axis] ? &view.columns : &view.rows, shape[axis], stride);
    }
    return view;
}

View flat_view(const Tensor *t) { return view_of(t, t->rank, t->shape, NULL); }

void make_views(Job *job) {
    for (int i = 0; i < MAX_OPERANDS; i++) {
        job->inputs[i] = view_of(&job->in[i], job->rank, job->shape, job->reduced);
        job->outputs[i] = flat_view(&job->out[i]);
    }
}

int64_t flat_index(const Job *job, int64_t row, int64_t column) {
    int64_t index = 0, stride = 1;
    for (int axis = job->rank - 1; axis >= 0; stride *= job->shape[axis--]) {
        int64_t *rest = job->reduced[axis] ? &column : &row;
        index += *rest % job->shape[axis] * stride;
        *rest /= job->shape[axis];
    }
    return index;
}

static inline int64_t place_of(const View *view, int64_t row, int64_t column) {
    return view->offset + distance(&view->rows, row) + distance(&view->columns, column);
}

static inline bool is_inside(const View *view, int64_t place) { return place >= 0 && place < view->room; }

static inline char *bytes_at(const View *view, int64_t place) {
    static _Alignas(16) char nowhere[16];
    if (is_inside(view, place)) return view->bytes + (uint64_t)place * view->bits / 8;
    core_fault = true;
    return nowhere;
}

/* One element's bits. Of two 4-bit elements, the first is in the low half of their byte. */
typedef struct { _Alignas(16) unsigned char bytes[16]; } Element;

static Element read_element(const View *view, int64_t place) {
    Element element;
    memcpy(element.bytes, bytes_at(view, place), (view->bits + 7) / 8);
    if (view->bits == 4) element.bytes[0] = element.bytes[0] >> place % 2 * 4 & 0xF;
    return element;
}

static void write_element(const View *view, int64_t place, const Element *element) {
    char *bytes = bytes_at(view, place);
    int shift = place % 2 * 4;
    if (view->bits == 4) *bytes = (*bytes & ~(0xF << shift)) | (element->bytes[0] & 0xF) << shift;
    else memcpy(bytes, element->bytes, view->bits / 8);
}

Value get(const View *view, int64_t row, int64_t column) {
    Element element = read_element(view, place_of(view, row, column));
    return decode(view->dtype, element.bytes);
}

void put(const View *view, int64_t index, Value v) {
    Element element;
    encode(view->dtype, element.bytes, v);
    write_element(view, place_of(view, index, 0), &element);
}

void copy_element(const View *to, int64_t index, const View *from, int64_t row, int64_t column) {
    Element element = read_element(from, place_of(from, row, column));
    write_element(to, place_of(to, index, 0), &element);
}

Value load(const Job *job, int input, int64_t row, int64_t column) {
    return hooks.read(job, get(&job->inputs[input], row, column));
}

uint64_t load_integer(const Job *job, int input, int64_t row, int64_t column) {
    return low_bits(load(job, input, row, column));
}

void store(const Job *job, int output, int64_t index, Value v) {
    if (job->out[output].data) put(&job->outputs[output], index, hooks.write(job, output, index, v));
}

static inline bool holds_floats(const View *view) { return view->dtype == F32 || view->dtype == F16 || view->dtype == BF16; }

float load_float(const Job *job, int input, int64_t row, int64_t column) {
    const View *view = &job->inputs[input];
    if (hooks.read != CLEAN.read || !holds_floats(view)) return load(job, input, row, column);
    return decode_float(view->dtype, bytes_at(view, place_of(view, row, column)));
}

void store_float(const Job *job, int output, int64_t index, float x) {
    const View *view = &job->outputs[output];
    if (hooks.write != CLEAN.write || !holds_floats(view) || !job->out[output].data) store(job, output, index, x);
    else encode_float(view->dtype, bytes_at(view, place_of(view, index, 0)), x);
}

void load_row(const Job *job, int input, int64_t row, float *to) {
    const View *view = &job->inputs[input];
    int64_t n = job->length, start = place_of(view, row, 0);
    bool evenly_spaced = view->columns.count == 1;
    bool ends_inside = is_inside(view, start) && is_inside(view, place_of(view, row, n - 1));
    if (hooks.read != CLEAN.read || !holds_floats(view)) {
        EACH_COLUMN to[i] = load(job, input, row, i);
    } else if (evenly_spaced && ends_inside) { /* so no element needs a bounds check of its own */
        decode_floats(view->dtype, bytes_at(view, start), view->columns.stride[0], n, to);
    } else {
        EACH_COLUMN to[i] = decode_float(view->dtype, bytes_at(view, start + distance(&view->columns, i)));
    }
}

float *stage(const Job *job, int64_t row) {
    static float nowhere[1];
    float *x = job->length ? device_bytes(job->workspace, 2 * job->length * sizeof *x) : nowhere;
    if (!x) abort();
    load_row(job, 0, row, x);
    return x;
}
