// One call of {{ api }}, with its data. Written by aclref; it needs nothing but CANN:
//   g++ repro.cpp -o repro -L"$ASCEND_HOME_PATH/lib64" -lascendcl -lnnopbase -lopapi && ./repro [DEVICE]
// On CANN 9, link -lopapi_math -lopapi_nn in place of -lopapi.
// Exit status 1: the fault is there; 0: it is not; 2: this program cannot tell; 3: no device.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <string>
#include <vector>
{% if handover %}
#include <sys/stat.h>
{% endif %}

extern "C" {
int aclInit(const char *);
int aclrtSetDevice(int32_t);
int aclrtCreateStream(void **);
int aclrtSynchronizeStream(void *);
int aclrtMalloc(void **, size_t, int);
int aclrtMemcpy(void *, size_t, const void *, size_t, int);
const char *aclGetRecentErrMsg() __attribute__((weak));
void *aclCreateTensor(const int64_t *, uint64_t, int, const int64_t *, int64_t, int, const int64_t *, uint64_t, void *);
{% if resized %}
int aclGetViewShape(const void *, int64_t **, uint64_t *);
{% endif %}
{{ constructors -}}
int {{ api }}GetWorkspaceSize({{ ctypes|join(", ") }}, uint64_t *, void **);
int {{ api }}(void *, uint64_t, void *, void *);
}

using Bytes = std::vector<unsigned char>;
using Ints = std::vector<int64_t>;
enum { NO_FAULT, FAULT, CANNOT_TELL, NO_DEVICE };
enum { HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2 };
const size_t GUARD = {{ guard }}, BLOCK = {{ block }}, PADDING = {{ padding }};
const unsigned char POISON = {{ poison }};
const int MOST_SHOWN = 10;
bool faulty = false;

void check(int status, const char *what) {
    if (!status) return;
    const char *message = aclGetRecentErrMsg ? aclGetRecentErrMsg() : nullptr;
    printf("%s returned %d: %s\n", what, status, message ? message : "");
    exit(FAULT);
}

void copy_bits(unsigned char *to, size_t to_bit, const unsigned char *from, size_t from_bit, size_t count) {
    if (to_bit % 8 == 0 && from_bit % 8 == 0 && count % 8 == 0) {
        memcpy(to + to_bit / 8, from + from_bit / 8, count / 8);
        return;
    }
    for (; count--; to_bit++, from_bit++) {
        int bit = from[from_bit / 8] >> from_bit % 8 & 1;
        to[to_bit / 8] = (to[to_bit / 8] & ~(1 << to_bit % 8)) | bit << to_bit % 8;
    }
}

// A device buffer between guard bands. A kernel owns the padding after its `size` bytes.
struct Buffer {
    const char *name;
    size_t size;
    Bytes before, after;
    char *device;

    Buffer(const char *name, size_t size, unsigned char fill)
        : name(name), size(size), before(2 * GUARD + (size + BLOCK - 1) / BLOCK * BLOCK + PADDING, fill) {
        check(aclrtMalloc((void **)&device, before.size(), 0), "aclrtMalloc");
    }
    void upload() { check(aclrtMemcpy(device, before.size(), before.data(), before.size(), HOST_TO_DEVICE), "aclrtMemcpy"); }
    void download() {
        after.resize(before.size());
        check(aclrtMemcpy(after.data(), after.size(), device, after.size(), DEVICE_TO_HOST), "aclrtMemcpy");
    }
    // Only the bytes from `start` to the end of the padding may differ from `before`.
    void require_unchanged_before(size_t start) {
        for (size_t i = 0; i < after.size(); i++) {
            bool owned = i >= GUARD + start && i < after.size() - GUARD;
            if (after[i] == before[i] || owned) continue;
            printf("%s: byte %lld was overwritten\n", name, (long long)i - (long long)GUARD);
            faulty = true;
            return;
        }
    }
};

int64_t product(const Ints &extents) {
    int64_t count = 1;
    for (int64_t extent : extents) count *= extent;
    return count;
}

// A view on a buffer. On the host an element takes `item` whole bytes; on the device, `bits` bits.
struct Tensor : Buffer {
    Ints shape, strides, storage_shape;
    Ints matrix;  // in FRACTAL_NZ, the rows and columns of each stored matrix; else empty
    int64_t offset, storage;
    size_t bits, item, count;

