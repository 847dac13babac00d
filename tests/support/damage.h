#pragma once

#include "formats/verify.h"
#include "tools/common/chunk_writer.h"

namespace kiln::test {

inline bool passesVerifier(Bytes bytes) {
    const Result<ChunkFile> file = ChunkFile::open(bytes);
    return file && verify(*file);
}

/// Gives a changed file the checksum that fits it, and returns that.
inline uint64_t reseal(std::span<std::byte> file) {
    const uint64_t checksum = computeChecksum(file);
    std::memcpy(&file[offsetof(FileHeader, checksum)], &checksum, sizeof checksum);
    return checksum;
}

/// How many of a file's truncations and flips of one byte the verifier lets through.
inline size_t countDamageAccepted(const ByteVector& whole) {
    size_t accepted = 0;
    ByteVector flipped = whole;
    for (size_t at = 0; at < whole.size(); ++at) {
        accepted += size_t(passesVerifier(Bytes(whole).first(at)));
        for (const std::byte flip : {std::byte{0x01}, std::byte{0xff}}) {
            flipped[at] = whole[at] ^ flip;
            accepted += size_t(passesVerifier(flipped));
        }
        flipped[at] = whole[at];
    }
    return accepted;
}

struct Forgeries {
    size_t refused = 0;
    size_t used = 0;
};

/// Flips each byte that `isTried` accepts in each way, under a correct checksum. What still passes the
/// verifier as a file of its kind goes to `use`.
inline Forgeries tryForgeries(const ByteVector& whole, std::initializer_list<uint8_t> flips,
                              const std::function<void(const ChunkFile&)>& use,
                              const std::function<bool(size_t at)>& isTried = {}) {
    Forgeries count;
    ByteVector forged = whole;
    for (size_t at = offsetof(FileHeader, size); at < whole.size(); ++at) {
        if (isTried && !isTried(at)) continue;
        for (const uint8_t flip : flips) {
            forged[at] = whole[at] ^ std::byte(flip);
            reseal(forged);
            const bool passes =
                passesVerifier(forged) && ChunkFile::open(forged)->kind() == ChunkFile::open(whole)->kind();
            ++(passes ? count.used : count.refused);
            if (passes) use(*ChunkFile::open(forged));
        }
        forged[at] = whole[at];
    }
    return count;
}

} // namespace kiln::test
