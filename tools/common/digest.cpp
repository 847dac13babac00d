#include "tools/common/digest.h"

#include <fmt/format.h>

#include "formats/xxhash.h"

namespace kiln {

Digest Digest::of(Bytes content) {
    const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
    releaseWideRegisters();
    return {hash.low64, hash.high64};
}

std::string Digest::hex() const {
    return fmt::format("{:016x}{:016x}", high, low);
}

} // namespace kiln
