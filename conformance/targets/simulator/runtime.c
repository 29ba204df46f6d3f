/* Devices, streams and memory, as unforgiving as the real ones. */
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
enum { MAX_HANDLES = 8192, MAX_BLOCKS = 4096, MAX_QUEUED = 16 };
static void *handles[MAX_HANDLES];
static int handle_count;

void *track(void *handle) {
    if (handle_count == MAX_HANDLES) abort();
    return handles[handle_count++] = handle;
}

static int find(const void *handle) {
    for (int i = 0; i < handle_count; i++)
        if (handles[i] == handle) return i;
    return -1;
}

bool is_live(const void *handle) { return find(handle) >= 0; }

static int misuse(const char *message) {
    misuses++;
    return refuse(BAD_ARGUMENT, message);
}

int release(void *handle) {
    int i = find(handle);
    if (i < 0) return misuse("the handle is not live");
    handles[i] = handles[--handle_count];
    free(handle);
    return OK;
}

/* Device addresses are never reused, and lie where the host cannot map anything. */
typedef struct { uint64_t address, size; char *bytes; } Block;
static Block blocks[MAX_BLOCKS];
static int block_count;
static uint64_t next_address = 1ull << 54;

char *allocation_from(uint64_t address, uint64_t *room) {
    *room = 0;
    for (Block *b = blocks; b < blocks + block_count; b++)
        if (address >= b->address && address - b->address <= b->size) {
            *room = b->size - (address - b->address);
            return b->bytes + (address - b->address);
        }
    return NULL;
}

static void *translate(uint64_t address, uint64_t count) {
    uint64_t room;
    char *bytes = allocation_from(address, &room);
    return count <= room ? bytes : NULL;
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
    if (initialised) return INITIALISED_TWICE;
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
    if (!initialised) return refuse(NOT_INITIALISED, "aclInit has not been called");
    if (id < 0 || id >= DEVICES) return refuse(NO_SUCH_DEVICE, "no such device");
    device_references++;
    return OK;
}

EXPORT int aclrtResetDevice(int32_t id) {
    if (!device_references) return misuse("no device is set");
    device_references--;
    return OK;
}

EXPORT int aclrtGetDeviceSatMode(int32_t *mode) {
    *mode = (product & MODERN) != 0;
    return OK;
}

EXPORT int aclrtMalloc(void **pointer, size_t size, int32_t policy) {
    if (!device_references) return refuse(NO_CONTEXT, "no device is set");
    if (!size) return misuse("cannot allocate 0 bytes");
    uint64_t owned = (size + 31) / 32 * 32 + (product == A950 ? 0 : 32);
    char *bytes = block_count < MAX_BLOCKS ? malloc(owned) : NULL;
    if (!bytes) return refuse(OUT_OF_MEMORY, "out of device memory");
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

enum { HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2, DEVICE_TO_DEVICE = 3 };

EXPORT int aclrtMemcpy(void *to, size_t room, const void *from, size_t count, int32_t kind) {
    if (kind == HOST_TO_DEVICE || kind == DEVICE_TO_DEVICE) to = translate((uint64_t)to, count);
    if (kind == DEVICE_TO_HOST || kind == DEVICE_TO_DEVICE) from = translate((uint64_t)from, count);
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
typedef struct { int count; Job jobs[MAX_QUEUED]; } Stream;

EXPORT int aclrtCreateStream(void **stream) {
    if (!device_references) return refuse(NO_CONTEXT, "no device is set");
    *stream = track(calloc(1, sizeof(Stream)));
    return OK;
}

EXPORT int aclrtSynchronizeStream(Stream *stream) {
    if (!is_live(stream)) return misuse("the stream is not live");
    for (Job *job = stream->jobs; job < stream->jobs + stream->count && !core_fault; job++) {
        use_hooks_for(job->api);
        hooks.before(job);
        make_views(job);
        job->kernel(job);
        hooks.after(job);
    }
    for (int i = 0; i < stream->count; i++) free(stream->jobs[i].members);
    stream->count = 0;
    return core_fault ? refuse(CORE_FAULT, "a kernel touched memory outside every allocation") : OK;
}

EXPORT int aclrtDestroyStream(Stream *stream) { return release(stream); }

int launch(const char *api, void *workspace, uint64_t size, Job *job, void *handle) {
    if (!is_live(job)) return misuse("the executor is not live");
    Stream *stream = handle;
    Job copy = *job;
    release(job);
    if (!is_live(stream) || stream->count == MAX_QUEUED) return misuse("the stream is not live, or full");
    if (strcmp(api, copy.api)) return misuse("the executor belongs to another operator");
    if (size < copy.workspace_size || (size && !workspace)) return misuse("the workspace is too small");
    copy.workspace = (uint64_t)workspace;
    stream->jobs[stream->count++] = copy;
    return OK;
}

EXPORT int aclDestroyAclOpExecutor(Job *job) {
    if (is_live(job)) free(job->members);
    return release(job);
}