    Tensor(const char *name, Ints shape, Ints strides, int64_t offset, Ints storage_shape, Ints matrix, size_t bits,
           unsigned char fill)
        : Buffer(name, (product(storage_shape) * bits + 7) / 8, fill), shape(shape), strides(strides),
          storage_shape(storage_shape), matrix(matrix), offset(offset), storage(product(storage_shape)), bits(bits),
          item((bits + 7) / 8), count(product(shape)) {}
    // FRACTAL_NZ stores a matrix as strips of c0 columns, with zeros to fill whole fractals.
    size_t in_fractals(size_t place) const {
        const int64_t *last = &storage_shape.back();
        size_t c0 = last[0], rows = last[-1] * last[-2], strips = last[-3];
        size_t column = place % matrix[1], row = place / matrix[1] % matrix[0], batch = place / matrix[1] / matrix[0];
        return ((batch * strips + column / c0) * rows + row) * c0 + column % c0;
    }
    size_t first_bit(size_t index) const {
        size_t place = offset;
        for (size_t axis = shape.size(); axis--; index /= shape[axis]) place += index % shape[axis] * strides[axis];
        return GUARD * 8 + (matrix.empty() ? place : in_fractals(place)) * bits;
    }
    // The values repeat, if they are fewer than the elements.
    void fill(size_t given, const char *values) {
        if (!matrix.empty()) memset(&before[GUARD], 0, size);
        for (size_t i = 0; i < count; i++)
            copy_bits(before.data(), first_bit(i), (const unsigned char *)values + i % given * item, 0, bits);
    }
    void *create(int dtype, int format) {
        upload();
        return aclCreateTensor(shape.data(), shape.size(), dtype, strides.data(), offset, format, storage_shape.data(),
                               storage_shape.size(), device + GUARD);
    }
    void inspect_input() {
        download();
        require_unchanged_before(size);
    }
    // Returns its elements, in C order.
    Bytes inspect_output() {
        download();
        Bytes elements(count * item);
        for (size_t i = 0; i < count; i++) {
            size_t bit = first_bit(i);
            copy_bits(&elements[i * item], 0, after.data(), bit, bits);
            copy_bits(before.data(), bit, after.data(), bit, bits);
        }
        size_t end = GUARD * 8 + storage * bits;  // a device can write the last byte only whole
        copy_bits(before.data(), end, after.data(), end, size * 8 - storage * bits);
        require_unchanged_before(matrix.empty() ? size : 0);
        return elements;
    }
};

template <typename T> long double load(const unsigned char *p) {
    T value;
    memcpy(&value, p, sizeof value);
    return value;
}
long double load_bfloat16(const unsigned char *p) {
    const unsigned char wide[] = {0, 0, p[0], p[1]};
    return load<float>(wide);
}
long double load_float16(const unsigned char *p) {
    int sign = p[1] >> 7 ? -1 : 1, exponent = p[1] >> 2 & 31, fraction = (p[1] & 3) << 8 | p[0];
    if (exponent == 31) return fraction ? NAN : sign * INFINITY;
    if (exponent == 0) return sign * ldexp(fraction, -24);
    return sign * ldexp(1024 + fraction, exponent - 25);
}
{% for dtype, values in value_tables.items() %}
long double load_{{ dtype }}(const unsigned char *p) {
    static const double values[] = {
{% for row in values|batch(8) %}
        {{ row|join(", ") }},
{% endfor %}
    };
    return values[*p];
}
{% endfor %}

// A range that a correct device may give for one real component of an output. Each has one or more, the usual first.
struct Accepted { size_t index; long double expected, low, high; bool signed_zero; };

bool holds(const Accepted &range, long double x) {
    if (std::isnan(range.low)) return std::isnan(x);
    if (range.signed_zero && x == 0 && std::signbit(x) != std::signbit(range.low)) return false;
    return range.low <= x && x <= range.high;
}

// An element has two parts if it is complex.
void judge(const Tensor &tensor, const Bytes &elements, long double (*read)(const unsigned char *), size_t parts,
           const Accepted *next, const Accepted *end) {
    int shown = 0;
    while (next < end) {
        const Accepted &usual = *next;
        long double x = read(&elements[usual.index * tensor.item / parts]);
        bool right = false;
        for (; next < end && next->index == usual.index; next++) right |= holds(*next, x);
        if (right) continue;
        faulty = true;
        if (shown++ < MOST_SHOWN)
            printf("%s[%zu] is %.17Lg, expected %.17Lg (accepted: %.17Lg to %.17Lg)\n", tensor.name, usual.index / parts, x,
                   usual.expected, usual.low, usual.high);
    }
}
{% if handover %}

{% include "repro_handover.cpp" %}
{% endif %}
{% if resized %}

// How many rows the call has written, as it reports in the descriptor of an output.
size_t reported_rows(const Tensor &tensor, const void *descriptor) {
    int64_t *extents = nullptr;
    uint64_t rank = 0;
    check(aclGetViewShape(descriptor, &extents, &rank), "aclGetViewShape");
    Ints shape(extents, extents + rank);
    delete[] extents;
    bool fits = rank == tensor.shape.size() && shape[0] >= 0 && shape[0] <= tensor.shape[0];
    if (fits && std::equal(shape.begin() + 1, shape.end(), tensor.shape.begin() + 1)) return shape[0];
    printf("%s: the reported shape does not fit its buffer\n", tensor.name);
    exit(FAULT);
}
{% endif %}

