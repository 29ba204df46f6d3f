// No list of ranges can judge all of this call. The program knows some outputs by their SHA-256 hash, and leaves any
// others to aclref.

uint32_t rotate(uint32_t x, int by) { return x >> by | x << (32 - by); }
uint32_t leading_fraction(double x) { return (uint32_t)ldexp(x - floor(x), 32); }

// The first 16 digits of the hash of all outputs, one after the other (FIPS 180-4).
std::string digest(const std::vector<Bytes> &outputs) {
    Bytes message;
    for (const Bytes &elements : outputs) message.insert(message.end(), elements.begin(), elements.end());
    uint64_t length = 8 * message.size();
    message.push_back(0x80);
    while (message.size() % 64 != 56) message.push_back(0);
    for (int shift = 56; shift >= 0; shift -= 8) message.push_back(length >> shift);

    std::vector<int> primes;
    for (int n = 2; primes.size() < 64; n++)
        if (std::none_of(primes.begin(), primes.end(), [n](int prime) { return n % prime == 0; })) primes.push_back(n);
    uint32_t hash[8], constants[64];
    for (int i = 0; i < 8; i++) hash[i] = leading_fraction(sqrt(primes[i]));
    for (int i = 0; i < 64; i++) constants[i] = leading_fraction(cbrt(primes[i]));

    for (size_t start = 0; start < message.size(); start += 64) {
        uint32_t w[64] = {}, v[8];
        for (int i = 0; i < 64; i++) w[i / 4] = w[i / 4] << 8 | message[start + i];
        for (int i = 16; i < 64; i++) {
            uint32_t s0 = rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ w[i - 15] >> 3;
            uint32_t s1 = rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ w[i - 2] >> 10;
            w[i] = w[i - 16] + s0 + w[i - 7] + s1;
        }
        std::copy(hash, hash + 8, v);
        for (int i = 0; i < 64; i++) {
            uint32_t choice = (v[4] & v[5]) ^ (~v[4] & v[6]), majority = (v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]);
            uint32_t t1 = v[7] + (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) + choice + constants[i] + w[i];
            uint32_t t2 = (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) + majority;
            std::copy_backward(v, v + 7, v + 8);
            v[4] += t1;
            v[0] = t1 + t2;
        }
        for (int i = 0; i < 8; i++) hash[i] += v[i];
    }
    char digits[17];
    snprintf(digits, sizeof digits, "%08x%08x", hash[0], hash[1]);
    return digits;
}

// In a bundle's .bin format.
bool save(const char *path, const Bytes &elements, size_t bits) {
    size_t item = (bits + 7) / 8, count = elements.size() / item;
    Bytes packed((count * bits + 7) / 8);
    for (size_t i = 0; i < count; i++) copy_bits(packed.data(), i * bits, &elements[i * item], 0, bits);
    FILE *file = fopen(path, "wb");
    bool saved = file && fwrite(packed.data(), 1, packed.size(), file) == packed.size();
    if (file && fclose(file)) saved = false;
    if (!saved) perror(path);
    return saved;
}

int hand_over(const std::vector<Bytes> &outputs) {
    printf("this program cannot tell whether the outputs are right: it leaves out %s\n", {{ unchecked|c_string }});
{% for directory in handover.directories %}
    mkdir({{ directory|c_string }}, 0777);
{% endfor %}
{% for t in tensors if t.written %}
    if (!save({{ handover.files[t.tensor.name]|c_string }}, outputs[{{ loop.index0 }}], {{ t.bits }})) return CANNOT_TELL;
{% endfor %}
    printf("it wrote them to outputs/. With the bundle that lies beside repro.cpp, run: %s\n", {{ handover.command|c_string }});
    return CANNOT_TELL;
}
