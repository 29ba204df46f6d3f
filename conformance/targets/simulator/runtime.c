/* Devices, streams, memory and descriptors, as unforgiving as the real ones. */
#include "sim.h"

int product;
bool core_fault;

static bool initialised;
static int device_references, misuses;
static const char *recent_error;

int refuse(int status, const char *message) {
    recent_error = message;
    return status;
}

/* Every live handle is listed, so that leaks and double frees can be counted. */
static void *handles[4096];
static int handle_count;

void *track(void *handle) {
    if (handle_count == 4096) abort();
    return handles[handle_count++] = handle;
}

static int find(const void *handle) {
    for (int i = 0; i < handle_count; i++)
        if (handles[i] == handle) return i;
    return -1;
}

static int misuse(const char *message) {
    misuses++;
    return refuse(BAD_ARGUMENT, message);
}

static int release(void *handle) {
    int i = find(handle);
    if (i < 0) return misuse("the handle is not live");
    handles[i] = handles[--handle_count];
    free(handle);
    return OK;
}

/* Device addresses are never reused, and lie where the host cannot map anything. */
typedef struct { uint64_t address, size; char *bytes; } Block;
static Block blocks[256];
static int block_count;
static uint64_t next_address = 1ull << 54;

static void *translate(uint64_t address, uint64_t count) {
    for (Block *b = blocks; b < blocks + block_count; b++)
        if (address >= b->address && address - b->address + count <= b->size) return b->bytes + (address - b->address);
    return NULL;
}

void *device_bytes(uint64_t address, uint64_t count) {
    void *bytes = translate(address, count);
    if (!bytes) core_fault = true;
    return bytes;
}

EXPORT int aclrefSimLeaks(void) { return handle_count + block_count + device_references; }
EXPORT int aclrefSimMisuses(void) { return misuses; }

EXPORT const char *aclrtGetSocName(void) {
    const char *soc = getenv("ACLREF_SIM_SOC");
    return soc ? soc : "Ascend910B3";
}

static int product_of(const char *soc) {
    if (!strncmp(soc, "Ascend950", 9)) return A950;
    if (!strncmp(soc, "Ascend910_93", 12)) return A3;
    if (!strncmp(soc, "Ascend910B", 10) && soc[10]) return A2;
    if (!strncmp(soc, "Ascend310B", 10)) return EDGE;
    return strncmp(soc, "Ascend310P", 10) ? TRAINING : INFERENCE;
}

EXPORT int aclInit(const char *config) {
    if (initialised) return 100002;
    if (!choose_behaviour(getenv("ACLREF_SIM_BEHAVIOUR"))) return refuse(BAD_ARGUMENT, "no such ACLREF_SIM_BEHAVIOUR");
    product = product_of(aclrtGetSocName());
    initialised = true;
    return OK;
}

EXPORT int aclFinalize(void) {
    initialised = false;
    return OK;
}

EXPORT const char *aclGetRecentErrMsg(void) {
    const char *message = recent_error;
    recent_error = NULL;
    return message;
}

EXPORT int aclsysGetVersionStr(const char *package, char *version) {
    strcpy(version, "9.1-aclref-simulator");
    return OK;
}

enum { DEVICES = 8 };

EXPORT int aclrtGetDeviceCount(uint32_t *count) {
    *count = DEVICES;
    return OK;
}

EXPORT int aclrtSetDevice(int32_t id) {
    if (!initialised) return refuse(100001, "aclInit has not been called");
    if (id < 0 || id >= DEVICES) return refuse(107001, "no such device");
    device_references++;
    return OK;
}

EXPORT int aclrtResetDevice(int32_t id) { return device_references ? (device_references--, OK) : misuse("no device is set"); }

EXPORT int aclrtGetDeviceSatMode(int32_t *mode) {
    *mode = (product & MODERN) != 0;
    return OK;
}

EXPORT int aclrtMalloc(void **pointer, size_t size, int32_t policy) {
    if (!device_references) return refuse(NO_CONTEXT, "no device is set");
    if (!size) return misuse("cannot allocate 0 bytes");
    uint64_t owned = (size + 31) / 32 * 32 + (product == A950 ? 0 : 32);
    char *bytes = block_count < 256 ? malloc(owned) : NULL;
    if (!bytes) return refuse(207001, "out of device memory");
    memset(bytes, 0xCD, owned);
    blocks[block_count++] = (Block){next_address, owned, bytes};
    *pointer = (void *)next_address;
    next_address += (owned + 8191) / 4096 * 4096;
    return OK;
}

