#pragma once

#include <string>

#include "formats/layout.h"

namespace kiln {

/// XXH3-128: wide enough to stand for the content in a cache that many people share.
struct Digest {
    static Digest of(Bytes content);
    static Digest of(std::string_view text) { return of(std::as_bytes(std::span(text))); }

    std::string hex() const;
    auto operator<=>(const Digest&) const = default;

    uint64_t low = 0;
    uint64_t high = 0;
};

} // namespace kiln
