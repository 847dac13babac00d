#include "tools/common/digest.h"

#include <fmt/format.h>
#ifdef KILN_XXHASH_DISPATCH
#include <xxh_x86dispatch.h>
#else
#include <xxhash.h>
#endif

namespace kiln {

Digest Digest::of(Bytes content) {
    const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
    return {hash.low64, hash.high64};
}

std::string Digest::hex() const {
    return fmt::format("{:016x}{:016x}", high, low);
}

} // namespace kiln