EXPORT int aclrtFree(void *pointer) {
    for (Block *b = blocks; b < blocks + block_count; b++)
        if (b->address == (uint64_t)pointer) {
            free(b->bytes);
            *b = blocks[--block_count];
            return OK;
        }
    return misuse("not a device allocation");
}

EXPORT int aclrtMemcpy(void *to, size_t room, const void *from, size_t count, int32_t kind) {
    if (kind == 1 || kind == 3) to = translate((uint64_t)to, count);
    if (kind == 2 || kind == 3) from = translate((uint64_t)from, count);
    if (!to || !from || count > room) return misuse("the copy leaves its buffer");
    memmove(to, from, count);
    return OK;
}

EXPORT int aclrtMemset(void *to, size_t room, int32_t value, size_t count) {
    if (!(to = translate((uint64_t)to, count)) || count > room) return misuse("the fill leaves its buffer");
    memset(to, value, count);
    return OK;
}

/* Work waits in the stream until it is synchronised. */
typedef struct { int count; Job jobs[16]; } Stream;

EXPORT int aclrtCreateStream(void **stream) {
    if (!device_references) return refuse(NO_CONTEXT, "no device is set");
    *stream = track(calloc(1, sizeof(Stream)));
    return OK;
}

EXPORT int aclrtSynchronizeStream(Stream *stream) {
    if (find(stream) < 0) return misuse("the stream is not live");
    for (Job *job = stream->jobs; job < stream->jobs + stream->count && !core_fault; job++) {
        use_hooks_for(job->api);
        hooks.before(job);
        job->kernel(job);
        hooks.after(job);
    }
    stream->count = 0;
    return core_fault ? refuse(CORE_FAULT, "a kernel touched memory outside every allocation") : OK;
}

EXPORT int aclrtDestroyStream(Stream *stream) { return release(stream); }

int launch(const char *api, void *workspace, uint64_t size, Job *job, void *handle) {
    if (find(job) < 0) return misuse("the executor is not live");
    Stream *stream = handle;
    Job copy = *job;
    release(job);
    if (find(stream) < 0 || stream->count == 16) return misuse("the stream is not live, or full");
    if (strcmp(api, copy.api)) return misuse("the executor belongs to another operator");
    if (size < copy.workspace_size || (size && !workspace)) return misuse("the workspace is too small");
    copy.workspace = (uint64_t)workspace;
    stream->jobs[stream->count++] = copy;
    return OK;
}

EXPORT Tensor *aclCreateTensor(const int64_t *shape, uint64_t rank, int32_t dtype, const int64_t *stride, int64_t offset,
                               int32_t format, const int64_t *storage, uint64_t storage_rank, void *data) {
    if (rank > MAX_AXES || (rank && !shape) || (uint64_t)data % 32) return NULL;
    Tensor t = {.dtype = dtype, .format = format, .rank = rank, .offset = offset, .data = (uint64_t)data};
    int64_t dense = 1, last = offset, held = 1;
    for (int axis = t.rank - 1; axis >= 0; dense *= shape[axis--]) {
        t.shape[axis] = shape[axis];
        t.stride[axis] = stride ? stride[axis] : dense;
        last += (shape[axis] - 1) * t.stride[axis];
    }
    for (uint64_t axis = 0; axis < storage_rank; axis++) held *= storage[axis];
    if (dense && last >= held) return NULL;
    return track(memcpy(malloc(sizeof t), &t, sizeof t));
}

EXPORT Scalar *aclCreateScalar(const void *value, int32_t dtype) {
    Scalar s = {dtype, decode(dtype, value)};
    return track(memcpy(malloc(sizeof s), &s, sizeof s));
}

EXPORT IntArray *aclCreateIntArray(const int64_t *values, uint64_t size) {
    IntArray *array = malloc(sizeof *array + size * sizeof *values);
    for (array->size = 0; array->size < size; array->size++) array->at[array->size] = values[array->size];
    return track(array);
}

EXPORT int aclDestroyTensor(void *handle) { return release(handle); }
EXPORT int aclDestroyScalar(void *handle) { return release(handle); }
EXPORT int aclDestroyIntArray(void *handle) { return release(handle); }
EXPORT int aclDestroyAclOpExecutor(void *handle) { return release(handle); }