// Returns the elements of each output.
std::vector<Bytes> call(void *stream) {
{% for t in tensors %}
    // {{ t.tensor.name }}: {{ t.tensor.dtype }} {{ t.tensor.shape|list }}{{ " = " ~ t.preview if t.preview }}
    Tensor {{ t.identifier }}_view("{{ t.tensor.name }}", { {{- t.tensor.shape|join(", ") -}} }, { {{- t.tensor.steps|join(", ") -}} }, {{ t.tensor.offset }}, { {{- t.storage_shape|join(", ") -}} }, { {{- t.fractal_matrix|join(", ") -}} }, {{ t.bits }}, {{ t.fill }});
{% if t.values is not none %}
    {{ t.identifier }}_view.fill({{ t.values.size }},
        {{ t.values.tobytes()|c_string }});
{% endif %}
    void *{{ t.identifier }}_tensor = {{ t.identifier }}_view.create({{ t.dtype_code }}, {{ t.format_code }});
{% endfor %}
    uint64_t size = 0;
    void *executor = nullptr;
    int status = {{ api }}GetWorkspaceSize({{ arguments|join(", ") }}, &size, &executor);
{% if refusal and unspecified %}
    printf("phase 1 returned %d; the page leaves open what it must return\n", status);
    exit(NO_FAULT);
{% elif refusal %}
    printf("phase 1 returned %d; it must refuse the call, as %s\n", status, {{ refusal|c_string }});
    exit({{ "status == %d" % status if status else "status != 0" }} ? NO_FAULT : FAULT);
{% else %}
    check(status, "{{ api }}GetWorkspaceSize");
    Buffer workspace("workspace", size, POISON);
    workspace.upload();
    check({{ api }}(size ? workspace.device + GUARD : nullptr, size, executor, stream), "{{ api }}");
    check(aclrtSynchronizeStream(stream), "aclrtSynchronizeStream");
    workspace.download();
    workspace.require_unchanged_before(0);
    std::vector<Bytes> outputs;
{% for t in tensors %}
{% if t.written %}
{% if t.relaid %}
    // The call has laid it out anew, in FRACTAL_NZ.
    {{ t.identifier }}_view.strides = { {{- t.relaid.steps|join(", ") -}} };
    {{ t.identifier }}_view.matrix = { {{- t.relaid.shape[-2:]|join(", ") -}} };
    {{ t.identifier }}_view.storage_shape = { {{- t.relaid_shape|join(", ") -}} };
{% endif %}
    outputs.push_back({{ t.identifier }}_view.inspect_output());
{% if t.tensor.name in resized %}
    outputs.back().resize(reported_rows({{ resized[0] }}_view, {{ resized[0] }}_tensor) * {{ t.row_size }} * {{ t.identifier }}_view.item);
{% endif %}
{% else %}
    {{ t.identifier }}_view.inspect_input();
{% endif %}
{% if t.ranges %}
    static const Accepted {{ t.identifier }}_accepted[] = {
{% for range in t.ranges %}
        { {{- range -}} },
{% endfor %}
    };
    judge({{ t.identifier }}_view, outputs.back(), {{ t.reader }}, {{ t.parts }}, {{ t.identifier }}_accepted, std::end({{ t.identifier }}_accepted));
{% endif %}
{% endfor %}
    return outputs;
{% endif %}
}

int main(int argc, char **argv) {
    printf("%s\naclref saw: %s\n", {{ case_id|c_string }}, {{ seen|c_string }});
    fflush(stdout);
    void *stream = nullptr;
    if (aclInit(nullptr) || aclrtSetDevice(argc > 1 ? atoi(argv[1]) : 0) || aclrtCreateStream(&stream)) {
        printf("cannot open the device\n");
        return NO_DEVICE;
    }
    std::vector<Bytes> outputs = call(stream);
{% if deterministic %}
    if (!faulty && call(stream) != outputs) {
        printf("a second call gave other bits\n");
        faulty = true;
    }
{% endif %}
{% if handover and handover.refused %}
    if (digest(outputs) == "{{ handover.refused }}") {
        printf("the outputs are the very bytes that aclref refused\n");
        faulty = true;
    }
{% endif %}
    if (faulty) {
        printf("the fault is there\n");
        return FAULT;
    }
{% if handover %}
    if (digest(outputs) == "{{ handover.golden }}") {
        printf("no fault seen: the outputs are the very bytes of aclref's reference\n");
        return NO_FAULT;
    }
    return hand_over(outputs);
{% elif left_out %}
    printf("this program cannot tell whether the outputs are right: it leaves out %s\n", {{ unchecked|c_string }});
    printf("they are too large to write; to judge them, run: aclref run --cases case.yaml --max-elements {{ elements }}\n");
    return CANNOT_TELL;
{% elif unchecked %}
    printf("the fault is not there, as far as this program checks. It leaves out %s\n", {{ unchecked|c_string }});
    return NO_FAULT;
{% else %}
    printf("no fault seen\n");
    return NO_FAULT;
{% endif %}
}
