// One call of {{ api }}, with its data. Written by aclref; it needs nothing but CANN:
//   g++ repro.cpp -o repro -L"$ASCEND_HOME_PATH/lib64" -lascendcl -lnnopbase -lopapi && ./repro [DEVICE]
// (On CANN 9, link -lopapi_math -lopapi_nn in place of -lopapi.) Exit status 1: the fault is there; 0: it is not.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

extern "C" {
int aclInit(const char *);
int aclrtSetDevice(int32_t);
int aclrtCreateStream(void **);
int aclrtSynchronizeStream(void *);
int aclrtMalloc(void **, size_t, int);
int aclrtMemcpy(void *, size_t, const void *, size_t, int);
const char *aclGetRecentErrMsg() __attribute__((weak));
void *aclCreateTensor(const int64_t *, uint64_t, int, const int64_t *, int64_t, int, const int64_t *, uint64_t, void *);
void *aclCreateScalar(const void *, int);
void *aclCreateIntArray(const int64_t *, uint64_t);
int {{ api }}GetWorkspaceSize({{ ctypes|join(", ") }}, uint64_t *, void **);
int {{ api }}(void *, uint64_t, void *, void *);
}

using Bytes = std::vector<unsigned char>;
using Ints = std::vector<int64_t>;
const size_t GUARD = {{ guard }}, PADDING = {{ padding }};
const unsigned char POISON = {{ poison }};
bool faulty = false;

void check(int status, const char *what) {
    if (!status) return;
    const char *message = aclGetRecentErrMsg ? aclGetRecentErrMsg() : nullptr;
    printf("%s returned %d: %s\n", what, status, message ? message : "");
    exit(1);
}

// A device buffer between guard bands. `places` are the elements of a tensor's view on it.
struct Buffer {
    const char *name;
    size_t size, item;
    std::vector<size_t> places;
    Bytes before, after;
    char *device;

    Buffer(const char *name, size_t size, size_t item, unsigned char fill)
        : name(name), size(size), item(item), before(2 * GUARD + (size + 31) / 32 * 32 + PADDING, fill), after(before) {
        check(aclrtMalloc((void **)&device, before.size(), 0), "aclrtMalloc");
    }
    void upload() { check(aclrtMemcpy(device, before.size(), before.data(), before.size(), 1), "aclrtMemcpy"); }
    void *tensor(Ints shape, Ints strides, int64_t offset, int dtype, int format, const char *values) {
        int64_t count = 1, storage = size / item;
        for (int64_t extent : shape) count *= extent;
        for (int64_t i = 0; i < count; i++) {
            int64_t place = offset, rest = i;
            for (size_t axis = shape.size(); axis--; rest /= shape[axis]) place += rest % shape[axis] * strides[axis];
            places.push_back(GUARD + place * item);
            if (values) memcpy(&before[places.back()], values + i * item, item);
        }
        upload();
        return aclCreateTensor(shape.data(), shape.size(), dtype, strides.data(), offset, format, &storage, 1, device + GUARD);
    }
    // Only the padding, and the elements of a tensor that is written, may change.
    void inspect(bool written) {
        check(aclrtMemcpy(after.data(), after.size(), device, after.size(), 2), "aclrtMemcpy");
        Bytes expected = before;
        if (written) for (size_t place : places) memcpy(&expected[place], &after[place], item);
        for (size_t i = 0; i < after.size(); i++)
            if (after[i] != expected[i] && !(i >= GUARD + (item ? size : 0) && i < after.size() - GUARD)) {
                printf("%s: byte %lld was overwritten\n", name, (long long)i - (long long)GUARD);
                faulty = true;
                return;
            }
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
    int exponent = p[1] >> 2 & 31, fraction = (p[1] & 3) << 8 | p[0];
    long double size = exponent == 31 ? (fraction ? NAN : INFINITY) : exponent ? ldexp(1024 + fraction, exponent - 25) : ldexp(fraction, -24);
    return p[1] >> 7 ? -size : size;
}

// What a correct device may give for one real component of an output.
struct Accepted { size_t index; long double expected, low, high; bool or_zero, or_not_finite, signed_zero; };

void judge(const Buffer &buffer, long double (*read)(const unsigned char *), size_t parts, std::vector<Accepted> list) {
    int shown = 0;
    for (const Accepted &a : list) {
        long double x = read(&buffer.after[buffer.places[a.index / parts] + a.index % parts * buffer.item / parts]);
        bool right = (a.low <= x && x <= a.high) || (std::isnan(a.low) && std::isnan(x)) || (a.or_zero && x == 0) ||
                     (a.or_not_finite && !std::isfinite(x));
        if (right && !(a.signed_zero && x == 0 && std::signbit(x) != std::signbit(a.expected))) continue;
        faulty = true;
        if (shown++ < 10)
            printf("%s[%zu] is %.17Lg, expected %.17Lg (accepted: %.17Lg to %.17Lg)\n", buffer.name, a.index / parts, x, a.expected, a.low, a.high);
    }
}

Bytes call(void *stream) {
{% for t in tensors %}
    // {{ t.name }}: {{ t.tensor.dtype }} {{ t.tensor.shape|list }}{{ " = " ~ t.preview if t.preview }}
    Buffer {{ t.name }}_buffer("{{ t.name }}", {{ t.bytes }}, {{ t.item }}, {{ t.fill }});
    void *{{ t.name }}_tensor = {{ t.name }}_buffer.tensor({ {{- t.tensor.shape|join(", ") -}} }, { {{- t.tensor.steps|join(", ") -}} }, {{ t.tensor.offset }}, {{ t.dtype }}, {{ t.format }},
        {{ "nullptr" if t.data is none else t.data|c_string }});
{% endfor %}
    uint64_t size = 0;
    void *executor = nullptr;
    int status = {{ api }}GetWorkspaceSize({{ arguments|join(", ") }}, &size, &executor);
{% if refusal %}
    printf("phase 1 returned %d; it must refuse the call, as %s\n", status, {{ refusal|c_string }});
    exit({{ "status != %d" % status if status else "status == 0" }});
{% else %}
    check(status, "{{ api }}GetWorkspaceSize");
    Buffer workspace("workspace", size, 0, POISON);
    workspace.upload();
    check({{ api }}(size ? workspace.device + GUARD : nullptr, size, executor, stream), "{{ api }}");
    check(aclrtSynchronizeStream(stream), "aclrtSynchronizeStream");
    workspace.inspect(false);
    Bytes outputs;
{% for t in tensors %}
    {{ t.name }}_buffer.inspect({{ "true" if t.written else "false" }});
{% if t.written %}
    for (size_t place : {{ t.name }}_buffer.places) outputs.insert(outputs.end(), &{{ t.name }}_buffer.after[place], &{{ t.name }}_buffer.after[place + {{ t.item }}]);
    static const Accepted {{ t.name }}_accepted[] = {
{% for accepted in t.accepted %}
        { {{- accepted -}} },
{% endfor %}
        {}};
    judge({{ t.name }}_buffer, {{ t.reader }}, {{ t.parts }}, { {{- t.name }}_accepted, {{ t.name }}_accepted + {{ t.accepted|length -}} });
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
        return 3;
    }
    Bytes first = call(stream);
{% if deterministic %}
    if (!faulty && call(stream) != first) {
        printf("a second call gave other bits\n");
        faulty = true;
    }
{% endif %}
    printf(faulty ? "the fault is there\n" : "no fault seen\n");
    return faulty;
}
